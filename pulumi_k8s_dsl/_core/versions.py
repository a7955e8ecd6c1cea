"""Text that changes when the data of a ConfigMap or a Secret does, and gives no secret away.

Plain data is hashed. A hash of secret data would let anyone test guesses, and a salt would have
to be stored beside it. So there the version is the object's UID: the provider replaces the object
for new data. Where it is changed in place, only its `resourceVersion` can tell.
"""

from __future__ import annotations

import hashlib
import json
import weakref
from typing import Any

import pulumi

from . import sdk
from .providers import provider_of, setting
from .references import Target

_DATA = {"data": "data", "binaryData": "binary_data"}

# The objects that were read with `.get`, which others change in place.
READ: weakref.WeakSet[pulumi.Resource] = weakref.WeakSet()


class Version(Target):
    """A ConfigMap or a Secret whose "name" is its version, so that a Reference can stand for it."""

    def __init__(self, of: Target) -> None:
        super().__init__(of.api_version, of.kind)
        self.of = of

    @property
    def resource(self) -> pulumi.Resource:
        return self.of.resource

    def in_manifest(self, key: str) -> object:
        if self.kind == "Secret" or not self.of.is_declared:
            return None
        maps = [self.of.given(wire) or {} for wire in _DATA]
        is_plain = all(type(m) is dict and all(type(v) is str for v in m.values()) for m in maps)
        return _digest(maps) if is_plain else None

    def output(self, key: str) -> pulumi.Output[Any]:
        return pulumi.Output.from_input(self._when_deployed())

    untied = output

    async def _when_deployed(self) -> object:
        outputs = vars(self.resource)
        if self.kind == "ConfigMap" and "binary_data" in outputs:
            data = [await sdk.resolved(outputs[name]) for name in _DATA.values()]
            # A preview calls an absent output unknown too, but gives it no value at all.
            maps = [found.value or {} for found in data]
            if pulumi.contains_unknowns(maps) or not (await sdk.resolved(self.of.metadata)).value:
                return pulumi.UNKNOWN
            if not any(found.secret for found in data):
                return _digest(maps)
        mutable = setting(provider_of(self.resource), f"enable{self.kind}Mutable")
        is_mutable = await pulumi.Output.from_input(mutable).future() == "true"
        in_place = self.resource in READ or is_mutable
        return sdk.with_dependencies(
            self.of.output("resourceVersion" if in_place else "uid"), set()
        )


def _digest(maps: list[Any]) -> str:
    text = json.dumps(maps, sort_keys=True)
    return sdk.STAND_IN if sdk.STAND_IN in text else hashlib.sha256(text.encode()).hexdigest()[:16]
