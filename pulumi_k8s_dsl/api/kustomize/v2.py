# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "kustomize.v2",
    "kinds": {"directory": {"name": "Directory", "role": "chart", "shape": "Directory", "sdk": "kustomize.v2.Directory", "namespaced": True, "unreadable": True, "demands": ["directory"]}},
    "shapes": {"Directory": {"directory": {"form": "string", "required": True}, "namespace": {"form": "string", "refers": ["/Namespace"]}, "resource_prefix": {"wire": "resourcePrefix", "form": "string"}, "skip_await": {"wire": "skipAwait", "form": "boolean"}}},
}

_catalog = _load(globals(), 2, _FACTS)
