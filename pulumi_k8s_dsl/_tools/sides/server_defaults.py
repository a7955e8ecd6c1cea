"""What the API server and its controllers add to an object. A test holds this to a real cluster."""

import functools
import re
from collections.abc import Callable
from typing import Any

from ..._model.schema.shapes import ANY, Shape, ValueType
from ..._model.values.identity import metadata_of
from ..._model.values.special import Body
from ..._model.values.views import value_at
from ..diff.fields import key_of_items
from ..diff.labels import as_json
from ..diff.stored import shape_of

_ANY: Any = ...  # the cluster chooses the value


def _pull_policy(container: Body, key: str = "image") -> str:
    name, _, digest = str(container.get(key)).rpartition("/")[2].partition("@")
    is_latest = name.endswith(":latest") or not (":" in name or digest)
    return "Always" if is_latest and re.fullmatch(r"[\w.:-]+", name) else "IfNotPresent"


def _field(wire: str) -> Callable[[Body], Any]:
    return lambda values: values.get(wire)


# By the end of the name of a shape. A function gets the values around the field.
_DEFAULTS: dict[str, Body] = {
    "AzureDiskVolumeSource": {
        "cachingMode": "ReadWrite",
        "fsType": "ext4",
        "kind": "Shared",
        "readOnly": False,
    },
    "Container": {
        "imagePullPolicy": _pull_policy,
        "terminationMessagePath": "/dev/termination-log",
        "terminationMessagePolicy": "File",
    },
    "ContainerPort": {"hostPort": _field("containerPort")},
    "CronJobSpec": {
        "concurrencyPolicy": "Allow",
        "failedJobsHistoryLimit": 1,
        "successfulJobsHistoryLimit": 3,
    },
    "CSIDriverSpec": {
        "attachRequired": True,
        "fsGroupPolicy": "ReadWriteOnceWithFSType",
        "podInfoOnMount": False,
        "requiresRepublish": False,
        "seLinuxMount": False,
        "storageCapacity": False,
        "volumeLifecycleModes": ["Persistent"],
    },
    "CustomResourceConversion": {"strategy": "None"},
    "CustomResourceDefinitionNames": {"listKind": _ANY, "singular": _ANY},
    "DaemonSetSpec": {"revisionHistoryLimit": 10},
    "DeploymentSpec": {"progressDeadlineSeconds": 600, "revisionHistoryLimit": 10},
    "HorizontalPodAutoscalerSpec": {
        "metrics": [
            {
                "resource": {
                    "name": "cpu",
                    "target": {"averageUtilization": 80, "type": "Utilization"},
                },
                "type": "Resource",
            }
        ],
        "minReplicas": 1,
        "targetCPUUtilizationPercentage": 80,
    },
    "HostPathVolumeSource": {"type": ""},
    "HPAScalingRules": {"policies": _ANY, "selectPolicy": "Max", "stabilizationWindowSeconds": 0},
    "HTTPGetAction": {"path": "/", "scheme": "HTTP"},
    "GRPCAction": {"service": ""},
    "ImageVolumeSource": {"pullPolicy": lambda source: _pull_policy(source, "reference")},
    "IngressClassParametersReference": {"scope": "Cluster"},
    "IngressSpec": {"ingressClassName": _ANY},
    "ISCSIVolumeSource": {"iscsiInterface": "default"},
    "JobSpec": {
        "backoffLimit": lambda job: 2**31 - 1 if "backoffLimitPerIndex" in job else 6,
        "completionMode": "NonIndexed",
        "completions": 1,
        "manualSelector": False,
        "parallelism": 1,
        "podReplacementPolicy": lambda j: (
            "Failed" if "podFailurePolicy" in j else "TerminatingOrFailed"
        ),
        "selector": _ANY,
        "suspend": False,
    },
    "LimitRangeItem": {"default": _ANY, "defaultRequest": _ANY},
    "MatchResources": {"matchPolicy": "Equivalent", "namespaceSelector": {}, "objectSelector": {}},
    "MutatingWebhook": {"reinvocationPolicy": "Never"},
    "NamespaceSpec": {"finalizers": ["kubernetes"]},
    "NetworkPolicySpec": {"podSelector": {}, "policyTypes": _ANY},
    "ObjectFieldSelector": {"apiVersion": "v1"},
    "PersistentVolumeClaim": {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "status": _ANY},
    "PersistentVolumeClaimSpec": {
        "dataSource": _field("dataSourceRef"),
        "dataSourceRef": _field("dataSource"),
        "storageClassName": _ANY,
        "volumeName": _ANY,
    },
    "PersistentVolumeSpec": {"claimRef": _ANY, "persistentVolumeReclaimPolicy": "Retain"},
    "PersistentVolumeClaimRetentionPolicy": {"whenDeleted": "Retain", "whenScaled": "Retain"},
    "PodFailurePolicyOnPodConditionsPattern": {"status": "True"},
    "PodSpec": {
        "dnsPolicy": "ClusterFirst",
        "enableServiceLinks": True,
        "nodeName": _ANY,
        "overhead": _ANY,
        "priority": _ANY,
        "restartPolicy": "Always",
        "schedulerName": "default-scheduler",
        "securityContext": {},
        "serviceAccount": _field("serviceAccountName"),
        "serviceAccountName": _field("serviceAccount"),
        "terminationGracePeriodSeconds": 30,
    },
    "Port": {"protocol": "TCP"},
    "Probe": {
        "failureThreshold": 3,
        "periodSeconds": 10,
        "successThreshold": 1,
        "timeoutSeconds": 1,
    },
    "RBDVolumeSource": {"keyring": "/etc/ceph/keyring", "pool": "rbd", "user": "admin"},
    "ReplicationControllerSpec": {"selector": _ANY},
    "ResourceFieldSelector": {"divisor": "0"},
    "ResourceRequirements": {"requests": _field("limits")},
    "RoleRef": {"apiGroup": "rbac.authorization.k8s.io"},
    "RollingUpdateDaemonSet": {"maxSurge": 0, "maxUnavailable": 1},
    "RollingUpdateDeployment": {"maxSurge": "25%", "maxUnavailable": "25%"},
    "RollingUpdateStatefulSetStrategy": {"maxUnavailable": 1, "partition": 0},
    "RuleWithOperations": {"scope": "*"},
    "Secret": {"type": "Opaque"},
    "ServiceAccount": {"secrets": _ANY},
    "ServiceAccountTokenProjection": {"expirationSeconds": 3600},
    "ServicePort": {"nodePort": _ANY, "targetPort": _field("port")},
    "ServiceReference": {"port": 443},
    "ServiceSpec": {
        "allocateLoadBalancerNodePorts": True,
        "clusterIP": lambda spec: spec["clusterIP"] if spec["clusterIP"] != "None" else None,
        "clusterIPs": _ANY,
        "externalTrafficPolicy": "Cluster",
        "healthCheckNodePort": _ANY,
        "internalTrafficPolicy": "Cluster",
        "ipFamilies": _ANY,
        "ipFamilyPolicy": _ANY,
        "sessionAffinity": "None",
        "type": "ClusterIP",
    },
    "ClientIPConfig": {"timeoutSeconds": 10800},
    "Spec": {
        "failurePolicy": "Fail",
        "replicas": _ANY,
        "suspend": False,
        "volumeMode": "Filesystem",
    },
    "StatefulSetSpec": {"podManagementPolicy": "OrderedReady", "revisionHistoryLimit": 10},
    "StorageClass": {"reclaimPolicy": "Delete", "volumeBindingMode": "Immediate"},
    "Strategy": {"type": "RollingUpdate"},
    "Subject": {"apiGroup": "rbac.authorization.k8s.io"},
    "VolumeSource": {"defaultMode": 0o644},
    "Volume": {"emptyDir": {}},
    "Webhook": {
        "failurePolicy": "Fail",
        "matchPolicy": "Equivalent",
        "namespaceSelector": {},
        "objectSelector": {},
        "timeoutSeconds": 10,
    },
    "": {"caBundle": _ANY, "creationTimestamp": _ANY, "preemptionPolicy": "PreemptLowerPriority"},
}
# Keys of labels and annotations, and items of lists.
_ADDED_KEY = re.compile(
    r"(batch\.kubernetes\.io/)?(controller-uid|job-name)|batch\.kubernetes\.io/job-tracking"
    r"|(pv|volume(\.beta)?|autoscaling\.alpha)\.kubernetes\.io/.*|meta\.helm\.sh/.*"
    r"|app\.kubernetes\.io/managed-by|kubernetes\.io/(metadata\.name|limit-ranger)"
    r"|deprecated\.daemonset\.template\.generation|kubectl\.kubernetes\.io/restartedAt"
)
_ADDED_ITEM = re.compile(
    r'"(kubernetes\.io/pvc?-protection|service\.kubernetes\.io/load-balancer-cleanup)"'
    r'|"name": "kube-api-access-\w{5}"|"node\.kubernetes\.io/(not-ready|unreachable)"'
)


def without_defaults(live: Body, wanted: Body, schema: Any = None) -> Body:
    """`schema` is that of its CRD."""
    body = _in_object(live, wanted, shape_of(live))
    body |= {key: live[key] for key in ("apiVersion", "kind")}
    if live["kind"] == "ReplicationController" and not metadata_of(wanted).get("labels"):
        metadata_of(body).pop("labels", None)  # they are those of its pods
    if "aggregationRule" in wanted:
        body["rules"] = wanted.get("rules")
    result: Body = _by_schema(body, wanted, schema)
    return result


def _in_object(live: Body, wanted: Body, shape: Shape) -> Body:
    defaults, result = _defaults_of(shape.base.name), {}
    for wire, value in live.items():
        is_left_open = (
            wire in defaults and wanted.get(wire) in (None, "") and value != wanted.get(wire)
        )
        if is_left_open and _is_default(value, defaults[wire], live):
            continue
        type_ = shape.by_wire[wire].type if wire in shape.by_wire else ANY
        rest = _in_value(value, wanted.get(wire), type_)
        if wire in ("annotations", "labels") and type(rest) is dict:
            own = wanted.get(wire) if type(wanted.get(wire)) is dict else {}
            rest = {
                k: v for k, v in rest.items() if k in (own or ()) or not _ADDED_KEY.fullmatch(k)
            }
        if wanted.get(wire) is not None or not (value and rest in ({}, [])):
            result[wire] = rest
    return result


def _is_default(value: Any, default: Any, around: Body) -> bool:
    return default is _ANY or value == (default(around) if callable(default) else default)


@functools.cache
def _defaults_of(shape: str) -> Body:
    found = (own for end, own in _DEFAULTS.items() if shape.endswith(end))
    return {wire: default for own in found for wire, default in own.items()}


def _in_value(live: Any, wanted: Any, type_: ValueType) -> Any:
    if type(live) is dict and type_.form == "object":
        return _in_object(live, wanted if type(wanted) is dict else {}, type_.shape)
    if type(live) is not list:
        return live
    wanted = wanted if type(wanted) is list else []
    if not _ADDED_ITEM.search(as_json(wanted)):
        live = [item for item in live if not _is_added(item)]
    return [_in_value(*both, type_.of) for both in _side_by_side(live, wanted, type_)]


def _is_added(item: Any) -> bool:
    """By its own fields. A container is not, although one of its mounts may be."""
    own = {k: v for k, v in item.items() if type(v) is str} if type(item) is dict else item
    return type(own) in (dict, str) and bool(_ADDED_ITEM.search(as_json(own)))


def _side_by_side(live: list[Any], wanted: list[Any], type_: ValueType) -> list[tuple[Any, Any]]:
    if wire := key_of_items(live, wanted, type_):
        by_key = {item[wire]: item for item in wanted}
        return [(item, by_key.get(item[wire])) for item in live]
    return [(item, value_at(wanted, index)) for index, item in enumerate(live)]


def _by_schema(live: Any, wanted: Any, schema: Any) -> Any:
    if type(schema) is not dict:
        return live
    if type(live) is list:
        pairs = _side_by_side(live, wanted if type(wanted) is list else [], ANY)
        return [_by_schema(*both, schema.get("items")) for both in pairs]
    if type(live) is not dict:
        return live
    result = {}
    for key, value in live.items():
        inner = value_at(schema, "properties", key) or schema.get("additionalProperties")
        default, own = value_at(inner, "default"), value_at(wanted, key)
        rest = _by_schema(value, own, inner)
        if own is not None or default is None or rest != _by_schema(default, None, inner):
            result[key] = rest
    return result
