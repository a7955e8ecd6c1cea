"""`edit`, `drop` and `find`, on the builders of charts, kustomize folders and YAML files."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import pulumi
from typing_extensions import Self

from .._base import sdk
from .._base.errors import DslError, UsageError, WrongType
from .._charts.declaring import declare_chart
from .._charts.found import FoundTarget
from .._charts.pinned import with_pinned
from .._charts.wanted import Wanted
from .._deploy.runs import Run
from .._deploy.targets import DeclaredTarget
from .._objects.declaration import Declaration
from .._schema.shapes import Kind
from .editing import editing
from .factory import BaseFactory
from .options import Creates
from .resource import ResourceBuilder, ResourceState

if TYPE_CHECKING:
    from .._render.result import Manifests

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


class ChartMethods:
    """A base class of those builders, in the stubs too."""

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
        assert isinstance(chart, DeclaredTarget)
        return Found(FoundTarget(wanted, own, chart))

    def objects(self) -> Manifests:
        """What the chart makes, after its edits and drops. Like `render --expand`, it runs helm."""
        drafts = importlib.import_module("pulumi_k8s_dsl._render.drafts")  # a layer above this
        state = _state_of(self)
        written, edits = self._declaration(), [edit._written() for edit in state.edits]
        result: Manifests = drafts.objects_of_draft(written, edits, state.drops)
        return result

    def _declaration(self) -> Declaration:
        written: Declaration = cast(Any, super())._declaration()
        return with_pinned(written) if "chart" in written.tree.shape.catalog.facts else written

    def _declare(self, run: Run, written: Declaration) -> DeclaredTarget:
        state = _state_of(self)
        for edit in state.edits:
            edit._state.closed = "its chart is already created"
        return declare_chart(run, written, [edit._written() for edit in state.edits], state.drops)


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
    return own, Wanted(call, str(api_version), str(kind), name or "", state.title, str(reader.site))
