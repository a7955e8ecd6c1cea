"""Admission webhooks and policies."""

import re

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, all_of, judge, with_id
from ..._model.values.views import entries
from ..formats.addresses import port_number
from ..formats.enums import choice
from ..formats.names import absolute_path, dns_subdomain, qualified_name
from ..formats.ranges import between
from ..rules.combinators import exactly_one, fields, unique
from ..rules.rule import Rules


@judge("webhook-name")
def _three_parts(name: str) -> str | None:
    if name.count(".") < 2:
        return f'{quoted(name)} needs at least three parts, as in "check.example.com"'
    return None


@judge("webhook-url")
def _https_url(url: str) -> str | None:
    # The value is left out: it may hold a password.
    if re.fullmatch(r"(?i)https://[^/@?#]+(?:/[^?#]*)?\??#?", url):
        return None
    return 'must start with "https://" and a host, and have no user, query or fragment'


@with_id("wildcard")
def _wildcard_stands_alone(values: list[str]) -> Findings:
    if len(values) > 1 and any(value == "*" for _, value in entries(values, "*")):
        yield Finding((), '"*" already covers everything; remove it, or the other entries')


@with_id("wildcard")
def _resources_do_not_overlap(resources: list[str]) -> Findings:
    """In the server's own order: it lets ["pods", "*"] pass."""
    known = list(entries(resources, "*"))
    names = [name for _, name in known]
    whole = [name for name in names if "/" not in name]
    earlier: set[str] = set()
    for path, name in known:
        resource, slash, part = name.partition("/")
        if slash:
            wider = earlier & {f"{resource}/*", f"*/{part}"}
        else:
            is_last = len(known) == len(resources) and name == whole[-1] != "*"
            wider = {"*"}.intersection(whole) if is_last else set()
        if name != "*/*" and "*/*" in names:
            wider = {"*/*"}
        if wider:
            yield Finding(path, f"{quoted(min(wider))} already covers {quoted(name)}; keep one")
        earlier.add(name)


@with_id("review-versions")
def review_versions(versions: list[str]) -> Findings:
    if versions and not any(version in ("v1", "v1beta1") for version in versions):
        yield Finding((), 'must include "v1" or "v1beta1"')


@judge("side-effects")
def _no_side_effects(value: str) -> str | None:
    if value in ("Some", "Unknown"):
        return f'{quoted(value)} is only for old webhooks; use "None" or "NoneOnDryRun"'
    return None


@with_id("validation-actions")
def _deny_or_warn(actions: list[str]) -> Findings:
    if {"Deny", "Warn"} <= {action for _, action in entries(actions, "*")}:
        yield Finding((), '"Deny" already reports the failure; remove "Warn"')


CLIENT_CONFIG = [*exactly_one("url", "service"), *fields(url=_https_url)]
SERVICE_REFERENCE = fields(port=port_number, path=absolute_path)

_CONFIGURATION = [unique("webhooks", "name")]
_WEBHOOK = [
    *fields(
        name=all_of(dns_subdomain, _three_parts),
        timeoutSeconds=between(1, 30),
        admissionReviewVersions=review_versions,
        sideEffects=_no_side_effects,
    ),
    unique("matchConditions", "name"),
    unique("admissionReviewVersions"),
]
_RULE = fields(
    apiGroups=_wildcard_stands_alone,
    apiVersions=_wildcard_stands_alone,
    operations=_wildcard_stands_alone,
    resources=_resources_do_not_overlap,
    scope=choice("*", "Cluster", "Namespaced"),
)

RULES: Rules = {
    "admissionregistration.v1.MutatingWebhookConfiguration": _CONFIGURATION,
    "admissionregistration.v1.ValidatingWebhookConfiguration": _CONFIGURATION,
    "admissionregistration.v1.MutatingWebhook": _WEBHOOK,
    "admissionregistration.v1.ValidatingWebhook": _WEBHOOK,
    "admissionregistration.WebhookClientConfig": CLIENT_CONFIG,
    "admissionregistration.ServiceReference": SERVICE_REFERENCE,
    "admissionregistration.RuleWithOperations": _RULE,
    "admissionregistration.NamedRuleWithOperations": _RULE,
    "admissionregistration.MatchCondition": fields(name=qualified_name),
    "admissionregistration.Validation": fields(
        reason=choice("Forbidden", "Invalid", "RequestEntityTooLarge", "Unauthorized")
    ),
    "admissionregistration.ParamRef": [
        *exactly_one("name", "selector"),
        *fields(parameterNotFoundAction=choice("Allow", "Deny")),
    ],
    "admissionregistration.ValidatingAdmissionPolicyBindingSpec": [
        *fields(policyName=dns_subdomain, validationActions=_deny_or_warn),
    ],
}
