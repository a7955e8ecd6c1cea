"""The schema model at run time. A shape is read from its facts when it is first used."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ..base.messages import Path
from .built_in import API_PACKAGE, data_of
from .facts import CHART_ROLES, FieldFacts, KindFacts, ModuleFacts, ShapeFacts, TypeFacts


class ValueType:
    """What a field, a list item or a map value takes."""

    def __init__(self, facts: TypeFacts, catalog: Catalog | None = None) -> None:
        self.facts = facts
        self.catalog = catalog
        self.form = facts["form"]
        self.refers = facts.get("refers", ())
        self.limits = facts.get("limits", {})

    @cached_property
    def of(self) -> ValueType:
        return ValueType(self.facts["of"], self.catalog) if "of" in self.facts else ANY

    @cached_property
    def otherwise(self) -> ValueType | None:
        if "loose" in self.facts:
            return ANY
        return (
            ValueType(self.facts["otherwise"], self.catalog) if "otherwise" in self.facts else None
        )

    @cached_property
    def shape(self) -> Shape:
        assert self.catalog is not None
        return self.catalog.shape(self.facts["shape"])

    @cached_property
    def innermost(self) -> ValueType:
        """The type below all lists and maps."""
        return self.of.innermost if self.form in ("list", "map") else self


ANY = ValueType({"form": "any"})


class Field:
    def __init__(self, name: str, facts: FieldFacts, catalog: Catalog | None = None) -> None:
        self.name = name
        self.facts = facts
        self.wire = facts.get("wire", name)
        self.sent = facts.get("sent", self.wire)
        self.required = facts.get("required", False)
        self.secret = facts.get("secret", False)
        self.fixed = facts.get("fixed")
        self.type = ValueType(facts, catalog)


class Shape:
    """A set of fields. `base` is the shape that a resource's or a patch's own was cut from."""

    def __init__(
        self,
        name: str,
        facts: ShapeFacts,
        catalog: Catalog,
        base: Shape | None = None,
        is_patch: bool = False,
    ) -> None:
        self.name = name
        self.catalog = catalog
        self.base = base or self
        self.is_open = self.base.name in catalog.facts.get("open", ())
        self.doc = catalog.facts.get("docs", {}).get(self.base.name)
        self.is_patch = is_patch
        self.makes_objects = False  # as a chart does
        self.is_values = "chart" in catalog.facts and name not in ("Chart", "Release")
        self.fields = {n: Field(n, field, catalog) for n, field in facts.items()}
        self.by_wire = {field.wire: field for field in self.fields.values()}
        seconds = {f.facts["also"]: f for f in self.fields.values() if "also" in f.facts}
        self.by_name = self.fields | seconds if seconds else self.fields
        self.by_key = {**self.by_name, **{f.sent: f for f in self.fields.values()}, **self.by_wire}
        self.sent_as = {f.wire: f.sent for f in self.fields.values() if f.sent != f.wire}
        self.required = {field.wire: field for field in self.fields.values() if field.required}
        self.fixed = {field.wire: field.fixed for field in self.fields.values() if field.fixed}
        self.classes: dict[str, type[Any]] = {}  # made by the builders, on first use
        self.rules: Any = None  # looked up by the checks, on first use
        self.links: dict[str, ValueType] | None = None  # likewise, by those of the stack

    @property
    def like(self) -> Shape | None:
        """The built-in shape that this is a CRD's or a chart's copy of."""
        name = self.catalog.facts.get("like", {}).get(self.name)
        return self.catalog.shape(name) if name else None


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
        self.shape = Shape(self.name, own, catalog, base, is_patch=self.role == "patch")
        self.shape.makes_objects = self.role in CHART_ROLES
        self.is_untyped = self.is_custom and not self.shape.fixed  # `custom_resource` and its patch

    @cached_property
    def pod_path(self) -> tuple[str, ...] | None:
        """The way to its pod template, by wire names. A Pod is its own."""
        if self.shape.fixed == {"apiVersion": "v1", "kind": "Pod"}:
            return ()
        shape, path = self.shape, []
        for name in self.facts.get("pod", ()):
            path.append(shape.fields[name].wire)
            shape = shape.fields[name].type.shape
        return tuple(path) or None

    def token(self, api_version: str, name: str) -> str:
        """Pulumi's name for the type. A custom resource may be of any version and kind."""
        if "/" not in api_version and not self.is_custom:
            api_version = self.facts["sdk"].rpartition(".")[0].replace(".", "/")  # "core/v1"
        return f"kubernetes:{api_version}:{name}{'Patch' if self.role == 'patch' else ''}"


class Catalog:
    """The shapes and kinds of one generated module."""

    def __init__(self, module: str, facts: ModuleFacts, crd: str | None = None) -> None:
        self.module = module
        self.crd = crd  # the place of the CRD that it was read from, if findings should name it
        self.facts = facts
        self.sdk = facts.get("sdk")
        self._shapes: dict[str, Shape] = {}
        self._kinds: dict[str, Kind] = {}

    # setdefault makes threads that race here agree on one object.
    def shape(self, name: str) -> Shape:
        module, _, local = name.rpartition(".")
        if module:
            return catalog_of(module).shape(local)
        return self._shapes.get(name) or self._shapes.setdefault(
            name, Shape(name, self.facts["shapes"][name], self)
        )

    def kind(self, factory: str) -> Kind:
        return self._kinds.get(factory) or self._kinds.setdefault(
            factory, Kind(factory, self.facts["kinds"][factory], self)
        )


_BUILT_IN: dict[str, Catalog] = {}


def catalog_of(module: str) -> Catalog:
    """A built-in one, such as "core.v1"."""
    return _BUILT_IN.get(module) or _BUILT_IN.setdefault(
        module, Catalog(f"{API_PACKAGE}.{module}", data_of(module))
    )


def walk_types(shape: Shape, path: Path) -> Iterator[tuple[Path, ValueType, bool]]:
    """Each step of `path` that the schema describes, and whether a secret field was passed."""
    type_: ValueType | None = None
    secret = False
    for depth, step in enumerate(path, start=1):
        if type_ is None or type_.form == "object":
            field = (type_.shape if type_ else shape).by_wire.get(str(step))
            if field is None:
                return
            type_, secret = field.type, secret or field.secret
        else:
            type_ = type_.of
        yield path[:depth], type_, secret


def is_secret_path(shape: Shape, path: Path) -> bool:
    return any(secret for _, _, secret in walk_types(shape, path))


def reachable(shape: Shape, seen: set[Shape]) -> set[Shape]:
    seen.add(shape)
    for field in shape.fields.values():
        type_ = field.type.innermost
        if type_.form == "object" and type_.shape not in seen:
            reachable(type_.shape, seen)
    return seen
