"""A patch of a chart's object is checked as part of that object."""

import pytest

import pulumi_k8s_dsl as k

from ..support import here, render_despite_errors
from .support import WEB

FORCE = {"pulumi.com/patchForce": "true"}


def server(patch):
    return patch.pod().containers(name="server")


CASES = [
    (here(), lambda p: p.spec(replicas=2), ["patch-conflict"]),
    (here(), lambda p: server(p).args("--c"), ["patch-conflict"]),
    (here(), lambda p: p.pod().tolerations(key="c", operator="Exists"), ["patch-conflict"]),
    (here(), lambda p: p.spec(replicas=1), []),
    (here(), lambda p: p.apply(lambda p: p.spec(replicas=2)).metadata(annotations=FORCE), []),
    (here(), lambda p: server(p).env_vars(C="1").mount("data", "/other"), []),
    (here(), lambda p: p.pod().containers(name="servr"), ["required"]),
    (here(), lambda p: server(p).env_vars(C=k.config_map_key("one", "z")), ["missing-key"]),
]


def patched(change, **options):
    def program():
        group = k.config_group("g", yaml=WEB.replace("fromTheFuture", "#")).create()
        with k.deployment_patch("p") as patch:
            patch.metadata(name=group.find(k.deployment).name)
            change(patch)

    return render_despite_errors(program, expand=True, **options)


@pytest.mark.parametrize(("line", "change", "rules"), CASES)
def test_a_patch_is_merged_into_its_target(line, change, rules):
    manifests = patched(change)
    found = [(one.rule, one.location.rpartition("/")[2]) for one in manifests.findings]
    assert found == [(rule, line) for rule in rules]
    assert len(manifests.all("Deployment")) == 2


def test_a_provider_may_force_every_patch():
    assert patched(CASES[0][1], config={"kubernetes:enablePatchForce": "true"}).findings == []


def test_a_link_sees_what_a_patch_adds():
    def program():
        k.config_group("g", yaml=WEB.replace("fromTheFuture", "#")).create()
        k.config_map_patch("p", metadata={"name": "one"}, data={"more": "c"}).create()
        with k.pod("b") as pod, pod.spec().containers(name="a", image="a") as c:
            c.env_vars(A=k.config_map_key("one", "more"), B=k.config_map_key("one", "mroe"))

    assert [found.path for found in render_despite_errors(program, expand=True).findings] == [
        "spec.containers[0].env[1].valueFrom.configMapKeyRef.key"
    ]


def test_a_patch_in_another_namespace_is_a_finding():
    (found,) = patched(lambda patch: patch.metadata(namespace="other")).findings
    assert found.rule == "wrong-namespace"
