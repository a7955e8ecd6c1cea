"""What the tables of rules are written in."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from ..._model.base.messages import Path, quoted, some_of
from ..._model.records.findings import Check, Finding, Findings, under
from ..._model.values.views import OPAQUE, Tree, at, entries, has
from ..._model.values.walking import entries_of
from .rule import Context, Rule, rule, whole_rule

UNSET = None  # among the values of a condition: the field is absent or empty

# The message of a finding that marks a part which the server stores unread. What other rules have
# found there becomes a warning.
NOT_ENFORCED = "not enforced"


def each(check: Check) -> Check:
    """`check` for the items of a list, or the values of a map."""

    def check_each(values: Any) -> Findings:
        for key, value in entries_of(values):
            if value is not OPAQUE and (findings := check(value)):
                yield from under((key,), findings)

    return check_each


def keys(check: Check) -> Check:
    def check_keys(mapping: Tree) -> Findings:
        for key in mapping:
            if findings := check(key):
                yield from under((key,), findings)

    return check_keys


def fields(**checks: Check) -> list[Rule]:
    """A rule for each field. The server reads most empty strings as unset, so they pass."""

    def unless_empty(name: str, check: Check) -> Rule:
        return Rule("invalid-value", lambda value, _: () if value == "" else check(value), name)

    return [unless_empty(name, check) for name, check in checks.items()]


def inside(path: str, check: Check) -> Rule:
    """A rule for values further down, at a dotted path, that holds only below this shape."""
    field, *steps = path.split(".")

    @rule("invalid-value", field)
    def check_inside(value: Any) -> Findings:
        for where, found in entries(value, *steps):
            yield from under(where, () if found == "" else check(found))

    return check_inside


def not_enforced(_: object) -> Iterable[Finding]:
    """For a part that only a controller reads, later: its faults are warnings."""
    return [Finding((), NOT_ENFORCED)]


def repeats(values: Iterable[tuple[Path, Any]]) -> Findings:
    seen = set()
    for path, value in values:
        if value in seen and value != "":
            yield Finding(path, f"{quoted(value)} is used twice; each must be different")
        seen.add(value)


def unique(field: str, *key: str) -> Rule:
    """The items of a list differ, or differ in `key`."""
    return Rule(
        "duplicate",
        lambda items, _: repeats(entries(items, "*", *key)) if len(items) > 1 else (),
        field,
    )


def at_most_one(*names: str) -> Rule:
    among = frozenset(names)

    def check(tree: Tree, _: Context) -> Iterable[Finding]:
        if len(among.intersection(tree)) < 2:  # the usual case
            return ()
        given = [n for n in tree if n in among and tree[n] is not OPAQUE and has(tree, n)]
        return [
            Finding((n,), f"cannot be set together with {given[0]}; keep one of them")
            for n in given[1:]
        ]

    return Rule("conflicting-fields", check, finds_conflicts=True)


def at_least_one(*names: str) -> Rule:
    @whole_rule("needs-one-of")
    def check(tree: Tree) -> Findings:
        if not any(has(tree, name) for name in tree if name in names):
            yield Finding((), f"needs one of {', '.join(names)}")

    return check


def exactly_one(*names: str) -> list[Rule]:
    return [at_most_one(*names), at_least_one(*names)]


def needed_if(switch: str, values: Sequence[object], field: str) -> Rule:
    """`field` is required while `switch` has one of `values`."""

    @whole_rule("required-if")
    def check(tree: Tree) -> Findings:
        if (state := _state(tree, switch, values)) and not has(tree, field):
            yield Finding((field,), f"is required when {state}")

    return check


def refused_if(switch: str, values: Sequence[object], field: str) -> Rule:
    """`field` is not allowed while `switch` has one of `values`."""

    def check(tree: Tree) -> Findings:
        if field in tree and has(tree, field) and (state := _state(tree, switch, values)):
            yield Finding((field,), f"cannot be set when {state}; remove it, or change {switch}")

    # What a patch leaves unset may be set on the object.
    make = whole_rule if UNSET in values else rule
    return make("not-allowed-if")(check)._replace(finds_conflicts=True)


def _state(tree: Tree, switch: str, values: Sequence[object]) -> str | None:
    value = at(tree, switch)
    if value is None or value == "":
        return f"{switch} is not set" if UNSET in values else None
    return f"{switch} is {quoted(value)}" if value in values else None


def no_such(what: str, name: str, owner: str, known: Collection[str]) -> str:
    return f"no {what} {quoted(name)}; {owner} has {some_of(known)}"
