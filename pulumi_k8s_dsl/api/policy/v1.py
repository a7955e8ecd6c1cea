# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "policy.v1",
    "kinds": {
        "pod_disruption_budget": {"name": "PodDisruptionBudget", "role": "object", "shape": "PodDisruptionBudget", "sdk": "policy.v1.PodDisruptionBudget", "namespaced": True, "without": ["status"]},
        "pod_disruption_budget_list": {"name": "PodDisruptionBudgetList", "role": "list", "shape": "PodDisruptionBudgetList", "sdk": "policy.v1.PodDisruptionBudgetList", "demands": ["items"]},
        "pod_disruption_budget_patch": {"name": "PodDisruptionBudgetPatch", "role": "patch", "shape": "PodDisruptionBudget", "sdk": "policy.v1.PodDisruptionBudgetPatch", "namespaced": True, "without": ["status"]},
    },
    "shapes": {
        "PodDisruptionBudget": {
            "api_version": {"wire": "apiVersion", "fixed": "policy/v1", "form": "string"},
            "kind": {"fixed": "PodDisruptionBudget", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "PodDisruptionBudgetSpec"},
            "status": {"form": "object", "shape": "PodDisruptionBudgetStatus"},
        },
        "PodDisruptionBudgetList": {
            "api_version": {"wire": "apiVersion", "fixed": "policy/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PodDisruptionBudget"}, "required": True},
            "kind": {"fixed": "PodDisruptionBudgetList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "PodDisruptionBudgetSpec": {
            "max_unavailable": {"wire": "maxUnavailable", "form": "int-or-string"},
            "min_available": {"wire": "minAvailable", "form": "int-or-string"},
            "selector": {"form": "object", "shape": "meta.v1.LabelSelector", "selects": True},
            "unhealthy_pod_eviction_policy": {"wire": "unhealthyPodEvictionPolicy", "form": "string", "enum": ["AlwaysAllow", "IfHealthyBudget"]},
        },
        "PodDisruptionBudgetStatus": {
            "conditions": {"form": "list", "of": {"form": "object", "shape": "meta.v1.Condition"}, "distinct": {"type": ""}, "keys": ["type"]},
            "current_healthy": {"wire": "currentHealthy", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "desired_healthy": {"wire": "desiredHealthy", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "disrupted_pods": {"wire": "disruptedPods", "form": "map", "of": {"form": "time"}},
            "disruptions_allowed": {"wire": "disruptionsAllowed", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "expected_pods": {"wire": "expectedPods", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "observed_generation": {"wire": "observedGeneration", "form": "integer"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
