"""The server reads an empty string as "not set", except in these optional fields."""

from ..._model.records.findings import judge
from .rule import Rules, rule

FIELDS = {
    "admissionregistration.MatchResources": "matchPolicy",
    "admissionregistration.NamedRuleWithOperations": "scope",
    "admissionregistration.RuleWithOperations": "scope",
    "admissionregistration.ValidatingAdmissionPolicySpec": "failurePolicy",
    "admissionregistration.MutatingWebhook": "failurePolicy matchPolicy reinvocationPolicy",
    "admissionregistration.ValidatingWebhook": "failurePolicy matchPolicy",
    "admissionregistration.Validation": "reason",
    "autoscaling.HPAScalingRules": "selectPolicy",
    "batch.CronJobSpec": "timeZone",
    "batch.JobSpec": "completionMode managedBy podReplacementPolicy",
    "coordination.LeaseSpec": "strategy",
    "core.AzureDiskVolumeSource": "cachingMode kind",
    "core.Container": "restartPolicy",
    "core.EndpointAddress": "nodeName",
    "core.EndpointPort": "appProtocol",
    "core.PersistentVolumeClaimSpec": "volumeMode",
    "core.PersistentVolumeSpec": "volumeAttributesClassName volumeMode",
    "core.PodResourceClaim": "resourceClaimName resourceClaimTemplateName",
    "core.PodSecurityContext": "fsGroupChangePolicy seLinuxChangePolicy supplementalGroupsPolicy",
    "core.PodSpec": "preemptionPolicy runtimeClassName",
    "core.SecurityContext": "procMount",
    "core.ServicePort": "appProtocol",
    "core.ServiceSpec": "internalTrafficPolicy ipFamilyPolicy loadBalancerClass "
    "trafficDistribution",
    "core.TopologySpreadConstraint": "nodeAffinityPolicy nodeTaintsPolicy",
    "core.VolumeMount": "mountPropagation recursiveReadOnly",
    "discovery.Endpoint": "hostname nodeName",
    "discovery.EndpointPort": "appProtocol protocol",
    "networking.IngressClassParametersReference": "apiGroup scope",
    "networking.IngressSpec": "ingressClassName",
    "networking.NetworkPolicyPort": "protocol",
    "policy.PodDisruptionBudgetSpec": "unhealthyPodEvictionPolicy",
    "scheduling.PriorityClass": "preemptionPolicy",
    "storage.CSIDriverSpec": "fsGroupPolicy",
    "storage.StorageClass": "volumeBindingMode",
}


@judge("empty-text")
def _not_empty(text: str) -> str | None:
    return "cannot be an empty string; pass None to leave it unset" if text == "" else None


RULES: Rules = {
    shape: [rule("empty-text", name)(_not_empty) for name in names.split()]
    for shape, names in FIELDS.items()
}
