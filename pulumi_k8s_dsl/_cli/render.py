"""`pulumi-k8s-dsl render`."""

import argparse
import json
import re
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .._base.call_sites import location
from .._base.errors import InvalidValue, RenderError
from .._base.files import write_files
from .._render import project
from .._render.render import render
from .._render.result import Manifest, Manifests, name_of, namespace_of
from .._yaml.writer import key_order, to_yaml
from .programs import add_program_options, failure, note, prints_to_stderr

_APPLIED_FIRST = ("CustomResourceDefinition", "Namespace")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a program file or project folder")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="write a file per object")
    parser.add_argument("--format", choices=("yaml", "json", "mermaid"), default="yaml")
    add_program_options(parser)
    parser.add_argument("--show-secrets", action="store_true", help="print secrets unmasked")


def run(arguments: argparse.Namespace) -> None:
    if arguments.output and arguments.format == "mermaid":
        raise InvalidValue("-o writes a file for each object; to save the picture, use > FILE")
    root = project.find(arguments.path, None).root
    with prints_to_stderr(), warnings.catch_warnings():
        warnings.showwarning = _show_warning
        try:
            manifests = render(
                arguments.path,
                config=dict(arguments.config),
                stack=arguments.stack,
                stand_ins={},
                reveal=arguments.show_secrets,
                whole_process=True,
                warn=lambda message: note(f"warning: {message}"),
                kubernetes=arguments.kubernetes,
                goes_on=arguments.format == "mermaid",  # which marks what is wrong
            )
        except (Exception, SystemExit) as error:
            raise RenderError(failure(error, root)) from None
    if arguments.output:
        _write_files(manifests, arguments.output, arguments.format)
    elif arguments.format == "mermaid":
        sys.stdout.write(manifests.to_mermaid())
    elif arguments.format == "json":
        sys.stdout.write(_json({"apiVersion": "v1", "kind": "List", "items": manifests}))
    else:
        sys.stdout.write(to_yaml(manifests))
    _report(manifests)


def _show_warning(
    message: object, category: object, filename: str, lineno: int, *_: Any, **__: Any
) -> None:
    note(f"warning: {location(filename, lineno)}  {message}")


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
    note(f"wrote {len(files)} file{'' if len(files) == 1 else 's'} to {folder}")


def _report(manifests: Manifests) -> None:
    sections = {
        "logged by the program": manifests.messages,
        "masked secrets (--show-secrets prints them)": manifests.secrets,
        "unknown until deployed": manifests.unknowns,
        "no manifest": manifests.skipped,
    }
    for heading, lines in sections.items():
        if lines:
            note("\n  ".join([f"{heading}:", *lines]))
    for finding in manifests.findings:
        note(f"warning: {finding}")
    if not manifests:
        note("warning: the program declares no Kubernetes objects")
