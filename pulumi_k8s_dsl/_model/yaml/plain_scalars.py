"""What kubectl makes of a scalar. Its YAML is Go's, which is neither YAML 1.1 nor 1.2."""

import base64
import math
import re
import struct
from decimal import Decimal

Scalar = str | int | float | bool | None

_WORDS: dict[str, Scalar] = {
    spelling: value
    for words, value in [
        ("y yes true on", True),
        ("n no false off", False),
        ("~ null", None),
        (".inf +.inf", math.inf),
        ("-.inf", -math.inf),
    ]
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
}
_WORDS |= {"": None, ".nan": math.nan, ".NaN": math.nan, ".NAN": math.nan}

_NUMBER_STARTS = frozenset("+-.0123456789")
_INTEGER = re.compile(r"[-+]?(0x[0-9a-f]+|0o[0-7]+|0b[01]+|(?P<octal>0[0-7]+))", re.IGNORECASE)
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_STRAY_UNDERSCORE = re.compile(r"(?<![0-9])_|_(?![0-9])")

_TAG_PREFIX = "tag:yaml.org,2002:"
_TAGS: dict[str, tuple[type, ...]] = {
    f"{_TAG_PREFIX}bool": (bool,),
    f"{_TAG_PREFIX}int": (int,),
    f"{_TAG_PREFIX}float": (int, float),
    f"{_TAG_PREFIX}null": (type(None),),
}


def plain(text: str) -> Scalar:
    """The value of a scalar with no quotes and no tag."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in _NUMBER_STARTS or (text[0] == "." and _STRAY_UNDERSCORE.search(text)):
        return text
    digits = text.replace("_", "")
    if (integer := _INTEGER.fullmatch(digits)) and len(digits) < 80:
        value = int(digits, 8 if integer["octal"] else 0)
        if -(2**63) <= value < 2**64:
            return value
    if _DECIMAL.fullmatch(digits) and math.isfinite(float(digits)):
        return int(digits) if len(digits) < 80 and digits.lstrip("+-").isdigit() else float(digits)
    return text


def tagged(tag: str, text: str) -> Scalar:
    """The value of a scalar with a tag. kubectl ignores the tags that it does not know."""
    cause = f"the value does not fit its tag, !!{tag.removeprefix(_TAG_PREFIX)}"
    if tag == f"{_TAG_PREFIX}binary":
        try:
            return base64.b64decode(text.replace("\n", ""), validate=True).decode(errors="replace")
        except ValueError:
            raise ValueError(cause) from None
    if tag not in _TAGS:
        return text
    if type(value := plain(text)) not in _TAGS[tag]:
        raise ValueError(cause)
    return value


def number(value: int | float) -> int | float:
    """A number after its trip through JSON: an int64 if it can be one, and otherwise a float."""
    if not math.isfinite(value):
        raise ValueError("JSON has no infinity and no NaN; put quotes around it to mean text")
    return int(value) if value % 1 == 0 and -(2**63) <= value < 2**63 else float(value)


def key(value: object) -> str:
    """A key that is not a string, as the string that JSON needs."""
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, float):
        return _as_float32(value)
    what = "null" if value is None else "a mapping or a list"
    raise ValueError(f"a key must be a string, and this one is {what}")


def _as_float32(value: float) -> str:
    """Go's shortest "%g" of a 32-bit float."""
    if not abs(value) < 3.4028235e38:
        return ".nan" if math.isnan(value) else ".inf" if value > 0 else "-.inf"
    bits = struct.pack("f", value)
    (single,) = struct.unpack("f", bits)
    texts = (f"{single:.{decimals}e}" for decimals in range(9))
    text = next(
        t for t in texts if abs(float(t)) < 3.4028236e38 and struct.pack("f", float(t)) == bits
    )
    return f"{Decimal(text):f}" if -4 <= int(text.partition("e")[2]) < 6 else text
