# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "autoscaling.v2beta1",
    "kinds": {
        "horizontal_pod_autoscaler": {"name": "HorizontalPodAutoscaler", "role": "object", "shape": "HorizontalPodAutoscaler", "sdk": "autoscaling.v2beta1.HorizontalPodAutoscaler", "namespaced": True, "without": ["status"]},
        "horizontal_pod_autoscaler_list": {"name": "HorizontalPodAutoscalerList", "role": "list", "shape": "HorizontalPodAutoscalerList", "sdk": "autoscaling.v2beta1.HorizontalPodAutoscalerList", "demands": ["items"]},
        "horizontal_pod_autoscaler_patch": {"name": "HorizontalPodAutoscalerPatch", "role": "patch", "shape": "HorizontalPodAutoscaler", "sdk": "autoscaling.v2beta1.HorizontalPodAutoscalerPatch", "namespaced": True, "without": ["status"]},
    },
    "shapes": {
        "ContainerResourceMetricSource": {
            "container": {"form": "string", "required": True},
            "name": {"form": "string", "required": True},
            "target_average_utilization": {"wire": "targetAverageUtilization", "form": "integer", "limits": {"format": "int32"}},
            "target_average_value": {"wire": "targetAverageValue", "form": "quantity"},
        },
        "ContainerResourceMetricStatus": {
            "container": {"form": "string", "required": True},
            "current_average_utilization": {"wire": "currentAverageUtilization", "form": "integer", "limits": {"format": "int32"}},
            "current_average_value": {"wire": "currentAverageValue", "form": "quantity", "required": True},
            "name": {"form": "string", "required": True},
        },
        "CrossVersionObjectReference": {"api_version": {"wire": "apiVersion", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "refers": ["*"], "required": True}},
        "ExternalMetricSource": {
            "metric_name": {"wire": "metricName", "form": "string", "required": True},
            "metric_selector": {"wire": "metricSelector", "form": "object", "shape": "meta.v1.LabelSelector"},
            "target_average_value": {"wire": "targetAverageValue", "form": "quantity"},
            "target_value": {"wire": "targetValue", "form": "quantity"},
        },
        "ExternalMetricStatus": {
            "current_average_value": {"wire": "currentAverageValue", "form": "quantity"},
            "current_value": {"wire": "currentValue", "form": "quantity", "required": True},
            "metric_name": {"wire": "metricName", "form": "string", "required": True},
            "metric_selector": {"wire": "metricSelector", "form": "object", "shape": "meta.v1.LabelSelector"},
        },
        "HorizontalPodAutoscaler": {
            "api_version": {"wire": "apiVersion", "fixed": "autoscaling/v2beta1", "form": "string"},
            "kind": {"fixed": "HorizontalPodAutoscaler", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "HorizontalPodAutoscalerSpec"},
            "status": {"form": "object", "shape": "HorizontalPodAutoscalerStatus"},
        },
        "HorizontalPodAutoscalerCondition": {"last_transition_time": {"wire": "lastTransitionTime", "form": "time"}, "message": {"form": "string"}, "reason": {"form": "string"}, "status": {"form": "string", "required": True}, "type": {"form": "string", "required": True}},
        "HorizontalPodAutoscalerList": {
            "api_version": {"wire": "apiVersion", "fixed": "autoscaling/v2beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "HorizontalPodAutoscaler"}, "required": True},
            "kind": {"fixed": "HorizontalPodAutoscalerList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "HorizontalPodAutoscalerSpec": {
            "max_replicas": {"wire": "maxReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "metrics": {"form": "list", "of": {"form": "object", "shape": "MetricSpec"}},
            "min_replicas": {"wire": "minReplicas", "form": "integer", "limits": {"format": "int32"}},
            "scale_target_ref": {"wire": "scaleTargetRef", "form": "object", "shape": "CrossVersionObjectReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name"], "required": True},
        },
        "HorizontalPodAutoscalerStatus": {
            "conditions": {"form": "list", "of": {"form": "object", "shape": "HorizontalPodAutoscalerCondition"}, "distinct": {"type": ""}, "keys": ["type"], "required": True},
            "current_metrics": {"wire": "currentMetrics", "form": "list", "of": {"form": "object", "shape": "MetricStatus"}},
            "current_replicas": {"wire": "currentReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "desired_replicas": {"wire": "desiredReplicas", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "last_scale_time": {"wire": "lastScaleTime", "form": "time"},
            "observed_generation": {"wire": "observedGeneration", "form": "integer"},
        },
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
        "ObjectMetricSource": {
            "average_value": {"wire": "averageValue", "form": "quantity"},
            "metric_name": {"wire": "metricName", "form": "string", "required": True},
            "selector": {"form": "object", "shape": "meta.v1.LabelSelector"},
            "target": {"form": "object", "shape": "CrossVersionObjectReference", "required": True},
            "target_value": {"wire": "targetValue", "form": "quantity", "required": True},
        },
        "ObjectMetricStatus": {
            "average_value": {"wire": "averageValue", "form": "quantity"},
            "current_value": {"wire": "currentValue", "form": "quantity", "required": True},
            "metric_name": {"wire": "metricName", "form": "string", "required": True},
            "selector": {"form": "object", "shape": "meta.v1.LabelSelector"},
            "target": {"form": "object", "shape": "CrossVersionObjectReference", "required": True},
        },
        "PodsMetricSource": {"metric_name": {"wire": "metricName", "form": "string", "required": True}, "selector": {"form": "object", "shape": "meta.v1.LabelSelector"}, "target_average_value": {"wire": "targetAverageValue", "form": "quantity", "required": True}},
        "PodsMetricStatus": {"current_average_value": {"wire": "currentAverageValue", "form": "quantity", "required": True}, "metric_name": {"wire": "metricName", "form": "string", "required": True}, "selector": {"form": "object", "shape": "meta.v1.LabelSelector"}},
        "ResourceMetricSource": {"name": {"form": "string", "required": True}, "target_average_utilization": {"wire": "targetAverageUtilization", "form": "integer", "limits": {"format": "int32"}}, "target_average_value": {"wire": "targetAverageValue", "form": "quantity"}},
        "ResourceMetricStatus": {
            "current_average_utilization": {"wire": "currentAverageUtilization", "form": "integer", "limits": {"format": "int32"}},
            "current_average_value": {"wire": "currentAverageValue", "form": "quantity", "required": True},
            "name": {"form": "string", "required": True},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
