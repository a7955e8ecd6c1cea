"""The security contexts of pods and containers, and the standard that a namespace sets."""

from ..._model.records.findings import Finding, Findings, under
from ..._model.values.views import Tree, at, entries
from ..formats.enums import choice
from ..formats.names import grammar, relative_path
from ..formats.ranges import INT32_MAX, between
from ..rules.combinators import each, fields, refused_if, unique
from ..rules.rule import Rules, rule, whole_rule

_SEGMENT = r"[a-z0-9](?:[-_a-z0-9]*[a-z0-9])?"

_unix_id = between(0, INT32_MAX)
_security_level = choice("privileged", "baseline", "restricted")
_sysctl_name = grammar(
    "sysctl-name",
    "a sysctl's name",
    rf"{_SEGMENT}(?:[./]{_SEGMENT})*",
    253,
    'lowercase words with "." or "/" between them',
    str.lower,
)


@rule("privilege-escalation")
def _escalation_is_consistent(context: Tree) -> Findings:
    if at(context, "allowPrivilegeEscalation") is not False:
        return
    added = [name for _, name in entries(context, "capabilities", "add", "*")]
    if "CAP_SYS_ADMIN" in added or at(context, "privileged"):
        message = "cannot be false in a container that is privileged or adds CAP_SYS_ADMIN"
        yield Finding(("allowPrivilegeEscalation",), message)


@whole_rule("required-if")
def _localhost_profile_is_named(profile: Tree) -> Findings:
    if at(profile, "type") == "Localhost" and at(profile, "localhostProfile") is None:
        yield Finding(("localhostProfile",), 'is required when type is "Localhost"')


@rule("pod-security-level")
def _security_levels_exist(namespace: Tree) -> Findings:
    for mode in ("enforce", "audit", "warn"):
        label = f"pod-security.kubernetes.io/{mode}"
        for path, level in entries(namespace, "metadata", "labels", label):
            yield from under(path, _security_level(level))


_IDS = fields(runAsUser=_unix_id, runAsGroup=_unix_id)
_PROFILE = [
    _localhost_profile_is_named,
    refused_if("type", ["RuntimeDefault", "Unconfined"], "localhostProfile"),
]

RULES: Rules = {
    "core.SecurityContext": [*_IDS, _escalation_is_consistent],
    "core.PodSecurityContext": [
        *_IDS,
        *fields(
            fsGroup=_unix_id,
            supplementalGroups=each(_unix_id),
            seLinuxChangePolicy=choice("Recursive", "MountOption"),
        ),
        unique("sysctls", "name"),
    ],
    "core.Namespace": [_security_levels_exist],
    "core.Sysctl": fields(name=_sysctl_name),
    "core.SeccompProfile": [*_PROFILE, *fields(localhostProfile=relative_path)],
    "core.AppArmorProfile": _PROFILE,
}
