"""Adds the imports of the builders, and removes those that only the old calls used."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from ..code.syntax import INDENT, WIDTH
from .python_file import PythonFile, Span, TextEdit
from .variables_in import bound_by

Import = ast.Import | ast.ImportFrom


def import_edits(
    file: PythonFile,
    after: ast.Module,
    new: Sequence[str],
    first_use: int,
    imported: Collection[str],
) -> list[TextEdit]:
    """`after` is the file with its new calls, of which the first is in the line `first_use`."""
    unused = set() if "*" in imported else _used_in(file.tree) - _used_in(after) - {*imported}
    statements = (node for node in file.parents if isinstance(node, Import))
    edits = {s: edit for s in statements if (edit := _without(file, s, unused))}
    if not new:
        return [*edits.values()]
    text, (anchor, is_before) = "\n".join(new), _place_for(file.tree, first_use)
    line = file.line_around(file.span(anchor).start if is_before else file.span(anchor).end)
    decorators = getattr(anchor, "decorator_list", ())
    if decorators:
        line = file.line_around(file.span(decorators[0]).start)
    at = line.start if is_before else line.end
    is_alone = is_before and not isinstance(anchor, Import)
    added = file.as_saved(TextEdit(Span(line.start, line.start), text + "\n" * (1 + is_alone)))
    return [TextEdit(Span(at, at), added.text), *edits.values()]


def _place_for(tree: ast.Module, first_use: int) -> tuple[ast.stmt, bool]:
    """Where isort would put it: a statement, and whether it goes before that."""
    imports = [s for s in tree.body if isinstance(s, Import) and s.lineno < first_use]
    of_pulumi = [s for s in imports if _module(s).startswith("pulumi")]
    plain = [s for s in of_pulumi if isinstance(s, ast.Import)]
    if later := [s for s in plain if _module(s) > "pulumi_k8s_dsl"]:
        return later[0], True
    if plain or of_pulumi:
        return (plain[-1], False) if plain else (of_pulumi[0], True)
    if imports:
        return imports[-1], False
    return tree.body[ast.get_docstring(tree) is not None], True


def _module(statement: Import) -> str:
    return statement.names[0].name if isinstance(statement, ast.Import) else statement.module or ""


def _used_in(tree: ast.Module) -> set[str]:
    """With the words in annotations that are strings, and in `__all__`."""
    used, quoting = set(), list[ast.AST]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            used.add(node.id)
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "__all__":
            quoting.append(node.value)
        quoting += filter(None, (getattr(node, key, None) for key in ("annotation", "returns")))
    nodes = [node for part in quoting for node in ast.walk(part)]
    literals = (n for n in nodes if isinstance(n, ast.Subscript) and "Literal" in ast.dump(n.value))
    words = {node for literal in literals for node in ast.walk(literal)}
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in words)
    return used.union(*(re.findall(r"\w+", str(text)) for text in texts))


def _without(file: PythonFile, statement: Import, unused: set[str]) -> TextEdit | None:
    kept = [
        alias
        for alias in statement.names
        if bound_by(alias) not in unused or alias.asname == alias.name
    ]
    is_ours = _module(statement).partition(".")[0] in ("pulumi", "pulumi_kubernetes")
    if not is_ours or kept == statement.names or not file.has_lines_to_itself(statement):
        return None
    span = file.span(statement)
    whole = Span(span.start, file.line_around(span.end).end)
    comments = file.comments_in(whole)
    parent = file.parents[statement]
    blocks = (getattr(parent, name, ()) for name in ("body", "orelse", "finalbody"))
    block: Sequence[ast.stmt] = next(block for block in blocks if statement in block)
    if not kept and block[-1] is statement and all(isinstance(s, Import) for s in block):
        return None  # a block cannot be empty
    if not (kept or comments):
        return TextEdit(Span(file.line_around(span.start).start, whole.end), "")
    lines = [
        comment.string.rstrip() for comment in comments if not kept or comment.startpos < span.end
    ]
    end = span.end if kept else whole.start + len(file.text[slice(*whole)].rstrip())
    return file.as_saved(
        TextEdit(Span(span.start, end), "\n".join([*lines, *_lines(statement, kept)]))
    )


def _lines(statement: Import, kept: Sequence[ast.alias]) -> Iterator[str]:
    names = [*map(ast.unparse, kept)]
    start = (
        f"from {statement.module} import " if isinstance(statement, ast.ImportFrom) else "import "
    )
    if len(start + ", ".join(names)) > WIDTH and isinstance(statement, ast.ImportFrom):
        yield from [f"{start}(", *(f"{' ' * INDENT}{name}," for name in names), ")"]
    elif names:
        yield start + ", ".join(names)
