# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "yaml.v2",
    "kinds": {
        "config_file": {"name": "ConfigFile", "role": "files", "shape": "ConfigFile", "sdk": "yaml.v2.ConfigFile", "unreadable": True, "demands": ["file"]},
        "config_group": {"name": "ConfigGroup", "role": "files", "shape": "ConfigGroup", "sdk": "yaml.v2.ConfigGroup", "unreadable": True},
    },
    "shapes": {
        "ConfigFile": {"file": {"form": "string", "required": True}, "resource_prefix": {"wire": "resourcePrefix", "form": "string"}, "skip_await": {"wire": "skipAwait", "form": "boolean"}},
        "ConfigGroup": {"files": {"form": "list", "of": {"form": "string"}}, "objs": {"form": "list", "of": {"form": "any"}}, "resource_prefix": {"wire": "resourcePrefix", "form": "string"}, "skip_await": {"wire": "skipAwait", "form": "boolean"}, "yaml": {"form": "string"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
