"""Values of the wrong type, and others that the chart's schema refuses."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from ..._model.base.errors import InvalidValue
from ..._model.base.messages import Path, did_you_mean, listed, quoted
from ..._model.records.findings import ADVICE, CERTAIN, Finding, Findings
from ..._model.values.nodes import SCALARS
from ..._model.values.walking import found_in, mapped, overlaid, walk
from ..sources.chart_files import SCHEMA, ChartFiles, Keys
from .given import Given, given_at
from .unused import KnownKeys

_BOOLEANS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
TYPES = {
    "array": "a list",
    "boolean": "a boolean",
    "integer": "an integer",
    "null": "null",
    "number": "a number",
    "object": "a map",
    "string": "text",
}
_LEAST_WITH_AN_EXPONENT = 10**6  # Helm has each number as a float
_OF_KEYS = ("additionalProperties", "required", "type")  # no placeholder inside can cause these
MALFORMED = (AttributeError, RecursionError, TypeError, ValueError)  # from a keyword's wrong type
_NAMES = {list: "array", bool: "boolean", int: "integer", float: "number", dict: "object"}


def json_type(value: object) -> str:
    """As JSON Schema calls it."""
    return "null" if value is None else _NAMES.get(type(value), "string")


def booleans_as_text(chart: ChartFiles, given: Given) -> Findings:
    for path, text in walk(given.values):
        meant = _BOOLEANS.get(text.lower()) if type(text) is str else None
        if meant is not None and type(given_at(chart.defaults, path)) is bool:
            effect = "" if meant else ", which a template takes as true"
            message = f"{quoted(text)} is text{effect}; the chart has a boolean here"
            yield Finding(path, f"{message}, so write it without quotes", ADVICE, "wrong-type")


def bent_by_helm(chart: ChartFiles, given: Given, made: Callable[[], object]) -> Findings:
    """`made` gives the chart's objects."""
    for path, value in walk(given.values):
        if (
            value == {}
            and path
            and type(default := given_at(chart.defaults, path)) is dict
            and default
        ):
            fix = f"to remove a key, set it to null, as in {{{quoted(next(iter(default)))}: None}}"
            message = f"an empty map is merged with the chart's default, which stays; {fix}"
            yield Finding(path, message, ADVICE, "default-stays")
        elif type(value) is int and abs(value) >= _LEAST_WITH_AN_EXPONENT:
            digits, _, exponent = f"{Decimal(value).normalize():e}".partition("e+")
            bent = f"{digits}e+{int(exponent):02}"
            if any(bent in text for _, text in found_in(made(), str)):
                message = (
                    "the chart writes this number with an exponent; give it as text, in quotes"
                )
                yield Finding(path, message, ADVICE, "number-as-text")


def refused_by_schemas(
    chart: ChartFiles, given: Given, known: KnownKeys, is_hidden: Callable[[Path], bool]
) -> Findings:
    """Where a value `is_hidden`, the chart gets a placeholder, which must not be judged."""
    import jsonschema  # only a chart that Helm refuses pays for it
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    values = _without_nulls(overlaid(chart.defaults, given.values), given.values)
    for keys, subchart in _switched_on(chart, values, ()):
        own = given_at(values, keys)
        if not subchart.schema or type(own) is not dict:
            continue
        cls = jsonschema.validators.validator_for(subchart.schema, jsonschema.Draft202012Validator)
        own = own | (
            {"global": overlaid(own.get("global"), values.get("global", {}))} if keys else {}
        )
        try:
            errors = [*cls(_local(subchart.schema), registry=Registry()).iter_errors(own)]
        except (Unresolvable, jsonschema.exceptions.UnknownType, re.error, *MALFORMED):
            raise InvalidValue(f"{subchart.place}/{SCHEMA}  is no schema that we can use") from None
        for error in (inner for outer in errors for inner in _innermost(outer)):
            path = (*keys, *error.absolute_path)
            is_about_keys = type(error.instance) in (dict, list) and error.validator in _OF_KEYS
            if is_about_keys or not is_hidden(path):
                yield from (
                    f for f in _explained(error, path, known) if f.path and given.has(f.path)
                )


def _explained(error: Any, path: Path, known: KnownKeys) -> Findings:
    keyword, wanted, value = error.validator, error.validator_value, error.instance
    rule = "chart-schema"
    if keyword == "additionalProperties":
        patterns = error.schema.get("patternProperties", ())
        for key in (key for key in value if key not in error.schema.get("properties", ())):
            if not any(re.search(pattern, key) for pattern in patterns):
                yield known.finding((*path, key), "the chart's schema has no such key")
        return
    if keyword == "type" or (error.context and {e.validator for e in error.context} == {"type"}):
        given = [e.validator_value for e in error.context or [error]]
        names = [name for _, name in found_in(given, str)]
        got = TYPES[json_type(value)]
        message = f"takes {' or '.join(map(TYPES.__getitem__, names))} here, and this is {got}"
        rule = "wrong-type"
    elif keyword == "enum":
        message = f"takes {listed(wanted)} here{did_you_mean(str(value), map(str, wanted))}"
    elif keyword == "required":
        message = f"needs {listed([key for key in wanted if key not in value], 'and')} here"
    else:
        detail = "" if isinstance(wanted, dict | list) else f": {quoted(wanted)}"
        message = f"refuses this value ({keyword or 'false'}{detail})"
    yield Finding(path, f"the chart's schema {message}", CERTAIN, rule)


def _innermost(error: Any) -> list[Any]:
    """Of alternatives, the errors of the one that is about values of this type, if there is one."""
    others = {e.schema_path[0] for e in error.context if e.validator == "type" and not e.path}
    left = [inner for inner in error.context if inner.schema_path[0] not in others]
    if len({inner.schema_path[0] for inner in left}) != 1:
        return [error]
    return [found for inner in left for found in _innermost(inner)]


def _switched_on(chart: ChartFiles, values: Any, keys: Keys) -> Iterator[tuple[Keys, ChartFiles]]:
    yield keys, chart
    listed = {entry.get("alias") or entry.get("name"): entry for entry in chart.dependencies}
    for key, subchart in chart.subcharts.items():
        conditions = str(listed.get(key, {}).get("condition", "")).split(",")
        switches = (given_at(values, (*keys, *path.strip().split("."))) for path in conditions)
        if next((switch for switch in switches if type(switch) is bool), True):
            yield from _switched_on(subchart, values, (*keys, key))


def _without_nulls(values: Any, given: Any) -> Any:
    """A null that is given removes the key."""
    if not (type(values) is type(given) is dict):
        return values
    kept = (key for key in values if given.get(key, key) is not None)
    return {key: _without_nulls(values[key], given.get(key)) for key in kept}


def _local(schema: Any) -> Any:
    """A `$ref` to another document takes anything."""

    def change(part: Any) -> Any:
        if type(part) is dict and type(ref := part.get("$ref")) is str and not ref.startswith("#"):
            del part["$ref"]
        return part

    return mapped(schema, change, SCALARS)
