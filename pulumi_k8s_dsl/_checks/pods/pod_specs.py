"""A pod's own fields, and what must agree between its containers and volumes."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from ..._model.base.messages import Path, quoted
from ..._model.records.findings import Finding, Findings, all_of, judge
from ..._model.values.views import Tree, at, entries, has
from ..formats.addresses import ip_address
from ..formats.enums import choice
from ..formats.names import dns_label, dns_subdomain, qualified_name
from ..formats.quantities import exceeds, total
from ..formats.ranges import INT32_MAX, between, max_items
from ..rules.combinators import (
    at_least_one,
    at_most_one,
    each,
    fields,
    inside,
    no_such,
    refused_if,
    repeats,
    unique,
)
from ..rules.metadata import labels
from ..rules.rule import Rules, rule, whole_rule

_DEFAULT_GRACE_PERIOD = 30
_FOR_LONG_RUNNING = ("lifecycle", "livenessProbe", "readinessProbe", "startupProbe")


def _in_containers(pod: Tree, *path: str) -> Iterator[tuple[Path, Any]]:
    return chain(*(entries(pod, field, "*", *path) for field in ("containers", "initContainers")))


def _names(items: Any, *path: str) -> dict[str, None]:
    return {name: None for item in items or () if (name := at(item, *path or ["name"]))}


def mounts_have_volumes(pod: Tree, claim_templates: Any = ()) -> Findings:
    """Only a pod's owner can run this: a StatefulSet adds a volume for each claim template."""
    known = _names(at(pod, "volumes")) | _names(claim_templates, "metadata", "name")
    for field in ("volumeMounts", "volumeDevices"):
        for path, name in _in_containers(pod, field, "*", "name"):
            if name and name not in known:
                yield Finding(path, no_such("volume", name, "the pod", known))


@whole_rule("unknown-resource-claim")
def _claims_are_declared(pod: Tree) -> Findings:
    known = _names(at(pod, "resourceClaims"))
    for path, name in _in_containers(pod, "resources", "claims", "*", "name"):
        if name not in known:
            yield Finding(path, no_such("resource claim", name, "the pod", known))


@rule("duplicate")
def _container_names_differ(pod: Tree) -> Findings:
    return repeats(_in_containers(pod, "name"))


@rule("duplicate")
def _host_ports_differ(pod: Tree) -> Findings:
    seen = set()
    for path, number in entries(pod, "containers", "*", "ports", "*", "hostPort"):
        port = at(pod, *path[:-1])
        address = (number, at(port, "protocol") or "TCP", at(port, "hostIP") or "")
        if number and address in seen:
            yield Finding(path, f"the pod already takes port {number} of its node")
        seen.add(address)


@rule("host-network-port")
def _host_network_keeps_ports(pod: Tree) -> Findings:
    if not at(pod, "hostNetwork"):
        return
    for path, number in entries(pod, "containers", "*", "ports", "*", "hostPort"):
        inner = at(pod, *path[:-1], "containerPort")
        if number and inner and number != inner:
            yield Finding(
                path, f"must equal containerPort ({inner}) under hostNetwork, got {number}"
            )


@whole_rule("init-container-probe", "initContainers")
def _only_sidecars_are_probed(containers: list[Tree]) -> Findings:
    for path, container in entries(containers, "*"):
        for field in _FOR_LONG_RUNNING:
            if has(container, field) and at(container, "restartPolicy") != "Always":
                message = 'an init container takes this only as a sidecar: restart_policy("Always")'
                yield Finding((*path, field), message)


@whole_rule("sleep-too-long")
def _hooks_end_in_time(pod: Tree) -> Findings:
    for hook in ("postStart", "preStop"):
        for path, seconds in _in_containers(pod, "lifecycle", hook, "sleep", "seconds"):
            grace = at(pod, "terminationGracePeriodSeconds")
            grace = _DEFAULT_GRACE_PERIOD if grace is None else grace
            if 0 <= grace < seconds:
                message = f"must be at most terminationGracePeriodSeconds ({grace}), got {seconds}"
                yield Finding(path, message)


@rule("pod-resources", "resources")
def _pod_resources_are_shared(resources: Tree) -> Findings:
    if has(resources, "claims"):
        yield Finding(("claims",), "cannot be set for a whole pod; set it on a container")
    for side in ("limits", "requests"):
        for name in at(resources, side) or ():
            if name not in ("cpu", "memory") and not name.startswith("hugepages-"):
                yield Finding((side, name), "a whole pod takes only cpu, memory and huge pages")


@rule("pod-resources")
def _containers_fit_in_the_pod(pod: Tree) -> Findings:
    for (*_, name), most in entries(pod, "resources", "limits", "*"):
        for path, limit in entries(pod, "containers", "*", "resources", "limits", str(name)):
            if exceeds(limit, most):
                yield Finding(path, f"{quoted(limit)} is more than the pod's limit, {quoted(most)}")
    for path, whole in entries(pod, "resources", "requests", "*"):
        parts = entries(pod, "containers", "*", "resources", "requests", str(path[-1]))
        if total(part for _, part in parts) > total([whole]):
            yield Finding(path, f"{quoted(whole)} is less than its containers request in all")


@whole_rule("dns-servers")
def _own_dns_has_a_server(pod: Tree) -> Findings:
    if at(pod, "dnsPolicy") == "None" and not has(pod, "dnsConfig", "nameservers"):
        yield Finding(("dnsConfig", "nameservers"), 'is required when dnsPolicy is "None"')


def _search_domain(name: str) -> Iterable[Finding]:
    plain = name.removesuffix(".").replace("_", "a")  # newer servers take both
    return dns_subdomain(name) if plain and any(dns_subdomain(plain)) else ()


@judge("ephemeral-containers")
def _no_ephemeral_containers(containers: list[Tree]) -> str | None:
    return "can only be added to a running pod, as `kubectl debug` does" if containers else None


@judge("image-whitespace")
def _trimmed(image: str) -> str | None:
    if image == image.strip():
        return None
    return f"{quoted(image)} has whitespace around it; did you mean {quoted(image.strip())}?"


RULES: Rules = {
    "core.Pod": [
        whole_rule("unknown-volume", "spec")(mounts_have_volumes),
        inside("spec.containers.*.image", _trimmed),  # the server lets it pass in a template
    ],
    "core.PodSpec": [
        *fields(
            activeDeadlineSeconds=between(1, INT32_MAX),
            hostname=dns_label,
            subdomain=dns_label,
            nodeName=dns_subdomain,
            nodeSelector=labels,
            priorityClassName=dns_subdomain,
            runtimeClassName=dns_subdomain,
            serviceAccountName=dns_subdomain,
        ),
        unique("volumes", "name"),
        unique("resourceClaims", "name"),
        unique("schedulingGates", "name"),
        refused_if("hostPID", [True], "shareProcessNamespace"),
        _container_names_differ,
        _host_ports_differ,
        _pod_resources_are_shared,
        _containers_fit_in_the_pod,
        _host_network_keeps_ports,
        _claims_are_declared,
        _hooks_end_in_time,
        _own_dns_has_a_server,
        _only_sidecars_are_probed,
        whole_rule("ephemeral-containers", "ephemeralContainers")(_no_ephemeral_containers),
    ],
    "core.PodDNSConfig": fields(
        nameservers=all_of(each(ip_address), max_items(3)),
        searches=all_of(each(_search_domain), max_items(32)),
    ),
    "core.HostAlias": fields(ip=ip_address, hostnames=each(dns_subdomain)),
    "core.PodOS": fields(name=choice("linux", "windows")),
    "core.PodReadinessGate": fields(conditionType=qualified_name),
    "core.PodSchedulingGate": fields(name=qualified_name),
    "core.PodResourceClaim": [
        *fields(
            name=dns_label, resourceClaimName=dns_subdomain, resourceClaimTemplateName=dns_subdomain
        ),
        at_most_one("resourceClaimName", "resourceClaimTemplateName"),
        at_least_one("resourceClaimName", "resourceClaimTemplateName", "source"),
    ],
}
