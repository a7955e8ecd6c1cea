"""Pods and claims that ask for more, or for less, than a LimitRange or a ResourceQuota admits."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..._model.base.messages import Path, quoted
from ..._model.records.findings import Findings
from ..._model.records.record import Place, Record
from ..._model.values.views import Tree, Undecided, at
from ..formats.quantities import millis
from .admission import pods_in
from .index import Stack

_BOUNDS = ("/LimitRange", "/ResourceQuota")
_SECTIONS = ("requests", "limits")
_DEMANDED = ("cpu", "memory")  # a quota on one of these admits no container without it
# The fields of a LimitRange that give a container its value, in the order of precedence.
_SUPPLIERS = {"limits": ("default", "max"), "requests": ("defaultRequest", "default", "max", "min")}
_MOST = 2**63 * 1000  # the server caps an amount there

AmountKey = tuple[str, str]  # such as ("limits", "memory")


class _User(NamedTuple):
    """A container, a pod or a claim, with its amounts in thousandths after all defaults."""

    place: Place
    amounts: dict[AmountKey, int]

    def place_of(self, key: AmountKey) -> Place:
        return Place(self.place.owner, (*self.place.path, "resources", *key))


def amount_findings(stack: Stack) -> Findings:
    # A LimitRange in a namespace that is not known could supply any default.
    if stack.types.keys().isdisjoint(_BOUNDS) or stack.within(None, "/LimitRange"):
        return
    claims = (record for record in stack.objects if record.type == "/PersistentVolumeClaim")
    for place in [*pods_in(stack), *(Place(record) for record in claims if not record.is_partial)]:
        record = place.owner
        ranges, quotas = (
            [o for o in stack.within(record.namespace, type_) if o.provider == record.provider]
            for type_ in _BOUNDS
        )
        if not record.namespace or any(other.is_partial for other in ranges):
            continue
        patched = {quota.name for quota in quotas if quota.is_partial}
        check = _claim_findings if record.type == "/PersistentVolumeClaim" else _pod_findings
        with suppress(Undecided):
            yield from check(place, ranges, [q for q in quotas if q.name not in patched], stack)


def _claim_findings(
    claim: Place, ranges: Sequence[Record], quotas: Sequence[Record], stack: Stack
) -> Findings:
    spec = at(claim.owner.view, "spec") or {}
    user = _User(Place(claim.owner, ("spec",)), _own_amounts(spec))
    for item in _items(ranges, "PersistentVolumeClaim"):
        yield from _out_of_range(user, item, ("requests",))
    for quota in quotas:
        if not (at(quota.view, "spec", "scopes") or at(quota.view, "spec", "scopeSelector")):
            yield from _over_quota(user, quota)


def _pod_findings(
    pod: Place, ranges: Sequence[Record], quotas: Sequence[Record], stack: Stack
) -> Findings:
    spec, items = at(pod.owner.view, *pod.path, "spec"), _items(ranges, "Container")
    defaults = _defaults(items)
    containers: dict[Path, _User] = {}
    for field in ("initContainers", "containers"):
        for index, container in enumerate(at(spec, field) or ()):
            own = _own_amounts(container)
            place = Place(pod.owner, (*pod.path, "spec", field, index))
            amounts = {key: amount for key, (amount, _) in defaults.items()} | own
            user = containers[field, index] = _User(place, amounts)
            yield from _above_default_limit(user, own, defaults)
            for item in items:
                yield from _out_of_range(user, item, _SECTIONS)
    if at(spec, "resources"):  # what counts of a pod's own amounts depends on a feature gate
        return
    whole = _User(Place(pod.owner, (*pod.path, "spec")), _sums(spec, containers))
    for item in _items(ranges, "Pod"):
        yield from _out_of_range(whole, item, _SECTIONS)
    for quota in quotas:
        with suppress(Undecided):
            if _is_in_scope(spec, whole, at(quota.view, "spec") or {}, stack):
                for user in containers.values():
                    yield from _unbounded(user, quota)
                yield from _over_quota(whole, quota, defaults)


def _items(ranges: Sequence[Record], type_: str) -> list[Place]:
    return [
        Place(record, ("spec", "limits", index))
        for record in ranges
        for index, item in enumerate(at(record.view, "spec", "limits") or ())
        if at(item, "type") == type_
    ]


def _amounts_at(tree: Tree, *path: str | int) -> dict[str, int]:
    found = {name: millis(at(tree, *path, name)) for name in at(tree, *path) or ()}
    if any(amount is None or amount < 0 for amount in found.values()):
        raise Undecided  # another rule reports it
    return {name: int(min(amount or 0, _MOST)) for name, amount in found.items()}


def _own_amounts(user: Tree) -> dict[AmountKey, int]:
    """A limit stands in for a request."""
    requests, limits = (_amounts_at(user, "resources", section) for section in _SECTIONS)
    found = {("requests", name): amount for name, amount in (limits | requests).items()}
    return found | {("limits", name): amount for name, amount in limits.items()}


def _defaults(items: Sequence[Place]) -> dict[AmountKey, tuple[int, Place]]:
    found: dict[AmountKey, tuple[int, Place]] = {}
    for owner, path in items:
        own = {
            (section, name): (amount, Place(owner, (*path, field, name)))
            for section, fields in _SUPPLIERS.items()
            for field in reversed(fields)
            for name, amount in _amounts_at(owner.view, *path, field).items()
        }
        if any(found[key][0] != own[key][0] for key in found.keys() & own.keys()):
            raise Undecided  # the server takes either
        found |= own
    return found


def _sums(pod: Tree, containers: dict[Path, _User]) -> dict[AmountKey, int]:
    """Init containers run one after the other, beside the sidecars that came before them."""
    sums: dict[AmountKey, int] = {}
    for key in {key for user in containers.values() for key in user.amounts}:
        running = most = 0
        for path, user in containers.items():
            most = max(most, now := running + user.amounts.get(key, 0))
            if path[0] == "containers" or at(pod, *path, "restartPolicy") == "Always":
                running = now
        sums[key] = most
    return sums


def _above_default_limit(
    user: _User, own: dict[AmountKey, int], defaults: dict[AmountKey, tuple[int, Place]]
) -> Findings:
    for (section, name), (limit, other) in defaults.items():
        is_supplied = section == "limits" and (section, name) not in own
        if is_supplied and own.get(("requests", name), 0) > limit:
            message = (
                f"{other} gives it the limit {_text(other)}, which is less; set a limit of its own"
            )
            yield user.place_of(("requests", name)).finding(
                "limit-range", other, message, is_certain=True
            )


def _out_of_range(user: _User, item: Place, sections: Sequence[str]) -> Findings:
    for field in ("min", "max", "maxLimitRequestRatio"):
        for name, bound in _amounts_at(item.owner.view, *item.path, field).items():
            other = Place(item.owner, (*item.path, field, name))
            given = {section: user.amounts.get((section, name)) for section in sections}
            request, limit = given["requests"], given[sections[-1]]
            if field == "min":
                below = (s for s, amount in given.items() if amount is not None and amount < bound)
                section, needs = next(below, "requests" if request is None else None), "at least"
            elif field == "max":
                above = (s for s in reversed(given) if (given[s] or 0) > bound)
                section, needs = next(above, sections[-1] if limit is None else None), "at most"
            else:
                fits = request and limit and limit * 1000 <= request * bound
                section, needs = (
                    None if fits else "limits",
                    "a ratio of limit to request of at most",
                )
            if section:
                whose = at(item.owner.view, *item.path, "type")
                message = f"{other} demands {needs} {_text(other)} for the {name} of each {whose}"
                place = user.place if whose == "Pod" else user.place_of((section, name))
                yield place.finding("limit-range", other, message, is_certain=True)


def _limited(quota: Record) -> Iterator[tuple[AmountKey, int, Place]]:
    for text, amount in _amounts_at(quota.view, "spec", "hard").items():
        section, _, name = text.partition(".")
        key = (section, name) if section in _SECTIONS else ("requests", text)
        yield key, amount, Place(quota, ("spec", "hard", text))


def _unbounded(container: _User, quota: Record) -> Findings:
    demands = {key: other for key, _, other in _limited(quota) if key[1] in _DEMANDED}
    if lacking := sorted(demands.keys() - container.amounts.keys()):
        other, needs = demands[lacking[0]], ", ".join(map(".".join, lacking))
        message = f"{other} admits no container without {needs}; set that, or add a LimitRange"
        place = Place(container.place.owner, (*container.place.path, "resources"))
        # No error, since a LimitRange or a webhook from elsewhere may supply it.
        yield place.finding("quota", other, f"{message} with defaults")


def _over_quota(user: _User, quota: Record, defaults: Container[AmountKey] = ()) -> Findings:
    for key, most, other in _limited(quota):
        # The server counts only the requests of any other resource.
        is_counted = key[0] == "requests" or key[1] in (*_DEMANDED, "ephemeral-storage")
        if is_counted and user.amounts.get(key, 0) > most:
            message = (
                f"{other} allows {_text(other)} of {'.'.join(key)} in all, and this alone has more"
            )
            if key in defaults:
                message += ", counting the defaults of its LimitRange"
            yield user.place.finding("quota", other, message, is_certain=True)


def _text(place: Place) -> str:
    return quoted(at(place.owner.view, *place.path))


def _is_in_scope(pod: Tree, whole: _User, quota: Tree, stack: Stack) -> bool:
    is_bounded = any(amount for (_, name), amount in whole.amounts.items() if name in _DEMANDED)
    is_terminating = "activeDeadlineSeconds" in pod
    holds = {"Terminating": is_terminating, "NotTerminating": not is_terminating}
    holds |= {"BestEffort": not is_bounded, "NotBestEffort": is_bounded}
    terms = [{"scopeName": name, "operator": "Exists"} for name in at(quota, "scopes") or ()]
    for term in terms + (at(quota, "scopeSelector", "matchExpressions") or []):
        if (name := at(term, "scopeName")) == "PriorityClass":
            priority = at(pod, "priorityClassName") or _default_priority(stack, whole.place.owner)
            operator, is_listed = at(term, "operator"), priority in (at(term, "values") or ())
            tests = {"In": is_listed, "NotIn": not is_listed}
            holds[name] = tests.get(operator, bool(priority) == (operator == "Exists"))
        if not holds.get(name):
            return False
    return True


def _default_priority(stack: Stack, pod: Record) -> str | None:
    """The server gives it to a pod that names none."""
    classes = stack.within("", "scheduling.k8s.io/PriorityClass")
    defaults = [
        record
        for record in classes
        if record.provider == pod.provider and at(record.view, "globalDefault")
    ]
    if any(record.name is None for record in defaults):
        raise Undecided
    return defaults[0].name if defaults else None
