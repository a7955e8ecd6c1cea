"""Runs the rules over a whole object."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._base.errors import DslError
from .._base.findings import ERROR, WARNING, Finding, under
from .._base.messages import Path
from .._schema.shapes import Shape, ValueType
from .._tree.default_name import with_name
from .._tree.nodes import Node
from . import general
from .combinators import NOT_ENFORCED
from .index import rules_by_field
from .lookup import OPAQUE, Tree, Undecided
from .rule import Context, Rule
from .served import missing_fields, missing_kind
from .views import Inspected, ViewExport


class _Inspection(ViewExport):
    """Runs the rules on each object of the view as it is complete."""

    def __init__(self, root: Node, context: Context) -> None:
        super().__init__(root)
        self.context = context

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        opaque, self.opaque = self.opaque, {}  # the parts are checked, but are not in the view
        for part in parts:
            if type(part) in (list, dict, Node) and type_.form != "object":
                self.value(type_, part, path)
        self.opaque = opaque
        return OPAQUE

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        is_selector = type(value) is dict and value and path[-1] == "matchLabels"
        if is_selector and all(item is None for item in value.values()):  # the server drops nulls
            self.findings.append(general.EMPTIED_SELECTOR._replace(path=path))
        return ViewExport.value(self, type_, value, path)

    def node(self, node: Node, path: Path, typed: bool = False) -> Tree:
        shape, context, before = node.shape, self.context, len(self.findings)
        values = ViewExport.node(self, node, path, typed)
        if shape.fixed:  # the server discards the status of an object that it is given
            status = (*path, "status")
            inner = self.findings[before:]
            self.findings[before:] = [f for f in inner if f.path[: len(status)] != status]
        if shape.required and not context.is_patch:
            self.findings += under(path, general.required_fields(shape, values))
        if node.marks:
            self.findings += under(path, general.emptied_selectors(node, values))
        if context.kubernetes:
            self.findings += under(path, missing_fields(shape, values, context.kubernetes))
        if path or not context.is_resource:
            self._apply(shape, values, path)
        else:
            self._resource(shape, values)
        return values

    def _resource(self, shape: Shape, values: Tree) -> None:
        context, name = self.context, self.context.logical_name
        self.findings += missing_kind(values, context.kubernetes)
        self.findings += general.nameless_patch(values) if context.is_patch else ()
        named = with_name(values, name.rstrip("-") or name) if name else values
        self._apply(shape, named, ())
        if named is not values and context.suffix:
            trial = _Inspection(self.root, context)
            self.findings += general.suffixed_name(
                values, context, lambda renamed: trial._apply(shape, renamed, ())
            )

    def _apply(self, shape: Shape, values: Tree, path: Path) -> list[Finding]:
        rules, context = rules_by_field(shape) if shape.rules is None else shape.rules, self.context
        for wire, value in values.items():
            if wire in rules and value is not OPAQUE:
                self._run(rules[wire], value, (*path, wire), context)
        if None in rules:
            if not (shape.is_open or values.keys() <= shape.by_wire.keys()):
                context = context._replace(has_unknown_fields=True)
            self._run(rules[None], values, path, context)
        return self.findings

    def _run(self, rules: list[Rule], value: object, path: Path, context: Context) -> None:
        for rule in rules:
            if rule.needs_valid_value and any(found.severity is ERROR for found in self.findings):
                continue
            try:
                for found in rule.check(value, context):
                    where = path + found.path
                    if found.message is NOT_ENFORCED:
                        self._soften(where)
                    else:
                        self.findings.append(found._replace(path=where, rule=found.rule or rule.id))
            except Undecided:
                continue
            except DslError:
                raise
            except Exception as error:  # our bug. Its text is left out, as it may hold a secret
                message = f"is not checked, since a rule of ours raised {type(error).__name__}"
                self.findings.append(Finding(path, message, WARNING, rule.id))

    def _soften(self, path: Path) -> None:
        self.findings = [
            found._replace(severity=WARNING)
            if found.severity is ERROR and found.path[: len(path)] == path
            else found
            for found in self.findings
        ]


def inspected(root: Node, context: Context) -> Inspected:
    """The view of `root`, and everything that the rules find in it."""
    return _Inspection(root, context).result()


def distinct(findings: Sequence[Finding]) -> list[Finding]:
    """A value gets only its first error. With an error in it, it gets no warning."""
    errors = {found.path: found for found in reversed(findings) if found.severity is ERROR}
    faulty = {path[:length] for path in errors for length in (len(path) - 1, len(path))}
    return [
        found
        for found in findings
        if found.stands_alone
        or (errors[found.path] is found if found.severity is ERROR else found.path not in faulty)
    ]
