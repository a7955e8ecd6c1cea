"""Which object of one side is which of the other."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from ..._helm.sources.wanted import HASH
from ..._model.base.urns import Urn
from ..._model.records.makers import CHART_TOKENS
from ..._model.records.record import Record
from ..._model.schema.kinds import kind_of
from .labels import as_json, is_manifest, kind_label, names_of, open_metadata, place_of


def paired(
    old: Sequence[Record], new: Sequence[Record], keys: Callable[[Record], Iterable[Hashable]]
) -> dict[Record, Record]:
    """The old object of each new one that has one. An earlier key wins over a later one."""
    waiting: dict[Hashable, list[Record]] = {}
    for record in old:
        for key in keys(replace(record, options={})):
            waiting.setdefault(key, []).append(record)
    wishes = sorted(
        ((rank, key, record) for record in new for rank, key in enumerate(keys(record))),
        key=lambda w: w[0],
    )
    pairs, taken = dict[Record, Record](), set[Record]()
    for _, key, record in wishes:
        free = (other for other in waiting.get(key, ()) if other not in taken)
        if record not in pairs and (other := next(free, None)):
            pairs[record] = other
            taken.add(other)
    return {record: pairs[record] for record in new if record in pairs}


def by_urn(record: Record) -> list[Hashable]:
    """A built-in kind, and any object of a chart, has an alias for each of its other versions."""
    urns = [Urn.of(urn).in_any_stack for urn in [record.urn, *record.options.get("aliases", ())]]
    if record.is_in_release:
        return [(urn, place_of(record)) for urn in urns]
    if is_manifest(record) and Urn.of(record.urn).ancestry.endswith(CHART_TOKENS):
        urns = [re.sub(r"/v\w+(?=:\w+::)", "", urn, count=1) for urn in urns]
    elif is_manifest(record) and not kind_of(record.api_version, record.kind_name).is_custom:
        urns = [re.sub(r"kubernetes:[^:$]+:(\w+)(?=::)", r"\1", urn, count=1) for urn in urns]
    return [*urns]


def likeness(record: Record) -> list[Hashable]:
    """What stays when an object is renamed: its place, all but its name, or its generator."""
    metadata = {k: v for k, v in open_metadata(record).items() if k != "name"}
    rest = as_json({**record.body, "metadata": metadata})
    namespace, name = names_of(record)
    is_config = kind_label(record) in ("ConfigMap", "Secret")
    unhashed = [(kind_label(record), namespace, re.sub(HASH, "", name))] if is_config else []
    return [place_of(record), (kind_label(record), rest), *unhashed]
