"""Reads an object that no builder made into a tree."""

from collections.abc import Mapping
from dataclasses import replace
from inspect import isawaitable
from typing import Any

import pulumi

from ..._model.base.call_sites import call_site
from ..._model.base.errors import DslError, UnknownField, WrongType
from ..._model.base.messages import Path, did_you_mean
from ..._model.records.findings import Finding
from ..._model.records.record import Record
from ..._model.schema.shapes import Kind, ValueType
from ..._model.tree.reader import Reader
from ..._model.values import wire
from ..._model.values.nodes import SCALARS, Node, Unchecked
from ..._model.values.special import Body, Secret, Unknown
from ..._model.values.views import OPAQUE
from ..._model.values.walking import mapped

_NOT_JUDGED = Unchecked(Unknown())
_PLAIN = {*SCALARS, dict, list}
_NOT_DATA = (pulumi.Resource, pulumi.Asset, pulumi.Archive)


class ManifestReader(Reader):
    """Notes what a builder would refuse, and reads on. Secrets are as opaque as unknowns."""

    def __init__(self, kind: Kind, manifest: Mapping[str, Any], python_names: bool = False) -> None:
        super().__init__(call_site()._replace(checked=True), root=kind.shape)
        self.findings: list[Finding] = []
        self._python_names = python_names
        self.tree = Node(kind.shape, self.site)
        for key, value in manifest.items():
            if key != "status":
                self.entry(self.tree, key, value, ())
        self.tree.values |= {key: str(manifest.get(key)) for key in ("apiVersion", "kind")}

    def entry(self, node: Node, key: str, value: Any, path: Path) -> None:
        shape = node.shape
        field = (shape.by_key if self._python_names else shape.by_wire).get(key)
        if value is None:  # the server reads most nulls as unset
            node.values |= {key: _NOT_JUDGED} if field and field.type.limits.get("nullable") else {}
            return
        if field and field.secret and type(value) is Secret and type(value.value) is dict:
            value = dict.fromkeys(value.value, Unknown())
        if field and field.type.form == "map" and type(value) is dict:
            keeps_nulls = field.type.of.limits.get("nullable")
            value = {
                k: Unknown() if v is None else v
                for k, v in value.items()
                if v is not None or keeps_nulls
            }
        if field:
            node.values[field.wire] = self.field(field, value, (*path, field.wire))
        elif shape.is_open or key in ("apiVersion", "kind"):
            node.values[key] = _NOT_JUDGED
        else:
            message = f"{shape.name} has no such field{did_you_mean(key, shape.by_wire)}"
            self.findings.append(Finding((*path, key), message, rule=UnknownField._rule))

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if self._python_names and type(value) is str:  # these inputs come from the program itself
            value = wire.from_text(value)
        if type(value) in (Secret, Unknown):
            return _NOT_JUDGED
        if type(value) not in _PLAIN and (isawaitable(value) or isinstance(value, _NOT_DATA)):
            return _NOT_JUDGED  # only the SDK may await it, or knows what it sends for it
        if type(value) is float and type_.form == "int-or-string":  # a builder would make it text
            return self._mismatch(type_, value, path)
        return super().value(type_, value, path)

    def key(self, key: object, path: Path) -> str:
        return str(key)

    def refuse(self, error: type[DslError], path: Path, message: str, value: object) -> object:
        self.findings.append(Finding(path, message, rule=WrongType._rule))
        return _NOT_JUDGED


def with_tree(record: Record, python_names: bool = False) -> Record:
    """Read from its body, with the findings of that alone."""
    reader = ManifestReader(record.kind, record.body, python_names)
    return replace(record, tree=reader.tree, findings=reader.findings)


def judged_part(record: Record) -> Body:
    """Its body, in which all that the rules did not get is unknown."""
    body: Body = mapped(record.view, lambda value: Unknown() if value is OPAQUE else value, SCALARS)
    return body
