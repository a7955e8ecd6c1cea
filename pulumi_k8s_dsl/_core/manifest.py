"""The tree as a manifest, with no engine to ask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

import pulumi
from pulumi import Output

from . import sdk
from .errors import InvalidValue
from .export import Export, Finish
from .reader import Reader
from .references import Reference
from .schema import ANY, Field, Type
from .secrets import MASK, secret_keys
from .sites import Path, call_site
from .tree import Node

Secrets = Literal["raise", "mask", "reveal"]

PLACEHOLDER = "[unknown]"


def check_secrets_choice(secrets: str, *choices: str) -> None:
    if secrets not in choices:
        raise InvalidValue(f"{call_site()}  secrets= takes one of {choices}, got {secrets!r}")


class Manifest(Export):
    """For `to_dict` and `to_yaml`: what is not known is an error."""

    def __init__(self, root: Node, title: str, secrets: Secrets) -> None:
        check_secrets_choice(secrets, "raise", "mask", "reveal")
        super().__init__(root, title)
        self.secrets = secrets

    def secret_field(self, field: Field, value: object, path: Path) -> object:
        if self.secrets == "reveal":
            return super().secret_field(field, value, path)
        return self._hidden(value, path)

    def node(self, node: Node, path: Path, typed: bool = False) -> dict[str, Any]:
        return super().node(node.with_values(self._guarded(node.values, path)), path, typed)

    def value(self, kind: Type, value: Any, path: Path) -> Any:
        if isinstance(value, pulumi.Asset | pulumi.Archive):
            return f"[{type(value).__name__}]"
        if type(value) is dict:
            value = self._guarded(value, path)
        return super().value(kind, value, path)

    def _guarded(self, values: dict[str, Any], path: Path) -> dict[str, Any]:
        keys = () if self.secrets == "reveal" else secret_keys(values)
        return values | {k: self._hidden(values[k], (*path, k)) for k in keys if k in values}

    def _hidden(self, value: object, path: Path) -> object:
        if type(value) is dict:
            return {key: self.secret((*path, key)) for key in value}
        return self.secret(path)

    def reference(self, reference: Reference, path: Path) -> object:
        value = reference.target.in_manifest(reference.key)
        return self.unknown(path) if value is None else self.value(ANY, value, path)

    def late(self, outputs: Sequence[Output[Any]], finish: Finish, path: Path) -> object:
        resolved = [found for output in outputs if (found := self.peek(output))]
        if self.secrets != "reveal" and any(found.secret for found in resolved):
            return self.secret(path)
        if len(resolved) < len(outputs):
            return self.unknown(path)
        return finish([found.value for found in resolved])

    def peek(self, output: Output[Any]) -> sdk.Resolved | None:
        return sdk.peek(output)

    def secret(self, path: Path) -> str:
        if self.secrets == "mask":
            return MASK
        message = 'is a secret; pass secrets="mask" or secrets="reveal"'
        raise Reader(call_site(), self.title).error(InvalidValue, path, message)

    def unknown(self, path: Path) -> str:
        message = "is an Output that is not resolved; pulumi_k8s_dsl.testing.render can resolve it"
        raise Reader(call_site(), self.title).error(InvalidValue, path, message)


class Preview(Manifest):
    """For displays, which mask secrets and never raise."""

    def __init__(self, root: Node, title: str) -> None:
        super().__init__(root, title, "mask")

    def unknown(self, path: Path) -> str:
        return PLACEHOLDER


class Glance(Preview):
    """For `repr`, which must not run the event loop."""

    def peek(self, output: Output[Any]) -> None:
        return None
