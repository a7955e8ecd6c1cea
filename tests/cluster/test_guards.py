"""Nothing forbidden reaches the cluster, and `check` says what `pulumi up` does."""

import json
import random

import pytest

from ..charts.support import path_with_helm
from ..policy.ways import TEMPLATE, WAYS
from ..support import EXAMPLES, ROOT, cli, write

pytestmark = pytest.mark.cluster

PROGRAM = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
from pulumi_k8s_dsl.rules import baseline
from tests.policy.ways import *
with k.policy(rules=[baseline]):
    WAYS[%r](%s)
"""
SAMPLE = ["chart, late", "edit, secret", *random.Random(27).sample(sorted(WAYS), 2)]


def is_privileged(stack):
    return '"privileged": true' in json.dumps(stack.live(stack.namespace, "deployments"))


@pytest.mark.parametrize(
    "way", [pytest.param(way, marks=() if way in SAMPLE else pytest.mark.whole) for way in WAYS]
)
def test_an_update_with_no_preview_deploys_no_privileged_pod(placed, way):
    printed = placed.chart(TEMPLATE).program(PROGRAM % (way, True)).up_with_no_preview(fails=True)
    assert ("[not-reached]" if "release" in way else "[baseline]") in printed, printed
    assert not is_privileged(placed)


def test_a_preview_says_what_is_not_judged_and_the_update_judges_it(placed):
    printed = placed.program(PROGRAM % ("builder, late at 7", False)).up()
    assert "[not-judged]" in printed and "Deployment/web" in placed.live(placed.namespace, "deploy")


HEAD = "import pulumi, pulumi_k8s_dsl as k\n"
CONFIG = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}}\n---\n"
HOOK = CONFIG % "hook, annotations: {helm.sh/hook: '%s'}"
MISSING_KEY = """
db = k.secret("db", string_data={"password": "a"}).create()
with k.deployment("web") as d, d.pod(labels={"app": "web"}) as pod:
    pod.containers(name="a", image="a").env_vars(A=k.secret_key(db, "pasword"))
"""
CHART = "k.helm_chart('a', chart='./chart').create()"
FIND = "k.helm_release('a', chart='./chart').create().find(k.config_map, 'hook')"
DROP = """
import os
with k.helm_chart('a', chart='./chart') as chart:
    chart.drop(k.config_map, os.environ["NAMESPACE"] + "/one")
"""
CASES = {  # the template, the program, and what both say if they fail
    "missing-key": ("", MISSING_KEY, "[missing-key]"),
    "hook": (HOOK % "post-install,test", CHART, "[hook-lost]"),
    "test hook": (HOOK % "test", CHART, None),
    "find of a hook": (HOOK % "post-install", FIND, 'there is no ConfigMap "hook"'),
    "drop": (CONFIG % "two", DROP, None),
}


def agreement(stack, fails, *flags):
    env = {"PATH": path_with_helm("3"), "NAMESPACE": stack.namespace}
    done = cli("check", stack.folder, "--stack=dev", *flags, env=env)
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    return done.stdout + done.stderr, stack.up(fails=fails)


@pytest.mark.parametrize(
    "case", [pytest.param(c, marks=() if c == "hook" else pytest.mark.whole) for c in CASES]
)
def test_check_and_up_agree(placed, case):
    template, program, says = CASES[case]
    placed.chart(template + CONFIG % "one").program(HEAD + program)
    for printed in agreement(placed, bool(says)):
        assert not says or says in printed, printed
    if case in ("missing-key", "hook"):
        assert placed.objects() == []


@pytest.mark.whole
@pytest.mark.parametrize("factory", ["helm_chart", "helm_release"])
def test_they_agree_on_a_dependency_that_is_not_built(placed, factory):
    placed.chart(CONFIG % "one").chart(CONFIG % "two", folder="inner")
    write(placed.folder / "inner" / "Chart.yaml", "apiVersion: v2\nname: inner\nversion: 1.0.0")
    needs = "dependencies: [{name: inner, version: 1.0.0, repository: 'file://../inner'}]"
    about = f"apiVersion: v2\nname: chart\nversion: 1.0.0\n{needs}"
    write(placed.folder / "chart" / "Chart.yaml", about)
    program = HEAD + f"k.{factory}('a', chart='./chart', dependency_update=%s).create()"
    assert "dependency_update=True" in agreement(placed.program(program % False), True)[0]
    agreement(placed.program(program % True), False)


def test_the_manual_s_patch_of_a_release_deploys(placed):
    page = (ROOT / "docs" / "charts.md").read_text("utf-8").partition("## Changing a release")[2]
    code = page.partition("```python\n")[2].partition("```")[0]
    chart = EXAMPLES / "helm_patch" / "chart"
    agreement(placed.program(HEAD + code.replace('"./chart"', repr(str(chart)))), False)
    (deployment,) = placed.live(placed.namespace, "deployments").values()
    assert deployment["spec"]["template"]["metadata"]["annotations"]["prometheus.io/scrape"]
