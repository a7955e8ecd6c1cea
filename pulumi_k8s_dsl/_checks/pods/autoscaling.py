"""HorizontalPodAutoscalers."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings
from ..._model.values.views import Tree, at, has
from ..formats.enums import choice
from ..formats.names import dns_label, path_segment
from ..formats.quantities import not_negative_amount, positive_amount
from ..formats.ranges import between, not_negative, positive
from ..rules.combinators import at_least_one, at_most_one, exactly_one, fields, not_enforced
from ..rules.rule import Rule, Rules, rule, whole_rule
from .containers import container_resource_name

_SOURCES = {
    "Resource": "resource",
    "ContainerResource": "containerResource",
    "Pods": "pods",
    "Object": "object",
    "External": "external",
}


@rule("min-above-max-replicas")
def _bounds_ascend(spec: Tree) -> Findings:
    low, high = at(spec, "minReplicas"), at(spec, "maxReplicas")
    if low is not None and high is not None and high < low:
        yield Finding(("maxReplicas",), f"must be at least minReplicas ({low}), got {high}")


@whole_rule("scale-target-version", "scaleTargetRef")
def _target_has_a_group(target: Tree) -> Findings:
    kind, version = at(target, "kind"), at(target, "apiVersion") or ""
    if kind != "ReplicationController" and (version.count("/") != 1 or version[0] == "/"):
        message = 'must name the target\'s group, as "apps/v1" does; or pass the target itself'
        yield Finding(("apiVersion",), message)


@whole_rule("scale-to-zero")
def _can_wake_from_zero(spec: Tree) -> Findings:
    types = (at(metric, "type") for metric in at(spec, "metrics") or ())
    if at(spec, "minReplicas") == 0 and not any(type_ in ("Object", "External") for type_ in types):
        yield Finding(("minReplicas",), "can be 0 only with an Object or External metric")


@whole_rule("metric-source")
def _has_the_source_of_its_type(metric: Tree) -> Findings:
    type_ = at(metric, "type")
    if type_ in _SOURCES and not has(metric, _SOURCES[type_]):
        yield Finding((_SOURCES[type_],), f"is required when type is {quoted(type_)}")


def _target(*rules: Rule) -> list[Rule]:
    """Rules for a metric's target, whose fields depend on the metric's source."""
    return [each._replace(field="target") for each in rules]


@whole_rule("metric-target", "target")
def _has_an_average(target: Tree) -> Findings:
    if not has(target, "averageValue"):
        yield Finding(("averageValue",), "is required for a metric of type Pods")


_RESOURCE_TARGET = _target(*exactly_one("averageUtilization", "averageValue"))
_ANY_VALUE = _target(at_least_one("value", "averageValue"))

RULES: Rules = {
    "autoscaling.HorizontalPodAutoscalerSpec": [
        *fields(
            minReplicas=not_negative, maxReplicas=positive, targetCPUUtilizationPercentage=positive
        ),
        _bounds_ascend,
        _target_has_a_group,
    ],
    "autoscaling.v2.HorizontalPodAutoscalerSpec": [_can_wake_from_zero],
    "autoscaling.CrossVersionObjectReference": fields(kind=path_segment, name=path_segment),
    "autoscaling.MetricSpec": [
        *fields(type=choice(*_SOURCES)),
        at_most_one(*_SOURCES.values()),
        _has_the_source_of_its_type,
    ],
    "autoscaling.v2.ResourceMetricSource": _RESOURCE_TARGET,
    "autoscaling.v2.ContainerResourceMetricSource": [
        *_RESOURCE_TARGET,
        *fields(name=container_resource_name, container=dns_label),
    ],
    "autoscaling.v2.PodsMetricSource": [_has_an_average],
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
