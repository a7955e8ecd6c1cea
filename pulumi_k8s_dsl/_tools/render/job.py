"""What a tool asks of a run with no engine, and what it gets back."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..._checks.stack.picture import Picture
from ..._checks.stack.report import Report
from ..._model.base.errors import Problem
from ..._model.records.record import Record
from ..._model.values.special import Body
from ..unknowns.applies import NotRun
from ..unknowns.skeleton import Question
from ..unknowns.stand_ins import StandIns

if TYPE_CHECKING:
    from ..generate.known_kinds import KnownKinds


@dataclass(frozen=True)
class Job:
    warn: Callable[[str], None]
    config: Mapping[str, object] = field(default_factory=dict)
    stack: str | None = None
    stand_ins: StandIns = field(default_factory=StandIns)
    kubernetes: int | None = None  # it wins over any scope's
    silenced: Collection[str] = ()
    known: KnownKinds | None = None
    expand: Literal["strictly", "if possible"] | None = None
    reveal: bool = False  # so charts get the real values of secrets
    goes_on: bool = False  # after an invalid object, whose errors are then among the findings
    compares: bool = False  # so the end of a generated name is unknown, as is a random value
    guesses: bool = False  # where the program needs a real value, to learn all that it asks for
    whole_process: bool = False  # with the program's own threads. It cannot be undone

    @property
    def has_suffixes(self) -> bool:
        """The checks follow a link by the logical name, so a run for its findings has none."""
        return self.compares and not self.goes_on


class Expanded(NamedTuple):
    """What only the files of a chart tell."""

    version: str = ""
    digest: str = ""
    with_unknowns: str = ""  # if it got any, a digest of its values too


@dataclass
class Recording:
    """Every tool is a function of this. If the program fails, it has no records."""

    records: list[Record] = field(default_factory=list)  # in the order of the program
    report: Report = field(default_factory=lambda: Report([], [], Picture(), []))
    expanded: dict[str, Expanded] = field(default_factory=dict)  # the charts that were, by URN
    folder: Path = field(default_factory=Path)  # in which the program ran
    exports: Body = field(default_factory=dict)
    config: Mapping[str, str] = field(default_factory=dict)
    messages: list[str] = field(default_factory=list)  # that the program logged
    functions: list[str] = field(default_factory=list)  # those of providers that were not run
    calls: list[str] = field(default_factory=list)  # those among them that are of Kubernetes
    not_run: list[NotRun] = field(default_factory=list)  # the applies that may declare objects
    questions: dict[Question, str] = field(default_factory=dict)  # as a skeleton takes them
    used_stand_ins: set[str] = field(default_factory=set)
    hidden: dict[str, str] = field(default_factory=dict)  # as `Outside` has it
    secret_settings: dict[str, str] = field(default_factory=dict)  # likewise
    unchecked: list[tuple[str, str]] = field(default_factory=list)  # what, and why
    failures: list[str] = field(default_factory=list)  # what kept a check from running
    error: BaseException | None = None  # that ended the program
    before_error: list[Problem] = field(default_factory=list)  # each object's own findings
    checked_before_error: int = 0  # the number of those objects

    @property
    def objects(self) -> list[Record]:
        """Those that the checks have seen."""
        return [record for record in self.records if record.view]

    def or_raise(self) -> Recording:
        if self.error:
            raise self.error
        return self
