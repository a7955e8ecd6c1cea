"""Rules that the API server enforces, over plain trees."""

from __future__ import annotations

from importlib import import_module

from .._core.schema import Rule, Shape

# The modules that hold each API group's rules. A program loads those of the groups that it uses.
SUBJECTS = {
    "admissionregistration": ["webhooks"],
    "apiextensions": ["extensions"],
    "apiregistration": ["extensions"],
    "apps": ["workloads"],
    "autoscaling": ["autoscaling"],
    "batch": ["jobs"],
    "coordination": ["leases"],
    "core": [
        *("config", "containers", "events", "placement", "pods", "quotas"),
        *("security", "services", "storage", "volumes", "workloads"),
    ],
    "discovery": ["services"],
    "events": ["events"],
    "flowcontrol": ["flow_control"],
    "meta": ["metadata"],
    "networking": ["networking"],
    "node": ["placement"],
    "policy": ["workloads"],
    "rbac": ["rbac"],
    "resource": ["devices"],
    "scheduling": ["priorities"],
    "storage": ["storage"],
}


def subjects(group: str) -> list[str]:
    return [*SUBJECTS.get(group, ()), "empty_text"]


def rules_for(shape: Shape) -> list[Rule]:
    from . import field_types, metadata

    module = shape.catalog.sdk
    if module is None:
        from . import crd_schema

        return [
            *metadata.identity_rules(shape, ()),
            *field_types.custom_resource_rules(shape),
            *crd_schema.rules_for(shape),
        ]
    group = module.partition(".")[0]
    keys = (f"{group}.{shape.name}", f"{module}.{shape.name}")
    tables = [import_module(f"{__name__}.{name}").RULES for name in subjects(group)]
    return [
        *metadata.identity_rules(shape, keys),
        *field_types.built_in_rules(shape),
        *(rule for table in tables for key in keys for rule in table.get(key, ())),
    ]
