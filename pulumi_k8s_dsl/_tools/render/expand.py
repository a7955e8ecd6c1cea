"""Plays the provider's part for charts, kustomize folders and YAML files, while a program runs."""

from __future__ import annotations

import asyncio
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pulumi

from ..._checks.objects.completing import (
    CHART,
    CHART_TOKENS,
    DIRECTORY,
    RELEASE,
    Constructed,
    Registration,
    with_namespace,
)
from ..._helm.expanding.expander import Made, Source
from ..._helm.expanding.placeholders import FIRST, secrets_in_the_open
from ..._helm.expanding.values_check import ValuesCheck
from ..._helm.expanding.wanted import Listed
from ..._helm.sources.helm import Manifest, cluster_flags
from ..._helm.sources.kustomize import LEFT_OUT, Refused, Unavailable, left_out_of
from ..._helm.values.given import Given
from ..._model.base import sdk
from ..._model.base.call_sites import shown_path
from ..._model.base.errors import DslError, RenderError
from ..._model.base.messages import Path as ValuePath
from ..._model.base.messages import some_of
from ..._model.records.findings import ADVICE, Finding
from ..._model.records.origins import InChart, InFile
from ..._model.records.settings import Settings
from ..._model.schema.kinds import cluster_scoped_kinds, defined_kinds, kind_of, type_of
from ..._model.values.nodes import walk
from ..._model.values.secrets import HIDDEN, MASK, revealed

if TYPE_CHECKING:
    from .recorder import Recorder

_CRD = ":CustomResourceDefinition"


class Expansion:
    def __init__(
        self,
        recorder: Recorder,
        reveal: bool,
        custom_kinds: Iterable[tuple[str, str]],
        warn: Callable[[str], None],
        is_lenient: bool,
    ) -> None:
        """If it `is_lenient`, a chart that cannot be expanded does not stop the others."""
        self.recorder, self._monitor = recorder, recorder.monitor
        self.reveal, self.warn, self.is_lenient = reveal, warn, is_lenient
        self._custom_kinds = set(custom_kinds)
        self.tasks: dict[pulumi.Resource, asyncio.Future[list[Registration] | None]] = {}
        self.children: dict[str, list[Registration]] = {}  # by the URN of what made them
        self._given: dict[str, Given] = {}  # likewise

    def notice(self, resource: pulumi.Resource, token: str) -> None:
        """A chart sees the CRDs that the program declared before it."""
        if token in CHART_TOKENS and resource not in self.tasks:
            # In an `apply`, what came before may be waiting for this very chart.
            earlier = [*self.recorder.constructed.values()] if self.recorder.is_in_body else []
            self.tasks[resource] = task = asyncio.ensure_future(self._expand(resource, earlier))
            sdk.hold_the_run(task)

    def flags(self, kinds: Iterable[tuple[str, str]], kubernetes: int | None) -> list[str]:
        return cluster_flags([*self._custom_kinds, *kinds], kubernetes)

    async def _expand(
        self, resource: pulumi.Resource, earlier: Sequence[Constructed]
    ) -> list[Registration] | None:
        call = self.recorder.constructed[id(resource)]
        if not call.urn:
            return None
        urn = str(await call.urn.future())
        owner = self._monitor.registrations[urn]
        if (inputs := owner.inputs) is None or "id" in owner.options:
            return None
        owner = call.known_as(owner)
        place = f"{owner.origin.location()}  {owner.title}"
        try:
            with tempfile.TemporaryDirectory() as scratch:
                made, fixed = await self._objects(owner, urn, earlier, Path(scratch))
        except (DslError, OSError) as error:
            if isinstance(error, DslError) and error._problem:  # that of a drop
                raise
            if not self.is_lenient:
                raise RenderError(f"{place}: {error}") from None
            if isinstance(error, Unavailable):
                self.skip(place, str(error))
            else:
                self.recorder.failures.append(f"{place}: {error}")
            return None
        if owner.token == DIRECTORY and self.is_lenient:
            for file in left_out_of(Path(revealed(inputs["directory"])).absolute()):
                self.skip(shown_path(file), LEFT_OUT)
        self.children[urn] = await asyncio.to_thread(self._children, owner, urn, made, fixed)
        return self.children[urn]

    async def _objects(
        self, owner: Registration, urn: str, earlier: Sequence[Constructed], scratch: Path
    ) -> tuple[list[Made], set[str] | None]:
        """With the names that stay the same, if the release gets a random name."""
        provider, inputs = owner.options["provider"], dict(owner.inputs or {})
        # The provider takes hooks only if it writes files, and does not deploy.
        if not self._monitor.setting(provider, "renderYamlToDirectory"):
            inputs.pop("includeHooks", None)
        is_named = owner.token != RELEASE or inputs.get("name")
        inputs["name"] = inputs.get("name") or owner.name
        inputs["namespace"] = inputs.get("namespace") or self._monitor.namespace_of(provider)
        source = Source(owner.token, inputs, self.reveal, scratch)
        warn = partial(self._warn_of, owner)
        if source.chart is None:
            made = await asyncio.to_thread(source.objects, ())
            source.warn_of_doubts(warn)
            return made, None
        kubernetes = self.recorder.kubernetes or _settings_of(owner).kubernetes
        kinds = await self._kinds_of(earlier)
        first = asyncio.ensure_future(
            asyncio.to_thread(source.objects, self.flags(kinds, kubernetes))
        )
        await asyncio.wait([first])  # side by side with other charts, whose CRDs seldom matter
        others = [task for one in earlier if (task := self.tasks.get(one.resource))]  # type: ignore[arg-type]
        results = await asyncio.gather(*others, return_exceptions=True)  # each reports its own
        children = [child for result in results if isinstance(result, list) for child in result]
        more = {kind for child in children for kind in defined_kinds(child.manifest or {})} - kinds
        groups = {version.partition("/")[0] for version, _ in more}
        flags = self.flags(kinds | more, kubernetes)
        error: RenderError | None = None
        try:
            if not isinstance(first.exception(), Unavailable) and source.chart.may_ask_for(groups):
                first = asyncio.ensure_future(asyncio.to_thread(source.objects, flags))
            made = await first
        except (Refused, Unavailable) as raised:
            error = raised
        if source.chart.is_here and (settings := _settings_of(owner)).validate:
            check = ValuesCheck(source.chart, owner, inputs, flags)
            error = await check.report(self, settings, error)
            self._given[urn] = check.given
        if error:
            raise error
        source.warn_of_doubts(warn)
        if source.lost_hooks:
            self._lost_hooks(owner, source.lost_hooks)
        if is_named:
            return made, None
        renamed = await asyncio.to_thread(source.objects, flags, name=f"{owner.name}-1a2b3c4d")
        return made, {Listed.of(one.manifest).name for one in renamed}

    def skip(self, what: str, why: str) -> None:
        self.recorder.skip(what, why, self.warn)

    def _warn_of(self, owner: Registration, text: str) -> None:
        self.warn(f"{owner.origin.location()}  {owner.title} {text}")

    async def _kinds_of(self, earlier: Sequence[Constructed]) -> set[tuple[str, str]]:
        """Those of the CRDs among `earlier`, and of each CRD that a builder has made."""
        built = (one.declaration for one in self.recorder.constructed.values())
        manifests = [one.view for one in built if one and one.kind.is_manifest]
        for one in earlier:
            if getattr(one.resource, "pulumi_resource_type", "").endswith(_CRD) and one.urn:
                urn = str(await one.urn.future())
                manifests.append(self._monitor.registrations[urn].manifest or {})
        return {kind for manifest in manifests for kind in defined_kinds(manifest)}

    def _children(
        self, owner: Registration, urn: str, made: list[Made], fixed: set[str] | None
    ) -> list[Registration]:
        inputs, provider = owner.inputs or {}, owner.options["provider"]
        namespace = FIRST.marked(FIRST.shown(inputs.get("namespace") or ""))
        namespace = namespace or self._monitor.namespace_of(provider)
        self._monitor.cluster_scoped.update(k for m in made for k in cluster_scoped_kinds(m[0]))
        computed = [
            text
            for path, text in _texts({k: v for k, v in inputs.items() if k in ("objs", "values")})
            if not owner.origin.is_literal(path)
        ]
        children, settings = [], _settings_of(owner)
        source_of = self._given.get(urn, Given([])).source_of
        forces = self._monitor.setting(provider, "enablePatchForce")
        if str(forces or os.environ.get("PULUMI_K8S_ENABLE_PATCH_FORCE")).lower() == "true":
            settings = settings._replace(silenced=settings.silenced | {"patch-conflict"})
        for one in made:
            manifest, listed = one.manifest, Listed.of(one.manifest)
            origin = InChart(owner.origin.site_of(()), manifest, computed, owner.title, source_of)
            child = Registration(
                f"kubernetes:{listed.api_version}:{listed.kind}",
                listed.name.replace(HIDDEN, MASK),
                manifest,
                {"urn": urn, "provider": provider},
                origin=_in_file(one) or origin,
                made_by=owner.title,
                has_random_name=fixed is not None and listed.name not in fixed,
                settings=settings,
                namespace=namespace,
            )
            if owner.token != RELEASE:
                child = self._registered(child, owner, urn, one)
            children.append(child)
        return children

    def _registered(
        self, child: Registration, owner: Registration, urn: str, made: Made
    ) -> Registration:
        """As the provider hands it to the engine, and after the transforms."""
        inputs, manifest = owner.inputs or {}, _without_nulls(made.manifest)
        listed, findings = Listed.of(manifest), list[Finding]()
        is_namespaced = type_of(manifest) not in self._monitor.cluster_scoped
        # The kubeconfig may name another one, so this one is not printed.
        is_guess = is_namespaced and not (listed.namespace or child.namespace)
        if is_namespaced:
            manifest = with_namespace(manifest, child.namespace or "default")
        if not listed.name:
            message = "is required: the provider refuses an object here that has no name"
            findings.append(Finding(("metadata", "name"), message, rule="required"))
        for path in secrets_in_the_open(made.as_tried, made.manifest) if made.as_tried else ():
            message = (
                "holds a secret, which Pulumi stores in plain text here; put it in a Secret, and "
                "pass that Secret's name instead"
            )
            findings.append(Finding(path, message, ADVICE, "secret-in-state"))
        if inputs.get("skipAwait"):
            manifest["metadata"] = metadata = dict(manifest.get("metadata", {}))
            waits = {"pulumi.com/skipAwait": "true"}
            metadata["annotations"] = {**metadata.get("annotations", {}), **waits}
        kind = kind_of(listed.api_version, listed.kind)
        prefix = revealed(inputs.get("resourcePrefix", owner.name))
        name = "/".join(filter(None, [Listed.of(manifest).namespace, listed.name]))
        name = ":".join(filter(None, [prefix, name])).replace(HIDDEN, MASK)
        token, is_kept = kind.token(listed.api_version, listed.kind), _is_kept(owner, manifest)
        manifest, options = self._monitor.add_child(urn, token, name, manifest, is_kept)
        if is_guess and Listed.of(manifest).namespace == "default":
            del manifest["metadata"]["namespace"]
        origin = child.origin
        if edited := self.recorder.edited.get((listed.kind, name)):
            origin, findings = edited.origin.over(origin), [*findings, *edited.findings]
        if reached := self.recorder.reached.get((listed.kind, name)):
            origin, findings = reached.origin.over(child.origin), [*findings, *reached.findings]
        return child._replace(
            token=token, manifest=manifest, options=options, origin=origin, findings=findings
        )

    def _lost_hooks(self, owner: Registration, hooks: Sequence[Manifest]) -> None:
        names = some_of([f"{one.kind}/{FIRST.marked(one.name)}" for one in map(Listed.of, hooks)])
        message = (
            f"Pulumi leaves out the hooks of a helm_chart, and this has {names}; use "
            "helm_release, which runs them, or switch them off with the chart's values"
        )
        found = Finding((), message.replace(HIDDEN, MASK), ADVICE, "hook-lost")
        self.recorder.find(found, owner.title, owner.origin, _settings_of(owner))


def _settings_of(owner: Registration) -> Settings:
    built = owner.declaration
    return owner.settings or (built.settings.only_checks() if built else Settings())


def _in_file(made: Made) -> InFile | None:
    found = made.document
    return found and InFile(found._replace(source=shown_path(os.path.abspath(found.source))))


def _texts(inputs: dict[str, Any]) -> Iterator[tuple[ValuePath, str]]:
    return ((path, v) for path, v in walk(FIRST.shown(inputs)) if type(v) is str)


def _is_kept(owner: Registration, manifest: Manifest) -> bool:
    annotations = manifest.get("metadata", {}).get("annotations")
    policy = annotations.get("helm.sh/resource-policy") if type(annotations) is dict else None
    return owner.token == CHART and policy == "keep"


def _without_nulls(value: Any) -> Any:
    """The provider's own SDK does not send them."""
    if type(value) is dict:
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if type(value) is list else value
