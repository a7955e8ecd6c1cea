"""`notebook()`: the blocks of a notebook's cells as a stack that can be deployed."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import pulumi

from .._base import probes
from .._base.call_sites import call_site, ipython
from .._base.errors import DslError, UsageError, WrongType, without_warnings
from .._builders.charts import Found
from .._builders.resource import ResourceBuilder
from .._charts.wanted import Listed
from .._deploy.runs import Draft, current_run
from .._diff.table import Table
from .._render.config import qualified
from .._tree.nodes import walk
from .._tree.secrets import masked
from .changes import manifest_in, refreshed
from .clusters import clusters_of_blocks, clusters_of_state
from .display import Overview
from .export import Project
from .keeper import Keeper
from .keys import Key, is_default, key_named, key_of_target, key_of_urn, owner_of
from .snapshot import Snapshot
from .steps import Steps
from .workspace import Workspace

Named = ResourceBuilder[Any, Any] | str


class notebook:
    """A stack that keeps the blocks of the cells that run after this call, and deploys them.

    A block replaces the earlier one of its kind and logical name. `backend` is a folder, or a URL
    as for `pulumi login`. `config` has plain values, such as {"kubernetes:context": "kind-dev"}.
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
    ) -> None:
        if not all(isinstance(name, str) and name for name in (stack, project)):
            raise WrongType(f"{call_site()}  notebook: the stack and the project must be names")
        if not isinstance(current_run(), Draft):
            raise UsageError(f"{call_site()}  notebook: Pulumi is running already; leave this out")
        if any(isinstance(value, pulumi.Output) for _, value in walk(dict(config or {}))):
            raise WrongType(f"{call_site()}  notebook: config takes plain values, and no secret")
        self._workspace = Workspace(stack, project, backend, qualified(config or {}, project))
        self._keeper = Draft.keeper = Keeper(stack)
        pulumi.runtime.set_all_config(qualified(config or {}, pulumi.get_project()), [])
        if probes.set_root():
            self._keeper.take_over()
        print(f"The state of stack {project}/{stack} is kept in {self._workspace.backend}")

    def preview(self) -> None:
        """Show what `up()` would change."""
        snapshot, stack = self._snapshot("Previewing"), self._workspace.stack
        steps = Steps(snapshot, is_preview=True)
        self._run(partial(stack.preview, program=snapshot.program), steps)
        _show(Table(steps.changes()))
        if refusal := self._refusal(steps.deleted()) or steps.namespace_in_use():
            _warn(refusal)

    def up(self, *, delete: bool = False) -> None:
        """Deploy the blocks. Only with `delete` does it delete the objects that have none."""
        if not isinstance(delete, bool):
            raise WrongType(f"{call_site()}  up: delete takes True or False")
        snapshot, stack = self._snapshot("Updating"), self._workspace.stack
        print("  previewing first", flush=True)
        planned = Steps(snapshot, is_preview=True, is_quiet=True)
        self._run(partial(stack.preview, program=snapshot.program), planned)
        if (
            refusal := self._refusal(() if delete else planned.deleted())
            or planned.namespace_in_use()
        ):
            raise UsageError(refusal)
        self._change(partial(stack.up, program=snapshot.program), Steps(snapshot))
        self._keeper.removed.clear()

    def refresh(self) -> None:
        """Read the objects from the cluster into the state, and show what others have changed."""
        before = self._state("Refreshing")
        self._run(self._workspace.stack.refresh, Steps())
        print("Since the last update or refresh, this has changed in the cluster:")
        _show(Table(refreshed(before, self._workspace.resources()), is_done=True))

    def destroy(self) -> None:
        """Delete every object of the stack. The blocks are kept, so `up()` brings them back."""
        self._state("Destroying")
        self._change(self._workspace.stack.destroy, Steps())

    def remove(self, *objects: Named) -> None:
        """Take out these objects, so that the next `up()` deletes them.

        Each is a builder, or its kind and logical name, as in "Service/web".
        """
        keeper = self._keeper
        is_kept = all(not isinstance(one, str) or one in map(str, keeper.blocks) for one in objects)
        known = [*keeper.blocks, *keeper.removed, *(() if is_kept else self._deployed())]
        keys, needs = {key_named(one, known) for one in objects}, {}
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
        own = [one for one in state if _owner(one) == key]
        values = [one["outputs"] for one in own]
        is_chart = any(key_of_urn(one["urn"]) != key for one in own)
        if not values:
            raise UsageError(f"{call_site()}  {key} is not deployed; call up() first")
        if is_chart != bool(found):
            fix = "pass its find(...)" if is_chart else "Pulumi knows only the release itself"
            raise UsageError(f"{call_site()}  {key} makes several objects; {fix}")
        chosen = found.wanted.one_of([*map(Listed.of, values)]).values if found else values[0]
        return masked(manifest_in(chosen), reveal=False).manifest

    def export(self, folder: str | os.PathLike[str], /) -> None:
        """Write a Pulumi project for this stack into a new folder. Secrets become its config."""
        self._keeper.check_last_builders(_warn)
        project = Project(Snapshot(self._keeper), self._workspace, Path(folder))
        if refusal := self._refusal(self._deployed(), "export() writes"):
            raise UsageError(refusal)
        project.write()

    def _deployed(self) -> set[Key]:
        return {_owner(one) for one in self._workspace.resources() if not is_default(one["urn"])}

    def _snapshot(self, doing: str) -> Snapshot:
        self._keeper.check_last_builders(_warn)
        snapshot = Snapshot(self._keeper)
        self._announce(doing, clusters_of_blocks(snapshot, self._workspace.config))
        return snapshot

    def _state(self, doing: str) -> list[dict[str, Any]]:
        resources = self._workspace.resources()
        self._announce(doing, clusters_of_state(resources, self._workspace.config))
        return resources

    def _announce(self, doing: str, clusters: str) -> None:
        print(f"{doing} stack {self._workspace.name} in {clusters}", flush=True)

    def _run(self, command: Callable[..., object], steps: Steps) -> None:
        with without_warnings():  # each cell has shown its own
            try:
                self._workspace.run(command, steps)
            except DslError as error:
                raise steps.error() or error from None

    def _change(self, command: Callable[..., object], steps: Steps) -> None:
        try:
            self._run(command, steps)
        except BaseException:
            if done := steps.changes():
                _show(Table(done, is_done=True))
            raise
        _show(Table(steps.changes(), is_done=True))

    def _refusal(self, keys: Iterable[Key], what: str = "up() changes") -> str | None:
        if not (forgotten := {*keys} - self._keeper.blocks.keys() - self._keeper.removed):
            return None
        head = f"{what} nothing while these objects are deployed, and no cell has made them:"
        fix = 'Run their cells. To delete them, call remove("Kind/name"), or up(delete=True).'
        return "\n  ".join([head, *sorted(map(str, forgotten))]) + f"\n{fix}"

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
