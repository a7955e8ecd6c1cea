"""A real API server judges the case table, the names, the enums and the required fields."""

import random
from collections import defaultdict
from fnmatch import fnmatchcase

import pytest

from maintenance.required import ALSO_REQUIRED, NOT_REQUIRED
from tests.rules.cases import CASES, OBJECTS, changed
from tests.rules.support import outcome, places, with_empty_text

from .server import LATEST

pytestmark = pytest.mark.cluster

_OLDER_SERVERS = {"events.k8s.io/v1beta1": "1.24.3", "resource.k8s.io/v1alpha2": "1.29.4"}
_NAMES = ["a.b", "1a", "A", "a_b", "a:b", "a/b", "a-", "a" * 53, "a" * 64, "a" * 254]


@pytest.fixture(scope="module")
def accepts(server_at):
    def ask(manifest):
        version = _OLDER_SERVERS.get(manifest["apiVersion"], LATEST)
        return server_at(version).dry_run(manifest).accepted

    return ask


@pytest.fixture(scope="module")
def samples():
    """For each field, by name: places in valid objects where it is set, in differing company."""
    found = defaultdict(dict)
    for manifest in [*OBJECTS.values(), *(c.valid for c in CASES if c.section != "advises")]:
        everywhere = places(manifest)
        for place in everywhere:
            if place.field and place.path not in [("metadata",), ("metadata", "name")]:
                company = frozenset(
                    p.path[-1] for p in everywhere if p.path[:-1] == place.path[:-1]
                )
                key = manifest["kind"], company, place.value is False
                found[place.name].setdefault(key, (manifest, place))
    return {name: list(by_company.values())[:12] for name, by_company in found.items()}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_server_agrees_on_the_invalid_object_and_its_twin(case, server_at):
    server = server_at(case.server or LATEST)
    verdict = server.dry_run(case.invalid)
    assert verdict.accepted == (case.section in ("tolerates", "advises")), verdict.message
    assert verdict.code != 403, "refused by an admission plugin, which no rule stands for"
    assert (verdict := server.dry_run(case.valid)).accepted, verdict.message


def test_whatever_the_server_warns_of_is_reported(server):
    manifests = [m for case in CASES if not case.server for m in (case.valid, case.invalid)]
    warned = [
        (m, v.warnings) for m in manifests if (v := server.dry_run(m)).accepted and v.warnings
    ]
    assert len(warned) >= 30
    missed = [said for m, said in warned if not outcome(m, with_advice=True).warnings]
    # An empty certificate is a usual placeholder, which a controller fills in.
    assert [said for said in missed if "PEM data" not in said[0]] == []


@pytest.mark.parametrize("name", OBJECTS)
def test_each_kind_takes_the_names_that_the_server_takes(name, accepts):
    assert accepts(OBJECTS[name])
    for text in _NAMES:
        manifest = changed(OBJECTS[name], ("metadata", "name"), text)
        assert (outcome(manifest).error is None) == accepts(manifest), text


@pytest.mark.parametrize("name", OBJECTS)
def test_a_finalizer_with_no_domain_is_refused_only_if_the_server_refuses_it(name, accepts):
    manifest = changed(OBJECTS[name], ("metadata", "finalizers"), ["cleanup"])
    is_judged = manifest["kind"] != "Event"  # its versions differ
    assert (outcome(manifest).error is None) == (accepts(manifest) or not is_judged)


def test_empty_text_is_refused_by_the_server_too(accepts):
    assert [m for m in with_empty_text() if accepts(m) or not outcome(m).error] == []


def test_a_repeated_item_gets_a_warning_if_only_server_side_apply_refuses_it(samples, server):
    warned = set()
    for name, [(manifest, place), *_] in samples.items():
        if place.type.form == "list" and place.value and server.serves(manifest):
            twice = changed(manifest, place.path, [*place.value, place.value[0]])
            error, warnings = outcome(twice)
            if not error and server.dry_run(twice).accepted:
                refusal = server.dry_run_apply(twice).message
                assert ("duplicate entries" in refusal) == bool(warnings), (name, refusal)
                warned |= {name.rpartition(".")[2]} if warnings else set()
    assert {"env", "ports", "finalizers", "hostAliases"} <= warned


def test_enum_in_the_wrong_case_is_refused_by_the_server_too(samples, accepts):
    probed = 0
    for name, [(manifest, place), *_] in samples.items():
        if "enum" in place.type.innermost.facts and place.value:
            is_list = isinstance(place.value, list)
            value = [item.swapcase() for item in place.value] if is_list else place.value.swapcase()
            wrong = changed(manifest, place.path, value)
            assert outcome(wrong).error and not accepts(wrong), name
            probed += 1
    assert probed >= 50


@pytest.mark.parametrize("count", [100, pytest.param(None, marks=pytest.mark.whole)])
def test_missing_field_is_refused_only_if_the_server_refuses_it(samples, accepts, count):
    assert [
        name
        for name in random.Random(4).sample(sorted(samples), count or len(samples))
        for manifest, place in samples[name]
        if outcome(without := changed(manifest, place.path, None)).error and accepts(without)
    ] == []


def _server_does_without(pattern, samples, accepts):
    found = [pair for name in samples if fnmatchcase(name, pattern) for pair in samples[name]]
    assert found, "no valid object in the case table sets this field"
    return any(accepts(changed(manifest, place.path, None)) for manifest, place in found)


@pytest.mark.parametrize("pattern", [p for p in NOT_REQUIRED if not p.endswith(".metadata")])
def test_server_does_without_each_field_that_is_not_required(pattern, samples, accepts):
    assert _server_does_without(pattern, samples, accepts)


@pytest.mark.parametrize("pattern", ALSO_REQUIRED)
def test_server_needs_each_field_that_is_also_required(pattern, samples, accepts):
    assert not _server_does_without(pattern, samples, accepts)
