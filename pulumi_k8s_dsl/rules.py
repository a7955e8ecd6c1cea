"""House rules that come with the library, for `policy(rules=...)` and `scope(rules=...)`."""

from ._checks.objects.house_rules import verdict as _verdict
from ._checks.pods import recommended as _checks
from ._checks.pods.pod_security import violations as _violations
from ._model.records.findings import Findings as _Findings
from .api.apps import v1 as _apps
from .api.core import v1 as _core
from .api.rbac import v1 as _rbac

__all__ = [
    "baseline",
    "memory_limit",
    "no_cluster_admin",
    "no_plain_secrets",
    "no_wildcard_roles",
    "pinned_images",
    "readiness_probe",
    "recommended",
    "resource_requests",
    "restricted",
]

_Pod = _core.PodArgs | _core.PodTemplateSpecArgs | _core.PodSpecArgs
_Server = _apps.DeploymentArgs | _apps.StatefulSetArgs | _apps.DaemonSetArgs | _core.PodArgs


def baseline(pod: _Pod) -> str | None:
    """Pod Security's baseline level, which forbids the known ways out of a container."""
    return _at_level(pod, "baseline")


def restricted(pod: _Pod) -> str | None:
    """Pod Security's restricted level: the baseline, with no root and no capabilities."""
    return _at_level(pod, "restricted")


def pinned_images(container: _core.ContainerArgs) -> str | None:
    """An image has a digest, or a tag other than `latest`."""
    return _verdict(container._as_node(), _checks.pinned_image)


def resource_requests(container: _core.ContainerArgs) -> str | None:
    """A container asks for CPU and for memory."""
    return _verdict(container._as_node(), _checks.requests)


def memory_limit(container: _core.ContainerArgs) -> str | None:
    """A container has a limit on its memory."""
    return _verdict(container._as_node(), _checks.memory_limit)


def readiness_probe(workload: _Server) -> str | None:
    """A container that lists a port has a readiness probe."""
    return _verdict(workload._as_node(), _checks.readiness_probe)


def no_plain_secrets(container: _core.ContainerArgs) -> str | None:
    """A variable with a name such as DB_PASSWORD comes from a Secret."""
    return _verdict(container._as_node(), _checks.plain_secrets)


def no_wildcard_roles(rule: _rbac.PolicyRuleArgs) -> str | None:
    """A role names its groups, resources and verbs, with no `*`."""
    return _verdict(rule._as_node(), _checks.wildcards)


def no_cluster_admin(role: _rbac.RoleRefArgs) -> str | None:
    """Nothing is bound to the ClusterRole `cluster-admin`."""
    return _verdict(role._as_node(), _checks.cluster_admin)


recommended = (
    pinned_images,
    resource_requests,
    memory_limit,
    readiness_probe,
    no_plain_secrets,
    no_wildcard_roles,
    no_cluster_admin,
)
"""All of the rules here but the two levels of Pod Security, of which you choose one."""


def _at_level(pod: _Pod, level: str) -> str | None:
    is_spec = isinstance(pod, _core.PodSpecArgs)

    def check(view: dict[str, object]) -> _Findings:
        for finding in _violations({"spec": view} if is_spec else view, level):
            path = finding.path[1:] if is_spec else finding.path
            yield finding._replace(path=path, message=f"the {level} level {finding.message}")

    return _verdict(pod._as_node(), check)
