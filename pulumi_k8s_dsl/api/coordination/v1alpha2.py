# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "coordination.v1alpha2",
    "kinds": {
        "lease_candidate": {"name": "LeaseCandidate", "role": "object", "shape": "LeaseCandidate", "sdk": "coordination.v1alpha2.LeaseCandidate", "namespaced": True, "demands": ["spec"]},
        "lease_candidate_list": {"name": "LeaseCandidateList", "role": "list", "shape": "LeaseCandidateList", "sdk": "coordination.v1alpha2.LeaseCandidateList", "demands": ["items"]},
        "lease_candidate_patch": {"name": "LeaseCandidatePatch", "role": "patch", "shape": "LeaseCandidate", "sdk": "coordination.v1alpha2.LeaseCandidatePatch", "namespaced": True},
    },
    "shapes": {
        "LeaseCandidate": {
            "api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1alpha2", "form": "string"},
            "kind": {"fixed": "LeaseCandidate", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "LeaseCandidateSpec", "required": True},
        },
        "LeaseCandidateList": {
            "api_version": {"wire": "apiVersion", "fixed": "coordination.k8s.io/v1alpha2", "form": "string"},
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
    },
}

_catalog = _load(globals(), 2, _FACTS)
