"""What Pulumi waits for once it has sent an object. These are functions, so they hide no field."""

from __future__ import annotations

import json
import math
import re
from datetime import timedelta
from typing import Any, Literal, TypeVar

from ..._checks.rules.provider_annotations import SKIP_AWAIT, TIMEOUT, WAIT_FOR, expressions_in
from ..._model.base.call_sites import call_site
from ..._model.base.errors import InvalidValue, UnknownField, WrongType
from ..._model.base.messages import did_you_mean, quoted
from ..._model.schema.option_paths import steps_of, translated
from ..._model.schema.shapes import ANY, Kind, ValueType, walk_types
from ..._model.tree.reader import Reader
from .resource import ResourceBuilder

BuilderT = TypeVar("BuilderT", bound="ResourceBuilder[Any, Any]")

# A controller may add others, so only a near miss is refused.
_CONDITIONS = {
    "APIService": "Available",
    "CustomResourceDefinition": "Established NamesAccepted",
    "Deployment": "Available Progressing ReplicaFailure",
    "HorizontalPodAutoscaler": "AbleToScale ScalingActive ScalingLimited",
    "Job": "Complete Failed FailureTarget SuccessCriteriaMet Suspended",
    "Pod": "ContainersReady Initialized PodScheduled Ready",
}
_TYPES = {"boolean": (bool,), "integer": (int,), "string": (str,)}


def wait_for(
    builder: BuilderT,
    field: str | None = None,
    value: str | int | bool | None = None,
    /,
    *,
    condition: str | None = None,
    status: Literal["True", "False", "Unknown"] = "True",
    timeout: int | timedelta | None = None,
) -> BuilderT:
    """Have Pulumi wait until a `field` is set or has a `value`, or until a `condition` holds.

    That takes the place of what Pulumi would wait for by itself. With several calls, all must
    hold. `timeout` is in seconds, and can also be given alone.
    """
    reader, annotations = _opened(builder, "wait_for"), dict[str, str]()
    if (field, condition, timeout) == (None, None, None) or (field is None and value is not None):
        raise reader.error(WrongType, (), "wait_for() takes a field, a condition or a timeout")
    new = [] if field is None else [_of_a_field(builder._kind, field, value, reader)]
    new += [] if condition is None else [_of_a_condition(builder._kind, condition, status, reader)]
    if new:
        if _annotation(builder, SKIP_AWAIT) == "true":
            raise reader.error(InvalidValue, (), "wait_for() has no effect after skip_wait()")
        every = [*dict.fromkeys([*expressions_in(_annotation(builder, WAIT_FOR)), *new])]
        annotations[WAIT_FOR] = json.dumps(every) if every[1:] else every[0]
    if timeout is not None:
        seconds = math.ceil(timeout.total_seconds()) if isinstance(timeout, timedelta) else timeout
        if type(seconds) is not int or seconds < 1:
            raise reader.error(InvalidValue, (), "the timeout is a number of seconds, at least 1")
        annotations[TIMEOUT] = str(seconds)
    return _annotated(builder, annotations)


def skip_wait(builder: BuilderT, /) -> BuilderT:
    """Have Pulumi go on as soon as the cluster has taken this object, ready or not."""
    reader = _opened(builder, "skip_wait")
    if _annotation(builder, WAIT_FOR):
        raise reader.error(InvalidValue, (), "skip_wait() would undo wait_for()")
    return _annotated(builder, {SKIP_AWAIT: "true"})


def _opened(builder: object, call: str) -> Reader:
    if not isinstance(builder, ResourceBuilder) or builder._kind.role not in ("object", "patch"):
        message = "takes the builder of a whole object; for one of a chart, pass its edit(...)"
        raise Reader(call_site(), call).error(WrongType, (), message)
    builder._require_open()
    return builder._state.editing()


def _annotation(builder: ResourceBuilder[Any, Any], key: str) -> str:
    text = builder._node.at("metadata", "annotations", key)
    return text if type(text) is str else ""


def _annotated(builder: BuilderT, annotations: dict[str, str]) -> BuilderT:
    editor = builder._editor()
    editor.open(builder._shape.by_wire["metadata"], {"annotations": annotations})
    return builder


def _of_a_field(kind: Kind, text: object, value: object, reader: Reader) -> str:
    if not (isinstance(text, str) and re.fullmatch(r"\.?\w[^{}]*", text)):
        message = 'the field is a path, such as "status.load_balancer.ingress"'
        raise reader.error(WrongType, (), message)
    sent, fault = translated(text.removeprefix("."), kind.shape)
    if fault:
        raise reader.error(UnknownField, (), f"cannot wait for {quoted(text)}: {fault}")
    steps = steps_of(sent)
    types = {path: type_ for path, type_, _ in walk_types(kind.shape.base, steps)}
    path = "".join(map(_in_jsonpath, steps))
    if value is None:
        return f"jsonpath={{{path}}}"
    if fault := _cannot_be(types.get(steps, ANY), value):
        raise reader.error(InvalidValue, (), f"{sent} is never {quoted(value)}: {fault}")
    return f"jsonpath={{{path}}}={json.dumps(value) if type(value) is bool else value}"


def _in_jsonpath(step: str | int) -> str:
    if re.fullmatch(r"[0-9]+|\*|\?.*", text := str(step)):
        return f"[{text}]"
    return f".{text}" if text.isidentifier() else f"[{json.dumps(text)}]"


def _cannot_be(type_: ValueType, value: object) -> str | None:
    if type_.form in ("list", "map", "object"):
        return "it holds more than one value; leave the value out, to wait until it is set"
    if type(value) not in _TYPES.get(type_.form, (str, int, bool)):
        return f"its type is {type_.form}"
    if value == "" or "=" in str(value):
        return 'the provider takes no empty value, and none with "="'
    known = [str(word) for word in type_.facts.get("enum", ())]
    if known and str(value) not in known:
        return f"it is one of {', '.join(known)}"
    return None


def _of_a_condition(kind: Kind, name: object, status: object, reader: Reader) -> str:
    if not (isinstance(name, str) and re.fullmatch(r"[^=\s]+", name)):
        raise reader.error(WrongType, (), 'a condition is a name, such as "Ready"')
    if status not in ("True", "False", "Unknown"):
        raise reader.error(InvalidValue, (), 'the status is the text "True", "False" or "Unknown"')
    own = kind.name.removesuffix("Patch")
    if translated("status.conditions", kind.shape)[1]:
        raise reader.error(UnknownField, (), f"a {own} has no conditions; wait for a field")
    known = [] if kind.is_custom else _CONDITIONS.get(own, "").split()
    # A Job and a Deployment have no condition of that name, although most other kinds do.
    is_wrong = name in ("Ready", "Succeeded") and own in ("Deployment", "Job") and known
    fix = f"; did you mean {quoted(known[0])}?" if is_wrong else did_you_mean(name, known, 0.8)
    if name not in known and fix:
        raise reader.error(InvalidValue, (), f"a {own} has no condition {quoted(name)}{fix}")
    return f"condition={name}" + ("" if status == "True" else f"={status}")
