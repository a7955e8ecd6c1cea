"""Every use of cel-expr-python. It is optional and large, so the first rule to run imports it."""

import functools
import importlib.util
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

MISSING = "CEL rules are not checked; to check them, run: pip install 'pulumi-k8s-dsl[cel]'"
TOO_COSTLY = "a rule of the CRD takes more than 10,000 steps here, so it is left to the cluster"

# The errors for which the server surely refuses the object too, and what to say of each.
_ERRORS = {
    r'Key not found in map : (".*")': "the rule reads {}, which is not set",
    r"Index error": "the rule reads an item that the list lacks",
    r"String to (Duration) conversion failed": "the value is not a valid {}",
    r"cannot convert string to (int|double)": "the value is not a valid {}",
    r"not a valid (IP address|address range|quantity|URL)$": "the value is not a valid {}",
    r"divide by zero": "the rule divides by zero",
}
_READ_OTHERWISE = re.compile(r"\.(format|getMilliseconds)\(")  # by the server's Go library


def is_installed() -> bool:
    return importlib.util.find_spec("cel_expr_python") is not None


def was_missed() -> bool:
    """Whether a rule would have run in this process, had the library been there."""
    return bool(_environment.cache_info().currsize) and _environment() is None


@functools.cache
def _environment() -> Any:
    if not is_installed():
        return None
    from cel_expr_python import cel  # type: ignore[import-untyped]
    from cel_expr_python.ext import ext_lists, ext_optional, ext_strings  # type: ignore[import-untyped]

    from .functions import FUNCTIONS

    overloads: dict[str, list[object]] = {}
    for signature, function in FUNCTIONS.items():
        receiver, name, arguments, result = re.findall(
            r"(?:([A-Z]+)\.)?(.+)\((.*)\) (\w+)", signature
        )[0]
        parameters = [
            getattr(cel.Type, one) for one in re.findall(r"\w+", f"{receiver} {arguments}")
        ]
        overload = cel.Overload(
            signature, getattr(cel.Type, result), parameters, bool(receiver), function
        )
        overloads.setdefault(name, []).append(overload)
    return cel.NewEnv(
        variables={"self": cel.Type.DYN},
        extensions=[ext_lists.ExtLists(), ext_optional.ExtOptional(), ext_strings.ExtStrings()],
        functions=[cel.FunctionDecl(name, found) for name, found in overloads.items()],
    )


@functools.cache
def _compiled(expression: str) -> Any:
    """None if it has `oldSelf`, or a function that we lack."""
    # The library's own take only strings, and cannot be given another overload.
    renamed = re.sub(r"\.(indexOf|lastIndexOf)\(", r".\1_(", expression)
    try:
        return _environment().compile(renamed)
    except RuntimeError:
        return None


def faults(rules: Sequence[Mapping[str, str]], value: object) -> Iterator[tuple[Any, str]]:
    """Each rule that `value` fails, with the reason if that is not simply a false result."""
    if _environment() is None:
        return
    activation = _environment().Activation({"self": value})
    for rule in rules:
        text = rule.get("rule", "")
        program = None if _READ_OTHERWISE.search(text) else _compiled(text)
        try:
            result = program is None or program.eval(activation).value()
        except RuntimeError as error:
            if "budget" in str(error):
                yield rule, TOO_COSTLY
            continue
        if result is False:
            yield rule, ""
        elif type(result) is str:
            for pattern, reason in _ERRORS.items():
                if found := re.search(pattern, result):
                    yield rule, reason.format(*found.groups())


def message_from(expression: str, value: object) -> str | None:
    try:
        result = (program := _compiled(expression)) and program.eval(data={"self": value})
    except RuntimeError:
        return None
    return str(result.value()).strip() if result and result.type().name() == "STRING" else None


def duration(seconds: float) -> object:
    from google.protobuf.duration_pb2 import Duration

    message = Duration()
    message.FromNanoseconds(round(seconds * 1e9))
    return message


def timestamp(time: datetime) -> object:
    from google.protobuf.timestamp_pb2 import Timestamp

    message = Timestamp()
    message.FromDatetime(time)
    return message
