"""Services, and the endpoints behind them."""

from collections.abc import Iterable

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, all_of, under, with_id
from ..._model.values.views import Tree, at, entries, has
from ..formats.addresses import cidr, ip_address, parse_ip, port_number, port_number_or_name
from ..formats.enums import choice
from ..formats.names import dns_label, dns_subdomain, qualified_name
from ..formats.ranges import between, max_items, or_zero
from ..rules.combinators import UNSET, at_least_one, each, fields, needed_if, refused_if, unique
from ..rules.metadata import labels
from ..rules.rule import Rule, Rules, rule, whole_rule

_NOT_BALANCED = [UNSET, "ClusterIP", "NodePort", "ExternalName"]

_affinity_timeout = between(1, 86400)


@with_id("ip-address")
def _cluster_ip(text: str) -> Iterable[Finding]:
    if text.lower() == "none" and text != "None":
        return [Finding((), f'{quoted(text)} is not allowed; did you mean "None"?')]
    return () if text == "None" else ip_address(text)


def _is_headless(spec: Tree) -> bool:
    return at(spec, "clusterIP") == "None" or (at(spec, "clusterIPs") or [])[:1] == ["None"]


@whole_rule("service-ports")
def _has_ports(spec: Tree) -> Findings:
    if not has(spec, "ports") and at(spec, "type") != "ExternalName" and not _is_headless(spec):
        yield Finding(("ports",), "is required, unless the Service is headless or an ExternalName")


@whole_rule("unnamed-port", "ports")
def _several_ports_are_named(ports: list[Tree]) -> Findings:
    for path, port in entries(ports, "*"):
        if len(ports) > 1 and not has(port, "name"):
            yield Finding((*path, "name"), "is required when there is more than one port")


def _numbers_differ(field: str) -> Rule:
    @rule("duplicate", "ports")
    def check(ports: list[Tree]) -> Findings:
        seen = set()
        for path, number in entries(ports, "*", field):
            protocol = at(ports, path[0], "protocol") or "TCP"
            if number and (number, protocol) in seen:
                yield Finding(path, f"{number}/{protocol} is used twice; each must be different")
            seen.add((number, protocol))

    return check


@whole_rule("internal-service")
def _internal_service_stays_internal(spec: Tree) -> Findings:
    if (at(spec, "type") or "ClusterIP") != "ClusterIP":
        return
    message = 'needs the type "NodePort" or "LoadBalancer"'
    for path, number in entries(spec, "ports", "*", "nodePort"):
        if number:
            yield Finding(path, message)
    if has(spec, "externalTrafficPolicy") and not has(spec, "externalIPs"):
        yield Finding(("externalTrafficPolicy",), message)


@rule("dns-subdomain")
def _external_name_is_a_host(spec: Tree) -> Findings:
    if at(spec, "type") == "ExternalName" and (name := at(spec, "externalName")):
        yield from under(("externalName",), dns_subdomain(name.removesuffix(".")))


@rule("headless-service")
def _exposed_service_has_an_address(spec: Tree) -> Findings:
    type_ = at(spec, "type")
    if type_ in ("NodePort", "LoadBalancer") and at(spec, "clusterIP") == "None":
        yield Finding(("clusterIP",), f'cannot be "None" when type is {quoted(type_)}')


@whole_rule("health-check-port")
def _health_check_is_for_local_balancers(spec: Tree) -> Findings:
    mode = at(spec, "type"), at(spec, "externalTrafficPolicy")
    if at(spec, "healthCheckNodePort") and mode != ("LoadBalancer", "Local"):
        message = 'needs the type "LoadBalancer" and the externalTrafficPolicy "Local"'
        yield Finding(("healthCheckNodePort",), message)


@rule("out-of-range")
def _affinity_lasts_at_most_a_day(spec: Tree) -> Findings:
    if at(spec, "sessionAffinity") == "ClientIP":  # otherwise the server drops the setting
        for path, seconds in entries(spec, "sessionAffinityConfig", "clientIP", "timeoutSeconds"):
            yield from under(path, _affinity_timeout(seconds))


@with_id("unreachable-ip")
def _routable_ip(text: str) -> Iterable[Finding]:
    address = parse_ip(text)
    if address and (address.is_loopback or address.is_unspecified or address.is_link_local):
        return [Finding((), f"{quoted(text)} cannot be reached from another machine")]
    return ip_address(text)


@rule("ip-address")
def _addresses_fit_their_type(endpoint_slice: Tree) -> Findings:
    type_ = at(endpoint_slice, "addressType")
    if type_ in ("IPv4", "IPv6"):
        for path, text in entries(endpoint_slice, "endpoints", "*", "addresses", "*"):
            if not parse_ip(text) or (type_ == "IPv6" and ":" not in text):
                yield Finding(path, f"{quoted(text)} is not an {type_} address")


_PORT = fields(name=dns_label, appProtocol=qualified_name)
_PORT_NUMBER = fields(port=port_number)
_PORT_NAMES = unique("ports", "name")
_NAMED_PORTS = _several_ports_are_named
_HOST = fields(hostname=dns_label, nodeName=dns_subdomain)

RULES: Rules = {
    "core.ServiceSpec": [
        *fields(
            selector=labels,
            clusterIP=_cluster_ip,
            clusterIPs=all_of(each(_cluster_ip), max_items(2)),
            externalIPs=each(_routable_ip),
            loadBalancerClass=qualified_name,
            loadBalancerSourceRanges=each(lambda text: cidr(text.strip())),
            trafficDistribution=choice("PreferClose", "PreferSameNode", "PreferSameZone"),
        ),
        _PORT_NAMES,
        _NAMED_PORTS,
        _numbers_differ("port"),
        _numbers_differ("nodePort"),
        unique("ipFamilies"),
        needed_if("type", ["ExternalName"], "externalName"),
        refused_if("type", ["ExternalName"], "clusterIP"),
        refused_if("type", _NOT_BALANCED, "loadBalancerClass"),
        refused_if("type", _NOT_BALANCED, "loadBalancerSourceRanges"),
        refused_if("type", _NOT_BALANCED, "allocateLoadBalancerNodePorts"),
        _external_name_is_a_host,
        _exposed_service_has_an_address,
        _affinity_lasts_at_most_a_day,
        _has_ports,
        _internal_service_stays_internal,
        _health_check_is_for_local_balancers,
    ],
    "core.ServicePort": [*_PORT, *_PORT_NUMBER, *fields(targetPort=or_zero(port_number_or_name))],
    "core.EndpointSubset": [_NAMED_PORTS, at_least_one("addresses", "notReadyAddresses")],
    "core.EndpointAddress": [*_HOST, *fields(ip=_routable_ip)],
    "core.EndpointPort": [*_PORT, *_PORT_NUMBER],
    "discovery.EndpointSlice": [_PORT_NAMES, _addresses_fit_their_type],
    "discovery.Endpoint": _HOST,
    "discovery.EndpointPort": _PORT,
}
