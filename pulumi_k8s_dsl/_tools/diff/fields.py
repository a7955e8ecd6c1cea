"""The fields in which two manifests differ."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..._model.base.messages import Path, format_path, quoted
from ..._model.schema.option_paths import steps_of
from ..._model.schema.shapes import ANY, ValueType
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Body, Secret, Unknown, revealed
from ..._model.values.walking import mapped, packed
from ..._model.values.wire import as_sent
from .labels import as_json
from .sequences import differing_parts
from .stored import is_same_quantity, shape_of, with_data_like, without_zeros
from .unknown_values import Sameness, sameness, with_origin


class Difference(NamedTuple):
    """It holds no secret value. None stands for a field or an item that is not there."""

    path: Path
    steps: tuple[str, ...]  # the path as text, in which an item of a list has its key
    old: Any
    new: Any
    is_secret: bool = False
    replaces: bool = False
    sameness: Sameness = Sameness.DIFFERENT

    @property
    def place(self) -> str:
        return "".join(self.steps).removeprefix(".")

    def is_below(self, text: str) -> bool:
        """Whether `text` names a part of its path, as it is printed, or else one key."""
        wanted = steps_of(text.removeprefix("*."))
        own = [
            ("*", str(key), step.strip("[]"))
            for key, step in zip(self.path, self.steps, strict=False)
        ] or [("*", self.place, self.place.strip("()"))]
        starts = range(len(own) - len(wanted) + 1)
        return text in self.path or any(
            all(step in own[start + i] for i, step in enumerate(wanted)) for start in starts
        )


def differences(old: Body, new: Body) -> Iterator[Difference]:
    """With those of which that is not known."""
    if (plain := packed(old)) and plain == packed(new):
        return
    shape = shape_of(new)
    old, new = (without_zeros(body, shape) for body in (with_data_like(old, new), new))
    for key in sorted(old.keys() | new.keys()):
        type_ = shape.by_wire[key].type if key in shape.by_wire else ANY
        yield from _compared(old.get(key), new.get(key), type_, (key,), (step_of(key),))


def step_of(key: str | int) -> str:
    return format_path(["parent", key]).removeprefix("parent")


def _compared(
    old: Any, new: Any, type_: ValueType, path: Path, steps: tuple[str, ...]
) -> Iterator[Difference]:
    if Secret in (type(old), type(new)):
        found = {d.sameness for d in _compared(revealed(old), revealed(new), type_, path, steps)}
        for how in (Sameness.DIFFERENT, Sameness.RANDOM, Sameness.NOT_KNOWN):
            if how in found:
                old, new = (None if v is None else str(Secret(v)) for v in (old, new))
                yield Difference(path, steps, old, new, is_secret=True, sameness=how)
                break
    elif Unknown in (type(old), type(new)):
        if (how := sameness(old, new)) is not Sameness.SAME:
            yield Difference(path, steps, _shown(old), _shown(new), sameness=how)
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
    elif type_.form == "quantity" and is_same_quantity(old, new):
        return
    elif old != new or (type(old) is bool) != (type(new) is bool):
        yield Difference(path, steps, _shown(old), _shown(new))


def _in_lists(
    old: list[Any], new: list[Any], type_: ValueType, path: Path, steps: tuple[str, ...]
) -> Iterator[Difference]:
    pairs: list[tuple[int | None, int | None]]
    if wire := key_of_items(old, new, type_):
        was, now = ({item[wire]: i for i, item in enumerate(items)} for items in (old, new))
        pairs = [(was.get(key), now.get(key)) for key in was | now]
        orders = [key for key in was if key in now], [key for key in now if key in was]
        if orders[0] != orders[1]:
            yield Difference(path, (*steps, " (order)"), *orders)
    else:
        pairs = [*_by_content(old, new)]
    for i, j in pairs:
        before, after = None if i is None else old[i], None if j is None else new[j]
        index, item = (i or 0, old[i or 0]) if j is None else (j, new[j])
        step = f"[{wire}={quoted(item[wire])}]" if wire else f"[{index}]"
        at = (*path, index), (*steps, step)
        if i is None or j is None:  # a whole item is one line
            yield Difference(*at, _shown(before), _shown(after), type(item) is Secret)
        else:
            yield from _compared(before, after, type_.of, *at)


def _by_content(old: list[Any], new: list[Any]) -> Iterator[tuple[int | None, int | None]]:
    """Items that look the same are paired too, since they may hold what is not known."""
    i = j = 0
    end = range(len(old), len(old)), range(len(new), len(new))
    for gone, added in [*differing_parts([*map(as_json, old)], [*map(as_json, new)]), end]:
        yield from zip(range(i, gone.start), range(j, added.start), strict=True)
        if len(gone) == len(added):
            yield from zip(gone, added, strict=True)
        else:
            yield from ((index, None) for index in gone)
            yield from ((None, index) for index in added)
        i, j = gone.stop, added.stop


def key_of_items(old: list[Any], new: list[Any], type_: ValueType) -> str | None:
    """The field that tells the items apart, in both lists."""
    wires = ("name", *type_.facts.get("keys", ()))
    return next((wire for wire in wires if _is_key(wire, old) and _is_key(wire, new)), None)


def _is_key(wire: str, items: Sequence[Any]) -> bool:
    keys = [item.get(wire) if type(item) is dict else None for item in items]
    is_plain = all(key is not None and type(key) in SCALARS for key in keys)
    return is_plain and len(set(keys)) == len(keys)


def _shown(value: Any) -> Any:
    def shown(inner: Any) -> Any:
        if type(inner) is Unknown:
            return inner.text(with_origin)
        if type(inner) is float:
            return as_sent(inner)
        return str(inner) if type(inner) is Secret else inner

    return mapped(value, shown)
