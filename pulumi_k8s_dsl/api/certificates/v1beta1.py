# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "certificates.v1beta1",
    "kinds": {
        "certificate_signing_request": {"name": "CertificateSigningRequest", "role": "object", "shape": "CertificateSigningRequest", "sdk": "certificates.v1beta1.CertificateSigningRequest", "without": ["status"]},
        "certificate_signing_request_list": {"name": "CertificateSigningRequestList", "role": "list", "shape": "CertificateSigningRequestList", "sdk": "certificates.v1beta1.CertificateSigningRequestList", "demands": ["items"]},
        "certificate_signing_request_patch": {"name": "CertificateSigningRequestPatch", "role": "patch", "shape": "CertificateSigningRequest", "sdk": "certificates.v1beta1.CertificateSigningRequestPatch", "without": ["status"]},
        "cluster_trust_bundle": {"name": "ClusterTrustBundle", "role": "object", "shape": "ClusterTrustBundle", "sdk": "certificates.v1beta1.ClusterTrustBundle", "demands": ["spec"]},
        "cluster_trust_bundle_list": {"name": "ClusterTrustBundleList", "role": "list", "shape": "ClusterTrustBundleList", "sdk": "certificates.v1beta1.ClusterTrustBundleList", "demands": ["items"]},
        "cluster_trust_bundle_patch": {"name": "ClusterTrustBundlePatch", "role": "patch", "shape": "ClusterTrustBundle", "sdk": "certificates.v1beta1.ClusterTrustBundlePatch"},
        "pod_certificate_request": {"name": "PodCertificateRequest", "role": "object", "shape": "PodCertificateRequest", "sdk": "certificates.v1beta1.PodCertificateRequest", "namespaced": True, "without": ["status"], "demands": ["spec"]},
        "pod_certificate_request_list": {"name": "PodCertificateRequestList", "role": "list", "shape": "PodCertificateRequestList", "sdk": "certificates.v1beta1.PodCertificateRequestList", "demands": ["items"]},
        "pod_certificate_request_patch": {"name": "PodCertificateRequestPatch", "role": "patch", "shape": "PodCertificateRequest", "sdk": "certificates.v1beta1.PodCertificateRequestPatch", "namespaced": True, "without": ["status"]},
    },
    "shapes": {
        "CertificateSigningRequest": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "CertificateSigningRequest", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "CertificateSigningRequestSpec"},
            "status": {"form": "object", "shape": "CertificateSigningRequestStatus"},
        },
        "CertificateSigningRequestCondition": {
            "last_transition_time": {"wire": "lastTransitionTime", "form": "time"},
            "last_update_time": {"wire": "lastUpdateTime", "form": "time"},
            "message": {"form": "string"},
            "reason": {"form": "string"},
            "status": {"form": "string"},
            "type": {"form": "string", "required": True},
        },
        "CertificateSigningRequestList": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "CertificateSigningRequest"}, "required": True},
            "kind": {"fixed": "CertificateSigningRequestList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "CertificateSigningRequestSpec": {
            "extra": {"form": "map", "of": {"form": "list", "of": {"form": "string"}}},
            "groups": {"form": "list", "of": {"form": "string"}},
            "request": {"form": "string", "limits": {"format": "byte"}, "required": True},
            "signer_name": {"wire": "signerName", "form": "string"},
            "uid": {"form": "string"},
            "usages": {"form": "list", "of": {"form": "string"}},
            "username": {"form": "string"},
        },
        "CertificateSigningRequestStatus": {"certificate": {"form": "string", "limits": {"format": "byte"}}, "conditions": {"form": "list", "of": {"form": "object", "shape": "CertificateSigningRequestCondition"}, "distinct": {"type": ""}, "keys": ["type"]}},
        "ClusterTrustBundle": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "ClusterTrustBundle", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "ClusterTrustBundleSpec", "required": True},
        },
        "ClusterTrustBundleList": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ClusterTrustBundle"}, "required": True},
            "kind": {"fixed": "ClusterTrustBundleList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ClusterTrustBundleSpec": {"signer_name": {"wire": "signerName", "form": "string"}, "trust_bundle": {"wire": "trustBundle", "form": "string", "required": True}},
        "PodCertificateRequest": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "PodCertificateRequest", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "PodCertificateRequestSpec", "required": True},
            "status": {"form": "object", "shape": "PodCertificateRequestStatus"},
        },
        "PodCertificateRequestList": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PodCertificateRequest"}, "required": True},
            "kind": {"fixed": "PodCertificateRequestList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "PodCertificateRequestSpec": {
            "max_expiration_seconds": {"wire": "maxExpirationSeconds", "form": "integer", "limits": {"format": "int32"}},
            "node_name": {"wire": "nodeName", "form": "string", "required": True},
            "node_uid": {"wire": "nodeUID", "form": "string", "required": True},
            "pkix_public_key": {"wire": "pkixPublicKey", "form": "string", "limits": {"format": "byte"}},
            "pod_name": {"wire": "podName", "form": "string", "required": True},
            "pod_uid": {"wire": "podUID", "form": "string", "required": True},
            "proof_of_possession": {"wire": "proofOfPossession", "form": "string", "limits": {"format": "byte"}},
            "service_account_name": {"wire": "serviceAccountName", "form": "string", "required": True},
            "service_account_uid": {"wire": "serviceAccountUID", "form": "string", "required": True},
            "signer_name": {"wire": "signerName", "form": "string", "required": True},
            "stub_pkcs10_request": {"wire": "stubPKCS10Request", "form": "string", "required": True},
            "unverified_user_annotations": {"wire": "unverifiedUserAnnotations", "form": "map", "of": {"form": "string"}},
        },
        "PodCertificateRequestStatus": {
            "begin_refresh_at": {"wire": "beginRefreshAt", "form": "time"},
            "certificate_chain": {"wire": "certificateChain", "form": "string"},
            "conditions": {"form": "list", "of": {"form": "object", "shape": "meta.v1.Condition"}, "distinct": {"type": ""}, "keys": ["type"]},
            "not_after": {"wire": "notAfter", "form": "time"},
            "not_before": {"wire": "notBefore", "form": "time"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
