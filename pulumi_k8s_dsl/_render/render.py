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
from typing import Any

import pulumi

from .._base import sdk
from .._base.call_sites import call_site
from .._base.errors import RenderError
from .._base.messages import format_path, quoted
from .._tree.secrets import masked
from . import project, wire
from .config import qualified
from .monitor import Monitor, Record
from .recorder import Recorder
from .result import Manifests, Options

DEFAULT_STACK = "stack"

Program = Callable[[], object] | str | os.PathLike[str]
_Resources = list[tuple[Record, Options]]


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
) -> Manifests:
    """`whole_process` also records the program's own threads, but cannot be undone."""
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
        sdk.configure_context(settings)
        pulumi.runtime.set_all_config(values, [])
        return _run_to_the_end(program, recorder)

    with entered:
        records = _isolated(run)
    if monitor.errors:
        raise RenderError("\n".join(monitor.errors))
    if monitor.unused_stand_ins:
        unused = ", ".join(map(quoted, sorted(monitor.unused_stand_ins)))
        raise RenderError(f'stand_ins: the program has no {unused}; a key is "Kind/logical-name"')
    return _collect(records, monitor, reveal)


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


def _collect(records: _Resources, monitor: Monitor, reveal: bool) -> Manifests:
    result = Manifests()
    for record, options in records:
        token, name, inputs, _, is_component, is_plain = record
        if inputs is None:
            result.skipped += [] if is_component else [f"{token} {quoted(name)}"]
            result._options.append((None, options))
            continue
        inputs = inputs if is_plain else wire.manifest_of(inputs, record.title)
        manifest, secrets, unknowns = masked(inputs, reveal, sdk.STAND_IN)
        result.append(manifest)
        result._options.append((manifest, options))
        result.secrets += [f"{record.title} {format_path(path)}" for path in secrets]
        result.unknowns += [f"{record.title} {format_path(path)}" for path in unknowns]
    result.skipped += [f"{token}()" for token in dict.fromkeys(monitor.calls)]
    result.messages = monitor.warnings
    return result
