"""The folder that `render -o` writes, with a file for each object."""

import difflib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..._model.base.errors import InvalidValue
from ..._model.base.messages import counted, first_lines
from ..._model.base.writing import SIGNATURE, is_signed, signed, text_of, write_files
from ..._model.values.identity import name_of, namespace_of
from ..._model.values.nodes import SCALARS
from ..._model.values.walking import mapped
from ..._model.yaml.parser import Malformed, parse
from ..._model.yaml.writer import key_order, to_yaml
from ..inputs.programs import note
from ..render.result import Manifest, Manifests

_APPLIED_FIRST = ("CustomResourceDefinition", "Namespace")
_RENDER, _EXPAND = "render", "render --expand"
# JSON has no comments, so this file has the first line of each. kubectl passes over it.
_SIGNATURES = ".pulumi-k8s-dsl"


def to_json(value: object) -> str:
    def ordered(part: Any) -> object:
        return {k: part[k] for k in sorted(part, key=key_order)} if type(part) is dict else part

    return json.dumps(mapped(value, ordered, SCALARS), indent=2, ensure_ascii=False) + "\n"


class Folder:
    """A file is ours if it has the name and the checksum that `render` gave it."""

    def __init__(self, path: Path, manifests: Manifests, extension: str) -> None:
        self.path = path
        self.files: dict[Path, str] = {}  # each with its signature
        self._with_secrets: set[Path] = set()
        for manifest, written in zip(manifests, manifests._printed(), strict=True):
            stem = _stem(manifest)
            file, count = path / f"{stem}.{extension}", 1
            while file in self.files:
                count += 1
                file = path / f"{stem}_{count}.{extension}"
            if id(manifest) in manifests._with_secrets:
                self._with_secrets.add(file)
            text = to_json(written) if extension == "json" else to_yaml([written])
            command = _EXPAND if id(manifest) in manifests._expanded else _RENDER
            # The name of any other file follows from its text.
            self.files[file] = signed(text, command, file.name if count > 1 else "")
        listed = text_of(path / _SIGNATURES).splitlines() if (path / _SIGNATURES).is_file() else []
        pairs = [line.partition(" ") for line in listed if line]
        self._signatures = {path / name: s for name, _, s in pairs if s.startswith(SIGNATURE)}
        self._has_other_lines = extension == "json" and len(self._signatures) < len(pairs)
        others = (file for file in sorted(path.glob("*.*")) if file not in self.files)
        self.stale = [file for file in others if self._was_rendered(file)]

    def _read(self, file: Path) -> str:
        """With its signature."""
        if file.is_symlink() or not file.is_file():
            return ""
        return (f"{self._signatures[file]}\n" if file in self._signatures else "") + text_of(file)

    def _was_rendered(self, file: Path) -> bool:
        text = self._read(file) if file.suffix in (".json", ".yaml") else ""
        return text.startswith(SIGNATURE + _RENDER)

    def _command_of(self, file: Path) -> str | None:
        """The one that wrote it, unless it is the user's: written, edited or copied by them."""
        text = self._read(file)
        for command in (_RENDER, _EXPAND):
            if is_signed(text, command, file.name):
                return command
            is_unchanged = is_signed(text, command)
            if is_unchanged and (file in self.files or _has_its_name(file, _body(text))):
                return command
        return None

    def _is_the_users(self, file: Path) -> bool:
        """Whether writing it again would lose something."""
        is_the_same = _body(self._read(file)) in ("", _body(self.files[file]))
        return not (is_the_same or self._command_of(file))

    def write(self, prune: bool, expand: bool, force: bool) -> None:
        commands = {file: self._command_of(file) for file in self.stale}
        if prune and not expand and _EXPAND in commands.values():
            raise InvalidValue(
                f"{self.path} has the objects of charts or overlays, which --prune would remove; "
                "add --expand"
            )
        links = [file for file in [*self.files, self.path / _SIGNATURES] if file.is_symlink()]
        if not force:
            _refuse(links, "is a symbolic link")
            if self._has_other_lines:
                _refuse([self.path / _SIGNATURES])
        for link in links:
            link.unlink()  # what it leads to is not ours
        gone = [file for file in self.stale if prune and commands[file]]
        self.path.mkdir(parents=True, exist_ok=True)
        checked = () if force else self.files
        write_files(self._texts(gone), lambda: _refuse([*filter(self._is_the_users, checked)]))
        note(f"wrote {counted(len(self.files), 'file')} to {self.path}")
        for file in self.stale:
            if file in gone:
                file.unlink()
                note(f"removed {file}")
            elif command := commands[file]:
                flags = "--expand --prune" if command == _EXPAND else "--prune"
                note(f"warning: {file} is stale; {flags} removes it")
            else:
                _warn_of_edits(file)

    def _texts(self, gone: list[Path]) -> dict[Path, str]:
        texts = dict(self.files)
        lines = {f: line for f, line in self._signatures.items() if f.exists() and f not in gone}
        for file in (file for file in self.files if file.suffix == ".json"):
            lines[file], _, texts[file] = texts[file].partition("\n")
        if lines or self._signatures:
            listed = (f"{file.name} {line}\n" for file, line in sorted(lines.items()))
            texts[self.path / _SIGNATURES] = "".join(listed)
        return texts

    def differences(self) -> Iterator[str]:
        """A unified diff. A file on the disk may hold secrets, so some are only named."""
        for file, signed_text in self.files.items():
            old, text = _body(text_of(file)) if file.is_file() else "", _body(signed_text)
            if old and old != text and file in self._with_secrets:
                yield f"Files {file} and {file} (rendered) differ\n"
            elif old != text:
                before, after = (side.splitlines(keepends=True) for side in (old, text))
                yield from difflib.unified_diff(before, after, str(file), f"{file} (rendered)")
        for file in self.stale:
            yield f"Only in {self.path}: {file.name}\n"
            if not self._command_of(file):
                _warn_of_edits(file)


def _warn_of_edits(file: Path) -> None:
    line = ", or its first line" if file.suffix == ".yaml" else " yourself"
    note(f"warning: {file} is stale, but edited or copied; remove it{line}")


def _refuse(files: list[Path], why: str = "is not as render wrote it") -> None:
    if lines := [f"{file} {why}; --force overwrites it" for file in files]:
        raise InvalidValue("\n".join(first_lines(lines)))


def _body(text: str) -> str:
    return text.partition("\n")[2] if text.startswith(SIGNATURE) else text


def _stem(manifest: Manifest) -> str:
    # kubectl applies a folder in name order, and other objects need these to exist.
    first = "0" if manifest["kind"] in _APPLIED_FIRST else None
    parts = filter(None, [first, manifest["kind"], namespace_of(manifest), name_of(manifest)])
    return re.sub(r"[^a-z0-9.-]+", "_", "-".join(map(str, parts)).lower())[:200]


def _has_its_name(file: Path, text: str) -> bool:
    try:
        stem = _stem(next(parse(text)).value)
    except (Malformed, StopIteration, LookupError, TypeError):  # it is no manifest
        return False
    return file.stem == stem
