"""A policy reaches an object whoever makes it, and says where it cannot."""

import copy
import json

import pulumi
import pytest
from pulumi_kubernetes.apiextensions import CustomResource
from pulumi_kubernetes.apps import v1 as apps
from pulumi_kubernetes.core import v1 as core

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgs, ContainerArgsBuilder
from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgs
from pulumi_k8s_dsl.rules import baseline, recommended, restricted
from pulumi_k8s_dsl.testing import render

from ..support import ROOT, here, requests_of, under_engine, write
from .support import (
    DIRECT,
    MAKERS,
    PATCHES,
    by_builder,
    by_dicts,
    by_group,
    by_patch,
    container_of,
    manifest,
    mirrored,
    requests,
    spec,
    unprivileged,
)

ALL = {"labels": {"team": "shop"}, "defaults": [requests], "edits": [mirrored]}
PRIVILEGED = {"securityContext": {"privileged": True}}
REQUESTS = {"requests": {"cpu": "100m", "memory": "64Mi"}}


def under(make, policy=ALL, scope=k.policy, expand=True, **container):
    return render(scope(**policy)(lambda: make(**container)), expand=expand)


def expected():
    one = manifest(image="mirror.example/app:1", resources=REQUESTS)
    one["metadata"]["labels"] = {"team": "shop"}
    return one


@pytest.mark.parametrize("make", MAKERS)
def test_labels_defaults_and_edits_reach_it_once(make):
    manifests = under(make)
    assert (manifests, manifests.findings) == ([expected()], [])


@pytest.mark.parametrize("make", MAKERS[1:])
def test_a_scope_keeps_its_reach(make):
    assert under(make, scope=k.scope) == [manifest()]


@pytest.mark.parametrize("make", [*MAKERS, *PATCHES])
@pytest.mark.parametrize("rule", [unprivileged, baseline])
def test_a_broken_rule_is_an_error_at_the_users_line_and_can_be_silenced(make, rule):
    with pytest.raises(k.InvalidResource) as raised:
        under(make, {"rules": [rule]}, **PRIVILEGED)
    (problem,) = raised.value.problems
    assert problem.rule == rule.__name__ and "support.py:" in problem.location
    assert problem.path.startswith("spec.template.spec.containers[0]")
    assert under(make, {"rules": [rule], "silence": rule.__name__}, **PRIVILEGED).findings == []
    assert under(make, {"rules": [rule]}).findings == []


@pytest.mark.parametrize("make", MAKERS)
def test_rules_see_what_the_edits_made(make):
    def from_the_mirror(c: ContainerArgs) -> str | None:
        return None if c.image.startswith("mirror.") else "is not from the mirror"

    assert under(make, ALL | {"rules": [from_the_mirror]}) == [expected()]
    with pytest.raises(k.InvalidResource, match="is not from the mirror"):
        under(make, {"rules": [from_the_mirror]})


def test_the_engine_gets_what_render_prints(tmp_path):
    program = f"""
        import sys
        sys.path.insert(0, {str(ROOT)!r})
        from tests.policy.support import *
        with k.policy(labels=dict(team="shop"), defaults=[requests], edits=[mirrored]):
            for make in DIRECT:
                make(make.__name__.replace("_", "-"))
    """
    sent = requests_of(write(tmp_path / "app.py", program)).values()
    objects = [one["inputs"] for one in sent if one["type"].endswith(":Deployment")]
    assert len(objects) == len(DIRECT)
    for one in objects:
        one["metadata"]["name"] = "web"
        assert one == expected()


def test_it_ends_with_its_block_and_leaves_the_programs_values_alone():
    shared = spec()
    before = copy.deepcopy(shared)

    def program():
        with k.policy(**ALL):
            parent = pulumi.ComponentResource("a:b:C", "c")
            apps.Deployment("a", spec=shared)
            apps.Deployment("b", spec=shared)
        apps.Deployment("c", spec=shared, opts=pulumi.ResourceOptions(parent=parent))

    images = [container_of(one)["image"] for one in render(program)]
    assert images == ["mirror.example/app:1", "mirror.example/app:1", "app:1"] and shared == before


def test_a_policy_inside_of_a_component_reaches_its_children(tmp_path):
    program = """
        import pulumi, pulumi_k8s_dsl as k
        from pulumi_kubernetes.core.v1 import ConfigMap

        class App(pulumi.ComponentResource):
            def __init__(self):
                super().__init__("a:b:App", "app")
                with k.policy(labels={"a": "b"}):
                    ConfigMap("inner", opts=pulumi.ResourceOptions(parent=self))

        App()
    """
    sent = {one["name"]: one for one in requests_of(write(tmp_path / "app.py", program)).values()}
    assert sent["inner"]["inputs"]["metadata"] == {"labels": {"a": "b"}}


@pytest.mark.parametrize("make", MAKERS)
def test_policies_add_up_and_the_outer_edit_is_the_last(make):
    def tagged(c: ContainerArgsBuilder) -> None:
        c.image("inner/" + c.build().image)

    inner = k.policy(edits=[tagged, mirrored], labels={"a": "b"})(make)
    (one,) = under(inner)
    assert container_of(one)["image"] == "mirror.example/inner/app:1"
    assert one["metadata"]["labels"] == {"team": "shop", "a": "b"}


def test_it_comes_after_the_programs_transformations():
    def privileged(args):
        props = {**args.props, "spec": spec(**PRIVILEGED)}
        return pulumi.ResourceTransformationResult(props, args.opts)

    options = pulumi.ResourceOptions(transformations=[privileged])

    def built():
        k.deployment("web", spec=spec(), opts=options).create()

    for make in (lambda: by_dicts(opts=options), built):
        with pytest.raises(k.InvalidResource, match="is privileged"):
            under(make, {"rules": [unprivileged]})


def test_what_it_does_not_touch_stays_as_it_was():
    odd = {"args": ["", "1"], "fromTheFuture": {"a_b": [1.5, True]}, "resources": {}}
    for make in (by_dicts, by_group):
        (one,) = under(make, {"edits": [mirrored]}, **odd)
        assert one == manifest(**odd | {"image": "mirror.example/app:1"})


def test_a_secret_stays_secret():
    def make():
        core.Secret("a", string_data={"a": "hunter2"})
        by_dicts(env=[{"name": "A", "value": pulumi.Output.secret("hunter2")}])
        by_group("grouped", env=[{"name": "A", "value": pulumi.Output.secret("hunter2")}])

    manifests = under(make)
    assert "hunter2" not in json.dumps(manifests) and len(manifests.secrets) == 3
    assert all(one["metadata"]["labels"] == {"team": "shop"} for one in manifests)


def test_a_custom_resource_with_no_types_gets_its_metadata():
    def owned(m: ObjectMetaArgs) -> str | None:
        return None if "team" in (m.labels or {}) else "needs a team"

    def make():
        CustomResource("a", "a.example/v1", "A", spec={"snake_case": {"image": "a"}})

    (one,) = under(make, ALL | {"rules": [owned]})
    assert (one["metadata"]["labels"], one["spec"]) == (
        ALL["labels"],
        {"snake_case": {"image": "a"}},
    )
    with pytest.raises(k.InvalidResource, match="needs a team"):
        under(make, {"rules": [owned]})


@pytest.mark.parametrize("make", PATCHES)
def test_a_patch_is_judged_and_edited_only_in_what_it_sets(make):
    strict = ALL | {"rules": (*recommended, restricted), "strict": True}
    (bare,), (one,) = under(make, strict, args=["a"]), under(make, strict, image="app:2")
    assert container_of(bare) == {"name": "app", "args": ["a"]}
    assert container_of(one) == {"name": "app", "image": "mirror.example/app:2"}
    assert one["metadata"] == {"name": "web"}
    with pytest.raises(k.InvalidResource, match="pinned_images"):
        under(make, strict, image="app")


def gaps(manifests):
    assert {found.rule for found in manifests.findings} <= {"not-reached"}
    return [f"{found.resource} {found.path}: {found.message}" for found in manifests.findings]


def test_a_scope_with_rules_says_once_what_it_did_not_reach():
    def make():
        by_builder("a")
        by_dicts("b"), by_group("c"), by_patch("d")

    (gap,) = gaps(under(make, {"rules": [baseline]}, k.scope))
    assert gap.startswith('Deployment "b"') and "k.policy(" in gap
    with pytest.raises(k.InvalidResource, match="not-reached"):
        under(make, {"rules": [baseline], "strict": True}, k.scope)
    assert gaps(under(make, {"rules": [baseline], "silence": "not-reached"}, k.scope)) == []
    assert gaps(under(by_builder, {"rules": [baseline]}, k.scope)) == []
    assert gaps(under(k.scope(rules=[baseline])(make), {"rules": [baseline]})) == []


def refusal(make, policy, **options):
    with pytest.raises(k.InvalidResource, match=r'scope\(silence="not-reached"') as raised:
        under(make, policy, **options)
    (problem,) = raised.value.problems
    return str(problem)


def test_a_release_is_an_error_that_can_be_silenced():
    def release():
        k.helm_release("r", chart="./chart").create()

    assert "rules do not reach them" in refusal(release, {"rules": [baseline]}, expand=False)
    assert "labels, defaults, edits do not reach" in refusal(release, ALL, expand=False)
    assert under(release, ALL | {"silence": "not-reached"}, expand=False).findings == []


def test_a_chart_that_is_not_expanded_is_not_judged():
    (finding,) = under(by_group, ALL | {"strict": True}, expand=False).findings
    assert finding.rule == "not-judged" and "render --expand" in finding.message


def test_an_output_that_hides_a_block_from_an_edit_is_a_gap():
    def make():
        apps.Deployment("web", spec=pulumi.Output.from_input(spec(**PRIVILEGED)))

    gap = refusal(make, {"edits": [mirrored]})
    assert 'Deployment "web" spec: is an Output' in gap and "mirrored" in gap
    assert gaps(under(make, {"labels": {"a": "b"}})) == []


def test_a_transform_that_comes_later_is_a_gap():
    options = pulumi.ResourceOptions(transforms=[lambda args: None])

    def make():
        by_dicts("a", options), by_dicts("b", options)

    for policy in ({"rules": [unprivileged]}, {"edits": [mirrored]}):
        assert "a transform runs after the policy" in refusal(make, policy)

    def then_for_the_stack():
        by_dicts()
        pulumi.runtime.register_resource_transform(lambda args: None)

    assert "a transform runs after" in refusal(then_for_the_stack, {"rules": [unprivileged]})
    assert gaps(under(by_dicts, {"rules": [unprivileged]})) == []  # a later run has none


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (k.scope(validate=False)(by_builder), "validate=False switches off"),
        (k.scope(validate=False)(by_dicts), "validate=False switches off"),
        (k.scope(validate=False)(by_group), "validate=False switches off"),
        (
            lambda: k.custom_resource("web", api_version="apps/v1", kind="Deployment").create(),
            "use deployment()",
        ),
    ],
)
def test_each_way_around_the_rules_is_a_gap(make, says):
    assert says in refusal(make, {"rules": [unprivileged]})
    assert gaps(under(make, {"rules": [unprivileged], "silence": "not-reached"})) == []


def test_a_builder_that_was_started_before_the_policy_is_a_gap():
    def program():
        builder = k.deployment("web", spec=spec(**PRIVILEGED))
        with k.policy(rules=[unprivileged]):
            builder.create()

    with pytest.raises(k.InvalidResource, match="started outside of the policy"):
        render(program)


def test_under_an_engine_a_broken_rule_or_a_gap_stops_the_object(tmp_path):
    program = f"""
        import sys
        sys.path.insert(0, {str(ROOT)!r})
        from tests.policy.support import *
        with k.policy(rules=[unprivileged]):
            by_builder()
            %s
    """
    line = "k.helm_release('bad', chart='./chart').create()"
    done = under_engine(write(tmp_path / "app.py", program % line))
    assert done.returncode and "[not-reached]" in done.stderr and '"bad"' not in done.stdout
    line = f"apps.Deployment('bad', spec=spec(**{PRIVILEGED}))"
    done = under_engine(write(tmp_path / "app.py", program % line))
    assert done.returncode and '"bad"' not in done.stdout
    assert 'app.py:6  Deployment "bad" spec.template.spec.containers[0]: is privil' in done.stderr


@pytest.mark.parametrize(
    ("given", "meant"), [("mising-key", "missing-key"), ("pinned-images", "pinned_images")]
)
def test_an_unknown_id_in_silence_gets_a_suggestion(given, meant):
    with pytest.warns(k.DslWarning, match=f'did you mean "{meant}"') as caught:
        with k.policy(silence=given):
            line = here(-1)
    assert line.endswith(f":{caught[0].lineno}")


def test_the_name_of_a_later_house_rule_is_no_unknown_id():
    with k.scope(silence="made_by_us"), k.scope(silence="unprivileged", rules=[unprivileged]):
        assert k.lease("a").create().to_dict()["kind"] == "Lease"
