# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "helm.v3",
    "kinds": {"release": {"name": "Release", "role": "chart", "shape": "Release", "sdk": "helm.v3.Release", "namespaced": True, "demands": ["chart"]}},
    "shapes": {
        "Release": {
            "allow_null_values": {"wire": "allowNullValues", "form": "boolean"},
            "atomic": {"form": "boolean"},
            "chart": {"form": "string", "required": True},
            "cleanup_on_fail": {"wire": "cleanupOnFail", "form": "boolean"},
            "compat": {"form": "string", "enum": ["true"]},
            "create_namespace": {"wire": "createNamespace", "form": "boolean"},
            "dependency_update": {"wire": "dependencyUpdate", "form": "boolean"},
            "description": {"form": "string"},
            "devel": {"form": "boolean"},
            "disable_crd_hooks": {"wire": "disableCRDHooks", "form": "boolean"},
            "disable_openapi_validation": {"wire": "disableOpenapiValidation", "form": "boolean"},
            "disable_webhooks": {"wire": "disableWebhooks", "form": "boolean"},
            "force_update": {"wire": "forceUpdate", "form": "boolean"},
            "keyring": {"form": "string"},
            "lint": {"form": "boolean"},
            "manifest": {"form": "any"},
            "max_history": {"wire": "maxHistory", "form": "integer"},
            "name": {"form": "string"},
            "namespace": {"form": "string", "refers": ["/Namespace"]},
            "postrender": {"form": "string"},
            "recreate_pods": {"wire": "recreatePods", "form": "boolean"},
            "render_subchart_notes": {"wire": "renderSubchartNotes", "form": "boolean"},
            "replace": {"form": "boolean"},
            "repository_opts": {"wire": "repositoryOpts", "form": "object", "shape": "RepositoryOpts"},
            "reset_values": {"wire": "resetValues", "form": "boolean"},
            "resource_names": {"wire": "resourceNames", "form": "map", "of": {"form": "list", "of": {"form": "string"}}},
            "reuse_values": {"wire": "reuseValues", "form": "boolean"},
            "skip_await": {"wire": "skipAwait", "form": "boolean"},
            "skip_crds": {"wire": "skipCrds", "form": "boolean"},
            "take_ownership": {"wire": "takeOwnership", "form": "boolean"},
            "timeout": {"form": "integer"},
            "value_yaml_files": {"wire": "valueYamlFiles", "form": "list", "of": {"form": "asset"}},
            "values": {"form": "any"},
            "verify": {"form": "boolean"},
            "version": {"form": "string"},
            "wait_for_jobs": {"wire": "waitForJobs", "form": "boolean"},
        },
        "RepositoryOpts": {
            "ca_file": {"wire": "caFile", "form": "string"},
            "cert_file": {"wire": "certFile", "form": "string"},
            "key_file": {"wire": "keyFile", "form": "string"},
            "password": {"form": "string", "secret": True},
            "repo": {"form": "string"},
            "username": {"form": "string"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
