"""Charts under `render --expand` and `check`, with Helm 3 and Helm 4."""

import base64
import json
import os
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pulumi
import pytest
from pulumi_kubernetes.helm import v3, v4

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._helm.sources import running_tools

from ..support import cli, documents, here, problems_of, render_despite_errors, write
from .support import CRD, WEB, chart, expanded, run

pytestmark = pytest.mark.installed

PLAIN = WEB.replace("fromTheFuture", "#")
HOOK = """
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: %s, annotations: {helm.sh/hook: %s}}
"""
HOOKS = PLAIN + HOOK % ("first", "pre-install") + HOOK % ("tester", "test")


def with_data(*lines, name="a", **files):
    head = f"apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\ndata:"
    return chart("\n  ".join([head, *lines]), **files)


def made(factory=k.helm_chart, **fields):
    return expanded(lambda: factory("a", **{"chart": "./chart", **fields}).create())


def names(manifests):
    return sorted(f"{m['kind']}/{m['metadata']['name']}" for m in manifests)


def rules(manifests):
    return [found.rule for found in manifests.findings]


def script(name, text):
    path = write(Path(name).absolute(), f"#!/bin/sh\n{text}")
    path.chmod(0o755)
    return str(path)


def test_a_transform_reaches_the_objects_of_a_plain_chart(any_helm):
    def seven(args):
        if args.type_ == "kubernetes:apps/v1:Deployment":
            assert args.name == "a:shop/web"
            args.props["spec"]["replicas"] = 7
            return pulumi.ResourceTransformResult(args.props, args.opts)

    options = pulumi.ResourceOptions(transforms=[seven])
    manifests = expanded(lambda: v4.Chart("a", chart=chart(PLAIN), namespace="shop", opts=options))
    assert manifests.get("Deployment", "web", "shop")["spec"]["replicas"] == 7


def test_drop_follows_the_users_post_renderer_and_reaches_into_a_list(any_helm):
    listed = [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": n}} for n in "xy"]
    path = chart(
        f"{PLAIN}\n---\n{json.dumps({'apiVersion': 'v1', 'kind': 'List', 'items': listed})}"
    )

    def program(name):
        with k.helm_chart("a", chart=path, namespace="shop") as one:
            one.post_renderer(command="sed").args("s/name: two/name: 2nd/")
            one.drop(k.config_map, name).drop(k.secret).drop(k.namespace, "x")

    kept = ["ConfigMap/one", "Deployment/web", "Namespace/y", "Service/web"]
    assert names(expanded(lambda: program("shop/2nd"))) == kept
    with pytest.raises(k.InvalidValue, match=f'{here(-4)}  Chart "a" drop: there is no ConfigMap'):
        expanded(lambda: program("two"))


def test_only_a_release_has_hooks_and_they_are_not_post_rendered(any_helm):
    chart(HOOKS)
    rename = script("rename", "exec sed 's/name: \\(first\\|one\\)/name: renamed/'")
    release = names(made(k.helm_release, name="a", postrender=rename))
    assert {"ServiceAccount/first", "ConfigMap/renamed"} < {*release} and len(release) == 6
    with pytest.raises(k.InvalidResource) as raised:
        made(include_hooks=True)
    (found,) = raised.value.problems
    assert found.rule == "hook-lost"
    assert '"ServiceAccount/first"; use helm_release' in found.message

    def to_files():
        with k.scope(provider=k.provider("p", render_yaml_to_directory="out").create()):
            k.helm_chart("a", chart="./chart", include_hooks=True).create()

    assert names(expanded(to_files).all("ServiceAccount")) == ["ServiceAccount/first"]


def test_values_reach_the_chart_as_text(any_helm):
    with_data("a: {{ .Values.a | toJson }}", "b: {{ .Values.b | toJson }}")
    Path("file").write_bytes(b"one\r\ntwo")
    values = {"a": pulumi.FileAsset("file"), "b": "🙂 no\u2028: #"}
    assert made(values=values)[0]["data"] == {"a": "one\r\ntwo", "b": "🙂 no\u2028: #"}


def test_a_secret_masks_only_its_own_characters_and_what_is_made_of_it(any_helm):
    with_data(
        "url: db://{{ .Values.p }}@{{ .Values.host }}",
        "encoded: {{ .Values.p | b64enc }}",
        'file: "user = me\\nsum = {{ .Values.p | sha256sum }}"',
        "pin: {{ .Values.pin | quote }}",
        "plain: {{ .Values.host | b64enc }}",
    )
    secret = pulumi.Output.secret

    def program(factory):
        values = {"p": secret("hunter2"), "pin": secret(1234), "host": "h"}
        made = factory("a", name="a", chart="./chart", values=values)
        return made if factory is v4.Chart else made.create()

    manifests = expanded(lambda: program(k.helm_chart))
    assert manifests[0]["data"] == {
        "url": "db://[secret]@h",
        "encoded": "[secret]",
        "file": "user = me\nsum = [secret]",
        "pin": "[secret]",
        "plain": "aA==",
    }
    assert manifests.findings == []
    by_the_sdk = problems_of(lambda: program(v4.Chart), expand=True)
    assert [(f.rule, f.path) for f in by_the_sdk] == [
        ("secret-in-state", "data.encoded"),
        ("secret-in-state", "data.pin"),
        ("secret-in-state", "data.url"),
    ]
    assert expanded(lambda: program(k.helm_release)).findings == []
    revealed = expanded(lambda: program(k.helm_chart), secrets="reveal")
    assert revealed[0]["data"]["url"] == "db://hunter2@h"


def test_a_secret_in_a_secret_is_no_finding(helm):
    chart("{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {a: {{ b64enc .Values.p }} }}")
    program = lambda: k.helm_chart("a", chart="./chart", values={"p": pulumi.Output.secret("b")})  # noqa: E731
    assert expanded(lambda: program().create()).findings == []


SCHEMA = {"properties": {"p": {"pattern": "^hunter"}, "n": {"type": "integer"}}}


@pytest.mark.parametrize(
    "password", ['pulumi.Output.secret("hunter2")', "ns.resource.metadata.uid"]
)
@pytest.mark.parametrize(("number", "status"), [("1", 2), ('"one"', 1)])
def test_a_placeholder_excuses_only_the_failure_that_it_causes(any_helm, password, number, status):
    with_data(
        'a: "{{ .Values.n }}"', 'b: "{{ len .Values.p }}"', values_schema_json=json.dumps(SCHEMA)
    )
    values = f'{{"p": {password}, "n": {number}}}'
    call = f'k.helm_chart("a", chart="./chart", values={values}).create()'
    done = run(f'ns = k.namespace("a").create()\n{call}', "check")
    assert done.returncode == status and "is not checked" in done.stderr, done.stderr
    assert ("values.n" in done.stdout) == (status == 1) and "values.p" not in done.stdout
    assert "hunter2" not in done.stdout + done.stderr


def test_a_placeholder_does_not_excuse_a_failure_that_no_finding_explains(any_helm):
    with_data('a: "{{ len .Values.p }}"', 'b: {{ fail "broken" }}')
    values = '{"p": pulumi.Output.secret("hunter2")}'
    done = run(f'k.helm_chart("a", chart="./chart", values={values}).create()', "check")
    assert (done.returncode, "is not checked" in done.stderr) == (2, False), done.stderr
    assert "broken" in done.stderr and "hunter2" not in done.stdout + done.stderr


def test_a_helm_that_is_killed_or_hangs_is_a_failure(monkeypatch):
    with_data("a: b")
    monkeypatch.setenv("PATH", f"{Path.cwd()}{os.pathsep}{os.environ['PATH']}")
    script("helm", "kill -9 $$")
    call = 'k.helm_chart("a", chart="./chart", values={"p": pulumi.Output.secret("a")}).create()'
    done = run(call, "check")
    assert done.returncode == 2 and "helm was ended by signal 9" in done.stderr
    script("helm", "exec sleep 60")
    monkeypatch.setattr(running_tools, "LONGEST_RUN_SECONDS", 0.1)
    with pytest.raises(k.RenderError, match=r"helm was stopped after 0.1 seconds"):
        made()


ASKS = """{{ range $i, $k := list "policy/v1/PodDisruptionBudget" "a.example/v1/A" "a.example/v1" }}
  k{{ $i }}: {{ $.Capabilities.APIVersions.Has $k | quote }}{{ end }}"""


@pytest.mark.parametrize(
    "first",
    [
        lambda: k.custom_resource_definition("crd", CRD).create(),
        lambda: k.config_group("crd", objs=[CRD]).create(),
        lambda: k.helm_chart("crd", chart=chart(json.dumps(CRD), "other")).create(),
    ],
)
def test_a_chart_gets_the_kinds_of_the_cluster_and_of_the_stack(helm, first):
    path = with_data(ASKS)
    manifests = expanded(lambda: (first(), k.helm_chart("a", chart=path).create()))
    assert [*manifests.get("ConfigMap")["data"].values()] == ["true"] * 3
    assert [*made()[0]["data"].values()] == ["true", "false", "false"]


def test_check_takes_a_chart_folder_with_the_kinds_of_crds(any_helm):
    need = '{{ if not (.Capabilities.APIVersions.Has "a.example/v1/A") }}{{ fail "no A" }}{{ end }}'
    chart(need + PLAIN.replace('cpu: "1"', "cpu: 1core"))
    done = cli("check", "chart")
    assert done.returncode == 2 and "chart  is not checked: helm failed" in done.stderr
    write(Path("crd.json"), json.dumps(CRD))
    done = cli("check", "chart", "--crds", "crd.json")
    printed = subprocess.check_output(
        ["helm", "template", "chart", "-a", "a.example/v1/A"], text=True
    )
    line = next(n for n, text in enumerate(printed.splitlines(), start=1) if "1core" in text)
    assert done.returncode == 1 and done.stdout.startswith(
        f'chart/(built):{line}  Deployment "web"'
    )


def test_dependencies_are_built_in_a_copy_and_helm_4_gets_a_note(any_helm):
    with_data("a: {{ .Values.a | default 0 | quote }}", folder="sub", values_yaml="a: 1")
    about = "{apiVersion: v2, name: chart, version: 1.0.0, dependencies: [%s]}"
    chart("", Chart_yaml=about % "{name: sub, version: 1.0.0, repository: 'file://../sub'}")
    before = sorted(Path("chart").rglob("*"))
    with pytest.raises(k.RenderError, match="dependency_update=True"):
        made()
    assert made(dependency_update=True)[0]["data"] == {"a": "1"}
    assert sorted(Path("chart").rglob("*")) == before
    values = {"sub": {"a": None}}
    done = run(
        f'k.helm_chart("a", chart="./chart", dependency_update=True, values={values}).create()'
    )
    assert ('the subchart "sub" in another way' in done.stderr) == (any_helm == "4"), done.stderr


def test_a_password_reaches_the_repository_and_is_no_argument(any_helm, monkeypatch):
    class Repository(SimpleHTTPRequestHandler):
        def send_head(self):
            expected = f"Basic {base64.b64encode(b'me:hunter2').decode()}"
            is_known = self.headers["Authorization"] == expected
            return super().send_head() if is_known else self.send_error(401)

    subprocess.run(["helm", "package", with_data("a: b"), "-d", "repo"], check=True)
    subprocess.run(["helm", "repo", "index", "repo"], check=True)
    commands, real = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda c, **more: commands.append(c) or real(c, **more))
    with HTTPServer(("127.0.0.1", 0), partial(Repository, directory="repo")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        login = {"repo": f"http://127.0.0.1:{server.server_port}", "username": "me"}
        try:
            manifests = made(chart="chart", repository_opts={**login, "password": "hunter2"})
        finally:
            server.shutdown()
    assert manifests[0]["data"] == {"a": "b"} and commands and "hunter2" not in str(commands)


USES = """
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: a, image: a, envFrom: [{secretRef: {name: {{ .Values.secret }} }}]}]}
"""


@pytest.mark.parametrize(
    ("name_of", "found"),
    [
        (lambda s: s, []),
        (lambda s: s.resource.metadata.name, []),
        (lambda s: "db", ["name-will-differ"]),
    ],
)
def test_a_generated_name_in_values_is_a_finding_only_as_text(helm, name_of, found):
    def program():
        values = {"secret": name_of(k.secret("db").create())}
        k.helm_chart("a", chart=chart(USES), values=values).create()

    assert rules(expanded(program)) == found


@pytest.mark.parametrize(
    ("given", "name", "count"),
    [(None, "a-config", 2), ("a", "a-config", 0), (None, "fixed", 0), (None, None, 0)],
)
def test_the_objects_of_a_release_with_no_name_get_other_names(helm, given, name, count):
    path = with_data("a: b", name="fixed" if name == "fixed" else "{{ .Release.Name }}-config")

    def program():
        release = k.helm_release("a", name=given, chart=path).create()
        text = name or release.find(k.config_map).name
        k.config_map_patch("p", metadata={"name": text}, data={"c": "d"}).create()
        with k.pod("b") as pod, pod.spec().containers(name="a", image="a") as c:
            c.env_vars(C=k.config_map_key(text, "c"))

    assert rules(expanded(program)) == ["name-will-differ"] * count


def test_the_sdks_older_chart_is_expanded_unless_it_has_a_secret(any_helm):
    path = with_data("a: x-{{ .Values.p }}", name="Bad")

    def program(value):
        v3.Chart("a", v3.LocalChartOpts(path, values={"p": value}))

    manifests = render_despite_errors(lambda: program("y"), expand=True)
    (found,) = manifests.findings
    assert manifests[0]["data"] == {"a": "x-y"} and found.path == "metadata.name"
    assert found.location.endswith(here(-5))
    with pytest.raises(k.RenderError, match='Chart "a": it has a secret'):
        expanded(lambda: program(pulumi.Output.secret("hunter2")))


def test_a_file_name_is_no_values(helm):
    with pytest.raises(k.RenderError, match="must be a dict; for a file, write value_yaml_files"):
        made(chart=with_data("a: b"), values="values.yaml")


def test_what_kustomize_generates_is_found_without_its_hash(helm):
    write(Path("over/kustomization.yaml"), "configMapGenerator: [{name: own, literals: [a=b]}]")

    def program():
        with k.kustomize_directory("a", directory="over") as folder:
            folder.edit(k.config_map, "own").data(a="c")

    assert expanded(program)[0]["data"] == {"a": "c"}


def test_a_kustomization_with_a_chart_is_built_or_named(helm):
    with_data("a: b", folder="over/charts/own", values_yaml="")
    write(Path("over/kustomization.yaml"), "helmCharts: [{name: own}]")
    call = 'k.kustomize_directory("a", directory="over").create()'
    assert documents(run(call).stdout)[0]["data"] == {"a": "b"}
    write(Path("over/kustomization.yaml"), "helmCharts: [{name: far, repo: 'oci://a.invalid'}]")
    done = run(call, "check")
    assert done.returncode == 2 and "is not checked: the chart far would have to" in done.stderr


def test_the_post_renderer_keeps_the_text_of_what_it_does_not_drop():
    drop = json.dumps(
        [["drop", "v1", "Secret", "", ["kubernetes:helm.sh/v4:Chart", "a"], "app.py:1"]]
    )
    command = [sys.executable, "-m", "pulumi_k8s_dsl._helm.sources.drops", drop, "default"]
    first, second, _, *others = WEB.split("---")
    done = subprocess.run(command, input=WEB, capture_output=True, text=True)
    assert done.stdout == "---".join([first, second, *others])
    done = subprocess.run(command, input=first, capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.startswith('app.py:1  Chart "a" drop: there is no')


def test_a_hook_that_is_a_test_too_is_lost_and_no_hook_can_be_found(helm):
    hook = "{apiVersion: v1, kind: Secret, metadata: {name: a, annotations: {helm.sh/hook: '%s'}}}"
    chart(hook % "post-install,test")
    with pytest.raises(k.InvalidResource, match="hook-lost"):
        made()
    chart(hook % "post-install")
    with pytest.raises(k.InvalidValue, match="there is no Secret"):
        expanded(lambda: k.helm_release("a", chart="./chart").create().find(k.secret))
    chart(hook % "test")
    assert made() == []


def test_drop_takes_the_namespace_that_the_provider_gives(helm):
    with_data("a: b")

    def program():
        k.helm_chart("a", chart="./chart").drop(k.config_map, "shop/a").create()

    assert expanded(program, config={"kubernetes:namespace": "shop"}) == []
