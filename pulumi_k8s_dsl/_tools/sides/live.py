"""Brings the output of `kubectl get` together with the objects that should be there."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from ..._helm.sources.hook_events import hook_events
from ..._model.base.urns import Urn
from ..._model.records.record import Record
from ..._model.schema.option_paths import steps_of
from ..._model.values.identity import has_name, metadata_of
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Body, Cause, Source, Unknown
from ..._model.values.views import entries, value_at
from ..._model.values.walking import mapped
from ..convert.adoption import other_owner
from ..diff.changes import Gap
from ..diff.labels import is_patch, label, name_in_urn, names_of, place_of, type_label
from ..diff.pairs import paired
from .server_defaults import without_defaults

_SUFFIX = re.compile(r"-[0-9a-f]{8}\b|-\[suffix\]")
_RELEASE_NAME = "meta.helm.sh/release-name"


def is_live(body: Body) -> bool:
    return bool(metadata_of(body).get("uid"))


def resolved(
    wanted: Sequence[Record], live: Sequence[Record]
) -> tuple[list[Record], list[Record], list[Gap]]:
    """`wanted` with its real names and with what was assigned, and the live objects that count."""
    releases = {record.made_by.name for record in wanted if record.made_by and record.is_in_release}
    live = [_with_plain_release_name(record, releases) for record in live]
    patched = {_short(record)[::2] for record in wanted if is_patch(record)}
    gaps = [Gap(label(r), "a patch sets only a part of an object") for r in wanted if is_patch(r)]
    wanted, live = ([r for r in side if _short(r)[::2] not in patched] for side in (wanted, live))
    pairs = paired(live, wanted, _keys)
    by_urn = {Urn.of(r.urn).in_any_stack: r for r in pairs if r.urn and not r.is_in_release}

    def real(part: str | Source) -> Any:
        record = None if isinstance(part, str) else by_urn.get(part.name)
        if isinstance(part, str) or not record or part.digest:
            return part
        if part.cause is Cause.SUFFIX:
            return names_of(pairs[record])[1].removeprefix(name_in_urn(record))
        path = (int(step) if str(step).isdigit() else step for step in steps_of(part.detail))
        found = value_at(pairs[record].body, *path)
        return part if found is None else found

    def filled_in(value: Any) -> Any:
        if type(value) is not Unknown:
            return value
        parts = [*map(real, value.parts)]
        if any(isinstance(part, Source) for part in parts):
            return Unknown(tuple(p if isinstance(p, Source) else str(p) for p in parts))
        return parts[0] if len(parts) == 1 else "".join(map(str, parts))

    result = []
    for record in wanted:
        body = mapped(record.body, filled_in, SCALARS)
        if record in pairs:
            namespace, name = names_of(pairs[record])
            metadata = {**metadata_of(body), "name": name, "namespace": namespace or None}
            result.append(replace(record, body={**body, "metadata": metadata}))
        elif not (record.is_in_release and hook_events(body)):  # Helm may have deleted a hook
            result.append(replace(record, body=body))
    kept, services = set(pairs.values()), [r for r in live if r.type == "/Service"]
    selecting = {"/".join(names_of(r)) for r in services if value_at(r.body, "spec", "selector")}
    return result, [r for r in live if r in kept or not other_owner(r.body, selecting)], gaps


def _short(record: Record) -> tuple[str, ...]:
    """Its type, its namespace and its name, with nothing that looks like a suffix."""
    return type_label(record), *(_SUFFIX.sub("", text) for text in names_of(record))


def _keys(record: Record) -> list[Hashable]:
    """Pulumi may add to a name, and the kubeconfig may give the namespace."""
    (namespace, name), short = names_of(record), _short(record)
    is_there, metadata = is_live(record.body), metadata_of(record.body)
    has_suffix = not has_name(metadata) or Unknown in map(type, metadata.values())
    keys: list[Hashable] = [place_of(record)]
    if is_there or not namespace:
        keys.append((type_label(record), name))
    if is_there or has_suffix:
        keys.append((short[0], short[1] or "default", short[2]))
    if is_there or (has_suffix and not namespace):
        keys.append((short[0], "", short[2]))
    return keys


def _with_plain_release_name(record: Record, releases: set[str]) -> Record:
    """A release with no name of its own is rendered under its logical name."""
    name = str(value_at(record.body, "metadata", "annotations", _RELEASE_NAME))
    if (plain := _SUFFIX.sub("", name)) not in releases or name in releases:
        return record
    body = mapped(record.body, lambda v: v.replace(name, plain) if type(v) is str else v)
    return replace(record, body=body)


def without_additions(live: Sequence[Record], wanted: Sequence[Record]) -> list[Record]:
    """Without what the cluster has filled in, where the other side has no value."""
    bodies = {place_of(record): record.body for record in wanted}
    schemas = {}
    for crd in (r.body for r in [*wanted, *live] if r.kind_name == "CustomResourceDefinition"):
        group, kind = value_at(crd, "spec", "group"), value_at(crd, "spec", "names", "kind")
        for _, version in entries(crd, "spec", "versions"):
            schema = value_at(version, "schema", "openAPIV3Schema")
            schemas[f"{group}/{value_at(version, 'name')}", str(kind)] = schema
    result = []
    for record in live:
        schema = schemas.get((record.api_version, record.kind_name))
        body = without_defaults(record.body, bodies.get(place_of(record), {}), schema)
        result.append(replace(record, body=body))
    return result
