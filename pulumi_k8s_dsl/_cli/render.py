"""`pulumi-k8s-dsl render`."""

import argparse
import contextlib
import json
import os
import re
import sys
import traceback
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pulumi

from .._base.call_sites import is_users_file, location
from .._base.errors import DslError, RenderError
from .._base.files import write_files
from .._render import project
from .._render.render import render
from .._render.result import Manifest, Manifests, name_of, namespace_of
from .._yaml.writer import key_order, to_yaml

_APPLIED_FIRST = ("CustomResourceDefinition", "Namespace")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a program file or project folder")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="write a file per object")
    parser.add_argument("--format", choices=("yaml", "json"), default="yaml")
    parser.add_argument("--stack", help="read this stack's plain config")
    parser.add_argument("--config", action="append", type=_setting, default=[], metavar="KEY=VALUE")
    parser.add_argument("--show-secrets", action="store_true", help="print secrets unmasked")


def run(arguments: argparse.Namespace) -> None:
    root = project.find(arguments.path, None).root
    with _prints_to_stderr(), warnings.catch_warnings():
        warnings.showwarning = _show_warning
        try:
            manifests = render(
                arguments.path,
                config=dict(arguments.config),
                stack=arguments.stack,
                stand_ins={},
                reveal=arguments.show_secrets,
                whole_process=True,
                warn=lambda message: _note(f"warning: {message}"),
            )
        except (Exception, SystemExit) as error:
            raise RenderError(_failure(error, root)) from None
    if arguments.output:
        _write_files(manifests, arguments.output, arguments.format)
    elif arguments.format == "json":
        sys.stdout.write(_json({"apiVersion": "v1", "kind": "List", "items": manifests}))
    else:
        sys.stdout.write(to_yaml(manifests))
    _report(manifests)


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise argparse.ArgumentTypeError("expected KEY=VALUE")
    return key, value


def _note(text: str) -> None:
    print(text, file=sys.stderr)


def _show_warning(
    message: object, category: object, filename: str, lineno: int, *_: Any, **__: Any
) -> None:
    _note(f"warning: {location(filename, lineno)}  {message}")


@contextlib.contextmanager
def _prints_to_stderr() -> Iterator[None]:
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


def _failure(error: BaseException, root: Path) -> str:
    """One short message with the user's line, and none of the source, which may hold secrets."""
    # The SDK wraps a value that it cannot send in a text with the whole input.
    resource = str(error).partition("\n")[0] if str(error).startswith("While processing") else ""
    while str(error).startswith("While processing") and error.__cause__:
        error = error.__cause__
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
    elif isinstance(error, SystemExit):
        message = f"the program exited early, with {error.code!r}"
    where = [location(file.removeprefix(f"{root}{os.sep}"), line) for file, line in places[-1:]]
    return "  ".join(filter(None, [*where, resource, message]))


def _json(value: object) -> str:
    def ordered(value: object) -> object:
        if isinstance(value, dict):
            return {key: ordered(value[key]) for key in sorted(value, key=key_order)}
        return [ordered(item) for item in value] if isinstance(value, list) else value

    return json.dumps(ordered(value), indent=2, ensure_ascii=False) + "\n"


def _write_files(manifests: Sequence[Manifest], folder: Path, extension: str) -> None:
    files: dict[str, str] = {}
    for manifest in manifests:
        # kubectl applies a folder in name order, and other objects need these to exist.
        first = "0" if manifest["kind"] in _APPLIED_FIRST else None
        parts = filter(None, [first, manifest["kind"], namespace_of(manifest), name_of(manifest)])
        stem = re.sub(r"[^a-z0-9.-]+", "_", "-".join(map(str, parts)).lower())[:200]
        name, count = stem, 1
        while name in files:
            count += 1
            name = f"{stem}_{count}"
        files[name] = _json(manifest) if extension == "json" else to_yaml([manifest])
    folder.mkdir(parents=True, exist_ok=True)
    write_files({folder / f"{name}.{extension}": text for name, text in files.items()})
    _note(f"wrote {len(files)} file{'' if len(files) == 1 else 's'} to {folder}")


def _report(manifests: Manifests) -> None:
    sections = {
        "logged by the program": manifests.messages,
        "masked secrets (--show-secrets prints them)": manifests.secrets,
        "unknown until deployed": manifests.unknowns,
        "no manifest": manifests.skipped,
    }
    for heading, lines in sections.items():
        if lines:
            _note("\n  ".join([f"{heading}:", *lines]))
    if not manifests:
        _note("warning: the program declares no Kubernetes objects")
