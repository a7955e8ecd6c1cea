"""The provider leaves out the hooks of a chart, and says nothing of it."""

import os
from pathlib import Path

import pulumi

from ..._helm.sources.hook_events import HOOK_LOST, is_run, lost_hooks
from ..._model.records.findings import Finding
from ..._model.records.record import Record
from ..losses.refusals import Refusals
from ..sending.providers import chosen_provider, setting
from ..sending.resolving import as_body
from .rendering import NotRendered, rendered_by_provider


def refuse_lost_hooks(refusals: Refusals) -> None:
    record = refusals.record
    chart, is_remote = record.tree.at("chart"), record.tree.at("repositoryOpts", "repo") is not None
    if record.silences(HOOK_LOST) or not (is_remote or _may_have_hooks(chart)):
        return
    inputs = refusals.inputs

    async def check() -> list[Finding]:
        if await as_body(inputs.get("includeHooks")) is True and await _only_writes_files(record):
            return []
        try:
            objects = await rendered_by_provider(record, inputs)
        except NotRendered:
            place = f"{record.origin.location()}  {record.title}"
            pulumi.warn(f"{place} is not checked for hooks; `pulumi-k8s-dsl check` can do that")
            return []
        hooks = [*filter(is_run, objects or ())]  # with an unknown input, the update looks again
        return [lost_hooks(hooks)] if hooks else []

    refusals.before_sending(check)


async def _only_writes_files(record: Record) -> bool:
    return bool(await as_body(setting(chosen_provider(record.options), "renderYamlToDirectory")))


def _may_have_hooks(chart: object) -> bool:
    """Rendering takes its time, so a folder is searched first."""
    if not (type(chart) is str and os.path.isdir(chart)):
        return True
    files = [Path(folder, name) for folder, _, names in os.walk(chart) for name in names]
    return any(
        file.suffix == ".tgz" or b"helm.sh/hook" in file.read_bytes()
        for file in files
        if file.is_file()
    )
