"""A transform of a chart, to which the engine shows each of the chart's objects in turn."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.base.errors import DslError
from ..._model.values import wire
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Body, Secret, Unknown
from ..._model.values.walking import mapped
from ..runs.run import Run

Result = pulumi.ResourceTransformResult | None


class ChildTransform:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.failures: list[Exception] = []  # of a preview, which goes on to the other objects
        # It runs inside this one. Between two transforms, one secret would hide the whole `spec`.
        self.then: ChildTransform | None = None

    async def changed(self, args: pulumi.ResourceTransformArgs, body: Body) -> Result:
        raise NotImplementedError

    async def __call__(self, args: pulumi.ResourceTransformArgs) -> Result:
        if not args.custom or "apiVersion" not in args.props or self.is_the_programs(args):
            return None
        body = {key: await _decoded(value) for key, value in args.props.items()}
        result: Result = None
        step: ChildTransform | None = self
        while step:
            if changed := await step.on_object(args, body):
                body, args.opts = dict(changed.props), changed.opts or args.opts
                has_options = changed.opts or (result and result.opts)
                result = pulumi.ResourceTransformResult(body, args.opts if has_options else None)  # type: ignore[arg-type]
            step = step.then
        return result and pulumi.ResourceTransformResult(wire.encoded(result.props), result.opts)

    async def on_object(self, args: pulumi.ResourceTransformArgs, body: Body) -> Result:
        try:
            return await self.changed(args, body)
        except Exception as error:
            if pulumi.runtime.is_dry_run():  # the SDK would bury it in a traceback
                self.failures.append(error)
                return None
            # The object must not be sent.
            raise (error.with_traceback(None) if isinstance(error, DslError) else error) from None

    def is_the_programs(self, args: pulumi.ResourceTransformArgs) -> bool:
        """A resource that has the chart as its parent passes through its transforms too."""
        children = self.run.calls.with_parent()
        return any(
            (record.token, record.logical_name) == (args.type_, args.name) for record in children
        )


def waits_for(outputs: Iterable[pulumi.Output[Any]]) -> list[object]:
    """For the chart's `depends_on`. The engine takes no dependency from a transform of a parent."""

    async def sources(output: pulumi.Output[Any]) -> Any:
        await sdk.resolved(output)
        return list(await output.resources())

    return [pulumi.Output[Any].from_input(sources(output)) for output in outputs]


def less_outputs(body: Body) -> Any:
    return mapped(body, lambda v: Unknown() if isinstance(v, pulumi.Output) else v, SCALARS)


async def _decoded(value: Any) -> Any:
    """A value with dependencies arrives as an Output."""
    if not isinstance(value, pulumi.Output):
        return wire.decoded(value)
    found = await sdk.resolved(value)
    return Secret(wire.decoded(found.value)) if found.is_secret else wire.decoded(found.value)
