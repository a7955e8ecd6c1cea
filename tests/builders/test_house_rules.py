import base64
import functools
import json
import re
import traceback

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl.api.apps.v1 import DeploymentArgs, DeploymentResourceBuilder, StatefulSetArgs
from pulumi_k8s_dsl.api.core.v1 import (
    ContainerArgs,
    ContainerArgsBuilder,
    PodSpecArgsBuilder,
    SecretArgs,
)
from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgs, ObjectMetaArgsBuilder
from pulumi_k8s_dsl.rules import baseline, restricted
from pulumi_k8s_dsl.testing import render

from ..stack.support import workload
from ..support import here, write


def pinned(c: ContainerArgs) -> str | None:
    return None if re.search(":[0-9]", c.image) else "the image needs a version"


def limited(c: ContainerArgsBuilder) -> None:
    c.resources().limits(cpu=1, memory="256Mi")
    c.env(name="TZ", value="UTC")
    c.args("--default")
    c.liveness_probe(period_seconds=5).http_get(port=80)


def containers(deployment):
    return deployment.create().to_dict()["spec"]["template"]["spec"]["containers"]


def test_a_broken_rule_is_reported_at_the_line_of_each_block():
    with pytest.raises(k.InvalidResource) as raised, k.scope(rules=[pinned]):
        with (
            k.cron_job("a", spec={"schedule": "@daily"}) as job,
            job.pod(restart_policy="Never") as pod,
        ):
            pod.containers(name="a", image="a:1")
            pod.init_containers(name="b", image="b")
    (problem,) = raised.value.problems
    assert problem.location.endswith(here(-2))
    assert problem.path == "spec.jobTemplate.spec.template.spec.initContainers[0]"
    assert (problem.rule, problem.message) == ("pinned", "the image needs a version")
    assert "[pinned]" in str(raised.value) and 'scope(silence="pinned")' in str(raised.value)


def test_a_rule_waits_for_outputs_is_spared_patches_and_can_be_silenced():
    def contains(c: ContainerArgs) -> str | None:
        return "no" if ":" not in c.image else None

    @k.scope(rules=[pinned, contains])
    def program():
        k.pod(
            "a", spec={"containers": [{"name": "a", "image": pulumi.Output.from_input("a:1")}]}
        ).create()
        spec = {"containers": [{"name": "a", "image": "a"}]}
        k.pod_patch("b", metadata={"name": "b"}, spec=spec).create()
        with k.scope(silence=["pinned", "contains"]):
            k.pod("c", spec=spec).create()

    assert len(render(program)) == 3


def test_a_mistake_in_a_rule_is_not_hidden():
    with pytest.raises(TypeError, match="expected string"), k.scope(rules=[pinned]):
        k.pod("a", spec={"containers": [{"name": "a"}]}).create()


def test_a_rule_may_take_a_union_and_sees_the_defaults_of_its_scope():
    seen = []

    def owned(key, workload: DeploymentArgs | StatefulSetArgs) -> None:
        seen.append(workload.metadata.labels[key])

    with k.scope(rules=functools.partial(owned, "team")), k.scope(labels={"team": "shop"}):
        workload()[0].create()
        k.config_map("a").create()
    assert seen == ["shop"]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"rules": [lambda c: None]}, r"needs a type .* as in \(c: ContainerArgs\)"),
        ({"rules": [limited]}, "needs a type"),
        ({"defaults": [pinned]}, "ContainerArgsBuilder"),
        ({"rules": ["pinned"]}, "expected a function of one parameter"),
    ],
)
def test_a_function_of_the_wrong_form_is_refused(keywords, message):
    with pytest.raises(k.WrongType, match=message):
        k.scope(**keywords)


def test_a_rule_that_answers_with_a_boolean_is_refused():
    def is_pinned(c: ContainerArgs) -> bool:
        return True

    with pytest.raises(k.WrongType, match="returned bool"), k.scope(rules=[is_pinned]):
        workload()[0].create()


def test_what_a_resource_sets_wins_over_a_default():
    with k.scope(defaults=[limited]):
        deployment, pod, own = workload(args=["--own"])
        own.resources().limits(memory="1Gi", cpu=None)
        own.env(name="TZ", value="CET")
        own.liveness_probe().exec_(command=["true"])
        pod.containers(name="plain", image="a", liveness_probe=None).env(name="A", value="1")
        first, second = containers(deployment)
    assert first == {
        "name": "app",
        "image": "app:1",
        "args": ["--own"],
        "env": [{"name": "TZ", "value": "CET"}],
        "resources": {"limits": {"memory": "1Gi"}},
        "livenessProbe": {"exec": {"command": ["true"]}, "periodSeconds": 5},
    }
    assert second == {
        "name": "plain",
        "image": "a",
        "args": ["--default"],
        "env": [{"name": "A", "value": "1"}, {"name": "TZ", "value": "UTC"}],
        "resources": {"limits": {"cpu": "1", "memory": "256Mi"}},
    }


def test_the_nearest_default_wins_and_reaches_blocks_that_another_added():
    def sidecar(pod: PodSpecArgsBuilder) -> None:
        pod.containers(name="proxy", image="proxy:1")

    def larger(c: ContainerArgsBuilder) -> None:
        c.resources().limits(memory="2Gi")

    with k.scope(defaults=[limited, sidecar]), k.scope(defaults=larger):
        limits = [c["resources"]["limits"] for c in containers(workload()[0])]
    assert limits == [{"cpu": "1", "memory": "2Gi"}] * 2


def test_a_default_may_take_the_builder_of_a_whole_resource():
    def account(d: DeploymentResourceBuilder) -> None:
        d.pod(service_account_name="robot")

    (manifest,) = render(k.scope(defaults=[account])(lambda: workload()[0].create()))
    assert manifest["spec"]["template"]["spec"]["serviceAccountName"] == "robot"


def test_a_wrong_default_is_reported_at_its_own_line():
    def wrong(c: ContainerArgsBuilder) -> None:
        c.resources().limits(memory="1gb")

    with pytest.raises(k.InvalidResource, match=here(-2)), k.scope(defaults=[wrong]):
        workload(resources={"limits": {"cpu": 1}})[0].create()


def test_rules_and_defaults_reach_a_crds_copy_of_a_container(tmp_path, monkeypatch):
    fields = {
        field.wire: {"x-kubernetes-preserve-unknown-fields": True}
        for field in ContainerArgs._shape.fields.values()
    }
    container = {"type": "object", "properties": fields | {"image": {"type": "string"}}}
    schema = {"type": "object", "properties": {"main": container}}
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}
    spec = {
        "group": "a.example",
        "scope": "Namespaced",
        "names": {"kind": "Runner"},
        "versions": [version],
    }
    crd = {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "spec": spec,
    }
    file = write(tmp_path / "crd.json", json.dumps(crd))
    assert main(["generate", str(file), "-o", str(tmp_path / "runners")]) == 0
    monkeypatch.syspath_prepend(tmp_path)
    from runners import runner

    with k.scope(rules=[pinned], defaults=[limited]):
        made = runner("a", main={"image": "a:1"}).create().to_dict()
        assert made["main"]["resources"] == {"limits": {"cpu": "1", "memory": "256Mi"}}
        with pytest.raises(k.InvalidResource, match="main: the image needs a version"):
            runner("b", main={"image": "a"}).create()


def test_the_levels_of_pod_security_are_rules():
    with k.scope(rules=[baseline]):
        workload()[0].create()
        deployment, pod, _ = workload()
        pod.host_network(True)
        with pytest.raises(k.InvalidResource, match=here(-1)) as raised:
            deployment.create()
    assert [(p.rule, p.path) for p in raised.value.problems] == [
        ("baseline", "spec.template.spec.hostNetwork")
    ]
    assert "allow_privilege_escalation=False" in restricted(workload()[1].build())
    with k.scope(rules=[restricted]):
        deployment, pod, container = workload()
        pod.security_context(run_as_non_root=True).seccomp_profile(type="RuntimeDefault")
        container.security_context(allow_privilege_escalation=False).capabilities(drop=["ALL"])
        assert containers(deployment)


def test_metadata_is_a_block_of_every_object():
    def owned(m: ObjectMetaArgs) -> str | None:
        return None if "team" in (m.labels or {}) else "needs a team"

    def ours(m: ObjectMetaArgsBuilder) -> None:
        m.labels(team="shop")

    with k.scope(rules=[owned]):
        with pytest.raises(k.InvalidResource, match="metadata: needs a team"):
            k.config_map("a").create()
        with k.scope(defaults=[ours]):
            assert k.config_map("a").create().to_dict()["metadata"]["labels"] == {"team": "shop"}


def test_a_rule_cannot_print_a_secret_by_accident():
    def strong(s: SecretArgs) -> str:
        return f"weak: {s.string_data['password']}"

    with pytest.raises(k.InvalidResource, match=r"weak: \[secret\]"), k.scope(rules=[strong]):
        k.secret("a", string_data={"password": "hunter2"}).create()


@pytest.mark.parametrize("read", [int, lambda text: {}[base64.b64decode(text)[1:]]])
def test_a_rule_that_raises_shows_no_secret(read):
    def numeric(s: SecretArgs) -> None:
        read(s.data["pin"])

    with pytest.raises(k.InvalidValue) as raised, k.scope(rules=[numeric]):
        k.secret("a", data={"pin": "aHVudGVyMg=="}).create()
    assert re.search(
        r"rule numeric \(.*test_house_rules.py:\d+\) raised \w+Error: \[secret\]$",
        str(raised.value),
    )
    printed = "".join(traceback.format_exception(raised.value, limit=0))
    assert "aHVudGVyMg" not in printed and "unter2" not in printed
