"""Two spellings of what the provider and the API server store in the same way."""

import base64
from contextlib import suppress
from typing import Any

from ..._checks.formats.quantities import millis
from ..._dsl.losses.dropped import has_zero_value
from ..._model.schema.kinds import kind_of
from ..._model.schema.shapes import Field, Shape, ValueType
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Body, Secret, revealed

# Go always has these objects, so an empty one says nothing. An empty selector says much.
_ALWAYS_THERE = frozenset({"metadata", "resources", "status", "strategy", "updateStrategy"})


def shape_of(body: Body) -> Shape:
    return kind_of(str(body.get("apiVersion")), str(body.get("kind"))).shape


def without_zeros(values: Body, shape: Shape) -> Body:
    """Without the values that mean the same as none."""
    result = {}
    for wire, value in values.items():
        if field := shape.by_wire.get(wire):
            value = _stored(value, field.type)
        if value is not None and not (field and _is_nothing(value, shape, field)):
            result[wire] = value
    return result


def _stored(value: Any, type_: ValueType) -> Any:
    if type(value) is dict and type_.form == "object":
        return without_zeros(value, type_.shape)
    if type(value) is list and type_.of.form == "object":
        return [_stored(item, type_.of) for item in value]
    return value


def _is_nothing(value: Any, shape: Shape, field: Field) -> bool:
    if field.type.form == "object":
        return value == {} and field.wire in _ALWAYS_THERE
    if field.type.form in ("list", "map"):
        return value in ([], {})
    return value in (False, "") and has_zero_value(shape.base, field)


def is_same_quantity(old: object, new: object) -> bool:
    """The server keeps 1024 and 1Ki apart, but not 1024Ki and 1Mi."""
    amount = millis(str(old))
    is_same_form = str(old).endswith("i") == str(new).endswith("i")
    return amount is not None and amount == millis(str(new)) and is_same_form


def with_data_like(old: Body, new: Body) -> Body:
    """If it is a Secret, with each value in the field in which `new` has it."""
    fields = [body.get(field) or {} for body in (old, new) for field in secret_keys(body)]
    if len(fields) != 4:
        return old
    if not all(type(field) is dict for field in fields):  # as when all of its data is encrypted
        is_in_the_other = [*map(bool, fields)] in (
            [True, False, False, True],
            [False, True, True, False],
        )
        return old | {"data": fields[1], "stringData": fields[0]} if is_in_the_other else old
    data, text, new_data, new_text = (dict(field) for field in fields)
    for key in (data.keys() & new_text.keys()) - text.keys() - new_data.keys():
        text[key] = _converted(data.pop(key), to_text=True)
    for key in (text.keys() & new_data.keys()) - new_text.keys():
        data[key] = _converted(text.pop(key), to_text=False)
    return old | {"data": data, "stringData": text}


def _converted(secret: Any, to_text: bool) -> Any:
    if type(value := revealed(secret)) is not str:
        return secret
    if not to_text:
        return Secret(base64.b64encode(value.encode(errors="replace")).decode())
    with suppress(ValueError):
        return Secret(base64.b64decode(value).decode())
    return Secret([value])  # which no text equals
