"""A transform of a chart, to which the engine shows each of the chart's objects in turn."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.base.errors import DslError
from ..._model.tree.scalars import as_sent
from ..._model.values.nodes import mapped
from ..._model.values.secrets import secret
from ..runs.run import Run

Result = pulumi.ResourceTransformResult | None


class ChildTransform:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.failures: list[Exception] = []  # of a preview, which goes on to the other objects

    async def changed(self, args: pulumi.ResourceTransformArgs, manifest: dict[str, Any]) -> Result:
        raise NotImplementedError

    async def __call__(self, args: pulumi.ResourceTransformArgs) -> Result:
        if not args.custom or "apiVersion" not in args.props or self.is_the_programs(args):
            return None
        return await self.on_object(args, {k: await _plain(v) for k, v in args.props.items()})

    async def on_object(
        self, args: pulumi.ResourceTransformArgs, manifest: dict[str, Any]
    ) -> Result:
        try:
            return await self.changed(args, manifest)
        except Exception as error:
            if pulumi.runtime.is_dry_run():  # the SDK would bury it in a traceback
                self.failures.append(error)
                return None
            # The object must not be sent.
            raise (error.with_traceback(None) if isinstance(error, DslError) else error) from None

    def is_the_programs(self, args: pulumi.ResourceTransformArgs) -> bool:
        """A resource that has the chart as its parent passes through its transforms too."""
        children = (c.resource for c in self.run.constructed.values() if "parent" in c.options)
        return any(
            (child.pulumi_resource_type, child.pulumi_resource_name) == (args.type_, args.name)
            for child in children
            if isinstance(child, pulumi.Resource)
        )


def waits_for(outputs: Iterable[pulumi.Output[Any]]) -> list[object]:
    """For the chart's `depends_on`. The engine takes no dependency from a transform of a parent."""

    async def sources(output: pulumi.Output[Any]) -> Any:
        await sdk.resolved(output)
        return list(await output.resources())

    return [pulumi.Output[Any].from_input(sources(output)) for output in outputs]


def less_outputs(manifest: dict[str, Any]) -> Any:
    return mapped(manifest, lambda v: sdk.UNKNOWN if isinstance(v, pulumi.Output) else v)


async def _plain(value: Any) -> Any:
    """Numbers arrive as floats, and a value with dependencies as an Output."""
    if isinstance(value, pulumi.Output):
        found = await sdk.resolved(value)
        value = secret(found.value) if found.is_secret else found.value
    return mapped(value, lambda leaf: as_sent(leaf) if type(leaf) is float else leaf)
