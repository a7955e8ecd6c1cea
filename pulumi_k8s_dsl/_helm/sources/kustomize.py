"""Kustomize folders, built with the user's own kustomize."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from ..._model.base.errors import InvalidValue
from ..._model.base.writing import text_of
from ..._model.yaml.documents import EXTENSIONS, Document, files_in, read_documents, read_paths
from ..._model.yaml.parser import Malformed, parse
from .running_tools import Unavailable, run_tool

KUSTOMIZATIONS = ("kustomization.yaml", "kustomization.yml", "Kustomization")
LEFT_OUT = "its kustomization does not list it"


def kustomization_in(folder: Path) -> Path | None:
    return next((folder / name for name in KUSTOMIZATIONS if (folder / name).is_file()), None)


def overlay_at(path: str) -> Path | None:
    """The folder, if `path` is a kustomization or the folder of one."""
    folder = Path(path).parent if Path(path).name in KUSTOMIZATIONS else Path(path)
    return folder if path != "-" and kustomization_in(folder) else None


def read_built(paths: Sequence[str]) -> Iterator[Document]:
    """Like `read_paths`, but a kustomization gives what it builds."""
    for path in paths:
        if folder := overlay_at(path):
            yield from read_documents(kustomized(folder), str(folder / "(built)"))
            continue
        files = files_in(path) if os.path.isdir(path) else []
        for file in files:
            if overlay := overlay_at(file):
                raise InvalidValue(f"{overlay} is a kustomize folder; name the one to build")
            if (chart := Path(file)).name == "Chart.yaml":
                fix = f"use `helm template {chart.parent} | pulumi-k8s-dsl convert -`"
                raise InvalidValue(f"{chart.parent} is a Helm chart; {fix}")
        yield from read_paths([path])


def kustomized(folder: Path) -> str:
    """What `kustomize build` prints. As in the provider, a file may lie outside the folder."""
    if remote := next(_remote_parts(folder), None):
        raise Unavailable(f"{remote} would have to be downloaded; run `kustomize build` yourself")
    if not (shutil.which("kustomize") or shutil.which("kubectl")):
        raise Unavailable(
            "this needs kustomize or kubectl, and neither is on the PATH; install one"
        )
    tool = ["kustomize", "build"] if shutil.which("kustomize") else ["kubectl", "kustomize"]
    flags = ["--load-restrictor=LoadRestrictionsNone", "--enable-helm"]
    return run_tool([*tool, *flags, str(folder.absolute())])


def is_url(path: str) -> bool:
    return bool(re.match(r"(git::)?[a-z+]+:/|\w+@|(github|gitlab)\.com[:/]", path))


def _remote_parts(folder: Path) -> Iterator[str]:
    if is_url(str(folder)):
        yield str(folder)
    for _, settings in _kustomizations(folder, set()):
        for chart in filter(
            lambda entry: isinstance(entry, dict), settings.get("helmCharts") or ()
        ):
            if not shutil.which("helm"):
                raise Unavailable("its helmCharts need helm, which is not on the PATH; install it")
            if chart.get("repo"):  # kustomize would put it into the user's folder
                yield f"the chart {chart.get('name')}"
        yield from filter(is_url, _paths(settings))


def parts_of(folder: Path) -> set[Path]:
    """The files and the folders that a kustomization loads."""
    found = _kustomizations(folder, set())
    return {(home / path).resolve() for home, settings in found for path in _paths(settings)}


def is_component(folder: Path) -> bool:
    """It only changes the objects of an overlay that includes it."""
    return any(
        own.get("kind") == "Component" for _, own in islice(_kustomizations(folder, set()), 1)
    )


def left_out_of(folder: Path) -> Iterator[str]:
    """The manifests in a kustomize folder that it does not build. Other overlays do not count."""
    used = parts_of(folder)
    for home, folders, names in os.walk(folder):
        is_apart = kustomization_in(Path(home)) or "Chart.yaml" in names
        if is_apart and Path(home) != folder and Path(home).resolve() not in used:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if name[0] != ".")
        for file in (Path(home, name) for name in sorted(names) if name not in KUSTOMIZATIONS):
            if file.suffix.lower() in EXTENSIONS and file.is_file() and file.resolve() not in used:
                text = text_of(file)
                if "apiVersion" in text and "kind" in text:
                    yield str(file)


def _kustomizations(folder: Path, seen: set[Path]) -> Iterator[tuple[Path, dict[str, Any]]]:
    """That of the folder, and those that it loads, each with its own folder."""
    if (file := kustomization_in(folder)) is None or file.resolve() in seen:
        return
    seen.add(file.resolve())
    try:
        settings = next((parsed.value for parsed in parse(text_of(file))), None)
    except Malformed:  # kustomize will say so
        return
    if isinstance(settings, dict):
        yield folder, settings
        for path in (path for path in _paths(settings) if not is_url(path)):
            yield from _kustomizations(folder / path, seen)


def _paths(settings: dict[str, Any]) -> Iterator[str]:
    """A kustomization names what it loads in lists of paths, and in fields called `path`."""
    for key, value in settings.items():
        items = value if isinstance(value, list) else [value]
        for item in items:
            if isinstance(item, dict) and "annotations" not in key.lower():
                yield from _paths(item)
            elif isinstance(item, str) and (key == "path" or isinstance(value, list)):
                is_text = key == "literals" or "\n" in item or len(item) > 255
                if not is_text:
                    yield item.rpartition("=")[2] if key == "files" else item
