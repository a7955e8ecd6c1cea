"""The kept blocks at one moment, with nothing in them that belongs to the kernel's event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

import pulumi

from ...._dsl.builders.service_address import Address
from ...._dsl.charts.declaring import declare_chart
from ...._dsl.charts.found import FoundTarget
from ...._dsl.runs.run import current_run
from ...._dsl.sending.resource_options import to_sdk
from ...._dsl.sending.targets import DeclaredTarget
from ...._model.base import probes, sdk
from ...._model.base.errors import DslError, UsageError
from ...._model.base.messages import Path
from ...._model.records.record import Record
from ...._model.schema.shapes import ANY, ValueType
from ...._model.tree.export import Export, Finish
from ...._model.tree.reader import Reader
from ...._model.tree.references import POD_LABELS, Reference, meant_by
from ...._model.values import wire
from ...._model.values.nodes import Layers, Node, Unchecked
from ...._model.values.secrets import secret_keys
from ...._model.values.special import Secret, Unknown
from ...._model.values.walking import mapped
from .keeper import Keeper, KeptBlock, in_options, key_of_component
from .keys import Key, key_of_target

_PASSWORD = ("repositoryOpts", "password")  # which the schema does not call secret


class Joined(NamedTuple):
    """A text with the addresses of Services in it."""

    parts: tuple[str | Secret | Address, ...]


class Snapshot:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self.blocks: dict[Key, KeptBlock] = {}  # each after those that it needs
        self.needs: dict[Key, set[Key]] = {}
        self.secrets: list[Secret] = []
        self._open: list[Key] = []
        if waiting := [task for _, task in keeper.outputs.values() if not task.done()]:
            probes.run_now(lambda: _settle(waiting))  # they are from this very cell
        for key in keeper.blocks:
            self.block(key, keeper.blocks[key].record)

    def block(self, key: Key, user: Record) -> KeptBlock:
        if key in self._open:
            circle = " -> ".join(map(str, [*self._open[self._open.index(key) :], key]))
            raise _error(user, (), f"is in a circle of references: {circle}")
        if key not in self.keeper.blocks:
            raise _error(user, (), f"refers to {key}, which is not in the stack; run its cell")
        if self._open:
            self.needs.setdefault(self._open[-1], set()).add(key)
        if key not in self.blocks:
            self._open.append(key)
            self.blocks[key] = self.keeper.blocks[key].changed(
                lambda record: _Plain(self, record).result
            )
            self._open.pop()
        return self.blocks[key]

    def program(self) -> None:
        """Declares the blocks again, to an engine or to `render`."""
        probes.forget_earlier_runs()
        # After a failure each Output has the error too, and would print it in some later cell.
        asyncio.get_running_loop().set_exception_handler(lambda loop, context: None)
        live: dict[object, Any] = {}

        def made(value: Any) -> Any:
            if type(value) is Secret:
                return pulumi.Output.secret(value.value)
            if type(value) is Joined:
                return pulumi.Output.concat(*map(made, value.parts))
            if type(value) is Address:
                return value._replace(target=made(value.target)).output()
            if type(value) is Reference:
                target = made(value.target)
                is_labels = value.key == POD_LABELS
                return target.pod_labels() if is_labels else Reference(target, value.key)
            if isinstance(value, DeclaredTarget):
                return live[key_of_target(value)]
            if isinstance(value, FoundTarget):
                if value not in live:
                    live[value] = FoundTarget(value.wanted, value.schema, made(value.chart))
                return live[value]
            if isinstance(value, pulumi.Resource):
                if (key := key_of_component(value)) not in live:
                    options = to_sdk(in_options(self.keeper.components[key], made))
                    token = value.pulumi_resource_type
                    live[key] = pulumi.ComponentResource(token, key.name, None, options)
                return live[key]
            return value

        def again(record: Record) -> Record:
            options = in_options(record.options, made)
            return replace(record, tree=mapped(record.tree, made), options=options)

        for key, block in self.blocks.items():
            record, edits, drops, _ = block.changed(again)
            live[key] = declare_chart(current_run(), record, edits, drops)


class _Plain(Export):
    """Puts the value of each Output in its place, and makes sure of what a reference leads to."""

    def __init__(self, snapshot: Snapshot, record: Record) -> None:
        super().__init__(record.tree, record.title)
        self._snapshot, self._record, self._met_a_secret = snapshot, record, False
        options = in_options(record.options, self._option)
        self.result = replace(record, tree=self._inside(ANY, record.tree, ()), options=options)

    def _inside(self, type_: ValueType, value: Any, path: Path, is_secret: bool = False) -> Any:
        is_secret = is_secret or path == _PASSWORD
        if isinstance(value, pulumi.Output | Layers):
            self._met_a_secret = False
            data = self.value(type_, value, path)
            reader = Reader(self.root.site_of(path), self.title, self.root.shape).loosened()
            value = reader.value(type_, data, path)
            value = Unchecked(None) if value is None else value
            if self._met_a_secret:
                return self._hidden(type_, value, path)
        if type(value) in (Node, dict):
            result: dict[str, Any] = {}
            given = value.values if type(value) is Node else value
            for key, item in given.items():
                own = value.shape.by_wire.get(key) if type(value) is Node else None
                hides = is_secret or bool(own and own.secret) or key in secret_keys(given)
                result[key] = self._inside(own.type if own else type_.of, item, (*path, key), hides)
            return value.with_values(result) if type(value) is Node else result
        if type(value) is list:
            return [self._inside(type_.of, v, (*path, i), is_secret) for i, v in enumerate(value)]
        if type(value) is Unchecked:
            return Unchecked(self._inside(type_, value.value, path, is_secret))
        if type(value) is Reference:
            self._option(value.target)
        elif wire.has_placeholder(value):
            return self._joined(value, path, is_secret)
        elif is_secret and type(value) in (str, int, float, bool) and value != "":
            self._snapshot.secrets.append(value := Secret(value))
        return value

    def _joined(self, text: str, path: Path, is_secret: bool) -> Joined:
        parts: list[Any] = []
        for part in cast(Unknown, wire.from_text(text)).parts:
            if isinstance(part, str):
                parts.append(self._inside(ANY, part, path, is_secret))
                continue
            if part not in self._snapshot.keeper.addresses:
                raise self._error(path, "has an address from an earlier stack; run its cell again")
            address = self._snapshot.keeper.addresses[part]
            service = self._snapshot.block(key_of_target(address.target), self._record).record
            try:
                address._replace(target=DeclaredTarget(service)).port_values()
            except ValueError as error:
                raise self._error(path, f"{service.title} {error}") from None
            parts.append(address)
        return Joined(tuple(parts))

    def _hidden(self, type_: ValueType, value: Any, path: Path) -> Any:
        """What a secret Output holds. A map is one secret, with its keys."""
        if type(value) is Node and value.values.keys() <= value.shape.by_wire.keys():
            fields = value.shape.by_wire
            inside = {
                k: self._hidden(fields[k].type, v, (*path, k)) for k, v in value.values.items()
            }
            return value.with_values(inside)
        if type(value) is list:
            return [self._hidden(type_.of, v, (*path, i)) for i, v in enumerate(value)]
        if type(value) in (Node, dict) or isinstance(value, pulumi.Asset):
            self._snapshot.secrets.append(secret := Secret(self.value(type_, value, path)))
            return secret
        return self._inside(type_, value, path, is_secret=True)

    def _option(self, value: Any) -> Any:
        target = value.chart if isinstance(value, FoundTarget) else value
        if isinstance(target, DeclaredTarget):
            self._snapshot.block(key_of_target(target), self._record)
        return self._held(value, ("opts",)) if isinstance(value, pulumi.Output) else value

    def reference(self, reference: Reference, path: Path) -> object:
        return reference

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        meant = (meant_by(part) for part in parts if isinstance(part, pulumi.Output))
        if len(parts) > 1 and any(
            reference and isinstance(reference.target, FoundTarget) for reference in meant
        ):
            raise self._error(path, "a notebook cannot add to what find() gives; write it out")
        return super().layers(type_, parts, path)

    def late(self, outputs: Sequence[pulumi.Output[Any]], finish: Finish, path: Path) -> object:
        return finish([self._held(output, path) for output in outputs])

    def _held(self, output: pulumi.Output[Any], path: Path) -> Any:
        if meant := meant_by(output):
            if not isinstance(meant.target, DeclaredTarget):
                return meant
            workload = self._snapshot.block(key_of_target(meant.target), self._record).record
            if labels := DeclaredTarget(workload).pod_labels():
                return labels
            raise self._error(path, f"selects {workload.title}, whose pods have no labels now")
        _, task = self._snapshot.keeper.outputs[id(output)]
        if not task.done():
            raise self._error(path, "is an Output that has no value yet; try in a later cell")
        if error := task.exception():  # its text is left out, as it may hold a secret
            raise self._error(path, f"is an Output that raised {type(error).__name__}")
        if not task.result().is_known:
            message = "is an Output that only a program can know; in a notebook, pass the object"
            raise self._error(path, f"{message} itself, or give find() its name")
        self._met_a_secret |= task.result().is_secret
        return task.result().value

    def _error(self, path: Path, message: str) -> DslError:
        return _error(self._record, path, message)


def _error(record: Record, path: Path, message: str) -> DslError:
    return Reader(record.tree.site_of(path), record.title).error(UsageError, path, message)


async def _settle(tasks: Sequence[asyncio.Future[Any]]) -> None:
    for _ in range(sdk.SETTLING_TURNS):
        if not all(task.done() for task in tasks):
            await asyncio.sleep(0)
