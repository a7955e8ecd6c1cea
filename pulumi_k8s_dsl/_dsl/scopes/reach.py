"""What a policy does when the SDK constructs a resource inside it."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from functools import partial
from typing import Any

import pulumi

from ..._checks.objects.gaps import gap
from ..._model.base import probes, sdk
from ..._model.base.errors import DslError
from ..._model.records.makers import CHART_TOKENS, RELEASE, title_of
from ..._model.records.record import Record
from ..._model.records.settings import Settings, kind_for
from ..charts.children import ChildTransform
from ..charts.under_policy import Children, release_gap
from ..runs.holding import once_judged, without_unjudged
from ..runs.run import Run
from ..sending.foreign import under_policy
from ..sending.resource_options import to_sdk

Result = pulumi.ResourceTransformationResult | None

_TRANSFORMED = (
    "a transform runs after the policy, which does not see what it changes; make that change "
    "with edits= instead"
)


def reach(
    run: Run, around: Settings, built: Record | None, args: pulumi.ResourceTransformationArgs
) -> Result:
    """The resource's last transformation. `built` is there if a builder makes the resource."""
    call = _Reached(run, around, built, args)
    is_kubernetes = args.type_.startswith("kubernetes:")
    try:
        if args.type_ == RELEASE:
            call.on_release()
        elif isinstance(args.resource, pulumi.CustomResource):
            return call.on_object() if is_kubernetes and args.props.get("kind") else None
        elif args.type_ in CHART_TOKENS or (is_remote := probes.is_remote(args.resource)):
            return call.on_chart()
        elif is_remote is None:
            call.refuse(
                "this release of the SDK does not tell whether a provider makes its children"
            )
    except DslError as error:
        raise error.with_traceback(None) from None
    return None


class _Reached:
    def __init__(
        self,
        run: Run,
        around: Settings,
        built: Record | None,
        args: pulumi.ResourceTransformationArgs,
    ) -> None:
        self._run, self._built, self._args = run, built, args
        self._settings, self._title = around.only_policy(), title_of(args.type_, args.name)
        self._origin = (built or run.calls[id(args.resource)].record).origin
        self._note = partial(run.calls.change, args.resource)
        self._note(settings=around.only_checks()._replace(policy=around.policy))

    def on_object(self) -> Result:
        args, settings, built = self._args, self._settings, self._built
        self._refuse_transforms([*(args.opts.transforms or ()), *self._inherited()])
        if built and not self._run.calls.is_transformed(built.options):
            return None
        _, api_version, name = args.type_.split(":")
        if not built and name.endswith("List") and "items" in args.props:
            if settings.rules or (settings.policy and settings.policy.changes_objects):
                self.refuse("the provider cannot deploy a List; declare each of its items")
            return None
        api_version, is_patch = api_version.removeprefix("core/"), name != args.props["kind"]
        name = name.removesuffix("Patch") if is_patch else name
        if built:  # so it is only judged again
            kind, settings = built.kind, settings.without_changes()
        else:
            kind = kind_for(api_version, name, is_patch, settings)
        inputs = {k: v for k, v in args.props.items() if v is not None and k != "api_version"}
        inputs |= {"apiVersion": api_version, "kind": name}
        given = Record(kind, self._title, self._origin, settings, body=inputs)
        changes, dependencies, record = under_policy(given, python_names=True)
        record = without_unjudged(record)
        if record.findings:
            self._note(findings=self._run.report(record).findings)
        waits: list[Any] = [*dependencies]
        if record.opaque and settings.rules:
            sent = {key: value for key, value in (inputs | changes).items() if value is not None}
            waits.append(once_judged(record, sent, self._run.report_late))
        if changes:
            self._note(origin=record.origin)
        elif not waits:
            return None
        options = _depending_on(args.opts, waits)
        return pulumi.ResourceTransformationResult({**args.props, **changes}, options)

    def on_release(self) -> None:
        if why := release_gap(self._settings):
            self.refuse(why)

    def refuse(self, why: str) -> None:
        self._run.find(gap((), why), self._title, self._origin, self._settings, why)

    def on_chart(self) -> Result:
        args, inherited = self._args, [*self._inherited()]
        if args.type_ in CHART_TOKENS:
            self._refuse_transforms(inherited)
        children = Children(self._run, args, self._origin, self._settings, inherited)
        sdk.hold_the_run(children.finish())
        if probes.is_mocked():
            return None
        options = _depending_on(args.opts, children.dependencies())
        options.transforms = children.after(args.opts.transforms or [])
        return pulumi.ResourceTransformationResult(args.props, options)

    def _inherited(self) -> Iterator[object]:
        """The transforms of its ancestors."""
        parent = self._args.opts.parent
        while call := self._run.calls.of(parent):
            yield from call.record.options.get("transforms", ())
            parent = call.record.options.get("parent")

    def _refuse_transforms(self, later: list[object]) -> None:
        if not (self._settings.rules or self._settings.edits):
            return
        calls, key = self._run.calls, (id(self._settings.policy), self._settings.silenced)
        if calls.has_stack_transforms() or not all(isinstance(t, ChildTransform) for t in later):
            self.refuse(_TRANSFORMED)
        else:
            calls.if_transformed.setdefault(key, partial(self.refuse, _TRANSFORMED))


def _depending_on(options: pulumi.ResourceOptions, more: list[Any]) -> pulumi.ResourceOptions:
    """A copy, since the program may use its own again."""
    result = copy.copy(options)
    if more:
        own = pulumi.ResourceOptions(depends_on=options.depends_on)
        result.depends_on = own.merge(to_sdk({"depends_on": more})).depends_on
    return result
