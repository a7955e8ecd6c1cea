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
from ..._model.records.findings import ADVICE, NOT_JUDGED, Finding
from ..._model.records.makers import CHART_TOKENS, RELEASE, Maker, title_of
from ..._model.records.origins import InChart, Origin
from ..._model.records.record import Record
from ..._model.records.settings import Settings, kind_for
from ..._model.tree.references import Referable, Reference, Target
from ..._model.values.identity import name_of
from ..._model.values.special import Body
from ..._model.values.walking import walk
from ..runs import ending
from ..runs.holding import late_findings, without_unjudged
from ..runs.run import Run
from ..sending.foreign import under_policy
from ..sending.providers import provider_of
from .children import ChildTransform, Result, less_outputs, waits_for
from .edit_transform import Edits
from .encrypting_transform import Encrypting


def release_gap(settings: Settings) -> str | None:
    """Why the policy cannot let a release through, if it has any effect on objects."""
    has_changes = settings.policy and settings.policy.changes_objects
    missed = ["rules"] if settings.rules else []
    missed += ["labels", "defaults", "edits"] if has_changes else []
    if not missed:
        return None
    return (
        f"Helm installs a release's objects itself, so the policy's {', '.join(missed)} do not "
        "reach them; use helm_chart"
    )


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
        """It follows the chart's edits, and comes before the secrets are marked."""
        last = transforms[-1] if transforms else None
        if isinstance(last, Encrypting):
            self.then = last
            return [*transforms[:-1], self]
        if isinstance(last, Edits):
            self._edits, self.then, last.then = last, last.then, None
            return [*transforms[:-1], self]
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
            message = f"the policy has not seen its objects, since {self.run.why_not_expanded}; "
            finding = Finding((), message + self.run.how_to_expand, ADVICE, NOT_JUDGED)
            self.run.find(finding, self._title, self._origin, self._settings)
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
        is_release = args.type_ == RELEASE and not self.is_the_programs(args)
        if is_release and (why := release_gap(self._settings)):
            title = f"{title_of(args.type_, args.name)} of {self._title}"
            self.run.find(gap((), why), title, self._origin, self._settings)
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
        await self._wait_for([v for _, v in walk(changes) if isinstance(v, pulumi.Output)], title)
        judged = without_unjudged(judged)
        if judged.opaque and settings.rules:
            late = await late_findings(judged, result)
            judged = replace(judged, findings=[*judged.findings, *late])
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
