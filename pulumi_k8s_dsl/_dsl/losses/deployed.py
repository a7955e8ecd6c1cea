"""Compares an object with what the stack has deployed.

Only an alias, an import, or a claim with a volume of its own makes a run read the state.
A preview never does, since the CLI crashes if it is asked for that of a stack with no update yet.
"""

from __future__ import annotations

import asyncio
import json
import os
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

import pulumi

from ..._model.base import sdk
from ..._model.base.errors import UsageError
from ..._model.base.messages import Path, quoted
from ..._model.base.urns import Urn
from ..._model.records.findings import Finding
from ..._model.records.record import Record
from ..._model.tree.references import AUTONAMED, Reference
from ..._model.values.views import value_at
from ..sending.resource_options import to_sdk
from .refusals import HOLD_DATA, REPLACE_A_CLAIM, Refusals
from .renames import former_names

_CLAIM, _VOLUME = "PersistentVolumeClaim", "PersistentVolume"
_NAME, _NAMESPACE = ("metadata", "name"), ("metadata", "namespace")
_CLAIM_REF = ("spec", "claimRef")
_NEW_VOLUME = (
    'To make this change, deploy the volume with persistent_volume_reclaim_policy "Retain", '
    "and then give it a new name along with the change"
)


class Deployed(NamedTuple):
    """One object in the state."""

    urn: str
    live: Mapping[str, Any]  # as the cluster had it after the last update

    @property
    def logical_name(self) -> str:
        return Urn.of(self.urn).name

    @property
    def inputs(self) -> Any:
        return self.live.get("__inputs")


class LastUpdate:
    """That of one run's stack."""

    def __init__(self) -> None:
        self._state: asyncio.Future[list[Deployed]] | None = None
        self._claims: dict[object, list[Refusals]] = {}  # by name
        self._volumes: dict[object, list[Refusals]] = {}  # by the names of their claims

    def guard(self, refusals: Refusals) -> None:
        record = refusals.record
        holds_data, is_imported = record.kind.name in HOLD_DATA, "import_" in record.options
        is_guarded = record.kind.role == "object" and (holds_data or is_imported)
        if not is_guarded or pulumi.runtime.is_dry_run():
            return
        if not record.silences("rename-deletes"):
            names = [name for name in former_names(record) if name is not None]
            if names and holds_data:
                refusals.before_sending(partial(self._alias_keeps_it, refusals, names))
            if is_imported:
                refusals.before_sending(partial(self._is_imported_once, refusals, names))
        if not record.silences("volume-released"):
            self._guard_binding(refusals)

    def _guard_binding(self, refusals: Refusals) -> None:
        record = refusals.record
        if record.kind.name == _CLAIM:
            self._claims.setdefault(record.name, []).append(refusals)
            refusals.before_sending(partial(self._claim_binds_again, refusals))
        elif record.kind.name == _VOLUME and (name := _text(refusals, *_CLAIM_REF, "name")):
            self._volumes.setdefault(name, []).append(refusals)
            # Not the later ones, which may be waiting for this volume.
            claims = [*self._claims.get(name, ())]
            refusals.before_sending(partial(self._volume_binds_again, refusals, claims))

    async def _of_kind(self, kind: str) -> list[Deployed]:
        self._state = self._state or asyncio.ensure_future(_read_state())
        return [old for old in await self._state if old.live.get("kind") == kind]

    async def _others(self, record: Record) -> list[Deployed]:
        """Those of its kind that it may have been. There are none once it has its own URN."""
        token = record.kind.token(record.api_version, record.kind_name)
        parent = to_sdk({"parent": record.options.get("parent")}).parent
        own = await pulumi.create_urn(record.logical_name, token, parent).future()
        deployed = await self._of_kind(record.kind_name)
        return [] if any(old.urn == own for old in deployed) else deployed

    async def _is_imported_once(self, new: Refusals, names: list[Any]) -> list[Finding]:
        """Under a new URN it would be imported again, and then deleted under the old one."""
        record, aliased = new.record, await _values_of(names)
        namespace, _, name = record.options["import_"].rpartition("/")
        for old in await self._others(record):
            is_there = (value_at(old.live, *_NAMESPACE) or "default") == (namespace or "default")
            if is_there and value_at(old.live, *_NAME) == name and old.logical_name not in aliased:
                message = (
                    "the stack has this object under another URN, so Pulumi would import it and "
                    f"then delete it; add opts(aliases={json.dumps(old.urn)})"
                )
                return [Finding(("opts",), message, rule="rename-deletes")]
        return []

    async def _alias_keeps_it(self, new: Refusals, names: list[Any]) -> list[Finding]:
        record, aliased = new.record, await _values_of(names)
        others = await self._others(record)
        former = [old for old in others if old.logical_name in (*aliased, record.logical_name)]
        changes = [await _replacing(new, old) for old in former]
        if not (changes and all(changes)):
            return []
        path, old = changes[0][0], former[0]
        was, fix = "has changed", "undo the change"
        if path[0] == "metadata":  # any other value may have been a secret
            value = quoted(value_at(old.live, *path))
            was, fix = f"was {value}", f"add metadata({path[1]}={value})"
        message = (
            f"{was}, so Pulumi would delete the object, although an alias says to keep it. To keep "
            f"it, {fix}. If its data may go, remove the alias"
        )
        return [Finding(path, message, rule="rename-deletes")]

    async def _claim_binds_again(self, claim: Refusals) -> list[Finding]:
        """A volume stays reserved for the UID of its first claim, and no other can bind to it."""
        await asyncio.sleep(0)  # until the program has declared the volume too
        record = claim.record
        volumes = [v for v in self._volumes.get(record.name, ()) if _is_for(v, claim)]
        if not (volumes or record.tree.at("spec", "volumeName") is not None):
            return []
        for volume in volumes:  # or this claim would wait for it until its time is up
            volume.refuse(await self._keeps_its_claim(volume))
        names = [await claim.value(("spec", "volumeName"))]
        names += [value_at(old.live, *_NAME) for new in volumes for old in await self._as(new)]
        for old in await self._of_kind(_CLAIM):
            bound = value_at(old.live, "spec", "volumeName")
            changes = await _replacing(claim, old) if bound and bound in names else []
            if changes:
                message = (
                    f"this change makes a new claim, and the volume {quoted(bound)} would never "
                    f"bind to it. {_NEW_VOLUME}"
                )
                return [Finding(changes[0], message, rule="volume-released")]
        return []

    async def _volume_binds_again(self, volume: Refusals, claims: list[Refusals]) -> list[Finding]:
        for claim in claims:  # its own check may have come too early to know of the volume
            claim.refuse(await self._claim_binds_again(claim))
        return await self._keeps_its_claim(volume)

    async def _keeps_its_claim(self, volume: Refusals) -> list[Finding]:
        names = [value_at(old.live, *_NAME) for old in await self._as(volume)]
        for claim in await self._of_kind(_CLAIM):
            is_bound = value_at(claim.live, "spec", "volumeName") in names
            for key in ("name", "namespace"):
                was = value_at(claim.live, "metadata", key)
                if is_bound and _text(volume, *_CLAIM_REF, key) not in (None, was):
                    message = f"was {quoted(was)}, and a volume binds only once. {_NEW_VOLUME}"
                    return [Finding((*_CLAIM_REF, key), message, rule="volume-released")]
        return []

    async def _as(self, volume: Refusals) -> list[Deployed]:
        """The volume as it is deployed, unless it is new."""
        record = volume.record
        deployed = await self._of_kind(_VOLUME)
        if record.is_named:
            return [old for old in deployed if value_at(old.live, *_NAME) == record.name]
        return [old for old in deployed if old.logical_name == record.logical_name]


async def _values_of(inputs: list[Any]) -> list[Any]:
    return [(await sdk.resolved(pulumi.Output.from_input(value))).value for value in inputs]


def _is_for(volume: Refusals, claim: Refusals) -> bool:
    """Claims in several namespaces may have the name that it gives."""
    own, wanted = _text(claim, *_NAMESPACE), _text(volume, *_CLAIM_REF, "namespace")
    return claim.record.is_named and (own == wanted or None in (own, wanted))


def _text(new: Refusals, *path: str) -> str | None:
    """If it is known with no waiting, since a volume and its claim may wait for each other."""
    value = new.record.tree.at(*path)
    while type(value) is Reference:
        value = value.target.given("metadata", value.key)
    return value if type(value) is str else None


async def _replacing(new: Refusals, old: Deployed) -> list[Path]:
    """The fields whose new values would make the provider replace the object."""
    record, changed = new.record, []
    name, namespace = await new.value(_NAME), await new.value(_NAMESPACE)
    keeps_its_name = name is None and value_at(old.inputs, "metadata", "annotations", AUTONAMED)
    if not keeps_its_name and name not in (value_at(old.live, *_NAME), pulumi.UNKNOWN):
        changed.append(_NAME)
    # With no namespace, it gets the provider's, which is not known here.
    if record.namespaced and namespace not in (
        value_at(old.live, *_NAMESPACE),
        None,
        pulumi.UNKNOWN,
    ):
        changed.append(_NAMESPACE)
    if record.kind.name == _CLAIM:
        for path in [("spec", wire) for wire in REPLACE_A_CLAIM]:
            if await new.value(path) not in (value_at(old.inputs, *path), pulumi.UNKNOWN):
                changed.append(path)
    return [path for path in changed if not record.ignores(path)]


async def _read_state() -> list[Deployed]:
    """Through a function of the engine's own. A guard that cannot see stops the run."""
    name, owner = pulumi.get_stack(), pulumi.get_organization()
    if owner != "organization":  # as every backend but Pulumi Cloud calls it
        name = f"{owner}/{pulumi.get_project()}/{name}"
    function = "pulumi:pulumi:readStackResourceOutputs"
    if root := pulumi.runtime.get_root_resource():
        await root.urn.future()  # by then there is a state
    try:
        if os.environ.get("PULUMI_SKIP_CHECKPOINTS", "").lower() in ("1", "true"):
            raise LookupError("PULUMI_SKIP_CHECKPOINTS is set")
        answer = await sdk.resolved(pulumi.runtime.invoke_output(function, {"stackName": name}))
    except Exception as error:
        raise UsageError(
            f"the state of stack {name} cannot be read, so it is not known whether this update "
            f"deletes data ({error}). To go on, silence rename-deletes and volume-released"
        ) from None
    resources = value_at(answer.value, "outputs") or {}
    return [
        Deployed(urn, resource["outputs"])
        for urn, resource in resources.items()
        if resource["type"].endswith(f":{value_at(resource, 'outputs', 'kind')}")  # and no patch
    ]
