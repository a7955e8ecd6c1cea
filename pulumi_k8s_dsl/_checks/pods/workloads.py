"""The controllers that keep pods running, and the budgets for disrupting them."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, all_of, judge, under
from ..._model.values.views import Tree, at, entries
from ..formats.enums import choice
from ..formats.names import dns_label
from ..formats.ranges import count_or_percent, count_or_share, not_negative, percentage
from ..rules.combinators import at_most_one, fields, inside, not_enforced, refused_if
from ..rules.rule import Rules, rule, whole_rule
from .pod_specs import mounts_have_volumes

_POD = ("template", "spec")
_DEFAULT_PROGRESS_DEADLINE = 600


@whole_rule("unknown-volume")
def template_mounts_have_volumes(spec: Tree) -> Findings:
    return under(_POD, mounts_have_volumes(at(spec, *_POD) or {}, at(spec, "volumeClaimTemplates")))


def selector_matches_template(spec: Tree) -> Findings:
    own = at(spec, "template", "metadata", "labels") or {}
    for path, wanted in entries(spec, "selector", "matchLabels", "*"):
        yield from under(path, _has_label(own, str(path[-1]), wanted))
    for path, requirement in entries(spec, "selector", "matchExpressions", "*"):
        key, values = at(requirement, "key"), at(requirement, "values") or ()
        value = at(own, key or "")
        holds = {
            "In": value in values,
            "NotIn": value not in values,
            "Exists": value is not None,
            "DoesNotExist": value is None,
        }
        if not holds.get(at(requirement, "operator"), True):
            yield Finding(path, f"does not match the pod template, {_whose_label(key, value)}")


@whole_rule("selector-mismatch")
def _plain_selector_matches_template(spec: Tree) -> Findings:
    own = at(spec, "template", "metadata", "labels") or {}
    if not own and not at(spec, "selector"):
        yield Finding(("selector",), "is required when the pod template has no labels")
    for path, wanted in entries(spec, "selector", "*"):
        yield from under(path, _has_label(own, str(path[-1]), wanted))


def _has_label(own: Tree, key: str, wanted: str) -> Findings:
    if (value := at(own, key)) != wanted:
        message = f"{quoted(wanted)} does not match the pod template, {_whose_label(key, value)}"
        yield Finding((), f"{message}; in a new object, pod(labels=...) sets both")


def _whose_label(key: str, value: str | None) -> str:
    if value is None:
        return f"which has no label {quoted(key)}"
    return f"whose label {quoted(key)} is {quoted(value)}"


@whole_rule("empty-selector", "selector")
def _selects_something(selector: Tree) -> Findings:
    if not at(selector, "matchLabels") and not at(selector, "matchExpressions"):
        yield Finding((), "is empty, which would select every pod; set match_labels(...)")


@judge("restart-policy")
def _always_restarts(policy: str) -> str | None:
    if policy in ("Never", "OnFailure"):
        return f'must be "Always" here, got {quoted(policy)}; pods that finish belong in a Job'
    return None


@judge("active-deadline")
def _runs_without_deadline(_: int) -> str:
    return "cannot be set on pods that are kept running; it is for Jobs and single pods"


@rule("replaced-volume")
def _claim_templates_replace_volumes(spec: Tree) -> Findings:
    claims = [name for _, name in entries(spec, "volumeClaimTemplates", "*", "metadata", "name")]
    for path, name in entries(spec, *_POD, "volumes", "*", "name"):
        if name in claims:
            yield from under(path[:-1], not_enforced(name))


@whole_rule("progress-deadline")
def _deadline_is_after_readiness(spec: Tree) -> Findings:
    ready, deadline = at(spec, "minReadySeconds") or 0, at(spec, "progressDeadlineSeconds")
    deadline = _DEFAULT_PROGRESS_DEADLINE if deadline is None else deadline
    if deadline <= ready:
        message = f"must be more than minReadySeconds ({ready}), but is {deadline}"
        yield Finding(("progressDeadlineSeconds",), message)


def _is_zero(amount: int | str | None) -> bool:
    return amount is not None and 0 in (amount, percentage(amount))


@rule("rollout")
def _rollout_can_move(update: Tree) -> Findings:
    if _is_zero(at(update, "maxUnavailable")) and _is_zero(at(update, "maxSurge")):
        yield Finding(("maxUnavailable",), "cannot be 0 when maxSurge is 0: no pod could change")


@judge("rollout")
def _some_can_be_down(amount: int | str) -> str | None:
    return "cannot be 0: no pod could change" if _is_zero(amount) else None


@whole_rule("rollout")
def _daemons_surge_or_pause(strategy: Tree) -> Findings:
    if at(strategy, "type") == "OnDelete":  # the server does not read the rest
        return
    update = {"maxUnavailable": 1, "maxSurge": 0} | (at(strategy, "rollingUpdate") or {})
    for field in ("maxUnavailable", "maxSurge"):
        yield from under(("rollingUpdate", field), count_or_share(at(update, field)))
    if _is_zero(update["maxUnavailable"]) == _is_zero(update["maxSurge"]):
        message = "exactly one of maxSurge and maxUnavailable must be 0; they default to 0 and 1"
        yield Finding(("rollingUpdate",), message)


_KEPT_RUNNING = [
    *fields(replicas=not_negative, minReadySeconds=not_negative),
    inside("template.spec.restartPolicy", _always_restarts),
    inside("template.spec.activeDeadlineSeconds", _runs_without_deadline),
    template_mounts_have_volumes,
]
_CONTROLLER = [
    *_KEPT_RUNNING,
    whole_rule("selector-mismatch")(selector_matches_template),
    _selects_something,
]
_HISTORY = fields(revisionHistoryLimit=not_negative)
_RETENTION = choice("Retain", "Delete")

RULES: Rules = {
    "core.PodTemplate": [template_mounts_have_volumes],
    "core.ReplicationControllerSpec": [
        *_KEPT_RUNNING,
        _plain_selector_matches_template,
    ],
    "apps.v1.ReplicaSetSpec": _CONTROLLER,
    "apps.v1.DeploymentSpec": [
        *_CONTROLLER,
        *_HISTORY,
        _deadline_is_after_readiness,
    ],
    "apps.DeploymentStrategy": [refused_if("type", ["Recreate"], "rollingUpdate")],
    "apps.RollingUpdateDeployment": [
        rule("count-or-percent", "maxSurge")(count_or_percent),
        rule("count-or-percent", "maxUnavailable")(count_or_share),
        _rollout_can_move,
    ],
    "apps.v1.DaemonSetSpec": [*_CONTROLLER, *_HISTORY],
    "apps.v1.DaemonSetUpdateStrategy": [_daemons_surge_or_pause],
    "apps.v1.StatefulSetSpec": [
        *_CONTROLLER,
        *fields(serviceName=dns_label),
        inside("volumeClaimTemplates.*.metadata", not_enforced),
        _claim_templates_replace_volumes,
    ],
    "apps.StatefulSetUpdateStrategy": [refused_if("type", ["OnDelete"], "rollingUpdate")],
    "apps.RollingUpdateStatefulSetStrategy": fields(
        partition=not_negative, maxUnavailable=all_of(count_or_share, _some_can_be_down)
    ),
    "apps.StatefulSetOrdinals": fields(start=not_negative),
    "apps.StatefulSetPersistentVolumeClaimRetentionPolicy": fields(
        whenDeleted=_RETENTION, whenScaled=_RETENTION
    ),
    "policy.PodDisruptionBudgetSpec": [
        *fields(minAvailable=count_or_share, maxUnavailable=count_or_share),
        at_most_one("minAvailable", "maxUnavailable"),
    ],
}
