"""A line on the terminal that says what a slow command is doing."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

DELAY_SECONDS = 2.0
_REDRAW_SECONDS = 0.1
_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function to call with each step. Quick runs and pipes see nothing of it."""
    on_terminal = sys.stderr.isatty()
    due = time.monotonic() + DELAY_SECONDS
    shown = False

    def show(step: str) -> None:
        nonlocal due, shown
        if on_terminal and time.monotonic() >= due:
            due, shown = time.monotonic() + _REDRAW_SECONDS, True
            text = "".join(filter(str.isprintable, step))[: shutil.get_terminal_size().columns - 1]
            print(_CLEAR_LINE + text, end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
