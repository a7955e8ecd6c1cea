"""Resources in place of names, `pod()` and reuse."""

import fnmatch
import functools

import pulumi
import pytest
from pulumi_kubernetes.core.v1 import Node, Secret

import pulumi_k8s_dsl as k
from maintenance import references
from pulumi_k8s_dsl._model.schema.built_in import MODULES
from pulumi_k8s_dsl._model.schema.shapes import catalog_of
from pulumi_k8s_dsl.testing import render

POD = "pod.spec"
CONTAINER = "pod.spec.containers"


def created(factory):
    with k.scope(validate=False):
        return getattr(k, factory)("logical", metadata={"name": "it", "namespace": "ns"}).create()


def given(path, target):
    """What the field at `path` holds after it is given `target`."""
    factory, *blocks, field = path.split(".")
    block = functools.reduce(lambda b, name: getattr(b, name)(), blocks, getattr(k, factory)("x"))
    manifest = getattr(block, field)(target).to_dict()
    return list(manifest.values())[-1 if blocks else -2]


@pytest.mark.parametrize(
    ("path", "factory"),
    [
        (f"{CONTAINER}.env.value_from.config_map_key_ref.name", "config_map"),
        (f"{CONTAINER}.env.value_from.secret_key_ref.name", "secret"),
        (f"{CONTAINER}.env_from.config_map_ref.name", "config_map"),
        (f"{CONTAINER}.env_from.secret_ref.name", "secret"),
        (f"{POD}.volumes.config_map.name", "config_map"),
        (f"{POD}.volumes.secret.secret_name", "secret"),
        (f"{POD}.volumes.projected.sources.config_map.name", "config_map"),
        (f"{POD}.volumes.projected.sources.secret.name", "secret"),
        (f"{POD}.volumes.persistent_volume_claim.claim_name", "persistent_volume_claim"),
        (f"{POD}.image_pull_secrets.name", "secret"),
        (f"{POD}.service_account_name", "service_account"),
        (f"{POD}.priority_class_name", "priority_class"),
        (f"{POD}.runtime_class_name", "runtime_class"),
        ("persistent_volume_claim.spec.storage_class_name", "storage_class"),
        ("ingress.spec.ingress_class_name", "ingress_class"),
        ("ingress.spec.tls.secret_name", "secret"),
        ("ingress.spec.default_backend.service.name", "service"),
        ("stateful_set.spec.service_name", "service"),
        ("lease.metadata.namespace", "namespace"),
    ],
)
def test_a_field_takes_its_own_kind_and_no_other(path, factory):
    assert given(path, created(factory)) == "it"
    with pytest.raises(k.WrongType, match=r"refers to kind \w+, got Lease"):
        given(path, created("lease"))


@pytest.mark.parametrize(
    ("path", "factory", "sent"),
    [
        (
            "role_binding.role_ref",
            "cluster_role",
            {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "it"},
        ),
        (
            "role_binding.subjects",
            "service_account",
            [{"kind": "ServiceAccount", "name": "it", "namespace": "ns"}],
        ),
        (
            "horizontal_pod_autoscaler.spec.scale_target_ref",
            "stateful_set",
            {"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "it"},
        ),
        ("event.regarding", "node", {"apiVersion": "v1", "kind": "Node", "name": "it"}),
        (f"{POD}.image_pull_secrets", "secret", [{"name": "it"}]),
    ],
)
def test_a_resource_fills_in_a_whole_reference(path, factory, sent):
    assert given(path, created(factory)) == sent


def test_targets_may_be_auto_named_plain_or_custom():
    def program():
        auto, plain = k.secret("auto").create(), Secret("plain")
        issuer = k.custom_resource("ca", "a.io/v1", "Issuer").create()
        with k.service_account("x", image_pull_secrets=[auto, plain]) as account:
            account.metadata(owner_references=issuer)
        k.custom_resource("y", "a.io/v1", "Certificate", spec={"secretName": auto}).create()

    manifests = render(program, stand_ins={"Issuer/ca": {"metadata": {"uid": "1-2"}}})
    account = manifests["ServiceAccount", "x"]
    assert account["imagePullSecrets"] == [{"name": "auto"}, {"name": "plain"}]
    assert account["metadata"]["ownerReferences"] == [
        {"apiVersion": "a.io/v1", "kind": "Issuer", "name": "ca", "uid": "1-2"}
    ]
    assert manifests["Certificate", "y"]["spec"] == {"secretName": "auto"}


def test_a_cluster_scoped_sdk_target_gives_no_namespace():
    manifests = render(
        lambda: k.event_patch("x", metadata={"name": "x"}, related=Node("n")).create()
    )
    assert manifests["Event", "x"]["related"] == {"apiVersion": "v1", "kind": "Node", "name": "n"}


def test_a_target_may_be_of_the_programs_own_subclass():
    own = type("OwnSecret", (Secret,), {"__module__": "__main__"})
    manifests = render(lambda: k.service_account("x", image_pull_secrets=own("s")).create())
    assert manifests["ServiceAccount", "x"]["imagePullSecrets"] == [{"name": "s"}]


def test_a_builder_that_is_not_created_is_no_target():
    for use in (
        lambda b: k.lease("x").metadata(namespace=b),
        lambda b: k.lease("x").opts(parent=b),
    ):
        with pytest.raises(k.UsageError, match='Namespace "ns" is not created yet'):
            use(k.namespace("ns"))


def test_only_kubernetes_objects_are_targets():
    def program():
        for other in (pulumi.ComponentResource("a:b:C", "c"), k.provider("p").create()):
            with pytest.raises(k.WrongType, match="expected a Kubernetes object"):
                k.event("x").regarding(other)

    assert render(program) == []


def test_every_row_of_the_table_matches_a_field():
    catalogs = [catalog_of(m) for m in [*MODULES.values(), "meta.v1"]]
    fields = [
        f"{catalog.sdk}.{shape}.{field.wire}"
        for catalog in catalogs
        for shape in catalog.facts["shapes"]
        for field in catalog.shape(shape).fields.values()
        if field.type.innermost.refers
    ]
    assert [row for row in references.KINDS if not fnmatch.filter(fields, row)] == []


@pytest.mark.parametrize(
    ("factory", "route", "selects"),
    [
        ("deployment", ["spec"], True),
        ("stateful_set", ["spec"], True),
        ("daemon_set", ["spec"], True),
        ("replica_set", ["spec"], True),
        ("replication_controller", ["spec"], False),
        ("job", ["spec"], False),
        ("cron_job", ["spec", "jobTemplate", "spec"], False),
        ("pod_template", [], False),
        ("deployment_patch", ["spec"], False),
    ],
)
def test_pod_sets_the_selector_only_where_one_must_be_given(factory, route, selects):
    workload = getattr(k, factory)("x")
    workload.pod(labels={"app": "a"}, hostname="h")
    owner = functools.reduce(dict.get, route, workload.to_dict())
    assert owner["template"] == {"metadata": {"labels": {"app": "a"}}, "spec": {"hostname": "h"}}
    assert owner.get("selector") == ({"matchLabels": {"app": "a"}} if selects else None)


def test_pod_leaves_the_users_own_selector_alone():
    web = k.deployment("x", spec={"selector": {"match_labels": {"app": "a"}}})
    web.pod(labels={"app": "a", "version": "2"})
    assert web.to_dict()["spec"]["selector"] == {"matchLabels": {"app": "a"}}


@pytest.mark.parametrize("own", [True, False])
def test_a_second_pod_call_extends_only_a_selector_that_pod_made(own):
    base = k.deployment("x", spec={"selector": {"match_labels": {"app": "a"}} if own else None})
    base.pod(labels={"app": "a"}).containers(name="a", image="a")
    web = k.deployment("x", base.build())
    web.pod(labels={"version": "2"})
    expected = {"app": "a"} if own else {"app": "a", "version": "2"}
    assert web.to_dict()["spec"]["selector"] == {"matchLabels": expected}


def test_one_function_serves_a_job_and_a_deployment_with_no_shared_state():
    limits = {"memory": "1Gi"}

    def limited(container):
        container.resources(limits=limits)

    job, web = (f("x").pod().containers().apply(limited) for f in (k.job, k.deployment))
    web.resources().limits(cpu=1)
    assert job.to_dict() == {"resources": {"limits": {"memory": "1Gi"}}}
    assert web.to_dict() == {"resources": {"limits": {"memory": "1Gi", "cpu": "1"}}}


def test_pod_can_leave_labels_and_annotations_out_of_the_selector():
    web = k.deployment("x")
    web.pod(labels={"app": "a"}, template_labels={"version": "2"}, annotations={"note": "b"})
    web.pod(labels={"tier": "c"})
    spec = web.to_dict()["spec"]
    assert spec["selector"] == {"matchLabels": {"app": "a", "tier": "c"}}
    assert spec["template"]["metadata"] == {
        "labels": {"app": "a", "version": "2", "tier": "c"},
        "annotations": {"note": "b"},
    }


@pytest.mark.parametrize("wrong", [{"typo": 1}, {"annotations": 1}, {"restart_on_change": "yes"}])
def test_a_pod_call_that_raises_changes_nothing(wrong):
    web = k.deployment("x")
    before = web.to_dict()
    with pytest.raises(k.DslError):
        web.pod(labels={"app": "a"}, **wrong)
    assert web.to_dict() == before
