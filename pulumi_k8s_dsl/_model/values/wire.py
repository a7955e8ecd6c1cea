"""Reads and writes the values in the SDK's requests."""

from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct

from ..base import sdk
from ..base.errors import RenderError
from ..base.messages import Path, format_path
from ..tree.scalars import as_sent
from .secrets import is_secret, revealed, secret, secret_keys


def plain(struct: Struct) -> dict[str, Any]:
    return MessageToDict(struct)


def without_outputs(value: Any) -> Any:
    """A provider's component, such as a chart, gets each Output wrapped with its dependencies."""
    if type(value) is list:
        return [without_outputs(item) for item in value]
    if type(value) is not dict:
        return value
    if value.get(sdk.SIGNATURE_KEY) != sdk.OUTPUT_SIGNATURE:
        return {key: without_outputs(item) for key, item in value.items()}
    inner = without_outputs(value.get("value", sdk.UNKNOWN))
    return secret(revealed(inner)) if value.get("secret") else inner


def struct(values: dict[str, Any]) -> Struct:
    message = Struct()
    message.update(values)
    return message


def with_secrets_marked(value: Any, is_secret_item: bool = False) -> Any:
    """Marks the data of each Secret in `value`, so that what is made from it is secret too."""
    if type(value) is list:
        return [with_secrets_marked(item, is_secret_item) for item in value]
    if type(value) is not dict or is_secret(value):
        return value
    hidden = secret_keys(value, is_secret_item)
    has_secret_items = value.get("kind") == "SecretList"
    return {
        key: secret(revealed(item))
        if key in hidden
        else with_secrets_marked(item, has_secret_items and key == "items")
        for key, item in value.items()
    }


def manifest_of(inputs: dict[str, Any], title: str) -> dict[str, Any]:
    """What the provider makes of a request's inputs."""
    is_crd = inputs["kind"] in ("CustomResourceDefinition", "CustomResourceDefinitionList")

    def convert(value: Any, path: Path) -> Any:
        if type(value) is list:
            return [convert(item, (*path, index)) for index, item in enumerate(value)]
        if type(value) is not dict:
            return as_sent(value) if type(value) is float else value
        if value.get(sdk.SIGNATURE_KEY) in sdk.ASSET_SIGNATURES:
            raise RenderError(f"{title} {format_path(path)}: a manifest cannot hold an asset")
        dashed = is_crd and path[-1:] != ("properties",)
        return {
            key.replace("_", "-") if dashed and key.startswith("x_kubernetes_") else key: convert(
                item, (*path, key)
            )
            for key, item in value.items()
        }

    manifest: dict[str, Any] = convert(inputs, ())
    return manifest
