"""The text that a program gets for an unknown value. It can be passed on, but not looked into."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, Protocol

import pulumi

from ..._model.base.call_sites import OWN_FOLDER

_KNOW_IT_IS_TEXT = (os.path.dirname(pulumi.__file__) + os.sep, OWN_FOLDER)
_METHODS = frozenset(name for name in {*dir(str), *dir(dict)} if name[0] != "_")


class Owner(Protocol):
    def part(self, text: str, step: str | int, is_key: bool = True) -> str: ...

    def derived(self, text: str, *how: object) -> str: ...

    def need(self, text: str) -> None:
        """Raises, unless the run is only to learn what the program asks for."""


def _sees_text(frame: FrameType) -> bool:
    """`lift` is how an Output passes on the program's own `.name` and `[key]`."""
    return frame.f_code.co_filename.startswith(_KNOW_IT_IS_TEXT) and frame.f_code.co_name != "lift"


def _needs_the_value(name: str, guess: Callable[[], object]) -> Callable[..., Any]:
    def method(self: Placeholder, *arguments: object) -> object:
        if _sees_text(sys._getframe(1)) and hasattr(str, name):
            return getattr(str, name)(self, *arguments)
        self._owner.need(self._text)
        return guess()

    return method


class Placeholder(str):
    """A field of it, an item of it, or what a method makes of it, is another placeholder."""

    _owner: Owner
    _text: str

    def __new__(cls, text: str, owner: Owner) -> Placeholder:
        self = super().__new__(cls, text)
        self._text, self._owner = text, owner
        return self

    def __getattribute__(self, name: str) -> Any:
        if name[0] == "_" or (hasattr(str, name) and _sees_text(sys._getframe(1))):
            return super().__getattribute__(name)
        if name in _METHODS:
            return _Method(self, name)
        return Placeholder(self._owner.part(self._text, name, is_key=False), self._owner)

    def __getitem__(self, key: Any) -> str:
        if type(key) is not str and _sees_text(sys._getframe(1)):
            return self._text[key]
        if type(key) is str or (type(key) is int and key >= 0):
            return Placeholder(self._owner.part(self._text, key), self._owner)
        return Placeholder(self._owner.derived(self._text, "item", key), self._owner)

    def __add__(self, other: object) -> str:
        if isinstance(other, str):
            return Placeholder("".join([self._text, other]), self._owner)
        return Placeholder(self._owner.derived(self._text, "plus", other), self._owner)

    def __radd__(self, other: object) -> str:
        if isinstance(other, str):
            return Placeholder("".join([other, self._text]), self._owner)
        return Placeholder(self._owner.derived(self._text, "added to", other), self._owner)

    def __str__(self) -> str:
        return self._text if _sees_text(sys._getframe(1)) else self

    def __repr__(self) -> str:
        """The value may be no text, and so have no quotes."""
        if _sees_text(sys._getframe(1)):
            return repr(self._text)
        return Placeholder(self._owner.derived(self._text, "repr"), self._owner)

    def __bool__(self) -> bool:
        caller = sys._getframe(1)
        if type(caller.f_locals.get("__self__")).__name__.endswith("Result"):
            return False  # a provider's SDK checks the type of each result that is true
        if not _sees_text(caller):
            self._owner.need(self._text)
        return True

    def __deepcopy__(self, _: object) -> Placeholder:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (self._text,)


_GUESSES: dict[str, Callable[[], object]] = {
    "contains eq lt le gt ge": lambda: False,
    "ne": lambda: True,
    "hash len index int mul rmul sub rsub floordiv truediv mod": lambda: 1,
    "float": lambda: 1.0,
    "iter": lambda: iter(()),
}
for _names, _guess in _GUESSES.items():
    for _name in (f"__{name}__" for name in _names.split()):
        setattr(Placeholder, _name, _needs_the_value(_name, _guess))


class _Method(Placeholder):
    """Such as `.split`. If it is not called, it was a field of that name."""

    _of: Placeholder
    _name: str

    def __new__(cls, of: Placeholder, name: str) -> _Method:
        self = str.__new__(cls, text := of._owner.derived(of._text, name))
        self._text, self._owner, self._of, self._name = text, of._owner, of, name
        return self

    def __call__(self, *arguments: Any, **keywords: Any) -> object:
        owner, text = self._owner, self._of._text
        if self._name == "encode":  # what is made of bytes can no longer be recognised
            owner.need(text)
            return text.encode()
        if self._name == "get":
            text, arguments = owner.part(text, str(arguments[0])), arguments[1:]
            if not arguments:
                return Placeholder(text, owner)
        return Placeholder(owner.derived(text, self._name, arguments, keywords), owner)
