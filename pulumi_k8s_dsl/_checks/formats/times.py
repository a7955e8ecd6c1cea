"""Timestamps, with and without microseconds."""

import re
from collections.abc import Iterable
from datetime import datetime

from ..._model.base.messages import quoted
from ..._model.records.findings import Check, Finding, judge

# Wider than what the server takes, so that a near miss can be repaired.
_TIME = (
    r"([0-9]{4})-([0-9]{2})-([0-9]{2})"
    r"(?:([Tt ])([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?(?:[.,]([0-9]+))?)?"
    r"([Zz]|[-+](?:[01][0-9]|2[0-4]):[0-6][0-9])?"
)


def _time(micro: bool) -> Check:
    what = "a time with six decimals" if micro else "a time"
    example = f"2030-01-31T12:00:00{'.000000' if micro else ''}Z"

    @judge("time")
    def check(text: str) -> str | None:
        found = re.fullmatch(_TIME, text)
        if not found or not _is_on_the_calendar(found):
            return f'{quoted(text)} is not {what}, such as "{example}"; or pass an aware datetime'
        year, month, day, separator, hour, minute, second, fraction, zone = found.groups("")
        is_complete = separator == "T" and second and zone not in ("", "z")
        if is_complete and (not micro or len(fraction) == 6):
            return None
        decimals = f".{fraction[:6]:0<6}" if micro else ""
        clock = f"{hour:0>2}:{minute:0>2}:{second:0>2}{decimals}{zone.upper() or 'Z'}"
        return f'{quoted(text)} is not {what}; did you mean "{year}-{month}-{day}T{clock}"?'

    return check


def _is_on_the_calendar(found: re.Match[str]) -> bool:
    year, month, day, hour, minute, second = (int(n or 0) for n in found.group(1, 2, 3, 5, 6, 7))
    try:
        datetime(year or 2000, month, day, hour, minute, second)  # Go has a year 0, a leap year
    except ValueError:
        return False
    return True


time = _time(micro=False)
micro_time = _time(micro=True)


def custom_resource_time(text: str) -> Iterable[Finding]:
    """A CRD's date-time may be in lower case."""
    return time(text) if any(time(text.upper())) else ()
