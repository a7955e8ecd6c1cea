import json
import os
import re

import pytest
import yaml

from pulumi_k8s_dsl._tools.commands import main

from ..generate.support import INTEGER, STRING, crd, obj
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
        ("not-checked", 9),
        ("unknown-kind", 9),
        ("required", 10),
        ("wrong-type", 11),
        ("not-checked", 12),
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
    assert found_in(tmp_path, "a.py") == [("unknown-field", 2), ("not-checked", 1)]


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
    assert done.returncode == 1 and "[not-served]" in done.stderr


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
    done = cli(*command, *hook["args"], "--no-expand", "--no-fail-unchecked", cwd=EXAMPLES)
    *skipped, last = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (0, "")
    assert all(" is not checked: " in line for line in skipped), skipped
    assert last.startswith("no findings; ") and last.endswith(f", {len(skipped)} not checked")


def test_text_that_looks_like_a_placeholder_is_checked_in_a_program(tmp_path):
    program = """
        from pulumi_kubernetes.core.v1 import ConfigMap
        ConfigMap("a", metadata={"labels": {"a": "[secret]"}})
    """
    write(tmp_path / "app.py", program)
    status, (line,) = check(tmp_path, "app.py")
    assert status == 1 and "metadata.labels.a" in line


def test_what_is_hidden_or_linked_is_named(manifests):
    write(manifests / "top" / "db.yaml", SECRET)
    write(manifests / "top" / ".hidden" / "web.yaml", POD)
    write(manifests / "top" / ".web.yaml", POD)
    (manifests / "top" / "linked").symlink_to(manifests / "a,b")
    (manifests / "top" / "circle").symlink_to(manifests / "top")
    done = cli("check", "top", cwd=manifests)
    skipped = re.findall(r"warning: (\S+) is not checked: what is hidden", done.stderr)
    assert (done.returncode, skipped) == (2, ["top/.hidden", "top/linked", "top/.web.yaml"])
    assert check(manifests, "top", "top/.hidden")[0] == 1


def test_a_folder_that_cannot_be_read_fails_the_check(manifests, monkeypatch, capsys):
    def scandir(path, real=os.scandir):  # root may read any folder
        if os.path.basename(path) == "locked":
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    (manifests / "locked").mkdir()
    monkeypatch.chdir(manifests)
    monkeypatch.setattr(os, "scandir", scandir)
    assert main(["check", "."]) == 2
    out, err = capsys.readouterr()
    assert "[missing-key]" in out and "error: locked  cannot be read: Permission denied" in err
    assert err.endswith("1 finding; 2 objects checked, 1 not checked\n")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("links", "links/x.yaml  cannot be read: it is a link to nothing"),
        ("links/x.yaml", "links/x.yaml  cannot be read: it is a link to nothing"),
        ("absent.yaml", "absent.yaml: no such file"),
        ("broken.yaml", "not valid YAML"),
    ],
)
def test_one_bad_path_hides_no_finding(manifests, path, cause):
    (manifests / "links").mkdir()
    (manifests / "links" / "x.yaml").symlink_to("nothing")
    write(manifests / "broken.yaml", "a: [")
    done = cli("check", path, "a,b", cwd=manifests)
    assert done.returncode == 2 and cause in done.stderr and "[missing-key]" in done.stdout


@pytest.mark.parametrize(
    ("line", "cause", "lines"),
    [
        ("1 / 0", "a.py:6  ZeroDivisionError", [5]),
        ("k.scope(rules=[odd])(k.lease)('b').create()", "odd (a.py:4) raised KeyError", [5, 7]),
    ],
)
def test_a_program_or_a_rule_that_raises_hides_no_finding(manifests, line, cause, lines):
    program = f"""
        import pulumi_k8s_dsl as k
        from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgs
        def odd(metadata: ObjectMetaArgs):
            return dict()["a"]
        k.lease("a", spec=dict(lease_duration_seconds=0)).create()
        {line}
        k.lease("c", spec=dict(lease_duration_seconds=0)).create()
    """
    write(manifests / "a.py", program)
    done = cli("check", "a.py", "a,b", "--format", "json", cwd=manifests)
    assert done.returncode == 2 and cause in done.stderr
    *found, failure = json.loads(done.stdout)
    assert [item["line"] for item in found] == [*lines, 14] and failure["rule"] == "not-checked"


def test_an_annotation_names_a_file_of_the_repository_or_none(manifests):
    (manifests / ".git").mkdir()
    (line,) = check(manifests / "a,b", ".", "--format", "github")[1]
    assert line.startswith("::error file=a%2Cb/web.yaml,line=14,title=missing-key::Pod")
    text = "{apiVersion: v1, kind: ConfigMap}"
    (line,) = check(manifests, "-", "--format", "github", input=text)[1]
    assert line.startswith("::error title=required::<stdin>:1  ConfigMap")


def test_two_files_that_share_objects_get_one_finding(tmp_path):
    objects = [f"{{apiVersion: v1, kind: ConfigMap, metadata: {{name: {n}}}}}" for n in "abc"]
    for name in ("one", "two", "three"):
        write(tmp_path / f"{name}.yaml", "\n---\n".join(objects))
    lines = check(tmp_path, ".")[1]
    assert [line.partition(":")[0] for line in lines] == ["three.yaml", "two.yaml"]
    assert all("(one.yaml:1)" in line and "share 2 more" in line for line in lines)


def test_the_nearest_crd_judges_an_object_and_is_named(tmp_path):
    for folder, form in {"a": STRING, "b": INTEGER, "z/far": obj({})}.items():
        definition = crd(obj({"spec": obj({"heat": form})}))
        write(tmp_path / folder / "crds" / "crd.json", json.dumps(definition))
    version = f"{definition['spec']['group']}/v1"
    kiln = {"apiVersion": version, "kind": "Kiln", "metadata": {"name": "a"}, "spec": {"heat": 1}}
    for folder in "ab":
        write(tmp_path / folder / "kiln.json", json.dumps(kiln))
    items = json.loads(cli("check", ".", "--format", "json", cwd=tmp_path).stdout)
    (item,) = (item for item in items if item["file"].endswith("kiln.json"))
    assert (item["file"], item["related"]) == ("a/kiln.json", "a/crds/crd.json:1")
    assert item["message"].endswith("(by the CRD at a/crds/crd.json:1)")


def test_a_silenced_rule_may_raise(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgs
        def odd(metadata: ObjectMetaArgs):
            return dict()["a"]
        k.scope(rules=[odd])(k.lease)("a").create()
    """
    done = cli("check", write(tmp_path / "a.py", program), "--silence", "other,odd")
    assert (done.returncode, done.stderr) == (0, "no findings; 1 object checked, 0 not checked\n")
