"""The corpus through convert and render, with kubectl reading both sides."""

import json
import random
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from pulumi_k8s_dsl import InvalidValue
from pulumi_k8s_dsl._model.yaml.documents import read_paths
from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl._tools.convert import convert

from ..convert.support import assert_ruff_accepts, converted, deepest_crd, rendered, tool
from ..support import render_despite_errors

pytestmark = [
    pytest.mark.cluster,
    pytest.mark.corpus,
    pytest.mark.filterwarnings("ignore::pulumi_k8s_dsl.DslWarning"),
]

SERVER_METADATA = [
    *("uid", "resourceVersion", "generation", "selfLink", "managedFields"),
    *("creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds"),
]
BOOKKEEPING = [
    "kubectl.kubernetes.io/last-applied-configuration",
    "deployment.kubernetes.io/revision",
]
QUANTITY = re.compile(r"\.(limits|requests|hard|capacity)\.[^.]+$|\.averageValue$")


def kubectl_reads(server, *paths):
    """The objects in the files, and kubectl's complaints. An empty patch changes nothing."""
    files = [f"--filename={path}" for path in paths]
    done = server.kubectl("patch", "--local", "--type=json", "-p[]", "-ojson", *files, check=False)
    return [json.loads(text) for text in re.split(r"(?m)^(?=\{)", done.stdout)[1:]], done.stderr


def without_drops(manifest):
    """What docs/convert.md says that convert drops."""
    kept = without_empty_timestamps(manifest)
    if isinstance(kept.get("status"), dict | None):
        kept.pop("status", None)
    metadata = kept.get("metadata") or {}
    for key in SERVER_METADATA:
        metadata.pop(key, None)
    annotations = metadata.get("annotations") or {}
    if [annotations.pop(key) for key in BOOKKEEPING if key in annotations] and not annotations:
        del metadata["annotations"]
    return kept


def without_empty_timestamps(value):
    if isinstance(value, list):
        return [without_empty_timestamps(item) for item in value]
    if not isinstance(value, dict):
        return value
    entries = (entry for entry in value.items() if entry != ("creationTimestamp", None))
    return {key: without_empty_timestamps(item) for key, item in entries}


def differences(before, after, path=""):
    """Each place where the two differ, as one of the stated exceptions or else as its path."""
    if type(before) is type(after) is dict:
        for key in sorted(before.keys() | after.keys()):
            yield from differences(before.get(key, ...), after.get(key, ...), f"{path}.{key}")
    elif type(before) is type(after) is list and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif (type(before), before) == (type(after), after):
        return
    elif before is ... and (path, after) in [
        (".metadata", {"name": "unnamed"}),
        (".metadata.name", "unnamed"),
    ]:
        yield "gets a name"
    elif before is None and after is ... and path.count(".") == 1:
        yield "loses a top-level null"
    elif QUANTITY.search(path) and type(before) in (int, float) and type(after) is str:
        yield "has a quantity as a string" if Decimal(after) == Decimal(str(before)) else path
    else:
        yield path


def outcomes(originals, results):
    pairs = zip(originals, results, strict=True)
    found = [set(differences(without_drops(a), without_empty_timestamps(b))) for a, b in pairs]
    return Counter(outcome for each in found for outcome in each or ["equal"])


def identity(manifest):
    metadata = manifest.get("metadata") or {}
    name = metadata.get("name", "unnamed")
    return manifest["apiVersion"], manifest["kind"], metadata.get("namespace") or "", name


@pytest.fixture(scope="module", params=[60, pytest.param(None, marks=pytest.mark.whole, id="all")])
def files(corpus, request):
    """A seeded sample, or all. Those that hold only comments are left out."""
    found = sorted(path for path in corpus.rglob("*") if path.suffix in (".yaml", ".yml", ".json"))
    if request.param:  # with a custom resource and its CRD
        crd = next(path for path in found if "0servicemonitorCustom" in path.name)
        user = next(path for path in found if path.name == "grafana-serviceMonitor.yaml")
        found = sorted({*random.Random(6).sample(found, request.param), crd, user})
    return [path for path in found if re.search(rb"(?m)^[ \t]*[^#\s]", path.read_bytes())]


@pytest.fixture(scope="module")
def programs(files):
    """The program for each file that convert accepts."""
    found = {}
    for path in files:
        try:
            found[path] = convert(read_paths([str(path)]))
        except InvalidValue as error:
            assert re.match(rf"{re.escape(str(path))}:\d+  \w", str(error))
    return found


@pytest.fixture(scope="module")
def renders(programs):
    return [rendered(result.code, result.config) for result in programs.values()]


@pytest.fixture(scope="module")
def project(corpus, programs, tmp_path_factory):
    """A folder with a program for each set, and one for the custom resources beside their types."""
    folder = tmp_path_factory.mktemp("converted")
    for subset in {path.relative_to(corpus).parts[0] for path in programs}:
        paths = [str(path) for path in programs if path.is_relative_to(corpus / subset)]
        program = folder / f"all_of_{subset.replace('-', '_')}.py"
        result = convert(read_paths(paths))
        program.write_text(result.code, "utf-8")
        program.with_suffix(".json").write_text(json.dumps(result.config), "utf-8")
    (folder / "deep.py").write_text(converted(deepest_crd()).code)
    assert main(["generate", *map(str, programs), "-o", str(folder / "corpus_crds")]) == 0
    return folder


@pytest.fixture(scope="module")
def custom_resources(server, programs, project):
    """The objects that a CRD of the corpus describes, converted to typed.py."""
    objects, _ = kubectl_reads(server, *programs)
    specs = [item["spec"] for item in objects if item["kind"] == "CustomResourceDefinition"]
    served = {
        (f"{spec['group']}/{version['name']}", spec["names"]["kind"])
        for spec in specs
        for version in spec["versions"]
        if version["served"]
    }
    found = [item for item in objects if (item["apiVersion"], item["kind"]) in served]
    source = project / "custom.json"
    source.write_text("\n".join(map(json.dumps, found)))
    crds, output = project / "corpus_crds", project / "typed.py"
    assert main(["convert", str(source), "--crds", str(crds), "-o", str(output)]) == 0
    return found


def test_convert_refuses_the_files_that_kubectl_refuses(server, files, programs):
    _, complaints = kubectl_reads(server, *files)
    assert set(files) - programs.keys() == {path for path in files if str(path) in complaints}


def test_every_object_survives_convert_and_render(server, programs, renders, tmp_path):
    originals, _ = kubectl_reads(server, *programs)
    output = tmp_path / "rendered.yaml"
    output.write_text("---\n".join(manifests.to_yaml() for manifests in renders), "utf-8")
    results, complaints = kubectl_reads(server, output)
    assert complaints == ""
    found = outcomes(sorted(originals, key=identity), sorted(results, key=identity))
    print(f"{len(originals)} objects in {len(programs)} files: {dict(found)}")
    stated = {"equal", "gets a name", "loses a top-level null", "has a quantity as a string"}
    assert {"equal"} <= found.keys() <= stated


def test_a_set_as_one_program_gives_the_same_objects(renders, project):
    def texts(renders):
        return Counter(json.dumps(m, sort_keys=True) for ms in renders for m in ms if is_named(m))

    def is_named(manifest):  # the others are numbered within a program
        return not identity(manifest)[-1].startswith("unnamed")

    def whole(path):
        config = json.loads(path.with_suffix(".json").read_text("utf-8"))
        return render_despite_errors(path, config, secrets="reveal")

    together = texts(map(whole, project.glob("all_of_*.py")))
    assert together == texts(renders)


def test_custom_resources_survive_typed_builders(server, project, custom_resources, tmp_path):
    assert "custom_resource(" not in (project / "typed.py").read_text("utf-8")
    output = tmp_path / "rendered.yaml"
    output.write_text(render_despite_errors(project / "typed.py").to_yaml(), "utf-8")
    found = outcomes(custom_resources, kubectl_reads(server, output)[0])
    print(f"{len(custom_resources)} custom resources: {dict(found)}")
    assert found.keys() == {"equal"}


def test_converted_code_passes_ruff(programs, project, custom_resources, tmp_path):
    for number, result in enumerate(programs.values()):
        (tmp_path / f"file_{number}.py").write_text(result.code, "utf-8")
    assert_ruff_accepts(tmp_path, ".")
    assert_ruff_accepts(project, *project.glob("*.py"))


@pytest.mark.whole
def test_converted_code_passes_mypy_and_pyright(project, custom_resources):
    # One known mistake shows that each checker sees the builders' types.
    (project / "canary.py").write_text('import pulumi_k8s_dsl as k\n\nk.lease("x").sepc()\n')
    sets = sorted(project.glob("all_of_*.py"))
    paths = [*sets, *(project / f"{name}.py" for name in ("canary", "deep", "typed"))]
    checkers = [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]]
    with ThreadPoolExecutor() as threads:
        for done in threads.map(lambda checker: tool(*checker, *paths, cwd=project), checkers):
            errors = [line for line in done.stdout.splitlines() if " error: " in line]
            assert len(errors) == 1, done.stdout[:3000] + done.stderr
            assert "canary.py:3" in errors[0]
