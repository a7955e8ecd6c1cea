# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "flowcontrol.v1beta3",
    "kinds": {
        "flow_schema": {"name": "FlowSchema", "role": "object", "shape": "FlowSchema", "sdk": "flowcontrol.v1beta3.FlowSchema", "without": ["status"]},
        "flow_schema_list": {"name": "FlowSchemaList", "role": "list", "shape": "FlowSchemaList", "sdk": "flowcontrol.v1beta3.FlowSchemaList", "demands": ["items"]},
        "flow_schema_patch": {"name": "FlowSchemaPatch", "role": "patch", "shape": "FlowSchema", "sdk": "flowcontrol.v1beta3.FlowSchemaPatch", "without": ["status"]},
        "priority_level_configuration": {"name": "PriorityLevelConfiguration", "role": "object", "shape": "PriorityLevelConfiguration", "sdk": "flowcontrol.v1beta3.PriorityLevelConfiguration", "without": ["status"]},
        "priority_level_configuration_list": {"name": "PriorityLevelConfigurationList", "role": "list", "shape": "PriorityLevelConfigurationList", "sdk": "flowcontrol.v1beta3.PriorityLevelConfigurationList", "demands": ["items"]},
        "priority_level_configuration_patch": {"name": "PriorityLevelConfigurationPatch", "role": "patch", "shape": "PriorityLevelConfiguration", "sdk": "flowcontrol.v1beta3.PriorityLevelConfigurationPatch", "without": ["status"]},
    },
    "shapes": {
        "ExemptPriorityLevelConfiguration": {"lendable_percent": {"wire": "lendablePercent", "form": "integer", "limits": {"format": "int32"}}, "nominal_concurrency_shares": {"wire": "nominalConcurrencyShares", "form": "integer", "limits": {"format": "int32"}}},
        "FlowDistinguisherMethod": {"type": {"form": "string", "required": True}},
        "FlowSchema": {
            "api_version": {"wire": "apiVersion", "fixed": "flowcontrol.apiserver.k8s.io/v1beta3", "form": "string"},
            "kind": {"fixed": "FlowSchema", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "FlowSchemaSpec"},
            "status": {"form": "object", "shape": "FlowSchemaStatus"},
        },
        "FlowSchemaCondition": {"last_transition_time": {"wire": "lastTransitionTime", "form": "time"}, "message": {"form": "string"}, "reason": {"form": "string"}, "status": {"form": "string"}, "type": {"form": "string"}},
        "FlowSchemaList": {
            "api_version": {"wire": "apiVersion", "fixed": "flowcontrol.apiserver.k8s.io/v1beta3", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "FlowSchema"}, "required": True},
            "kind": {"fixed": "FlowSchemaList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "FlowSchemaSpec": {
            "distinguisher_method": {"wire": "distinguisherMethod", "form": "object", "shape": "FlowDistinguisherMethod"},
            "matching_precedence": {"wire": "matchingPrecedence", "form": "integer", "limits": {"format": "int32"}},
            "priority_level_configuration": {"wire": "priorityLevelConfiguration", "form": "object", "shape": "PriorityLevelConfigurationReference", "required": True},
            "rules": {"form": "list", "of": {"form": "object", "shape": "PolicyRulesWithSubjects"}},
        },
        "FlowSchemaStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "FlowSchemaCondition"}, "distinct": {"type": None}, "keys": ["type"]}},
        "GroupSubject": {"name": {"form": "string", "required": True}},
        "LimitResponse": {"queuing": {"form": "object", "shape": "QueuingConfiguration"}, "type": {"form": "string", "required": True}},
        "LimitedPriorityLevelConfiguration": {
            "borrowing_limit_percent": {"wire": "borrowingLimitPercent", "form": "integer", "limits": {"format": "int32"}},
            "lendable_percent": {"wire": "lendablePercent", "form": "integer", "limits": {"format": "int32"}},
            "limit_response": {"wire": "limitResponse", "form": "object", "shape": "LimitResponse"},
            "nominal_concurrency_shares": {"wire": "nominalConcurrencyShares", "form": "integer", "limits": {"format": "int32"}},
        },
        "NonResourcePolicyRule": {"non_resource_urls": {"wire": "nonResourceURLs", "form": "list", "of": {"form": "string"}, "distinct": {}, "required": True}, "verbs": {"form": "list", "of": {"form": "string"}, "distinct": {}, "required": True}},
        "PolicyRulesWithSubjects": {
            "non_resource_rules": {"wire": "nonResourceRules", "form": "list", "of": {"form": "object", "shape": "NonResourcePolicyRule"}},
            "resource_rules": {"wire": "resourceRules", "form": "list", "of": {"form": "object", "shape": "ResourcePolicyRule"}},
            "subjects": {"form": "list", "of": {"form": "object", "shape": "Subject"}, "required": True},
        },
        "PriorityLevelConfiguration": {
            "api_version": {"wire": "apiVersion", "fixed": "flowcontrol.apiserver.k8s.io/v1beta3", "form": "string"},
            "kind": {"fixed": "PriorityLevelConfiguration", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "PriorityLevelConfigurationSpec"},
            "status": {"form": "object", "shape": "PriorityLevelConfigurationStatus"},
        },
        "PriorityLevelConfigurationCondition": {"last_transition_time": {"wire": "lastTransitionTime", "form": "time"}, "message": {"form": "string"}, "reason": {"form": "string"}, "status": {"form": "string"}, "type": {"form": "string"}},
        "PriorityLevelConfigurationList": {
            "api_version": {"wire": "apiVersion", "fixed": "flowcontrol.apiserver.k8s.io/v1beta3", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PriorityLevelConfiguration"}, "required": True},
            "kind": {"fixed": "PriorityLevelConfigurationList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "PriorityLevelConfigurationReference": {"name": {"form": "string", "required": True}},
        "PriorityLevelConfigurationSpec": {"exempt": {"form": "object", "shape": "ExemptPriorityLevelConfiguration"}, "limited": {"form": "object", "shape": "LimitedPriorityLevelConfiguration"}, "type": {"form": "string", "required": True}},
        "PriorityLevelConfigurationStatus": {"conditions": {"form": "list", "of": {"form": "object", "shape": "PriorityLevelConfigurationCondition"}, "distinct": {"type": None}, "keys": ["type"]}},
        "QueuingConfiguration": {"hand_size": {"wire": "handSize", "form": "integer", "limits": {"format": "int32"}}, "queue_length_limit": {"wire": "queueLengthLimit", "form": "integer", "limits": {"format": "int32"}}, "queues": {"form": "integer", "limits": {"format": "int32"}}},
        "ResourcePolicyRule": {
            "api_groups": {"wire": "apiGroups", "form": "list", "of": {"form": "string"}, "distinct": {}, "required": True},
            "cluster_scope": {"wire": "clusterScope", "form": "boolean"},
            "namespaces": {"form": "list", "of": {"form": "string"}, "distinct": {}},
            "resources": {"form": "list", "of": {"form": "string"}, "distinct": {}, "required": True},
            "verbs": {"form": "list", "of": {"form": "string"}, "distinct": {}, "required": True},
        },
        "ServiceAccountSubject": {"name": {"form": "string", "required": True}, "namespace": {"form": "string", "refers": ["/Namespace"], "required": True}},
        "Subject": {"group": {"form": "object", "shape": "GroupSubject"}, "kind": {"form": "string", "required": True}, "service_account": {"wire": "serviceAccount", "form": "object", "shape": "ServiceAccountSubject"}, "user": {"form": "object", "shape": "UserSubject"}},
        "UserSubject": {"name": {"form": "string", "required": True}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
