"""Whether an unknown value is the same as another value, and how it is shown."""

import enum
from collections.abc import Container
from typing import Any

from ..._model.base.urns import key_of
from ..._model.values.nodes import SCALARS
from ..._model.values.special import NO_ORIGIN, Cause, Source, Unknown
from ..._model.values.walking import mapped
from ..._model.values.wire import digest_of

NEW = digest_of("what is assigned to an object that does not exist yet")


class Sameness(enum.Enum):
    SAME, DIFFERENT, NOT_KNOWN, RANDOM = range(4)


def sameness(old: Any, new: Any) -> Sameness:
    """At least one is unknown. Two that come from the same place in the same way are the same."""
    if old is None or new is None:
        return Sameness.DIFFERENT
    unknowns = [value for value in (old, new) if type(value) is Unknown]
    if any(Cause.RANDOM in unknown.causes for unknown in unknowns):
        return Sameness.RANDOM
    has_origins = not any(unknown.causes & NO_ORIGIN for unknown in unknowns)
    if has_origins:
        return Sameness.SAME if old == new else Sameness.DIFFERENT
    if any(len(unknown.parts) == 1 and unknown.causes & NO_ORIGIN for unknown in unknowns):
        return Sameness.NOT_KNOWN
    if len(unknowns) == 2:
        may_be = _known_parts(old) == _known_parts(new)
    else:
        may_be = _fits(unknowns[0], new if type(old) is Unknown else old)
    return Sameness.NOT_KNOWN if may_be else Sameness.DIFFERENT


def _known_parts(unknown: Unknown) -> list[object]:
    return [None if isinstance(p, Source) and p.cause in NO_ORIGIN else p for p in unknown.parts]


def _fits(unknown: Unknown, value: object) -> bool:
    """Whether `value` has its known text, in that order."""
    if any(isinstance(part, Source) and part.digest == NEW for part in unknown.parts):
        return False
    text, end = str(value), 0
    for index, part in enumerate(unknown.parts):
        if isinstance(part, str):
            is_last = index == len(unknown.parts) - 1
            start = text.rfind(part, end) if is_last else text.find(part, end)
            end = start + len(part)
            if start < 0 or (index == 0 and start) or (is_last and end != len(text)):
                return False
    return True


def with_origin(source: Source) -> str:
    is_new = source.digest == NEW
    if source.cause is Cause.SUFFIX:
        return "-[new suffix]" if is_new else str(source)
    if source.cause in (Cause.MASKED, Cause.OUTPUT) or not source.name:
        return str(source)
    name = key_of(f"::::{source.name}") if "::" in source.name else source.name
    origin = f"{name} {source.detail}".rstrip()
    return f"[{origin}]" if source.name == "random" else f"[unknown: {'new ' * is_new}{origin}]"


def without_origins(body: Any, kept: Container[Cause] = ()) -> Any:
    """For a comparison with real values, of which an origin tells nothing."""

    def without(part: str | Source) -> str | Source:
        if isinstance(part, str) or part.cause in (Cause.RANDOM, *NO_ORIGIN) or part.cause in kept:
            return part
        return part._replace(cause=Cause.OUTSIDE)

    def change(value: Any) -> Any:
        return Unknown(tuple(map(without, value.parts))) if type(value) is Unknown else value

    return mapped(body, change, SCALARS)
