"""Checks what the user passes against the schema, and copies it into the tree."""

from __future__ import annotations

import enum
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import pulumi
from pulumi import Output

from . import scalars, sdk
from .errors import DslError, InvalidValue, UnknownField, UsageError, WrongType
from .references import Referable, Reference, SdkTarget, Target, fill
from .schema import ANY, Field, Shape, Type
from .sites import Path, Site, format_path, quoted
from .suggestions import no_such_field
from .tree import Holder, Layers, Node, Unchecked, copied, walk_types

MAX_DEPTH = 128


def is_sequence(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(
        value, str | bytes | bytearray | Layers | Reference
    )


class Reader(NamedTuple):
    """Reads the values of one call.

    Where `site` is not checked, a value of the wrong type is kept. A `loose` reader also keeps
    unknown fields and nulls: it reads what `unchecked` and Outputs hold.
    """

    site: Site
    title: str = ""
    root: Shape | None = None
    on_error: Callable[[], None] = lambda: None
    loose: bool = False

    def error(self, kind: type[DslError], path: Path, message: str) -> DslError:
        self.on_error()
        place = " ".join(filter(None, [self.title, format_path(path)]))
        return kind(f"{self.site}  {place}{': ' if place else ''}{message}{self.site.called_from}")

    def unknown_field(
        self, name: str, shape: Shape, path: Path, methods: Iterable[str] = ()
    ) -> DslError:
        message = no_such_field(name, shape, self.root or shape, path, methods)
        return self.error(UnknownField, path, message)

    def loosened(self) -> Reader:
        return self._replace(site=self.site._replace(checked=False), loose=True)

    def field(self, field: Field, value: object, path: Path) -> Any:
        read = self.value(field.type, value, path)
        if field.fixed and type(read) is str and read != field.fixed:
            message = f"is always {quoted(field.fixed)} here, got {quoted(read)}"
            raise self.error(InvalidValue, path, message)
        return read

    def value(self, kind: Type, value: Any, path: Path) -> Any:
        """`value` as it is kept in the tree. None stays None."""
        form = kind.form
        if scalars.is_ordinary(value, form):
            return value
        if value is None or isinstance(value, Output | Reference):
            return value
        if len(path) > MAX_DEPTH:
            raise self.error(InvalidValue, path[:4], f"nests deeper than {MAX_DEPTH} levels")
        if isinstance(value, Unchecked):
            return Unchecked(self.loosened().value(kind, value.value, path))
        if isinstance(value, Layers):
            return copied(value)
        if isinstance(value, Referable | pulumi.Resource):
            return self._reference(kind, value, path)
        if isinstance(value, Mapping) and form in ("map", "any"):
            return self._entries(kind.of, value, path)
        if is_sequence(value) and form in ("list", "any"):
            return [self.item(kind.of, item, (*path, i)) for i, item in enumerate(value)]
        if inspect.isawaitable(value):
            return Output.from_input(value)  # a coroutine can be awaited only once
        if form in ("object", "any") and (node := self._object(kind, value, path)) is not None:
            return node
        if kind.otherwise:
            return self.value(kind.otherwise, value, path)
        return self._scalar(kind, value.value if isinstance(value, enum.Enum) else value, path)

    def item(self, kind: Type, value: object, path: Path) -> Any:
        if value is None and kind.form != "any":
            return self._mismatch(kind, value, path)
        return self.value(kind, value, path)

    def node(self, shape: Shape, value: object, path: Path) -> Node | None:
        """`value` as an object of `shape`, or None if it is no such thing."""
        source = value._as_value() if isinstance(value, Holder) else value
        # A CRD repeats built-in types under its own names, so there only the fields count.
        by_name = shape.catalog.sdk is not None and not self.loose
        if isinstance(source, Node):
            if source.shape.base is shape.base:
                return self._copy(shape, source, path)
            entries = None if by_name else source.values
        elif isinstance(source, Mapping):
            entries = dict(source)
        else:
            names = (f"{shape.base.name}{suffix}Args" for suffix in ("", "Patch", "Init"))
            fits = not by_name or type(source).__name__ in names
            entries = sdk.input_type_values(source) if fits else None
        return None if entries is None else self._from_entries(shape, entries, path)

    def key(self, key: object, path: Path) -> str:
        if not isinstance(key, str):
            raise self.error(WrongType, path, f"keys must be strings, got {type(key).__name__}")
        text: str = key if scalars.is_ordinary(key, "any") else self.value(ANY, key, path)
        return text

    def created(self, builder: Referable, path: Path) -> Target:
        target = builder._created()
        if target is None:
            message = f"{builder._describe()} is not created yet; end its block or call .create()"
            raise self.error(UsageError, path, message)
        return target

    def _copy(self, shape: Shape, source: Node, path: Path) -> Node:
        for wire in source.values:
            if wire in source.shape.by_wire and wire not in shape.by_wire:
                raise self.unknown_field(wire, shape, path)
        node: Node = copied(source)
        node.shape = shape
        return node

    def _from_entries(self, shape: Shape, entries: Mapping[Any, object], path: Path) -> Node:
        node = Node(shape, self.site)
        for key, value in entries.items():
            field = shape.by_key.get(key)
            if field is None:
                key = self.key(key, path)
                if not (self.loose or shape.is_open):
                    raise self.unknown_field(key, shape, path)
                node.values[key] = self.value(ANY, value, (*path, key))
            elif field.wire in node.values:
                message = f"is given twice, as {quoted(field.name)} and {quoted(field.wire)}"
                raise self.error(InvalidValue, (*path, field.wire), message)
            elif value is not None or self.loose:
                read = self.field(field, value, (*path, field.wire))
                node.values[field.wire] = self.without_unset(field.type, read)
            if field and (value is None or field.type.form == "map"):
                node.note_none(field, value, self.site)
        return node

    def without_unset(self, kind: Type, value: Any) -> Any:
        if kind.form != "map" or type(value) is not dict or self.loose:
            return value
        return {key: item for key, item in value.items() if item is not None}

    def _entries(self, kind: Type, entries: Mapping[Any, object], path: Path) -> dict[str, Any]:
        keyed = ((self.key(key, path), value) for key, value in entries.items())
        return {key: self.value(kind, value, (*path, key)) for key, value in keyed}

    def _object(self, kind: Type, value: object, path: Path) -> object:
        if kind.form == "object":
            return self.node(kind.shape, value, path)
        if isinstance(value, Holder | Node):
            return copied(value._as_value() if isinstance(value, Holder) else value)
        entries = sdk.input_type_values(value)
        return None if entries is None else self._entries(ANY, entries, path)

    def _scalar(self, kind: Type, value: object, path: Path) -> Any:
        convert = scalars.CONVERTERS.get(kind.form)
        result = convert(value) if convert else scalars.NO_MATCH
        if result is scalars.NO_MATCH:
            return self._mismatch(kind, value, path)
        is_chart = self.root and str(self.root.catalog.sdk).startswith("helm.")
        if isinstance(result, pulumi.Asset | pulumi.Archive) and not is_chart:
            raise self.error(WrongType, path, "only a Helm chart takes an asset; pass the text")
        fault = scalars.cannot_travel(result)
        if fault is None and not self.loose:
            fault = scalars.would_be_mangled(result, kind.form)
        if fault:
            raise self.error(InvalidValue, path, fault)
        return result

    def _mismatch(self, kind: Type, value: object, path: Path) -> object:
        if not self.site.checked and kind.form != "any":
            kept = self.value(ANY, value, path)
            return kept if self.loose else Unchecked(kept)
        expected = scalars.EXPECTED[kind.form]
        if kind.form == "object":
            expected = f"{kind.shape.name}Args, its builder or a dict"
        steps = walk_types(self.root, path) if self.root else ()
        secret = self.loose or any(is_secret for _, _, is_secret in steps)
        raise self.error(WrongType, path, scalars.mismatch(value, kind.form, expected, secret))

    def _reference(self, kind: Type, value: Referable | pulumi.Resource, path: Path) -> object:
        wanted = ("*",) if kind.form == "any" else kind.refers
        if not wanted:
            fix = ".build()" if kind.form in ("object", "list") else "one of its outputs"
            message = f"expected {scalars.EXPECTED[kind.form]}, got a resource; pass {fix}"
            raise self.error(WrongType, path, message)
        target = self._target(value, path)
        if "*" not in wanted and f"{target.group}/{target.kind}" not in wanted:
            kinds = " or ".join(dict.fromkeys(name.rpartition("/")[2] for name in wanted))
            message = f"refers to kind {kinds}, got {target.kind} ({target.api_version})"
            raise self.error(WrongType, path, message)
        if kind.form != "object":
            return Reference(target)
        return self._from_entries(kind.shape, fill(target, kind.facts["fills"]), path)

    def _target(self, value: Referable | pulumi.Resource, path: Path) -> Target:
        if isinstance(value, pulumi.Resource):
            target: Target | None = SdkTarget(value) if SdkTarget.accepts(value) else None
        else:
            target = self.created(value, path)
        if target is None or not target.api_version:
            message = f"expected a Kubernetes object, got {type(value).__name__}"
            raise self.error(WrongType, path, message)
        return target
