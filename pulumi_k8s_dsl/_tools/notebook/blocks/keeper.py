"""The run in a notebook. It checks each block as a draft, and keeps it for later."""

from __future__ import annotations

import asyncio
import copy
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import pulumi

from ...._checks.objects.defaults import with_defaults
from ...._checks.objects.scope_edits import with_edits
from ...._dsl.builders.resource import ResourceState
from ...._dsl.builders.service_address import Address
from ...._dsl.charts.declaring import Written
from ...._dsl.losses.renames import former_names
from ...._dsl.runs.guard import Started
from ...._dsl.runs.run import Draft, Guarding, Run, RunTarget
from ...._dsl.sending.resource_options import OptionValues, from_resource_options
from ...._dsl.sending.targets import DeclaredTarget
from ...._helm.sources.wanted import Wanted
from ...._model.base import probes, sdk
from ...._model.base.call_sites import call_site
from ...._model.base.errors import UsageError
from ...._model.records.findings import ERROR
from ...._model.records.record import Record
from ...._model.tree.references import POD_LABELS, Reference, SdkTarget, meant_by, standing_for
from ...._model.values import wire
from ...._model.values.special import Cause, Source
from ...._model.values.walking import mapped
from .cells import CellRun, Cells
from .keys import Key, key_for, key_of_target

_ONLY_BLOCKS = "a notebook deploys only blocks; write it with its factory"


class KeptBlock(NamedTuple):
    """Its scope's defaults and edits are applied, so a later cell cannot change them."""

    record: Record
    edits: Written = ()
    drops: Sequence[Wanted] = ()
    cell: CellRun | None = None

    def changed(self, change: Callable[[Record], Record]) -> KeptBlock:
        edits = [(wanted, change(edit)) for wanted, edit in self.edits]
        return self._replace(record=change(self.record), edits=edits)


class KeptTarget(RunTarget):
    """It stands for whichever block has its key when the stack is deployed."""

    def pod_labels(self) -> Any:
        labels = super().pod_labels()
        return labels and standing_for(Reference(self, POD_LABELS), labels)


class Keeper(Draft):
    severity = ERROR

    def __init__(self, stack: str) -> None:
        super().__init__()
        self.caption = f" (kept for stack {stack})"
        self.blocks: dict[Key, KeptBlock] = {}
        self.run_alone: dict[Key, KeptBlock] = {}  # the Jobs that `run()` has taken out
        self.removed: set[Key] = set()
        self.components: dict[Key, OptionValues] = {}
        # An Output belongs to the kernel's event loop, so its value is read there.
        self.outputs: dict[int, tuple[object, asyncio.Future[sdk.Resolved]]] = {}
        self.addresses: dict[Source, Address] = {}
        self._cells = Cells()
        self._latest: dict[str, ResourceState] = {}  # the last builder of each title

    def started(self, resource: Started, builder: object) -> None:
        Run.started(self, resource, builder)
        assert isinstance(resource, ResourceState)
        self._latest[resource.title] = resource

    def text_for_later(self, address: Address) -> str:
        key = key_of_target(address.target)
        source = Source(Cause.ASSIGNED, str(key), "address", wire.digest_of(*address[1:]))
        self.addresses[source] = address
        return wire.placeholder(source)

    def declare(self, written: Record, guarding: Guarding | None = None) -> RunTarget:
        return self.declare_chart(written, guarding, (), ())

    def declare_chart(
        self, written: Record, guarding: Guarding | None, edits: Any, drops: Any
    ) -> RunTarget:
        ready = with_edits(with_defaults(written))
        ready = replace(ready, settings=ready.settings.without_changes())
        block = KeptBlock(ready, edits, drops, self._cells.running())
        block.changed(self._noted)
        target = KeptTarget(super().declare(ready, guarding).record, self)
        earlier = self.blocks.get(key := key_of_target(target))
        is_twice = earlier and block.cell and earlier.cell == block.cell
        if earlier and (is_twice or _namespace(earlier) != _namespace(block)):
            other = "" if is_twice else ", which is in another namespace"
            ready.tree.site.warn(
                f"{ready.title} replaces the one of {earlier.record.tree.site}{other}; to "
                "have both, give it another logical name"
            )
        for name in former_names(ready):  # this block takes over from the one of that name
            if type(name) is str and name != key.name:
                self.blocks.pop(key._replace(name=name), None)
        self.blocks[key] = block
        self.removed.discard(key)
        return target

    def _noted(self, record: Record) -> Record:
        def note(value: Any) -> None:
            value = value.target if type(value) is Reference else value
            value = value.resource if isinstance(value, SdkTarget) else value
            if isinstance(value, pulumi.Output) and not meant_by(value):
                self.outputs[id(value)] = value, asyncio.ensure_future(sdk.resolved(value))
            elif (
                isinstance(value, pulumi.Resource)
                and key_of_component(value) not in self.components
            ):
                other = key_of_component(value).title
                raise UsageError(
                    f"{record.tree.site}  {record.title} uses {other}, but {_ONLY_BLOCKS}"
                )

        mapped(record.tree, note)
        in_options(record.options, note)
        return record

    def note(self, args: pulumi.ResourceTransformationArgs) -> None:
        key = key_for(args.type_, args.name)
        is_component = isinstance(args.resource, pulumi.ComponentResource)
        is_own = not (args.type_.startswith("kubernetes:") or probes.is_remote(args.resource))
        if is_component and is_own:
            self.components[key] = from_resource_options(args.opts)
        else:
            call_site().warn(f"{key.title} is left out, since {_ONLY_BLOCKS}")

    def resource_of(self, target: RunTarget) -> pulumi.Resource:
        raise UsageError(
            f"{call_site()}  {target.record.title} has no .resource in a notebook. To refer "
            "to it, pass the object itself, or give it a fixed name. After up(), "
            "stack.outputs(...) gives its values."
        )

    def check_last_builders(self, warn: Callable[[str], None]) -> None:
        """A cell must not show one thing while the stack deploys another."""
        kept = {block.record.title: block for block in self.blocks.values()}
        for title, state in self._latest.items():
            has_raised = state.last_edit_raised or state.broken or state.closed
            has_failed = has_raised and not state.target
            if has_failed and title in kept:
                raise UsageError(
                    f"{title} failed when it last ran, so the stack has the older one, from "
                    f"{kept[title].record.tree.site}. Correct the cell, and run it again."
                )
            if has_failed or state not in self.guard:
                continue
            if title in kept:
                raise UsageError(
                    f"{state.site}  {title} was never created, so the stack has the older one, "
                    f"from {kept[title].record.tree.site}. Put it in `with`, or call .create()"
                )
            warn(f"{state.site}  {title} is left out; put it in `with`, or call .create()")
        for block in self.blocks.values():
            if self._cells.has_failed_since(block.cell):
                record = block.record
                raise UsageError(
                    f"the cell of {record.title} failed when it last ran, so the stack has the "
                    f"older block, from {record.tree.site}. Correct the cell, and run it again."
                )


def _namespace(block: KeptBlock) -> object:
    tree = block.record.tree
    given = tree.at("metadata", "namespace") or tree.at("namespace")
    target = given.target if type(given) is Reference else None
    return key_of_target(target) if isinstance(target, DeclaredTarget) else given


def key_of_component(resource: pulumi.Resource) -> Key:
    return key_for(resource.pulumi_resource_type, resource.pulumi_resource_name)


def in_options(options: Any, change: Callable[[Any], Any]) -> OptionValues:
    """With `change` applied to each value, also to those in a list or in an alias."""

    def inside(value: Any) -> Any:
        if not isinstance(value, pulumi.Alias):
            return change(value)
        alias = copy.copy(value)
        vars(alias).update({name: change(part) for name, part in vars(value).items()})
        return alias

    changed: OptionValues = mapped(dict(options), inside)
    return changed
