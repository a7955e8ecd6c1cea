"""A disruption budget that asks for all of the pods that it selects."""

import math
from collections.abc import Sequence

from ..._model.base.messages import counted, quoted
from ..._model.records.findings import Findings
from ..._model.records.record import Place, Record
from ..._model.values.views import at, value_at
from ..rules.advice import BLOCKS_EVICTION
from .index import Stack

_WITH_REPLICAS = ("Deployment", "ReplicaSet", "ReplicationController", "StatefulSet")


def blocking_budget(budget: Record, owners: Sequence[Record], stack: Stack) -> Findings:
    wanted = at(budget.view, "spec", "minAvailable")
    if wanted is None or any(_may_be_scaled(record, stack) for record in owners):
        return
    counts = [at(record.view, "spec", "replicas") for record in owners]
    pods = sum(1 if count is None else count for count in counts)
    is_share = type(wanted) is str and wanted.removesuffix("%").isdecimal()
    needed = math.ceil(pods * int(wanted.removesuffix("%")) / 100) if is_share else wanted
    if type(needed) is int and 0 < pods <= needed:
        other = Place(owners[0], ("spec", "replicas"))
        has = f"{other} has" if len(owners) == 1 else f"{other} and others have"
        message = f"{has} {counted(pods, 'pod')}, so {quoted(wanted)} {BLOCKS_EVICTION}; "
        message += "add a replica, or let one pod go"
        yield Place(budget, ("spec", "minAvailable")).finding("blocks-eviction", other, message)


def _may_be_scaled(record: Record, stack: Stack) -> bool:
    if record.kind_name not in _WITH_REPLICAS or record.ignores(("spec", "replicas")):
        return True
    if stack.is_patched(record):
        return True
    # By an autoscaler, or by a custom resource that works like one.
    targets = (
        value_at(other.view, "spec", "scaleTargetRef")
        for by_namespace in stack.types.values()
        for other in by_namespace.get(record.namespace, ())
        if other.kind.is_custom or other.kind_name == "HorizontalPodAutoscaler"
    )
    return any(target is not None and at(target, "name") == record.name for target in targets)
