"""Single values: which Python values each form takes, and the three conversions."""

import math
import re
from collections.abc import Callable
from datetime import datetime, timezone
from decimal import Decimal

import pulumi

from ..base.messages import quoted
from ..base.sdk import OUTPUT_AS_TEXT
from ..schema.facts import Form
from ..values.wire import PLACEHOLDER_START

LARGEST_EXACT_INTEGER = 2**53
SOURCE_AS_TEXT = "<pulumi_k8s_dsl: "
_RESOURCE_AS_TEXT = r"<pulumi_k8s_dsl \w|<pulumi_kubernetes\.[\w.]+ object at 0x"

EXPECTED: dict[Form, str] = {
    "string": "a string",
    "integer": "an integer",
    "number": "a number",
    "boolean": "True or False",
    "int-or-string": "an integer or a string",
    "quantity": 'a quantity, such as "512Mi" or 2',
    "time": "a time, as a string or an aware datetime",
    "micro-time": "a time, as a string or an aware datetime",
    "asset": "an asset, such as pulumi.FileAsset(path)",
    "any": "JSON data: strings, numbers, booleans, None, lists and dicts",
    "list": "a list",
    "map": "a dict",
    "object": "an object",
}

NO_MATCH = object()


def _of(*types: type) -> Callable[[object], object]:
    def convert(value: object) -> object:
        if isinstance(value, bool):
            return value if bool in types else NO_MATCH
        for plain in (str, int, float):
            if plain in types and isinstance(value, plain):
                # A subclass may print as something else, which would reach the YAML.
                return str.__str__(value) if isinstance(value, str) else plain(value)
        return value if isinstance(value, types) else NO_MATCH

    return convert


_string = _of(str)


def _quantity(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
        return _string(value)
    number = Decimal(str(value))
    text = f"{number:f}"
    if not number.is_finite():
        return NO_MATCH
    return text.rstrip("0").rstrip(".") if "." in text else text


def _time(timespec: str) -> Callable[[object], object]:
    def convert(value: object) -> object:
        if not isinstance(value, datetime) or value.utcoffset() is None:
            return _string(value)
        return value.astimezone(timezone.utc).isoformat(timespec=timespec).replace("+00:00", "Z")

    return convert


CONVERTERS: dict[Form, Callable[[object], object]] = {
    "string": _string,
    "integer": _of(int),
    "number": _of(int, float),
    "boolean": _of(bool),
    "int-or-string": _of(int, str),
    "quantity": _quantity,
    "time": _time("seconds"),
    "micro-time": _time("microseconds"),
    "asset": _of(pulumi.Asset, pulumi.Archive),
    "any": _of(str, int, float, bool, pulumi.Asset, pulumi.Archive),
}


_TAKE_TEXT = frozenset({"string", "int-or-string", "quantity", "time", "micro-time", "any"})
_TAKE_INTEGERS = frozenset({"integer", "int-or-string", "number", "any"})


def is_ordinary(value: object, form: Form) -> bool:
    """Whether a value is plainly right as it is. Most are, and they skip everything below."""
    if type(value) is str:
        is_suspect = OUTPUT_AS_TEXT in value or "<pulumi_k" in value or PLACEHOLDER_START in value
        return form in _TAKE_TEXT and value.isascii() and not is_suspect
    return type(value) is int and form in _TAKE_INTEGERS and abs(value) <= LARGEST_EXACT_INTEGER


def cannot_travel(value: object) -> str | None:
    """Why a value has no form on the wire at all."""
    if type(value) is float and not math.isfinite(value):
        return "JSON has no infinity and no NaN"
    if type(value) is str and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            return "the text holds a lone surrogate, so it is not valid Unicode"
    return None


def turned_into_text(text: str) -> str | None:
    if OUTPUT_AS_TEXT in text:
        return (
            "an Output was turned into text, as in an f-string, which cannot wait for its value; "
            'use pulumi.Output.format("...{}", output) or Output.concat'
        )
    if SOURCE_AS_TEXT in text:
        return (
            "a secret_key or a config_map_key was turned into text; give it a variable of its own, "
            "and write $(NAME) in a later variable or in an argument"
        )
    if '<pulumi_k8s_dsl Service "' in text:
        return (
            "a Service was turned into text; pass its .url() or its .host(), or put that into "
            'other text with pulumi.Output.format("...{}", service.host())'
        )
    if re.search(_RESOURCE_AS_TEXT, text):
        return (
            "a builder or a resource was turned into text; for its name, "
            'use pulumi.Output.format("...{}", builder.resource.metadata.name)'
        )
    return None


def would_be_mangled(value: object, form: Form) -> str | None:
    """Why a value would arrive as something other than what was meant."""
    if type(value) is str:
        return turned_into_text(value)
    # The server keeps a "number" as a float too, so nothing is lost there.
    if type(value) is int and abs(value) > LARGEST_EXACT_INTEGER and form != "number":
        return "Pulumi sends numbers as floats, and would round an integer beyond 2**53"
    return None


def mismatch(value: object, form: Form, expected: str, secret: bool) -> str:
    """Say what was expected and what came. Only a scalar that is no secret is shown."""
    got = "None" if value is None else type(value).__name__
    if isinstance(value, datetime) and form in ("time", "micro-time"):
        return "the datetime has no time zone; give it one, such as tzinfo=timezone.utc"
    if got == "EnvVarSourceArgs":
        return f"expected {expected}, got {got}; pass it to a container's env_vars(NAME=...)"
    if secret or type(value) not in (str, int, float, bool):
        return f"expected {expected}, got {got}"
    message = f"expected {expected}, got {got} {quoted(value)}"
    if form == "string":
        return f"{message}; did you mean {quoted(quoted(value))}?"
    if form == "integer" and isinstance(value, str) and value.removeprefix("-").isdecimal():
        return f"{message}; did you mean {re.sub('^0(?=[0-7]+$)', '0o', value)}?"
    return message
