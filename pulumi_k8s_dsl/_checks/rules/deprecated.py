"""The labels, annotations and volume types that the server warns of."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings
from ..._model.values.views import Tree, at, entries, has
from .combinators import keys
from .rule import Rule, Rules, advice

_NODE_LABELS = {
    "beta.kubernetes.io/arch": 'use "kubernetes.io/arch"',
    "beta.kubernetes.io/os": 'use "kubernetes.io/os"',
    "beta.kubernetes.io/instance-type": 'use "node.kubernetes.io/instance-type"',
    "failure-domain.beta.kubernetes.io/region": 'use "topology.kubernetes.io/region"',
    "failure-domain.beta.kubernetes.io/zone": 'use "topology.kubernetes.io/zone"',
    "node-role.kubernetes.io/master": 'use "node-role.kubernetes.io/control-plane"',
}
_POD_ANNOTATIONS = {  # by their start
    "scheduler.alpha.kubernetes.io/critical-pod": "priorityClassName",
    "security.alpha.kubernetes.io/sysctls": "securityContext.sysctls",
    "security.alpha.kubernetes.io/unsafe-sysctls": "securityContext.sysctls",
    "seccomp.security.alpha.kubernetes.io/pod": "securityContext.seccompProfile",
    "container.seccomp.security.alpha.kubernetes.io/": "securityContext.seccompProfile",
    "container.apparmor.security.beta.kubernetes.io/": "securityContext.appArmorProfile",
}
_VOLUMES = "cephfs flocker glusterfs photonPersistentDisk quobyte rbd scaleIO storageos"


def _node_label(key: str) -> Findings:
    if key in _NODE_LABELS:
        yield Finding((), f"{quoted(key)} is deprecated; {_NODE_LABELS[key]}")


@advice("deprecated")
def _pod_annotations(pod: Tree) -> Findings:
    for key in at(pod, "metadata", "annotations") or ():
        for start, field in _POD_ANNOTATIONS.items():
            if key.startswith(start) and not has(pod, "spec", *field.split(".")):
                yield Finding(("metadata", "annotations", key), f"is deprecated; set {field}")


def _annotation(key: str, fix: str, *unless: str) -> Rule:
    def check(tree: Tree) -> Findings:
        for path, _ in entries(tree, "metadata", "annotations", key):
            if not (unless and has(tree, *unless)):
                yield Finding(path, f"is deprecated; {fix}")

    return advice("deprecated")(check)


def _fields(names: str, fix: str) -> list[Rule]:
    found = [Finding((), f"is deprecated, and may no longer work; {fix}")]
    return [advice("deprecated", name)(lambda _: found) for name in names.split()]


@advice("deprecated", "persistentVolumeReclaimPolicy")
def _not_recycled(policy: str) -> Findings:
    if policy == "Recycle":
        yield Finding((), '"Recycle" is deprecated; use "Delete" or "Retain"')


_KEY = advice("deprecated", "key")(_node_label)
_NODE_SELECTOR = advice("deprecated", "nodeSelector")(keys(_node_label))
_OLD_VOLUMES = _fields(_VOLUMES, "use a CSI driver")
_STORAGE_CLASS = _annotation("volume.beta.kubernetes.io/storage-class", "set storageClassName")

RULES: Rules = {
    "core.Pod": [_pod_annotations],
    "core.PodTemplateSpec": [_pod_annotations],
    "core.PodSpec": [_NODE_SELECTOR],
    "node.Scheduling": [_NODE_SELECTOR],
    "core.NodeSelectorRequirement": [_KEY],
    "core.TopologySelectorLabelRequirement": [_KEY],
    "core.TopologySpreadConstraint": [advice("deprecated", "topologyKey")(_node_label)],
    "core.Volume": [*_OLD_VOLUMES, *_fields("gitRepo", "clone in an init container")],
    "core.PersistentVolumeSpec": [*_OLD_VOLUMES, _not_recycled],
    "core.PersistentVolumeClaim": [_STORAGE_CLASS],
    "core.PersistentVolume": [
        _STORAGE_CLASS,
        _annotation("volume.beta.kubernetes.io/mount-options", "set mountOptions"),
    ],
    "core.Service": [
        _annotation(
            "service.kubernetes.io/topology-aware-hints",
            'use "service.kubernetes.io/topology-mode"',
        )
    ],
    "core.ServiceAccount": [
        _annotation("kubernetes.io/enforce-mountable-secrets", "use separate namespaces")
    ],
    "networking.v1.Ingress": [
        _annotation(
            "kubernetes.io/ingress.class", "set ingressClassName", "spec", "ingressClassName"
        )
    ],
}
