"""A policy judges the value that is sent."""

import pulumi
import pytest
from pulumi_kubernetes.apps import v1 as apps

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgs, ContainerArgsBuilder
from pulumi_k8s_dsl.rules import baseline, no_cluster_admin, pinned_images
from pulumi_k8s_dsl.testing import render

from ..support import ROOT, cli, under_engine, write
from .support import by_builder, by_dicts, by_patch, by_patch_builder, manifest, spec, unprivileged
from .ways import WAYS

WITHOUT_HELM = [way for way in WAYS if "chart" not in way and "release" not in way]
KNOWN = [way for way in WITHOUT_HELM if " late" not in way.replace("later", "")]


def under(rule, make, **options):
    return render(k.policy(rules=[rule])(make), expand=True, **options)


@pytest.mark.parametrize("way", KNOWN)
def test_a_forbidden_value_is_refused_however_it_arrives(way):
    rule = baseline if len(way) % 2 else unprivileged
    with pytest.raises(k.InvalidResource) as raised:
        under(rule, lambda: WAYS[way](True), secrets="reveal")
    assert [problem.rule for problem in raised.value.problems] == [rule.__name__]


@pytest.mark.parametrize("way", [way for way in KNOWN if "patch" not in way][::5])
def test_an_allowed_value_is_let_through(way):
    assert under(baseline, lambda: WAYS[way](False), secrets="reveal").findings == []


def unknown():
    return k.service("db", spec={"ports": [{"port": 1}]}).create().resource.status.apply(str)


@pytest.mark.parametrize("make", [by_builder, by_dicts])
@pytest.mark.parametrize("rule", [pinned_images, "own"])
def test_an_unknown_value_is_not_judged_if_a_rule_reads_it(make, rule):
    def own(c: ContainerArgs) -> str | None:
        return "is old" if isinstance(c.image, str) and c.image.endswith(":0") else None

    rule = own if rule == "own" else rule
    (finding,) = under(rule, lambda: make(image=unknown())).findings
    assert (finding.rule, finding.path) == ("not-judged", "spec.template.spec.containers[0]")
    assert under(rule, lambda: make(args=[unknown()])).findings == []


def test_a_reference_is_judged_by_the_name_that_it_gives():
    def program():
        role = k.cluster_role("all", metadata={"name": "cluster-admin"}).create()
        k.cluster_role_binding("all", role_ref=role).create()

    with pytest.raises(k.InvalidResource, match="no_cluster_admin"):
        under(no_cluster_admin, program)


@pytest.mark.parametrize("answer", [lambda text: f"{text[1:].upper()} is bad", int])
def test_what_a_rule_says_of_a_secret_is_left_out(answer):
    def quotes(c: ContainerArgs) -> str | None:
        return answer(c.image) if isinstance(c.image, str) else None

    with pytest.raises(k.DslError, match="quotes") as raised:
        under(quotes, lambda: by_builder(image=pulumi.Output.secret("hunter2")))
    assert "unter2" not in str(raised.value).lower()


@pytest.mark.parametrize("make", [by_patch, by_patch_builder])
def test_an_edit_that_fails_on_a_patch_raises_its_own_error(make):
    def mirrored(c: ContainerArgsBuilder) -> None:
        c.image(c.build().image + "/")

    with pytest.raises(TypeError, match="NoneType"):
        render(k.policy(edits=[mirrored])(make))


def test_an_edit_that_fails_beside_an_output_raises_its_own_error():
    def wrong(c: ContainerArgsBuilder) -> None:
        c.build()
        c.image("x/" + 3)

    with pytest.raises(TypeError, match="can only concatenate str"):
        render(k.policy(edits=[wrong])(lambda: by_builder(image=pulumi.Output.from_input("a"))))


PROGRAM = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
from tests.policy.test_judging import *
with k.policy(rules=[baseline]):
    %s
"""


@pytest.mark.any_sdk
@pytest.mark.parametrize("way", ["builder, secret at 7", "sdk, output at 1"])
def test_an_update_sends_nothing_forbidden(tmp_path, way):
    done = under_engine(write(tmp_path / "app.py", PROGRAM % f"WAYS[{way!r}](True)"))
    assert done.returncode and "[baseline]" in done.stderr and "Deployment" not in done.stdout


def with_a_coroutine():
    async def privileged():
        return True

    apps.Deployment("web", spec=spec(securityContext={"privileged": privileged()}))


def test_an_update_refuses_what_it_cannot_read(tmp_path):
    done = under_engine(write(tmp_path / "app.py", PROGRAM % "with_a_coroutine()"))
    assert done.returncode and "[not-reached]" in done.stderr and "Deployment" not in done.stdout


def test_check_counts_what_is_not_judged(tmp_path):
    line = "by_builder(securityContext={'privileged': unknown()})"
    done = cli("check", write(tmp_path / "app.py", PROGRAM % line))
    assert done.returncode == 2 and "not judged by baseline" in done.stderr
    assert done.stderr.endswith("no findings; 2 objects checked, 1 not checked\n")


def a_list():
    apps.DeploymentList("all", items=[manifest(securityContext={"privileged": True})])


def test_a_list_of_the_plain_sdk_is_refused_by_a_policy_and_counted_by_check(tmp_path):
    with pytest.raises(k.InvalidResource, match="declare each of its items"):
        under(baseline, a_list)
    done = cli("check", write(tmp_path / "app.py", PROGRAM % "pass\na_list()"))
    assert done.returncode == 2 and "declare each of its items" in done.stderr
