"""What selects a workload's pods waits for that workload, so it never leaves the old pods early.

A NetworkPolicy does not wait, since the new pods may need it in order to become ready.
"""

from ..._model.tree.references import Target
from ..._model.values.nodes import SELECTS, Node
from .targets import DeclaredTarget

_NEVER_READY = ("Job", "CronJob")  # Pulumi waits for the end of a Job, when its pods are gone


def awaited_workload(kind: str, name: str, tree: Node) -> list[Target]:
    """`name` is the logical one."""
    spec = tree.at("spec") if kind in ("Service", "PodDisruptionBudget") else None
    workload = spec.marks.get(SELECTS) if type(spec) is Node else None
    if not isinstance(workload, DeclaredTarget) or workload.kind in _NEVER_READY:
        return []
    # Through such a Service, pods find each other before they are ready.
    own_name = tree.at("metadata", "name") or name
    is_for_peers = kind == "Service" and (
        tree.at("spec", "clusterIP") == "None"
        or tree.at("spec", "publishNotReadyAddresses") is True
        or workload.given("spec", "serviceName") == own_name
    )
    return [] if is_for_peers else [workload]
