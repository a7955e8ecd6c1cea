"""The generated modules and the names at the top level."""

import ast
import importlib
import pickle
import traceback

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl import testing
from pulumi_k8s_dsl._checks.crds.python_names import field_names, snake_case
from pulumi_k8s_dsl._model.schema.built_in import MODULES
from pulumi_k8s_dsl._model.schema.sdk_classes import sdk_class
from pulumi_k8s_dsl._model.schema.shapes import catalog_of

from ..support import ROOT, newest_sdk

API = ROOT / "pulumi_k8s_dsl" / "api"


def test_generated_code_is_under_a_tenth_of_the_sdk():
    files = [*API.rglob("*.py"), *API.rglob("*.pyi")]
    assert sum(len(file.read_text().splitlines()) for file in files) < 51_000


def test_each_stub_declares_what_its_module_offers():
    stubs = sorted(set(API.rglob("*.pyi")) - {API / "_top_level.pyi"})
    for stub in stubs:
        parts = stub.relative_to(ROOT).with_suffix("").parts
        module = importlib.import_module(".".join(parts).removesuffix(".__init__"))
        body = ast.parse(stub.read_text()).body
        declared = {s.name for s in body if isinstance(s, ast.ClassDef)}
        declared |= {s.target.id for s in body if isinstance(s, ast.AnnAssign)}
        assert {name for name in declared if name[0] != "_"} == set(module.__all__)
    assert len(stubs) > 70


def test_every_stable_kind_is_at_the_top_level():
    stable = [module for module in MODULES.values() if module.endswith((".v1", ".v2"))]
    kinds = {f for m in stable for f in catalog_of(m).facts["kinds"]}
    assert kinds - set(dir(k)) == set()
    assert not hasattr(k, "status")


@pytest.mark.parametrize(
    ("name", "version"),
    [("event_patch", "events.k8s.io/v1"), ("horizontal_pod_autoscaler", "autoscaling/v2")],
)
def test_a_kind_with_two_stable_versions_has_the_fixed_one(name, version):
    assert getattr(k, name)("x").to_dict()["apiVersion"] == version


def test_the_public_names_besides_factories():
    assert sorted(name for name in k.__all__ if not hasattr(getattr(k, name), "_kind")) == [
        *("DslError", "DslWarning", "InvalidResource", "InvalidValue", "OptionsBuilder"),
        *("Problem", "RenderError", "ResourceBuilder", "UnknownField", "UsageError", "WrongType"),
        *("config_map_key", "notebook", "pod_field", "policy", "remove", "scope", "secret_key"),
        *("skip_wait", "unchecked", "wait_for"),
    ]


def test_public_classes_print_under_the_name_to_import():
    lease = k.lease("x")
    assert isinstance(lease, k.ResourceBuilder) and isinstance(lease.opts(), k.OptionsBuilder)
    with pytest.raises(k.InvalidResource) as raised:
        lease.spec(lease_duration_seconds=0)
        lease.create()
    assert traceback.format_exception_only(raised.value)[0].startswith("pulumi_k8s_dsl.Invalid")
    (problem,) = pickle.loads(pickle.dumps(raised.value)).problems
    assert (type(problem), problem.rule, problem.path) == (
        k.Problem,
        "out-of-range",
        "spec.leaseDurationSeconds",
    )
    assert repr(testing.Manifests) == "<class 'pulumi_k8s_dsl.testing.Manifests'>"
    assert repr(type(lease)) == "<class 'pulumi_k8s_dsl.api.coordination.v1.LeaseResourceBuilder'>"


def test_the_version_is_the_newest_in_the_changelog():
    assert (ROOT / "CHANGELOG.md").read_text().split("## ")[1].split()[0] == k.__version__


@newest_sdk
def test_each_kind_has_the_type_token_of_its_sdk_class():
    for module in MODULES.values():
        catalog = catalog_of(module)
        for kind in map(catalog.kind, catalog.facts["kinds"]):
            if kind.is_manifest:
                token = kind.token(kind.shape.fixed["apiVersion"], kind.shape.fixed["kind"])
                assert token == pulumi.get_type_token(sdk_class(kind))


@pytest.mark.parametrize(
    ("wire", "python"),
    [
        ("repoURL", "repo_url"),
        ("clusterIPs", "cluster_ips"),
        ("URLsToCheck", "urls_to_check"),
        ("enableHTTP2", "enable_http2"),
        ("httpGetURLPath", "http_get_url_path"),
        ("useIPv6", "use_ipv6"),
        ("oauth2Config", "oauth2_config"),
        ("s3Bucket", "s3_bucket"),
        ("route53", "route53"),
        ("K8sVersion", "k8s_version"),
        ("x509Subject", "x509_subject"),
        ("PKCS12Profile", "pkcs12_profile"),
        ("MAX_SIZE", "max_size"),
        ("heat.max", "heat_max"),
        ("$ref", "ref"),
        ("3d", "field_3d"),
        ("class", "class_"),
    ],
)
def test_names_are_snake_case_as_people_write_them(wire, python):
    assert snake_case(wire) == python


def test_names_that_collide_do_not_depend_on_order():
    wires = ["proxyURL", "proxyUrl", "proxy-url", "build", "resource"]
    expected = {"proxyUrl": "proxy_url", "proxy-url": "proxy_url_", "proxyURL": "proxy_url_2"}
    expected |= {"build": "build_", "resource": "resource"}
    assert field_names(wires, top=False) == field_names(wires[::-1], top=False) == expected
    assert field_names(["resource"], top=True) == {"resource": "resource_"}
