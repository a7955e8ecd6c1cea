"""The same code gives the same stack as a program, in a notebook, and after `export`."""

import inspect
import subprocess
import sys
from pathlib import Path

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..charts.support import path_with_helm
from ..support import EXAMPLES, newest_sdk
from .support import deployed, exported, sent

PROGRAMS = {
    "references": """
        ns = k.namespace("shop").create()
        with k.scope(namespace=ns, labels={"team": "a"}):
            account = k.service_account("robot").create()
            role = k.role("reader").create()
            with k.role_binding("reader", role_ref=role) as binding:
                binding.subjects(account)
                binding.subjects(kind="ServiceAccount", name="default", namespace=ns)
            with k.deployment("web") as web, web.pod(labels={"app": "web"}) as pod:
                pod.service_account_name(account).containers(name="app", image="web")
            with k.network_policy("web") as policy:
                policy.spec(pod_selector=web)
            with k.service("web") as service:
                service.spec(selector=web).selector(tier="front").ports(port=80)
            with k.config_map("owned") as owned:
                owned.metadata().owner_references(web)
            with k.custom_resource("x", "a.example/v1", "Thing") as thing:
                thing.spec(service=service, nothing=None)
    """,
    "outputs": """
        secret, known = pulumi.Output.secret, pulumi.Output.from_input
        with k.config_map("a", data=known({"a": "1"})) as a:
            a.data(b=secret("two")).data(known({"c": "3"}))
            a.metadata(labels={"x": known(None), "y": pulumi.Output.concat("a", "b")})
        k.secret("b", string_data=secret({"tls.key": "line\\n", "empty": ""})).create()
        with k.deployment("web") as web, web.pod(labels={"app": "web"}) as pod:
            web.spec(replicas=secret(3))
            pod.containers(name="app", image="web").args("a").args(known("b")).args("c")
    """,
    "options": """
        east = k.provider("east", context="east", kubeconfig="clusters: []").create()
        outer = pulumi.ComponentResource("acme:index:Outer", "outer")
        given = pulumi.ResourceOptions(parent=outer, protect=True)
        inner = pulumi.ComponentResource("acme:index:Inner", "inner", None, given)
        first = k.lease("first").create()
        with k.scope(provider=east, parent=inner, depends_on=first, ignore_changes="data"):
            with k.config_map("a") as a:
                a.opts(aliases=pulumi.Alias(name="b", parent=outer), retain_on_delete=True)
                a.opts(custom_timeouts=pulumi.CustomTimeouts(create="1m"))
        with k.lease("moved") as moved:
            moved.opts(aliases=pulumi.Alias(parent=None), import_="default/moved")
    """,
    "scopes": """
        def small(c: ContainerArgsBuilder):
            c.resources().requests(cpu="10m")

        with k.scope(exact_names=True, defaults=small, restart_on_change=True, namespace="a"):
            config = k.config_map("config", data={"a": "1"}).create()
            k.secret("named", string_data={"a": "1"}).create()
            with k.deployment("web") as web, web.pod(labels={"app": "web"}) as pod:
                c = pod.containers(name="app", image="web").mount("c", "/c", config_map=config)
                c.env_from().secret_ref(name="named")
            with k.deployment_patch("other") as patch:
                patch.metadata(name="other")
            k.custom_resource("x", "a.example/v1", "Zone", namespaced=False).create()
        k.config_map("suffixed", metadata={"namespace": "a"}).create()
        with k.scope(validate=False):
            k.lease("Not valid", spec={"lease_duration_seconds": 0}).create()
    """,
    "many": """
        first = k.config_map("first").create()
        for number in range(120):
            with k.pod(f"p{number}") as pod, pod.spec().containers(name="a", image="a") as c:
                c.env_from().config_map_ref(name=first)
    """,
}
CHARTS = {
    "edits": """
        db = k.secret("db", string_data={"password": "hunter2"}).create()
        with k.policy(labels={"team": "a"}), k.helm_chart("search", chart="./chart") as chart:
            chart.values(replicas=2, extra=None)
            with chart.edit(k.stateful_set) as s:
                s.metadata().labels(a="1").labels({"app": None})
                s.spec(replicas=None).template().metadata().annotations(b="2")
                with s.pod().containers("server") as c:
                    c.args("--more").command(["run"])
                    c.env_vars(A="1", B=k.secret_key(db, "password"), C=None)
                    c.mount("scratch", "/tmp", empty_dir={})
                s.pod().containers(name="reloader", image="reloader").ports(container_port=1)
                s.opts(protect=True)
            with chart.edit(k.service) as service:
                k.remove(service.spec().selector)
            chart.drop(k.network_policy)
        with k.service("second") as second:
            second.spec(selector=chart.find(k.stateful_set)).ports(port=80)
        with k.network_policy("own") as policy:
            policy.spec(pod_selector=chart.find(k.stateful_set))
        k.config_map("where", data={"host": chart.find(k.service).name}).create()
    """,
}
HEAD = """import pulumi
import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder
"""


def assert_same(stack, text, **options):
    code = compile(text, "cells.py", "exec")
    expected = sent(render(lambda: exec(code, {}), secrets="reveal", **options))
    exec(code, {})
    assert sent(deployed(stack, **options)) == expected
    program, manifests = exported(stack, **options)
    assert sent(manifests) == expected, program
    return program


@pytest.mark.parametrize("name", PROGRAMS)
def test_programs(stack, name):
    program = assert_same(stack, HEAD + inspect.cleandoc(PROGRAMS[name]))
    formatter = [sys.executable, "-m", "ruff", "format", "-"]
    if (done := subprocess.run(formatter, input=program, capture_output=True, text=True)).stdout:
        assert done.stdout == program


@newest_sdk
@pytest.mark.parametrize("name", ["shop", "dynamic_resources", "priority_classes", "events"])
def test_examples(stack, name):
    assert_same(stack, (EXAMPLES / name / "__main__.py").read_text())


def test_a_generated_kind_and_a_file(stack, monkeypatch):
    monkeypatch.chdir(folder := EXAMPLES / "custom_resources")
    monkeypatch.syspath_prepend(folder)
    try:
        assert_same(stack, (folder / "__main__.py").read_text(), expand=True)
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] == "kilns"]:
            del sys.modules[name]


@pytest.mark.installed
@pytest.mark.parametrize("name", ["helm_edit", "helm_patch", *CHARTS])
def test_charts(stack, name, monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm("3"))
    monkeypatch.chdir(EXAMPLES / ("helm_edit" if name in CHARTS else name))
    text = (
        HEAD + inspect.cleandoc(CHARTS[name]) if name in CHARTS else Path("__main__.py").read_text()
    )
    assert_same(stack, text, expand=True)


def test_an_address_follows_its_service_and_is_exported(stack):
    def service(port):
        spec = {"ports": [{"name": "http", "port": port}]}
        return k.service("model", metadata={"namespace": "ml"}, spec=spec).create()

    url = service(80).url("http", path="a")
    k.config_map("plain", data={"a": url, "b": pulumi.Output.concat("b=", url)}).create()
    k.secret("hidden", string_data={"a": pulumi.Output.format("hunter2@{0}", url)}).create()
    service(8080)
    text, again = exported(stack)
    for manifests in (deployed(stack), again):
        expected = "http://model.ml.svc:8080/a"
        assert manifests["ConfigMap", "plain"]["data"] == {"a": expected, "b": f"b={expected}"}
        assert manifests["Secret", "hidden"]["stringData"] == {"a": f"hunter2@{expected}"}
    assert 'model_service.url("http", path="/a")' in text and "hunter2" not in text
    k.service("model", spec={"ports": [{"port": 80}]}, metadata={"namespace": "ml"}).create()
    with pytest.raises(k.UsageError, match='Service "model" has no port "http"'):
        deployed(stack)
