"""Under an engine, the program's objects with what is known of their Outputs at this moment."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pulumi

from ..._checks.objects.completing import Constructed, Registration, declarations, with_namespace
from ..._checks.objects.gaps import NOT_REACHED
from ..._checks.objects.inspected import filled
from ..._model.base import sdk
from ..._model.records.origins import Origin
from ..._model.records.record import Declaration
from ..._model.records.settings import Settings
from ..._model.schema.kinds import kind_of
from ..._model.tree.reader import is_sequence
from ..._model.tree.references import AUTONAMED, Reference, SdkTarget, entry
from ..._model.tree.scalars import as_sent
from ..._model.values.secrets import secret
from ..._model.values.views import OPAQUE
from ..sending.providers import provider_of

if TYPE_CHECKING:
    from .run import Run


async def known_objects(run: Run) -> list[Declaration]:
    """A chart's objects are seen under a policy. Otherwise only edits are seen, and judged."""
    constructed = [*run.constructed.values()]
    for _ in range(sdk.SETTLING_TURNS):  # for the Outputs that wait for no resource
        await asyncio.sleep(0)
    is_open = run.has_stack_transforms()
    found = [
        (one.resource, one._replace(is_final=False, is_as_declared=False) if is_open else one)
        for one in constructed
        if isinstance(one.resource, pulumi.Resource) and SdkTarget.accepts(one.resource)
    ]
    known = _Known()
    await known.learn([resource for resource, one in found if not _is_placed(one)])
    registrations = [await known.registration(resource, one) for resource, one in found]
    edited, reached = dict(run.edited), dict(run.reached)
    for key in edited.keys() & reached.keys():
        findings = [*edited.pop(key).findings, *reached[key].findings]
        reached[key] = reached[key]._replace(findings=findings)
    registrations = [*_placed(registrations), *reached.values()]
    objects = declarations(registrations, Settings(), run.adds_suffixes, python_names=True)
    from_outputs = {one.origin for _, one in found if not (one.is_final or one.declaration)}
    own_objects = _with_unknown_namespaces(
        [_less_defaults(one) if one.origin in from_outputs else one for one in objects]
    )
    return own_objects + [replace(one, origin=one.origin.over(Origin())) for one in edited.values()]


def _is_placed(one: Constructed) -> bool:
    """Whether the provider has no say in its name and its namespace."""
    own = one.declaration
    return bool(own and one.is_as_declared and own.is_named and own.has_namespace)


class _Known:
    def __init__(self) -> None:
        self._metadata: dict[pulumi.Resource, Any] = {}  # as the provider answered, if it has
        # As in a manifest, a logical name stands for the name that Pulumi made of it.
        self._generated: dict[object, str] = {}

    async def learn(self, resources: Sequence[pulumi.Resource]) -> None:
        answers = await sdk.settled([pulumi.get(one, "metadata") for one in resources])
        for resource, answer in zip(resources, answers, strict=True):
            metadata = answer.value if answer and not answer.is_secret else None
            self._metadata[resource] = metadata
            if entry(entry(metadata, "annotations"), AUTONAMED):
                self._generated[entry(metadata, "name")] = resource.pulumi_resource_name

    async def registration(self, resource: pulumi.Resource, one: Constructed) -> Registration:
        target, own = SdkTarget(resource), one.declaration
        options = {**one.options, "provider": provider_of(resource)}
        if "id" in options:
            given = await self._sent(options["id"])
            options["id"] = given if type(given) is str else sdk.UNKNOWN
        if own and one.is_as_declared:
            manifest = filled(
                own.view, {at: await self._text(v) for at, (_, v) in own.opaque.items()}
            )
        elif one.is_final:
            manifest = await self._sent({k: v for k, v in one.props.items() if v is not None})
        else:
            manifest = await self._outputs(
                resource, kind_of(target.api_version, target.kind).shape.fields
            )
        return Registration(
            resource.pulumi_resource_type,
            resource.pulumi_resource_name,
            manifest | {"apiVersion": target.api_version, "kind": target.kind},
            options,
            fits=one.is_as_declared,
            origin=one.origin,
            declaration=own,
            findings=one.findings,
            settings=one.settings,
            namespace=await self._sent(entry(self._metadata.get(resource), "namespace"), True),
        )

    async def _text(self, value: object) -> object:
        """What an opaque value of a builder is, if that is text and no secret."""
        while type(value) is Reference:
            target, key = value
            if isinstance(target, SdkTarget):
                await self.learn([] if target.resource in self._metadata else [target.resource])
                value = await self._sent(entry(self._metadata[target.resource], key), True)
            else:
                value = target.in_manifest(key)
        value = await self._sent(value) if isinstance(value, pulumi.Output) else value
        return value if type(value) is str and value != sdk.UNKNOWN else OPAQUE

    async def _sent(self, value: Any, is_resolved: bool = False) -> Any:
        """Nearly as the SDK sends it. `is_resolved` if it came out of an Output."""
        if isinstance(value, pulumi.Output):
            (found,) = await sdk.settled([value])
            # An unknown one may be None, or the empty text of an id, or be known in part.
            if found is None or not (found.is_known or isinstance(found.value, Mapping | list)):
                return sdk.UNKNOWN
            inner = await self._sent(found.value, True)
            return secret(inner) if found.is_secret else inner
        if isinstance(value, str):
            return self._generated.get(value, value) if is_resolved else value
        if value is None or isinstance(value, int | float):
            return as_sent(value) if type(value) is float else value
        if is_sequence(value):
            return [await self._sent(item, is_resolved) for item in value]
        values = value if isinstance(value, Mapping) else sdk.input_type_values(value)
        if values is None:  # such as an awaitable, which only the SDK may await
            return sdk.UNKNOWN
        return {key: await self._sent(values[key], is_resolved) for key in values}

    async def _outputs(self, resource: pulumi.Resource, names: Iterable[str]) -> dict[str, Any]:
        """An object that a transform may have changed, as the provider answered."""
        outputs = {name: found for name in names if (found := pulumi.get(resource, name))}
        answers = await sdk.settled([*outputs.values()])
        is_answered = self._metadata.get(resource) is not None
        # A preview calls an absent output unknown too, but gives it no value at all.
        return {
            name: await self._sent(output)
            for (name, output), answer in zip(outputs.items(), answers, strict=True)
            if not (is_answered and answer and answer.value is None)
        }


def _placed(registrations: list[Registration]) -> list[Registration]:
    """A provider gives all its objects that have no namespace the same one, so one answer tells."""
    chosen: dict[object, str | None] = {None: pulumi.Config("kubernetes").get("namespace")}
    for one in registrations:
        is_new = one.options.keys().isdisjoint(("id", "import_"))
        if is_new and type(one.namespace) is str and one.namespace != sdk.UNKNOWN:
            manifest = one.manifest or {}
            if with_namespace(manifest, one.namespace) is not manifest:
                chosen[one.options["provider"]] = one.namespace
    return [
        one._replace(namespace=one.namespace or chosen.get(one.options["provider"]))
        for one in registrations
    ]


def _less_defaults(one: Declaration) -> Declaration:
    """The provider's answer also has values that the server filled in."""
    own = (f for f in one.findings if one.origin.is_literal(f.path) or f.rule == NOT_REACHED)
    return replace(one, findings=[*own])


def _with_unknown_namespaces(objects: list[Declaration]) -> list[Declaration]:
    """The provider's settings and the kubeconfig choose the namespace of what still has none."""
    is_chosen = any(one.has_namespace and one.namespace and not one.is_partial for one in objects)
    return [
        replace(one, view=with_namespace(one.view, OPAQUE))
        if one.namespaced and not one.has_namespace and (is_chosen or one.provider)
        else one
        for one in objects
    ]
