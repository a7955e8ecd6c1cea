"""Marks as secret what the SDK and the provider would leave as plain text in the state."""

from collections.abc import Mapping
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.base.messages import Path
from ..._model.records.record import Record
from ..._model.values.nodes import Layers, bare
from ..._model.values.special import Secret
from ..._model.values.views import value_at
from ..._model.values.walking import filled, found_in
from ..sending.calls import Calls
from ..sending.resolving import as_body, outputs_in
from ..sending.resource_options import after
from ..sending.targets import DeclaredTarget

_OPTION = "additional_secret_outputs"
_CREDENTIALS = [("kubeconfig",), ("repositoryOpts", "password")]


def with_secret_inputs(record: Record, inputs: dict[str, Any]) -> dict[str, Any]:
    if record.kind.is_manifest:
        return inputs
    for path in _CREDENTIALS:
        if (value := value_at(inputs, *path)) is not None:
            inputs = filled(inputs, {path: pulumi.Output.secret(value)})
    files = outputs_in(inputs.get("valueYamlFiles"))
    if record.kind.name == "Release" and files:
        inputs = inputs | {"values": pulumi.Output.from_input(_values(files, inputs.get("values")))}
    return inputs


async def _values(files: list[pulumi.Output[Any]], values: object) -> Any:
    """The provider merges the files into the values, and keeps only the marks of the values."""
    if any(found_in(await as_body(files), Secret)):
        return pulumi.Output.secret({} if values is None else values)
    return values


def with_secret_outputs(
    target: DeclaredTarget, options: Mapping[str, Any], calls: Calls
) -> Mapping[str, Any]:
    record = target.record
    if record.kind.name == "SecretPatch" or (record.kind.name == "Secret" and "import_" in options):
        target.may_hide_metadata = True
        return with_secret_metadata(options)
    if not (record.opaque and record.kind.is_manifest and _whole_maps(record)):
        return options

    async def mark_keys() -> list[pulumi.Resource]:
        """The SDK reads the option once the dependencies have resolved."""
        if await has_secret_keys(record) and (call := calls.of(target.registered)):
            call.record.options[_OPTION].append("metadata")
        return []

    target.may_hide_metadata = True
    options = {**options, _OPTION: [*options.get(_OPTION, ())]}
    return after([pulumi.Output.from_input(mark_keys())], options)


def with_secret_metadata(options: Mapping[str, Any]) -> Mapping[str, Any]:
    """For a Secret that exists already. If kubectl applied it, an annotation has its data."""
    own = options.get(_OPTION, ())
    return options if "metadata" in own else {**options, _OPTION: [*own, "metadata"]}


async def has_secret_keys(record: Record, path: Path = ()) -> bool:
    """Whether a whole map is a secret. The server lists its keys in `managedFields`."""
    for output in _whole_maps(record, path):
        if (await sdk.resolved(output)).is_secret:
            return True
    return False


def _whole_maps(record: Record, path: Path = ()) -> list[pulumi.Output[Any]]:
    """The Outputs at or below `path` that are each a map."""
    maps = (
        bare(value)
        for at, (type_, value) in record.opaque.items()
        if type_.form == "map" and at[: len(path)] == path
    )
    parts = (part for value in maps for part in (value.parts if type(value) is Layers else [value]))
    return [part for part in parts if isinstance(part, pulumi.Output)]
