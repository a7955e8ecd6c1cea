"""`edit`, `drop` and `find`, on the builders of charts, kustomize folders and YAML files."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import pulumi
from typing_extensions import Self

from ..._helm.sources.wanted import Wanted
from ..._model.base import sdk
from ..._model.base.errors import DslError, UsageError, WrongType
from ..._model.records.makers import TOKEN_OF_KIND, Maker
from ..._model.records.record import Record
from ..._model.schema.shapes import Kind
from ..builders.editing import editing
from ..builders.factory import BaseFactory
from ..builders.options import Creates
from ..builders.resource import ResourceBuilder, ResourceState
from ..runs.run import Run, RunTarget
from .declaring import Written, declare_chart
from .found import FoundTarget
from .pinned import with_pinned

BuilderT = TypeVar("BuilderT", bound=ResourceBuilder[Any, Any])
ResourceT = TypeVar("ResourceT", covariant=True)

_NO_DROP = {
    "Release": "Helm installs a release's objects itself, so Pulumi never sees them. Use "
    "helm_chart, a value of the chart, a patch such as deployment_patch, or postrender=",
    "Directory": "the provider cannot leave out an object here; add a patch with "
    "`$patch: delete` to the kustomization",
    "ConfigFile": "the provider cannot leave out an object here; remove it from the YAML, or "
    "list the file in a kustomization that has a patch with `$patch: delete`",
}
_NO_DROP["ConfigGroup"] = _NO_DROP["ConfigFile"]


class Found(Creates[ResourceT]):
    """An object of a chart. Pass it wherever a field takes an object of its kind."""

    __slots__ = ("_target",)

    def __init__(self, target: FoundTarget) -> None:
        self._target = target

    @property
    def name(self) -> pulumi.Output[str]:
        """Its name in the cluster, for a field that takes only text."""
        return self._target.after_the_chart("name")

    @property
    def namespace(self) -> pulumi.Output[str]:
        """Its namespace in the cluster."""
        return self._target.after_the_chart("namespace")

    def _created(self) -> FoundTarget:
        return self._target

    def __repr__(self) -> str:
        return f"<pulumi_k8s_dsl {self._target.kind} of a chart>"


class ChartCalls:
    """A base class of those builders."""

    __slots__ = ()

    def edit(
        self,
        factory: Callable[..., BuilderT],
        name: str | None = None,
        *,
        api_version: str | None = None,
        kind: str | None = None,
    ) -> BuilderT:
        """Open one of the chart's objects. What you set is merged into it.

        `name` may be left out if the chart has one object of the kind, and may be
        "namespace/name". `api_version` and `kind` go with `custom_resource`.
        """
        own, wanted = _wanted(self, "edit", factory, name, api_version, kind)
        builder: BuilderT = editing(wanted, own)
        _state_of(self).edits += (builder,)
        return builder

    def drop(
        self,
        factory: Callable[..., ResourceBuilder[Any, Any]],
        name: str | None = None,
        *,
        api_version: str | None = None,
        kind: str | None = None,
    ) -> Self:
        """Leave out one of the chart's objects. The arguments are those of `edit`."""
        _, wanted = _wanted(self, "drop", factory, name, api_version, kind)
        _state_of(self).drops += (wanted,)
        return self

    def find(
        self,
        factory: Callable[..., Creates[ResourceT]],
        name: str | None = None,
        *,
        api_version: str | None = None,
        kind: str | None = None,
    ) -> Found[ResourceT]:
        """A reference to one of the chart's objects. The arguments are those of `edit`."""
        own, wanted = _wanted(self, "find", factory, name, api_version, kind)
        chart = _state_of(self).reader().created(cast(Any, self), ("find",))
        assert isinstance(chart, RunTarget)
        return Found(FoundTarget(wanted, own, chart))

    def _record(self) -> Record:
        written: Record = cast(Any, super())._record()
        return with_pinned(written) if "chart" in written.tree.shape.catalog.facts else written

    def _declare(self, run: Run, written: Record) -> RunTarget:
        for edit in _state_of(self).edits:
            edit._state.closed = "its chart is already created"
        return declare_chart(run, written, *self._changes())

    def _changes(self) -> tuple[Written, Sequence[Wanted]]:
        """Its edits and its drops."""
        state = _state_of(self)
        return [edit._written() for edit in state.edits], state.drops


def _state_of(chart: object) -> ResourceState:
    state: ResourceState = cast(Any, chart)._state
    return state


def _wanted(
    chart: Any, call: str, factory: object, name: object, api_version: object, kind: object
) -> tuple[Kind, Wanted]:
    state, owner = _state_of(chart), chart._kind.name
    if call != "find":
        chart._require_open()
    reader = state.reader() if call == "find" else state.editing()

    def refuse(message: str, error: type[DslError] = WrongType) -> DslError:
        return reader.error(error, (call,), message)

    if owner in _NO_DROP and (call == "drop" or (call, owner) == ("edit", "Release")):
        raise refuse(_NO_DROP[owner], UsageError)
    if not isinstance(factory, BaseFactory) or factory._kind.role != "object":
        raise refuse("takes the factory of a kind of object, such as k.deployment, uncalled")
    if not (name is None or (isinstance(name, str) and name and sdk.OUTPUT_AS_TEXT not in name)):
        raise refuse("the name must be a plain, non-empty string")
    own = factory._kind
    if not own.is_untyped and (api_version, kind) == (None, None):
        api_version, kind = own.shape.fixed["apiVersion"], own.shape.fixed["kind"]
    elif not (own.is_untyped and all(isinstance(t, str) and t for t in (api_version, kind))):
        raise refuse("api_version= and kind= go with custom_resource, which needs both")
    maker = Maker(TOKEN_OF_KIND[owner], state.name)
    return own, Wanted(call, str(api_version), str(kind), name or "", maker, str(reader.site))
