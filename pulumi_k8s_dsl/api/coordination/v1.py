# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "coordination.v1",
    "kinds": {
        "lease": {"name": "Lease", "role": "object", "shape": "Lease", "sdk": "coordination.v1.Lease", "namespaced": True},
        "lease_list": {"name": "LeaseList", "role": "list", "shape": "LeaseList", "sdk": "coordination.v1.LeaseList", "demands": ["items"]},
        "lease_patch": {"name": "LeasePatch", "role": "patch", "shape": "Lease", "sdk": "coordination.v1.LeasePatch", "namespaced": True},
    },
    "shapes": {
        "Lease": {"api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1", "form": "string"}, "kind": {"fixed": "Lease", "form": "string"}, "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"}, "spec": {"form": "object", "shape": "LeaseSpec"}},
        "LeaseList": {
            "api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Lease"}, "required": True},
            "kind": {"fixed": "LeaseList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "LeaseSpec": {
            "acquire_time": {"wire": "acquireTime", "form": "micro-time"},
            "holder_identity": {"wire": "holderIdentity", "form": "string"},
            "lease_duration_seconds": {"wire": "leaseDurationSeconds", "form": "integer", "limits": {"format": "int32"}},
            "lease_transitions": {"wire": "leaseTransitions", "form": "integer", "limits": {"format": "int32"}},
            "preferred_holder": {"wire": "preferredHolder", "form": "string"},
            "renew_time": {"wire": "renewTime", "form": "micro-time"},
            "strategy": {"form": "string"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
