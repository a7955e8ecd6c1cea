"""The tree that builders fill in.

A value in it is a JSON scalar, a list, a dict, a Node, an asset, or one of the values that rules
cannot see into: an Output, a Reference, Layers or Unchecked.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pulumi import Output

from ..base.call_sites import Site
from ..base.messages import Path
from ..schema.shapes import Field, Shape

SCALARS = frozenset({str, int, bool, float, type(None)})
GIVEN_NONE = "selector fields that were given a None"
SELECTS = "the workload that was given as its selector"
NOT_SELECTED = "labels outside of the selector"
_NO_MARKS: Mapping[str, Any] = {}


class Node:
    """An object: its values by wire name, and the call that set each."""

    __slots__ = ("detached", "indexes", "marks", "on_change", "shape", "site", "sites", "values")

    def __init__(self, shape: Shape, site: Site) -> None:
        self.shape = shape
        self.site = site
        self.values: dict[str, Any] = {}
        # Keyed by wire name, and by (wire name, key or index) for the entries of maps and lists.
        self.sites: dict[str | Path, Site] = {}
        self.detached = False
        self.marks = _NO_MARKS  # what its values do not show; never changed in place
        self.indexes: dict[str, Any] | None = None  # of its lists, once an item is reopened
        self.on_change: Callable[[], None] | None = None

    def with_values(self, values: dict[str, Any]) -> Node:
        node = Node(self.shape, self.site)
        node.values, node.sites = values, dict(self.sites)
        node.marks = self.marks
        return node

    def note_none(self, field: Field, value: object, site: Site) -> None:
        """A None leaves a value out, and a selector with nothing in it means something else."""
        if value is None:
            is_lost = field.wire in ("matchLabels", "matchExpressions")
        else:
            is_selector = field.wire == "matchLabels" or field.wire.lower().endswith("selector")
            is_lost = is_selector and type(value) is dict and any(v is None for v in value.values())
        if is_lost:
            self.marks = {**self.marks, GIVEN_NONE: {*self.marks.get(GIVEN_NONE, ()), field.wire}}
            self.sites[field.wire] = site

    def at(self, *path: str) -> Any:
        """The value at `path`. None if it is not set, or if an Output hides it."""
        value: Any = self
        for key in path:
            entries = value.values if type(value) is Node else value
            value = bare(entries.get(key)) if type(entries) is dict else None
        return value

    def site_of(self, path: Path) -> Site:
        """The call that set the value at `path`, or that opened the nearest block around it."""
        if not path or path[0] not in self.values:
            return self.sites.get(str(path[0]), self.site) if path else self.site
        value = self.values[str(path[0])]
        for depth, step in enumerate(path[1:], start=1):
            if isinstance(value, Node):
                return value.site_of(path[depth:])
            try:
                value = value[step] if isinstance(value, list | dict) else None  # type: ignore[index]
            except (LookupError, TypeError):
                break
        if isinstance(value, Node):
            return value.site
        around = (self.sites.get(path[:depth]) for depth in range(len(path), 1, -1))
        return next(filter(None, around), None) or self.sites.get(str(path[0])) or self.site


class HasNode:
    """Anything public that stands for a node: a builder or a built value."""

    __slots__ = ()

    def _as_node(self) -> Node:
        raise NotImplementedError


class Unchecked:
    """A value that is sent without any check."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unchecked) and self.value == other.value

    def __hash__(self) -> int:
        return hash(Unchecked)

    def __repr__(self) -> str:
        return "unchecked(...)"  # the value may be a secret's


def unchecked(value: object, /) -> Any:
    """Send `value` as it is, whatever the field's type and rules say. `None` is sent as null."""
    return Unchecked(value)


class Layers(NamedTuple):
    """Successive values for one list or map, which combine once their Outputs have resolved."""

    parts: tuple[Any, ...]

    def __repr__(self) -> str:
        return "<output>"


def bare(value: Any) -> Any:
    """`value` without its `unchecked`."""
    return bare(value.value) if type(value) is Unchecked else value


def layered(old: object, new: object) -> Layers:
    first, second = (value.parts if type(value) is Layers else (value,) for value in (old, new))
    return Layers(first + second)


def appended(old: Any, new: Any) -> object:
    """The items of `new` after those of `old`, which is used up."""
    if type(old) is Unchecked and type(bare(old)) is list:
        old = [Unchecked(item) for item in bare(old)]
    if type(old) is type(new) is list:
        old += new
        return old
    return layered(bare(old), new) if isinstance(bare(old), list | Output | Layers) else new


def merged(old: Any, new: Any, deep: bool) -> object:
    """`new` over `old`, which is used up. In a flat map `None` removes a key; else it is a null."""
    if type(old) is type(new) is dict:
        for key, value in new.items():
            if deep:
                old[key] = merged(old.get(key), value, deep)
            elif value is None:
                old.pop(key, None)
            else:
                old[key] = value
        return old
    if not all(isinstance(bare(value), dict | Output | Layers) for value in (old, new)):
        return new
    if Unchecked in (type(old), type(new)):  # there a None is a null
        return Unchecked(merged(bare(old), bare(new), deep or type(new) is Unchecked))
    return layered(old, new)
