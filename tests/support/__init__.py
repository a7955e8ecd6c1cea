"""What several test modules share."""

import importlib.metadata
import inspect
import json
import os
import subprocess
import sys
import warnings
from pathlib import Path
from unittest import mock

import pytest
import yaml

from pulumi_k8s_dsl import DslWarning, InvalidResource
from pulumi_k8s_dsl._tools.render.job import Job
from pulumi_k8s_dsl._tools.render.recorder import Recorder
from pulumi_k8s_dsl._tools.render.running import rendered
from pulumi_k8s_dsl.testing import render

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
PROGRAMS = ROOT / "tests" / "programs"


def is_newest_sdk():
    """Whether both SDKs have all that the builders offer."""
    versions = [importlib.metadata.version(name) for name in ("pulumi", "pulumi-kubernetes")]
    own, provider = ([*map(int, version.split(".")[:3])] for version in versions)
    return own >= [3, 264, 0] and provider >= [4, 34, 2]


newest_sdk = pytest.mark.skipif(not is_newest_sdk(), reason="uses what older SDKs lack")


def python(*args, env=None, **options):
    """Run Python in a new process, since the SDK keeps an engine in process-wide state."""
    return subprocess.run(
        [sys.executable, *map(str, args)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=170,
        **options,
    )


def cli(*args, **options):
    return python("-m", "pulumi_k8s_dsl", *args, **options)


def under_engine(program, preview=False, **env):
    """Run a program against a recording engine, over real gRPC."""
    flags = ["--preview"] if preview else []
    return python(Path(__file__).with_name("monitor.py"), *flags, program, env=env)


def requests_of(program, preview=False, **env):
    done = under_engine(program, preview, **env)
    assert "switched off" not in done.stderr, done.stderr[-3000:]
    return sent_by(done)


def sent_by(done):
    """What a program sent, by URN, apart from where in the source each call was made."""
    assert done.returncode == 0, done.stderr[-3000:]
    return {
        request["urn"]: request | {"sourcePosition": None, "stackTrace": None}
        for request in map(json.loads, done.stdout.splitlines())
    }


def released(folder, commit="4c29aed"):
    """Put the files of a released commit in `folder`."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(inspect.cleandoc(text) + "\n", "utf-8")
    return path


def documents(text):
    return list(yaml.safe_load_all(text))


def here(offset=0):
    """The caller's file and line, as an error gives them."""
    frame = sys._getframe(1)
    return f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno + offset}"


def with_and_without_the_sdk(program, render=render, **options):
    """What `render` gives as it is, and when every resource goes through the SDK."""
    skipped = render(program, **options)
    with mock.patch.object(Recorder, "_records", return_value=False):
        return skipped, render(program, **options)


def render_despite_errors(program, config=None, expand=False, secrets="mask"):
    """As for a picture, so its `.findings` have the errors too."""
    job = Job(
        lambda message: warnings.warn(message, DslWarning, stacklevel=2),
        config or {},
        expand="strictly" if expand else None,
        reveal=secrets == "reveal",
        goes_on=True,
    )
    return rendered(program, job)


def problems_of(program, **options):
    with pytest.raises(InvalidResource) as raised:
        render(program, **options)
    return raised.value.problems
