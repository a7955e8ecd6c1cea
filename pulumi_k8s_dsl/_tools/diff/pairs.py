"""Which object of one side is which of the other."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from ..._helm.sources.wanted import HASH
from ..._model.base.urns import Urn
from ..._model.records.record import Record
from .labels import as_json, kind_label, names_of, open_metadata, place_of


def paired(
    old: Sequence[Record], new: Sequence[Record], keys: Callable[[Record], Iterable[Hashable]]
) -> dict[Record, Record]:
    """The old object of each new one that has one. An earlier key wins over a later one."""
    waiting: dict[Hashable, deque[Record]] = {}
    for record in old:
        for key in keys(replace(record, options={})):
            waiting.setdefault(key, deque()).append(record)
    wishes = sorted(
        ((rank, key, record) for record in new for rank, key in enumerate(keys(record))),
        key=lambda w: w[0],
    )
    pairs, taken = dict[Record, Record](), set[Record]()
    for _, key, record in wishes:
        while record not in pairs and waiting.get(key):
            if (other := waiting[key].popleft()) not in taken:
                pairs[record] = other
                taken.add(other)
    return {record: pairs[record] for record in new if record in pairs}


def by_urn(record: Record) -> list[Hashable]:
    former = [*record.options.get("aliases", ()), *record.options.get("other_types", ())]
    urns = [Urn.of(urn).in_any_stack for urn in [record.urn, *former]]
    return [(urn, place_of(record)) if record.is_in_release else urn for urn in urns]


def likeness(record: Record) -> list[Hashable]:
    """What stays when an object is renamed: its place, all but its name, or its generator."""
    metadata = {k: v for k, v in open_metadata(record).items() if k != "name"}
    rest = as_json({**record.body, "metadata": metadata})
    namespace, name = names_of(record)
    is_config = kind_label(record) in ("ConfigMap", "Secret")
    unhashed = [(kind_label(record), namespace, re.sub(HASH, "", name))] if is_config else []
    return [place_of(record), (kind_label(record), rest), *unhashed]
