"""Stacks under the real Pulumi CLI, as the tests see them."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from ..support import ROOT, write

_SECRET = "1b47061264138c4ac30d75fd1eb44270"
# The script removes the state when its command ends, and `cat` ends when this process does.
_HOLD_OPEN = "python -c 'import json, os; print(json.dumps(dict(os.environ)))'; exec cat"


@contextmanager
def environment():
    """The variables under which `pulumi` has throwaway state and the stand-in provider."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with subprocess.Popen(
        [ROOT / "scripts" / "engine", "sh", "-c", _HOLD_OPEN],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PATH": path},
    ) as run:
        yield json.loads(run.stdout.readline())


class Stack:
    """A project in `folder`, with one stack that deploys to `cluster`."""

    def __init__(self, folder, env, cluster, name="dev", example=None):
        self.folder, self.cluster = folder, cluster
        (state := folder.with_name(f"{folder.name}-state")).mkdir()
        self.env = env | {"KUBECONFIG": cluster.kubeconfig, "PULUMI_BACKEND_URL": f"file://{state}"}
        if example:
            shutil.copytree(example, folder)
        else:
            write(folder / "Pulumi.yaml", "name: app\nruntime: python")
        self.pulumi("stack", "init", name)

    def pulumi(self, *args, fails=False, **env):
        """All that the command prints."""
        done = subprocess.run(
            ["pulumi", *args, "--non-interactive"],
            cwd=self.folder,
            env=self.env | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=170,
        )
        assert bool(done.returncode) == fails, done.stdout
        assert "switched off" not in done.stdout and "it raised" not in done.stdout, done.stdout
        return done.stdout

    def program(self, text):
        write(self.folder / "__main__.py", text)
        return self

    def up(self, **options):
        return self.pulumi("up", "--yes", "--skip-preview", **options)

    def expect_no_changes(self, **env):
        return self.pulumi("preview", "--expect-no-changes", **env)

    def destroy(self):
        return self.pulumi("destroy", "--yes", "--skip-preview")

    def objects(self):
        """The Kubernetes objects in the state, with their secrets revealed."""
        state = json.loads(self.pulumi("stack", "export", "--show-secrets"), object_hook=_revealed)
        resources = state["deployment"].get("resources", [])
        return [r for r in resources if r["custom"] and r["type"].startswith("kubernetes:")]

    def live(self, namespace, kinds):
        """What the cluster has now, by "Kind/name"."""
        listed = json.loads(self.cluster.kubectl("get", kinds, "-n", namespace, "-o", "json"))
        return {f"{item['kind']}/{item['metadata']['name']}": item for item in listed["items"]}


def _revealed(value):
    return json.loads(value["plaintext"]) if _SECRET in value.values() else value
