"""All the calls of one file."""

import ast
from bisect import bisect_left
from collections import deque
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..code.variables import LIBRARY, Names
from .effects import changed_later
from .import_lines import import_edits
from .placing import Placing
from .python_file import PythonFile, Span, TextEdit, parsed
from .sdk_calls import Unsafe, is_resource, sdk_name
from .variables_in import FileNames


class ResourceCall(NamedTuple):
    span: Span
    lines: range
    kind: str
    why_not: str = ""  # if it stays as it is


class Rewriting:
    def __init__(self, file: PythonFile, imported: Collection[str] = ()) -> None:
        """`imported` are the names that other files import from this one. It may have "*"."""
        self._imported = imported
        self.file, self._names = file, FileNames(file.tree, file.parents)
        nodes = (node for node in file.parents if isinstance(node, ast.Call))
        found = (node for node in nodes if is_resource(sdk_name(node.func, self._names)))
        self._nodes = sorted(found, key=lambda node: file.span(node).end)  # inner ones first
        self._scopes = [
            node
            for node in file.parents
            if isinstance(node, ast.Call) and self._names.full_name(node.func) == f"{LIBRARY}.scope"
        ]
        self.excluded: dict[Span, str] = {}  # with the reason
        self.rewrite()

    def rewrite(self) -> None:
        file = self.file
        imported = self._names.at_the_top(LIBRARY)
        wishes = ("k", "dsl", "k8s_dsl", *(f"dsl_{number}" for number in range(2, 99)))
        library = imported or next(name for name in wishes if name not in self._names.taken)
        names: dict[ast.AST, Names] = {}
        placing = Placing(file, self._names, self._piece)
        self.calls: list[ResourceCall] = []
        self._edits: list[TextEdit] = []  # in the order of the file
        for node in self._nodes:
            scope, span = self._names.scope_of(node), file.span(node)
            own = names.setdefault(scope, Names(self._names.taken, library))
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            call = ResourceCall(span, lines, sdk_name(node.func, self._names).rpartition(".")[2])
            try:
                self._refuse_if_unsafe(node, span)
                edit = placing.edit(node, own)
            except (RecursionError, Unsafe) as error:
                why = str(error) if isinstance(error, Unsafe) else "it nests too deeply"
                self.calls.append(call._replace(why_not=why))
                continue
            self.calls.append(call)
            self._edits[self._first_from(edit.span) :] = [edit]
        self.edits = [*map(file.as_saved, self._edits)]
        if self.edits:
            groups = (group for own in names.values() for group in own.imports())
            new = {line for group in groups for line in group}
            new -= {f"import {LIBRARY} as {library}", f"import {LIBRARY}"} if imported else set()
            first = min(call.lines.start for call in self.calls if not call.why_not)
            after = parsed(file.edited(self.edits))
            self.edits = sorted(
                [
                    *self.edits,
                    *import_edits(file, after, sorted(new, reverse=True), first, self._imported),
                ]
            )
        self.text = file.edited(self.edits)

    def _first_from(self, span: Span) -> int:
        return bisect_left(self._edits, span.start, key=lambda edit: edit.span.start)

    def _piece(self, span: Span, *more: TextEdit) -> str:
        """An edit of `more` takes the place of those inside it."""
        first = self._first_from(span)
        inside = (edit for edit in self._edits[first:] if edit.span.end <= span.end)
        free = (
            e for e in inside if not any(m.span.start <= e.span.start < m.span.end for m in more)
        )
        return self.file.piece(span, sorted([*free, *more]))

    def _refuse_if_unsafe(self, node: ast.Call, span: Span) -> None:
        around = [*self._names.around(node)]
        if span in self.excluded:
            raise Unsafe(self.excluded[span])
        if any(isinstance(outer, ast.JoinedStr) for outer in around):
            raise Unsafe("it is inside an f-string")
        if any(isinstance(n, ast.keyword) and n.arg == "transformations" for n in ast.walk(node)):
            raise Unsafe("its transformations would get dicts in place of Args")
        if changed := changed_later(node, self._names):
            name, line = changed
            raise Unsafe(
                f"line {line} changes {name}; the SDK would see that, but a builder would not"
            )
        is_in_function = self._names.scope_of(node) is not self.file.tree
        for scope in self._scopes:
            statement = next(n for n in self._names.around(scope) if isinstance(n, ast.stmt))
            if is_in_function or statement in around:
                raise Unsafe(
                    f"the scope in line {scope.lineno} would reach a builder, but not this"
                )

    def in_new_lines(self) -> Iterator[tuple[ResourceCall, int]]:
        """Each call, with the line at which it starts in the new text."""
        edits, shift = deque(self.edits), 0
        for call in sorted(self.calls):
            while edits and edits[0].span.end <= call.span.start:
                span, text = edits.popleft()
                shift += text.count("\n") - self.file.text.count("\n", *span)
            yield call, call.lines.start + shift

    def calls_at_new_line(self, line: int) -> list[ResourceCall]:
        """Those that became this line of the new text."""
        shift = 0
        for (start, end), text in self.edits:
            first = self.file.lines.offset_to_line(start)[0] + shift
            shift += text.count("\n") - self.file.text.count("\n", start, end)
            if first <= line <= first + text.count("\n") and text.rstrip("\r\n") == text:
                return [c for c in self.calls if start <= c.span.start < end and not c.why_not]
        return []
