"""Ranges, sizes and percentages."""

import re

from ..._model.base.messages import quoted
from ..._model.records.findings import Check, all_of, judge

INT32_MAX = 2**31 - 1
_out_of_range = judge("out-of-range")


def between(low: int, high: int) -> Check:
    return _out_of_range(
        lambda n: None if low <= n <= high else f"must be from {low} to {high}, got {n}"
    )


def at_least(low: int) -> Check:
    return _out_of_range(lambda n: None if n >= low else f"must be {low} or more, got {n}")


def or_zero(check: Check) -> Check:
    """For a field where the server reads 0 as unset."""
    return lambda value: () if value == 0 else check(value)


not_negative = at_least(0)
positive = at_least(1)


def max_items(limit: int) -> Check:
    return judge("too-many")(
        lambda v: f"has {len(v)} entries; the most is {limit}" if len(v) > limit else None
    )


def max_bytes(limit: int) -> Check:
    @judge("too-large")
    def check(text: str) -> str | None:
        size = len(text.encode())
        return f"is {size} bytes long; the most is {limit}" if size > limit else None

    return check


def percentage(value: int | str) -> int | None:
    found = re.fullmatch(r"0*([0-9]{1,18})%", value) if isinstance(value, str) else None
    return int(found[1]) if found else None


@judge("count-or-percent")
def count_or_percent(value: int | str) -> str | None:
    if isinstance(value, int):
        return f"must be 0 or more, got {value}" if value < 0 else None
    if percentage(value) is not None:
        return None
    fix = f"; did you mean {value} or {quoted(value + '%')}?" if value.isdecimal() else ""
    return f'{quoted(value)} is neither an integer nor a percentage such as "25%"{fix}'


@judge("out-of-range")
def _within_the_whole(value: int | str) -> str | None:
    return f"must be 100% or less, got {quoted(value)}" if (percentage(value) or 0) > 100 else None


count_or_share = all_of(count_or_percent, _within_the_whole)
