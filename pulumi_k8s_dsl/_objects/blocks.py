"""The blocks of an object, as house rules and defaults get them."""

from collections.abc import Iterator
from typing import Any

from .._base.messages import Path
from .._schema.shapes import Shape
from .._tree.nodes import Layers, Node
from .._tree.reader import Reader


def with_metadata(root: Node) -> Node:
    """Every object has that block, whether or not the program opened it."""
    field = root.shape.by_wire.get("metadata")
    if field is None or "metadata" in root.values:
        return root
    return root.with_values({"metadata": Node(field.type.shape, root.site), **root.values})


def blocks_in(value: Any, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """Each before the blocks inside it, so the caller may add to those."""
    if type(value) is Node:
        yield path, value
        value = value.values
    if type(value) is Layers:
        for part in value.parts:
            yield from blocks_in(part, path)
    elif type(value) in (dict, list):
        for key, item in value.items() if type(value) is dict else enumerate(value):
            yield from blocks_in(item, (*path, key))


def as_shape(node: Node, shape: Shape) -> Node:
    """A CRD's copy of a built-in type as that type, or the other way round."""
    if node.shape.base is shape.base:
        return node
    converted = Reader(node.site, loose=True).node(shape, node, ())
    assert converted is not None
    return converted
