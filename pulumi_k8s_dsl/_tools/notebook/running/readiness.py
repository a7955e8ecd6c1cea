"""Whether an object is ready, and what its pods and its events say if it is not."""

from __future__ import annotations

from collections.abc import Iterator

from ...._model.base.messages import counted, quoted
from ...._model.values.identity import name_of, namespace_of
from ...._model.values.special import Body
from ...._model.values.views import value_at
from .connection import Connection

_WORKLOADS = ("DaemonSet", "Deployment", "ReplicaSet", "ReplicationController", "StatefulSet")
_MOST_REASONS = 3


def pods_of(body: Body, connection: Connection) -> list[Body] | None:
    """The newest comes last. None for a kind that has no pods."""
    kind, namespace = body["kind"], namespace_of(body)
    if kind == "Pod":
        return [body]
    if kind == "CronJob":
        jobs = (job for job in connection.all("batch/v1", "Job", namespace) if _owns(body, job))
        return [pod for job in jobs for pod in pods_of(job, connection) or ()]
    if kind not in (*_WORKLOADS, "Job", "Service"):
        return None
    selector = value_at(body, "spec", "selector") or {}
    is_a_map = kind in ("ReplicationController", "Service")
    labels = selector if is_a_map else selector.get("matchLabels") or {}
    if is_a_map and not labels:
        return None
    text = ",".join(f"{key}={value}" for key, value in labels.items())
    pods = connection.all("v1", "Pod", namespace, label_selector=text)
    if kind != "Service":  # another workload may have the same labels
        owners = [body, *_replica_sets(body, connection)]
        pods = [pod for pod in pods if any(_owns(owner, pod) for owner in owners)]
    kept = (pod for pod in pods if "deletionTimestamp" not in pod["metadata"])
    return sorted(kept, key=lambda pod: (pod["metadata"]["creationTimestamp"], name_of(pod)))


def _replica_sets(body: Body, connection: Connection) -> list[Body]:
    if body["kind"] != "Deployment":
        return []
    return [
        r for r in connection.all("apps/v1", "ReplicaSet", namespace_of(body)) if _owns(body, r)
    ]


def _owns(owner: Body, body: Body) -> bool:
    uids = (entry["uid"] for entry in body["metadata"].get("ownerReferences", ()))
    return owner["metadata"]["uid"] in uids


def condition(body: Body, name: str) -> Body:
    conditions = value_at(body, "status", "conditions")
    own = (
        (c for c in conditions if value_at(c, "type") == name)
        if type(conditions) is list
        else iter(())
    )
    return next(own, {})


def holds(body: Body, name: str) -> bool:
    return condition(body, name).get("status") == "True"


def why_not_ready(body: Body, connection: Connection) -> list[str]:
    """Empty if it is ready."""
    pods = pods_of(body, connection) if body["kind"] != "CronJob" else None
    if not (state := _lacking(body, pods)):
        return []
    waiting = [pod for pod in pods or () if not (holds(pod, "Ready") or _phase(pod) == "Succeeded")]
    reasons = [reason for pod in waiting[::-1] for reason in troubles_of(pod)]
    reasons += _warnings([body, *_replica_sets(body, connection), *waiting], connection)
    return [state, *[*dict.fromkeys(reasons)][:_MOST_REASONS]]


def _phase(body: Body) -> str:
    return str(value_at(body, "status", "phase") or "Pending")


def _lacking(body: Body, pods: list[Body] | None) -> str:
    kind, status = body["kind"], body.get("status") if type(body.get("status")) is dict else {}
    assert status is not None
    if "deletionTimestamp" in body["metadata"]:
        return "it is being deleted"
    if kind in _WORKLOADS:
        is_set = kind == "DaemonSet"
        wanted = status.get("desiredNumberScheduled", 0) if is_set else body["spec"]["replicas"]
        ready = status.get("numberReady" if is_set else "readyReplicas", 0)
        is_seen = status.get("observedGeneration") == body["metadata"].get("generation")
        if ready < wanted or not is_seen:
            return f"{ready} of {counted(wanted, 'pod')} ready"
        is_rolling = kind == "Deployment" and status.get("replicas", 0) > status.get(
            "updatedReplicas", 0
        )
        is_stuck = any(not holds(pod, "Ready") and _phase(pod) != "Failed" for pod in pods or ())
        return "its new pods are not ready" if is_rolling or is_stuck else ""
    if kind == "Job" and not holds(body, "Complete"):
        return (
            f"it has failed: {condition(body, 'Failed').get('message')}"
            if holds(body, "Failed")
            else "it has not finished"
        )
    if kind == "Pod":
        return "" if holds(body, "Ready") or _phase(body) == "Succeeded" else _phase(body)
    if kind == "PersistentVolumeClaim":
        return "" if _phase(body) == "Bound" else _phase(body)
    if kind == "Service" and pods is not None and not any(holds(pod, "Ready") for pod in pods):
        return "no pod behind it is ready" if pods else "it selects no pod"
    needs_address = kind == "Ingress" or value_at(body, "spec", "type") == "LoadBalancer"
    if (
        needs_address
        and kind in ("Ingress", "Service")
        and not value_at(status, "loadBalancer", "ingress")
    ):
        return "it has no address yet"
    for name in ("Ready", "Available", "Established", "ScalingActive"):
        if (found := condition(body, name)) and not holds(body, name):
            return ": ".join(
                filter(None, [f"not {name}", found.get("message") or found.get("reason")])
            )
    return ""


def containers_of(pod: Body) -> list[Body]:
    """The state of each, in the order in which they start."""
    fields = ("initContainerStatuses", "containerStatuses")
    return [state for field in fields for state in value_at(pod, "status", field) or ()]


def troubles_of(pod: Body) -> Iterator[str]:
    if (scheduled := condition(pod, "PodScheduled")).get("status") == "False":
        yield f"no node takes its pod: {scheduled.get('message')}"
    for container in (state for state in containers_of(pod) if not state.get("ready")):
        waiting = value_at(container, "state", "waiting") or {}
        ended = (
            value_at(container, "state", "terminated")
            or value_at(container, "lastState", "terminated")
            or {}
        )
        parts = [waiting.get("reason"), waiting.get("message")]
        if ended.get("exitCode"):
            parts.append(f"it ended with {ended['exitCode']} ({ended.get('reason')})")
        if any(parts):
            yield f"container {quoted(container['name'])}: {': '.join(filter(None, parts))}"


def _warnings(bodies: list[Body], connection: Connection) -> list[str]:
    """The newest comes first."""
    uids, namespace = {body["metadata"]["uid"] for body in bodies}, namespace_of(bodies[0])
    events = connection.all("v1", "Event", namespace or "default", field_selector="type=Warning")
    own = [event for event in events if value_at(event, "involvedObject", "uid") in uids]
    own.sort(
        key=lambda event: event.get("lastTimestamp") or event.get("eventTime") or "", reverse=True
    )
    return [f"{event.get('reason')}: {event.get('message')}" for event in own]
