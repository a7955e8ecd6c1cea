"""Which factory makes a manifest's kind: a built-in one, a generated one, or `custom_resource`."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..._model.schema.built_in import API_PACKAGE, MODULES, TOP_LEVEL
from ..._model.schema.shapes import Catalog, Kind, catalog_of
from ..code.variables import LIBRARY
from ..generate.known_kinds import generated_catalog, generated_package


class FactoryName(NamedTuple):
    module: str  # the shortest path to it
    name: str
    kind: Kind

    @property
    def is_typed(self) -> bool:
        return not self.kind.is_untyped


class _Package(NamedTuple):
    top: str  # where the top-level names are
    root: str  # where the modules are
    modules: Mapping[str, str]
    top_level: Mapping[str, tuple[str, str]]

    def catalog(self, module: str) -> Catalog:
        return (
            catalog_of(module) if self is BUILT_IN else generated_catalog(f"{self.root}.{module}")
        )

    def factory(self, kind: Kind) -> FactoryName:
        module = kind.shape.catalog.module
        own = module.removeprefix(f"{self.root}."), kind.factory
        top = (name for name, found in self.top_level.items() if found == own)
        name = next(top, None)
        return (
            FactoryName(self.top, name, kind) if name else FactoryName(module, kind.factory, kind)
        )


BUILT_IN = _Package(LIBRARY, API_PACKAGE, MODULES, TOP_LEVEL)


class Factories:
    def __init__(self, crds: Path | None) -> None:
        self._packages = [BUILT_IN]
        if crds is not None:
            name, index = generated_package(crds)
            self._packages.append(_Package(name, name, index.MODULES, index.TOP_LEVEL))
        self._by_version: dict[str, dict[str, FactoryName]] = {}
        custom = catalog_of("apiextensions").kind("custom_resource")
        self._untyped = FactoryName(LIBRARY, custom.factory, custom)

    def find(self, api_version: str, kind: str) -> FactoryName:
        return self.kinds_in(api_version).get(kind, self._untyped)

    def kinds_in(self, api_version: str) -> dict[str, FactoryName]:
        if api_version not in self._by_version:
            self._by_version[api_version] = self._load(api_version)
        return self._by_version[api_version]

    def _load(self, api_version: str) -> dict[str, FactoryName]:
        found = {}
        for package in self._packages:
            if module := package.modules.get(api_version):
                catalog = package.catalog(module)
                for name, facts in catalog.facts["kinds"].items():
                    if facts["role"] == "object" and _can_be_named(kind := catalog.kind(name)):
                        found[kind.shape.fixed["kind"]] = package.factory(kind)
        return found


def _can_be_named(kind: Kind) -> bool:
    """All but Status, which is an answer of the server rather than an object."""
    return "name" in kind.shape.by_wire["metadata"].type.shape.by_wire
