"""Where a value came from: the user's line, and the path inside the object."""

import asyncio
import importlib.util
import os
import pathlib
import re
import sys
import warnings
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from itertools import takewhile
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple, TypeVar

import pulumi

from .errors import DslWarning, Problem

T = TypeVar("T")

VALIDATING: ContextVar[bool] = ContextVar("validating", default=True)
# The folder that locations are relative to, if not the working folder.
BASE: ContextVar[str | None] = ContextVar("base", default=None)


def _folders_of(package: str) -> Iterable[str]:
    """Without importing it."""
    spec = importlib.util.find_spec(package)
    return (spec and spec.submodule_search_locations) or ()


OWN_FOLDER = str(pathlib.Path(__file__).parents[2]) + os.sep
_LIBRARY_FILES = (
    OWN_FOLDER,
    os.path.dirname(pulumi.__file__),  # with no separator, so that providers' SDKs match too
    "<attrs generated",
    *(os.path.join(folder, "") for folder in _folders_of("attr")),
)
EVENT_LOOP = os.path.dirname(asyncio.__file__) + os.sep
_MOST_CALLERS = 12
_CALL = (lambda construct: construct()).__code__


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
    def is_in_event_loop(self) -> bool:
        return self.code.co_filename.startswith(EVENT_LOOP)

    @property
    def called_from(self) -> str:
        """The end of a message: the user's calls that led here, if this is in a function."""
        frames = takewhile(lambda at: not at[0].co_filename.startswith(EVENT_LOOP), self.callers)
        own = [str(Site(*at, True)) for at in frames if is_users_file(at[0].co_filename)]
        others = [place for place in dict.fromkeys(own) if place != str(self)]
        return f" (called from {', '.join(others)})" if others else ""

    def problem(self, rule: str, path: str, message: str) -> Problem:
        return Problem(str(self), path, message, rule, called_from=self.called_from)

    def warn(self, message: str, problem: Problem | None = None) -> None:
        warning = DslWarning(message + self.called_from)
        warning.problem = problem
        warnings.warn_explicit(warning, DslWarning, self.code.co_filename, self.line)


# The objects of a loop share their sites, which spares memory and the garbage collector.
_SITES: dict[tuple[int, ...], Site] = {}
_MOST_SITES = 4096


def is_users_file(file: str) -> bool:
    return not file.startswith(("<frozen", "<string>", *_LIBRARY_FILES, *_installed_folders()))


def is_library_file(file: str) -> bool:
    """One of ours, of the SDK, or of a provider's SDK."""
    return file.startswith(_LIBRARY_FILES)


def _installed_folders() -> list[str]:
    import sysconfig  # only a mistake pays for it

    return [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]


def _users_frame(frame: FrameType) -> FrameType:
    while frame.f_code.co_filename.startswith(_LIBRARY_FILES) and frame.f_back:
        frame = frame.f_back
    return frame


def call_site(checked: bool = True, skip: int = 0) -> Site:
    """The innermost call from outside this library and the SDK, at least `skip` frames up."""
    frame = _users_frame(sys._getframe(1 + skip))
    frames, key = [frame], [checked and VALIDATING.get(), id(frame.f_code), frame.f_lasti]
    while frame.f_code.co_name != "<module>" and frame.f_back and len(frames) <= _MOST_CALLERS:
        frames.append(frame := frame.f_back)
        key += id(frame.f_code), frame.f_lasti
    if (site := _SITES.get(tuple(key))) is None:
        if len(_SITES) > _MOST_SITES:
            _SITES.clear()
        own, *callers = ((frame.f_code, frame.f_lasti) for frame in frames)
        site = _SITES[tuple(key)] = Site(*own, bool(key[0]), tuple(callers))
    return site


def from_users_line(construct: Callable[[], T]) -> Callable[[], T]:
    """Pulumi records the line that calls a constructor. This makes it the user's, and not ours."""
    frame = _users_frame(sys._getframe(1))
    code = _CALL.replace(co_filename=frame.f_code.co_filename, co_firstlineno=frame.f_lineno or 1)
    return FunctionType(code, {}, None, (construct,))


def ipython() -> Any:
    """Its shell, or None if this is no notebook."""
    return (module := sys.modules.get("IPython")) and module.get_ipython()


def location(file: str, line: int) -> str:
    if re.search(r"ipykernel_\d+|<ipython-input", file):
        compiler = getattr(ipython(), "compile", None)  # before IPython 8, it knows no numbers
        named = getattr(compiler, "format_code_name", lambda _: None)(file)
        return f"cell {named[1].strip('In[]')}, line {line}" if named else f"cell:{line}"
    return f"{shown_path(file)}:{line}"


def shown_path(file: str) -> str:
    return file.removeprefix((BASE.get() or os.getcwd()) + os.sep)
