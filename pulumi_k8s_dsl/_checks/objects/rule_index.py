"""Which rules apply to a shape."""

from types import ModuleType

from ..._model.schema.shapes import Shape
from ..rules import advice, deprecated, empty_text, field_types, metadata
from ..rules.rule import Rule, Rules

_FOR_EVERY_GROUP = empty_text.RULES, advice.RULES, deprecated.RULES


def tables_for(group: str) -> list[Rules]:
    """A program loads only the rules of the API groups that it uses."""
    return [*(module.RULES for module in _subjects(group)), *_FOR_EVERY_GROUP]


def _subjects(group: str) -> list[ModuleType]:
    match group:
        case "core" | "apps" | "batch" | "policy" | "node" | "autoscaling":
            from ..cluster import config_data, events, quotas, services, storage
            from ..pods import (
                autoscaling,
                containers,
                jobs,
                placement,
                pod_specs,
                security,
                starting,
                volumes,
                workloads,
            )

            return [
                *(config_data, containers, events, placement, pod_specs, quotas, security),
                *(services, starting, storage, volumes, workloads, jobs, autoscaling),
            ]
        case "networking" | "discovery" | "storage" | "events":
            from ..cluster import events, networking, services, storage

            return [events, networking, services, storage]
        case "coordination" | "rbac" | "scheduling" | "flowcontrol":
            from ..cluster import flow_control, leases, priorities, rbac

            return [flow_control, leases, priorities, rbac]
        case "admissionregistration" | "apiextensions" | "apiregistration" | "resource":
            from ..cluster import devices, extensions, webhooks

            return [devices, extensions, webhooks]
        case _:
            return [metadata]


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
        from . import value_rules as chart_values

        return chart_values.rules_for(shape)
    if "chart" in shape.catalog.facts:
        kinds = shape.catalog.facts["kinds"].values()
        (original,) = (kind["sdk"] for kind in kinds if kind["name"] == shape.name)
        return _rules_for(shape.catalog.shape(original))
    if module is None:
        from ..crds import crd_schema

        is_resources = shape.like and shape.like.name == "ResourceRequirements"
        return [
            *(advice.RULES["core.ResourceRequirements"] if is_resources else ()),
            *metadata.identity_rules(shape, ()),
            *field_types.custom_resource_rules(shape),
            *crd_schema.rules_for(shape),
        ]
    group = module.partition(".")[0]
    keys = (f"{group}.{shape.name}", f"{module}.{shape.name}")
    return [
        *metadata.identity_rules(shape, keys),
        *field_types.built_in_rules(shape),
        *(rule for table in tables_for(group) for key in keys for rule in table.get(key, ())),
    ]
