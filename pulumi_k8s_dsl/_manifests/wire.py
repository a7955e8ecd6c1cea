"""Reads the values in the SDK's requests, and marks those that a manifest cannot show."""

from __future__ import annotations

from typing import Any, NamedTuple

from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct

from .._core import sdk
from .._core.errors import RenderError
from .._core.manifest import PLACEHOLDER
from .._core.sdk import STAND_IN
from .._core.secrets import MASK, secret_keys
from .._core.sites import Path, format_path

_UNKNOWN_MARK = sdk.UNKNOWN[:8]


def plain(struct: Struct) -> dict[str, Any]:
    return MessageToDict(struct)


def struct(values: dict[str, Any]) -> Struct:
    message = Struct()
    message.update(values)
    return message


def secret(value: object) -> dict[str, Any]:
    return {sdk.SIGNATURE_KEY: sdk.SECRET_SIGNATURE, "value": value}


def is_secret(value: object) -> bool:
    return type(value) is dict and value.get(sdk.SIGNATURE_KEY) == sdk.SECRET_SIGNATURE


def revealed(value: Any) -> Any:
    return revealed(value["value"]) if is_secret(value) else value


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


class Cleaned(NamedTuple):
    manifest: dict[str, Any]
    secrets: list[Path]
    unknowns: list[Path]


def clean(inputs: dict[str, Any], title: str, reveal: bool) -> Cleaned:
    """The manifest that the provider would make of `inputs`."""
    secrets: list[Path] = []
    unknowns: list[Path] = []
    is_crd = inputs.get("kind") in ("CustomResourceDefinition", "CustomResourceDefinitionList")

    def masked(path: Path) -> str:
        secrets.append(path)
        return MASK

    def convert(value: Any, path: Path) -> Any:
        if type(value) is str:
            if value == sdk.UNKNOWN or STAND_IN in value:
                unknowns.append(path)
                return PLACEHOLDER if value == sdk.UNKNOWN else value.replace(STAND_IN, PLACEHOLDER)
        elif type(value) is dict:
            if value.get(sdk.SIGNATURE_KEY) in sdk.ASSET_SIGNATURES:
                raise RenderError(f"{title} {format_path(path)}: a manifest cannot hold an asset")
            if is_secret(value):
                return convert(value["value"], path) if reveal else masked(path)
            return entries(value, path)
        elif type(value) is list:
            return [convert(item, (*path, index)) for index, item in enumerate(value)]
        elif type(value) is float or type(value) is int:
            # Every number travels as a float.
            return int(float(value)) if value % 1 == 0 and abs(value) < 2**63 else float(value)
        return value

    def entries(values: dict[str, Any], path: Path) -> dict[str, Any]:
        is_item = len(path) == 2 and path[0] == "items" and inputs["kind"] == "SecretList"
        hidden = () if reveal else secret_keys(values, is_item)
        result: dict[str, Any] = {}
        for key, value in values.items():
            if type(value) is str and not (hidden or is_crd or _UNKNOWN_MARK in value):
                result[key] = value  # as most are
                continue
            if is_crd and key.startswith("x_kubernetes_") and path[-1:] != ("properties",):
                key = key.replace("_", "-")
            if key not in hidden:
                result[key] = convert(value, (*path, key))
            elif type(data := revealed(value)) is dict:
                result[key] = {name: masked((*path, key, name)) for name in sorted(data)}
            else:
                result[key] = masked((*path, key))
        return result

    top = {key: value for key, value in inputs.items() if value is not None}  # as the SDK does
    manifest = entries(top, ())
    return Cleaned(manifest, sorted(secrets, key=str), sorted(unknowns, key=str))
