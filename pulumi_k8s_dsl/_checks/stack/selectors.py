"""Selectors that miss the pods they were meant for, and ports that those pods do not have."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from ..._model.base.messages import Path, did_you_mean, quoted, some_of
from ..._model.records.findings import Findings
from ..._model.records.record import Place, Record
from ..._model.values.views import OPAQUE, Tree, Undecided, at, entries, value_at
from ..formats.spelling import Spellings, is_near
from .budgets import blocking_budget
from .index import Stack

# By type: its selector, and the ports that it names in the selected pods.
_SELECTORS = {
    "/Service": ("spec.selector", "spec.ports.*.targetPort"),
    "policy/PodDisruptionBudget": ("spec.selector", None),
    "networking.k8s.io/NetworkPolicy": ("spec.podSelector", "spec.ingress.*.ports.*.port"),
}
_MOST_EDGES = 20  # of one selector, in the picture
_PEERS = {"NetworkPolicy": ("spec.ingress.*.from.*", "spec.egress.*.to.*")}
_NAMING_LABELS = ("app", "app.kubernetes.io/name", "k8s-app", "name")
_VARIANTS = ("color", "colour", "role", "slot", "track", "version")
_SET_BY_CONTROLLERS = (
    *("apps.kubernetes.io/", "batch.kubernetes.io/", "statefulset.kubernetes.io/", "job-name"),
    *("controller-revision-hash", "controller-uid", "pod-template-generation", "pod-template-hash"),
)


class _Pods(NamedTuple):
    """Those of one workload."""

    owner: Record
    path: Path
    labels: Mapping[str, str]

    @property
    def place(self) -> Place:
        return Place(self.owner, (*self.path, "metadata", "labels"))

    def lack(self, wanted: Mapping[str, str]) -> list[str]:
        return [key for key, value in wanted.items() if self.labels.get(key) != value]


class _Selector(NamedTuple):
    place: Place
    wanted: dict[str, str]
    is_peer: bool  # of a NetworkPolicy, which often admits pods from other stacks


class _Selection(NamedTuple):
    pods: list[_Pods]
    owners: list[Record]
    ports: dict[str, set[str]] | None  # the protocols of each name; None if some are unknown


class _Labels:
    """The pods of a stack, by their labels."""

    def __init__(self, stack: Stack) -> None:
        self.by_label: dict[tuple[object, str, str], list[_Pods]] = {}  # first by namespace, or ...
        self.by_name: dict[tuple[object, object], _Pods] = {}
        self.uncertain: set[str | None] = set()  # namespaces in which some labels are unknown
        self.counts: Counter[str] = Counter()  # of workloads, by namespace
        self._selections: dict[object, _Selection] = {}
        for record in stack.objects:
            if (path := record.kind.pod_path) is None:
                continue
            labels = value_at(record.view, *path, "metadata", "labels")
            values = [labels] if labels is None or labels is OPAQUE else labels.values()
            if record.namespace is None or any(value is OPAQUE for value in values):
                self.uncertain.add(record.namespace)
            elif record.is_partial:
                self.uncertain.update([record.namespace] if labels else ())
            else:
                pods = self.by_name[record.namespace, record.name] = _Pods(
                    record, path, labels or {}
                )
                self.counts[record.namespace] += 1
                for key, value in pods.labels.items():
                    self.by_label.setdefault((record.namespace, key, value), []).append(pods)
                    self.by_label.setdefault((..., key, value), []).append(pods)
        self._stack = stack

    def having(self, namespace: object, wanted: Mapping[str, str]) -> Iterator[_Pods]:
        """`...` is any namespace."""
        fewest = min(
            (self.by_label.get((namespace, *pair), ()) for pair in wanted.items()), key=len
        )
        return (pods for pods in fewest if wanted.items() <= pods.labels.items())

    def select(self, namespace: str, wanted: Mapping[str, str]) -> _Selection:
        key = (namespace, *wanted.items())
        if key not in self._selections:
            pods = list(self.having(namespace, wanted))
            owners = [pod.owner for pod in pods]
            self._selections[key] = _Selection(pods, owners, self._ports(pods))
        return self._selections[key]

    def _ports(self, selected: Sequence[_Pods]) -> dict[str, set[str]] | None:
        ports: dict[str, set[str]] = {}
        try:
            for owner, path, _ in selected:
                # A service mesh adds a container.
                if self._stack.is_patched(owner) or owner.mentions(path, "inject"):
                    return None
                first = at(owner.view, *path, "spec", "initContainers") or ()
                sidecars = [item for item in first if at(item, "restartPolicy") == "Always"]
                for container in [*(at(owner.view, *path, "spec", "containers") or ()), *sidecars]:
                    for port in at(container, "ports") or ():
                        if name := at(port, "name"):
                            ports.setdefault(name, set()).add(at(port, "protocol") or "TCP")
        except Undecided:
            return None
        return ports

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings({text for _, *pair in self.by_label for text in pair})

    def respelt(self, namespace: str, wanted: Mapping[str, str]) -> Iterator[_Pods]:
        """The pods that would match, but for slips in the selector."""
        choices = []
        for key, value in wanted.items():
            pairs = [(key, value), *((key, near) for near in self._spellings.near(value))]
            pairs += [(near, value) for near in self._spellings.near(key)]
            choices.append([self.by_label.get((namespace, *pair), ()) for pair in pairs])
        for group in min(choices, key=lambda groups: sum(map(len, groups))):
            yield from (p for p in group if all(_meant(p, k, wanted[k]) for k in p.lack(wanted)))


def _meant(pods: _Pods, key: str, value: str) -> str | None:
    for own_key, own in pods.labels.items():
        if (own_key == key and is_near(own, value)) or (own == value and is_near(own_key, key)):
            return f"{own_key}={own}"
    return None


def selector_findings(stack: Stack) -> Findings:
    selectors = [
        s for record in stack.objects if record.type in _SELECTORS for s in _selectors(record)
    ]
    for record in stack.objects:
        is_policy = record.type == "networking.k8s.io/NetworkPolicy" and not record.is_partial
        if (
            is_policy
            and type(own := value_at(record.view, "spec", "podSelector")) is dict
            and not own
        ):
            stack.wide_edges.append((record, None))
    if not selectors:
        return
    labels, missed = _Labels(stack), []
    served: set[tuple[str, Record]] = set()  # workloads, with the types that select them
    for selector in selectors:
        source = selector.place.owner
        assert source.namespace
        selection = labels.select(source.namespace, selector.wanted)
        count = len(selection.owners)
        is_all = (
            source.kind_name == "NetworkPolicy" and 1 < count == labels.counts[source.namespace]
        )
        if is_all or count > _MOST_EDGES:
            stack.wide_edges.append((source, None if is_all else count))
        else:
            stack.edges.append((source, selection.owners))
        if labels.uncertain & {None, source.namespace}:
            continue
        if not selection.pods:
            missed.append(selector)
        elif not selector.is_peer:
            served.add((source.type, selection.owners[0]))
            yield from _missing_ports(source, selection)
            if source.kind_name == "PodDisruptionBudget":
                with suppress(Undecided):
                    yield from blocking_budget(source, selection.owners, stack)
    stack.unselected += [(selector.place, selector.wanted) for selector in missed]
    for selector in missed:
        yield from _evidence(selector, labels, served)


def _selectors(source: Record) -> list[_Selector]:
    found: list[_Selector] = []
    if source.is_partial or source.namespace is None:
        return found
    own = _SELECTORS[source.type][0].split(".")
    with suppress(Undecided):
        places = list(entries(source.view, *own))
        if source.kind_name == "Service" and at(source.view, "spec", "type") == "ExternalName":
            return found
        for route in _PEERS.get(source.kind_name, ()):
            for path, peer in entries(source.view, *route.split(".")):
                if "namespaceSelector" not in peer and "podSelector" in peer:
                    places.append(((*path, "podSelector"), at(peer, "podSelector")))
        for path, selector in places:
            wanted = selector if source.kind_name == "Service" else _required_labels(selector)
            wanted = {k: at(wanted, k) for k in wanted if not k.startswith(_SET_BY_CONTROLLERS)}
            if "matchLabels" in selector:
                path = (*path, "matchLabels")
            if wanted:
                found.append(_Selector(Place(source, path), wanted, is_peer=path[1] != own[1]))
    return found


def _required_labels(selector: Tree) -> dict[str, Any]:
    """Other expressions are taken to match."""
    wanted = dict(at(selector, "matchLabels") or {})
    for term in at(selector, "matchExpressions") or ():
        if at(term, "operator") == "In" and at(term, "key") and len(at(term, "values") or ()) == 1:
            wanted[term["key"]] = term["values"][0]
    return wanted


def _evidence(selector: _Selector, labels: _Labels, served: set[tuple[str, Record]]) -> Findings:
    place, wanted, is_peer = selector
    source, namespace = place.owner, str(place.owner.namespace)

    def first(found: Any) -> _Pods | None:
        return next((pods for pods in found if pods.owner.provider == source.provider), None)

    def almost() -> Iterator[_Pods]:
        """Those of the same application."""
        names = [
            (k, wanted[key]) for key in _NAMING_LABELS if key in wanted for k in _NAMING_LABELS
        ]
        alike = [p for pair in names for p in labels.by_label.get((namespace, *pair), ())[:20]]
        found = [pods for pods in alike if len(pods.lack(wanted)) == 1]
        found += filter(None, [labels.by_name.get((namespace, source.name))])
        return (pods for pods in found if not is_variant(pods))

    def is_variant(pods: _Pods) -> bool:
        """Beside a selector that works, another may wait for a leader or for the next release."""
        late = (key not in pods.labels or key.endswith(_VARIANTS) for key in pods.lack(wanted))
        return (source.type, pods.owner) in served and all(late)

    if pods := first(labels.respelt(namespace, wanted)):
        key = pods.lack(wanted)[0]
        meant = quoted(_meant(pods, key, wanted[key]))
        message = f"no pod has {quoted(f'{key}={wanted[key]}')}; did you mean {meant}, "
        message += f"as in {pods.place}?"
    elif pods := first(labels.having(..., wanted)):
        key, fix = "", "add a namespaceSelector" if is_peer else "put both in one namespace"
        message = f"the pods of {pods.place} match, but are in namespace "
        message += f"{quoted(pods.owner.namespace)}, and this is in {quoted(namespace)}; {fix}"
    elif not is_peer and (pods := first(almost())):
        key = pods.lack(wanted)[0]
        has = some_of([f"{k}={v}" for k, v in sorted(pods.labels.items())])
        message = f"the pods of {pods.place} lack {quoted(f'{key}={wanted[key]}')}; they have {has}"
        message += ", so give both the same labels"
    else:
        return
    is_key = key in value_at(source.view, *place.path)
    wrong = Place(source, (*place.path, key) if is_key else place.path)
    yield wrong.finding("selects-no-pod", pods.place, message)


def _missing_ports(source: Record, selection: _Selection) -> Findings:
    route, ports = _SELECTORS[source.type][1], selection.ports
    if route is None or ports is None:
        return
    for path, name in entries(source.view, *route.split(".")):
        protocol = value_at(source.view, *path[:-1], "protocol")
        if type(name) is not str or not name or protocol is OPAQUE:
            continue
        owner, template, _ = selection.pods[0]
        other = Place(owner, (*template, "spec", "containers", 0))
        if name not in ports:
            fix = did_you_mean(name, ports) or f"; their named ports are {some_of(ports)}"
            message = f"the pods of {other} have no port {quoted(name)}{fix}"
        elif (protocol or "TCP") not in ports[name]:
            message = (
                f"the port {quoted(name)} of {other} is {min(ports[name])}, and this asks for "
            )
            message += f"{protocol or 'TCP'}; give both the same protocol"
        else:
            continue
        yield Place(source, path).finding("missing-port", other, message)
