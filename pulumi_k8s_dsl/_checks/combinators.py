"""What the tables of rules are written in.

Rules read a tree through `at` and `entries`, which never hand out an opaque value.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import wraps
from typing import Any

from .._core.schema import Finding, Rule
from .._core.sites import Path, quoted, some_of
from .._core.validation import NOT_ENFORCED, OPAQUE, Undecided

Tree = dict[str, Any]
Findings = Iterator[Finding]
Check = Callable[[Any], Iterable[Finding]]
Table = dict[str, list[Rule]]  # by "group.Shape", or by "group.version.Shape"

UNSET = None  # among the values of a condition: the field is absent or empty


def at(tree: Any, *path: str | int) -> Any:
    """The value at `path`, or None. If it is opaque, the calling rule ends here."""
    for step in path:
        if tree is None or tree is OPAQUE:
            break
        tree = tree[step] if isinstance(step, int) else tree.get(step)
    if tree is OPAQUE:
        raise Undecided
    return tree


def entries(tree: Any, *path: str) -> Iterator[tuple[Path, Any]]:
    """The known values at `path`, with their own paths. "*" is every item of a list or a map."""
    if path and path[0] != "*" and path[0] not in tree:  # the usual case
        return iter(())
    found: list[tuple[Path, Any]] = [((), tree)]
    for step in path:
        below: list[tuple[Path, Any]] = []
        for where, value in found:
            if step == "*":
                pairs = enumerate(value) if isinstance(value, list) else value.items()
                below += [((*where, key), item) for key, item in pairs if item is not OPAQUE]
            elif value.get(step, OPAQUE) is not OPAQUE:
                below.append(((*where, step), value[step]))
        found = below
        if not found:
            break
    return iter(found)


def has(tree: Any, *path: str) -> bool:
    """Whether the server would see a value there. An empty object and 0 are values."""
    value = at(tree, *path)
    return value is not None and value is not False and value not in ("", [])


def under(path: Path, findings: Iterable[Finding]) -> Findings:
    return (finding._replace(path=path + finding.path) for finding in findings)


def listed(values: Iterable[object], last: str = "or") -> str:
    *others, final = map(quoted, values)
    return f"{', '.join(others)} {last} {final}" if others else final


def judge(fault: Callable[[Any], str | None]) -> Check:
    """A check from a function that says what is wrong with one value, if anything is."""

    @wraps(fault)
    def check(value: Any) -> Iterable[Finding]:
        message = fault(value)
        return [Finding((), message)] if message else ()

    return check


def each(check: Check) -> Check:
    """`check` for the items of a list, or the values of a map."""

    def check_each(values: Any) -> Findings:
        for key, value in enumerate(values) if isinstance(values, list) else values.items():
            if value is not OPAQUE and (findings := check(value)):
                yield from under((key,), findings)

    return check_each


def keys(check: Check) -> Check:
    def check_keys(mapping: Tree) -> Findings:
        for key in mapping:
            if findings := check(key):
                yield from under((key,), findings)

    return check_keys


def all_of(*checks: Check) -> Check:
    return lambda value: (finding for check in checks for finding in check(value))


def fields(**checks: Check) -> list[Rule]:
    """A rule for each field. The server reads most empty strings as unset, so they pass."""

    def unless_empty(check: Check) -> Check:
        return lambda value: () if value == "" else check(value)

    return [Rule(unless_empty(check), name) for name, check in checks.items()]


def inside(path: str, check: Check) -> Rule:
    """A rule for values further down, at a dotted path, that holds only below this shape."""
    field, *steps = path.split(".")

    def check_inside(value: Any) -> Findings:
        for where, found in entries(value, *steps):
            yield from under(where, () if found == "" else check(found))

    return Rule(check_inside, field)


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
    return Rule(lambda items: repeats(entries(items, "*", *key)), field)


def at_most_one(*names: str) -> Rule:
    def check(tree: Tree) -> Findings:
        given = [n for n in tree if n in names and tree[n] is not OPAQUE]
        given = [name for name in given if has(tree, name)] if len(given) > 1 else []
        for name in given[1:]:
            yield Finding((name,), f"cannot be set together with {given[0]}; keep one of them")

    return Rule(check)


def at_least_one(*names: str) -> Rule:
    def check(tree: Tree) -> Findings:
        if not any(has(tree, name) for name in tree if name in names):
            yield Finding((), f"needs one of {', '.join(names)}")

    return Rule(check, complete=True)


def exactly_one(*names: str) -> list[Rule]:
    return [at_most_one(*names), at_least_one(*names)]


def needed_if(switch: str, values: Sequence[object], field: str) -> Rule:
    """`field` is required while `switch` has one of `values`."""

    def check(tree: Tree) -> Findings:
        if (state := _state(tree, switch, values)) and not has(tree, field):
            yield Finding((field,), f"is required when {state}")

    return Rule(check, complete=True)


def refused_if(switch: str, values: Sequence[object], field: str) -> Rule:
    """`field` is not allowed while `switch` has one of `values`."""

    def check(tree: Tree) -> Findings:
        if field in tree and has(tree, field) and (state := _state(tree, switch, values)):
            yield Finding((field,), f"cannot be set when {state}; remove it, or change {switch}")

    # What a patch leaves unset may be set on the object.
    return Rule(check, complete=UNSET in values)


def _state(tree: Tree, switch: str, values: Sequence[object]) -> str | None:
    value = at(tree, switch)
    if value is None or value == "":
        return f"{switch} is not set" if UNSET in values else None
    return f"{switch} is {quoted(value)}" if value in values else None


def no_such(what: str, name: str, owner: str, known: Collection[str]) -> str:
    return f"no {what} {quoted(name)}; {owner} has {some_of(known)}"
