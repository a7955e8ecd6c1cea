"""`pulumi-k8s-dsl generate`."""

import argparse
import keyword
import sys
from collections.abc import Callable
from pathlib import Path

from ..._checks.cel import library
from ..._checks.crds.from_crd import Part, Version, served_versions
from ..._model.base.errors import InvalidValue
from ..._model.base.messages import counted, quoted
from ..._model.schema.facts import CEL
from ..._model.yaml.documents import read_paths
from ..generate.package import Package
from ..output.progress import progress

Say = Callable[[str], None]


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a file or a folder with CRDs, - for stdin, or a chart's folder, archive or name"
    parser.add_argument("paths", nargs="+", metavar="PATH", help=summary)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="the package's folder"
    )
    parser.add_argument("--repo", metavar="URL", help="the repository of the chart")
    parser.add_argument("--version", help="the version of the chart; default: the newest")


def run(arguments: argparse.Namespace) -> None:
    folder: Path = arguments.output
    name = folder.resolve().name
    if not name.isidentifier() or keyword.iskeyword(name):
        raise InvalidValue(f"{quoted(name)} cannot be imported; name the folder like `my_crds`")
    is_named = bool(arguments.repo or arguments.version)
    if is_named and arguments.paths[1:]:
        raise InvalidValue("--repo and --version are for one chart; generate the rest apart")
    charts = [path for path in arguments.paths if is_named or _is_chart(path)]
    notes: list[str] = []
    package = Package(folder, notes.append)
    with progress() as show:
        paths = [path for path in arguments.paths if path not in charts]
        written = [_add_crds(package, paths, show, notes.append, folder)] if paths else []
        for chart in charts:
            show(f"reading {chart}" if "@" not in chart else "reading the chart")
            written.append(_add_chart(package, chart, arguments, notes.append))
        show(f"writing {folder}")
        package.write()
    for line in [*(f"warning: {note}" for note in dict.fromkeys(notes)), *written]:
        print(line, file=sys.stderr)


def _is_chart(path: str) -> bool:
    is_file = path.endswith((".tgz", ".tar.gz")) or Path(path).name == "Chart.yaml"
    return is_file or path.startswith("oci://") or Path(path, "Chart.yaml").is_file()


def _add_crds(package: Package, paths: list[str], show: Say, warn: Say, folder: Path) -> str:
    versions: list[Version] = []
    others = 0
    for document in read_paths(paths):
        show(f"reading {document.source}")
        if document.value["kind"] == "CustomResourceDefinition":
            place = f"{document.source}:{document.line}"
            versions += (served := list(served_versions(Part(document.value, place))))
            if not served:
                warn(f"{place}  the CRD serves no version")
        else:
            others += 1
    if not versions:
        raise InvalidValue("found no CustomResourceDefinition with a served version")
    package.add_crds(versions)
    if not library.is_installed() and any(
        CEL in str(version.schema.values) for version in versions
    ):
        warn(library.MISSING)
    kinds = len({(version.module.partition(".")[0], version.kind) for version in versions})
    skipped = f", and passed over {counted(others, 'other object')}" if others else ""
    return f"wrote {counted(kinds, 'kind')} to {folder}{skipped}"


def _add_chart(package: Package, chart: str, arguments: argparse.Namespace, warn: Say) -> str:
    from ..._helm.typed.chart_facts import chart_facts
    from ..._helm.typed.from_chart import keys_that_went  # CRDs do not pay for these

    facts = chart_facts(chart, arguments.repo, arguments.version, arguments.output, warn)
    about, old = facts["chart"], package.add_chart(facts)
    if old and old["chart"]["name"] != about["name"]:
        names = f"{quoted(about['name'])} and {quoted(old['chart']['name'])}"
        raise InvalidValue(f"{names} would get one name in Python; give one another package")
    lines = [f"wrote the chart {about['name']} {about['version']} to {arguments.output}"]
    if old and (gone := [*keys_that_went(old, facts)]):
        lines += [f"these keys of {old['chart']['version']} are gone:", *(f"  {k}" for k in gone)]
    return "\n".join(lines)
