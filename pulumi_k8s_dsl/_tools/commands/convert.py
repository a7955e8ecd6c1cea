"""`pulumi-k8s-dsl convert`."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ..._helm.sources.kustomize import read_built
from ..._model.base.errors import InvalidValue
from ..._model.base.writing import is_signed, signed, text_of, write_files
from ..._model.yaml.documents import Document, read_values, texts_in
from ..convert import Conversion, convert
from ..convert.chart_values import convert_values
from ..generate.known_kinds import generated_charts
from ..output.progress import progress


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for stdin")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the program here")
    parser.add_argument("--crds", type=Path, metavar="DIR", help="use this package from `generate`")
    summary = "PATH has values for the chart in this package; DIR.NAME chooses one of several"
    parser.add_argument("--chart", type=Path, metavar="DIR", help=summary)
    parser.add_argument(
        "--adopt", action="store_true", help="import the objects of a `kubectl get`"
    )
    parser.add_argument("--force", action="store_true", help="overwrite FILE even if it was edited")


def run(arguments: argparse.Namespace) -> None:
    if arguments.output and arguments.output.suffix in (".yaml", ".yml", ".json"):
        raise InvalidValue(f"-o {arguments.output} would put Python in a manifest; name a .py file")
    with progress() as show:
        if arguments.chart:
            result = _of_values(arguments)
        else:
            documents = _shown(read_built(arguments.paths), show)
            result = convert(documents, arguments.crds, arguments.adopt)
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
        "to give your stack the config that this program needs, run:": result.commands,
    }
    for heading, lines in sections.items():
        if lines:
            print(heading, *lines, sep="\n  ", file=sys.stderr)


def _of_values(arguments: argparse.Namespace) -> Conversion:
    if arguments.crds or arguments.adopt:
        raise InvalidValue("--crds and --adopt are for manifests, and --chart is for values")
    if folder := next(filter(os.path.isdir, arguments.paths), None):
        raise InvalidValue(f"{folder} is a folder; with --chart, name each file of values in order")
    charts = generated_charts(arguments.chart)
    if len(charts) > 1:
        choices = " or ".join(f"{arguments.chart}.{name}" for name in charts)
        raise InvalidValue(f"--chart: {arguments.chart} has several charts; write {choices}")
    ((module, kind),), warnings = charts.values(), list[str]()
    documents = [read_values(text, source) for text, source in texts_in(arguments.paths)]
    code = convert_values(documents, module, kind, warnings.append)
    return Conversion(code, warnings, [], [], [], {})


def _shown(documents: Iterable[Document], show: Callable[[str], None]) -> Iterator[Document]:
    for count, document in enumerate(documents, start=1):
        show(f"converting object {count}, in {document.source}")
        yield document
