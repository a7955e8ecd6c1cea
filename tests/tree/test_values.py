"""Secrets and unknown values are types, so no text is taken for one."""

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._model.values import wire
from pulumi_k8s_dsl._model.values.secrets import masked, with_secret_data
from pulumi_k8s_dsl._model.values.special import Cause, Secret, Source, Unknown
from pulumi_k8s_dsl.testing import render

from ..support import cli, requests_of, with_and_without_the_sdk, write

ADDRESS = Source(Cause.ASSIGNED, "Service::db", "spec.clusterIP")
LOOK_ALIKES = ["[secret]", "[unknown]", "[unknown 0123abcd]", "build-q123abcz", "secret-1b470612"]


@pytest.mark.parametrize(
    "value",
    [
        Secret({"a": [1, "b"]}),
        Unknown(),
        Unknown(("http://", ADDRESS, ":80")),
        Secret(Unknown(("db", Source(Cause.SUFFIX, "Service::db")))),
        *LOOK_ALIKES,
    ],
    ids=str,
)
def test_a_value_comes_back_from_the_sdk_as_it_went(value):
    assert wire.decoded(wire.encoded({"a": [value]})) == {"a": [value]}


def test_unknown_values_are_equal_only_with_one_source_and_the_same_text():
    url = Unknown(("http://", ADDRESS))
    assert url == Unknown(("http://", ADDRESS))
    assert url != Unknown(("https://", ADDRESS))
    assert url != Unknown(("http://", ADDRESS._replace(name="Service::cache")))


def test_a_secret_compares_by_its_value_and_never_shows_it():
    assert Secret("hunter2") == Secret("hunter2") != Secret("other")
    assert f"{Secret('hunter2')} {[Secret('hunter2')]}" == "[secret] [[secret]]"


def test_all_but_the_open_fields_of_a_secret_are_masked():
    head = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}, "type": "Opaque"}
    body = with_secret_data({**head, "stringData": {"a": "b"}, "stringdata": {"c": "d"}})
    hidden = {"stringData": {"a": "[secret]"}, "stringdata": {"c": "[secret]"}}
    assert masked(body).manifest == head | hidden


@pytest.mark.parametrize("text", LOOK_ALIKES)
def test_text_that_looks_like_a_placeholder_is_rendered_as_text(text):
    def program():
        service = k.service("db", spec={"ports": [{"port": 1}]}).create()
        data = {"own": text, "ip": service.resource.spec.cluster_ip}
        k.config_map("c", data=data).create()

    for manifests in with_and_without_the_sdk(program):
        assert manifests["ConfigMap", "c"]["data"] == {"own": text, "ip": "[unknown]"}
        assert (len(manifests.secrets), len(manifests.unknowns)) == (0, 1)


def test_the_text_around_an_unknown_value_is_kept():
    def program():
        service = k.service("db", spec={"ports": [{"port": 1}]}).create()
        url = pulumi.Output.concat("http://", service.resource.spec.cluster_ip, ":80")
        k.config_map("c", data={"url": url}).create()

    assert render(program)["ConfigMap", "c"]["data"] == {"url": "http://[unknown]:80"}


def test_diff_compares_text_that_looks_like_a_generated_name(tmp_path):
    program = 'import pulumi_k8s_dsl as k\nk.config_map("c", data={{"a": "{}"}}).create()'
    old = write(tmp_path / "old.py", program.format("build-q123abcz"))
    new = write(tmp_path / "new.py", program.format("build-q456defz"))
    done = cli("diff", old, new)
    assert done.returncode == 1 and '"build-q123abcz" -> "build-q456defz"' in done.stdout


def test_a_deployment_keeps_no_tree(tmp_path):
    program = """
        import gc
        import pulumi_k8s_dsl as k
        from pulumi_k8s_dsl._model.values.nodes import Node

        def nodes():
            gc.collect()
            return sum(type(thing) is Node for thing in gc.get_objects())

        def declare(name):
            with k.deployment(name) as d, d.pod(labels={"app": name}) as pod:
                pod.containers(name="app", image="app:1")

        declare("first")
        before = nodes()
        for index in range(20):
            declare(f"web-{index}")
        k.config_map("count", data={"more": str(nodes() - before)}).create()
    """
    sent = requests_of(write(tmp_path / "main.py", program))
    (count,) = [request for urn, request in sent.items() if urn.endswith("::count")]
    assert count["inputs"]["data"] == {"more": "0"}


@pytest.mark.parametrize(
    ("given", "sent"), [(2.0, "2"), (2.5, "2.5"), (1e17, "100000000000000000")]
)
def test_a_number_is_rendered_as_the_sdk_sends_it(given, sent):
    def program():
        with k.scope(validate=False):
            k.custom_resource("c", "demo.example/v1", "Kiln", spec={"a": [given]}).create()

    for manifests in with_and_without_the_sdk(program):
        assert repr(manifests[0]["spec"]["a"]) == f"[{sent}]"


def test_a_large_integer_where_a_float_belongs_is_rendered_as_it_is_rounded():
    version = {"name": "v1", "served": True, "storage": True}
    schema = {"type": "object", "properties": {"a": {"type": "integer", "maximum": 2**53 + 1}}}
    spec = {"versions": [version | {"schema": {"openAPIV3Schema": schema}}]}

    def program():
        with k.scope(validate=False):
            k.custom_resource_definition("c", spec=spec).create()

    for manifests in with_and_without_the_sdk(program):
        assert "maximum: 9007199254740992\n" in manifests.to_yaml()
