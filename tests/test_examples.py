import pytest

from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl.testing import render

from .support import EXAMPLES, requests_of

KINDS = {
    "component": "Deployment Service",
    "custom_resources": "Secret Kiln",
    "dynamic_resources": "DeviceClass ResourceClaimTemplate Pod",
    "events": "ConfigMap Event Event",
    "helm_edit": "Namespace Ingress",
    "helm_patch": "Namespace Deployment",
    "leader_election": "Namespace Lease ServiceAccount Role RoleBinding Lease",
    "migration": "Job Deployment",
    "priority_classes": "PriorityClass PriorityClass PriorityClass Job PriorityClass",
    "shop": "Namespace PriorityClass ConfigMap Secret Deployment Service Ingress "
    "HorizontalPodAutoscaler NetworkPolicy Role RoleBinding Lease Certificate",
    "web_app": "ConfigMap Secret Deployment Service Ingress",
}


@pytest.mark.parametrize("name", sorted(p.parent.name for p in EXAMPLES.glob("*/Pulumi.yaml")))
def test_an_example_renders_and_runs_under_an_engine(name):
    manifests = render(EXAMPLES / name)
    assert [manifest["kind"] for manifest in manifests] == KINDS[name].split()
    assert manifests.unknowns == manifests.findings == []
    sent = requests_of(EXAMPLES / name / "__main__.py").values()
    kinds = [request["inputs"]["kind"] for request in sent if "kind" in request["inputs"]]
    assert sorted(kinds) == sorted(KINDS[name].split())


@pytest.mark.parametrize(
    ("name", "version"),
    [("events", "events.k8s.io/v1beta1"), ("dynamic_resources", "resource.k8s.io/v1alpha2")],
)
def test_the_legacy_stacks_use_the_old_versions(name, version):
    assert version in [m["apiVersion"] for m in render(EXAMPLES / name, stack="legacy")]


def test_overlays_edit_one_base():
    dev, prod = (render(EXAMPLES / "component", stack=s).get("Deployment") for s in ("dev", "prod"))
    assert (dev["spec"].get("replicas"), prod["spec"]["replicas"]) == (None, 3)
    (dev_app,), (prod_app,) = (d["spec"]["template"]["spec"]["containers"] for d in (dev, prod))
    assert (dev_app["env"][0]["value"], prod_app["env"][0]["value"]) == ("debug", "info")
    assert prod_app.keys() - dev_app.keys() == {"resources", "securityContext"}


def test_the_examples_package_is_what_generate_writes(tmp_path):
    example = EXAMPLES / "custom_resources"
    assert main(["generate", str(example / "kiln.yaml"), "-o", str(tmp_path / "kilns")]) == 0
    for file in (tmp_path / "kilns").rglob("*.py*"):
        assert (example / file.relative_to(tmp_path)).read_text() == file.read_text()
