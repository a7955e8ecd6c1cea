import os
import shutil

import pytest

from ..support import cli, write

pytestmark = pytest.mark.long  # each test starts several processes
each_format = pytest.mark.parametrize("end", ["yaml", "json"])


@pytest.fixture
def render(tmp_path):
    def run(names, *flags, value="1"):
        lines = [f'k.config_map("{name}", data={{"a": "{value}"}}).create()' for name in names]
        secret = f'k.secret("s", string_data={{"a": "hunter{value}"}}).create()'
        write(tmp_path / "app.py", "\n".join(["import pulumi_k8s_dsl as k", *lines, secret]))
        return cli("render", "app.py", "-o", "out", *flags, cwd=tmp_path)

    return run


@each_format
def test_prune_removes_only_what_render_wrote(tmp_path, render, end):
    out = tmp_path / "out"
    render("abc", "--format", end)
    write(out / "configmap-mine.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: mine")
    write(out / "package.json", "[]")
    edited = out / f"configmap-c.{end}"
    edited.write_text(edited.read_text() + " \n")
    stale = out / f"configmap-b.{end}"
    stale.write_bytes(stale.read_bytes().replace(b"\n", b"\r\n"))
    assert (
        f"out/configmap-b.{end} is stale" in render("a", "--format", end).stderr and stale.exists()
    )
    before = {*out.iterdir()}
    assert render("a", "--format", end, "--prune").returncode == 0
    assert before - {*out.iterdir()} == {stale}


def test_check_fails_with_a_diff_and_writes_nothing(tmp_path, render):
    render("ab")
    assert render("ab", "--check").returncode == 0
    render("ab", "--show-secrets")
    before = {file: file.read_text() for file in (tmp_path / "out").iterdir()}
    done = render("ac", "--check", value="2")
    assert done.returncode == 1 and "hunter" not in done.stdout
    expected = {"-  a: '1'", "+  a: '2'", "+  name: c", "Only in out: configmap-b.yaml"}
    assert expected <= {*done.stdout.replace('"', "'").splitlines()}
    assert before == {file: file.read_text() for file in (tmp_path / "out").iterdir()}


def test_a_stale_file_that_was_edited_is_kept_and_reported(tmp_path, render):
    render("ab")
    edited = tmp_path / "out" / "configmap-b.yaml"
    edited.write_text(edited.read_text() + "# mine\n")
    assert "configmap-b.yaml is stale, but edited" in render("a", "--prune").stderr
    assert render("a", "--check").stdout == "Only in out: configmap-b.yaml\n"


def test_placeholders_in_a_folder_get_a_note_and_are_no_mistakes(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        uid = k.secret("a", data={"a": "Yg=="}).create().resource.metadata.uid
        k.config_map("a", metadata={"labels": {"owner": uid}}).create()
    """
    write(tmp_path / "app.py", program)
    assert "a cluster refuses" in cli("render", "app.py", "-o", "out", cwd=tmp_path).stderr
    assert cli("check", "out", cwd=tmp_path).stderr.startswith("no findings; 2 objects checked, 0 ")


@each_format
@pytest.mark.parametrize("how", ["written", "edited", "linked", "dangling"])
def test_a_file_of_the_users_is_not_overwritten(tmp_path, render, end, how):
    render("a", "--format", end)
    file, elsewhere = tmp_path / "out" / f"configmap-a.{end}", tmp_path / "elsewhere"
    mine = "{}\n" if how == "written" else file.read_text().replace('"1"', '"mine"')
    file.write_text(mine)
    if how in ("linked", "dangling"):
        file.rename(elsewhere)
        file.symlink_to(elsewhere if how == "linked" else tmp_path / "nothing")
    done = render("ab", "--format", end, value="2")
    why = "is a symbolic link" if file.is_symlink() else "is not as render wrote it"
    assert done.returncode == 1 and f"{file.name} {why}; --force" in done.stderr
    assert not file.with_stem("configmap-b").exists() and not (tmp_path / "nothing").exists()
    assert (elsewhere if file.is_symlink() else file).read_text() == mine
    assert render("ab", "--format", end, "--force", value="2").returncode == 0
    assert '"2"' in file.read_text() and not file.is_symlink()
    assert not elsewhere.exists() or elsewhere.read_text() == mine


@each_format
def test_prune_keeps_and_names_edits_and_copies(tmp_path, render, end):
    render("ab", "--format", end)
    out = tmp_path / "out"
    edited, original = out / f"configmap-b.{end}", out / f"configmap-a.{end}"
    edited.write_text(edited.read_text().replace('"1"', '"mine"'))
    copies = [shutil.copy(original, original.with_stem(s)) for s in ("backup", "configmap-a_2")]
    for value in "123":
        said = render("a", "--format", end, "--prune", value=value).stderr
        assert edited.exists() and f"{edited.name} is stale, but edited or copied" in said
        assert copies[0].exists() and (end == "json" or "backup.yaml is stale, but" in said)
        assert copies[1].exists()
    assert f"{edited.name} is stale, but" in render("a", "--format", end, "--check").stderr


@each_format
def test_prune_without_expand_leaves_what_expand_wrote(tmp_path, end):
    write(tmp_path / "more.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: more}}")
    write(
        tmp_path / "app.py",
        "import pulumi_k8s_dsl as k\nk.config_file('a', file='more.yaml').create()",
    )
    command = ["render", "app.py", "-o", "out", "--format", end, "--prune"]
    assert cli(*command, "--expand", cwd=tmp_path).returncode == 0
    done, file = cli(*command, cwd=tmp_path), tmp_path / "out" / f"configmap-more.{end}"
    assert done.returncode == 1 and "add --expand" in done.stderr and file.exists()
    write(tmp_path / "app.py", "")
    assert cli(*command, "--expand", cwd=tmp_path).returncode == 0 and not file.exists()


def test_json_with_no_checksum_is_the_users_even_in_our_layout(tmp_path, render):
    render("ab", "--format", "json")
    (tmp_path / "out" / ".pulumi-k8s-dsl").unlink()
    assert render("ab", "--format", "json", "--check").returncode == 0
    mine = (file := tmp_path / "out" / "configmap-a.json").read_text()
    done = render("a", "--format", "json", "--prune", value="2")
    assert (done.returncode, file.read_text()) == (1, mine)
    assert render("ab", "--format", "json").returncode == 0  # which changes no file


def test_the_next_run_removes_the_drafts_of_one_that_was_killed(tmp_path, render):
    program = """
        import os, pathlib, signal, pulumi_k8s_dsl as k
        k.config_map("a").create()
        pathlib.Path.replace = lambda *_: os.kill(os.getpid(), signal.SIGTERM)
    """
    assert cli("render", write(tmp_path / "dies.py", program), "-o", tmp_path / "out").returncode
    (litter,) = (tmp_path / "out").iterdir()
    kept = [write(tmp_path / "out" / name, "") for name in (f".{os.getpid()}-0.tmp", ".mine.tmp")]
    render("a")
    assert not litter.exists() and all(file.exists() for file in kept)


@each_format
def test_the_second_file_of_one_name_is_pruned_too(tmp_path, end):
    lines = ["import pulumi_k8s_dsl as k", "k.lease('a').create()"]
    for more in (["k.lease_patch('b', metadata=dict(name='a')).create()"], []):
        write(tmp_path / "app.py", "\n".join(lines + more))
        cli("render", "app.py", "-o", "out", "--format", end, "--prune", cwd=tmp_path)
        assert (tmp_path / "out" / f"lease-a_2.{end}").exists() == bool(more)


def test_a_file_with_the_name_of_our_checksums_is_not_overwritten(tmp_path, render):
    notes = write(tmp_path / "out" / ".pulumi-k8s-dsl", "my notes")
    assert render("a").returncode == 0
    assert ".pulumi-k8s-dsl is not as render wrote it" in render("a", "--format", "json").stderr
    assert notes.read_text() == "my notes\n"
