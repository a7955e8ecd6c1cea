"""`diff` of charts, releases and kustomize folders."""

import os
import shutil

import pytest

from pulumi_k8s_dsl._tools.commands import main

from ..support import write
from .conftest import write_all
from .test_programs import stack_file

pytestmark = [pytest.mark.installed, pytest.mark.usefixtures("helm")]

CONFIG_MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: %s}"
RANDOM = """
    apiVersion: v1
    kind: Secret
    metadata: {name: a}
    data: {password: {{ .Values.password | default (randAlphaNum 12) | b64enc }} }
"""
IF_ON = '{{- if eq .Values.a "on" }}\n' + CONFIG_MAP % "b" + "\n{{- end }}"


def chart(template):
    about = "apiVersion: v2\nname: chart\nversion: 1.0.0"
    return {"chart/Chart.yaml": about, "chart/templates/all.yaml": template}


def program(factory="helm_chart", more=""):
    return f'k.{factory}("c", chart="./chart", name="c"{more}).create()'


@pytest.mark.parametrize("factory", ["helm_chart", "helm_release"])
def test_a_path_from_the_file_of_the_program_is_no_change(change, factory):
    text = program(factory).replace('"./chart"', 'os.path.dirname(__file__) + "/chart"')
    change({"__main__.py": text, **chart(CONFIG_MAP % "b")}, {}, status=0)


def test_a_secret_that_decides_an_if_is_followed(edit):
    text = program(more=', values={"a": pulumi.Output.secret("on")}')
    assert edit(text, '"on"', '"off"', files=chart(IF_ON)).startswith('- delete ConfigMap "a"')


def test_an_encrypted_secret_that_may_decide_an_if_is_not_compared(change):
    text = program(more=', values={"a": config.require_secret("s")}')
    old, new = ({"Pulumi.dev.yaml": stack_file(s={"secure": text})} for text in ("v1:a", "v1:b"))
    change({"__main__.py": text, **chart(IF_ON), **old}, {}, status=0)
    assert 'not compared: Chart "c"' in change(old, new, status=2)


def test_a_branch_that_only_the_real_value_takes_is_not_compared(change):
    text = program(more=', values={"a": pulumi.StackReference("a/b/c").get_output("a")}')
    new = chart(IF_ON.replace("a: b", "a: c"))
    assert 'not compared: Chart "c"' in change({"__main__.py": text, **chart(IF_ON)}, new, status=2)


def test_what_a_template_makes_of_an_unknown_value_is_compared(change):
    text = program(more=', values={"a": pulumi.StackReference("a/b/c").get_output("a")}')
    old = {"__main__.py": text, **chart(CONFIG_MAP % "{{ .Values.a | b64enc }} ")}
    change(old, {}, status=0)
    assert "data.a" in change(old, {"__main__.py": text.replace('output("a")', 'output("b")')})


def test_a_release_does_not_follow_its_templates(change):
    old = {"__main__.py": program("helm_release"), **chart(CONFIG_MAP % "b")}
    assert "only with another version" in change(old, chart(CONFIG_MAP % "c"), status=0)


def test_a_release_that_loses_all_values_keeps_them(edit):
    text, files = program("helm_release", ', values={"a": "on"}'), chart(IF_ON)
    assert edit(text, ', values={"a": "on"}', "", files=files).splitlines() == [
        '~ update Release "c" (with no values at all, Helm keeps the old ones; '
        "pass reset_values=True)",
        '    values.a: removed "on"',
        "1 to update",
    ]
    assert "- delete" in edit(text, 'values={"a": "on"}', "reset_values=True", files=files)


def test_a_file_of_values_is_compared_by_what_it_has(change):
    text = program("helm_release", ', value_yaml_files=[pulumi.FileAsset("v.yaml")]')
    old = {"__main__.py": text, "v.yaml": "a: one", **chart(CONFIG_MAP % "b")}
    assert 'values.a: "one" -> "two"' in change(old, {"v.yaml": "a: two"})


@pytest.mark.parametrize(
    ("call", "last_line"),
    [
        (program(), "1 to update"),
        (
            'import pulumi_kubernetes as plain; plain.helm.v4.Chart("c", chart="./chart")',
            "1 to rename",
        ),
    ],
)
def test_another_version_of_a_kind_needs_the_alias_of_a_builder(change, call, last_line):
    scaler = """
        apiVersion: autoscaling/v1
        kind: HorizontalPodAutoscaler
        metadata: {name: a}
        spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}
    """
    new = chart(scaler.replace("autoscaling/v1", "autoscaling/v2"))
    assert change({"__main__.py": call, **chart(scaler)}, new).endswith(f"{last_line}\n")


@pytest.mark.parametrize("path", [".", "chart"])
def test_a_random_value_is_called_random(change, path, capfd):
    text = change({"__main__.py": program(), **chart(RANDOM)}, {}, path=path)
    assert "data.password: random, so the chart makes another each time" in text
    assert main(["check", path]) == 1
    assert "data.password: is random, so each `pulumi up`" in capfd.readouterr().out


@pytest.mark.parametrize(
    "text",
    [
        program("helm_release"),
        program(more=', values={"password": "given"}'),
        f'with k.scope(ignore_changes="data.password"): {program()}',
    ],
)
def test_a_random_value_that_is_kept_is_no_change(change, text):
    change({"__main__.py": text, **chart(RANDOM)}, {}, status=0)
    assert main(["check", "."]) == 0


def test_a_random_value_that_the_chart_may_look_up_is_not_compared(change):
    template = RANDOM.replace(".Values.password", '(lookup "v1" "Secret" "a" "a").password')
    assert 'Secret "a"' in change({"__main__.py": program(), **chart(template)}, {}, status=2)


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_with_no_helm_the_summary_names_the_chart(change, monkeypatch, tmp_path, form):
    (tools := tmp_path.with_name(f"{tmp_path.name}-bin")).mkdir()
    (tools / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(tools))
    old = {"__main__.py": program(), **chart(CONFIG_MAP % "b")}
    text = change(old, chart(CONFIG_MAP % "c"), "--format", form, status=2)
    assert 'the rest is the same; not compared: Chart "c"' in text
    old, new = ({"__main__.py": program(more=f', values={{"a": "hunter{n}"}}')} for n in (1, 2))
    assert "hunter" not in change(old, new, "--format", form, status=2)


@pytest.mark.parametrize("trap", ["links", "comments"])
def test_a_chart_that_would_take_minutes_is_refused(diff, tmp_path, trap):
    write_all(tmp_path, chart("{{/* " * 20_000 if trap == "comments" else CONFIG_MAP % "b"))
    for name in "ab" if trap == "links" else "":
        os.symlink(".", tmp_path / "chart" / name)
    write_all(tmp_path, {"__main__.py": program(more=', values={"a": 1}')})
    expected = "the chart has no end" if trap == "links" else "unclosed comment"
    assert expected in diff("__main__.py", "__main__.py", status=2)


def overlays(folder, value="b"):
    write(folder / "base" / "kustomization.yaml", "resources: [a.yaml]")
    write(folder / "base" / "a.yaml", CONFIG_MAP % value)
    for name in ("dev", "prod"):
        write(folder / name / "kustomization.yaml", f"resources: [../base]\nnamespace: {name}")


def test_each_overlay_that_no_other_includes_is_built(diff, tmp_path, capfd):
    overlays(tmp_path / "old"), overlays(tmp_path / "new", "c")
    assert diff("old", "new").splitlines()[::2] == [
        '! replace ConfigMap "dev/a" (deleted first)',
        '! replace ConfigMap "prod/a" (deleted first)',
        "2 to replace",
    ]
    assert main(["check", "new"]) == 0
    assert "2 objects checked, 0 not checked" in capfd.readouterr().err


def test_an_overlay_that_fails_does_not_stop_the_others(diff, tmp_path, capfd):
    overlays(tmp_path)
    write(tmp_path / "broken" / "kustomization.yaml", "resources: [absent.yaml]")
    write(tmp_path / "part" / "kustomization.yaml", "kind: Component")
    assert main(["check", "."]) == 2
    printed = capfd.readouterr().err
    assert "2 objects checked, 2 not checked" in printed and "no overlay includes" in printed
