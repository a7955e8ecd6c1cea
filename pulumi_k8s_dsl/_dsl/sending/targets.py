"""A declared resource, as references and options see it."""

from __future__ import annotations

import hashlib
import json
from typing import TYPE_CHECKING, Any

import pulumi

from ..._model.base import sdk
from ..._model.records.record import Declaration
from ..._model.tree.references import VERSION, Target
from ..._model.values.identity import with_name
from ..._model.values.nodes import NOT_SELECTED, Node, bare, copied

if TYPE_CHECKING:
    from ..runs.run import Run


class DeclaredTarget(Target):
    def __init__(self, declaration: Declaration, run: Run) -> None:
        kind, tree = declaration.kind, declaration.tree
        fixed = {**tree.values, **kind.shape.fixed} if kind.is_manifest else {}
        super().__init__(
            fixed.get("apiVersion", ""), fixed.get("kind", kind.name), declaration.namespaced
        )
        self.is_patch = kind.role == "patch"
        self.declaration = declaration
        self.run = run
        self.registered: pulumi.Resource | None = None
        self.recorded_urn: str | None = None  # if a recorder did without the SDK

    @property
    def resource(self) -> pulumi.Resource:
        return self.run.resource_of(self)

    def given(self, *path: str) -> Any:
        return self.declaration.tree.at(*path)

    def pod_labels(self) -> Any:
        route = self.declaration.kind.pod_path
        if route is None:
            return None
        if route and (selected := self.given(*route[:-1], "selector", "matchLabels")):
            return copied(selected)
        metadata, labels = (
            self.given(*route, "metadata"),
            copied(self.given(*route, "metadata", "labels")),
        )
        for key in metadata.marks.get(NOT_SELECTED, ()) if type(labels) is dict else ():
            labels.pop(key, None)
        return labels

    def in_manifest(self, key: str) -> object:
        if key == VERSION:
            maps = [self.given(wire) or {} for wire in ("data", "binaryData")]
            is_plain = all(type(m) is dict and {*map(type, m.values())} <= {str} for m in maps)
            return digest(maps) if is_plain and self.kind == "ConfigMap" else None
        metadata = self.given("metadata")
        if type(metadata) is not Node and metadata is not None:  # an Output
            return None
        manifest = {"metadata": metadata and metadata.values}
        return bare(with_name(manifest, self.declaration.logical_name)["metadata"].get(key))


def digest(maps: list[Any]) -> str:
    """The version of a ConfigMap with this `data` and `binaryData`."""
    text = json.dumps(maps, sort_keys=True)
    return sdk.STAND_IN if sdk.STAND_IN in text else hashlib.sha256(text.encode()).hexdigest()[:16]
