"""Objects that the cluster takes, and that then cannot do their work."""

from ..._model.records.findings import Findings
from ..._model.records.record import Place, Record
from ..._model.values.views import OPAQUE, entries, value_at
from ..cluster.every_cluster import is_in_every_cluster
from .index import Stack
from .links import Link


def made_by_the_cluster(record: Record) -> Findings:
    """Unlike kubectl, Pulumi refuses to create an object that exists."""
    is_new = not (record.file or record.is_partial or record.options.get("import_"))
    name = "" if record.gets_suffix else record.name or ""
    is_certain = record.type == "/Namespace" or name == "default"  # clusters differ in the others
    if is_new and is_certain and is_in_every_cluster(record.type, record.namespace, name):
        place = Place(record, ("metadata", "name"))
        message = "every cluster has this already, so Pulumi cannot create it"
        yield place.finding("already-exists", place, f"{message}; use only its name, or a patch")


def rolls_over_one_claim(link: Link, claim: Record) -> Findings:
    spec, modes = link.source.view.get("spec"), value_at(claim.view, "spec", "accessModes")
    strategy, surge = (
        value_at(spec, "strategy", *p) for p in (["type"], ["rollingUpdate", "maxSurge"])
    )
    overlaps = (
        strategy in (None, "RollingUpdate") and surge is not OPAQUE and surge not in (0, "0%")
    )
    if (
        overlaps
        and modes in (["ReadWriteOnce"], ["ReadWriteOncePod"])
        and not link.source.is_partial
    ):
        holder = "pod" if modes == ["ReadWriteOncePod"] else "node"
        message = (
            f"only one {holder} can mount {Place(claim)}, and a rolling update starts the new pod "
            'before it stops the old one, so it may hang; give the strategy the type "Recreate"'
        )
        yield link.place.finding("rollout-hangs", Place(claim), message)


def without_requests(link: Link, target: Record, stack: Stack) -> Findings:
    """A share of the request is not defined, unless each container has one."""
    spec, path = link.source.view["spec"], target.kind.pod_path
    if path is None or link.source.kind.is_custom or stack.within(target.namespace, "/LimitRange"):
        return
    resources = [found for _, found in entries(spec, "metrics", "*", "resource")]
    wanted = [r.get("name") for r in resources if value_at(r, "target", "type") == "Utilization"]
    pod = value_at(target.view, *path, "spec")
    if type(pod) is not dict or "resources" in pod:
        return
    for name in wanted if "metrics" in spec else ["cpu"]:
        for where, container in entries(pod, "containers", "*"):
            amounts = (
                value_at(container, "resources", side, name) for side in ("requests", "limits")
            )
            if type(name) is str and all(amount is None for amount in amounts):
                other = Place(target, (*path, "spec", *where))
                message = f"a container of {other} requests no {name}, so this never scales"
                yield link.place.finding("no-request", other, f"{message}; add a request")
                return
