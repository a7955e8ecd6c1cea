"""Where a value came from: the user's line, and the path inside the object."""

from __future__ import annotations

import asyncio
import functools
import importlib.util
import json
import os
import re
import sys
import warnings
from collections.abc import Collection, Iterable
from contextvars import ContextVar
from itertools import islice, takewhile
from types import CodeType
from typing import NamedTuple

import pulumi

from .errors import DslWarning

Path = tuple[str | int, ...]

VALIDATING: ContextVar[bool] = ContextVar("validating", default=True)


def _folders_of(package: str) -> Iterable[str]:
    """Without importing it."""
    spec = importlib.util.find_spec(package)
    return (spec and spec.submodule_search_locations) or ()


_LIBRARY_FILES = (
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
    os.path.dirname(pulumi.__file__),  # with no separator, so that providers' SDKs match too
    "<attrs generated",
    *(os.path.join(folder, "") for folder in _folders_of("attr")),
)
_EVENT_LOOP = os.path.dirname(asyncio.__file__) + os.sep
_MOST_CALLERS = 12
_MOST_LISTED = 8


class Site(NamedTuple):
    """A call in the user's code. Its line is found only when needed: that search is linear."""

    code: CodeType
    offset: int
    checked: bool
    callers: tuple[tuple[CodeType, int], ...] = ()

    @property
    def line(self) -> int:
        lines = (line for start, end, line in self.code.co_lines() if start <= self.offset < end)
        return next(lines, None) or self.code.co_firstlineno

    def __str__(self) -> str:
        return location(self.code.co_filename, self.line)

    @property
    def called_from(self) -> str:
        """The end of a message: the user's calls that led here, if this is in a function."""
        frames = takewhile(lambda at: not at[0].co_filename.startswith(_EVENT_LOOP), self.callers)
        own = [str(Site(*at, True)) for at in frames if is_users_file(at[0].co_filename)]
        return f" (called from {', '.join(dict.fromkeys(own))})" if own else ""

    def warn(self, message: str) -> None:
        message += self.called_from
        warnings.warn_explicit(message, DslWarning, self.code.co_filename, self.line)


def is_users_file(file: str) -> bool:
    return not file.startswith(("<frozen", "<string>", *_LIBRARY_FILES, *_installed_folders()))


@functools.cache
def _installed_folders() -> list[str]:
    import sysconfig  # only a mistake pays for it

    return [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]


def call_site(checked: bool = True, skip: int = 0) -> Site:
    """The innermost call from outside this library and the SDK, at least `skip` frames up."""
    frame = sys._getframe(1 + skip)
    while frame.f_back and frame.f_code.co_filename.startswith(_LIBRARY_FILES):
        frame = frame.f_back
    code, offset, callers = frame.f_code, frame.f_lasti, []
    for _ in range(_MOST_CALLERS):
        if frame.f_code.co_name == "<module>" or frame.f_back is None:
            break
        frame = frame.f_back
        callers.append((frame.f_code, frame.f_lasti))
    return Site(code, offset, checked and VALIDATING.get(), tuple(callers))


def location(file: str, line: int) -> str:
    if re.search(r"ipykernel_\d+|<ipython-input", file):
        return f"cell:{line}"
    return f"{file.removeprefix(os.getcwd() + os.sep)}:{line}"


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


def some_of(values: Collection[object]) -> str:
    """The first few of what may be thousands, for a message."""
    more = len(values) - _MOST_LISTED
    shown = ", ".join(map(quoted, islice(values, _MOST_LISTED))) or "none"
    return f"{shown} and {more} more" if more > 0 else shown
