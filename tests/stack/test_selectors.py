import pytest

import pulumi_k8s_dsl as k

from .support import findings, rules, workload

LABELS = {"app": "ledger", "tier": "backend"}


def service(labels, name="front", **port):
    k.service(name, spec={"selector": labels, "ports": [{"port": 80, **port}]}).create()


def budget(labels):
    k.pod_disruption_budget("a", spec={"selector": {"matchLabels": labels}}).create()


def policy(labels):
    terms = [{"key": key, "operator": "In", "values": [value]} for key, value in labels.items()]
    k.network_policy("a", spec={"podSelector": {"matchExpressions": terms}}).create()


def ledger(**container):
    workload("ledger", LABELS, **container)[0].create()


@pytest.mark.parametrize("selects", [service, budget, policy])
@pytest.mark.parametrize(
    ("labels", "fix"),
    [
        ({"app": "legder"}, 'did you mean "app=ledger"'),
        ({"ap": "ledger"}, 'did you mean "app=ledger"'),
        ({"app": "ledger", "tier": "web"}, 'lack "tier=web"'),
        ({"app": "ledger", "role": "main"}, 'lack "role=main"'),
        ({"app": "ledger"}, None),
        ({"app": "database"}, None),
        ({"app": "database", "tier": "backend"}, None),
        ({"app": "ledger", "statefulset.kubernetes.io/pod-name": "ledger-0"}, None),
    ],
)
def test_a_selector_that_misses_is_reported_on_evidence(selects, labels, fix):
    found = findings(lambda: (ledger(), selects(labels)))
    assert [(f.rule, fix in f.message) for f in found] == (
        [("selects-no-pod", True)] if fix else []
    )


def test_pods_in_another_namespace_are_evidence():
    (found,) = findings(lambda: (k.scope(namespace="data")(ledger)(), service(LABELS)))
    assert 'are in namespace "data", and this is in "default"' in found.message


def test_a_workload_of_the_same_name_is_evidence():
    assert rules(lambda: (ledger(), service({"run": "books"}, "ledger"))) == ["selects-no-pod"]


def test_a_second_service_may_pick_pods_by_a_label_that_they_get_later():
    assert (
        rules(lambda: (ledger(), service(LABELS), service({**LABELS, "leader": "true"}, "b"))) == []
    )


def test_unknown_labels_may_match():
    def program():
        ledger()
        uid = k.config_map("a").create().resource.metadata.uid
        workload("other", {"app": uid})[0].create()
        service({"app": "legder"})

    assert rules(program) == []


def test_the_peer_of_a_policy_needs_a_near_miss():
    def program():
        ledger()
        with k.network_policy("a") as policy, policy.spec(pod_selector={}).ingress() as rule:
            rule.from_().pod_selector().match_labels(app="ledger", tier="web")
            rule.from_().pod_selector().match_labels(app="legder")
            rule.from_(namespace_selector={}).pod_selector().match_labels(app="legder")

    assert [f.path for f in findings(program)] == [
        "spec.ingress[0].from[1].podSelector.matchLabels.app"
    ]


@pytest.mark.parametrize(
    ("port", "expected"), [("http", []), (9090, []), ("htpp", ["missing-port"])]
)
def test_a_named_target_port_has_to_be_on_the_pods(port, expected):
    ports = [{"name": "http", "containerPort": 8080}]
    assert rules(lambda: (ledger(ports=ports), service(LABELS, targetPort=port))) == expected


@pytest.mark.parametrize(
    ("field", "own", "protocol", "asked", "expected"),
    [
        ("containers", {}, "UDP", "UDP", []),
        ("containers", {}, "UDP", None, ["missing-port"]),
        ("containers", {}, None, "UDP", ["missing-port"]),
        ("init_containers", {}, None, None, ["missing-port"]),
        ("init_containers", {"restart_policy": "Always"}, None, "TCP", []),
    ],
)
def test_a_named_port_needs_its_protocol_and_a_running_container(
    field, own, protocol, asked, expected
):
    def program():
        deployment, pod, _ = workload()
        container = getattr(pod, field)(name="dns", image="a", **own)
        container.ports(name="dns", container_port=53, protocol=protocol)
        deployment.create()
        with k.service("a") as service:
            service.spec(selector=deployment).ports(port=53, target_port="dns", protocol=asked)

    assert rules(program) == expected
