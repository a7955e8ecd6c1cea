"""The schema model at run time. A shape is read from its facts when it is first used."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from .model import FieldFacts, KindFacts, ModuleFacts, ShapeFacts, TypeFacts
from .sites import Path

API_PACKAGE = "pulumi_k8s_dsl.api"


class Finding(NamedTuple):
    """What a rule reports. The path starts at the value that the rule was given."""

    path: Path
    message: str
    warning: bool = False


class Rule(NamedTuple):
    """A check on a plain tree with wire names."""

    check: Callable[[Any], Iterable[Finding]]
    field: str | None = None  # given that field's value, if set; otherwise given the object
    complete: bool = False  # holds only for whole objects, so patches skip it


class Type:
    """What a field, a list item or a map value takes."""

    def __init__(self, facts: TypeFacts, catalog: Catalog | None = None) -> None:
        self.facts = facts
        self.catalog = catalog
        self.form = facts["form"]
        self.refers = facts.get("refers", ())

    @cached_property
    def of(self) -> Type:
        return Type(self.facts["of"], self.catalog) if "of" in self.facts else ANY

    @cached_property
    def otherwise(self) -> Type | None:
        return Type(self.facts["otherwise"], self.catalog) if "otherwise" in self.facts else None

    @cached_property
    def shape(self) -> Shape:
        assert self.catalog is not None
        return self.catalog.shape(self.facts["shape"])

    @property
    def innermost(self) -> Type:
        """The type below all lists and maps."""
        return self.of.innermost if self.form in ("list", "map") else self


ANY = Type({"form": "any"})


class Field:
    def __init__(self, name: str, facts: FieldFacts, catalog: Catalog | None = None) -> None:
        self.name = name
        self.facts = facts
        self.wire = facts.get("wire", name)
        self.sent = facts.get("sent", self.wire)
        self.required = facts.get("required", False)
        self.secret = facts.get("secret", False)
        self.fixed = facts.get("fixed")
        self.type = Type(facts, catalog)


class Shape:
    """A set of fields. `base` is the shape that a resource's or a patch's own was cut from."""

    def __init__(
        self,
        name: str,
        facts: ShapeFacts,
        catalog: Catalog,
        base: Shape | None = None,
        fragment: bool = False,
    ) -> None:
        self.name = name
        self.catalog = catalog
        self.base = base or self
        self.is_open = self.base.name in catalog.facts.get("open", ())
        self.doc = catalog.facts.get("docs", {}).get(self.base.name)
        self.fragment = fragment
        self.fields = {n: Field(n, field, catalog) for n, field in facts.items()}
        self.by_wire = {field.wire: field for field in self.fields.values()}
        self.by_key = {**self.fields, **{f.sent: f for f in self.fields.values()}, **self.by_wire}
        self.sent_as = {f.wire: f.sent for f in self.fields.values() if f.sent != f.wire}
        self.required = [field for field in self.fields.values() if field.required]
        self.fixed = {field.wire: field.fixed for field in self.fields.values() if field.fixed}
        self.classes: dict[str, type[Any]] = {}

    @cached_property
    def rules(self) -> dict[str | None, list[Rule]]:
        """By the field that they are given; None is the object."""
        rules: dict[str | None, list[Rule]] = {}
        for rule in self.catalog.rules_for(self.base):
            rules.setdefault(rule.field, []).append(rule)
        return rules


class Kind:
    """Something that a factory creates."""

    def __init__(self, factory: str, facts: KindFacts, catalog: Catalog) -> None:
        self.factory = factory
        self.facts = facts
        self.name = facts["name"]
        self.role = facts["role"]
        self.is_manifest = self.role in ("object", "patch", "list")
        self.is_custom = facts["sdk"].startswith("apiextensions.CustomResource")
        base = catalog.shape(facts["shape"])
        without = facts.get("without", ())
        own = {name: field.facts for name, field in base.fields.items() if name not in without}
        self.shape = Shape(self.name, own, catalog, base, fragment=self.role == "patch")


class Catalog:
    """The shapes and kinds of one generated module."""

    def __init__(
        self, module: str, facts: ModuleFacts, rules_for: Callable[[Shape], Sequence[Rule]]
    ) -> None:
        self.module = module
        self.facts = facts
        self.sdk = facts.get("sdk")
        self.rules_for = rules_for
        self._shapes: dict[str, Shape] = {}
        self._kinds: dict[str, Kind] = {}

    # setdefault makes threads that race here agree on one object.
    def shape(self, name: str) -> Shape:
        module, _, local = name.rpartition(".")
        if module:
            return catalog_of(f"{API_PACKAGE}.{module}").shape(local)
        return self._shapes.get(name) or self._shapes.setdefault(
            name, Shape(name, self.facts["shapes"][name], self)
        )

    def kind(self, factory: str) -> Kind:
        return self._kinds.get(factory) or self._kinds.setdefault(
            factory, Kind(factory, self.facts["kinds"][factory], self)
        )


def catalog_of(module: str) -> Catalog:
    catalog: Catalog = importlib.import_module(module)._catalog
    return catalog
