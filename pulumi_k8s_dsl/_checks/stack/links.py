"""Finds the names in an object that stand for other objects: the fields that take a reference."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._model.base.messages import Path
from ..._model.records.record import Place, Record
from ..._model.schema.shapes import Shape, ValueType
from ..._model.values.views import OPAQUE, Tree, value_at
from .index import Stack


class Link(NamedTuple):
    source: Record
    path: Path
    type: str
    namespace: str | None
    name: str
    beside: Tree  # the object that holds the name, with such fields as `key` and `optional`
    is_certain: bool  # in a custom resource, a name may be that of what its operator will make

    @property
    def place(self) -> Place:
        return Place(self.source, self.path)

    def place_of(self, *path: str | int) -> Place:
        return Place(self.source, self.path[:-1] + path)


def links_of(source: Record, stack: Stack) -> list[Link]:
    links: list[Link] = []

    def walk(shape: Shape, values: Tree, path: Path, outer: Sequence[str]) -> None:
        routes = _routes(shape) if shape.links is None else shape.links
        built_in = shape if shape.catalog.sdk else shape.like
        for wire, value in values.items():
            if wire not in routes:
                continue
            field = built_in and built_in.by_wire.get(wire)
            known = field.type.innermost.refers if field else ()
            about = values if wire == "name" else {}  # only `name` has its kind beside it
            wanted = (outer if about else ()) or known or routes[wire].innermost.refers
            for where, item in _items(value, (*path, wire)):
                if type(item) is dict and routes[wire].innermost.form == "object":
                    walk(routes[wire].innermost.shape, item, where, known)
                elif (
                    type(item) is str
                    and item
                    and wanted
                    and (found := _type(wanted, about, source, stack))
                ):
                    given = about.get("namespace")
                    namespace = None if given is OPAQUE else given or source.namespace
                    is_certain = bool(known) or found == "/ServiceAccount"
                    links.append(Link(source, where, found, namespace, item, values, is_certain))

    if source.kind_name != "Event":  # which is about what is gone as often as not
        walk(source.kind.shape, source.view, (), ())
    return links


def _items(value: Any, path: Path) -> list[tuple[Path, Any]]:
    return (
        [((*path, i), v) for i, v in enumerate(value)] if type(value) is list else [(path, value)]
    )


def _routes(shape: Shape) -> dict[str, ValueType]:
    """The fields that lead to a link. The shape keeps them."""
    routes: dict[str, ValueType] = {}
    shape.links = routes  # at once, since a shape may contain itself
    for wire, field in shape.by_wire.items():
        inner = field.type.innermost
        below = inner.shape if inner.form == "object" and wire != "status" else None
        if field.type.form != "map" and (
            inner.refers or (below and (_routes(below) if below.links is None else below.links))
        ):
            routes[wire] = field.type
    return routes


def _type(wanted: Sequence[str], beside: Tree, source: Record, stack: Stack) -> str | None:
    kind = beside.get("kind")
    if type(kind) is not str:
        return wanted[0] if kind is None and len(wanted) == 1 and wanted[0] != "*" else None
    if wanted[0] != "*" or source.kind.is_custom:  # CRDs name the group in many ways
        known = stack.types if wanted[0] == "*" else wanted
        return next((type_ for type_ in known if type_.endswith(f"/{kind}")), None)
    group, version = value_at(beside, "apiGroup"), value_at(beside, "apiVersion")
    if group is OPAQUE or version is OPAQUE:
        return None
    return f"{group or (version or '').rpartition('/')[0]}/{kind}"
