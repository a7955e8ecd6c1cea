"""Dynamic resource allocation: claims on devices, their classes, and the slices that list them."""

from collections.abc import Iterable

from ..._model.base.messages import quoted
from ..._model.records.findings import ERROR, WARNING, Finding, Findings, all_of, judge
from ..._model.values.views import Tree, at, entries, has
from ..formats.enums import choice
from ..formats.names import (
    dns_label,
    dns_subdomain,
    driver_name,
    grammar,
    label_value,
    qualified_name,
    semantic_version,
)
from ..formats.ranges import max_bytes, max_items, not_negative, positive
from ..rules.combinators import (
    at_least_one,
    each,
    exactly_one,
    fields,
    inside,
    keys,
    no_such,
    refused_if,
    unique,
)
from ..rules.rule import Rules, rule, whole_rule

_IDENTIFIER = r"[A-Za-z_][A-Za-z0-9_]{0,31}"
_DOMAIN = r"[A-Za-z0-9](?:[-.A-Za-z0-9]{0,61}[A-Za-z0-9])?"
_ADVICE = 'up to 32 letters, digits and "_"'
_MOST_PROPERTIES = 32
_NODE_FIELDS = ("nodeName", "nodeSelector", "allNodes")

_attribute_name = grammar(
    "attribute-name",
    "an attribute's name",
    rf"(?:{_DOMAIN}/)?{_IDENTIFIER}",
    96,
    f'an optional "domain/", then {_ADVICE}',
    lambda text: text.replace("-", "_"),
)
_full_attribute_name = grammar(
    "attribute-name",
    "a full attribute name",
    f"{_DOMAIN}/{_IDENTIFIER}",
    96,
    f'"domain/", then {_ADVICE}',
)


def _constraint_name(name: str) -> Iterable[Finding]:
    # The server does not read a name with more than one slash, though it can match no device.
    return (
        finding._replace(severity=WARNING if name.count("/") > 1 else ERROR)
        for finding in _full_attribute_name(name)
    )


def _pool_name(name: str) -> Findings:
    for part in name.split("/"):
        yield from dns_subdomain(part)


@judge("json-object")
def _json_object(value: object) -> str | None:
    return None if isinstance(value, dict) else f"must be a dict, got {type(value).__name__}"


@judge("too-many")
def _single_term(terms: list[Tree]) -> str | None:
    return f"takes exactly one term here, got {len(terms)}" if len(terms) > 1 else None


@judge("resource-name")
def _extended_resource_name(name: str) -> str | None:
    if "/" in name and "kubernetes.io/" not in name and not any(qualified_name(name)):
        return None
    return f'{quoted(name)} is not the name of an extended resource, such as "example.com/gpu"'


@whole_rule("unknown-request")
def _named_requests_exist(claim: Tree) -> Findings:
    known = []
    for request in at(claim, "requests") or ():
        known.append(name := at(request, "name"))
        known += [f"{name}/{at(sub, 'name')}" for sub in at(request, "firstAvailable") or ()]
    for field in ("constraints", "config"):
        for path, name in entries(claim, field, "*", "requests", "*"):
            if name not in known:
                yield Finding(path, no_such("request", name, "the claim", known))


@rule("device-count")
def _all_has_no_count(request: Tree) -> Findings:
    if at(request, "allocationMode") == "All" and at(request, "count"):
        yield Finding(("count",), 'cannot be set when allocationMode is "All"; remove one of them')


@rule("attribute-value")
def _has_one_value(attribute: Tree) -> Findings:
    # False and "" are values here, and a map's entry is replaced whole, in a patch too.
    given = [str(name) for (name,), _ in entries(attribute, "*")]
    if len(given) > 1 or not attribute:
        got = " and ".join(given) or "none"
        yield Finding((), f"needs exactly one of bool, int, string, version; got {got}")


@rule("too-many")
def _properties_fit(device: Tree) -> Findings:
    count = len(at(device, "attributes") or ()) + len(at(device, "capacity") or ())
    if count > _MOST_PROPERTIES:
        yield Finding((), f"has {count} attributes and capacities; the most is {_MOST_PROPERTIES}")


@whole_rule("device-nodes")
def _devices_name_nodes_only_if_asked(spec: Tree) -> Findings:
    per_device = has(spec, "perDeviceNodeSelection")
    for path, device in entries(spec, "devices", "*"):
        given = [field for field in _NODE_FIELDS if has(at(device, "basic") or device, field)]
        if per_device and len(given) != 1:
            message = f"needs exactly one of {', '.join(_NODE_FIELDS)} under perDeviceNodeSelection"
            yield Finding(path, message)
        elif given and not per_device:
            yield Finding(path, f"can set {given[0]} only if the slice sets perDeviceNodeSelection")


_REQUEST = [
    *fields(
        deviceClassName=dns_subdomain,
        allocationMode=choice("ExactCount", "All"),
        count=not_negative,
        selectors=max_items(32),
    ),
    _all_has_no_count,
]
_REQUEST_NAME = fields(name=dns_label)
_ONE_KIND_OF_REQUEST = exactly_one("exactly", "firstAvailable")
_REQUEST_NAMES = unique("requests")
_DEVICE = [
    *fields(attributes=keys(_attribute_name), capacity=keys(_attribute_name)),
    *fields(nodeName=dns_subdomain),
    unique("consumesCounters", "counterSet"),
    _properties_fit,
]

RULES: Rules = {
    "resource.DeviceClaim": [
        *fields(requests=max_items(32), constraints=max_items(32), config=max_items(32)),
        unique("requests", "name"),
        _named_requests_exist,
    ],
    "resource.DeviceRequest": [
        *_REQUEST_NAME,
        *_REQUEST,
        *fields(firstAvailable=max_items(8)),
        unique("firstAvailable", "name"),
    ],
    "resource.v1.DeviceRequest": _ONE_KIND_OF_REQUEST,
    "resource.v1beta2.DeviceRequest": _ONE_KIND_OF_REQUEST,
    "resource.v1beta1.DeviceRequest": exactly_one("deviceClassName", "firstAvailable"),
    "resource.ExactDeviceRequest": _REQUEST,
    "resource.DeviceSubRequest": [*_REQUEST_NAME, *_REQUEST],
    "resource.DeviceConstraint": [
        *fields(matchAttribute=_constraint_name, distinctAttribute=_constraint_name),
        at_least_one("matchAttribute", "distinctAttribute"),
        _REQUEST_NAMES,
    ],
    "resource.DeviceClaimConfiguration": [_REQUEST_NAMES],
    "resource.OpaqueDeviceConfiguration": fields(driver=driver_name, parameters=_json_object),
    "resource.CELDeviceSelector": fields(expression=max_bytes(10 * 1024)),
    "resource.DeviceClassSpec": fields(
        selectors=max_items(32), config=max_items(32), extendedResourceName=_extended_resource_name
    ),
    "resource.DeviceToleration": [
        *fields(key=qualified_name, value=label_value),
        refused_if("operator", ["Exists"], "value"),
    ],
    "resource.DeviceTaint": fields(key=qualified_name, value=label_value),
    "resource.ResourceSliceSpec": [
        *fields(driver=driver_name, nodeName=dns_subdomain, devices=max_items(128)),
        *exactly_one(*_NODE_FIELDS, "perDeviceNodeSelection"),
        unique("devices", "name"),
        unique("sharedCounters", "name"),
        inside("nodeSelector.nodeSelectorTerms", _single_term),
        _devices_name_nodes_only_if_asked,
    ],
    "resource.ResourcePool": fields(
        name=_pool_name, generation=not_negative, resourceSliceCount=positive
    ),
    "resource.CounterSet": fields(name=dns_label, counters=keys(dns_label)),
    "resource.DeviceCounterConsumption": fields(counterSet=dns_label),
    "resource.Device": [*fields(name=dns_label), *_DEVICE],
    "resource.BasicDevice": _DEVICE,
    "resource.DeviceAttribute": [
        *fields(string=max_bytes(64), version=all_of(semantic_version, max_bytes(64))),
        _has_one_value,
    ],
    # Before v1alpha3, a driver's own controller allocated each claim.
    "resource.ResourceClass": fields(driverName=driver_name),
    "resource.ResourceClassParametersReference": fields(namespace=dns_label),
    "resource.ResourceClaimSpec": fields(
        resourceClassName=dns_subdomain, allocationMode=choice("Immediate", "WaitForFirstConsumer")
    ),
    "resource.PodSchedulingContextSpec": [
        *fields(potentialNodes=all_of(each(dns_subdomain), max_items(128))),
        unique("potentialNodes"),
    ],
}
