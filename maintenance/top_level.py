"""The names that `pulumi_k8s_dsl` offers directly. A released name never changes its version."""

# Each of these comes with its `_patch` and `_list`, where the SDK has them.
KINDS: dict[str, str] = {
    "admissionregistration.v1": """
        mutating_admission_policy mutating_admission_policy_binding mutating_webhook_configuration
        validating_admission_policy validating_admission_policy_binding
        validating_webhook_configuration""",
    "apiextensions": "custom_resource",
    "apiextensions.v1": "custom_resource_definition",
    "apiregistration.v1": "api_service",
    "apps.v1": "controller_revision daemon_set deployment replica_set stateful_set",
    "autoscaling.v2": "horizontal_pod_autoscaler",
    "batch.v1": "cron_job job",
    "certificates.v1": "certificate_signing_request cluster_trust_bundle pod_certificate_request",
    "coordination.v1": "lease",
    "core.v1": """
        binding config_map endpoints limit_range namespace node persistent_volume
        persistent_volume_claim pod pod_template replication_controller resource_quota secret
        service service_account""",
    "discovery.v1": "endpoint_slice",
    "events.v1": "event",
    "flowcontrol.v1": "flow_schema priority_level_configuration",
    "networking.v1": "ingress ingress_class ip_address network_policy service_cidr",
    "node.v1": "runtime_class",
    "policy.v1": "pod_disruption_budget",
    "provider": "provider",
    "rbac.v1": "cluster_role cluster_role_binding role role_binding",
    "resource.v1": """
        device_class device_taint_rule resource_claim resource_claim_template resource_slice""",
    "scheduling.v1": "priority_class",
    "storage.v1": """
        csi_driver csi_node csi_storage_capacity storage_class volume_attachment
        volume_attributes_class""",
    "storagemigration.v1": "storage_version_migration",
    "yaml.v2": "config_file config_group",
}

RENAMED: dict[str, tuple[str, str]] = {
    "helm_chart": ("helm.v4", "chart"),
    "helm_release": ("helm.v3", "release"),
    "kustomize_directory": ("kustomize.v2", "directory"),
}
