"""Where a value came from: the user's line, and the path inside the object."""

from __future__ import annotations

import importlib.util
import json
import os
import re
import sys
import warnings
from collections.abc import Iterable
from contextvars import ContextVar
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


class Site(NamedTuple):
    """A call in the user's code. Its line is found only when needed: that search is linear."""

    code: CodeType
    offset: int
    checked: bool

    @property
    def line(self) -> int:
        lines = (line for start, end, line in self.code.co_lines() if start <= self.offset < end)
        return next(lines, None) or self.code.co_firstlineno

    def __str__(self) -> str:
        return location(self.code.co_filename, self.line)

    def warn(self, message: str) -> None:
        warnings.warn_explicit(message, DslWarning, self.code.co_filename, self.line)


def is_library_file(file: str) -> bool:
    return file.startswith(_LIBRARY_FILES)


def call_site(checked: bool = True, skip: int = 0) -> Site:
    """The innermost call from outside this library and the SDK, at least `skip` frames up."""
    frame = sys._getframe(1 + skip)
    while frame.f_back and frame.f_code.co_filename.startswith(_LIBRARY_FILES):
        frame = frame.f_back
    return Site(frame.f_code, frame.f_lasti, checked and VALIDATING.get())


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
