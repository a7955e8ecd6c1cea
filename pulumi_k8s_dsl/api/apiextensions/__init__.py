# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "kinds": {
        "custom_resource": {"name": "CustomResource", "role": "object", "shape": "CustomResource", "sdk": "apiextensions.CustomResource"},
        "custom_resource_patch": {"name": "CustomResourcePatch", "role": "patch", "shape": "CustomResource", "sdk": "apiextensions.CustomResourcePatch"},
    },
    "shapes": {"CustomResource": {"api_version": {"wire": "apiVersion", "form": "string"}, "kind": {"form": "string"}, "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"}, "spec": {"form": "any"}}},
    "open": ["CustomResource"],
}

_catalog = _load(globals(), 2, _FACTS)
