"""Runs the user's own helm and kustomize."""

import shutil
import subprocess
from collections.abc import Sequence

from ..._model.base.errors import RenderError

LONGEST_RUN_SECONDS = 120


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
