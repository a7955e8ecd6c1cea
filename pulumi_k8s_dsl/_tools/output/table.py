"""Writes changes as text or as a Markdown table."""

from __future__ import annotations

import difflib
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..._model.base.messages import first_few, first_lines
from ..diff.changes import Change
from ..diff.fields import Difference

_SIGNS = {
    "create": "+",
    "import": "=",
    "update": "~",
    "replace": "!",
    "rename": "!",
    "delete": "-",
}
_LONGEST_VALUE = 120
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
        self, changes: Sequence[Change], is_done: bool = False, notes: Sequence[str] = ()
    ) -> None:
        """`notes` say what is not compared."""
        self._rows, self._notes = [*_rows(changes)], notes
        counts = Counter[str](change.action for change in changes)
        parts = [
            f"{counts[a]} {a.removesuffix('e')}ed" if is_done else f"{counts[a]} to {a}"
            for a in _SIGNS
            if a in counts
        ]
        self._summary = ", ".join(parts) or "no changes"
        if notes:
            self._summary += f"; {len(notes)} not compared, so see the warnings"

    def text(self) -> str:
        lines = []
        for action, what, fields, titles in self._rows:
            if titles:
                names = first_few(titles, most=_MOST_NAMED)
                lines += [f"~ {what}  {fields[0]}  ({names})", *(f"    {f}" for f in fields[1:])]
            else:
                lines += [f"{_SIGNS[action]} {action} {what}", *(f"    {f}" for f in fields)]
        return "\n".join([*lines, self._summary])

    def markdown(self) -> str:
        lines = ["| Change | Object | Fields |", "|:--|:--|:--|"] if self._rows else []
        for action, what, fields, titles in self._rows:
            names = f"{what}: {first_few(titles)}" if titles else what
            code = "<br>".join(f"<code>{escaped(line)}</code>" for line in fields)
            lines.append(f"| {action} | {escaped(names)} | {code} |")
        notes = "\n".join(f"- warning: {escaped(' '.join(n.split()))}" for n in self._notes)
        return "\n\n".join(filter(None, ["\n".join(lines), self._summary, notes]))

    __repr__, _repr_markdown_ = text, markdown


def escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", text)


def _rows(changes: Sequence[Change]) -> Iterator[_Row]:
    """The same change in several objects is one row, unless it replaces them."""
    alike: dict[str, list[tuple[int, Difference]]] = {}
    for number, change in enumerate(changes):
        for field in change.fields:
            if not (field.replaces or field.is_secret) and field.path not in _OWN:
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
    path = "".join(field.steps).removeprefix(".")
    mark = "  (replaces)" if field.replaces else ""
    if field.is_secret:
        how = "added" if old is None else "removed" if new is None else "changed"
        return [f"{path}: {how} (secret){mark}"]
    if old is None or new is None:
        how = f"added {_value(new)}" if old is None else f"removed {_value(old)}"
        return [f"{path}: {how}{mark}"]
    if type(old) is type(new) is str:
        if "\n" in old.strip() or "\n" in new.strip():
            found = [*difflib.unified_diff(old.split("\n"), new.split("\n"), n=0)][2:]
            lines = [f"  {line[0]} {_value(line[1:])}" for line in found if line[0] != "@"]
            return [f"{path}:{mark}", *first_lines(lines)]
        if (same := _shared_start([old, new])) > _LONGEST_VALUE * 3 // 4:
            old, new = (f"...{text[same - 20 :]}" for text in (old, new))
    return [f"{path}: {_value(old)} -> {_value(new)}{mark}"]


def _value(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, sort_keys=True)
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."
