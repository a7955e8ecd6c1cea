import subprocess

import pytest
import yaml

from pulumi_k8s_dsl._tools.commands import main

from ..charts.support import path_with_helm
from ..support import write

HEAD = "import json, os, pulumi, pulumi_k8s_dsl as k\nconfig = pulumi.Config()\n"


@pytest.fixture
def diff(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def run(*args, status=1):
        found = main(["diff", *map(str, args)])
        out, err = capfd.readouterr()
        assert found == status, out + err
        return out + err

    return run


@pytest.fixture
def files(diff, tmp_path):
    def run(old, new, *flags, status=1):
        for name, manifests in {"old.yaml": old, "new.yaml": new}.items():
            (tmp_path / name).write_text(yaml.safe_dump_all(manifests))
        return diff("old.yaml", "new.yaml", *flags, status=status).splitlines()

    return run


def write_all(folder, files):
    """A program gets the usual imports."""
    for name, text in files.items():
        file = write(folder / name, text)
        if file.name == "__main__.py":
            file.write_text(HEAD + file.read_text())


@pytest.fixture
def change(diff, tmp_path):
    """Commits the `old` files, writes the `new` ones over them, and compares the two."""

    def run(old, new, *flags, status=1, path="."):
        write_all(tmp_path, {"Pulumi.yaml": "name: app\nruntime: python"} | old)
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        for command in (["init"], ["add", "."], ["commit", "--allow-empty", "-m", "old"]):
            subprocess.run(["git", *identity, *command], check=True, capture_output=True)
        write_all(tmp_path, new)
        return diff(path, "--against", "HEAD", *flags, status=status)

    return run


@pytest.fixture
def edit(change):
    """Compares a program with one in which a text is replaced."""

    def run(program, old, new, *flags, status=1, files=None):
        assert old in program
        before = {"__main__.py": program, **(files or {})}
        return change(before, {"__main__.py": program.replace(old, new)}, *flags, status=status)

    return run


@pytest.fixture
def helm(monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm("3"))
