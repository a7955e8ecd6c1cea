"""The two figures of docs/checks.md, on manifests that others wrote. `-s` prints them."""

import json
import random
from collections import Counter

import pytest

from tests.rules.cases import changed
from tests.rules.support import kind_of, outcome, places

from .corpus import objects_in
from .mistakes import OF_STRUCTURE, OF_VALUE

pytestmark = [pytest.mark.cluster, pytest.mark.corpus]

_SEED = 20
_LARGEST_MUTATED = 20_000  # bytes of JSON; larger objects take long to judge
_AUTO_NAMED = [("metadata",), ("metadata", "name")]


@pytest.fixture(scope="module")
def accepted(corpus, server):
    """The distinct objects of built-in kinds that the server takes."""
    found = {}
    for manifest in objects_in(corpus):
        if kind_of(manifest) and server.serves(manifest) and manifest.get("metadata"):
            # An export holds these two, which the server sets.
            for path in [("status",), ("metadata", "resourceVersion")]:
                manifest = changed(manifest, path, None)
            found[json.dumps(manifest, sort_keys=True)] = manifest
    return [manifest for manifest in found.values() if server.dry_run(manifest).accepted]


def test_no_object_that_the_server_takes_is_refused(accepted):
    refusals = [str(error) for manifest in accepted if (error := outcome(manifest).error)]
    print(f"\nrefused {len(refusals)} of {len(accepted)} valid objects")
    assert accepted
    assert refusals == []


def _mistaken(manifests, chance):
    """Endlessly: a kind of mistake, then an object, then a place, each drawn evenly."""
    mistakes = OF_STRUCTURE | OF_VALUE
    objects = [(manifest, places(manifest)) for manifest in manifests]
    while True:
        name = chance.choice(list(mistakes))
        fits, make = mistakes[name]
        manifest, everywhere = chance.choice(objects)
        if not (candidates := [place for place in everywhere if fits(place)]):
            continue
        place = chance.choice(candidates)
        is_left_to_pulumi = name.startswith("left") and place.path in _AUTO_NAMED
        mutant = make(manifest, place, chance)
        is_same_kind = all(mutant[key] == manifest[key] for key in ("apiVersion", "kind"))
        can_be_sent = is_same_kind and isinstance(mutant.get("metadata", {}), dict)
        if can_be_sent and mutant != manifest and not is_left_to_pulumi:
            yield name, mutant


@pytest.mark.parametrize("count", [500, pytest.param(2000, marks=pytest.mark.whole)])
def test_nine_in_ten_mistakes_that_the_server_refuses_are_caught(accepted, server, count):
    small = [manifest for manifest in accepted if len(json.dumps(manifest)) <= _LARGEST_MUTATED]
    refused, caught, harmless, false_refusals = Counter(), Counter(), Counter(), []
    for name, mutant in _mistaken(small, random.Random(_SEED)):
        error = outcome(mutant).error
        if server.dry_run(mutant).accepted:
            harmless[name] += 1
            if error and name in OF_VALUE:
                false_refusals.append(str(error))
            continue
        refused[name] += 1
        caught[name] += error is not None
        if refused.total() == count:
            break

    def tally(counts, names):
        return sum(counts[name] for name in names)

    groups = {name: [name] for name in sorted(refused)} | {"of value": OF_VALUE, "all": refused}
    for title, names in groups.items():
        print(f"{title:16} caught {tally(caught, names):4} of {tally(refused, names):4}")
    print(f"refused {len(false_refusals)} of {tally(harmless, OF_VALUE)} harmless changes of value")
    assert caught.total() >= 0.9 * refused.total()
    assert tally(caught, OF_VALUE) >= 0.9 * tally(refused, OF_VALUE)
    assert false_refusals == []
