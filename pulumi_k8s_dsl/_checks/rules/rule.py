"""What a rule is."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..._model.records.findings import ADVICE, Check, Finding, Severity


class Context(NamedTuple):
    """All that a rule may know, besides the value that it is given."""

    is_patch: bool = False
    is_resource: bool = False  # rather than a value from `build()`
    logical_name: str | None = None  # if the object has no name, and will be named after this
    suffix: Severity | None = None  # if Pulumi adds one to that: how bad an invalid result is
    kubernetes: int | None = None  # the minor version of the target cluster
    has_unknown_fields: bool = False  # one of which may be what a rule would miss


class Rule(NamedTuple):
    """`id` never changes. It goes to each finding that a format has not given its own."""

    id: str
    check: Callable[[Any, Context], Iterable[Finding]]
    field: str | None = None  # given that field's value, if it is set; otherwise given the object
    needs_valid_value: bool = False  # so it is skipped once the object has an error
    finds_conflicts: bool = False  # between fields, so a default can keep out of them


Rules = dict[str, list[Rule]]  # by "group.Shape", or by "group.version.Shape"


def rule(id: str, field: str | None = None) -> Callable[[Check], Rule]:
    """Makes a rule of a function that needs only the value."""
    return lambda check: Rule(id, lambda value, _: check(value), field)


def whole_rule(id: str, field: str | None = None) -> Callable[[Check], Rule]:
    """Like `rule`, for one that could object to what a patch merely leaves out."""

    def make(check: Check) -> Rule:
        def if_whole(value: Any, context: Context) -> Iterable[Finding]:
            return () if context.is_patch or context.has_unknown_fields else check(value)

        return Rule(id, if_whole, field)

    return make


def advice(id: str, field: str | None = None, whole: bool = False) -> Callable[[Check], Rule]:
    """Like `rule` or `whole_rule`, for what the server takes and nobody means."""

    def make(check: Check) -> Rule:
        def advise(value: Any) -> Iterable[Finding]:
            return [finding._replace(severity=ADVICE) for finding in check(value)]

        return (whole_rule if whole else rule)(id, field)(advise)

    return make
