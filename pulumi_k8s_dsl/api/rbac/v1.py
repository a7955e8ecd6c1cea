# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "rbac.v1",
    "kinds": {
        "cluster_role": {"name": "ClusterRole", "role": "object", "shape": "ClusterRole", "sdk": "rbac.v1.ClusterRole"},
        "cluster_role_binding": {"name": "ClusterRoleBinding", "role": "object", "shape": "ClusterRoleBinding", "sdk": "rbac.v1.ClusterRoleBinding", "demands": ["role_ref"]},
        "cluster_role_binding_list": {"name": "ClusterRoleBindingList", "role": "list", "shape": "ClusterRoleBindingList", "sdk": "rbac.v1.ClusterRoleBindingList", "demands": ["items"]},
        "cluster_role_binding_patch": {"name": "ClusterRoleBindingPatch", "role": "patch", "shape": "ClusterRoleBinding", "sdk": "rbac.v1.ClusterRoleBindingPatch"},
        "cluster_role_list": {"name": "ClusterRoleList", "role": "list", "shape": "ClusterRoleList", "sdk": "rbac.v1.ClusterRoleList", "demands": ["items"]},
        "cluster_role_patch": {"name": "ClusterRolePatch", "role": "patch", "shape": "ClusterRole", "sdk": "rbac.v1.ClusterRolePatch"},
        "role": {"name": "Role", "role": "object", "shape": "Role", "sdk": "rbac.v1.Role", "namespaced": True},
        "role_binding": {"name": "RoleBinding", "role": "object", "shape": "RoleBinding", "sdk": "rbac.v1.RoleBinding", "namespaced": True, "demands": ["role_ref"]},
        "role_binding_list": {"name": "RoleBindingList", "role": "list", "shape": "RoleBindingList", "sdk": "rbac.v1.RoleBindingList", "demands": ["items"]},
        "role_binding_patch": {"name": "RoleBindingPatch", "role": "patch", "shape": "RoleBinding", "sdk": "rbac.v1.RoleBindingPatch", "namespaced": True},
        "role_list": {"name": "RoleList", "role": "list", "shape": "RoleList", "sdk": "rbac.v1.RoleList", "demands": ["items"]},
        "role_patch": {"name": "RolePatch", "role": "patch", "shape": "Role", "sdk": "rbac.v1.RolePatch", "namespaced": True},
    },
    "shapes": {
        "AggregationRule": {"cluster_role_selectors": {"wire": "clusterRoleSelectors", "form": "list", "of": {"form": "object", "shape": "meta.v1.LabelSelector"}}},
        "ClusterRole": {
            "aggregation_rule": {"wire": "aggregationRule", "form": "object", "shape": "AggregationRule"},
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "kind": {"fixed": "ClusterRole", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "rules": {"form": "list", "of": {"form": "object", "shape": "PolicyRule"}},
        },
        "ClusterRoleBinding": {
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "kind": {"fixed": "ClusterRoleBinding", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "role_ref": {"wire": "roleRef", "form": "object", "shape": "RoleRef", "refers": ["rbac.authorization.k8s.io/Role", "rbac.authorization.k8s.io/ClusterRole"], "fills": ["apiGroup", "kind", "name"], "required": True},
            "subjects": {"form": "list", "of": {"form": "object", "shape": "Subject", "refers": ["/ServiceAccount"], "fills": ["kind", "name", "namespace"]}, "keys": ["name"]},
        },
        "ClusterRoleBindingList": {
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ClusterRoleBinding"}, "required": True},
            "kind": {"fixed": "ClusterRoleBindingList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "ClusterRoleList": {
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "ClusterRole"}, "required": True},
            "kind": {"fixed": "ClusterRoleList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "PolicyRule": {
            "api_groups": {"wire": "apiGroups", "form": "list", "of": {"form": "string"}},
            "non_resource_urls": {"wire": "nonResourceURLs", "form": "list", "of": {"form": "string"}},
            "resource_names": {"wire": "resourceNames", "form": "list", "of": {"form": "string", "refers": ["*"]}},
            "resources": {"form": "list", "of": {"form": "string"}},
            "verbs": {"form": "list", "of": {"form": "string"}, "required": True},
        },
        "Role": {
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "kind": {"fixed": "Role", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "rules": {"form": "list", "of": {"form": "object", "shape": "PolicyRule"}},
        },
        "RoleBinding": {
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "kind": {"fixed": "RoleBinding", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "role_ref": {"wire": "roleRef", "form": "object", "shape": "RoleRef", "refers": ["rbac.authorization.k8s.io/Role", "rbac.authorization.k8s.io/ClusterRole"], "fills": ["apiGroup", "kind", "name"], "required": True},
            "subjects": {"form": "list", "of": {"form": "object", "shape": "Subject", "refers": ["/ServiceAccount"], "fills": ["kind", "name", "namespace"]}, "keys": ["name"]},
        },
        "RoleBindingList": {
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "RoleBinding"}, "required": True},
            "kind": {"fixed": "RoleBindingList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "RoleList": {
            "api_version": {"wire": "apiVersion", "fixed": "rbac.authorization.k8s.io/v1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "Role"}, "required": True},
            "kind": {"fixed": "RoleList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "RoleRef": {"api_group": {"wire": "apiGroup", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "refers": ["rbac.authorization.k8s.io/Role", "rbac.authorization.k8s.io/ClusterRole"], "required": True}},
        "Subject": {"api_group": {"wire": "apiGroup", "form": "string"}, "kind": {"form": "string", "required": True}, "name": {"form": "string", "refers": ["/ServiceAccount"], "required": True}, "namespace": {"form": "string", "refers": ["/Namespace"]}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
