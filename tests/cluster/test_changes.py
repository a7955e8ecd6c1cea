"""The second `pulumi up`, under the real CLI: what is updated, and what is left alone."""

import json

import pytest

pytestmark = pytest.mark.cluster

KINDS = "configmaps,secrets,deployments,daemonsets,statefulsets,jobs,pods,persistentvolumeclaims"


def uids(objects):
    return {name: found["metadata"]["uid"] for name, found in objects.items()}


def replaced(before, after):
    return sorted(name for name, uid in uids(before).items() if uids(after).get(name) != uid)


def rolled(before, after):
    return sorted(
        name
        for name in before.keys() & after.keys()
        if before[name].get("spec", {}).get("template")
        != after[name].get("spec", {}).get("template")
    )


USERS = """
    import os, pulumi_k8s_dsl as k
    from pulumi_kubernetes.core.v1 import ConfigMap
    text, pin, label = (os.environ.get(name, "1") for name in ("TEXT", "PIN", "LABEL"))

    def fill(pod, *, config=None, login=None):
        container = pod.containers(name="a", image="a")
        config and pod.volumes(name="config").config_map(name=config)
        login and container.env_from().secret_ref(name=login)

    with k.scope(exact_names=True):
        ns = k.namespace("users").create()
        disks = k.storage_class("users", provisioner="a.io/a", parameters=dict(a=text)).create()
    generated = k.config_map("generated", metadata=dict(namespace=ns), data=dict(a=text)).create()
    where = dict(name="plain", namespace=ns.resource.metadata.name)
    plain = ConfigMap("plain", metadata=where, data=dict(a=text))
    with k.scope(namespace=ns, exact_names=True):
        with k.scope(labels=dict(label=label)):
            config = k.config_map("config", data=dict(a=text)).create()
            login = k.secret("login", string_data=dict(pin=pin)).create()
        with k.persistent_volume_claim("data") as claim:
            claim.spec(storage_class_name=disks, access_modes="ReadWriteOnce")
            claim.spec().resources().requests(storage="1Gi")
        for factory in (k.deployment, k.daemon_set, k.stateful_set):
            with factory("still") as w, w.pod(labels=dict(app="a")) as pod:
                fill(pod, config=config, login=login)
                pod.volumes(name="data").persistent_volume_claim(claim_name=claim)
        with k.deployment("generated") as w:
            fill(w.pod(labels=dict(app="a")), config=generated)
        with k.scope(restart_on_change=True):
            for name, used in dict(config=config, plain=plain).items():
                with k.deployment(name) as w:
                    fill(w.pod(labels=dict(app="a")), config=used)
            with k.stateful_set("login") as w:
                fill(w.pod(labels=dict(app="a")), login=login)
            with k.job("once") as w:
                fill(w.pod(restart_policy="Never"), config=config, login=login)
            with k.pod("bare") as w:
                fill(w.spec(), config=config, login=login)
"""


@pytest.mark.whole
def test_new_data_replaces_its_object_alone_and_rolls_those_that_ask(stack):
    def changes(up=stack.up, **env):
        before = stack.live("users", KINDS)
        up(**env)
        after = stack.live("users", KINDS)
        return replaced(before, after), rolled(before, after)

    stack.program(USERS).up()
    stack.expect_no_changes()
    assert "~ 2 to update" in stack.pulumi("preview", LABEL="2")
    assert changes(LABEL="2") == ([], [])
    assert changes(PIN="2") == (["Secret/login"], ["StatefulSet/login"])

    gone, changed = changes(stack.up_with_no_preview, PIN="2", TEXT="2")
    assert [name.partition("-")[0] for name in gone] == [
        *("ConfigMap/config", "ConfigMap/generated", "ConfigMap/plain")
    ]
    assert changed == ["Deployment/config", "Deployment/generated", "Deployment/plain"]
    assert json.loads(stack.cluster.kubectl("get", "sc/users", "-o=jsonpath={.parameters}")) == {
        "a": "2"
    }

    live = stack.live("users", KINDS)
    annotations = live["StatefulSet/login"]["spec"]["template"]["metadata"]["annotations"]
    assert annotations == {"pulumi-k8s-dsl/secret-1": uids(live)["Secret/login"]}
    stack.destroy()


MUTABLE = """
    import os, pulumi_k8s_dsl as k
    provider = k.provider("p", enable_secret_mutable=True, namespace="default").create()
    with k.scope(provider=provider, exact_names=True, restart_on_change=True):
        login = k.secret("mutable", string_data=dict(pin=os.environ["PIN"])).create()
        with k.deployment("mutable") as w, w.pod(labels=dict(app="a")) as pod:
            pod.containers(name="a", image="a").env_from().secret_ref(name=login)
"""


def test_a_secret_that_is_changed_in_place_rolls_its_users_too(stack):
    stack.program(MUTABLE).up(PIN="1")
    before = stack.live("default", KINDS)
    stack.up(PIN="2")
    after = stack.live("default", KINDS)
    assert (replaced(before, after), rolled(before, after)) == ([], ["Deployment/mutable"])
    stack.destroy()


STORAGE = """
    import os, pulumi_k8s_dsl as k
    size = dict(storage="1Gi")
    with k.scope(namespace="default", exact_names=True):
        with k.persistent_volume_claim("data") as claim:
            claim.spec(access_modes=os.environ["MODE"]).resources(requests=size)
        with k.deployment("mounting") as w, w.pod(labels=dict(app="a")) as pod:
            pod.containers(name="a", image="a")
            pod.volumes(name="data").persistent_volume_claim(claim_name=claim)
"""


def test_a_pod_makes_way_for_its_claim(stack):
    stack.program(STORAGE).up(MODE="ReadWriteOnce")
    before = stack.live("default", KINDS)
    stack.up_with_no_preview(MODE="ReadWriteMany")
    after = stack.live("default", KINDS)
    assert replaced(before, after) == ["Deployment/mounting", "PersistentVolumeClaim/data"]
    stack.destroy()


MOVING = """
    import os, pulumi, pulumi_k8s_dsl as k

    def database(secret_name, **options):
        login = k.secret(secret_name, string_data=dict(pin="1"))
        login.opts(**options)
        with k.stateful_set("moving") as db, db.pod(labels=dict(app="db")) as pod:
            pod.containers(name="a", image="a").env_from().secret_ref(name=login.create())

    if "MOVED" in os.environ:
        component = pulumi.ComponentResource("app:index:Database", "db")
        with k.scope(parent=component, aliases=pulumi.Alias(parent=pulumi.ROOT_STACK_RESOURCE)):
            database("renamed", aliases=[pulumi.Alias(name="moving")])
    else:
        database("moving")
"""


def test_moving_into_a_component_deletes_nothing(stack):
    stack.program(MOVING).up()
    before = stack.live("default", KINDS)
    stack.up(MOVED="yes")
    assert stack.live("default", KINDS) == before
    assert ["Database$" in resource["urn"] for resource in stack.objects()] == [True, True]
    stack.destroy()
