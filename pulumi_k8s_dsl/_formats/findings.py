"""What a check reports, and the simplest ways to write one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from .._base.messages import Path


class Finding(NamedTuple):
    """The path starts at the value that the check was given."""

    path: Path
    message: str
    warning: bool = False
    rule: str = ""  # its id
    is_advice: bool = False  # a warning that is kept for the findings of the whole stack


Findings = Iterator[Finding]
Check = Callable[[Any], Iterable[Finding]]


def judge(id: str) -> Callable[[Callable[[Any], str | None]], Check]:
    """Makes a check of a function that says what is wrong with one value, if anything is."""
    return lambda fault: lambda value: [Finding((), m, rule=id)] if (m := fault(value)) else ()


def with_id(id: str) -> Callable[[Check], Check]:
    """Gives an id to the findings of a check that have none."""
    return lambda check: lambda value: [f._replace(rule=f.rule or id) for f in check(value)]


def under(path: Path, findings: Iterable[Finding]) -> Findings:
    return (finding._replace(path=path + finding.path) for finding in findings)


def all_of(*checks: Check) -> Check:
    return lambda value: [finding for check in checks for finding in check(value)]
