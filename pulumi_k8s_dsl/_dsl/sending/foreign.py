"""Takes the inputs of another maker's object through the door, and loses nothing on the way."""

from __future__ import annotations

import enum
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pulumi import Output

from ..._checks.objects.defaults import with_defaults
from ..._checks.objects.merging import Merged
from ..._checks.objects.reading import ManifestReader
from ..._checks.objects.review import reviewed
from ..._checks.objects.scope_edits import with_edits
from ..._model.base import sdk
from ..._model.base.call_sites import Site
from ..._model.base.messages import Path
from ..._model.records.origins import InBuilder, Origin
from ..._model.records.record import Record
from ..._model.schema.shapes import ANY, Field, Shape, ValueType
from ..._model.tree.export import Export
from ..._model.tree.reader import is_sequence
from ..._model.tree.references import Target
from ..._model.values import wire
from ..._model.values.nodes import SCALARS, Node, Unchecked
from ..._model.values.special import Secret, Unknown
from ..._model.values.walking import mapped, nodes_in, walk
from .inputs import SdkInputs


class Changed(NamedTuple):
    inputs: dict[str, Any]  # only the top-level fields that changed. None removes one
    dependencies: list[Target]
    record: Record  # with the findings of the policy


def under_policy(record: Record, python_names: bool) -> Changed:
    """Its body is as a chart has it, or with `python_names` as the SDK's constructor does."""
    record, settings = replace(record, namespaced=False), record.settings
    changes, dependencies = dict[str, Any](), list[Target]()
    if settings.metadata or settings.defaults or settings.edits:
        before = _TreeReader(record.origin.site_of(()), python_names).node(
            record.kind.shape, record.body
        )
        record = with_edits(with_defaults(replace(record, tree=before)))
        export = (_ChangedInputs if python_names else _ChangedManifest)(record, before)
        changes, dependencies = export.changes(), [*export.dependencies]
        changes = changes if python_names else wire.decoded(changes)
        record = replace(record, origin=_origin_of(record))
    # The rules get each value as a builder would have it, and nothing that they may not judge.
    tree = ManifestReader(record.kind, {**record.body, **changes}, python_names).tree
    record = replace(record, tree=tree, settings=settings.without_changes())
    return Changed(changes, dependencies, reviewed(record, has_server_rules=False))


def _origin_of(record: Record) -> Origin:
    """A value that the policy set has the line that set it. A block keeps that of its maker."""
    sites, own = {}, record.tree.site
    for path, node in nodes_in(record.tree):
        if node.site is own and not node.sites:
            continue
        for key, value in node.values.items():
            if type(value) is Node:
                continue
            for at, leaf in walk(value, (key,)):
                if type(leaf) in SCALARS and (site := node.site_of(at)) is not own:
                    sites[path + at] = site
    change = Record(origin=InBuilder(own, sites), settings=record.settings)
    return Merged(record.origin, change, {path: path for path in sites}) if sites else record.origin


class _TreeReader:
    """Unlike the others, it converts no value and refuses none."""

    def __init__(self, site: Site, python_names: bool) -> None:
        self._site, self._python_names = site, python_names

    def node(self, shape: Shape, entries: Mapping[str, Any]) -> Node:
        node = Node(shape, self._site)
        fields = shape.by_key if self._python_names else shape.by_wire
        for key, value in entries.items():
            field = fields.get(key)
            if value is None and field and not field.type.limits.get("nullable"):
                continue  # so that a default can fill it
            node.values[field.wire if field else key] = self._value(
                field.type if field else ANY, value
            )
        return node

    def _value(self, type_: ValueType, value: Any) -> Any:
        form = type_.form
        if type(value) in SCALARS or isinstance(value, Output):
            return value
        if type(value) is Secret:
            return Output.secret(wire.encoded(value.value))
        if type(value) is Unknown:
            return wire.encoded(value)
        if isinstance(value, enum.Enum):
            return value.value
        if form in ("list", "any") and is_sequence(value):
            return [self._value(type_.of, item) for item in value]
        if form in ("map", "any") and isinstance(value, Mapping):
            return {key: self._value(type_.of, item) for key, item in value.items()}
        entries = value if isinstance(value, Mapping) else sdk.input_type_values(value)
        is_block = form == "object" and entries is not None
        return self.node(type_.shape, entries or {}) if is_block else Unchecked(value)


class _ChangedInputs(SdkInputs):
    def __init__(self, after: Record, before: Node) -> None:
        super().__init__(after)
        self._before = before
        self._given = {
            id(value) for _, value in walk(before, (), SCALARS) if isinstance(value, Output)
        }

    def changes(self) -> dict[str, Any]:
        changes, old, new = {}, self._before.values, self.root.values
        for key in dict.fromkeys([*old, *new]):
            if _plain(old.get(key)) != _plain(new.get(key)):
                field = self.root.shape.by_wire.get(key) or Field(key, {"form": "any"})
                value = self.value(field.type, new.get(key), (key,))
                changes[self._key(field)] = Output.secret(value) if field.secret else value
        return changes

    def _key(self, field: Field) -> str:
        return field.name

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        is_untouched = len(parts) == 1 and id(parts[0]) in self._given
        return parts[0] if is_untouched else super().layers(type_, parts, path)


class _ChangedManifest(_ChangedInputs):
    node = Export.node

    def _key(self, field: Field) -> str:
        return field.wire


def _plain(value: Any) -> Any:
    """For comparing. An Output equals only itself."""

    def plain(value: Any) -> Any:
        if type(value) is Node:
            return value.values
        return id(value) if isinstance(value, Output) else value

    return mapped(value, plain, SCALARS)
