import io
import json
import sys
from types import SimpleNamespace

import pytest

from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl._tools.output import progress
from pulumi_k8s_dsl.testing import render

from .. import support
from ..support import cli
from .support import assert_ruff_accepts, converted, crd, manifest, pod, rendered


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, *manifests):
    with open(name, "w") as file:
        file.writelines(map(json.dumps, manifests))


def test_the_program_goes_to_stdout_and_all_else_to_stderr(monkeypatch, capsys):
    source = manifest("Secret", stringData={"a": "b"})
    text = json.dumps(source | {"status": {}})
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert main(["convert", "-"]) == 0
    out, err = capsys.readouterr()
    assert rendered(out, {"x-a": "b"}) == [source]
    assert err.startswith("dropped, since the cluster sets them:\n  status\n")
    assert err.endswith('pulumi config set --secret x-a  # the value in "<stdin>:1"\n')


@pytest.mark.parametrize("output", [[], ["-o", "app.py"]])
def test_nothing_is_written_if_any_input_is_refused(tmp_path, capsys, output):
    write("a.json", manifest("Namespace"))
    write("b.json", {"apiVersion": "v1"})
    assert main(["convert", "a.json", "b.json", *output]) == 1
    assert capsys.readouterr() == ("", "error: b.json:1  not a manifest: it has no kind\n")
    assert not (tmp_path / "app.py").exists()


def test_input_with_no_objects_is_refused(capsys):
    write("empty.yaml")
    assert main(["convert", "empty.yaml"]) == 1
    assert capsys.readouterr().err == "error: the input holds no objects\n"


def test_a_generated_package_gives_typed_builders_at_any_depth(tmp_path):
    schema, value = {"type": "integer"}, 900
    for _ in range(25):
        properties = {
            "coolDown": schema,
            "wall": {"type": "object", "properties": {"n": {"type": "integer"}}},
        }
        schema, value = (
            {"type": "object", "properties": properties},
            {"coolDown": value, "wall": {"n": 1}},
        )
    kiln = manifest("Kiln", "big", "demo.example/v1", spec=value)
    write("crd.json", crd({"type": "object", "properties": {"spec": schema}}))
    write("kiln.json", kiln)
    assert main(["generate", "crd.json", "-o", "deep_kilns"]) == 0
    assert main(["convert", "kiln.json", "--crds", "deep_kilns", "-o", "app.py"]) == 0
    code = (tmp_path / "app.py").read_text()
    assert 'deep_kilns.kiln("big")' in code
    assert ".cool_down()" in code
    assert render(tmp_path / "app.py") == [kiln]
    assert_ruff_accepts(tmp_path, "app.py")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("plain", "is not a package from"), ("my-crds", "cannot import"), ("json", "another module")],
)
def test_a_crds_folder_that_cannot_be_imported_is_refused(tmp_path, capsys, name, cause):
    (tmp_path / name).mkdir()
    if name != "plain":
        (tmp_path / name / "_index.py").touch()
    write("a.json", manifest("Namespace"))
    assert main(["convert", "a.json", "--crds", name]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("terminal", "seconds", "expected"),
    [(True, 2.1, "\r\x1b[Kstep\r\x1b[K"), (True, 1.9, ""), (False, 2.1, "")],
)
def test_progress_shows_only_on_a_terminal_after_two_seconds(
    monkeypatch, terminal, seconds, expected
):
    stderr, now = io.StringIO(), 0
    stderr.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stderr)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: now))
    with progress.progress() as show:
        now = seconds
        show("step")
    assert stderr.getvalue() == expected


def test_the_output_is_never_a_manifest(tmp_path, capsys):
    write("app.yaml", manifest("Namespace"))
    before = (tmp_path / "app.yaml").read_text()
    assert main(["convert", "app.yaml", "-o", "app.yaml"]) == 1
    assert "name a .py file" in capsys.readouterr().err
    assert (tmp_path / "app.yaml").read_text() == before


def test_edited_work_is_overwritten_only_with_force(tmp_path, capsys):
    write("a.json", manifest("Namespace"))
    write("b.json", manifest("Namespace", "other"))
    assert (
        main(["convert", "a.json", "-o", "app.py"])
        == main(["convert", "b.json", "-o", "app.py"])
        == 0
    )
    (tmp_path / "app.py").write_text(edited := (tmp_path / "app.py").read_text() + "mine = 1\n")
    assert main(["convert", "a.json", "-o", "app.py"]) == 1
    assert "--force" in capsys.readouterr().err and (tmp_path / "app.py").read_text() == edited
    assert main(["convert", "a.json", "-o", "app.py", "--force"]) == 0


def test_two_objects_with_no_separator_are_refused(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text("apiVersion: v1\nkind: Namespace\nmetadata: {name: a}\n" * 2)
    assert main(["convert", "a.yaml"]) == 1
    assert "a.yaml:4  a second object starts here; put a line with ---" in capsys.readouterr().err


def test_the_mark_of_a_generated_name_is_dropped(capsys):
    write(
        "a.json", manifest("Namespace", metadata={"annotations": {"pulumi.com/autonamed": "true"}})
    )
    assert main(["convert", "a.json"]) == 0
    assert rendered(capsys.readouterr().out) == [manifest("Namespace")]


def test_adopt_leaves_out_what_others_own_and_keeps_secrets_out_of_the_code(tmp_path, capsys):
    def live(kind, name, **fields):
        metadata = {"namespace": "shop", "uid": "1", **fields.pop("metadata", {})}
        return manifest(kind, name, metadata=metadata, **fields)

    last_applied = {"annotations": {"kubectl.kubernetes.io/last-applied-configuration": "hunter2"}}
    write(
        "a.json",
        live(
            "Secret", "db", data={"pass.word": "aHVudGVyMg=="}, type="Opaque", metadata=last_applied
        ),
        live("Secret", "token", type="kubernetes.io/service-account-token"),
        live("ConfigMap", "kube-root-ca.crt"),
        live("ServiceAccount", "default"),
        live("ConfigMap", "child", metadata={"ownerReferences": [{"kind": "Kiln"}]}),
    )
    assert main(["convert", "a.json", "--adopt", "-o", "app.py"]) == 0
    said, code = capsys.readouterr().err, (tmp_path / "app.py").read_text()
    assert "hunter2" not in said + code and "aHVudGVyMg" not in said + code
    assert (
        'ConfigMap "child": a Kiln owns it' in said
        and "pulumi config set --secret db-pass-word" in said
    )
    manifests = render(tmp_path / "app.py", config={"db-pass-word": "YQ=="}, secrets="reveal")
    assert manifests == [
        manifest(
            "Secret",
            "db",
            metadata={"namespace": "shop"},
            data={"pass.word": "YQ=="},
            type="Opaque",
        )
    ]
    assert manifests.options("Secret").import_ == "shop/db"
    assert_ruff_accepts(tmp_path, "app.py")


def test_a_shortcut_is_used_only_where_it_gives_the_same(capsys):
    key = {"valueFrom": {"secretKeyRef": {"name": "db", "key": "a"}}}
    mounts = [{"name": "a", "mountPath": "/a", "readOnly": True}, {"name": "b", "mountPath": "/b"}]
    source = pod(env=[{"name": "A", "value": "1"}, {"name": "B", **key}], volumeMounts=mounts)
    volumes = [{"name": "a", "secret": {"secretName": "a"}}, {"name": "b", "emptyDir": {}}]
    for order in (1, -1):
        source["spec"]["volumes"] = volumes[::order]
        code = converted(source).code
        assert 'c.env_vars(A="1", B=k.secret_key("db", "a"))' in code
        assert ('c.mount("a", "/a", secret="a", read_only=True)' in code) == (order == 1)
        assert rendered(code) == [source]


def test_a_secret_that_render_masked_comes_from_config(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        k.secret("db", string_data={"password": "hunter2"}, data={"pin": "MTIz"}).create()
    """
    done = cli(
        "convert", "-", input=cli("render", support.write(tmp_path / "app.py", program)).stdout
    )
    assert "[secret]" not in done.stdout and "warning" not in done.stderr
    assert '--secret db-pin  # the value in "<stdin>:8", in base64' in done.stderr
    config = {"db-password": "new", "db-pin": "NDU2"}
    (secret,) = render(
        support.write(tmp_path / "again.py", done.stdout), config=config, secrets="reveal"
    )
    assert (secret["stringData"], secret["data"]) == ({"password": "new"}, {"pin": "NDU2"})


@pytest.mark.parametrize(
    ("text", "status"),
    [("[secret]", 1), ("[unknown]", 1), ("http://[unknown]/", 1), ("[secret]\n[unknown]\na=1", 0)],
)
def test_any_other_placeholder_is_refused(text, status):
    manifest = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}
    done = cli("convert", "-", input=json.dumps(manifest | {"data": {"a": text}}))
    assert done.returncode == status
    assert ('<stdin>:1  ConfigMap "a" data.a: "[' in done.stderr) == bool(status)


@pytest.mark.parametrize(
    ("source", "call"),
    [
        ({"secret": {"secretName": "a", "defaultMode": 493}}, 'secret="a", default_mode=0o755)'),
        ({"secret": {"secretName": "a", "defaultMode": "493"}}, "volume_mounts("),
        ({"hostPath": {"path": "/a", "defaultMode": 493}}, "volume_mounts("),
    ],
)
def test_a_mount_takes_the_mode_of_its_files(source, call):
    manifest = pod(volumeMounts=[{"name": "a", "mountPath": "/a"}])
    manifest["spec"]["volumes"] = [{"name": "a", **source}]
    code = converted(manifest).code
    assert call in code and rendered(code) == [manifest]
