"""A CronJob's schedule and time zone."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..._model.base.messages import did_you_mean, quoted
from ..._model.records.findings import ERROR, WARNING, Finding, with_id
from .enums import only_letters


class _Column(NamedTuple):
    title: str
    low: int
    high: int
    names: str = ""

    def number(self, text: str) -> int | None:
        if text.lower() in self.names.split():
            return self.low + self.names.split().index(text.lower())
        found = re.fullmatch(r"\+?0*([0-9]{1,2})", text)
        return int(found[1]) if found and self.low <= int(found[1]) <= self.high else None

    def takes(self, item: str) -> bool:
        span, slash, step = item.partition("/")
        if slash and not re.fullmatch(r"\+?0*[1-9][0-9]*", step):
            return False
        first, dash, last = span.partition("-")
        if first in ("*", "?"):
            return True
        low, high = self.number(first), self.number(last if dash else first)
        return low is not None and high is not None and low <= high


_COLUMNS = (
    _Column("minute", 0, 59),
    _Column("hour", 0, 23),
    _Column("day of the month", 1, 31),
    _Column("month", 1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    _Column("day of the week", 0, 6, "sun mon tue wed thu fri sat"),
)
_MACROS = ("@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly")
_EVERY = r"@every [-+]?(?:0|(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[nuµμm]?s|m|h))+)"
_ZONE_PART = r"(?!\.\.?(?:/|$))[A-Za-z0-9._+][A-Za-z0-9._+-]{0,13}"


@with_id("schedule")
def schedule(text: str) -> Iterable[Finding]:
    if text.startswith(("TZ=", "CRON_TZ=")):
        message = "newer clusters refuse a time zone in a schedule; use time_zone(...)"
        return [Finding((), message, WARNING)]
    fault = _fault(text)
    return [Finding((), f"{quoted(text)} is not a schedule: {fault}")] if fault else ()


def _fault(text: str) -> str | None:
    if text in _MACROS or re.fullmatch(_EVERY, text):
        return None
    if text.startswith("@"):
        return f'it is no macro, such as "@daily" or "@every 90m"{did_you_mean(text, _MACROS)}'
    parts = text.split()
    if len(parts) != len(_COLUMNS):
        return f"it needs 5 fields (minute, hour, day, month, weekday), and has {len(parts)}"
    for column, part in zip(_COLUMNS, parts, strict=True):
        for item in filter(None, part.split(",")):
            if not column.takes(item):
                return f"the {column.title} takes {column.low} to {column.high}, got {quoted(item)}"
    return None


@with_id("time-zone")
def time_zone(name: str) -> Iterable[Finding]:
    import zoneinfo  # few programs need it

    if name.lower() == "local" or not re.fullmatch(rf"{_ZONE_PART}(?:/{_ZONE_PART})*", name):
        return [Finding((), f'{quoted(name)} is not a time zone, such as "America/New_York"')]
    try:
        zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        known = sorted(zoneinfo.available_timezones())
        # This machine's list may be older or shorter than the cluster's.
        in_doubt = not any(only_letters(zone) == only_letters(name) for zone in known)
        message = f"{quoted(name)} is not a known time zone{did_you_mean(name, known)}"
        return [Finding((), message, WARNING if in_doubt else ERROR)] if known else ()
    return ()
