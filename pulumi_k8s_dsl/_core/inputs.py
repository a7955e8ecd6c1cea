"""The tree as inputs for the SDK."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pulumi import Output

from .export import Export, Finish
from .references import Reference
from .schema import Field, Type
from .sites import Path
from .tree import Node

_SENT_AS_RESOLVED = ("string", "integer", "number", "boolean", "int-or-string", "asset")


class Inputs(Export):
    def node(self, node: Node, path: Path, typed: bool = False) -> dict[str, Any]:
        result = super().node(node, path, typed)
        renamed = node.shape.sent_as
        return (
            {renamed.get(key, key): value for key, value in result.items()} if renamed else result
        )

    def secret_field(self, field: Field, value: object, path: Path) -> object:
        result = super().secret_field(field, value, path)
        # The SDK marks a Secret's own data, but not that of a Secret inside something else.
        return Output.secret(result) if len(path) > 1 else result

    def reference(self, reference: Reference, path: Path) -> object:
        return reference.target.output(reference.key)

    def layers(self, kind: Type, parts: Sequence[Any], path: Path) -> object:
        return parts[0] if kind.form in _SENT_AS_RESOLVED else super().layers(kind, parts, path)

    def late(self, outputs: Sequence[Output[Any]], finish: Finish, path: Path) -> object:
        if len(outputs) == 1:  # Output.all would spread a secret inside the value over all of it
            return outputs[0].apply(lambda value: finish([value]))
        return Output.all(*outputs).apply(finish)
