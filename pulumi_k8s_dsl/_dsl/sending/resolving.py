"""The inputs of a resource as a body, once their Outputs have resolved."""

import asyncio
import enum
from collections.abc import Mapping
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.tree.reader import is_sequence
from ..._model.values import wire
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Asset, Secret, Unknown, revealed
from ..._model.values.walking import mapped


async def as_body(value: Any) -> Any:
    """It waits for all that the SDK waits for before it sends them."""
    if isinstance(value, pulumi.Output):
        found = await sdk.resolved(value)
        is_known = found.is_known or isinstance(found.value, Mapping | list)  # at least in part
        inner = await as_body(found.value) if is_known else Unknown()
        return Secret(revealed(inner)) if found.is_secret else inner
    if asyncio.isfuture(value):
        return await as_body(await value)
    if isinstance(value, enum.Enum):
        value = value.value
    if type(value) in (Secret, Unknown):
        return value
    if type(value) in SCALARS or isinstance(value, str):
        return wire.decoded(str(value) if isinstance(value, str) else value)
    if isinstance(value, pulumi.Asset):
        return Asset(dict(vars(value)), wire.ASSET_SIGNATURE, is_file=True)
    if is_sequence(value):
        return [await as_body(item) for item in value]
    values = value if isinstance(value, Mapping) else sdk.input_type_values(value)
    if values is None:  # such as a coroutine, which only the SDK may await
        return Unknown()
    return {key: await as_body(values[key]) for key in values}


def outputs_in(value: Any) -> list[pulumi.Output[Any]]:
    """Also those inside what is unchecked."""
    values: list[Any] = []
    mapped(value, values.append, SCALARS)
    return [value for value in values if isinstance(value, pulumi.Output)]
