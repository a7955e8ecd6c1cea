"""A real API server judges Pod Security and quotas, on every pod of the corpus."""

import json
import random
from collections import Counter
from functools import reduce

import pytest

from tests.rules.cases import CASES, changed
from tests.rules.support import kind_of

from .corpus import findings_of, objects_in

pytestmark = pytest.mark.cluster

_LABEL = "pod-security.kubernetes.io/enforce"
_HARD = {"requests.cpu": "999", "limits.memory": "999Ti"}
_PRIORITY = {"scopeName": "PriorityClass", "operator": "DoesNotExist"}
_QUOTAS = {
    "plain": ({"hard": _HARD}, None),
    "short": ({"hard": {"memory": "999Ti", "limits.cpu": "999"}}, None),
    "supplied": ({"hard": _HARD}, {"defaultRequest": {"cpu": "1m"}}),
    "by-max": ({"hard": {"memory": "999Ti"}}, {"max": {"memory": "1Ti"}}),
    "bounded": ({"hard": _HARD, "scopes": ["NotBestEffort", "NotTerminating"]}, None),
    "terminating": ({"hard": _HARD, "scopes": ["Terminating"]}, None),
    "priority": ({"hard": _HARD, "scopeSelector": {"matchExpressions": [_PRIORITY]}}, None),
}
_HARDENED = {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
_HARDENED |= {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}


def _object(kind, name, namespace=None, labels=None, **fields):
    metadata = {"name": name, "namespace": namespace, "labels": labels}
    return {"apiVersion": "v1", "kind": kind, "metadata": metadata, **fields}


def _pods_in(manifests):
    for manifest in manifests:
        kind = kind_of(manifest)
        if kind and ("pod" in kind.facts or kind.name == "Pod"):
            steps = [step.replace("_t", "T") for step in kind.facts.get("pod", ())]
            template = reduce(lambda value, step: value.get(step) or {}, steps, manifest)
            annotations = (template.get("metadata") or {}).get("annotations")
            pod = _object("Pod", "a", spec=template.get("spec"))
            yield changed(pod, ("metadata", "annotations"), annotations)


@pytest.fixture(scope="module", params=["table", pytest.param("corpus", marks=pytest.mark.corpus)])
def pods(request, server):
    """Those that the server takes where nothing restricts them, each also in a hardened form."""
    is_corpus = request.param == "corpus"
    manifests = (
        objects_in(request.getfixturevalue("corpus")) if is_corpus else [c.valid for c in CASES]
    )
    distinct = {json.dumps(pod, sort_keys=True): pod for pod in _pods_in(manifests)}
    found = [pod for pod in distinct.values() if server.dry_run(pod).accepted]
    print(f"\n{len(found)} pods of the {request.param}")
    for pod in found[:]:
        hardened = [
            {**c, "securityContext": _HARDENED | (c.get("securityContext") or {})}
            for c in pod["spec"]["containers"]
        ]
        if server.dry_run(pod := changed(pod, ("spec", "containers"), hardened)).accepted:
            found.append(pod)
    return found


def _disagreements(server, pods, setting, rule, refusal):
    namespace, verdicts = setting[0]["metadata"]["name"], []
    for pod in pods:
        pod = changed(pod, ("metadata", "namespace"), namespace)
        ours = any(finding.rule == rule for finding in findings_of([*setting, pod]))
        verdict = server.dry_run(pod)
        # A LimitRange may refuse a pod before the quota sees it.
        if verdict.accepted or refusal in verdict.message:
            verdicts.append((ours, not verdict.accepted, verdict.message, pod))
    print(f"{namespace}: the server refuses {sum(v[1] for v in verdicts)} of {len(verdicts)}")
    assert len(verdicts) > 0.9 * len(pods)
    return [rest for ours, theirs, *rest in verdicts if ours != theirs]


@pytest.mark.parametrize("level", ["baseline", "restricted"])
@pytest.mark.parametrize("version", ["v1.34", "v1.21"])
def test_pod_security_agrees_with_the_server(server, pods, level, version):
    labels = {_LABEL: level, f"{_LABEL}-version": version}
    namespace = _object("Namespace", f"{level}-{version[3:]}", labels=labels)
    assert server.create(namespace).accepted
    assert _disagreements(server, pods, [namespace], "pod-security", "violates PodSecurity") == []


def _give_status(server, namespace, hard):
    """No controller runs, and a quota counts only once it has a status."""
    status = {"status": {"hard": hard, "used": dict.fromkeys(hard, "0")}}
    patch = ["--subresource=status", "--type=merge", "-p", json.dumps(status)]
    server.kubectl("patch", "quota", "a", "-n", namespace, *patch)
    server.kubectl("get", "quota", "-n", namespace)  # which gives the server's cache its time


@pytest.mark.parametrize("name", _QUOTAS)
def test_quota_agrees_with_the_server(server, pods, name):
    (spec, limits), namespace = _QUOTAS[name], f"quota-{name}"
    setting = [_object("Namespace", namespace), _object("ResourceQuota", "a", namespace, spec=spec)]
    if limits:
        items = [{"type": "Container", **limits}]
        setting.append(_object("LimitRange", "a", namespace, spec={"limits": items}))
    assert all(server.create(manifest).accepted for manifest in setting)
    _give_status(server, namespace, spec["hard"])
    assert _disagreements(server, pods, setting, "quota", "must specify") == []


def _amounts(chance, *fields):
    """Some of these fields, each with some resources."""
    sizes = {"cpu": ["100m", "500m", "1", "2"], "memory": ["64Mi", "512Mi", "1Gi", "2G"]}
    return {
        field: {name: chance.choice(sizes[name]) for name in sizes if chance.random() < 0.6}
        for field in fields
        if chance.random() < 0.5
    }


def _random_pod(chance, namespace):
    def container(name, **more):
        return {
            "name": name,
            "image": "a",
            "resources": _amounts(chance, "limits", "requests"),
            **more,
        }

    policies = chance.choices([None, "Always"], k=chance.randint(0, 2))
    spec = {
        "containers": [container(f"c{n}") for n in range(chance.randint(1, 2))],
        "initContainers": [container(f"i{n}", restartPolicy=p) for n, p in enumerate(policies)],
        "priorityClassName": chance.choice([None, "system-node-critical"]),
    }
    return _object("Pod", "a", namespace, spec=spec)


def _random_claim(chance, namespace):
    size = {"requests": {"storage": chance.choice(["1Gi", "3Gi", "5Gi", "9Gi"])}}
    spec = {"accessModes": ["ReadWriteOnce"], "resources": size}
    return _object("PersistentVolumeClaim", "a", namespace, spec=spec)


def _random_setting(chance, namespace):
    ratio = {"maxLimitRequestRatio": {"cpu": "2"}} if chance.random() < 0.2 else {}
    limits = [
        {
            "type": "Container",
            **_amounts(chance, "default", "defaultRequest", "min", "max"),
            **ratio,
        },
        {"type": "Pod", **_amounts(chance, chance.choice(["min", "max"]))},
        {"type": "PersistentVolumeClaim", "min": {"storage": "2Gi"}, "max": {"storage": "8Gi"}},
    ]
    hard = {chance.choice(["", "requests.", "limits."]) + "cpu": chance.choice("1234")}
    operator = chance.choice(["In", "NotIn", None])
    term = {"scopeName": "PriorityClass", "operator": operator, "values": ["usual"]}
    spec = {"scopeSelector": {"matchExpressions": [term]}} if operator else {}
    spec["hard"] = hard | ({} if operator else {"requests.storage": "4Gi"})
    return [
        _object("LimitRange", "a", namespace, spec={"limits": limits}),
        _object("ResourceQuota", "a", namespace, spec=spec),
    ]


def test_amounts_agree_with_the_server(server):
    chance, verdicts = random.Random(16), Counter()
    usual = _object("PriorityClass", "usual", value=1, globalDefault=True)
    usual["apiVersion"] = "scheduling.k8s.io/v1"
    assert server.create(usual).accepted
    try:
        for namespace in (f"amounts-{number}" for number in range(20)):
            assert server.create(_object("Namespace", namespace)).accepted
            while not server.dry_run((setting := _random_setting(chance, namespace))[0]).accepted:
                pass
            assert all(server.create(manifest).accepted for manifest in setting)
            _give_status(server, namespace, setting[1]["spec"]["hard"])
            for make in [_random_pod] * 45 + [_random_claim] * 5:
                if not findings_of([one := make(chance, namespace)]):
                    verdict, ours = server.dry_run(one), findings_of([usual, *setting, one])
                    assert verdict.accepted != bool(ours), (verdict.message, ours, setting, one)
                    verdicts[ours[0].rule if ours else "admitted"] += 1
    finally:
        server.kubectl("delete", "priorityclass", "usual")
    print(f"\n{verdicts}")
    assert len(verdicts) == 3 and min(verdicts.values()) > 50
