"""`restart_on_change`. tests/cluster/test_changes.py has it under the real engine."""

import pulumi
import pytest
from pulumi_kubernetes.core.v1 import ConfigMap, Secret, SecretPatch

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

FIRST = "pulumi-k8s-dsl/configmap-1"


def workload(config, factory=k.deployment, **keywords):
    with factory("web") as web, web.pod(labels={"app": "web"}, **keywords) as pod:
        pod.containers(name="a", image="a").env_from().config_map_ref(name=config)
    return web


def annotations(manifest):
    return manifest["spec"]["template"]["metadata"].get("annotations", {})


def version(make, **keywords):
    def program():
        with k.scope(restart_on_change=True, exact_names=True, namespace="a"):
            k.config_map("unused", data={"a": "b"}).create()
            workload(make(), **keywords)

    return annotations(render(program, secrets="reveal").get("Deployment"))


def settings(value="1", **fields):
    return k.config_map("settings", data={"a": value}, **fields).create()


def test_the_template_changes_with_the_data_and_with_nothing_else():
    first = version(settings)
    assert list(first) == [FIRST]
    assert version(lambda: settings("2")) != first
    assert version(lambda: settings(binary_data={"b": "Yg=="})) != first
    same = [
        lambda: settings(metadata={"labels": {"a": "b"}}),
        lambda: settings(pulumi.Output.from_input("1")),
        lambda: ConfigMap("plain", data={"a": "1"}),
        lambda: settings() and "settings",
    ]
    assert [version(make) for make in same] == [first] * 4


def test_a_name_counts_only_if_it_is_that_of_an_earlier_object_in_the_same_namespace():
    assert version(lambda: "made-elsewhere") == {}
    assert version(lambda: settings(metadata={"namespace": "b"}) and "settings") == {}


def test_secret_or_unknown_data_is_not_hashed():
    assert version(lambda: settings(pulumi.Output.secret("1234"))) == {FIRST: "[unknown]"}
    assert version(lambda: settings(k.lease("x").create().resource.id)) == {FIRST: "[unknown]"}
    uid = lambda: k.lease("x").create().resource.metadata.uid  # noqa: E731
    assert version(lambda: settings(uid())) == {FIRST: "[unknown]"}


@pytest.mark.parametrize(("mutable", "sent"), [(False, "the-uid"), (True, "7")])
def test_a_secret_is_known_by_what_the_cluster_gave_it(mutable, sent):
    def program():
        login = k.secret("login", string_data={"pin": "1234"}).create()
        with k.stateful_set("db") as db:
            pod = db.pod(labels={"app": "db"}, annotations={"a": "b"}, restart_on_change=True)
            pod.containers(name="a", image="a").env_from().secret_ref(name=login)
            pod.volumes(name="again").secret(secret_name=login)

    manifests = render(
        program,
        config={"kubernetes:enableSecretMutable": mutable},
        stand_ins={"Secret/login": {"metadata": {"uid": "the-uid", "resourceVersion": "7"}}},
    )
    assert annotations(manifests.get("StatefulSet")) == {"a": "b", "pulumi-k8s-dsl/secret-1": sent}


def test_it_is_off_by_default_and_a_pod_overrides_its_scope():
    assert annotations(workload(settings()).to_dict()) == {}
    assert version(settings, restart_on_change=False) == {}


def test_a_draft_and_a_built_value_have_it_too():
    base = workload(settings(), k.daemon_set, restart_on_change=True).build()
    assert annotations(k.daemon_set("copy", base).to_dict()) == version(settings)


def test_a_job_is_never_replaced_for_it():
    with k.scope(restart_on_change=True):
        assert annotations(workload(settings(), k.job, restart_policy="Never").to_dict()) == {}
    with pytest.warns(k.DslWarning, match="only a Deployment"):
        k.job("x").pod(restart_on_change=True)


def test_a_patch_has_annotations_of_its_own():
    def patch(name):
        return k.deployment_patch(name, metadata={"name": "theirs"})

    (key,) = version(settings, factory=patch)
    assert key.startswith("pulumi-k8s-dsl/patch-")


def test_a_pod_that_asks_and_has_nothing_to_follow_is_told():
    with pytest.warns(k.DslWarning, match="finds no ConfigMap or Secret"):
        render(lambda: workload(settings().resource.metadata.name, restart_on_change=True))


def test_a_retained_secret_is_known_by_its_resource_version():
    def program():
        with k.scope(retain_on_delete=True), k.deployment("web") as web:
            pod = web.pod(labels={"app": "web"}, restart_on_change=True)
            pod.containers(name="a", image="a").env_from().secret_ref(name=k.secret("s").create())

    manifests = render(program, stand_ins={"Secret/s": {"metadata": {"resourceVersion": "7"}}})
    assert annotations(manifests.get("Deployment")) == {"pulumi-k8s-dsl/secret-1": "7"}


def _patch():
    return k.secret_patch("patch", metadata={"name": "db"}, string_data={"a": "b"}).create()


def _patched():
    secret = k.secret("db", metadata={"name": "db"}).create()
    _patch()
    return secret


@pytest.mark.parametrize(
    ("make", "key", "expected"),
    [
        (_patch, "SecretPatch/patch", ["7"]),
        (lambda: _patch() and "db", "SecretPatch/patch", ["7"]),
        (_patched, "SecretPatch/patch", ["[unknown]", "7"]),
        (lambda: SecretPatch("patch", metadata={"name": "db"}), "SecretPatch/patch", ["7"]),
        (lambda: Secret.get("read", "default/db"), "Secret/read", ["7"]),
    ],
)
def test_a_secret_that_keeps_its_uid_is_known_by_its_resource_version(make, key, expected):
    def program():
        with k.deployment("web") as web, web.pod(labels={"a": "b"}, restart_on_change=True) as pod:
            pod.containers(name="a", image="a").env_from().secret_ref(name=make())

    stand_ins = {key: {"metadata": {"uid": "kept", "resourceVersion": "7"}}}
    found = annotations(render(program, stand_ins=stand_ins).get("Deployment"))
    assert [found[name] for name in sorted(found)] == expected
