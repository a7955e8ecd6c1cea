"""Runs a Pulumi program against the recorder, and gives its records."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import inspect
import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pulumi

from ..._checks.objects.completing import completed
from ..._checks.stack.report import check_stack
from ..._dsl.runs.ending import is_failure
from ..._model.base import probes
from ..._model.base.call_sites import BASE
from ..._model.base.errors import DslError, RenderError
from ..._model.records.record import Record
from ..._model.values.special import Unknown
from ..._model.values.walking import found_in
from ..unknowns.outside import Outside
from ..unknowns.questions import Questions
from ..unknowns.sdk_hooks import OUTSIDE, hooked, place_of_error
from ..unknowns.stand_ins import StandIns
from . import project
from .config import qualified
from .job import Job, Recording
from .monitor import Monitor
from .recorder import Recorder
from .result import Manifests, manifests_of

DEFAULT_STACK = "stack"

Program = Callable[[], object] | str | os.PathLike[str]


def recorded(program: Program, job: Job) -> Recording:
    """An error of the program is in the result, beside what was found before it."""
    recording = Recording()
    try:
        _record(program, job, recording)
    except (Exception, SystemExit) as error:
        recording.error = error
    return recording


def _record(program: Program, job: Job, recording: Recording) -> None:
    entered: contextlib.AbstractContextManager[None] = contextlib.nullcontext()
    # As the CLI takes it: "dev", "acme/dev" or "acme/project/dev".
    *owner, stack = (job.stack or DEFAULT_STACK).split("/")
    name, root, config = project.DEFAULT_PROJECT, Path.cwd(), {}
    if not callable(program):
        found = project.find(Path(program), job.stack and stack)
        name, root, config = found.name, found.root, found.config
        program, entered = found.run, found.entered()
        recording.folder = found.entry.parent
        for warning in found.warnings:
            job.warn(warning)
        if found.no_stack_file and not (job.compares or job.stand_ins.export_of(name, stack)):
            job.warn(found.no_stack_file)
    own_export = job.stand_ins.export_of(None if name == project.DEFAULT_PROJECT else name, stack)
    outside = Outside(job.stand_ins, own_export, job.guesses)
    recording.questions, recording.used_stand_ins = outside.questions.used, outside.used
    config = qualified(outside.config(config, name), name) | qualified(job.config, name)
    recording.config = {key: str(text) for key, text in config.items()}
    monitor = Monitor(name, stack, recording.config, job, outside)
    recorder = Recorder(monitor, job, recording)
    if job.expand:
        from .expand import Expansion
        from .older_charts import OlderCharts

        recorder.expansion = Expansion(recorder)
        recorder.older_charts = OlderCharts(recorder, recorder.expansion)
        monitor.functions = recorder.older_charts.answer
    base = BASE.get()
    settings: dict[str, Any] = {
        "project": name,
        "stack": stack,
        "organization": owner[0] if owner else "organization",
        "root_directory": str(root),
        "monitor": monitor,
        "engine": monitor,
        "dry_run": True,
    }

    def run() -> list[Record]:
        if job.whole_process:
            pulumi.runtime.configure(pulumi.runtime.Settings(**settings))
        BASE.set(base)
        OUTSIDE.set(outside)
        probes.configure_context(settings)
        pulumi.runtime.set_all_config(config, [])
        return _run_to_the_end(program, recorder)

    with entered:  # for the checks too, since locations are relative to the project's folder
        with hooked(), _explaining(outside.questions, job.stand_ins):
            records = _isolated(run)
        recording.not_run = outside.applies.not_run()
        recorder.guard.check(not monitor.has_given_unknowns, job.warn)
        records = _completed(records, job, adds_suffix=not config.get("pulumi:autonaming"))
        report = check_stack(
            [record for record in records if record.view], [*recorder.findings.values()]
        )
    if monitor.errors:
        raise RenderError("\n".join(monitor.errors))
    outside.refuse_misspelt_outputs()
    recording.records, recording.report, recording.exports = records, report, monitor.exports
    recording.messages, recording.calls = monitor.warnings, [*dict.fromkeys(monitor.calls)]
    recording.functions = [*dict.fromkeys([*outside.unanswered, *monitor.calls])]
    recording.secret_settings = outside.secret_settings
    recording.hidden = outside.hidden | outside.applies.with_branches
    if job.guesses:
        for _, unknown in found_in([record.body for record in records], Unknown):
            outside.questions.use(unknown)
    recording.failures += report.failures
    lists = (record for record in records if record.is_list and not record.is_built)
    why = "the provider cannot deploy a List; declare each of its items"
    recording.unchecked += ((f"{r.origin.location()}  {r.title}", why) for r in lists)
    if not job.expand:
        recording.unchecked += _charts_among(records)


@contextlib.contextmanager
def _explaining(questions: Questions, stand_ins: StandIns) -> Iterator[None]:
    """If an unknown value has ended the program, the error is the one that gives its stand-in."""
    try:
        yield
    except Exception as error:
        if questions.unanswered:
            raise questions.unanswered from None
        if stand_ins.written and "Unexpected type" in str(error):  # the SDK does not say where
            files = ", ".join(dict.fromkeys(stand_ins.places.values())) or "stand_ins"
            message = "a field got a list or a map where it takes something else; is it from here?"
            raise RenderError(f"{files}  {message}") from None
        is_quoted = (
            questions and not isinstance(error, DslError) and questions.behind(_last_words(error))
        )
        if is_quoted:  # as by a library that has checked its type
            questions.need(_last_words(error), place_of_error(error) or "the program")
        raise
    if questions.unanswered:
        raise questions.unanswered


def _last_words(error: BaseException) -> str:
    """The SDK quotes all inputs of a resource that it cannot send."""
    return str(error).rpartition("ValueError has risen")[2]


def _charts_among(records: list[Record]) -> Iterator[tuple[str, str]]:
    for record in records:
        if (
            re.match(r"kubernetes:(helm\.sh|kustomize|yaml)", record.token)
            and "id" not in record.options
        ):
            yield f"{record.origin.location()}  {record.title}", "it is not expanded"


def _completed(records: list[Record], job: Job, adds_suffix: bool) -> list[Record]:
    if job.known:
        for record in records:
            job.known.notice(record.body, "", record.origin.location())
    return [*completed(records, adds_suffix, job.kubernetes, job.known and job.known.near(""))]


def _isolated(run: Callable[[], list[Record]]) -> list[Record]:
    """Run with none of the caller's context, and beside the caller's event loop if it has one."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(contextvars.Context().run, run).result()
    return contextvars.Context().run(run)


class _Exited(Exception):
    """Carries a SystemExit out of the event loop, where it could leave a task that never ends."""


def _run_to_the_end(program: Callable[[], object], recorder: Recorder) -> list[Record]:
    async def body() -> None:
        recorder.take_over()
        try:
            if inspect.isawaitable(result := program()):
                await result
        except SystemExit as error:
            if is_failure(error):
                raise _Exited(error) from None
        finally:
            recorder.is_in_body = False

    async def record() -> list[Record]:
        await pulumi.runtime.run_in_stack(body)
        return await recorder.records()

    loop = asyncio.new_event_loop()
    loop.set_exception_handler(lambda loop, context: None)  # each failed Output repeats the error
    try:
        return loop.run_until_complete(record())
    except _Exited as exited:
        raise exited.args[0] from None
    finally:
        for task in (unfinished := asyncio.all_tasks(loop)):
            task.cancel()
        if unfinished:
            loop.run_until_complete(asyncio.wait(unfinished))
        loop.run_until_complete(loop.shutdown_default_executor())
        loop.close()


def rendered(program: Program, job: Job) -> Manifests:
    """An error of the program passes through unchanged."""
    recording = recorded(program, job).or_raise()
    job.stand_ins.refuse_unused(recording.used_stand_ins)
    if not job.goes_on:
        recording.report.raise_errors()
    if job.expand:  # or else the result names the charts that it skipped
        for what, why in recording.unchecked:
            job.warn(f"{what} is not checked: {why}")
    for failure in recording.failures:
        job.warn(failure)
    return manifests_of(recording, job.reveal)
