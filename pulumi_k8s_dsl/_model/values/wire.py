"""The boundary to the SDK, which has its own forms for secrets, unknown values and assets.

Under `render`, a program gets a placeholder for text that only a deployment knows. Unlike the SDK's
own unknown, that leaves the known fields beside it readable through `apply`.
"""

import hashlib
import json
import re
from typing import Any

import pulumi

from .special import Asset, Body, Cause, Secret, Source, Unknown, revealed
from .walking import mapped

# The engine and every SDK agree on these, so they cannot change.
UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
SIGNATURE_KEY = "4dabf18193072939515e22adb298388d"
SECRET_SIGNATURE = "1b47061264138c4ac30d75fd1eb44270"
OUTPUT_SIGNATURE = "d0e6a833031e9bbcd3f4e8bde6ca49a4"
ASSET_SIGNATURE = "c44067f5952c0a294b673a41bacd8c17"

# That of a suffix is as long as Pulumi's own, so that a name is cut in the same place.
_PLACEHOLDER = re.compile(r"(\[unknown [0-9a-f]{8}\]|-q[0-9a-f]{6}z)")
PLACEHOLDER_START = "[unknown "
_HANDED_OUT: dict[str, Source] = {}  # any other text of that form is the user's
_WHOLE_FLOATS = (".0,", ".0}", ".0]", "e+")  # in JSON
_LARGE_NUMBER = re.compile("[0-9]{16}")


def placeholder(source: Source) -> str:
    digest = repr(source)
    while True:  # until it is not that of another source
        digest = hashlib.sha256(digest.encode(errors="replace")).hexdigest()
        text = f"-q{digest[:6]}z" if source.cause is Cause.SUFFIX else f"[unknown {digest[:8]}]"
        if _HANDED_OUT.setdefault(text, source) == source:
            return text


def from_text(text: str) -> str | Unknown:
    """An `Unknown`, if the program has put a placeholder into it."""
    if not (_HANDED_OUT and _PLACEHOLDER.search(text)):
        return text
    parts = [_HANDED_OUT.get(part, part) for part in _PLACEHOLDER.split(text) if part]
    return text if all(type(part) is str for part in parts) else Unknown(tuple(parts))


def has_placeholder(value: object) -> bool:
    """But for that of a suffix, which is fit for any name."""
    is_suspect = isinstance(value, str) and str.__contains__(value, PLACEHOLDER_START)
    return is_suspect and type(from_text(str(value))) is Unknown


def digest_of(*values: object) -> str:
    """Tells values apart in another process too, if their `repr` does."""
    return hashlib.sha256(repr(values).encode(errors="replace")).hexdigest()[:16]


def as_sent(number: float) -> float:
    """Every number travels as a float."""
    return int(float(number)) if number % 1 == 0 and abs(number) < 2**63 else float(number)


def may_be_encoded(manifest: Body) -> bool:
    """If not, `decoded` would only copy it. This is much quicker."""
    text = json.dumps(manifest, default=str, check_circular=False)
    if any(sign in text for sign in (*_WHOLE_FLOATS, UNKNOWN, SIGNATURE_KEY)):
        return True
    return bool(_LARGE_NUMBER.search(text) or (_HANDED_OUT and _PLACEHOLDER.search(text)))


def decoded(value: Any, depends_on: str = "") -> Any:
    """From a request, a transform, an event or the state. An Output stays as it is."""
    not_known = Unknown.of(Cause.OUTPUT, depends_on)

    def decode(value: Any) -> Any:
        if type(value) is str:
            return not_known if value == UNKNOWN else from_text(value)
        if type(value) is dict:
            return _signed(value, not_known) if SIGNATURE_KEY in value else _with_text_keys(value)
        if type(value) in (int, float):
            return as_sent(value)
        return not_known if isinstance(value, type(pulumi.UNKNOWN)) else value

    return mapped(value, decode)


def _with_text_keys(entries: dict[str, Any]) -> dict[str, Any]:
    if _HANDED_OUT and _PLACEHOLDER.search(" ".join(map(str, entries))):
        return {str(from_text(str(key))): item for key, item in entries.items()}
    return entries


def _signed(fields: dict[str, Any], not_known: Unknown) -> object:
    signature = fields.pop(SIGNATURE_KEY)
    if signature == OUTPUT_SIGNATURE:  # as a provider's component gets it, with its dependencies
        value = fields.get("value", not_known)
        return Secret(revealed(value)) if fields.get("secret") else value
    if signature != SECRET_SIGNATURE:
        return Asset(fields, signature, is_file=signature == ASSET_SIGNATURE)
    if "plaintext" in fields:  # as in the state
        return Secret(revealed(decoded(json.loads(fields["plaintext"]))))
    return Secret(revealed(fields.get("value", Unknown.of(Cause.MASKED))))


def encoded(value: Any) -> Any:
    """For the SDK, and so for the program."""

    def encode(value: Any) -> Any:
        if type(value) is Secret:
            return {SIGNATURE_KEY: SECRET_SIGNATURE, "value": value.value}
        if type(value) is Unknown:
            return UNKNOWN if value.is_only(Cause.OUTPUT) else value.text(placeholder)
        if type(value) is Asset:
            return {SIGNATURE_KEY: value.signature, **encoded(value.fields)}
        return value

    return mapped(value, encode)
