"""The builder of a whole resource, which creates it when its block ends."""

from __future__ import annotations

from collections.abc import Mapping
from types import TracebackType
from typing import Any, ClassVar, Generic, TypeVar, cast, overload

import pulumi
from typing_extensions import Self, Unpack

from . import engine, options, pitfalls, scope, sdk
from .block import Session
from .builder import ArgsT, Builder, make_class
from .circles import without_circles
from .creation import Creation, config_key
from .errors import DslError, WrongType
from .export import Settled
from .options import Creates, OptionKeywords, OptionsBuilder
from .pod import pod
from .restart import can_roll, with_versions
from .schema import Finding, Kind
from .sites import quoted
from .tree import Node
from .validation import validate

ResourceT = TypeVar("ResourceT", covariant=True)


class _Life:
    """What a resource builder knows besides its fields."""

    def __init__(self, name: str, namespaced: bool) -> None:
        self.name = name
        self.namespaced = namespaced
        self.scope = scope.CURRENT.get()
        self.options: options.Options = {}
        self.creation: Creation | None = None


class ResourceBuilder(Builder[ArgsT], Creates[ResourceT], Generic[ArgsT, ResourceT]):
    """Collects a resource, and creates it on leaving `with` or on `.create()`."""

    __slots__ = ("_life",)
    _kind: ClassVar[Kind]
    _life: _Life

    def __init__(self, name: str, args: object = None, /, **fields: object) -> None:
        kind = self._kind
        untyped = kind.is_custom and not kind.shape.fixed
        title = fields.get("kind") if untyped else None
        title = f"{title}{'Patch' if kind.role == 'patch' else ''}" if title else kind.name
        session = Session(f"{title} {quoted(name)}" if isinstance(name, str) else title, kind.shape)
        if not isinstance(name, str) or not name or sdk.OUTPUT_AS_TEXT in name:
            message = "the logical name must be a plain, non-empty string, with no Output in it"
            raise session.reader().error(WrongType, (), message)
        namespaced = fields.pop("namespaced", True) if untyped else kind.facts.get("namespaced")
        life = _Life(name, bool(namespaced))
        object.__setattr__(self, "_life", life)
        life.options = options.from_sdk(fields.pop("opts", None), session.reader())
        self._start(session, args, fields)
        session.account_for = engine.expect_creation(
            session.title, self._node.site, lambda: session.last_edit_raised
        )

    @overload
    def opts(self, /, **fields: Unpack[OptionKeywords]) -> OptionsBuilder: ...
    @overload
    def opts(self, value: pulumi.ResourceOptions | None, /) -> Self: ...
    def opts(self, /, *value: object, **fields: object) -> Self | OptionsBuilder:
        """Open the resource's options, or replace them with a `pulumi.ResourceOptions`."""
        self._require_open()
        reader, own = self._session.editing(), self._life.options
        if len(value) + bool(fields) > 1:
            raise reader.error(WrongType, ("opts",), "takes one value or keywords, not both")
        if value:
            changed = options.from_sdk(value[0], reader)
        else:
            changed = options.with_keywords(own, fields, reader)
        own.clear()
        own.update(changed)
        return self if value else OptionsBuilder(self._session, own)

    def create(self) -> Self:
        """Check the whole object and create the resource, as leaving `with` does."""
        self._require_open()
        session, life, kind = self._session, self._life, self._kind
        session.account_for()
        session.closed = "it failed, and was not created"
        try:
            session.require_whole()
            settings = life.scope.options_for(kind, life.options)
            root, circles = without_circles(kind, self._scoped(), engine.is_deploying)
            settled = (
                self._validate(root, settings, circles) if session.reader().site.checked else {}
            )
        except DslError as error:
            raise error.with_traceback(None) from None
        if kind.role == "list":
            root.site.warn(f"{session.title}: the provider cannot deploy a List; only render it")
        creation = Creation(kind, life.name, session.title, root, settings, life.namespaced)
        # Called from here, since the SDK records every frame above it, at 1% of its time each.
        if register := creation.prepare(settled):
            creation.registered = register()
        life.creation = creation
        session.closed = "it is already created"
        return self

    @property
    def resource(self) -> ResourceT:
        """The SDK's resource, once the block has ended."""
        if self._life.creation is None:
            why = self._session.closed or "its block has not ended, and .create() was not called"
            raise self._session.error((), f"has no resource: {why}")
        return cast(ResourceT, self._life.creation.resource)

    def build(self) -> ArgsT:
        """A checked, frozen snapshot, without scope defaults or options. Nothing is created."""
        self._session.account_for()
        return super().build()

    def __enter__(self) -> Self:
        super().__enter__()
        self._session.account_for()
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        super().__exit__(kind, error, traceback)
        if kind is None and self._life.creation is None:
            self.create()
        elif self._life.creation is None:
            self._session.closed = "its block raised, and it was not created"

    def _validate(self, root: Node, settings: options.Options, also: list[Finding]) -> Settled:
        kind, life, title = self._kind, self._life, self._session.title
        if kind.role == "patch" and not _may_have_name(root):
            message = "is required: a patch needs the name of the object to change"
            also.append(Finding(("metadata", "name"), message))
        elif kind.role == "object":
            pitfalls.warn_of_generate_name(title, root, settings)
            if life.scope.gives_name(kind, self._node):
                pitfalls.warn_of_rename(title, life.name, root, settings)
            if not _may_be_renamed(settings):
                also += pitfalls.suffix_faults(life.name, root, settings)
                root = scope.named(root, life.name.rstrip("-") or life.name)
        return validate(root, title, kind.shape.fragment, also=also)

    def _scoped(self) -> Node:
        kind, life = self._kind, self._life
        root = life.scope.applied(kind, self._node, life.name, life.namespaced)
        if not can_roll(kind):
            return root

        def find(config: str, name: str) -> Creation | None:
            settings = life.scope.options_for(kind, life.options)
            key = config_key(config, name, Creation(kind, life.name, "", root, settings, True))
            return engine.configs().get(key)

        return with_versions(kind, life.name, root, life.scope.restart_on_change, find)

    def _shown(self) -> Node:
        root = self._scoped()
        return scope.named(root, self._life.name) if self._kind.role == "object" else root

    def _caption(self) -> str:
        creation = self._life.creation
        deployed = creation is not None and creation.monitor is not None
        return self._describe() + ("" if deployed else " (not deployed)")

    def _created(self) -> Creation | None:
        return self._life.creation


def _may_have_name(root: Node) -> bool:
    metadata = root.values.get("metadata")
    return "name" in metadata.values if type(metadata) is Node else metadata is not None


def _may_be_renamed(settings: options.Options) -> bool:
    transformed = engine.is_transformed(settings.get("transformations"), settings.get("parent"))
    return transformed or any(name in settings for name in ("transforms", "import_", "id"))


def resource_builder_class(kind: Kind) -> type[ResourceBuilder[Any, Any]]:
    methods: Mapping[str, object] = {"pod": pod} if "pod" in kind.facts else {}
    return make_class(kind.shape, "ResourceBuilder", ResourceBuilder, _kind=kind, **methods)
