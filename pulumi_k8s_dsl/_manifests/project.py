"""A program on disk: its entry file, its name and its configuration."""

from __future__ import annotations

import json
import os
import runpy
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from .._core.errors import RenderError
from .wire import STAND_IN

DEFAULT_PROJECT = "project"

# The working directory and sys.path belong to the whole process.
_ONE_AT_A_TIME = threading.RLock()


class Project(NamedTuple):
    name: str
    root: Path
    entry: Path
    config: dict[str, str]

    def run(self) -> None:
        runpy.run_path(str(self.entry), run_name="__main__")

    @contextmanager
    def entered(self) -> Iterator[None]:
        """What Pulumi gives a program, taken back afterwards along with the modules it loaded."""
        folder = self.entry.parent
        with _ONE_AT_A_TIME:
            directory, path, argv, loaded = os.getcwd(), sys.path[:], sys.argv, set(sys.modules)
            os.chdir(folder)
            sys.path.insert(0, str(folder))
            sys.argv = [str(self.entry)]
            try:
                yield
            finally:
                os.chdir(directory)
                sys.path[:], sys.argv = path, argv
                for name in set(sys.modules) - loaded:
                    top = name.partition(".")[0]
                    if top not in loaded and any((folder / f).exists() for f in (top, f"{top}.py")):
                        del sys.modules[name]


def find(path: Path, stack: str | None) -> Project:
    if not path.exists():
        raise RenderError(f"{path}: no such file or folder")
    is_manifest = path.stem == "Pulumi" and path.suffix in (".yaml", ".yml")
    root = (path if path.is_dir() else path.parent).resolve()
    file = _existing(root, "Pulumi")
    settings = _read(file) if file else {}
    name = str(_value(settings.get("name")) or DEFAULT_PROJECT)
    entry = path.resolve()
    if path.is_dir() or is_manifest:
        entry = root / str(_value(settings.get("main")) or "")
        entry = entry / "__main__.py" if entry.is_dir() else entry
    if not entry.is_file():
        raise RenderError(f"{path}: there is no {entry.name} to run")
    config = _config(settings, name, declared=True)
    if stack is not None and (file := _existing(root, f"Pulumi.{stack}")):
        config |= _config(_read(file), name, declared=False)
    return Project(name, root, entry, config)


def stacks(root: Path) -> list[str]:
    return sorted(file.stem.removeprefix("Pulumi.") for file in root.glob("Pulumi.*.y*ml"))


def qualified(config: Mapping[str, object], project: str) -> dict[str, str]:
    """Config as the SDK wants it: keys with their namespace, and values as text."""
    return {
        key if ":" in key else f"{project}:{key}": v if isinstance(v, str) else json.dumps(v)
        for key, v in config.items()
    }


def _existing(root: Path, stem: str) -> Path | None:
    return next((f for end in ("yaml", "yml") if (f := root / f"{stem}.{end}").is_file()), None)


def _read(file: Path) -> dict[str, yaml.Node]:
    try:
        with file.open("rb") as stream:
            documents = [
                d for d in yaml.compose_all(stream, yaml.SafeLoader) if _value(d) is not None
            ]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        line = f":{mark.line + 1}" if mark else ""
        raise RenderError(f"{file}{line}: not valid YAML: {cause}") from None
    if len(documents) > 1 or (documents and not isinstance(documents[0], yaml.MappingNode)):
        raise RenderError(f"{file}: expected one YAML document with settings by name")
    return _entries(documents[0] if documents else None)


def _entries(node: yaml.Node | None) -> dict[str, yaml.Node]:
    return {k.value: v for k, v in node.value} if isinstance(node, yaml.MappingNode) else {}


def _value(node: yaml.Node | None) -> Any:
    return None if node is None else _ConfigReader("").construct_document(node)


class _ConfigReader(yaml.SafeLoader):
    """JSON has no dates, so they stay text."""


_ConfigReader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def _config(settings: dict[str, yaml.Node], project: str, declared: bool) -> dict[str, str]:
    values: dict[str, object] = {}
    for key, given in _entries(settings.get("config")).items():
        node: yaml.Node | None = given
        if declared and isinstance(given, yaml.MappingNode):
            node = _entries(given).get("value") or _entries(given).get("default")
        if isinstance(node, yaml.ScalarNode):
            values[key] = node.value  # as it was typed: 1.10 is not 1.1
        elif node is not None:
            values[key] = _without_ciphertext(_value(node))
    return qualified(values, project)


def _without_ciphertext(value: object) -> object:
    """Only the stack's secrets provider can read a `secure:` value."""
    if isinstance(value, dict):
        if value.keys() == {"secure"}:
            return STAND_IN
        return {key: _without_ciphertext(item) for key, item in value.items()}
    return [_without_ciphertext(item) for item in value] if isinstance(value, list) else value
