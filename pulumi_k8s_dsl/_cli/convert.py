"""`pulumi-k8s-dsl convert`."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from .._base.errors import InvalidValue
from .._base.files import write_files
from .._convert import convert
from .._yaml.documents import Document, read_paths
from .progress import progress


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for stdin")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the program here")
    parser.add_argument("--crds", type=Path, metavar="DIR", help="use this package from `generate`")


def run(arguments: argparse.Namespace) -> None:
    if arguments.output and arguments.output.suffix in (".yaml", ".yml", ".json"):
        raise InvalidValue(f"-o {arguments.output} would put Python in a manifest; name a .py file")
    with progress() as show:
        result = convert(_shown(read_paths(arguments.paths), show), arguments.crds)
    if arguments.output:
        write_files({arguments.output: result.code})
    else:
        sys.stdout.write(result.code)
    for warning in result.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if result.dropped:
        print("dropped, since the cluster sets them:", *result.dropped, sep="\n  ", file=sys.stderr)


def _shown(documents: Iterable[Document], show: Callable[[str], None]) -> Iterator[Document]:
    for count, document in enumerate(documents, start=1):
        show(f"converting object {count}, in {document.source}")
        yield document
