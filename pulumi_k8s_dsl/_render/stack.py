"""What was recorded, as the objects that the checks of a whole stack take."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from .._base import sdk
from .._rules.rule import Context
from .._schema.kinds import kind_of
from .._stack.manifests import ManifestReader
from .._stack.objects import Checking, StackObject
from .outputs import group_and_kind, of_existing
from .recorder import Recorded


def stack_objects(
    resources: Iterable[Recorded],
    cluster_scoped: Collection[str],
    checking: Checking,
    adds_suffixes: bool,
) -> Iterator[StackObject]:
    """`checking` is for those of the plain SDK."""
    for record, options, origin, declaration in resources:
        manifest = _as_read(record.token, record.read_id) if record.read_id else record.inputs
        if manifest is None or (record.token.endswith("List") and "items" in manifest):
            continue
        identity = {key: str(manifest.get(key)) for key in ("apiVersion", "kind")}
        is_patch = record.token.endswith(f":{identity['kind']}Patch")
        kind = (
            declaration.kind
            if declaration
            else kind_of(identity["apiVersion"], identity["kind"], is_patch)
        )
        reader = None if record.fits else ManifestReader(kind, manifest)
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
            checking=checking,
        )
        if declaration:
            declaration.describe(one)
        elif reader and not record.read_id:
            context = Context(is_patch, is_resource=True, kubernetes=checking.kubernetes)
            one.problems = reader.problems(context, one.title, origin)
        yield one


def _as_read(token: str, resource_id: str) -> dict[str, Any]:
    _, api_version, kind = token.split(":")
    known = {"metadata": sdk.UNKNOWN} if resource_id == sdk.UNKNOWN else of_existing(resource_id)
    return {"apiVersion": api_version.removeprefix("core/"), "kind": kind, **known}
