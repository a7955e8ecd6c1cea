"""Finds a list's items by key, in a time that does not grow with the list."""

from functools import partial
from typing import Any

from ..schema.shapes import Field
from ..values.nodes import Node


class KeyIndex:
    def __init__(self, items: list[Any], wires: list[str]) -> None:
        self.items = items
        self._wires = wires
        self._places: dict[object, set[int]] = {}  # where each key is, or once was
        self._read = 0
        self._changed: set[int] = set()

    def keys_of(self, item: object) -> list[object]:
        values = [item.values.get(wire) for wire in self._wires] if type(item) is Node else []
        return [value for value in values if type(value) in (str, int)]

    def places(self, key: object) -> list[int]:
        for place in [*self._changed, *range(self._read, len(self.items))]:
            if type(item := self.items[place]) is Node:
                item.on_change = partial(self._changed.add, place)
            for found in self.keys_of(item):
                self._places.setdefault(found, set()).add(place)
        self._changed.clear()
        self._read = len(self.items)
        return [at for at in self._places.get(key, ()) if key in self.keys_of(self.items[at])]


def index_of(node: Node, field: Field, items: list[Any]) -> KeyIndex:
    node.indexes = node.indexes or {}
    index: KeyIndex | None = node.indexes.get(field.wire)
    if index is None or index.items is not items:
        index = node.indexes[field.wire] = KeyIndex(items, field.type.facts["keys"])
    return index
