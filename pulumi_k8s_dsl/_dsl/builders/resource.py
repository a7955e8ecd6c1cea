"""The builder of a whole resource, which creates it when its block ends."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Generic, cast, overload

import pulumi
from typing_extensions import Self, TypeVar, Unpack

from ..._checks.objects.defaults import with_defaults
from ..._model.base import sdk
from ..._model.base.call_sites import VALIDATING, Site
from ..._model.base.errors import DslError, UnknownField, WrongType
from ..._model.base.messages import Path, quoted
from ..._model.records.origins import InBuilder
from ..._model.records.record import Record
from ..._model.records.settings import CURRENT
from ..._model.schema.built_in import TOP_LEVEL
from ..._model.schema.shapes import Kind
from ..._model.tree.metric_types import with_metric_types
from ..._model.values.identity import with_name
from ..runs.run import Draft, Run, RunTarget, current_run
from ..sending.resource_options import OptionValues, after
from ..sending.restart import with_versions
from ..sending.selected import awaited_workload
from .block import BuilderState
from .builder import ArgsT, Builder, make_class
from .options import Creates, OptionKeywords, OptionsBuilder, from_sdk, options_for, with_keywords
from .pod import pod
from .showing import ManifestExport

ResourceT = TypeVar("ResourceT", covariant=True, default=Any)
_AT_THE_TOP: dict[object, str] = {home: name for name, home in TOP_LEVEL.items()}


class ResourceState(BuilderState):
    """What a resource builder knows besides its fields."""

    site: Site
    edits: tuple[Any, ...] = ()  # of a chart
    drops: tuple[Any, ...] = ()

    def __init__(self, title: str, kind: Kind, name: str, namespaced: bool) -> None:
        super().__init__(title, kind.shape)
        self.factory = _AT_THE_TOP.get((kind.shape.catalog.sdk, kind.factory), kind.factory)
        self.name = name
        self.namespaced = namespaced
        self.settings = CURRENT.get()
        self.run = current_run()
        self.options: OptionValues = {}
        self.target: RunTarget | None = None

    def finished(self) -> None:
        self.run.guard.finished(self)

    def advice(self, path: Path) -> str:
        field = self.shape.by_wire.get(str(path[0]))
        start, block = f"{self.factory}({quoted(self.name)}", field.name if field else path[0]
        value = "pulumi.ResourceOptions(...)" if path == ("opts",) else "..."
        return (
            f"; write `with {start}) as r: r.{block}(...)`, which creates it, or "
            f"`{start}, {block}={value}).create()`"
        )


class ResourceBuilder(Builder[ArgsT], Creates[ResourceT], Generic[ArgsT, ResourceT]):
    """Collects a resource, and creates it on leaving `with` or on `.create()`."""

    __slots__ = ("__weakref__",)
    _kind: ClassVar[Kind]
    _state: ResourceState

    def __init__(self, name: str, args: object = None, /, **fields: object) -> None:
        kind = self._kind
        title = fields.get("kind") if kind.is_untyped else None
        title = f"{title}{'Patch' if kind.role == 'patch' else ''}" if title else kind.name
        title = f"{title} {quoted(name)}" if isinstance(name, str) else title
        namespaced = (
            fields.pop("namespaced", True) if kind.is_untyped else kind.facts.get("namespaced")
        )
        state = ResourceState(title, kind, name, bool(namespaced))
        if not isinstance(name, str) or not name or sdk.OUTPUT_AS_TEXT in name:
            message = "the logical name must be a plain, non-empty string, with no Output in it"
            raise state.reader().error(WrongType, (), message)
        state.last_edit_raised = True  # until the arguments are read
        state.run.started(state, self)
        if (options := fields.pop("opts", None)) is not None:
            state.options = from_sdk(options, state.reader())
        self._start(state, args, fields)
        state.site, state.last_edit_raised = self._node.site, False

    @overload
    def opts(self, /, **fields: Unpack[OptionKeywords]) -> OptionsBuilder: ...
    @overload
    def opts(self, value: pulumi.ResourceOptions | None, /) -> Self: ...
    def opts(self, /, *value: object, **fields: object) -> Self | OptionsBuilder:
        """Open the resource's options, or replace them with a `pulumi.ResourceOptions`."""
        self._require_open()
        reader, own = self._state.editing(), self._state.options
        if len(value) + bool(fields) > 1:
            raise reader.error(WrongType, ("opts",), "takes one value or keywords, not both")
        changed = from_sdk(value[0], reader) if value else with_keywords(own, fields, reader)
        own.clear()
        own.update(changed)
        return self if value else OptionsBuilder(self._state, own)

    def create(self) -> Self:
        """Check the whole object and create the resource, as leaving `with` does."""
        self._require_open()
        state = self._state
        state.finished()
        state.closed = "it failed, and was not created"
        try:
            state.require_whole()
            state.target = self._declare(current_run(), self._record())
        except DslError as error:
            raise error.with_traceback(None) from None
        state.closed = "it is already created"
        return self

    @property
    def resource(self) -> ResourceT:
        """The SDK's resource, once the block has ended."""
        if self._state.target is None:
            why = self._state.closed or "its block has not ended, and .create() was not called"
            raise self._state.error((), f"has no resource: {why}")
        return cast(ResourceT, self._state.target.resource)

    def build(self) -> ArgsT:
        """A checked, frozen snapshot, without scope defaults or options. Nothing is created."""
        self._state.finished()
        return super().build()

    def __enter__(self) -> Self:
        super().__enter__()
        self._state.finished()
        return self

    def __exit__(self, error_class: type[BaseException] | None, *_: object) -> None:
        super().__exit__(error_class)
        if error_class is None and self._state.target is None:
            self.create()
        elif self._state.target is None:
            self._state.closed = "its block raised, and it was not created"

    def _declare(self, run: Run, written: Record) -> RunTarget:
        return run.declare(written)

    def _record(self) -> Record:
        kind, state, settings = self._kind, self._state, self._state.settings
        if not VALIDATING.get():
            settings = settings._replace(validate=False)
        workload = awaited_workload(kind.name, state.name, self._node)
        options = MappingProxyType(after(workload, options_for(settings, kind, state.options)))
        return Record(
            kind,
            state.title,
            InBuilder(state.site),
            settings,
            is_built=True,
            logical_name=state.name,
            namespaced=state.namespaced,
            options=options,
            tree=with_metric_types(self._node),
        )

    def _manifest(self, looks_into_outputs: bool) -> dict[str, Any]:
        if target := self._state.target:
            tree = target.record.tree
        else:
            tree = with_versions(
                with_defaults(self._record()), current_run().configs, warns=False
            ).tree
        manifest = ManifestExport(tree, self._describe(), looks_into_outputs).run()
        return with_name(manifest, self._state.name) if self._kind.role == "object" else manifest

    def _unknown(self, name: str) -> DslError:
        if name not in ("id", "package", "urn"):  # which the SDK reads of a resource
            return super()._unknown(name)
        message = "is a builder; give the SDK its .resource, or give it to a builder's opts(...)"
        return self._state.reader().error(UnknownField, (), message)

    def _caption(self) -> str:
        target = self._state.target
        return self._describe() + (target.run if target else Draft).caption

    def _created(self) -> RunTarget | None:
        return self._state.target


def resource_builder_class(kind: Kind, *bases: type) -> type[ResourceBuilder[Any, Any]]:
    methods: Mapping[str, object] = {"pod": pod} if "pod" in kind.facts else {}
    return make_class(kind.shape, "ResourceBuilder", ResourceBuilder, *bases, _kind=kind, **methods)
