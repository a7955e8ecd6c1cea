"""`tests/cluster/test_admission.py` has a real server judge the same checks."""

import pytest

import pulumi_k8s_dsl as k

from .support import findings, rules, workload

ENFORCE = "pod-security.kubernetes.io/enforce"


def test_a_pod_that_breaks_the_level_of_its_namespace_is_reported_at_the_field():
    def program(level):
        with k.scope(namespace=k.namespace("a", metadata={"labels": {ENFORCE: level}}).create()):
            workload(security_context={"privileged": True})[0].create()

    (found,) = findings(lambda: program("baseline"))
    assert found.path == "spec.template.spec.containers[0].securityContext.privileged"
    assert found.rule == "pod-security" and 'enforces the level "baseline"' in found.message
    assert rules(lambda: program("restricted")) == ["pod-security"] * 5
    assert rules(lambda: program("privileged")) == []


def test_advice_about_a_field_does_not_hide_that_the_namespace_forbids_it():
    def program():
        labels = {ENFORCE: "restricted"}
        with k.scope(namespace=k.namespace("a", metadata={"labels": labels}).create()):
            with k.pod("a") as pod, pod.spec() as spec:
                spec.containers(name="a", image="a:1")
                spec.volumes(name="a").glusterfs(endpoints="a", path="a")

    found = [f.rule for f in findings(program) if f.path == "spec.volumes[0].glusterfs"]
    assert len(found) == 2 and "pod-security" in found


def test_a_patch_may_give_a_namespace_its_level():
    def program():
        k.namespace_patch(
            "a", metadata={"name": "default", "labels": {ENFORCE: "baseline"}}
        ).create()
        workload(ports=[{"containerPort": 80, "hostPort": 80}])[0].create()

    assert rules(program) == ["pod-security"]


@pytest.mark.parametrize(
    ("resources", "limit_range", "lacking"),
    [
        ({}, {}, "limits.memory, requests.cpu"),
        ({"requests": {"cpu": 1, "memory": "1Gi"}}, {}, "limits.memory"),
        ({"limits": {"cpu": 1, "memory": "1Gi"}}, {}, None),
        ({}, {"defaultRequest": {"cpu": 1}, "max": {"memory": "1Gi"}}, None),
    ],
)
def test_a_quota_demands_what_no_limit_range_supplies(resources, limit_range, lacking):
    def program():
        k.resource_quota("a", spec={"hard": {"cpu": 4, "limits.memory": "4Gi", "pods": 9}}).create()
        k.limit_range("a", spec={"limits": [{"type": "Container", **limit_range}]}).create()
        workload(resources=resources)[0].create()

    found = [f.message.partition("without ")[2].partition(";")[0] for f in findings(program)]
    assert found == ([lacking] if lacking else [])


@pytest.mark.parametrize(
    ("resources", "limits", "rule", "path"),
    [
        (
            {"requests": {"cpu": 2}},
            {"default": {"cpu": 1}},
            "limit-range",
            "resources.requests.cpu",
        ),
        ({"limits": {"cpu": 3}}, {"max": {"cpu": 2}}, "limit-range", "resources.limits.cpu"),
        ({"limits": {"cpu": 5}}, {"max": {"cpu": 9}}, "quota", "spec.template.spec"),
        ({"limits": {"cpu": 4}}, {"max": {"cpu": 4}}, None, None),
    ],
)
def test_an_amount_has_to_fit_the_limit_range_and_the_quota(resources, limits, rule, path):
    def program():
        k.resource_quota("a", spec={"hard": {"cpu": 4}}).create()
        k.limit_range("a", spec={"limits": [{"type": "Container", **limits}]}).create()
        workload(resources=resources)[0].create()

    assert [(f.rule, f.path.endswith(path)) for f in findings(program)] == [(rule, True)] * bool(
        rule
    )


@pytest.mark.parametrize(("is_default", "expected"), [(True, []), (False, ["quota"])])
def test_a_pod_with_no_priority_class_has_the_default_one(is_default, expected):
    @k.scope(exact_names=True)
    def program():
        k.priority_class("std", value=1, global_default=is_default).create()
        term = {"scopeName": "PriorityClass", "operator": "NotIn", "values": ["std"]}
        selector = {"matchExpressions": [term]}
        k.resource_quota("a", spec={"hard": {"cpu": 4}, "scopeSelector": selector}).create()
        workload()[0].create()

    assert rules(program) == expected


def test_a_finding_says_that_a_limit_range_gave_the_amount():
    def program():
        k.resource_quota("a", spec={"hard": {"cpu": 1}}).create()
        k.limit_range("a", spec={"limits": [{"type": "Container", "max": {"cpu": 2}}]}).create()
        workload()[0].create()

    (finding,) = findings(program)
    assert finding.message.endswith("has more, counting the defaults of its LimitRange")
