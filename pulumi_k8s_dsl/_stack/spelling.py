"""Finds the name that was meant, in a time that does not grow with the number of names."""

import re
from collections.abc import Iterable

_SHORTEST_NAME = 3
# In a shorter word, another letter makes another name: "zone-a" and "zone-b".
_SHORTEST_WORD = 4
_NUMBER = re.compile(r"[0-9]+\b")  # another number is another object


def is_near(first: str, second: str) -> bool:
    """Whether one slip of a finger, or of the shift key, turns one into the other."""
    short, long = sorted((_plain(first), _plain(second)), key=len)
    if first == second or _NUMBER.findall(short) != _NUMBER.findall(long):
        return False
    start = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    if short == long or len(long) < _SHORTEST_NAME:
        return short == long
    if len(short) < len(long):
        return short[start:] == long[start + 1 :]
    if short[start + 1 :] == long[start + 1 :]:
        word = short[:start].rpartition("-")[2] + "?" + short[start + 1 :].partition("-")[0]
        return len(word) >= _SHORTEST_WORD
    return short[start:] == long[start : start + 2][::-1] + long[start + 2 :]


class Spellings:
    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, list[str]] = {}
        self._answers: dict[str, list[str]] = {}
        for name in names:
            for key in _keys(name):
                self._names.setdefault(key, []).append(name)

    def near(self, word: str) -> list[str]:
        if word not in self._answers:
            found = {name for key in _keys(word) for name in self._names.get(key, ())}
            self._answers[word] = sorted(name for name in found if is_near(word, name))
        return self._answers[word]


def _plain(text: str) -> str:
    return re.sub("[_./]", "-", text.lower())


def _keys(name: str) -> set[str]:
    """Two names that are near share one of these."""
    text = _plain(name[:512])
    kept = {i for number in _NUMBER.finditer(text) for i in range(*number.span())}
    return {text, *(text[:i] + text[i + 1 :] for i in range(len(text)) if i not in kept)}
