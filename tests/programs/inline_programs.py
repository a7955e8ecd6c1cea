"""Inline programs, run through the SDK's language server as the Automation API does."""

import asyncio
import contextlib
import io
import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pulumi.automation._server import LanguageServer
from pulumi.runtime.proto.language_pb2 import RunRequest

import pulumi_k8s_dsl as k

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from monitor import Engine, Monitor, serve


def run(program):
    """The error, and the namespace of each object."""
    sent = io.StringIO()
    with serve(Monitor(sent, preview=False), Engine()) as address:
        request = RunRequest(project="p", stack="s", monitor_address=address, args=[address])
        error = LanguageServer(program).Run(request, None).error
    requests = [json.loads(line) for line in sent.getvalue().splitlines()]
    objects = [r for r in requests if r["type"].startswith("kubernetes:")]
    return error, {r["name"]: r["inputs"].get("metadata", {}).get("namespace") for r in objects}


def in_namespace(namespace, meet=lambda: None):
    def program():
        with k.scope(namespace=namespace):
            meet()
            with k.deployment("web") as web:
                web.pod(labels={"app": "web"}).containers(name="web", image="web")
            meet()
        k.lease("outside").create()

    return program


# First, while the SDK has yet to load its modules.
both_inside = threading.Barrier(2, timeout=60)
with ThreadPoolExecutor(2) as threads:
    results = list(threads.map(run, [in_namespace(n, both_inside.wait) for n in "ab"]))
assert results == [("", {"web": n, "outside": None}) for n in "ab"], results

# Older SDKs sometimes raise this while they clean up after any program that failed.
with contextlib.suppress(asyncio.InvalidStateError):
    error, _ = run(lambda: k.lease("forgotten"))
    assert "never created" in error, error
for _ in range(2):
    assert run(in_namespace("c")) == ("", {"web": "c", "outside": None})

assert "not deployed" in repr(k.lease("afterwards").create())
print("ok")
