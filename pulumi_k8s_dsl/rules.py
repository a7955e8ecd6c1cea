"""House rules that come with the library, for `scope(rules=[...])`."""

from ._base.messages import format_path as _format_path
from ._objects.house_rules import Verdict as _Verdict
from ._rules.pod_security import violations as _violations
from ._rules.rule import Context as _Context
from ._rules.validation import inspected as _inspected
from .api.core import v1 as _core

__all__ = ["baseline", "restricted"]


def baseline(pod: _core.PodArgs | _core.PodTemplateSpecArgs | _core.PodSpecArgs) -> str | None:
    """Pod Security's baseline level, which forbids the known ways out of a container."""
    return _verdict(pod, "baseline")


def restricted(pod: _core.PodArgs | _core.PodTemplateSpecArgs | _core.PodSpecArgs) -> str | None:
    """Pod Security's restricted level: the baseline, with no root and no capabilities."""
    return _verdict(pod, "restricted")


def _verdict(
    pod: _core.PodArgs | _core.PodTemplateSpecArgs | _core.PodSpecArgs, level: str
) -> str | None:
    tree = _inspected(pod._as_node(), _Context(), has_rules=False).view
    is_spec = isinstance(pod, _core.PodSpecArgs)
    findings = [
        found._replace(path=found.path[is_spec:], message=f"the {level} level {found.message}")
        for found in _violations({"spec": tree} if is_spec else tree, level)
    ]
    verdict = _Verdict("; ".join(f"{_format_path(f.path)}: {f.message}" for f in findings))
    verdict.findings = findings
    return verdict or None
