# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "events.v1beta1",
    "kinds": {
        "event": {"name": "Event", "role": "object", "shape": "Event", "sdk": "events.v1beta1.Event", "namespaced": True, "demands": ["event_time"]},
        "event_list": {"name": "EventList", "role": "list", "shape": "EventList", "sdk": "events.v1beta1.EventList", "demands": ["items"]},
        "event_patch": {"name": "EventPatch", "role": "patch", "shape": "Event", "sdk": "events.v1beta1.EventPatch", "namespaced": True},
    },
    "shapes": {
        "Event": {
            "action": {"form": "string"},
            "api_version": {"wire": "apiVersion", "fixed": "events.k8s.io/v1beta1", "form": "string"},
            "deprecated_count": {"wire": "deprecatedCount", "form": "integer", "limits": {"format": "int32"}},
            "deprecated_first_timestamp": {"wire": "deprecatedFirstTimestamp", "form": "time"},
            "deprecated_last_timestamp": {"wire": "deprecatedLastTimestamp", "form": "time"},
            "deprecated_source": {"wire": "deprecatedSource", "form": "object", "shape": "core.v1.EventSource"},
            "event_time": {"wire": "eventTime", "form": "micro-time"},
            "kind": {"fixed": "Event", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "note": {"form": "string"},
            "reason": {"form": "string"},
            "regarding": {"form": "object", "shape": "core.v1.ObjectReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name", "namespace"]},
            "related": {"form": "object", "shape": "core.v1.ObjectReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name", "namespace"]},
            "reporting_controller": {"wire": "reportingController", "form": "string"},
            "reporting_instance": {"wire": "reportingInstance", "form": "string"},
            "series": {"form": "object", "shape": "EventSeries"},
            "type": {"form": "string"},
        },
        "EventList": {
            "api_version": {"wire": "apiVersion", "fixed": "events.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Event"}, "required": True},
            "kind": {"fixed": "EventList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "EventSeries": {"count": {"form": "integer", "limits": {"format": "int32"}}, "last_observed_time": {"wire": "lastObservedTime", "form": "micro-time"}, "state": {"form": "string"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
