"""Reads manifests from files, folders and standard input, as kubectl does."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, BinaryIO, NamedTuple, NoReturn

from ..base.errors import InvalidValue
from ..base.messages import Path
from ..base.writing import SIGNATURE
from ..values.printed import may_have_placeholders, placeholders_in, remove_mark
from ..values.special import Body, Unknown
from ..values.walking import filled
from .lines import Lines
from .parser import Malformed, Parsed, parse

MAX_FILE_BYTES = 64 * 2**20
EXTENSIONS = (".json", ".yaml", ".yml")

# What a line that the parser stumbled on may look like, and what to say then.
_LIKELY_CAUSES = {
    r"\s*(- +)?([\w./-]+: +[\w./:-]*)?\{\{": (
        "looks like a template; render it first, as with `helm template`"
    ),
    r" *\t": "is indented with a tab, and YAML takes only spaces",
    r"[ -]*([\w./-]+:)?\xa0": "has a no-break space where YAML needs a plain one",
    r"```": "is a Markdown fence; remove it",
    r"\s*(//|/\*)": "has a comment of a form that neither JSON nor YAML allows",
}


class Document(NamedTuple):
    """One object, with a string for both `apiVersion` and `kind`."""

    value: dict[str, Any]
    source: str
    line: int
    doubts: Sequence[tuple[int, str]]  # what is valid, but probably not meant, by line
    line_of: Callable[[Path], int]
    placeholders: Mapping[Path, Unknown] = {}  # if it is from `render`

    @property
    def body(self) -> Body:
        return filled(self.value, self.placeholders)


def read_paths(paths: Sequence[str]) -> Iterator[Document]:
    """The objects in files, in folders (at any depth, in sorted order) and in `-`."""
    for text, source in texts_in(paths):
        yield from read_documents(text, source)


def texts_in(paths: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each with its name."""
    for path in paths:
        if path == "-":
            yield _text(sys.stdin.buffer, "<stdin>"), "<stdin>"
            continue
        names = files_in(path) if os.path.isdir(path) else [path]
        for name in names:
            with open(name, "rb") as file:
                yield _text(file, name), name


def read_documents(text: str, source: str) -> Iterator[Document]:
    """The objects in `text`, with each List replaced by its items. `source` names it in errors."""
    lines, is_suspect = Lines(text), may_have_placeholders(text)
    try:
        for parsed in parse(text):
            if parsed.value is not None:
                doubts = parsed.doubts
                for value, line, path in _objects(parsed.value, parsed.line, (), parsed):
                    line_of = partial(lines.find, parsed.line, path)
                    is_ours = remove_mark(value) or text.startswith(SIGNATURE)
                    placeholders = placeholders_in(value, is_ours) if is_suspect else {}
                    yield Document(value, source, line, doubts, line_of, placeholders)
                    doubts = []
    except Malformed as error:
        raise InvalidValue(f"{source}:{_explained(error, text)}") from None


def read_values(text: str, source: str) -> Document:
    """A file with one mapping of any keys, or with nothing. It need not have a kind."""
    try:
        found = [parsed for parsed in parse(text) if parsed.value is not None]
        if found[1:]:
            raise Malformed(found[1].line, "is a second document, and Helm reads only one")
        if found and not isinstance(found[0].value, dict):
            raise Malformed(found[0].line, "expected a mapping of keys to values")
    except Malformed as error:
        raise InvalidValue(f"{source}:{_explained(error, text)}") from None
    value, line, _, doubts = found[0] if found else Parsed({}, 1, {}, [])
    return Document(value, source, line, doubts, partial(Lines(text).find, line, ()))


def files_in(folder: str) -> list[str]:
    def fail(error: OSError) -> NoReturn:
        raise error

    found: list[str] = []
    for parent, folders, files in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        names = (name for name in files if name.lower().endswith(EXTENSIONS) and name[0] != ".")
        found += (os.path.join(parent, name) for name in names)
    if not found:
        raise InvalidValue(f"{folder}  holds no {', '.join(EXTENSIONS)} files")
    return sorted(found, key=lambda path: path.split(os.sep))


def _text(file: BinaryIO, source: str) -> str:
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InvalidValue(f"{source}  is larger than {MAX_FILE_BYTES // 2**20} MiB; split it")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InvalidValue(f"{source}:{line}  not UTF-8 text; save the file as UTF-8") from None


def _objects(value: Any, line: int, path: Path, parsed: Parsed) -> Iterator[tuple[Any, int, Path]]:
    if not isinstance(value, dict):
        what = "a list" if isinstance(value, list) else "a single value"
        raise Malformed(line, f"not a manifest: expected a mapping with a kind, got {what}")
    for field in ("kind", "apiVersion"):
        if not (isinstance(value.get(field), str) and value[field]):
            fault = "it has no {}" if value.get(field) in (None, "") else "its {} is not a string"
            raise Malformed(line, f"not a manifest: {fault.format(field)}")
    kind = value["kind"]
    if not (kind == "List" or (kind.endswith("List") and "items" in value)):
        yield value, line, path
        return
    items = value.get("items") or []
    if not isinstance(items, list):
        raise Malformed(line, "not a manifest: the items of a List must be a list")
    for index, item in enumerate(items):
        start = parsed.item_lines.get(id(item), line)
        # The server leaves the type out of the items of a typed list, such as a PodList.
        if isinstance(item, dict) and not (item.get("kind") or item.get("apiVersion")):
            item = item | {"apiVersion": value["apiVersion"], "kind": kind.removesuffix("List")}
        yield from _objects(item, start, (*path, "items", index), parsed)


def _explained(error: Malformed, text: str) -> str:
    lines = text.split("\n", error.line)
    for number in error.suspects:
        for pattern, cause in _LIKELY_CAUSES.items():
            if number <= len(lines) and re.match(pattern, lines[number - 1]):
                return f"{number}  {cause}"
    return f"{error.line}  {error.cause}"
