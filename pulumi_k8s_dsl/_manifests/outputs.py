"""What a recorded resource answers with: its inputs, and stand-ins for what a cluster assigns."""

from __future__ import annotations

from typing import Any

from ..api._index import CLUSTER_SCOPED
from .wire import STAND_IN, is_secret, revealed, secret

_ASSIGNED_METADATA = ("creationTimestamp", "resourceVersion", "uid")


def with_name(inputs: dict[str, Any], name: str) -> dict[str, Any]:
    """An object with neither `name` nor `generateName` takes its logical name."""
    metadata = inputs.get("metadata") or {}
    if type(metadata) is not dict or is_secret(metadata):
        return inputs
    if metadata.get("name") is not None or metadata.get("generateName") is not None:
        return inputs
    return {**inputs, "metadata": {**metadata, "name": name}}


def of_object(inputs: dict[str, Any]) -> dict[str, Any]:
    group, kind = str(inputs["apiVersion"]).rpartition("/")[0], inputs["kind"]
    keys = ["name", *_ASSIGNED_METADATA]
    keys += [] if f"{group}/{kind}" in CLUSTER_SCOPED else ["namespace"]
    assigned: dict[str, Any] = {"metadata": dict.fromkeys(keys, STAND_IN)}
    if (group, kind) == ("", "PersistentVolumeClaim"):
        assigned["spec"] = {"volumeName": STAND_IN}
    if (group, kind) == ("", "Service") and type(spec := inputs.get("spec")) is dict:
        assigned["spec"] = {"clusterIP": STAND_IN, "clusterIPs": [STAND_IN]}
        if spec.get("type") in ("NodePort", "LoadBalancer") and type(spec.get("ports")) is list:
            ports = [overlaid({"nodePort": STAND_IN}, port) for port in spec["ports"]]
            inputs = {**inputs, "spec": {**spec, "ports": ports}}
    outputs: dict[str, Any] = overlaid(assigned, inputs)
    return outputs


def of_existing(resource_id: str) -> dict[str, Any]:
    """All that is known of an object that was only read: what its id says."""
    namespace, _, name = resource_id.rpartition("/")
    known = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"metadata": dict.fromkeys(("namespace", *_ASSIGNED_METADATA), STAND_IN) | known}


def overlaid(below: Any, above: Any) -> Any:
    if is_secret(above) or is_secret(below):
        return secret(overlaid(revealed(below), revealed(above)))
    if type(below) is dict and type(above) is dict:
        return below | {key: overlaid(below.get(key), value) for key, value in above.items()}
    return above
