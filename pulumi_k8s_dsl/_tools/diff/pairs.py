"""Which object of one side is which of the other."""

import json
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from ..._checks.objects.completing import CHART_TOKENS
from ..._helm.expanding.wanted import HASH
from ..._model.base.urns import Urn
from ..._model.schema.kinds import kind_of
from .labels import Object


def paired(
    old: Sequence[Object], new: Sequence[Object], keys: Callable[[Object], Iterable[Hashable]]
) -> dict[Object, Object]:
    """The old object of each new one that has one. An earlier key wins over a later one."""
    waiting: dict[Hashable, list[Object]] = {}
    for one in old:
        for key in keys(replace(one, former_urns=())):
            waiting.setdefault(key, []).append(one)
    wishes = sorted(
        ((rank, key, one) for one in new for rank, key in enumerate(keys(one))), key=lambda w: w[0]
    )
    pairs, taken = dict[Object, Object](), set[Object]()
    for _, key, one in wishes:
        free = (other for other in waiting.get(key, ()) if other not in taken)
        if one not in pairs and (other := next(free, None)):
            pairs[one] = other
            taken.add(other)
    return {one: pairs[one] for one in new if one in pairs}


def by_urn(one: Object) -> list[Hashable]:
    """A built-in kind, and any object of a chart, has an alias for each of its other versions."""
    urns = [Urn.of(urn).in_any_stack for urn in [one.urn, *one.former_urns]]
    if one.release:
        return [(urn, one.place) for urn in urns]
    if one.is_manifest and Urn.of(one.urn).ancestry.endswith(CHART_TOKENS):
        urns = [re.sub(r"/v\w+(?=:\w+::)", "", urn, count=1) for urn in urns]
    elif (
        one.is_manifest and not kind_of(one.manifest["apiVersion"], one.manifest["kind"]).is_custom
    ):
        urns = [re.sub(r"kubernetes:[^:$]+:(\w+)(?=::)", r"\1", urn, count=1) for urn in urns]
    return [*urns]


def likeness(one: Object) -> list[Hashable]:
    """What stays when an object is renamed: its place, all but its name, or its generator."""
    metadata = {k: v for k, v in one.metadata.items() if k != "name"}
    rest = json.dumps({**one.manifest, "metadata": metadata}, sort_keys=True)
    is_config = one.kind in ("ConfigMap", "Secret")
    unhashed = [(one.kind, one.namespace, re.sub(HASH, "", one.name))] if is_config else []
    return [one.place, (one.kind, rest), *unhashed]
