"""The values of one call that are not taken apart, and the comments that belong to each."""

import ast
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..code.syntax import COMMENT, Brackets, Chain, Line, UsersCode, With
from .effects import has_effects, is_never_none, may_swap
from .python_file import PythonFile, Span
from .variables_in import FileNames

_MARK = re.compile(f"{COMMENT}([<>])(\\d+)\\1")
_IN_BRACKETS = (ast.Call, ast.Dict, ast.DictComp, ast.List, ast.ListComp, ast.Tuple)


@dataclass(eq=False)
class SourceValue:
    node: ast.expr
    span: Span
    code: UsersCode
    takes_comments: bool = True  # the name of a variable does not, as it may become a keyword
    above: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)
    below: list[str] = field(default_factory=list)

    @property
    def comments(self) -> list[str]:
        return [*self.above, *self.beside, *self.below]


class Leaves:
    def __init__(self, file: PythonFile, names: FileNames, piece: Callable[[Span], str]) -> None:
        """`piece` gives the text of a span, with the calls inside it rewritten."""
        self._file, self._names, self._piece = file, names, piece
        self._values: dict[int, SourceValue] = {}  # by the `id` of the code
        self._loose: list[str] = []  # comments with no value to go with

    def code(self, node: ast.expr, takes_comments: bool = True) -> UsersCode:
        span = self._file.span(node)
        if node.lineno != node.end_lineno and not isinstance(node, _IN_BRACKETS):
            span = self._file.with_parentheses(span)
        text = self._piece(span)
        if isinstance(node, ast.NamedExpr | ast.Yield | ast.YieldFrom) and span == self._file.span(
            node
        ):
            text = f"({text})"
        is_repeatable = not has_effects(node, self._names)
        code = UsersCode(text, is_never_none(node, self._names), is_repeatable)
        self._values[id(code)] = SourceValue(node, span, code, takes_comments)
        return code

    def attach_comments(self, call: Span) -> None:
        values = sorted(self._values.values(), key=lambda value: value.span)
        inside = {c.startpos for value in values for c in self._file.comments_in(value.span)}
        values = [value for value in values if value.takes_comments]
        starts = [value.span.start for value in values]
        for comment in self._file.comments_in(call):
            if comment.startpos in inside:
                continue
            index, text = bisect_left(starts, comment.startpos), comment.string.rstrip()
            before = values[index - 1] if index else None
            if before and self._file.is_beside(comment, before.span):
                before.beside.append(text)
            elif before and (index == len(values) or self._file.ends_a_block(comment)):
                before.below.append(text)
            else:
                (values[index].above if index and values[index:] else self._loose).append(text)
        for number, value in enumerate(self._values.values()):
            if value.comments:
                value.code.mark(f"{COMMENT}<{number}<", f"{COMMENT}>{number}>")

    def plain(self, code: Any) -> Any:
        """A literal as its value, so that shortcuts see it, unless that would lose its spelling."""
        value = self._values.get(id(code))
        if not value or value.comments or not isinstance(value.node, ast.Constant):
            return code
        literal, source = value.node.value, code.source
        if isinstance(literal, str):
            return literal if source[1:-1] == literal else code
        is_plain = isinstance(literal, int) and source == repr(literal)
        return literal if is_plain else code

    def keeps_order(self, written: object) -> bool:
        """Whether the expressions give the same in the order in which they are written now."""
        values = [self._values[id(code)] for code in _codes_in(written)]
        values = [value for value in values if not isinstance(value.node, ast.Constant)]
        acting = [i for i, value in enumerate(values) if has_effects(value.node, self._names)]
        return all(
            may_swap(values[i].node, other.node, self._names)
            for i in acting
            for j, other in enumerate(values)
            if (i < j) != (values[i].span < other.span)
        )

    def with_comments(self, lines: Sequence[str]) -> tuple[list[str], list[str]]:
        """The comments whose values are gone, and the lines with all others in their places."""
        values, result, placed = [*self._values.values()], list[str](), set[SourceValue]()
        for line in lines:
            marks = [(sign, values[int(number)]) for sign, number in _MARK.findall(line)]
            placed.update(value for _, value in marks)
            margin, ending = re.sub(r"\S.*", "", line), [v for sign, v in marks if sign == ">"]
            result += (margin + text for sign, v in marks if sign == "<" for text in v.above)
            result.append("  ".join([_MARK.sub("", line), *(t for v in ending for t in v.beside)]))
            result += (margin + text for value in ending for text in value.below)
        lost = (text for value in values if value not in placed for text in value.comments)
        return [*self._loose, *lost], result


def _codes_in(written: object) -> Iterator[UsersCode]:
    inside: Sequence[object] = ()
    if isinstance(written, UsersCode):
        yield written
    elif isinstance(written, Brackets):
        inside = [value for _, value in written.items]
    elif isinstance(written, Chain):
        inside = written.calls
    elif isinstance(written, Line):
        inside = [written.value]
    elif isinstance(written, With):
        inside = [written.context, *written.body]
    for part in inside:
        yield from _codes_in(part)
