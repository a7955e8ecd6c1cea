"""The methods of a notebook's stack that ask the cluster, and not Pulumi."""

from __future__ import annotations

from contextlib import AbstractContextManager, suppress
from typing import Any

from ..._dsl.builders.resource import ResourceBuilder
from ..._dsl.charts.methods import Found
from ..._model.base.call_sites import call_site
from ..._model.base.errors import DslError, UsageError, WrongType
from ..._model.records.record import Record
from ..._model.values.special import Body
from .blocks.keeper import Keeper
from .blocks.keys import key_named, key_of_target
from .blocks.snapshot import Snapshot
from .running.connection import Connection
from .running.deployed_objects import DeployedObjects, InCluster
from .running.forwarding import forwarded
from .running.one_run import job_as_sent, run_once
from .running.pod_logs import print_logs
from .running.readiness import pods_of
from .running.status_table import StatusTable
from .state.clusters import DEFAULT, providers_of_blocks
from .state.home import settle
from .state.workspace import Workspace

Named = ResourceBuilder[Any, Any] | str


class Watching:
    _keeper: Keeper
    _workspace: Workspace
    _is_shared: bool

    def status(self) -> object:
        """A table of the objects, with their real names, whether each is ready, and why not."""
        objects = self._objects()
        deployed = {found.owner for found in objects}
        blocks = (key for key, b in self._keeper.blocks.items() if b.record.kind.role != "provider")
        return StatusTable(objects, (key.title for key in blocks if key not in deployed))

    def logs(
        self,
        obj: Named | Found[Any],
        /,
        *,
        tail: int | None = 100,
        follow: bool = False,
        container: str | None = None,
    ) -> None:
        """Print the logs of the pods of a workload, a Service or a chart.

        `tail` is the number of last lines of each. With `follow`, it goes on until an interrupt.
        """
        if not (tail is None or (type(tail) is int and tail >= 0)):
            raise WrongType(f"{call_site()}  logs: tail takes a number of lines, or None for all")
        objects, pods, has_pods = self._objects(), dict[str, tuple[Connection, Body]](), False
        for found, body in self._in_cluster(obj, objects):
            own = pods_of(body, found.connection)
            has_pods |= own is not None
            pods |= {pod["metadata"]["uid"]: (found.connection, pod) for pod in own or ()}
        if not pods:
            why = "has no pod now; see status()" if has_pods else "is of a kind that has no pods"
            raise UsageError(f"{call_site()}  logs: this {why}")
        print_logs([*pods.values()], objects.traces, container, tail, follow)

    def run(self, job: Named, /, *, timeout: float | None = None) -> None:
        """Run a Job once, print its logs, and delete it. Raises DslError if it fails.

        A Job that is not deployed leaves the stack with this call, so `up()` will not run it.
        """
        keeper = self._keeper
        key = key_named(job, [*keeper.blocks, *keeper.run_alone])
        if (key.group, key.kind) != ("batch", "Job"):
            raise WrongType(f"{call_site()}  run: expected a Job, got {key.title}")
        if key not in keeper.blocks and key not in keeper.run_alone:
            raise UsageError(f"{call_site()}  run: {key.title} is not in the stack; run its cell")
        keeper.check_last_builders(lambda _: None)
        was_out = key not in keeper.blocks
        if was_out:
            keeper.blocks[key] = keeper.run_alone[key]
        try:
            snapshot = Snapshot(keeper)
        finally:
            if was_out:
                del keeper.blocks[key]
        objects = self._objects(snapshot)
        is_needed = any(key in needs for needs in snapshot.needs.values())
        if not (was_out or is_needed or any(found.owner == key for found in objects)):
            keeper.run_alone[key] = keeper.blocks.pop(key)
        record = job_as_sent(key, snapshot, self._workspace)
        provider = record.options["provider"] or DEFAULT
        settings = providers_of_blocks(snapshot, self._workspace.config)[provider]
        run_once(record, objects.connection(provider, settings), objects.traces, timeout)

    def forward(
        self, service: Named | Found[Any], port: int | str | None = None, /
    ) -> AbstractContextManager[str]:
        """For `with`: a URL on this machine that leads to a port of the Service."""
        found = [
            pair for pair in self._in_cluster(service, self._objects()) if pair[0].kind == "Service"
        ]
        if len(found) != 1:
            raise WrongType(
                f"{call_site()}  forward: expected one Service; of a chart, pass its find(...)"
            )
        return forwarded(found[0][1], port, found[0][0].connection)

    def _objects(self, snapshot: Snapshot | None = None) -> DeployedObjects:
        blocks = providers_of_blocks(snapshot, self._workspace.config) if snapshot else None
        home, _ = settle(self._workspace, self._is_shared, blocks)
        with suppress(DslError):  # a block at fault must not hide what is running
            snapshot = snapshot or Snapshot(self._keeper)
        return DeployedObjects(self._workspace, home.context, snapshot.secrets if snapshot else ())

    def _in_cluster(self, obj: object, objects: DeployedObjects) -> list[tuple[InCluster, Body]]:
        every = [*objects]
        target = obj._created() if isinstance(obj, Found) else None
        known = [*(found.owner for found in every), *self._keeper.blocks]
        key = key_of_target(target.chart) if target else key_named(obj, known)
        own = [(found, body) for found in every if found.owner == key and (body := found.read())]
        if not own:
            raise UsageError(f"{call_site()}  {key} is not in the cluster; call up() first")
        if target:
            chosen = target.wanted.one_of([Record(body=body) for _, body in own]).body
            return [pair for pair in own if pair[1] is chosen]
        return own
