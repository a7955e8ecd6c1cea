"""`convert --chart`: files of values as the block of a generated chart."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from ..._helm.values.given import is_given
from ..._model.base.messages import Path, did_you_mean, format_path
from ..._model.schema.shapes import Kind, ValueType
from ..._model.tree.scalars import CONVERTERS, NO_MATCH
from ..._model.values.nodes import Node, Unchecked
from ..._model.values.walking import overlaid
from ..._model.yaml.documents import Document
from ..code.expressions import Values
from ..code.statements import Blocks, Nesting, fields_of
from ..code.syntax import (
    INDENT,
    Atom,
    Brackets,
    Chain,
    Line,
    Statement,
    String,
    TripleQuoted,
    With,
    lines_of,
)
from ..code.variables import Names
from .lossless import LosslessReader

_CONTAINERS = {"object": dict, "map": dict, "list": list}


class _LosslessValues(LosslessReader):
    """What a guessed type would not let past a type checker is wrapped, with no warning."""

    def entry(self, node: Node, key: str, value: object, path: Path) -> None:
        if key not in node.shape.by_wire and node.shape.is_open:
            hint = did_you_mean(key, node.shape.by_wire)
            self.warn((*path, key), f"is no key that we know of; kept with extra_fields{hint}")
        if value is None:
            node.values[self.key(key, path)] = Unchecked(None)
        else:
            super().entry(node, key, value, path)

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if type_.form != "any" and (value is None or not _fits(type_, value)):
            return Unchecked(value)
        return super().value(type_, value, path)


def _fits(type_: ValueType, value: object) -> bool:
    if "loose" not in type_.facts:
        return True  # so that it gets its warning
    if type_.form in _CONTAINERS:
        return type(value) is _CONTAINERS[type_.form]
    forms = [type_.form, *type_.facts.get("either", ())]
    is_known = value in type_.facts.get("enum", [value])
    return is_known and any(CONVERTERS[form](value) is not NO_MATCH for form in forms)


def convert_values(
    documents: Sequence[Document], module: str, kind: Kind, warn: Callable[[str], None]
) -> str:
    """A later file wins, as in Helm."""

    def warn_at(path: Path, message: str) -> None:
        path = path[1:]
        last = [
            documents[0],
            *(document for document in documents if is_given(document.value, path)),
        ][-1]
        warn(f"{last.source}:{last.line_of(path)}  {format_path(path)}: {message}")

    for document in documents:
        for line, doubt in document.doubts:
            warn(f"{document.source}:{line}  {doubt}")
    reader = _LosslessValues(warn_at, adopt=False)
    root = reader.read(
        kind.shape, {"values": reduce(overlaid, (document.value for document in documents))}
    )
    is_checked = reader.satisfy_rules(root)
    names, values = Names(), root.values["values"]
    factory, title = kind.factory, kind.shape.catalog.facts["chart"]["name"]
    imported = names.unique(factory)
    start = Brackets(f"{imported}(", [("", String(title))], ")")
    chart, block = names.unique("chart"), names.unique("v")
    blocks = Blocks(names, Values(names, ""))
    statement: Statement = Line(Chain("", [start]).call("create"))
    if type(values) is Node and values.values:
        body = blocks.body(block, fields_of(values), Nesting(INDENT, (chart, block)))
        statement = With(start, chart, [With(Chain(chart).call("values"), block, body)])
    elif type(values) is Unchecked:
        given = [("", blocks.values.expression(values, "values"))]
        statement = With(start, chart, [Line(Chain(chart).call("values", given))])
    if not is_checked:
        off = Chain(names.library).call("scope", [("validate=", Atom("False"))])
        statement = With(off, None, [statement])
    head = ["\n".join(group) for group in names.imports()]
    head.append(
        f"from {module} import {factory}" + ("" if imported == factory else f" as {imported}")
    )
    for text, name in names.constants.items():
        head += lines_of([Line(TripleQuoted(text), name)])
    return "\n\n".join([*head, "\n".join(lines_of([statement]))]) + "\n"
