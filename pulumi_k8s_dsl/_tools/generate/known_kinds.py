"""The custom kinds that a command knows: from a generated package, or straight from CRDs."""

import copy
import importlib
import keyword
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from ..._checks.crds.from_crd import Part, Version, read_module, served_versions
from ..._checks.crds.python_names import snake_case
from ..._model.base.errors import InvalidValue
from ..._model.schema.shapes import Catalog, Kind
from ..._model.yaml.documents import EXTENSIONS, read_paths
from .package import CHARTS, charts_in

# By apiVersion and kind. Where the user could think of another CRD, with the place of this one.
_Versions = dict[tuple[str, str], tuple[Version, str | None]]


class KnownKinds:
    def __init__(self, paths: Iterable[Path] = ()) -> None:
        """Each path is a package from `generate`, or a file or a folder with CRDs."""
        self._versions: _Versions = {}  # each is read into a catalog on first use
        self._packaged: dict[tuple[str, str], dict[str, Kind]] = {}  # then by role
        self._noticed: list[tuple[Path, _Versions]] = []  # each CRD, with its file
        self._catalogs: dict[object, tuple[Version, Catalog]] = {}  # by the `id` of the version
        for path in paths:
            if not (path / "_index.py").is_file():
                is_readable = path.is_file() or any(f.suffix in EXTENSIONS for f in path.rglob("*"))
                found = read_paths([str(path)]) if is_readable else ()
                documents = [document for document in found if is_crd(document.value)]
                for document in documents:
                    place = f"{document.source}:{document.line}"
                    self._versions |= _unplaced(_versions_of(document.value, place))
                if not documents:
                    raise InvalidValue(f"--crds: {path} holds no CRD, and is no generated package")
                continue
            name, index = generated_package(path)
            for module in index.MODULES.values():
                for key, kind in _kinds_in(generated_catalog(f"{name}.{module}")):
                    self._packaged.setdefault(key, {})[kind.role] = kind

    def notice(self, manifest: dict[str, Any], source: str, place: str) -> None:
        """Keeps it for `near`, if it is a CRD. Its own faults are found with those of others."""
        with suppress(InvalidValue):
            if is_crd(manifest):
                self._noticed.append((Path(source).absolute(), _versions_of(manifest, place)))

    def near(self, source: str) -> "KnownKinds":
        """With the CRDs that were noticed. Of two for one kind, that nearer to `source` counts."""
        own = Path(source).absolute()

        def nearness(noticed: tuple[Path, _Versions]) -> tuple[int, int]:
            file = noticed[0]
            return len({own, *own.parents} & {file, *file.parents}), -len(file.parts)

        rivals: dict[tuple[str, str], list[tuple[Path, _Versions]]] = {}
        for file, versions in sorted(self._noticed, key=nearness):
            for key in {(api_version.partition("/")[0], kind) for api_version, kind in versions}:
                rivals.setdefault(key, []).append((file, versions))
        result = copy.copy(self)
        result._versions, result._noticed = dict(self._versions), []
        for *others, (file, versions) in rivals.values():
            result._versions |= (
                versions if others or file.parent != own.parent else _unplaced(versions)
            )
        return result

    def names(self) -> list[tuple[str, str]]:
        """The apiVersion and the name of each. A kind's preferred version is its last."""
        packaged = sorted(
            self._packaged, key=lambda key: ("alpha" not in key[0], "beta" not in key[0])
        )
        return [
            *packaged,
            *sorted(self._versions, key=lambda key: self._versions[key][0].preferred),
        ]

    def find(self, api_version: str, name: str, is_patch: bool = False) -> Kind | None:
        role = "patch" if is_patch else "object"
        if (api_version, name) not in self._versions:
            return self._packaged.get((api_version, name), {}).get(role)
        version, place = self._versions[api_version, name]
        if (key := (id(version), place)) not in self._catalogs:
            self._catalogs[key] = version, Catalog(api_version, read_module([version]), place)
        return next(kind for _, kind in _kinds_in(self._catalogs[key][1]) if kind.role == role)


def _versions_of(crd: dict[str, Any], place: str) -> _Versions:
    return {
        (version.api_version, version.kind): (version, place)
        for version in served_versions(Part(crd, place))
    }


def _unplaced(versions: _Versions) -> _Versions:
    return {key: (version, None) for key, (version, _) in versions.items()}


def _kinds_in(catalog: Catalog) -> Iterator[tuple[tuple[str, str], Kind]]:
    for kind in map(catalog.kind, catalog.facts["kinds"]):
        yield (kind.shape.fixed["apiVersion"], kind.shape.fixed["kind"]), kind


def is_crd(manifest: dict[str, Any]) -> bool:
    is_current = manifest.get("apiVersion") == "apiextensions.k8s.io/v1"
    return is_current and manifest.get("kind") == "CustomResourceDefinition"


def generated_package(folder: Path, flag: str = "--crds") -> tuple[str, ModuleType]:
    """Its name and its index."""
    path = folder.resolve()
    name = path.name
    if not (path / "_index.py").is_file():
        raise InvalidValue(f"{flag}: {folder} is not a package from `pulumi-k8s-dsl generate`")
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        raise InvalidValue(f"{flag}: Python cannot import a folder called {name!r}; rename it")
    sys.path.insert(0, str(path.parent))
    try:
        package = importlib.import_module(name)
    finally:
        sys.path.remove(str(path.parent))
    if path not in (Path(place).resolve() for place in getattr(package, "__path__", ())):
        raise InvalidValue(f"{flag}: another module is called {name!r}; rename the folder")
    return name, importlib.import_module(f"{name}._index")


def generated_catalog(module: str) -> Catalog:
    catalog: Catalog = importlib.import_module(module)._catalog
    return catalog


def generated_charts(given: Path) -> dict[str, tuple[str, Kind]]:
    """Each with the shortest module that has it. `given` is a package, or "package.chart"."""
    is_one = given.suffix and not given.is_dir()
    folder = given.with_suffix("") if is_one else given
    package, index = generated_package(folder, "--chart")
    names = charts_in(folder)
    if not names or (is_one and snake_case(given.suffix) not in names):
        has = f"the charts {', '.join(names)}" if names else "no chart"
        raise InvalidValue(f"--chart {given}: {folder} has {has}")
    found = {}
    wanted = [snake_case(given.suffix)] if is_one else names
    for name in wanted:
        home = f"{CHARTS}.{name}"
        module = package if index.TOP_LEVEL.get(name) == (home, name) else f"{package}.{home}"
        found[name] = module, generated_catalog(f"{package}.{home}").kind(name)
    return found
