"""What calling a field does to a node: the table under "Fields" in docs/fields.md.

A call reads all of its arguments before it changes anything, so one that raises leaves no trace.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pulumi import Output

from ..base.call_sites import Site
from ..base.errors import InvalidValue, UsageError, WrongType
from ..base.messages import Path, did_you_mean, quoted, some_of
from ..schema.shapes import ANY, Field, Shape
from ..values.nodes import SELECTS, Layers, Node, appended, bare, merged
from ..values.walking import nodes_in
from .items import no_such_item, without
from .key_index import index_of
from .reader import Reader, is_sequence, selected_by
from .references import Target
from .scalars import is_ordinary
from .variable_order import in_order_of_use


class Assignment(NamedTuple):
    """A checked value for a field, to replace what is there or to add to it."""

    field: Field
    value: Any
    adds: bool = False
    selects: Target | None = None  # the workload that the labels came from

    def apply(self, node: Node, site: Site) -> None:
        field, new = self.field, self.value
        wire, form = field.wire, field.type.form
        old = node.values.get(wire)
        if node.on_change:
            node.on_change()
        if self.selects or (new is None and wire == "selector"):
            node.marks = {**node.marks, SELECTS: self.selects}
        if old is None and type(new) in (str, int, list):
            node.values[wire], node.sites[wire] = new, site
            return
        if form == "list" and self.adds and old is not None:
            start = len(bare(old)) if type(bare(old)) is list else 0
            if type(new) is list:
                node.sites.update({(wire, start + i): site for i in range(len(new))})
            node.values[wire] = appended(old, new)
            return
        if old is not None and not (self.adds and form == "any"):  # free-form data has no blocks
            _forget(node, wire, new if self.adds and form == "map" else None)
        if form == "map" or new is None:
            node.note_none(field, new, site)
        if type(new) is dict:
            below = old if self.adds and form == "any" else None
            node.sites.update(dict.fromkeys(_paths_set(below, new, (wire,)), site))
        if self.adds and form == "map" and (old is not None or type(new) is dict):
            new = merged({} if old is None else old, new, deep=False)
        elif self.adds and form == "any":
            new = merged(old, new, deep=True)
        if new is None:
            node.values.pop(wire, None)
            node.sites[wire] = site
        else:
            node.values[wire] = new
            if old is None or not self.adds:
                node.sites[wire] = site


def _paths_set(old: object, new: dict[str, Any], path: Path) -> Iterator[Path]:
    """A dict that is merged into another leaves the lines of that one's keys as they are."""
    for key, value in new.items():
        if type(old) is dict and type(old.get(key)) is type(value) is dict:
            yield from _paths_set(old[key], value, (*path, key))
        else:
            yield (*path, key)


def _forget(node: Node, wire: str, keys: object) -> None:
    """Detach the blocks that a new value replaces, so that a later call on one is an error."""
    old = node.values[wire]
    if keys is not None:
        old = [old.get(key) for key in keys] if type(old) is dict and type(keys) is dict else None
    elif type(old) is list:
        for index in range(len(old)):
            node.sites.pop((wire, index), None)
    for _, replaced in nodes_in(old):
        replaced.detached = True


class Editor(NamedTuple):
    """One call on the node at `path`."""

    node: Node
    path: Path
    reader: Reader

    def call(self, field: Field, args: tuple[Any, ...], keywords: dict[str, Any]) -> Editor | None:
        """Make the call. If it opens a block, return the editor of that block."""
        type_, path = field.type, (*self.path, field.wire)
        if type_.form == "object" and not args:
            return self.open(field, keywords)
        holds_objects = type_.of.form == "object"
        by_key = len(args) == 1 and type(args[0]) in (str, int)
        if type_.form == "list" and holds_objects and not args:
            return self.add_item(field, keywords)
        if type_.form == "list" and holds_objects and by_key and _key_fields(field):
            return self.reopen_item(field, args[0], keywords)
        if type_.form == "map" and holds_objects and by_key:
            return self._open_entry(field, args[0], keywords)

        if type_.form in ("map", "any") and len(args) <= 1:
            values = [*args, keywords] if keywords or not args else args
            changes = [self._change(field, value) for value in values]
        elif keywords:
            takes = "a value or keywords, not both" if args else "no keywords"
            raise self.reader.error(WrongType, path, f"{field.name}() takes {takes}")
        elif len(args) == 1:
            changes = [self._change(field, args[0])]
        elif type_.form == "list" and not holds_objects:
            changes = [Assignment(field, self._items(field, args), adds=True)]
        else:
            hint = "; pass several items as a list" if type_.form == "list" else ""
            message = f"{field.name}() takes one value, got {len(args)}{hint}"
            raise self.reader.error(WrongType, path, message)
        self.apply(changes)
        return None

    def set(self, keywords: Mapping[str, Any]) -> None:
        self.apply(self.changes(keywords))

    def changes(self, keywords: Mapping[str, Any]) -> list[Assignment]:
        fields = self.node.shape.by_name
        changes = []
        for name, value in keywords.items():
            if name not in fields:
                raise self.reader.unknown_field(name, self.node.shape, self.path)
            changes.append(self._change(fields[name], value))
        return changes

    def set_extra(self, fields: Mapping[str, Any]) -> None:
        if not isinstance(fields, Mapping):
            message = f"extra_fields() takes a dict, got {type(fields).__name__}"
            raise self.reader.error(WrongType, self.path, message)
        changes = []
        for key, value in fields.items():
            wire = self.reader.key(key, self.path)
            field = self.node.shape.by_wire.get(wire) or Field(wire, {"form": ANY.form})
            read = self.reader.field(field, value, (*self.path, wire))
            changes.append(Assignment(field, read, adds=field.type.form in ("map", "any")))
        self.apply(changes)

    def child(self, field: Field, keywords: Mapping[str, Any]) -> Editor:
        """The block of an object field. A new one is not part of this node yet."""
        path = (*self.path, field.wire)
        return self._block(field.type.shape, self.node.values.get(field.wire), path, keywords)

    def open(self, field: Field, keywords: Mapping[str, Any]) -> Editor:
        block = self.child(field, keywords)
        self.node.values[field.wire] = block.node
        return block

    def add_item(self, field: Field, keywords: Mapping[str, Any]) -> Editor:
        block = self._block(field.type.of.shape, None, self._next_item(field), keywords)
        self.apply([Assignment(field, [block.node], adds=True)])
        return block

    def reopen_item(self, field: Field, key: str | int, keywords: Mapping[str, Any]) -> Editor:
        path = (*self.path, field.wire)
        items = self._reopenable(self.node.values.get(field.wire, []), list, path)
        index = index_of(self.node, field, items)
        matches = index.places(key)
        if len(matches) == 1:
            (place,) = matches
            return self._block(field.type.of.shape, items[place], (*path, place), keywords)
        wire = _key_fields(field)[-1 if isinstance(key, str) else 0]
        keyword = field.type.of.shape.by_wire.get(wire, field).name
        if not matches and self.reader.root and self.reader.root.is_patch:  # the object has it
            return self.add_item(field, {keyword: key, **keywords})
        message = f"{len(matches)} items have the key {quoted(key)}"
        if not matches:
            known = [found for item in items for found in index.keys_of(item)]
            message = f"no item {quoted(key)} to reopen; there are: {some_of(known)}"
            message += did_you_mean(str(key), map(str, known))
            message += f" (keywords add one: {field.name}({keyword}=...))"
        raise self.reader.error(InvalidValue, path, message)

    def set_items(self, field: Field, items: Mapping[str, Node | None]) -> None:
        """Each takes the place of the item with that name, or is added. None removes the item."""
        new = {name: item for name, item in items.items() if item is not None}
        if type(old := self.node.values.get(field.wire)) is list:
            self.node.values[field.wire] = kept = []
            for item in old:
                name = item.values.get("name") if type(item) is Node else None
                if type(name) is not str or name not in items:
                    kept.append(item)
                else:
                    item.detached = True
                    if name in new:
                        kept.append(new.pop(name))
        self.apply([Assignment(field, [item], adds=True) for item in new.values()])
        if type(old) is list and old and type(variables := self.node.values[field.wire]) is list:
            entries = [item.values if type(item) is Node else {} for item in variables]
            variables[:] = (variables[i] for i in in_order_of_use(entries, [*items]))

    def remove(self, field: Field, item: object) -> None:
        """With no `item`, the whole field."""
        if not self.has_removed(field, item):
            old = self.node.values.get(field.wire)
            fault = "is not set" if item is None else no_such_item(field.type, old, item)
            raise self.reader.error(InvalidValue, (*self.path, field.wire), fault)

    def has_removed(self, field: Field, item: object) -> bool:
        old = self.node.values.get(field.wire)
        kept = None if item is None else without(field.type, old, item)
        if old is None or (kept is None and item is not None):
            return False
        remaining = {id(node) for _, node in nodes_in(kept)}
        for _, node in nodes_in(old):
            node.detached = id(node) not in remaining
        if kept is None:
            Assignment(field, None).apply(self.node, self.reader.site)
        else:
            self.node.values[field.wire] = kept
        return True

    def _open_entry(self, field: Field, key: object, keywords: Mapping[str, Any]) -> Editor:
        path = (*self.path, field.wire)
        name = self.reader.key(key, path)
        entries = self._reopenable(self.node.values.get(field.wire, {}), dict, path)
        block = self._block(field.type.of.shape, entries.get(name), (*path, name), keywords)
        entries[name] = block.node
        self.node.values[field.wire] = entries
        return block

    def _block(self, shape: Shape, old: object, path: Path, keywords: Mapping[str, Any]) -> Editor:
        node = Node(shape, self.reader.site) if old is None else self._reopenable(old, Node, path)
        block = type(self)(node, path, self.reader)
        for name, value in keywords.items():
            field = shape.by_name.get(name)
            if (
                old is not None
                or not field
                or field.fixed
                or not is_ordinary(value, field.type.form)
            ):
                block.set(keywords)
                break
            node.values[field.wire] = value  # most are plain values for a new block
        return block

    def _reopenable(self, value: Any, expected: type, path: Path) -> Any:
        if type(value) is not expected:
            source = "an Output" if isinstance(value, Output | Layers) else "a value with no fields"
            raise self.reader.error(
                UsageError, path, f"was set from {source}; it cannot be reopened"
            )
        return value

    def _change(self, field: Field, value: Any) -> Assignment:
        """The change that one value makes."""
        form = field.type.form
        if is_ordinary(value, form) and not field.fixed:
            return Assignment(field, value)
        held = bare(value)
        is_whole = held is None or is_sequence(held) or type(held) is Layers
        # Some charts take a list of objects as the text of a template.
        is_whole |= type(value) is str and "loose" in field.facts and field.type.of.form == "object"
        if form == "list" and not is_whole:
            (item,) = self._items(field, [value])
            # Whether a lone Output is an item or the whole list shows only when it resolves.
            return Assignment(field, item if isinstance(item, Output) else [item], adds=True)
        read = self.reader.field(field, value, (*self.path, field.wire))
        adds = form in ("map", "any") and read is not None
        return Assignment(field, read, adds, selected_by(field, value))

    def _items(self, field: Field, values: Any) -> list[Any]:
        *path, start = self._next_item(field)
        assert isinstance(start, int)
        type_ = field.type.of
        return [self.reader.item(type_, v, (*path, i)) for i, v in enumerate(values, start)]

    def _next_item(self, field: Field) -> Path:
        items = bare(self.node.values.get(field.wire))
        return (*self.path, field.wire, len(items) if type(items) is list else 0)

    def apply(self, changes: list[Assignment]) -> None:
        for change in changes:
            change.apply(self.node, self.reader.site)


def _key_fields(field: Field) -> list[str]:
    return field.type.facts.get("keys", [])
