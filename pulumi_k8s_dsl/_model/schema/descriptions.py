"""Descriptions for `help` and `explain`. Those of built-in kinds are read from the SDK."""

import inspect

from typing_extensions import get_overloads

from ..base import sdk
from ..base.errors import UsageError
from ..base.messages import quoted
from .sdk_classes import sdk_class, sdk_module
from .shapes import Field, Kind, Shape, ValueType


def type_name(type_: ValueType) -> str:
    if type_.form in ("list", "map"):
        return f"{type_.form} of {type_name(type_.of)}"
    if "enum" in type_.facts:
        return " | ".join(map(quoted, type_.facts["enum"]))
    name = type_.shape.name if type_.form == "object" else type_.form
    others: list[str] = [form for form in type_.facts.get("either", ()) if form != "asset"]
    if type_.otherwise and "otherwise" in type_.facts:
        others.append(type_name(type_.otherwise))
    return " or ".join([name, *others])


def kind_description(kind: Kind) -> str:
    """The first paragraph of what the SDK says of the resource."""
    if kind.is_custom or kind.shape.catalog.sdk is None:
        return kind.shape.doc or ""
    try:
        overloads = get_overloads(sdk_class(kind).__init__)
    except UsageError:
        return _too_new()
    return (inspect.getdoc(overloads[0]) or "").partition("\n\n")[0] if overloads else ""


def field_summary(field: Field) -> str:
    limits = field.type.limits
    notes = ["required"] if field.required else []
    if limits.get("nullable"):
        notes.append("nullable")
    if "default" in limits:
        notes.append(f"default {quoted(limits['default'])}")
    return f"{field.name}: {type_name(field.type)}" + (f" ({', '.join(notes)})" if notes else "")


def field_description(shape: Shape, field: Field) -> str:
    if shape.is_values and shape.like and field.wire in shape.like.by_wire:
        return field_description(shape.like, shape.like.by_wire[field.wire])
    if shape.catalog.sdk is None:
        return field.facts.get("doc", "")
    try:
        module = sdk_module(shape.catalog.sdk)
    except UsageError:
        return _too_new()
    names = [f"{shape.base.name}{suffix}" for suffix in ("Args", "InitArgs", "")]
    owners = [getattr(module, name) for name in names if hasattr(module, name)]
    found = (getattr(owner, n, None) for owner in owners for n in (field.name, f"_{field.name}"))
    return next((inspect.getdoc(prop) or "" for prop in found if prop), "")


def _too_new() -> str:
    return f"{sdk.installed('pulumi-kubernetes')} does not have this, so it has no description."
