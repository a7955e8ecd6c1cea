"""`find`: one of a chart's objects as the target of a reference."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable
from typing import Any

import pulumi

from ..._helm.sources.wanted import Wanted
from ..._model.base import sdk
from ..._model.base.errors import UsageError
from ..._model.base.messages import format_path
from ..._model.records.record import Record
from ..._model.schema.shapes import Kind
from ..._model.tree.references import POD_LABELS, VERSION, Reference, Target, standing_for
from ..._model.values import wire
from ..._model.values.special import Cause, Source, Unknown
from ..runs.run import Draft, RunTarget
from .listing import is_release, list_custom_kinds, objects_of, output_at, warn_unless_listed


class FoundTarget(Target):
    """What refers to it waits for the whole chart, and has no property that depends on it."""

    def __init__(self, wanted: Wanted, kind: Kind, chart: RunTarget) -> None:
        super().__init__(wanted.api_version, wanted.kind, kind.facts.get("namespaced", True))
        self.wanted, self.schema, self.chart = wanted, kind, chart
        self._pod_path = kind.pod_path
        self.has_outputs = not is_release(chart)
        self._found: asyncio.Future[Record | None] | None = None
        if not isinstance(chart.run, Draft):
            if kind.is_custom:
                list_custom_kinds(wanted.api_version)
            self._found = asyncio.ensure_future(self._find())
            sdk.hold_the_run(self._value("metadata", "name"))  # it must exist, even if unused

    async def _find(self) -> Record | None:
        objects = await objects_of(self.chart)
        if objects is None:
            warn_unless_listed(self.wanted, self.chart)
        return None if objects is None else self.wanted.one_of(objects)

    @property
    def resource(self) -> pulumi.Resource:
        return self.chart.resource

    def _as_written(self, key: str) -> Any:
        namespace, _, name = self.wanted.name.rpartition("/")
        return {"name": name or None, "namespace": namespace or None}.get(key)

    async def _value(self, *path: str) -> Any:
        found, key = self._found and await self._found, path[-1]
        value = found and await output_at(found, *path)
        if not value and found and key == "namespace" and not self.has_outputs:
            return pulumi.get(self.resource, "namespace")  # that of the release
        if key in ("labels", "matchLabels"):
            return wire.encoded(value) if value and type(value) is not Unknown else pulumi.UNKNOWN
        source = Source(Cause.OUTSIDE, str(self.wanted.chart), format_path(path))
        return wire.encoded(value) or self._as_written(key) or self.chart.run.unknown_text(source)

    def _output(self, *path: str) -> pulumi.Output[Any]:
        if not self.has_outputs and path[-1] not in ("name", "namespace"):
            raise UsageError(
                f"{self.wanted.location}  {self.wanted.chart} find: a release tells only the "
                f"name and the namespace of an object, and this needs its {path[-1]}; write that "
                "out, or use helm_chart"
            )
        return sdk.with_dependencies(pulumi.Output.from_input(self._value(*path)), set())

    def output(self, key: str) -> pulumi.Output[Any]:
        resources: Awaitable[set[pulumi.Resource]] = self._owner()
        return sdk.with_dependencies(self._output("metadata", key), resources)

    async def _owner(self) -> set[pulumi.Resource]:
        found = self._found and await self._found
        return {found.resource if found and found.resource else self.resource}

    def ordered_output(self, key: str) -> pulumi.Output[Any]:
        return self._output("metadata", key)

    def after_the_chart(self, key: str) -> pulumi.Output[Any]:
        """For a place where nothing else orders the two. No chart is ever replaced."""
        if self._found is None:
            return standing_for(Reference(self, key), self._as_written(key) or pulumi.UNKNOWN)
        return sdk.with_dependencies(self.ordered_output(key), {self.resource})

    def in_manifest(self, key: str) -> object:
        if self._found is None or key == VERSION:
            return self._as_written(key)
        return self.ordered_output(key)

    def pod_labels(self) -> Any:
        if self._pod_path is None:
            return None
        if self._found is None:
            return standing_for(Reference(self, POD_LABELS), pulumi.UNKNOWN)
        is_job = self.kind.endswith("Job") or not self._pod_path  # which chooses no selector
        path = (*self._pod_path, "metadata", "labels")
        labels = self._output(*(path if is_job else ("spec", "selector", "matchLabels")))
        return sdk.with_dependencies(labels, {self.resource})
