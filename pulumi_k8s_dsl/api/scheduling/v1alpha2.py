# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "scheduling.v1alpha2",
    "kinds": {
        "pod_group": {"name": "PodGroup", "role": "object", "shape": "PodGroup", "sdk": "scheduling.v1alpha2.PodGroup", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "pod_group_list": {"name": "PodGroupList", "role": "list", "shape": "PodGroupList", "sdk": "scheduling.v1alpha2.PodGroupList", "demands": ["items"]},
        "pod_group_patch": {"name": "PodGroupPatch", "role": "patch", "shape": "PodGroup", "sdk": "scheduling.v1alpha2.PodGroupPatch", "namespaced": True, "without": ["status"]},
        "workload": {"name": "Workload", "role": "object", "shape": "Workload", "sdk": "scheduling.v1alpha2.Workload", "namespaced": True, "demands": ["spec"]},
        "workload_list": {"name": "WorkloadList", "role": "list", "shape": "WorkloadList", "sdk": "scheduling.v1alpha2.WorkloadList", "demands": ["items"]},
        "workload_patch": {"name": "WorkloadPatch", "role": "patch", "shape": "Workload", "sdk": "scheduling.v1alpha2.WorkloadPatch", "namespaced": True},
    },
    "shapes": {
        "BasicSchedulingPolicy": {},
        "GangSchedulingPolicy": {"min_count": {"wire": "minCount", "form": "integer", "required": True}},
        "PodGroup": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha2", "form": "string"},
            "kind": {"fixed": "PodGroup", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "PodGroupSpec", "required": True},
            "status": {"form": "object", "shape": "PodGroupStatus"},
        },
        "PodGroupList": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha2", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PodGroup"}, "required": True},
            "kind": {"fixed": "PodGroupList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "PodGroupResourceClaim": {"name": {"form": "string", "required": True}, "resource_claim_name": {"wire": "resourceClaimName", "form": "string"}, "resource_claim_template_name": {"wire": "resourceClaimTemplateName", "form": "string"}},
        "PodGroupResourceClaimStatus": {"name": {"form": "string", "required": True}, "resource_claim_name": {"wire": "resourceClaimName", "form": "string"}},
        "PodGroupSchedulingConstraints": {"topology": {"form": "list", "of": {"form": "object", "shape": "TopologyConstraint"}}},
        "PodGroupSchedulingPolicy": {"basic": {"form": "object", "shape": "BasicSchedulingPolicy"}, "gang": {"form": "object", "shape": "GangSchedulingPolicy"}},
        "PodGroupSpec": {
            "disruption_mode": {"wire": "disruptionMode", "form": "string"},
            "pod_group_template_ref": {"wire": "podGroupTemplateRef", "form": "object", "shape": "PodGroupTemplateReference"},
            "priority": {"form": "integer"},
            "priority_class_name": {"wire": "priorityClassName", "form": "string", "refers": ["scheduling.k8s.io/PriorityClass"]},
            "resource_claims": {"wire": "resourceClaims", "form": "list", "of": {"form": "object", "shape": "PodGroupResourceClaim"}, "keys": ["name"]},
            "scheduling_constraints": {"wire": "schedulingConstraints", "form": "object", "shape": "PodGroupSchedulingConstraints"},
            "scheduling_policy": {"wire": "schedulingPolicy", "form": "object", "shape": "PodGroupSchedulingPolicy", "required": True},
        },
        "PodGroupStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "meta.v1.Condition"}}, "resource_claim_statuses": {"wire": "resourceClaimStatuses", "form": "list", "of": {"form": "object", "shape": "PodGroupResourceClaimStatus"}, "keys": ["name"]}},
        "PodGroupTemplate": {
            "disruption_mode": {"wire": "disruptionMode", "form": "string"},
            "name": {"form": "string", "required": True},
            "priority": {"form": "integer"},
            "priority_class_name": {"wire": "priorityClassName", "form": "string", "refers": ["scheduling.k8s.io/PriorityClass"]},
            "resource_claims": {"wire": "resourceClaims", "form": "list", "of": {"form": "object", "shape": "PodGroupResourceClaim"}, "keys": ["name"]},
            "scheduling_constraints": {"wire": "schedulingConstraints", "form": "object", "shape": "PodGroupSchedulingConstraints"},
            "scheduling_policy": {"wire": "schedulingPolicy", "form": "object", "shape": "PodGroupSchedulingPolicy", "required": True},
        },
        "PodGroupTemplateReference": {"workload": {"form": "object", "shape": "WorkloadPodGroupTemplateReference"}},
        "TopologyConstraint": {"key": {"form": "string", "required": True}},
        "TypedLocalObjectReference": {"api_group": {"wire": "apiGroup", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "required": True}},
        "Workload": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha2", "form": "string"},
            "kind": {"fixed": "Workload", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "WorkloadSpec", "required": True},
        },
        "WorkloadList": {
            "api_version": {"wire": "apiVersion", "fixed": "scheduling.k8s.io/v1alpha2", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Workload"}, "required": True},
            "kind": {"fixed": "WorkloadList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "WorkloadPodGroupTemplateReference": {"pod_group_template_name": {"wire": "podGroupTemplateName", "form": "string", "required": True}, "workload_name": {"wire": "workloadName", "form": "string", "required": True}},
        "WorkloadSpec": {
            "controller_ref": {"wire": "controllerRef", "form": "object", "shape": "TypedLocalObjectReference"},
            "pod_group_templates": {"wire": "podGroupTemplates", "form": "list", "of": {"form": "object", "shape": "PodGroupTemplate"}, "keys": ["name"], "required": True},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
