"""Runs the rules over a whole object, and reports what they find at the user's lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._base.errors import InvalidResource, Problem
from .._base.messages import Path, format_path
from .._formats.findings import Finding, under
from .._schema.shapes import Shape, ValueType
from .._tree.default_name import with_name
from .._tree.export import Export
from .._tree.nodes import GIVEN_NONE, Node, Unchecked
from .._tree.references import Reference
from .combinators import NOT_ENFORCED
from .index import rules_by_field
from .lookup import OPAQUE, Tree, Undecided
from .rule import Context, Rule
from .served import missing_fields, missing_kind

_NAME = ("metadata", "name")
_SUFFIX = "-1a2b3c4d"
_EMPTIED = (
    "a None left this selector empty, so it now selects everything, or on a Service nothing; "
    "check for unset config, or write the empty selector yourself"
)


class PlainExport(Export):
    """What rules get of a tree."""

    def reference(self, reference: Reference, path: Path) -> object:
        return OPAQUE

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        return OPAQUE

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        return OPAQUE if type(value) is Unchecked else Export.value(self, type_, value, path)


class _Inspection(PlainExport):
    """Makes the plain tree that rules read, and runs them on each object as it is complete."""

    def __init__(self, root: Node, context: Context) -> None:
        super().__init__(root, "")
        self.context = context
        self.findings: list[Finding] = []

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        for part in parts:
            if type(part) in (list, dict, Node) and type_.form != "object":
                self.value(type_, part, path)
        return OPAQUE

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        is_selector = type(value) is dict and value and path[-1] == "matchLabels"
        if is_selector and all(item is None for item in value.values()):  # the server drops nulls
            self.findings.append(Finding(path, _EMPTIED, True, "emptied-selector"))
        return OPAQUE if type(value) is Unchecked else Export.value(self, type_, value, path)

    def node(self, node: Node, path: Path, typed: bool = False) -> dict[str, Any]:
        shape, context, before = node.shape, self.context, len(self.findings)
        plain = Export.node(self, node, path, typed)
        if shape.fixed:  # the server discards the status of an object that it is given
            status = (*path, "status")
            inner = self.findings[before:]
            self.findings[before:] = [f for f in inner if f.path[: len(status)] != status]
        for field in () if context.is_patch else shape.required:
            if field.wire not in plain:
                message = f"is required; set it with {field.name}(...)"
                self.findings.append(Finding((*path, field.wire), message, rule="required"))
        for wire in sorted(node.marks.get(GIVEN_NONE, ())) if node.marks else ():
            parts = ("matchLabels", "matchExpressions") if wire.startswith("match") else (wire,)
            if not any(plain.get(part) is OPAQUE or plain.get(part) for part in parts):
                self.findings.append(Finding((*path, wire), _EMPTIED, True, "emptied-selector"))
        if context.kubernetes:
            self.findings += under(path, missing_fields(shape, plain, context.kubernetes))
        if not path and context.is_resource:
            self.findings += missing_kind(plain, context.kubernetes)
            return self._resource(shape, plain)
        self._apply(shape, plain, path)
        return plain

    def _resource(self, shape: Shape, plain: Tree) -> Tree:
        context, metadata = self.context, plain.get("metadata", {})
        if context.is_patch and metadata is not OPAQUE and "name" not in metadata:
            message = "is required: a patch needs the name of the object to change"
            self.findings.append(Finding(_NAME, message, rule="required"))
        name = context.logical_name or ""
        named = with_name(plain, name.rstrip("-") or name) if name else plain
        self._apply(shape, named, ())
        if named is not plain and context.gets_suffix:
            suffixed = _Inspection(self.root, context)
            suffixed._apply(shape, with_name(plain, name + _SUFFIX), ())
            for fault in [f for f in suffixed.findings if f.path == _NAME and not f.warning][:1]:
                message = (
                    f"Pulumi adds a suffix of {len(_SUFFIX)} characters to the logical name, and "
                    f"the result is not valid ({fault.message}); set metadata(name=...), or use "
                    "scope(exact_names=True)"
                )
                self.findings.append(
                    Finding(_NAME, message, not context.is_new_name, "name-suffix")
                )
        return plain

    def _apply(self, shape: Shape, plain: Tree, path: Path) -> None:
        rules, context = rules_by_field(shape) if shape.rules is None else shape.rules, self.context
        for wire, value in plain.items():
            if wire in rules and value is not OPAQUE:
                self._run(rules[wire], value, (*path, wire), context)
        if None in rules:
            if not (shape.is_open or plain.keys() <= shape.by_wire.keys()):
                context = context._replace(has_unknown_fields=True)
            self._run(rules[None], plain, path, context)

    def _run(self, rules: list[Rule], value: object, path: Path, context: Context) -> None:
        for id, check, _ in rules:
            if id == "cel" and not all(found.warning for found in self.findings):
                continue  # as on the server: these rules count on a value that fits its schema
            try:
                for found in check(value, context):
                    where = path + found.path
                    if found.message is NOT_ENFORCED:
                        self._soften(where)
                    else:
                        self.findings.append(found._replace(path=where, rule=found.rule or id))
            except Undecided:
                continue

    def _soften(self, path: Path) -> None:
        self.findings = [
            found._replace(warning=True) if found.path[: len(path)] == path else found
            for found in self.findings
        ]


def findings_in(root: Node, context: Context) -> list[Finding]:
    """Everything that the rules find, with paths from `root`."""
    inspection = _Inspection(root, context)
    inspection.run()
    return inspection.findings


def plain_tree(root: Node) -> Tree:
    return PlainExport(root, "").run()


def distinct(findings: Sequence[Finding]) -> list[Finding]:
    """A second finding about one value is mostly an echo of the first."""
    errors = {found.path: found for found in reversed(findings) if not found.warning}
    beside_errors = {path[:length] for path in errors for length in (len(path) - 1, len(path))}
    beside_errors -= {found.path for found in findings if found.rule == "not-served"}
    return [
        found
        for found in findings
        if (
            found.path not in beside_errors
            if found.warning
            else errors[found.path] is found or found.rule == "cel"
        )
    ]


def problems_in(
    root: Node,
    title: str,
    findings: Sequence[Finding],
    prefix: Path = (),
    keeps_advice: bool = True,
) -> tuple[list[Problem], list[Problem]]:
    """Warn of the doubtful values in `root`. Returns the wrong ones, and the advice."""
    errors, advice = [], []
    for found in findings:
        # A logical name is set where the object starts, and not in its metadata.
        is_logical = found.path == _NAME and root.at(*_NAME) is None
        site = root.site if is_logical else root.site_of(found.path)
        if not site.checked:
            continue
        problem = site.problem(found.rule, format_path(prefix + found.path), found.message)
        if found.is_advice and keeps_advice:
            problem.resource = title
            advice.append(problem)
        elif found.warning:
            rule = f" [{found.rule}]" if found.is_advice else ""
            site.warn(f"{title} {problem.path}: {found.message}{rule}", problem)
        else:
            errors.append((site.line, problem))
    return [problem for _, problem in sorted(errors, key=lambda found: found[0])], advice


def report(root: Node, title: str, findings: Sequence[Finding], prefix: Path = ()) -> None:
    """Warn of the doubtful values in `root`, and raise with the wrong ones."""
    if errors := problems_in(root, title, distinct(findings), prefix)[0]:
        raise InvalidResource(title, errors)
