"""Finds the name that was meant, in a time that does not grow with the number of names."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ..._model.base.messages import did_you_mean

_MOST_COMPARED = 50  # among more choices, only a single slip is looked for
_SHORTEST_NAME = 3
# In a shorter word, another letter makes another word: "zone-a" and "zone-b", "mysql" and "mssql".
_SHORTEST_WORD = 6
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


class Choices:
    """The keys or the ports of one object."""

    def __init__(self, choices: Sequence[Any]) -> None:
        self.all = choices
        self._spellings = Spellings(map(str, choices)) if len(choices) > _MOST_COMPARED else None

    def did_you_mean(self, word: str) -> str:
        return did_you_mean(word, self._spellings.near(word) if self._spellings else self.all)


def _plain(text: str) -> str:
    return re.sub("[_./]", "-", text.lower())


def _keys(name: str) -> set[str]:
    """Two names that are near share one of these."""
    text = _plain(name[:512])
    kept = {i for number in _NUMBER.finditer(text) for i in range(*number.span())}
    return {text, *(text[:i] + text[i + 1 :] for i in range(len(text)) if i not in kept)}
