"""The folder that `render -o` writes, with a file for each object."""

import difflib
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .._base.files import is_signed, signature, signed, text_of, write_files
from .._render.result import Manifest, name_of, namespace_of
from .._tree.secrets import MASK
from .._yaml.writer import key_order, to_yaml
from .programs import note

_APPLIED_FIRST = ("CustomResourceDefinition", "Namespace")


def to_json(value: object) -> str:
    def ordered(value: object) -> object:
        if isinstance(value, dict):
            return {key: ordered(value[key]) for key in sorted(value, key=key_order)}
        return [ordered(item) for item in value] if isinstance(value, list) else value

    return json.dumps(ordered(value), indent=2, ensure_ascii=False) + "\n"


class Folder:
    def __init__(self, path: Path, manifests: Sequence[Manifest], extension: str) -> None:
        self.path = path
        self.files: dict[Path, str] = {}
        for manifest in manifests:
            stem = _stem(manifest)
            file, count = path / f"{stem}.{extension}", 1
            while file in self.files:
                count += 1
                file = path / f"{stem}_{count}.{extension}"
            is_json = extension == "json"
            self.files[file] = (
                to_json(manifest) if is_json else signed(to_yaml([manifest]), "render")
            )
        others = (file for file in sorted(path.glob("*.*")) if file not in self.files)
        self.stale = list(filter(_was_rendered, others))

    def write(self, prune: bool) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        write_files(self.files)
        note(f"wrote {len(self.files)} file{'' if len(self.files) == 1 else 's'} to {self.path}")
        for file in self.stale:
            if file.suffix == ".yaml" and not is_signed(text_of(file), "render"):
                note(f"warning: {file} is stale, but edited; remove it, or its first line")
            elif prune:
                file.unlink()
                note(f"removed {file}")
            else:
                note(f"warning: {file} is stale; --prune removes it")

    def differences(self) -> Iterator[str]:
        """A unified diff. A file on the disk may hold secrets, so some are only named."""
        for file, text in self.files.items():
            old = text_of(file) if file.is_file() else ""
            if old and old != text and MASK in text:
                yield f"Files {file} and {file} (rendered) differ\n"
            elif old != text:
                before, after = (one.splitlines(keepends=True) for one in (old, text))
                yield from difflib.unified_diff(before, after, str(file), f"{file} (rendered)")
        yield from (f"Only in {self.path}: {file.name}\n" for file in self.stale)


def _stem(manifest: Manifest) -> str:
    # kubectl applies a folder in name order, and other objects need these to exist.
    first = "0" if manifest["kind"] in _APPLIED_FIRST else None
    parts = filter(None, [first, manifest["kind"], namespace_of(manifest), name_of(manifest)])
    return re.sub(r"[^a-z0-9.-]+", "_", "-".join(map(str, parts)).lower())[:200]


def _was_rendered(file: Path) -> bool:
    """JSON has no comments, so there the name and the layout have to be exactly ours."""
    if file.suffix not in (".json", ".yaml") or file.is_symlink() or not file.is_file():
        return False
    text = text_of(file)
    if file.suffix == ".yaml":
        return text.startswith(signature("render"))
    try:
        manifest = json.loads(text)
        stem = re.escape(_stem(manifest))
    except (ValueError, KeyError, TypeError, RecursionError):
        return False
    return text == to_json(manifest) and bool(re.fullmatch(rf"{stem}(_[0-9]+)?", file.stem))
