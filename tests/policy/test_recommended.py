import re

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl import rules
from pulumi_k8s_dsl._checks.rules.ids import IDS
from pulumi_k8s_dsl.testing import render

from ..rules.cases import CASES
from ..support import ROOT
from .support import by_builder, by_dicts

GOOD = {"resources": {"requests": {"cpu": "1"}, "limits": {"memory": "1Gi"}}}
PORT = {"ports": [{"containerPort": 80}]}
FROM_A_SECRET = {"secretKeyRef": {"name": "a", "key": "b"}}


def broken(program):
    try:
        render(k.policy(rules=rules.recommended)(program))
    except k.InvalidResource as error:
        assert "hunter2" not in str(error)
        return [f"{p.rule} {p.path.rpartition('containers[0].')[2]}" for p in error.problems]
    return []


def env(name, value="hunter2"):
    return {"env": [{"name": name, "value": value}]}


@pytest.mark.parametrize("make", [by_builder, by_dicts])
@pytest.mark.parametrize(
    ("container", "found"),
    [
        ({}, ""),
        ({"image": "app"}, "pinned_images image"),
        ({"image": "app:latest"}, "pinned_images image"),
        ({"image": "host:5000/app"}, "pinned_images image"),
        ({"image": "host:5000/app:1"}, ""),
        ({"image": "app:latest@sha256:" + "a" * 64}, ""),
        ({"resources": {"limits": {"memory": "1Gi"}}}, "resource_requests resources.requests"),
        ({"resources": {"limits": {"cpu": "1", "memory": "1Gi"}}}, ""),
        (
            {"resources": {"requests": {"cpu": "1", "memory": "1Gi"}}},
            "memory_limit resources.limits.memory",
        ),
        (PORT, "readiness_probe readinessProbe"),
        (PORT | {"readinessProbe": {"tcpSocket": {"port": 80}}}, ""),
        (env("DB_PASSWORD"), "no_plain_secrets env[0].value"),
        (env("PGPASSWORD"), "no_plain_secrets env[0].value"),
        (env("stripeApiKey"), "no_plain_secrets env[0].value"),
        (env("DATABASE", "postgres://app:hunter2@db/app"), "no_plain_secrets env[0].value"),
        (env("DATABASE", "postgres://app:$(PASSWORD)@db/app"), ""),
        (env("DB_PASSWORD_FILE"), ""),
        (env("TOKEN", "/var/run/token"), ""),
        (env("USE_TOKEN", "true"), ""),
        (env("BYPASS"), ""),
        ({"env": [{"name": "DB_PASSWORD", "valueFrom": FROM_A_SECRET}]}, ""),
    ],
)
def test_containers(make, container, found):
    assert broken(lambda: make(**GOOD | container)) == ([found] if found else [])


def test_a_secret_is_judged_too():
    late = pulumi.Output.secret
    assert broken(lambda: by_dicts(**GOOD, image=late("app:1"))) == []
    assert broken(lambda: by_dicts(**GOOD, image=late("app"))) == ["pinned_images image"]
    assert broken(lambda: by_dicts(**GOOD | env("API_TOKEN", late("hunter2")))) == [
        "no_plain_secrets env[0].value"
    ]


def test_a_job_needs_no_readiness_probe():
    pod = {"restartPolicy": "Never", "containers": [{"name": "a", "image": "a:1"} | GOOD | PORT]}
    assert broken(lambda: k.job("a", spec={"template": {"spec": pod}}).create()) == []
    assert broken(lambda: k.pod("a", spec=pod).create()) == []


@pytest.mark.parametrize("field", [None, "apiGroups", "resources", "verbs"])
def test_wildcards(field):
    rule = {"apiGroups": [""], "resources": ["pods"], "verbs": ["get"]}
    rule |= {field: ["*"]} if field else {}
    found = broken(lambda: k.cluster_role("a", rules=[rule]).create())
    assert found == ([f"no_wildcard_roles rules[0].{field}[0]"] if field else [])


@pytest.mark.parametrize(
    ("kind", "name", "is_broken"),
    [("ClusterRole", "cluster-admin", 1), ("ClusterRole", "view", 0), ("Role", "cluster-admin", 0)],
)
def test_cluster_admin(kind, name, is_broken):
    role = {"apiGroup": "rbac.authorization.k8s.io", "kind": kind, "name": name}
    found = broken(lambda: k.role_binding("a", role_ref=role).create())
    assert found == ["no_cluster_admin roleRef.name"] * is_broken


def test_the_list_of_ids_is_whole():
    """Ids come from the table of cases, the tables of the manual, and the house rules."""
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    tables = re.findall(r"^\| Id \|.*\n((?:\|.*\n)+)", pages, re.MULTILINE)
    cells = re.findall(r"^\| ([^|]+)\|", "".join(tables), re.MULTILINE)
    wanted = {*re.findall(r"`([\w-]+)`", "".join(cells)), *rules.__all__} - {"recommended"}
    wanted |= {rule for case in CASES for rule, _ in case.found}
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("pulumi_k8s_dsl/_*/*.py"))
    wanted |= {*re.findall(r'(?:\brule ?= ?|\.finding\(\s*|@\w*rule\(\s*)"([a-z\d-]+)"', source)}
    assert len(wanted) > 150 and wanted - {*IDS.split()} == set()
