"""What a block holds besides plain data, as Python: references, secrets, assets and options."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

import pulumi

from ...._dsl.builders.service_address import Address
from ...._dsl.charts.found import FoundTarget
from ...._dsl.sending.targets import DeclaredTarget
from ...._helm.sources.wanted import Wanted
from ...._model.base.errors import UsageError
from ...._model.base.messages import Path
from ...._model.records.record import Record
from ...._model.schema.kinds import kind_of
from ...._model.schema.shapes import ANY, Kind, ValueType
from ...._model.tree.references import POD_LABELS, Reference, Target, fill
from ...._model.values.nodes import SCALARS, Node, Unchecked
from ...._model.values.special import Secret
from ...code.expressions import Values
from ...code.syntax import Atom, Brackets, Chain, Expression, Item, Line, String, lines_of
from ...code.variables import Names
from ...convert.factories import BUILT_IN
from ...convert.secret_config import CONFIG, SecretConfig
from ..blocks.keeper import key_of_component
from ..blocks.keys import Key, key_of_target
from ..blocks.snapshot import Joined, Snapshot

# The SDK's classes whose attributes are their arguments.
_RECORDS = (
    *(pulumi.Alias, pulumi.CustomTimeouts),
    *(pulumi.FileAsset, pulumi.RemoteAsset, pulumi.StringAsset),
)


class Code:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot, self._config = snapshot, SecretConfig()
        self.names = Names()
        self.names.unique(CONFIG)
        for block in snapshot.blocks.values():  # first, so that no variable takes a module's name
            self.names.module(BUILT_IN.factory(block.record.kind).module)
        self.values = Values(self.names, None)
        self.variables: dict[Key, str] = {}
        self.secrets: dict[str, str] = {}  # by their keys in the config
        self.components: list[str] = []  # the lines that make them
        self.uses_pulumi = False

    def tree(self, record: Record, type_: ValueType, value: Any, path: Path = ()) -> Any:
        """`value`, with an expression in place of all that is no plain data."""
        if type(value) is Node:
            if target := _whole_reference(type_, value):
                return self.object(target)
            inside = {}
            for wire, item in value.values.items():
                field = value.shape.by_wire.get(wire)
                name = value.values.get("name") if wire == "value" else None  # as of a variable
                step = name if type(name) is str else wire
                read = self.tree(record, field.type if field else ANY, item, (*path, step))
                inside[wire] = Unchecked(None) if read is None else read
            return value.with_values(inside)
        if type(value) is dict:
            return {key: self.tree(record, type_.of, v, (*path, key)) for key, v in value.items()}
        if type(value) is list:
            return [self.tree(record, type_.of, item, path) for item in value]
        if type(value) is Unchecked:
            return Unchecked(self.tree(record, type_, value.value, path))
        if type(value) is Secret:
            return self._secret(
                value.value, f"{record.logical_name or record.kind.name}-{path[-1]}"
            )
        if type(value) is Reference:
            return self._reference(type_, value)
        if type(value) is Address:
            return self._address(value)
        if type(value) is Joined:
            parts = [self.tree(record, ANY, part, path) for part in value.parts]
            self.uses_pulumi |= len(parts) > 1
            items = [("", self.values.expression(part, "")) for part in parts]
            return Chain("pulumi.Output").call("concat", items) if parts[1:] else parts[0]
        return value if type(value) in SCALARS else self._option(record, str(path[-1]), value)

    def _secret(self, value: object, wish: str) -> Expression:
        key, self.uses_pulumi = self._config.free_key(wish), True
        if isinstance(value, pulumi.Asset):
            (self.secrets[key],) = vars(value).values()  # its text, its path or its URL
            text = Chain(CONFIG).call("require_secret", [("", String(key))])
            return text.call("apply", [("", Atom(f"pulumi.{type(value).__name__}"))])
        self.secrets[key] = value if isinstance(value, str) else json.dumps(value)
        method = "require_secret" if isinstance(value, str) else "require_secret_object"
        return Chain(CONFIG).call(method, [("", String(key))])

    def _address(self, address: Address) -> Chain:
        given = {"": address.port, "path=": address.path, "scheme=": address.scheme}
        items = [(label, self.values.expression(v, "")) for label, v in given.items() if v]
        service = Chain(self.object(address.target).source)
        return service.call("host" if address.path is None else "url", items)

    def _reference(self, type_: ValueType, reference: Reference) -> Atom:
        target, key = reference
        given = self.object(target)
        if key == POD_LABELS or (key == "name" and (type_.refers or type_.form == "any")):
            return given
        is_found = isinstance(target, FoundTarget)
        return Atom(given.source + (f".{key}" if is_found else f'.resource.metadata["{key}"]'))

    def object(self, target: Target) -> Atom:
        if isinstance(target, FoundTarget):
            chart = Chain(self.object(target.chart).source)
            return Atom(chart.call("find", self.wanted(target.wanted, target.schema)).text(0, 0))
        assert isinstance(target, DeclaredTarget)
        key = key_of_target(target)
        if key not in self.variables:
            self.variables[key] = self.names.unique(f"{key.name} {key.kind}")
        return Atom(self.variables[key])

    def wanted(self, wanted: Wanted, kind: Kind | None = None) -> list[Item]:
        """The arguments of `edit`, `drop` or `find`."""
        kind = kind or kind_of(wanted.api_version, wanted.kind)
        module, name, _ = BUILT_IN.factory(kind)
        factory = Atom(f"{self.names.module(module)}.{name}")
        texts = {"": wanted.name} if wanted.name else {}
        if kind.is_untyped:
            texts |= {"api_version=": wanted.api_version, "kind=": wanted.kind}
        return [("", factory), *((label, String(text)) for label, text in texts.items())]

    def options(self, record: Record, options: Mapping[str, Any]) -> list[Item]:
        return [(f"{name}=", self._option(record, name, value)) for name, value in options.items()]

    def _option(self, record: Record, name: str, value: Any) -> Expression:
        if type(value) is list:
            return Brackets("[", [("", self._option(record, name, item)) for item in value], "]")
        if isinstance(value, Target):
            return self.object(value)
        if type(value) in (*SCALARS, dict):
            return self.values.expression(value, name)
        self.uses_pulumi = True
        if isinstance(value, pulumi.Resource):
            return Atom(self._component(record, value))
        if type(value) not in _RECORDS:
            raise cannot_write(record, f"its {name}")
        unset = ... if type(value) is pulumi.Alias else None
        given = {key: part for key, part in vars(value).items() if part is not unset}
        return _sdk_call(type(value).__name__, self.options(record, given))

    def _component(self, record: Record, component: pulumi.Resource) -> str:
        if (key := key_of_component(component)) not in self.variables:
            given = {name: v for name, v in self._snapshot.keeper.components[key].items() if v}
            items: list[Item] = [
                ("", String(t)) for t in (component.pulumi_resource_type, key.name)
            ]
            if given:
                items.append(("opts=", _sdk_call("ResourceOptions", self.options(record, given))))
            self.variables[key] = variable = self.names.unique(f"{key.name} {key.kind}")
            self.components += lines_of([Line(_sdk_call("ComponentResource", items), variable)])
        return self.variables[key]


def cannot_write(record: Record, what: str) -> UsageError:
    message = f"export() cannot write {what}; leave that out, and add it to the project"
    return UsageError(f"{record.tree.site}  {record.title}: {message}")


def _sdk_call(name: str, items: Iterable[Item]) -> Chain:
    return Chain("pulumi").call(name, [*items])


def _whole_reference(type_: ValueType, node: Node) -> Target | None:
    """The object that filled in all of `node`, as for `role_ref=role` or `pod_selector=web`."""
    reference = node.values.get("matchLabels" if type_.facts.get("selects") else "name")
    if type(reference) is not Reference:
        return None
    filled = fill(reference.target, type_.facts.get("fills", []))
    given = {wire: v for wire, v in filled.items() if v is not None}
    return reference.target if node.values in (given, {"matchLabels": reference}) else None
