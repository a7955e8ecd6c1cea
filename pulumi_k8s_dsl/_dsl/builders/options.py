"""`opts()`: Pulumi's resource options as a block."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypedDict, TypeVar

import pulumi
from pulumi import Input, Output, ResourceOptions

from ..._model.base import sdk
from ..._model.base.errors import DslError, UnknownField, UsageError, WrongType
from ..._model.base.messages import did_you_mean, quoted
from ..._model.records.settings import Settings
from ..._model.schema.option_paths import OBJECT_PATHS, PATH_OPTIONS, translated
from ..._model.schema.shapes import Kind
from ..._model.tree.reader import Reader, is_sequence
from ..._model.tree.references import Referable
from ..sending.resource_options import (
    SDK_OPTIONS,
    OptionValues,
    from_resource_options,
    over,
    to_sdk,
)
from ..sending.targets import DeclaredTarget
from .block import Block, BuilderState

T = TypeVar("T")
T_contra = TypeVar("T_contra", contravariant=True)
R_co = TypeVar("R_co", covariant=True)


class Creates(Referable, Generic[R_co]):
    """A builder whose resource is an `R_co`."""

    __slots__ = ()


if TYPE_CHECKING:  # subscripting types takes milliseconds of every run
    AnyResource: TypeAlias = pulumi.Resource | Creates[pulumi.Resource]
    AnyProvider: TypeAlias = pulumi.ProviderResource | Creates[pulumi.ProviderResource]
    Several: TypeAlias = T | Sequence[T] | None
    Dependencies: TypeAlias = Several[AnyResource | Output[Any] | Awaitable[Any]]


class OptionKeywords(TypedDict, total=False):
    additional_secret_outputs: Several[str]
    aliases: Several[Input[str | pulumi.Alias]]
    custom_timeouts: pulumi.CustomTimeouts | None
    delete_before_replace: bool | None
    deleted_with: AnyResource | None
    depends_on: Dependencies
    env_var_mappings: Mapping[str, str] | None
    hide_diffs: Several[str]
    hooks: pulumi.ResourceHookBinding | None
    id: Input[str] | None
    ignore_changes: Several[str]
    import_: str | None
    parent: AnyResource | None
    plugin_download_url: str | None
    protect: bool | None
    provider: AnyProvider | None
    providers: Several[AnyProvider] | Mapping[str, AnyProvider]
    replace_on_changes: Several[str]
    replace_with: Several[AnyResource]
    replacement_trigger: object
    retain_on_delete: bool | None
    state_migrations: Several[pulumi.StateMigration]
    transformations: Several[pulumi.ResourceTransformation]
    transforms: Several[pulumi.ResourceTransform]
    urn: str | None
    version: str | None


class _Option(Generic[T]):
    """An option's method. `accepts` is what its values are checked against at run time."""

    def __init__(
        self, *accepts: Any, many: bool = False, late: bool = False, since: str = ""
    ) -> None:
        self.accepts = accepts
        self.many = many
        self.late = late
        self.since = since  # the release of the SDK that added it, if ours work with older ones

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, builder: OptionsBuilder | None, owner: type) -> _Setter[T]:
        def method(*values: T) -> OptionsBuilder:
            assert builder is not None
            builder._require_open()
            self.set(builder._options, values, builder._state.editing())
            return builder

        method.__name__ = self.name
        method.__doc__ = f"Sets `pulumi.ResourceOptions.{self.name}`."
        return method

    def set(self, options: OptionValues, values: Sequence[Any], reader: Reader) -> None:
        lone: Any = values[0] if len(values) == 1 else ...
        if lone is None:
            options.pop(self.name, None)
        elif self.name not in SDK_OPTIONS:
            fix = f"install pulumi {self.since} or newer"
            message = f"{sdk.installed('pulumi')} has no such option; {fix}"
            raise reader.error(UsageError, ("opts", self.name), message)
        elif self.many:
            if isinstance(lone, Mapping) and self.name == "providers":
                lone = list(lone.values())
            kept, given = ([], lone) if is_sequence(lone) else (options.get(self.name, []), values)
            options[self.name] = [*kept, *(self._read(value, reader) for value in given)]
        elif lone is ...:
            raise reader.error(
                WrongType, ("opts", self.name), f"takes one value, got {len(values)}"
            )
        elif isinstance(lone, Mapping) and Mapping in self.accepts:
            options[self.name] = {**options.get(self.name, {}), **lone}
        else:
            options[self.name] = self._read(lone, reader)

    def _read(self, value: object, reader: Reader) -> object:
        path = ("opts", self.name)
        if self.late and (isinstance(value, Output) or inspect.isawaitable(value)):
            return value if isinstance(value, Output) else Output.from_input(value)
        if isinstance(value, Referable):
            target = reader.created(value, path)
            is_provider = (target.api_version, target.kind) == ("", "Provider")
            creates = pulumi.ProviderResource if is_provider else pulumi.Resource
            if issubclass(creates, self.accepts):
                return target
        elif isinstance(value, str) and self.name in PATH_OPTIONS and reader.root:
            sent, fault = translated(value, reader.root)
            is_for_objects = reader.root.makes_objects and self.name in OBJECT_PATHS
            if fault and reader.site.checked and not is_for_objects:
                reader.site.warn(
                    f"{reader.title} {self.name}({quoted(value)}) has no effect: {fault}"
                )
            return sent
        elif isinstance(value, self.accepts):
            if self.name == "aliases" and isinstance(value, str) and not value.startswith("urn:"):
                fix = f"pulumi.Alias(name={quoted(value)})"
                reader.site.warn(f"{reader.title}: an alias that is text is a URN; write {fix}")
            return value
        expected = " or ".join(accepted.__name__ for accepted in self.accepts)
        raise reader.error(WrongType, path, f"expected {expected}, got {type(value).__name__}")


class _Setter(Protocol[T_contra]):
    def __call__(self, *values: T_contra) -> OptionsBuilder: ...


class OptionsBuilder(Block):
    """Every field of `pulumi.ResourceOptions`. In lists, items append and a sequence replaces."""

    __slots__ = ("_options",)
    _options: OptionValues

    additional_secret_outputs: _Option[Several[str]] = _Option(str, many=True)
    aliases: _Option[Several[Input[str | pulumi.Alias]]] = _Option(
        str, pulumi.Alias, many=True, late=True
    )
    custom_timeouts: _Option[pulumi.CustomTimeouts | None] = _Option(pulumi.CustomTimeouts, dict)
    delete_before_replace: _Option[bool | None] = _Option(bool)
    deleted_with: _Option[AnyResource | None] = _Option(pulumi.Resource)
    depends_on: _Option[Dependencies] = _Option(pulumi.Resource, many=True, late=True)
    env_var_mappings: _Option[Mapping[str, str] | None] = _Option(Mapping)
    hide_diffs: _Option[Several[str]] = _Option(str, many=True)
    hooks: _Option[pulumi.ResourceHookBinding | None] = _Option(pulumi.ResourceHookBinding)
    id: _Option[Input[str] | None] = _Option(str, late=True)
    ignore_changes: _Option[Several[str]] = _Option(str, many=True)
    import_: _Option[str | None] = _Option(str)
    parent: _Option[AnyResource | None] = _Option(pulumi.Resource)
    plugin_download_url: _Option[str | None] = _Option(str)
    protect: _Option[bool | None] = _Option(bool)
    provider: _Option[AnyProvider | None] = _Option(pulumi.ProviderResource)
    providers: _Option[Several[AnyProvider] | Mapping[str, AnyProvider]] = _Option(
        pulumi.ProviderResource, many=True
    )
    replace_on_changes: _Option[Several[str]] = _Option(str, many=True)
    replace_with: _Option[Several[AnyResource]] = _Option(pulumi.Resource, many=True)
    replacement_trigger: _Option[object] = _Option(object)
    retain_on_delete: _Option[bool | None] = _Option(bool)
    state_migrations: _Option[Several[pulumi.StateMigration]] = _Option(
        Callable, many=True, since="3.264.0"
    )
    transformations: _Option[Several[pulumi.ResourceTransformation]] = _Option(Callable, many=True)
    transforms: _Option[Several[pulumi.ResourceTransform]] = _Option(Callable, many=True)
    urn: _Option[str | None] = _Option(str)
    version: _Option[str | None] = _Option(str)

    def __init__(self, state: BuilderState, options: OptionValues) -> None:
        self._bind(state, ("opts",))
        object.__setattr__(self, "_options", options)

    def build(self) -> ResourceOptions:
        """These options as the SDK's class, without those of any scope."""
        return to_sdk(self._options)

    def _unknown(self, name: str) -> DslError:
        return _no_such_option(name, self._state.reader())


_OPTIONS = {name: o for name, o in vars(OptionsBuilder).items() if isinstance(o, _Option)}


def _no_such_option(name: str, reader: Reader) -> DslError:
    message = f"there is no option {quoted(name)}{did_you_mean(name, _OPTIONS)}"
    return reader.error(UnknownField, ("opts",), message)


def with_keywords(
    options: OptionValues, keywords: Mapping[str, object], reader: Reader
) -> OptionValues:
    options = dict(options)
    for name, value in keywords.items():
        if name not in _OPTIONS:
            raise _no_such_option(name, reader)
        _OPTIONS[name].set(options, [value], reader)
    return options


def from_sdk(options: object, reader: Reader) -> OptionValues:
    if options is None:
        return {}
    if not isinstance(options, ResourceOptions):
        message = f"expected pulumi.ResourceOptions, got {type(options).__name__}"
        raise reader.error(WrongType, ("opts",), message)
    # Options of a newer SDK than this table pass through as they are.
    given = from_resource_options(options)
    known = {name: given.pop(name) for name in _OPTIONS if name in given}
    return with_keywords(given, known, reader)


def options_for(settings: Settings, kind: Kind, own: OptionValues) -> OptionValues:
    if not settings.options:
        return dict(own)
    defaults = dict(settings.options)
    if kind.role == "provider":
        defaults.pop("provider", None)
    if paths := defaults.get("ignore_changes"):
        defaults["ignore_changes"] = [path.sent_for(kind.shape) for path in paths]
    if moves := defaults.pop("aliases", None):
        # The child of a resource that moved has moved with it.
        parent = own.get("parent")
        given = parent.record.options if isinstance(parent, DeclaredTarget) else {}
        if moves := [alias for alias in moves if alias not in given.get("aliases", ())]:
            defaults["aliases"] = [*moves, *_moved(own.get("aliases", ()), moves)]
    return over(defaults, own)


def _moved(own: list[object], moves: list[pulumi.Alias]) -> list[pulumi.Alias]:
    """For a resource that is renamed and moved at once: its old name, in the old place."""
    both = []
    for alias in (alias for alias in own if isinstance(alias, pulumi.Alias)):
        for move in moves:
            both.append(combined := copy.copy(move))
            vars(combined).update({k: v for k, v in vars(alias).items() if v is not ...})
    return both
