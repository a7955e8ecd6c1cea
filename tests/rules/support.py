"""Putting a manifest through the DSL, and finding one's way around it."""

import importlib
import warnings
from typing import NamedTuple

from pulumi_k8s_dsl import scope
from pulumi_k8s_dsl._checks.rules import empty_text
from pulumi_k8s_dsl._model.base.errors import DslError, DslWarning
from pulumi_k8s_dsl._model.schema.built_in import MODULES
from pulumi_k8s_dsl._model.schema.shapes import catalog_of

from .cases import CASES, OBJECTS, changed

ADVICE = sorted({rule for case in CASES if case.section == "advises" for rule, _ in case.found})
ADVICE += ["deprecated-api", "removed-api"]


class Outcome(NamedTuple):
    error: DslError | None
    warnings: list[DslWarning]

    @property
    def found(self):
        """Each problem or warning, as its rule's id and its path."""
        problems = self.error.problems if self.error else [w.problem for w in self.warnings]
        return [(problem.rule, problem.path) for problem in problems]


def kind_of(manifest, suffix=""):
    """The built-in kind of `manifest`, or None."""
    if manifest["apiVersion"] not in MODULES:
        return None
    catalog = catalog_of(MODULES[manifest["apiVersion"]])
    kinds = catalog.facts["kinds"].items()
    name = manifest["kind"] + suffix
    return next((catalog.kind(factory) for factory, kind in kinds if kind["name"] == name), None)


def outcome(manifest, suffix="", with_advice=False):
    """What the DSL says to `manifest`, or with the suffix "Patch" to a patch of those fields."""
    kind = kind_of(manifest, suffix)
    factory = getattr(importlib.import_module(kind.shape.catalog.module), kind.factory)
    silenced = [] if with_advice else ADVICE
    with warnings.catch_warnings(record=True) as caught, scope(silence=silenced):
        warnings.simplefilter("always")
        try:
            factory(
                "x", {key: value for key, value in manifest.items() if key != "status"}
            ).create()
        except DslError as error:
            return Outcome(error, [])
    return Outcome(None, [warning.message for warning in caught])


def places(manifest, root=None):
    """Every value below the top: its path, itself, its type, and its shape and field if any."""

    def walk(path, value, kind, shape):
        if shape and isinstance(value, dict):
            for wire, item in value.items():
                if (field := shape.by_wire.get(wire)) and not field.fixed:
                    yield from visit((*path, wire), item, field.type, shape, field)
        elif kind.form in ("list", "map") and isinstance(value, list | dict):
            for key, item in enumerate(value) if isinstance(value, list) else value.items():
                yield from visit((*path, key), item, kind.of, None, None)

    def visit(path, value, kind, shape, field):
        yield Place(path, value, kind, shape, field)
        yield from walk(path, value, kind, kind.shape if kind.form == "object" else None)

    return list(walk((), manifest, None, root or kind_of(manifest).shape))


def with_empty_text():
    """For each field that cannot be "", a valid object of each kind that has it, with "" there."""
    found = {}
    for manifest in [*OBJECTS.values(), *(case.valid for case in CASES if not case.server)]:
        blocks = [(p.path, p.type.shape) for p in places(manifest) if p.type.form == "object"]
        for path, shape in [((), kind_of(manifest).shape), *blocks]:
            key = f"{shape.catalog.sdk.partition('.')[0]}.{shape.name}"
            for name in empty_text.FIELDS.get(key, "").split():
                if (key, name, manifest["kind"]) not in found and name in shape.by_wire:
                    found[key, name, manifest["kind"]] = changed(manifest, (*path, name), "")
    wanted = {(key, name) for key, names in empty_text.FIELDS.items() for name in names.split()}
    assert wanted == {key[:2] for key in found}
    return list(found.values())


class Place(NamedTuple):
    path: tuple
    value: object
    type: object
    shape: object
    field: object

    @property
    def name(self):
        """As in `required.py`: "core.v1.Container.image"."""
        return self.field and f"{self.shape.catalog.sdk}.{self.shape.base.name}.{self.field.wire}"
