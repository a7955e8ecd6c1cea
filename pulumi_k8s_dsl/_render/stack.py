"""What was recorded, as the objects that the checks of a whole stack take."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from .._base import sdk
from .._base.errors import InvalidValue
from .._rules.rule import Context
from .._schema.kinds import kind_of
from .._stack.manifests import ManifestReader
from .._stack.objects import Checking, StackObject
from .outputs import group_and_kind, of_existing, with_namespace
from .recorder import Recorded

if TYPE_CHECKING:
    from .._generate.known_kinds import KnownKinds


def stack_objects(
    resources: Sequence[Recorded],
    cluster_scoped: Collection[str],
    checking: Checking,
    adds_suffixes: bool,
    known: KnownKinds | None,
) -> Iterator[StackObject]:
    """`checking` is for those of the plain SDK, and `known` for custom resources with no schema."""
    for record, *_ in resources:
        if known and record.token == "kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition":
            with suppress(InvalidValue):  # its faults are found with those of other objects
                known.add(record.inputs or {}, record.title)
    for record, options, origin, owner, namespace, is_expanded in resources:
        declaration = None if is_expanded else owner
        manifest = _as_read(record.token, record.read_id) if record.read_id else record.inputs
        if manifest is None or (record.token.endswith("List") and "items" in manifest):
            continue
        if is_expanded and "/".join(group_and_kind(manifest)) not in cluster_scoped:
            manifest = with_namespace(manifest, namespace)
        identity = {key: str(manifest.get(key)) for key in ("apiVersion", "kind")}
        is_patch = record.token.endswith(f":{identity['kind']}Patch")
        kind = (
            declaration.kind
            if declaration
            else kind_of(identity["apiVersion"], identity["kind"], is_patch)
        )
        is_untyped = kind.is_custom and not kind.shape.fixed
        typed = (
            known.find(identity["apiVersion"], identity["kind"], is_patch)
            if known and is_untyped
            else None
        )
        kind = typed or kind
        reader = None if record.fits and not typed else ManifestReader(kind, manifest)
        one = StackObject(
            kind,
            reader.view | identity if reader else manifest,
            record.title,
            origin,
            "/".join(group_and_kind(identity)) not in cluster_scoped,
            logical_name=record.name,
            is_named=record.is_named,
            gets_suffix=adds_suffixes and not (record.is_named or options.import_),
            provider=options.provider,
            is_partial=is_patch or bool(record.read_id),
            ignore_changes=options.ignore_changes,
            checking=owner.checking if owner else checking,
        )
        one.folder = None  # a program is one stack, wherever its files are
        if declaration:
            declaration.describe(one)
        if reader and not record.read_id and (typed or not declaration) and one.checking.is_on:
            context = Context(is_patch, is_resource=True, kubernetes=one.checking.kubernetes)
            context = context._replace(logical_name=None if record.is_named else record.name)
            one.problems = list(
                dict.fromkeys([*one.problems, *reader.problems(context, one.title, one.origin)])
            )
        yield one


def _as_read(token: str, resource_id: str) -> dict[str, Any]:
    _, api_version, kind = token.split(":")
    known = {"metadata": sdk.UNKNOWN} if resource_id == sdk.UNKNOWN else of_existing(resource_id)
    return {"apiVersion": api_version.removeprefix("core/"), "kind": kind, **known}
