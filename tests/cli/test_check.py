import json

import pytest
import yaml

from ..support import EXAMPLES, ROOT, cli, write

SECRET = """
    apiVersion: v1
    kind: Secret
    metadata: {name: db}
    stringData: {password: hunter2}
"""
POD = """
    # The application
    apiVersion: v1
    kind: Pod
    metadata: {name: web, creationTimestamp: null}
    spec:
      containers:
      - name: app
        image: app
        env:
        - name: A
          valueFrom:
            secretKeyRef:
              name: db
              key: pasword
"""
MESSAGE = 'Secret "db" (a,b/db.yaml:1) has no key "pasword"; did you mean "password"?'
PATH = "spec.containers[0].env[0].valueFrom.secretKeyRef.key"


def check(folder, *args, **options):
    done = cli("check", *args, cwd=folder, **options)
    return done.returncode, done.stdout.splitlines()


def found_in(folder, *args, **options):
    items = json.loads(cli("check", "--format", "json", *args, cwd=folder, **options).stdout)
    return [(item["rule"], item["line"]) for item in items]


@pytest.fixture
def manifests(tmp_path):
    write(tmp_path / "a,b" / "db.yaml", SECRET)
    write(tmp_path / "a,b" / "web.yaml", POD)
    write(tmp_path / "a,b" / "settings.json", '{"not": "a manifest"}')
    return tmp_path


def test_a_link_between_files_is_reported_in_each_format(manifests):
    text = f'Pod "web" {PATH}: {MESSAGE} [missing-key]'
    assert check(manifests, ".") == (1, [f"a,b/web.yaml:14  {text}"])
    annotation = f"::error file=a%2Cb/web.yaml,line=14,title=missing-key::{text}"
    assert check(manifests, "a,b", "--format", "github") == (1, [annotation])
    assert json.loads("".join(check(manifests, ".", "a,b/db.yaml", "--format=json")[1])) == [
        {
            "file": "a,b/web.yaml",
            "line": 14,
            "rule": "missing-key",
            "resource": 'Pod "web"',
            "path": PATH,
            "message": MESSAGE,
            "related": "a,b/db.yaml:1",
        }
    ]
    assert check(manifests, ".", "--silence", "missing-key") == (0, [])
    assert check(manifests, "a,b/web.yaml") == (0, [])


def test_each_object_gets_its_own_checks_and_no_secret_is_shown(tmp_path):
    text = """
        apiVersion: v1
        kind: List
        items:
        - apiVersion: v1
          kind: Secret
          metadata: {name: A}
          string_data: {a: hunter2}
          data: {a: hunter2!, b: 31337}
        - {apiVersion: apps/v1, kind: Deploymnet, metadata: {name: a}}
        - {apiVersion: v1, kind: ConfigMap}
        - {apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: [1]}
        - {apiVersion: a.example/v1, kind: Widget, metadata: {name: a}, anything: 1}
    """
    text = write(tmp_path / "a.yaml", text).read_text()
    assert sorted(found_in(tmp_path, "-", input=text), key=lambda found: found[::-1]) == [
        ("dns-subdomain", 6),
        ("unknown-field", 7),
        ("base64", 8),
        ("wrong-type", 8),
        ("unknown-kind", 9),
        ("required", 10),
        ("wrong-type", 11),
    ]
    printed = "".join(check(tmp_path, "a.yaml")[1])
    assert "hunter2" not in printed and "31337" not in printed


def test_a_program_is_checked_to_its_end_with_its_plain_sdk_resources(tmp_path):
    write(tmp_path / "app" / "Pulumi.yaml", "name: app\nruntime: python")
    program = """
        import pulumi_kubernetes as k8s
        import pulumi_k8s_dsl as k
        print("started")
        k.lease("a", spec={"lease_duration_seconds": 0}).create()
        k8s.core.v1.ConfigMap("b", metadata={"name": "B"})
        k.scope(namespace="a")
    """
    write(tmp_path / "app" / "__main__.py", program)
    assert found_in(tmp_path, ".") == [("no-effect", 6), ("out-of-range", 4), ("dns-subdomain", 5)]
    assert check(tmp_path, "app")[1][1].startswith('app/__main__.py:4  Lease "a" spec.lease')


def test_a_misspelt_field_in_a_program_is_a_finding(tmp_path):
    write(tmp_path / "a.py", 'import pulumi_k8s_dsl as k\nk.lease("a").spce()')
    assert found_in(tmp_path, "a.py") == [("unknown-field", 2)]


def test_the_flag_sets_the_target_version(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        with k.scope(kubernetes="1.34"):
            k.device_class("a", spec={}).create()
    """
    write(tmp_path / "a.py", program)
    assert found_in(tmp_path, "a.py") == []
    assert found_in(tmp_path, "a.py", "--kubernetes", "1.29") == [("not-served", 3)]
    done = cli("render", "a.py", "--kubernetes", "1.29", cwd=tmp_path)
    assert done.returncode == 0 and "[not-served]" in done.stderr


def test_a_folder_may_hold_other_things_and_one_broken_manifest_hides_nothing(manifests):
    write(manifests / "chart" / "Chart.yaml", "name: a")
    write(manifests / "tsconfig.json", "{ // a comment\n}")
    write(manifests / "template.yaml", "apiVersion: v1\nkind: Pod\n{{ include a }}\nb: c")
    write(manifests / "skaffold.yaml", "apiVersion: skaffold/v4beta6\nkind: Config")
    write(manifests / "other" / "db.yaml", SECRET.replace("password", "pasword"))
    status, (line,) = check(manifests, ".")
    assert status == 1 and line.startswith("a,b/web.yaml:14")
    write(manifests / "broken.yaml", "apiVersion: v1\nkind: Pod\nspec: [")
    assert check(manifests, ".") == (2, [line])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "a: [", "not valid YAML"),
        ("a.yaml", "kind: Pod", "it has no apiVersion"),
        ("a.yaml", "a: b", "found no program and no manifest"),
        ("__main__.py", "1 / 0", "__main__.py:1  ZeroDivisionError"),
    ],
)
def test_what_cannot_be_checked_exits_with_2(tmp_path, name, text, cause):
    write(tmp_path / name, text)
    done = cli("check", ".", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr


def test_the_pre_commit_hook_finds_nothing_in_the_examples():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    _, *command = hook["entry"].split()
    done = cli(*command, *hook["args"], "--no-expand", cwd=EXAMPLES)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "no findings\n")


def test_text_that_looks_like_a_placeholder_is_checked_in_a_program(tmp_path):
    program = """
        from pulumi_kubernetes.core.v1 import ConfigMap
        ConfigMap("a", metadata={"labels": {"a": "[secret]"}})
    """
    write(tmp_path / "app.py", program)
    status, (line,) = check(tmp_path, "app.py")
    assert status == 1 and "metadata.labels.a" in line
