"""Runs a Pulumi program against the recorder, and returns its manifests."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import inspect
import os
import re
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pulumi

from ..._checks.objects.completing import Registration, declarations
from ..._checks.stack.report import check_stack
from ..._dsl.runs.ending import is_failure
from ..._model.base import probes
from ..._model.base.call_sites import BASE, call_site
from ..._model.base.errors import RenderError
from ..._model.base.messages import format_path, quoted
from ..._model.records.settings import Settings
from ..._model.schema.kinds import kind_of
from ..._model.values.printed import PATCH, PLACEHOLDERS
from ..._model.values.secrets import masked
from . import project
from .config import qualified
from .monitor import Monitor, named_manifest
from .recorder import Recorder
from .result import Manifests, Options

if TYPE_CHECKING:
    from ..generate.known_kinds import KnownKinds

DEFAULT_STACK = "stack"

Program = Callable[[], object] | str | os.PathLike[str]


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
    make_run: Callable[[Monitor, bool, int | None], Recorder] = Recorder,
    known: KnownKinds | None = None,
    expand: Literal["strictly", "if possible"] | None = None,
) -> Manifests:
    """`whole_process` also records the program's own threads, but cannot be undone."""
    warn = warn or call_site().warn
    entered: contextlib.AbstractContextManager[None] = contextlib.nullcontext()
    # As the CLI takes it: "dev", "acme/dev" or "acme/project/dev".
    *owner, stack_name = (stack or DEFAULT_STACK).split("/")
    name, root, values = project.DEFAULT_PROJECT, Path.cwd(), {}
    if not callable(program):
        found = project.find(Path(program), stack and stack_name)
        name, root, values = found.name, found.root, found.config
        program, entered = found.run, found.entered()
        for warning in found.warnings:
            warn(warning)
    values |= qualified(config, name)
    monitor = Monitor(name, stack_name, values, stand_ins)
    recorder = make_run(monitor, shortcut, kubernetes)
    if expand:
        from .expand import Expansion
        from .older_charts import OlderCharts

        custom = known.names() if known else ()
        recorder.expansion = Expansion(recorder, reveal, custom, warn, expand == "if possible")
        recorder.older_charts = OlderCharts(recorder, recorder.expansion)
        monitor.functions = recorder.older_charts.answer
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

    def run() -> list[Registration]:
        if whole_process:
            pulumi.runtime.configure(pulumi.runtime.Settings(**settings))
        BASE.set(base)
        probes.configure_context(settings)
        pulumi.runtime.set_all_config(values, [])
        return _run_to_the_end(program, recorder)

    with entered:
        registrations = _isolated(run)
        recorder.guard.check(not monitor.has_given_unknowns, warn)
        if known:
            for one in registrations:
                known.notice(one.manifest or {}, "", one.origin.location())
            known = known.near("")
        adds_suffix = not values.get("pulumi:autonaming")
        custom_kind = known.find if known else None
        objects = [
            *declarations(registrations, Settings(kubernetes=kubernetes), adds_suffix, custom_kind)
        ]
        # In the project's folder, to which locations are relative.
        report = check_stack(objects, [*recorder.findings.values()])
    if monitor.errors:
        raise RenderError("\n".join(monitor.errors))
    if monitor.unused_stand_ins:
        unused = ", ".join(map(quoted, sorted(monitor.unused_stand_ins)))
        raise RenderError(f'stand_ins: the program has no {unused}; a key is "Kind/logical-name"')
    recorder.conclude(report)
    result = _collect(registrations, monitor, reveal)
    recorder.failures += report.failures
    for failure in () if expand == "if possible" else recorder.failures:
        warn(failure)
    result.findings, result._picture = report.findings, report.picture
    recorder.objects = objects
    for one in () if expand else registrations:
        if re.match(r"kubernetes:(helm\.sh|kustomize|yaml)", one.token) and "id" not in one.options:
            recorder.unchecked.append(
                (f"{one.origin.location()}  {one.title}", "it is not expanded")
            )
    return result


def _isolated(run: Callable[[], list[Registration]]) -> list[Registration]:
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


def _run_to_the_end(program: Callable[[], object], recorder: Recorder) -> list[Registration]:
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

    async def record() -> list[Registration]:
        await pulumi.runtime.run_in_stack(body)
        return await recorder.registrations()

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


def _collect(registrations: list[Registration], monitor: Monitor, reveal: bool) -> Manifests:
    result = Manifests()
    for one in registrations:
        options = Options(**{name: v for name, v in one.options.items() if name != "id"})
        if one.manifest is None:
            result.skipped += [] if one.inputs is None else [f"{one.token} {quoted(one.name)}"]
            result._options.append((None, options))
            continue
        manifest, secrets, unknowns = masked(named_manifest(one), reveal, is_rendered=True)
        result.append(manifest)
        result._expanded.update([id(manifest)] if one.made_by else ())
        if secrets or unknowns:
            result._incomplete[id(manifest)] = PLACEHOLDERS
        elif _is_patch_of_data(one.token, manifest):
            result._incomplete[id(manifest)] = PATCH
        result._options.append((manifest, options))
        result.secrets += [f"{one.title} {format_path(path)}" for path in secrets]
        result.unknowns += [f"{one.title} {format_path(path)}" for path in unknowns]
    result.skipped += [f"{token}()" for token in dict.fromkeys(monitor.calls)]
    result.messages = monitor.warnings
    return result


def _is_patch_of_data(token: str, manifest: Mapping[str, Any]) -> bool:
    kind = manifest["kind"]
    if not token.endswith(f":{kind}Patch"):
        return False
    return kind in ("ConfigMap", "Secret") or kind_of(manifest["apiVersion"], kind).is_custom
