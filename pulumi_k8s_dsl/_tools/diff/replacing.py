"""The fields for whose change the provider replaces an object. The facts are from its `diff.go`."""

from ..._dsl.losses.refusals import REPLACE_A_CLAIM
from ..._model.records.record import Record
from .labels import is_manifest, is_patch, kind_label, type_label

_OF_A_CONTAINER = """args command env image imagePullPolicy lifecycle livenessProbe ports
    readinessProbe resources securityContext stdin stdinOnce terminationMessagePath
    terminationMessagePolicy tty volumeDevices volumeMounts workingDir"""
_OF_A_POD = """affinity automountServiceAccountToken dnsConfig dnsPolicy enableServiceLinks
    hostAliases hostIPC hostNetwork hostPID hostname imagePullSecrets nodeName nodeSelector
    overhead preemptionPolicy priority priorityClassName readinessGates restartPolicy
    runtimeClassName schedulerName securityContext serviceAccount serviceAccountName
    shareProcessNamespace subdomain terminationGracePeriodSeconds volumes"""
_VOLUME_SOURCES = """awsElasticBlockStore azureDisk azureFile cephfs cinder csi fc flexVolume
    flocker gcePersistentDisk glusterfs hostPath iscsi local nfs photonPersistentDisk
    portworxVolume quobyte rbd scaleIO storageos vsphereVolume"""


def _below(parent: str, names: str) -> list[str]:
    return [f"{parent}.{name}" for name in names.split()]


_ALWAYS = {
    "/PersistentVolume": _below("spec", _VOLUME_SOURCES),
    "/PersistentVolumeClaim": [f"spec.{wire}" for wire in REPLACE_A_CLAIM],
    "/Pod": [
        *_below("spec", _OF_A_POD),
        *_below("spec.containers[*]", _OF_A_CONTAINER),
        *_below("spec.initContainers[*]", _OF_A_CONTAINER),
    ],
    "/ResourceQuota": ["spec.scopes"],
    "/Secret": ["type"],
    "/Service": ["spec.clusterIP"],
    "apps/DaemonSet": ["spec.selector"],
    "apps/Deployment": ["spec.selector"],
    "apps/StatefulSet": _below(
        "spec", "podManagementPolicy revisionHistoryLimit selector serviceName volumeClaimTemplates"
    ),
    "batch/Job": _below("spec", "completions parallelism selector template"),
    "rbac.authorization.k8s.io/ClusterRoleBinding": ["roleRef"],
    "rbac.authorization.k8s.io/RoleBinding": ["roleRef"],
    "storage.k8s.io/StorageClass": ["parameters", "provisioner"],
}
_UNLESS_MUTABLE = {"/ConfigMap": ["binaryData", "data"], "/Secret": ["data", "stringData"]}
PLACE = ["metadata.name", "metadata.namespace"]


def replacing_fields(record: Record) -> list[str]:
    if record.is_in_release:  # Helm changes these, and replaces none
        return []
    if kind_label(record) == "Release":
        return ["name", "namespace"]
    if not is_manifest(record):
        return []
    if is_patch(record):
        return PLACE
    is_mutable = record.options.get("is_mutable") and not record.body.get("immutable")
    data = [] if is_mutable else _UNLESS_MUTABLE.get(type_label(record), [])
    return [*PLACE, *_ALWAYS.get(type_label(record), []), *data]
