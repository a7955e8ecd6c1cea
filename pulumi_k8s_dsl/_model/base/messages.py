"""How paths, values and lists are written in a message."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice

Path = tuple[str | int, ...]
_MOST_LISTED = 8
_MOST_LINES = 20


def format_path(path: Iterable[str | int]) -> str:
    """`spec.containers[0].name`, with odd keys in brackets: `labels["a/b"]`."""
    steps = (
        f".{step}" if isinstance(step, str) and re.fullmatch(r"[\w$-]+", step) else [step]
        for step in path
    )
    return "".join(s if isinstance(s, str) else json.dumps(s) for s in steps).removeprefix(".")


def quoted(value: object) -> str:
    """A short value as it appears in a message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 80 else f'{text[:72]}..."'


def counted(count: int, word: str) -> str:
    return f"1 {word}" if count == 1 else f"{count} {word}s"


def some_of(values: Collection[object]) -> str:
    return first_few(values, quoted) or "none"


def first_few(
    values: Collection[object], show: Callable[[object], str] = str, most: int = _MOST_LISTED
) -> str:
    """Of what may be thousands, for a message."""
    more = len(values) - most
    shown = ", ".join(map(show, islice(values, most)))
    return f"{shown} and {more} more" if more > 0 else shown


def listed(values: Iterable[object], last: str = "or") -> str:
    *others, final = map(quoted, values)
    return f"{', '.join(others)} {last} {final}" if others else final


def first_lines(lines: Sequence[object]) -> list[str]:
    """As many lines as a person would read."""
    more = len(lines) - _MOST_LINES
    return [*map(str, lines[:_MOST_LINES]), *([f"and {more} more"] if more > 0 else [])]


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    import difflib  # only a mistake pays for it

    by_spelling = {spelling(choice): choice for choice in choices}
    matches = difflib.get_close_matches(spelling(word), by_spelling, n=1, cutoff=cutoff)
    return by_spelling[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str:
    match = closest(word, choices, cutoff)
    return f"; did you mean {quoted(match)}?" if match else ""


def spelling(word: str) -> str:
    return word.replace("_", "").lower()
