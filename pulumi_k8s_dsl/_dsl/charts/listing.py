"""What a chart has made, as its outputs tell."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

import pulumi

from ..._helm.expanding.wanted import Listed, Wanted
from ..._model.base import sdk
from ..._model.tree.references import SdkTarget, entry
from ..sending.targets import DeclaredTarget


def is_release(chart: DeclaredTarget) -> bool:
    return chart.declaration.kind.name == "Release"


async def objects_of(chart: DeclaredTarget) -> Sequence[Listed] | None:
    """None if that is not known: under mocks, in some previews, or with no `--expand`."""
    if (expanded := await chart.run.expanded(chart.resource)) is not None:
        return [Listed.of(manifest) for manifest in expanded]
    name = "resource_names" if is_release(chart) else "resources"
    made = (await sdk.resolved(pulumi.get(chart.resource, name))).value
    if isinstance(made, Mapping):
        return objects_of_release(made)
    if type(made) is not list:
        return None
    objects = []
    for target in (SdkTarget(one) for one in made if isinstance(one, pulumi.Resource)):
        names = [await output_at(target.resource, "metadata", key) for key in ("name", "namespace")]
        if type(names[0]) is not str:
            return None
        objects.append(Listed(target.api_version, target.kind, names[0], names[1], target.resource))
    return objects


def objects_of_release(resource_names: Mapping[str, Sequence[str]]) -> list[Listed]:
    """From its output, such as {"Deployment.apps/apps/v1": ["shop/web"]}."""
    return [
        Listed(version, kind.partition(".")[0], name, namespace or None)
        for key, names in resource_names.items()
        for kind, _, version in [key.partition("/")]
        for namespace, _, name in (both.rpartition("/") for both in names)
    ]


async def output_at(values: object, first: str, *rest: str) -> Any:
    """In a manifest, or in the outputs of a resource."""
    if isinstance(values, pulumi.Resource):
        output = pulumi.get(values, first)
        values = {first: output and (await sdk.resolved(output)).value}
    for key in (first, *rest):
        values = entry(values, key)
    return values


def warn_unless_listed(wanted: Wanted, chart: DeclaredTarget) -> None:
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
