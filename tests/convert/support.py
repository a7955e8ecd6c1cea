"""Converts text, and runs or lints what comes out."""

import functools
import json
import subprocess
import sys
import warnings

from pulumi_k8s_dsl import DslWarning
from pulumi_k8s_dsl._model.yaml.documents import read_documents
from pulumi_k8s_dsl._tools.convert import convert

from ..support import render_despite_errors, with_and_without_the_sdk


def manifest(kind, name="x", api_version="v1", metadata=(), **fields):
    metadata = {"name": name, **dict(metadata)}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def crd(schema, kind="Kiln"):
    plural = f"{kind.lower()}s"
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}
    spec = {
        "group": "demo.example",
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": plural},
        "versions": [version],
    }
    name = f"{plural}.demo.example"
    return manifest("CustomResourceDefinition", name, "apiextensions.k8s.io/v1", spec=spec)


def deepest_crd():
    """Nested to the reader's limit, with a key that a plain dict would rename."""
    schema = {"type": "string", "ref": "own"}
    for _ in range(47):
        schema = {"type": "object", "properties": {"a": schema}}
    return crd(schema)


def pod(**container):
    return manifest("Pod", spec={"containers": [{"name": "app", "image": "app", **container}]})


def converted(*documents, crds=None):
    """Takes YAML texts and manifests."""
    texts = (text if isinstance(text, str) else json.dumps(text) for text in documents)
    return convert([found for text in texts for found in read_documents(text, "in.yaml")], crds)


def rendered(code, config=None):
    """The manifests, which are the same whether or not they go through the SDK."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DslWarning)
        program = functools.partial(exec, compile(code, "converted.py", "exec"), {})
        plain, registered = with_and_without_the_sdk(
            program, render_despite_errors, config=config, secrets="reveal"
        )
    assert plain.to_yaml() == registered.to_yaml()
    return plain


def tool(name, *arguments, cwd):
    command = [sys.executable, "-m", name, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")


def assert_ruff_accepts(folder, *paths):
    for command in (["check"], ["format", "--diff"]):
        done = tool("ruff", *command, "--isolated", "--no-cache", *paths, cwd=folder)
        assert done.returncode == 0, done.stdout[:5000] + done.stderr[:5000]
