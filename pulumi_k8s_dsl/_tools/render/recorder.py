"""The run under `render`. It does without the SDK wherever the SDK could add nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pulumi

from ..._checks.objects.completing import Constructed, Registration
from ..._checks.stack.report import Report
from ..._dsl.runs.run import Run, constructing, current_run
from ..._dsl.sending.constructor import require_in_sdk, sdk_constructor
from ..._dsl.sending.inputs import SdkInputs
from ..._dsl.sending.resource_options import after
from ..._dsl.sending.targets import DeclaredTarget
from ..._model.base import probes, sdk
from ..._model.base.call_sites import call_site
from ..._model.base.errors import Problem, RenderError, UsageError
from ..._model.base.messages import Path
from ..._model.records.findings import ERROR, WARNING, Finding
from ..._model.records.record import Declaration
from ..._model.records.settings import Settings
from ..._model.schema.built_in import SDK_VERSION
from ..._model.schema.shapes import ValueType
from ..._model.tree.export import Export
from ..._model.tree.references import Reference, Target
from ..._model.values import wire
from ..._model.values.nodes import Unchecked
from ..._model.values.secrets import revealed
from .monitor import Monitor
from .result import Options, key_of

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
_SECRET_TYPES = ("kubernetes:core/v1:Secret", "kubernetes:core/v1:SecretPatch")


class _InputsWithKeys(SdkInputs):
    def hidden(self, data: object) -> object:
        """Each value on its own, so that a manifest can show the keys."""
        if type(data) is dict:
            return {key: pulumi.Output.secret(item) for key, item in data.items()}
        return super().hidden(data)


class Recorder(Run):
    """With `shortcut` off, every resource goes through the SDK."""

    severity = WARNING
    inputs_class = _InputsWithKeys
    has_state = False
    unknown = sdk.STAND_IN
    silenced: Sequence[str] = ()  # by a flag of the command
    why_not_expanded = "the chart is not expanded"
    how_to_expand = "use `render --expand`, or expand=True in a test"

    def __init__(self, monitor: Monitor, shortcut: bool, kubernetes: int | None) -> None:
        super().__init__()
        monitor.run = self
        self.monitor = monitor
        self._shortcut = shortcut
        self.kubernetes = kubernetes  # it wins over any scope's
        self.failures: list[str] = []  # what kept a check from running
        self.unchecked: list[tuple[str, str]] = []  # what `check` did not look at, and why
        self.objects: list[Declaration] = []  # once the program has ended
        self.is_in_body = True  # of the program, and not in an `apply`
        self.expansion: Expansion | None = None
        self.older_charts: OlderCharts | None = None

    def declare(self, written: Declaration) -> DeclaredTarget:
        if self.kubernetes:
            settings = written.settings._replace(kubernetes=self.kubernetes)
            written = replace(written, settings=settings)
        return super().declare(written)

    def note(self, args: pulumi.ResourceTransformationArgs) -> pulumi.ResourceTransformation | None:
        if self.expansion:
            self.expansion.notice(args.resource, args.type_)
        return super().note(args)

    def note_edit(self, logical_name: str, one: Declaration) -> None:
        """Its other findings are reported with those of the chart's other objects."""
        if errors := [found for found in one.findings if found.severity is ERROR]:
            self.refuse(one, errors)
        self.edited[one.kind_name, logical_name] = one

    async def expanded(self, chart: pulumi.Resource) -> Sequence[dict[str, Any]] | None:
        children = await self.expansion.tasks[chart] if self.expansion else None
        return None if children is None else [one.manifest or {} for one in children]

    def skip(self, what: str, why: str, warn: Callable[[str], None]) -> None:
        warn(f"{what} is not checked: {why}")

    def conclude(self, report: Report) -> None:
        report.raise_if_strict()

    def register(self, target: DeclaredTarget, is_transformed: bool) -> None:
        if not target.namespaced:
            self.monitor.cluster_scoped.add(f"{target.group}/{target.kind}")
        if is_transformed or not self._records(target):
            super().register(target, is_transformed)

    def _records(self, target: DeclaredTarget) -> bool:
        """Whether the resource was taken care of without the SDK."""
        one, options = target.declaration, target.declaration.options
        is_plain = self._shortcut and one.kind.is_manifest and options.keys() <= _PLAIN_OPTIONS
        # The SDK replaces a component by its children, and waits for an Output.
        single = Target | pulumi.CustomResource
        is_plain = is_plain and all(isinstance(d, single) for d in options.get("depends_on", ()))
        if not is_plain or self.monitor.stack_transforms:
            return False
        export = _PlainInputs(one, self)
        try:
            manifest = {key: value for key, value in export.run().items() if value is not None}
        except _NeedsTheSdk:
            return False
        if any(len(path) == 1 for path in export.misplaced_lists):
            return False
        if sdk.installed("pulumi-kubernetes") != f"pulumi-kubernetes {SDK_VERSION}":
            require_in_sdk(one)
        token = one.kind.token(target.api_version, target.kind)
        options = after(export.dependencies, options)
        fits = not any(type(value) is Unchecked for _, value in one.opaque.values())
        urn = self.monitor.add(Registration(token, one.logical_name, manifest, options, fits=fits))
        self.monitor.made_without_sdk.add(urn)
        target.recorded_urn, kept = urn, one.without_tree()
        self.constructed[id(kept)] = Constructed(urn, one.origin, declaration=kept)
        return True

    def resource_of(self, target: DeclaredTarget) -> pulumi.Resource:
        """One that did without the SDK is registered now, since the program wants its outputs."""
        one = target.declaration
        if target.registered is None and current_run() is not self:
            raise UsageError(f"{call_site()}  {one.title} belongs to a render that has ended")
        if target.registered is None:
            inputs = _PlainInputs(one, self)
            # These are what its children inherit.
            options = {n: v for n, v in one.options.items() if n in ("protect", "provider")}
            construct = sdk_constructor(one, inputs, inputs.run(), self.observed(options), False)
            with constructing(replace(one, settings=Settings())):
                target.registered = probes.outside_the_stack(construct)
            self.constructed.pop(id(target.registered), None)  # it is there under its URN
        return target.registered

    async def registrations(self) -> list[Registration]:
        """In the order of the program: the SDK's requests come in any order."""
        requests, calls = self.monitor.registrations, dict[str, Constructed]()
        for call in list(self.constructed.values()):
            if not (isinstance(call.resource, str) or call.urn):
                continue
            if (urn := await _urn_of(call.resource)) in calls:
                raise RenderError(
                    f"{call.origin.location()}  duplicate URN {urn}: {requests[urn].title} is "
                    f"already declared at {calls[urn].origin.location()}"
                )
            calls[urn] = call
            if urn in requests:
                requests[urn] = call.known_as(requests[urn])
                if requests[urn].token in _SECRET_TYPES:
                    await _restore_keys(requests[urn].manifest or {}, call.props)
                if self.older_charts:
                    requests[urn] = await self.older_charts.adopted(requests[urn], call)
        in_order = [*filter(requests.__contains__, calls), *sorted(requests.keys() - calls.keys())]
        children, result = self.expansion.children if self.expansion else {}, []
        for urn in in_order:
            one = await self._finished(urn, requests[urn])
            if one.manifest and urn not in self.monitor.made_without_sdk:
                one = one._replace(manifest=wire.manifest_of(one.manifest, one.title))
            result.append(one._replace(inputs=None) if urn in children else one)
            for child in children.get(urn, ()):
                finished = await self._finished(child.options["urn"], child)
                result.append(child._replace(options=finished.options))
        return result

    async def _finished(self, urn: str, one: Registration) -> Registration:
        """With its namespace, and with its options as `Options` has them."""
        given = {
            name: v for name, v in one.options.items() if name in (*Options._fields, "id") and v
        }
        provider = await _urn_of(given["provider"]) if "provider" in given else None
        manifest = one.manifest and self.monitor.placed(one.manifest, provider)
        given["depends_on"] = sorted(
            {key_of(await _urn_of(d)) for d in given.get("depends_on", ())}
        )
        given["parent"] = given.get("parent") and key_of(given["parent"])
        given["provider"] = provider and key_of(provider).partition("/")[2]
        for name in ("ignore_changes", "replace_on_changes", "aliases"):
            given[name] = list(given.get(name, ()))
        namespace = self.monitor.namespace_of(provider) if one.inputs else None
        return one._replace(manifest=manifest, options=given | {"urn": urn}, namespace=namespace)


class Checker(Recorder):
    """Goes on after an invalid object, whose errors are then among the findings."""

    def __init__(
        self, *args: Any, so_far: list[Problem] | None = None, silenced: Sequence[str] = ()
    ) -> None:
        """`so_far` gets each object's own findings, in case the program fails before its end."""
        super().__init__(*args)
        self._so_far = [] if so_far is None else so_far
        self.silenced = silenced

    def report(self, one: Declaration) -> Declaration:
        raised = (f for f in one.findings if f.raised and f.rule not in self.silenced)
        self.failures += (f"{one.title}: {found.message}" for found in raised)
        one = super().report(replace(one, findings=[f for f in one.findings if not f.raised]))
        self._so_far += (one.problem(f) for f in one.findings if not one.silences(f.rule))
        return one

    def refuse(self, one: Declaration, findings: Sequence[Finding]) -> None:
        pass

    def skip(self, what: str, why: str, warn: Callable[[str], None]) -> None:
        self.unchecked.append((what, why))

    def conclude(self, report: Report) -> None:
        pass


class _NeedsTheSdk(Exception):
    pass


class _PlainInputs(SdkInputs):
    """What the engine would get, of an object that holds nothing that is still to resolve."""

    node, secret_field = Export.node, Export.secret_field

    def __init__(self, declaration: Declaration, run: Recorder) -> None:
        super().__init__(declaration)
        self._run = run

    def reference(self, reference: Reference, path: Path) -> object:
        self.dependencies[reference.target] = None
        value: object = reference
        while type(value) is Reference:
            target = value.target
            is_ours = isinstance(target, DeclaredTarget) and target.run is self._run
            value = target.in_manifest(value.key) if is_ours and _recorded_urn(target) else None
        if type(value) is not str:
            raise _NeedsTheSdk
        return value

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        raise _NeedsTheSdk


def _recorded_urn(resource: object) -> str | None:
    return resource.recorded_urn if isinstance(resource, DeclaredTarget) else None


async def _urn_of(resource: str | Target | pulumi.Resource) -> str:
    if isinstance(resource, Target):
        resource = _recorded_urn(resource) or resource.resource
    return resource if isinstance(resource, str) else await resource.urn.future() or ""


async def _restore_keys(inputs: dict[str, Any], given: Mapping[str, Any]) -> None:
    """The SDK sends all of a Secret's data as unknown if one of its values is."""
    for key, name in {"data": "data", "stringData": "string_data"}.items():
        if revealed(inputs.get(key)) == sdk.UNKNOWN and name in given:
            values = (await sdk.resolved(pulumi.Output.secret(given[name]))).value
            if type(values) is dict:
                inputs[key] = {k: v if type(v) is str else sdk.UNKNOWN for k, v in values.items()}
