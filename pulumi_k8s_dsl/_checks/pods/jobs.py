"""Jobs and CronJobs."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, judge
from ..._model.values.views import Tree, at, entries, has
from ..formats import cron
from ..formats.ranges import not_negative
from ..rules.combinators import (
    UNSET,
    at_least_one,
    exactly_one,
    fields,
    inside,
    no_such,
    not_enforced,
    refused_if,
    unique,
)
from ..rules.rule import Rules, rule, whole_rule
from .workloads import selector_matches_template, template_mounts_have_volumes

_RESTART_POLICY = ("template", "spec", "restartPolicy")
_NOT_INDEXED = [UNSET, "NonIndexed"]
_GENERATED_LABELS = ("controller-uid", "job-name")
_LONGEST_LABEL_VALUE = 63


@whole_rule("restart-policy")
def _pods_can_finish(spec: Tree) -> Findings:
    policy = at(spec, *_RESTART_POLICY)
    if has(spec, "template", "spec") and policy in (None, "", "Always"):
        got = quoted(policy) if policy else 'nothing, which means "Always"'
        yield Finding(_RESTART_POLICY, f'must be "Never" or "OnFailure" in a Job, got {got}')


@rule("restart-policy")
def _failure_policy_sees_failures(spec: Tree) -> Findings:
    if has(spec, "podFailurePolicy") and at(spec, *_RESTART_POLICY) == "OnFailure":
        yield Finding(_RESTART_POLICY, 'must be "Never" in a Job with a podFailurePolicy')


@whole_rule("unknown-container")
def _failure_policy_names_containers(spec: Tree) -> Findings:
    pod = at(spec, "template", "spec")
    for path, name in entries(
        spec, "podFailurePolicy", "rules", "*", "onExitCodes", "containerName"
    ):
        known = [at(c, "name") for f in ("containers", "initContainers") for c in at(pod, f) or ()]
        if name not in known:
            yield Finding(path, no_such("container", name, "the pod", known))


@whole_rule("indexed-completions")
def _indexes_have_an_end(spec: Tree) -> Findings:
    # With neither number set, the server makes both 1.
    is_indexed = at(spec, "completionMode") == "Indexed"
    if is_indexed and has(spec, "parallelism") and not has(spec, "completions"):
        yield Finding(("completions",), 'is required when completionMode is "Indexed"')


@whole_rule("indexed-completions")
def _template_indexes_have_an_end(template: Tree) -> Findings:
    # A template gets none of a Job's defaults.
    if at(template, "spec", "completionMode") == "Indexed" and not has(
        template, "spec", "completions"
    ):
        yield Finding(("spec", "completions"), 'is required when completionMode is "Indexed"')


@whole_rule("job-selector")
def _manual_selector_matches(spec: Tree) -> Findings:
    if at(spec, "manualSelector"):
        if not has(spec, "selector"):
            yield Finding(("selector",), "is required when manualSelector is true")
        yield from selector_matches_template(spec)


@whole_rule("job-selector")
def _automatic_selector_is_left_alone(spec: Tree) -> Findings:
    for path, _ in entries(spec, "selector", "matchLabels", "*"):
        is_generated = str(path[-1]).removeprefix("batch.kubernetes.io/") in _GENERATED_LABELS
        if not is_generated and not at(spec, "manualSelector"):
            yield Finding(path, "a Job makes its own selector; remove it, or set manualSelector")


@rule("exit-code-zero")
def _zero_is_no_failure(codes: Tree) -> Findings:
    for path, code in entries(codes, "values", "*"):
        if code == 0 and at(codes, "operator") == "In":
            yield Finding(path, 'cannot be 0 with the operator "In": 0 is no failure')


@whole_rule("job-name")
def _name_fits_a_label(job: Tree) -> Findings:
    name = at(job, "metadata", "name") or ""
    if len(name) > _LONGEST_LABEL_VALUE and not at(job, "spec", "manualSelector"):
        message = f"has {len(name)} characters; a Job's name is a label on its pods, so at most 63"
        yield Finding(("metadata", "name"), message)


@judge("job-selector")
def _made_for_each_job(_: object) -> str:
    return "cannot be set in a CronJob: each Job gets a selector of its own"


RULES: Rules = {
    "batch.Job": [_name_fits_a_label],
    "batch.JobSpec": [
        *fields(
            parallelism=not_negative,
            completions=not_negative,
            activeDeadlineSeconds=not_negative,
            backoffLimit=not_negative,
            backoffLimitPerIndex=not_negative,
            maxFailedIndexes=not_negative,
            ttlSecondsAfterFinished=not_negative,
        ),
        refused_if("completionMode", _NOT_INDEXED, "backoffLimitPerIndex"),
        refused_if("completionMode", _NOT_INDEXED, "successPolicy"),
        refused_if("backoffLimitPerIndex", [UNSET], "maxFailedIndexes"),
        _failure_policy_sees_failures,
        _pods_can_finish,
        _failure_policy_names_containers,
        _indexes_have_an_end,
        _automatic_selector_is_left_alone,
        _manual_selector_matches,
        template_mounts_have_volumes,
    ],
    "batch.PodFailurePolicyRule": exactly_one("onExitCodes", "onPodConditions"),
    "batch.PodFailurePolicyOnExitCodesRequirement": [unique("values"), _zero_is_no_failure],
    "batch.SuccessPolicyRule": [at_least_one("succeededCount", "succeededIndexes")],
    "batch.JobTemplateSpec": [
        *fields(metadata=not_enforced),
        _template_indexes_have_an_end,
    ],
    "batch.CronJobSpec": [
        *fields(
            schedule=cron.schedule,
            timeZone=cron.time_zone,
            startingDeadlineSeconds=not_negative,
            successfulJobsHistoryLimit=not_negative,
            failedJobsHistoryLimit=not_negative,
        ),
        inside("jobTemplate.spec.selector", _made_for_each_job),
    ],
}
