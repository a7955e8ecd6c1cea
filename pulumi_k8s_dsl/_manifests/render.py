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

from .._core import sdk
from .._core.errors import RenderError
from .._core.sites import call_site, format_path, quoted
from . import project, wire
from .config import qualified
from .recorder import Record, Recorder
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
    """With `shortcut` off, every resource goes through the SDK.

    `whole_process` also records the program's own threads, but cannot be undone.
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
    recorder = Recorder(name, stack_name, values.get("kubernetes:namespace"), stand_ins, shortcut)
    settings: dict[str, Any] = {
        "project": name,
        "stack": stack_name,
        "organization": owner[0] if owner else "organization",
        "root_directory": str(root),
        "monitor": recorder,
        "engine": recorder,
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
    if recorder.errors:
        raise RenderError("\n".join(recorder.errors))
    if recorder.unused_stand_ins:
        unused = ", ".join(map(quoted, sorted(recorder.unused_stand_ins)))
        raise RenderError(f'stand_ins: the program has no {unused}; a key is "Kind/logical-name"')
    return _collect(records, recorder, reveal)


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
        pulumi.runtime.register_stack_transformation(recorder.onlooker)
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


def _collect(records: _Resources, recorder: Recorder, reveal: bool) -> Manifests:
    result = Manifests()
    for (token, name, inputs, _, is_component), options in records:
        if inputs is None:
            result.skipped += [] if is_component else [f"{token} {quoted(name)}"]
            result._options.append((None, options))
            continue
        title = f"{token.rpartition(':')[2]} {quoted(name)}"
        manifest, secrets, unknowns = wire.clean(inputs, title, reveal)
        result.append(manifest)
        result._options.append((manifest, options))
        result.secrets += [f"{title} {format_path(path)}" for path in secrets]
        result.unknowns += [f"{title} {format_path(path)}" for path in unknowns]
    result.skipped += [f"{token}()" for token in dict.fromkeys(recorder.calls)]
    result.messages = recorder.warnings
    return result
