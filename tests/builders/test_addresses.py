"""The address of a Service, and what Pulumi waits for."""

import json
from datetime import timedelta

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import requests_of, write

PORTS = [{"name": "http", "port": 8080}, {"name": "web", "port": 443}]


def address(ask, ports=PORTS, **scope):
    def program():
        with k.scope(**scope):
            service = k.service("model", spec={"ports": ports}).create()
        k.config_map("a", data={"a": ask(service)}).create()

    return render(program)["ConfigMap", "a"]["data"]["a"]


@pytest.mark.parametrize(
    ("ask", "expected"),
    [
        (lambda s: s.host(), "model.ml.svc"),
        (lambda s: s.url("http"), "http://model.ml.svc:8080"),
        (lambda s: s.url(443, path="a/b"), "https://model.ml.svc:443/a/b"),
        (lambda s: s.url(8080, scheme="grpc"), "grpc://model.ml.svc:8080"),
        (lambda s: pulumi.Output.concat("a=", s.host()), "a=model.ml.svc"),
    ],
)
def test_an_address_has_the_namespace_and_the_port(ask, expected):
    assert address(ask, namespace="ml") == expected


def test_the_only_port_needs_no_name():
    assert address(lambda s: s.url(), PORTS[:1]) == "http://model:8080"


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda s: s.url(), 'of a port; there are: "http", "web"'),
        (lambda s: s.url("htpp"), 'has no port "htpp"; did you mean "http"'),
        (lambda s: s.url(80), "has no port 80"),
        (lambda s: f"http://{s}", r"pass its \.url\(\) or its \.host\(\)"),
        (lambda s: f"{s.url(443)}/a", r"use pulumi\.Output\.format"),
        (lambda s: k.service("other").url(), "is not created yet"),
    ],
)
def test_a_mistake_has_the_spelling_that_works(ask, message):
    with pytest.raises(k.DslError, match=message):
        address(ask)


def test_only_a_generated_name_is_waited_for(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        for name, metadata in {"generated": {}, "fixed": {"name": "fixed"}}.items():
            service = k.service(name, metadata=metadata, spec={"ports": [{"port": 80}]}).create()
            k.config_map(name, data={"a": service.url()}).create()
    """
    sent = requests_of(write(tmp_path / "app.py", program))
    generated, fixed = (
        next(r for urn, r in sent.items() if urn.endswith(f"ConfigMap::{name}"))
        for name in ("generated", "fixed")
    )
    assert (len(generated["dependencies"]), fixed["dependencies"]) == (1, [])
    assert fixed["inputs"]["data"] == {"a": "http://fixed:80"}


def annotations(builder):
    return builder.to_dict()["metadata"]["annotations"]


@pytest.mark.parametrize(
    ("factory", "arguments", "keywords", "expected"),
    [
        (k.job, (), {"condition": "Complete"}, "condition=Complete"),
        (k.pod, (), {"condition": "Ready", "status": "False"}, "condition=Ready=False"),
        (k.pod, ("status.phase", "Running"), {}, "jsonpath={.status.phase}=Running"),
        (k.deployment, ("status.ready_replicas", 2), {}, "jsonpath={.status.readyReplicas}=2"),
        (
            k.service,
            ("status.load_balancer.ingress[0].ip",),
            {},
            "jsonpath={.status.loadBalancer.ingress[0].ip}",
        ),
        (k.secret, ('data["ca.crt"]',), {}, 'jsonpath={.data["ca.crt"]}'),
        (
            lambda name: k.custom_resource(name, "a.example/v1", "Thing"),
            ("status.is-done", True),
            {},
            'jsonpath={.status["is-done"]}=true',
        ),
    ],
)
def test_waiting_is_written_as_the_provider_reads_it(factory, arguments, keywords, expected):
    builder = k.wait_for(factory("a"), *arguments, **keywords)
    assert annotations(builder) == {"pulumi.com/waitFor": expected}


def test_several_calls_add_up():
    job = k.wait_for(k.job("a"), condition="Complete", timeout=timedelta(minutes=2))
    found = annotations(k.wait_for(job, "status.succeeded"))
    assert found["pulumi.com/timeoutSeconds"] == "120"
    assert json.loads(found["pulumi.com/waitFor"]) == [
        *("condition=Complete", "jsonpath={.status.succeeded}")
    ]
    assert annotations(k.skip_wait(k.job("a"))) == {"pulumi.com/skipAwait": "true"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: k.wait_for(k.job("a"), "status.suceeded"), 'did you mean "succeeded"'),
        (lambda: k.wait_for(k.job("a"), "status.succeeded", "1"), "its type is integer"),
        (lambda: k.wait_for(k.job("a"), "status.conditions", "a"), "more than one value"),
        (lambda: k.wait_for(k.job("a"), condition="Completed"), 'did you mean "Complete"'),
        (lambda: k.wait_for(k.job("a"), condition="Ready"), 'did you mean "Complete"'),
        (lambda: k.wait_for(k.secret("a"), condition="Ready"), "has no conditions"),
        (lambda: k.wait_for(k.job("a"), timeout=0), "at least 1"),
        (lambda: k.wait_for(k.job("a")), "takes a field, a condition or a timeout"),
        (lambda: k.wait_for(k.skip_wait(k.job("a")), condition="Complete"), "no effect"),
        (lambda: k.wait_for(k.helm_chart("a"), timeout=1), r"pass its edit\("),
        (lambda: k.skip_wait(k.lease("a").create()), "can no longer change"),
    ],
)
def test_what_would_wait_for_ever_is_refused_at_its_line(call, message):
    with pytest.raises(k.DslError, match=f"test_addresses.py:.*{message}"):
        call()
