"""The few forms of Python that a converted program needs, laid out as `ruff format` leaves them.

One rule makes that simple: what fits on a line goes on it, and the rest gets an item a line with a
trailing comma, which the formatter takes as an order to keep it so.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .literals import escaped_for_python, string

WIDTH = 88
INDENT = 4
COMMENT = "\0"  # around a value that has comments. No Python file can hold it


def width(text: str) -> int:
    """At least the columns that `text` takes. Erring high only ever splits a line early."""
    return len(text) if text.isascii() else sum(1 if c.isascii() else 2 for c in text)


class Expression:
    flat: str | None = None  # on one line, unless no line could hold it

    def fits(self, taken: int) -> bool:
        if self.flat is None or self.flat.count(COMMENT) > 2:  # each needs a line of its own
            return False
        return taken + width(self.flat) <= WIDTH

    def text(self, indent: int, taken: int) -> str:
        """The source, on a line with that indent, of which `taken` columns hold other things."""
        return self.flat if self.flat and self.fits(taken) else self.split(indent, taken)

    def split(self, indent: int, taken: int) -> str:
        raise NotImplementedError


class Atom(Expression):
    """Source that cannot be split. It must never be text from a manifest."""

    def __init__(self, source: str) -> None:
        self.flat = self.source = source

    def split(self, indent: int, taken: int) -> str:
        return self.source


class UsersCode(Expression):
    """An expression of a program that is rewritten. Later lines are indented from its first."""

    def __init__(
        self, source: str, is_never_none: bool = False, is_repeatable: bool = False
    ) -> None:
        self.source, self.is_never_none, self._is_repeatable = source, is_never_none, is_repeatable
        self.mark("", "")

    def mark(self, before: str, after: str) -> None:
        self._marked = f"{before}{self.source}{after}"
        self.flat = None if "\n" in self.source else self._marked

    def split(self, indent: int, taken: int) -> str:
        return re.sub(r"\n(?=.)", "\n" + " " * indent, self._marked)

    def __eq__(self, other: object) -> bool:
        """Whether one can stand for both."""
        is_alike = isinstance(other, UsersCode) and self.source == other.source
        return self is other or (is_alike and self._is_repeatable)

    def __hash__(self) -> int:
        return hash(self.source)


class String(Expression):
    def __init__(self, value: str) -> None:
        self.value = value
        self.flat = string(value) if len(value) < WIDTH else None

    def split(self, indent: int, taken: int) -> str:
        lines = re.findall(r".*\n|.+", self.value)
        # The formatter would join pieces that fit on a line; other scripts may take no columns.
        narrowest = len((self.flat or self.value).encode("ascii", "ignore"))
        if len(lines) < 2 or indent + INDENT + narrowest <= WIDTH:
            return self.flat or string(self.value)
        margin = "\n" + " " * (indent + INDENT)
        return f"({margin}{margin.join(map(string, lines))}\n{' ' * indent})"


class TripleQuoted(Expression):
    """A text as it would look in a file of its own, so only for the left margin."""

    def __init__(self, value: str) -> None:
        self.value = value

    def split(self, indent: int, taken: int) -> str:
        lines = (escaped_for_python(line, quote="\\", keep="\t") for line in self.value.split("\n"))
        body = re.sub(r'"(?=""|"?\Z)', r'\\"', "\n".join(lines))
        # Editors strip the blanks at the end of a line.
        body = body.replace(" \n", "\\x20\n").replace("\t\n", "\\t\n")
        return f'"""\\\n{body}"""'


# What comes before the value, as in `name=` and `"key": `, and the value.
Item = tuple[str, Expression]


class Brackets(Expression):
    def __init__(self, opening: str, items: Sequence[Item], closing: str) -> None:
        self.opening, self.items, self.closing = opening, items, closing
        parts, length = [], 0
        for label, value in items:
            if value.flat is None or (length := length + len(label) + len(value.flat)) > WIDTH:
                return
            parts.append(label + value.flat)
        self.flat = f"{opening}{', '.join(parts)}{closing}"

    def split(self, indent: int, taken: int) -> str:
        if not self.items:
            return self.opening + self.closing
        inner = indent + INDENT
        margin = " " * inner
        lines = [
            f"{margin}{label}{value.text(inner, inner + width(label) + 1)},\n"
            for label, value in self.items
        ]
        return f"{self.opening}\n{''.join(lines)}{' ' * indent}{self.closing}"


class Chain(Expression):
    """A name and the calls on it: `a.b(1).c()`."""

    def __init__(self, start: str, calls: Sequence[Brackets] = ()) -> None:
        self.start, self.calls = start, calls
        flats = [call.flat for call in calls if call.flat]
        self.flat = start + "".join(flats) if len(flats) == len(calls) else None

    def call(self, method: str, arguments: Sequence[Item] = ()) -> Chain:
        return Chain(self.start, [*self.calls, Brackets(f".{method}(", arguments, ")")])

    def opens_within(self, taken: int) -> bool:
        """Whether all but the arguments of the last call fit on the line."""
        return Chain(self.start, self.calls[:-1]).fits(taken + len(self.calls[-1].opening))

    def split(self, indent: int, taken: int) -> str:
        *first, last = self.calls
        if last.items and self.opens_within(taken):
            return f"{Chain(self.start, first).flat}{last.split(indent, taken)}"
        return self.start + "".join(call.split(indent, taken) for call in self.calls)


class Line(NamedTuple):
    value: Expression
    target: str | None = None


class With(NamedTuple):
    context: Expression
    target: str | None
    body: Sequence[Statement]


# None is an empty line.
Statement = Line | With | None


def lines_of(statements: Sequence[Statement], indent: int = 0) -> Iterator[str]:
    margin = " " * indent
    for statement in statements:
        if statement is None:
            yield ""
        elif isinstance(statement, Line):
            start = f"{margin}{statement.target} = " if statement.target else margin
            yield start + statement.value.text(indent, len(start))
        else:
            blocks = [statement]
            while len(body := blocks[-1].body) == 1 and isinstance(body[0], With):
                blocks.append(body[0])
            yield f"{margin}with {_contexts(blocks, indent)}:"
            yield from lines_of(body, indent + INDENT)


def _contexts(blocks: Sequence[With], indent: int) -> str:
    items = [(block.context, f" as {block.target}" if block.target else "") for block in blocks]
    taken = indent + len("with :")
    if len(items) == 1:
        ((context, target),) = items
        return context.text(indent, taken + len(target)) + target
    flat = ", ".join(f"{context.flat}{target}" for context, target in items)
    if all(context.flat for context, _ in items) and taken + width(flat) <= WIDTH:
        return flat
    inner = indent + INDENT
    lines = (f"{' ' * inner}{c.text(inner, inner + len(t) + 1)}{t},\n" for c, t in items)
    return f"(\n{''.join(lines)}{' ' * indent})"
