"""Pods that their namespace will not admit."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from .._base.findings import Findings
from .._base.messages import quoted
from .._formats.quantities import exceeds
from .._objects.declaration import Declaration, Place
from .._rules.lookup import Tree, Undecided, at, entries, seen
from .._rules.pod_security import LATEST, violations
from .index import Stack

_LABEL = "pod-security.kubernetes.io/"
_MODES = {"enforce": "enforces", "warn": "warns at"}
_DEMANDS = {  # by the key of a quota
    **{name: ("requests", name) for name in ("cpu", "memory")},
    **{f"{s}.{name}": (s, name) for s in ("requests", "limits") for name in ("cpu", "memory")},
}
# The fields of a LimitRange that give a container its value, in the order of precedence.
_SUPPLIERS = {"limits": ("default", "max"), "requests": ("defaultRequest", "default", "max", "min")}


def admission_findings(stack: Stack) -> Findings:
    for one in stack.objects:
        namespaces = stack.find("/Namespace", "", one.namespace)
        quotas = stack.within(one.namespace, "/ResourceQuota")
        if (namespaces or quotas) and one.namespace and not one.is_partial:
            if (path := one.kind.pod_path) is None or type(
                seen(one.view, *path, "spec")
            ) is not dict:
                continue
            if any(o.is_partial for o in stack.find(one.type, one.namespace, one.name)):
                continue
            pod = Place(one, path)
            with suppress(Undecided):
                yield from _insecure(pod, [n for n in namespaces if n.provider == one.provider])
            for quota in quotas:
                if quota.provider == one.provider and not stack.within(None, "/LimitRange"):
                    with suppress(Undecided):
                        yield from _unbounded(
                            pod, quota, stack.within(one.namespace, "/LimitRange")
                        )


def _insecure(pod: Place, namespaces: Sequence[Declaration]) -> Findings:
    labels: dict[str, tuple[Any, Declaration]] = {}
    for namespace in sorted(
        namespaces, key=lambda one: one.is_partial
    ):  # a patch has the last word
        given = at(namespace.view, "metadata", "labels") or {}
        labels |= {key: (at(given, key), namespace) for key in given if key.startswith(_LABEL)}
    reported = set()
    for mode, verb in _MODES.items():
        if _LABEL + mode not in labels:
            continue
        level, namespace = labels[_LABEL + mode]
        pinned = re.fullmatch(r"v1\.([0-9]{1,3})", labels.get(f"{_LABEL}{mode}-version", [""])[0])
        version = min(int(pinned[1]) if pinned else LATEST, pod.owner.settings.kubernetes or LATEST)
        other = Place(namespace, ("metadata", "labels", _LABEL + mode))
        for found in violations(at(pod.owner.view, *pod.path), level, version):
            if found.path not in reported:
                reported.add(found.path)
                message = f"{other} {verb} the level {quoted(level)}, which {found.message}"
                finding = Place(pod.owner, pod.path + found.path).finding(
                    "pod-security", other, message
                )
                yield finding._replace(stands_alone=True)  # since the pod will not start


def _unbounded(pod: Place, quota: Declaration, ranges: Sequence[Declaration]) -> Findings:
    spec = at(pod.owner.view, *pod.path, "spec")
    items = [item for one in ranges for item in at(one.view, "spec", "limits") or ()]
    items = [item for item in items if at(item, "type") == "Container"]
    if at(spec, "resources") or any(one.is_partial for one in ranges):
        return
    supplied = {
        (section, name)
        for section, fields in _SUPPLIERS.items()
        for item in items
        for field in fields
        for name in at(item, field) or ()
    }
    if not _is_in_scope(spec, at(quota.view, "spec") or {}, supplied):
        return
    hard = at(quota.view, "spec", "hard") or ()
    demands = {_DEMANDS[key]: key for key in hard if key in _DEMANDS}
    for field in ("initContainers", "containers"):
        for path, container in entries(spec, field, "*"):
            # A limit stands in for a request.
            lacking = [
                demand
                for demand in sorted(demands.keys() - supplied)
                if not any(
                    demand[1] in (at(container, "resources", s) or ())
                    for s in (demand[0], "limits")
                )
            ]
            if lacking:
                other = Place(quota, ("spec", "hard", demands[lacking[0]]))
                needs = ", ".join(map(".".join, lacking))
                message = f"{other} admits no container without {needs}; set that, or add a "
                place = Place(pod.owner, (*pod.path, "spec", *path, "resources"))
                yield place.finding("quota", other, message + "LimitRange with defaults")


def _is_in_scope(pod: Tree, quota: Tree, supplied: set[tuple[str, str]]) -> bool:
    amounts = [
        at(container, "resources", section, name)
        for field in ("initContainers", "containers")
        for container in at(pod, field) or ()
        for section, name in _DEMANDS.values()
    ]
    is_bounded = any(exceeds(text, "0") for text in amounts) or supplied & {*_DEMANDS.values()}
    is_terminating = "activeDeadlineSeconds" in pod
    holds = {"Terminating": is_terminating, "NotTerminating": not is_terminating}
    holds |= {"BestEffort": not is_bounded, "NotBestEffort": bool(is_bounded)}
    priority = at(pod, "priorityClassName") or None
    terms = [{"scopeName": name, "operator": "Exists"} for name in at(quota, "scopes") or ()]
    for term in terms + (at(quota, "scopeSelector", "matchExpressions") or []):
        is_listed = priority in (at(term, "values") or ())
        tests = {
            "In": is_listed,
            "NotIn": not is_listed,
            "Exists": priority,
            "DoesNotExist": not priority,
        }
        name = at(term, "scopeName")
        if not (tests.get(at(term, "operator")) if name == "PriorityClass" else holds.get(name)):
            return False
    return True
