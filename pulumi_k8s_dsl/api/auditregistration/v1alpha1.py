# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "auditregistration.v1alpha1",
    "kinds": {
        "audit_sink": {"name": "AuditSink", "role": "object", "shape": "AuditSink", "sdk": "auditregistration.v1alpha1.AuditSink"},
        "audit_sink_list": {"name": "AuditSinkList", "role": "list", "shape": "AuditSinkList", "sdk": "auditregistration.v1alpha1.AuditSinkList", "demands": ["items"]},
        "audit_sink_patch": {"name": "AuditSinkPatch", "role": "patch", "shape": "AuditSink", "sdk": "auditregistration.v1alpha1.AuditSinkPatch"},
    },
    "shapes": {
        "AuditSink": {
            "api_version": {"wire": "apiVersion", "fixed": "auditregistration.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "AuditSink", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "AuditSinkSpec"},
        },
        "AuditSinkList": {
            "api_version": {"wire": "apiVersion", "fixed": "auditregistration.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "AuditSink"}, "required": True},
            "kind": {"fixed": "AuditSinkList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "AuditSinkSpec": {"policy": {"form": "object", "shape": "Policy", "required": True}, "webhook": {"form": "object", "shape": "Webhook", "required": True}},
        "Policy": {"level": {"form": "string", "required": True}, "stages": {"form": "list", "of": {"form": "string"}}},
        "ServiceReference": {"name": {"form": "string", "refers": ["/Service"], "required": True}, "namespace": {"form": "string", "refers": ["/Namespace"], "required": True}, "path": {"form": "string"}, "port": {"form": "integer"}},
        "Webhook": {"client_config": {"wire": "clientConfig", "form": "object", "shape": "WebhookClientConfig", "required": True}, "throttle": {"form": "object", "shape": "WebhookThrottleConfig"}},
        "WebhookClientConfig": {"ca_bundle": {"wire": "caBundle", "form": "string"}, "service": {"form": "object", "shape": "ServiceReference"}, "url": {"form": "string"}},
        "WebhookThrottleConfig": {"burst": {"form": "integer"}, "qps": {"form": "integer"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
