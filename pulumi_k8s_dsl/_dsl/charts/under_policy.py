"""A policy's transform, for the objects that a provider makes of a chart or another component."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import pulumi

from ..._checks.objects.gaps import gap
from ..._model.base import sdk
from ..._model.base.errors import InvalidResource, Problem, UsageError
from ..._model.base.messages import quoted
from ..._model.records.makers import CHART_TOKENS, RELEASE, Maker, title_of
from ..._model.records.origins import InChart, Origin
from ..._model.records.record import Record
from ..._model.records.settings import Settings, kind_for
from ..._model.tree.references import Referable, Reference, Target
from ..._model.values.identity import name_of
from ..._model.values.special import Body
from ..._model.values.walking import walk
from ..runs import ending
from ..runs.run import Run
from ..sending.foreign import under_policy
from ..sending.providers import provider_of
from .children import ChildTransform, Result, less_outputs, waits_for
from .edit_transform import Edits

_NO_RELEASE = "Helm installs a release's objects itself, so the policy's {} do not reach them; {}"


async def release_gap(
    run: Run, release: pulumi.Resource | None, title: str, origin: Origin, settings: Settings
) -> None:
    has_changes = settings.policy and settings.policy.changes_objects
    missed = "labels, defaults and edits" if has_changes else None
    fix = "use helm_chart, or the chart's values"
    if settings.rules and (release is None or await run.expanded(release) is None):
        missed = "rules, defaults and edits" if has_changes else "rules"
        fix = "use helm_chart, or run `pulumi-k8s-dsl check`, which does judge them"
    if missed:
        run.find(gap((), _NO_RELEASE.format(missed, fix)), title, origin, settings)


class Children(ChildTransform):
    def __init__(
        self,
        run: Run,
        chart: pulumi.ResourceTransformationArgs,
        origin: Origin,
        settings: Settings,
        inherited: Sequence[object],
    ) -> None:
        super().__init__(run)
        self._chart, self._maker = chart, Maker(chart.type_, chart.name)
        self._title = str(self._maker)
        self._origin, self._settings = origin, settings
        self._edits: ChildTransform | None = None
        self._seen: set[tuple[str, str]] = set()
        # The objects of a chart that has this one as its parent come here too.
        self._inner: list[Children] = []
        for outer in (other for other in inherited if isinstance(other, Children)):
            outer._inner.append(self)

    def after(self, transforms: Sequence[Any]) -> list[Any]:
        """On the way between two transforms, one secret of an edit would hide the whole `spec`."""
        if transforms and isinstance(transforms[-1], Edits):
            *transforms, self._edits = transforms
        return [*transforms, self]

    def dependencies(self) -> list[object]:
        """The engine registers nothing during a transform, so what that uses must come first."""
        settings = self._settings
        used = [change.value for change, _ in settings.metadata]
        used += [
            value for f in settings.defaults + settings.edits for value in _named_by(f.function)
        ]
        values = [value for _, value in walk(used)]
        targets = [value.target for value in values if type(value) is Reference]
        for builder in (value for value in values if isinstance(value, Referable)):
            with suppress(UsageError):  # it is the edit of a chart
                targets += filter(None, [builder._created()])
        return [
            *(value for value in values if isinstance(value, pulumi.CustomResource)),
            *(target for target in targets if isinstance(target, Target)),
            *waits_for(value for value in values if isinstance(value, pulumi.Output)),
        ]

    async def finish(self) -> None:
        resource = self._chart.resource
        is_chart = self._chart.type_ in CHART_TOKENS
        if (output := pulumi.get(resource, "resources" if is_chart else "urn")) is None:
            return  # its constructor raised
        made = (await sdk.resolved(output)).value
        is_made = await self.run.expanded(resource) is not None if is_chart else True
        if not (is_made or self._seen or type(made) is list) and self._has_effect():
            # Not an error: the update reaches them, and a new stack could never pass its preview.
            message = f"the policy has not seen its objects, since {self.run.why_not_expanded}; "
            finding = gap((), message + self.run.how_to_expand)
            self.run.find(finding, self._title, self._origin, self._settings._replace(strict=False))
        problems: list[Problem] = []
        for error in self.failures:
            if not isinstance(error, InvalidResource):
                raise error
            problems += error.problems
        if problems:
            raise InvalidResource(self._title, problems)

    def _has_effect(self) -> bool:
        policy = self._settings.policy
        return bool(policy and (policy.rules or policy.changes_objects))

    async def __call__(self, args: pulumi.ResourceTransformArgs) -> Result:
        if args.type_ == RELEASE and not self.is_the_programs(args):
            title = f"{title_of(args.type_, args.name)} of {self._title}"
            await release_gap(self.run, None, title, self._origin, self._settings)
        return await super().__call__(args)

    async def on_object(self, args: pulumi.ResourceTransformArgs, body: Body) -> Result:
        edited = await self._edits.on_object(args, body) if self._edits else None
        key = args.type_, args.name
        if not args.type_.startswith("kubernetes:") or any(
            key in children._seen for children in self._inner
        ):
            return edited
        self._seen.add(key)
        result = await super().on_object(args, dict(edited.props) if edited else body)
        if result and edited:
            result.opts = edited.opts
        return result or edited

    async def changed(self, args: pulumi.ResourceTransformArgs, body: Body) -> Result:
        name, settings = name_of(body), self._settings
        record = Record(token=args.type_, logical_name=name, made_by=self._maker).as_object(body)
        origin: Origin = InChart(self._origin.site_of(()), body, (), self._maker)
        if edited := self.run.edited.get((record.kind_name, args.name)):
            origin = edited.origin.over(origin)
        title = f"{record.kind_name} {quoted(name)}"
        kind = kind_for(record.api_version, record.kind_name, record.is_partial, settings)
        given = replace(record, kind=kind, title=title, origin=origin, settings=settings)
        changes, _, judged = under_policy(given, python_names=False)
        result = {key: value for key, value in (body | changes).items() if value is not None}
        # The provider's own preview tells of a conflict, and knows its settings.
        silenced = settings.silenced | {"patch-conflict"}
        self.run.reached[record.kind_name, args.name] = replace(
            record,
            title=title_of(args.type_, name),
            origin=judged.origin,
            settings=settings.only_checks()._replace(silenced=silenced),
            options={"provider": provider_of(self._chart.resource)},
            body=less_outputs(result),
            findings=self.run.report(judged).findings,
        )
        await self._wait_for([v for _, v in walk(changes) if isinstance(v, pulumi.Output)], title)
        return pulumi.ResourceTransformResult(result, None) if changes else None  # type: ignore[arg-type]

    async def _wait_for(self, outputs: Sequence[pulumi.Output[Any]], title: str) -> None:
        tasks = [asyncio.ensure_future(sdk.resolved(output)) for output in outputs]
        if tasks and (await asyncio.wait(tasks, timeout=ending.LONGEST_WAIT_SECONDS))[1]:
            raise UsageError(
                f"{self._origin.location()}  {self._title}: the policy gives its {title} an Output "
                "that does not resolve; put that Output's resource in the chart's depends_on"
            )


def _named_by(function: Any) -> Iterator[object]:
    """The values outside of a function that its own code names."""
    if isinstance(function, partial):
        yield from [*function.args, *function.keywords.values(), *_named_by(function.func)]
    with suppress(TypeError, ValueError):  # it is no plain function, or a variable is not set yet
        outside = inspect.getclosurevars(function)
        yield from [*outside.nonlocals.values(), *outside.globals.values()]
