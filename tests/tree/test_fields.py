"""What each form of field does with a call."""

import enum
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import pytest
from pulumi_kubernetes.core import v1 as sdk

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.apiextensions.v1 import JSONSchemaPropsArgsBuilder
from pulumi_k8s_dsl.api.coordination.v1 import LeaseSpecArgsBuilder
from pulumi_k8s_dsl.api.core.v1 import (
    ContainerArgsBuilder,
    PodSpecArgsBuilder,
    ProbeArgsBuilder,
    ServiceSpecArgsBuilder,
    VolumeArgsBuilder,
)
from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgsBuilder
from pulumi_k8s_dsl.api.networking.v1 import NetworkPolicySpecArgsBuilder


def test_a_value_returns_the_builder_and_keywords_open_the_block():
    c = ContainerArgsBuilder()
    assert c.image("a") is c
    assert c.liveness_probe({}) is c
    assert c.args() is c
    assert type(c.liveness_probe()) is type(c.startup_probe(period_seconds=1)) is ProbeArgsBuilder


def test_a_scalar_is_replaced_and_none_clears_it():
    c = ContainerArgsBuilder(name="a", image="a").name("b").image(None)
    assert c.to_dict() == {"name": "b"}


def test_list_items_append_and_a_sequence_replaces():
    c = ContainerArgsBuilder(args="-a").args("-b", "-c")
    assert c.to_dict() == {"args": ["-a", "-b", "-c"]}
    assert c.args(("-d",)).to_dict() == {"args": ["-d"]}
    assert c.args(None).to_dict() == {}


def test_maps_merge_by_key_and_none_clears_a_key():
    m = ObjectMetaArgsBuilder().labels(a="1", b="2").labels({"x/y": "3"}, a=None, self="4")
    assert m.to_dict() == {"labels": {"b": "2", "x/y": "3", "self": "4"}}


def test_an_object_block_reopens_and_a_value_replaces():
    c = ContainerArgsBuilder()
    c.liveness_probe(period_seconds=1)
    c.liveness_probe().timeout_seconds(2)
    assert c.to_dict() == {"livenessProbe": {"periodSeconds": 1, "timeoutSeconds": 2}}
    c.liveness_probe({"failure_threshold": 3})
    assert c.to_dict() == {"livenessProbe": {"failureThreshold": 3}}


def test_a_block_that_was_replaced_takes_no_more_calls():
    c = ContainerArgsBuilder()
    action = c.liveness_probe().http_get()
    c.liveness_probe(None)
    with pytest.raises(k.UsageError, match="replaced"):
        action.port(80)


def test_object_items_append_and_a_sequence_replaces():
    pod = PodSpecArgsBuilder()
    pod.containers(name="a")
    pod.containers({"name": "b"})
    assert pod.to_dict() == {"containers": [{"name": "a"}, {"name": "b"}]}
    assert pod.containers([{"name": "c"}]).to_dict() == {"containers": [{"name": "c"}]}


def test_lists_of_objects_take_no_varargs():
    with pytest.raises(k.WrongType, match="as a list"):
        NetworkPolicySpecArgsBuilder().egress({}, {})


def test_a_list_item_reopens_by_its_key():
    pod = PodSpecArgsBuilder(containers=[{"name": "a"}, {"name": "b"}])
    pod.containers("b", image="x").ports(name="http", container_port=80)
    pod.containers("b").ports(80).protocol("UDP")
    pod.containers("b").ports("http").host_port(81)
    port = {"name": "http", "containerPort": 80, "protocol": "UDP", "hostPort": 81}
    assert pod.to_dict()["containers"] == [
        {"name": "a"},
        {"name": "b", "image": "x", "ports": [port]},
    ]


def test_reopening_a_missing_item_lists_those_there():
    with pytest.raises(k.InvalidValue, match='no item "ap" to reopen; there are: "app"'):
        PodSpecArgsBuilder(containers={"name": "app"}).containers("ap")


def test_a_map_of_objects_opens_by_key_or_merges_a_mapping():
    s = JSONSchemaPropsArgsBuilder(ref="#/a", x_kubernetes_list_type="set")
    s.properties("size", type="integer")
    s.properties({"name": {"type": "string"}}).properties("size").minimum(1)
    assert s.additional_properties(False).to_dict() == {
        "$ref": "#/a",
        "x-kubernetes-list-type": "set",
        "properties": {"size": {"type": "integer", "minimum": 1}, "name": {"type": "string"}},
        "additionalProperties": False,
    }


def test_free_form_dicts_merge_deeply_and_keep_keys_and_nulls():
    release = k.helm_release("x").values({"a": {"b_c": 1, "list": [1]}})
    release.values({"a": {"list": [2], "gone": None}}, topLevel=True)
    assert release.to_dict() == {
        "values": {"a": {"b_c": 1, "list": [2], "gone": None}, "topLevel": True}
    }


def test_empty_values_are_sent_as_written():
    assert VolumeArgsBuilder().apply(lambda v: v.empty_dir()).to_dict() == {"emptyDir": {}}
    assert NetworkPolicySpecArgsBuilder().apply(lambda s: s.egress()).to_dict() == {"egress": [{}]}
    assert NetworkPolicySpecArgsBuilder().egress([]).to_dict() == {"egress": []}


def test_wire_names_come_from_the_schema():
    assert ServiceSpecArgsBuilder().cluster_ips(["None"]).to_dict() == {"clusterIPs": ["None"]}


@pytest.mark.parametrize(
    "probe",
    [
        {"http_get": {"port": 80}},
        {"httpGet": {"port": 80}},
        sdk.ProbeArgs(http_get=sdk.HTTPGetActionArgs(port=80)),
        sdk.ProbePatchArgs(http_get={"port": 80}),
        ProbeArgsBuilder(http_get={"port": 80}),
        ProbeArgsBuilder(http_get={"port": 80}).build(),
    ],
)
def test_every_kind_of_object_value_gives_the_same(probe):
    assert ContainerArgsBuilder(liveness_probe=probe).to_dict() == {
        "livenessProbe": {"httpGet": {"port": 80}}
    }


def test_values_are_copied_at_the_call():
    data, probe, values = {"a": "1"}, ProbeArgsBuilder(period_seconds=1), {"list": [1]}
    first = k.config_map("first", data=data)
    container = ContainerArgsBuilder(liveness_probe=probe)
    release = k.helm_release("x", values=values)
    data["a"] = "2"
    probe.period_seconds(2)
    values["list"].append(2)
    assert first.to_dict()["data"] == {"a": "1"}
    assert container.to_dict() == {"livenessProbe": {"periodSeconds": 1}}
    assert release.to_dict() == {"values": {"list": [1]}}


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (2, "2"),
        (100, "100"),
        (0.25, "0.25"),
        (20.0, "20"),
        (1e-7, "0.0000001"),
        (Decimal("1.50"), "1.5"),
    ],
)
def test_a_number_becomes_a_quantity(number, text):
    assert ContainerArgsBuilder().resources().limits(cpu=number).to_dict() == {
        "limits": {"cpu": text}
    }


def test_an_aware_datetime_becomes_utc_text():
    moment = datetime(2026, 1, 1, 1, 30, 5, 120, tzinfo=timezone(timedelta(hours=2)))
    assert (
        LeaseSpecArgsBuilder(renew_time=moment).build().renew_time == "2025-12-31T23:30:05.000120Z"
    )
    assert ObjectMetaArgsBuilder(creation_timestamp=moment).to_dict() == {
        "creationTimestamp": "2025-12-31T23:30:05Z"
    }


def test_enum_members_are_sent_as_their_values():
    tier = enum.Enum("Tier", {"WEB": "web"})
    spec = ServiceSpecArgsBuilder(type=sdk.ServiceSpecType.NODE_PORT).selector(tier=tier.WEB)
    assert spec.to_yaml() == "selector:\n  tier: web\ntype: NodePort\n"


def test_extra_fields_and_unchecked_send_anything():
    c = ContainerArgsBuilder(image=k.unchecked(5), name=k.unchecked(None), args=k.unchecked(1))
    c.extra_fields({"newField": {"a_b": 1}, "command": k.unchecked("not a list")})
    assert c.to_dict() == {
        "image": 5,
        "name": None,
        "args": [1],
        "newField": {"a_b": 1},
        "command": "not a list",
    }


def test_a_list_fills_in_the_type_of_its_items():
    assert k.lease_list("x", items=[{"spec": {}}]).to_dict() == {
        "apiVersion": "coordination.k8s.io/v1",
        "kind": "LeaseList",
        "items": [{"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "spec": {}}],
    }


def test_a_claim_template_is_given_no_type():
    spec = k.stateful_set("x").spec(volume_claim_templates={"metadata": {"name": "data"}})
    assert spec.to_dict() == {"volumeClaimTemplates": [{"metadata": {"name": "data"}}]}


def test_adding_to_an_unchecked_value_keeps_both():
    c = ContainerArgsBuilder().args(k.unchecked(["a", 1])).args("b")
    c.env(k.unchecked([{"name": 1}])).env(name="B")
    c.resources().limits(k.unchecked({"a b": None})).limits(cpu=1).limits(k.unchecked({"c": True}))
    assert c.to_dict() == {
        "args": ["a", 1, "b"],
        "env": [{"name": 1}, {"name": "B"}],
        "resources": {"limits": {"a b": None, "cpu": "1", "c": True}},
    }
    with k.scope(labels={"a": "1"}):
        kiln = k.custom_resource("x", "a.io/v1", "A", metadata={"labels": k.unchecked({"b": 2})})
    manifest = kiln.spec({"a": k.unchecked({"b": 1})}).spec(a={"c": 2}).to_dict()
    assert manifest["metadata"]["labels"] == {"a": "1", "b": 2}
    assert manifest["spec"] == {"a": {"b": 1, "c": 2}}


def test_an_item_is_found_by_the_key_that_it_has_now():
    c = ContainerArgsBuilder()
    first, second = c.env(name="A"), c.env()
    c.env("A").name("B")
    second.name("A")
    c.env("A").value("second")
    assert c.to_dict()["env"] == [{"name": "B"}, {"name": "A", "value": "second"}]
    first.name("A")
    with pytest.raises(k.InvalidValue, match="2 items"):
        c.env("A")


def test_a_later_call_does_not_reach_into_a_value_that_was_built():
    builder = k.config_map("x", data=k.unchecked({"a": "1"}), binary_data={"b": "Yg=="})
    built = builder.build()
    k.config_map("y", built).data(c="3").binary_data(d="ZA==")
    builder.data(e="5").binary_data(f="Zg==")
    assert (built.to_dict()["data"], built.to_dict()["binaryData"]) == ({"a": "1"}, {"b": "Yg=="})


@pytest.mark.parametrize(
    "empty",
    [
        lambda peer: peer.namespace_selector().match_labels(team=None),
        lambda peer: peer.namespace_selector(match_labels={"team": None}),
        lambda peer: peer.pod_selector({"match_labels": {"team": None}}),
        lambda peer: peer.pod_selector(match_labels=None),
        lambda peer: peer.pod_selector().match_labels(team="a").match_labels(team=None),
    ],
)
def test_a_none_that_empties_a_selector_is_an_error(empty):
    policy = k.network_policy("x")
    empty(policy.spec(pod_selector={}).ingress().from_())
    with pytest.raises(k.InvalidResource, match="None left this selector empty") as caught:
        policy.create()
    (problem,) = caught.value.problems
    assert problem.location.endswith(f":{empty.__code__.co_firstlineno}")


def test_so_it_is_on_a_service_but_not_a_selector_with_something_left(recwarn):
    with k.network_policy("x") as policy:
        policy.spec().pod_selector().match_labels(team=None, app="a")
    assert not recwarn
    with pytest.raises(k.InvalidResource, match="None left this selector"), k.service("x") as svc:
        svc.spec(selector={"app": None}).ports(port=80)
