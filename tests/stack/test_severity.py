"""What is certain to fail is an error that can be silenced, and a guess is a warning."""

import json

import pytest
from pulumi_kubernetes.core import v1 as core

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import cli, problems_of, under_engine, write
from .support import reads_key, workload

HEAD = "import pulumi_k8s_dsl as k\n"


def missing_key():
    reads_key(k.secret("db", string_data={"user": "a"}).create())


def missing_file():
    deployment, _, container = workload()
    container.mount("a", "/a", config_map=k.config_map("a", data={"a": ""}).create(), sub_path="b")
    deployment.create()


def privileged(mode):
    labels = {f"pod-security.kubernetes.io/{mode}": "baseline"}
    with k.scope(namespace=k.namespace("a", metadata={"labels": labels}).create()):
        workload(security_context={"privileged": True})[0].create()


def under_a_quota(**container):
    k.resource_quota("a", spec={"hard": {"requests.cpu": "1"}}).create()
    workload(**container)[0].create()


def twice():
    for name in "ab":
        k.config_map(name, metadata={"name": "same"}).create()


CERTAIN = {
    "missing-key": missing_key,
    "missing-port": lambda: workload(readiness_probe={"tcp_socket": {"port": "a"}})[0].create(),
    "pod-security": lambda: privileged("enforce"),
    "quota": lambda: under_a_quota(resources={"requests": {"cpu": 2}}),
    "duplicate-object": twice,
    "not-served": k.scope(kubernetes="1.29")(lambda: k.device_class("a", spec={}).create()),
    "quantity": lambda: core.ResourceQuota("a", spec={"hard": {"memory": "1gb"}}),
    "out-of-range": lambda: k.lease("a", spec={"lease_duration_seconds": 0}).create(),
}
GUESSES = {
    "missing-key": missing_file,
    "pod-security": lambda: privileged("warn"),
    "quota": under_a_quota,
}


@pytest.mark.parametrize("rule", CERTAIN)
def test_what_is_certain_is_an_error_that_can_be_silenced(rule):
    assert [problem.rule for problem in problems_of(CERTAIN[rule])] == [rule]
    assert render(k.scope(silence=rule)(CERTAIN[rule])).findings == []


@pytest.mark.parametrize("rule", GUESSES)
def test_a_guess_is_a_warning(rule):
    assert [finding.rule for finding in render(GUESSES[rule]).findings] == [rule]


@pytest.mark.parametrize(
    ("rule", "fields"),
    [
        ("generate-name", {"metadata": {"generateName": "a-"}}),
        (
            "repeated-item",
            {"spec": {"containers": [{"name": "a", "image": "a", "env": [{"name": "A"}] * 2}]}},
        ),
    ],
)
def test_what_server_side_apply_refuses_is_an_error_under_an_engine(tmp_path, rule, fields):
    fields = {"spec": {"containers": [{"name": "a", "image": "a"}]}} | fields
    program = (
        HEAD + "with k.scope(provider=k.provider('p', enable_server_side_apply=%s).create()):\n"
    )
    program += f"    k.pod('a', **{fields}).create()"
    done = under_engine(write(tmp_path / "app.py", program % True))
    assert done.returncode and f"[{rule}]" in done.stderr
    done = under_engine(write(tmp_path / "app.py", program % False))
    assert done.returncode == 0 and rule not in done.stderr


def test_only_the_first_error_of_a_run_says_how_to_skip_a_check():
    texts = []

    def program():
        for name in "ab":
            try:
                k.lease(name, spec={"lease_duration_seconds": 0}).create()
            except k.InvalidResource as error:
                texts.append(str(error))

    render(program)
    assert ["To skip a check" in text for text in texts] == [True, False]
    with pytest.raises(k.InvalidResource) as raised:
        render(missing_key)
    assert "To skip" not in str(raised.value)


def one_config_map():
    k.config_map("a").create()


def test_a_factory_names_its_kind():
    manifests = render(one_config_map)
    assert manifests.all(k.config_map) == [manifests[k.config_map, "a"]] == manifests
    assert manifests.options(k.config_map).urn.endswith("::a")
    assert manifests.all(k.secret) == manifests.all("Secret") == manifests.all("Kiln") == []


@pytest.mark.parametrize(
    "kind", ["ConfigMaps", "configmap", "config_map", "ConfgMap", "cm", "NetworkPolicies", "v1/Pod"]
)
def test_a_near_miss_of_a_kind_raises(kind):
    with pytest.raises(KeyError, match="did you mean"):
        render(one_config_map).all(kind)


CONFIG_MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s"


def test_check_counts_a_manifest_that_is_a_template(tmp_path):
    write(tmp_path / "a.yaml", CONFIG_MAP % "a")
    write(tmp_path / "b.yaml", CONFIG_MAP % "{{ name }}")
    write(tmp_path / ".github" / "ci.yaml", "on: push")
    done = cli("check", ".", "--format=json", cwd=tmp_path)
    assert done.returncode == 2 and done.stderr.endswith("1 object checked, 1 not checked\n")
    assert [(item["file"], item["line"]) for item in json.loads(done.stdout)] == [("b.yaml", 4)]


def test_check_with_a_policy_and_no_helm_does_not_pass(tmp_path):
    rule = "from pulumi_k8s_dsl.rules import baseline\npolicy = k.policy(rules=[baseline])"
    write(tmp_path / "policy.py", HEAD + rule)
    write(tmp_path / "app.py", HEAD + "k.helm_chart('a', chart='./chart').create()")
    done = cli("check", "app.py", "--policy=policy.py", cwd=tmp_path, env={"PATH": str(tmp_path)})
    assert done.returncode == 2 and "needs helm" in done.stderr


def test_check_counts_the_objects_before_a_program_stopped(tmp_path):
    write(tmp_path / "app.py", HEAD + "k.lease('a').create()\nk.lease('b').spce()")
    assert cli("check", tmp_path / "app.py").stderr.endswith("1 object checked, 1 not checked\n")
