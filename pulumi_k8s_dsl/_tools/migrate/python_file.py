"""A Python file as it is saved: its text, its tree, its comments and its way to indent."""

import ast
import io
import re
import token
import tokenize
import warnings
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from asttokens import ASTTokens, LineNumbers
from asttokens.util import Token

from ..._model.base.errors import InvalidValue
from ..code.syntax import COMMENT, INDENT

_KEPT_BREAK = "\ud800"  # a line break inside a string. No file can hold a lone surrogate
_LAYOUT = (token.COMMENT, token.NL)


class Span(NamedTuple):
    start: int
    end: int


class TextEdit(NamedTuple):
    span: Span
    text: str


class PythonFile:
    def __init__(self, path: Path) -> None:
        self.path, self.content = path, path.read_bytes()
        try:
            self.encoding, _ = tokenize.detect_encoding(io.BytesIO(self.content).readline)
            self.text = self.content.decode(self.encoding)
            self.tree = parsed(self.text)
        except SyntaxError as error:
            raise InvalidValue(
                f"{path}:{error.lineno or 1}  not valid Python: {error.msg}"
            ) from None
        except (RecursionError, ValueError) as error:
            raise InvalidValue(f"{path}  cannot be read as Python: {error}") from None
        if re.search(r"\r(?!\n)", self.text):
            raise InvalidValue(f"{path}  has a line that ends with a carriage return alone")
        self.lines = LineNumbers(self.text)
        self._tokens = ASTTokens(self.text).tokens
        self._starts = [found.startpos for found in self._tokens]
        indents = (found.string for found in self._tokens if found.type == token.INDENT)
        self._unit = next(indents, " " * INDENT)
        self._strings = [*self._long_strings()]
        self.parents = {c: node for node in ast.walk(self.tree) for c in ast.iter_child_nodes(node)}

    def span(self, node: ast.expr | ast.stmt | ast.alias) -> Span:
        def offset(line: int, column: int) -> int:
            return self.lines.line_to_offset(line, self.lines.from_utf8_col(line, column))

        end = offset(node.end_lineno or 0, node.end_col_offset or 0)
        return Span(offset(node.lineno, node.col_offset), end)

    def with_parentheses(self, span: Span) -> Span:
        """Those that only group it."""
        first, last = bisect_left(self._starts, span.start), bisect_left(self._starts, span.end)
        opening, closing = self._code_token(first - 1, -1), self._code_token(last, 1)
        is_group = self._code_token(opening.index - 1, -1).string in ("=", ":", ",", "[", "(")
        is_around = (opening.string, closing.string) == ("(", ")") and is_group
        return Span(opening.startpos, closing.endpos) if is_around else span

    def _code_token(self, index: int, step: int) -> Token:
        while self._tokens[index].type in _LAYOUT:
            index += step
        return self._tokens[index]

    def comments_in(self, span: Span) -> list[Token]:
        inside = self._tokens[
            bisect_left(self._starts, span.start) : bisect_left(self._starts, span.end)
        ]
        return [found for found in inside if found.type == token.COMMENT]

    def is_beside(self, comment: Token, value: Span) -> bool:
        """In the value's last line, or behind the brackets that close after it."""
        previous = self._tokens[comment.index - 1]
        if previous.type == token.NL or previous.string in ("(", "[", "{", ":"):
            return False
        further_lines = self.text[value.end : comment.startpos].partition("\n")[2]
        return not further_lines.strip(" \t\r\n,)]}")

    def ends_a_block(self, comment: Token) -> bool:
        return self._code_token(comment.index, 1).string in (")", "]", "}")

    def line_around(self, offset: int) -> Span:
        """With its line break."""
        end = self.text.find("\n", offset)
        return Span(self.text.rfind("\n", 0, offset) + 1, len(self.text) if end < 0 else end + 1)

    def margin_at(self, offset: int) -> str:
        line = self.text[slice(*self.line_around(offset))]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def columns(self, margin: str) -> int:
        return len(self._with_spaces(margin))

    def has_lines_to_itself(self, statement: ast.stmt) -> bool:
        start, end = self.span(statement)
        after = self.text[end : self.line_around(end).end].strip()
        return not self.text[self.line_around(start).start : start].strip() and after[:1] in (
            "",
            "#",
        )

    def _long_strings(self) -> Iterator[Span]:
        opened: list[Token] = []
        for found in self._tokens:
            name = token.tok_name[found.type]
            if name.endswith("STRING_START"):
                opened.append(found)
            elif name.endswith("STRING_END") or name == "STRING":
                first = found if name == "STRING" else opened.pop()
                if not opened and first.start[0] != found.end[0]:
                    yield Span(first.startpos, found.endpos)

    def piece(self, span: Span, edits: Sequence[TextEdit] = ()) -> str:
        """As the writer takes it, and as `edits` are: indented by spaces, from its first line."""
        parts, position = [], span.start
        for (start, end), text in edits:
            inner = self._with_spaces(self.margin_at(start))
            parts += [self._lines(Span(position, start)), text.replace("\n", f"\n{inner}")]
            position = end
        text = "".join([*parts, self._lines(Span(position, span.end))])
        return re.sub(rf"\n {{0,{self.columns(self.margin_at(span.start))}}}", "\n", text)

    def _lines(self, span: Span) -> str:
        parts, position = [], span.start
        for index in range(bisect_left(self._strings, (span.start,)), len(self._strings)):
            if (string := self._strings[index]).end > span.end:
                break
            kept = self.text[slice(*string)].replace("\n", _KEPT_BREAK)
            parts += [self._reindented(self.text[position : string.start]), kept]
            position = string.end
        return "".join([*parts, self._reindented(self.text[position : span.end])])

    def _reindented(self, code: str) -> str:
        return re.sub(r"\r?\n([ \t]*)", lambda m: f"\n{self._with_spaces(m[1])}", code)

    def _with_spaces(self, margin: str) -> str:
        return margin.replace(self._unit, " " * INDENT).expandtabs(INDENT)

    def as_saved(self, edit: TextEdit) -> TextEdit:
        """The opposite of `piece`."""
        assert COMMENT not in edit.text
        line = self.text[slice(*self.line_around(edit.span.start))]
        ending = "\r\n" if "\r\n" in (line if line.endswith("\n") else self.text) else "\n"
        margin = self.margin_at(edit.span.start)

        def indented(found: re.Match[str]) -> str:
            is_empty = edit.text[found.end() : found.end() + 1] == "\n"
            return ending + (
                "" if is_empty else margin + found[1].replace(" " * INDENT, self._unit)
            )

        text = re.sub(r"\n( *)", indented, edit.text).replace(_KEPT_BREAK, "\n")
        return edit._replace(text=text)

    def edited(self, edits: Sequence[TextEdit]) -> str:
        parts, position = [], 0
        for (start, end), text in sorted(edits):
            parts += [self.text[position:start], text]
            position = end
        return "".join([*parts, self.text[position:]])


def parsed(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # such as those about an escape in a string
        return ast.parse(text)
