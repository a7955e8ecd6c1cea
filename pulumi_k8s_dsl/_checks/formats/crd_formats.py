"""The `format`s of a CRD's strings.

Where the server has a whole parser, such as for an email address, these refuse only what it surely
does. So a pass is not proof, except for those in EXACT.
"""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from .addresses import parse_cidr, parse_ip

EXACT = ("ipv4", "ipv6", "cidr")


class Format(NamedTuple):
    fits: Callable[[str], object]
    wanted: str


def _like(pattern: str) -> Callable[[str], object]:
    return lambda text: re.fullmatch(pattern, text, re.DOTALL)


def _uuid(version: str = "", variant: str = "[0-9a-f]") -> Format:
    x = "[0-9a-f]"
    pattern = f"(?i){x}{{8}}-?{x}{{4}}-?{version or x}{x}{{3}}-?{variant}{x}{{3}}-?{x}{{12}}"
    return Format(
        _like(pattern), f'a UUID, such as "123e4567-e89b-{version or 4}2d3-a456-426614174000"'
    )


def _is_date(text: str) -> bool:
    try:
        return bool(
            re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text)
            and date.fromisoformat(text.replace("0000", "2000"))
        )
    except ValueError:
        return False


def _is_hostname(text: str) -> bool:
    letter = r"[^\x00-#%-*,-/:;?@\[-\]_{}\x7f]"  # or a digit, or a symbol
    label = f"{letter}(?:(?:{letter}|-){{0,61}}{letter})?"
    dotted = rf"(?:{label}\.)+[^\x00-@\[-`{{-\x7f]{{2,63}}"
    is_short = len(text) <= 255 and all(len(part) <= 63 for part in text.split("."))
    return is_short and bool(re.fullmatch(f"{letter}-?{letter}*|{dotted}", text))


def _digits(*counts: int) -> Callable[[str], bool]:
    return lambda text: len(re.sub("[^0-9X]", "", text)) in counts


def is_uri(text: str) -> bool:
    """False is certain. Go takes a path, or anything with a scheme and a sound host."""
    if re.search(r"[\x00-\x1f\x7f]|^[^/?]+://[^/?@]*[ \\^`{|}][^/?@]*([/?]|$)", text):
        return False
    return text == "*" or bool(re.match("/|[A-Za-z][A-Za-z0-9+.-]*:", text))


_UNITS = r"(?i:(?:ns|[uµμ]s|ms|s|m|hr?|d|wk?)(?![a-zµ])|nano|micro|milli|sec|min|hour|day|week)"

# By their names with no dashes, as the server has them.
FORMATS: dict[str, Format] = {
    "ipv4": Format(
        lambda text: "." in text and parse_ip(text), 'an IPv4 address, such as "10.0.0.1"'
    ),
    "ipv6": Format(
        lambda text: ":" in text and parse_ip(text), 'an IPv6 address, such as "fd00::1"'
    ),
    "cidr": Format(parse_cidr, 'an address range, such as "10.0.0.0/16"'),
    "uri": Format(is_uri, 'a URI, such as "https://example.com/path"'),
    "hostname": Format(_is_hostname, 'a host name, such as "db.example.com"'),
    "email": Format(_like(r".*\S@ *\S.*"), 'an email address, such as "name@example.com"'),
    "mac": Format(
        _like(r"[0-9A-Fa-f][-:.0-9A-Fa-f]{11,}"), 'a MAC address, such as "00:00:5e:00:53:01"'
    ),
    "uuid": _uuid(),
    "uuid3": _uuid("3"),
    "uuid4": _uuid("4", "[89ab]"),
    "uuid5": _uuid("5", "[89ab]"),
    "date": Format(_is_date, 'a date, such as "2030-01-31"'),
    "duration": Format(
        _like(rf"[-+]?0|.*[0-9]\.?\s*{_UNITS}.*"), 'a duration, such as "30s" or "1h30m"'
    ),
    "byte": Format(
        lambda text: len(text) % 4 == 0 and re.fullmatch("[A-Za-z0-9+/]*={0,2}", text),
        "base64; encode it with base64.b64encode",
    ),
    "hexcolor": Format(_like("#?([0-9A-Fa-f]{3}){1,2}"), 'a color, such as "#00ff7f"'),
    "rgbcolor": Format(
        _like(r"rgb\((\s*[0-9]{1,3}\s*,){2}\s*[0-9]{1,3}\s*\)"), 'a color, such as "rgb(0,255,127)"'
    ),
    "isbn": Format(_digits(10, 13), "an ISBN, with 10 or 13 digits"),
    "isbn10": Format(_digits(10), "an ISBN with 10 digits"),
    "isbn13": Format(_digits(13), "an ISBN with 13 digits"),
    "ssn": Format(_digits(9), "a social security number, with 9 digits"),
    "creditcard": Format(_digits(*range(13, 20)), "a card number, with 13 to 19 digits"),
}
