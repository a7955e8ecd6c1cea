# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "scheduling.v1alpha1",
    "kinds": {
        "priority_class": {"name": "PriorityClass", "role": "object", "shape": "PriorityClass", "sdk": "scheduling.v1alpha1.PriorityClass", "demands": ["value"]},
        "priority_class_list": {"name": "PriorityClassList", "role": "list", "shape": "PriorityClassList", "sdk": "scheduling.v1alpha1.PriorityClassList", "demands": ["items"]},
        "priority_class_patch": {"name": "PriorityClassPatch", "role": "patch", "shape": "PriorityClass", "sdk": "scheduling.v1alpha1.PriorityClassPatch"},
        "workload": {"name": "Workload", "role": "object", "shape": "Workload", "sdk": "scheduling.v1alpha1.Workload", "namespaced": True, "demands": ["spec"]},
        "workload_list": {"name": "WorkloadList", "role": "list", "shape": "WorkloadList", "sdk": "scheduling.v1alpha1.WorkloadList", "demands": ["items"]},
        "workload_patch": {"name": "WorkloadPatch", "role": "patch", "shape": "Workload", "sdk": "scheduling.v1alpha1.WorkloadPatch", "namespaced": True},
    },
    "shapes": {
        "BasicSchedulingPolicy": {},
        "GangSchedulingPolicy": {"min_count": {"wire": "minCount", "form": "integer", "required": True}},
        "PodGroup": {"name": {"form": "string", "required": True}, "policy": {"form": "object", "shape": "PodGroupPolicy", "required": True}},
        "PodGroupPolicy": {"basic": {"form": "object", "shape": "BasicSchedulingPolicy"}, "gang": {"form": "object", "shape": "GangSchedulingPolicy"}},
        "PriorityClass": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha1", "form": "string"},
            "description": {"form": "string"},
            "global_default": {"wire": "globalDefault", "form": "boolean"},
            "kind": {"fixed": "PriorityClass", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "preemption_policy": {"wire": "preemptionPolicy", "form": "string"},
            "value": {"form": "integer", "limits": {"format": "int32"}},
        },
        "PriorityClassList": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PriorityClass"}, "required": True},
            "kind": {"fixed": "PriorityClassList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "TypedLocalObjectReference": {"api_group": {"wire": "apiGroup", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "required": True}},
        "Workload": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "Workload", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "WorkloadSpec", "required": True},
        },
        "WorkloadList": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Workload"}, "required": True},
            "kind": {"fixed": "WorkloadList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "WorkloadSpec": {"controller_ref": {"wire": "controllerRef", "form": "object", "shape": "TypedLocalObjectReference"}, "pod_groups": {"wire": "podGroups", "form": "list", "of": {"form": "object", "shape": "PodGroup"}, "keys": ["name"], "required": True}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
