"""Reads the output of `pulumi stack export`."""

from __future__ import annotations

import io
import json
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

from ..._model.base.errors import InvalidValue
from ..._model.base.urns import Urn, is_urn
from ..._model.values import wire
from ..._model.values.special import Body, Cause, Unknown

STACK_TYPE = "pulumi:pulumi:Stack"
_START = re.compile(r'\s*\{\s*"(version"\s*:\s*\d+\s*,\s*"(deployment|features)|deployment)"\s*:')


class InState(NamedTuple):
    """One resource of the state."""

    urn: Urn
    inputs: Body
    outputs: Body  # with its id
    details: dict[str, Any]  # such as its options, by their names in the file


class StackExport(NamedTuple):
    file: str
    resources: list[InState]
    has_pending_operations: bool
    is_side: bool = False  # of a `diff`

    @property
    def project(self) -> str | None:
        return self.resources[0].urn.project if self.resources else None

    @property
    def stack(self) -> str | None:
        return self.resources[0].urn.stack.removeprefix("urn:pulumi:") if self.resources else None

    @property
    def outputs(self) -> Body:
        return next((r.outputs for r in self.resources if r.urn.types == STACK_TYPE), {})


def is_export(path: str) -> bool:
    if path == "-" and isinstance(stream := sys.stdin.buffer, io.BufferedReader):
        return looks_like_an_export(stream.peek(1000).decode(errors="replace"))
    if not Path(path).is_file():
        return False
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return looks_like_an_export(file.read(1000))


def looks_like_an_export(text: str) -> bool:
    return bool(_START.match(text.removeprefix("\ufeff")))


def read_export(text: str, file: str) -> StackExport:
    """No error quotes the file, which may hold secrets."""
    try:
        deployment = json.loads(text.removeprefix("\ufeff"))["deployment"] or {}
        resources = [*map(_deployed, deployment.get("resources") or ())]
    except json.JSONDecodeError as error:
        raise InvalidValue(f"{file}:{error.lineno}  not valid JSON: {error.msg}") from None
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise InvalidValue(f"{file}  is not as `pulumi stack export` writes it") from None
    return StackExport(file, resources, bool(deployment.get("pending_operations")))


def _deployed(details: dict[str, Any]) -> InState:
    if not is_urn(details["urn"]):
        raise ValueError
    inputs, outputs = (
        {key: wire.decoded(value) for key, value in (details.pop(part, None) or {}).items()}
        for part in ("inputs", "outputs")
    )
    if "id" in details:
        outputs["id"] = details["id"]
    return InState(Urn.of(details["urn"]), inputs, outputs, details)


def only_computed(outputs: Any, inputs: Any) -> Any:
    """Without what the program gave when it was deployed, which it may no longer give."""
    if type(outputs) is list and type(inputs) is list and len(outputs) == len(inputs):
        return [only_computed(*both) for both in zip(outputs, inputs, strict=True)]
    if type(outputs) is not dict or type(inputs) is not dict:
        return outputs if inputs is None else None
    given = inputs.keys() - {"name", "namespace", *inputs.get("__defaults", ())}
    found = {k: only_computed(v, inputs[k]) if k in given else v for k, v in outputs.items()}
    return {key: value for key, value in found.items() if value is not None and key[:2] != "__"}


def with_computed(values: Any, computed: Any, has_names: bool) -> Any:
    """What the program gives now stays. So does a suffix, unless real names are wanted."""
    if type(values) is Unknown and computed is not None:
        is_ours = values.causes <= {Cause.ASSIGNED, Cause.READ} and len(values.parts) == 1
        return computed if is_ours or (has_names and Cause.SUFFIX in values.causes) else values
    if type(values) is dict and type(computed) is dict:
        return computed | {
            k: with_computed(v, computed.get(k), has_names) for k, v in values.items()
        }
    if type(values) is list and type(computed) is list and len(values) == len(computed):
        return [with_computed(*both, has_names) for both in zip(values, computed, strict=True)]
    return values
