"""Builders: one class for each shape, whose methods are the shape's fields."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from types import MethodType
from typing import Any, ClassVar, Generic, NoReturn, cast

from typing_extensions import Self, TypeVar

from ..._checks.objects.validation import distinct, inspected
from ..._checks.rules.rule import Context
from ..._model.base.call_sites import call_site
from ..._model.base.errors import DslError, UnknownField, WrongType
from ..._model.records.findings import ERROR, WARNING, under
from ..._model.records.origins import InBuilder
from ..._model.schema.descriptions import field_description, field_summary
from ..._model.schema.shapes import Field, Shape
from ..._model.tree.editor import Editor
from ..._model.tree.metric_types import with_metric_types
from ..._model.values.nodes import Node
from .args import snapshot
from .block import Block, BuilderState
from .display import Displayable
from .shortcuts import SHORTCUTS

ArgsT = TypeVar("ArgsT", covariant=True, default=Any)
BuilderT = TypeVar("BuilderT", bound="Builder[Any]")


class Builder(Block, Displayable, Generic[ArgsT]):
    """Collects the fields of one object."""

    __slots__ = ("_node", "_parent")
    _shape: ClassVar[Shape]
    _node: Node
    _parent: Builder[Any] | None  # the block that opened this one

    def __init__(self, base: object = None, /, **fields: object) -> None:
        self._start(BuilderState(self._shape.name, self._shape), base, fields)

    def _start(self, state: BuilderState, base: object, fields: Mapping[str, object]) -> None:
        self._bind(state, ())
        reader = state.reader()
        node = reader.node(self._shape, {} if base is None else base, ())
        if node is None:
            expected = f"{self._shape.name}Args, its builder or a dict"
            raise reader.error(WrongType, (), f"expected {expected}, got {type(base).__name__}")
        node.site = reader.site
        object.__setattr__(self, "_node", node)
        object.__setattr__(self, "_parent", None)
        Editor(node, (), reader).set(fields)

    def _editor(self) -> Editor:
        self._require_open()
        if self._node.detached:
            raise self._state.error(self._path, "this block was replaced by a later value")
        # Looking at a frame is costly, and this one and the method's are known to be ours.
        return self._state.editor(self._node, self._path, self._state.editing(skip=2))

    def _opened(self, editor: Editor) -> Builder[Any]:
        block = object.__new__(builder_class(editor.node.shape))
        block._bind(self._state, editor.path)
        object.__setattr__(block, "_node", editor.node)
        object.__setattr__(block, "_parent", self)
        return block

    def extra_fields(self, fields: Mapping[str, object], /) -> Self:
        """Send fields that these bindings lack, by their names in a manifest."""
        self._editor().set_extra(fields)
        return self

    def build(self) -> ArgsT:
        """A checked, frozen snapshot. The builder stays open, and nothing is created."""
        state = self._state
        state.require_whole()
        node = with_metric_types(self._node)
        if state.is_checked_by_build and state.reader().site.checked:
            result = inspected(node, Context(state.shape.is_patch))
            sites = {self._path + path: site for path, site in result.sites.items()}
            origin = InBuilder(self._node.site, sites)
            found = [
                f for f in under(self._path, distinct(result.findings)) if origin.is_checked(f.path)
            ]
            for finding in found:
                if finding.severity is WARNING:
                    origin.warn(state.title, finding)
            if errors := [finding for finding in found if finding.severity is ERROR]:
                raise origin.refusal(state.title, errors)
        return cast(ArgsT, snapshot(state.readable(node)))

    def _as_node(self) -> Node:
        self._state.require_whole()
        return self._node

    def _describe(self) -> str:
        return self._shape.name if self._path else self._state.title

    def _unknown(self, name: str) -> DslError:
        homes = [key.rpartition(".")[2] for key, cls in SHORTCUTS.items() if name in vars(cls)]
        if homes and name[0] != "_":
            message = f"{name}() belongs on {' or '.join(homes)}, and this is {self._shape.name}"
            return self._state.reader().error(UnknownField, self._path, message)
        return self._state.reader().unknown_field(name, self._shape, self._path, dir(self))


class _FieldMethod:
    # A class rather than a function, so that the description is fetched only for `help`.

    def __init__(self, shape: Shape, field: Field) -> None:
        self.shape = shape
        self.field = field
        self.__name__ = field.name
        self.__qualname__ = f"{shape.name}ArgsBuilder.{field.name}"

    def __get__(self, builder: Builder[Any] | None, owner: type | None = None) -> object:
        return self if builder is None else MethodType(self, builder)

    def __call__(self, builder: Builder[Any], /, *args: Any, **keywords: Any) -> Builder[Any]:
        try:
            opened = builder._editor().call(self.field, args, keywords)
        except DslError as error:
            raise error.with_traceback(None) from None  # the user's line is the one that matters
        return builder if opened is None else builder._opened(opened)

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        field = self.field.name
        raise UnknownField(
            f"{call_site()}  {field} is a method: call it, as in .{field}().{name}(...); to read "
            f"a created resource, go through its builder's .resource"
        )

    @property
    def __doc__(self) -> str:  # type: ignore[override]
        return f"{field_summary(self.field)}\n\n{field_description(self.shape, self.field)}"

    @property
    def __signature__(self) -> inspect.Signature:
        type_, parameter = self.field.type, inspect.Parameter
        parameters = [parameter("self", parameter.POSITIONAL_ONLY)]
        if type_.form == "list" and type_.of.form != "object":
            return inspect.Signature([*parameters, parameter("items", parameter.VAR_POSITIONAL)])
        optional = type_.form in ("object", "list", "map", "any")
        default = ... if optional else parameter.empty
        parameters.append(parameter("value", parameter.POSITIONAL_ONLY, default=default))
        keywords = [parameter("fields", parameter.VAR_KEYWORD)] if optional else []
        return inspect.Signature(parameters + keywords)


def make_class(
    shape: Shape, suffix: str, base: type[BuilderT], *first: type, **body: object
) -> type[BuilderT]:
    if suffix not in shape.classes:
        body |= {name: _FieldMethod(shape, field) for name, field in shape.by_name.items()}
        body |= {"__slots__": (), "__module__": shape.catalog.module, "_shape": shape}
        body["__doc__"] = shape.doc or base.__doc__
        built_in = shape.like or shape.base
        shortcuts = SHORTCUTS.get(f"{built_in.catalog.sdk}.{built_in.name}")
        bases = (shortcuts, base) if shortcuts else (*first, base)
        shape.classes.setdefault(suffix, type(shape.name + suffix, bases, body))
    return shape.classes[suffix]


def builder_class(shape: Shape) -> type[Builder[Any]]:
    return shape.classes.get("ArgsBuilder") or make_class(shape, "ArgsBuilder", Builder)
