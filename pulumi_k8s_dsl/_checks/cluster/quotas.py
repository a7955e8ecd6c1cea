"""ResourceQuotas and LimitRanges."""

from collections.abc import Iterable
from itertools import combinations

from ..._model.base.messages import did_you_mean, quoted
from ..._model.records.findings import Finding, Findings, all_of, under, with_id
from ..._model.values.views import Tree, at, entries
from ..formats.enums import choice
from ..formats.names import qualified_name
from ..formats.quantities import exceeds, is_fractional, not_negative_amount
from ..pods.containers import container_resource_name
from ..rules.combinators import each, fields, keys, unique
from ..rules.metadata import VALUES_FIT_OPERATOR
from ..rules.rule import Rules, rule, whole_rule

_COMPUTE = ("cpu", "memory", "ephemeral-storage")
_COUNTS = (
    *("configmaps", "persistentvolumeclaims", "pods", "replicationcontrollers", "resourcequotas"),
    *("secrets", "services", "services.loadbalancers", "services.nodeports"),
)
_QUOTAS = (
    *(f"{side}{name}" for side in ("", "limits.", "requests.") for name in _COMPUTE),
    "requests.storage",
    *_COUNTS,
)
_OPPOSITE_SCOPES = ({"BestEffort", "NotBestEffort"}, {"Terminating", "NotTerminating"})
_ASCENDING = ("min", "defaultRequest", "default", "max")

_limit_type = choice("Container", "Pod", "PersistentVolumeClaim")


@with_id("resource-name")
def _quota_name(name: str) -> Iterable[Finding]:
    if "/" in name or name.removeprefix("requests.").startswith("hugepages-") or name in _QUOTAS:
        return qualified_name(name)
    fix = did_you_mean(name, _QUOTAS) or '; other objects are counted as "count/deployments.apps"'
    return [Finding((), f"{quoted(name)} is not a resource that a quota knows{fix}")]


@rule("whole-amount", "hard")
def _counts_are_whole(hard: Tree) -> Findings:
    for path, amount in entries(hard, "*"):
        if path[0] in _COUNTS and is_fractional(amount):
            yield Finding(path, f"must be a whole number, got {quoted(amount)}")


@rule("quota-scopes", "scopes")
def _scopes_can_hold_together(scopes: list[str]) -> Findings:
    known = {scope for _, scope in entries(scopes, "*")}
    for pair in _OPPOSITE_SCOPES:
        if pair <= known:
            yield Finding((), f"no pod is both {' and '.join(sorted(pair))}; keep one of them")


@rule("limit-order")
def _bounds_ascend(item: Tree) -> Findings:
    for low, high in combinations(_ASCENDING, 2):
        for path, amount in entries(item, low, "*"):
            if exceeds(amount, bound := at(item, high, path[1])):
                yield Finding(path, f"{quoted(amount)} is more than {high}, {quoted(bound)}")


@whole_rule("limit-type")
def _limits_fit_their_type(item: Tree) -> Findings:
    type_ = at(item, "type")
    for field in (*_ASCENDING, "maxLimitRequestRatio"):
        if type_ == "Pod" and field.startswith("default") and at(item, field):
            yield Finding(
                (field,), 'cannot be set when type is "Pod"; defaults are per "Container"'
            )
        elif type_ in ("Container", "Pod"):
            yield from under((field,), keys(container_resource_name)(at(item, field) or {}))
    if type_ == "PersistentVolumeClaim" and not any(at(item, f, "storage") for f in ("min", "max")):
        yield Finding((), "a limit on claims needs min.storage or max.storage")


RULES: Rules = {
    "core.ResourceQuotaSpec": [
        *fields(hard=all_of(keys(_quota_name), each(not_negative_amount))),
        _counts_are_whole,
        _scopes_can_hold_together,
    ],
    "core.ScopedResourceSelectorRequirement": VALUES_FIT_OPERATOR,
    "core.LimitRangeSpec": [unique("limits", "type")],
    "core.LimitRangeItem": [
        *fields(type=lambda name: qualified_name(name) if "/" in name else _limit_type(name)),
        _bounds_ascend,
        _limits_fit_their_type,
    ],
}
