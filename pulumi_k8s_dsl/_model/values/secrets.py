"""What is secret, and how a manifest hides that and what is not known yet."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..base import sdk
from ..base.messages import Path
from ..tree.scalars import as_sent

MASK = "[secret]"
UNKNOWN_TEXT = "[unknown]"
# Under `render`, a secret inside other text. Like any stand-in, it keeps the rules away.
HIDDEN = f"{sdk.STAND_IN}{MASK}"


def secret(value: object) -> dict[str, Any]:
    return {sdk.SIGNATURE_KEY: sdk.SECRET_SIGNATURE, "value": value}


def is_secret(value: object) -> bool:
    return type(value) is dict and value.get(sdk.SIGNATURE_KEY) == sdk.SECRET_SIGNATURE


def revealed(value: Any) -> Any:
    return revealed(value["value"]) if is_secret(value) else value


def secret_keys(values: Mapping[str, object], is_in_secret_list: bool = False) -> tuple[str, ...]:
    """The keys to hide if `values` is a Secret, however it was written."""
    is_one = values.get("kind") == "Secret" and values.get("apiVersion") == "v1"
    return ("data", "stringData") if is_one or is_in_secret_list else ()


class Masked(NamedTuple):
    manifest: dict[str, Any]
    secrets: list[Path]
    unknowns: list[Path]


def masked(values: dict[str, Any], reveal: bool, is_rendered: bool = False) -> Masked:
    """`values` mark secrets and unknowns as the SDK's requests do."""
    stand_in = sdk.STAND_IN if is_rendered else sdk.UNKNOWN
    secrets: list[Path] = []
    unknowns: list[Path] = []
    is_secret_list = values.get("kind") == "SecretList"

    def hidden(path: Path) -> str:
        secrets.append(path)
        return MASK

    def shown(value: Any, path: Path) -> Any:
        if type(value) is list:
            return [shown(item, (*path, index)) for index, item in enumerate(value)]
        if type(value) is dict:
            if sdk.SIGNATURE_KEY in value and is_secret(value):
                return shown(value["value"], path) if reveal else hidden(path)
            result = dict(value)
            may_be_one = not reveal and (is_secret_list or "kind" in value)
            for key in secret_keys(value, is_secret_list and len(path) == 2) if may_be_one else ():
                if key in value:
                    result[key] = data(value[key], (*path, key))
            for key, item in result.items():
                if type(item) is not str or item == sdk.UNKNOWN or stand_in in item:
                    result[key] = shown(item, (*path, key))
            return result
        if type(value) is str and HIDDEN in value:
            value = value.replace(HIDDEN, hidden(path))
        if type(value) is str and (value == sdk.UNKNOWN or stand_in in value):
            unknowns.append(path)
            return UNKNOWN_TEXT if value == sdk.UNKNOWN else value.replace(stand_in, UNKNOWN_TEXT)
        return as_sent(value) if is_rendered and type(value) in (int, float) else value

    def data(value: object, path: Path) -> object:
        """A Secret's keys are no secret."""
        keys = revealed(value)
        return {key: hidden((*path, key)) for key in keys} if type(keys) is dict else hidden(path)

    return Masked(shown(values, ()), sorted(secrets, key=str), sorted(unknowns, key=str))
