"""Judges each link. An absent target may be made elsewhere, so a fault needs evidence."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from .._base.messages import Path, did_you_mean, quoted, some_of
from .._rules.lookup import Undecided, at, entries
from .index import Stack
from .links import Link, links_of
from .objects import Fault, Place, StackObject
from .origins import InFile

_RBAC = "rbac.authorization.k8s.io"
_IN_EVERY_CLUSTER = {
    "/ConfigMap": ("kube-root-ca.crt",),
    "/Namespace": ("default", "kube-node-lease", "kube-public", "kube-system"),
    "/Service": ("kubernetes",),
    "/ServiceAccount": ("default",),
    f"{_RBAC}/ClusterRole": ("admin", "cluster-admin", "edit", "view"),
}
_ROLES = (f"{_RBAC}/Role", f"{_RBAC}/ClusterRole")
_WORKLOADS = ("apps/Deployment", "apps/StatefulSet", "apps/ReplicaSet", "apps/DaemonSet")
_DATA = ("data", "binaryData", "stringData")
_TOKEN = "kubernetes.io/service-account-token"


def link_faults(stack: Stack) -> Iterator[Fault]:
    for source in stack.objects:
        for link in links_of(source, stack):
            targets = stack.find(link.type, link.namespace, link.name)
            targets = targets or _without_namespace(link, stack)
            if targets and link.type != "/Namespace":
                stack.edges.append((source.number, [targets[0].number]))
            if link.beside.get("optional", False) is not False or link.namespace is None:
                continue
            if not targets:
                yield from _evidence(link, link.namespace, stack)
            elif link.type != "/Namespace" or targets[0].gets_suffix:  # each object has that link
                with suppress(Undecided):
                    yield from _mismatches(link, targets)


def _without_namespace(link: Link, stack: Stack) -> Sequence[StackObject]:
    """`kubectl apply -n` may place what has none, and an unknown kind may need none."""
    is_spelled_out = isinstance(link.source.origin, InFile) and "namespace" in link.beside
    found = stack.find(link.type, "default", link.name)
    return [t for t in found if not t.has_namespace and (is_spelled_out or t.kind.is_custom)]


def _evidence(link: Link, namespace: str, stack: Stack) -> Iterator[Fault]:
    """The strongest sign, if there is any, that the link was meant for an object of this stack."""
    source, path, type_, _, name, beside = link
    if source.kind.is_custom and path[0] != "metadata" and type_ != "/ServiceAccount":
        return  # it may name what its operator will make
    if name in _IN_EVERY_CLUSTER.get(type_, ()) or stack.may_have(type_, namespace, name):
        return

    def first(found: Any) -> Place | None:
        ours = (one for one in found if one.provider == source.provider and not one.is_partial)
        return next(map(Place, ours), None)

    kind = type_.rpartition("/")[2]
    related = (
        _ROLES if type_ in _ROLES else _WORKLOADS if path[-2:-1] == ("scaleTargetRef",) else ()
    )
    by_logical_name = stack.by_logical_name
    renamed = by_logical_name.get((type_, namespace, name)) or by_logical_name.get(
        (type_, "", name)
    )
    if other := first(one for t in related for one in stack.find(t, namespace, name)):
        rule, version = "wrong-kind", quoted(other.owner.view["apiVersion"])
        message = f"this asks for a {kind}, and means {other} of {version}; pass the object itself"
    elif namespace and (other := first(o for at in stack.named(type_, name).values() for o in at)):
        rule, has = "wrong-namespace", other.owner.has_namespace
        where = f"is in namespace {quoted(other.owner.namespace)}" if has else "has no namespace"
        fix = "correct the namespace" if "namespace" in beside else "put both in one namespace"
        message = f"{other} {where}, and this looks for it in {quoted(namespace)}; {fix}"
    elif (other := first([renamed] if renamed else ())) and source.origin.is_literal(path):
        rule = "misspelt-name"
        message = f"this is the logical name of {other}; the cluster knows it as "
        message += f"{quoted(other.owner.name)}, so pass the object itself"
    elif (other := first(stack.near(type_, namespace, name))) and source.origin.is_literal(path):
        rule = "misspelt-name"
        message = f"no {kind} {quoted(name)} in this stack; did you mean "
        message += f"{quoted(other.owner.name)} ({other.location})?"
    else:
        return
    if type_ not in ("/Secret", "/ConfigMap") or (namespace, name) not in stack.left_to_operators:
        yield Fault(rule, link.place, other, message)


def _mismatches(link: Link, targets: Sequence[StackObject]) -> Iterator[Fault]:
    source, target = link.source, targets[0]
    if any(one.is_partial or one.provider != source.provider for one in targets):
        return
    is_renamed = target.gets_suffix and all(one.gets_suffix for one in targets)
    is_typed = is_renamed and source.origin.is_literal(link.path)
    if is_typed and link.name not in _IN_EVERY_CLUSTER.get(link.type, ()):
        message = (
            f"Pulumi adds a suffix to the name of {Place(target)}, so nothing will be called "
            f"{quoted(link.name)}; pass the object itself, or use scope(exact_names=True)"
        )
        yield Fault("name-will-differ", link.place, Place(target), message)
    if source.kind.is_custom:
        return
    if link.type in ("/ConfigMap", "/Secret"):
        yield from _missing_keys(link, targets)
    elif link.type == "/Service":
        yield from _missing_ports(link, targets)
    elif link.path[-2:-1] == ("scaleTargetRef",):
        yield from _fixed_replicas(link, target)


def _missing_keys(link: Link, targets: Sequence[StackObject]) -> Iterator[Fault]:
    wanted = [*entries(link.beside, "key"), *entries(link.beside, "items", "*", "key")]
    for path, key in wanted:
        maps = [at(target.view, field) or {} for target in targets for field in _DATA]
        # Something else fills in one that starts empty, or whose data Pulumi leaves alone.
        is_filled = any(at(t.view, "type") == _TOKEN or t.ignores("data") for t in targets)
        if any(maps) and not is_filled and not any(key in values for values in maps):
            keys = sorted({name for values in maps for name in values})
            yield _lacks("key", key, keys, link.place_of(*path), Place(targets[0]))


def _missing_ports(link: Link, targets: Sequence[StackObject]) -> Iterator[Fault]:
    wanted: list[tuple[Path, Any]] = [
        *entries(link.beside, "port"),
        *entries(link.beside, "servicePort"),
    ]
    if type(link.beside.get("port")) is dict:
        wanted = list(entries(link.beside, "port", "*"))
    ports = [port for target in targets for port in at(target.view, "spec", "ports") or ()]
    is_alias = any(at(target.view, "spec", "type") == "ExternalName" for target in targets)
    for path, value in wanted if ports and not is_alias else ():
        known = [at(port, "name" if type(value) is str else "port") for port in ports]
        if value and value not in known:
            other = Place(targets[0], ("spec", "ports"))
            yield _lacks("port", value, list(filter(None, known)), link.place_of(*path), other)


def _lacks(what: str, value: object, known: list[Any], place: Place, other: Place) -> Fault:
    fix = did_you_mean(value, known) if type(value) is str else ""
    message = f"{other} has no {what} {quoted(value)}{fix or f'; it has {some_of(known)}'}"
    return Fault(f"missing-{what}", place, other, message)


def _fixed_replicas(link: Link, target: StackObject) -> Iterator[Fault]:
    if "replicas" in (at(target.view, "spec") or ()) and not target.ignores("spec.replicas"):
        message = f"{link.place} scales this, and each deployment would undo that; remove replicas"
        yield Fault("fixed-replicas", Place(target, ("spec", "replicas")), link.place, message)
