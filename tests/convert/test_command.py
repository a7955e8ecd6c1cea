import io
import json
import sys
from types import SimpleNamespace

import pytest

from pulumi_k8s_dsl._cli import main, progress
from pulumi_k8s_dsl.testing import render

from .support import assert_ruff_accepts, crd, manifest, rendered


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
    assert rendered(out) == [source]
    assert err.startswith('warning: <stdin>:1  Secret "x": ')
    assert err.endswith("dropped, since the cluster sets them:\n  status\n")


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
