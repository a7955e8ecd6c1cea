"""Options, from a scope or a resource, as `render` reports them."""

import pulumi
import pulumi_kubernetes
import pytest
from pulumi import Alias, ResourceOptions
from pulumi_kubernetes.core.v1 import ConfigMap

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import here, newest_sdk

pytestmark = pytest.mark.filterwarnings("error::pulumi_k8s_dsl.DslWarning")

LEASE = "urn:pulumi:stack::project::kubernetes:coordination.k8s.io/v1:Lease::"


def component(name="c", **options):
    return pulumi.ComponentResource("a:b:C", name, None, ResourceOptions(**options))


def test_a_scope_gives_options_and_a_resource_has_the_last_word():
    def program():
        with k.scope(protect=True, retain_on_delete=True, ignore_changes="metadata.labels"):
            k.lease("scoped").create()
            with k.lease("own") as l:
                l.opts(protect=False, ignore_changes="spec")
        k.lease("outside").create()

    found = [render(program).options("Lease", name) for name in ("scoped", "own", "outside")]
    assert [(o.protect, o.retain_on_delete, o.ignore_changes) for o in found] == [
        (True, True, ["metadata.labels"]),
        (False, True, ["metadata.labels", "spec"]),
        (False, False, []),
    ]


def test_dependencies_of_every_sort_are_listed():
    def program():
        ns, plain = k.namespace("ns").create(), ConfigMap("plain")
        release = k.helm_release("cache", chart="valkey").create()
        with k.scope(parent=(group := component())):
            k.secret("child").create()
        with k.config_map("x", metadata={"namespace": ns}, data={"a": plain.id}) as settings:
            settings.opts(depends_on=[release, group])
        with k.lease_patch("tune", metadata={"name": "other"}) as patch:
            patch.opts(depends_on=settings, parent=component("d"))

    manifests = render(program)
    assert manifests.options("ConfigMap", "x").depends_on == [
        *("ConfigMap/plain", "Namespace/ns", "Release/cache", "Secret/child")
    ]
    assert manifests.options("LeasePatch", "tune").parent == "C/d"
    assert manifests.options("Release", "cache").depends_on == []
    with pytest.raises(KeyError, match="no manifests match"):
        manifests.options("ConfigMap", "y")


def test_options_are_those_after_inheritance_and_transforms():
    def retain(args):
        args.opts.retain_on_delete = True
        return pulumi.ResourceTransformResult(args.props, args.opts)

    def program():
        parent = k.namespace("parent", opts=ResourceOptions(protect=True)).create()
        with k.lease("x") as l:
            l.opts(parent=parent, transforms=retain, ignore_changes="spec")

    found = render(program).options("Lease")
    assert (found.protect, found.retain_on_delete, found.ignore_changes) == (True, True, ["spec"])


def test_the_nearest_choice_of_provider_wins():
    def program():
        blue, green = k.provider("blue").create(), pulumi_kubernetes.Provider("green")
        other = pulumi.ProviderResource("cloud", "other")
        with k.scope(provider=blue):
            for name, providers in {"empty": [], "foreign": [other], "given": [green]}.items():
                k.lease(name, opts=ResourceOptions(providers=providers)).create()
            with k.scope(parent=component("a", providers=[green])):
                k.lease("child").create()
                with k.scope(provider=blue):
                    k.lease("nearer").create()
            with k.scope(parent=component("b")):
                k.lease("undecided").create()

    manifests = render(program)
    names = [manifest["metadata"]["name"] for manifest in manifests]
    on_green = [n for n in names if manifests.options("Lease", n).provider == "green"]
    on_blue = [n for n in names if manifests.options("Lease", n).provider == "blue"]
    assert (on_green, on_blue) == (["given", "child"], ["empty", "foreign", "nearer", "undecided"])


def test_a_scope_says_where_everything_inside_was_before():
    def program():
        with k.scope(aliases=Alias(parent=pulumi.ROOT_STACK_RESOURCE)), k.scope(parent=component()):
            moved = k.lease("moved").create()
            k.lease("renamed", opts=ResourceOptions(aliases=[Alias(name="old")])).create()
            k.lease("grandchild").apply(lambda l: l.opts(parent=moved)).create()

    manifests = render(program)
    assert manifests.options("Lease", "moved").aliases == [f"{LEASE}moved"]
    assert f"{LEASE}old" in manifests.options("Lease", "renamed").aliases
    assert manifests.options("Lease", "grandchild").aliases == []


@pytest.mark.parametrize("alias", [Alias(name="old"), f"{LEASE}old"])
def test_a_scope_takes_no_alias_that_fits_only_one_resource(alias):
    with pytest.raises(k.InvalidValue, match="belongs to one resource"):
        k.scope(aliases=alias)


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("spec.min_ready_seconds", "spec.minReadySeconds"),
        ("spec.minReadySeconds", "spec.minReadySeconds"),
        ('spec["min_ready_seconds"]', 'spec["minReadySeconds"]'),
        (
            "spec.template.spec.init_containers[*].env[0].value_from",
            "spec.template.spec.initContainers[*].env[0].valueFrom",
        ),
        ('metadata.annotations["a.b/c_d"]', 'metadata.annotations["a.b/c_d"]'),
        ("spec.selector.match_labels.my_key", "spec.selector.matchLabels.my_key"),
        ("spec.*", "spec.*"),
        ("status", "status"),
    ],
)
@newest_sdk
def test_paths_take_our_spelling(written, sent):
    options = k.deployment("x").opts(
        ignore_changes=written, replace_on_changes=written, hide_diffs=written
    )
    built = options.build()
    assert built.ignore_changes == built.replace_on_changes == built.hide_diffs == [sent]


def test_free_form_paths_are_left_alone():
    options = k.custom_resource("x", "a.io/v1", "A").opts(ignore_changes=["spec.a_b", "other"])
    assert options.build().ignore_changes == ["spec.a_b", "other"]


@pytest.mark.parametrize(
    ("path", "says"),
    [
        ("spec.replcas", 'did you mean "replicas"'),
        ("replicas", "belongs on a deployment spec"),
        ("spec.template.spec.containers.image", r"write containers\[0\]"),
        ("metadata.labels.example.com/team", "goes in brackets"),
    ],
)
def test_a_path_that_names_no_field_gets_a_warning(path, says):
    with pytest.warns(k.DslWarning, match=says) as caught:
        k.deployment("x", opts=ResourceOptions(ignore_changes=[path]))
    assert f"test_options.py:{caught[0].lineno}" == here(-1)


def test_a_scopes_path_needs_to_fit_only_one_kind():
    def program(path):
        with k.scope(ignore_changes=path):
            k.config_map("x").create()
            k.lease("x").create()

    found = render(lambda: program("spec.renew_time")).options("Lease")
    assert found.ignore_changes == ["spec.renewTime"]
    with pytest.warns(k.DslWarning, match='did you mean "renew_time"'):
        program("spec.renew_tim")


def test_an_old_name_given_as_a_urn_gets_the_fix():
    with pytest.warns(k.DslWarning, match=r'write pulumi.Alias\(name="old"\)'):
        k.lease("x").opts(aliases="old")
