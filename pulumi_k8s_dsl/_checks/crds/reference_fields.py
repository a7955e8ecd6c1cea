"""Which fields of a custom resource take a resource in place of a name."""

from ..._model.schema.facts import ShapeFacts

ANY_KIND = ["*"]

# A CRD does not say what its fields name, so there the convention decides. Keys are wire names.
KINDS_IN_CRDS: dict[str, list[str]] = {
    "namespace": ["/Namespace"],
    "secretName": ["/Secret"],
    "serviceAccountName": ["/ServiceAccount"],
    "storageClassName": ["storage.k8s.io/StorageClass"],
    "name": ANY_KIND,
    "*Name": ANY_KIND,
}

_FILLED = ("apiGroup", "apiVersion", "group", "kind", "name", "namespace", "uid")


def filled_by_a_reference(shape: ShapeFacts) -> list[str]:
    """The fields that a resource gives to an object of this shape, if it looks like a reference."""
    forms = {field.get("wire", name): field["form"] for name, field in shape.items()}
    fills = [wire for wire in _FILLED if forms.get(wire) == "string"]
    is_one = "kind" in fills or forms.keys() <= {"name", "namespace", "optional"}
    needs_uid = shape.get("uid", {}).get("required")
    return [w for w in fills if w != "uid" or needs_uid] if is_one and "name" in fills else []
