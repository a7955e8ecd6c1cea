"""Packages generated from the corpus's CRDs, judged by the API server."""

import copy
import importlib
import json
import sys

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._cli import main
from pulumi_k8s_dsl._generate.names import snake_case
from pulumi_k8s_dsl._yaml.documents import read_paths

from ..support import checkers, write

pytestmark = [pytest.mark.cluster, pytest.mark.corpus]

WITH_CRDS = ["cert-manager", "gateway-api", "kube-prometheus"]


@pytest.fixture(scope="module")
def folder(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    sources = [str(corpus / name) for name in WITH_CRDS]
    assert main(["generate", *sources, "-o", str(folder / "corpus_crds")]) == 0
    sys.path.insert(0, str(folder))
    yield folder
    sys.path.remove(str(folder))


def modules():
    index = importlib.import_module("corpus_crds._index")
    return {v: importlib.import_module(f"corpus_crds.{name}") for v, name in index.MODULES.items()}


def test_every_crd_is_in_the_package_and_every_name_loads(corpus, folder):
    read = read_paths([str(corpus / name) for name in WITH_CRDS])
    crds = [d.value["spec"] for d in read if d.value["kind"] == "CustomResourceDefinition"]
    for crd in crds:
        for version in (v["name"] for v in crd["versions"] if v["served"]):
            assert hasattr(modules()[f"{crd['group']}/{version}"], snake_case(crd["names"]["kind"]))
    for module in modules().values():
        assert all(getattr(module, name) for name in dir(module))
    assert len(crds) == 26


@pytest.mark.parametrize("check", [checkers.mypy, checkers.pyright])
def test_the_package_type_checks(folder, check):
    use = """
        from corpus_crds import certificate

        certificate("x").spec(dns_names=["a"]).private_key(algorithm="RSA")
        certificate("x").spec().private_key(algorithm="rsa")
    """
    stubs = folder.rglob("*.pyi")
    assert list(check(folder, write(folder / "use.py", use), *stubs)) == [("use.py", 4)]


def without_cel(value):
    if isinstance(value, dict):
        return {k: without_cel(v) for k, v in value.items() if k != "x-kubernetes-validations"}
    return list(map(without_cel, value)) if isinstance(value, list) else value


def refuses(manifest):
    factory = getattr(modules()[manifest["apiVersion"]], snake_case(manifest["kind"]))
    try:
        factory("x", copy.deepcopy(manifest)).create()
    except k.DslError:
        return True
    return False


def test_we_refuse_exactly_what_the_schema_without_cel_refuses(corpus, folder, cluster):
    valid = [d.value for d in read_paths([str(corpus / "gateway-api")])]
    crds = [without_cel(m) for m in valid if m["kind"] == "CustomResourceDefinition"]
    # Under another group, so that the real CRDs of other tests are not disturbed.
    renamed = json.dumps({"apiVersion": "v1", "kind": "List", "items": crds}).replace(
        "gateway.networking.k8s.io", "without-cel.example"
    )
    cluster.kubectl("apply", "--server-side", "-f", "-", input=renamed)
    cluster.kubectl("wait", "--for=condition=Established", "-f", "-", input=renamed)

    def server_refuses(manifest):
        version = manifest["apiVersion"].partition("/")[2]
        return not cluster.dry_run(
            manifest | {"apiVersion": f"without-cel.example/{version}"}
        ).accepted

    invalid = list(read_paths([str(corpus / "gateway-api-invalid")]))
    verdicts = {d.source: (refuses(d.value), server_refuses(d.value)) for d in invalid}
    assert [source for source, (ours, theirs) in verdicts.items() if ours != theirs] == []
    print(sum(ours for ours, _ in verdicts.values()), "of", len(verdicts), "refused")
    assert any(ours for ours, _ in verdicts.values())
    assert [m for m in valid if m["apiVersion"] in modules() and refuses(m)] == []
