"""Values that the server takes, and that do not do what they seem to."""

import re
from collections.abc import Iterable
from typing import Any

from ..._model.base.messages import Path, did_you_mean, quoted
from ..._model.records.findings import CERTAIN, Finding, Findings, under
from ..._model.values.views import Tree, at, entries, has
from ..formats.addresses import parse_cidr, parse_ip
from ..formats.names import dns_label, label_value
from ..formats.quantities import exceeds, is_fractional
from .combinators import each, no_such
from .rule import Rule, Rules, advice, whole_rule
from .served import facts

BLOCKS_EVICTION = "blocks every eviction, so no node with such a pod can be drained"
_BYTES = ("memory", "storage")
_HANDLERS = [
    *[(probe,) for probe in ("livenessProbe", "readinessProbe", "startupProbe")],
    *[("lifecycle", hook) for hook in ("postStart", "preStop")],
]
_VERBS = ("get", "list", "watch", "create", "update", "patch", "delete", "deletecollection")
# Any other word may be the verb of some API or admission plugin.
_NOT_VERBS = {
    **dict.fromkeys(("read", "view", "describe"), '"get", "list" and "watch"'),
    **dict.fromkeys(("write", "edit", "modify", "apply"), '"create", "update" and "patch"'),
    "post": '"create"',
    "put": '"update"',
    "remove": '"delete"',
    "all": '"*"',
}


def _bytes(text: str) -> Findings:
    if text.endswith("m") and text[:-1].isdecimal() and 1 < len(text) < 8:
        yield Finding(
            (), f'{quoted(text)} is in thousandths of a byte; did you mean "{text[:-1]}Mi"?'
        )
    elif text.isdecimal() and len(text) < 5 and int(text):
        yield Finding((), f"{quoted(text)} is in bytes; add a unit, such as Mi or Gi")
    elif ("." in text or text.endswith("m")) and is_fractional(text):
        yield Finding((), f"{quoted(text)} is not a whole number of bytes; use a smaller unit")


def _amounts(*fields: str) -> list[Rule]:
    def check(amounts: Tree) -> Findings:
        for name, text in amounts.items():
            if name.endswith(_BYTES) and type(text) is str:
                yield from under((name,), _bytes(text))

    return [advice("byte-amount", field)(check) for field in fields]


@whole_rule("missing-port")
def _handlers_have_their_ports(container: Tree) -> Findings:
    for handler in _HANDLERS:
        if handler[0] not in container:
            continue
        for action in ("httpGet", "tcpSocket"):
            if type(port := at(container, *handler, action, "port")) is str:
                names = [name for p in at(container, "ports") or () if (name := at(p, "name"))]
                if port not in names:
                    message = no_such("port", port, "the container", names)
                    message += did_you_mean(port, names)
                    yield Finding((*handler, action, "port"), message, CERTAIN)


@advice("port-taken", "containers")
def _containers_share_no_port(containers: list[Tree]) -> Findings:
    if len(containers) < 2:
        return
    owners: dict[object, object] = {}
    for path, port in entries(containers, "*", "ports", "*"):
        number = at(port, "containerPort"), at(port, "protocol") or "TCP"
        for field, value in {"containerPort": number, "name": at(port, "name")}.items():
            if value and owners.setdefault(value, path[0]) != path[0]:
                message = f"container {owners[value]} has it too, and a pod has one set of ports"
                yield Finding((*path, field), f"{message}; change one of them")


def _files_differ(*places: tuple[str, ...]) -> Rule:
    def check(source: Tree) -> Findings:
        paths = [found for place in places for found in entries(source, *place, "path")]
        first = {text: where for where, text in reversed(paths)}
        for where, text in paths:
            folders = [text[:i] for i, letter in enumerate(text) if letter == "/"]
            if first[text] != where or any(folder in first for folder in folders):
                yield Finding(where, f"{quoted(text)} overlaps another path of this volume")

    return advice("overlapping-paths")(check)


@advice("selects-no-pod", whole=True)
def _has_a_selector(term: Tree) -> Findings:
    if "labelSelector" not in term:
        yield Finding(("labelSelector",), "is not set, so this matches no pod; give it the labels")


@advice("ignored-field", "preference")
def _preferred_values_are_labels(term: Tree) -> Findings:
    for path, value in entries(term, "matchExpressions", "*", "values", "*"):
        if any(label_value(value)):
            yield Finding(path, f"no label can have the value {quoted(value)}; correct it")


@advice("ignored-field", "imagePullSecrets")
def _pull_secrets_have_names(secrets: list[Tree]) -> Findings:
    for path, secret in entries(secrets, "*"):
        if not has(secret, "name"):
            yield Finding(path, "has no name, so it does nothing; name a Secret, or remove it")


@advice("ignored-field", "terminationGracePeriodSeconds")
def _grace_is_not_negative(seconds: int) -> Findings:
    if seconds < 0:
        yield Finding((), f"{seconds} is read as 1; use 0 or more")


@advice("ignored-field", whole=True)
def _fits_the_type_of_service(spec: Tree) -> Findings:
    is_alias = at(spec, "type") == "ExternalName"
    ignored = ["externalIPs"] if is_alias else ["externalName"]
    if at(spec, "clusterIP") == "None":
        ignored += ["externalIPs", "loadBalancerIP", "sessionAffinity"]
    for field in ignored:
        if has(spec, field) and at(spec, field) != "None":
            yield Finding((field,), "has no effect in a Service of this type; remove it")


def _unambiguous(text: str) -> Findings:
    meant = parse_cidr(text) or parse_ip(text)
    if meant and str(meant) != text and (meant.version == 4 or "/" in text):
        yield Finding((), f"programs disagree on what {quoted(text)} means; write {quoted(meant)}")


@advice("name-for-pods", "metadata")
def _name_suits_a_hostname(metadata: Tree) -> Findings:
    if (name := at(metadata, "name")) and ("." in name or len(name) > 63) and any(dns_label(name)):
        yield Finding(("name",), "becomes part of a hostname; use at most 63 characters and no dot")


@advice("quota-order", "hard")
def _requests_fit_limits(hard: Tree) -> Findings:
    for path, request in entries(hard, "*"):
        limit = "limits." + str(path[0]).removeprefix("requests.")
        if exceeds(request, at(hard, limit)):
            yield Finding(path, f"is more than {limit}, so it can never be reached; lower it")


@advice("not-pem")
def _certificate_is_pem(secret: Tree) -> Findings:
    """An empty one is a placeholder, which a controller fills in."""
    if at(secret, "type") != "kubernetes.io/tls":
        return
    for field, start in {"stringData": "-----BEGIN", "data": "LS0tLS1CRUdJT"}.items():
        for name in ("tls.crt", "tls.key"):
            text = at(secret, field, name)
            if text and start not in text and (field != "data" or len(text) < 100):
                yield Finding((field, name), 'is not in PEM form, which starts with "-----BEGIN"')


@advice("grants-nothing")
def _grants_something(rule: Tree) -> Findings:
    for path, group in entries(rule, "apiGroups", "*"):
        name, _, version = group.rpartition("/")
        if (
            group == "core"
            or "/" in group
            or (version[:1] == "v" and version[1:2].isdigit() and "." not in group)
        ):
            yield Finding(
                path, f"{quoted(group)} is not an API group; did you mean {quoted(name)}?"
            )
    for field in ("apiGroups", "resources", "verbs"):
        for path, text in entries(rule, field, "*"):
            if len(items := re.findall(r"[^,\s]+", text)) > 1:
                yield Finding(path, f"is one item; write {', '.join(map(quoted, items))}")
                return
    # The API of another group may have verbs of its own.
    if any("." not in g or g.endswith(".k8s.io") for _, g in entries(rule, "apiGroups", "*")):
        yield from _verbs_exist(rule)
    yield from _resources_exist(at(rule, "apiGroups") or [], entries(rule, "resources", "*"))


def _verbs_exist(rule: Tree) -> Findings:
    for path, verb in entries(rule, "verbs", "*"):
        meant = quoted(verb.lower()) if verb.lower() in _VERBS else _NOT_VERBS.get(verb.lower())
        fix = f"; did you mean {meant}?" if meant else did_you_mean(verb, _VERBS, 0.8)
        if verb not in _VERBS and fix:
            yield Finding(path, f"no request has the verb {quoted(verb)}{fix}")


def _resources_exist(groups: list[str], resources: Iterable[tuple[Path, Any]]) -> Findings:
    served: dict[str, dict[str, str]] = {}  # the plural of each kind, by group
    for name, seen in facts()["kinds"].items():
        *group, _, kind = name.split("/")
        served.setdefault("".join(group), {})[kind.lower()] = seen["plural"]
    own = {kind: plural for group in groups for kind, plural in served.get(group, {}).items()}
    for path, text in resources:
        name = text.partition("/")[0]
        homes = [group for group, kinds in served.items() if name in kinds.values()]
        fault = f"no resource is called {quoted(name)}"
        if name in own.values():
            continue
        if meant := own.get(name.lower()):
            yield Finding(path, f"{fault}; did you mean {quoted(meant)}?")
        elif name != name.lower():
            yield Finding(path, f"{fault}; write its plural, in lower case")
        elif own and all(group in served for group in groups):
            if homes:
                yield Finding(
                    path,
                    f"{quoted(name)} is in the group {quoted(homes[0])}; add that to apiGroups",
                )
            elif fix := did_you_mean(name, own.values(), 0.85):
                yield Finding(path, fault + fix)


@advice("blocks-eviction")
def _allows_an_eviction(spec: Tree) -> Findings:
    for field, blocking in {"maxUnavailable": (0, "0%"), "minAvailable": ("100%",)}.items():
        if (value := at(spec, field)) in blocking and "selector" in spec:
            yield Finding((field,), f"{quoted(value)} {BLOCKS_EVICTION}; let at least one pod go")


_ITEMS = _files_differ(("items", "*"))
_SOURCES = [("sources", "*", name, "items", "*") for name in ("configMap", "secret", "downwardAPI")]
_WORKLOADS = (
    "core.Pod core.ReplicationController apps.Deployment apps.ReplicaSet batch.Job batch.CronJob"
)

RULES: Rules = {
    **{workload: [_name_suits_a_hostname] for workload in _WORKLOADS.split()},
    "core.ResourceRequirements": _amounts("limits", "requests"),
    "core.VolumeResourceRequirements": _amounts("limits", "requests"),
    "core.PersistentVolumeSpec": _amounts("capacity"),
    "core.LimitRangeItem": _amounts("default", "defaultRequest", "max"),
    "core.ResourceQuotaSpec": [*_amounts("hard"), _requests_fit_limits],
    "core.EmptyDirVolumeSource": [advice("byte-amount", "sizeLimit")(_bytes)],
    "core.Secret": [_certificate_is_pem],
    "core.PreferredSchedulingTerm": [_preferred_values_are_labels],
    "core.Container": [_handlers_have_their_ports],
    "core.PodSpec": [
        _containers_share_no_port,
        _pull_secrets_have_names,
        _grace_is_not_negative,
    ],
    "core.ConfigMapVolumeSource": [_ITEMS],
    "core.SecretVolumeSource": [_ITEMS],
    "core.DownwardAPIVolumeSource": [_ITEMS],
    "core.ProjectedVolumeSource": [
        _files_differ(*_SOURCES, ("sources", "*", "serviceAccountToken"))
    ],
    "core.PodAffinityTerm": [_has_a_selector],
    "core.TopologySpreadConstraint": [_has_a_selector],
    "core.HostAlias": [advice("ambiguous-address", "ip")(_unambiguous)],
    "core.ServiceSpec": [
        _fits_the_type_of_service,
        advice("ambiguous-address", "loadBalancerIP")(_unambiguous),
        advice("ambiguous-address", "externalIPs")(each(_unambiguous)),
        advice("ambiguous-address", "loadBalancerSourceRanges")(each(_unambiguous)),
    ],
    "networking.IPBlock": [
        advice("ambiguous-address", "cidr")(_unambiguous),
        advice("ambiguous-address", "except")(each(_unambiguous)),
    ],
    "policy.PodDisruptionBudgetSpec": [_allows_an_eviction],
    "rbac.PolicyRule": [_grants_something],
}
