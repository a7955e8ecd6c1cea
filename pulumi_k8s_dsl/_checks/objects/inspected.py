"""A view: an object as the plain data that rules, the checks of the stack and the SDK get."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._model.base.call_sites import Site
from ..._model.base.messages import Path
from ..._model.records.findings import Finding
from ..._model.schema.shapes import ValueType
from ..._model.values.views import Tree

# What each OPAQUE of a view stands for, with the type of its field.
OpaqueValues = Mapping[Path, tuple[ValueType, Any]]


class Inspected(NamedTuple):
    view: Tree
    opaque: OpaqueValues
    sites: Mapping[Path, Site]  # a path that is not here has the site of what is around it
    is_sendable: bool  # with its opaque values put back, the view is what the SDK gets
    findings: Sequence[Finding]


def filled(view: Any, values: Mapping[Path, object]) -> Tree:
    """With other values at these paths. All that is not on the way to one is shared."""
    result: Tree = view.copy()
    copies: dict[Path, Any] = {(): result}
    for path, value in values.items():
        for depth, step in enumerate(path[:-1], start=1):
            if path[:depth] not in copies:
                outer = copies[path[: depth - 1]]
                outer[step] = copies[path[:depth]] = outer[step].copy()
        copies[path[:-1]][path[-1]] = value
    return result
