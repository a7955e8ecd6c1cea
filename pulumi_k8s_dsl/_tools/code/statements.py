"""An object's fields as statements: keywords and chains where they fit, and `with` where not."""

from __future__ import annotations

import keyword
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._checks.crds.python_names import words
from ..._model.schema.shapes import Field
from ..._model.values.nodes import Node, Unchecked
from .expressions import Values
from .syntax import INDENT, Chain, Item, Line, Statement, String, UsersCode, With
from .variables import Names, shortened, singular

# Python allows 20 nested blocks, and scopes take some. Anything deeper is written as data.
_DEEPEST = 10
# A schema is a document in a language of its own, and reads best as that.
_WRITTEN_AS_DATA = ("JSONSchemaProps",)
_VARIABLES = {"Container": "c", "PodSpec": "pod", "ObjectMeta": "metadata", "EnvVar": "env"}
_PLAIN_KEY = re.compile(r"[A-Za-z][A-Za-z0-9_]*")

CALLS = "the calls of shortcuts, by the field that they stand for"  # a mark on a node
MethodCall = tuple[str, list[Item]]


class Nesting(NamedTuple):
    """Where a statement goes: its indent, and the variables of the blocks around it."""

    indent: int
    live: tuple[str, ...] = ()

    def inside(self, variable: str) -> Nesting:
        return Nesting(self.indent + INDENT, (*self.live, variable))


class Leaf(NamedTuple):
    """A field that is given its value whole."""

    field: Field
    value: Any


class Child(NamedTuple):
    """One call on a field that holds objects: a block, or an item that is given whole."""

    field: Field
    value: Node | Unchecked | UsersCode
    key: str | None = None


class Parts(NamedTuple):
    leaves: list[Leaf]
    children: list[Child]
    extra: dict[str, Any]
    calls: list[MethodCall]


def fields_of(node: Node, as_data: bool = False) -> Parts:
    parts = Parts([], [], {}, [])
    shortcuts = {} if as_data else node.marks.get(CALLS, {})
    for wire in sorted(node.values, key=lambda wire: wire not in ("name", "metadata")):
        field, value = node.shape.by_wire.get(wire), node.values[wire]
        if wire in shortcuts:
            parts.calls.extend(shortcuts[wire])
        # A list's method would take such a value for one item.
        elif field is None or (field.type.form == "list" and _is_lone(value)):
            parts.extra[wire] = value
        elif not as_data and (children := _children(field, value)):
            parts.children.extend(children)
        else:
            parts.leaves.append(Leaf(field, value))
    return parts


def count_blocks(node: Node) -> int:
    """The most `with` blocks that `node` could take."""
    _, children, extra, _ = fields_of(node)
    inner = (count_blocks(child.value) for child in children if type(child.value) is Node)
    return bool(children or extra) + sum(inner)


def _is_lone(value: object) -> bool:
    return type(value) is Unchecked and not isinstance(value.value, list | None)


def _children(field: Field, value: Any) -> list[Child]:
    type_ = field.type if field.type.form == "object" else field.type.of
    if type_.form != "object" or type_.shape.name in _WRITTEN_AS_DATA:
        return []
    if type(value) is Node:
        return [Child(field, value)] if value.values else []
    if field.type.form == "list" and type(value) is list:
        blocks = [item for item in value if not isinstance(item, UsersCode)]
        if blocks and all(type(item) is Node or _is_lone(item) for item in blocks):
            return [Child(field, item) for item in value]
    elif type(value) is dict and all(type(item) is Node for item in value.values()):
        return [Child(field, item, key) for key, item in value.items()]
    return []


class Blocks:
    def __init__(self, names: Names, values: Values) -> None:
        self.names = names
        self.values = values

    def body(self, variable: str, parts: Parts, nesting: Nesting) -> list[Statement]:
        """The statements that fill the builder in `variable`."""
        statements = self._setters(variable, parts.leaves, nesting)
        for child in parts.children:
            statements.append(self._child(Chain(variable), child, nesting))
        statements += [Line(Chain(variable).call(*call)) for call in parts.calls]
        if parts.extra:
            statements.append(Line(self.with_extra(Chain(variable), parts.extra)))
        return statements

    def keywords(self, leaves: Sequence[Leaf]) -> list[Item]:
        return [(f"{f.name}=", self.values.expression(value, f.wire)) for f, value in leaves]

    def with_extra(self, owner: Chain, extra: dict[str, Any]) -> Chain:
        return owner.call("extra_fields", [("", self.values.expression(extra, ""))])

    def _setters(self, variable: str, leaves: Sequence[Leaf], nesting: Nesting) -> list[Statement]:
        """Single values share a line while there is room. A list or a map has its own."""
        chains: list[Chain] = []
        may_join = False
        for leaf in sorted(leaves, key=_is_collection):
            longer = self._set(chains[-1], leaf) if may_join and not _is_collection(leaf) else None
            if longer and longer.fits(nesting.indent):
                chains[-1] = longer
            else:
                chains.append(self._set(Chain(variable), leaf))
            may_join = True
        return [Line(chain) for chain in chains]

    def _set(self, owner: Chain, leaf: Leaf) -> Chain:
        field, value = leaf
        form, write = field.type.form, self.values.expression
        if form == "map" and type(value) is dict and value and all(map(is_keyword, value)):
            return owner.call(field.name, [(f"{k}=", write(item, k)) for k, item in value.items()])
        holds_scalars = form == "list" and field.type.of.form != "object"
        if holds_scalars and type(value) is list and {type(item) for item in value} == {str}:
            return owner.call(field.name, [("", write(item, field.wire)) for item in value])
        return owner.call(field.name, [("", write(value, field.wire))])

    def _open(self, owner: Chain, child: Child, leaves: Sequence[Leaf]) -> Chain:
        key: list[Item] = [] if child.key is None else [("", String(child.key))]
        return owner.call(child.field.name, key + self.keywords(leaves))

    def _child(self, owner: Chain, child: Child, nesting: Nesting) -> Statement:
        if type(child.value) is not Node:
            return Line(self._set(owner, Leaf(child.field, child.value)))
        return self._chained(owner, child, nesting) or self._block(owner, child, nesting)

    def _chained(self, owner: Chain, child: Child, nesting: Nesting) -> Statement:
        """The child with no variable of its own, if it holds at most one block and fits."""
        assert type(child.value) is Node
        parts = fields_of(child.value)
        if parts.extra or parts.calls or len(parts.children) > 1:
            return None
        if not parts.children:
            return self._last_in_chain(owner, child, parts.leaves, nesting)
        (inner,) = parts.children
        longer = self._open(owner, child, parts.leaves)
        if type(inner.value) is not Node or not longer.fits(nesting.indent):
            return None
        if statement := self._chained(longer, inner, nesting):
            return statement
        # A block that is opened through a chain should be worth its variable.
        below = fields_of(inner.value)
        if len(below.children) > 1 or not parts.leaves:
            return self._with(longer, inner, nesting, whole=bool(parts.leaves))
        return None

    def _last_in_chain(
        self, owner: Chain, child: Child, leaves: Sequence[Leaf], nesting: Nesting
    ) -> Statement:
        maps = [leaf for leaf in leaves if leaf.field.type.form == "map"]
        chain = self._open(owner, child, [leaf for leaf in leaves if leaf not in maps])
        for leaf in maps:
            chain = self._set(chain, leaf)
        if chain.fits(nesting.indent):
            return Line(chain)
        # Splitting a call's arguments reads well only after calls that have none.
        if any(call.items for call in owner.calls):
            return None
        if len(maps) != 1 or not chain.opens_within(nesting.indent):
            chain = self._open(owner, child, leaves)
        return Line(chain) if chain.opens_within(nesting.indent) or not owner.calls else None

    def _block(self, owner: Chain, child: Child, nesting: Nesting) -> Statement:
        if statement := self._with(owner, child, nesting):
            return statement
        value = child.value if child.key is None else {child.key: child.value}
        return Line(owner.call(child.field.name, [("", self.values.expression(value, ""))]))

    def _with(self, owner: Chain, child: Child, nesting: Nesting, whole: bool = False) -> Statement:
        """The child as a `with`. If `whole`, only where its single values all fit in the head."""
        assert type(child.value) is Node
        parts = fields_of(child.value)
        if len(nesting.live) >= _DEEPEST or not (parts.children or parts.extra or parts.calls):
            return None
        variable = self._variable(child, nesting)
        taken = nesting.indent + len(f"with  as {variable}:")
        if not self._open(owner, child, []).fits(taken):
            return None
        head: list[Leaf] = []
        for leaf in parts.leaves:
            if not _is_collection(leaf):
                if self._open(owner, child, [*head, leaf]).fits(taken):
                    head.append(leaf)
                elif whole:
                    return None
        rest = parts._replace(leaves=[leaf for leaf in parts.leaves if leaf not in head])
        body = self.body(variable, rest, nesting.inside(variable))
        return With(self._open(owner, child, head), variable, body)

    def _variable(self, child: Child, nesting: Nesting) -> str:
        assert type(child.value) is Node
        shape, field = child.value.shape, child.field
        name = field.name if field.type.form == "object" else singular(field.name)
        short = _VARIABLES.get(shape.name) or shortened(name)
        resource = nesting.live[0].rpartition("_")[2]
        wishes = [short, f"{resource} {short}", " ".join(words(shape.name)[-2:])]
        return self.names.variable(shape, wishes, nesting.live)


def _is_collection(leaf: Leaf) -> bool:
    value = leaf.value.values if type(leaf.value) is Node else leaf.value
    is_long = isinstance(value, UsersCode) and value.flat is None
    return is_long or (type(value) in (list, dict) and bool(value))


def is_keyword(key: str) -> bool:
    return bool(_PLAIN_KEY.fullmatch(key)) and not keyword.iskeyword(key) and key != "self"
