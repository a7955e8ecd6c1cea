"""The commands of docs/diff.md and docs/stand-ins.md run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ..support import ROOT, write

pytestmark = pytest.mark.long

ENV = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def shell(script, **env):
    command = ["bash", "-e", "-c", script]
    return subprocess.run(command, env=ENV | env, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("new", "status", "posted"),
    [
        ("6432", 0, "outputs.host]:6432"),
        ("5432", 0, "no changes"),
        ('" / "', 1, "Nothing was compared"),
    ],
)
def test_the_job_posts_the_table(change, tmp_path, new, status, posted):
    (program,) = blocks("stand-ins.md", "python")
    change({"__main__.py": program}, {}, status=0)
    write(tmp_path / "__main__.py", program.replace("5432", new))
    steps = yaml.safe_load(blocks("diff.md", "yaml")[0])["jobs"]["diff"]["steps"]
    gh = 'gh() { test "$1 $2 $3 $4" = "pr comment 7 --body-file" && cat "$5"; }\n'
    done = shell(gh + steps[-1]["run"], BASE="HEAD", NUMBER="7")
    assert done.returncode == status and posted in done.stdout, done.stderr


def test_the_stand_in_of_the_reference_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "__main__.py", blocks("stand-ins.md", "python")[0])
    (tmp_path / "stand-ins.yaml").write_text(blocks("stand-ins.md", "yaml")[0])
    done = shell(blocks("stand-ins.md", "sh")[0])
    assert yaml.safe_load(done.stdout)["data"] == {"DB_URL": "postgres://db.example:5432"}
    skeleton = yaml.safe_load((tmp_path / "skeleton.yaml").read_text())
    assert skeleton == {"StackReference/db": {"outputs": {"host": None}}}
