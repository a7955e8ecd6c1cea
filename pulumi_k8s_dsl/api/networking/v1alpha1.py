# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "networking.v1alpha1",
    "kinds": {
        "cluster_cidr": {"name": "ClusterCIDR", "role": "object", "shape": "ClusterCIDR", "sdk": "networking.v1alpha1.ClusterCIDR"},
        "cluster_cidr_list": {"name": "ClusterCIDRList", "role": "list", "shape": "ClusterCIDRList", "sdk": "networking.v1alpha1.ClusterCIDRList", "demands": ["items"]},
        "cluster_cidr_patch": {"name": "ClusterCIDRPatch", "role": "patch", "shape": "ClusterCIDR", "sdk": "networking.v1alpha1.ClusterCIDRPatch"},
        "ip_address": {"name": "IPAddress", "role": "object", "shape": "IPAddress", "sdk": "networking.v1alpha1.IPAddress"},
        "ip_address_list": {"name": "IPAddressList", "role": "list", "shape": "IPAddressList", "sdk": "networking.v1alpha1.IPAddressList", "demands": ["items"]},
        "ip_address_patch": {"name": "IPAddressPatch", "role": "patch", "shape": "IPAddress", "sdk": "networking.v1alpha1.IPAddressPatch"},
        "service_cidr": {"name": "ServiceCIDR", "role": "object", "shape": "ServiceCIDR", "sdk": "networking.v1alpha1.ServiceCIDR", "without": ["status"]},
        "service_cidr_list": {"name": "ServiceCIDRList", "role": "list", "shape": "ServiceCIDRList", "sdk": "networking.v1alpha1.ServiceCIDRList", "demands": ["items"]},
        "service_cidr_patch": {"name": "ServiceCIDRPatch", "role": "patch", "shape": "ServiceCIDR", "sdk": "networking.v1alpha1.ServiceCIDRPatch", "without": ["status"]},
    },
    "shapes": {
        "ClusterCIDR": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "ClusterCIDR", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "ClusterCIDRSpec"},
        },
        "ClusterCIDRList": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ClusterCIDR"}, "required": True},
            "kind": {"fixed": "ClusterCIDRList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ClusterCIDRSpec": {"ipv4": {"form": "string"}, "ipv6": {"form": "string"}, "node_selector": {"wire": "nodeSelector", "form": "object", "shape": "core.v1.NodeSelector"}, "per_node_host_bits": {"wire": "perNodeHostBits", "form": "integer", "required": True}},
        "IPAddress": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "IPAddress", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "IPAddressSpec"},
        },
        "IPAddressList": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "IPAddress"}, "required": True},
            "kind": {"fixed": "IPAddressList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "IPAddressSpec": {"parent_ref": {"wire": "parentRef", "form": "object", "shape": "ParentReference", "required": True}},
        "ParentReference": {"group": {"form": "string"}, "name": {"form": "string", "required": True}, "namespace": {"form": "string", "refers": ["/Namespace"]}, "resource": {"form": "string", "required": True}, "uid": {"form": "string"}},
        "ServiceCIDR": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "ServiceCIDR", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "ServiceCIDRSpec"},
            "status": {"form": "object", "shape": "ServiceCIDRStatus"},
        },
        "ServiceCIDRList": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ServiceCIDR"}, "required": True},
            "kind": {"fixed": "ServiceCIDRList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ServiceCIDRSpec": {"cidrs": {"form": "list", "of": {"form": "string"}}},
        "ServiceCIDRStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "meta.v1.Condition"}, "distinct": {"type": ""}, "keys": ["type"]}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
