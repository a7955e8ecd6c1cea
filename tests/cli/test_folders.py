import pytest

from ..support import cli, write


@pytest.fixture
def render(tmp_path):
    def run(names, *flags, value="1"):
        lines = [f'k.config_map("{name}", data={{"a": "{value}"}}).create()' for name in names]
        secret = f'k.secret("s", string_data={{"a": "hunter{value}"}}).create()'
        write(tmp_path / "app.py", "\n".join(["import pulumi_k8s_dsl as k", *lines, secret]))
        return cli("render", "app.py", "-o", "out", *flags, cwd=tmp_path)

    return run


@pytest.mark.parametrize("end", ["yaml", "json"])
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


def test_placeholders_in_a_folder_get_a_warning_and_are_no_mistakes(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        uid = k.secret("a", data={"a": "Yg=="}).create().resource.metadata.uid
        k.config_map("a", metadata={"labels": {"owner": uid}}).create()
    """
    write(tmp_path / "app.py", program)
    assert "do not apply" in cli("render", "app.py", "-o", "out", cwd=tmp_path).stderr
    assert cli("check", "out", cwd=tmp_path).stderr == "no findings\n"
