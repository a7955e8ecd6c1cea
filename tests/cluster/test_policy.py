"""A policy under the real CLI."""

import json
import re

import pytest

from pulumi_k8s_dsl.testing import render

from ..charts.support import path_with_helm
from ..policy.support import container_of, manifest
from ..support import ROOT, cli, write
from .engine import warnings_in
from .test_charts import in_order
from .test_examples import leaves

pytestmark = pytest.mark.cluster

START = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
from tests.policy.support import *
"""
EACH_SOURCE = """
with k.policy(labels={"team": "shop"}, defaults=[requests], edits=[mirrored], rules=[unprivileged]):
    for make in (by_builder, by_args, by_dicts, by_component):
        make(make.__name__.replace("_", "-"))
    k.config_file("file", file="file.yaml").create()
    with k.helm_chart("chart", chart="./chart") as chart:
        sidecar = chart.edit(k.deployment).pod().containers(name="sidecar", image="sidecar:1")
        sidecar.env_vars(PIN=pulumi.Output.secret("hunter2"))
"""
PRIVILEGED = {"securityContext": {"privileged": True}}


@pytest.fixture
def project(stack, monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm("3"))
    stack.pulumi("config", "set", "kubernetes:namespace", "policy")
    stack.cluster.kubectl("apply", "-f", "-", input=json.dumps(NAMESPACE))
    return stack


NAMESPACE = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "policy"}}


def write_sources(folder, **container):
    write(folder / "file.yaml", json.dumps(manifest("by-file", **container)))
    write(folder / "chart" / "Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0")
    text = json.dumps(manifest("by-chart", **container), indent=1)
    write(folder / "chart" / "templates" / "all.yaml", text)


def test_one_policy_changes_the_objects_of_every_source(project):
    write_sources(project.folder)
    assert warnings_in(project.program(START + EACH_SOURCE).up()) == []
    live = project.live("policy", "deployments")
    assert len(live) == 6
    for one in live.values():
        assert one["metadata"]["labels"]["team"] == "shop"
        assert container_of(one)["image"] == "mirror.example/app:1"
        assert container_of(one)["resources"] == {"requests": {"cpu": "100m", "memory": "64Mi"}}
    assert "mirror.example/sidecar:1" in json.dumps(live["Deployment/by-chart"])
    rendered = render(project.folder, stack="dev", secrets="reveal", expand=True)
    for one in rendered:
        sent, there = dict(leaves(one)), dict(leaves(live[f"Deployment/{one['metadata']['name']}"]))
        assert {path: there.get(path) for path in sent} == sent
    deployed = [one["inputs"] for one in project.objects()]
    for one in deployed:
        one["metadata"].setdefault("namespace", "policy")
    assert in_order(deployed) == in_order(rendered)
    assert "hunter2" not in project.pulumi("stack", "export")
    project.expect_no_changes()


SOURCES = {
    "chart": "k.helm_chart('a', chart='./chart').create()",
    "file": "k.config_file('a', file='file.yaml').create()",
    **{
        name: f"{name}(**{PRIVILEGED})"
        for name in ("by_builder", "by_args", "by_dicts", "by_component", "by_patch")
    },
}
RULED = "from pulumi_k8s_dsl.rules import baseline\nwith k.policy(rules=[baseline]):\n    %s"
FOUND = r"containers\[0\].securityContext.privileged: .*\[baseline\]"


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(name, marks=() if name in ("chart", "by_patch") else pytest.mark.whole)
        for name in SOURCES
    ],
)
def test_a_privileged_container_fails_the_preview_and_check(project, source):
    write_sources(project.folder, **PRIVILEGED)
    printed = project.program(START + RULED % SOURCES[source]).pulumi("preview", fails=True)
    assert re.search(f"__main__.py:6.*{FOUND}|privileged: .*__main__.py:6", printed), printed
    done = cli("check", project.folder)
    assert done.returncode == 1 and re.search(FOUND, done.stdout), done.stderr


def test_check_judges_a_release_and_the_preview_fails(project):
    write_sources(project.folder, **PRIVILEGED)
    project.program(START + RULED % "k.helm_release('a', chart='./chart').create()")
    assert re.search(
        r'__main__.py:6  Release "a".*\[not-reached\]', project.pulumi("preview", fails=True)
    )
    done = cli("check", project.folder)
    assert done.returncode == 1 and re.search(FOUND, done.stdout), done.stderr
    assert "[not-reached]" in done.stdout
