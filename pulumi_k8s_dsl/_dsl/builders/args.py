"""Built values: one frozen attrs class for each shape, made when it is first needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

from typing_extensions import Self

from ..._model.base.call_sites import call_site
from ..._model.schema.shapes import ANY, Shape
from ..._model.tree.reader import Reader
from ..._model.tree.scalars import SOURCE_AS_TEXT
from ..._model.values.nodes import SCALARS, Node
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Secret
from ..._model.values.views import MET, OPAQUE, note_opaque
from ..._model.values.walking import copied, walk
from .display import Displayable

_NO_OPAQUE = SCALARS | {Node}


class _FrozenDict(dict[str, Any]):
    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("a built value cannot be changed; use attrs.evolve, or a builder")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(_masked(self, secret_keys(self)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _FrozenDict, (dict(self),)


class Args(Displayable):
    """A frozen snapshot of an object."""

    # The node is kept beside the attributes, so that a later error still names the first line.
    __slots__ = ("_node",)
    _shape: ClassVar[Shape]
    _node: Node
    _extra_fields: dict[str, Any] | None

    def __attrs_post_init__(self) -> None:
        reader = Reader(call_site(), self._describe(), self._shape)
        given = {field.wire: getattr(self, name) for name, field in self._shape.fields.items()}
        node = reader.node(self._shape, {k: v for k, v in given.items() if v is not None}, ())
        assert node is not None
        node.values.update(reader.value(ANY, self._extra_fields or {}, ()))
        self._adopt(node)

    def _adopt(self, node: Node) -> None:
        fields = self._shape.by_wire
        extra = {wire: value for wire, value in node.values.items() if wire not in fields}
        object.__setattr__(self, "_node", node)
        object.__setattr__(self, "_extra_fields", _frozen(extra) or None)
        is_watched = MET.get() is not None
        for wire, field in fields.items():
            value = node.values.get(wire)
            if not (is_watched and _is_opaque(value)):
                object.__setattr__(self, field.name, None if value is None else _frozen(value))

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """A field that is not known is left unset, so that we notice a rule that reads it."""
            if name not in self._shape.fields:
                return object.__getattribute__(self, name)
            note_opaque()
            return _frozen(self._node.values[self._shape.fields[name].wire])

    def _as_node(self) -> Node:
        return self._node

    def _describe(self) -> str:
        return type(self).__name__

    def _one_line(self) -> str:
        shown = {
            name: _hidden(getattr(self, name), field.secret)
            for name, field in self._shape.fields.items()
            if getattr(self, name) is not None
        }
        if self._extra_fields:
            shown["extra_fields"] = _masked(self._extra_fields, secret_keys(self._node.values))
        return f"{self._describe()}({', '.join(f'{k}={v!r}' for k, v in shown.items())})"

    def __str__(self) -> str:
        """A `secret_key` looks like text to its user, so it leaves a mark that a field refuses."""
        return f"{SOURCE_AS_TEXT}{self!r}>" if self._shape.name == "EnvVarSource" else repr(self)

    def __dir__(self) -> list[str]:
        return [*self._shape.fields, "to_dict", "to_yaml"]

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            object.__setattr__(self, name, value)
        self.__attrs_post_init__()

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in [*self._shape.fields, "_extra_fields"]}


def args_class(shape: Shape) -> type[Args]:
    if "args" not in shape.classes:
        import attrs  # here, since a program that builds no value would pay 4% of its run for it

        names = [*shape.fields, "_extra_fields"]
        body = {name: attrs.field(default=None) for name in names} | {
            "_shape": shape,
            "__doc__": shape.doc or Args.__doc__,
            "__module__": shape.catalog.module,
        }
        freeze = attrs.frozen(kw_only=True, repr=False, getstate_setstate=False)
        shape.classes.setdefault("args", freeze(type(f"{shape.name}Args", (Args,), body)))
    return shape.classes["args"]


def snapshot(node: Node) -> Args:
    args: Args = _frozen(copied(node))
    return args


def _is_opaque(value: object) -> bool:
    """A block inside it answers for its own fields."""
    if type(value) in (list, dict):
        return any(item is OPAQUE for _, item in walk(value, (), _NO_OPAQUE))
    return value is OPAQUE


def _masked(values: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: _hidden(value, key in keys) for key, value in values.items()}


def _hidden(value: object, is_secret: bool) -> object:
    return str(Secret(value)) if is_secret else value


def _frozen(value: Any) -> Any:
    if type(value) is Node:
        shape = value.shape if value.shape.is_patch else value.shape.base
        args = object.__new__(args_class(shape))
        args._adopt(value)
        return args
    if type(value) is dict:
        return _FrozenDict({key: _frozen(item) for key, item in value.items()})
    if type(value) is list:
        return tuple(_frozen(item) for item in value)
    return value
