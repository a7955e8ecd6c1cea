"""`pulumi-k8s-dsl check`."""

import argparse
import json
import os
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from .._base.call_sites import BASE, location
from .._base.errors import (
    DslError,
    DslWarning,
    InvalidResource,
    Problem,
    RenderError,
)
from .._generate.known_kinds import KnownKinds
from .._objects.files import objects_in
from .._objects.settings import Settings
from .._render.recorder import Checker
from .._render.render import render
from .._rules.cel import library
from .._stack.report import check_stack
from .crds import add_crds_option
from .paths import Paths
from .programs import add_program_options, failure, note, prints_to_stderr

FAILURE = 2  # since 1 means findings


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a program, a project, a manifest, a folder of them, or - for stdin"
    parser.add_argument("paths", nargs="+", metavar="PATH", help=summary)
    parser.add_argument("--format", choices=_FORMATS, default="text")
    parser.add_argument(
        "--silence", action="append", default=[], metavar="ID", help="leave out this rule"
    )
    parser.add_argument(
        "--no-expand",
        action="store_true",
        help="leave out charts, overlays and YAML files of programs",
    )
    add_program_options(parser)
    add_crds_option(parser)


def run(arguments: argparse.Namespace) -> int:
    inputs = Paths(arguments.paths)
    programs, documents = inputs.programs, inputs.documents
    known = KnownKinds(arguments.crds)
    known.learn((d.value, f"{d.source}:{d.line}") for d in documents)
    found = [problem for path in programs for problem in _in_program(path, arguments, known)]
    settings = Settings(kubernetes=arguments.kubernetes)
    found += check_stack([*objects_in(documents, settings, known.find, known.names())]).findings
    silenced = ",".join(arguments.silence).split(",")
    found = [problem for problem in found if problem.rule not in silenced]
    for line in _FORMATS[arguments.format](found):
        print(line)
    if library.was_missed():
        note(f"warning: {library.MISSING}")
    note(f"{len(found) or 'no'} finding{'' if len(found) == 1 else 's'}")
    return FAILURE if inputs.has_failed else 1 if found else 0


def _in_program(path: Path, arguments: argparse.Namespace, known: KnownKinds) -> list[Problem]:
    BASE.set(os.getcwd())
    found: list[Problem] = []
    with prints_to_stderr(), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", DslWarning)
        try:
            found += render(
                path,
                config=dict(arguments.config),
                stack=arguments.stack,
                stand_ins={},
                reveal=False,
                whole_process=True,
                warn=lambda message: note(f"warning: {message}"),
                kubernetes=arguments.kubernetes,
                run_class=Checker,
                known=known,
                expand=None if arguments.no_expand else "if possible",
            ).findings
        except (Exception, SystemExit) as error:
            if isinstance(error, InvalidResource):  # from `build()`
                found += (problem._with(resource=error.title) for problem in error.problems)
            elif isinstance(error, DslError) and error._problem:
                found.append(error._problem)
            else:
                raise RenderError(failure(error, Path.cwd())) from None
            note(f"warning: {path} stopped at {found[-1].location}, so the rest is not checked")
    return [_of_warning(w) for w in caught if isinstance(w.message, DslWarning)] + found


def _of_warning(warning: warnings.WarningMessage) -> Problem:
    unnamed = Problem(location(warning.filename, warning.lineno), "", str(warning.message))
    return getattr(warning.message, "problem", None) or unnamed._with(rule="no-effect")


def _text(found: Sequence[Problem]) -> Iterator[str]:
    return (
        str(problem) if problem.resource else f"{problem} [{problem.rule}]" for problem in found
    )


def _json(found: Sequence[Problem]) -> Iterator[str]:
    fields = ("rule", "resource", "path", "message", "related")
    items = [_place(p) | {name: getattr(p, name) for name in fields} for p in found]
    yield json.dumps(items, indent=2, ensure_ascii=False)


def _github(found: Sequence[Problem]) -> Iterator[str]:
    """Workflow commands, which GitHub Actions shows beside the lines of a pull request."""

    def escaped(value: object, special: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{special}" else c for c in str(value))

    for problem in found:
        properties = {**_place(problem), "title": problem.rule}
        head = ",".join(f"{key}={escaped(value, ':,')}" for key, value in properties.items())
        yield f"::error {head}::{escaped(str(problem).removeprefix(f'{problem.location}  '), '')}"


def _place(problem: Problem) -> dict[str, object]:
    file, _, line = problem.location.rpartition(":")
    return {"file": file, "line": int(line) if line.isdecimal() else 1}


_FORMATS = {"text": _text, "json": _json, "github": _github}
