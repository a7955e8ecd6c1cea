"""Judges each link. An absent target may be made elsewhere, so a finding needs evidence."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from ..._model.base.messages import Path, quoted, some_of
from ..._model.records.findings import ADVICE, Finding, Findings
from ..._model.records.origins import InFile
from ..._model.records.record import Place, Record
from ..._model.values.views import Undecided, at, entries, value_at
from ..cluster.every_cluster import is_in_every_cluster
from ..formats.spelling import Choices
from .index import Stack
from .links import Link, links_of
from .never_works import made_by_the_cluster, rolls_over_one_claim, without_requests
from .patches import random_name

_RBAC = "rbac.authorization.k8s.io"
_ROLES = (f"{_RBAC}/Role", f"{_RBAC}/ClusterRole")
_WORKLOADS = ("apps/Deployment", "apps/StatefulSet", "apps/ReplicaSet", "apps/DaemonSet")
_CONFIG = ("/ConfigMap", "/Secret")
COPIERS = ("reflector.", "replicator.", "kubed.")  # tools that copy an object to other namespaces
_DATA = ("data", "binaryData", "stringData")
_CALLED_ON_443 = (  # by the API server, unless they name another port of their Service
    "admissionregistration.k8s.io/MutatingWebhookConfiguration",
    "admissionregistration.k8s.io/ValidatingWebhookConfiguration",
    "apiextensions.k8s.io/CustomResourceDefinition",
    "apiregistration.k8s.io/APIService",
)
_USED_WHOLE = ("configMap", "configMapRef", "secret", "secretRef")
_TOKEN = "kubernetes.io/service-account-token"


def link_findings(stack: Stack) -> Findings:
    for source in stack.objects:
        if source.kind.role == "patch":
            yield from _misspelt_patch(source, stack)
        elif source.type in ("/Namespace", "/ServiceAccount"):
            yield from made_by_the_cluster(source)
        for link in filter(_is_a_link, links_of(source, stack)):
            targets = stack.find(link.type, link.namespace, link.name)
            if source.folder is not None and len(targets) > 1:
                targets = [
                    record for record in targets if record.folder == source.folder
                ] or targets
            targets = targets or _without_namespace(link, stack)
            if targets and link.type != "/Namespace":
                stack.edges.append((source, targets[:1]))
            if link.beside.get("optional", False) is not False or link.namespace is None:
                continue
            if not targets:
                stack.unlinked.append(link)
            elif link.type != "/Namespace" or targets[0].gets_suffix:  # each object has that link
                with suppress(Undecided):
                    yield from _mismatches(link, targets, stack)
    used = {target for _, targets in stack.edges for target in targets}
    for link in stack.unlinked:
        yield from _evidence(link, link.namespace or "", stack, used)


def _is_a_link(link: Link) -> bool:
    """With this port, AWS's Ingress controller takes the name for that of an annotation."""
    port = link.beside.get("port", link.beside.get("servicePort"))
    port = port.get("name") if type(port) is dict else port
    return not (
        type(port) is str and port == "use-annotation" and link.source.kind_name == "Ingress"
    )


def _misspelt_patch(patch: Record, stack: Stack) -> Findings:
    type_, namespace, name = patch.type, patch.namespace, patch.name
    if not name or namespace is None:
        return
    if all(record.is_partial for record in stack.find(type_, namespace, name)):
        link = Link(patch, ("metadata", "name"), type_, namespace, name, {}, True)
        findings = _evidence(link, namespace, stack, set())
        for finding in findings:
            is_of_a_chart = finding.evidence and finding.evidence.owner.made_by
            if finding.rule == "misspelt-name" or (
                is_of_a_chart and finding.rule == "wrong-namespace"
            ):
                yield finding


def _without_namespace(link: Link, stack: Stack) -> Sequence[Record]:
    """`kubectl apply -n` may place what has none, and an unknown kind may need none."""
    is_spelled_out = isinstance(link.source.origin, InFile) and "namespace" in link.beside
    found = stack.find(link.type, "default", link.name)
    return [t for t in found if not t.has_namespace and (is_spelled_out or t.kind.is_custom)]


def _evidence(link: Link, namespace: str, stack: Stack, used: set[Record]) -> Findings:
    """The strongest sign, if there is any, that the link was meant for an object of this stack."""
    source, path, type_, _, name, beside, is_certain = link
    if not is_certain or is_in_every_cluster(type_, namespace, name):
        return
    if stack.may_have(type_, namespace, name):
        return

    def first(found: Iterable[Record | None]) -> Place | None:
        ours = (record for record in found if record and record.provider == source.provider)
        return next((Place(record) for record in ours if not record.is_partial), None)

    kind, is_literal = type_.rpartition("/")[2], source.origin.is_literal
    if other := first(_of_a_related_kind(link, stack, used)):
        rule, meant = "wrong-kind", f"{other.owner.kind_name} of {other.owner.api_version}"
        message = f"this asks for a {kind}, but {other} is a {meant}; ask for that kind"
    elif namespace and (other := first(chain.from_iterable(stack.named(type_, name).values()))):
        if other.owner.mentions((), *COPIERS):
            return
        rule, has = "wrong-namespace", other.owner.has_namespace
        where = f"is in namespace {quoted(other.owner.namespace)}" if has else "has no namespace"
        fix = "correct the namespace" if "namespace" in beside else "put both in one namespace"
        message = f"{other} {where}, and this looks for it in {quoted(namespace)}; {fix}"
    elif (
        other := first(stack.by_logical_name.get((type_, at, name)) for at in (namespace, ""))
    ) and is_literal(path):
        rule = "misspelt-name"
        message = f"this is the logical name of {other}; the cluster knows it as "
        message += f"{quoted(other.owner.name)}, so "
        message += "change this too" if source.made_by else "pass the object itself"
    elif (other := first(stack.near(type_, namespace, name))) and is_literal(path):
        rule = "misspelt-name"
        message = f"no {kind} {quoted(name)} in this stack; did you mean "
        message += f"{quoted(other.owner.name)} ({other.location})?"
    else:
        return
    if type_ not in _CONFIG or (namespace, name) not in stack.left_to_operators:
        yield link.place.finding(rule, other, message)


def _of_a_related_kind(link: Link, stack: Stack, used: set[Record]) -> Iterator[Record]:
    related: Sequence[str] = _WORKLOADS if link.path[-2:-1] == ("scaleTargetRef",) else ()
    related = next((types for types in (_ROLES, _CONFIG) if link.type in types), related)
    for other in chain.from_iterable(stack.find(t, link.namespace, link.name) for t in related):
        # A ConfigMap often has the name of a Secret that is made elsewhere.
        if related is not _CONFIG:
            yield other
        elif type(key := link.beside.get("key")) is str:
            if any(type(data := value_at(other.view, f)) is dict and key in data for f in _DATA):
                yield other
        elif other not in used and link.path[-2] in _USED_WHOLE:
            yield other


def _mismatches(link: Link, targets: Sequence[Record], stack: Stack) -> Findings:
    source, target = link.source, targets[0]
    if any(record.is_partial or record.provider != source.provider for record in targets):
        return
    is_renamed = target.gets_suffix and all(record.gets_suffix for record in targets)
    is_typed = is_renamed and source.origin.is_literal(link.path)
    if is_typed and not is_in_every_cluster(link.type, link.namespace, link.name):
        message = (
            f"Pulumi adds a suffix to the name of {Place(target)}, so nothing will be called "
            f"{quoted(link.name)}; pass the object or its metadata.name, or give it a fixed name"
        )
        yield link.place.finding("name-will-differ", Place(target), message)
    is_from_outside = source.made_by != target.made_by and source.origin.is_literal(link.path)
    if target.has_random_name and is_from_outside:
        message = f"{random_name(target)}; pass the release's find(...), or give it a name"
        yield link.place.finding("name-will-differ", Place(target), message)
    if not link.is_certain:
        return
    if link.type in _CONFIG:
        yield from _missing_keys(link, targets, stack)
    elif link.type == "/Service":
        yield from _missing_ports(link, targets)
    elif link.path[-2:-1] == ("scaleTargetRef",):
        yield from _fixed_replicas(link, target)
        yield from without_requests(link, target, stack)
    elif link.type == "/PersistentVolumeClaim" and source.type == "apps/Deployment":
        yield from rolls_over_one_claim(link, target)


def _missing_keys(link: Link, targets: Sequence[Record], stack: Stack) -> Findings:
    wanted = [*entries(link.beside, "key"), *entries(link.beside, "items", "*", "key")]
    places = [(link.place_of(*path), key) for path, key in wanted]
    if link.path[-4:-3] == ("volumes",) and "items" not in link.beside:
        places += _mounted_files(link)
    is_variable = link.path[-3:-1] == ("valueFrom", "configMapKeyRef")
    for place, key in places:
        maps = [at(target.view, field) or {} for target in targets for field in _DATA]
        # Something else fills in one that starts empty, or whose data Pulumi leaves alone.
        is_filled = any(at(t.view, "type") == _TOKEN or t.ignores(("data",)) for t in targets)
        if not any(maps) or is_filled:
            return
        if not any(key in values for values in maps):
            if (shared := tuple(targets)) not in stack.keys:
                stack.keys[shared] = Choices(sorted({name for values in maps for name in values}))
            finding = _lacks("key", key, stack.keys[shared], place, Place(targets[0]))
            # For such a `subPath`, the kubelet makes an empty folder, and starts the pod.
            yield finding._replace(severity=ADVICE) if place.path[-1] == "subPath" else finding
        elif is_variable and not any(key in (at(t.view, "data") or ()) for t in targets):
            other = Place(targets[0], ("binaryData", key))
            message = f"{other} has it only in binaryData, which no variable can read"
            yield place.finding(
                "missing-key", other, f"{message}; move it to data", is_certain=True
            )


def _mounted_files(link: Link) -> Iterator[tuple[Place, str]]:
    """A `subPath` of the volume is one of its keys."""
    start, pod = link.path[:-4], at(link.source.view, *link.path[:-4])
    volume = at(pod, *link.path[-4:-2], "name")
    for field in ("containers", "initContainers"):
        for path, mount in entries(pod, field, "*", "volumeMounts", "*"):
            if at(mount, "name") != volume:
                continue
            key = posixpath.normpath(at(mount, "subPath") or "")
            if key != "." and not key.startswith(".."):  # the kubelet keeps the files in `..data`
                yield Place(link.source, (*start, *path, "subPath")), key


def _missing_ports(link: Link, targets: Sequence[Record]) -> Findings:
    wanted: list[tuple[Path, Any]] = [
        *entries(link.beside, "port"),
        *entries(link.beside, "servicePort"),
    ]
    if type(link.beside.get("port")) is dict:
        wanted = list(entries(link.beside, "port", "*"))
    if not wanted and "port" not in link.beside and link.source.type in _CALLED_ON_443:
        wanted = [(("port",), 443)]
    ports = [port for target in targets for port in at(target.view, "spec", "ports") or ()]
    is_alias = any(at(target.view, "spec", "type") == "ExternalName" for target in targets)
    if is_alias or not ports:
        return
    for path, value in wanted:
        known = [at(port, "name" if type(value) is str else "port") for port in ports]
        if value and value not in known:
            other = Place(targets[0], ("spec", "ports"))
            yield _lacks(
                "port", value, Choices([*filter(None, known)]), link.place_of(*path), other
            )


def _lacks(what: str, value: object, known: Choices, place: Place, other: Place) -> Finding:
    fix = known.did_you_mean(value) if type(value) is str else ""
    message = f"{other} has no {what} {quoted(value)}{fix or f'; it has {some_of(known.all)}'}"
    return place.finding(f"missing-{what}", other, message, is_certain=True)


def _fixed_replicas(link: Link, target: Record) -> Findings:
    if "replicas" in (at(target.view, "spec") or ()) and not target.ignores(("spec", "replicas")):
        # Without the field, the next update would take a running workload down to one pod.
        message = (
            f"{link.place} scales this, and each update would undo that; add "
            'opts(ignore_changes="spec.replicas")'
        )
        yield Place(target, ("spec", "replicas")).finding("fixed-replicas", link.place, message)
