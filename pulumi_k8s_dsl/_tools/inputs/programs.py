"""Runs a user's program for a command, and says briefly why it failed."""

import argparse
import contextlib
import os
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pulumi

from ..._checks.rules.served import minor_version
from ..._model.base.call_sites import is_users_file, location
from ..._model.base.errors import DslError, InvalidValue, RenderError, without_warnings
from ..._model.base.writing import write_files
from ..render import project
from ..render.job import Job
from ..render.running import recorded
from ..unknowns.sdk_hooks import IN_APPLY
from ..unknowns.skeleton import Question, skeleton
from ..unknowns.stand_ins import StandIns


def add_program_options(parser: argparse.ArgumentParser, has_stack: bool = True) -> None:
    if has_stack:
        parser.add_argument("--stack", help="read this stack's plain config")
    parser.add_argument("--config", action="append", type=_setting, default=[], metavar="KEY=VALUE")
    parser.add_argument(
        "--stand-ins",
        action="append",
        default=[],
        metavar="FILE",
        help="values for unknown ones: YAML, JSON, or from `pulumi stack export`; may be repeated",
    )
    parser.add_argument(
        "--write-stand-ins",
        type=Path,
        metavar="FILE",
        help="only write a skeleton of the stand-ins that the program asks for",
    )
    parser.add_argument(
        "--kubernetes", type=_version, metavar="VERSION", help="the target, such as 1.29"
    )


def program_job(
    arguments: argparse.Namespace, path: Path, stand_ins: StandIns, **options: Any
) -> Job:
    """With what the flags of `add_program_options` say."""
    return Job(
        lambda message: note(f"warning: {message}"),
        dict(arguments.config),
        arguments.stack or exported_stack(path, stand_ins),
        stand_ins,
        kubernetes=arguments.kubernetes,
        whole_process=True,
        **options,
    )


def jobs_of_each_stack(
    arguments: argparse.Namespace,
    programs: Iterable[Path],
    named: Sequence[str],
    stand_ins: StandIns,
) -> Iterator[tuple[Path, Job]]:
    """Those that are `named`, or else each that has a file."""
    for path in programs:
        for stack in [*(named or project.find(path, None).stacks)] or [""]:
            own = argparse.Namespace(**{**vars(arguments), "stack": stack})
            yield path, program_job(own, path, stand_ins)


def exported_stack(program: Path, stand_ins: StandIns) -> str | None:
    """The stack that the program's own export is of."""
    if not stand_ins.exports:
        return None
    name = project.find(program, None).name
    export = stand_ins.export_of(None if name == project.DEFAULT_PROJECT else name, None)
    return export.stack if export else None


def write_skeleton(file: Path, jobs: Iterable[tuple[Path, Job]]) -> int:
    """Each program is run for this alone, since it goes on with guesses where it needs a value."""
    if file.is_file():
        raise InvalidValue(f"{file} exists; name a new file, and give both to --stand-ins")
    questions: dict[Question, str] = {}
    errors = []
    for path, job in jobs:
        with prints_to_stderr(), without_warnings():
            recording = recorded(path, replace(job, guesses=True, goes_on=True, expand=None))
        questions |= recording.questions
        errors += [failure(recording.error, Path.cwd())] if recording.error else []
    if questions or not errors:
        write_files({file: skeleton(questions)})
        note(f"wrote {file}; fill in what you need, and pass it to --stand-ins")
    if errors:
        raise RenderError(
            "\n".join(["the program stopped early, so it may ask for more:", *errors])
        )
    return 0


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
        return str(error) if isinstance(error, RenderError) else f"{type(error).__name__}: {error}"
    message = f"{type(error).__name__}: {error}"
    trace, is_from_a_secret = vars(error).get(IN_APPLY, (error.__traceback__, False))
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(trace)
        if is_users_file(frame.f_code.co_filename)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 1))
        message = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, pulumi.ConfigMissingError):
        message = f"missing config {error.key}; pass --config {error.key}=VALUE, or --stack"
    elif isinstance(error, pulumi.ConfigTypeError):  # its own text has the value
        message = f"the value of config {error.key} is not a valid {error.expect_type}"
    elif is_from_a_secret:
        message = f"{type(error).__name__} in the apply of a secret, so its text is left out"
    elif isinstance(error, SystemExit):
        message = f"the program exited early, with {error.code!r}"
    where = [location(file.removeprefix(f"{root}{os.sep}"), line) for file, line in places[-1:]]
    return "  ".join(filter(None, [*where, resource, message]))
