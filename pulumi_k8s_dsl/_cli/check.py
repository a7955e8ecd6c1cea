"""`pulumi-k8s-dsl check`."""

import argparse
import json
import os
import warnings
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from .._base.call_sites import BASE, location
from .._base.errors import DslError, DslWarning, InvalidResource, Problem
from .._generate.known_kinds import KnownKinds
from .._objects.files import objects_in
from .._objects.settings import Settings
from .._render.helm import cluster_flags
from .._render.recorder import Checker
from .._render.render import render
from .._rules.cel import library
from .._stack.report import check_stack
from .crds import add_crds_option
from .paths import Paths
from .programs import add_program_options, failure, note, prints_to_stderr

FAILURE = 2  # since 1 means findings


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a program, a project, a chart, a manifest, a folder of them, or - for stdin"
    parser.add_argument("paths", nargs="+", metavar="PATH", help=summary)
    parser.add_argument("--format", choices=_FORMATS, default="text")
    parser.add_argument(
        "--silence",
        action="extend",
        type=lambda ids: ids.split(","),
        default=[],
        metavar="ID",
        help="leave out this rule",
    )
    parser.add_argument(
        "--no-expand",
        action="store_true",
        help="leave out charts, overlays and YAML files of programs",
    )
    add_program_options(parser)
    add_crds_option(parser)


def run(arguments: argparse.Namespace) -> int:
    known = KnownKinds(arguments.crds)
    paths = Paths(arguments.paths, lambda: cluster_flags(known.names(), arguments.kubernetes))
    for document in paths.documents:
        known.notice(document.value, document.source, f"{document.source}:{document.line}")
    found: list[Problem] = []
    is_whole = not paths.has_failed
    for path in paths.programs:
        near = known.near(str(path if path.is_file() else path / "__main__.py"))
        is_whole &= _check_program(path, arguments, near, found)
    settings = Settings(kubernetes=arguments.kubernetes)
    report = check_stack([*objects_in(paths.documents, settings, known.near)])
    found += report.findings
    for text in report.failures:
        note(f"error: {text}")
    is_whole &= not report.failures
    found = [problem for problem in found if problem.rule not in arguments.silence]
    for line in _FORMATS[arguments.format](found):
        print(line)
    if library.was_missed():
        note(f"warning: {library.MISSING}")
    count = f"{len(found)} finding{'' if len(found) == 1 else 's'}"
    if not is_whole:
        note(f"{count}, but not everything was checked")
        return FAILURE
    note(count if found else "no findings")
    return 1 if found else 0


def _check_program(
    path: Path, arguments: argparse.Namespace, known: KnownKinds, found: list[Problem]
) -> bool:
    """Adds to `found`. False if something other than a finding kept it from being checked."""
    BASE.set(os.getcwd())
    own: list[Problem] = []
    with prints_to_stderr(), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", DslWarning)
        try:
            result = render(
                path,
                config=dict(arguments.config),
                stack=arguments.stack,
                stand_ins={},
                reveal=False,
                whole_process=True,
                warn=lambda message: note(f"warning: {message}"),
                kubernetes=arguments.kubernetes,
                make_run=partial(Checker, so_far=own, silenced=arguments.silence),
                known=known,
                expand=None if arguments.no_expand else "if possible",
            )
            own, has_run = result.findings, not result._failures
        except (Exception, SystemExit) as error:
            last = _as_findings(error)
            own, has_run = own + last, bool(last)
            if last:
                note(f"warning: {path} stopped at {last[-1].location}, so the rest is not checked")
            else:
                note(f"error: {failure(error, Path.cwd())}")
    found += [_of_warning(w) for w in caught if isinstance(w.message, DslWarning)] + own
    return has_run


def _as_findings(error: BaseException) -> list[Problem]:
    if isinstance(error, InvalidResource):  # from `build()`
        return [problem._with(resource=error.title) for problem in error.problems]
    return [error._problem] if isinstance(error, DslError) and error._problem else []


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
        place = _place(problem)
        file = _in_repository(str(place["file"]))
        properties = {**({**place, "file": file} if file else {}), "title": problem.rule}
        head = ",".join(f"{key}={escaped(value, ':,')}" for key, value in properties.items())
        text = str(problem).removeprefix(f"{problem.location}  " if file else "")
        yield f"::error {head}::{escaped(text, '')}"


def _in_repository(file: str) -> str | None:
    """The path by which GitHub knows it, if it is a file of the repository."""
    if not os.path.isfile(file):  # such as standard input, or what kustomize built
        return None
    path, here = Path(file).resolve(), Path.cwd()
    roots = (
        folder for folder in [here, *here.parents, *path.parents] if (folder / ".git").exists()
    )
    root = next(roots, None) or Path(os.environ.get("GITHUB_WORKSPACE", here)).resolve()
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else None


def _place(problem: Problem) -> dict[str, object]:
    file, _, line = problem.location.rpartition(":")
    return {"file": file, "line": int(line) if line.isdecimal() else 1}


_FORMATS = {"text": _text, "json": _json, "github": _github}
