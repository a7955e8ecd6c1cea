"""The rules that follow from a field's own facts: its form, format, enum and being required."""

import re
from collections.abc import Iterator
from typing import Any

from ..._model.base.messages import quoted
from ..._model.records.findings import WARNING, Check, Finding, Findings, judge
from ..._model.schema.shapes import Field, Shape, ValueType
from ..._model.values.views import OPAQUE
from ..formats import times
from ..formats.enums import choice
from ..formats.quantities import quantity
from ..formats.ranges import INT32_MAX, between
from .combinators import each
from .rule import Rule, rule, whole_rule


@judge("base64")
def base64(text: str) -> str | None:
    packed = text.replace("\n", "").replace("\r", "")
    if len(packed) % 4 == 0 and re.fullmatch(r"[A-Za-z0-9+/]*={0,2}", packed):
        return None
    # The value is left out: it may be a secret.
    return "is not base64; encode it with base64.b64encode, or in a Secret use string_data(...)"


@judge("required")
def not_empty(value: str | list[object]) -> str | None:
    return None if value else "is required, and cannot be empty"


_FORMS = {"quantity": quantity, "time": times.time, "micro-time": times.micro_time}
_FORMATS = {"byte": base64, "int32": between(-INT32_MAX - 1, INT32_MAX)}


def built_in_rules(shape: Shape) -> Iterator[Rule]:
    for field in shape.fields.values():
        facts = field.type.innermost.facts
        check = _FORMS.get(facts["form"]) or _FORMATS.get(facts.get("limits", {}).get("format", ""))
        if check := choice(*facts["enum"]) if "enum" in facts else check:
            yield rule("invalid-value", field.wire)(_at_the_leaves(field.type, check))
        if "distinct" in field.facts:
            yield rule("repeated-item", field.wire)(_distinct(field.facts["distinct"]))
        if _must_have_content(shape, field):
            # An empty list in a patch leaves the object's own items alone.
            make = rule if field.type.form == "string" else whole_rule
            yield make("required", field.wire)(not_empty)


def custom_resource_rules(shape: Shape) -> Iterator[Rule]:
    for field in shape.fields.values():
        if field.type.innermost.form == "time":
            yield rule("time", field.wire)(_at_the_leaves(field.type, times.custom_resource_time))


def _distinct(defaults: dict[str, Any]) -> Check:
    """A warning, since the server takes such a list from a client that does not use apply."""

    def check(items: list[Any]) -> Findings:
        if len(items) < 2:
            return
        first: dict[tuple[Any, ...], int] = {}
        for index, item in enumerate(items):
            if item is OPAQUE or (defaults and type(item) is not dict):
                continue
            key = tuple(item.get(name, default) for name, default in defaults.items()) or (item,)
            if (
                all(type(part) in (str, int) for part in key)
                and first.setdefault(key, index) != index
            ):
                what = " ".join(filter(None, [" and ".join(defaults), ", ".join(map(quoted, key))]))
                message = f"repeats {what} of item {first[key]}, which server-side apply refuses"
                yield Finding((index,), f"{message}; keep one of them", WARNING)

    return check


def _at_the_leaves(type_: ValueType, check: Check) -> Check:
    return each(_at_the_leaves(type_.of, check)) if type_.form in ("list", "map") else check


def _must_have_content(shape: Shape, field: Field) -> bool:
    is_list_of_kinds = bool(shape.fixed) and field.wire == "items"
    return field.required and field.type.form in ("string", "list", "map") and not is_list_of_kinds
