"""The security contexts of pods and containers, and the standard that a namespace sets."""

from __future__ import annotations

from .._core.schema import Finding, Rule
from .combinators import (
    Findings,
    Table,
    Tree,
    at,
    each,
    entries,
    fields,
    refused_if,
    under,
    unique,
)
from .enums import choice
from .names import grammar, relative_path
from .ranges import INT32_MAX, between

_SEGMENT = r"[a-z0-9](?:[-_a-z0-9]*[a-z0-9])?"

_unix_id = between(0, INT32_MAX)
_security_level = choice("privileged", "baseline", "restricted")
_sysctl_name = grammar(
    "a sysctl's name",
    rf"{_SEGMENT}(?:[./]{_SEGMENT})*",
    253,
    'lowercase words with "." or "/" between them',
    str.lower,
)


def _escalation_is_consistent(context: Tree) -> Findings:
    if at(context, "allowPrivilegeEscalation") is not False:
        return
    added = [name for _, name in entries(context, "capabilities", "add", "*")]
    if "CAP_SYS_ADMIN" in added or at(context, "privileged"):
        message = "cannot be false in a container that is privileged or adds CAP_SYS_ADMIN"
        yield Finding(("allowPrivilegeEscalation",), message)


def _localhost_profile_is_named(profile: Tree) -> Findings:
    if at(profile, "type") == "Localhost" and at(profile, "localhostProfile") is None:
        yield Finding(("localhostProfile",), 'is required when type is "Localhost"')


def _security_levels_exist(namespace: Tree) -> Findings:
    for mode in ("enforce", "audit", "warn"):
        label = f"pod-security.kubernetes.io/{mode}"
        for path, level in entries(namespace, "metadata", "labels", label):
            yield from under(path, _security_level(level))


_IDS = fields(runAsUser=_unix_id, runAsGroup=_unix_id)
_PROFILE = [
    Rule(_localhost_profile_is_named, complete=True),
    refused_if("type", ["RuntimeDefault", "Unconfined"], "localhostProfile"),
]

RULES: Table = {
    "core.SecurityContext": [*_IDS, Rule(_escalation_is_consistent)],
    "core.PodSecurityContext": [
        *_IDS,
        *fields(
            fsGroup=_unix_id,
            supplementalGroups=each(_unix_id),
            seLinuxChangePolicy=choice("Recursive", "MountOption"),
        ),
        unique("sysctls", "name"),
    ],
    "core.Namespace": [Rule(_security_levels_exist)],
    "core.Sysctl": fields(name=_sysctl_name),
    "core.SeccompProfile": [*_PROFILE, *fields(localhostProfile=relative_path)],
    "core.AppArmorProfile": _PROFILE,
}
