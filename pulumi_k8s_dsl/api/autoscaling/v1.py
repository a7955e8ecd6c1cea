# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "autoscaling.v1",
    "kinds": {
        "horizontal_pod_autoscaler": {"name": "HorizontalPodAutoscaler", "role": "object", "shape": "HorizontalPodAutoscaler", "sdk": "autoscaling.v1.HorizontalPodAutoscaler", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "horizontal_pod_autoscaler_list": {"name": "HorizontalPodAutoscalerList", "role": "list", "shape": "HorizontalPodAutoscalerList", "sdk": "autoscaling.v1.HorizontalPodAutoscalerList", "demands": ["items"]},
        "horizontal_pod_autoscaler_patch": {"name": "HorizontalPodAutoscalerPatch", "role": "patch", "shape": "HorizontalPodAutoscaler", "sdk": "autoscaling.v1.HorizontalPodAutoscalerPatch", "namespaced": True, "without": ["status"]},
    },
    "shapes": {
        "CrossVersionObjectReference": {"api_version": {"wire": "apiVersion", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "refers": ["*"], "required": True}},
        "HorizontalPodAutoscaler": {
            "api_version": {"wire": "apiVersion", "fixed": "autoscaling/v1", "form": "string"},
            "kind": {"fixed": "HorizontalPodAutoscaler", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "HorizontalPodAutoscalerSpec", "required": True},
            "status": {"form": "object", "shape": "HorizontalPodAutoscalerStatus"},
        },
        "HorizontalPodAutoscalerList": {
            "api_version": {"wire": "apiVersion", "fixed": "autoscaling/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "HorizontalPodAutoscaler"}, "required": True},
            "kind": {"fixed": "HorizontalPodAutoscalerList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "HorizontalPodAutoscalerSpec": {
            "max_replicas": {"wire": "maxReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "min_replicas": {"wire": "minReplicas", "form": "integer", "limits": {"format": "int32"}},
            "scale_target_ref": {"wire": "scaleTargetRef", "form": "object", "shape": "CrossVersionObjectReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name"], "required": True},
            "target_cpu_utilization_percentage": {"wire": "targetCPUUtilizationPercentage", "form": "integer", "limits": {"format": "int32"}},
        },
        "HorizontalPodAutoscalerStatus": {
            "current_cpu_utilization_percentage": {"wire": "currentCPUUtilizationPercentage", "form": "integer", "limits": {"format": "int32"}},
            "current_replicas": {"wire": "currentReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "desired_replicas": {"wire": "desiredReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "last_scale_time": {"wire": "lastScaleTime", "form": "time"},
            "observed_generation": {"wire": "observedGeneration", "form": "integer"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
