# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "",
    "kinds": {"provider": {"name": "Provider", "role": "provider", "shape": "Provider", "sdk": "Provider", "unreadable": True}},
    "shapes": {
        "HelmReleaseSettings": {
            "driver": {"form": "string"},
            "plugins_path": {"wire": "pluginsPath", "form": "string"},
            "registry_config_path": {"wire": "registryConfigPath", "form": "string"},
            "repository_cache": {"wire": "repositoryCache", "form": "string"},
            "repository_config_path": {"wire": "repositoryConfigPath", "form": "string"},
        },
        "KubeClientSettings": {"burst": {"form": "integer"}, "qps": {"form": "number"}, "timeout": {"form": "integer"}},
        "Provider": {
            "always_render": {"wire": "alwaysRender", "form": "boolean"},
            "cluster": {"form": "string"},
            "cluster_identifier": {"wire": "clusterIdentifier", "form": "string"},
            "context": {"form": "string"},
            "delete_unreachable": {"wire": "deleteUnreachable", "form": "boolean"},
            "enable_config_map_mutable": {"wire": "enableConfigMapMutable", "form": "boolean"},
            "enable_patch_force": {"wire": "enablePatchForce", "form": "boolean"},
            "enable_secret_mutable": {"wire": "enableSecretMutable", "form": "boolean"},
            "enable_server_side_apply": {"wire": "enableServerSideApply", "form": "boolean"},
            "helm_release_settings": {"wire": "helmReleaseSettings", "form": "object", "shape": "HelmReleaseSettings"},
            "kube_client_settings": {"wire": "kubeClientSettings", "form": "object", "shape": "KubeClientSettings"},
            "kubeconfig": {"form": "string", "secret": True},
            "namespace": {"form": "string"},
            "render_yaml_to_directory": {"wire": "renderYamlToDirectory", "form": "string"},
            "skip_update_unreachable": {"wire": "skipUpdateUnreachable", "form": "boolean"},
            "suppress_deprecation_warnings": {"wire": "suppressDeprecationWarnings", "form": "boolean"},
            "suppress_helm_hook_warnings": {"wire": "suppressHelmHookWarnings", "form": "boolean"},
            "upsert_existing_objects": {"wire": "upsertExistingObjects", "form": "boolean"},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
