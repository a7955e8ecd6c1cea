# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "lifecycle.v1alpha1",
    "kinds": {
        "eviction": {"name": "Eviction", "role": "object", "shape": "Eviction", "sdk": "lifecycle.v1alpha1.Eviction", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "eviction_list": {"name": "EvictionList", "role": "list", "shape": "EvictionList", "sdk": "lifecycle.v1alpha1.EvictionList", "demands": ["items"]},
        "eviction_patch": {"name": "EvictionPatch", "role": "patch", "shape": "Eviction", "sdk": "lifecycle.v1alpha1.EvictionPatch", "namespaced": True, "without": ["status"]},
        "eviction_request": {"name": "EvictionRequest", "role": "object", "shape": "EvictionRequest", "sdk": "lifecycle.v1alpha1.EvictionRequest", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "eviction_request_list": {"name": "EvictionRequestList", "role": "list", "shape": "EvictionRequestList", "sdk": "lifecycle.v1alpha1.EvictionRequestList", "demands": ["items"]},
        "eviction_request_patch": {"name": "EvictionRequestPatch", "role": "patch", "shape": "EvictionRequest", "sdk": "lifecycle.v1alpha1.EvictionRequestPatch", "namespaced": True, "without": ["status"]},
    },
    "shapes": {
        "Eviction": {
            "api_version": {"wire": "apiVersion", "fixed": "lifecycle.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "Eviction", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "EvictionSpec", "required": True},
            "status": {"form": "object", "shape": "EvictionStatus"},
        },
        "EvictionList": {
            "api_version": {"wire": "apiVersion", "fixed": "lifecycle.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Eviction"}, "required": True},
            "kind": {"fixed": "EvictionList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "EvictionPodReference": {"name": {"form": "string", "required": True}, "uid": {"form": "string", "required": True}},
        "EvictionRequest": {
            "api_version": {"wire": "apiVersion", "fixed": "lifecycle.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "EvictionRequest", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "EvictionRequestSpec", "required": True},
            "status": {"form": "object", "shape": "EvictionRequestStatus"},
        },
        "EvictionRequestList": {
            "api_version": {"wire": "apiVersion", "fixed": "lifecycle.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "EvictionRequest"}, "required": True},
            "kind": {"fixed": "EvictionRequestList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "EvictionRequestPodReference": {"name": {"form": "string", "required": True}, "uid": {"form": "string", "required": True}},
        "EvictionRequestSpec": {"intent": {"form": "string", "required": True}, "requester": {"form": "string", "required": True}, "target": {"form": "object", "shape": "EvictionRequestTarget", "required": True}},
        "EvictionRequestStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "meta.v1.Condition"}}, "observed_generation": {"wire": "observedGeneration", "form": "integer"}},
        "EvictionRequestTarget": {"pod": {"form": "object", "shape": "EvictionRequestPodReference"}},
        "EvictionSpec": {"target": {"form": "object", "shape": "EvictionTarget", "required": True}},
        "EvictionStatus": {
            "conditions": {"form": "list", "of": {"form": "object", "shape": "meta.v1.Condition"}},
            "observed_generation": {"wire": "observedGeneration", "form": "integer"},
            "requesters": {"form": "list", "of": {"form": "object", "shape": "Requester"}, "keys": ["name"]},
            "responders": {"form": "list", "of": {"form": "object", "shape": "ResponderStatus"}, "keys": ["name"]},
            "target_responders": {"wire": "targetResponders", "form": "list", "of": {"form": "object", "shape": "TargetResponder"}, "keys": ["name"]},
        },
        "EvictionTarget": {"pod": {"form": "object", "shape": "EvictionPodReference"}},
        "Requester": {"intent": {"form": "string", "required": True}, "name": {"form": "string", "required": True}},
        "ResponderStatus": {
            "completion_time": {"wire": "completionTime", "form": "string"},
            "expected_completion_time": {"wire": "expectedCompletionTime", "form": "string"},
            "heartbeat_time": {"wire": "heartbeatTime", "form": "string"},
            "message": {"form": "string"},
            "name": {"form": "string", "required": True},
            "start_time": {"wire": "startTime", "form": "string"},
        },
        "TargetResponder": {"name": {"form": "string", "required": True}, "priority": {"form": "integer", "required": True}, "state": {"form": "string", "required": True}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
