"""`tests/cluster/test_versions.py` has real servers judge the same checks."""

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.policy import v1beta1

from .support import findings, rules, workload


def old_budget():
    v1beta1.pod_disruption_budget("a", spec={"selector": {}}).create()


def test_a_removed_api_names_its_replacement():
    (found,) = findings(old_budget)
    assert (found.rule, found.message.rpartition("; ")[2]) == ("removed-api", "use policy/v1")
    assert rules(k.scope(kubernetes="1.24")(old_budget)) == []
    assert rules(k.scope(kubernetes="v1.25.3")(old_budget)) == ["not-served"]


def test_a_field_that_is_newer_than_the_target_is_reported():
    def program():
        workload(resize_policy=[{"resourceName": "cpu", "restartPolicy": "NotRequired"}])[
            0
        ].create()

    (found,) = findings(k.scope(kubernetes="1.24")(program))
    assert (found.rule, found.path) == (
        "not-served",
        "spec.template.spec.containers[0].resizePolicy",
    )
    assert rules(k.scope(kubernetes="1.34")(program)) == rules(program) == []


@pytest.mark.parametrize("version", [1.3, "latest", "1.19", "2.0"])
def test_a_version_that_is_not_known_is_refused(version):
    with pytest.raises(k.InvalidValue, match="scope kubernetes"):
        k.scope(kubernetes=version)
