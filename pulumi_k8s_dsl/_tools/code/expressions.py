"""A value of the tree as an expression. All text from a manifest is written here, as literals."""

from typing import Any

from ..._model.values.nodes import Node, Unchecked
from .literals import string
from .syntax import Atom, Brackets, Chain, Expression, String
from .variables import Names

_LINES_FOR_A_CONSTANT = 4


class Values:
    """`owner` helps to name the constants that long texts become. With None, they stay in place."""

    def __init__(self, names: Names, owner: str | None) -> None:
        self.names = names
        self.owner = owner

    def expression(self, value: Any, key: str) -> Expression:
        """`key` is the nearest field or key above the value."""
        if type(value) is str:
            if self.owner is None or value.count("\n") < _LINES_FOR_A_CONSTANT:
                return String(value)
            qualified = f"{self.owner} {key}"
            is_file = "." in key
            return Atom(self.names.constant(value, key if is_file else qualified, qualified))
        if type(value) is dict:
            items = [(f"{string(k)}: ", self.expression(item, k)) for k, item in value.items()]
            return Brackets("{", items, "}")
        if type(value) is list:
            return Brackets("[", [("", self.expression(item, key)) for item in value], "]")
        if type(value) is Node:
            return self._object(value, key)
        if type(value) is Unchecked:
            return Chain(self.names.library).call(
                "unchecked", [("", self.expression(value.value, key))]
            )
        if isinstance(value, Expression):
            return value
        return Atom(repr(value).replace("e+", "e"))

    def _object(self, node: Node, key: str) -> Expression:
        shape = node.shape
        # In a dict, an unknown key is an error, and one like "host_network" would be renamed.
        extra = {
            wire: value
            for wire, value in node.values.items()
            if wire not in shape.by_wire and (wire in shape.by_key or not shape.is_open)
        }
        if not extra:
            return self.expression(node.values, key)
        known = {wire: value for wire, value in node.values.items() if wire not in extra}
        module = Chain(self.names.module(shape.catalog.module))
        builder = module.call(f"{shape.name}ArgsBuilder", [("", self.expression(known, key))])
        return builder.call("extra_fields", [("", self.expression(extra, key))])
