"""Finds the name that was meant, in a time that does not grow with the number of names."""

import re
from collections.abc import Iterable

_SHORTEST_NAME = 3
# In a shorter word, another letter makes another name: "zone-a" and "zone-b".
_SHORTEST_WORD = 4


def is_near(first: str, second: str) -> bool:
    """Whether one slip of a finger, or of the shift key, turns one into the other."""
    if first == second or re.findall("[0-9]+", first) != re.findall("[0-9]+", second):
        return False
    short, long = sorted((_plain(first), _plain(second)), key=len)
    start = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    if short == long or len(long) < _SHORTEST_NAME:
        return short == long
    if len(short) < len(long):
        return short[start:] == long[start + 1 :]
    if short[start + 1 :] == long[start + 1 :]:
        word = short[:start].rpartition("-")[2] + short[start:].partition("-")[0]
        return len(word) >= _SHORTEST_WORD
    return short[start:] == long[start : start + 2][::-1] + long[start + 2 :]


class Spellings:
    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, list[str]] = {}
        for name in names:
            for key in _keys(name):
                self._names.setdefault(key, []).append(name)

    def near(self, word: str) -> list[str]:
        found = (name for key in _keys(word) for name in self._names.get(key, ()))
        return sorted(name for name in set(found) if is_near(word, name))


def _plain(text: str) -> str:
    return re.sub("[_./]", "-", text.lower())


def _keys(name: str) -> set[str]:
    """Two names that are near share one of these."""
    text = _plain(name[:512])
    return {text, *(text[:i] + text[i + 1 :] for i, c in enumerate(text) if not c.isdigit())}
