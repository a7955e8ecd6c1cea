"""`pulumi-k8s-dsl render`."""

import argparse
import sys
import warnings
from pathlib import Path
from typing import Any

from ..._model.base.call_sites import location
from ..._model.base.errors import InvalidValue, RenderError
from ..._model.base.messages import quoted
from ..._model.yaml.writer import to_yaml
from ..inputs.programs import (
    add_program_options,
    failure,
    note,
    prints_to_stderr,
    program_job,
    write_skeleton,
)
from ..output.folders import Folder, to_json
from ..render import project
from ..render.result import Manifests
from ..render.running import rendered
from ..unknowns.stand_ins import read_stand_ins


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a program file or project folder")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="write a file per object")
    parser.add_argument("--format", choices=("yaml", "json", "mermaid"), default="yaml")
    parser.add_argument(
        "--prune", action="store_true", help="with -o, remove the files of objects that are gone"
    )
    parser.add_argument("--check", action="store_true", help="with -o, only fail if DIR is stale")
    parser.add_argument("--force", action="store_true", help="with -o, overwrite edited files too")
    parser.add_argument(
        "--expand", action="store_true", help="expand charts, overlays and YAML files"
    )
    add_program_options(parser)
    parser.add_argument("--show-secrets", action="store_true", help="print secrets unmasked")


def run(arguments: argparse.Namespace) -> int:
    if (arguments.prune or arguments.check) and not arguments.output:
        raise InvalidValue("--prune and --check are about a folder; name it with -o DIR")
    if arguments.output and arguments.format == "mermaid":
        raise InvalidValue("-o writes a file for each object; to save the picture, use > FILE")
    root = project.find(arguments.path, None).root
    job = program_job(
        arguments,
        arguments.path,
        read_stand_ins(arguments.stand_ins),
        expand="strictly" if arguments.expand else None,
        reveal=arguments.show_secrets,
        goes_on=arguments.format == "mermaid",  # the picture marks what is wrong
    )
    if arguments.write_stand_ins:
        return write_skeleton(arguments.write_stand_ins, [(arguments.path, job)])
    with prints_to_stderr(), warnings.catch_warnings():
        warnings.showwarning = _show_warning
        try:
            manifests = rendered(arguments.path, job)
        except (Exception, SystemExit) as error:
            raise RenderError(failure(error, root)) from None
    differences = ""
    if arguments.check:
        differences = "".join(Folder(arguments.output, manifests, arguments.format).differences())
        sys.stdout.write(differences)
    elif arguments.output:
        folder = Folder(arguments.output, manifests, arguments.format)
        folder.write(arguments.prune, arguments.expand, arguments.force)
    elif arguments.format == "mermaid":
        sys.stdout.write(manifests.to_mermaid())
    elif arguments.format == "json":
        sys.stdout.write(
            to_json({"apiVersion": "v1", "kind": "List", "items": manifests._printed()})
        )
    else:
        sys.stdout.write(to_yaml(manifests._printed()))
    _report(manifests)
    if arguments.format != "mermaid":
        for why in dict.fromkeys(manifests._incomplete.values()):
            note(f"note: a cluster refuses each object that has the annotation {quoted(why)}")
    if differences:
        note(f"error: {arguments.output} is stale; render it again, with --prune")
    return 1 if differences else 0


def _show_warning(
    message: object, category: object, filename: str, lineno: int, *_: Any, **__: Any
) -> None:
    note(f"warning: {location(filename, lineno)}  {message}")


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
