"""Quantities, such as "512Mi" and "100m"."""

import functools
import re
from collections.abc import Iterable
from decimal import ROUND_UP, Context, Decimal

from ..._model.base.messages import quoted
from ..._model.records.findings import judge

_FACTORS = {
    **{unit: f"1e{3 * i - 9}" for i, unit in enumerate(["n", "u", "m", "", *"kMGTPE"])},
    **{f"{unit}i": str(1024**i) for i, unit in enumerate("KMGTPE", start=1)},
}
_QUANTITY = r"([-+]?)([0-9]*)(?:\.([0-9]*))?(?:[eE]([-+]?[0-9]+)|([KMGTPE]i|[numkMGTPE]))?"
_ARITHMETIC = Context(prec=40, rounding=ROUND_UP, traps=[])  # the program's own may be anything


def _parts(text: str) -> tuple[str, ...] | None:
    found = re.fullmatch(_QUANTITY, text.strip(" ")) if text.strip(" ") else None
    return found.groups("") if found else None


def millis(text: str | None) -> Decimal | None:
    """The amount in thousandths, rounded up as the server does. None if it is no quantity."""
    if text is None or not (parts := _parts(text)):
        return None
    sign, whole, fraction, exponent, unit = parts
    number = _ARITHMETIC.create_decimal(f"{sign}0{whole}.{fraction}e{exponent or 0}")
    amount = _ARITHMETIC.multiply(number, Decimal(_FACTORS[unit])).scaleb(3, _ARITHMETIC)
    return _ARITHMETIC.to_integral_value(amount) if amount.is_finite() else None


def exceeds(text: str | None, limit: str | None) -> bool:
    amount, most = millis(text), millis(limit)
    return amount is not None and most is not None and amount > most


def is_fractional(text: str) -> bool:
    units = (millis(text) or Decimal()).scaleb(-3, _ARITHMETIC)
    return units != _ARITHMETIC.to_integral_value(units)


def is_multiple(text: str, unit: str) -> bool:
    amount, step = millis(text), millis(unit)
    if amount is None:
        return True  # another rule says that it is no quantity
    return step is not None and step > 0 and not _ARITHMETIC.remainder(amount, step).is_normal()


def total(texts: Iterable[str]) -> Decimal:
    return functools.reduce(_ARITHMETIC.add, filter(None, map(millis, texts)), Decimal())


@judge("quantity")
def quantity(text: str) -> str | None:
    if _parts(text):
        return None
    meant = _meant(text)
    fix = f"; did you mean {quoted(meant)}?" if meant else ', such as "512Mi", "100m" or "2"'
    return f"{quoted(text)} is not a quantity{fix}"


def _meant(text: str) -> str | None:
    found = re.fullmatch(r"\s*([0-9]+(?:[.,][0-9]+)?)\s*([A-Za-z]*)\s*", text)
    if not found:
        return None
    number, unit = found[1].replace(",", "."), found[2]
    if unit in _FACTORS:
        return number + unit
    if re.fullmatch(r"mc|mcpu|mcores?|milli\w*", unit.lower()):
        return f"{number}m"
    if re.fullmatch(r"[kmgtpe]i?b?", unit.lower()):
        return f"{number}{unit[0].upper()}i"
    return number if re.fullmatch(r"b|bytes?|v?cpus?|cores?", unit.lower()) else None


@judge("out-of-range")
def not_negative_amount(text: str) -> str | None:
    return f"cannot be negative, got {quoted(text)}" if "-" in text and exceeds("0", text) else None


@judge("out-of-range")
def positive_amount(text: str) -> str | None:
    amount = millis(text)
    return (
        f"must be more than 0, got {quoted(text)}" if amount is not None and amount <= 0 else None
    )
