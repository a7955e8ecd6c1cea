"""The transform that gives a chart's objects the options which the engine would keep from them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import pulumi

from ..._checks.rules.served import other_versions
from ..._model.base.messages import quoted
from ..._model.records.record import Record
from ..._model.schema.kinds import kind_of
from ..._model.schema.option_paths import OBJECT_PATHS, translated
from ..._model.schema.shapes import Kind
from ..runs.run import Run, RunTarget
from ..sending.resource_options import to_sdk
from .children import ChildTransform, Result
from .listing import objects_of

_PASSED_ON = (
    *OBJECT_PATHS,
    *("custom_timeouts", "delete_before_replace", "deleted_with", "protect", "retain_on_delete"),
)
# No state is at hand to tell which version a custom resource had.
_LIKELY_VERSIONS = [
    f"v{major}{level}"
    for major in (1, 2)
    for level in ("", "alpha1", "alpha2", "alpha3", "beta1", "beta2", "beta3")
]


class ChildOptions(ChildTransform):
    def __init__(self, chart: Record, run: Run) -> None:
        super().__init__(run)
        self._chart = chart
        self.given = {name: chart.options[name] for name in _PASSED_ON if name in chart.options}
        self._options = to_sdk({k: v for k, v in self.given.items() if k not in OBJECT_PATHS})
        self._aliases: Any = None  # the chart's own
        self._faults: dict[tuple[str, str], set[str | None]] = {}  # by option and path

    async def __call__(self, args: pulumi.ResourceTransformArgs) -> Result:
        if not args.custom:
            return self._on_component(args) if args.name == self._chart.logical_name else None
        if "apiVersion" not in args.props or self.is_the_programs(args):
            return None
        _, api_version, name = args.type_.split(":")
        api_version = api_version.removeprefix("core/")
        kind = kind_of(api_version, name)
        aliases = [pulumi.Alias(type_=token) for token in former_types(kind, api_version, name)]
        paths = {option: [*self._paths(option, kind)] for option in OBJECT_PATHS}
        if not (aliases or self.given):
            return None
        options = args.opts.merge(self._options).merge(to_sdk({**paths, "aliases": aliases}))
        return pulumi.ResourceTransformResult(args.props, options)

    def _on_component(self, args: pulumi.ResourceTransformArgs) -> Result:
        """The provider registers the chart again, with no inputs. Before the CLI 3.217 it has not
        been told of the aliases, so every object of a moved chart would be created anew."""
        if args.props:
            self._aliases = args.opts.aliases
        elif self._aliases and not args.opts.aliases:
            args.opts.aliases = self._aliases
            return pulumi.ResourceTransformResult({}, args.opts)
        return None

    def _paths(self, option: str, kind: Kind) -> Iterator[str]:
        for text in self.given.get(option, ()):
            sent, fault = translated(text, kind.shape)
            self._faults.setdefault((option, text), set()).add(fault)
            if fault is None:
                yield sent

    async def warn_of_typos(self, chart: RunTarget) -> None:
        """A scope's path may be meant for other objects, so only a near miss is named."""
        await objects_of(chart)
        for (option, text), faults in self._faults.items():
            near = [fault for fault in faults if fault and "did you mean" in fault]
            if near and None not in faults:
                place = f"{self._chart.tree.site}  {self._chart.title}"
                pulumi.warn(f"{place} {option}({quoted(text)}) has no effect: {min(near)}")


def former_types(kind: Kind, api_version: str, name: str) -> list[str]:
    """A new version of a kind is the same object in the cluster, but another type to Pulumi."""
    group = api_version.rpartition("/")[0]
    if kind.is_custom:
        versions = [f"{group}/{version}" for version in _LIKELY_VERSIONS]
    else:
        versions = other_versions(api_version, name)
    return [f"kubernetes:{version}:{name}" for version in versions if version != api_version]
