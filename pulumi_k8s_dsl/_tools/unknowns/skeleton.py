"""Writes what a program asked for as stand-ins that are still to be filled in."""

import textwrap
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import yaml

from ..._model.base.messages import Path, format_path

_HEADING = """\
# Stand-ins for pulumi-k8s-dsl. Replace a null with a value, or leave it to keep the value unknown.
# A null may stand for a list or a map. Do not put real secrets here.
"""


class Question(NamedTuple):
    key: str  # of its stand-in
    path: Path = ()


def advice(questions: Iterable[Question]) -> str:
    text = textwrap.indent(_as_yaml(_nested(questions, "VALUE")), "    ").rstrip()
    return f"only a deployment knows it; add this to a file for --stand-ins:\n{text}"


def skeleton(questions: Mapping[Question, str]) -> str:
    """Each question comes with the line that cannot do without it, if there is one."""
    needed: dict[str, list[str]] = {}
    for (key, path), place in questions.items():
        if place:
            comment = f"# {format_path(path) or 'It'} is needed at {place}"
            needed.setdefault(key, []).append(" ".join(comment.split()) + "\n")
    entries = (
        "".join([*needed.get(key, ()), _as_yaml({key: value})])
        for key, value in sorted(_nested(questions, None).items())
    )
    return "\n".join([_HEADING, *entries])


def _nested(questions: Iterable[Question], leaf: str | None) -> dict[str, Any]:
    tree: dict[Any, Any] = {}
    for key, path in questions:
        below = tree
        for step in (key, *path):
            below = below.setdefault(step, {})
    return {key: _with_leaves(below, leaf) for key, below in tree.items()}


def _with_leaves(tree: dict[Any, Any], leaf: str | None) -> Any:
    if not tree:
        return leaf
    if all(type(step) is int for step in tree):
        return [_with_leaves(tree.get(index, {}), leaf) for index in range(max(tree) + 1)]
    return {str(step): _with_leaves(below, leaf) for step, below in tree.items()}


def _as_yaml(value: object) -> str:
    return yaml.safe_dump(value, allow_unicode=True, width=1000)
