"""Puts a scope's defaults under the values that a resource set itself."""

from __future__ import annotations

from typing import Any

from pulumi import Output

from .._base.call_sites import Site
from .._schema.shapes import Field
from .._tree.default_name import has_name
from .._tree.edits import Change
from .._tree.nodes import Layers, Node, Unchecked, copied, layered

NAME = Field("name", {"form": "string"})
NAMESPACE = Field("namespace", {"form": "string", "refers": ["/Namespace"]})
LABELS = Field("labels", {"form": "map", "of": {"form": "string"}})
ANNOTATIONS = Field("annotations", {"form": "map", "of": {"form": "string"}})


def is_unnamed(root: Node) -> bool:
    metadata = root.at("metadata")
    return type(metadata) is not Node or not has_name(metadata.values)


def with_exact_name(root: Node, name: str) -> Node:
    return under_metadata(root, [(Change(NAME, name), root.site)])


def under_metadata(root: Node, defaults: list[tuple[Change, Site]]) -> Node:
    own: Any = root.values.get("metadata")
    empty = Node(root.shape.by_wire["metadata"].type.shape, root.site)
    if isinstance(own, Output | Layers):
        metadata: object = layered(under_own(empty, defaults), own)
    elif type(own) is Unchecked:
        metadata = Unchecked(under_own(own.value, defaults)) if type(own.value) is Node else own
    else:
        metadata = under_own(own or empty, defaults)
    return root.with_values({**root.values, "metadata": metadata})


def under_own(own: Node, defaults: list[tuple[Change, Site]]) -> Node:
    node = Node(own.shape, own.site)
    for change, site in defaults:
        change._replace(value=copied(change.value)).apply(node, site)
    for wire, value in own.values.items():
        if wire in node.values:
            field = own.shape.by_wire[wire]
            site = own.sites.get(wire, own.site)
            Change(field, value, adds=field.type.form == "map").apply(node, site)
        else:
            node.values[wire] = value
    node.sites.update(own.sites)
    return node
