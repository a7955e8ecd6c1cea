"""For `check --complete`: what the objects name, and nothing among them makes."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain

from ..._model.base.messages import quoted, some_of
from ..._model.records.findings import Findings
from ..._model.records.record import Record
from ..._model.schema.built_in import CLUSTER_SCOPED
from ..._model.values.views import value_at
from ..._model.values.walking import walk
from ..cluster.every_cluster import is_in_every_cluster, selects_system_pods
from .index import Stack
from .link_targets import COPIERS, link_findings
from .links import Link
from .selectors import selector_findings

_CONFIG = ("/ConfigMap", "/Secret")
_MADE_BY_THE_CLUSTER = ("/Node", "/Pod")


def absent_findings(objects: Sequence[Record]) -> Findings:
    stack, namespaces = Stack(objects), set[str]()
    for _ in chain(link_findings(stack), selector_findings(stack)):
        pass  # they leave in the stack what found no match
    for link in stack.unlinked:
        if link.type == "/Namespace" and link.name in namespaces:
            continue  # each of its objects would say the same
        if not _may_exist(link, stack) and link.source.wants("absent-object", link.path):
            if link.type == "/Namespace":
                namespaces.add(link.name)
            kind, is_namespaced = link.type.rpartition("/")[2], _is_namespaced(link.type)
            where = f" in the namespace {quoted(link.namespace)}" if is_namespaced else ""
            message = f"no input has the {kind} {quoted(link.name)}{where}; add it, or correct this"
            yield link.place.finding("absent-object", link.place, message)
    for place, labels in stack.unselected:
        owner = place.owner
        if selects_system_pods(owner.namespace, labels) or _is_for_an_operator(
            owner, labels, stack
        ):
            continue
        if owner.wants("selects-no-pod", place.path):
            wanted = some_of([f"{key}={value}" for key, value in sorted(labels.items())])
            message = f"no input has a pod with {wanted} in the namespace {quoted(owner.namespace)}"
            yield place.finding("selects-no-pod", place, f"{message}; add one, or correct this")


def _is_namespaced(type_: str) -> bool:
    return type_ not in CLUSTER_SCOPED


def _may_exist(link: Link, stack: Stack) -> bool:
    type_, namespace, name = link.type, link.namespace or "", link.name
    if type_ in _MADE_BY_THE_CLUSTER or is_in_every_cluster(type_, namespace, name):
        return True
    if stack.may_have(type_, namespace, name):
        return True
    if type_ not in _CONFIG:
        return False
    # An operator, a copier or a Job may make a ConfigMap or a Secret.
    if not link.is_certain or (namespace, name) in stack.left_to_operators:
        return True
    if link.path[-3:-2] == ("tls",) and link.source.mentions((), "cert-manager.io/", "tls-acme"):
        return True
    if any(
        record.mentions((), *COPIERS)
        for found in stack.named(type_, name).values()
        for record in found
    ):
        return True
    jobs = (*stack.within(namespace, "batch/Job"), *stack.within(namespace, "batch/CronJob"))
    texts = (
        text
        for job in jobs
        for path, text in walk(job.view)
        if type(text) is str and path[-2:-1] in (("args",), ("command",))
    )
    return any(name in re.split(r"[\s=\"']+", text) for text in texts)


def _is_for_an_operator(source: Record, labels: Mapping[str, str], stack: Stack) -> bool:
    """Whether a custom resource asks for pods with these labels, or they name it."""
    around = (by_namespace.get(source.namespace, ()) for by_namespace in stack.types.values())
    for record in (record for objects in around for record in objects if record.kind.is_custom):
        group = record.type.partition("/")[0]
        for key in labels:
            domain, _, word = key.rpartition("/")
            if word == record.kind_name.lower() or (domain and f".{group}".endswith(f".{domain}")):
                return True
        for path, given in walk(value_at(record.view, "spec")):
            is_map = type(given) is dict and path[-1:] in (("labels",), ("podLabels",))
            if is_map and _has_all(given, labels):
                return True
    return False


def _has_all(given: Mapping[str, object], labels: Mapping[str, str]) -> bool:
    return all(type(own := given.get(key)) is str and own == value for key, value in labels.items())
