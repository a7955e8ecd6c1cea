"""Kubernetes expands `$(NAME)` in a variable only if NAME comes before it."""

import re
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

_USE = re.compile(r"\$\$|\$\(([^()]+)\)")  # `$$` is a plain dollar sign


def names_used_in(text: str) -> list[str]:
    return [name for name in _USE.findall(text) if name]


def in_order_of_use(variables: Sequence[Mapping[str, Any]], changed: Sequence[object]) -> list[int]:
    """Their indices. One moves only if it uses a variable of `changed`, or is used by one."""
    names = [variable.get("name") for variable in variables]
    index_of = {name: index for index, name in enumerate(names) if type(name) is str}
    needs: dict[int, list[int]] = {}
    for index, (name, variable) in enumerate(zip(names, variables, strict=True)):
        value, is_changed = variable.get("value"), type(name) is str and name in changed
        used: Sequence[Any] = names_used_in(value) if type(value) is str else ()
        if is_changed and value is not None and type(value) is not str:  # it may use any of these
            used = changed[: changed.index(name)]
        own = (index_of[other] for other in used if other in index_of and other != name)
        needs[index] = [i for i in own if i < index or is_changed or names[i] in changed]
    order: dict[int, None] = {}

    def place(index: int) -> None:
        for other in (other for other in needs[index] if other not in order):
            place(other)
        order[index] = None

    try:
        TopologicalSorter(needs).prepare()
    except CycleError:
        return [*needs]
    for index in needs:
        place(index)
    return [*order]
