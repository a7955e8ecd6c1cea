# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "node.v1alpha1",
    "kinds": {
        "runtime_class": {"name": "RuntimeClass", "role": "object", "shape": "RuntimeClass", "sdk": "node.v1alpha1.RuntimeClass", "demands": ["spec"]},
        "runtime_class_list": {"name": "RuntimeClassList", "role": "list", "shape": "RuntimeClassList", "sdk": "node.v1alpha1.RuntimeClassList", "demands": ["items"]},
        "runtime_class_patch": {"name": "RuntimeClassPatch", "role": "patch", "shape": "RuntimeClass", "sdk": "node.v1alpha1.RuntimeClassPatch"},
    },
    "shapes": {
        "Overhead": {"pod_fixed": {"wire": "podFixed", "form": "map", "of": {"form": "quantity"}}},
        "RuntimeClass": {
            "api_version": {"wire": "apiVersion", "fixed": "node.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "RuntimeClass", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "RuntimeClassSpec", "required": True},
        },
        "RuntimeClassList": {
            "api_version": {"wire": "apiVersion", "fixed": "node.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "RuntimeClass"}, "required": True},
            "kind": {"fixed": "RuntimeClassList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "RuntimeClassSpec": {"overhead": {"form": "object", "shape": "Overhead"}, "runtime_handler": {"wire": "runtimeHandler", "form": "string", "required": True}, "scheduling": {"form": "object", "shape": "Scheduling"}},
        "Scheduling": {"node_selector": {"wire": "nodeSelector", "form": "map", "of": {"form": "string"}}, "tolerations": {"form": "list", "of": {"form": "object", "shape": "core.v1.Toleration"}}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
