"""The custom kinds that a command knows: from a generated package, or straight from CRDs."""

import importlib
import keyword
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from .._base.errors import InvalidValue
from .._schema.shapes import Catalog, Kind, catalog_of
from .._yaml.documents import EXTENSIONS, Document, read_paths
from .from_crd import Part, Version, read_module, served_versions


class KnownKinds:
    def __init__(self, paths: Iterable[Path] = ()) -> None:
        """Each path is a package from `generate`, or a file or a folder with CRDs."""
        self._versions: dict[tuple[str, str], Version] = {}  # read into a catalog on first use
        self._kinds: dict[tuple[str, str], dict[str, Kind]] = {}  # then by role
        for path in paths:
            if not (path / "_index.py").is_file():
                is_readable = path.is_file() or any(f.suffix in EXTENSIONS for f in path.rglob("*"))
                documents = [d for d in read_paths([str(path)] * is_readable) if is_crd(d.value)]
                for document in documents:
                    self.add_document(document)
                if not documents:
                    raise InvalidValue(f"--crds: {path} holds no CRD, and is no generated package")
                continue
            name, index = generated_package(path)
            for module in index.MODULES.values():
                self._add_catalog(catalog_of(f"{name}.{module}"))

    def add_document(self, document: Document) -> None:
        self.add(document.value, f"{document.source}:{document.line}")

    def learn(self, manifests: Iterable[tuple[dict[str, Any], str]]) -> None:
        """From the CRDs among these, each with its place."""
        for manifest, place in manifests:
            with suppress(InvalidValue):  # a CRD's own faults are found with those of other objects
                if is_crd(manifest):
                    self.add(manifest, place)

    def add(self, crd: dict[str, Any], place: str) -> None:
        for version in served_versions(Part(crd, place)):
            self._versions[version.api_version, version.kind] = version
            self._kinds.pop((version.api_version, version.kind), None)

    def names(self) -> list[tuple[str, str]]:
        """The apiVersion and the name of each. A kind's preferred version is its last."""
        versions = sorted(self._versions.values(), key=lambda version: version.preferred)
        packaged = sorted(
            self._kinds, key=lambda key: ("alpha" not in key[0], "beta" not in key[0])
        )
        return [*packaged, *((version.api_version, version.kind) for version in versions)]

    def find(self, api_version: str, name: str, is_patch: bool = False) -> Kind | None:
        key = api_version, name
        if key not in self._kinds and key in self._versions:
            self._add_catalog(Catalog(api_version, read_module([self._versions.pop(key)])))
        return self._kinds.get(key, {}).get("patch" if is_patch else "object")

    def _add_catalog(self, catalog: Catalog) -> None:
        for kind in map(catalog.kind, catalog.facts["kinds"]):
            fixed = kind.shape.fixed
            self._kinds.setdefault((fixed["apiVersion"], fixed["kind"]), {})[kind.role] = kind


def is_crd(manifest: dict[str, Any]) -> bool:
    return (manifest.get("apiVersion"), manifest.get("kind")) == (
        "apiextensions.k8s.io/v1",
        "CustomResourceDefinition",
    )


def generated_package(folder: Path) -> tuple[str, ModuleType]:
    """Its name and its index."""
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
    return name, importlib.import_module(f"{name}._index")
