"""A chart's edits and drops as statements. An edit is written call by call, since each merges."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...._model.schema.shapes import ANY, Field
from ...._model.tree.merge import ADDS, KEY, REMOVALS, WHOLE
from ...._model.values.nodes import Node
from ...code.statements import Nesting
from ...code.syntax import Atom, Chain, Line, Statement, With
from ...code.variables import singular
from ..blocks.keeper import KeptBlock
from .block_code import Code


class EditWriter:
    def __init__(self, code: Code, block: KeptBlock) -> None:
        self._code = code
        self._edits = [
            (
                code.wanted(wanted, record.kind),
                code.tree(record, ANY, record.tree),
                code.options(record, record.options),
            )
            for wanted, record in block.edits
        ]
        self._drops = [*map(code.wanted, block.drops)]

    def __call__(self, chart: str, nesting: Nesting) -> list[Statement]:
        statements: list[Statement] = []
        for arguments, tree, options in self._edits:
            variable = self._code.names.variable(tree.shape, [tree.shape.name], nesting.live)
            body = [*self._calls(Chain(variable), tree, nesting.inside(variable))]
            if options:
                body.append(Line(Chain(variable).call("opts", options)))
            opened = Chain(chart).call("edit", arguments)
            statements.append(With(opened, variable, body) if body else Line(opened))
        return statements + [Line(Chain(chart).call("drop", wanted)) for wanted in self._drops]

    def _call(self, owner: Chain, method: str, *values: Any) -> Chain:
        return owner.call(method, [("", self._code.values.expression(v, "")) for v in values])

    def _calls(self, owner: Chain, node: Node, nesting: Nesting) -> Iterator[Statement]:
        for field, item, must_exist, _ in node.marks.get(REMOVALS, ()):
            if field.wire == "env" and type(item) is str and not must_exist:
                yield Line(self._call(owner, "env_vars", {item: None}))
            else:
                arguments = [Atom(f"{owner.flat}.{field.name}"), *([] if item is None else [item])]
                yield Line(self._call(Chain(self._code.names.library), "remove", *arguments))
        adds = node.marks.get(ADDS, {})
        for wire in dict.fromkeys([*node.values, *adds]):
            field, value = node.shape.by_wire.get(wire), node.values.get(wire)
            is_key = wire not in node.sites and value is node.marks.get(KEY, ...)
            if is_key or (
                wire in ("apiVersion", "kind") and not owner.calls and node.shape.is_open
            ):
                continue
            if field is None:
                yield Line(self._call(owner, "extra_fields", {wire: value}))
                continue
            if type(value) is dict:  # a key that was given None is gone from the tree
                gone = (at[1] for at in node.sites if type(at) is tuple and at[0] == wire)
                value = dict.fromkeys(gone) | value
                if adds.get(wire) is False:
                    yield Line(self._call(owner, field.name, None))
            if type(value) is Node and adds.get(wire) is not False:
                block = owner.call(field.name)
                yield from [*self._calls(block, value, nesting)] or [Line(block)]
            elif type(value) is list and adds.get(wire, "keys" in field.type.facts):
                yield from (self._item(owner, field, item, nesting) for item in value)
            else:
                yield Line(self._call(owner, field.name, value))

    def _item(self, owner: Chain, field: Field, item: Any, nesting: Nesting) -> Statement:
        if type(item) is not Node:
            return Line(self._call(owner, field.name, item))
        if WHOLE in item.marks:
            value = item.values.get("value")
            if source := item.values.get("valueFrom"):
                module = Chain(self._code.names.module(source.shape.catalog.module))
                value = self._call(module, f"{source.shape.name}ArgsBuilder", source)
            return Line(self._call(owner, "env_vars", {item.values["name"]: value}))
        opened = self._call(owner, field.name, *([item.marks[KEY]] if KEY in item.marks else []))
        variable = self._code.names.variable(item.shape, [singular(field.name)], nesting.live)
        body = [*self._calls(Chain(variable), item, nesting.inside(variable))]
        return With(opened, variable, body) if body else Line(opened)
