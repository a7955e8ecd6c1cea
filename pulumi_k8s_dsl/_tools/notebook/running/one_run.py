"""Runs a Job once, beside the stack."""

from __future__ import annotations

import json
import re
import time
from dataclasses import replace

from ...._model.base.call_sites import call_site
from ...._model.base.errors import DslError, UsageError, without_warnings
from ...._model.base.messages import format_path
from ...._model.records.record import Record
from ...._model.values.identity import metadata_of, name_of, namespace_of
from ...._model.values.special import Body, Unknown, revealed
from ...._model.values.traces import Traces
from ...._model.values.views import value_at
from ...._model.values.walking import found_in, mapped
from ...sides.of_program import side_of
from ...unknowns.exports import read_export
from ...unknowns.stand_ins import StandIns
from ..blocks.keys import Key, key_of_urn
from ..blocks.snapshot import Snapshot
from ..state.workspace import Workspace
from .connection import Connection
from .pod_logs import Logs, started_containers
from .readiness import condition, containers_of, holds, pods_of, troubles_of, why_not_ready

# The kubelet would try these again for ever, and the Job would neither fail nor end.
_NEVER_STARTS = ("CreateContainerConfigError", "ImagePullBackOff", "InvalidImageName")
_LONGEST_PREFIX = 52  # of a name, which is also the value of a label
_REPORT_SECONDS = 5


def job_as_sent(key: Key, snapshot: Snapshot, workspace: Workspace) -> Record:
    """With the real names of what it refers to, which the state has."""
    with workspace.explained():
        state = json.dumps({"deployment": workspace.stack.export_stack().deployment})
    stand_ins = StandIns(exports=[read_export(state, "the state")], renewed=())
    with without_warnings():
        side = side_of(
            snapshot.program, config=workspace.config, stack=workspace.name, stand_ins=stand_ins
        )
    job = next(r for r in side.objects if not r.made_by and key_of_urn(r.urn) == key)
    body = mapped(job.body, revealed)
    for path, _ in found_in(body, Unknown):
        message = "comes from an object that is not deployed; call up() first"
        raise UsageError(f"{call_site()}  {key.title} {format_path(path)} {message}")
    return replace(job, body=body)


def run_once(job: Record, connection: Connection, traces: Traces, timeout: float | None) -> None:
    metadata = {**metadata_of(job.body)}
    name = metadata.pop("name", None) or metadata.get("generateName") or job.logical_name
    prefix = re.sub(r"[^a-z0-9]+", "-", name.lower())[:_LONGEST_PREFIX].strip("-")
    metadata |= {
        "generateName": f"{prefix}-",
        "namespace": metadata.get("namespace") or connection.namespace,
    }
    job.body["spec"].pop("ttlSecondsAfterFinished", None)  # or its end might not be seen
    pod_spec = job.body["spec"]["template"]["spec"]
    logs = Logs(
        traces, has_prefix=len([*pod_spec["containers"], *pod_spec.get("initContainers", ())]) > 1
    )
    try:
        made = connection.create({**job.body, "metadata": metadata})
        try:
            print(f"Running {job.title} as {name_of(made)}", flush=True)
            _follow(made, connection, logs, timeout)
        finally:  # the state does not have it, so nothing else would delete it
            logs.close()
            connection.delete(made)
    except DslError as error:
        raise DslError(traces.masked_in(f"{job.title} {error}")) from None
    print(f"{job.title} has succeeded", flush=True)


def _follow(made: Body, connection: Connection, logs: Logs, timeout: float | None) -> None:
    start, followed, said = time.monotonic(), set[tuple[str, str]](), set[str]()
    while job := connection.get("batch/v1", "Job", namespace_of(made), name_of(made)):
        pods = pods_of(job, connection) or []
        for pod in pods:
            for name in started_containers(pod):
                if (name_of(pod), name) not in followed:
                    followed.add((name_of(pod), name))
                    logs.add(connection, pod, name, follow=True)
        if holds(job, "Complete") or holds(job, "Failed"):
            logs.print_until_the_end()
            if holds(job, "Complete"):
                return
            troubles = [*troubles_of(pods[-1])] if pods else []
            raise DslError(
                "; ".join([f"has failed: {condition(job, 'Failed').get('message')}", *troubles])
            )
        for pod in pods:
            if any(
                value_at(s, "state", "waiting", "reason") in _NEVER_STARTS
                for s in containers_of(pod)
            ):
                raise DslError(f"cannot start: {'; '.join(troubles_of(pod))}")
        waited = time.monotonic() - start
        if timeout is not None and waited > timeout:
            raise DslError(f"was stopped after {timeout} seconds")
        if waited > _REPORT_SECONDS and not followed:
            for reason in (
                reason for reason in why_not_ready(job, connection)[1:] if reason not in said
            ):
                said.add(reason)
                logs.say(f"  waiting: {reason}")
        logs.print_for(0.5)
    raise DslError("was deleted before it was seen to end")
