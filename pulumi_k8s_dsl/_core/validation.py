"""Runs the required fields and each shape's rules over a whole object."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from .errors import InvalidResource, Problem
from .export import Export, Settled
from .references import Reference
from .schema import Finding, Rule, Type
from .sites import Path, format_path
from .tree import GIVEN_NONE, Node, Unchecked


class Undecided(Exception):
    """A rule touched a value that it may not judge, so the rest of that rule is skipped."""


class Opaque:
    """Stands for an Output, a reference or an unchecked value. Any use raises Undecided."""

    def _refuse(self, *_: object) -> NoReturn:
        raise Undecided

    __bool__ = __len__ = __iter__ = __contains__ = __getitem__ = __getattr__ = _refuse
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _refuse
    __str__ = __format__ = __int__ = __add__ = __radd__ = _refuse


OPAQUE: Any = Opaque()

# The message of a finding that marks a part which the server stores unread. What other rules have
# found there becomes a warning.
NOT_ENFORCED = "not enforced"

_NULL = {type(None)}
_EMPTIED = (
    "a None left this selector empty, so it now selects everything, or on a Service nothing; "
    "check for unset config, or write the empty selector yourself"
)
_NAMED_BY_THEIR_SPEC = ("APIService", "CustomResourceDefinition", "Job")

_PASSED: set[object] = set()
_MOST_REMEMBERED = 4096


class _Inspection(Export):
    def __init__(self, root: Node, title: str, fragment: bool) -> None:
        super().__init__(root, title)
        self.fragment = fragment
        self.findings: list[Finding] = []
        self.unsettled = 0

    def reference(self, reference: Reference, path: Path) -> object:
        return self._opaque()

    def layers(self, kind: Type, parts: Sequence[Any], path: Path) -> object:
        for part in parts:
            if type(part) in (list, dict, Node) and kind.form != "object":
                self.value(kind, part, path)
        return self._opaque()

    def value(self, kind: Type, value: Any, path: Path) -> Any:
        if (
            type(value) is dict
            and path[-1] == "matchLabels"
            and set(map(type, value.values())) == _NULL
        ):
            self.findings.append(Finding(path, _EMPTIED, warning=True))  # the server drops nulls
        return self._opaque() if type(value) is Unchecked else super().value(kind, value, path)

    def _opaque(self) -> object:
        self.unsettled += 1
        return OPAQUE

    def node(self, node: Node, path: Path, typed: bool = False) -> dict[str, Any]:
        shape, findings, unsettled = node.shape, len(self.findings), self.unsettled
        plain = super().node(node, path, typed)
        if shape.fixed:  # the server discards the status of an object that it is given
            status = (*path, "status")
            inner = self.findings[findings:]
            self.findings[findings:] = [f for f in inner if f.path[: len(status)] != status]
        if shape.fixed or shape.sent_as:  # either may be sent differently, as a Secret is
            self.unsettled += 1
        if self.unsettled == unsettled:
            self.settled[node] = plain
        for field in () if self.fragment else shape.required:
            if field.wire not in plain:
                message = f"is required; set it with {field.name}(...)"
                self.findings.append(Finding((*path, field.wire), message))
        for wire in sorted(node.marks.get(GIVEN_NONE, ())):
            parts = ("matchLabels", "matchExpressions") if wire.startswith("match") else (wire,)
            if not any(plain.get(part) is OPAQUE or plain.get(part) for part in parts):
                self.findings.append(Finding((*path, wire), _EMPTIED, warning=True))
        rules = shape.rules
        for wire, value in plain.items():
            if wire not in rules or value is OPAQUE:
                continue
            # A stack repeats its names and ports, and a field's rules see only the value.
            known = (shape, wire, value, self.fragment) if type(value) in (str, int) else None
            if known not in _PASSED:
                before = len(self.findings)
                self._run(rules[wire], value, (*path, wire), self.fragment)
                if known and len(self.findings) == before and len(_PASSED) < _MOST_REMEMBERED:
                    _PASSED.add(known)
        if None in rules:
            # A field that the bindings lack may be the one that a rule would miss.
            is_newer = not shape.is_open and not plain.keys() <= shape.by_wire.keys()
            self._run(rules[None], plain, path, self.fragment or is_newer)
        return plain

    def _run(self, rules: list[Rule], value: object, path: Path, partial: bool) -> None:
        for check, _, complete in rules:
            try:
                for finding in () if complete and partial else check(value):
                    if finding.message is NOT_ENFORCED:
                        self._soften(path + finding.path)
                    else:
                        self.findings.append(finding._replace(path=path + finding.path))
            except Undecided:
                continue

    def _soften(self, path: Path) -> None:
        self.findings = [
            found._replace(warning=True) if found.path[: len(path)] == path else found
            for found in self.findings
        ]


def inspect(root: Node, fragment: bool) -> list[Finding]:
    """Everything that the rules find, with paths from `root`."""
    inspection = _Inspection(root, "", fragment)
    inspection.run()
    return inspection.findings


def validate(
    root: Node, title: str, fragment: bool, prefix: Path = (), also: Iterable[Finding] = ()
) -> Settled:
    """Warn about the doubtful values in `root`, and raise with all of the wrong ones."""
    problems: dict[Path, tuple[int, Problem]] = {}
    warnings = []
    inspection = _Inspection(root, title, fragment)
    inspection.run()
    for path, message, warning in [*inspection.findings, *also]:
        site = root.site_of(path)
        where = format_path(prefix + path)
        if site.checked and warning:
            warnings.append((path, site, f"{title} {where}: {message}"))
        elif site.checked and path not in problems:  # a second is mostly an echo of the first
            problems[path] = site.line, Problem(str(site), where, message)
            problems[path][1].called_from = site.called_from
    wrong = {path[:length] for path in problems for length in (len(path) - 1, len(path))}
    for path, site, message in warnings:
        if path not in wrong:
            site.warn(message)
    if problems:
        in_order = sorted(problems.values(), key=lambda found: found[0])
        raise InvalidResource(title, [problem for _, problem in in_order])
    return inspection.settled


def name_faults(root: Node) -> list[str]:
    """What the rules say of an object's name. Few of them read more than the top of the tree."""
    inspection = _Inspection(root, "", fragment=False)
    whole = root.shape.name in _NAMED_BY_THEIR_SPEC
    inspection.node(root if whole else root.with_values({"metadata": root.values["metadata"]}), ())
    found = inspection.findings
    return [f.message for f in found if f.path == ("metadata", "name") and not f.warning]
