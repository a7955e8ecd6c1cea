"""Where pods run: affinity, tolerations, topology spread, nodes and runtime classes."""

from __future__ import annotations

from .._core.schema import Finding, Rule
from .._core.sites import quoted
from .addresses import cidr
from .combinators import (
    UNSET,
    Findings,
    Table,
    Tree,
    at,
    each,
    entries,
    fields,
    has,
    inside,
    refused_if,
)
from .enums import choice
from .metadata import VALUES_FIT_OPERATOR
from .names import dns_label, dns_subdomain, label_value, labels, qualified_name
from .ranges import between, positive


def _comparison_has_one_value(requirement: Tree) -> Findings:
    operator, count = at(requirement, "operator"), len(at(requirement, "values") or ())
    if operator in ("Gt", "Lt") and count != 1:
        yield Finding(("values",), f"takes exactly one value with {quoted(operator)}, got {count}")


def _field_has_one_value(requirement: Tree) -> Findings:
    if at(requirement, "operator") not in (None, "In", "NotIn"):
        yield Finding(("operator",), 'must be "In" or "NotIn" in matchFields')
    if len(at(requirement, "values") or ()) > 1:
        yield Finding(("values",), "takes exactly one value in matchFields")


def _keyless_toleration_takes_all(toleration: Tree) -> Findings:
    if not has(toleration, "key") and at(toleration, "operator") != "Exists":
        yield Finding(("operator",), 'must be "Exists" when there is no key')


def _only_eviction_is_timed(toleration: Tree) -> Findings:
    if has(toleration, "tolerationSeconds") and at(toleration, "effect") != "NoExecute":
        yield Finding(("effect",), 'must be "NoExecute" when tolerationSeconds is set')


def _pairs_differ(field: str, first: str, second: str) -> Rule:
    def check(items: list[Tree]) -> Findings:
        seen = set()
        for path, item in entries(items, "*"):
            if (pair := (at(item, first), at(item, second))) in seen:
                yield Finding(path, f"repeats an earlier {first} and {second}: {quoted(pair)}")
            seen.add(pair)

    return Rule(check, field)


_WEIGHT = fields(weight=between(1, 100))
_LABEL_KEYS = [
    *fields(matchLabelKeys=each(qualified_name)),
    refused_if("labelSelector", [UNSET], "matchLabelKeys"),
]

RULES: Table = {
    "core.PodSpec": [
        _pairs_differ("topologySpreadConstraints", "topologyKey", "whenUnsatisfiable")
    ],
    "core.NodeSelectorRequirement": [
        *fields(key=qualified_name),
        *VALUES_FIT_OPERATOR,
        Rule(_comparison_has_one_value, complete=True),
    ],
    "core.NodeSelectorTerm": [
        inside("matchFields.*.key", choice("metadata.name")),
        inside("matchFields.*.values.*", dns_subdomain),
        inside("matchFields.*", _field_has_one_value),
    ],
    # The server does not read the values of a term that is only preferred.
    "core.NodeSelector": [inside("nodeSelectorTerms.*.matchExpressions.*.values.*", label_value)],
    "core.PreferredSchedulingTerm": _WEIGHT,
    "core.WeightedPodAffinityTerm": _WEIGHT,
    "core.PodAffinityTerm": [
        *fields(topologyKey=qualified_name, namespaces=each(dns_label)),
        *_LABEL_KEYS,
    ],
    "core.TopologySpreadConstraint": [
        *fields(maxSkew=positive, minDomains=positive),
        refused_if("whenUnsatisfiable", ["ScheduleAnyway"], "minDomains"),
        *_LABEL_KEYS,
    ],
    "core.Toleration": [
        *fields(key=qualified_name, value=label_value),
        refused_if("operator", ["Exists"], "value"),
        Rule(_keyless_toleration_takes_all, complete=True),
        Rule(_only_eviction_is_timed, complete=True),
    ],
    "core.Taint": fields(key=qualified_name, value=label_value),
    "core.NodeSpec": [*fields(podCIDR=cidr), _pairs_differ("taints", "key", "effect")],
    "node.RuntimeClass": fields(handler=dns_label),
    "node.Scheduling": fields(nodeSelector=labels),
}
