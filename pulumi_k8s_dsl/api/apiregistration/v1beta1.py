# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "apiregistration.v1beta1",
    "kinds": {
        "api_service": {"name": "APIService", "role": "object", "shape": "APIService", "sdk": "apiregistration.v1beta1.APIService", "without": ["status"]},
        "api_service_list": {"name": "APIServiceList", "role": "list", "shape": "APIServiceList", "sdk": "apiregistration.v1beta1.APIServiceList", "demands": ["items"]},
        "api_service_patch": {"name": "APIServicePatch", "role": "patch", "shape": "APIService", "sdk": "apiregistration.v1beta1.APIServicePatch", "without": ["status"]},
    },
    "shapes": {
        "APIService": {
            "api_version": {"wire": "apiVersion", "fixed": "apiregistration.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "APIService", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "APIServiceSpec"},
            "status": {"form": "object", "shape": "APIServiceStatus"},
        },
        "APIServiceCondition": {"last_transition_time": {"wire": "lastTransitionTime", "form": "time"}, "message": {"form": "string"}, "reason": {"form": "string"}, "status": {"form": "string", "required": True}, "type": {"form": "string", "required": True}},
        "APIServiceList": {
            "api_version": {"wire": "apiVersion", "fixed": "apiregistration.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "APIService"}, "required": True},
            "kind": {"fixed": "APIServiceList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "APIServiceSpec": {
            "ca_bundle": {"wire": "caBundle", "form": "string", "limits": {"format": "byte"}},
            "group": {"form": "string"},
            "group_priority_minimum": {"wire": "groupPriorityMinimum", "form": "integer", "limits": {"format": "int32"}, "required": True},
            "insecure_skip_tls_verify": {"wire": "insecureSkipTLSVerify", "form": "boolean"},
            "service": {"form": "object", "shape": "ServiceReference", "required": True},
            "version": {"form": "string"},
            "version_priority": {"wire": "versionPriority", "form": "integer", "limits": {"format": "int32"}, "required": True},
        },
        "APIServiceStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "APIServiceCondition"}, "distinct": {"type": ""}, "keys": ["type"]}},
        "ServiceReference": {"name": {"form": "string", "refers": ["/Service"]}, "namespace": {"form": "string", "refers": ["/Namespace"]}, "port": {"form": "integer", "limits": {"format": "int32"}}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
