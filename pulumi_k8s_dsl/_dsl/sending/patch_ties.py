"""Ties a patch to the object that it changes, so that it is applied again after a replacement.

Before the engine deletes an object to replace it, it deletes each resource whose name came from
that object, and afterwards it creates those again. A `depends_on` alone does not bring that about.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.records.makers import CHART_TOKENS
from ..._model.tree.references import SdkTarget, entry
from .calls import Calls


def with_patched_object(
    inputs: dict[str, Any], kind: str, depends_on: Any, calls: Calls
) -> dict[str, Any]:
    """The object is looked for only among what the patch waits for already."""
    metadata = inputs.get("metadata")
    given = metadata.get("name") if type(metadata) is dict else None
    if given is None or (depends_on is None and not isinstance(given, pulumi.Output)):
        return inputs
    name: pulumi.Output[Any] = pulumi.Output.from_input(given)

    async def dependencies() -> set[pulumi.Resource]:
        wanted, found = (await sdk.resolved(name)).value, set(await name.resources())
        before = (await sdk.resolved(pulumi.Output.from_input(depends_on))).value or ()
        for resource in [*_with_descendants([*found, *before], calls)]:
            for made in await _objects_of(resource):
                if SdkTarget(made).kind == kind and await _name_of(made) == wanted:
                    found.add(made)
        return found

    tied = sdk.with_dependencies(name, dependencies())
    return {**inputs, "metadata": {**inputs["metadata"], "name": tied}}


def _with_descendants(resources: Iterable[object], calls: Calls) -> Iterator[pulumi.Resource]:
    """To wait for a component is to wait for all that is in it."""
    for resource in resources:
        if isinstance(resource, pulumi.Resource):
            yield resource
        if isinstance(resource, pulumi.ComponentResource):
            children = (
                record for record in calls.with_parent() if record.options["parent"] is resource
            )
            yield from _with_descendants((child.resource for child in children), calls)


async def _objects_of(resource: pulumi.Resource) -> list[pulumi.Resource]:
    made: Any = [resource]
    if isinstance(resource, pulumi.ComponentResource):
        is_chart = resource.pulumi_resource_type in CHART_TOKENS
        made = (await sdk.resolved(pulumi.get(resource, "resources"))).value if is_chart else None
    found = made if type(made) is list else []
    return [
        resource
        for resource in found
        if isinstance(resource, pulumi.Resource) and SdkTarget.accepts(resource)
    ]


async def _name_of(resource: pulumi.Resource) -> object:
    return entry((await sdk.resolved(pulumi.get(resource, "metadata"))).value, "name")
