"""Checks what the user passes against the schema, and copies it into the tree."""

from __future__ import annotations

import enum
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

import pulumi
from pulumi import Output

from ..base import sdk
from ..base.call_sites import Site
from ..base.errors import DslError, InvalidValue, UnknownField, UsageError, WrongType
from ..base.messages import Path, format_path, quoted
from ..schema.shapes import ANY, Field, Shape, ValueType, is_secret_path
from ..schema.suggestions import no_such_field
from ..values.nodes import SELECTS, HasNode, Layers, Node, Unchecked
from ..values.walking import copied
from ..values.wire import has_placeholder
from . import scalars
from .references import Referable, Reference, SdkTarget, Target, fill

MAX_DEPTH = 128


def is_sequence(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(
        value, str | bytes | bytearray | Layers | Reference
    )


def selected_by(field: Field, value: object) -> Target | None:
    """The workload, if one is given as a selector."""
    is_one = "selects" in field.facts and isinstance(value, Referable)
    return cast(Referable, value)._created() if is_one else None


class Reader:
    """Reads the values of one call.

    Where `site` is not checked, a value of the wrong type is kept. A `loose` reader also keeps
    unknown fields and nulls: it reads what `unchecked` and Outputs hold.
    """

    __slots__ = ("loose", "on_error", "root", "site", "title")

    def __init__(
        self,
        site: Site,
        title: str = "",
        root: Shape | None = None,
        on_error: Callable[[], None] = lambda: None,
        loose: bool = False,
    ) -> None:
        self.site, self.title, self.root = site, title, root
        self.on_error, self.loose = on_error, loose

    def error(self, error: type[DslError], path: Path, message: str) -> DslError:
        self.on_error()
        place = " ".join(filter(None, [self.title, format_path(path)]))
        raised = error(
            f"{self.site}  {place}{': ' if place else ''}{message}{self.site.called_from}"
        )
        problem = self.site.problem(error._rule, format_path(path), message)
        raised._problem = replace(problem, resource=self.title)
        return raised

    def refuse(self, error: type[DslError], path: Path, message: str, value: object) -> object:
        """`convert` overrides this and `entry`, to keep what a user would be told to change."""
        raise self.error(error, path, message)

    def unknown_field(
        self, name: str, shape: Shape, path: Path, methods: Iterable[str] = ()
    ) -> DslError:
        message = no_such_field(name, shape, self.root or shape, path, methods)
        return self.error(UnknownField, path, message)

    def loosened(self) -> Reader:
        return Reader(self.site._replace(checked=False), self.title, self.root, self.on_error, True)

    def field(self, field: Field, value: object, path: Path) -> Any:
        if value is None and field.required and field.type.limits.get("nullable"):
            return Unchecked(None)  # leaving it out is no option
        read = self.value(field.type, value, path)
        if field.fixed and type(read) is str and read != field.fixed:
            message = f"is always {quoted(field.fixed)} here, got {quoted(read)}"
            return self.refuse(InvalidValue, path, message, read)
        return read

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        """`value` as it is kept in the tree. None stays None."""
        form = type_.form
        if scalars.is_ordinary(value, form):
            return value
        if value is None or isinstance(value, Output | Reference):
            return value
        if has_placeholder(value):  # under a deployment, the program has the real value
            return str(value) if self.loose else Output.from_input(str(value))
        if len(path) > MAX_DEPTH:
            raise self.error(InvalidValue, path[:4], f"nests deeper than {MAX_DEPTH} levels")
        if isinstance(value, Unchecked):
            if form == "quantity" and type(value.value) in (int, float):  # so it stays a number
                return Unchecked(self.loosened().value(ANY, value.value, path))
            return Unchecked(self.loosened().value(type_, value.value, path))
        if isinstance(value, Layers):
            return copied(value)
        if isinstance(value, Referable | pulumi.Resource):
            return self._reference(type_, value, path)
        if isinstance(value, Mapping) and form in ("map", "any"):
            return self._entries(type_.of, value, path)
        if is_sequence(value) and form in ("list", "any"):
            return [self.item(type_.of, item, (*path, i)) for i, item in enumerate(value)]
        if inspect.isawaitable(value):
            return Output.from_input(value)  # a coroutine can be awaited only once
        if form in ("object", "any") and (node := self._object(type_, value, path)) is not None:
            return node
        if type_.otherwise:
            return self.value(type_.otherwise, value, path)
        return self._scalar(type_, value.value if isinstance(value, enum.Enum) else value, path)

    def item(self, type_: ValueType, value: object, path: Path) -> Any:
        if value is None and type_.form != "any":
            return (
                Unchecked(None)
                if type_.limits.get("nullable") or "loose" in type_.facts
                else self._mismatch(type_, value, path)
            )
        return self.value(type_, value, path)

    def node(self, shape: Shape, value: object, path: Path) -> Node | None:
        """`value` as an object of `shape`, or None if it is no such thing."""
        source = value._as_node() if isinstance(value, HasNode) else value
        # A built-in type, or a CRD's copy of one, fits only where that type does.
        wanted = None if self.loose else _built_in(shape)
        if isinstance(source, Node):
            if source.shape.base is shape.base:
                return self._copy(shape, source, path)
            fixed = {
                wire: text for wire, text in source.shape.fixed.items() if wire in shape.by_wire
            }
            given = _built_in(source.shape)
            fits = wanted in (None, given) or (given is None and shape.like)
            entries = fixed | source.values if fits else None
        elif isinstance(source, Mapping):
            entries = dict(source)
        else:
            cls = type(source)
            names = (f"{wanted and wanted.name}{suffix}Args" for suffix in ("", "Patch", "Init"))
            is_of_a_crd = shape.like and not cls.__module__.startswith("pulumi_kubernetes.")
            fits = wanted is None or is_of_a_crd or cls.__name__ in names
            entries = sdk.input_type_values(source) if fits else None
        return None if entries is None else self._from_entries(shape, entries, path)

    def key(self, key: object, path: Path) -> str:
        if not isinstance(key, str):
            raise self.error(WrongType, path, f"keys must be strings, got {type(key).__name__}")
        if has_placeholder(key):
            return str(key)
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
            self.entry(node, key, value, path)
        return node

    def entry(self, node: Node, key: Any, value: object, path: Path) -> None:
        """Add one entry of a dict that stands for an object."""
        field = node.shape.by_key.get(key)
        if field is None:
            key = self.key(key, path)
            if not (self.loose or node.shape.is_open):
                raise self.unknown_field(key, node.shape, path)
            node.values[key] = self.value(ANY, value, (*path, key))
            return
        if field.wire in node.values:
            message = f"is given twice, as {quoted(field.name)} and {quoted(field.wire)}"
            raise self.error(InvalidValue, (*path, field.wire), message)
        keeps_nulls = self.loose or node.shape.is_values  # with a null, Helm drops its default
        read = self.field(field, value, (*path, field.wire))
        node.note_none(field, read, self.site)
        if workload := selected_by(field, value):
            node.marks = {**node.marks, SELECTS: workload}
        if field.type.form == "map" and type(read) is dict and not keeps_nulls:
            read = {key: item for key, item in read.items() if item is not None}
        if read is not None or keeps_nulls:
            node.values[field.wire] = read

    def _entries(
        self, type_: ValueType, entries: Mapping[Any, object], path: Path
    ) -> dict[str, Any]:
        keyed = ((self.key(key, path), value) for key, value in entries.items())
        return {key: self.value(type_, value, (*path, key)) for key, value in keyed}

    def _object(self, type_: ValueType, value: object, path: Path) -> object:
        if type_.form == "object":
            return self.node(type_.shape, value, path)
        if isinstance(value, HasNode | Node):
            return copied(value._as_node() if isinstance(value, HasNode) else value)
        entries = sdk.input_type_values(value)
        return None if entries is None else self._entries(ANY, entries, path)

    def _scalar(self, type_: ValueType, value: object, path: Path) -> Any:
        is_file = isinstance(value, pulumi.Asset) and "asset" in type_.facts.get("either", ())
        convert = scalars.CONVERTERS.get("asset" if is_file else type_.form)
        result = convert(value) if convert else scalars.NO_MATCH
        if result is scalars.NO_MATCH:
            return self._mismatch(type_, value, path)
        if isinstance(result, pulumi.Asset | pulumi.Archive) and not _is_of_helm(self.root):
            raise self.error(WrongType, path, "only a Helm chart takes an asset; pass the text")
        fault = scalars.cannot_travel(result)
        if fault is None and not self.loose:
            fault = scalars.would_be_mangled(result, type_.form)
        return self.refuse(InvalidValue, path, fault, value) if fault else result

    def _mismatch(self, type_: ValueType, value: object, path: Path) -> object:
        if not self.site.checked and type_.form != "any":
            kept = self.value(ANY, value, path)
            return kept if self.loose else Unchecked(kept)
        expected = scalars.EXPECTED[type_.form]
        if type_.form == "object":
            expected = f"{type_.shape.name}Args, its builder or a dict"
        message = scalars.mismatch(value, type_.form, expected, self.may_be_secret(path))
        return self.refuse(WrongType, path, message, value)

    def may_be_secret(self, path: Path) -> bool:
        return self.loose or (self.root is not None and is_secret_path(self.root, path))

    def _reference(
        self, type_: ValueType, value: Referable | pulumi.Resource, path: Path
    ) -> object:
        if type_.facts.get("selects"):
            if not (labels := self._target(value, path).pod_labels()):
                message = "expected labels, or the builder of a workload whose pods have labels"
                raise self.error(WrongType, path, message)
            return self.value(
                type_, labels if type_.form == "map" else {"matchLabels": labels}, path
            )
        wanted = ("*",) if type_.form == "any" else type_.refers
        if not wanted:
            message = f"expected {scalars.EXPECTED[type_.form]}, got a resource; pass {_fix(type_)}"
            raise self.error(WrongType, path, message)
        target = self._target(value, path)
        if "*" not in wanted and f"{target.group}/{target.kind}" not in wanted:
            kinds = " or ".join(dict.fromkeys(name.rpartition("/")[2] for name in wanted))
            message = f"refers to kind {kinds}, got {target.kind} ({target.api_version})"
            raise self.error(WrongType, path, message)
        if type_.form != "object":
            return Reference(target)
        return self._from_entries(type_.shape, fill(target, type_.facts["fills"]), path)

    def _target(self, value: Referable | pulumi.Resource, path: Path) -> Target:
        if isinstance(value, pulumi.Resource):
            target: Target | None = SdkTarget(value) if SdkTarget.accepts(value) else None
        else:
            target = self.created(value, path)
        if target is None or not target.api_version:
            message = f"expected a Kubernetes object, got {type(value).__name__}"
            raise self.error(WrongType, path, message)
        return target


def _is_of_helm(root: Shape | None) -> bool:
    catalog = root and root.catalog
    return bool(catalog and ("chart" in catalog.facts or str(catalog.sdk).startswith("helm.")))


def _built_in(shape: Shape) -> Shape | None:
    return shape.base if shape.catalog.sdk is not None else shape.like


def _fix(type_: ValueType) -> str:
    """What to pass where a resource does not fit."""
    if _has_a_name_that_refers(type_):
        return "it as name=..., beside the other fields"
    fields = type_.shape.fields.values() if type_.form == "object" else ()
    if selectors := [field.name for field in fields if field.facts.get("selects")]:
        return f"it as {selectors[0]}=..."
    if inner := [f"{f.name}(name=...)" for f in fields if _has_a_name_that_refers(f.type)]:
        return f"it to {' or '.join(inner[:2])}"
    return ".build()" if type_.form in ("object", "list") else "one of its outputs"


def _has_a_name_that_refers(type_: ValueType) -> bool:
    name = type_.shape.by_wire.get("name") if type_.form == "object" else None
    return bool(name and name.type.refers)
