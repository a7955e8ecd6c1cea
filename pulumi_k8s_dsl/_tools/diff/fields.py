"""The fields in which two manifests differ."""

import difflib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..._model.base.messages import Path, format_path, quoted
from ..._model.schema.kinds import kind_of
from ..._model.schema.shapes import ANY, ValueType
from ..._model.values.nodes import SCALARS
from ..._model.values.secrets import masked
from ..._model.values.special import Cause, Secret, Unknown, revealed
from .labels import as_json


class Difference(NamedTuple):
    """It holds no secret value. None stands for a field or an item that is not there."""

    path: Path
    steps: tuple[str, ...]  # the path as text, in which an item of a list has its key
    old: Any
    new: Any
    is_secret: bool = False
    replaces: bool = False


def differences(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Difference]:
    fields = kind_of(str(new.get("apiVersion")), str(new.get("kind"))).shape.by_wire
    for key in sorted(old.keys() | new.keys()):
        type_ = fields[key].type if key in fields else ANY
        yield from _compared(old.get(key), new.get(key), type_, (key,), (step_of(key),))


def is_masked(value: object) -> bool:
    """As in a file from `render`, or in an event of the engine."""
    return type(value) is Unknown and value.is_only(Cause.MASKED)


def step_of(key: str | int) -> str:
    return format_path(["parent", key]).removeprefix("parent")


def _compared(
    old: Any, new: Any, type_: ValueType, path: Path, steps: tuple[str, ...]
) -> Iterator[Difference]:
    if Secret in (type(old), type(new)):
        old, new = revealed(old), revealed(new)
        is_placeholder = (is_masked(old) or is_masked(new)) and None not in (old, new)
        if not is_placeholder and any(_compared(old, new, ANY, path, steps)):
            old, new = (None if value is None else str(Secret(value)) for value in (old, new))
            yield Difference(path, steps, old, new, is_secret=True)
    elif {type(old), type(new)} <= {dict, type(None)} and (old or new):
        fields = type_.shape.by_wire if type_.form == "object" else {}
        old, new = old or {}, new or {}
        for key in sorted(old.keys() | new.keys()):
            inner = fields[key].type if key in fields else type_.of
            yield from _compared(
                old.get(key), new.get(key), inner, (*path, key), (*steps, step_of(key))
            )
    elif {type(old), type(new)} <= {list, type(None)} and (old or new):
        yield from _in_lists(old or [], new or [], type_, path, steps)
    elif old != new or (type(old) is bool) != (type(new) is bool):
        yield Difference(path, steps, _shown(old), _shown(new))


def _in_lists(
    old: list[Any], new: list[Any], type_: ValueType, path: Path, steps: tuple[str, ...]
) -> Iterator[Difference]:
    wires = ("name", *type_.facts.get("keys", ()))
    wire = next((w for w in wires if _is_key(w, old) and _is_key(w, new)), None)
    pairs: list[tuple[int | None, int | None]] = []
    if wire:
        was, now = ({item[wire]: i for i, item in enumerate(items)} for items in (old, new))
        pairs += [(was.get(key), now.get(key)) for key in was | now]
        orders = [key for key in was if key in now], [key for key in now if key in was]
        if orders[0] != orders[1]:
            yield Difference(path, (*steps, " (order)"), *orders)
    else:
        first, second = ([as_json(item) for item in items] for items in (old, new))
        for _, a, a_end, b, b_end in difflib.SequenceMatcher(None, first, second).get_opcodes():
            if a_end - a == b_end - b:
                pairs += zip(range(a, a_end), range(b, b_end), strict=True)
            else:
                pairs += [(index, None) for index in range(a, a_end)]
                pairs += [(None, index) for index in range(b, b_end)]
    for i, j in pairs:
        before, after = None if i is None else old[i], None if j is None else new[j]
        index, item = (i or 0, old[i or 0]) if j is None else (j, new[j])
        step = f"[{wire}={quoted(item[wire])}]" if wire else f"[{index}]"
        at = (*path, index), (*steps, step)
        if i is None or j is None:  # a whole item is one line
            yield Difference(*at, _shown(before), _shown(after), type(item) is Secret)
        else:
            yield from _compared(before, after, type_.of, *at)


def _is_key(wire: str, items: Sequence[Any]) -> bool:
    keys = [item.get(wire) if type(item) is dict else None for item in items]
    is_plain = all(key is not None and type(key) in SCALARS for key in keys)
    return is_plain and len(set(keys)) == len(keys)


def _shown(value: Any) -> Any:
    return masked(value).manifest
