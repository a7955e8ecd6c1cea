"""Text that changes when the data of a ConfigMap or a Secret does, and gives no secret away.

Plain data is hashed. A hash of secret data would let anyone test guesses, and a salt would have
to be stored beside it. So there the version is the object's UID: the provider replaces the object
for new data. Where it is changed in place, only its `resourceVersion` can tell.
"""

from __future__ import annotations

import weakref
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.tree.references import Target
from .providers import provider_of, setting
from .targets import DeclaredTarget, digest

# The objects that are only read, which others change in place, and those that are retained.
NEVER_REPLACED: weakref.WeakSet[pulumi.Resource] = weakref.WeakSet()


def deployed_version(target: Target) -> pulumi.Output[Any]:
    return pulumi.Output.from_input(_when_deployed(target))


async def _when_deployed(target: Target) -> object:
    outputs = [pulumi.get(target.resource, name) for name in ("data", "binary_data")]
    if target.kind == "ConfigMap" and all(outputs):
        data = [await sdk.resolved(output) for output in outputs]
        # A preview calls an absent output unknown too, but gives it no value at all.
        maps = [found.value or {} for found in data]
        if pulumi.contains_unknowns(maps) or not (await sdk.resolved(target.metadata)).value:
            return pulumi.UNKNOWN
        if not any(found.is_secret for found in data):
            return digest(maps)
    mutable = setting(provider_of(target.resource), f"enable{target.kind}Mutable")
    options = target.record.options if isinstance(target, DeclaredTarget) else {}
    in_place = (
        options.get("retain_on_delete") or target.is_patch or target.resource in NEVER_REPLACED
    )
    in_place = in_place or await pulumi.Output.from_input(mutable).future() == "true"
    return sdk.with_dependencies(target.output("resourceVersion" if in_place else "uid"), set())
