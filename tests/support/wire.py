"""How the stand-in provider talks to the engine and to the API server."""

from __future__ import annotations

import functools
import importlib.metadata
import json
import os
import ssl
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

import yaml
from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct

VERSION = importlib.metadata.version("pulumi-kubernetes")
UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
SIGNATURE, SECRET = "4dabf18193072939515e22adb298388d", "1b47061264138c4ac30d75fd1eb44270"
Tree = dict[str, Any]


class Refused(Exception):
    pass


def plain(value: Any) -> Any:
    if isinstance(value, Struct):
        return plain(MessageToDict(value))
    if isinstance(value, dict) and value.get(SIGNATURE) == SECRET:
        return plain(value["value"])
    if isinstance(value, dict):
        return {
            k.replace("_", "-") if k.startswith("x_kubernetes_") else k: plain(v)
            for k, v in value.items()
        }
    if isinstance(value, list):
        return [plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def at(tree: Any, path: str) -> Any:
    """The value at `path`. Below an unknown value, all that was there counts as removed."""
    for key in path.split("."):
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def struct(tree: Tree, inputs: Struct | None = None) -> Struct:
    result = Struct()
    result.update(with_secrets(tree, MessageToDict(inputs or Struct())))
    return result


def with_secrets(tree: Any, inputs: Any) -> Any:
    """A Secret's data is secret, and so is a value or a whole list that was given as one."""
    if isinstance(tree, dict) and tree.get("kind") == "Secret" and "metadata" in tree:
        inputs = {"data": SECRET, "stringData": SECRET}
    if isinstance(tree, dict) and isinstance(inputs, dict) and SIGNATURE not in inputs:
        return {key: with_secrets(value, inputs.get(key)) for key, value in tree.items()}
    return {SIGNATURE: SECRET, "value": tree} if SECRET in json.dumps(inputs) else tree


@functools.cache
def connection() -> tuple[str, str, ssl.SSLContext]:
    config = yaml.safe_load(Path(os.environ["KUBECONFIG"]).read_text())
    server = config["clusters"][0]["cluster"]["server"]
    if not server.startswith("https://127.0.0.1:"):
        raise Refused("the stand-in provider only talks to a server on loopback")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # it is self-signed
    return server, config["users"][0]["user"]["token"], context


def call(method: str, path: str, body: Tree | None = None) -> Tree | None:
    """The server's answer, or None where a read or a deletion finds nothing."""
    server, token, context = connection()
    headers = {
        "Authorization": f"Bearer {token}",
        "Content-Type": "application/apply-patch+yaml" if method == "PATCH" else "application/json",
    }
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(server + path, data, headers, method=method)
    try:
        with urllib.request.urlopen(request, context=context) as answer:
            return json.load(answer)
    except urllib.error.HTTPError as error:
        if error.code == 404 and body is None:
            return None
        raise Refused(error.read().decode()) from None


def items(path: str) -> list[Tree]:
    return (call("GET", path) or {}).get("items", [])


def served(api_version: str, kind: str) -> tuple[str, Tree | None]:
    root = f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
    resources = (call("GET", root) or {}).get("resources", [])
    return root, next((r for r in resources if r["kind"] == kind and "/" not in r["name"]), None)
