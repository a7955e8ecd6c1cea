"""A declared resource, as references and options see it."""

from __future__ import annotations

import hashlib
import json
from typing import Any

import pulumi

from ..._model.records.record import Record
from ..._model.tree.references import VERSION, Target
from ..._model.values import wire
from ..._model.values.identity import with_name
from ..._model.values.nodes import NOT_SELECTED, SCALARS, Node, bare
from ..._model.values.special import Cause, Source, Unknown
from ..._model.values.walking import copied


class DeclaredTarget(Target):
    def __init__(self, record: Record) -> None:
        kind, tree = record.kind, record.tree
        fixed = {**tree.values, **kind.shape.fixed} if kind.is_manifest else {}
        super().__init__(
            fixed.get("apiVersion", ""), fixed.get("kind", kind.name), record.namespaced
        )
        self.is_patch = kind.role == "patch"
        self.record = record
        self.registered: pulumi.Resource | None = None
        self.may_hide_metadata = "metadata" in record.options.get("additional_secret_outputs", ())

    def output(self, key: str) -> pulumi.Output[Any]:
        """The metadata may be a secret for its annotations or its keys, but not for its names."""
        output, metadata = super().output(key), self.given("metadata")
        is_plain = metadata is None or (
            type(metadata) is Node and type(metadata.values.get(key)) in SCALARS
        )
        return pulumi.Output.unsecret(output) if self.may_hide_metadata and is_plain else output

    def given(self, *path: str) -> Any:
        return self.record.tree.at(*path)

    def pod_labels(self) -> Any:
        route = self.record.kind.pod_path
        if route is None:
            return None
        if route and (selected := self.given(*route[:-1], "selector", "matchLabels")):
            return copied(selected)
        labels = copied(self.given(*route, "metadata", "labels"))
        if type(labels) is dict:
            for key in self.given(*route, "metadata").marks.get(NOT_SELECTED, ()):
                labels.pop(key, None)
        return labels

    def in_manifest(self, key: str) -> object:
        if key == VERSION:
            maps = [self.given(key) or {} for key in ("data", "binaryData")]
            is_plain = all(type(m) is dict and {*map(type, m.values())} <= {str} for m in maps)
            return digest(maps) if is_plain and self.kind == "ConfigMap" else None
        metadata = self.given("metadata")
        if type(metadata) is not Node and metadata is not None:  # an Output
            return None
        manifest = {"metadata": metadata and metadata.values}
        return bare(with_name(manifest, self.record.logical_name)["metadata"].get(key))


def digest(maps: list[Any]) -> str:
    """The version of a ConfigMap with this `data` and `binaryData`."""
    text = json.dumps(maps, sort_keys=True)
    version, known = hashlib.sha256(text.encode()).hexdigest()[:16], wire.from_text(text)
    if type(known) is Unknown and known.causes != {Cause.SUFFIX}:
        return wire.placeholder(Source(Cause.READ, "a hash of its data", digest=version))
    return version
