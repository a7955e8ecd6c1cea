"""Exports a tree as its view, and runs the rules on each block as it is complete."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..._model.base.call_sites import Site
from ..._model.base.errors import DslError
from ..._model.base.messages import Path
from ..._model.records.findings import ERROR, WARNING, Finding, under
from ..._model.records.inspected import Inspected
from ..._model.schema.shapes import ANY, Field, Shape, ValueType
from ..._model.tree.export import Export
from ..._model.tree.references import Reference
from ..._model.values.identity import with_name
from ..._model.values.nodes import Layers, Node
from ..._model.values.views import OPAQUE, Tree, Undecided
from ..._model.values.walking import packed
from ..rules import general
from ..rules.combinators import NOT_ENFORCED
from ..rules.rule import Context, Rule
from ..rules.served import missing_fields, missing_kind
from .rule_index import rules_by_field

_PASSED: set[object] = set()  # blocks with no finding: a stack repeats its probes, ports and mounts
_MOST_PASSED = 4096


def _key(shape: Shape, values: Tree, context: Context) -> object:
    text = packed(values)
    is_small = text and len(text) < 1000
    return (shape, text, context.is_patch, context.kubernetes) if is_small else None


class _Inspection(Export):
    def __init__(self, root: Node, context: Context, has_rules: bool = True) -> None:
        super().__init__(root, "")
        self.context, self.has_rules = context, has_rules
        self.findings: list[Finding] = []
        self.opaque: dict[Path, tuple[ValueType, Any]] = {}
        self.sites: dict[Path, Site] = {}
        self.is_sendable = True

    def unchecked(self, type_: ValueType, value: object, path: Path) -> object:
        self.opaque[path] = type_, value
        return OPAQUE

    def reference(self, reference: Reference, path: Path) -> object:
        return self.unchecked(ANY, reference, path)

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        opaque, self.opaque = self.opaque, {}  # the parts are checked, but are not in the view
        for part in parts:
            if type(part) in (list, dict, Node) and type_.form != "object":
                self.value(type_, part, path)
        self.opaque = opaque
        return self.unchecked(type_, Layers(tuple(parts)) if parts[1:] else parts[0], path)

    def secret_field(self, field: Field, value: object, path: Path) -> object:
        self.is_sendable &= len(path) == 1  # the SDK marks only a Secret's own data
        return self.value(field.type, value, path)

    def mapping(self, type_: ValueType, values: dict[str, Any], path: Path) -> object:
        if path[-1] == "matchLabels" and values and all(v is None for v in values.values()):
            self.findings.append(general.EMPTIED_SELECTOR._replace(path=path))  # nulls are dropped
        return Export.mapping(self, type_, values, path)

    def node(self, node: Node, path: Path, typed: bool = False) -> Tree:
        shape, context, before = node.shape, self.context, len(self.findings)
        values = Export.node(self, node, path, typed)
        self.sites[path] = node.site
        for key, site in node.sites.items():
            self.sites.setdefault((*path, key) if isinstance(key, str) else path + key, site)
        if shape.sent_as or not values.keys() <= shape.by_wire.keys():
            self.is_sendable = False
        if not self.has_rules:
            return values
        if shape.fixed and self.findings:  # the server discards the status that it is given
            status = (*path, "status")
            inner = self.findings[before:]
            self.findings[before:] = [f for f in inner if f.path[: len(status)] != status]
        if not (values.keys() >= shape.required.keys() or context.is_patch):
            self.findings += under(path, general.required_fields(shape, values))
        if node.marks:
            self.findings += under(path, general.emptied_selectors(node, values))
        if context.kubernetes:
            self.findings += under(path, missing_fields(shape, values, context.kubernetes))
        if not path and context.is_resource:
            self._resource(shape, values)
        elif self.findings or shape.fixed:
            self._apply(shape, values, path)
        elif (content := _key(shape, values, context)) not in _PASSED:
            if len(_PASSED) > _MOST_PASSED:
                _PASSED.clear()
            if not self._apply(shape, values, path) and content:
                _PASSED.add(content)
        return values

    def _resource(self, shape: Shape, values: Tree) -> None:
        context, name = self.context, self.context.logical_name
        self.findings += missing_kind(values, context.kubernetes)
        if context.is_patch:
            self.findings += general.nameless_patch(values)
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
            if rule.needs_valid_value and any(
                finding.severity is ERROR for finding in self.findings
            ):
                continue
            try:
                for finding in rule.check(value, context):
                    where = path + finding.path
                    if finding.message is NOT_ENFORCED:
                        self._soften(where)
                    else:
                        self.findings.append(
                            finding._replace(path=where, rule=finding.rule or rule.id)
                        )
            except Undecided:
                continue
            except DslError:
                raise
            except Exception as error:  # our bug. Its text is left out, as it may hold a secret
                message = f"is not checked, since a rule of ours raised {type(error).__name__}"
                self.findings.append(Finding(path, message, WARNING, rule.id))

    def _soften(self, path: Path) -> None:
        self.findings = [
            finding._replace(severity=WARNING)
            if finding.severity is ERROR and finding.path[: len(path)] == path
            else finding
            for finding in self.findings
        ]


def inspected(root: Node, context: Context, has_rules: bool = True) -> Inspected:
    """The view of `root`, and everything that the rules find in it."""
    found = _Inspection(root, context, has_rules)
    view = found.run()
    if root.at("metadata", "name") is None:  # then the logical name stands for it
        found.sites["metadata", "name"] = root.site
    return Inspected(view, found.opaque, found.sites, found.is_sendable, found.findings)


def distinct(findings: Sequence[Finding]) -> list[Finding]:
    """A value gets only its first error. With an error in it, it gets no warning."""
    errors = {finding.path: finding for finding in reversed(findings) if finding.severity is ERROR}
    faulty = {path[:length] for path in errors for length in (len(path) - 1, len(path))}
    return [
        finding
        for finding in findings
        if finding.stands_alone
        or (
            errors[finding.path] is finding
            if finding.severity is ERROR
            else finding.path not in faulty
        )
    ]
