"""The builder of a whole resource, which creates it when its block ends."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Generic, cast, overload

import pulumi
from typing_extensions import Self, TypeVar, Unpack

from .._base import sdk
from .._base.call_sites import VALIDATING, Site
from .._base.errors import DslError, WrongType
from .._base.messages import quoted
from .._deploy.checks import check
from .._deploy.circles import without_circles
from .._deploy.declaration import Declaration, DeclaredTarget
from .._deploy.options import Options
from .._deploy.restart import with_versions
from .._deploy.runs import Run, current_run
from .._schema.shapes import Kind, Shape
from .._stack.objects import SILENCE, Checking
from .._tree.default_name import with_name
from .._tree.manifest import ManifestExport
from .block import BuilderState
from .builder import ArgsT, Builder, make_class
from .house_defaults import with_defaults
from .house_rules import broken_rules
from .options import Creates, OptionKeywords, OptionsBuilder, from_sdk, with_keywords
from .pod import pod
from .scope import CURRENT

ResourceT = TypeVar("ResourceT", covariant=True, default=Any)


class _ResourceState(BuilderState):
    """What a resource builder knows besides its fields."""

    site: Site

    def __init__(self, title: str, shape: Shape, name: str, namespaced: bool) -> None:
        super().__init__(title, shape)
        self.name = name
        self.namespaced = namespaced
        self.scope = CURRENT.get()
        self.guard = current_run().guard
        self.options: Options = {}
        self.target: DeclaredTarget | None = None

    def finished(self) -> None:
        self.guard.finished(self)


class ResourceBuilder(Builder[ArgsT], Creates[ResourceT], Generic[ArgsT, ResourceT]):
    """Collects a resource, and creates it on leaving `with` or on `.create()`."""

    __slots__ = ()
    _kind: ClassVar[Kind]
    _state: _ResourceState

    def __init__(self, name: str, args: object = None, /, **fields: object) -> None:
        kind = self._kind
        untyped = kind.is_custom and not kind.shape.fixed
        title = fields.get("kind") if untyped else None
        title = f"{title}{'Patch' if kind.role == 'patch' else ''}" if title else kind.name
        title = f"{title} {quoted(name)}" if isinstance(name, str) else title
        namespaced = fields.pop("namespaced", True) if untyped else kind.facts.get("namespaced")
        state = _ResourceState(title, kind.shape, name, bool(namespaced))
        if not isinstance(name, str) or not name or sdk.OUTPUT_AS_TEXT in name:
            message = "the logical name must be a plain, non-empty string, with no Output in it"
            raise state.reader().error(WrongType, (), message)
        if (options := fields.pop("opts", None)) is not None:
            state.options = from_sdk(options, state.reader())
        self._start(state, args, fields)
        state.site = self._node.site
        state.guard.started(state)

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
        state, run = self._state, current_run()
        state.finished()
        state.closed = "it failed, and was not created"
        try:
            state.require_whole()
            declaration, advice = without_circles(self._declaration(run, True), run.is_deploying)
            if declaration.checking.is_on:
                house = broken_rules(state.scope.rules, declaration.kind, declaration.tree)
                declaration = check(declaration, run, advice, house)
        except DslError as error:
            raise error.with_traceback(None) from None
        if self._kind.role == "list":
            state.site.warn(f"{state.title}: the provider cannot deploy a List; only render it")
        state.target = run.declare(declaration)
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

    def _declaration(self, run: Run, is_final: bool = False) -> Declaration:
        kind, state, scope = self._kind, self._state, self._state.scope
        tree = scope.applied(kind, self._node, state.name, state.namespaced)
        checking = Checking(
            state.checked and VALIDATING.get(),
            scope.silenced,
            scope.strict,
            run.kubernetes or scope.kubernetes,
        )
        declaration = Declaration(
            kind=kind,
            name=state.name,
            tree=with_defaults(scope.defaults, kind, tree),
            options=MappingProxyType(scope.options_for(kind, state.options)),
            site=state.site,
            title=state.title,
            namespaced=state.namespaced,
            has_exact_name=scope.gives_name(kind, self._node),
            checking=checking.with_annotation(tree.at("metadata", "annotations", SILENCE)),
        )
        warns = is_final and state.checked and not run.is_draft  # a draft knows no other object
        return with_versions(declaration, scope.restart_on_change, run.configs, warns)

    def _manifest(self, looks_into_outputs: bool) -> dict[str, Any]:
        target = self._state.target
        tree = (target.declaration if target else self._declaration(current_run())).tree
        manifest = ManifestExport(tree, self._describe(), looks_into_outputs).run()
        return with_name(manifest, self._state.name) if self._kind.role == "object" else manifest

    def _caption(self) -> str:
        target = self._state.target
        return self._describe() + ("" if target and not target.run.is_draft else " (not deployed)")

    def _created(self) -> DeclaredTarget | None:
        return self._state.target


def resource_builder_class(kind: Kind) -> type[ResourceBuilder[Any, Any]]:
    methods: Mapping[str, object] = {"pod": pod} if "pod" in kind.facts else {}
    return make_class(kind.shape, "ResourceBuilder", ResourceBuilder, _kind=kind, **methods)
