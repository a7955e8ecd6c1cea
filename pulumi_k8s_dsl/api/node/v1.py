# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "node.v1",
    "kinds": {
        "runtime_class": {"name": "RuntimeClass", "role": "object", "shape": "RuntimeClass", "sdk": "node.v1.RuntimeClass", "demands": ["handler"]},
        "runtime_class_list": {"name": "RuntimeClassList", "role": "list", "shape": "RuntimeClassList", "sdk": "node.v1.RuntimeClassList", "demands": ["items"]},
        "runtime_class_patch": {"name": "RuntimeClassPatch", "role": "patch", "shape": "RuntimeClass", "sdk": "node.v1.RuntimeClassPatch"},
    },
    "shapes": {
        "Overhead": {"pod_fixed": {"wire": "podFixed", "form": "map", "of": {"form": "quantity"}}},
        "RuntimeClass": {
            "api_version": {"wire": "apiVersion", "fixed": "node.k8s.io/v1", "form": "string"},
            "handler": {"form": "string", "required": True},
            "kind": {"fixed": "RuntimeClass", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "overhead": {"form": "object", "shape": "Overhead"},
            "scheduling": {"form": "object", "shape": "Scheduling"},
        },
        "RuntimeClassList": {
            "api_version": {"wire": "apiVersion", "fixed": "node.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "RuntimeClass"}, "required": True},
            "kind": {"fixed": "RuntimeClassList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "Scheduling": {"node_selector": {"wire": "nodeSelector", "form": "map", "of": {"form": "string"}}, "tolerations": {"form": "list", "of": {"form": "object", "shape": "core.v1.Toleration"}}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
