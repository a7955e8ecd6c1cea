"""Turns the tree into plain dicts and lists. Subclasses say what becomes of Outputs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from pulumi import Output

from ..base.messages import Path
from ..schema.shapes import ANY, Field, ValueType
from ..values.nodes import SCALARS, Layers, Node, Unchecked, merged
from .reader import Reader, is_sequence
from .references import Reference

Finish = Callable[[Sequence[Any]], Any]


class Export:
    def __init__(self, root: Node, title: str) -> None:
        self.root = root
        self.title = title

    def run(self) -> dict[str, Any]:
        return self.node(self.root, (), typed=True)

    def secret_field(self, field: Field, value: object, path: Path) -> object:
        return self.value(field.type, value, path)

    def reference(self, reference: Reference, path: Path) -> object:
        raise NotImplementedError

    def late(self, outputs: Sequence[Output[Any]], finish: Finish, path: Path) -> object:
        """The value that `finish` will make from those of `outputs`."""
        raise NotImplementedError

    def node(self, node: Node, path: Path, typed: bool = False) -> dict[str, Any]:
        # A kind's type is filled in at the top, in a List's items and in free-form data.
        typed = typed or (len(path) == 2 and path[0] == "items")
        result: dict[str, Any] = dict(node.shape.fixed) if typed else {}
        fields = node.shape.by_wire
        for wire, value in node.values.items():
            field = fields.get(wire)
            if field is None:
                result[wire] = self.value(ANY, value, (*path, wire))
            elif field.secret:
                result[wire] = self.secret_field(field, value, (*path, wire))
            elif type(value) in SCALARS:
                result[wire] = value
            elif type(value) is Node:
                result[wire] = self.node(value, (*path, wire), field.type.form == "any")
            else:
                result[wire] = self.value(field.type, value, (*path, wire))
        return result

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if type(value) in SCALARS:
            return value
        if type(value) is Node:
            return self.node(value, path, typed=type_.form == "any")
        if type(value) is list:
            return [self.value(type_.of, item, (*path, i)) for i, item in enumerate(value)]
        if type(value) is dict:
            return self.mapping(type_, value, path)
        if type(value) is Reference:
            return self.reference(value, path)
        if type(value) is Unchecked:
            return self.unchecked(type_, value, path)
        if type(value) is Layers:
            return self.layers(type_, value.parts, path)
        if isinstance(value, Output):
            return self.layers(type_, [value], path)
        return value

    def mapping(self, type_: ValueType, values: dict[str, Any], path: Path) -> object:
        return {key: self.value(type_.of, item, (*path, key)) for key, item in values.items()}

    def unchecked(self, type_: ValueType, value: Unchecked, path: Path) -> object:
        return self.value(type_, value.value, path)

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        # Now, so that the references in them are seen before the resource is registered.
        ready = [None if isinstance(p, Output) else self.value(type_, p, path) for p in parts]

        def finish(resolved: Sequence[Any]) -> object:
            reader = Reader(self.root.site_of(path), self.title, self.root.shape).loosened()
            values = iter(resolved)
            result: list[Any] = []
            for part, exported in zip(parts, ready, strict=True):
                if isinstance(part, Output):
                    held = self.held(next(values), path)
                    if type_.form == "list" and is_sequence(held):
                        result.clear()
                    elif type_.form == "list" and held is not None:
                        held = [held]
                    exported = self.value(type_, reader.value(type_, held, path), path)
                if exported is not None:
                    result.append(exported)
            if type_.form == "list":
                return [item for items in result for item in items] if result else None
            deep = type_.form != "map"
            combined = reduce(lambda old, new: merged(old, new, deep), result) if result else None
            return self.value(ANY, combined, path) if len(result) > 1 else combined

        return self.late([part for part in parts if isinstance(part, Output)], finish, path)

    def held(self, value: Any, path: Path) -> Any:
        """What an Output resolved to."""
        return value
