"""Reads files for a ConfigMap or a Secret. No message quotes one, since it may be a secret."""

import base64
import io
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ..._model.base.errors import DslError, InvalidValue, WrongType
from ..._model.base.messages import quoted
from ..._model.tree.editor import Editor

FilePath = str | os.PathLike[str]

MOST_BYTES = 2**20  # of a whole ConfigMap or Secret


def file_entries(
    sources: Iterable[object], editor: Editor
) -> tuple[dict[str, str], dict[str, str]]:
    """By key: the texts, and then in base64 the files that are not UTF-8. No byte is changed."""
    texts: dict[str, str] = {}
    encoded: dict[str, str] = {}
    room = MOST_BYTES
    for key, path in _named(sources, editor):
        if key in texts or key in encoded:
            raise _error(editor, f"{path} would be a second {quoted(key)}; give its key in a dict")
        data = _read(path, editor, room)
        room -= len(data)
        try:
            texts[key] = data.decode()
        except UnicodeDecodeError:
            encoded[key] = base64.b64encode(data).decode()
    return texts, encoded


def env_entries(source: object, editor: Editor) -> dict[str, str]:
    from dotenv.parser import parse_stream  # which, unlike `dotenv_values`, reports a bad line

    path = _path(source, editor)
    try:
        text = _read(path, editor, MOST_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _error(editor, f"{path} is not UTF-8 text; save it as UTF-8") from None
    entries = {}
    for key, value, (original, start), is_wrong in parse_stream(io.StringIO(text, newline=None)):
        if is_wrong or (key is not None and value is None):
            line = start + original[: -len(original.lstrip())].count("\n")
            raise _error(editor, f"{path}:{line} is not of the form NAME=value")
        if key is not None and value is not None:
            entries[key] = value
    return entries


def _named(sources: Iterable[object], editor: Editor) -> Iterator[tuple[str, Path]]:
    for source in sources:
        if isinstance(source, Mapping):
            yield from ((key, _path(file, editor)) for key, file in source.items())
        elif isinstance(source, Iterable) and not isinstance(source, str | bytes):
            # In order, since a glob has none.
            paths = sorted(_path(file, editor) for file in source)
            if not paths:
                message = "files() got no file, as from a pattern that matches nothing"
                raise _error(editor, message)
            yield from _named(paths, editor)
        elif (path := _path(source, editor)).is_dir():
            inside = [
                entry
                for entry in sorted(path.iterdir())
                if entry.is_file() and entry.name[0] != "."
            ]
            if not inside:
                raise _error(editor, f"{path} holds no file; folders inside it are not read")
            yield from ((path.name, path) for path in inside)
        else:
            yield path.name, path


def _path(source: object, editor: Editor) -> Path:
    if not isinstance(source, str | os.PathLike):
        raise _error(editor, f"expected a path, got {type(source).__name__}", WrongType)
    return Path(source)


def _read(path: Path, editor: Editor, room: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(room + 1)
    except OSError as error:
        raise _error(editor, f"cannot read {path.absolute()}: {error.strerror}") from None
    if len(data) > room:
        raise _error(editor, f"with {path}, the data is larger than the 1 MiB that a cluster takes")
    return data


def _error(editor: Editor, message: str, error: type[DslError] = InvalidValue) -> DslError:
    return editor.reader.error(error, editor.path, message)
