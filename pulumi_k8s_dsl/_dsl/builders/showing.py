"""The tree as a manifest, with no engine to ask."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Any, Literal

import pulumi
from pulumi import Output

from ..._model.base import probes, sdk
from ..._model.base.call_sites import call_site
from ..._model.base.errors import InvalidValue
from ..._model.base.messages import Path
from ..._model.schema.shapes import ANY, Field, ValueType
from ..._model.tree.export import Export, Finish
from ..._model.tree.references import Reference
from ..._model.values.nodes import Node
from ..._model.values.special import Secret, Unknown

Secrets = Literal["raise", "mask", "reveal"]


def check_secrets_choice(secrets: str, *choices: str) -> None:
    if secrets not in choices:
        raise InvalidValue(f"{call_site()}  secrets= takes one of {choices}, got {secrets!r}")


class ManifestExport(Export):
    """Gives a body. Looking into an Output runs the event loop."""

    def __init__(self, root: Node, title: str, looks_into_outputs: bool) -> None:
        super().__init__(root, title)
        self.looks_into_outputs = looks_into_outputs

    def secret_field(self, field: Field, value: object, path: Path) -> object:
        return Secret(super().secret_field(field, value, path))

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if isinstance(value, pulumi.Asset | pulumi.Archive):
            return f"[{type(value).__name__}]"
        return super().value(type_, value, path)

    def reference(self, reference: Reference, path: Path) -> object:
        value = reference.target.in_manifest(reference.key)
        return Unknown() if value is None else self.value(ANY, value, path)

    def late(self, outputs: Sequence[Output[Any]], finish: Finish, path: Path) -> object:
        looked = _look_into(outputs) if self.looks_into_outputs else None
        found = [answer for answer in looked or () if answer and answer.is_known]
        result = (
            finish([answer.value for answer in found]) if len(found) == len(outputs) else Unknown()
        )
        return Secret(result) if any(answer.is_secret for answer in found) else result


def _look_into(outputs: Sequence[Output[Any]]) -> list[sdk.Resolved | None] | None:
    async def look() -> list[sdk.Resolved | None]:
        with contextlib.suppress(RuntimeError, ValueError):  # they belong to another event loop
            return await sdk.settled(outputs, sdk.SETTLING_TURNS)
        return []

    return probes.run_now(look)
