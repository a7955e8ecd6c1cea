"""What a rule yields, and the simplest ways to write a check."""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from ..base.messages import Path

if TYPE_CHECKING:
    from .record import Place, Record


class Severity(enum.Enum):
    ERROR = "the API server or a guard refuses the object, so it is not sent"
    CERTAIN = "the server may take it, but it cannot work. It fails the checks of the whole stack"
    WARNING = "a server or the provider may refuse it, so the user is told at once"
    ADVICE = "it is valid, but probably not meant, and is reported with the whole stack"


ERROR, CERTAIN, WARNING, ADVICE = Severity
NOT_REACHED, NOT_JUDGED = "not-reached", "not-judged"
# Errors about an object that the API server would take. A message says how to accept each.
RISKS = (
    *("emptied-selector", "generate-name", "hook-lost", "name-suffix", "no-files", NOT_REACHED),
    *("not-sent", "rename-deletes", "repeated-item", "secret-in-state", "upsert-deletes"),
    *("volume-released", "waits-in-a-circle"),
)


class Finding(NamedTuple):
    """The path starts at the value that the rule was given, or at `subject`."""

    path: Path
    message: str
    severity: Severity = ERROR
    rule: str = ""  # its id
    stands_alone: bool = False  # it is reported even where the value has another finding
    line: int = 0  # in a file, if the path does not lead to it
    raised: Exception | None = None  # by a house rule, in place of an answer
    # From a rule about two objects: the one at fault, and the place in the other one.
    subject: Record | None = None
    evidence: Place | None = None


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
