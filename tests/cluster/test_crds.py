"""Packages generated from the corpus's CRDs, judged by the API server."""

import copy
import importlib
import json
import random
import sys

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._checks.crds.python_names import snake_case
from pulumi_k8s_dsl._model.yaml.documents import read_paths
from pulumi_k8s_dsl._tools.commands import main

from ..rules.cases import changed
from ..rules.support import places
from ..support import checkers, write
from .corpus import objects_in
from .mistakes import OF_STRUCTURE, OF_VALUE

pytestmark = [pytest.mark.cluster, pytest.mark.corpus]

WITH_CRDS = ["cert-manager", "gateway-api", "kube-prometheus"]


@pytest.fixture(scope="module")
def folder(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    sources = [str(corpus / name) for name in WITH_CRDS]
    assert main(["generate", *sources, "-o", str(folder / "judged_crds")]) == 0
    sys.path.insert(0, str(folder))
    yield folder
    sys.path.remove(str(folder))


def modules():
    index = importlib.import_module("judged_crds._index")
    return {v: importlib.import_module(f"judged_crds.{name}") for v, name in index.MODULES.items()}


def test_every_crd_is_in_the_package_and_every_name_loads(corpus, folder):
    read = read_paths([str(corpus / name) for name in WITH_CRDS])
    crds = [d.value["spec"] for d in read if d.value["kind"] == "CustomResourceDefinition"]
    for crd in crds:
        for version in (v["name"] for v in crd["versions"] if v["served"]):
            assert hasattr(modules()[f"{crd['group']}/{version}"], snake_case(crd["names"]["kind"]))
    for module in modules().values():
        assert all(getattr(module, name) for name in dir(module))
    assert len(crds) == 26


@pytest.mark.whole
@pytest.mark.parametrize("check", [checkers.mypy, checkers.pyright])
def test_the_package_type_checks(folder, check):
    use = """
        from judged_crds import certificate

        certificate("x").spec(dns_names=["a"]).private_key(algorithm="RSA")
        certificate("x").spec().private_key(algorithm="rsa")
    """
    stubs = folder.rglob("*.pyi")
    assert list(check(folder, write(folder / "use.py", use), *stubs)) == [("use.py", 4)]


def factory_of(manifest):
    module = modules().get(manifest["apiVersion"])
    return getattr(module, snake_case(manifest["kind"]), None)


def refusal(manifest):
    try:
        factory_of(manifest)("x", copy.deepcopy(manifest)).create()
    except k.DslError as error:
        return str(error)
    return None


@pytest.fixture(scope="module")
def accepted(corpus, folder, server):
    """The distinct custom resources that the server takes, once it has their CRDs."""
    manifests = [m for name in WITH_CRDS for m in objects_in(corpus / name)]
    server.install([m for m in manifests if m["kind"] == "CustomResourceDefinition"])
    custom = (changed(m, ("status",), None) for m in objects_in(corpus) if factory_of(m))
    distinct = {json.dumps(m, sort_keys=True): m for m in custom}.values()
    return [m for m in distinct if server.serves(m) and server.dry_run(m).accepted]


@pytest.mark.filterwarnings("ignore")
def test_no_valid_object_is_refused_and_each_invalid_one_is(corpus, accepted):
    print(f"\n{len(accepted)} valid custom resources")
    assert accepted and list(filter(None, map(refusal, accepted))) == []
    invalid = objects_in(corpus / "gateway-api-invalid")
    assert len(invalid) == 32 and [m for m in invalid if not refusal(m)] == []


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("count", [400, pytest.param(1500, marks=pytest.mark.whole)])
def test_seeded_mistakes_that_the_server_refuses_are_caught(accepted, server, count):
    chance, sorts = random.Random(12), OF_STRUCTURE | OF_VALUE
    small = [m for m in accepted if len(json.dumps(m)) < 20_000]
    refused, missed, taken, wrongly = 0, [], 0, []
    while refused < count:
        manifest, (applies, make) = chance.choice(small), chance.choice(list(sorts.values()))
        found = places(manifest, factory_of(manifest)._kind.shape)
        if not (found := [p for p in found if p.path[0] != "metadata" and applies(p)]):
            continue
        wrong = make(manifest, chance.choice(found), chance)
        verdict, ours = server.dry_run(wrong), refusal(wrong)
        if verdict.accepted:
            taken += 1
            wrongly += [ours] if ours else []
        else:
            refused += 1
            missed += [] if ours else [verdict.message]
    print(f"\nmissed {len(missed)} of {refused}; refused {len(wrongly)} of {taken} valid changes")
    print(*missed, sep="\n")
    assert wrongly == [] and len(missed) <= 0.02 * count
