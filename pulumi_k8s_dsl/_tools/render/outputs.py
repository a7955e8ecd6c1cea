"""The outputs of a recorded resource: its inputs, and placeholders for what a cluster assigns."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, get_args

from ..._model.base import probes
from ..._model.base.urns import Urn
from ..._model.records.makers import RELEASE
from ..._model.records.record import COMPONENT, Record
from ..._model.schema.built_in import MODULES
from ..._model.schema.shapes import Shape, ValueType, catalog_of
from ..._model.values.identity import with_name
from ..._model.values.special import Body, Cause, Secret, Source, Unknown, revealed
from ..._model.values.walking import entries_of, overlaid

_ASSIGNED_METADATA = ("creationTimestamp", "resourceVersion", "uid")


def of_object(record: Record, is_namespaced: bool, has_suffix: bool) -> Body:
    inputs, kind, type_ = record.body, record.kind_name, record.type
    urn = Urn.of(record.urn).in_any_stack

    def assigned(path: str) -> Unknown:
        return Unknown.of(Cause.ASSIGNED, urn, path)

    name = Unknown((record.logical_name, Source(Cause.SUFFIX, urn)))
    if not record.is_list:
        inputs = with_name(inputs, name if has_suffix else record.logical_name)
    if module := MODULES.get(str(inputs["apiVersion"])):
        catalog = catalog_of(module)
        if kind in catalog.facts["shapes"]:
            inputs = _readable_fields(catalog.shape(kind), inputs)
    metadata = {key: assigned(f"metadata.{key}") for key in ("name", *_ASSIGNED_METADATA)}
    others: Body = {"metadata": metadata}
    if is_namespaced:
        metadata["namespace"] = Unknown.of(Cause.READ, "the kubeconfig", "namespace")
    if type_ == "/PersistentVolumeClaim":
        others["spec"] = {"volumeName": assigned("spec.volumeName")}
    if type_ == "/Service" and type(spec := inputs.get("spec")) is dict:
        address = assigned("spec.clusterIP")
        others["spec"] = {"clusterIP": address, "clusterIPs": [address]}
        if spec.get("type") in ("NodePort", "LoadBalancer") and type(spec.get("ports")) is list:
            ports = [
                overlaid({"nodePort": assigned(f"spec.ports[{index}].nodePort")}, port)
                for index, port in enumerate(spec["ports"])
            ]
            inputs = {**inputs, "spec": {**spec, "ports": ports}}
    outputs: Body = overlaid(others, inputs)
    return outputs


def _readable_fields(shape: Shape, values: dict[str, Any]) -> dict[str, Any]:
    fields = shape.by_key
    return {k: _readable(fields[k].type, v) if k in fields else v for k, v in values.items()}


def _readable(type_: ValueType, value: Any) -> Any:
    """Without an unchecked list or dict in the wrong place, which the SDK could not read back."""
    if type(value) is Secret:
        return Secret(_readable(type_, revealed(value)))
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
    keys = ("namespace", *_ASSIGNED_METADATA)
    unknown = {key: Unknown.of(Cause.READ, resource_id, f"metadata.{key}") for key in keys}
    return {"metadata": unknown | known}


def fields_of(cls: type, names: Iterable[str], is_open: bool) -> dict[str, tuple[str, Any]]:
    """Its outputs. A class that declares none has those of `names`, or any if it is open."""
    fields = probes.output_fields(cls) or {}
    fields = {sent: field for sent, field in fields.items() if sent not in ("id", "urn")}
    if not fields and is_open:
        return {}
    return (fields or {name: (name, Any) for name in names}) | {"id": ("id", str)}


def as_declared(inputs: Body, fields: Mapping[str, tuple[str, Any]]) -> Body:
    """Without those that come back in another form, such as a policy that is given as a dict."""
    return {key: v for key, v in inputs.items() if _has_form(v, fields.get(key, ("", Any))[1])}


def _has_form(value: Any, hint: Any) -> bool:
    if type(value := revealed(value)) not in (dict, list):
        return True
    if fields := probes.output_fields(hint):
        return type(value) is dict and len(as_declared(value, fields)) == len(value)
    inner = (get_args(hint) or [Any])[-1]
    is_scalar = hint in (str, int, float, bool)
    return not is_scalar and all(_has_form(item, inner) for _, item in entries_of(value))


def still_unknown(record: Record, fields: Collection[str]) -> Collection[str]:
    """The outputs that get a placeholder. The SDK has its own unknown for any other."""
    if record.is_object:
        return ("id", "status")
    if record.token == RELEASE:
        return ("id", "name", "status", "version")
    is_maker = re.match(r"kubernetes:(helm\.sh|kustomize|yaml)|pulumi:providers:", record.token)
    return () if is_maker or record.kind is COMPONENT else fields
