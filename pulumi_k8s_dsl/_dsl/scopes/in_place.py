"""The builder that a scope's edit gets. It is open on a block that is already complete."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from pulumi import Output

from ..._checks.objects.house_rules import error_of_a_secret, secrets_in
from ..._model.base import sdk
from ..._model.base.errors import UsageError
from ..._model.base.messages import Path
from ..._model.records.record import Record
from ..._model.schema.shapes import Field, is_secret_path
from ..._model.tree.editor import Assignment, Editor
from ..._model.tree.items import is_same_item
from ..._model.tree.references import Reference
from ..._model.values.nodes import SCALARS, Layers, Node, Unchecked, bare
from ..._model.values.traces import Traces
from ..._model.values.views import OPAQUE, Undecided
from ..._model.values.walking import entries_of, found_in, mapped, walk
from ..builders.block import BuilderState
from ..builders.builder import builder_class
from ..builders.editing import editing_class
from ..runs.run import current_run
from ..sending.resource_options import OptionValues

# In text, one character stands for an Output, so no slice or change of case can break it.
_FIRST_MARK = 0x10F000  # Unicode leaves these to private use
_MARK = re.compile("([\U0010f000-\U0010fffd])")


class _InPlaceEditor(Editor):
    """An item goes into the one that has its key, as in the edit of a chart."""

    def add_item(self, field: Field, keywords: Mapping[str, Any]) -> Editor:
        new = self._block(field.type.of.shape, None, self._next_item(field), keywords)
        if (place := self._place_of(field, new.node)) is None:
            self.apply([Assignment(field, [new.node], adds=True)])
            return new
        old = self.node.values[field.wire][place]
        return self._block(old.shape, old, (*self.path, field.wire, place), keywords)

    def apply(self, changes: list[Assignment]) -> None:
        for change in changes:
            field, new, adds = change.field, change.value, change.adds
            items = [*new] if adds and type(new) is list else []
            for item in items:
                if (place := self._place_of(field, item)) is not None:
                    self.node.values[field.wire][place] = item
                    new.remove(item)
            super().apply([change])

    def _place_of(self, field: Field, item: object) -> int | None:
        items = self.node.values.get(field.wire)
        found = enumerate(items) if type(items) is list else ()
        same = (i for i, old in found if type(old) is Node and is_same_item(field.type, old, item))
        return max(same, default=None)

    def _reopenable(self, value: Any, expected: type, path: Path) -> Any:
        if type(value) is not expected:
            raise Undecided
        return value


def _stop(*_: object, **__: object) -> NoReturn:
    raise Undecided


class _Mark(str):
    """What `str()` gives for an Output. Its methods would see the mark, and not the value."""

    __eq__ = __ne__ = __contains__ = __getitem__ = _stop
    __hash__ = str.__hash__

    def __getattribute__(self, name: str) -> Any:
        return super().__getattribute__(name) if name.startswith("_") else _stop()


class _Late(Output[Any]):
    """An Output that an f-string or `+` can put into text. Asking about the text stops the edit."""

    marks: list[Output[Any]]
    original: Output[Any]

    def __str__(self) -> str:
        self.marks.append(self.original)
        return _Mark(chr(_FIRST_MARK + len(self.marks) - 1))

    def __repr__(self) -> str:
        return f"<{sdk.OUTPUT_AS_TEXT}>"  # which no field takes

    def __add__(self, text: str) -> str:
        return str(self) + text

    def __radd__(self, text: str) -> str:
        return text + str(self)

    __eq__ = __ne__ = __contains__ = __iter__ = _stop
    __hash__ = Output.__hash__

    def __getattr__(self, name: str) -> Output[Any]:
        return _stop() if hasattr(str, name) else super().__getattr__(name)


class _InPlaceState(BuilderState):
    editor = _InPlaceEditor
    is_checked_by_build = False  # the whole object is checked after its edits
    target = None

    def __init__(self, record: Record) -> None:
        super().__init__(record.title, record.tree.shape)
        self.options: OptionValues = {}
        self.marks: list[Output[Any]] = []  # each Output that became text
        self.secrets: set[str] = set()  # that the edit has read as plain text

    def readable(self, node: Node) -> Node:
        if any(field.secret for field in map(node.shape.by_wire.get, node.values) if field):
            self.secrets |= secrets_in(node)
        result: Node = mapped(node, self._readable, SCALARS)
        return result

    def _readable(self, value: Any) -> Any:
        if type(value) in (*SCALARS, dict, list, Node, Reference):
            return value
        if type(value) is Unchecked and type(bare(value)) in SCALARS:
            return bare(value)
        if type(value) in (Layers, Unchecked) or not isinstance(value, Output):
            return OPAQUE
        late = sdk.with_dependencies(value, value.resources(), _Late)
        vars(late).update(marks=self.marks, original=value)
        return late


def edit_in_place(
    edit: Callable[[Any], object],
    name: str,
    cls: Any,
    record: Record,
    blocks: list[tuple[Path, Node]],
) -> None:
    """`blocks` ends with the one to edit. Raises Undecided if the edit needs an Output's value."""
    state, builder = _InPlaceState(record), None
    for path, node in blocks:
        is_resource = node is blocks[-1][1] and hasattr(cls, "_kind")
        inner = object.__new__(
            editing_class(cls._kind) if is_resource else builder_class(node.shape)
        )
        inner._bind(state, path)
        object.__setattr__(inner, "_node", node)
        object.__setattr__(inner, "_parent", builder)
        builder = inner
    block, earlier = blocks[0][1], current_run().read_by_edits
    has_secrets = earlier or any(field.secret for field in blocks[-1][1].shape.fields.values())
    before = {*found_in(block, str)} if has_secrets else set()
    try:
        edit(builder)
    except Exception as error:
        if Traces(state.secrets | earlier).have_a_part_in(str(error)):
            raise error_of_a_secret(f"the edit {name}", block, error) from None
        raise
    finally:
        state.closed = f"the edit {name} has ended"
        is_whole = not state.marks or _put_outputs_back(block, state.marks)
    earlier |= state.secrets
    if earlier:
        _mark_copies(block, before, Traces(state.secrets), Traces(earlier))
    if state.options or not is_whole:
        message = (
            "made text of an Output, and did not put that text into a field as it is; test "
            "isinstance(value, str) first, and change an Output with its apply()"
        )
        message = "sets options; give those to scope(...) itself" if is_whole else message
        raise state.reader().error(UsageError, blocks[-1][0], f"the edit {name} {message}")


def _mark_copies(block: Node, before: set[tuple[Path, str]], own: Traces, every: Traces) -> None:
    """What an edit makes of a secret is one too, even if it has read that in another object."""

    def is_copy(text: object) -> bool:
        return type(text) is str and (own.are_in(text) or every.are_plainly_in(text))

    old_keys = {step for path, _ in before for step in path}
    for path, holder in [*found_in(block, Node, dict, list)]:
        values = holder.values if type(holder) is Node else holder
        for key, value in [*entries_of(values)]:
            if is_secret_path(block.shape, (*path, key)):
                continue
            has_new_key = type(value) is dict and any(map(is_copy, value.keys() - old_keys))
            if has_new_key or (is_copy(value) and ((*path, key), value) not in before):
                values[key] = Output.secret(value)


def _put_outputs_back(block: Node, marks: list[Output[Any]]) -> bool:
    """Text with a mark becomes an Output. False if a mark is lost, or is in a key."""
    outputs = {chr(_FIRST_MARK + index): output for index, output in enumerate(marks)}
    used, is_in_a_key = set[int](), False
    for _, holder in walk(block):
        values = holder.values if type(holder) is Node else holder
        pairs = enumerate(values) if type(values) is list else ()
        for key, text in [*(values.items() if type(values) is dict else pairs)]:
            is_in_a_key |= not outputs.keys().isdisjoint(str(key))
            if type(text) is str and not outputs.keys().isdisjoint(text):
                parts = [outputs.get(part, part) for part in _MARK.split(text)]
                used.update(map(id, parts))
                values[key] = Output.all(*parts).apply(lambda known: "".join(map(str, known)))
    return used >= {*map(id, marks)} and not is_in_a_key
