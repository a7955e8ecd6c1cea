"""The boundary to Helm: what a chart gets in place of secrets and unknown values.

A template can do anything with a value. So the chart runs twice, with different placeholders, and
whatever differs between the two results came from one of them.
"""

import base64
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..._model.base.messages import Path
from ..._model.values import wire
from ..._model.values.nodes import SCALARS
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Asset, Body, Cause, Secret, Source, Unknown
from ..._model.values.views import value_at
from ..._model.values.walking import found_in, mapped

_LEFT_OUT: Any = object()
_WORDS = re.compile(r"""([\s"',:;@{}\[\]]+)""")
_PLACEHOLDER = re.compile("(?:unknown-|notsure0)[0-9a-f]{8}")
_NEXT_DIGIT = str.maketrans("0123456789abcdef", "123456789abcdef0")
_SOURCES: dict[str, Source] = {}  # by their placeholders
_MASKED = Source(Cause.MASKED)


class Placeholders(NamedTuple):
    """They stay text where a template leaves out the quotes."""

    secret: str | None  # None for the real value
    unknown: str | None  # the start of each. None to leave the value out
    number: int = 1
    is_public: Callable[[str], bool] = bool  # of a key inside a secret. Any other is replaced

    def shown(self, value: Any) -> Any:
        """As plain data, but for its assets."""
        return mapped(value, self._shown, SCALARS)

    def _shown(self, value: Any) -> Any:
        if type(value) is Secret:
            return mapped(value.value, self._hidden) if self.secret else value.value
        if type(value) is Unknown:
            is_left_out = self.unknown is None and value.causes != {Cause.SUFFIX}
            return _LEFT_OUT if is_left_out else value.text(self._placeholder)
        if type(value) is dict:
            return {key: item for key, item in value.items() if item is not _LEFT_OUT}
        if type(value) is list:
            return [item for item in value if item is not _LEFT_OUT]
        return value

    def _hidden(self, value: Any) -> Any:
        if type(value) is Asset:
            return Asset({"text": self.secret}, value.signature, value.is_file)
        if type(value) is str:
            return self.secret
        if type(value) is dict:
            keys = (k if self.is_public(k) else f"{self.secret}{i}" for i, k in enumerate(value))
            return dict(zip(keys, value.values(), strict=True))
        if type(value) is bool:
            return self.number == 1
        return self.number if type(value) in (int, float) else value

    def _placeholder(self, source: Source) -> str:
        if source.cause is Cause.SUFFIX:  # which is fit for any name
            return wire.placeholder(source)
        digits = f"{zlib.crc32(repr(source).encode()):08x}"
        text = f"{self.unknown}{digits if self.number == 1 else digits.translate(_NEXT_DIGIT)}"
        # A transform gets text for it, where the SDK would have had nothing.
        is_output = source.cause is Cause.OUTPUT
        _SOURCES[text] = source._replace(cause=Cause.OUTSIDE) if is_output else source
        return text

    def for_the_sdk(self, text: str) -> str:
        def placeholder(found: re.Match[str]) -> str:
            return wire.placeholder(_SOURCES[found[0]]) if found[0] in _SOURCES else found[0]

        text = text.replace(self.secret, wire.placeholder(_MASKED)) if self.secret else text
        return _PLACEHOLDER.sub(placeholder, text)


# No letter is the same in both, in case a template takes only a part.
FIRST = Placeholders("secret-1b470612", "unknown-", 1)
SECOND = Placeholders("hiddenx2c581723", "notsure0", 2)
REAL_SECRETS = FIRST._replace(secret=None)
KNOWN_ONLY = Placeholders(None, None)


def as_masked(text: str) -> str:
    """For a message about what Helm made of the first placeholders."""
    return str(wire.from_text(FIRST.for_the_sdk(text)))


def with_unknowns(first: Any, second: Any, cause: Cause = Cause.OUTSIDE) -> Any:
    """`first`, with an `Unknown` for each word or value that was made from a placeholder."""
    return wire.decoded(_compared(first, second, cause))


def _compared(first: Any, second: Any, cause: Cause) -> Any:
    if first == second:
        return first
    if type(first) is type(second) is dict:
        if any(key not in second for key in first) and any(key not in first for key in second):
            return _made(first, cause)  # its keys were made from a placeholder
        keys = first | second
        return {key: _compared(first.get(key), second.get(key), cause) for key in keys}
    if type(first) is type(second) is list and len(first) == len(second):
        return [_compared(*both, cause) for both in zip(first, second, strict=True)]
    if type(first) is type(second) is str:
        words = [*map(FIRST.for_the_sdk, _WORDS.split(first))]
        other_words = [*map(SECOND.for_the_sdk, _WORDS.split(second))]
        if len(words) == len(other_words):
            pairs = zip(words, other_words, strict=True)
            return "".join(word if word == other else _made(word, cause) for word, other in pairs)
    return _made(first, cause)


def _made(value: object, cause: Cause) -> str:
    """A placeholder stands for one source. So the same result stands for the same value."""
    if cause is Cause.MASKED:
        return wire.placeholder(_MASKED)
    digest = wire.digest_of(value) if cause is Cause.READ else ""
    return wire.placeholder(Source(cause, "a template", digest=digest))


def secrets_in_the_open(tried: Body, body: Body) -> Iterator[Path]:
    """Where the first placeholder can be read, outside of a Secret's data. A hash cannot."""
    for path, value in found_in(body, Unknown):
        if Cause.MASKED in value.causes and path[0] not in secret_keys(tried):
            for word in _WORDS.split(str(value_at(tried, *path))):
                if word == str(FIRST.number) or str(FIRST.secret) in word.lower() + _decoded(word):
                    yield path
                    break


def _decoded(word: str) -> str:
    with suppress(ValueError):
        return base64.b64decode(word, validate=True).decode()
    return ""
