"""A program's resources as the engine gets them, and their way to the checks of the stack."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import pulumi

from ..._model.base import sdk
from ..._model.base.messages import quoted
from ..._model.records.findings import Finding
from ..._model.records.origins import InCall, Origin
from ..._model.records.record import Declaration
from ..._model.records.settings import Settings
from ..._model.schema.built_in import CLUSTER_SCOPED
from ..._model.schema.kinds import cluster_scoped_kinds, kind_of, type_of
from ..._model.schema.shapes import Kind
from ..._model.values.secrets import is_secret
from ..._model.values.views import OPAQUE, Undecided
from ..rules.rule import Context
from .reading import ManifestReader
from .review import reviewed

CHART, RELEASE = "kubernetes:helm.sh/v4:Chart", "kubernetes:helm.sh/v3:Release"
DIRECTORY = "kubernetes:kustomize/v2:Directory"
CHART_TOKENS = (
    *(CHART, RELEASE, DIRECTORY),
    *("kubernetes:yaml/v2:ConfigFile", "kubernetes:yaml/v2:ConfigGroup"),
)


class Constructed(NamedTuple):
    """A call of one of the SDK's constructors, by the program or by a builder."""

    resource: pulumi.Resource | str  # or its URN, if `render` did without the SDK
    origin: Origin = Origin()
    props: Mapping[str, Any] = {}
    options: Mapping[str, Any] = {}
    is_final: bool = True  # no callback that we cannot follow may change the props
    declaration: Declaration | None = None  # if a builder made it
    is_as_declared: bool = False  # so the props need not be read
    settings: Settings | None = None  # for the checks, if a policy reached it
    findings: Sequence[Finding] = ()  # of that policy

    @property
    def urn(self) -> pulumi.Output[str] | None:
        """None if the constructor raised."""
        return pulumi.get(self.resource, "urn")  # type: ignore[no-any-return]

    def known_as(self, request: Registration) -> Registration:
        """With what only the call tells."""
        return request._replace(
            origin=self.origin,
            declaration=self.declaration,
            settings=self.settings,
            findings=self.findings,
        )


class Registration(NamedTuple):
    """A resource in the end. Secrets and unknowns are marked as in the SDK's requests."""

    token: str
    name: str
    manifest: dict[str, Any] | None
    options: Mapping[str, Any]  # by their names in the SDK
    inputs: dict[str, Any] | None = None  # if it is neither an object nor the user's component
    fits: bool = False  # each value of the manifest has its field's type, as in a view
    origin: Origin = Origin()
    declaration: Declaration | None = None  # if a builder made it
    made_by: str = ""  # see `Declaration`
    has_random_name: bool = False
    findings: Sequence[Finding] = ()  # from the way in which that made it, or from a policy
    settings: Settings | None = None  # those of that chart, or of a policy
    namespace: Any = None  # for what it holds that has none

    @property
    def title(self) -> str:
        return title_of(self.token, self.name)


def title_of(token: str, name: str) -> str:
    return f"{token.rpartition(':')[2]} {quoted(name)}"


def declarations(
    registrations: Sequence[Registration],
    settings: Settings,
    adds_suffix: bool,
    custom: Callable[[str, str, bool], Kind | None] | None = None,
    python_names: bool = False,
) -> Iterator[Declaration]:
    """`settings` are for the plain SDK, and `custom` finds the kinds that are not built in."""
    cluster_scoped = set(CLUSTER_SCOPED)
    for one in registrations:
        with suppress(Undecided):
            cluster_scoped.update(cluster_scoped_kinds(one.manifest or {}))
        if one.manifest and one.declaration and not one.declaration.namespaced:
            cluster_scoped.add(type_of(one.manifest))
    for one in registrations:
        manifest = _as_read(one.token, one.options["id"]) if "id" in one.options else one.manifest
        if manifest is None or (one.token.endswith("List") and "items" in manifest):
            continue
        namespaced = type_of(manifest) not in cluster_scoped
        manifest = with_namespace(manifest, one.namespace) if namespaced else manifest
        api_version, name, own = str(manifest["apiVersion"]), str(manifest["kind"]), one.declaration
        is_patch = one.token.endswith(f":{name}Patch")
        kind = own.kind if own else kind_of(api_version, name, is_patch)
        kind = (custom(api_version, name, is_patch) if custom and kind.is_untyped else None) or kind
        if own and own.kind is kind and one.fits:
            view, findings = manifest, own.findings
        else:
            read = _read(one, ManifestReader(kind, manifest, python_names), kind, settings)
            new = [found for found in read.findings if not own or own.is_checked(found.path)]
            view, findings = read.view, [*dict.fromkeys([*(own.findings if own else ()), *new])]
            own = own or read.without_tree()
        extra = one.findings if own.settings.validate else ()
        is_new = "id" not in one.options and not one.options.get("import_")
        yield replace(
            own,
            kind=kind,
            view=view,
            findings=[*dict.fromkeys([*findings, *extra])] if extra else findings,
            made_by=one.made_by,
            has_random_name=one.has_random_name,
            namespaced=namespaced,
            options=one.options,
            adds_suffix=adds_suffix and is_new,
        )


def _read(one: Registration, reader: ManifestReader, kind: Kind, settings: Settings) -> Declaration:
    """A builder's object has had its defaults, and its rules too unless its kind is new to us."""
    own = one.declaration
    given = own.settings.only_checks() if own else one.settings or settings
    settings = given._replace(kubernetes=settings.kubernetes or given.kubernetes)
    if "id" in one.options or (own and own.kind is kind):
        settings = settings._replace(validate=False)
    origin = InCall(own.tree.site) if own else one.origin
    read = Declaration(kind, one.title, reader.tree, origin, settings, True, one.name)
    return reviewed(replace(read, findings=reader.findings), naming=Context(logical_name=one.name))


def with_namespace(manifest: dict[str, Any], namespace: object) -> dict[str, Any]:
    """The provider gives its own namespace to an object that has none."""
    metadata = manifest.get("metadata", {})
    if type(metadata) is not dict or is_secret(metadata) or namespace is None:
        return manifest
    if (own := metadata.get("namespace")) is OPAQUE or own:
        return manifest
    return {**manifest, "metadata": {**metadata, "namespace": namespace}}


def _as_read(token: str, resource_id: str) -> dict[str, Any] | None:
    """All that is known of an object that is only read: what its id says."""
    if not token.startswith("kubernetes:") or ":helm.sh/" in token:
        return None
    _, api_version, kind = token.split(":")
    namespace, _, name = resource_id.rpartition("/")
    metadata = {"name": name, "namespace": namespace or sdk.UNKNOWN}
    return {"apiVersion": api_version.removeprefix("core/"), "kind": kind, "metadata": metadata}
