"""`notebook()`: the blocks of a notebook's cells as a stack that can be deployed."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pulumi

from ..._dsl.charts.methods import Found
from ..._dsl.losses.refusals import HOLD_DATA
from ..._dsl.runs.run import Draft, current_run
from ..._model.base import probes
from ..._model.base.call_sites import call_site, ipython
from ..._model.base.errors import DslError, UsageError, WrongType, without_warnings
from ..._model.base.messages import first_few
from ..._model.records.record import Record
from ..._model.values.secrets import masked
from ..._model.values.special import Body, Secret
from ..._model.values.traces import Traces
from ..._model.values.walking import found_in, mapped, walk
from ..diff.changes import Change, without_secrets
from ..output.table import Table
from ..render.config import qualified
from .blocks.keeper import Keeper
from .blocks.keys import Key, is_default, key_named, key_of_target, key_of_urn, owner_of
from .blocks.snapshot import Snapshot
from .export import Exporter
from .overview import Overview
from .state.clusters import providers_of_blocks
from .state.home import Home, noted_home, require_owner, settle
from .state.pending import take_over_pending, titles_of_pending
from .state.plan import Plan, data_refusal, destroy_refusal, forgotten_refusal
from .state.releases import Releases
from .state.step_changes import manifest_in, refreshed
from .state.steps import Steps
from .state.workspace import CLI_FOR_OPTION, Interrupted, Workspace
from .watching import Named, Watching

T = TypeVar("T")

_GO_ON = "the next up() finishes it, and destroy() deletes it"


class notebook(Watching):
    """A stack that keeps the blocks of the cells that run after this call, and deploys them.

    A block replaces the earlier one of its kind and logical name. `backend` is a folder, or a URL
    as for `pulumi login`. `config` has plain values, such as {"kubernetes:context": "kind-dev"}.
    With `shared`, this notebook may change a stack that another one has deployed.
    """

    __module__ = "pulumi_k8s_dsl"

    def __init__(
        self,
        stack: str,
        /,
        *,
        project: str = "notebook",
        backend: str | None = None,
        config: Mapping[str, object] | None = None,
        shared: bool = False,
    ) -> None:
        if not all(isinstance(name, str) and name for name in (stack, project)):
            raise WrongType(f"{call_site()}  notebook: the stack and the project must be names")
        if not isinstance(shared, bool):
            raise WrongType(f"{call_site()}  notebook: shared takes True or False")
        if not isinstance(current_run(), Draft):
            raise UsageError(f"{call_site()}  notebook: Pulumi is running already; leave this out")
        if any(isinstance(value, pulumi.Output) for _, value in walk(dict(config or {}))):
            raise WrongType(f"{call_site()}  notebook: config takes plain values, and no secret")
        self._workspace = Workspace(stack, project, backend, qualified(config or {}, project))
        self._is_shared = shared
        self._keeper = Draft.keeper = Keeper(stack)
        pulumi.runtime.set_all_config(qualified(config or {}, pulumi.get_project()), [])
        if probes.set_root():
            self._keeper.take_over()
        print(f"The state of stack {project}/{stack} is kept in {self._workspace.backend}")

    def preview(self) -> None:
        """Show what `up()` would change."""
        snapshot = self._snapshot()
        self._arrive("Previewing", snapshot)
        steps = Steps(snapshot, is_preview=True)
        plan = self._plan(snapshot, steps)
        _show(Table(self._changes(steps)))
        for title in titles_of_pending(self._workspace):
            _warn(f"the creation of {title} was cut short; {_GO_ON}")
        if refusal := self._refusal(plan, snapshot, delete=False):
            _warn(refusal)

    def up(self, *, delete: bool | Named | Sequence[Named] = False) -> None:
        """Deploy the blocks.

        `delete` names the objects that may be deleted or replaced. `True` allows that for all that
        have no block, but a claim, a volume, a Namespace or a CRD always has to be named.
        """
        snapshot = self._snapshot()
        named = delete if isinstance(delete, bool) else self._named(delete)
        home = self._arrive("Updating", snapshot)
        take_over_pending(self._workspace)
        print("  previewing first", flush=True)
        plan = self._plan(snapshot, Steps(snapshot, is_preview=True, is_quiet=True))
        if refusal := self._refusal(plan, snapshot, named):
            raise UsageError(refusal)
        if home != noted_home(self._workspace) and not self._workspace.resources():
            self._note(home)  # since an update that is killed leaves no message
        stack = self._workspace.stack
        up = partial(stack.up, program=snapshot.program, message=home.message)
        self._change(up, Steps(snapshot))
        self._keeper.removed.clear()

    def refresh(self) -> None:
        """Read the objects from the cluster into the state, and show what others have changed."""
        home = self._arrive("Refreshing")
        take_over_pending(self._workspace)
        before = self._workspace.resources()
        self._run(partial(self._workspace.stack.refresh, message=home.message), Steps())
        print("Since the last update or refresh, this has changed in the cluster:")
        _show(Table(refreshed(before, self._workspace.resources()), is_done=True))

    def destroy(self, *, forget: bool = False) -> None:
        """Delete every object of the stack. The blocks are kept, so `up()` brings them back.

        With `forget`, nothing is deleted: the state is emptied, as for a cluster that is gone.
        """
        if not isinstance(forget, bool):
            raise WrongType(f"{call_site()}  destroy: forget takes True or False")
        if forget:
            self._forget()
            return
        home = self._arrive("Destroying")
        take_over_pending(self._workspace)
        if refusal := destroy_refusal(self._workspace.resources(), self._unasked):
            raise UsageError(refusal)
        self._change(partial(self._workspace.stack.destroy, message=home.message), Steps())

    def remove(self, *objects: Named) -> None:
        """Take out these objects, so that the next `up()` deletes them.

        Each is a builder, or its kind and logical name, as in "Service/web".
        """
        keeper = self._keeper
        is_kept = all(not isinstance(obj, str) or obj in map(str, keeper.blocks) for obj in objects)
        known = [*keeper.blocks, *keeper.removed, *(() if is_kept else self._deployed())]
        keys, needs = {key_named(obj, known) for obj in objects}, {}
        with suppress(DslError):  # the block at fault may be the one to remove
            needs = Snapshot(keeper).needs
        for user in sorted(needs.keys() - keys):
            if used := needs[user] & keys:
                raise UsageError(f"{call_site()}  {user} refers to {min(used)}; nothing is removed")
        keeper.blocks = {key: block for key, block in keeper.blocks.items() if key not in keys}
        keeper.removed |= keys

    def outputs(self, obj: Named | Found[Any], /) -> dict[str, Any]:
        """An object as of the last `up()` or `refresh()`, with its secrets masked."""
        state = self._workspace.resources()
        found = obj._created() if isinstance(obj, Found) else None
        known = [*map(_owner, state), *self._keeper.blocks]
        key = key_of_target(found.chart) if found else key_named(obj, known)
        own = [item for item in state if _owner(item) == key]
        values = [item["outputs"] for item in own]
        is_chart = any(key_of_urn(item["urn"]) != key for item in own)
        if not values:
            raise UsageError(f"{call_site()}  {key} is not deployed; call up() first")
        if is_chart != bool(found):
            fix = "pass its find(...)" if is_chart else "Pulumi knows only the release itself"
            raise UsageError(f"{call_site()}  {key} makes several objects; {fix}")
        chosen = (
            found.wanted.one_of([Record(body=item) for item in values]).body if found else values[0]
        )
        body = manifest_in(chosen)
        if key.kind == "Release" and type(body.get("values")) is dict:
            body["values"] = self._with_secrets(key, body["values"])
        return dict(masked(body).manifest)

    def export(self, folder: str | os.PathLike[str], /) -> None:
        """Write a Pulumi project for this stack into a new folder. Secrets become its config."""
        self._keeper.check_last_builders(_warn)
        project = Exporter(Snapshot(self._keeper), self._workspace, Path(folder))
        if refusal := forgotten_refusal(self._unasked(self._deployed()), "export() writes"):
            raise UsageError(refusal)
        project.write()

    def _with_secrets(self, release: Key, values: Body) -> Body:
        """With a mark on each plain value that lands in a Secret."""
        made: list[Record] = []
        with suppress(DslError):
            made = Releases(Snapshot(self._keeper), self._workspace).objects_of(release)
        traces = Traces(value for record in made for _, value in found_in(record.body, Secret))
        marked: Body = mapped(
            values, lambda v: Secret(v) if type(v) is str and traces.are_in(v) else v
        )
        return marked

    def _deployed(self) -> set[Key]:
        return {_owner(item) for item in self._workspace.resources() if not is_default(item["urn"])}

    def _named(self, objects: Named | Sequence[Named]) -> set[Key]:
        state = self._workspace.resources()
        known = [*self._keeper.blocks, *(key_of_urn(item["urn"]) for item in state)]
        known += map(_owner, state)
        several = objects if isinstance(objects, list | tuple | set) else [objects]
        return {key_named(item, known) for item in several}

    def _unasked(self, keys: Iterable[Key]) -> set[Key]:
        return {*keys} - self._keeper.blocks.keys() - self._keeper.removed

    def _snapshot(self) -> Snapshot:
        self._keeper.check_last_builders(_warn)
        snapshot = Snapshot(self._keeper)
        for record in (block.record for block in snapshot.blocks.values()):
            for option in record.options.keys() & CLI_FOR_OPTION.keys():
                what = f"{record.tree.site}  {record.title}: the option {option}"
                self._workspace.require_cli(CLI_FOR_OPTION[option], what)
        return snapshot

    def _arrive(self, doing: str, snapshot: Snapshot | None = None) -> Home:
        blocks = providers_of_blocks(snapshot, self._workspace.config) if snapshot else None
        home, clusters = settle(self._workspace, self._is_shared, blocks)
        print(f"{doing} stack {self._workspace.name} in {clusters}", flush=True)
        return home

    def _note(self, home: Home) -> None:
        self._run(partial(self._workspace.stack.refresh, message=home.message), Steps())

    def _forget(self) -> None:
        require_owner(self._workspace, noted_home(self._workspace), self._is_shared)
        count = len(self._deployed())
        with self._workspace.changing_the_state() as deployment:
            deployment.update(resources=[], pending_operations=[])
        self._note(Home())
        print(f"Stack {self._workspace.name} has forgotten {count} objects, and deleted none.")

    def _plan(self, snapshot: Snapshot, steps: Steps) -> Plan:
        result = self._run(partial(self._workspace.stack.preview, program=snapshot.program), steps)
        state = {item["urn"]: item for item in self._workspace.resources()}
        return Plan(steps.all_of(result.change_summary), state)

    def _refusal(self, plan: Plan, snapshot: Snapshot, delete: bool | set[Key]) -> str | None:
        named = set() if isinstance(delete, bool) else delete
        forgotten = self._unasked(plan.forgotten()) - named
        losses = plan.data_losses(Releases(snapshot, self._workspace).objects_of)
        # To remove a release or a StatefulSet is not to name its claims.
        removed = {key for key in self._keeper.removed if key.kind in HOLD_DATA}
        unnamed = {key: why for key, why in losses.items() if key not in named | removed}
        return (
            (None if delete is True else forgotten_refusal(forgotten))
            or plan.in_use_refusal()
            or data_refusal(unnamed, named | forgotten)
        )

    def _run(self, command: Callable[..., T], steps: Steps) -> T:
        with without_warnings():  # each cell has shown its own
            try:
                return self._workspace.run(command, steps)
            except DslError as error:
                raise steps.error() or error from None

    def _change(self, command: Callable[..., object], steps: Steps) -> None:
        try:
            self._run(command, steps)
        except BaseException as error:
            if done := [*self._changes(steps), *steps.not_ready(self._workspace.resources())]:
                _show(Table(done, is_done=True))
            if isinstance(error, Interrupted) and (titles := titles_of_pending(self._workspace)):
                what = f"the creation of {first_few(titles)} was cut short"
                raise Interrupted(f"{what}; {_GO_ON}") from None
            raise
        _show(Table(self._changes(steps), is_done=True))

    def _changes(self, steps: Steps) -> list[Change]:
        """Only Helm knows which of a release's plain values land in a Secret."""
        changes = steps.changes()
        keys = (field.path[:1] for change in changes for field in change.fields)
        if not (steps.snapshot and {("values",), ("valueYamlFiles",)}.intersection(keys)):
            return changes
        return without_secrets(changes, Releases(steps.snapshot, self._workspace).objects)

    def __repr__(self) -> str:
        return f"<stack {self._workspace.name} with {len(self._keeper.blocks)} blocks>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        overview = Overview(self._keeper, self._workspace)
        return {"text/plain": overview.text(), "text/markdown": overview.markdown()}


def _owner(resource: Mapping[str, Any]) -> Key:
    return owner_of(resource["urn"], resource.get("parent", ""))


def _warn(text: str) -> None:
    print(f"warning: {text}")


def _show(table: Table) -> None:
    if ipython():
        from IPython.display import display

        display(table)  # type: ignore[no-untyped-call]
    else:
        print(table.text())
