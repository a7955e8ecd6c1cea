import textwrap

import pytest

from pulumi_k8s_dsl._tools.commands import main

HEAD = "import pulumi\nimport pulumi_kubernetes as k8s\n"


@pytest.fixture
def migrate(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def run(*args, status=0):
        found = main(["migrate", *map(str, args)])
        printed = capfd.readouterr()
        assert found == status, printed.out + printed.err
        return printed

    return run


@pytest.fixture
def rewritten(migrate, tmp_path):
    """The text after `--write`, without the imports of HEAD. `.said` has the report."""

    def run(text, head=HEAD, proves=False, status=0):
        file = tmp_path / "__main__.py"
        file.write_text(head + textwrap.dedent(text).lstrip("\n"))
        if proves:
            (tmp_path / "Pulumi.yaml").write_text("name: app\nruntime: python")
        run.said = migrate(".", "--write", status=status).err
        after = file.read_text()
        if status == 0:
            migrate(".", "--write", *([] if "stays" in run.said else ["--no-proof"]))
            assert file.read_text() == after
        lines = after.splitlines(keepends=True)
        return "".join(line for line in lines if not (head and line.startswith("import pulumi")))

    return run
