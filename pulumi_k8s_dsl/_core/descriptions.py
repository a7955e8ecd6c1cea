"""Descriptions for `help` and `explain`. Those of built-in kinds are read from the SDK."""

from __future__ import annotations

import inspect

from typing_extensions import get_overloads

from .schema import Field, Kind, Shape, Type
from .sdk_classes import sdk_class, sdk_module
from .sites import quoted


def type_name(kind: Type) -> str:
    if kind.form in ("list", "map"):
        return f"{kind.form} of {type_name(kind.of)}"
    if "enum" in kind.facts:
        return " | ".join(map(quoted, kind.facts["enum"]))
    name = kind.shape.name if kind.form == "object" else kind.form
    return f"{name} or {type_name(kind.otherwise)}" if kind.otherwise else name


def kind_description(kind: Kind) -> str:
    """The first paragraph of what the SDK says of the resource."""
    if kind.is_custom:
        return kind.shape.doc or ""
    overloads = get_overloads(sdk_class(kind).__init__)
    return (inspect.getdoc(overloads[0]) or "").partition("\n\n")[0] if overloads else ""


def field_summary(field: Field) -> str:
    return f"{field.name}: {type_name(field.type)}{' (required)' if field.required else ''}"


def field_description(shape: Shape, field: Field) -> str:
    if shape.catalog.sdk is None:
        return field.facts.get("doc", "")
    module = sdk_module(shape.catalog.sdk)
    names = [f"{shape.base.name}{suffix}" for suffix in ("Args", "InitArgs", "")]
    owners = [getattr(module, name) for name in names if hasattr(module, name)]
    found = (getattr(owner, n, None) for owner in owners for n in (field.name, f"_{field.name}"))
    return next((inspect.getdoc(prop) or "" for prop in found if prop), "")
