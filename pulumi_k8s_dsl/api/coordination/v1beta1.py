# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "coordination.v1beta1",
    "kinds": {
        "lease": {"name": "Lease", "role": "object", "shape": "Lease", "sdk": "coordination.v1beta1.Lease", "namespaced": True},
        "lease_candidate": {"name": "LeaseCandidate", "role": "object", "shape": "LeaseCandidate", "sdk": "coordination.v1beta1.LeaseCandidate", "namespaced": True, "demands": ["spec"]},
        "lease_candidate_list": {"name": "LeaseCandidateList", "role": "list", "shape": "LeaseCandidateList", "sdk": "coordination.v1beta1.LeaseCandidateList", "demands": ["items"]},
        "lease_candidate_patch": {"name": "LeaseCandidatePatch", "role": "patch", "shape": "LeaseCandidate", "sdk": "coordination.v1beta1.LeaseCandidatePatch", "namespaced": True},
        "lease_list": {"name": "LeaseList", "role": "list", "shape": "LeaseList", "sdk": "coordination.v1beta1.LeaseList", "demands": ["items"]},
        "lease_patch": {"name": "LeasePatch", "role": "patch", "shape": "Lease", "sdk": "coordination.v1beta1.LeasePatch", "namespaced": True},
    },
    "shapes": {
        "Lease": {"api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1beta1", "form": "string"}, "kind": {"fixed": "Lease", "form": "string"}, "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"}, "spec": {"form": "object", "shape": "LeaseSpec"}},
        "LeaseCandidate": {
            "api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "LeaseCandidate", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "LeaseCandidateSpec", "required": True},
        },
        "LeaseCandidateList": {
            "api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "LeaseCandidate"}, "required": True},
            "kind": {"fixed": "LeaseCandidateList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "LeaseCandidateSpec": {
            "binary_version": {"wire": "binaryVersion", "form": "string", "required": True},
            "emulation_version": {"wire": "emulationVersion", "form": "string"},
            "lease_name": {"wire": "leaseName", "form": "string", "required": True},
            "ping_time": {"wire": "pingTime", "form": "micro-time"},
            "renew_time": {"wire": "renewTime", "form": "micro-time"},
            "strategy": {"form": "string", "required": True},
        },
        "LeaseList": {
            "api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Lease"}, "required": True},
            "kind": {"fixed": "LeaseList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "LeaseSpec": {
            "acquire_time": {"wire": "acquireTime", "form": "micro-time"},
            "holder_identity": {"wire": "holderIdentity", "form": "string"},
            "lease_duration_seconds": {"wire": "leaseDurationSeconds", "form": "integer", "limits": {"format": "int32"}},
            "lease_transitions": {"wire": "leaseTransitions", "form": "integer", "limits": {"format": "int32"}},
            "renew_time": {"wire": "renewTime", "form": "micro-time"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
