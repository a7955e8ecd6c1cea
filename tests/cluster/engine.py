"""Stacks under the real Pulumi CLI, as the tests see them."""

import base64
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from ..support import ROOT, write

_SECRET = "1b47061264138c4ac30d75fd1eb44270"
_OF_THE_PROVIDER = re.compile(r"expected to have version|warning: \[\w+[]/ ]|unready status")
# The script removes the state when its command ends, and `cat` ends when this process does.
_HOLD_OPEN = "python -c 'import json, os; print(json.dumps(dict(os.environ)))'; exec cat"


@contextmanager
def environment():
    """The variables under which `pulumi` has throwaway state and the real provider."""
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
        """All that the command prints. With `fails=None`, it may fail or not."""
        with subprocess.Popen(
            ["pulumi", *args, "--non-interactive"],
            cwd=self.folder,
            env=self.env | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        ) as run:
            try:
                printed, _ = run.communicate(timeout=170)
            except subprocess.TimeoutExpired:  # a provider that waits would outlive the CLI
                os.killpg(run.pid, signal.SIGKILL)
                pods = self.cluster.kubectl("get", "pods,pvc", "--all-namespaces")
                raise AssertionError(f"it timed out:\n{run.communicate()[0]}{pods}") from None
        assert fails is None or bool(run.returncode) == fails, printed
        assert "switched off" not in printed and "it raised" not in printed, printed
        self.has_failed = bool(run.returncode)
        return printed

    def program(self, text):
        write(self.folder / "__main__.py", text)
        return self

    def up(self, **options):
        """With its preview, as users run it."""
        return self.pulumi("up", "--yes", **options)

    def up_with_no_preview(self, **options):
        """The test provider cannot preview the replacement of a claim or a storage class that has
        a fixed name. Releases from 4.29 can."""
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
        return self.cluster.live(namespace, kinds)

    def chart(self, template, folder="chart"):
        write(self.folder / folder / "Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0")
        write(self.folder / folder / "templates" / "all.yaml", template)
        return self


def warnings_in(printed):
    """But for the test provider's version, and its reports on what is not ready yet."""
    lines = re.findall(r"(?i).*warning: .*", printed)
    return [line for line in lines if not _OF_THE_PROVIDER.search(line)]


def _revealed(value):
    return json.loads(value["plaintext"]) if _SECRET in value.values() else value


def as_stored(manifest):
    """The provider keeps no zero that means the same as no value, and no `stringData`. It adds
    the namespace of the kubeconfig."""
    if manifest["metadata"].get("namespace") == "default":
        manifest = manifest | {"metadata": manifest["metadata"] | {"namespace": None}}
    text = manifest.get("stringData") or {}
    encoded = {key: base64.b64encode(value.encode()).decode() for key, value in text.items()}
    data = {"data": manifest.get("data", {}) | encoded, "stringData": None} if text else {}
    return _without_zeros(manifest | data)


def _without_zeros(value):
    if type(value) is dict:
        return {key: kept for key, item in value.items() if (kept := _without_zeros(item))}
    if type(value) is list:
        return [*map(_without_zeros, value)]
    return value and str(value)  # it turns a number into text where a quantity belongs
