"""The record of an object, whether a builder, the plain SDK, a chart or a file made it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from ..._checks.objects.inspected import OpaqueValues
from ..base.errors import Problem
from ..base.messages import Path
from ..schema.kinds import type_of
from ..schema.option_paths import covers
from ..schema.shapes import Kind
from ..values.identity import has_name
from ..values.nodes import Node, Unchecked
from ..values.views import OPAQUE, Tree, seen
from .findings import ADVICE, Finding
from .origins import Origin
from .settings import Settings

SILENCE = "pulumi-k8s-dsl/silence"  # an annotation


@dataclass(frozen=True, eq=False, repr=False)
class Declaration:
    """Nothing changes it or its tree. Each step that learns more makes another."""

    kind: Kind
    title: str  # for messages: `Lease "x"`
    tree: Node
    origin: Origin
    settings: Settings
    namespaced: bool
    logical_name: str = ""  # an object in a file or a chart has none
    options: Mapping[str, Any] = field(default_factory=dict)
    adds_suffix: bool = False  # Pulumi does, if it has to name the object
    made_by: str = ""  # the title of its chart, kustomize folder or group of files
    has_random_name: bool = False  # as its release has
    file: str | None = None  # if it is checked as part of one, and not of a program
    findings: Sequence[Finding] = ()  # those that it has on its own
    # `reviewed` fills these in. See `Inspected`.
    view: Tree = field(default_factory=dict)
    opaque: OpaqueValues = field(default_factory=dict)
    is_sendable: bool = False

    def without_tree(self) -> Declaration:
        """All that the checks of the stack need. A tree is several times the size of its view."""
        return replace(self, tree=Node(self.tree.shape, self.tree.site))

    @property
    def kind_name(self) -> str:
        return str(self.view["kind"])

    @cached_property
    def type(self) -> str:
        return type_of(self.view)

    @property
    def is_named(self) -> bool:
        metadata = self.view.get("metadata", {})
        return metadata is OPAQUE or has_name(metadata or {})

    @cached_property
    def name(self) -> str | None:
        """Its own, or else its logical name. None if only a deployment knows it."""
        name = seen(self.view, "metadata", "name") if self.is_named else self.logical_name
        return None if name is OPAQUE else name or ""

    @property
    def gets_suffix(self) -> bool:
        return self.adds_suffix and not self.is_named

    @property
    def has_namespace(self) -> bool:
        return seen(self.view, "metadata", "namespace") is not None

    @cached_property
    def namespace(self) -> str | None:
        """Empty for an object of the whole cluster. None if only a deployment knows it."""
        namespace = seen(self.view, "metadata", "namespace")
        if not self.namespaced:
            return ""
        return None if namespace is OPAQUE else namespace or "default"

    @property
    def folder(self) -> str | None:
        """Other folders often hold variants of one application."""
        return self.file and os.path.dirname(self.file)

    @property
    def provider(self) -> object:
        return self.options.get("provider") or None

    @property
    def is_partial(self) -> bool:
        """Whether it is a patch, or an object that is only read."""
        return self.kind.role == "patch" or "id" in self.options

    def ignores(self, path: Path) -> bool:
        """Whether Pulumi leaves that field to others, once the object exists."""
        return any(covers(text, path) for text in self.options.get("ignore_changes", ()))

    def mentions(self, path: Path, *words: str) -> bool:
        """Whether the metadata below `path` has a key with one of these words."""
        maps = (seen(self.view, *path, "metadata", field) for field in ("labels", "annotations"))
        return any(word in key for m in maps if type(m) is dict for key in m for word in words)

    def silences(self, rule: str) -> bool:
        ids = seen(self.view, "metadata", "annotations", SILENCE)
        is_annotated = type(ids) is str and rule in ids.replace(",", " ").split()
        return is_annotated or rule in self.settings.silenced

    def is_checked(self, path: Path) -> bool:
        """Whether the user left the checks on for this value."""
        around = (self.opaque.get(path[:depth]) for depth in range(len(path) + 1))
        is_unchecked = any(type(found[1]) is Unchecked for found in around if found)
        return self.settings.validate and self.origin.is_checked(path) and not is_unchecked

    def problem(self, finding: Finding) -> Problem:
        related = finding.evidence.location if finding.evidence else None
        crd = self.kind.shape.catalog.crd
        if crd and not related and finding.path[:1] not in ((), ("metadata",)):
            related = crd
            finding = finding._replace(message=f"{finding.message} (by the CRD at {related})")
        return self.origin.problem(finding)._with(resource=self.title, related=related)


class Place(NamedTuple):
    """A value in an object."""

    owner: Declaration
    path: Path = ()

    @property
    def location(self) -> str:
        return self.owner.origin.location(self.path)

    def __str__(self) -> str:
        return f"{self.owner.title} ({self.location})"

    def finding(self, rule: str, evidence: Place, message: str) -> Finding:
        return Finding(self.path, message, ADVICE, rule, subject=self.owner, evidence=evidence)
