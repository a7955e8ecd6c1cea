"""Where pods run: affinity, tolerations, topology spread, nodes and runtime classes."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, with_id
from ..._model.values.views import Tree, at, entries, has
from ..formats.addresses import cidr
from ..formats.enums import choice
from ..formats.names import dns_label, dns_subdomain, label_value, qualified_name
from ..formats.ranges import between, positive
from ..rules.combinators import UNSET, each, fields, inside, refused_if
from ..rules.metadata import VALUES_FIT_OPERATOR, labels
from ..rules.rule import Rule, Rules, rule, whole_rule


@whole_rule("selector-values")
def _comparison_has_one_value(requirement: Tree) -> Findings:
    operator, count = at(requirement, "operator"), len(at(requirement, "values") or ())
    if operator in ("Gt", "Lt") and count != 1:
        yield Finding(("values",), f"takes exactly one value with {quoted(operator)}, got {count}")


@with_id("selector-values")
def _field_has_one_value(requirement: Tree) -> Findings:
    if at(requirement, "operator") not in (None, "In", "NotIn"):
        yield Finding(("operator",), 'must be "In" or "NotIn" in matchFields')
    if len(at(requirement, "values") or ()) > 1:
        yield Finding(("values",), "takes exactly one value in matchFields")


@whole_rule("toleration-key")
def _keyless_toleration_takes_all(toleration: Tree) -> Findings:
    if not has(toleration, "key") and at(toleration, "operator") != "Exists":
        yield Finding(("operator",), 'must be "Exists" when there is no key')


@whole_rule("toleration-seconds")
def _only_eviction_is_timed(toleration: Tree) -> Findings:
    if has(toleration, "tolerationSeconds") and at(toleration, "effect") != "NoExecute":
        yield Finding(("effect",), 'must be "NoExecute" when tolerationSeconds is set')


def _pairs_differ(field: str, first: str, second: str) -> Rule:
    @rule("duplicate", field)
    def check(items: list[Tree]) -> Findings:
        seen = set()
        for path, item in entries(items, "*"):
            if (pair := (at(item, first), at(item, second))) in seen:
                yield Finding(path, f"repeats an earlier {first} and {second}: {quoted(pair)}")
            seen.add(pair)

    return check


_WEIGHT = fields(weight=between(1, 100))
_LABEL_KEYS = [
    *fields(matchLabelKeys=each(qualified_name)),
    refused_if("labelSelector", [UNSET], "matchLabelKeys"),
]

RULES: Rules = {
    "core.PodSpec": [
        _pairs_differ("topologySpreadConstraints", "topologyKey", "whenUnsatisfiable")
    ],
    "core.NodeSelectorRequirement": [
        *fields(key=qualified_name),
        *VALUES_FIT_OPERATOR,
        _comparison_has_one_value,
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
        _keyless_toleration_takes_all,
        _only_eviction_is_timed,
    ],
    "core.Taint": fields(key=qualified_name, value=label_value),
    "core.NodeSpec": [*fields(podCIDR=cidr), _pairs_differ("taints", "key", "effect")],
    "node.RuntimeClass": fields(handler=dns_label),
    "node.Scheduling": fields(nodeSelector=labels),
}
