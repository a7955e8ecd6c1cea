# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "discovery.v1",
    "kinds": {
        "endpoint_slice": {"name": "EndpointSlice", "role": "object", "shape": "EndpointSlice", "sdk": "discovery.v1.EndpointSlice", "namespaced": True, "demands": ["address_type"]},
        "endpoint_slice_list": {"name": "EndpointSliceList", "role": "list", "shape": "EndpointSliceList", "sdk": "discovery.v1.EndpointSliceList", "demands": ["items"]},
        "endpoint_slice_patch": {"name": "EndpointSlicePatch", "role": "patch", "shape": "EndpointSlice", "sdk": "discovery.v1.EndpointSlicePatch", "namespaced": True},
    },
    "shapes": {
        "Endpoint": {
            "addresses": {"form": "list", "of": {"form": "string"}, "distinct": {}, "required": True},
            "conditions": {"form": "object", "shape": "EndpointConditions"},
            "deprecated_topology": {"wire": "deprecatedTopology", "form": "map", "of": {"form": "string"}},
            "hints": {"form": "object", "shape": "EndpointHints"},
            "hostname": {"form": "string"},
            "node_name": {"wire": "nodeName", "form": "string"},
            "target_ref": {"wire": "targetRef", "form": "object", "shape": "core.v1.ObjectReference"},
            "zone": {"form": "string"},
        },
        "EndpointConditions": {"ready": {"form": "boolean"}, "serving": {"form": "boolean"}, "terminating": {"form": "boolean"}},
        "EndpointHints": {"for_nodes": {"wire": "forNodes", "form": "list", "of": {"form": "object", "shape": "ForNode"}, "keys": ["name"]}, "for_zones": {"wire": "forZones", "form": "list", "of": {"form": "object", "shape": "ForZone"}, "keys": ["name"]}},
        "EndpointPort": {"app_protocol": {"wire": "appProtocol", "form": "string"}, "name": {"form": "string"}, "port": {"form": "integer", "limits": {"format": "int32"}}, "protocol": {"form": "string", "enum": ["SCTP", "TCP", "UDP"]}},
        "EndpointSlice": {
            "address_type": {"wire": "addressType", "form": "string", "enum": ["FQDN", "IPv4", "IPv6"], "required": True},
            "api_version": {"wire": "apiVersion", "fixed": "discovery.k8s.io/v1", "form": "string"},
            "endpoints": {"form": "list", "of": {"form": "object", "shape": "Endpoint"}},
            "kind": {"fixed": "EndpointSlice", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "ports": {"form": "list", "of": {"form": "object", "shape": "EndpointPort"}, "keys": ["name"]},
        },
        "EndpointSliceList": {
            "api_version": {"wire": "apiVersion", "fixed": "discovery.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "EndpointSlice"}, "required": True},
            "kind": {"fixed": "EndpointSliceList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ForNode": {"name": {"form": "string", "required": True}},
        "ForZone": {"name": {"form": "string"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
