"""What would lose something is refused. tests/cluster has the same on a real cluster."""

import pulumi
import pulumi_kubernetes as k8s
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import under_engine, write
from .test_dependencies import program_file, sent

late = pulumi.Output.from_input
OLD_URN = "urn:pulumi:s::p::kubernetes:core/v1:Secret::old"


def was(name):
    return pulumi.ResourceOptions(aliases=[pulumi.Alias(name=name)])


def renamed_parent():
    return k.scope(parent=pulumi.ComponentResource("a:b:C", "new", None, was("old")))


def refusal(program, **options):
    with pytest.raises(k.DslError) as caught:
        render(program, **options)
    return str(caught.value)


def exactly(make):
    return k.scope(exact_names=True)(make)


@pytest.mark.parametrize(
    ("program", "line"),
    [
        (exactly(lambda: k.secret("new", opts=was("old")).create()), 'metadata(name="old")'),
        (exactly(lambda: k.secret("new", opts=was(late("old"))).create()), 'metadata(name="old")'),
        (
            exactly(lambda: k.secret("a", opts=pulumi.ResourceOptions(aliases=[OLD_URN])).create()),
            'metadata(name="old")',
        ),
        (
            exactly(lambda: renamed_parent()(lambda: k.secret("new-db").create())()),
            'metadata(name="old-db")',
        ),
        (lambda: k.helm_chart("new", chart="a", opts=was("old")).create(), 'name("old")'),
        (
            lambda: renamed_parent()(lambda: k.helm_chart("new-db", chart="a").create())(),
            'name("old-db")',
        ),
    ],
)
def test_an_alias_that_would_delete_gives_the_line_to_add(program, line):
    said = refusal(program)
    assert "test_losses.py:" in said and f"add {line}." in said and "[rename-deletes]" in said


def test_an_alias_that_keeps_the_name_passes(recwarn):
    def program():
        k.secret("generated", opts=was("old")).create()
        k.helm_chart("named", chart="a", name="old", opts=was("old")).create()
        k.helm_release("release", chart="a", opts=was("old")).create()
        with k.scope(exact_names=True):
            k.secret("kept", metadata={"name": "old"}, opts=was("old")).create()
            with renamed_parent():
                k.secret("other").create()
            with k.scope(silence="rename-deletes"):
                k.secret("meant", opts=was("old")).create()

    assert len(render(program)) == 4 and not recwarn


UPSERT = {"kubernetes:upsertExistingObjects": "true"}


def named(**options):
    with k.namespace("a", metadata={"name": "a"}) as namespace:
        namespace.opts(**options)


@pytest.mark.parametrize(
    ("program", "config"),
    [
        (named, UPSERT),
        (lambda: k.helm_chart("a", chart="a").create(), UPSERT),
        (lambda: named(provider=k.provider("p", upsert_existing_objects=True).create()), {}),
        (lambda: named(provider=k8s.Provider("p", upsert_existing_objects=True)), {}),
        (lambda: named(version="4.28.0"), {}),
    ],
)
def test_a_provider_that_overwrites_gets_no_unguarded_data(program, config):
    assert "[upsert-deletes]" in refusal(program, config=config)


def test_so_it_is_with_the_providers_variable(monkeypatch):
    monkeypatch.setenv("PULUMI_K8S_UPSERT_EXISTING_OBJECTS", "true")
    assert "[upsert-deletes]" in refusal(named)


@pytest.mark.parametrize(
    "program",
    [
        lambda: named(protect=True),
        lambda: named(retain_on_delete=True),
        lambda: named(provider=k.provider("p").create()),
        lambda: k.namespace("generated").create(),
    ],
)
def test_what_cannot_be_lost_may_be_overwritten(program):
    assert len(render(program, config=UPSERT)) == 1


@pytest.mark.parametrize(
    "files",
    [
        lambda: ["k8s/*.yaml"],
        lambda: ["moved/*.yaml", "k8s/[ab].yaml"],
        lambda: [late("k8s/*.yaml")],
        lambda: late(["k8s/?.yaml"]),
        list,
    ],
)
def test_a_group_that_finds_no_file_is_refused(tmp_path, monkeypatch, files):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "moved" / "a.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}")
    assert "[no-files]" in refusal(lambda: k.config_group("a", files=files()).create())
    render(lambda: k.config_group("a", files=["moved/*.yaml", "https://a.example/b?c"]).create())


def test_so_is_a_config_map_whose_pattern_finds_none(tmp_path):
    with pytest.raises(k.InvalidValue, match="got no file"):
        k.config_map("a").files(tmp_path.glob("*.conf"))


def admitting(labels):
    with k.network_policy("a") as policy:
        policy.spec(pod_selector={}).ingress().from_().namespace_selector(match_labels=labels)


@pytest.mark.parametrize(
    "labels", [lambda: {"team": late(None)}, lambda: late({"team": None}), lambda: late(None)]
)
def test_an_output_cannot_empty_a_selector_either(labels):
    assert "[emptied-selector]" in refusal(lambda: admitting(labels()))


def test_an_empty_selector_can_be_written(recwarn):
    for labels in (dict, lambda: late({}), lambda: {"team": late("a")}):
        render(lambda labels=labels: admitting(labels()))
    with k.scope(silence="emptied-selector"):
        admitting({"team": None})
    assert not recwarn


def patch(change):
    with k.deployment_patch("a", metadata={"name": "a"}) as builder:
        change(builder.spec())


@pytest.mark.parametrize(
    ("change", "path"),
    [
        (lambda spec: spec.min_ready_seconds(0), "spec.minReadySeconds"),
        (lambda spec: spec.paused(late(False)), "spec.paused"),
        (lambda spec: spec.template().spec(host_network=False), "spec.hostNetwork"),
        (lambda spec: spec.template().spec(priority_class_name=""), "spec.priorityClassName"),
        (lambda spec: spec.template().spec().containers(name="a", args=[]), "[0].args"),
    ],
)
def test_a_value_that_a_patch_would_lose_is_refused(change, path):
    assert f"{path}: the provider drops" in refusal(lambda: patch(change))


def test_a_zero_that_arrives_is_not_refused():
    def change(spec):
        spec.replicas(0).template().spec(automount_service_account_token=False, volumes=[])

    assert render(lambda: patch(change))[0]["spec"]["replicas"] == 0


@pytest.mark.parametrize(
    "line",
    [
        'with k.lease("a") as l: l.spec().extra_fields({"new": 1})',
        'with k.helm_chart("a", chart="a") as c: c.edit(k.lease).spec().extra_fields({"new": 1})',
    ],
)
def test_a_field_that_the_provider_does_not_know_is_refused(tmp_path, line):
    done = under_engine(program_file(tmp_path, line))
    assert done.returncode and "app.py:3 " in done.stderr, done.stderr
    assert "spec.new: pulumi-kubernetes" in done.stderr and "[not-sent]" in done.stderr


@pytest.mark.parametrize(
    ("factory", "path"), [(k.helm_release, "spec.replicas"), (k.helm_chart, "values")]
)
def test_a_path_that_reaches_nothing_of_a_chart_is_refused(factory, path):
    program = k.scope(ignore_changes=path)(lambda: factory("a", chart="a").create())
    assert "would have no effect" in refusal(program)


GROUP = [
    {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}},
    {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": "a"}},
]


def test_the_options_of_a_scope_reach_the_objects_of_a_chart(recwarn):
    @k.scope(ignore_changes="spec.holder_identity", retain_on_delete=True, protect=True)
    def program():
        k.config_group("a", objs=GROUP).create()

    manifests = render(program, expand=True)
    options = [manifests.options(kind, "a") for kind in ("ConfigMap", "Lease")]
    assert [one.ignore_changes for one in options] == [[], ["spec.holderIdentity"]]
    assert all(one.retain_on_delete and one.protect for one in options)
    assert not (recwarn or manifests.messages)


def test_a_misspelt_path_for_them_gets_a_warning():
    options = pulumi.ResourceOptions(ignore_changes=["spec.holder_identty"])
    manifests = render(lambda: k.config_group("a", objs=GROUP, opts=options).create(), expand=True)
    (message,) = manifests.messages
    assert 'did you mean "holder_identity"' in message


def test_what_selects_a_workload_waits_for_it_unless_its_pods_may_need_it():
    def program():
        with k.stateful_set("db") as db, db.pod(labels={"app": "db"}) as pod:
            db.spec(service_name="governing")
            pod.containers(name="a", image="a")
        ports = [{"port": 80}]
        k.service("waits", spec={"selector": db, "ports": ports}).create()
        k.pod_disruption_budget("waits", spec={"selector": db, "max_unavailable": 1}).create()
        k.service("labels", spec={"selector": {"app": "db"}, "ports": ports}).create()
        k.service("headless", spec={"selector": db, "cluster_ip": "None"}).create()
        k.service("governing", spec={"selector": db, "ports": ports}).create()
        k.network_policy("policy", spec={"pod_selector": db}).create()

    waiting = [(m["kind"], o.urn[-5:]) for m, o in render(program)._options if o.depends_on]
    assert waiting == [("Service", "waits"), ("PodDisruptionBudget", "waits")]


def test_a_patch_depends_through_its_name_on_the_object_that_it_waits_for(tmp_path):
    program = """
        part = pulumi.ComponentResource("a:b:C", "part")
        with k.scope(exact_names=True, parent=part):
            first, other = k.config_map("first").create(), k.config_map("other").create()
        for name, waits in {"by-text": [first, other], "by-part": part, "alone": other}.items():
            with k.config_map_patch(name, metadata={"name": "first"}) as patch:
                patch.opts(depends_on=waits)
    """
    tied = {
        name: [urn.rpartition("::")[2] for urn in request["propertyDependencies"]["metadata"]]
        for name, request in sent(tmp_path, program).items()
        if request["type"].endswith("Patch")
    }
    assert tied == {
        "by-text": ["first"],
        "by-part": ["first"],
        "alone": [],
    }
