"""Writes changes as text or as a Markdown table."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from ..._model.base.messages import first_few, first_lines
from ..diff.changes import CREATED_UNREADY, GONE, UPDATED_UNREADY, Change, Gap
from ..diff.fields import Difference
from ..diff.sequences import differing_parts
from ..diff.unknown_values import Sameness

_SIGNS = {
    "create": "+",
    "import": "=",
    "update": "~",
    "replace": "!",
    "rename": "!",
    "delete": "-",
    GONE: "-",
    CREATED_UNREADY: "+",
    UPDATED_UNREADY: "~",
}
_LONGEST_VALUE = 120
_LONGEST_TABLE = 45_000  # GitHub refuses a comment of more than 65,536 characters
_MOST_NAMED = 2
_OWN = ((), ("metadata", "name"))  # these belong beside their object
# Markdown, HTML and the mathematics of a notebook read none of these when given by their code.
_MARKUP = re.compile(r"[\\`*<>|&~$@]|\](?=\()|(?<![^\W_])_|_(?![^\W_])")


class _Row(NamedTuple):
    action: str
    what: str
    lines: list[str]
    titles: Sequence[str] = ()  # of the objects, if several share the change


class Table:
    """A notebook shows it as Markdown, and a terminal as text."""

    def __init__(
        self,
        changes: Sequence[Change],
        is_done: bool = False,
        gaps: Sequence[Gap] = (),
        asides: Sequence[str] = (),
    ) -> None:
        self._rows, self._gaps, self._asides = [*_rows(changes)], gaps, asides
        counts = Counter[str](change.action for change in changes)
        parts = [f"{counts[a]} {_in_summary(a, is_done)}" for a in _SIGNS if a in counts]
        self._summary = ", ".join(parts) or "no changes"
        if gaps:
            names = first_few(dict.fromkeys(gap.what.rpartition("  ")[2] for gap in gaps))
            self._summary = f"{', '.join(parts) or 'the rest is the same'}; not compared: {names}"

    def text(self) -> str:
        lines = []
        for action, what, fields, titles in self._rows:
            if titles:
                names = first_few(titles, most=_MOST_NAMED)
                lines += [f"~ {what}  {fields[0]}  ({names})", *(f"    {f}" for f in fields[1:])]
            else:
                lines += [f"{_SIGNS[action]} {action} {what}", *(f"    {f}" for f in fields)]
        return "\n".join(map(printable, [*lines, *self._asides, self._summary]))

    def markdown(self) -> str:
        rows = []
        for action, what, fields, titles in self._rows:
            names = f"{what}: {first_few(titles)}" if titles else what
            rows.append(f"| {action} | {escaped(names)} | {as_code(first_lines(fields))} |")
        gaps = [f"- warning: {escaped(' '.join(str(gap).split()))}" for gap in self._gaps]
        head = ["| Change | Object | Fields |", "|:--|:--|:--|"] if rows else []
        parts = [
            "\n".join([*head, *_as_many_as_fit(rows, _LONGEST_TABLE, "| | and {} more | |")]),
            *map(escaped, [*first_lines(self._asides), self._summary]),
            "\n".join(_as_many_as_fit(gaps, _LONGEST_TABLE // 5, "- and {} more")),
        ]
        return "\n\n".join(filter(None, parts))

    __repr__, _repr_markdown_ = text, markdown


def _in_summary(action: str, is_done: bool) -> str:
    if action in (GONE, CREATED_UNREADY, UPDATED_UNREADY):
        return action
    return f"{action.removesuffix('e')}ed" if is_done else f"to {action}"


def escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", printable(text))


def as_code(lines: Sequence[str]) -> str:
    return "<br>".join(f"<code>{escaped(line)}</code>" for line in lines)


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _as_many_as_fit(lines: Sequence[str], size: int, rest: str) -> list[str]:
    count = bisect_right([*accumulate(map(len, lines))], size)
    return [*lines[:count], *([rest.format(len(lines) - count)] if lines[count:] else [])]


def _rows(changes: Sequence[Change]) -> Iterator[_Row]:
    """The same change in several objects is one row, unless it replaces them."""
    alike: dict[str, list[tuple[int, Difference]]] = {}
    for number, change in enumerate(changes):
        for field in change.fields:
            is_own = field.replaces or field.is_secret or field.sameness is Sameness.RANDOM
            if not is_own and field.path not in _OWN:
                alike.setdefault(_key(field), []).append((number, field))
    shared = {key: found for key, found in alike.items() if len({n for n, _ in found}) > 1}
    folded = {id(field) for found in shared.values() for _, field in found}
    for change in changes:
        own = [field for field in change.fields if id(field) not in folded]
        if own or change.action != "update" or not change.fields:
            what = f"{change.title} ({change.remark})" if change.remark else change.title
            yield _Row(change.action, what, [line for field in own for line in _lines(field)])
    for found in shared.values():
        titles = [changes[number].title for number in dict.fromkeys(n for n, _ in found)]
        paths = [field.steps for _, field in found]
        common = paths[0][-_shared_start([steps[::-1] for steps in paths]) :]
        field = found[0][1]._replace(steps=common if len({*paths}) == 1 else ("*", *common))
        yield _Row("update", f"{len(titles)} objects", _lines(field), titles)


def _shared_start(several: Sequence[Sequence[str]]) -> int:
    return len([*takewhile(lambda items: len({*items}) == 1, zip(*several, strict=False))])


def _key(field: Difference) -> str:
    """A label is the same one in an object's own metadata and in that of its pods."""
    return json.dumps([field.steps[-2:], field.old, field.new], sort_keys=True)


def _lines(field: Difference) -> list[str]:
    old, new = field.old, field.new
    path, mark = field.place, "  (replaces)" if field.replaces else ""
    if field.sameness is Sameness.RANDOM:
        return [f"{path}: random, so the chart makes another each time{mark}"]
    if field.is_secret:
        how = "added" if old is None else "removed" if new is None else "changed"
        return [f"{path}: {how} (secret){mark}"]
    if old is None or new is None:
        how = f"added {_value(new)}" if old is None else f"removed {_value(old)}"
        return [f"{path}: {how}{mark}"]
    if old == new and type(old) is type(new) is str:
        return [f"{path}: {_value(new)}, now from other inputs or by other code{mark}"]
    if type(old) is type(new) is str:
        if "\n" in old.strip() or "\n" in new.strip():
            return [f"{path}:{mark}", *first_lines([*_in_text(old.split("\n"), new.split("\n"))])]
        if (same := _shared_start([old, new])) > _LONGEST_VALUE * 3 // 4:
            old, new = (f"...{text[same - 20 :]}" for text in (old, new))
    return [f"{path}: {_value(old)} -> {_value(new)}{mark}"]


def _in_text(old: list[str], new: list[str]) -> Iterator[str]:
    for gone, added in differing_parts(old, new):
        yield from (f"  - {_value(old[index])}" for index in gone)
        yield from (f"  + {_value(new[index])}" for index in added)


def _value(value: object) -> str:
    text = printable(json.dumps(value, ensure_ascii=False, sort_keys=True)[: _LONGEST_VALUE + 1])
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."
