# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "certificates.v1alpha1",
    "kinds": {
        "cluster_trust_bundle": {"name": "ClusterTrustBundle", "role": "object", "shape": "ClusterTrustBundle", "sdk": "certificates.v1alpha1.ClusterTrustBundle", "demands": ["spec"]},
        "cluster_trust_bundle_list": {"name": "ClusterTrustBundleList", "role": "list", "shape": "ClusterTrustBundleList", "sdk": "certificates.v1alpha1.ClusterTrustBundleList", "demands": ["items"]},
        "cluster_trust_bundle_patch": {"name": "ClusterTrustBundlePatch", "role": "patch", "shape": "ClusterTrustBundle", "sdk": "certificates.v1alpha1.ClusterTrustBundlePatch"},
    },
    "shapes": {
        "ClusterTrustBundle": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "ClusterTrustBundle", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "ClusterTrustBundleSpec", "required": True},
        },
        "ClusterTrustBundleList": {
            "api_version": {"wire": "apiVersion", "fixed": "certificates.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ClusterTrustBundle"}, "required": True},
            "kind": {"fixed": "ClusterTrustBundleList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ClusterTrustBundleSpec": {"signer_name": {"wire": "signerName", "form": "string"}, "trust_bundle": {"wire": "trustBundle", "form": "string", "required": True}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
