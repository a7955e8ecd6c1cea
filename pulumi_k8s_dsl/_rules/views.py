"""Exports a tree once, as the plain data that rules, the checks of the stack and the SDK get."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .._base.call_sites import Site
from .._base.findings import Finding
from .._base.messages import Path
from .._schema.shapes import Field, ValueType
from .._tree.export import Export
from .._tree.nodes import Node, Unchecked
from .._tree.references import Reference
from .lookup import OPAQUE, Tree

# What each OPAQUE of a view stands for, with the type of its field.
OpaqueValues = Mapping[Path, tuple[ValueType, Any]]


class Inspected(NamedTuple):
    view: Tree
    opaque: OpaqueValues
    sites: Mapping[Path, Site]  # a path that is not here has the site of what is around it
    is_sendable: bool  # with its opaque values put back, the view is what the SDK gets
    findings: Sequence[Finding]


class ViewExport(Export):
    def __init__(self, root: Node) -> None:
        super().__init__(root, "")
        self.opaque: dict[Path, tuple[ValueType, Any]] = {}
        self.sites: dict[Path, Site] = {}
        self.is_sendable = True
        self.findings: list[Finding] = []

    def result(self) -> Inspected:
        view = self.run()
        if self.root.at("metadata", "name") is None:  # then the logical name stands for it
            self.sites["metadata", "name"] = self.root.site
        return Inspected(view, self.opaque, self.sites, self.is_sendable, self.findings)

    def node(self, node: Node, path: Path, typed: bool = False) -> Tree:
        values, shape, own = Export.node(self, node, path, typed), node.shape, node.site
        self.sites[path] = own
        for key, site in node.sites.items():
            if site is not own:
                self.sites.setdefault(path + key if type(key) is tuple else (*path, key), site)  # type: ignore[arg-type]
        if shape.sent_as or not values.keys() <= shape.by_wire.keys():
            self.is_sendable = False
        return values

    def secret_field(self, field: Field, value: object, path: Path) -> object:
        self.is_sendable &= len(path) == 1  # the SDK marks only a Secret's own data
        return self.value(field.type, value, path)

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if type(value) in (Reference, Unchecked):
            self.opaque[path] = type_, value
            return OPAQUE
        if type(value) is float or type_.form == "number":  # `render` rounds it as the wire does
            self.is_sendable = False
        exported = Export.value(self, type_, value, path)
        if exported is OPAQUE:
            self.opaque[path] = type_, value
        return exported

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        return OPAQUE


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
