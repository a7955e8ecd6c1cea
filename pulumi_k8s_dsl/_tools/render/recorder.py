"""The run under `render`. It does without the SDK wherever the SDK could add nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pulumi

from ..._dsl.runs.run import Guarding, Run, RunTarget, constructing, current_run
from ..._dsl.secrets.encrypting import has_secret_keys
from ..._dsl.sending.calls import SECRET_TYPES, Call, Reach
from ..._dsl.sending.constructor import require_in_sdk, sdk_constructor
from ..._dsl.sending.inputs import SdkInputs
from ..._dsl.sending.resource_options import after
from ..._helm.sources.hook_events import hook_events
from ..._model.base import probes, sdk
from ..._model.base.call_sites import call_site
from ..._model.base.errors import RenderError, UsageError
from ..._model.base.messages import Path
from ..._model.base.urns import Urn, key_of
from ..._model.records.findings import ERROR, WARNING, Finding
from ..._model.records.record import NO_TREE, Record
from ..._model.records.settings import Settings
from ..._model.schema.built_in import SDK_VERSION
from ..._model.schema.shapes import ValueType
from ..._model.tree.export import Export
from ..._model.tree.references import Reference, Target
from ..._model.values import wire
from ..._model.values.nodes import Unchecked
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Body, Secret, Source, Unknown, revealed
from .job import Job, Recording
from .monitor import Monitor, as_applied
from .result import Options

if TYPE_CHECKING:
    from .expand import Expansion
    from .older_charts import OlderCharts

# With any other option, a resource could change, or change what others see of it.
_PLAIN_OPTIONS = frozenset(
    {
        *("custom_timeouts", "delete_before_replace", "depends_on", "ignore_changes", "import_"),
        *("protect", "provider", "replace_on_changes", "retain_on_delete", "version"),
    }
)


_KEPT_OPTIONS = frozenset(
    {
        *Options._fields,
        *("additional_secret_outputs", "custom_timeouts", "deleted_with"),
        *("id", "is_remote", "other_types", "property_dependencies"),
    }
)


class _InputsWithKeys(SdkInputs):
    def hidden(self, data: object) -> object:
        """Each value on its own, so that a manifest can show the keys."""
        if type(data) is dict:
            return {key: pulumi.Output.secret(item) for key, item in data.items()}
        return super().hidden(data)


class Recorder(Run):
    severity = WARNING
    inputs_class = _InputsWithKeys
    has_state = False
    why_not_expanded = "the chart is not expanded"
    how_to_expand = "use `render --expand`, or expand=True in a test"

    def __init__(self, monitor: Monitor, job: Job, recording: Recording) -> None:
        super().__init__()
        monitor.run = self
        self.monitor, self.job, self.recording = monitor, job, recording
        self.is_in_body = True  # of the program, and not in an `apply`
        self.expansion: Expansion | None = None
        self.older_charts: OlderCharts | None = None

    def declare(self, written: Record, guarding: Guarding | None = None) -> RunTarget:
        self._need_name(written.logical_name)
        if self.job.kubernetes:
            settings = written.settings._replace(kubernetes=self.job.kubernetes)
            written = replace(written, settings=settings)
        return super().declare(written, guarding)

    def report(self, record: Record) -> Record:
        if not self.job.goes_on:
            return super().report(record)
        for finding in record.findings:
            if finding.raised and finding.rule not in self.job.silenced:
                self.recording.failures.append(f"{record.title}: {finding.message}")
        record = super().report(
            replace(record, findings=[f for f in record.findings if not f.raised])
        )
        wanted = (finding for finding in record.findings if not record.silences(finding.rule))
        self.recording.before_error += map(record.problem, wanted)
        return record

    def report_late(self, record: Record) -> None:
        """An error here would come wrapped in the SDK's own, so it waits for the end."""
        for finding in record.findings:
            if finding.raised and self.job.goes_on:
                self.recording.failures.append(f"{record.title}: {finding.message}")
            else:
                self.keep(finding, record.title, record.origin, record.settings)

    def refuse(self, record: Record, findings: Sequence[Finding]) -> None:
        if not self.job.goes_on:
            super().refuse(record, findings)

    def note(self, args: pulumi.ResourceTransformationArgs) -> Reach:
        self.monitor.declared[args.type_, args.name] = type(args.resource), [*args.props]
        if args.type_.startswith("kubernetes:"):
            self._need_name(args.name)
        else:  # this loads lazy modules, which two threads must not do at once
            probes.output_fields(type(args.resource))
        if self.expansion:
            self.expansion.notice(args.resource, args.type_)
        return super().note(args)

    def _need_name(self, logical_name: str) -> None:
        """An object is known by it, and may be named after it."""
        questions = self.monitor.outside.questions
        if questions and questions.sources_in(logical_name):
            questions.need(str(logical_name))

    def note_edit(self, logical_name: str, record: Record) -> None:
        """Its other findings are reported with those of the chart's other objects."""
        if errors := [finding for finding in record.findings if finding.severity is ERROR]:
            self.refuse(record, errors)
        self.edited[record.kind_name, logical_name] = record

    async def expanded(self, chart: pulumi.Resource) -> Sequence[Record] | None:
        objects = await self.expansion.tasks[chart] if self.expansion else None
        # A release does not list its hooks.
        return objects and [o for o in objects if not (o.is_in_release and hook_events(o.body))]

    def unknown_text(self, source: Source) -> object:
        return wire.placeholder(source)

    def register(self, target: RunTarget, is_transformed: bool) -> None:
        self.recording.checked_before_error += target.record.is_object
        if not target.namespaced:
            self.monitor.cluster_scoped.add(f"{target.group}/{target.kind}")
        if is_transformed or not self._records(target):
            super().register(target, is_transformed)

    def _records(self, target: RunTarget) -> bool:
        """Whether the resource was taken care of without the SDK."""
        record, options = target.record, target.record.options
        is_plain = record.is_object and options.keys() <= _PLAIN_OPTIONS
        # The SDK replaces a component by its children, and waits for an Output.
        single = Target | pulumi.CustomResource
        is_plain = is_plain and all(isinstance(d, single) for d in options.get("depends_on", ()))
        if not is_plain or self.monitor.stack_transforms or self.job.compares:
            return False
        export = _PlainInputs(record, self)
        try:
            manifest = {key: value for key, value in export.run().items() if value is not None}
        except _NeedsTheSdk:
            return False
        if any(len(path) == 1 for path in export.misplaced_lists):
            return False
        if sdk.installed("pulumi-kubernetes") != f"pulumi-kubernetes {SDK_VERSION}":
            require_in_sdk(record)
        token = record.kind.token(target.api_version, target.kind)
        fits = not any(type(value) is Unchecked for _, value in record.opaque.values())
        is_as_sent = fits and not wire.may_be_encoded(manifest)
        kept = replace(
            record,
            tree=NO_TREE,
            token=token,
            urn=self.monitor.urn("", token, record.logical_name),
            options=after(export.dependencies, options),
            body=manifest if is_as_sent else wire.decoded(manifest),
            view=manifest if fits else {},
        )
        self.monitor.add(kept)
        self.monitor.made_without_sdk.add(kept.urn)
        target.recorded_urn, self.calls[id(kept)] = kept.urn, Call(kept)
        return True

    def resource_of(self, target: RunTarget) -> pulumi.Resource:
        """One that did without the SDK is registered now, since the program wants its outputs."""
        record = target.record
        if target.registered is None and current_run() is not self:
            raise UsageError(f"{call_site()}  {record.title} belongs to a render that has ended")
        if target.registered is None:
            inputs = _PlainInputs(record, self)
            # These are what its children inherit.
            options = {n: v for n, v in record.options.items() if n in ("protect", "provider")}
            construct = sdk_constructor(
                record, inputs, inputs.run(), self.calls.observed(options), False
            )
            with constructing(replace(record, settings=Settings())):
                target.registered = probes.outside_the_stack(construct)
            self.calls.pop(id(target.registered), None)  # it is there under its URN
        return target.registered

    async def records(self) -> list[Record]:
        """In the order of the program: the SDK's requests come in any order."""
        if self.monitor.stack_transforms:
            self.calls.refuse_stack_transforms()
        requests, records = self.monitor.requests, dict[str, Record]()
        for call in list(self.calls.values()):
            record = call.record
            urn = await _urn_of(record.resource) if record.resource and call.urn else record.urn
            if urn in records:
                raise RenderError(
                    f"{record.origin.location()}  duplicate URN {urn}: {requests[urn].title} is "
                    f"already declared at {records[urn].origin.location()}"
                )
            if urn in requests:
                records[urn] = await self._joined(call, urn) if record.resource else record
        records |= {urn: requests[urn] for urn in sorted(requests.keys() - records.keys())}
        children, result = self.expansion.children if self.expansion else {}, []
        for urn, record in records.items():
            if record.is_object and record.body and urn not in self.monitor.made_without_sdk:
                record = replace(record, body=as_applied(record.body, record.title))
            result.append(await self._placed(record))
            result += [
                replace(c, options=await _as_shown(c.options)) for c in children.get(urn, ())
            ]
        return result

    def as_requested(self, record: Record, urn: str) -> Record:
        """With what only its request tells."""
        request = self.monitor.requests[urn]
        record = replace(record, urn=urn, options=request.options, body=request.body, view={})
        return record if record.is_built else replace(record, kind=request.kind)

    async def _joined(self, call: Call, urn: str) -> Record:
        record = self.as_requested(call.record, urn)
        if record.token in SECRET_TYPES:
            body = await _with_keys(record.body, call.inputs)
            for key in body.keys() & secret_keys(body):
                if await has_secret_keys(record, (key,)):
                    body = {**body, key: Secret(Secret(revealed(body[key])))}
            record = replace(record, body=body)
        if self.older_charts:
            record = await self.older_charts.adopted(record, call.record.options.get("parent"))
        return record

    async def _placed(self, record: Record) -> Record:
        """With its provider's namespace."""
        provider = await _urn_of(record.options["provider"]) if record.provider else None
        body, options = self.monitor.placed(record, provider), await _as_shown(record.options)
        namespace = None if body is record.body else self.monitor.namespace_of(provider)
        return replace(record, options=options, body=body, default_namespace=namespace)


async def _as_shown(options: Mapping[str, Any]) -> dict[str, Any]:
    """As `Options` has them."""
    given = {name: value for name, value in options.items() if value and name in _KEPT_OPTIONS}
    given["depends_on"] = sorted({key_of(await _urn_of(d)) for d in given.get("depends_on", ())})
    given["parent"] = key_of(given["parent"]) if "parent" in given else None
    given["provider"] = (
        Urn.of(await _urn_of(given["provider"])).name if "provider" in given else None
    )
    for name in ("ignore_changes", "replace_on_changes", "aliases"):
        given[name] = list(given.get(name, ()))
    return given


class _NeedsTheSdk(Exception):
    pass


class _PlainInputs(SdkInputs):
    """What the engine would get, of an object that holds nothing that is still to resolve."""

    node, secret_field = Export.node, Export.secret_field

    def __init__(self, record: Record, run: Recorder) -> None:
        super().__init__(record)
        self._run = run

    def reference(self, reference: Reference, path: Path) -> object:
        self.dependencies[reference.target] = None
        value: object = reference
        while type(value) is Reference:
            target = value.target
            is_ours = isinstance(target, RunTarget) and target.run is self._run
            value = target.in_manifest(value.key) if is_ours and _recorded_urn(target) else None
        if type(value) is not str:
            raise _NeedsTheSdk
        return value

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        raise _NeedsTheSdk


def _recorded_urn(resource: object) -> str | None:
    return resource.recorded_urn if isinstance(resource, RunTarget) else None


async def _urn_of(resource: str | Target | pulumi.Resource) -> str:
    if isinstance(resource, Target):
        resource = _recorded_urn(resource) or resource.resource
    return resource if isinstance(resource, str) else await resource.urn.future() or ""


async def _with_keys(body: Body, given: Mapping[str, Any]) -> Body:
    """The SDK sends all of a Secret's data as unknown if one of its values is."""
    for key, name in {"data": "data", "stringData": "string_data"}.items():
        if type(unknown := revealed(body.get(key))) is Unknown and name in given:
            values = (await sdk.resolved(pulumi.Output.secret(given[name]))).value
            if type(values) is dict:
                data = {
                    k: wire.decoded(v) if type(v) is str else unknown for k, v in values.items()
                }
                body = {**body, key: data}
    return body
