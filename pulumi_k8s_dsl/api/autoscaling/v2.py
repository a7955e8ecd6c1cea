# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "autoscaling.v2",
    "kinds": {
        "horizontal_pod_autoscaler": {"name": "HorizontalPodAutoscaler", "role": "object", "shape": "HorizontalPodAutoscaler", "sdk": "autoscaling.v2.HorizontalPodAutoscaler", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "horizontal_pod_autoscaler_list": {"name": "HorizontalPodAutoscalerList", "role": "list", "shape": "HorizontalPodAutoscalerList", "sdk": "autoscaling.v2.HorizontalPodAutoscalerList", "demands": ["items"]},
        "horizontal_pod_autoscaler_patch": {"name": "HorizontalPodAutoscalerPatch", "role": "patch", "shape": "HorizontalPodAutoscaler", "sdk": "autoscaling.v2.HorizontalPodAutoscalerPatch", "namespaced": True, "without": ["status"]},
    },
    "shapes": {
        "ContainerResourceMetricSource": {"container": {"form": "string", "required": True}, "name": {"form": "string", "required": True}, "target": {"form": "object", "shape": "MetricTarget", "required": True}},
        "ContainerResourceMetricStatus": {"container": {"form": "string", "required": True}, "current": {"form": "object", "shape": "MetricValueStatus", "required": True}, "name": {"form": "string", "required": True}},
        "CrossVersionObjectReference": {"api_version": {"wire": "apiVersion", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "refers": ["*"], "required": True}},
        "ExternalMetricSource": {"metric": {"form": "object", "shape": "MetricIdentifier", "required": True}, "target": {"form": "object", "shape": "MetricTarget", "required": True}},
        "ExternalMetricStatus": {"current": {"form": "object", "shape": "MetricValueStatus", "required": True}, "metric": {"form": "object", "shape": "MetricIdentifier", "required": True}},
        "HPAScalingPolicy": {"period_seconds": {"wire": "periodSeconds", "form": "integer", "limits": {"format": "int32"}, "required": True}, "type": {"form": "string", "required": True}, "value": {"form": "integer", "limits": {"format": "int32"}, "required": True}},
        "HPAScalingRules": {
            "policies": {"form": "list", "of": {"form": "object", "shape": "HPAScalingPolicy"}},
            "select_policy": {"wire": "selectPolicy", "form": "string"},
            "stabilization_window_seconds": {"wire": "stabilizationWindowSeconds", "form": "integer", "limits": {"format": "int32"}},
            "tolerance": {"form": "quantity"},
        },
        "HorizontalPodAutoscaler": {
            "api_version": {"wire": "apiVersion", "fixed": "autoscaling/v2", "form": "string"},
            "kind": {"fixed": "HorizontalPodAutoscaler", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "HorizontalPodAutoscalerSpec", "required": True},
            "status": {"form": "object", "shape": "HorizontalPodAutoscalerStatus"},
        },
        "HorizontalPodAutoscalerBehavior": {"scale_down": {"wire": "scaleDown", "form": "object", "shape": "HPAScalingRules"}, "scale_up": {"wire": "scaleUp", "form": "object", "shape": "HPAScalingRules"}},
        "HorizontalPodAutoscalerCondition": {
            "last_transition_time": {"wire": "lastTransitionTime", "form": "time"},
            "message": {"form": "string"},
            "observed_generation": {"wire": "observedGeneration", "form": "integer"},
            "reason": {"form": "string"},
            "status": {"form": "string", "required": True},
            "type": {"form": "string", "required": True},
        },
        "HorizontalPodAutoscalerList": {
            "api_version": {"wire": "apiVersion", "fixed": "autoscaling/v2", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "HorizontalPodAutoscaler"}, "required": True},
            "kind": {"fixed": "HorizontalPodAutoscalerList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "HorizontalPodAutoscalerSpec": {
            "behavior": {"form": "object", "shape": "HorizontalPodAutoscalerBehavior"},
            "max_replicas": {"wire": "maxReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "metrics": {"form": "list", "of": {"form": "object", "shape": "MetricSpec"}},
            "min_replicas": {"wire": "minReplicas", "form": "integer", "limits": {"format": "int32"}},
            "scale_target_ref": {"wire": "scaleTargetRef", "form": "object", "shape": "CrossVersionObjectReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name"], "required": True},
        },
        "HorizontalPodAutoscalerStatus": {
            "conditions": {"form": "list", "of": {"form": "object", "shape": "HorizontalPodAutoscalerCondition"}, "distinct": {"type": ""}, "keys": ["type"]},
            "current_metrics": {"wire": "currentMetrics", "form": "list", "of": {"form": "object", "shape": "MetricStatus"}},
            "current_replicas": {"wire": "currentReplicas", "form": "integer", "limits": {"format": "int32"}},
            "desired_replicas": {"wire": "desiredReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "last_scale_time": {"wire": "lastScaleTime", "form": "time"},
            "observed_generation": {"wire": "observedGeneration", "form": "integer"},
        },
        "MetricIdentifier": {"name": {"form": "string", "required": True}, "selector": {"form": "object", "shape": "meta.v1.LabelSelector"}},
        "MetricSpec": {
            "container_resource": {"wire": "containerResource", "form": "object", "shape": "ContainerResourceMetricSource"},
            "external": {"form": "object", "shape": "ExternalMetricSource"},
            "object": {"form": "object", "shape": "ObjectMetricSource"},
            "pods": {"form": "object", "shape": "PodsMetricSource"},
            "resource": {"form": "object", "shape": "ResourceMetricSource"},
            "type": {"form": "string", "required": True},
        },
        "MetricStatus": {
            "container_resource": {"wire": "containerResource", "form": "object", "shape": "ContainerResourceMetricStatus"},
            "external": {"form": "object", "shape": "ExternalMetricStatus"},
            "object": {"form": "object", "shape": "ObjectMetricStatus"},
            "pods": {"form": "object", "shape": "PodsMetricStatus"},
            "resource": {"form": "object", "shape": "ResourceMetricStatus"},
            "type": {"form": "string", "required": True},
        },
        "MetricTarget": {"average_utilization": {"wire": "averageUtilization", "form": "integer", "limits": {"format": "int32"}}, "average_value": {"wire": "averageValue", "form": "quantity"}, "type": {"form": "string", "required": True}, "value": {"form": "quantity"}},
        "MetricValueStatus": {"average_utilization": {"wire": "averageUtilization", "form": "integer", "limits": {"format": "int32"}}, "average_value": {"wire": "averageValue", "form": "quantity"}, "value": {"form": "quantity"}},
        "ObjectMetricSource": {
            "described_object": {"wire": "describedObject", "form": "object", "shape": "CrossVersionObjectReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name"], "required": True},
            "metric": {"form": "object", "shape": "MetricIdentifier", "required": True},
            "target": {"form": "object", "shape": "MetricTarget", "required": True},
        },
        "ObjectMetricStatus": {
            "current": {"form": "object", "shape": "MetricValueStatus", "required": True},
            "described_object": {"wire": "describedObject", "form": "object", "shape": "CrossVersionObjectReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name"], "required": True},
            "metric": {"form": "object", "shape": "MetricIdentifier", "required": True},
        },
        "PodsMetricSource": {"metric": {"form": "object", "shape": "MetricIdentifier", "required": True}, "target": {"form": "object", "shape": "MetricTarget", "required": True}},
        "PodsMetricStatus": {"current": {"form": "object", "shape": "MetricValueStatus", "required": True}, "metric": {"form": "object", "shape": "MetricIdentifier", "required": True}},
        "ResourceMetricSource": {"name": {"form": "string", "required": True}, "target": {"form": "object", "shape": "MetricTarget", "required": True}},
        "ResourceMetricStatus": {"current": {"form": "object", "shape": "MetricValueStatus", "required": True}, "name": {"form": "string", "required": True}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
