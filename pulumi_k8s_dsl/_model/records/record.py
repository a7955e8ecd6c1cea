"""The one record of an object, whether a builder, the plain SDK, a chart or a file made it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

import pulumi

from ..base.call_sites import call_site
from ..base.errors import Problem
from ..base.messages import Path
from ..schema.facts import KindFacts
from ..schema.kinds import kind_of, type_of
from ..schema.option_paths import covers
from ..schema.shapes import Catalog, Kind
from ..values.identity import has_name
from ..values.nodes import Node, Unchecked
from ..values.special import Body
from ..values.views import OPAQUE, Tree, value_at
from .findings import ADVICE, CERTAIN, Finding
from .inspected import OpaqueValues
from .makers import RELEASE, Maker
from .origins import Origin
from .settings import Settings

SILENCE = "pulumi-k8s-dsl/silence"  # an annotation


def _other_kind(name: str) -> Kind:
    kind: KindFacts = {"name": name, "role": "other", "shape": name, "sdk": ""}
    return Catalog("", {"kinds": {name: kind}, "shapes": {name: {}}}).kind(name)


# For what is no Kubernetes object, and has no builder. A component is the user's own.
RESOURCE, COMPONENT = _other_kind("Resource"), _other_kind("Component")
NO_TREE = Node(RESOURCE.shape, call_site())


@dataclass(frozen=True, eq=False, repr=False)
class Record:
    """Nothing changes it. Each step that learns more makes another."""

    kind: Kind = RESOURCE
    title: str = ""  # for messages: `Lease "x"`

    # Who made it, and where.
    origin: Origin = field(default_factory=Origin)
    settings: Settings = Settings()  # noqa: RUF009 (immutable)
    is_built: bool = False  # by a builder
    made_by: Maker | None = None
    file: str | None = None  # if it is checked as part of one, and not of a program

    # Its names.
    logical_name: str = ""
    token: str = ""  # Pulumi's name for its type
    urn: str = ""  # under an engine, only the SDK knows it
    resource: pulumi.Resource | None = None  # the SDK's, if there is one
    namespaced: bool = True
    default_namespace: object = None  # which it gets if it has none
    adds_suffix: bool = False  # Pulumi does, if it has to name the object
    has_random_name: bool = False  # as its release has

    options: Mapping[str, Any] = field(default_factory=dict)  # by their names in the SDK
    # The manifest of an object, or the inputs of another resource, once it is sent.
    body: Body = field(default_factory=dict)
    tree: Node = NO_TREE  # the same with its types and lines, only while that is needed

    # `reviewed` fills these in. See `Inspected`.
    view: Tree = field(default_factory=dict)
    opaque: OpaqueValues = field(default_factory=dict)
    is_sendable: bool = False
    findings: Sequence[Finding] = ()  # those that it has on its own

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets only the plain data, since code and classes cannot travel."""
        names = "title", "made_by", "file", "logical_name", "token", "urn", "options", "body"
        return partial(Record, **{name: getattr(self, name) for name in names}), ()

    def as_object(self, body: Body) -> Record:
        """With this manifest, and the kind that it names."""
        name = str(body["kind"])
        is_patch = self.token.endswith(f":{name}Patch")
        kind = self.kind if self.is_built else kind_of(str(body["apiVersion"]), name, is_patch)
        return replace(self, kind=kind, body=body, view={})

    def without_tree(self) -> Record:
        """All that the checks of the stack need. A tree is several times the size of its view."""
        return replace(self, tree=NO_TREE)

    @property
    def is_object(self) -> bool:
        return self.kind.is_manifest

    @property
    def is_in_release(self) -> bool:
        """Then Helm installs it, and Pulumi never sees it."""
        return bool(self.made_by and self.made_by.token == RELEASE)

    @property
    def api_version(self) -> str:
        return str((self.body or self.view)["apiVersion"])

    @property
    def kind_name(self) -> str:
        return str((self.body or self.view)["kind"])

    @cached_property
    def type(self) -> str:
        return type_of(self.body or self.view)

    @property
    def is_named(self) -> bool:
        metadata = self.view.get("metadata", {})
        return metadata is OPAQUE or has_name(metadata or {})

    @cached_property
    def name(self) -> str | None:
        """Its own, or else its logical name. None if only a deployment knows it."""
        name = value_at(self.view, "metadata", "name") if self.is_named else self.logical_name
        return None if name is OPAQUE else name or ""

    @property
    def gets_suffix(self) -> bool:
        return self.adds_suffix and not self.is_named

    @property
    def has_namespace(self) -> bool:
        return value_at(self.view, "metadata", "namespace") is not None

    @cached_property
    def namespace(self) -> str | None:
        """Empty for an object of the whole cluster. None if only a deployment knows it."""
        namespace = value_at(self.view, "metadata", "namespace")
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
        maps = (
            value_at(self.view, *path, "metadata", field) for field in ("labels", "annotations")
        )
        return any(word in key for m in maps if type(m) is dict for key in m for word in words)

    def silences(self, rule: str) -> bool:
        ids = value_at(self.view, "metadata", "annotations", SILENCE)
        is_annotated = type(ids) is str and rule in ids.replace(",", " ").split()
        return is_annotated or rule in self.settings.silenced

    def is_checked(self, path: Path) -> bool:
        """Whether the user left the checks on for this value."""
        around = (self.opaque.get(path[:depth]) for depth in range(len(path) + 1))
        is_unchecked = any(type(found[1]) is Unchecked for found in around if found)
        return self.settings.validate and self.origin.is_checked(path) and not is_unchecked

    def wants(self, rule: str, path: Path) -> bool:
        """Whether a finding of this rule counts there."""
        return self.is_checked(path) and not self.silences(rule)

    @property
    def is_list(self) -> bool:
        return self.token.endswith("List") and "items" in self.body

    def problem(self, finding: Finding) -> Problem:
        related = finding.evidence.location if finding.evidence else None
        crd = self.kind.shape.catalog.crd
        if crd and not related and finding.path[:1] not in ((), ("metadata",)):
            related = crd
            finding = finding._replace(message=f"{finding.message} (by the CRD at {related})")
        return replace(self.origin.problem(finding), resource=self.title, related=related)


class Place(NamedTuple):
    """A value in an object."""

    owner: Record
    path: Path = ()

    @property
    def location(self) -> str:
        return self.owner.origin.location(self.path)

    def __str__(self) -> str:
        return f"{self.owner.title} ({self.location})"

    def finding(
        self, rule: str, evidence: Place, message: str, is_certain: bool = False
    ) -> Finding:
        severity = CERTAIN if is_certain else ADVICE
        return Finding(self.path, message, severity, rule, subject=self.owner, evidence=evidence)
