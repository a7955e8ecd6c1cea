"""A container by itself: its ports, environment, probes, mounts and resources."""

import re
from collections.abc import Iterable

from ..._model.base.messages import did_you_mean, listed, quoted
from ..._model.records.findings import Check, Finding, Findings, all_of, judge, with_id
from ..._model.values.views import Tree, at, entries, has
from ..formats.addresses import port_number, port_number_or_name
from ..formats.enums import choice, only
from ..formats.names import (
    as_prefix,
    caseless_qualified_name,
    data_key,
    dns_label,
    dns_subdomain,
    grammar,
    port_name,
    qualified_name,
    relative_path,
)
from ..formats.quantities import exceeds, is_fractional, is_multiple, millis, not_negative_amount
from ..formats.ranges import not_negative, or_zero, positive
from ..rules.combinators import at_most_one, each, exactly_one, fields, inside, keys, unique
from ..rules.rule import Rules, rule, whole_rule

_RESOURCES = ("cpu", "memory", "ephemeral-storage")
_CPU_UNITS = ("1m", "1")
_BYTE_UNITS = ("1", *(f"1{unit}" for unit in "kMGTPE"), *(f"1{unit}i" for unit in "KMGTPE"))
_POD_FIELDS = ("metadata.name", "metadata.namespace", "metadata.uid")
_ENV_FIELDS = (
    *_POD_FIELDS,
    *("spec.host", "spec.nodeName", "spec.serviceAccountName"),
    *("status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"),
)

_variable_name = grammar(
    "env-name", "a variable's name", r"[ -<>-~]+", 2**20, 'printable ASCII except "="'
)
_header_name = grammar(
    "header-name", "a header's name", r"[-A-Za-z0-9]+", 2**20, 'letters, digits and "-"'
)


def _pod_field(*known: str) -> Check:
    built_in = choice(*known)

    @with_id("field-path")
    def check(path: str) -> Iterable[Finding]:
        if entry := re.fullmatch(r"metadata\.(labels|annotations)\['(.*)'\]", path):
            return (qualified_name if entry[1] == "labels" else caseless_qualified_name)(entry[2])
        if entry := re.fullmatch(r"metadata\.(labels|annotations)[.\[]\"?(.+?)\"?\]?", path):
            meant = f"metadata.{entry[1]}['{entry[2]}']"
            return [Finding((), f"{quoted(path)} is not allowed; did you mean {quoted(meant)}?")]
        if path in ("metadata.labels", "metadata.annotations") and path not in known:
            return [Finding((), f"a variable takes one entry, as in \"{path}['key']\"")]
        return built_in(path)

    return check


pod_field_for_file = _pod_field(*_POD_FIELDS, "metadata.labels", "metadata.annotations")
_container_resource = choice(
    *(f"{side}.{r}" for side in ("limits", "requests") for r in _RESOURCES)
)


@with_id("resource-field")
def _resource_field(name: str) -> Iterable[Finding]:
    return () if ".hugepages-" in name else _container_resource(name)


@rule("divisor")
def _divisor_is_a_unit(selector: Tree) -> Findings:
    divisor, resource = at(selector, "divisor"), at(selector, "resource") or ""
    units = _CPU_UNITS if resource.endswith(".cpu") else _BYTE_UNITS
    if resource and millis(divisor) and millis(divisor) not in map(millis, units):
        yield Finding(("divisor",), f"must be {listed(units)}, got {quoted(divisor)}")


@with_id("resource-name")
def container_resource_name(name: str) -> Iterable[Finding]:
    if name in _RESOURCES:
        return ()
    if "/" in name or name.startswith("hugepages-"):
        return qualified_name(name)
    fix = did_you_mean(name, _RESOURCES)
    advice = '; use cpu, memory, ephemeral-storage, or a name with a domain: "nvidia.com/gpu"'
    return [Finding((), f"{quoted(name)} is not a container's resource{fix or advice}")]


def _is_extended(name: str) -> bool:
    return "/" in name and "kubernetes.io/" not in name


def _is_reserved_whole(name: str) -> bool:
    return _is_extended(name) or name.startswith("hugepages-")


@with_id("whole-amount")
def _extended_amounts_are_whole(amounts: Tree) -> Findings:
    for (name,), text in entries(amounts, "*"):
        if _is_extended(str(name)) and is_fractional(text):
            yield Finding((name,), f"must be a whole number, got {quoted(text)}")


@with_id("whole-huge-pages")
def _huge_pages_are_whole(amounts: Tree) -> Findings:
    for (name,), text in entries(amounts, "*"):
        if (size := str(name).removeprefix("hugepages-")) != name and not is_multiple(text, size):
            yield Finding((name,), f"must be a whole number of pages of {size}, got {quoted(text)}")


@whole_rule("huge-pages-alone")
def _huge_pages_come_with_memory(resources: Tree) -> Findings:
    paths = [(side, name) for side in ("limits", "requests") for name in at(resources, side) or ()]
    huge = [path for path in paths if path[1].startswith("hugepages-")]
    if huge and not any(name in ("cpu", "memory") for _, name in paths):
        yield Finding(huge[0], "needs a request or a limit for cpu or memory beside it")


@rule("request-above-limit")
def _requests_fit_limits(resources: Tree) -> Findings:
    limits = dict(entries(resources, "limits", "*"))
    for path, request in entries(resources, "requests", "*"):
        limit = limits.get(("limits", path[1]))
        if exceeds(request, limit):
            message = f"{quoted(request)} is more than the limit, {quoted(limit)}"
            yield Finding(path, f"{message}; lower the request or raise the limit")
        elif _is_reserved_whole(str(path[1])) and exceeds(limit, request):
            message = f"{quoted(request)} must equal the limit, {quoted(limit)}"
            yield Finding(path, f"{message}: this resource cannot be overcommitted")


@whole_rule("request-without-limit")
def _reserved_resources_have_limits(resources: Tree) -> Findings:
    for (_, name), _request in entries(resources, "requests", "*"):
        if _is_reserved_whole(str(name)) and at(resources, "limits", name) is None:
            message = "needs an equal limit: this resource cannot be overcommitted"
            yield Finding(("requests", name), message)


@judge("probe-success-threshold")
def _one_success(count: int) -> str | None:
    return f"must be 1 in a liveness or startup probe, got {count}" if count > 1 else None


@judge("readiness-grace-period")
def _not_for_readiness(_: int) -> str:
    return "is for liveness and startup probes; a readiness probe never stops a container"


@whole_rule("mount-propagation")
def _only_privileged_mounts_propagate(container: Tree) -> Findings:
    for path, mode in entries(container, "volumeMounts", "*", "mountPropagation"):
        if mode == "Bidirectional" and not at(container, "securityContext", "privileged"):
            yield Finding(path, '"Bidirectional" needs securityContext.privileged')


@whole_rule("recursive-read-only")
def _recursion_is_for_read_only(mount: Tree) -> Findings:
    if at(mount, "recursiveReadOnly") in ("Enabled", "IfPossible") and not has(mount, "readOnly"):
        yield Finding(("recursiveReadOnly",), "needs readOnly to be true")


_amounts = all_of(
    keys(container_resource_name),
    each(not_negative_amount),
    _extended_amounts_are_whole,
    _huge_pages_are_whole,
)
_KEY_SELECTOR = fields(name=dns_subdomain, key=data_key)
_ENV_SOURCE = fields(name=as_prefix(dns_subdomain))
_PORT = [rule("port", "port")(port_number_or_name)]

RULES: Rules = {
    "core.Container": [
        *fields(name=dns_label, restartPolicy=choice("Always", "Never", "OnFailure")),
        unique("ports", "name"),
        unique("volumeMounts", "mountPath"),
        unique("volumeDevices", "devicePath"),
        unique("resizePolicy", "resourceName"),
        inside("livenessProbe.successThreshold", _one_success),
        inside("startupProbe.successThreshold", _one_success),
        inside("readinessProbe.terminationGracePeriodSeconds", _not_for_readiness),
        _only_privileged_mounts_propagate,
    ],
    "core.ContainerPort": fields(
        name=port_name, containerPort=port_number, hostPort=or_zero(port_number)
    ),
    "core.ContainerResizePolicy": fields(
        resourceName=choice("cpu", "memory"),
        restartPolicy=choice("NotRequired", "RestartContainer"),
    ),
    "core.EnvVar": [*fields(name=_variable_name), at_most_one("value", "valueFrom")],
    "core.EnvVarSource": [
        *exactly_one(
            "configMapKeyRef", "secretKeyRef", "fieldRef", "resourceFieldRef", "fileKeyRef"
        ),
        inside("fieldRef.fieldPath", _pod_field(*_ENV_FIELDS)),
    ],
    "core.EnvFromSource": [
        *fields(prefix=_variable_name),
        *exactly_one("configMapRef", "secretRef"),
    ],
    "core.ConfigMapKeySelector": _KEY_SELECTOR,
    "core.SecretKeySelector": _KEY_SELECTOR,
    "core.ConfigMapEnvSource": _ENV_SOURCE,
    "core.SecretEnvSource": _ENV_SOURCE,
    "core.ObjectFieldSelector": fields(apiVersion=only("v1")),
    "core.ResourceFieldSelector": [*fields(resource=_resource_field), _divisor_is_a_unit],
    "core.Probe": [
        *exactly_one("exec", "httpGet", "tcpSocket", "grpc"),
        *fields(
            initialDelaySeconds=not_negative,
            timeoutSeconds=not_negative,
            periodSeconds=not_negative,
            successThreshold=not_negative,
            failureThreshold=not_negative,
            terminationGracePeriodSeconds=positive,
        ),
    ],
    "core.LifecycleHandler": exactly_one("exec", "httpGet", "tcpSocket", "sleep"),
    "core.HTTPGetAction": _PORT,
    "core.TCPSocketAction": _PORT,
    "core.GRPCAction": fields(port=port_number),
    "core.SleepAction": fields(seconds=not_negative),
    "core.HTTPHeader": fields(name=_header_name),
    "core.VolumeMount": [
        *fields(
            subPath=relative_path,
            subPathExpr=relative_path,
            recursiveReadOnly=choice("Disabled", "IfPossible", "Enabled"),
        ),
        at_most_one("subPath", "subPathExpr"),
        _recursion_is_for_read_only,
    ],
    "core.ResourceRequirements": [
        *fields(limits=_amounts, requests=_amounts),
        _requests_fit_limits,
        _reserved_resources_have_limits,
        _huge_pages_come_with_memory,
    ],
}
