"""What a recorded resource answers with: its inputs, and stand-ins for what a cluster assigns."""

from typing import Any

from ..._model.base.sdk import STAND_IN
from ..._model.schema.built_in import MODULES
from ..._model.schema.kinds import type_of
from ..._model.schema.shapes import Shape, ValueType, catalog_of
from ..._model.values.secrets import is_secret, revealed, secret

_ASSIGNED_METADATA = ("creationTimestamp", "resourceVersion", "uid")


def of_object(inputs: dict[str, Any], namespaced: bool) -> dict[str, Any]:
    kind, type_ = inputs["kind"], type_of(inputs)
    keys = ["name", *_ASSIGNED_METADATA, *(["namespace"] if namespaced else [])]
    if module := MODULES.get(str(inputs["apiVersion"])):
        catalog = catalog_of(module)
        if kind in catalog.facts["shapes"]:
            inputs = _readable_fields(catalog.shape(kind), inputs)
    assigned: dict[str, Any] = {"metadata": dict.fromkeys(keys, STAND_IN)}
    if type_ == "/PersistentVolumeClaim":
        assigned["spec"] = {"volumeName": STAND_IN}
    if type_ == "/Service" and type(spec := inputs.get("spec")) is dict:
        assigned["spec"] = {"clusterIP": STAND_IN, "clusterIPs": [STAND_IN]}
        if spec.get("type") in ("NodePort", "LoadBalancer") and type(spec.get("ports")) is list:
            ports = [overlaid({"nodePort": STAND_IN}, port) for port in spec["ports"]]
            inputs = {**inputs, "spec": {**spec, "ports": ports}}
    outputs: dict[str, Any] = overlaid(assigned, inputs)
    return outputs


def _readable_fields(shape: Shape, values: dict[str, Any]) -> dict[str, Any]:
    fields = shape.by_key
    return {k: _readable(fields[k].type, v) if k in fields else v for k, v in values.items()}


def _readable(type_: ValueType, value: Any) -> Any:
    """Without an unchecked list or dict in the wrong place, which the SDK could not read back."""
    if is_secret(value):
        return secret(_readable(type_, revealed(value)))
    if type(value) not in (list, dict) or type_.form == "any" or type_.otherwise:
        return value
    if type(value) is list:
        return [_readable(type_.of, item) for item in value] if type_.form == "list" else None
    if type_.form == "map":
        return {key: _readable(type_.of, item) for key, item in value.items()}
    return _readable_fields(type_.shape, value) if type_.form == "object" else None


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
