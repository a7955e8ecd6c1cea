"""The tools come from `scripts/charts`, and are the judges too."""

import json
import os
import re
import subprocess
from pathlib import Path

import pulumi_kubernetes
import pytest

import pulumi_k8s_dsl as k

from ..convert.support import rendered
from ..support import cli, documents, problems_of, render_despite_errors, write
from .support import expanded, path_with_helm

CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0",
    "chart/values.yaml": "workers: 1\nmode: slow\npassword: none",
    "chart/templates/config.yaml": """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: "{{ .Release.Name }}", labels: {in: "{{ .Release.Namespace }}"}}
        data:
          workers: {{ .Values.workers | quote }}
          mode: {{ .Values.mode }}
          url: db://{{ .Values.password }}@db
          encoded: {{ .Values.password | b64enc }}
    """,
    "values.yaml": "mode: fast\nworkers: 2",
    "base/kustomization.yaml": "resources: [config.yaml]",
    "base/config.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {mode: slow}",
    "prod/kustomization.yaml": "resources: [../base]\nnamePrefix: a-\npatches: [path: patch.yaml]",
    "prod/patch.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {mode: fast}",
}


@pytest.fixture
def folder(tmp_path):
    for name, text in CHART.items():
        write(tmp_path / name, text)
    return tmp_path


@pytest.fixture(scope="session")
def tools():
    return {"PATH": path_with_helm("3")}


def run(folder, program, *command, env=None):
    write(folder / "app.py", f"import pulumi\nimport pulumi_k8s_dsl as k\n{program}")
    return cli(*command or ["render", "--expand"], "app.py", cwd=folder, env=env)


def printed_by(command, folder, tools):
    text = subprocess.check_output(command.split(), cwd=folder, env=os.environ | tools, text=True)
    return list(filter(None, documents(text)))


@pytest.mark.installed
@pytest.mark.parametrize("factory", ["helm_chart", "helm_release"])
def test_a_chart_expands_to_what_helm_prints(folder, tools, factory):
    settings = 'values={"workers": 4}, value_yaml_files=[pulumi.FileAsset("values.yaml")]'
    done = run(
        folder,
        f'k.{factory}("web", chart="./chart", namespace="a", {settings}).create()',
        env=tools,
    )
    command = "helm template web chart -n a -f values.yaml --set workers=4"
    (expected,) = printed_by(command, folder, tools)
    # For a chart the provider fills in the namespace, and for a release Helm does that later.
    expected["metadata"] |= {"namespace": "a"} if factory == "helm_chart" else {}
    assert documents(done.stdout) == [expected], done.stderr


@pytest.mark.installed
@pytest.mark.parametrize("factory", ["helm_chart", "helm_release"])
def test_a_chart_gets_the_values_of_outputs(folder, tools, factory):
    program = f"""
ns = k.namespace("a").create()
values = {{"workers": pulumi.Output.from_input(4), "mode": ns.resource.metadata.uid}}
k.{factory}("web", chart="chart", namespace=ns, values=values).create()
"""
    done = run(folder, program, env=tools)
    assert done.returncode == 0, done.stderr
    _, config = documents(done.stdout)
    assert config["metadata"]["labels"] == {"in": "a"}
    assert (config["data"]["workers"], config["data"]["mode"]) == ("4", "[unknown]")


@pytest.mark.installed
@pytest.mark.parametrize(
    ("chart", "template", "label"),
    [
        ("./absent", "", "error"),
        ("./base", "", "error"),
        ("./chart", "{{ if }}", "error"),
        ("./chart", '{{ if ne .Values.password "hunter2" }}{{ fail "no" }}{{ end }}', "warning"),
    ],
)
def test_check_excuses_a_chart_only_if_a_placeholder_may_be_the_cause(
    folder, tools, chart, template, label
):
    write(folder / "chart" / "templates" / "more.yaml", template)
    values = '{"password": pulumi.Output.secret("hunter2")}'
    done = run(
        folder, f'k.helm_chart("a", chart="{chart}", values={values}).create()', "check", env=tools
    )
    assert done.returncode == 2 and re.match(f"{label}: .*helm failed", done.stderr), done.stderr


def test_convert_says_what_to_do_with_a_chart(folder):
    assert "use `helm template chart |" in cli("convert", "chart", cwd=folder).stderr


@pytest.mark.installed
def test_an_overlay_expands_and_converts_to_what_kustomize_prints(folder, tools):
    built = printed_by("kustomize build prod", folder, tools)
    done = run(folder, 'k.kustomize_directory("a", directory="prod").create()', env=tools)
    assert documents(done.stdout) == built and built[0]["data"] == {"mode": "fast"}
    assert rendered(cli("convert", "prod", cwd=folder, env=tools).stdout) == built
    assert "name the one to build" in cli("convert", ".", cwd=folder, env=tools).stderr


@pytest.mark.installed
def test_helms_starter_chart_expands_to_what_helm_prints(tmp_path, any_helm):
    printed_by("helm create starter", tmp_path, {})
    done = run(tmp_path, 'k.helm_release("a", name="a", chart="./starter").create()')
    assert documents(done.stdout) == printed_by(
        "helm template a starter --skip-tests", tmp_path, {}
    )


POD = """
with k.pod("web") as pod, pod.spec().containers(name="a", image="a") as c:
    c.env_vars(A=k.config_map_key("a", "mdoe"))
"""


def test_files_expand_and_are_targets_of_links(folder):
    objs = 'objs=[{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "b"}}]'
    program = f'k.config_group("a", files=["base/c*.yaml"], {objs}).create()\n'
    assert [m["kind"] for m in documents(run(folder, program).stdout)] == ["ConfigMap", "Namespace"]
    program = f'k.config_file("a", file="base/config.yaml").create(){POD}'
    (found,) = json.loads(run(folder, program, "check", "--format=json").stdout)
    assert (found["rule"], found["related"]) == ("missing-key", "base/config.yaml:1")
    assert run(folder, program, "check", "--no-expand").returncode == 2


def test_a_finding_in_an_expanded_object_names_its_line_once(folder):
    objs = '[{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "B"}}]'
    found = run(folder, f'k.config_group("a", objs={objs}).create()', "check").stdout
    assert found.startswith('app.py:3  Namespace "B"') and found.count("app.py") == 1


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (
            'helm_chart("a", chart="chart")',
            'app.py:3  Chart "a"(.*) needs helm, which is not on the PATH',
        ),
        ('kustomize_directory("a", directory="prod")', "needs kustomize or kubectl"),
        ('kustomize_directory("a", directory="remote")', "would have to be downloaded"),
        ('config_file("a", file="https://files.invalid/a.yaml")', "would have to be downloaded"),
    ],
)
def test_what_this_machine_lacks_stops_render_and_is_not_checked(folder, call, says):
    write(folder / "remote" / "kustomization.yaml", "resources: [https://files.invalid/a.yaml]")
    for command, status in ((["render", "--expand"], 1), (["check"], 2)):
        done = run(folder, f"k.{call}.create()", *command, env={"PATH": str(folder)})
        assert done.returncode == status and re.search(says, done.stderr), done.stderr


@pytest.mark.parametrize(
    ("pattern", "names"),
    [("*.yaml", ".a ! a b"), ("[^a].yaml", "! b"), ("[!a].yaml", "! a"), ("**/c.yaml", "c")],
)
def test_a_pattern_matches_the_files_that_it_does_in_go(tmp_path, pattern, names):
    for file in (".a", "!", "a", "b", "in/c", "in/in/c"):
        manifest = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": Path(file).name}}
        write(tmp_path / f"{file}.yaml", json.dumps(manifest))
    found = render_despite_errors(
        lambda: k.config_group("a", files=[pattern]).create(), expand=True
    )
    assert {manifest["metadata"]["name"] for manifest in found} == {*names.split()}
    assert len(found) == len(names.split())


def test_an_object_with_only_a_generated_name_is_a_finding():
    manifest = {"apiVersion": "v1", "kind": "Secret", "metadata": {"generateName": "a-"}}
    (found,) = problems_of(lambda: k.config_group("a", objs=[manifest]).create(), expand=True)
    assert (found.rule, found.path) == ("required", "metadata.name")


@pytest.mark.parametrize("call", ['ConfigFile("a", "bad.yaml")', 'ConfigGroup("a", ["b*.yaml"])'])
def test_the_sdks_older_yaml_is_expanded_and_checked(tmp_path, call):
    write(tmp_path / "bad.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: Bad}}")
    done = run(tmp_path, f"import pulumi_kubernetes as sdk; sdk.yaml.{call}", "check")
    assert done.returncode == 1 and done.stdout.startswith("app.py:3  Namespace"), done.stderr


def test_a_pattern_of_the_plain_sdk_that_matches_nothing_is_a_warning():
    with pytest.warns(k.DslWarning, match=r'has no file that matches "none/\*.yaml"'):
        expanded(lambda: pulumi_kubernetes.yaml.v2.ConfigGroup("a", files=["none/*.yaml"]))
