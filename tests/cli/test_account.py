"""What `check` says of its inputs, and its flags `--policy` and `--complete`."""

import json

import pytest

from pulumi_k8s_dsl._tools.commands import main

from ..charts.support import chart, path_with_helm
from ..policy.support import manifest
from ..support import cli, write

PRIVILEGED = {"securityContext": {"privileged": True}}
KILN = {"apiVersion": "a.example/v1", "kind": "Kiln", "metadata": {"name": "hot"}}
POLICY = """
    import pulumi_k8s_dsl as k
    from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder
    from pulumi_k8s_dsl.rules import baseline, pinned_images

    def mends(c: ContainerArgsBuilder) -> None:
        c.security_context(privileged=False)

    policy = k.policy(rules=(baseline, pinned_images), edits=[mends], silence="byte-amount")
"""


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Of files only. A program needs a process of its own."""
    monkeypatch.chdir(tmp_path)

    def run(objects, *flags):
        write(tmp_path / "all.yaml", "\n---\n".join(map(json.dumps, objects)))
        return main(["check", "all.yaml", *flags]), *capsys.readouterr()

    return run


def rules_in(text):
    return [line.rpartition("[")[2].partition("]")[0] for line in text.splitlines()]


def test_a_custom_resource_with_no_crd_is_counted_and_fails_the_run(check):
    status, out, err = check([manifest(), KILN])
    assert (status, out) == (2, "")
    assert err.splitlines() == [
        'warning: all.yaml:3  Kiln "hot" is not checked: no input has a CRD for it in '
        "a.example/v1; pass one with --crds",
        "no findings; 1 object checked, 1 not checked",
    ]
    (item,) = json.loads(check([manifest(), KILN], "--format=json")[1])
    assert (item["rule"], item["file"], item["line"]) == ("not-checked", "all.yaml", 3)
    assert 'Kiln "hot" is not checked' in check([manifest(), KILN], "--format=github")[1]
    assert check([manifest(), KILN], "--no-fail-unchecked")[0] == 0
    assert check([manifest()], "--fail-unchecked")[0] == 0


def test_advice_for_a_file_is_in_yaml(check):
    wrong = manifest()
    wrong["spec"]["template"]["metadata"]["labels"] = {"app": "other"}
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}, "data": {"a": "!"}}
    status, out, _ = check([wrong, secret])
    assert status == 1 and rules_in(out) == ["selector-mismatch", "base64"]
    assert "stringData" in out and "(..." not in out and "_" not in out


def test_an_unknown_id_gets_a_suggestion(check):
    _, _, err = check([manifest()], "--silence", "missing-kye")
    assert 'no rule has the id "missing-kye"; did you mean "missing-key"?' in err


def test_one_files_rules_judge_files_as_they_are(check, tmp_path):
    write(tmp_path / "policy.py", POLICY)
    small = {"resources": {"limits": {"memory": "1m"}}}
    accepted = manifest("b", image="b")
    accepted["metadata"]["annotations"] = {"pulumi-k8s-dsl/silence": "pinned_images"}
    objects = [manifest("a", image="a", **PRIVILEGED, **small), accepted]
    status, out, err = check(objects, "--policy", "policy.py")
    assert (status, sorted(rules_in(out))) == (1, ["baseline", "pinned_images"])
    assert err == "2 findings; 2 objects checked, 0 not checked\n"
    assert rules_in(check(objects, "--policy=policy.py", "--silence=baseline")[1]) == [
        "pinned_images"
    ]


def test_the_rules_of_several_files_add_up_and_are_printed_once(check, tmp_path):
    start = "import pulumi_k8s_dsl as k\nfrom pulumi_k8s_dsl.rules import *\npolicy = k.policy"
    write(tmp_path / "a.py", f"{start}(rules=(baseline, pinned_images))")
    write(tmp_path / "b.py", f"{start}(rules=(memory_limit, pinned_images))")
    out = check([manifest(image="a", **PRIVILEGED)], "--policy=a.py", "--policy=b.py")[1]
    assert sorted(rules_in(out)) == ["baseline", "memory_limit", "pinned_images"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "policy.py is no file"),
        ("rules = []", "must have a line `policy = k.policy("),
        ("import pulumi_k8s_dsl as k\npolicy = k.scope()", "must have a line"),
        ("\n1 / 0", "ZeroDivisionError"),
        ("policy = (", "SyntaxError"),
    ],
)
@pytest.mark.filterwarnings("ignore:this scope was never entered")
def test_a_policy_file_that_does_not_work_stops_the_run(check, tmp_path, text, cause):
    text and write(tmp_path / "policy.py", text)
    status, out, err = check([manifest()], "--policy", "policy.py")
    assert (status, out) == (2, "") and cause in err and "no findings" not in err


def test_a_programs_loop_is_one_line_and_its_own_policy_doubles_nothing(tmp_path):
    write(tmp_path / "policy.py", POLICY)
    program = """
        import pulumi_k8s_dsl as k
        from pulumi_kubernetes.core.v1 import Pod
        from policy import policy

        for name in "abc":
            Pod(name, spec={"containers": [{"name": "a", "image": "a"}]})
        with policy:
            Pod("d", spec={"containers": [{"name": "a", "image": "a:latest"}]})
        with k.scope(validate=False):
            k.lease("e").create()
    """
    write(tmp_path / "app.py", program)
    done = cli("check", "app.py", "--policy", "policy.py", cwd=tmp_path)
    own, loop = done.stdout.splitlines()
    assert own.startswith('app.py:8  Pod "d"') and loop.startswith('app.py:6  Pod "a"')
    assert loop.endswith('[pinned_images] (3 times, also in Pod "b", Pod "c")')
    assert done.stderr.splitlines() == [
        'warning: app.py:10  Lease "e" is not checked: its scope has validate=False',
        "4 findings; 4 objects checked, 1 not checked",
    ]


@pytest.mark.installed
def test_what_fails_or_is_left_out_hides_no_finding(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", path_with_helm("3"))
    chart("{{ fail `needs a name` }}", "broken")
    chart(json.dumps(manifest(ports=[{"containerPort": 0}]), indent=1))
    write(tmp_path / "overlay" / "kustomization.yaml", "resources: [a.yaml]")
    for name in "ab":
        write(tmp_path / "overlay" / f"{name}.yaml", json.dumps(manifest(name)))
    program = """
        import pulumi_k8s_dsl as k
        k.helm_chart("a", chart="./broken").create()
        k.helm_chart("b", chart="./chart").create()
        k.kustomize_directory("c", directory="./overlay").create()
    """
    write(tmp_path / "app.py", program)
    for paths in (["app.py"], ["broken", "chart", "overlay"]):
        done = cli("check", *paths)
        (finding,) = done.stdout.splitlines()
        assert done.returncode == 2 and "needs a name" in done.stderr
        assert "overlay/b.yaml is not checked: its kustomization does not list it" in done.stderr
        assert done.stderr.endswith("1 finding; 2 objects checked, 2 not checked\n")
        assert ("a value of the chart, or its edit()" in finding) == (paths == ["app.py"])


def one(kind, name, version="v1", **fields):
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **fields}


def pod(**fields):
    return one("Pod", "pod", spec={"containers": [{"name": "a", "image": "a:1"}], **fields})


def volume(**source):
    return pod(volumes=[{"name": "a", **source}])


def binding(role):
    ref = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role}
    return one("ClusterRoleBinding", "a", "rbac.authorization.k8s.io/v1", roleRef=ref)


def within(namespace, *objects):
    return [o | {"metadata": o["metadata"] | {"namespace": namespace}} for o in objects]


SERVICE = one("Service", "web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]})
CERTIFICATE = one("Certificate", "a", "cert-manager.io/v1", spec={"secretName": "tls"})


@pytest.mark.parametrize(
    ("objects", "found"),
    [
        ([volume(configMap={"name": "settings"})], "absent-object"),
        ([volume(configMap={"name": "settings"}), one("ConfigMap", "settings")], ""),
        ([volume(configMap={"name": "setings"}), one("ConfigMap", "settings")], "misspelt-name"),
        ([volume(configMap={"name": "settings", "optional": True})], ""),
        ([volume(configMap={"name": "kube-root-ca.crt"})], ""),
        ([volume(secret={"secretName": "tls"})], "absent-object"),
        ([volume(secret={"secretName": "tls"}), CERTIFICATE], ""),
        ([pod(serviceAccountName="robot")], "absent-object"),
        ([pod(serviceAccountName="default", priorityClassName="system-node-critical")], ""),
        ([binding("reader")], "absent-object"),
        ([binding("system:auth-delegator")], ""),
        (within("shop", pod(), one("ConfigMap", "a")), "absent-object"),
        (within("kube-system", pod()), ""),
        ([SERVICE], "selects-no-pod"),
        ([SERVICE, manifest()], ""),
    ],
)
def test_complete(check, objects, found):
    assert rules_in(check(objects, "--complete")[1]) == found.split()
    assert rules_in(check(objects)[1]) == (["misspelt-name"] if found == "misspelt-name" else [])


def budget(least):
    spec = {"selector": {"matchLabels": {"app": "web"}}, "minAvailable": least}
    return one("PodDisruptionBudget", "a", "policy/v1", spec=spec)


def replicas(count):
    return manifest() | {"spec": manifest()["spec"] | {"replicas": count}}


TARGET = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
AVERAGE = {"type": "AverageValue", "averageValue": "1Gi"}
MEMORY = {"type": "Resource", "resource": {"name": "memory", "target": AVERAGE}}
SCALER = one(
    "HorizontalPodAutoscaler",
    "a",
    "autoscaling/v2",
    spec={"scaleTargetRef": TARGET, "maxReplicas": 3, "metrics": [MEMORY]},
)


@pytest.mark.parametrize(
    ("objects", "blocks"),
    [
        ([budget(1), manifest()], True),
        ([budget(1), replicas(2)], False),
        ([budget("51%"), replicas(2)], True),
        ([budget("50%"), replicas(2)], False),
        ([budget("100%"), replicas(2)], True),
        ([budget(1), replicas(0)], False),
        ([budget(1), manifest(), SCALER], False),
        ([budget(1)], False),
    ],
)
def test_a_budget_that_blocks_every_eviction(check, objects, blocks):
    assert rules_in(check(objects)[1]) == ["blocks-eviction"] * blocks
