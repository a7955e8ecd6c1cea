"""Text to plain data, as kubectl parses it: a stream of JSON values, or else of YAML documents."""

import copy
import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from . import plain_scalars as scalars

MAX_DEPTH = 100
MAX_ALIASED_VALUES = 500_000
_CHARACTERS_PER_VALUE = 100  # so that repeating a long string counts too

_TOO_DEEP = f"nests deeper than {MAX_DEPTH} levels"
_NOT_SPACE = re.compile(r"\S")
_SURROGATE = re.compile("[\ud800-\udfff]")
_MARK_AT_START = re.compile(r"(\A|^---.*\n)\ufeff", re.MULTILINE)


class Malformed(Exception):
    """`cause` never quotes the text, which may be a secret."""

    def __init__(self, line: int, cause: str, suspects: Sequence[int] = ()) -> None:
        self.line = line
        self.suspects = suspects  # the lines that may show a plainer cause
        self.cause = cause


class Parsed(NamedTuple):
    value: Any
    line: int
    item_lines: dict[int, int]  # where the items of a List start, by `id`
    doubts: list[tuple[int, str]]  # what is valid, but probably not meant, by line


class Dialect(NamedTuple):
    plain: Callable[[str], scalars.Scalar]  # the value of a scalar with no quotes and no tag
    merge_replaces: bool  # the keys that come before it, unlike in the standard


KUBECTL = Dialect(scalars.plain, merge_replaces=True)


def parse(text: str, dialect: Dialect = KUBECTL) -> Iterator[Parsed]:
    if "\ufeff" in text:  # files that were joined keep their byte order marks
        text = _MARK_AT_START.sub(r"\1", text)
    if not re.match(r"\s*\{", text):
        yield from _YamlStream(text, dialect).documents()
        return
    try:
        yield from list(_json_values(text))
    except json.JSONDecodeError as as_json:
        try:
            yield from _YamlStream(text, dialect).documents()
        except Malformed as as_yaml:
            # The parser that got further is the one that the text was written for.
            if as_yaml.line >= as_json.lineno:
                raise
            raise Malformed(as_json.lineno, f"not valid JSON: {as_json.msg}") from None


def _json_values(text: str) -> Iterator[Parsed]:
    decoder = json.JSONDecoder(
        parse_int=lambda digits: (int if len(digits) < 80 else float)(digits)
    )
    line, start, end = 1, 0, 0
    while found := _NOT_SPACE.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except RecursionError:
            raise Malformed(line, _TOO_DEEP) from None
        try:
            yield Parsed(_as_go_reads(value, 1), line, {}, [])
        except ValueError as error:
            raise Malformed(line, str(error)) from None


def _as_go_reads(value: Any, depth: int) -> Any:
    if type(value) is str:
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if type(value) in (int, float):
        return scalars.number(value)
    if type(value) not in (list, dict):
        return value
    if depth > MAX_DEPTH:
        raise ValueError(_TOO_DEEP)
    if type(value) is list:
        return [_as_go_reads(item, depth + 1) for item in value]
    return {_as_go_reads(k, depth): _as_go_reads(v, depth + 1) for k, v in value.items()}


class _Anchor(NamedTuple):
    value: Any
    size: int
    height: int


class _YamlStream:
    """Builds values from libyaml's events, which is several times faster than yaml.load."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self.dialect = dialect
        # kubectl ends the last line, which shows in a block scalar.
        self.data = (text if text.endswith("\n") else f"{text}\n").encode(errors="surrogatepass")
        self.next: Any = yaml.CBaseLoader(self.data).get_event
        self.aliased = 0
        self.anchors: dict[str, _Anchor | None] = {}
        self.item_lines: dict[int, int] = {}
        self.doubts: list[tuple[int, str]] = []

    def documents(self) -> Iterator[Parsed]:
        try:
            self.next()
            while type(self.next()) is yaml.DocumentStartEvent:
                self.anchors, self.item_lines, self.doubts = {}, {}, []
                first = self.next()
                value = self.value(first, 1)
                self.next()
                yield Parsed(value, _line(first), self.item_lines, self.doubts)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            since = error.context_mark.line + 1 if error.context_mark else line
            context = f", {error.context} from line {since}" if since != line else ""
            # A scalar runs on over lines, so the parser may stop one line after the fault.
            suspects = [line, since, line - 1 or 1]
            raise Malformed(line, f"not valid YAML: {error.problem}{context}", suspects) from None
        except yaml.reader.ReaderError as error:
            line = self.data.count(b"\n", 0, error.position) + 1
            raise Malformed(line, f"not valid YAML: {error.reason}") from None

    def value(self, event: Any, depth: int) -> Any:
        value = self.node(event, depth)
        try:
            return scalars.number(value) if type(value) in (int, float) else value
        except ValueError as error:
            raise Malformed(_line(event), str(error)) from None

    def node(self, event: Any, depth: int) -> Any:
        event_type, anchor = type(event), event.anchor
        if event_type is yaml.AliasEvent:
            return self.alias(event, depth)
        if anchor:
            self.anchors[anchor] = None
        value: Any
        if event_type is yaml.ScalarEvent:
            if event.tag:
                value = _tagged(event)
                if event.tag.startswith("!") and event.tag != "!":
                    self.doubts.append((_line(event), "text that starts with ! needs quotes"))
            else:
                value = event.value if event.style else self.dialect.plain(event.value)
        elif depth > MAX_DEPTH:
            raise Malformed(_line(event), _TOO_DEEP)
        elif event_type is yaml.MappingStartEvent:
            value = self.mapping(depth)
            if depth == 3:
                self.item_lines[id(value)] = _line(event)
        else:
            value = []
            while type(item := self.next()) is not yaml.SequenceEndEvent:
                value.append(self.value(item, depth + 1))
        if anchor:
            self.anchors[anchor] = _Anchor(value, *_measure(value))
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: set[str] = set()
        restarts: list[int] = []  # the lines of repeated keys that each object has once
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            if type(key) is not str:
                key = _key(key, event)
            if key == "<<" and type(event) is yaml.ScalarEvent and not event.style:
                kept = {} if self.dialect.merge_replaces else dict(entries)
                for source in reversed(self.merge_sources(self.next(), depth)):
                    entries.update(source | kept)
                    merged.update(source)
                continue
            if key in entries and key not in merged:
                self.doubts.append((_line(event), "a key is repeated; the last one wins"))
                if depth == 1 and key in ("apiVersion", "kind", "metadata"):
                    restarts.append(_line(event))
                if len(restarts) > 1:
                    raise Malformed(
                        restarts[0], "a second object starts here; put a line with --- above it"
                    )
            entries[key] = self.value(self.next(), depth + 1)
            if entries[key] is None and ":" in key and not getattr(event, "style", None):
                self.doubts.append(
                    (_line(event), "a key has no value; put a space after its colon")
                )
        return entries

    def merge_sources(self, event: Any, depth: int) -> list[dict[str, Any]]:
        value = self.value(event, depth + 1)
        sources = value if type(value) is list else [value]
        if any(type(source) is not dict for source in sources):
            raise Malformed(_line(event), "a merge key (<<) takes a mapping or a list of mappings")
        return sources

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            cause = "an alias has no anchor in its document; text that starts with * needs quotes"
            raise Malformed(_line(event), cause)
        anchor = self.anchors[event.anchor]
        if anchor is None:
            raise Malformed(_line(event), "an anchor contains itself")
        self.aliased += anchor.size
        if self.aliased > MAX_ALIASED_VALUES:
            cause = f"aliases expand to more than {MAX_ALIASED_VALUES:,} values"
            raise Malformed(_line(event), cause)
        if depth + anchor.height - 1 > MAX_DEPTH:
            raise Malformed(_line(event), _TOO_DEEP)
        return copy.deepcopy(anchor.value)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _tagged(event: Any) -> object:
    try:
        return scalars.tagged(event.tag, event.value)
    except ValueError as error:
        raise Malformed(_line(event), str(error)) from None


def _key(value: object, event: Any) -> str:
    try:
        return scalars.key(value)
    except ValueError as error:
        raise Malformed(_line(event), str(error), [_line(event)]) from None


def _measure(value: object) -> tuple[int, int]:
    """How many values `value` holds, and in how many levels."""
    if not isinstance(value, list | dict):
        return 1 + (len(value) // _CHARACTERS_PER_VALUE if type(value) is str else 0), 0
    inside = value if isinstance(value, list) else [*value, *value.values()]
    parts = [*map(_measure, inside)]
    return 1 + sum(size for size, _ in parts), 1 + max((height for _, height in parts), default=0)
