"""Manifests as a side, and any other side in the form in which it is compared with them."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..._helm.expanding.random_values import RandomValues
from ..._model.records.record import Record
from ..._model.values.identity import with_name
from ..._model.values.nodes import SCALARS
from ..._model.values.secrets import with_secret_data
from ..._model.values.special import Cause, Unknown
from ..._model.values.walking import mapped
from ..convert.server_fields import drop_server_fields
from ..diff.changes import Gap
from ..diff.labels import is_manifest, names_of, place_of
from ..diff.unknown_values import without_origins
from ..inputs.paths import Paths
from .live import is_live, resolved, without_additions
from .side import Side


def side_of_files(paths: Paths, top: str, gaps: Sequence[Gap]) -> Side:
    objects = []
    for document in paths.documents:
        body = paths.random.get(id(document), RandomValues()).as_unknowns(document.body)
        file = os.path.relpath(document.source, top)
        objects.append(Record(body=with_secret_data(body), file=file))
    return Side("files", objects, gaps)


def as_in_files(old: Side, new: Side) -> tuple[list[Record], list[Record], list[Gap]]:
    """Both lists of objects, with no URNs, and with nothing that only a cluster has."""
    sides = [[record for record in side.objects if is_manifest(record)] for side in (old, new)]
    are_live = [
        side.form == "files" and any(is_live(r.body) for r in side.objects) for side in (old, new)
    ]
    gaps: list[Gap] = []
    if are_live[0] != are_live[1]:
        live = are_live.index(True)
        wanted, sides[live], gaps = resolved(sides[1 - live], sides[live])
        sides[1 - live] = wanted
        sides[live] = without_additions(sides[live], wanted)
    sides = [[*map(_as_in_a_file, side)] for side in sides]
    # A file is named only where a folder has variants of one object, as for several environments.
    counts = (Counter(map(place_of, side)) for side in sides)
    twice = {place for count in counts for place in count if count[place] > 1}
    before, after = (
        [r if place_of(r) in twice and r.file != "." else replace(r, file=None) for r in side]
        for side in sides
    )
    return before, after, gaps


def _as_in_a_file(record: Record) -> Record:
    body = mapped(record.body, _without_suffix, SCALARS)
    record = replace(record, body=body)
    if not record.urn:
        drop_server_fields(body, adopt=False)
        return record
    return replace(record, body=with_name(without_origins(body), names_of(record)[1]))


def _without_suffix(value: object) -> object:
    if type(value) is not Unknown or Cause.SUFFIX not in value.causes:
        return value
    parts = [p for p in value.parts if isinstance(p, str) or p.cause is not Cause.SUFFIX]
    return "".join(map(str, parts)) if value.causes == {Cause.SUFFIX} else Unknown(tuple(parts))
