# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "meta.v1",
    "kinds": {"status": {"name": "Status", "role": "object", "shape": "Status", "sdk": "meta.v1.Status"}, "status_patch": {"name": "StatusPatch", "role": "patch", "shape": "Status", "sdk": "meta.v1.StatusPatch"}},
    "shapes": {
        "Condition": {
            "last_transition_time": {"wire": "lastTransitionTime", "form": "time", "required": True},
            "message": {"form": "string", "required": True},
            "observed_generation": {"wire": "observedGeneration", "form": "integer"},
            "reason": {"form": "string", "required": True},
            "status": {"form": "string", "required": True},
            "type": {"form": "string", "required": True},
        },
        "GroupResource": {"group": {"form": "string", "required": True}, "resource": {"form": "string", "required": True}},
        "LabelSelector": {"match_expressions": {"wire": "matchExpressions", "form": "list", "of": {"form": "object", "shape": "LabelSelectorRequirement"}}, "match_labels": {"wire": "matchLabels", "form": "map", "of": {"form": "string"}}},
        "LabelSelectorRequirement": {"key": {"form": "string", "required": True}, "operator": {"form": "string", "required": True}, "values": {"form": "list", "of": {"form": "string"}}},
        "ListMeta": {
            "continue_": {"wire": "continue", "form": "string"},
            "remaining_item_count": {"wire": "remainingItemCount", "form": "integer"},
            "resource_version": {"wire": "resourceVersion", "form": "string"},
            "self_link": {"wire": "selfLink", "form": "string"},
            "shard_info": {"wire": "shardInfo", "form": "object", "shape": "ShardInfo"},
        },
        "ManagedFieldsEntry": {
            "api_version": {"wire": "apiVersion", "form": "string"},
            "fields_type": {"wire": "fieldsType", "form": "string"},
            "fields_v1": {"wire": "fieldsV1", "form": "any"},
            "manager": {"form": "string"},
            "operation": {"form": "string"},
            "subresource": {"form": "string"},
            "time": {"form": "time"},
        },
        "ObjectMeta": {
            "annotations": {"form": "map", "of": {"form": "string"}},
            "cluster_name": {"wire": "clusterName", "form": "string"},
            "creation_timestamp": {"wire": "creationTimestamp", "form": "time"},
            "deletion_grace_period_seconds": {"wire": "deletionGracePeriodSeconds", "form": "integer"},
            "deletion_timestamp": {"wire": "deletionTimestamp", "form": "time"},
            "finalizers": {"form": "list", "of": {"form": "string"}, "distinct": {}},
            "generate_name": {"wire": "generateName", "form": "string"},
            "generation": {"form": "integer"},
            "labels": {"form": "map", "of": {"form": "string"}},
            "managed_fields": {"wire": "managedFields", "form": "list", "of": {"form": "object", "shape": "ManagedFieldsEntry"}},
            "name": {"form": "string"},
            "namespace": {"form": "string", "refers": ["/Namespace"]},
            "owner_references": {"wire": "ownerReferences", "form": "list", "of": {"form": "object", "shape": "OwnerReference", "refers": ["*"], "fills": ["apiVersion", "kind", "name", "uid"]}, "distinct": {"uid": ""}, "keys": ["uid", "name"]},
            "resource_version": {"wire": "resourceVersion", "form": "string"},
            "self_link": {"wire": "selfLink", "form": "string"},
            "uid": {"form": "string"},
        },
        "OwnerReference": {
            "api_version": {"wire": "apiVersion", "form": "string", "required": True},
            "block_owner_deletion": {"wire": "blockOwnerDeletion", "form": "boolean"},
            "controller": {"form": "boolean"},
            "kind": {"form": "string", "required": True},
            "name": {"form": "string", "refers": ["*"], "required": True},
            "uid": {"form": "string", "required": True},
        },
        "ShardInfo": {"selector": {"form": "string", "required": True}},
        "Status": {
            "api_version": {"wire": "apiVersion", "fixed": "v1", "form": "string"},
            "code": {"form": "integer", "limits": {"format": "int32"}},
            "details": {"form": "object", "shape": "StatusDetails"},
            "kind": {"fixed": "Status", "form": "string"},
            "message": {"form": "string"},
            "metadata": {"form": "object", "shape": "ListMeta"},
            "reason": {"form": "string"},
        },
        "StatusCause": {"field": {"form": "string"}, "message": {"form": "string"}, "reason": {"form": "string"}},
        "StatusDetails": {
            "causes": {"form": "list", "of": {"form": "object", "shape": "StatusCause"}},
            "group": {"form": "string"},
            "kind": {"form": "string"},
            "name": {"form": "string"},
            "retry_after_seconds": {"wire": "retryAfterSeconds", "form": "integer", "limits": {"format": "int32"}},
            "uid": {"form": "string"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
