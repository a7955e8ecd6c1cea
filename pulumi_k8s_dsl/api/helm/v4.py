# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "helm.v4",
    "kinds": {"chart": {"name": "Chart", "role": "chart", "shape": "Chart", "sdk": "helm.v4.Chart", "namespaced": True, "unreadable": True, "demands": ["chart"]}},
    "shapes": {
        "Chart": {
            "chart": {"form": "string", "required": True},
            "dependency_update": {"wire": "dependencyUpdate", "form": "boolean"},
            "devel": {"form": "boolean"},
            "include_hooks": {"wire": "includeHooks", "form": "boolean"},
            "keyring": {"form": "asset"},
            "name": {"form": "string"},
            "namespace": {"form": "string", "refers": ["/Namespace"]},
            "plain_http": {"wire": "plainHttp", "form": "boolean"},
            "post_renderer": {"wire": "postRenderer", "form": "object", "shape": "PostRenderer"},
            "repository_opts": {"wire": "repositoryOpts", "form": "object", "shape": "RepositoryOpts"},
            "resource_prefix": {"wire": "resourcePrefix", "form": "string"},
            "skip_await": {"wire": "skipAwait", "form": "boolean"},
            "skip_crds": {"wire": "skipCrds", "form": "boolean"},
            "value_yaml_files": {"wire": "valueYamlFiles", "form": "list", "of": {"form": "asset"}},
            "values": {"form": "any"},
            "verify": {"form": "boolean"},
            "version": {"form": "string"},
        },
        "PostRenderer": {"args": {"form": "list", "of": {"form": "string"}}, "command": {"form": "string", "required": True}},
        "RepositoryOpts": {"ca_file": {"wire": "caFile", "form": "asset"}, "cert_file": {"wire": "certFile", "form": "asset"}, "key_file": {"wire": "keyFile", "form": "asset"}, "password": {"form": "string", "secret": True}, "repo": {"form": "string"}, "username": {"form": "string"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
