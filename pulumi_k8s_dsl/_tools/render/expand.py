"""Plays the provider's part for charts, kustomize folders and YAML files, while a program runs."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import pulumi

from ..._dsl.charts.passed_options import former_types
from ..._dsl.sending.calls import Call
from ..._dsl.sending.providers import setting_from
from ..._helm.expanding.as_children import as_children, as_registered, settings_of
from ..._helm.expanding.expander import Expander
from ..._helm.expanding.values_check import ValuesCheck
from ..._helm.sources.helm import cluster_flags
from ..._helm.sources.kustomize import LEFT_OUT, left_out_of
from ..._helm.sources.running_tools import Refused, Unavailable, scratch_folder
from ..._helm.values.given import Given
from ..._model.base import sdk
from ..._model.base.call_sites import shown_path
from ..._model.base.errors import DslError, RenderError
from ..._model.records.makers import CHART_TOKENS, DIRECTORY, RELEASE
from ..._model.records.record import Record
from ..._model.schema.kinds import cluster_scoped_kinds, defined_kinds
from ..._model.values.identity import name_of, namespace_of
from ..._model.values.special import revealed
from .job import Expanded

if TYPE_CHECKING:
    from .recorder import Recorder

_CRD = ":CustomResourceDefinition"


class Expansion:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder, self._monitor, self._job = recorder, recorder.monitor, recorder.job
        self._custom_kinds = self._job.known.names() if self._job.known else []
        self.tasks: dict[object, asyncio.Future[list[Record] | None]] = {}  # by resource
        self.children: dict[str, list[Record]] = {}  # by the URN of what made them

    def notice(self, resource: pulumi.Resource, token: str) -> None:
        """A chart sees the CRDs that the program declared before it."""
        if token in CHART_TOKENS and resource not in self.tasks:
            # In an `apply`, what came before may be waiting for this very chart.
            earlier = [*self._recorder.calls.values()] if self._recorder.is_in_body else []
            self.tasks[resource] = task = asyncio.ensure_future(self._expand(resource, earlier))
            sdk.hold_the_run(task)

    def flags(self, kinds: Iterable[tuple[str, str]], kubernetes: int | None = None) -> list[str]:
        return cluster_flags([*self._custom_kinds, *kinds], self._job.kubernetes or kubernetes)

    def skip(self, what: str, why: str) -> None:
        self._recorder.recording.unchecked.append((what, why))

    def fail(self, place: str, error: Exception) -> None:
        """Unless all must be expanded, one that cannot be does not stop the others."""
        if self._job.expand == "strictly":
            raise RenderError(f"{place}: {error}") from None
        if isinstance(error, Unavailable):
            self.skip(place, str(error))
        else:
            self._recorder.recording.failures.append(f"{place}: {error}")

    async def _expand(
        self, resource: pulumi.Resource, earlier: Sequence[Call]
    ) -> list[Record] | None:
        call = self._recorder.calls[id(resource)]
        if not call.urn:
            return None
        chart = self._recorder.as_requested(call.record, str(await call.urn.future()))
        if "id" in chart.options:
            return None
        namespace = self._monitor.namespace_of(chart.options["provider"])
        chart = replace(chart, default_namespace=namespace)
        try:
            with scratch_folder() as scratch:
                children = await self._objects(chart, earlier, scratch)
        except (DslError, OSError) as error:
            if isinstance(error, DslError) and error._problem:  # that of a drop
                raise
            self.fail(f"{chart.origin.location()}  {chart.title}", error)
            return None
        if chart.token == DIRECTORY and self._job.expand == "if possible":
            for file in left_out_of(Path(revealed(chart.body["directory"])).absolute()):
                self.skip(shown_path(file), LEFT_OUT)
        self.children[chart.urn] = await asyncio.to_thread(self._deployed, chart, children)
        return self.children[chart.urn]

    async def _objects(self, chart: Record, earlier: Sequence[Call], scratch: Path) -> list[Record]:
        inputs = dict(chart.body)
        # The provider takes hooks only if it writes files, and does not deploy.
        if not self._monitor.setting(chart.options["provider"], "renderYamlToDirectory"):
            inputs.pop("includeHooks", None)
        has_random_name = chart.token == RELEASE and not inputs.get("name")
        inputs["name"] = inputs.get("name") or chart.logical_name
        inputs["namespace"] = inputs.get("namespace") or chart.default_namespace
        expander = Expander(chart.token, inputs, self._job.reveal, scratch)
        flags, run = await self._first_run(expander, chart, earlier)
        error: RenderError | None = None
        try:
            objects = run.result()
        except (Refused, Unavailable) as raised:
            error = raised
        given = Given([])
        if expander.chart and expander.chart.is_here and chart.settings.validate:
            check = ValuesCheck(expander.chart, chart, inputs, flags)
            error = await self._with_values_checked(check, chart, error)
            given = check.given
        if error:
            raise error
        self._recorder.recording.expanded[chart.urn] = _about(expander)
        expander.warn_of_doubts(
            lambda text: self._job.warn(f"{chart.origin.location()}  {chart.title} {text}")
        )
        if finding := expander.lost_hooks_finding():
            self._recorder.find(finding, chart.title, chart.origin, settings_of(chart))
        if expander.chart and (self._job.compares or self._job.goes_on):
            objects = await self._with_random_values(objects, expander, chart, flags)
        fixed_names = None
        if has_random_name:
            name = f"{chart.logical_name}-1a2b3c4d"
            renamed = await asyncio.to_thread(expander.objects, flags, name=name)
            fixed_names = {name_of(record.body) for record in renamed}
        return [*as_children(chart, objects, given, fixed_names)]

    async def _with_random_values(
        self, objects: list[Record], expander: Expander, chart: Record, flags: list[str]
    ) -> list[Record]:
        if chart.token == RELEASE and not self._job.compares:  # it changes only with its inputs
            return objects
        pairs = zip(objects, await asyncio.to_thread(expander.random_values, flags), strict=True)
        if self._job.compares:
            return [replace(r, body=random.as_unknowns(r.body)) for r, random in pairs]
        return [replace(r, findings=[*r.findings, *random.findings()]) for r, random in pairs]

    async def _first_run(
        self, expander: Expander, chart: Record, earlier: Sequence[Call]
    ) -> tuple[list[str], asyncio.Future[list[Record]]]:
        """Helm's flags, and the run that has ended."""

        async def run_with(flags: list[str]) -> asyncio.Future[list[Record]]:
            run = asyncio.ensure_future(asyncio.to_thread(expander.objects, flags))
            await asyncio.wait([run])
            return run

        if expander.chart is None:
            return [], await run_with([])
        kinds = await self._kinds_of(earlier)
        # Side by side with other charts, whose CRDs seldom matter.
        run = await run_with(self.flags(kinds, chart.settings.kubernetes))
        others = [task for call in earlier if (task := self.tasks.get(call.record.resource))]
        results = await asyncio.gather(*others, return_exceptions=True)  # each reports its own
        children = [child for result in results if isinstance(result, list) for child in result]
        more = {kind for child in children for kind in defined_kinds(child.body)} - kinds
        groups = {version.partition("/")[0] for version, _ in more}
        flags = self.flags(kinds | more, chart.settings.kubernetes)
        if not isinstance(run.exception(), Unavailable) and expander.chart.may_ask_for(groups):
            run = await run_with(flags)
        return flags, run

    async def _kinds_of(self, earlier: Sequence[Call]) -> set[tuple[str, str]]:
        """Those of the CRDs among `earlier`, and of each CRD that a builder has made."""
        built = [call.record for call in self._recorder.calls.values() if call.record.is_built]
        manifests = [record.view or record.body for record in built if record.is_object]
        for call in earlier:
            if call.record.token.endswith(_CRD) and call.urn:
                manifests.append(self._monitor.requests[str(await call.urn.future())].body)
        return {kind for manifest in manifests for kind in defined_kinds(manifest)}

    async def _with_values_checked(
        self, check: ValuesCheck, chart: Record, error: RenderError | None
    ) -> RenderError | None:
        silenced = {*chart.settings.silenced, *self._job.silenced}
        error = await asyncio.to_thread(check.run, silenced, error)
        for doubt in check.doubts:
            self.skip(f"{chart.origin.location()}  a value of {chart.title}", doubt)
        for origin, finding in check.findings:
            self._recorder.find(finding, chart.title, origin, settings_of(chart))
        if error and check.findings and self._job.expand == "strictly":
            problems = (str(origin.problem(finding)) for origin, finding in check.findings)
            return RenderError("\n  ".join([str(error), *problems]))
        return error

    def _deployed(self, chart: Record, children: list[Record]) -> list[Record]:
        for child in children:
            self._monitor.cluster_scoped.update(cluster_scoped_kinds(child.body))
        forces = self._monitor.setting(chart.options["provider"], "enablePatchForce")
        if setting_from(revealed(forces), "enablePatchForce") == "true":
            settings = settings_of(chart)
            settings = settings._replace(silenced=settings.silenced | {"patch-conflict"})
            children = [replace(child, settings=settings) for child in children]
        if chart.token == RELEASE:
            return children
        return [self._transformed(child, chart) for child in children]

    def _transformed(self, child: Record, chart: Record) -> Record:
        is_namespaced = child.type not in self._monitor.cluster_scoped
        record = self._monitor.after_transforms(
            as_registered(child, chart, is_namespaced), chart.urn
        )
        # The kubeconfig may name another one, so this one is not printed.
        is_guess = is_namespaced and not (namespace_of(child.body) or child.default_namespace)
        if is_guess and namespace_of(record.body) == "default":
            del record.body["metadata"]["namespace"]
        origin = child.origin
        findings = [
            f for f in record.findings if not (f.rule == "random-value" and record.ignores(f.path))
        ]
        key = child.kind_name, record.logical_name
        for changed in (self._recorder.edited.get(key), self._recorder.reached.get(key)):
            if changed:
                origin = changed.origin.over(child.origin)
                findings += changed.findings
        if chart.is_built and self._job.compares:  # a deployment adds these by a transform
            tokens = former_types(child.kind, child.api_version, child.kind_name)
            urns = [self._monitor.urn(chart.urn, token, record.logical_name) for token in tokens]
            record = replace(record, options={**record.options, "other_types": urns})
        return replace(record, logical_name=child.logical_name, origin=origin, findings=findings)


def _about(expander: Expander) -> Expanded:
    if expander.chart is None:
        return Expanded()
    files = expander.chart.files
    return Expanded(str(files.about.get("version")), files.digest, expander.digest_of_unknowns())
