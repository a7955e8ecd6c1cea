"""Under an engine, the program's objects with what is known of their Outputs at this moment."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import pulumi

from ..._checks.objects.completing import completed
from ..._model.base import sdk
from ..._model.records.findings import NOT_REACHED
from ..._model.records.origins import Origin
from ..._model.records.record import Record
from ..._model.schema.kinds import kind_of
from ..._model.tree.reader import is_sequence
from ..._model.tree.references import AUTONAMED, Reference, SdkTarget, entry
from ..._model.values.identity import with_namespace
from ..._model.values.special import Secret, Unknown
from ..._model.values.views import OPAQUE
from ..._model.values.walking import filled
from ..._model.values.wire import as_sent
from ..sending.calls import Call, Calls
from ..sending.providers import provider_of

ByName = Mapping[tuple[str, str], Record]  # by kind and logical name


async def known_objects(
    noted: Calls, edited: ByName, reached: ByName, adds_suffix: bool
) -> list[Record]:
    """A chart's objects are seen under a policy. Otherwise only edits are seen, and judged."""
    calls = [call for call in noted.values() if SdkTarget.accepts(call.record.resource)]
    for _ in range(sdk.SETTLING_TURNS):  # for the Outputs that wait for no resource
        await asyncio.sleep(0)
    if noted.has_stack_transforms():
        calls = [call._replace(is_final=False, is_as_declared=False) for call in calls]
    known = _Known()
    await known.learn([call.record.resource for call in calls if not _is_placed(call)])
    records = _placed([await known.record(call) for call in calls])
    for key, record in reached.items():
        earlier = edited[key].findings if key in edited else ()
        records.append(replace(record, findings=[*earlier, *record.findings]))
    complete = completed(records, adds_suffix, python_names=True)
    del records  # the checks need only the views
    objects = [replace(record, body={}) for record in complete if record.view]
    from_outputs = {c.record.origin for c in calls if not (c.is_final or c.record.is_built)}
    objects = _with_unknown_namespaces(
        [_less_defaults(record) if record.origin in from_outputs else record for record in objects]
    )
    only_edited = (record for key, record in edited.items() if key not in reached)
    return objects + [
        replace(record, origin=record.origin.over(Origin())) for record in only_edited
    ]


def _is_placed(call: Call) -> bool:
    """Whether the provider has no say in its name and its namespace."""
    return call.is_as_declared and call.record.is_named and call.record.has_namespace


class _Known:
    def __init__(self) -> None:
        self._metadata: dict[pulumi.Resource, Any] = {}  # as the provider answered, if it has
        # As in a manifest, a logical name stands for the name that Pulumi made of it.
        self._generated: dict[object, str] = {}

    async def learn(self, resources: Sequence[Any]) -> None:
        answers = await sdk.settled([pulumi.get(r, "metadata") for r in resources])
        for resource, answer in zip(resources, answers, strict=True):
            metadata = answer.value if answer and not answer.is_secret else None
            self._metadata[resource] = metadata
            if entry(entry(metadata, "annotations"), AUTONAMED):
                self._generated[entry(metadata, "name")] = resource.pulumi_resource_name

    async def record(self, call: Call) -> Record:
        record, resource = call.record, call.record.resource
        assert resource
        options = {**record.options, "provider": provider_of(resource)}
        if "id" in options:
            options["id"] = await self._sent(options["id"])
        namespace = await self._sent(entry(self._metadata.get(resource), "namespace"), True)
        if call.is_as_declared:
            values = {path: await self._text(value) for path, (_, value) in record.opaque.items()}
            texts = {path: value for path, value in values.items() if type(value) is str}
            view = filled(record.view, texts) if texts else record.view
            body = view if texts == values else filled(view, values)
            return replace(
                record, body=body, view=view, options=options, default_namespace=namespace
            )
        target = SdkTarget(resource)
        if call.is_final:
            body = await self._sent({k: v for k, v in call.inputs.items() if v is not None})
        else:
            body = await self._outputs(
                resource, kind_of(target.api_version, target.kind).shape.fields
            )
        record = replace(record, options=options, default_namespace=namespace)
        return record.as_object(body | {"apiVersion": target.api_version, "kind": target.kind})

    async def _text(self, value: object) -> object:
        """What an opaque value of a builder is by now."""
        while type(value) is Reference:
            target, key = value
            if isinstance(target, SdkTarget):
                await self.learn([] if target.resource in self._metadata else [target.resource])
                value = await self._sent(entry(self._metadata[target.resource], key), True)
            else:
                value = target.in_manifest(key)
        if isinstance(value, pulumi.Output):
            return await self._sent(value)
        return value if type(value) in (str, Secret, Unknown) else Unknown()

    async def _sent(self, value: Any, is_resolved: bool = False) -> Any:
        """Nearly as the SDK sends it. `is_resolved` if it came out of an Output."""
        if isinstance(value, pulumi.Output):
            (found,) = await sdk.settled([value])
            # An unknown one may be None, or the empty text of an id, or be known in part.
            if found is None or not (found.is_known or isinstance(found.value, Mapping | list)):
                return Unknown()
            inner = await self._sent(found.value, True)
            return Secret(inner) if found.is_secret else inner
        if isinstance(value, str):
            return self._generated.get(value, value) if is_resolved else value
        if value is None or isinstance(value, int | float):
            return as_sent(value) if type(value) is float else value
        if is_sequence(value):
            return [await self._sent(item, is_resolved) for item in value]
        values = value if isinstance(value, Mapping) else sdk.input_type_values(value)
        if values is None:  # such as an awaitable, which only the SDK may await
            return Unknown()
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


def _placed(records: list[Record]) -> list[Record]:
    """A provider gives all its objects that have no namespace the same one, so one answer tells."""
    chosen: dict[object, str | None] = {None: pulumi.Config("kubernetes").get("namespace")}
    for record in records:
        is_new = record.options.keys().isdisjoint(("id", "import_"))
        answer = record.default_namespace
        if (
            is_new
            and type(answer) is str
            and with_namespace(record.body, answer) is not record.body
        ):
            chosen[record.provider] = answer
    return [
        replace(record, default_namespace=chosen[record.provider])
        if not record.default_namespace and chosen.get(record.provider)
        else record
        for record in records
    ]


def _less_defaults(record: Record) -> Record:
    """The provider's answer also has values that the server filled in."""
    own = (f for f in record.findings if record.origin.is_literal(f.path) or f.rule == NOT_REACHED)
    return replace(record, findings=[*own])


def _with_unknown_namespaces(objects: list[Record]) -> list[Record]:
    """The provider's settings and the kubeconfig choose the namespace of what still has none."""
    is_chosen = any(
        record.has_namespace and record.namespace and not record.is_partial for record in objects
    )
    return [
        replace(record, view=with_namespace(record.view, OPAQUE))
        if record.namespaced and not record.has_namespace and (is_chosen or record.provider)
        else record
        for record in objects
    ]
