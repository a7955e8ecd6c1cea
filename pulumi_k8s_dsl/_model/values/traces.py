"""Recognises a secret after a template, an edit or a server has put it into another value."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any
from urllib.parse import quote_plus

from .special import Secret
from .walking import walk

_SHORTEST_PART = 3  # anything shorter counts only as a whole word
_SHORTEST_PIECE = 5
_SHORTEST_LINE = 8  # of a text with several, which a template may indent
_BASE64 = re.compile(r"[A-Za-z0-9+/]{2,}={0,2}")
_COMMON_WORD = re.compile(r".{0,5}|[A-Za-z][a-z]{0,10}|[0-9.]{0,8}", re.DOTALL)


class Traces:
    """The texts, the numbers, the booleans and the keys of some secrets, in each usual form."""

    def __init__(self, secrets: Iterable[Any]) -> None:
        self._forms: set[str] = set()
        self._words: set[str] = set()
        self._plain: set[str] = set()  # those that would hardly turn up by chance
        for path, value in walk([*secrets]):
            if type(value) in (str, int, float, bool):
                self._add(value, self._forms)
            if path[1:] and type(path[-1]) is str:
                self._add(path[-1], self._words)

    def _add(self, value: Any, forms: set[str]) -> None:
        for form in filter(None, _forms_of(value)):
            (forms if len(form) >= _SHORTEST_PART else self._words).add(form.casefold())
            if not _COMMON_WORD.fullmatch(form) and forms is self._forms:
                self._plain.add(form.casefold())

    def __bool__(self) -> bool:
        return bool(self._forms or self._words)

    def are_in(self, value: object) -> bool:
        """Also where that may be chance, as with a secret "admin"."""
        text = _with_decoded(_as_text(value))
        words = (word for word in self._words if word in text)
        return any(form in text for form in self._forms) or any(
            re.search(_as_word(word), text) for word in words
        )

    def are_plainly_in(self, value: object) -> bool:
        text = _with_decoded(_as_text(value)) if self._plain else ""
        return any(form in text for form in self._plain)

    def have_a_part_in(self, message: str) -> bool:
        """For the short texts of users' functions, which may cut a secret into pieces."""
        text = message.casefold()
        pieces = {text[i : i + _SHORTEST_PIECE] for i in range(len(text) - _SHORTEST_PIECE + 1)}
        return self.are_in(message) or any(p in form for form in self._forms for p in pieces)

    def masked_in(self, message: str) -> str:
        patterns = [re.escape(form) for form in sorted(self._forms, key=len, reverse=True)]
        patterns += (_as_word(word) for word in self._words if len(word) >= _SHORTEST_PART)
        if not patterns:
            return message
        return re.sub("|".join(patterns), str(Secret(None)), message, flags=re.IGNORECASE)


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _as_word(word: str) -> str:
    return rf"(?<![^\W_]){re.escape(word)}(?![^\W_])"


def _forms_of(value: Any) -> Iterator[str]:
    text = _as_text(value)
    for meant in filter(None, [text.strip(), _decoded(text).strip()]):
        yield from (meant, json.dumps(meant)[1:-1], quote_plus(meant.encode(errors="replace")))
        yield from (line.strip() for line in meant.splitlines() if len(line) >= _SHORTEST_LINE)
        in_json = json.dumps(meant, ensure_ascii=False)[1:-1]
        yield re.sub("[<>&]", lambda found: f"\\u{ord(found[0]):04x}", in_json)  # as Go writes it
    yield base64.b64encode(text.encode(errors="replace")).decode()
    if type(value) in (int, float) and abs(value) >= 10**6:  # Helm writes 2.0240131e+07
        yield f"{Decimal(text).normalize():e}".partition("e")[0] + "e+"


def _decoded(text: str) -> str:
    """Empty unless it is the base64 of a text."""
    with suppress(ValueError):
        decoded = base64.b64decode(text, validate=True).decode()
        return decoded if "".join(decoded.split()).isprintable() else ""
    return ""


def _with_decoded(text: str) -> str:
    """A secret that is only a part of what was encoded has no one form in base64."""
    return "\n".join([text, *filter(None, map(_decoded, _BASE64.findall(text)))]).casefold()
