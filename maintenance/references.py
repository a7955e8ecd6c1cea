"""Which fields take a resource in place of a name, and of which kinds.

Keys are patterns over "group.version.Shape.wireName". A kind is "group/Kind"; "*" is any.
"""

from pulumi_k8s_dsl._checks.crds.reference_fields import ANY_KIND

CONFIG_MAP = ["/ConfigMap"]
NAMESPACE = ["/Namespace"]
SECRET = ["/Secret"]
SERVICE = ["/Service"]
SERVICE_ACCOUNT = ["/ServiceAccount"]
CLAIM = ["/PersistentVolumeClaim"]
STORAGE_CLASS = ["storage.k8s.io/StorageClass"]
ROLES = ["rbac.authorization.k8s.io/Role", "rbac.authorization.k8s.io/ClusterRole"]

KINDS: dict[str, list[str]] = {
    "*.namespace": NAMESPACE,
    "core.v1.PodAffinityTerm.namespaces": NAMESPACE,
    "core.v1.ConfigMap*.name": CONFIG_MAP,
    "core.v1.Secret*.name": SECRET,
    "core.v1.*Container.envFrom": CONFIG_MAP + SECRET,
    "core.v1.LocalObjectReference.name": SECRET,
    "core.v1.PodSpec.imagePullSecrets": SECRET,
    "core.v1.ServiceAccount.imagePullSecrets": SECRET,
    "core.v1.ServiceAccount.secrets": SECRET,
    "*.secretName": SECRET,
    "*.claimName": CLAIM,
    "core.v1.PersistentVolumeClaimSpec.volumeName": ["/PersistentVolume"],
    "core.v1.PersistentVolumeSpec.claimRef": CLAIM,
    "core.v1.PodSpec.serviceAccountName": SERVICE_ACCOUNT,
    "*.priorityClassName": ["scheduling.k8s.io/PriorityClass"],
    "*.storageClassName": STORAGE_CLASS,
    "*.volumeAttributesClassName": ["storage.k8s.io/VolumeAttributesClass"],
    "*.ingressClassName": ["networking.k8s.io/IngressClass"],
    "*.runtimeClassName": ["node.k8s.io/RuntimeClass"],
    "*.IngressServiceBackend.name": SERVICE,
    "*.IngressBackend.serviceName": SERVICE,
    "*.StatefulSetSpec.serviceName": SERVICE,
    "*.ServiceReference.name": SERVICE,
    "rbac.*.roleRef": ROLES,
    "rbac.*.RoleRef.name": ROLES,
    "rbac.*.subjects": SERVICE_ACCOUNT,
    "rbac.*.Subject.name": SERVICE_ACCOUNT,
    "rbac.*.PolicyRule.resourceNames": ANY_KIND,
    "*.scaleTargetRef": ANY_KIND,
    "*.describedObject": ANY_KIND,
    "*.CrossVersionObjectReference.name": ANY_KIND,
    "events.*.Event.regarding": ANY_KIND,
    "events.*.Event.related": ANY_KIND,
    "core.v1.Event.involvedObject": ANY_KIND,
    "core.v1.Event.related": ANY_KIND,
    "core.v1.*ObjectReference.name": ANY_KIND,
    "core.v1.PersistentVolumeClaimSpec.dataSource": ANY_KIND,
    "meta.v1.ObjectMeta.ownerReferences": ANY_KIND,
    "meta.v1.OwnerReference.name": ANY_KIND,
    "*.ValidatingAdmissionPolicyBindingSpec.policyName": [
        "admissionregistration.k8s.io/ValidatingAdmissionPolicy"
    ],
    "resource.*.deviceClassName": ["resource.k8s.io/DeviceClass"],
    "resource.*.resourceClassName": ["resource.k8s.io/ResourceClass"],
    "core.v1.*.resourceClaimName": ["resource.k8s.io/ResourceClaim"],
    "core.v1.*.resourceClaimTemplateName": ["resource.k8s.io/ResourceClaimTemplate"],
}


# What a reference fills in where it stands for a whole object, by the object's shape.
FILLS: dict[str, list[str]] = {
    "CrossVersionObjectReference": ["apiVersion", "kind", "name"],
    "EnvFromSource": ["configMapRef", "secretRef"],
    "LocalObjectReference": ["name"],
    "ObjectReference": ["apiVersion", "kind", "name", "namespace"],
    "OwnerReference": ["apiVersion", "kind", "name", "uid"],
    "RoleRef": ["apiGroup", "kind", "name"],
    "Subject": ["kind", "name", "namespace"],
    "TypedLocalObjectReference": ["apiGroup", "kind", "name"],
}

# The selectors of pods, which take a workload.
SELECTORS = ["core.v1.ServiceSpec.selector", "*.PodDisruptionBudgetSpec.selector", "*.podSelector"]
