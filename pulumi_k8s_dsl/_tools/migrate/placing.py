"""Writes one call anew: as a block before its statement, or else as a chain in its own place."""

import ast
from collections.abc import Callable

from ..._model.values.walking import mapped
from ..._model.yaml.documents import Document
from ..code.statements import Nesting
from ..code.syntax import INDENT, Chain, Item, Statement, With, lines_of
from ..code.variables import Names
from ..convert.inventory import Converted
from ..convert.resources import ResourceWriter
from .effects import has_effects
from .leaves import Leaves
from .python_file import PythonFile, Span, TextEdit
from .sdk_calls import CallReader, SdkCall, Unsafe
from .variables_in import FileNames

# A part of these is always evaluated, and only once.
_PLAIN = (ast.Attribute, ast.Call, ast.List, ast.Subscript, ast.Tuple, ast.keyword)
_MOST_BLOCKS_AROUND = 8  # Python allows 20, and the writer may take 11


class _Writer(ResourceWriter):
    def __init__(self, call: SdkCall, names: Names, variable: str | None) -> None:
        kind = call.factory.kind.name.removesuffix("Patch")
        document = Document({"apiVersion": "", "kind": kind}, "", 0, (), lambda _: 0)
        item = Converted(document, call.factory, "", call.root, checked=True)
        item.options = call.option_keywords or ([("", call.options)] if call.options else [])
        super().__init__(item, names, {item: variable} if variable else {})
        self.values.owner = None  # so a long text stays where it is
        self._arguments = call.arguments

    def start(self, keywords: list[Item]) -> Chain:
        module = Chain(self.names.module(self.item.factory.module))
        return module.call(self.item.factory.name, [*self._arguments, *keywords])

    def as_keywords(self) -> list[Item]:
        root, write = self.item.root, self.values.expression
        return [(f"{root.shape.by_wire[w].name}=", write(v, w)) for w, v in root.values.items()]


class Placing:
    def __init__(self, file: PythonFile, names: FileNames, piece: Callable[..., str]) -> None:
        """`piece` gives the text of a span, with the edits inside it, and any it is given."""
        self._file, self._names, self._piece = file, names, piece

    def edit(self, call: ast.Call, new_names: Names) -> TextEdit:
        statement = self._statement_for_a_block(call)
        block = statement and self._as_block(call, statement, new_names)
        return block or self._in_place(call, new_names)

    def _read(self, call: ast.Call, splits_options: bool) -> tuple[SdkCall, Leaves]:
        leaves = Leaves(self._file, self._names, self._piece)
        read = CallReader(self._names, leaves, splits_options).read(call)
        leaves.attach_comments(self._file.span(call))
        return read._replace(root=mapped(read.root, leaves.plain)), leaves

    def _statement_for_a_block(self, call: ast.Call) -> ast.stmt | None:
        """If the call can run before all else in it."""
        inner: ast.AST = call
        for outer in self._names.around(call):
            others = [child for child in ast.iter_child_nodes(outer) if child is not inner]
            if any(has_effects(child, self._names) for child in others):
                return None
            if not isinstance(outer, _PLAIN):
                break
            inner = outer
        if not isinstance(outer, ast.AnnAssign | ast.Assign | ast.Expr | ast.Return):
            return None
        is_in_class = isinstance(self._names.scope_of(call), ast.ClassDef)  # a variable would stay
        blocks = (n for n in self._names.around(outer) if isinstance(n, ast.stmt))
        depth = sum(len(getattr(block, "items", [block])) for block in blocks)
        is_free = outer.value is inner and self._file.has_lines_to_itself(outer)
        return outer if is_free and not is_in_class and depth <= _MOST_BLOCKS_AROUND else None

    def _unread_variable(self, statement: ast.stmt, call: ast.Call) -> str | None:
        """One that can hold the builder, since nothing reads it, in this file or in another."""
        if not (isinstance(statement, ast.Assign) and statement.value is call):
            return None
        target = statement.targets[0]
        if not isinstance(target, ast.Name) or self._names.origin(target) is not call:
            return None
        binding, is_global = (
            self._names.binding(target),
            self._names.scope_of(call) is self._file.tree,
        )
        is_private = not is_global or self._file.path.name == "__main__.py"
        is_unread = binding and not binding.is_read and len(statement.targets) == 1
        return target.id if is_unread and is_private and target.id != "_" else None

    def _as_block(self, call: ast.Call, statement: ast.stmt, names: Names) -> TextEdit | None:
        read, leaves = self._read(call, splits_options=True)
        span, own = self._file.span(statement), self._file.span(call)
        indent = self._file.columns(self._file.margin_at(span.start))
        variable = self._unread_variable(statement, call)
        writer = _Writer(read, names, variable)
        if not writer.start(writer.as_keywords()).fits(self._ending(call)[1]):
            writer.item.more = lambda *_: []  # so it becomes a block
        written = writer.statement(Nesting(indent), as_data=False)
        if not (isinstance(written, With) and written.body and leaves.keeps_order(written)):
            return None
        loose, lines = leaves.with_comments(_lines(written, indent))
        outside = Span(span.start, own.start), Span(own.end, span.end)
        around = [comment for part in outside for comment in self._file.comments_in(part)]
        if variable or (isinstance(statement, ast.Expr) and statement.value is call):
            loose += (comment.string for comment in around)
        else:
            grouped = own if around else self._file.with_parentheses(own)
            lines.append(self._piece(span, TextEdit(grouped, f"{written.target}.resource")))
        return TextEdit(span, "\n".join([*loose, *lines]))

    def _ending(self, call: ast.Call) -> tuple[str, int]:
        """What follows a chain, and the columns of its line that it cannot have."""
        is_used = not isinstance(self._file.parents[call], ast.Expr)
        ending, start = (
            ".create().resource" if is_used else ".create()",
            self._file.span(call).start,
        )
        return ending, start - self._file.line_around(start).start + len(ending)

    def _in_place(self, call: ast.Call, names: Names) -> TextEdit:
        """All arguments stay in their order."""
        read, leaves = self._read(call, splits_options=False)
        writer, span = _Writer(read, names, None), self._file.span(call)
        items = writer.as_keywords()
        if read.options:
            named = [f"{keyword.arg}=" for keyword in call.keywords]
            later = named[named.index("opts=") :] if "opts=" in named else []
            items.insert(sum(label not in later for label, _ in items), ("opts=", read.options))
        chain = writer.start(items)
        if not leaves.keeps_order(chain):
            raise Unsafe("its arguments may depend on their order, which a builder cannot keep")
        ending, taken = self._ending(call)
        indent = self._file.columns(self._file.margin_at(span.start))
        has_comments = bool(self._file.comments_in(span))  # which must stay inside the brackets
        text = chain.split(indent, 0) if has_comments else chain.text(indent, taken)
        lines = [line.removeprefix(" " * indent) for line in text.split("\n")]
        loose, (first, *rest) = leaves.with_comments(lines)
        return TextEdit(
            span, "\n".join([first, *(" " * INDENT + t for t in loose), *rest]) + ending
        )


def _lines(statement: Statement, indent: int) -> list[str]:
    text = "\n".join(lines_of([statement], indent))
    return [line.removeprefix(" " * indent) for line in text.split("\n")]
