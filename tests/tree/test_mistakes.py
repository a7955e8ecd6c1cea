"""What is refused at the call, and what the error says."""

from datetime import datetime

import pulumi
import pytest
from pulumi_kubernetes.core import v1 as sdk

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder, ProbeArgsBuilder
from pulumi_k8s_dsl.testing import render

from ..support import here

CYCLE = {}
CYCLE["again"] = CYCLE


def container():
    return k.deployment("web").pod().containers(name="app")


@pytest.mark.parametrize(
    ("mistake", "kind", "says"),
    [
        (lambda: k.lease("x").spek(), k.UnknownField, 'no field "spek"; did you mean "spec"?'),
        (lambda: k.lease("x", spek={}), k.UnknownField, 'did you mean "spec"?'),
        (lambda: k.lease("x").spec({"holder": "a"}), k.UnknownField, 'no field "holder"'),
        (lambda: k.lease("x").spec(holderIdentity="a"), k.UnknownField, 'mean "holder_identity"'),
        (lambda: k.pod("x").spec().image_pull_policy, k.UnknownField, "belongs on a container"),
        (
            lambda: k.pod("x", spec={"imagePullPolicy": ""}),
            k.UnknownField,
            "belongs on a container",
        ),
        (lambda: container().node_selector, k.UnknownField, "on a pod spec (spec.template.spec)"),
        (lambda: k.deployment("x", replicas=1), k.UnknownField, "on a deployment spec (spec)"),
        (lambda: k.deployment("x").status, k.UnknownField, "the cluster sets it"),
        (lambda: k.lease("x").opts(protec=True), k.UnknownField, 'did you mean "protect"?'),
        (lambda: k.lease("x").opts().protect("yes"), k.WrongType, "expected bool, got str"),
        (
            lambda: container().ports(container_port="80"),
            k.WrongType,
            'Deployment "web" spec.template.spec.containers[0].ports[0].containerPort: '
            'expected an integer, got str "80"; did you mean 80?',
        ),
        (lambda: container().env(value=4), k.WrongType, 'got int 4; did you mean "4"?'),
        (lambda: k.deployment("x").spec(replicas=True), k.WrongType, "got bool"),
        (lambda: container().args("a", None), k.WrongType, "args[1]: expected a string, got None"),
        (lambda: container().args({"a"}), k.WrongType, "got set"),
        (lambda: container().image("a", "b"), k.WrongType, "takes one value, got 2"),
        (lambda: container().resources({}, limits={}), k.WrongType, "not both"),
        (lambda: container().resources(ProbeArgsBuilder()), k.WrongType, "got ProbeArgsBuilder"),
        (lambda: container().resources(sdk.ProbeArgs()), k.WrongType, "got ProbeArgs"),
        (lambda: ContainerArgsBuilder({"args": "-v"}), k.WrongType, "expected a list"),
        (lambda: k.config_map("x", data={1: "a"}), k.WrongType, "keys must be strings"),
        (lambda: k.config_map("x", data={"a/b": b""}), k.WrongType, 'data["a/b"]: expected a str'),
        (lambda: k.lease("x").spec(renew_time=datetime(2026, 1, 1)), k.WrongType, "no time zone"),
        (lambda: k.config_map("x").data(a=f"//{k.lease('x')}"), k.InvalidValue, "Output.format"),
        (lambda: k.lease("x").metadata.name, k.UnknownField, ".resource"),
        (lambda: k.lease("x").spec().create(), k.UnknownField, "resource's own builder"),
        (lambda: container().env(A="b"), k.UnknownField, "write env_vars(A=...)"),
        (lambda: container().env(zzz="b"), k.UnknownField, "it has name, value, value_from"),
        (lambda: container().ports(80), k.InvalidValue, "ports(container_port=...)"),
        (lambda: k.custom_resource("x", "Kiln", "a.io/v1"), k.WrongType, "in that order"),
        (lambda: k.lease(""), k.WrongType, "logical name"),
        (lambda: k.lease("x", 5), k.WrongType, "expected LeaseArgs"),
        (lambda: k.lease("x", kind="Pod"), k.InvalidValue, 'is always "Lease"'),
        (lambda: k.job("x").spec(active_deadline_seconds=2**53 + 1), k.InvalidValue, "round"),
        (lambda: k.helm_release("x", values={"a": [-(2**60)]}), k.InvalidValue, "values.a[0]"),
        (lambda: k.helm_release("x", values={"a": float("nan")}), k.InvalidValue, "NaN"),
        (lambda: k.helm_release("x", values=CYCLE), k.InvalidValue, "deeper than 128"),
        (lambda: k.config_map("x", data={"a": "\ud800"}), k.InvalidValue, "not valid Unicode"),
        (lambda: container().ports({"host_ip": "", "hostIP": ""}), k.InvalidValue, "given twice"),
        (lambda: setattr(container(), "image", "x"), k.UsageError, "write .image(...)"),
    ],
)
def test_a_mistake_raises_at_the_call_with_its_fix(mistake, kind, says):
    with pytest.raises(kind) as raised:
        mistake()
    assert isinstance(raised.value, k.DslError)
    assert f"test_mistakes.py:{mistake.__code__.co_firstlineno}  " in str(raised.value)
    assert says in str(raised.value)


def test_a_misspelt_factory_gets_a_suggestion():
    with pytest.raises(AttributeError, match='did you mean "lease"'):
        k.leese("x")


def test_an_output_in_an_f_string_names_the_key_and_the_fix():
    def program():
        k.config_map("x").data(url=f"db-{pulumi.Output.from_input('a')}")

    with pytest.raises(k.InvalidValue, match=r"data\.url: .*Output\.format"):
        render(program)


def test_missing_fields_are_reported_together_at_their_blocks():
    with pytest.raises(k.InvalidResource) as raised, k.cron_job("x") as job:
        job.spec(suspend=True)
        job.pod(restart_policy="Never").containers(image="a")
    assert [(p.location.rpartition("/")[2], p.path) for p in raised.value.problems] == [
        (here(-3), "spec.schedule"),
        (here(-3), "spec.jobTemplate.spec.template.spec.containers[0].name"),
    ]


def test_a_call_that_raises_changes_nothing():
    pod = k.pod("x").spec(hostname="a")
    for mistake in (lambda: pod.containers(name="a", image=1), lambda: pod.os(name="a", x=1)):
        with pytest.raises(k.DslError):
            mistake()
    assert pod.to_dict() == {"hostname": "a"}


def test_entering_the_builder_that_a_value_returned_raises():
    with ContainerArgsBuilder() as c, pytest.raises(k.UsageError, match="already open"):
        with c.liveness_probe({}):
            pass


def test_a_region_without_validation_still_checks_field_names():
    with k.scope(validate=False):
        with k.deployment("Not_Valid") as d:
            d.spec(replicas="3")
        with pytest.raises(k.UnknownField):
            k.deployment("x").spec(replicaz=3)
    assert d.to_dict()["spec"] == {"replicas": "3"}


def test_a_region_inside_a_resource_covers_only_its_own_calls():
    with pytest.raises(k.InvalidResource) as raised, k.pod("x") as pod:
        with k.scope(validate=False):
            pod.spec().containers(image="a")
        pod.spec().containers(image="b")
    assert [problem.path for problem in raised.value.problems] == ["spec.containers[1].name"]
