"""What a command would delete, although the notebook has not asked for that."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from pulumi import automation

from ...._dsl.losses.refusals import HOLD_DATA
from ...._helm.sources.wanted import named, objects_of_release
from ...._model.base.messages import first_few
from ...._model.records.makers import RELEASE
from ...._model.records.record import Record
from ...._model.values import wire
from ...._model.values.identity import name_of, namespace_of
from ...._model.values.nodes import SCALARS
from ...._model.values.special import Secret, revealed
from ...._model.values.views import value_at
from ...._model.values.walking import found_in, mapped
from ..blocks.keys import Key, key_of_urn, owner_of

EngineStep = automation.StepEventMetadata
Resource = Mapping[str, Any]  # as in the state
Rendered = Callable[[Key], Sequence[Record]]  # the objects that a release will have


def forgotten_refusal(keys: Collection[Key], what: str = "up() changes") -> str | None:
    if not keys:
        return None
    head = f"{what} nothing while these objects are deployed, and no cell has made them:"
    fix = 'Run their cells. To delete them, call remove("Kind/name"), or up(delete=True).'
    return "\n  ".join([head, *sorted(map(str, keys))]) + f"\n{fix}"


def data_refusal(losses: Mapping[Key, str], asked: Collection[Key]) -> str | None:
    """`asked` are those that the call has already."""
    if not losses:
        return None
    lines = [f"{key}: {why}" for key, why in sorted(losses.items())]
    names = json.dumps(sorted(map(str, {*losses, *asked})), ensure_ascii=False)
    fix = f"If that data may go, call up(delete={names})."
    return "\n  ".join(["up() changes nothing, since it would delete data:", *lines]) + f"\n{fix}"


def in_use_refusal(call: str, going: Iterable[Resource], kept: Sequence[Resource]) -> str | None:
    """Pulumi knows nothing of a namespace that is given as text, nor of a CRD's objects."""
    staying = [
        (key_of_urn(item["urn"]).title, inner) for item in kept for inner in _objects_of(item)
    ]
    for resource in going:
        for gone in _objects_of(resource):
            if users := {title: None for title, inner in staying if _goes_with(inner, gone)}:
                what = "namespace" if gone.kind_name == "Namespace" else "CRD"
                return (
                    f"{call} changes nothing, since deleting {key_of_urn(resource['urn']).title} "
                    f"would delete {first_few(users)} too, which the stack keeps or retains. Let "
                    f"those go, or keep the {what}."
                )
    return None


def destroy_refusal(
    resources: Sequence[Resource], unasked: Callable[[set[Key]], set[Key]]
) -> str | None:
    resources = mapped([*resources], revealed, SCALARS)
    going = [item for item in resources if not item.get("retainOnDelete")]
    holders = (item for item in going if _holds_data(item["type"], item.get("outputs")))
    keys = {owner_of(item["urn"], item.get("parent", "")) for item in holders}
    if names := sorted(map(str, unasked(keys))):
        head = "destroy() deletes nothing while these hold data, and no cell has made them:"
        fix = 'Run their cells, or name each of them with remove("Kind/name").'
        return "\n  ".join([head, *names]) + f"\n{fix}"
    return in_use_refusal("destroy()", going, [r for r in resources if r.get("retainOnDelete")])


def _holds_data(token: str, outputs: Any) -> bool:
    """Whether deleting this resource deletes a claim, a volume, a Namespace or a CRD."""
    kind = token.rpartition(":")[2]
    if token == RELEASE:
        return bool(_data_of_release(outputs))
    return kind in HOLD_DATA or (kind == "StatefulSet" and _drops_claims(outputs, "whenDeleted"))


class Plan:
    """The steps of a preview. `state` has the resources by URN, with no value hidden."""

    def __init__(self, steps: Sequence[EngineStep], state: Mapping[str, Resource]) -> None:
        self._steps = steps
        self._state: Mapping[str, Resource] = mapped(dict(state), revealed, SCALARS)
        # What goes along with a replaced object has no other step, unless it comes back.
        back = {step.old.urn for step in steps if step.op.value == "replace" and step.old}
        self._deletions = [
            step
            for step in steps
            if step.op.value in ("delete", "delete-replaced") and step.urn not in back
        ]

    def forgotten(self) -> set[Key]:
        """Those that it deletes. For an object of a chart, that chart."""
        return {owner_of(step.urn, step.old.parent) for step in self._deletions if step.old}

    def data_losses(self, rendered: Rendered) -> dict[Key, str]:
        """Each resource that would take data with it, and how."""
        losses = {}
        for step, old in self._removals():
            if _holds_data(step.type, old["outputs"]):
                losses[key_of_urn(step.urn)] = _how(step, old["outputs"])
        for step in self._steps:
            if step.op.value == "update" and (why := self._lost_in_update(step, rendered)):
                losses[key_of_urn(step.urn)] = why
        return losses

    def in_use_refusal(self) -> str | None:
        return in_use_refusal("up()", [old for _, old in self._removals()], [*self._kept()])

    def _old(self, step: EngineStep) -> Resource:
        old = step.old
        in_event = {"urn": step.urn, "type": step.type, "outputs": (old and old.outputs) or {}}
        return self._state.get(old.urn if old else "", in_event)

    def _removals(self) -> Iterator[tuple[EngineStep, Resource]]:
        for step in [*self._deletions, *(s for s in self._steps if s.op.value == "replace")]:
            if not (old := self._old(step)).get("retainOnDelete"):
                yield step, old

    def _kept(self) -> Iterator[Resource]:
        """Those that stay, or are new. One that is replaced comes back anyway."""
        for step in self._steps:
            if step.new and step.op.value in ("same", "update", "create", "import"):
                values = {**self._old(step).get("outputs", {}), **(step.new.inputs or {})}
                yield {"urn": step.urn, "type": step.type, "outputs": values}
        yield from (old for old in map(self._old, self._deletions) if old.get("retainOnDelete"))

    def _lost_in_update(self, step: EngineStep, rendered: Rendered) -> str | None:
        old, new = self._old(step).get("outputs"), step.new and step.new.inputs
        if step.type == RELEASE and (had := _data_of_release(old)):
            if not (objects := rendered(key := key_of_urn(step.urn))):
                return f"it has {_listed(had)}, and only a working helm can tell if that stays"
            # A release with no name of its own is rendered under its logical name.
            real = value_at(old, "name")
            stay = {(record.kind_name, name_of(record.body)) for record in objects}
            stay |= {(kind, name.replace(key.name, real, 1)) for kind, name in stay}
            gone = [
                record for record in had if (record.kind_name, name_of(record.body)) not in stay
            ]
            return f"Helm would delete {_listed(gone)}" if gone else None
        new = wire.decoded(dict(new or {}))
        known = old if any(found_in(new.get("spec"), Secret)) else {}  # an event hides secrets
        drops_claims = any(_drops_claims(body, "whenScaled") for body in (known, new))
        if step.type.endswith(":StatefulSet") and drops_claims:
            before, after = (value_at(body, "spec", "replicas") for body in (old, new))
            if not isinstance(after, int | float) or after < before:
                return "it may be scaled down, and deletes the claims of those pods"
        return None


def _how(step: EngineStep, outputs: Any) -> str:
    how = "replaced" if step.op.value == "replace" else "deleted"
    if step.op.value == "replace" and step.keys:
        how += f" for a change in {first_few(sorted(step.keys))}"
    if step.type == RELEASE:
        return f"{how}, with {_listed(_data_of_release(outputs))}"
    return f"{how}, with its claims" if step.type.endswith(":StatefulSet") else how


def _drops_claims(stateful_set: Any, when: str) -> bool:
    spec = value_at(stateful_set, "spec")
    policy = value_at(spec, "persistentVolumeClaimRetentionPolicy", when)
    return policy == "Delete" and bool(value_at(spec, "volumeClaimTemplates"))


def _data_of_release(outputs: Any) -> list[Record]:
    inside = objects_of_release(value_at(outputs, "resourceNames") or {})
    return [record for record in inside if record.kind_name in HOLD_DATA]


def _objects_of(resource: Resource) -> list[Record]:
    token, values = resource["type"], resource.get("outputs", {})
    if token == RELEASE:
        namespace = value_at(values, "namespace")
        inside = objects_of_release(value_at(values, "resourceNames") or {})
        return [named("", "Release", "", namespace), *inside]
    is_object = value_at(values, "kind") and not token.endswith("Patch")
    return [Record(body=values)] if is_object else []


def _goes_with(kept: Record, gone: Record) -> bool:
    if gone.kind_name == "Namespace":
        return namespace_of(kept.body) == name_of(gone.body)
    if gone.kind_name != "CustomResourceDefinition":
        return False
    # Of a CRD in a release, only the name is known, and so only the group.
    kind = value_at(gone.body, "spec", "names", "kind") or kept.kind_name
    return kept.type == f"{name_of(gone.body).partition('.')[2]}/{kind}"


def _listed(objects: Iterable[Record]) -> str:
    return first_few([f"{record.kind_name}/{name_of(record.body)}" for record in objects])
