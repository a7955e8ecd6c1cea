"""Fields with a fixed set of values, which newer clusters may add to."""

import re
from collections.abc import Iterable, Sequence

from ..._model.base.messages import closest, listed, quoted
from ..._model.records.findings import WARNING, Check, Finding, judge, with_id

_MOST_CHOICES_SHOWN = 8


def choice(*known: str) -> Check:
    """A misspelling of a known value is an error. Any other value is only a warning."""

    @with_id("enum")
    def check(value: str) -> Iterable[Finding]:
        if value in known or value == "":
            return ()
        if meant := near_miss(value, known):
            return [Finding((), f"{quoted(value)} is not allowed; did you mean {quoted(meant)}?")]
        choices = f" ({listed(known)})" if len(known) <= _MOST_CHOICES_SHOWN else ""
        message = f"{quoted(value)} is not a known value{choices}; only a newer cluster may take it"
        return [Finding((), message, WARNING)]

    return check


def only(*allowed: str) -> Check:
    """For a set that cannot grow, so that every other value is an error."""
    return judge("enum")(
        lambda v: None if v in allowed else f"must be {listed(allowed)}, got {quoted(v)}"
    )


def near_miss(value: str, known: Sequence[str]) -> str | None:
    """The known value that differs only in case, punctuation, letter order or a letter or two."""
    word = only_letters(value)
    # A value that is a whole word longer, as ReadWriteOncePod once was, is no slip.
    similar = {
        only_letters(name): name
        for name in known
        if name and abs(len(only_letters(name)) - len(word)) <= 2
    }
    shuffled = [name for name in similar if sorted(name) == sorted(word)]
    close = closest(word, shuffled or similar, 0 if shuffled else 0.8)
    return None if close is None else similar[close]


def only_letters(word: str) -> str:
    return re.sub(r"[\s_.-]", "", word).lower()
