"""Gives a custom resource the outputs of its schema. The SDK has only those that were inputs."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, Any

import pulumi
from yaml.representer import Representer, SafeRepresenter

from ..._model.base.call_sites import call_site
from ..._model.base.errors import UnknownField
from ..._model.base.messages import did_you_mean, quoted
from ..._model.schema.output_names import OF_A_DICT, OF_A_RESOURCE, OF_AN_OUTPUT, output_names
from ..._model.schema.sdk_classes import sdk_class
from ..._model.schema.shapes import ANY, Field, Kind, Shape, ValueType
from ..._model.values.walking import mapped
from ..._model.values.wire import has_placeholder

_EMPTY: dict[str, type] = {"object": dict, "map": dict, "list": list}


class Fields(dict[str, Any]):
    """An object's values by their names in a manifest, and as attributes by their Python names."""

    __slots__ = ("_shape",)
    _shape: Shape

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            return _read(self, _field(self._shape, name, OF_A_DICT))


for _representer in (Representer, SafeRepresenter):  # a program may dump it as any other dict
    _representer.add_representer(Fields, SafeRepresenter.represent_dict)


class _Lifted(pulumi.Output[Any]):
    """An Output whose attributes are checked at once, and not when it resolves."""

    _value_type: ValueType

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or self._value_type.form != "object":
            raise AttributeError(
                f"an Output of a {self._value_type.form} has no attribute {name!r}"
            )
        field = _field(self._value_type.shape, name, OF_AN_OUTPUT)
        return _lifted(self, field.type, field.wire, lambda fields: _read(fields, field))

    def __getitem__(self, key: Any) -> Any:
        field = (
            self._value_type.shape.by_wire.get(key) if self._value_type.form == "object" else None
        )
        inner = field.type if field else ANY if isinstance(key, slice) else self._value_type.of
        return _lifted(self, inner, key, lambda values: values[key])


def _lifted(
    output: pulumi.Output[Any], type_: ValueType, key: Any, step: Any
) -> pulumi.Output[Any]:
    def lift(value: Any) -> Any:
        if isinstance(value, type(pulumi.UNKNOWN)):
            return value
        return value[key] if key is not None and has_placeholder(value) else step(value)

    # Runs with unknowns, since one field may be known in a preview when another is not.
    found = output.apply(lift, True)
    if type_.innermost.form == "object" and not type_.innermost.otherwise:
        with contextlib.suppress(TypeError):  # then a wrong name fails only when it resolves
            found.__class__ = _Lifted
            vars(found)["_value_type"] = type_
    return found


def _field(shape: Shape, name: str, taken: frozenset[str]) -> Field:
    fields = {n: field for key, field in shape.by_name.items() for n in output_names(key, taken)}
    if name not in fields:
        hint = did_you_mean(name, fields)
        raise UnknownField(f"{call_site()}  {shape.name} has no output {quoted(name)}{hint}")
    return fields[name]


def _read(values: dict[str, Any] | None, field: Field) -> Any:
    """An absent object or list reads as empty: a new object has no status yet."""
    type_, value = field.type, (values or {}).get(field.wire)
    form = type_.limits.get("type", type_.form)
    if value is None and form in _EMPTY:
        value = _EMPTY[form]()
    is_integer = type_.innermost.form in ("integer", "int-or-string")
    return mapped(value, _whole) if is_integer else _typed(type_, value)


def _whole(value: Any) -> Any:
    """Every number travels as a float. The dict keeps that, as the SDK's own does."""
    return int(value) if type(value) is float and value.is_integer() else value


def _typed(type_: ValueType, value: Any) -> Any:
    if type(value) is list:
        return [_typed(type_.of, item) for item in value] if type_.form == "list" else value
    if type(value) is not dict or type_.form not in ("map", "object"):
        return value
    if type_.form == "map":
        return {key: _typed(type_.of, item) for key, item in value.items()}
    known = type_.shape.by_wire
    fields = Fields({k: _typed(known[k].type, v) if k in known else v for k, v in value.items()})
    fields._shape = type_.shape
    return fields


class _WithOutputs(pulumi.CustomResource):
    """Comes between the SDK's class and Pulumi's, and asks for outputs. A None is never sent."""

    _wanted: tuple[str, ...]

    def __init__(self, t: str, name: str, props: Any, opts: pulumi.ResourceOptions) -> None:
        if props is None:
            props = dict.fromkeys(self._wanted)
        else:
            for wire in self._wanted:
                pulumi.set(props, wire, pulumi.get(props, wire))
        super().__init__(t, name, props, opts)


def resource_class(kind: Kind) -> Any:
    """The class to create: the SDK's, or for a custom resource a subclass of it."""
    if not kind.is_custom:
        return sdk_class(kind)
    if "resource" not in kind.shape.classes:
        fields = {"status": Field("status", {"form": "any"}), **kind.shape.base.fields}
        outputs = {
            n: f for n, f in fields.items() if f.wire not in ("apiVersion", "kind", "id", "urn")
        }
        body: dict[str, object] = {
            name: _output(f) for n, f in outputs.items() for name in output_names(n, OF_A_RESOURCE)
        }
        body |= {
            "_wanted": tuple(f.wire for f in outputs.values()),
            "__module__": kind.shape.catalog.module,
        }
        base = sdk_class(kind)
        kind.shape.classes.setdefault("resource", type(base.__name__, (base, _WithOutputs), body))
    return kind.shape.classes["resource"]


def _output(field: Field) -> property:
    def get(resource: pulumi.Resource) -> pulumi.Output[Any]:
        output = pulumi.get(resource, field.wire)
        return _lifted(output, field.type, None, lambda v: _read({field.wire: v}, field))

    return property(get, doc=field.facts.get("doc"))
