# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "scheduling.v1",
    "kinds": {
        "priority_class": {"name": "PriorityClass", "role": "object", "shape": "PriorityClass", "sdk": "scheduling.v1.PriorityClass", "demands": ["value"]},
        "priority_class_list": {"name": "PriorityClassList", "role": "list", "shape": "PriorityClassList", "sdk": "scheduling.v1.PriorityClassList", "demands": ["items"]},
        "priority_class_patch": {"name": "PriorityClassPatch", "role": "patch", "shape": "PriorityClass", "sdk": "scheduling.v1.PriorityClassPatch"},
    },
    "shapes": {
        "PriorityClass": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1", "form": "string"},
            "description": {"form": "string"},
            "global_default": {"wire": "globalDefault", "form": "boolean"},
            "kind": {"fixed": "PriorityClass", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "preemption_policy": {"wire": "preemptionPolicy", "form": "string", "enum": ["Never", "PreemptLowerPriority"]},
            "value": {"form": "integer", "limits": {"format": "int32"}},
        },
        "PriorityClassList": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PriorityClass"}, "required": True},
            "kind": {"fixed": "PriorityClassList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
