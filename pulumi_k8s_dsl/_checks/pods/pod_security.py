"""The baseline and restricted levels of Pod Security, as the admission plugin applies them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..._model.base.messages import Path, quoted
from ..._model.records.findings import Finding, Findings
from ..._model.values.views import Tree, Undecided, at, entries

LATEST = 1000

_CAPABILITIES = {
    *("AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD"),
    *("NET_BIND_SERVICE", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"),
}
# With the minor version from which each is allowed.
_SYSCTLS = {
    "kernel.shm_rmid_forced": 0,
    **{
        f"net.ipv4.{name}": since
        for since, names in {
            0: "ip_local_port_range ip_unprivileged_port_start ping_group_range tcp_syncookies",
            27: "ip_local_reserved_ports",
            29: "tcp_fin_timeout tcp_keepalive_intvl tcp_keepalive_probes tcp_keepalive_time",
            32: "tcp_rmem tcp_wmem",
            37: "tcp_notsent_lowat tcp_slow_start_after_idle",
        }.items()
        for name in names.split()
    },
}
_SELINUX_TYPES = {
    "container_t": 0,
    "container_init_t": 0,
    "container_kvm_t": 0,
    "container_engine_t": 31,
}
_PROFILES = ("RuntimeDefault", "Localhost")
_APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/"
_VOLUME_FIELDS = {
    *("name", "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image"),
    *("persistentVolumeClaim", "projected", "secret"),
}
_HANDLERS = [("livenessProbe",), ("readinessProbe",), ("startupProbe",), ("lifecycle", "*")]


def violations(pod: Tree, level: str, version: int = LATEST) -> Findings:
    """`pod` is a Pod or a template. Each message is a clause to follow the level's name."""
    checks = _Checks(pod, version)
    found: dict[Path, str] = {}
    for check in checks.of_level(level):
        try:
            for path, message in check():
                found.setdefault(path, message)
        except Undecided:
            continue
    return (Finding(path, message) for path, message in found.items())


_Faults = Iterator[tuple[Path, str]]


class _Checks:
    def __init__(self, pod: Tree, version: int) -> None:
        self.pod = pod
        self.version = version
        lists = ("initContainers", "containers", "ephemeralContainers")
        self.containers = [entry for field in lists for entry in entries(pod, "spec", field, "*")]
        self.contexts = [
            *entries(pod, "spec", "securityContext"),
            *self.in_containers("securityContext"),
        ]

    def of_level(self, level: str) -> list[Callable[[], _Faults]]:
        baseline = [self.host, self.privileges, self.profiles, self.proc_mount]
        restricted = [self.volumes, self.user, self.escalation, self.capabilities, self.seccomp]
        if level == "restricted":
            return [*baseline, *restricted, lambda: self.proc_mount(always=True)]
        return baseline if level == "baseline" else []

    def in_containers(self, *path: str) -> list[tuple[Path, Any]]:
        return _below(self.containers, path)

    def in_contexts(self, dotted: str) -> list[tuple[Path, Any]]:
        return _below(self.contexts, dotted.split("."))

    def applies(self, since: int) -> bool:
        """For the checks that make sense only on Linux."""
        is_exempt = self.version >= 25 and at(self.pod, "spec", "os", "name") == "windows"
        return self.version >= since and not is_exempt

    def has_own_users(self) -> bool:
        return self.version >= 35 and at(self.pod, "spec", "hostUsers") is False

    def host(self) -> _Faults:
        found = [*entries(self.pod, "spec", "volumes", "*", "hostPath")]
        for field in ("hostNetwork", "hostPID", "hostIPC"):
            found += entries(self.pod, "spec", field)
        found += self.in_containers("ports", "*", "hostPort")
        handlers = [entry for path in _HANDLERS for entry in self.in_containers(*path)]
        if self.version >= 34:
            found += _below(handlers, ("httpGet", "host")) + _below(handlers, ("tcpSocket", "host"))
        return _forbidden(found, lambda value: value not in (False, ""))

    def privileges(self) -> _Faults:
        for field in (
            "privileged",
            "windowsOptions.hostProcess",
            "seLinuxOptions.user",
            "seLinuxOptions.role",
        ):
            yield from _forbidden(self.in_contexts(field), bool)
        yield from _forbidden(
            self.in_contexts("capabilities.add.*"), lambda name: name not in _CAPABILITIES
        )
        yield from _forbidden(self.in_contexts("sysctls.*.name"), self.not_in(_SYSCTLS))
        yield from _forbidden(self.in_contexts("seLinuxOptions.type"), self.not_in(_SELINUX_TYPES))

    def not_in(self, allowed: dict[str, int]) -> Callable[[str], bool]:
        return lambda name: name != "" and (name not in allowed or allowed[name] > self.version)

    def profiles(self) -> _Faults:
        for field in ("appArmorProfile.type", "seccompProfile.type"):
            yield from _forbidden(self.in_contexts(field), lambda name: name not in _PROFILES)
        found = entries(self.pod, "metadata", "annotations", "*")
        yield from _forbidden(
            ((path, text) for path, text in found if str(path[-1]).startswith(_APP_ARMOR)),
            lambda text: text not in ("", "runtime/default") and not text.startswith("localhost/"),
        )

    def proc_mount(self, always: bool = False) -> _Faults:
        if always or not self.has_own_users():
            yield from _forbidden(self.in_contexts("procMount"), lambda name: name != "Default")

    def volumes(self) -> _Faults:
        found = entries(self.pod, "spec", "volumes", "*", "*")
        return _forbidden(
            (entry for entry in found if entry[0][-1] not in _VOLUME_FIELDS), lambda _: True
        )

    def user(self) -> _Faults:
        if not self.has_own_users():
            if self.version >= 23:
                yield from _forbidden(self.in_contexts("runAsUser"), lambda user: user == 0)
            yield from _forbidden(self.in_contexts("runAsNonRoot"), lambda is_set: not is_set)
            yield from self.somewhere("runAsNonRoot", "run_as_non_root=True")

    def seccomp(self) -> _Faults:
        if self.applies(19):
            yield from self.somewhere("seccompProfile", 'seccomp_profile(type="RuntimeDefault")')

    def somewhere(self, field: str, fix: str) -> _Faults:
        """A setting that each container has, or inherits from the pod."""
        if at(self.pod, "spec", "securityContext", field) is None:
            for path, container in self.containers:
                if at(container, "securityContext", field) is None:
                    yield (*path, "securityContext", field), f"needs {fix}, here or on the pod"

    def escalation(self) -> _Faults:
        if not self.applies(8):
            return
        for path, container in self.containers:
            field = ("securityContext", "allowPrivilegeEscalation")
            if at(container, *field) is not False:
                yield path + field, "needs allow_privilege_escalation=False"

    def capabilities(self) -> _Faults:
        if self.applies(22):
            added = self.in_contexts("capabilities.add.*")
            yield from _forbidden(added, lambda name: name != "NET_BIND_SERVICE")
            for path, container in self.containers:
                field = ("securityContext", "capabilities", "drop")
                if "ALL" not in (at(container, *field) or ()):
                    yield path + field, 'needs capabilities(drop=["ALL"])'


def _below(blocks: list[tuple[Path, Any]], path: Sequence[str]) -> list[tuple[Path, Any]]:
    having = ((start, block) for start, block in blocks if type(block) is dict and path[0] in block)
    return [
        (start + rest, value) for start, block in having for rest, value in entries(block, *path)
    ]


def _forbidden(found: Any, is_forbidden: Callable[[Any], bool]) -> _Faults:
    for path, value in found:
        if is_forbidden(value):
            yield (
                path,
                f"forbids {'this' if type(value) is dict else quoted(value) + ' here'}; remove it",
            )
