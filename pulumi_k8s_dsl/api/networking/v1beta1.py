# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "networking.v1beta1",
    "kinds": {
        "ip_address": {"name": "IPAddress", "role": "object", "shape": "IPAddress", "sdk": "networking.v1beta1.IPAddress", "demands": ["spec"]},
        "ip_address_list": {"name": "IPAddressList", "role": "list", "shape": "IPAddressList", "sdk": "networking.v1beta1.IPAddressList", "demands": ["items"]},
        "ip_address_patch": {"name": "IPAddressPatch", "role": "patch", "shape": "IPAddress", "sdk": "networking.v1beta1.IPAddressPatch"},
        "ingress": {"name": "Ingress", "role": "object", "shape": "Ingress", "sdk": "networking.v1beta1.Ingress", "namespaced": True, "without": ["status"]},
        "ingress_class": {"name": "IngressClass", "role": "object", "shape": "IngressClass", "sdk": "networking.v1beta1.IngressClass"},
        "ingress_class_list": {"name": "IngressClassList", "role": "list", "shape": "IngressClassList", "sdk": "networking.v1beta1.IngressClassList", "demands": ["items"]},
        "ingress_class_patch": {"name": "IngressClassPatch", "role": "patch", "shape": "IngressClass", "sdk": "networking.v1beta1.IngressClassPatch"},
        "ingress_list": {"name": "IngressList", "role": "list", "shape": "IngressList", "sdk": "networking.v1beta1.IngressList", "demands": ["items"]},
        "ingress_patch": {"name": "IngressPatch", "role": "patch", "shape": "Ingress", "sdk": "networking.v1beta1.IngressPatch", "namespaced": True, "without": ["status"]},
        "service_cidr": {"name": "ServiceCIDR", "role": "object", "shape": "ServiceCIDR", "sdk": "networking.v1beta1.ServiceCIDR", "without": ["status"]},
        "service_cidr_list": {"name": "ServiceCIDRList", "role": "list", "shape": "ServiceCIDRList", "sdk": "networking.v1beta1.ServiceCIDRList", "demands": ["items"]},
        "service_cidr_patch": {"name": "ServiceCIDRPatch", "role": "patch", "shape": "ServiceCIDR", "sdk": "networking.v1beta1.ServiceCIDRPatch", "without": ["status"]},
    },
    "shapes": {
        "HTTPIngressPath": {"backend": {"form": "object", "shape": "IngressBackend", "required": True}, "path": {"form": "string"}, "path_type": {"wire": "pathType", "form": "string"}},
        "HTTPIngressRuleValue": {"paths": {"form": "list", "of": {"form": "object", "shape": "HTTPIngressPath"}, "required": True}},
        "IPAddress": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "IPAddress", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "IPAddressSpec", "required": True},
        },
        "IPAddressList": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "IPAddress"}, "required": True},
            "kind": {"fixed": "IPAddressList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "IPAddressSpec": {"parent_ref": {"wire": "parentRef", "form": "object", "shape": "ParentReference", "required": True}},
        "Ingress": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "Ingress", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "IngressSpec"},
            "status": {"form": "object", "shape": "IngressStatus"},
        },
        "IngressBackend": {
            "resource": {"form": "object", "shape": "core.v1.TypedLocalObjectReference"},
            "service_name": {"wire": "serviceName", "form": "string", "refers": ["/Service"], "required": True},
            "service_port": {"wire": "servicePort", "form": "int-or-string", "required": True},
        },
        "IngressClass": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "IngressClass", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "IngressClassSpec"},
        },
        "IngressClassList": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "IngressClass"}, "required": True},
            "kind": {"fixed": "IngressClassList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "IngressClassSpec": {"controller": {"form": "string"}, "parameters": {"form": "object", "shape": "core.v1.TypedLocalObjectReference"}},
        "IngressList": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Ingress"}, "required": True},
            "kind": {"fixed": "IngressList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "IngressRule": {"host": {"form": "string"}, "http": {"form": "object", "shape": "HTTPIngressRuleValue"}},
        "IngressSpec": {
            "backend": {"form": "object", "shape": "IngressBackend"},
            "ingress_class_name": {"wire": "ingressClassName", "form": "string", "refers": ["networking.k8s.io/IngressClass"]},
            "rules": {"form": "list", "of": {"form": "object", "shape": "IngressRule"}, "keys": ["host"]},
            "tls": {"form": "list", "of": {"form": "object", "shape": "IngressTLS"}},
        },
        "IngressStatus": {"load_balancer": {"wire": "loadBalancer", "form": "object", "shape": "core.v1.LoadBalancerStatus"}},
        "IngressTLS": {"hosts": {"form": "list", "of": {"form": "string"}}, "secret_name": {"wire": "secretName", "form": "string", "refers": ["/Secret"]}},
        "ParentReference": {"group": {"form": "string"}, "name": {"form": "string", "required": True}, "namespace": {"form": "string", "refers": ["/Namespace"]}, "resource": {"form": "string", "required": True}},
        "ServiceCIDR": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "kind": {"fixed": "ServiceCIDR", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "ServiceCIDRSpec"},
            "status": {"form": "object", "shape": "ServiceCIDRStatus"},
        },
        "ServiceCIDRList": {
            "api_version": {"wire": "apiVersion", "fixed": "networking.k8s.io/v1beta1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ServiceCIDR"}, "required": True},
            "kind": {"fixed": "ServiceCIDRList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ServiceCIDRSpec": {"cidrs": {"form": "list", "of": {"form": "string"}}},
        "ServiceCIDRStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "meta.v1.Condition"}, "distinct": {"type": ""}, "keys": ["type"]}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
