"""The formats in which `check` prints its findings."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..._model.base.errors import Problem
from ..._model.base.messages import first_few


def _text(found: Sequence[Problem], unchecked: Sequence[Problem]) -> Iterator[str]:
    """The same finding from one line, as in a loop, is printed once. The rest is on stderr."""
    same: dict[object, list[Problem]] = {}
    for problem in found:
        same.setdefault(replace(problem, resource="", related=None), []).append(problem)
    for first, *others in same.values():
        names = first_few(
            [*dict.fromkeys(problem.resource for problem in others if problem.resource)]
        )
        count = f" ({len(others) + 1} times{names and f', also in {names}'})" if others else ""
        yield f"{first}{'' if first.resource else f' [{first.rule}]'}{count}"


def _json(found: Sequence[Problem], unchecked: Sequence[Problem]) -> Iterator[str]:
    fields = ("rule", "resource", "path", "message", "related")
    items = [_place(p) | {name: getattr(p, name) for name in fields} for p in [*found, *unchecked]]
    yield json.dumps(items, indent=2, ensure_ascii=False)


def _github(found: Sequence[Problem], unchecked: Sequence[Problem]) -> Iterator[str]:
    """Workflow commands, which GitHub Actions shows beside the lines of a pull request."""

    def escaped(value: object, special: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{special}" else c for c in str(value))

    for problem in [*found, *unchecked]:
        place = _place(problem)
        file = _in_repository(str(place["file"]))
        properties = {**({**place, "file": file} if file else {}), "title": problem.rule}
        head = ",".join(f"{key}={escaped(value, ':,')}" for key, value in properties.items())
        text = str(problem).removeprefix(f"{problem.location}  " if file else "")
        level = "warning" if problem in unchecked else "error"
        yield f"::{level} {head}::{escaped(text.strip(), '')}"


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
    if not line.isdecimal():
        return {"file": problem.location, "line": 1}
    return {"file": file, "line": int(line)}


FORMATS = {"text": _text, "json": _json, "github": _github}
