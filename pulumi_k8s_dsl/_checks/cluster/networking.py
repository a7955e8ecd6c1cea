"""Ingresses and NetworkPolicies."""

import re
from collections.abc import Iterable

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, under, with_id
from ..._model.values.views import Tree, at, entries
from ..formats.addresses import cidr, parse_cidr, parse_ip, port_number, port_number_or_name
from ..formats.enums import choice
from ..formats.names import absolute_path, dns_label, dns_subdomain, grammar, host_name, port_name
from ..formats.ranges import max_items, or_zero
from ..rules.combinators import (
    UNSET,
    at_least_one,
    at_most_one,
    each,
    exactly_one,
    fields,
    needed_if,
    refused_if,
)
from ..rules.rule import Rules, rule, whole_rule

_CLASS_ANNOTATION = "kubernetes.io/ingress.class"
_NOT_IN_A_PATH = r"//|/\.\.?(?:/|$)|%2[fF]"

_controller_name = grammar(
    "controller-name",
    "a controller's name",
    r"[a-z0-9.-]+/\S+",
    250,
    'a domain and a path: "example.com/ingress"',
)


@with_id("host")
def _rule_host(host: str) -> Iterable[Finding]:
    if parse_ip(host):
        return [Finding((), f"{quoted(host)} is an IP address; give a DNS name, or no host")]
    return host_name(host)


@rule("ingress-path")
def _path_fits_its_type(route: Tree) -> Findings:
    path, type_ = at(route, "path"), at(route, "pathType")
    if path:
        yield from under(("path",), absolute_path(path))
    if path and type_ in ("Exact", "Prefix") and (found := re.search(_NOT_IN_A_PATH, path)):
        yield Finding(("path",), f"{quoted(path)} cannot contain {quoted(found[0])}")


@whole_rule("backend-port")
def _port_is_given_once(service: Tree) -> Findings:
    given = [field for field in ("name", "number") if at(service, "port", field)]
    if len(given) != 1:
        yield Finding(("port",), "needs either a name or a number")


@whole_rule("ingress-class")
def _class_is_named_once(ingress: Tree) -> Findings:
    old = at(ingress, "metadata", "annotations", _CLASS_ANNOTATION)
    new = at(ingress, "spec", "ingressClassName")
    if old is not None and new is not None and old != new:
        message = f"{quoted(new)} differs from the annotation {_CLASS_ANNOTATION}, {quoted(old)}"
        yield Finding(("spec", "ingressClassName"), message)


@whole_rule("port-range")
def _port_range_ascends(port: Tree) -> Findings:
    first, last = at(port, "port"), at(port, "endPort")
    if last is not None and not isinstance(first, int):
        yield Finding(("endPort",), "needs port to be set, to a number")
    elif last is not None and last < first:
        yield Finding(("endPort",), f"must be at least port ({first}), got {last}")


@rule("cidr-exception")
def _exceptions_are_inside(block: Tree) -> Findings:
    whole = parse_cidr(at(block, "cidr") or "")
    for path, text in entries(block, "except", "*"):
        part = parse_cidr(text)
        if whole and part and (part[0] not in whole or part.prefixlen <= whole.prefixlen):
            yield Finding(path, f"{quoted(text)} must be a smaller range inside {whole}")


RULES: Rules = {
    "networking.v1.Ingress": [_class_is_named_once],
    "networking.IngressSpec": fields(ingressClassName=dns_subdomain),
    "networking.v1.IngressSpec": [at_least_one("rules", "defaultBackend")],
    "networking.IngressRule": fields(host=_rule_host),
    "networking.v1.IngressTLS": fields(hosts=each(host_name), secretName=dns_subdomain),
    "networking.v1.HTTPIngressPath": [
        needed_if("pathType", ["Exact", "Prefix"], "path"),
        _path_fits_its_type,
    ],
    "networking.v1.IngressBackend": exactly_one("service", "resource"),
    "networking.IngressServiceBackend": [*fields(name=dns_label), _port_is_given_once],
    "networking.ServiceBackendPort": fields(name=port_name, number=or_zero(port_number)),
    "networking.IngressClassSpec": fields(controller=_controller_name),
    "networking.IngressClassParametersReference": [
        *fields(scope=choice("Cluster", "Namespace")),
        needed_if("scope", ["Namespace"], "namespace"),
        refused_if("scope", [UNSET, "Cluster"], "namespace"),
    ],
    "networking.NetworkPolicySpec": fields(policyTypes=max_items(2)),
    "networking.NetworkPolicyPort": [
        *fields(port=port_number_or_name, endPort=port_number),
        _port_range_ascends,
    ],
    "networking.NetworkPolicyPeer": [
        at_least_one("podSelector", "namespaceSelector", "ipBlock"),
        at_most_one("podSelector", "ipBlock"),
        at_most_one("namespaceSelector", "ipBlock"),
    ],
    "networking.IPBlock": [*fields(cidr=cidr, **{"except": each(cidr)}), _exceptions_are_inside],
    "networking.ServiceCIDRSpec": fields(cidrs=each(cidr)),
}
