"""The files of a chart, from its folder or its archive."""

from __future__ import annotations

import io
import json
import os
import re
import tarfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any

from ..._model.base.errors import InvalidValue
from ..._model.values import wire
from ..._model.values.walking import overlaid
from ..._model.yaml.documents import Document, read_values

MAX_ARCHIVE_BYTES = 100 * 2**20  # once it is unpacked, which is Helm's own limit
MAX_NESTING = 10  # of subcharts
SCHEMA = "values.schema.json"

Files = Mapping[str, Callable[[], bytes]]  # by their paths in the chart
Keys = tuple[str, ...]


class ChartFiles:
    """`place` names the chart in errors."""

    def __init__(self, files: Files, place: str, archives: _Archives, depth: int = 0) -> None:
        if "Chart.yaml" not in files:
            raise InvalidValue(f"{place}  is no chart: it has no Chart.yaml")
        if depth > MAX_NESTING:
            raise InvalidValue(f"{place}  nests subcharts deeper than {MAX_NESTING} levels")
        self._files, self.place, self._archives, self._depth = files, place, archives, depth

    @staticmethod
    def at(path: Path, place: str) -> ChartFiles:
        archives = _Archives()
        if path.is_dir():
            return ChartFiles(dict(_in_folder(path)), place, archives)
        with path.open("rb") as file:
            return ChartFiles(archives.unpacked(file, place), place, archives)

    def text(self, name: str) -> str:
        data = self._files[name]() if name in self._files else b""
        return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", errors="replace").read()

    def _document(self, name: str) -> Document:
        return read_values(self.text(name), f"{self.place}/{name}")

    @cached_property
    def about(self) -> dict[str, Any]:
        about = self._document("requirements.yaml").value | self._document("Chart.yaml").value
        if not (isinstance(about.get("name"), str) and about["name"]):
            raise InvalidValue(f"{self.place}/Chart.yaml  the chart has no name")
        return about

    @cached_property
    def values_file(self) -> Document:
        return self._document("values.yaml")

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """With those of its subcharts."""
        inner = {key: chart.defaults for key, chart in self.subcharts.items()}
        return dict(overlaid(inner, self.values_file.value))

    @cached_property
    def schema(self) -> dict[str, Any]:
        try:
            schema = json.loads(self.text(SCHEMA).strip() or "{}")
        except json.JSONDecodeError as error:
            place = f"{self.place}/{SCHEMA}:{error.lineno}"
            raise InvalidValue(f"{place}  not valid JSON: {error.msg}") from None
        except RecursionError:
            raise InvalidValue(f"{self.place}/{SCHEMA}  nests too deeply") from None
        if not isinstance(schema, dict | bool):
            raise InvalidValue(f"{self.place}/{SCHEMA}  is no schema: expected a JSON object")
        return schema if isinstance(schema, dict) else {}

    @cached_property
    def templates(self) -> dict[str, str]:
        """With the other files that name a value, since a template may pass one to `tpl`."""
        own = (name for name in self._files if not name.startswith(("charts/", "ci/", "crds/")))
        texts = {name: self.text(name) for name in own if not name.endswith(".md")}
        return {
            name: text
            for name, text in texts.items()
            if name.startswith("templates/")
            or (".Values" in text and not name.startswith("values"))
        }

    @cached_property
    def digest(self) -> str:
        contents = ((name, zlib.crc32(self._files[name]())) for name in sorted(self._files))
        return wire.digest_of(*contents)

    def calls(self, *functions: str) -> bool:
        """Whether it or a subchart may call one of these functions of a template."""
        pattern = re.compile(rf"(?<![\w.$\"'-])({'|'.join(functions)})\b")
        texts = (text for _, chart in self.family() for text in chart.templates.values())
        return any(pattern.search(text) for text in texts)

    @property
    def dependencies(self) -> list[dict[str, Any]]:
        listed = self.about.get("dependencies")
        return [entry for entry in listed if type(entry) is dict] if type(listed) is list else []

    @cached_property
    def subcharts(self) -> dict[str, ChartFiles]:
        """By the key of their values, which is the alias if there is one."""
        found: dict[str, ChartFiles] = {}
        for chart in self._inside():
            name = chart.about["name"]
            keys = [d.get("alias") or name for d in self.dependencies if d.get("name") == name]
            found |= dict.fromkeys(map(str, keys or [name]), chart)
        return found

    def family(self, keys: Keys = ()) -> Iterator[tuple[Keys, ChartFiles]]:
        """The chart and its subcharts at any depth, each with the way to its values."""
        yield keys, self
        for key, chart in self.subcharts.items():
            yield from chart.family((*keys, key))

    def _inside(self) -> Iterator[ChartFiles]:
        for name in sorted(self._files):
            top, own, *rest = f"{name}/".split("/")
            if top != "charts" or own.startswith(("_", ".")):
                continue
            start, place = f"charts/{own}/", f"{self.place}/charts/{own}"
            if rest == ["Chart.yaml", ""]:
                inner = {n[len(start) :]: f for n, f in self._files.items() if n.startswith(start)}
                yield ChartFiles(inner, place, self._archives, self._depth + 1)
            elif rest == [""] and own.endswith(".tgz"):
                unpacked = self._archives.unpacked(io.BytesIO(self._files[name]()), place)
                yield ChartFiles(unpacked, place, self._archives, self._depth + 1)


class _Archives:
    """Those of one chart share the limit."""

    def __init__(self) -> None:
        self._size = 0

    def unpacked(self, file: IO[bytes], place: str) -> Files:
        files: dict[str, Callable[[], bytes]] = {}
        try:
            with tarfile.open(fileobj=file, mode="r:gz") as archive:
                for member in archive:
                    self._size += tarfile.BLOCKSIZE + member.size
                    if self._size > MAX_ARCHIVE_BYTES:
                        limit = f"{MAX_ARCHIVE_BYTES // 2**20} MiB"
                        raise InvalidValue(f"{place}  unpacks to more than {limit}")
                    if member.isfile() and (content := archive.extractfile(member)):
                        name = member.name.removeprefix("./").partition("/")[2]
                        files[name] = partial(bytes, content.read())
        except (tarfile.TarError, EOFError, OSError, zlib.error) as error:
            raise InvalidValue(f"{place}  is no archive of a chart: {error}") from None
        return files


def refuse_circles(folder: Path) -> None:
    """Helm would follow them for minutes."""
    for parent, folders, _ in os.walk(folder, followlinks=True):
        _refuse_links_upward(parent, folders)


def _refuse_links_upward(parent: str, folders: list[str]) -> None:
    for link in filter(Path.is_symlink, (Path(parent, name) for name in folders)):
        if link.resolve() in (above.resolve() for above in link.absolute().parents):
            raise InvalidValue(f"{link}  is a link to a folder around it, so the chart has no end")


def _in_folder(folder: Path) -> Iterator[tuple[str, Callable[[], bytes]]]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name[0] != "."]
        _refuse_links_upward(parent, folders)
        for file in filter(Path.is_file, (Path(parent, name) for name in names)):
            yield file.relative_to(folder).as_posix(), file.read_bytes


def remote_references(chart: ChartFiles) -> list[str]:
    """Helm would download them."""
    texts = (subchart.text(SCHEMA) for _, subchart in chart.family())
    return [url for text in texts for url in re.findall(r'"\$ref"\s*:\s*"(https?:[^"?#]*)', text)]
