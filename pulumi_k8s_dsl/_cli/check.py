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
    InvalidValue,
    Problem,
    RenderError,
    problem_at,
)
from .._render import project
from .._render.render import render
from .._stack.files import objects_in
from .._stack.objects import Checking
from .._stack.report import check_stack
from .._yaml.documents import EXTENSIONS, Document, NoManifest, read_paths
from .programs import add_program_options, failure, note, prints_to_stderr

FAILURE = 2  # since 1 means findings

_TOOLS = {
    "kustomization.yaml": "kustomize build",
    "kustomization.yml": "kustomize build",
    "Chart.yaml": "helm template",
}
_NOT_THE_USERS = ("node_modules", "site-packages", "__pycache__")


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a program, a project, a manifest, a folder of them, or - for stdin"
    parser.add_argument("paths", nargs="+", metavar="PATH", help=summary)
    parser.add_argument("--format", choices=_FORMATS, default="text")
    parser.add_argument(
        "--silence", action="append", default=[], metavar="ID", help="leave out this rule"
    )
    add_program_options(parser)


def run(arguments: argparse.Namespace) -> int:
    programs: dict[Path, Path] = {}  # by their entry file
    files: dict[str, tuple[str, bool]] = {}  # with whether it was named, and not found in a folder
    for given in arguments.paths:
        for path in _inputs(given):
            if isinstance(path, Path):
                programs.setdefault(project.find(path, None).entry, path)
            else:
                files.setdefault(os.path.realpath(path), (path, path == given))
    documents = [document for file in files.values() for document in _documents(*file)]
    if not (programs or documents):
        raise InvalidValue(f"found no program and no manifest in {', '.join(arguments.paths)}")
    found = [problem for path in programs.values() for problem in _in_program(path, arguments)]
    found += check_stack(
        [*objects_in(documents, Checking(kubernetes=arguments.kubernetes))]
    ).findings
    silenced = ",".join(arguments.silence).split(",")
    found = [problem for problem in found if problem.rule not in silenced]
    for line in _FORMATS[arguments.format](found):
        print(line)
    note(f"{len(found) or 'no'} finding{'' if len(found) == 1 else 's'}")
    return 1 if found else 0


def _inputs(given: str) -> Iterator[Path | str]:
    """Each program as a Path, and each file of manifests as text."""
    path = Path(given)
    if given != "-" and not path.exists():
        raise InvalidValue(f"{given}: no such file or folder")
    if given == "-" or not path.is_dir():
        is_program = path.suffix == ".py" or (path.stem == "Pulumi" and path.suffix in EXTENSIONS)
        yield path if is_program else given
        return
    for folder, folders, names in os.walk(given):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_THE_USERS)
        is_project = any(f"Pulumi{end}" in names for end in EXTENSIONS)
        if is_project or (folder == given and "__main__.py" in names):
            folders.clear()
            yield Path(folder)
        elif tool := next((_TOOLS[name] for name in names if name in _TOOLS), None):
            raise InvalidValue(
                f"{folder} holds parts of manifests; check the whole, with "
                f"`{tool} {folder} | pulumi-k8s-dsl check -`"
            )
        else:
            manifests = (n for n in sorted(names) if n.lower().endswith(EXTENSIONS) and n[0] != ".")
            yield from (os.path.normpath(os.path.join(folder, name)) for name in manifests)


def _documents(path: str, was_named: bool) -> Iterator[Document]:
    count = 0
    try:
        for count, document in enumerate(read_paths([path]), start=1):  # noqa: B007
            yield document
    except NoManifest as error:
        if was_named or count:
            raise
        note(f"skipped {error}")


def _in_program(path: Path, arguments: argparse.Namespace) -> list[Problem]:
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
                goes_on=True,
            ).findings
        except (Exception, SystemExit) as error:
            if isinstance(error, InvalidResource):  # from `build()`
                found += (_about(error.title, problem) for problem in error.problems)
            elif isinstance(error, DslError) and error._problem:
                found.append(error._problem)
            else:
                raise RenderError(failure(error, Path.cwd())) from None
            note(f"warning: {path} stopped at {found[-1].location}, so the rest is not checked")
    return [_of_warning(w) for w in caught if isinstance(w.message, DslWarning)] + found


def _about(resource: str, problem: Problem) -> Problem:
    problem.resource = resource
    return problem


def _of_warning(warning: warnings.WarningMessage) -> Problem:
    if known := getattr(warning.message, "problem", None):
        return _about(str(warning.message).partition(f" {known.path}: ")[0], known)
    return problem_at(
        location(warning.filename, warning.lineno), "no-effect", "", str(warning.message)
    )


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
