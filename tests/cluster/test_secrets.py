"""No planted secret is in the state, in any output, or in any file. `-s` prints the count."""

import json
from pathlib import Path

import pytest

from pulumi_k8s_dsl.testing import render

from ..charts.support import path_with_helm
from ..secrets.planted import DEFAULTS, TEMPLATE, Planter, forms_of
from ..support import ROOT, cli, write

pytestmark = pytest.mark.cluster

START = f"import sys; sys.path.insert(0, {str(ROOT)!r})\nfrom tests.secrets.planted import *\n"


@pytest.fixture
def secrets(cluster, monkeypatch):
    """By their place and turn."""
    monkeypatch.setenv("KUBECONFIG", cluster.kubeconfig)
    planters = [Planter(turn) for turn in (1, 2)]
    for planter in planters:
        render(planter.all)
    print(f"{len(planters[0].planted)} places")
    return {(place, p.turn): secret for p in planters for place, secret in p.planted.items()}


@pytest.fixture
def scratch(tmp_path):
    (folder := tmp_path / "scratch").mkdir()
    return {"TMPDIR": str(folder)}


def write_chart(folder):
    write(folder / "chart" / "Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0")
    write(folder / "chart" / "templates" / "all.yaml", TEMPLATE)
    write(folder / "chart" / "values.yaml", DEFAULTS)


def leaks(secrets, texts, folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    texts = texts | {str(path): path.read_text("utf-8", "replace") for path in files}
    return {
        place: name
        for (place, _), secret in secrets.items()
        for name, text in texts.items()
        if any(form in text for form in forms_of(secret) if len(form) > 5)
    }


def assert_deployed(cluster, namespace, secrets, turn):
    """Or the test would pass for a program that sends nothing."""
    live = cluster.kubectl("get", "configmaps,secrets,podtemplates", "-n", namespace, "-o", "json")
    own = {place: secret for (place, at), secret in secrets.items() if at == turn}
    absent = [place for place, s in own.items() if not any(form in live for form in forms_of(s))]
    assert absent == ["kubeconfig, as plain text", "repository's password, as plain text"]


def test_a_program_shows_and_leaves_no_secret(placed, secrets, scratch, tmp_path):
    write_chart(placed.folder)
    placed.program(START + "Planter(pulumi.Config().require_int('turn')).all()")
    printed = {}
    for turn in (1, 2):
        placed.pulumi("config", "set", "turn", str(turn))
        printed[f"up {turn}"] = placed.up_with_no_preview(**scratch)
        assert_deployed(placed.cluster, placed.namespace, secrets, turn)
    printed["preview"] = placed.expect_no_changes(**scratch)

    write(placed.folder / "Pulumi.first.yaml", "config: {turn: 1}")
    env = scratch | {"PATH": path_with_helm("3"), "KUBECONFIG": placed.cluster.kubeconfig}
    commands = {
        "render . --stack dev": 0,
        "render . --stack dev --expand -o out --format json": 0,
        "render . --stack first --expand -o out --format json --check": 1,
        "render . --stack dev --expand --format mermaid": 0,
        "check . --stack dev --format json": 0,
        "diff . --stack first --stack dev --format markdown": 1,
    }
    for command, status in commands.items():
        expanded = {} if command.endswith("dev") else {"ONLY_EXPANDED": "1"}
        done = cli(*command.split(), cwd=placed.folder, env=env | expanded)
        printed[command] = done.stdout + done.stderr
        assert done.returncode == status, printed[command]
    done = cli("diff", ".", "--stack=first", "--stack=dev", cwd=placed.folder, env=env)
    printed["diff of all"] = done.stdout + done.stderr
    assert done.returncode == 1 and "changed (secret)" in done.stdout

    live = placed.cluster.kubectl("get", "secrets", "-n", placed.namespace, "-o", "json")
    # A file does not tell that a Secret's keys were secret.
    items = [i for i in json.loads(live)["items"] if not i["metadata"]["name"].startswith("keys")]
    for flags in ([], ["--adopt"]):
        done = cli("convert", "-", *flags, input="\n".join(map(json.dumps, items)))
        printed[f"convert {flags}"] = done.stdout + done.stderr
        assert "require_secret" in done.stdout
    assert leaks(secrets, printed, tmp_path) == {}


def test_a_notebook_shows_and_leaves_no_secret(
    notebook, cluster, namespace, secrets, scratch, tmp_path, pulumi_env
):
    write_chart(tmp_path)
    kernel = notebook(PATH=f"{pulumi_env['PATH']}:{path_with_helm('3')}", **scratch)
    kernel.run(START)
    for turn in (1, 2):
        kernel.run(f"_ = Planter({turn}).all()")
        shown = kernel.run("stack.up()")
        assert_deployed(cluster, namespace, secrets, turn)
    assert "changed (secret)" in shown.text
    kernel.run("stack")
    for name in ("Release/release", "Release/filed", "ConfigMap/keys", "PodTemplate/pod"):
        kernel.run(f"stack.outputs({name!r})")
    kernel.run(
        "chart = k.helm_chart('chart', chart='./chart', values=Planter(2).values(\"chart's\"))"
    )
    kernel.run("display(chart.create(), chart.objects(), list(chart.objects()))")
    kernel.run("stack.outputs(chart.find(k.config_map, 'chart'))")
    kernel.run("stack.preview(), stack.refresh(), stack.export('project'), stack.destroy()")
    assert "differs from the notebook" not in kernel.everything
    assert leaks(secrets, {"cells": kernel.everything}, tmp_path) == {}


def test_a_secret_among_the_annotations_of_a_secret_is_refused(placed):
    program = """
        import pulumi, pulumi_k8s_dsl as k
        with k.scope(silence=%s), k.secret("a") as secret:
            secret.metadata().annotations(a=pulumi.Output.secret("hunter2"))
    """
    assert "[secret-in-state]" in placed.program(program % "[]").up_with_no_preview(fails=True)
    assert placed.live(placed.namespace, "secrets") == {}
    placed.program(program % "'secret-in-state'").up_with_no_preview()
    assert "hunter2" in placed.pulumi("stack", "export")  # or the error would be a false one
