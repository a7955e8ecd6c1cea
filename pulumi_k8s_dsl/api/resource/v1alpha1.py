# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "resource.v1alpha1",
    "kinds": {
        "pod_scheduling": {"name": "PodScheduling", "role": "object", "shape": "PodScheduling", "sdk": "resource.v1alpha1.PodScheduling", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "pod_scheduling_list": {"name": "PodSchedulingList", "role": "list", "shape": "PodSchedulingList", "sdk": "resource.v1alpha1.PodSchedulingList", "demands": ["items"]},
        "pod_scheduling_patch": {"name": "PodSchedulingPatch", "role": "patch", "shape": "PodScheduling", "sdk": "resource.v1alpha1.PodSchedulingPatch", "namespaced": True, "without": ["status"]},
        "resource_claim": {"name": "ResourceClaim", "role": "object", "shape": "ResourceClaim", "sdk": "resource.v1alpha1.ResourceClaim", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "resource_claim_list": {"name": "ResourceClaimList", "role": "list", "shape": "ResourceClaimList", "sdk": "resource.v1alpha1.ResourceClaimList", "demands": ["items"]},
        "resource_claim_patch": {"name": "ResourceClaimPatch", "role": "patch", "shape": "ResourceClaim", "sdk": "resource.v1alpha1.ResourceClaimPatch", "namespaced": True, "without": ["status"]},
        "resource_claim_template": {"name": "ResourceClaimTemplate", "role": "object", "shape": "ResourceClaimTemplate", "sdk": "resource.v1alpha1.ResourceClaimTemplate", "namespaced": True, "demands": ["spec"]},
        "resource_claim_template_list": {"name": "ResourceClaimTemplateList", "role": "list", "shape": "ResourceClaimTemplateList", "sdk": "resource.v1alpha1.ResourceClaimTemplateList", "demands": ["items"]},
        "resource_claim_template_patch": {"name": "ResourceClaimTemplatePatch", "role": "patch", "shape": "ResourceClaimTemplate", "sdk": "resource.v1alpha1.ResourceClaimTemplatePatch", "namespaced": True},
        "resource_class": {"name": "ResourceClass", "role": "object", "shape": "ResourceClass", "sdk": "resource.v1alpha1.ResourceClass", "demands": ["driver_name"]},
        "resource_class_list": {"name": "ResourceClassList", "role": "list", "shape": "ResourceClassList", "sdk": "resource.v1alpha1.ResourceClassList", "demands": ["items"]},
        "resource_class_patch": {"name": "ResourceClassPatch", "role": "patch", "shape": "ResourceClass", "sdk": "resource.v1alpha1.ResourceClassPatch"},
    },
    "shapes": {
        "AllocationResult": {"available_on_nodes": {"wire": "availableOnNodes", "form": "object", "shape": "core.v1.NodeSelector"}, "resource_handle": {"wire": "resourceHandle", "form": "string"}, "shareable": {"form": "boolean"}},
        "PodScheduling": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "PodScheduling", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "PodSchedulingSpec", "required": True},
            "status": {"form": "object", "shape": "PodSchedulingStatus"},
        },
        "PodSchedulingList": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PodScheduling"}, "required": True},
            "kind": {"fixed": "PodSchedulingList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "PodSchedulingSpec": {"potential_nodes": {"wire": "potentialNodes", "form": "list", "of": {"form": "string"}}, "selected_node": {"wire": "selectedNode", "form": "string"}},
        "PodSchedulingStatus": {"resource_claims": {"wire": "resourceClaims", "form": "list", "of": {"form": "object", "shape": "ResourceClaimSchedulingStatus"}, "keys": ["name"]}},
        "ResourceClaim": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "ResourceClaim", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "ResourceClaimSpec", "required": True},
            "status": {"form": "object", "shape": "ResourceClaimStatus"},
        },
        "ResourceClaimConsumerReference": {"api_group": {"wire": "apiGroup", "form": "string"}, "name": {"form": "string", "required": True}, "resource": {"form": "string", "required": True}, "uid": {"form": "string", "required": True}},
        "ResourceClaimList": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ResourceClaim"}, "required": True},
            "kind": {"fixed": "ResourceClaimList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ResourceClaimParametersReference": {"api_group": {"wire": "apiGroup", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "required": True}},
        "ResourceClaimSchedulingStatus": {"name": {"form": "string"}, "unsuitable_nodes": {"wire": "unsuitableNodes", "form": "list", "of": {"form": "string"}}},
        "ResourceClaimSpec": {
            "allocation_mode": {"wire": "allocationMode", "form": "string"},
            "parameters_ref": {"wire": "parametersRef", "form": "object", "shape": "ResourceClaimParametersReference"},
            "resource_class_name": {"wire": "resourceClassName", "form": "string", "refers": ["resource.k8s.io/ResourceClass"], "required": True},
        },
        "ResourceClaimStatus": {
            "allocation": {"form": "object", "shape": "AllocationResult"},
            "deallocation_requested": {"wire": "deallocationRequested", "form": "boolean"},
            "driver_name": {"wire": "driverName", "form": "string"},
            "reserved_for": {"wire": "reservedFor", "form": "list", "of": {"form": "object", "shape": "ResourceClaimConsumerReference"}, "distinct": {"uid": ""}, "keys": ["uid", "name"]},
        },
        "ResourceClaimTemplate": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "ResourceClaimTemplate", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "ResourceClaimTemplateSpec", "required": True},
        },
        "ResourceClaimTemplateList": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ResourceClaimTemplate"}, "required": True},
            "kind": {"fixed": "ResourceClaimTemplateList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ResourceClaimTemplateSpec": {"metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"}, "spec": {"form": "object", "shape": "ResourceClaimSpec", "required": True}},
        "ResourceClass": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "driver_name": {"wire": "driverName", "form": "string", "required": True},
            "kind": {"fixed": "ResourceClass", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "parameters_ref": {"wire": "parametersRef", "form": "object", "shape": "ResourceClassParametersReference"},
            "suitable_nodes": {"wire": "suitableNodes", "form": "object", "shape": "core.v1.NodeSelector"},
        },
        "ResourceClassList": {
            "api_version": {"wire": "apiVersion", "fixed": "resource.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ResourceClass"}, "required": True},
            "kind": {"fixed": "ResourceClassList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ResourceClassParametersReference": {"api_group": {"wire": "apiGroup", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "required": True}, "namespace": {"form": "string", "refers": ["/Namespace"]}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
