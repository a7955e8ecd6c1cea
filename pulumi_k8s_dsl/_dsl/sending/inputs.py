"""The tree as inputs for the SDK."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pulumi import Output

from ..._model.base import sdk
from ..._model.base.errors import WrongType
from ..._model.base.messages import Path
from ..._model.records.record import Record
from ..._model.schema.shapes import Field, Shape, ValueType
from ..._model.tree.export import Export, Finish
from ..._model.tree.reader import Reader
from ..._model.tree.references import VERSION, Reference, Target
from ..._model.tree.scalars import turned_into_text
from ..._model.values.nodes import Node
from ..._model.values.walking import filled, walk
from .versions import deployed_version

_SENT_AS_RESOLVED = ("integer", "number", "boolean", "asset")
_TEXT = ("string", "int-or-string")

# By the target's kind, the fields whose owner has to be deleted before the target can be: a
# finalizer keeps the target while it is in use, or the cluster would delete the owner anyway.
_GOES_FIRST: dict[str, list[Path]] = {
    "Namespace": [("metadata", "namespace"), ("namespace",)],
    "PersistentVolume": [("spec", "volumeName")],
}
_PODS_GO_FIRST = {"PersistentVolumeClaim": "claimName", "ResourceClaim": "resourceClaimName"}


def _goes_first(reference: Reference, path: Path) -> bool:
    if reference.key == "uid":  # the cluster deletes an object together with its owner
        return True
    kind = reference.target.kind
    return path in _GOES_FIRST.get(kind, ()) or path[-1] == _PODS_GO_FIRST.get(kind)


class SdkInputs(Export):
    def __init__(self, record: Record) -> None:
        super().__init__(record.tree, record.title)
        self._record = record
        self.dependencies: dict[Target, None] = {}
        self.misplaced_lists: list[Path] = []
        self._is_sent = False

    def run(self, is_shared: bool = True) -> dict[str, Any]:
        """Unless a callback could change them, the inputs share what they can with the view."""
        record = self._record
        if is_shared and record.is_sendable:
            inputs = filled(
                record.view, {at: self.value(*held, at) for at, held in record.opaque.items()}
            )
        else:
            inputs = super().run()
        self._is_sent = True
        return inputs

    def node(self, node: Node, path: Path, typed: bool = False) -> dict[str, Any]:
        result, shape = super().node(node, path, typed), node.shape
        if shape.sent_as or not result.keys() <= shape.by_wire.keys():
            return {_sent(key, shape): value for key, value in result.items()}
        return result

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if type(value) is list and type_.form not in ("list", "any") and not type_.otherwise:
            self.misplaced_lists.append(path)
        return super().value(type_, value, path)

    def secret_field(self, field: Field, value: object, path: Path) -> object:
        result = super().secret_field(field, value, path)
        # The SDK marks a Secret's own data, but not that of a Secret inside something else.
        if len(path) == 1 or field.type.form != "map":
            return result
        return self.hidden(result)

    def hidden(self, data: object) -> object:
        return Output.secret(data)

    def reference(self, reference: Reference, path: Path) -> object:
        target, key = reference
        if key == VERSION:
            self.dependencies[target] = None
            return deployed_version(target)
        # For one that an Output held, it is too late to add to `depends_on`.
        if _goes_first(reference, path) or (self._is_sent and target not in self.dependencies):
            return target.output(key)
        self.dependencies[target] = None
        return target.ordered_output(key)

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        if type_.form in _TEXT:
            return parts[0].apply(lambda value: self.held(value, path))
        return parts[0] if type_.form in _SENT_AS_RESOLVED else super().layers(type_, parts, path)

    def late(self, outputs: Sequence[Output[Any]], finish: Finish, path: Path) -> object:
        if len(outputs) == 1:  # Output.all would spread a secret inside the value over all of it
            return outputs[0].apply(lambda value: finish([value]))
        return Output.all(*outputs).apply(finish)

    def held(self, value: Any, path: Path) -> Any:
        site = self.root.site_of(path)
        if not site.checked:
            return value
        for _, text in walk(value):
            if isinstance(text, str) and (fault := turned_into_text(text)):
                raise Reader(site, self.title).error(WrongType, path, fault)
        return value


def _sent(key: str, shape: Shape) -> str:
    if key in shape.by_wire:
        return shape.by_wire[key].sent
    return sdk.Verbatim(key) if key in shape.by_key or key == "api_version" else key
