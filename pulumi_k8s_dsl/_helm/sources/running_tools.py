"""Runs the user's own helm and kustomize."""

import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..._model.base.errors import RenderError

LONGEST_RUN_SECONDS = 120
ENDING = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
_FOLDERS: set[str] = set()


class Unavailable(RenderError):
    """A tool that is not installed, or something that is not on this machine."""


class Refused(RenderError):
    """A tool ran to its end, and said no."""


def run_tool(command: Sequence[str], input: str = "") -> str:
    if not shutil.which(tool := command[0]):
        raise Unavailable(f"this needs {tool}, which is not on the PATH; install it")
    try:
        done = subprocess.run(
            command, input=input.encode(), capture_output=True, timeout=LONGEST_RUN_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise RenderError(f"{tool} was stopped after {LONGEST_RUN_SECONDS} seconds") from None
    if done.returncode < 0:
        raise RenderError(f"{tool} was ended by signal {-done.returncode}")
    if done.returncode:
        raise Refused(f"{tool} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """It may hold a password, so it is removed even if the process is told to end."""
    with tempfile.TemporaryDirectory() as folder:
        _FOLDERS.add(folder)
        _replace_handlers(signal.SIG_DFL, _remove_and_end)
        try:
            yield Path(folder)
        finally:
            _FOLDERS.remove(folder)
            if not _FOLDERS:
                _replace_handlers(_remove_and_end, signal.SIG_DFL)


def _replace_handlers(old: Any, new: Any) -> None:
    """Those of the program stay."""
    for number in ENDING:
        if (
            signal.getsignal(number) == old
            and threading.current_thread() is threading.main_thread()
        ):
            signal.signal(number, new)


def _remove_and_end(number: int, _: object) -> None:
    for folder in [*_FOLDERS]:
        shutil.rmtree(folder, ignore_errors=True)
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
