"""An editor's view of the installed wheel."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from .support import ROOT, python, write

pytestmark = pytest.mark.installed

PROGRAM = """
    import pulumi_k8s_dsl as k

    spec = k.deployment("a").spec()
    print(spec.replicas(3).build().paused)
"""


def _ask(server, id_, method, params):
    body = json.dumps(
        {"jsonrpc": "2.0", "method": method, "params": params} | ({"id": id_} if id_ else {})
    )
    server.stdin.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
    server.stdin.flush()
    while id_:
        header = b"".join(iter(server.stdout.readline, b"\r\n"))
        answer = json.loads(server.stdout.read(int(header.split()[1])))
        if answer.get("id") == id_ and "method" not in answer:
            return answer["result"]
    return None


@pytest.mark.whole
def test_a_hover_shows_the_sdks_description(tmp_path):
    ignored = shutil.ignore_patterns(".*", "tests", "examples", "build", "*.egg-info")
    shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)
    built = python("-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, tmp_path / "source")
    assert built.returncode == 0, built.stdout[-2000:] + built.stderr[-2000:]
    project = tmp_path / "project"  # its own folder comes first in pyright's search
    python(
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-compile",
        "-t",
        project,
        *tmp_path.glob("*.whl"),
        check=True,
    )
    assert "Apache License" in (project / "pulumi_k8s_dsl" / "api" / "NOTICE").read_text()
    assert "desired pods" not in (ROOT / "pulumi_k8s_dsl/api/apps/v1.pyi").read_text()

    file = write(project / "app.py", PROGRAM)
    document = {
        "uri": file.as_uri(),
        "languageId": "python",
        "version": 1,
        "text": file.read_text(),
    }
    command = [Path(sys.executable).with_name("pyright-langserver"), "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        folders = [{"uri": project.as_uri(), "name": "project"}]
        _ask(
            server,
            1,
            "initialize",
            {"capabilities": {}, "workspaceFolders": folders, "processId": None},
        )
        _ask(server, None, "initialized", {})
        _ask(server, None, "textDocument/didOpen", {"textDocument": document})
        hovers = [
            _ask(server, 2, "textDocument/hover", {"textDocument": document, "position": position})
            for position in (
                {"line": line, "character": at} for line, at in [(2, 10), (3, 12), (3, 33)]
            )
        ]
        _ask(server, None, "exit", None)
    factory, method, attribute = (hover["contents"]["value"] for hover in hovers)
    assert "declarative updates" in factory
    assert "desired pods" in method
    assert "is paused" in attribute
