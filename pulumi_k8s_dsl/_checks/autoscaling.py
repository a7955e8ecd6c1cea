"""HorizontalPodAutoscalers."""

from __future__ import annotations

from .._core.schema import Finding, Rule
from .._core.sites import quoted
from .combinators import (
    Findings,
    Table,
    Tree,
    at,
    at_least_one,
    at_most_one,
    exactly_one,
    fields,
    has,
    not_enforced,
)
from .containers import container_resource_name
from .enums import choice
from .names import dns_label, path_segment
from .quantities import not_negative_amount, positive_amount
from .ranges import between, not_negative, positive

_SOURCES = {
    "Resource": "resource",
    "ContainerResource": "containerResource",
    "Pods": "pods",
    "Object": "object",
    "External": "external",
}


def _bounds_ascend(spec: Tree) -> Findings:
    low, high = at(spec, "minReplicas"), at(spec, "maxReplicas")
    if low is not None and high is not None and high < low:
        yield Finding(("maxReplicas",), f"must be at least minReplicas ({low}), got {high}")


def _target_has_a_group(target: Tree) -> Findings:
    kind, version = at(target, "kind"), at(target, "apiVersion") or ""
    if kind != "ReplicationController" and (version.count("/") != 1 or version[0] == "/"):
        message = 'must name the target\'s group, as "apps/v1" does; or pass the target itself'
        yield Finding(("apiVersion",), message)


def _can_wake_from_zero(spec: Tree) -> Findings:
    kinds = (at(metric, "type") for metric in at(spec, "metrics") or ())
    if at(spec, "minReplicas") == 0 and not any(kind in ("Object", "External") for kind in kinds):
        yield Finding(("minReplicas",), "can be 0 only with an Object or External metric")


def _has_the_source_of_its_type(metric: Tree) -> Findings:
    kind = at(metric, "type")
    if kind in _SOURCES and not has(metric, _SOURCES[kind]):
        yield Finding((_SOURCES[kind],), f"is required when type is {quoted(kind)}")


def _target(*rules: Rule) -> list[Rule]:
    """Rules for a metric's target, whose fields depend on the metric's source."""
    return [rule._replace(field="target") for rule in rules]


def _has_an_average(target: Tree) -> Findings:
    if not has(target, "averageValue"):
        yield Finding(("averageValue",), "is required for a metric of type Pods")


_RESOURCE_TARGET = _target(*exactly_one("averageUtilization", "averageValue"))
_ANY_VALUE = _target(at_least_one("value", "averageValue"))

RULES: Table = {
    "autoscaling.HorizontalPodAutoscalerSpec": [
        *fields(
            minReplicas=not_negative, maxReplicas=positive, targetCPUUtilizationPercentage=positive
        ),
        Rule(_bounds_ascend),
        Rule(_target_has_a_group, "scaleTargetRef", complete=True),
    ],
    "autoscaling.v2.HorizontalPodAutoscalerSpec": [Rule(_can_wake_from_zero, complete=True)],
    "autoscaling.CrossVersionObjectReference": fields(kind=path_segment, name=path_segment),
    "autoscaling.MetricSpec": [
        *fields(type=choice(*_SOURCES)),
        at_most_one(*_SOURCES.values()),
        Rule(_has_the_source_of_its_type, complete=True),
    ],
    "autoscaling.v2.ResourceMetricSource": _RESOURCE_TARGET,
    "autoscaling.v2.ContainerResourceMetricSource": [
        *_RESOURCE_TARGET,
        *fields(name=container_resource_name, container=dns_label),
    ],
    "autoscaling.v2.PodsMetricSource": _target(Rule(_has_an_average, complete=True)),
    "autoscaling.v2.ObjectMetricSource": _ANY_VALUE,
    "autoscaling.v2.ExternalMetricSource": _ANY_VALUE
    + _target(at_most_one("value", "averageValue")),
    "autoscaling.MetricIdentifier": fields(selector=not_enforced),
    "autoscaling.MetricTarget": fields(
        type=choice("Utilization", "Value", "AverageValue"),
        averageUtilization=positive,
        averageValue=positive_amount,
        value=positive_amount,
    ),
    "autoscaling.HPAScalingRules": fields(
        stabilizationWindowSeconds=between(0, 3600),
        selectPolicy=choice("Max", "Min", "Disabled"),
        tolerance=not_negative_amount,
    ),
    "autoscaling.HPAScalingPolicy": fields(
        type=choice("Pods", "Percent"), value=positive, periodSeconds=between(1, 1800)
    ),
}
