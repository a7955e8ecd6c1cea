"""`pulumi-k8s-dsl convert`."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from .._base.errors import InvalidValue
from .._base.files import is_signed, signed, text_of, write_files
from .._convert import convert
from .._render.tools import read_built
from .._yaml.documents import Document
from .progress import progress


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for stdin")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the program here")
    parser.add_argument("--crds", type=Path, metavar="DIR", help="use this package from `generate`")
    parser.add_argument(
        "--adopt", action="store_true", help="import the objects of a `kubectl get`"
    )
    parser.add_argument("--force", action="store_true", help="overwrite FILE even if it was edited")


def run(arguments: argparse.Namespace) -> None:
    if arguments.output and arguments.output.suffix in (".yaml", ".yml", ".json"):
        raise InvalidValue(f"-o {arguments.output} would put Python in a manifest; name a .py file")
    with progress() as show:
        result = convert(_shown(read_built(arguments.paths), show), arguments.crds, arguments.adopt)
    code = signed(result.code, "convert")
    if arguments.output and arguments.output.is_file() and not arguments.force:
        old = text_of(arguments.output)
        if old not in ("", result.code) and not is_signed(old, "convert"):
            raise InvalidValue(
                f"{arguments.output} is not as convert wrote it; --force overwrites it"
            )
    if arguments.output:
        write_files({arguments.output: code})
    else:
        sys.stdout.write(code)
    for warning in result.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    sections = {
        "left out:": result.left_out,
        "dropped, since the cluster sets them:": result.dropped,
        "to put the values of Secrets into your stack's config, run:": result.commands,
    }
    for heading, lines in sections.items():
        if lines:
            print(heading, *lines, sep="\n  ", file=sys.stderr)


def _shown(documents: Iterable[Document], show: Callable[[str], None]) -> Iterator[Document]:
    for count, document in enumerate(documents, start=1):
        show(f"converting object {count}, in {document.source}")
        yield document
