"""Which factory makes a manifest's kind: a built-in one, a generated one, or `custom_resource`."""

import importlib
import keyword
import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from .._base.errors import InvalidValue
from .._schema.shapes import API_PACKAGE, Kind, catalog_of
from ..api import _index
from .names import LIBRARY


class Factory(NamedTuple):
    module: str  # the shortest path to it
    kind: Kind

    @property
    def is_typed(self) -> bool:
        return bool(self.kind.shape.fixed)


class _Package(NamedTuple):
    top: str  # where the top-level names are
    root: str  # where the modules are
    index_: ModuleType


class Factories:
    def __init__(self, crds: Path | None) -> None:
        self._packages = [_Package(LIBRARY, API_PACKAGE, _index)]
        if crds is not None:
            self._packages.append(_generated(crds))
        self._by_version: dict[str, dict[str, Factory]] = {}
        custom = catalog_of(f"{API_PACKAGE}.apiextensions").kind("custom_resource")
        self._untyped = Factory(LIBRARY, custom)

    def find(self, api_version: str, kind: str) -> Factory:
        return self.kinds_in(api_version).get(kind, self._untyped)

    def kinds_in(self, api_version: str) -> dict[str, Factory]:
        if api_version not in self._by_version:
            self._by_version[api_version] = self._load(api_version)
        return self._by_version[api_version]

    def _load(self, api_version: str) -> dict[str, Factory]:
        found = {}
        for top, root, index in self._packages:
            if module := index.MODULES.get(api_version):
                catalog = catalog_of(f"{root}.{module}")
                for name, facts in catalog.facts["kinds"].items():
                    if facts["role"] == "object" and _can_be_named(kind := catalog.kind(name)):
                        is_top = index.TOP_LEVEL.get(name) == (module, name)
                        path = top if is_top else catalog.module
                        found[kind.shape.fixed["kind"]] = Factory(path, kind)
        return found


def _can_be_named(kind: Kind) -> bool:
    """All but Status, which is an answer of the server rather than an object."""
    return "name" in kind.shape.by_wire["metadata"].type.shape.by_wire


def _generated(folder: Path) -> _Package:
    path = folder.resolve()
    name = path.name
    if not (path / "_index.py").is_file():
        raise InvalidValue(f"--crds: {folder} is not a package from `pulumi-k8s-dsl generate`")
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        raise InvalidValue(f"--crds: Python cannot import a folder called {name!r}; rename it")
    sys.path.insert(0, str(path.parent))
    try:
        package = importlib.import_module(name)
    finally:
        sys.path.remove(str(path.parent))
    if path not in (Path(place).resolve() for place in getattr(package, "__path__", ())):
        raise InvalidValue(f"--crds: another module is called {name!r}; rename the folder")
    return _Package(name, name, importlib.import_module(f"{name}._index"))
