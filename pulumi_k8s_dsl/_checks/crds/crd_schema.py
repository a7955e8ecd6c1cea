"""What a CRD's own schema forbids, apart from its CEL rules."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

from ..._model.base.messages import Path, counted, did_you_mean, listed, quoted
from ..._model.records.findings import Finding
from ..._model.schema.facts import CEL, TypeFacts
from ..._model.schema.shapes import Shape, ValueType
from ..._model.values.views import OPAQUE, Undecided
from ..._model.values.walking import entries_of
from .. import cel
from ..formats.crd_formats import EXACT, FORMATS
from ..formats.patterns import matches, pattern_fault
from ..rules.rule import Context, Rule, advice

Schema = dict[str, Any]

_SIZES: dict[type, tuple[str, str]] = {
    str: ("Length", "character"),
    list: ("Items", "item"),
    dict: ("Properties", "field"),
}
_ALTERNATIVES = ("allOf", "anyOf", "oneOf", "not")
_SEE_INSIDE = {*_ALTERNATIVES, "minProperties", "maxProperties", "x-kubernetes-list-map-keys"}


def rules_for(shape: Shape) -> list[Rule]:
    rules = [
        Rule("crd-schema", functools.partial(_check, field.type), field.wire)
        for field in shape.fields.values()
        if _is_limited(field.type)
    ]
    for kind in shape.catalog.facts["kinds"].values():
        if kind["name"] == shape.name:
            facts: TypeFacts = {
                "form": "object",
                "shape": shape.name,
                "limits": kind.get("limits", {}),
            }
            whole = ValueType(facts, shape.catalog)
            if _is_limited(whole):
                rules.append(Rule("crd-schema", functools.partial(_check, whole)))
            rules += cel.rules_for(whole, kind.get("without", ()))
            if "deprecated" in kind:
                found = [Finding(("apiVersion",), kind["deprecated"])]
                rules.append(advice("deprecated-api")(lambda _, found=found: found))  # type: ignore[misc]
    return rules


def _is_limited(type_: ValueType) -> bool:
    own = bool(type_.limits.keys() - {CEL, "default", "nullable"}) or "enum" in type_.facts
    return own or (type_.form in ("list", "map") and _is_limited(type_.of))


def _check(type_: ValueType, value: Any, context: Context, path: Path = ()) -> Iterator[Finding]:
    if value is OPAQUE:
        return
    schema = type_.limits | {"enum": type_.facts["enum"]} if "enum" in type_.facts else type_.limits
    if schema:
        filled = _with_defaults(type_, value) if not _SEE_INSIDE.isdisjoint(schema) else value
        with contextlib.suppress(Undecided):
            yield from (Finding(path, message) for message in _value_faults(schema, filled))
            yield from _duplicates(schema, filled, path)
        if not context.is_patch:  # which may leave out what counts and alternatives ask for
            with contextlib.suppress(Undecided):
                yield from (Finding(path, message) for message in _whole_faults(schema, filled))
    if type_.form in ("list", "map"):
        for key, item in entries_of(value):
            yield from _check(type_.of, item, context, (*path, key))


def _with_defaults(type_: ValueType, value: Any) -> Any:
    """The server fills in defaults before it validates."""
    if type_.form == "list" and type(value) is list:
        return [_with_defaults(type_.of, item) for item in value]
    if type_.form == "map" and type(value) is dict:
        return {key: _with_defaults(type_.of, item) for key, item in value.items()}
    if type_.form != "object" or type(value) is not dict:
        return value
    result = dict(value)
    for wire, field in type_.shape.by_wire.items():
        limits = field.facts.get("limits", {})
        if wire in value or "default" in limits:
            result[wire] = _with_defaults(field.type, value.get(wire, limits.get("default")))
    return result


def _value_faults(schema: Schema, value: Any) -> Iterator[str]:
    """What no other field manager could put right, so that it holds for a patch too."""
    if value is OPAQUE:
        raise Undecided
    if "enum" in schema and type(value) not in (list, dict) and value not in schema["enum"]:
        hint = did_you_mean(str(value), map(str, schema["enum"]))
        yield f"{quoted(value)} is not one of {', '.join(map(quoted, schema['enum']))}{hint}"
    if schema.get("type") == "object" and type(value) is not dict:
        yield f"must be a dict, got {type(value).__name__}"
    if type(value) in (int, float):
        yield from _number_faults(schema, value)
    if type(value) is str:
        if "pattern" in schema and matches(schema["pattern"], value) is False:
            yield pattern_fault(schema["pattern"], value)
        known = FORMATS.get(schema.get("format", "").replace("-", ""))
        if known and not known.fits(value):
            yield f"{quoted(value)} is not {known.wanted}"
        yield from _size_faults(schema, value, "min")
    yield from _size_faults(schema, value, "max")


def _whole_faults(schema: Schema, value: Any) -> Iterator[str]:
    if type(value) is not str:
        yield from _size_faults(schema, value, "min")
    if type(value) is dict:
        yield from (
            f"needs {quoted(key)}" for key in schema.get("required", ()) if key not in value
        )
    for part in schema.get("allOf", ()):
        yield from _all_faults(part, value)
    for keyword in ("anyOf", "oneOf"):
        parts = schema.get(keyword, ())
        faults = [next(_all_faults(part, value), None) for part in parts]
        if parts and all(faults):
            yield _how_to_fit(parts, [str(fault) for fault in faults], value)
        elif keyword == "oneOf" and faults.count(None) > 1:
            fitting = [part for part, fault in zip(parts, faults, strict=True) if not fault]
            yield _too_much(fitting, "keep only one of")
    if "not" in schema and not any(_all_faults(schema["not"], value)):
        yield (
            _too_much([schema["not"]], "cannot have", "and")
            if type(value) is dict
            else f"cannot be {quoted(value)}"
        )


def _how_to_fit(parts: list[Schema], faults: list[str], value: Any) -> str:
    """Of alternatives that a field such as `type` chooses among, only the chosen ones count."""

    def is_chosen(part: Schema) -> bool:
        switches = {
            k: s for k, s in part.get("properties", {}).items() if s.keys() <= {"enum", "not"}
        }
        return not any(_all_faults({"properties": switches}, value))

    chosen = [fault for part, fault in zip(parts, faults, strict=True) if is_chosen(part)] or faults
    chosen = list(dict.fromkeys(chosen))
    if len(chosen) > 1 and all(fault.startswith('needs "') for fault in chosen):
        return f"needs one of {', '.join(fault.removeprefix('needs ') for fault in chosen)}"
    return "; or ".join(chosen)


def _too_much(parts: list[Schema], fix: str, joiner: str = "or") -> str:
    inner = [choice for part in parts for choice in [part, *part.get("anyOf", ())]]
    names = dict.fromkeys(name for part in inner for name in part.get("required", ()))
    return f"{fix} {listed(names, joiner)}" if names else "combines values that the CRD keeps apart"


def _all_faults(schema: Schema, value: Any) -> Iterator[str]:
    """Inside an alternative, a wrong pass can cause a refusal: judge all of it, or give up."""
    judged = schema.get("format", "ipv4") in EXACT and schema.keys() <= _JUDGED
    if not judged or ("pattern" in schema and matches(schema["pattern"], "") is None):
        raise Undecided
    if "enum" in schema and type(value) in (list, dict):
        raise Undecided
    if type(value) is dict and any(item is OPAQUE for item in value.values()):
        raise Undecided
    yield from _value_faults(schema, value)
    yield from _whole_faults(schema, value)
    for key, inner in schema.get("properties", {}).items():
        if type(value) is dict and key in value:
            yield from (f"{key}: {fault}" for fault in _all_faults(inner, value[key]))
    if "items" in schema and type(value) is list:
        for item in value:
            yield from _all_faults(schema["items"], item)


_JUDGED = {
    *(*_ALTERNATIVES, "properties", "items", "required"),
    *("enum", "pattern", "format", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *(f"{bound}{size}" for bound in ("min", "max") for size, _ in _SIZES.values()),
}


def _number_faults(schema: Schema, value: float) -> Iterator[str]:
    low, high, step = schema.get("minimum"), schema.get("maximum"), schema.get("multipleOf")
    if low is not None and (value < low or (value == low and schema.get("exclusiveMinimum"))):
        bound = "above" if schema.get("exclusiveMinimum") else "at least"
        yield f"must be {bound} {low}, got {value}"
    if high is not None and (value > high or (value == high and schema.get("exclusiveMaximum"))):
        bound = "below" if schema.get("exclusiveMaximum") else "at most"
        yield f"must be {bound} {high}, got {value}"
    if type(step) is int and step > 0 and type(value) is int and value % step:
        yield f"must be a multiple of {step}, got {value}"


def _size_faults(schema: Schema, value: Any, bound: str) -> Iterator[str]:
    keyword, unit = _SIZES.get(type(value), ("", ""))
    limit = schema.get(bound + keyword)
    if limit is not None and (len(value) < limit if bound == "min" else len(value) > limit):
        allowed = f"at {'least' if bound == 'min' else 'most'} {counted(limit, unit)}"
        yield f"must have {allowed}, and has {len(value)}"


def _duplicates(schema: Schema, items: Any, path: Path) -> Iterator[Finding]:
    if schema.get("x-kubernetes-list-type") not in ("set", "map") or type(items) is not list:
        return
    keys = schema.get("x-kubernetes-list-map-keys")
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        parts = [item.get(key) for key in keys] if keys and type(item) is dict else [item]
        if all(type(part) in (str, int, bool) for part in parts):
            identity = ", ".join(map(repr, parts))
            if first.setdefault(identity, index) != index:
                what = f"{' and '.join(keys)} " if keys else ""
                shown = ", ".join(map(quoted, parts))
                yield Finding(
                    (*path, index), f"repeats the {what}{shown} of item {first[identity]}"
                )
