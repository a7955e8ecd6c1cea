"""What a chart has made, as its outputs tell."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast
from weakref import WeakKeyDictionary

import pulumi

from ..._helm.sources.hook_events import hook_events
from ..._helm.sources.wanted import Wanted, named, objects_of_release
from ..._model.base import probes, sdk
from ..._model.records.record import Record
from ..._model.tree.references import SdkTarget, entry
from ..runs.run import RunTarget
from ..sending.inputs import SdkInputs
from .rendering import NotRendered, rendered_by_provider

_FORESEEN: WeakKeyDictionary[RunTarget, asyncio.Future[list[Record] | None]] = WeakKeyDictionary()


def is_release(chart: RunTarget) -> bool:
    return chart.record.kind.name == "Release"


async def objects_of(chart: RunTarget) -> Sequence[Record] | None:
    """None if that is not known: under mocks, in some previews, or with no `--expand`."""
    if (expanded := await chart.run.expanded(chart.resource)) is not None:
        return expanded
    made = await _output(chart.resource, "resource_names" if is_release(chart) else "resources")
    if isinstance(made, Mapping):
        return objects_of_release(made)
    if is_release(chart) and chart.run.has_state and not probes.is_mocked():
        if chart not in _FORESEEN:
            _FORESEEN[chart] = asyncio.ensure_future(_foreseen(chart))
        return await _FORESEEN[chart]
    if type(made) is not list:
        return None
    objects = []
    for target in (
        SdkTarget(resource) for resource in made if isinstance(resource, pulumi.Resource)
    ):
        metadata = await _output(target.resource, "metadata")
        if type(name := entry(metadata, "name")) is not str:
            return None
        record = named(
            target.api_version, target.kind, name, cast(Any, entry(metadata, "namespace"))
        )
        objects.append(replace(record, resource=target.resource))
    return objects


async def _foreseen(release: RunTarget) -> list[Record] | None:
    """A preview does not list them, but the provider refuses a patch whose name is unknown."""
    inputs = SdkInputs(release.record).run()
    inputs |= {key: pulumi.get(release.resource, key) for key in ("name", "namespace")}
    with contextlib.suppress(NotRendered):
        if "postrender" not in inputs:  # which could rename them
            objects = await rendered_by_provider(release.record, inputs)
            installed = [Record(body=body) for body in objects or () if not hook_events(body)]
            return installed or None
    return None


async def _output(resource: pulumi.Resource, name: str) -> Any:
    output = pulumi.get(resource, name)
    return output and (await sdk.resolved(output)).value


async def output_at(record: Record, first: str, *rest: str) -> Any:
    """In the outputs of its resource, or else in its body."""
    value = await _output(record.resource, first) if record.resource else record.body.get(first)
    for key in rest:
        value = entry(value, key)
    return value


def warn_unless_listed(wanted: Wanted, chart: RunTarget) -> None:
    if pulumi.runtime.is_dry_run():
        why = chart.run.why_not_expanded
        pulumi.warn(f"{wanted.location}  {wanted.chart} {wanted.call} is not checked: {why}")


class _CustomKinds(pulumi.runtime.ResourceModule):
    def version(self) -> None:
        return None

    def construct(self, name: str, typ: str, urn: str) -> pulumi.Resource:
        return pulumi.CustomResource(typ, name, {"metadata": None}, pulumi.ResourceOptions(urn=urn))


def list_custom_kinds(api_version: str) -> None:
    """Of an object whose class it does not know, the SDK would give only the id."""
    with contextlib.suppress(ValueError):  # it knows one
        pulumi.runtime.register_resource_module("kubernetes", api_version, _CustomKinds())
