"""A CRD's CEL rules, on the object as the server sees it. What is in doubt is skipped."""

import base64
import functools
import re
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from ..._model.base.messages import Path
from ..._model.records.findings import ADVICE, Finding
from ..._model.schema.facts import CEL
from ..._model.schema.shapes import Shape, ValueType
from ..._model.values.views import OPAQUE, Tree
from ..rules.rule import Context, Rule
from . import library
from .reads import Doubts

_ESCAPES = {"__": "__underscores__", ".": "__dot__", "-": "__dash__", "/": "__slash__"}
_RESERVED = """
    as break const continue else false for function if import in let loop namespace null package
    return true var void while
"""
_SECONDS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_FIELD_PATH = re.compile(r"\.([^.\[]+)|\['((?:[^'\\]|\\.)*)'\]")


def rules_for(whole: ValueType, without: Collection[str]) -> list[Rule]:
    """`whole` is the type of a kind's objects, and `without` the fields that the server drops."""

    def check(tree: Tree, context: Context) -> list[Finding]:
        if context.is_patch:  # rules are about the object that it leaves behind
            return []
        metadata = tree.get("metadata", {})
        if metadata is not OPAQUE:  # a rule sees only its names
            names = {key: metadata[key] for key in ("name", "generateName") if key in metadata}
            is_generated = context.logical_name is not None or "name" not in names
            metadata = names | {"name": OPAQUE} if is_generated else names
        inspection = _Evaluation(without)
        inspection.value(whole, {**tree, "metadata": metadata}, (), ())
        return inspection.findings

    # As on the server, these rules count on a value that fits its schema.
    return [Rule("cel", check, needs_valid_value=True)] if _has_rules(whole, set()) else []


def _has_rules(type_: ValueType, seen: set[Shape]) -> bool:
    if CEL in type_.limits or type_.form in ("list", "map"):
        return CEL in type_.limits or _has_rules(type_.of, seen)
    if type_.form != "object" or type_.shape in seen:
        return False
    seen.add(type_.shape)
    return any(_has_rules(field.type, seen) for field in type_.shape.fields.values())


class _Evaluation:
    """Makes the values that rules get, and runs the rules of each as it is complete."""

    def __init__(self, without: Collection[str]) -> None:
        self.findings: list[Finding] = []
        self._without = without
        # Each as the property names that lead to it.
        self._unknown: list[tuple[str, ...]] = []
        self._unordered: list[tuple[str, ...]] = []

    def value(self, type_: ValueType, value: Any, path: Path, names: tuple[str, ...]) -> Any:
        unknown, unordered = len(self._unknown), len(self._unordered)
        if type(value) is dict and type_.form == "object":
            result: Any = self._object(type_.shape, value, path, names)
        elif type(value) is dict:
            result = {k: self.value(type_.of, v, (*path, k), names) for k, v in value.items()}
        elif type(value) is list:
            result = [self.value(type_.of, v, (*path, i), names) for i, v in enumerate(value)]
            if "x-kubernetes-list-type" in type_.limits and len(value) > 1:
                self._unordered.append(names)
        elif (result := _scalar(type_, value)) is OPAQUE:
            self._unknown.append(names)
            return ""
        if CEL in type_.limits and result is not None:
            for rule, fault in library.faults(type_.limits[CEL], result):
                below = (found[len(names) :] for found in self._unknown[unknown:])
                lists = (found[len(names) :] for found in self._unordered[unordered:])
                doubts = Doubts(result, list(below), list(lists))
                self.findings += _findings(rule, fault, doubts, path)
        return result

    def _object(self, shape: Shape, values: Tree, path: Path, names: tuple[str, ...]) -> Tree:
        result = {}
        for wire, value in (_defaults(shape) | values).items():
            field = shape.by_wire.get(wire)
            if field is None and not shape.is_open:  # the cluster's CRD and its rules may be newer
                self._unknown.append(names)
            if field and value is not None and (path or wire not in self._without):
                escaped = _escaped(wire)
                result[escaped] = self.value(field.type, value, (*path, wire), (*names, escaped))
                if escaped == f"__{wire}__":  # newer servers take a reserved word as it is too
                    result[wire] = result[escaped]
            elif field is None and shape.is_open:
                self._unknown.append((*names, wire))
        return result


@functools.lru_cache(maxsize=4096)
def _defaults(shape: Shape) -> Tree:
    fields = shape.by_wire.items()
    return {wire: f.type.limits["default"] for wire, f in fields if "default" in f.type.limits}


@functools.cache
def _escaped(name: str) -> str:
    if name in _RESERVED.split():
        return f"__{name}__"
    return re.sub(r"__|[./-]", lambda found: _ESCAPES[found[0]], name)


def _scalar(type_: ValueType, value: Any) -> Any:
    """A rule gets the type that the schema names: a double, a duration, a timestamp or bytes."""
    if type(value) is int and type_.form == "number":
        return float(value)
    if type(value) is str and re.search("\0|[0-9][\xb5\u03bc]s", value):
        return OPAQUE  # the library misreads these
    if type(value) is not str or (format_ := type_.limits.get("format")) is None:
        return value
    try:
        if format_ == "duration":
            parts = re.findall(r"([0-9.]+)([nu]s|ms|[smh])", value)
            if not parts or "".join(map("".join, parts)) != value:
                return OPAQUE
            return library.duration(sum(float(count) * _SECONDS[unit] for count, unit in parts))
        if format_ in ("date", "date-time"):
            text = f"{value}T00:00:00Z" if format_ == "date" else value.upper()
            return library.timestamp(datetime.fromisoformat(text.replace("Z", "+00:00")))
        return base64.urlsafe_b64decode(value) if format_ == "byte" else value
    except (ValueError, OverflowError):
        return OPAQUE


def _findings(rule: Tree, fault: str, doubts: Doubts, path: Path) -> Iterator[Finding]:
    if doubts.could_change(rule["rule"]):
        return
    text = " ".join(rule["rule"].split())
    if fault is library.TOO_COSTLY:
        yield Finding(path, f"{fault}: {text:.100}", ADVICE, "cel-cost")
        return
    message = rule.get("message") or f"breaks the CRD's rule {text}"
    if "messageExpression" in rule and not doubts.could_change(rule["messageExpression"]):
        message = library.message_from(rule["messageExpression"], doubts.value) or message
    steps = (plain or quoted for plain, quoted in _FIELD_PATH.findall(rule.get("fieldPath", "")))
    message = " ".join(message.split()) + (f" ({fault})" if fault else "")
    yield Finding((*path, *steps), message, stands_alone=True)
