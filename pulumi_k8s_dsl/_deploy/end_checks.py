"""Under an engine, checks the whole stack when the program has declared it."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import Any

import pulumi

from .._base import sdk
from .._base.messages import Path, quoted
from .._rules.lookup import OPAQUE, Tree
from .._rules.validation import PlainExport
from .._schema.kinds import kind_of
from .._schema.shapes import Kind, ValueType
from .._stack.manifests import ManifestReader
from .._stack.objects import StackObject, seen
from .._stack.origins import Elsewhere
from .._stack.report import check_stack
from .._tree.default_name import with_name
from .._tree.references import AUTONAMED, Reference, SdkTarget
from .declaration import DeclaredTarget
from .never_created import POLL_SECONDS
from .providers import adds_suffixes, provider_of

_READ_OUTPUTS = ("metadata", "spec", "type", "data", "binary_data", "string_data")


class EndChecks:
    def __init__(self) -> None:
        self._targets: dict[DeclaredTarget, bool] = {}  # whether a callback may have changed it
        self._is_waiting = False
        self._reported: set[str] = set()

    def add(self, target: DeclaredTarget, is_transformed: bool) -> None:
        if target.declaration.kind.role in ("object", "patch"):
            self._targets[target] = is_transformed
            if not self._is_waiting:  # again, if an `apply` declares more
                self._is_waiting = True
                sdk.before_the_end(self._at_the_end())

    async def _at_the_end(self) -> None:
        while (phase := sdk.program_phase()) == "running" and not sdk.is_mocked():
            await asyncio.sleep(POLL_SECONDS)
        if phase == "failed":  # the stack is not whole
            return
        resources = sdk.all_resources()
        waited_for = resources[:0]
        # A preview soon has its outputs. An update may wait for minutes on the very fault.
        while pulumi.runtime.is_dry_run() and not {*resources} <= {*waited_for}:
            waited_for = resources
            urns = await asyncio.gather(
                *(r.urn.future() for r in resources), return_exceptions=True
            )
            if any(isinstance(urn, BaseException) for urn in urns):
                return
            await asyncio.sleep(POLL_SECONDS)  # for any `apply` that declares more
            resources = sdk.all_resources()
        self._is_waiting = False
        report = check_stack(_objects(self._targets, resources))
        for problem in report.findings:
            if problem not in report.strict and str(problem) not in self._reported:
                self._reported.add(str(problem))
                pulumi.log.warn(str(problem))
        report.raise_if_strict()


def _objects(
    targets: dict[DeclaredTarget, bool], found: Sequence[pulumi.Resource]
) -> list[StackObject]:
    resources = sorted(filter(SdkTarget.accepts, found), key=lambda r: r.pulumi_resource_name)
    # As in a manifest, a logical name stands for the name that Pulumi made of it.
    generated = {
        name: resource.pulumi_resource_name
        for resource in resources
        if _entry(resource, "annotations", AUTONAMED) and (name := _entry(resource, "name"))
    }
    has_callbacks, suffixes = sdk.has_callbacks(), adds_suffixes()
    views = {
        t: _KnownNow(t, generated).run()
        for t, changed in targets.items()
        if not (changed or has_callbacks)
    }
    declared = {id(target.registered): target for target in targets}
    _fill_in_namespaces(views)
    objects = []
    for resource in [t.resource for t in targets] + [r for r in resources if id(r) not in declared]:
        name, target = resource.pulumi_resource_name, declared.get(id(resource))
        known = target or SdkTarget(resource)
        is_patch = resource.pulumi_resource_type.endswith(f":{known.kind}Patch")
        kind = (
            target.declaration.kind if target else kind_of(known.api_version, known.kind, is_patch)
        )
        if target in views:
            assert target
            view = with_name(views[target], name)
            is_named = view is views[target]
        else:
            view = _outputs(resource, kind, generated) | {
                "apiVersion": known.api_version,
                "kind": known.kind,
            }
            is_named = _entry(resource, "name") not in generated
        one = StackObject(
            kind,
            view,
            f"{known.kind} {quoted(name)}",
            Elsewhere(),
            known.namespaced,
            logical_name=name,
            is_named=is_named and target is not None,  # the SDK's own may have been read
            gets_suffix=suffixes and not is_named,
            provider=provider_of(resource),
            is_partial=is_patch,
        )
        objects.append(target.declaration.describe(one) if target else one)
    return objects


class _KnownNow(PlainExport):
    def __init__(self, target: DeclaredTarget, generated: dict[str, str]) -> None:
        super().__init__(target.declaration.tree, "")
        self._generated = generated

    def reference(self, reference: Reference, path: Path) -> object:
        target, key = reference
        value: object
        if isinstance(target, SdkTarget):
            value = _entry(target.resource, key)
        elif type(value := target.in_manifest(key)) is Reference:
            return self.reference(value, path)
        elif isinstance(value, pulumi.Output):
            value = _public(value)
        return self._generated.get(value, value) if type(value) is str else OPAQUE

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        value = _public(parts[0]) if type_.form == "string" else None
        return self._generated.get(value, value) if type(value) is str else OPAQUE


def _public(output: pulumi.Output[Any]) -> Any:
    found = sdk.settled(output)
    return None if found is None or found.secret else found.value


def _entry(resource: pulumi.Resource, *path: str) -> str | None:
    """In the metadata that the provider answered with, if it has."""
    value = _public(vars(resource)["metadata"])
    for key in path:
        value = dict.get(value, key) if isinstance(value, dict) else None
    return value if type(value) is str else None


def _fill_in_namespaces(views: dict[DeclaredTarget, Tree]) -> None:
    """The provider's settings and the kubeconfig choose the namespace of an object with none."""
    unplaced = []
    for target, view in views.items():
        if target.namespaced and seen(view, "metadata", "namespace") is None:
            if namespace := _entry(target.resource, "namespace"):
                view.setdefault("metadata", {})["namespace"] = namespace
            else:
                unplaced.append(target)
    is_mixed = len(unplaced) < sum(target.namespaced for target in views)
    for target in unplaced:
        if is_mixed or provider_of(target.resource) or pulumi.Config("kubernetes").get("namespace"):
            views[target].setdefault("metadata", {})["namespace"] = OPAQUE


def _outputs(resource: pulumi.Resource, kind: Kind, generated: dict[str, str]) -> Tree:
    """The view of an object whose inputs we did not see."""
    values: dict[str, Any] = {}
    for name in _READ_OUTPUTS:
        output = vars(resource).get(name)
        if isinstance(output, pulumi.Output) and name in kind.shape.fields:
            found = sdk.settled(output)
            if found and found.secret and isinstance(found.value, dict) and "data" in name:
                values[name] = dict.fromkeys(found.value, sdk.UNKNOWN)
            elif found and not found.secret:
                values[name] = found.value
            elif name in ("metadata", "spec") or "data" not in values:
                values[name] = sdk.UNKNOWN
    view = ManifestReader(kind, {"metadata": sdk.UNKNOWN} | values, python_names=True).view
    for key in ("name", "namespace"):
        if type(text := seen(view, "metadata", key)) is str:
            view["metadata"][key] = generated.get(text, text)
    return view
