"""Changes an object that something else makes, such as a chart.

The calls come first, and fill a tree of their own. When the object arrives, as plain data, that
tree is merged into it. All that the tree does not name stays as it is.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from pulumi import Output

from ..base.call_sites import Site
from ..base.errors import InvalidValue
from ..base.messages import Path
from ..schema.shapes import ANY, Field, ValueType
from ..values.nodes import SCALARS, Layers, Node, Unchecked, bare, layered
from ..values.special import Secret, Unknown, revealed
from ..values.walking import found_in
from .editor import Assignment, Editor
from .export import Export
from .items import is_same_item, keys_of, no_such_item, without
from .key_index import index_of
from .reader import Reader
from .variable_order import in_order_of_use

# A node's marks, for what its values do not show.
ADDS = "for each field that a call set, whether it adds to the object's own value"
KEY = "the key of the object's own item that this is"
WHOLE = "this item replaces the one with its key"
REMOVALS = "what to remove from the object"


class _Removal(NamedTuple):
    field: Field
    item: object  # None for the whole field
    must_exist: bool
    site: Site


def _mark(node: Node, mark: str, value: object) -> None:
    node.marks = {**node.marks, mark: value}


class MergingEditor(Editor):
    """Notes what each call would have done to the object."""

    def apply(self, changes: list[Assignment]) -> None:
        adds = dict(self.node.marks.get(ADDS, {}))
        for change in changes:
            adds[change.field.wire] = change.adds and adds.get(change.field.wire, True)
        _mark(self.node, ADDS, adds)
        super().apply(changes)

    def reopen_item(self, field: Field, key: str | int, keywords: Mapping[str, Any]) -> Editor:
        items = self.node.values.get(field.wire, [])
        if type(items) is not list or index_of(self.node, field, items).places(key):
            return super().reopen_item(field, key, keywords)
        block = self.add_item(field, keywords)
        wire = field.type.facts["keys"][-1 if isinstance(key, str) else 0]
        block.node.values.setdefault(wire, key)  # so that a second call finds this block
        _mark(block.node, KEY, key)
        return block

    def set_items(self, field: Field, items: Mapping[str, Node | None]) -> None:
        super().set_items(field, items)
        for name, item in items.items():
            if item is None:
                self._note_removal(field, name, must_exist=False)
            else:
                _mark(item, WHOLE, True)

    def remove(self, field: Field, item: object) -> None:
        self._note_removal(field, item, must_exist=not self.has_removed(field, item))

    def _note_removal(self, field: Field, item: object, must_exist: bool) -> None:
        removal = _Removal(field, item, must_exist, self.reader.site)
        _mark(self.node, REMOVALS, (*self.node.marks.get(REMOVALS, ()), removal))


class Merge:
    """In what no call made, such as a patch, objects and keyed lists merge and the rest replaces.

    `at` is a path in the result, and `own` is the path of the same value in the tree.
    """

    def __init__(self, export: Export, base: dict[str, Any], is_patch: bool = False) -> None:
        self._export, self._is_patch = export, is_patch
        self.paths: dict[Path, Path] = {}  # of what the tree set, from `at` to `own`
        self.overwritten: list[tuple[Path, Path]] = []  # where the object had another value
        self.result = self._node(export.root, base, (), ())

    def _node(self, node: Node, base: dict[str, Any], at: Path, own: Path) -> dict[str, Any]:
        result, adds = dict(base), node.marks.get(ADDS, {})
        for removal in node.marks.get(REMOVALS, ()):
            self._remove(removal, result, (*at, removal.field.wire))
        for wire in dict.fromkeys([*node.values, *adds]):
            field, new, paths = node.shape.by_wire.get(wire), node.values.get(wire), (at, own)
            if KEY in node.marks and wire not in node.sites and new is node.marks[KEY]:
                continue
            was_secret, old = type(result.get(wire)) is Secret, revealed(result.get(wire))
            gone = [k[1] for k in node.sites if type(k) is tuple and k[0] == wire]
            type_, (inner, inner_own) = field.type if field else ANY, ((*p, wire) for p in paths)
            value = self._value(type_, new, old, adds.get(wire), inner, inner_own, gone)
            if value is None and type(new) is not Unchecked:
                result.pop(wire, None)
            else:
                hide = was_secret or (field and field.secret and not self._is_patch)
                result[wire] = Secret(value) if hide else value
        return result

    def _value(
        self,
        type_: ValueType,
        new: Any,
        old: Any,
        adds: bool | None,
        at: Path,
        own: Path,
        named_keys: Collection[object] = (),
    ) -> Any:
        """`adds` is None unless a call set it. A key in `named_keys` with no value is removed."""
        base = None if adds is False else old
        if isinstance(new, Node) or (isinstance(new, dict) and type_.form in ("map", "any")):
            if type(base) is not dict:
                base, self.paths[at] = {}, own
            if isinstance(new, Node):
                typed = new.shape.fixed if type_.form == "any" else {}
                return self._node(new, {**typed, **base}, at, own)
            result = {k: v for k, v in base.items() if k in new or k not in named_keys}
            for key, item in new.items():
                result[key] = self._value(
                    type_.of, item, base.get(key), None, (*at, key), (*own, key)
                )
            return None if adds and named_keys and not result and old is None else result
        has_keys = "distinct" in type_.facts if self._is_patch else "keys" in type_.facts
        if type(new) is list and (adds or (adds is None and has_keys)):
            return self._items(type_, new, base if type(base) is list else [], at, own)
        self.paths[at] = own
        if adds and old is not None and isinstance(bare(new), Output | Layers | dict):
            new = layered(old, bare(new))
        if type(new) is list:
            value = self._items(type_, new, [], at, own)
        else:
            value = self._export.value(type_, new, own)
        is_other = self._is_patch and old is not None and old != value
        if is_other and not any(found_in([old, value], Unknown)):
            self.overwritten.append((at, own))
        return value

    def _items(self, type_: ValueType, new: list[Any], old: list[Any], at: Path, own: Path) -> Any:
        result = list(old)
        for index, item in enumerate(new):
            marks = item.marks if type(item) is Node else {}
            if KEY in marks:
                places = [i for i, other in enumerate(old) if marks[KEY] in keys_of(type_, other)]
                if len(places) != 1:
                    fault = no_such_item(type_, old, marks[KEY])
                    fault = f"{len(places)} items have that key" if places else fault
                    raise Reader(item.site, self._export.title).error(InvalidValue, at, fault)
            elif self._is_patch and type(item) in SCALARS:  # the list is a set
                places = [i for i, other in enumerate(old) if other == item]
            else:  # of several variables with one name, the last counts
                places = [i for i, other in enumerate(old) if is_same_item(type_, other, item)]
            if not places:
                places, result = [len(result)], [*result, None]
            place, adds = places[-1], False if WHOLE in marks else None
            result[place] = self._value(
                type_.of, item, result[place], adds, (*at, place), (*own, index)
            )
        is_env = type_.of.form == "object" and type_.of.shape.name == "EnvVar"
        return self._in_order(result, new, at) if is_env and old and not self._is_patch else result

    def _in_order(self, variables: list[Any], new: list[Any], at: Path) -> list[Any]:
        entries = [item if type(item) is dict else {} for item in variables]
        order = in_order_of_use(entries, [item.at("name") for item in new if type(item) is Node])
        moved = {(*at, before): (*at, now) for now, before in enumerate(order) if now != before}
        depth = len(at) + 1
        self.paths = {moved.get(p[:depth], p[:depth]) + p[depth:]: v for p, v in self.paths.items()}
        return [variables[index] for index in order]

    def _remove(self, removal: _Removal, values: dict[str, Any], at: Path) -> None:
        field, item, must_exist, site = removal
        old = revealed(values.get(field.wire))
        if item is None and old is not None:
            del values[field.wire]
        elif (kept := without(field.type, old, item)) is not None:
            values[field.wire] = Secret(kept) if type(values[field.wire]) is Secret else kept
        elif must_exist:
            fault = "is not set" if item is None else no_such_item(field.type, old, item)
            raise Reader(site, self._export.title).error(InvalidValue, at, fault)
