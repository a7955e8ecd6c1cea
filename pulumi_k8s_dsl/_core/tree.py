"""The tree that builders fill in.

A value in it is a JSON scalar, a list, a dict, a Node, an asset, or one of the values that rules
cannot see into: an Output, a Reference, Layers or Unchecked.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from pulumi import Output

from .schema import Shape, Type
from .sites import Path, Site

SCALARS = frozenset({str, int, bool, float, type(None)})


class Node:
    """An object: its values by wire name, and the call that set each."""

    __slots__ = ("detached", "shape", "site", "sites", "values")

    def __init__(self, shape: Shape, site: Site) -> None:
        self.shape = shape
        self.site = site
        self.values: dict[str, Any] = {}
        # Keyed by wire name, and by (wire name, key or index) for the entries of maps and lists.
        self.sites: dict[str | Path, Site] = {}
        self.detached = False

    def with_values(self, values: dict[str, Any]) -> Node:
        node = Node(self.shape, self.site)
        node.values, node.sites = values, dict(self.sites)
        return node

    def site_of(self, path: Path) -> Site:
        """The call that set the value at `path`, or that opened the nearest block around it."""
        if not path or path[0] not in self.values:
            return self.site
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
        return self.sites.get(path[:2]) or self.sites.get(str(path[0])) or self.site


class Holder:
    """Anything public that stands for a node: a builder or a built value."""

    __slots__ = ()

    def _as_value(self) -> Node:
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


def layered(old: object, new: object) -> Layers:
    return Layers(tuple(p for v in (old, new) for p in (v.parts if type(v) is Layers else [v])))


def merged(old: object, new: object, deep: bool) -> object:
    """`new` over `old`. In a flat map `None` removes a key; in a deep one it is a null."""
    if type(old) is dict and type(new) is dict:
        if deep:
            return old | {k: merged(old.get(k), value, deep) for k, value in new.items()}
        return {key: value for key, value in (old | new).items() if value is not None}
    if all(isinstance(value, dict | Output | Layers) for value in (old, new)):
        return layered(old, new)
    return new


def copied(value: Any) -> Any:
    if type(value) is Node:
        return value.with_values(copied(value.values))
    if type(value) is dict:
        return {key: copied(item) for key, item in value.items()}
    if type(value) is list:
        return [copied(item) for item in value]
    if type(value) is Layers:
        return Layers(tuple(copied(part) for part in value.parts))
    return value


def nodes_in(value: Any) -> Iterator[Node]:
    if type(value) is Node:
        yield value
        value = value.values
    if type(value) is dict:
        value = list(value.values())
    if type(value) in (list, Layers):
        for item in value.parts if type(value) is Layers else value:
            yield from nodes_in(item)


def walk_types(shape: Shape, path: Path) -> Iterator[tuple[Path, Type, bool]]:
    """Each step of `path` that the schema describes, and whether a secret field was passed."""
    kind: Type | None = None
    secret = False
    for depth, step in enumerate(path, start=1):
        if kind is None or kind.form == "object":
            field = (kind.shape if kind else shape).by_wire.get(str(step))
            if field is None:
                return
            kind, secret = field.type, secret or field.secret
        else:
            kind = kind.of
        yield path[:depth], kind, secret
