"""Runs a project with its old files and with its new ones, and compares what it sends."""

import os
import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from ..._model.base.errors import Problem, RenderError
from ..._model.records.record import Record
from ..._model.values.identity import metadata_of
from ..._model.values.special import Unknown
from ..diff.fields import differences
from ..diff.labels import kind_label, label
from ..diff.unknown_values import Sameness
from ..sides.side import Side, maker_of
from ..sides.workers import Task, Workers
from .python_file import Span
from .rewriting import ResourceCall, Rewriting

Located = tuple[Rewriting, ResourceCall]
_NOT_SENT = ("is_mutable", "property_dependencies")
_MOST_TRIES = 12


class Proof:
    """A call that would send something else is taken back. So all that is left sends the same."""

    def __init__(self, files: Sequence[Rewriting], workers: Workers, threads: Executor) -> None:
        self._files = {os.path.realpath(rewriting.file.path): rewriting for rewriting in files}
        self._workers, self._threads = workers, threads
        self.proven: set[tuple[Rewriting, Span]] = set()
        self.doubts: dict[tuple[Rewriting, Span], str] = {}
        self.findings: dict[Problem, bool] = {}  # whether each would stop `pulumi up`
        self.used_stand_ins: set[str] = set()

    def run(self, program: Path, options: Mapping[str, Any]) -> None:
        """For one stack. Raises RenderError if it cannot be proven."""
        task = Task(program, {**options, "goes_on": True})
        running = self._threads.submit(self._workers.run, task)
        for _ in range(_MOST_TRIES):
            new = self._new_side(task)
            old = running.result()
            if (faults := self._faults(old, new)) is None:
                assert isinstance(new, Side)
                return self._accept(old, new)
            self._take_back(faults or [self._first_at_fault(task, old)])
        raise RenderError(f"it still differs after {_MOST_TRIES} tries to take calls back")

    def _new_side(self, task: Task) -> Side | RenderError:
        sources = {path: own.text for path, own in self._files.items() if own.edits}
        try:
            return self._workers.run(task._replace(sources=sources))
        except RenderError as error:
            return error

    def _take_back(self, faults: Sequence[tuple[Located, str]]) -> None:
        for (rewriting, call), why in faults:
            rewriting.excluded.setdefault(call.span, why)
        for rewriting in {rewriting for (rewriting, _), _ in faults}:
            rewriting.rewrite()

    def _first_at_fault(self, task: Task, old: Side) -> tuple[Located, str]:
        """If no message names one, it is found by rewriting only the first so many calls."""
        files = self._files.values()
        calls = [(own, call) for own in files for call in own.calls if not call.why_not]
        excluded = {own: {**own.excluded} for own in files}

        def differs(count: int) -> bool:
            self._take_back([(found, "it is not tried yet") for found in calls[count:]])
            try:
                return self._faults(old, self._new_side(task)) is not None
            finally:
                for own in {own for own, _ in calls[count:]}:
                    own.excluded = {**excluded[own]}
                    own.rewrite()

        if not (count := bisect_left(range(len(calls)), True, key=differs)):
            raise RenderError("it sends something else each time, even with no change")
        return calls[count - 1], "with a builder, the program would fail or send something else"

    def _calls_of(self, old: Side, record: Record) -> list[Located]:
        """Those that may have made it. There are several only if they share a line."""
        path, line = old.places.get(record.urn, ("", 0))
        if not (rewriting := self._files.get(os.path.realpath(path))):
            return []
        kind = kind_label(record).lower()
        there = [call for call in rewriting.calls if line in call.lines]
        own = [call for call in there if call.kind.lower() == kind]
        custom = (call for call in there if call.kind.startswith("CustomResource"))
        return [(rewriting, call) for call in own or custom]

    def _of_error(self, error: RenderError) -> list[tuple[Located, str]]:
        for name, line, rest in re.findall(r"(\S+\.py):(\d+)\s*(.*)", str(error)):
            own = (
                r
                for path, r in self._files.items()
                if f"{os.sep}{path}".endswith(os.sep + name.lstrip("./"))
            )
            if calls := [(r, call) for r in own for call in r.calls_at_new_line(int(line))]:
                return [(call, f"a builder would refuse it: {rest}") for call in calls]
        return []

    def _faults(self, old: Side, new: Side | RenderError) -> list[tuple[Located, str]] | None:
        """The calls that are known to be at fault. None if the two send the same."""
        if isinstance(new, RenderError):
            return self._of_error(new)
        before, after = (
            {r.urn: r for r in side.records if not r.is_in_release} for side in (old, new)
        )
        makers = {maker_of(record): record for record in before.values()}
        faults, differs = [], False
        for urn, record in before.items():
            owner = makers.get(record.made_by, record) if record.made_by else record
            is_random = record.made_by and type(metadata_of(record.body).get("name")) is Unknown
            if not is_random and (why := _difference(record, after.get(urn))):
                calls = (found for found in self._calls_of(old, owner) if not found[1].why_not)
                faults += [(found, f"with a builder, {why}") for found in calls]
                differs = True
        exports = differences({"exports": {**old.exports}}, {"exports": {**new.exports}})
        has_others = any(field.sameness is Sameness.DIFFERENT for field in exports)
        return faults if differs or has_others or after.keys() - before.keys() else None

    def _accept(self, old: Side, new: Side) -> None:
        after = {record.urn: record for record in new.records if not record.is_in_release}
        for record in (record for record in old.records if not record.made_by):
            if len(calls := self._calls_of(old, record)) == 1:
                key = calls[0][0], calls[0][1].span
                self.proven.add(key)
                other = after[record.urn].body
                if record.body != other and (found := next(differences(record.body, other), None)):
                    self.doubts[key] = f"the value of {found.place} is not known"
        self.used_stand_ins |= old.used_stand_ins
        stopping = {_identity(problem): problem for problem in new.errors}
        for problem in old.findings:
            stops = stopping.pop(_identity(problem), None) is not None
            self.findings[problem] = stops or self.findings.get(problem, False)
        self.findings |= dict.fromkeys(stopping.values(), True)


def _identity(problem: Problem) -> object:
    return problem.rule, problem.resource, problem.path


def _difference(old: Record, new: Record | None) -> str:
    if new is None:
        return f"{label(old)} would get another URN"
    for field in differences(old.body, new.body):
        if field.sameness is Sameness.DIFFERENT:
            return f"{label(old)} would differ in {field.place}"
    # A chart's objects get an alias for each other version of their kind, which changes nothing.
    ignored = (*_NOT_SENT, "other_types") if old.made_by else _NOT_SENT
    for name in sorted((old.options.keys() | new.options.keys()) - {*ignored}):
        was, now = (record.options.get(name) or None for record in (old, new))
        if name == "additional_secret_outputs":  # a builder may encrypt more
            now = was if {*(was or ())} <= {*(now or ())} else now
        if was != now:
            return f"{label(old)} would have another {name}"
    return ""
