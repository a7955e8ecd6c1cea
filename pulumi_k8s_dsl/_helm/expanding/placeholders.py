"""What a chart gets in place of secrets and unknown values, and where those end up.

A template can do anything with a value. So the chart runs twice, with different placeholders, and
whatever differs between the two results came from one of them.
"""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..._model.base import sdk
from ..._model.base.messages import Path
from ..._model.tree.scalars import as_sent
from ..._model.values.nodes import walk
from ..._model.values.secrets import HIDDEN, is_secret, secret_keys

_LEFT_OUT: Any = object()
_WORDS = re.compile(r"""([\s"',:;@{}\[\]]+)""")


class Placeholders(NamedTuple):
    """They stay text where a template leaves out the quotes."""

    secret: str | None  # None for the real value
    unknown: str | None  # None to leave the value out
    number: int = 1

    def shown(self, value: Any, is_hidden: bool = False) -> Any:
        if is_secret(value):
            return self.shown(value["value"], self.secret is not None)
        if type(value) is dict and sdk.SIGNATURE_KEY in value:  # an asset
            hidden = {"text": self.secret, "path": "", "uri": ""} if is_hidden else {}
            return {key: self.shown(item) for key, item in value.items()} | hidden
        if type(value) is dict:
            shown = {key: self.shown(item, is_hidden) for key, item in value.items()}
            return {key: item for key, item in shown.items() if item is not _LEFT_OUT}
        if type(value) is list:
            return [v for item in value if (v := self.shown(item, is_hidden)) is not _LEFT_OUT]
        if is_hidden and type(value) in (str, int, float):
            return self.secret if type(value) is str else self.number
        if type(value) is str and (sdk.STAND_IN in value or sdk.UNKNOWN in value):
            text = value.replace(sdk.UNKNOWN, sdk.STAND_IN)
            return text.replace(sdk.STAND_IN, self.unknown) if self.unknown else _LEFT_OUT
        return as_sent(value) if type(value) is float else value

    def marked(self, text: str) -> str:
        text = text.replace(self.secret, HIDDEN) if self.secret else text
        return text.replace(self.unknown, sdk.STAND_IN) if self.unknown else text


# No letter is the same in both, in case a template takes only a part.
FIRST = Placeholders("secret-1b470612", "unknown-04da6b54", 1)
SECOND = Placeholders("hiddenx2c581723", "notsure015eb7c65", 2)


def compared(first: Any, second: Any, mark: str) -> Any:
    """`first`, with `mark` for each word or value that was made from a placeholder."""
    if type(first) is type(second) is dict and len(first) == len(second):
        keys = first if first.keys() == second.keys() else second
        return {
            compared(key, other, mark).replace(HIDDEN, "secret"): compared(
                first[key], second[other], mark
            )
            for key, other in zip(first, keys, strict=True)
        }
    if type(first) is type(second) is list and len(first) == len(second):
        return [compared(*both, mark) for both in zip(first, second, strict=True)]
    if first == second:
        return first
    if type(first) is type(second) is str:
        words, others = _WORDS.split(first), _WORDS.split(second)
        if len(words) == len(others):
            pairs = zip(map(FIRST.marked, words), map(SECOND.marked, others), strict=True)
            return "".join(word if word == other else mark for word, other in pairs)
    return mark


def secrets_in_the_open(tried: dict[str, Any], marked: dict[str, Any]) -> Iterator[Path]:
    """Where the first placeholder can be read, outside of a Secret's data. A hash cannot."""
    hidden, wanted = secret_keys(tried), str(FIRST.secret)
    masked = {path for path, text in walk(marked) if type(text) is str and HIDDEN in text}
    for path, text in walk({key: v for key, v in tried.items() if key not in hidden}):
        words = _WORDS.split(str(text)) if path in masked else ()
        if any(w == str(FIRST.number) or wanted in w.lower() + _decoded(w) for w in words):
            yield path


def _decoded(word: str) -> str:
    with suppress(ValueError):
        return base64.b64decode(word, validate=True).decode()
    return ""
