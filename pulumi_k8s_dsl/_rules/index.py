"""Which rules apply to a shape."""

from importlib import import_module

from .._schema.shapes import Shape
from . import field_types, metadata
from .rule import Rule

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
    return [*SUBJECTS.get(group, ()), "empty_text", "advice", "deprecated"]


def rules_by_field(shape: Shape) -> dict[str | None, list[Rule]]:
    """By the field that they are given; None is the object. The shape keeps them."""
    rules: dict[str | None, list[Rule]] = {}
    for rule in _rules_for(shape.base):
        rules.setdefault(rule.field, []).append(rule)
    shape.rules = rules
    return rules


def _rules_for(shape: Shape) -> list[Rule]:
    module = shape.catalog.sdk
    if shape.is_values:
        from . import chart_values

        return chart_values.rules_for(shape)
    if "chart" in shape.catalog.facts:
        kinds = shape.catalog.facts["kinds"].values()
        (original,) = (kind["sdk"] for kind in kinds if kind["name"] == shape.name)
        return _rules_for(shape.catalog.shape(original))
    if module is None:
        from . import advice, crd_schema

        is_resources = shape.like and shape.like.name == "ResourceRequirements"
        return [
            *(advice.RULES["core.ResourceRequirements"] if is_resources else ()),
            *metadata.identity_rules(shape, ()),
            *field_types.custom_resource_rules(shape),
            *crd_schema.rules_for(shape),
        ]
    group = module.partition(".")[0]
    keys = (f"{group}.{shape.name}", f"{module}.{shape.name}")
    tables = [import_module(f"{__package__}.{name}").RULES for name in subjects(group)]
    return [
        *metadata.identity_rules(shape, keys),
        *field_types.built_in_rules(shape),
        *(rule for table in tables for key in keys for rule in table.get(key, ())),
    ]
