"""The tutorial and the recipes, under the real Pulumi CLI."""

import importlib.metadata
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from ..support import ROOT, write
from .engine import warnings_in

pytestmark = pytest.mark.cluster


def _blocks(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)


def _edited(program, diff):
    old, new = (
        "".join(line[1:] for line in diff.splitlines(True) if line[0] == sign) for sign in "-+"
    )
    assert old in program
    return program.replace(old, new)


@pytest.mark.parametrize("installs", [False, pytest.param(True, marks=pytest.mark.whole)])
def test_the_tutorial_works_as_written(tmp_path, pulumi_env, cluster, installs):
    script, expected, program = ["set -e"], {}, ""
    for step, (language, text) in enumerate(_blocks("tutorial.md")):
        if language == "sh":
            text = text if installs else re.sub(r".*(venv|pip install).*\n", "", text)
            status = " || [ $? = 1 ]" if " check " in text else ""
            script.append(f"{{ {text} }} >{tmp_path}/{step}.out{status}")
        elif language == "text":
            expected[tmp_path / f"{step - 1}.out"] = text.splitlines()
        elif language == "yaml":
            script.append(f"printf %s {shlex.quote(text)} >Pulumi.yaml")
        else:
            program = text if language == "python" else _edited(program, text)
            script.append(f"printf %s {shlex.quote(program)} >__main__.py")

    ignored = shutil.ignore_patterns(".*", "tests", "examples", "build", "*.egg-info")
    # The test provider is installed as the plugin of one version of the SDK.
    pinned = f"pulumi-kubernetes=={importlib.metadata.version('pulumi-kubernetes')}"
    replaced = ["PULUMI_PYTHON_CMD"] if installs else []
    env = {
        **{name: value for name, value in pulumi_env.items() if name not in replaced},
        "DSL": str(shutil.copytree(ROOT, tmp_path / "clone", ignore=ignored)),
        "KUBECONFIG": cluster.kubeconfig,
        "KUBECACHEDIR": str(tmp_path / "cache"),
        "PATH": f"{pulumi_env['PATH']}:{Path(cluster.kubectl_path).parent}",
        "PIP_CONSTRAINT": str(write(tmp_path / "constraints.txt", pinned)),
    }
    command = ["bash", "-c", "\n".join(script)]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    printed = "".join(file.read_text() for file in tmp_path.glob("*.out"))
    assert done.returncode == 0, printed + done.stderr
    for file, lines in expected.items():
        assert {*lines} <= {line.strip() for line in file.read_text().splitlines()}
    assert "s3cret" not in printed
    assert cluster.kubectl("get", "namespace", "hello", "--ignore-not-found") == ""


# The last one's chart would have to be downloaded.
@pytest.mark.parametrize("index", [0, *(pytest.param(n, marks=pytest.mark.whole) for n in (1, 2))])
def test_a_recipe_deploys(stack, index):
    stack.program([text for language, text in _blocks("recipes.md") if language == "python"][index])
    settings = ["--secret=db-password=a", "--plaintext=host=a.example", "--plaintext=replicas=3"]
    stack.pulumi("config", "set-all", *settings)
    assert warnings_in(stack.up()) == []
    stack.expect_no_changes()
