"""What a finished block hands to the run."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pulumi

from .._base import sdk
from .._base.call_sites import Site
from .._base.errors import Problem
from .._schema.shapes import Kind
from .._stack.objects import Checking, StackObject
from .._stack.origins import InProgram
from .._tree.default_name import with_name
from .._tree.nodes import NOT_SELECTED, Node, bare, copied
from .._tree.references import VERSION, Target

if TYPE_CHECKING:
    from .runs import Run


class Declaration(NamedTuple):
    """A resource, with its scope's defaults applied. Nothing changes its tree from here on."""

    kind: Kind
    name: str  # the logical name
    tree: Node
    options: Mapping[str, Any]
    site: Site
    title: str  # for messages: `Lease "x"`
    namespaced: bool
    has_exact_name: bool  # its `metadata.name` is its logical name because of a scope
    checking: Checking
    findings: Sequence[Problem] = ()  # those that it has on its own

    def describe(self, one: StackObject) -> StackObject:
        """Add what a builder knows of its object."""
        one.title, one.origin = self.title, InProgram(self.site, self.tree)
        one.checking, one.problems = self.checking, self.findings
        one.ignore_changes = one.ignore_changes or self.options.get("ignore_changes", ())
        one.gets_suffix = one.gets_suffix and self.options.keys().isdisjoint(("id", "import_"))
        return one


class DeclaredTarget(Target):
    """A declared resource, as references and options see it."""

    def __init__(self, declaration: Declaration, run: Run) -> None:
        kind, tree = declaration.kind, declaration.tree
        fixed = {**tree.values, **kind.shape.fixed} if kind.is_manifest else {}
        super().__init__(
            fixed.get("apiVersion", ""), fixed.get("kind", kind.name), declaration.namespaced
        )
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
        return bare(with_name(manifest, self.declaration.name)["metadata"].get(key))


def digest(maps: list[Any]) -> str:
    """The version of a ConfigMap with this `data` and `binaryData`."""
    text = json.dumps(maps, sort_keys=True)
    return sdk.STAND_IN if sdk.STAND_IN in text else hashlib.sha256(text.encode()).hexdigest()[:16]
