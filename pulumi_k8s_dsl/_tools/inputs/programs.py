"""Runs a user's program for a command, and says briefly why it failed."""

import argparse
import contextlib
import os
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pulumi

from ..._checks.rules.served import minor_version
from ..._model.base import probes
from ..._model.base.call_sites import is_users_file, location
from ..._model.base.errors import DslError, RenderError
from ..render.job import Job


def add_program_options(parser: argparse.ArgumentParser, has_stack: bool = True) -> None:
    if has_stack:
        parser.add_argument("--stack", help="read this stack's plain config")
    parser.add_argument("--config", action="append", type=_setting, default=[], metavar="KEY=VALUE")
    parser.add_argument(
        "--kubernetes", type=_version, metavar="VERSION", help="the target, such as 1.29"
    )


def program_job(arguments: argparse.Namespace, **options: Any) -> Job:
    """With what the flags of `add_program_options` say."""
    return Job(
        lambda message: note(f"warning: {message}"),
        dict(arguments.config),
        arguments.stack,
        kubernetes=arguments.kubernetes,
        whole_process=True,
        **options,
    )


def _version(text: str) -> int:
    try:
        return minor_version(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise argparse.ArgumentTypeError("expected KEY=VALUE")
    return key, value


def note(text: str) -> None:
    print(text, file=sys.stderr)


@contextlib.contextmanager
def prints_to_stderr() -> Iterator[None]:
    """At the level of the file descriptor, so that it holds for child processes too."""
    original = os.dup(1)
    os.dup2(2, 1)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(original, 1)
        os.close(original)


def failure(error: BaseException, root: Path) -> str:
    """One short message with the user's line, and none of the source, which may hold secrets."""
    # The SDK wraps a value that it cannot send in a text with the whole input.
    resource = str(error).partition("\n")[0] if str(error).startswith("While processing") else ""
    while str(error).startswith("While processing") and error.__context__:
        error = error.__context__  # some releases make an error its own `__cause__`
    if isinstance(error, DslError):
        return str(error) if type(error) is RenderError else f"{type(error).__name__}: {error}"
    message = f"{type(error).__name__}: {error}"
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_users_file(frame.f_code.co_filename)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 1))
        message = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, pulumi.ConfigMissingError):
        message = f"missing config {error.key}; pass --config {error.key}=VALUE, or --stack"
    elif isinstance(error, pulumi.ConfigTypeError):  # its own text has the value
        message = f"the value of config {error.key} is not a valid {error.expect_type}"
    elif probes.is_from_a_secret(error):
        message = f"{type(error).__name__} in the apply of a secret, so its text is left out"
    elif isinstance(error, SystemExit):
        message = f"the program exited early, with {error.code!r}"
    where = [location(file.removeprefix(f"{root}{os.sep}"), line) for file, line in places[-1:]]
    return "  ".join(filter(None, [*where, resource, message]))
