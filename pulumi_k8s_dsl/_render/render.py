"""Runs a Pulumi program against the recorder, and returns its manifests."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import inspect
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pulumi

from .._base import sdk
from .._base.call_sites import BASE, call_site
from .._base.errors import RenderError
from .._base.messages import format_path, quoted
from .._stack.objects import Checking
from .._stack.report import check_stack
from .._tree.secrets import masked
from . import project, wire
from .config import qualified
from .monitor import Monitor, Record
from .recorder import Recorded, Recorder

if TYPE_CHECKING:
    from .._generate.known_kinds import KnownKinds
from .result import Manifests
from .stack import stack_objects

DEFAULT_STACK = "stack"

Program = Callable[[], object] | str | os.PathLike[str]
_Resources = list[Recorded]


def render(
    program: Program,
    *,
    config: Mapping[str, object],
    stack: str | None,
    stand_ins: Mapping[str, Mapping[str, Any]],
    reveal: bool,
    shortcut: bool = True,
    whole_process: bool = False,
    warn: Callable[[str], None] | None = None,
    kubernetes: int | None = None,
    goes_on: bool = False,
    known: KnownKinds | None = None,
    expand: Literal["strictly", "if possible"] | None = None,
) -> Manifests:
    """`whole_process` also records the program's own threads, but cannot be undone.

    With `goes_on`, an invalid object or a strict scope raises nothing, and leaves its findings.
    """
    entered: contextlib.AbstractContextManager[None] = contextlib.nullcontext()
    # As the CLI takes it: "dev", "acme/dev" or "acme/project/dev".
    *owner, stack_name = (stack or DEFAULT_STACK).split("/")
    name, root, values = project.DEFAULT_PROJECT, Path.cwd(), {}
    if not callable(program):
        found = project.find(Path(program), stack and stack_name)
        name, root, values = found.name, found.root, found.config
        program, entered = found.run, found.entered()
        for warning in found.warnings:
            (warn or call_site().warn)(warning)
    values |= qualified(config, name)
    monitor = Monitor(name, stack_name, values.get("kubernetes:namespace"), stand_ins)
    recorder = Recorder(monitor, shortcut)
    recorder.kubernetes, recorder.goes_on = kubernetes, goes_on
    base = BASE.get()
    settings: dict[str, Any] = {
        "project": name,
        "stack": stack_name,
        "organization": owner[0] if owner else "organization",
        "root_directory": str(root),
        "monitor": monitor,
        "engine": monitor,
        "dry_run": True,
    }

    def run() -> _Resources:
        if whole_process:
            pulumi.runtime.configure(pulumi.runtime.Settings(**settings))
        BASE.set(base)
        sdk.configure_context(settings)
        pulumi.runtime.set_all_config(values, [])
        return _run_to_the_end(program, recorder)

    with entered:
        records = _isolated(run)
        records = [r._replace(record=_as_manifest(r.record)) for r in records]
        if expand:
            from .expand import Expansion

            expansion = Expansion(reveal, kubernetes, warn if expand == "if possible" else None)
            records = [part for whole in records for part in expansion.of(whole)]
        checking, suffixes = Checking(kubernetes=kubernetes), not values.get("pulumi:autonaming")
        # In the project's folder, to which locations are relative.
        report = check_stack(
            [*stack_objects(records, monitor.cluster_scoped, checking, suffixes, known)]
        )
    if monitor.errors:
        raise RenderError("\n".join(monitor.errors))
    if monitor.unused_stand_ins:
        unused = ", ".join(map(quoted, sorted(monitor.unused_stand_ins)))
        raise RenderError(f'stand_ins: the program has no {unused}; a key is "Kind/logical-name"')
    if not goes_on:
        report.raise_if_strict()
    result = _collect(records, monitor, reveal)
    result.findings, result._picture = report.findings, report.picture
    return result


def _isolated(run: Callable[[], _Resources]) -> _Resources:
    """Run with none of the caller's context, and beside the caller's event loop if it has one."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(contextvars.Context().run, run).result()
    return contextvars.Context().run(run)


def _run_to_the_end(program: Callable[[], object], recorder: Recorder) -> _Resources:
    async def body() -> None:
        pulumi.runtime.register_stack_transformation(recorder.note_place)
        result = program()
        if inspect.isawaitable(result):
            await result

    async def record() -> _Resources:
        await pulumi.runtime.run_in_stack(body)
        return await recorder.in_declared_order()

    loop = asyncio.new_event_loop()
    loop.set_exception_handler(lambda loop, context: None)  # each failed Output repeats the error
    try:
        return loop.run_until_complete(record())
    finally:
        for task in (unfinished := asyncio.all_tasks(loop)):
            task.cancel()
        if unfinished:
            loop.run_until_complete(asyncio.wait(unfinished))
        loop.run_until_complete(loop.shutdown_default_executor())
        loop.close()


def _as_manifest(record: Record) -> Record:
    if record.inputs is None or record.is_plain:
        return record
    return record._replace(inputs=wire.manifest_of(record.inputs, record.title))


def _collect(records: _Resources, monitor: Monitor, reveal: bool) -> Manifests:
    result = Manifests()
    for record, options, *_ in records:
        token, name, inputs, _, is_component, *_ = record
        if inputs is None:
            result.skipped += [] if is_component else [f"{token} {quoted(name)}"]
            result._options.append((None, options))
            continue
        manifest, secrets, unknowns = masked(inputs, reveal, sdk.STAND_IN)
        result.append(manifest)
        result._options.append((manifest, options))
        result.secrets += [f"{record.title} {format_path(path)}" for path in secrets]
        result.unknowns += [f"{record.title} {format_path(path)}" for path in unknowns]
    result.skipped += [f"{token}()" for token in dict.fromkeys(monitor.calls)]
    result.messages = monitor.warnings
    return result
