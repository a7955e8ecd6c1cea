"""Values that a chart never reads, or that have the wrong type."""

import importlib
import json
import subprocess
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._tools.commands import main

from ..support import here, render_despite_errors, write
from .support import chart, expanded, run

pytestmark = [pytest.mark.installed, pytest.mark.usefixtures("helm")]

TEMPLATE = """
{{- define "image" }}{{ .repository }}:{{ .tag | default "1" }}{{ end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: all
  labels: {{ toJson .Values.labels }}
data:
  replicas: {{ .Values.replicaCount | quote }}
  image: {{ include "image" .Values.image }}
  note: {{ tpl .Values.note . | quote }}
  {{- with .Values.monitor }}{{ if .enabled }}
  interval: {{ .interval | quote }}
  {{- end }}{{ end }}
  {{- range .Values.hosts }}{{ with tpl (toYaml .) $ | fromYaml }}
  {{ .name }}: {{ .port | quote }}
  {{- end }}{{ end }}
"""
DEFAULTS = """
replicaCount: 1
image: {repository: web}
labels: {}
note: ""
monitor: {enabled: false}
hosts: []
stale: 1
"""
UNUSED = "the chart never reads this value"


def found(values, template=TEMPLATE, make=k.helm_chart, **files):
    folder = chart(template, **{"values_yaml": DEFAULTS} | files)
    findings = render_despite_errors(
        lambda: make("a", chart=folder, values=values()).create(), expand=True
    ).findings
    return [(one.rule, one.path, one.message) for one in findings]


@pytest.mark.parametrize(
    ("values", "path", "meant"),
    [
        ({"replica_count": 2}, "replica_count", '"replicaCount"'),
        ({"monitor": {"enable": True}}, "monitor.enable", '"enabled"'),
        ({"image": {"tga": "2"}}, "image.tga", '"tag"'),
        ({"tag": "2"}, "tag", "image.tag"),
        ({"image.tag": "2"}, '["image.tag"]', "image.tag, with a map for each part"),
        ({"hosts": [{"name": "a", "prot": 1}]}, "hosts[0].prot", '"port"'),
        ({"stale": 2}, "stale", None),
    ],
)
def test_a_key_that_no_template_reads_is_named_with_the_one_that_was_meant(values, path, meant):
    message = UNUSED + (f"; did you mean {meant}?" if meant else "")
    path = f"values.{path}".replace(".[", "[")
    assert found(lambda: values) == [("unused-value", path, message)]


def test_keys_that_are_read_in_any_way_are_no_finding():
    values = {
        "labels": {"any": "key"},
        "image": {"tag": "2"},
        "monitor": {"interval": "5s"},
        "note": "{{ .Values.own.key }}",
        "own": {"key": "a"},
    }
    assert found(lambda: values, make=k.helm_release) == []


def test_in_a_map_of_any_keys_a_near_miss_is_found_if_it_has_no_effect():
    template = (
        TEMPLATE
        + """
  {{- range $name, $job := .Values.jobs }}{{ if $job.enabled }}
  {{ $name }}: a
  {{- end }}{{ end }}"""
    )
    defaults = DEFAULTS + "jobs: {backups: {enabled: true}}"
    for name, is_on, count in [("backup", False, 1), ("backup", True, 0), ("other", False, 0)]:
        values = {"jobs": {name: {"enabled": is_on}}}
        assert len(found(values.copy, template, values_yaml=defaults)) == count


BY_KEY = '{{ $at := .Values }}{{ range splitList "." "image.repository" }}'
BY_KEY += "{{ $at = index $at . }}{{ end }}{{ $at }}"


@pytest.mark.parametrize(
    ("text", "values", "unused"),
    [
        (BY_KEY, {"monitor": {"other": 1}}, ["monitor.other"]),
        ("{{ if .Values.tls }}on{{ end }}", {"tls": {"enabled": True}}, []),
        ("{{ with .Values.tls }}a{{ .port }}{{ end }}", {"tls": {"prot": 1}}, ["tls.prot"]),
        ('{{ if false }}{{ tpl (.Files.Get "a.conf") . }}{{ end }}', {"inFile": 1}, []),
        ("{{ toJson .Values | b64enc }}", {"stale": 1}, []),
        ('{{ index .Values (print .Values.note "ale") }}', {"stale": 2}, []),
        ('{{ dig "a" "size" 1 .Values.AsMap }}', {"a": {"size": 1, "other": 1}}, ["a.other"]),
    ],
)
def test_other_ways_to_read_a_value(text, values, unused):
    findings = found(values.copy, f"{TEMPLATE}\n  more: x{text}", a_conf="{{ .Values.inFile }}")
    assert [path.removeprefix("values.") for _, path, _ in findings] == unused


def test_random_output_does_not_hide_a_typo():
    template = TEMPLATE + "\n  token: {{ randAlphaNum 12 | quote }}"
    assert [one[:2] for one in found(lambda: {"notes": "a"}, template)] == [
        ("unused-value", "values.notes"),
        ("random-value", "data.token"),
    ]


def test_a_subchart_is_read_under_its_alias_with_its_condition_and_the_globals():
    inner = "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {a: x%s}}"
    chart(inner % "{{ .Values.size }}{{ .Values.global.zone }}", "chart/charts/db")
    about = "apiVersion: v2\nname: chart\nversion: 1.0.0\ndependencies:\n"
    about += "- {name: db, version: 1.0.0, alias: store, condition: store.wanted}"
    values = {
        "store": {"wanted": True, "size": 1, "sise": 1},
        "global": {"zone": "a"},
        "db": {"size": 1},
    }
    paths = [one[1] for one in found(lambda: values, Chart_yaml=about)]
    assert sorted(paths) == ["values.db", "values.store.sise"]


def test_a_finding_has_the_line_that_set_the_value():
    write(Path("prod.yaml"), "# for production\nimage:\n  tga: '2'")

    def program():
        with k.helm_chart("a", chart=chart(TEMPLATE, values_yaml=DEFAULTS)) as one:
            one.value_yaml_files([pulumi.FileAsset("prod.yaml")])
            one.values(replicaCount=2)
            one.values(notes="a")

    expected = {"prod.yaml:3", here(-2)}
    assert {Path(one.location).name for one in expanded(program).findings} == expected


def test_a_boolean_as_text_is_found_beside_a_secret_and_an_unknown():
    def values():
        unknown = k.lease("a").create().resource.id
        return {
            "monitor": {"enabled": "false"},
            "note": pulumi.Output.secret("a"),
            "replicaCount": unknown,
        }

    ((rule, path, message),) = found(values, make=k.helm_release)
    assert (rule, path) == ("wrong-type", "values.monitor.enabled") and "takes as true" in message


SCHEMA = {
    "$defs": {"count": {"type": "integer", "minimum": 1}},
    "properties": {"replicaCount": {"$ref": "#/$defs/count"}, "note": {"pattern": "^(|hunter2)$"}},
}


@pytest.mark.parametrize(
    ("count", "says"),
    [
        ('"2"', "takes an integer here, and this is text [wrong-type]"),
        ("0", "refuses this value (minimum: 1) [chart-schema]"),
    ],
)
def test_what_the_schema_refuses_is_a_finding_and_a_secret_is_not_judged(count, says):
    chart(TEMPLATE, values_yaml=DEFAULTS, values_schema_json=json.dumps(SCHEMA))
    values = f"dict(replicaCount={count}, note=pulumi.Output.secret('hunter2'))"
    done = run(f"k.helm_chart('a', chart='./chart', values={values}).create()", "check")
    line = f'app.py:3  Chart "a" values.replicaCount: the chart\'s schema {says}'
    assert done.stdout.splitlines() == [line] and "hunter2" not in done.stderr
    assert "1 not checked" in done.stderr


def test_a_schema_on_the_network_is_not_fetched_and_is_named_as_not_checked():
    schema = {"properties": {"image": {"$ref": "http://127.0.0.1:9/image.json"}}}
    chart(TEMPLATE, values_yaml=DEFAULTS, values_schema_json=json.dumps(schema))
    done = run("k.helm_chart('a', chart='./chart').create()", "check")
    assert done.returncode == 2 and "which is not downloaded" in done.stderr


def test_a_finding_in_an_object_names_its_value():
    ((rule, _, message),) = found(lambda: {"labels": {"team": "not a label"}})
    assert rule == "label-value" and "from the value labels.team" in message


def test_it_can_be_silenced():
    assert found(lambda: {"notes": 1}, make=k.scope(silence="unused-value")(k.helm_chart)) == []


def test_a_generated_chart_is_pinned_to_its_repository_and_version(monkeypatch, tmp_path):
    def publish(version):
        about = f"apiVersion: v2\nname: chart\nversion: {version}"
        chart(TEMPLATE.replace("all", "v" + version), values_yaml=DEFAULTS, Chart_yaml=about)
        subprocess.run(["helm", "package", "chart", "-d", "repo"], check=True)
        subprocess.run(["helm", "repo", "index", "repo"], check=True)

    def program():
        with importlib.import_module("pulled").chart("a") as one:
            one.values(replica_count=2).extra_fields({"notes": 1})

    monkeypatch.syspath_prepend(tmp_path)
    publish("1.0.0")
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory="repo")
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        repo = f"http://127.0.0.1:{server.server_port}"
        try:
            assert main(["generate", "chart", "--repo", repo, "--version=3", "-o", "pulled"]) == 1
            assert main(["generate", "chart", "--repo", repo, "-o", "pulled"]) == 0
            publish("2.0.0")
            manifests = expanded(program)
        finally:
            server.shutdown()
    assert manifests.get("ConfigMap", "v1.0.0")["data"]["replicas"] == "2"
    (finding,) = manifests.findings
    assert finding.location.endswith(f":{program.__code__.co_firstlineno + 2}")
    given = importlib.import_module("pulled").chart_release("a", repository_opts={"username": "me"})
    source = {
        "chart": "chart",
        "version": "1.0.0",
        "repositoryOpts": {"repo": repo, "username": "me"},
    }
    assert given.to_dict() == source
