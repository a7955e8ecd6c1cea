"""The case table, with no server. `tests/cluster/test_rules.py` has a server judge the same."""

import importlib
import pkgutil
import random

import pulumi
import pytest

from pulumi_k8s_dsl import _checks, scope, unchecked
from pulumi_k8s_dsl._checks.objects import validation
from pulumi_k8s_dsl._checks.objects.rule_index import tables_for
from pulumi_k8s_dsl._checks.rules import metadata
from pulumi_k8s_dsl._model.base.errors import InvalidResource
from pulumi_k8s_dsl._model.schema.built_in import MODULES
from pulumi_k8s_dsl._model.schema.shapes import catalog_of

from .cases import CASES, OBJECTS, changed
from .support import kind_of, outcome, places, with_empty_text

TABLES = {
    name: module.RULES
    for _, name, _ in pkgutil.walk_packages(_checks.__path__, f"{_checks.__name__}.")
    if hasattr(module := importlib.import_module(name), "RULES")
}
SMALL = [case for case in CASES if len(str(case)) < 3000]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_invalid_object_is_reported_and_its_valid_twin_is_not(case):
    with_advice = case.section == "advises"
    result = outcome(case.invalid, with_advice=with_advice)
    is_certain = case.found[0][0] == "missing-port"
    assert result.found == case.found
    assert (result.error is not None) == (case.section == "cases" or is_certain)
    assert outcome(case.valid, with_advice=with_advice) == (None, [])


def test_every_rule_finds_something_in_some_case(monkeypatch):
    fired = set()
    run = validation._Inspection._run

    def recording(self, rules, *arguments):
        for rule in rules:
            before = list(self.findings)
            run(self, [rule], *arguments)
            if self.findings != before:
                fired.add(rule.check)

    monkeypatch.setattr(validation._Inspection, "_run", recording)
    for manifest in [*(case.invalid for case in CASES), *with_empty_text()]:
        outcome(manifest, with_advice=True)
    assert [
        (key, rule.field, rule.check.__qualname__)
        for table in TABLES.values()
        for key, rules in table.items()
        for rule in rules
        if rule.check not in fired
    ] == []


def test_every_table_entry_is_reached_by_a_shape():
    reached = set()
    for module in MODULES.values():
        group = module.partition(".")[0]
        for shape in catalog_of(module).facts["shapes"]:
            for table in map(id, tables_for(group)):
                reached |= {(table, f"{group}.{shape}"), (table, f"{module}.{shape}")}
    reached |= {(id(metadata.RULES), f"meta.{s}") for s in catalog_of("meta.v1").facts["shapes"]}
    assert [
        key for table in TABLES.values() for key in table if (id(table), key) not in reached
    ] == []


def test_valid_object_stays_valid_whichever_value_is_an_output():
    chance = random.Random(1)
    output = pulumi.Output.from_input(None)
    for case in SMALL:
        found = places(case.valid)
        near_the_fault = [p for p in found if p.value != _at(case.invalid, p.path)]
        for place in _some(chance, near_the_fault, 3) + _some(chance, found, 1):
            hidden = changed(case.valid, place.path, "hidden")
            _at(hidden, place.path[:-1])[place.path[-1]] = output
            assert outcome(hidden) == (None, []), (case.id, place.path)


def test_any_part_of_a_valid_object_is_a_valid_patch():
    chance = random.Random(2)
    for case in SMALL:
        optional = [p for p in places(case.valid) if p.field and p.path[0] != "metadata"]
        for place in _some(chance, optional, 2):
            patch = changed(case.valid, place.path, None)
            # A protocol is part of a port's identity, and an attribute is replaced whole.
            is_indivisible = place.path[-1] == "protocol" or place.shape.name == "DeviceAttribute"
            if "name" in patch["metadata"] and not is_indivisible:
                with scope(silence="not-sent"):  # which is about the provider, and not the server
                    assert outcome(patch, "Patch") == (None, []), (case.id, place.path)


_ODD = {
    "string": ["", " ", "-", "/", "é\n", "0" * 5000],
    "quantity": ["", ".", "1e99999999999999999999", "-1e-9999999", "9" * 5000],
    "integer": [0, -1, 2**53],
    "int-or-string": [0, "", "%", "²", "9" * 5000 + "%"],
    "boolean": [True, False],
    "list": [[]],
    "map": [{}],
    "object": [{}],
}


@pytest.mark.parametrize("share", [0.4, pytest.param(2, marks=pytest.mark.whole)])
def test_no_rule_crashes_on_missing_opaque_or_odd_values(share):
    chance = random.Random(3)
    manifests = [*OBJECTS.values(), *(m for case in SMALL for m in (case.valid, case.invalid))]
    for manifest in chance.sample(manifests * 2, int(len(manifests) * share)):
        for _ in range(chance.randint(1, 3)):
            place = chance.choice(places(manifest))
            values = [None, unchecked(1), *_ODD.get(place.type.form, ())]
            damaged = changed(manifest, place.path, chance.choice(values))
            manifest = damaged if places(damaged) else manifest
        suffix = chance.choice(["", "", "Patch"])
        error = outcome(manifest, suffix if kind_of(manifest, suffix) else "").error
        assert error is None or isinstance(error, InvalidResource), manifest


def _some(chance, items, count):
    return chance.sample(items, min(count, len(items)))


def _at(tree, path):
    try:
        for step in path:
            tree = tree[step]
    except (LookupError, TypeError):
        return None
    return tree
