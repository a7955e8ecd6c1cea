"""`pulumi-k8s-dsl generate`."""

import argparse
import keyword
import sys
from pathlib import Path

from .._base.errors import InvalidValue
from .._base.messages import quoted
from .._generate.from_crd import Part, Version, served_versions
from .._generate.package import package_files, write_package
from .._rules.cel import library
from .._schema.facts import CEL
from .._yaml.documents import read_paths
from .progress import progress


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="CRD_PATH", help="a file, a folder, or -")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="the package's folder"
    )


def run(arguments: argparse.Namespace) -> None:
    folder: Path = arguments.output
    name = folder.resolve().name
    if not name.isidentifier() or keyword.iskeyword(name):
        raise InvalidValue(f"{quoted(name)} cannot be imported; name the folder like `my_crds`")
    versions: list[Version] = []
    notes: list[str] = []
    others = 0
    with progress() as show:
        for document in read_paths(arguments.paths):
            show(f"reading {document.source}")
            if document.value["kind"] == "CustomResourceDefinition":
                place = f"{document.source}:{document.line}"
                versions += (served := list(served_versions(Part(document.value, place))))
                notes += [] if served else [f"{place}  the CRD serves no version"]
            else:
                others += 1
        if not versions:
            raise InvalidValue("found no CustomResourceDefinition with a served version")
        show(f"writing {folder}")
        write_package(package_files(versions, notes.append), folder)
    if not library.is_installed() and any(
        CEL in str(version.schema.values) for version in versions
    ):
        notes.append(library.MISSING)
    for note in notes:
        print(f"warning: {note}", file=sys.stderr)
    kinds = len({(version.module.partition(".")[0], version.kind) for version in versions})
    skipped = f", and passed over {others} other object{'s' * (others > 1)}" if others else ""
    print(f"wrote {kinds} kind{'s' * (kinds > 1)} to {folder}{skipped}", file=sys.stderr)
