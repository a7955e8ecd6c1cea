"""Finds the names in an object that stand for other objects: the fields that take a reference."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .._base.messages import Path
from .._rules.lookup import OPAQUE, Tree
from .._schema.shapes import Shape, ValueType
from .index import Stack
from .objects import Place, StackObject, seen


class Link(NamedTuple):
    source: StackObject
    path: Path
    type: str
    namespace: str | None
    name: str
    beside: Tree  # the object that holds the name, with such fields as `key` and `optional`

    @property
    def place(self) -> Place:
        return Place(self.source, self.path)

    def place_of(self, *path: str | int) -> Place:
        return Place(self.source, self.path[:-1] + path)


def links_of(source: StackObject, stack: Stack) -> list[Link]:
    links: list[Link] = []

    def walk(shape: Shape, values: Tree, path: Path, outer: Sequence[str]) -> None:
        routes = _routes(shape) if shape.links is None else shape.links
        for wire, value in values.items():
            if wire in routes:
                visit(routes[wire], value, (*path, wire), values, outer if wire == "name" else ())

    def visit(type_: ValueType, value: Any, path: Path, beside: Tree, outer: Sequence[str]) -> None:
        if type(value) is list:
            for index, item in enumerate(value):
                visit(type_.of, item, (*path, index), beside, type_.refers)
        elif type(value) is dict and type_.form == "object":
            walk(type_.shape, value, path, type_.refers or outer)
        elif type(value) is str and value and (wanted := outer or type_.refers):
            about = beside if path[-1] == "name" else {}  # only `name` has its kind beside it
            if found := _type(wanted, about, source, stack):
                given = about.get("namespace")
                namespace = None if given is OPAQUE else given or source.namespace
                links.append(Link(source, path, found, namespace, value, beside))

    if source.kind_name != "Event":  # which is about what is gone as often as not
        walk(source.kind.shape, source.view, (), ())
    return links


def _routes(shape: Shape) -> dict[str, ValueType]:
    """The fields that lead to a link. The shape keeps them."""
    routes: dict[str, ValueType] = {}
    shape.links = routes  # at once, since a shape may contain itself
    for wire, field in shape.by_wire.items():
        inner = field.type.innermost
        below = inner.shape if inner.form == "object" and wire != "status" else None
        if inner.refers or (below and (_routes(below) if below.links is None else below.links)):
            routes[wire] = field.type
    return routes


def _type(wanted: Sequence[str], beside: Tree, source: StackObject, stack: Stack) -> str | None:
    kind = beside.get("kind")
    if type(kind) is not str:
        return wanted[0] if kind is None and len(wanted) == 1 and wanted[0] != "*" else None
    if wanted[0] != "*" or source.kind.is_custom:  # CRDs name the group in many ways
        known = stack.types if wanted[0] == "*" else wanted
        return next((type_ for type_ in known if type_.endswith(f"/{kind}")), None)
    group, version = seen(beside, "apiGroup"), seen(beside, "apiVersion")
    if group is OPAQUE or version is OPAQUE:
        return None
    return f"{group or (version or '').rpartition('/')[0]}/{kind}"
