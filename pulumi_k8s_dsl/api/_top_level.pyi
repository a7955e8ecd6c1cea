# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.
from .admissionregistration.v1 import mutating_admission_policy as mutating_admission_policy
from .admissionregistration.v1 import mutating_admission_policy_binding as mutating_admission_policy_binding
from .admissionregistration.v1 import mutating_admission_policy_binding_list as mutating_admission_policy_binding_list
from .admissionregistration.v1 import mutating_admission_policy_binding_patch as mutating_admission_policy_binding_patch
from .admissionregistration.v1 import mutating_admission_policy_list as mutating_admission_policy_list
from .admissionregistration.v1 import mutating_admission_policy_patch as mutating_admission_policy_patch
from .admissionregistration.v1 import mutating_webhook_configuration as mutating_webhook_configuration
from .admissionregistration.v1 import mutating_webhook_configuration_list as mutating_webhook_configuration_list
from .admissionregistration.v1 import mutating_webhook_configuration_patch as mutating_webhook_configuration_patch
from .admissionregistration.v1 import validating_admission_policy as validating_admission_policy
from .admissionregistration.v1 import validating_admission_policy_binding as validating_admission_policy_binding
from .admissionregistration.v1 import validating_admission_policy_binding_list as validating_admission_policy_binding_list
from .admissionregistration.v1 import validating_admission_policy_binding_patch as validating_admission_policy_binding_patch
from .admissionregistration.v1 import validating_admission_policy_list as validating_admission_policy_list
from .admissionregistration.v1 import validating_admission_policy_patch as validating_admission_policy_patch
from .admissionregistration.v1 import validating_webhook_configuration as validating_webhook_configuration
from .admissionregistration.v1 import validating_webhook_configuration_list as validating_webhook_configuration_list
from .admissionregistration.v1 import validating_webhook_configuration_patch as validating_webhook_configuration_patch
from .apiextensions import custom_resource as custom_resource
from .apiextensions import custom_resource_patch as custom_resource_patch
from .apiextensions.v1 import custom_resource_definition as custom_resource_definition
from .apiextensions.v1 import custom_resource_definition_list as custom_resource_definition_list
from .apiextensions.v1 import custom_resource_definition_patch as custom_resource_definition_patch
from .apiregistration.v1 import api_service as api_service
from .apiregistration.v1 import api_service_list as api_service_list
from .apiregistration.v1 import api_service_patch as api_service_patch
from .apps.v1 import controller_revision as controller_revision
from .apps.v1 import controller_revision_list as controller_revision_list
from .apps.v1 import controller_revision_patch as controller_revision_patch
from .apps.v1 import daemon_set as daemon_set
from .apps.v1 import daemon_set_list as daemon_set_list
from .apps.v1 import daemon_set_patch as daemon_set_patch
from .apps.v1 import deployment as deployment
from .apps.v1 import deployment_list as deployment_list
from .apps.v1 import deployment_patch as deployment_patch
from .apps.v1 import replica_set as replica_set
from .apps.v1 import replica_set_list as replica_set_list
from .apps.v1 import replica_set_patch as replica_set_patch
from .apps.v1 import stateful_set as stateful_set
from .apps.v1 import stateful_set_list as stateful_set_list
from .apps.v1 import stateful_set_patch as stateful_set_patch
from .autoscaling.v2 import horizontal_pod_autoscaler as horizontal_pod_autoscaler
from .autoscaling.v2 import horizontal_pod_autoscaler_list as horizontal_pod_autoscaler_list
from .autoscaling.v2 import horizontal_pod_autoscaler_patch as horizontal_pod_autoscaler_patch
from .batch.v1 import cron_job as cron_job
from .batch.v1 import cron_job_list as cron_job_list
from .batch.v1 import cron_job_patch as cron_job_patch
from .batch.v1 import job as job
from .batch.v1 import job_list as job_list
from .batch.v1 import job_patch as job_patch
from .certificates.v1 import certificate_signing_request as certificate_signing_request
from .certificates.v1 import certificate_signing_request_list as certificate_signing_request_list
from .certificates.v1 import certificate_signing_request_patch as certificate_signing_request_patch
from .certificates.v1 import cluster_trust_bundle as cluster_trust_bundle
from .certificates.v1 import cluster_trust_bundle_list as cluster_trust_bundle_list
from .certificates.v1 import cluster_trust_bundle_patch as cluster_trust_bundle_patch
from .certificates.v1 import pod_certificate_request as pod_certificate_request
from .certificates.v1 import pod_certificate_request_list as pod_certificate_request_list
from .certificates.v1 import pod_certificate_request_patch as pod_certificate_request_patch
from .coordination.v1 import lease as lease
from .coordination.v1 import lease_list as lease_list
from .coordination.v1 import lease_patch as lease_patch
from .core.v1 import binding as binding
from .core.v1 import binding_patch as binding_patch
from .core.v1 import config_map as config_map
from .core.v1 import config_map_list as config_map_list
from .core.v1 import config_map_patch as config_map_patch
from .core.v1 import endpoints as endpoints
from .core.v1 import endpoints_list as endpoints_list
from .core.v1 import endpoints_patch as endpoints_patch
from .core.v1 import limit_range as limit_range
from .core.v1 import limit_range_list as limit_range_list
from .core.v1 import limit_range_patch as limit_range_patch
from .core.v1 import namespace as namespace
from .core.v1 import namespace_list as namespace_list
from .core.v1 import namespace_patch as namespace_patch
from .core.v1 import node as node
from .core.v1 import node_list as node_list
from .core.v1 import node_patch as node_patch
from .core.v1 import persistent_volume as persistent_volume
from .core.v1 import persistent_volume_claim as persistent_volume_claim
from .core.v1 import persistent_volume_claim_list as persistent_volume_claim_list
from .core.v1 import persistent_volume_claim_patch as persistent_volume_claim_patch
from .core.v1 import persistent_volume_list as persistent_volume_list
from .core.v1 import persistent_volume_patch as persistent_volume_patch
from .core.v1 import pod as pod
from .core.v1 import pod_list as pod_list
from .core.v1 import pod_patch as pod_patch
from .core.v1 import pod_template as pod_template
from .core.v1 import pod_template_list as pod_template_list
from .core.v1 import pod_template_patch as pod_template_patch
from .core.v1 import replication_controller as replication_controller
from .core.v1 import replication_controller_list as replication_controller_list
from .core.v1 import replication_controller_patch as replication_controller_patch
from .core.v1 import resource_quota as resource_quota
from .core.v1 import resource_quota_list as resource_quota_list
from .core.v1 import resource_quota_patch as resource_quota_patch
from .core.v1 import secret as secret
from .core.v1 import secret_list as secret_list
from .core.v1 import secret_patch as secret_patch
from .core.v1 import service as service
from .core.v1 import service_account as service_account
from .core.v1 import service_account_list as service_account_list
from .core.v1 import service_account_patch as service_account_patch
from .core.v1 import service_list as service_list
from .core.v1 import service_patch as service_patch
from .discovery.v1 import endpoint_slice as endpoint_slice
from .discovery.v1 import endpoint_slice_list as endpoint_slice_list
from .discovery.v1 import endpoint_slice_patch as endpoint_slice_patch
from .events.v1 import event as event
from .events.v1 import event_list as event_list
from .events.v1 import event_patch as event_patch
from .flowcontrol.v1 import flow_schema as flow_schema
from .flowcontrol.v1 import flow_schema_list as flow_schema_list
from .flowcontrol.v1 import flow_schema_patch as flow_schema_patch
from .flowcontrol.v1 import priority_level_configuration as priority_level_configuration
from .flowcontrol.v1 import priority_level_configuration_list as priority_level_configuration_list
from .flowcontrol.v1 import priority_level_configuration_patch as priority_level_configuration_patch
from .helm.v3 import release as helm_release
from .helm.v4 import chart as helm_chart
from .kustomize.v2 import directory as kustomize_directory
from .networking.v1 import ingress as ingress
from .networking.v1 import ingress_class as ingress_class
from .networking.v1 import ingress_class_list as ingress_class_list
from .networking.v1 import ingress_class_patch as ingress_class_patch
from .networking.v1 import ingress_list as ingress_list
from .networking.v1 import ingress_patch as ingress_patch
from .networking.v1 import ip_address as ip_address
from .networking.v1 import ip_address_list as ip_address_list
from .networking.v1 import ip_address_patch as ip_address_patch
from .networking.v1 import network_policy as network_policy
from .networking.v1 import network_policy_list as network_policy_list
from .networking.v1 import network_policy_patch as network_policy_patch
from .networking.v1 import service_cidr as service_cidr
from .networking.v1 import service_cidr_list as service_cidr_list
from .networking.v1 import service_cidr_patch as service_cidr_patch
from .node.v1 import runtime_class as runtime_class
from .node.v1 import runtime_class_list as runtime_class_list
from .node.v1 import runtime_class_patch as runtime_class_patch
from .policy.v1 import pod_disruption_budget as pod_disruption_budget
from .policy.v1 import pod_disruption_budget_list as pod_disruption_budget_list
from .policy.v1 import pod_disruption_budget_patch as pod_disruption_budget_patch
from .provider import provider as provider
from .rbac.v1 import cluster_role as cluster_role
from .rbac.v1 import cluster_role_binding as cluster_role_binding
from .rbac.v1 import cluster_role_binding_list as cluster_role_binding_list
from .rbac.v1 import cluster_role_binding_patch as cluster_role_binding_patch
from .rbac.v1 import cluster_role_list as cluster_role_list
from .rbac.v1 import cluster_role_patch as cluster_role_patch
from .rbac.v1 import role as role
from .rbac.v1 import role_binding as role_binding
from .rbac.v1 import role_binding_list as role_binding_list
from .rbac.v1 import role_binding_patch as role_binding_patch
from .rbac.v1 import role_list as role_list
from .rbac.v1 import role_patch as role_patch
from .resource.v1 import device_class as device_class
from .resource.v1 import device_class_list as device_class_list
from .resource.v1 import device_class_patch as device_class_patch
from .resource.v1 import device_taint_rule as device_taint_rule
from .resource.v1 import device_taint_rule_list as device_taint_rule_list
from .resource.v1 import device_taint_rule_patch as device_taint_rule_patch
from .resource.v1 import resource_claim as resource_claim
from .resource.v1 import resource_claim_list as resource_claim_list
from .resource.v1 import resource_claim_patch as resource_claim_patch
from .resource.v1 import resource_claim_template as resource_claim_template
from .resource.v1 import resource_claim_template_list as resource_claim_template_list
from .resource.v1 import resource_claim_template_patch as resource_claim_template_patch
from .resource.v1 import resource_slice as resource_slice
from .resource.v1 import resource_slice_list as resource_slice_list
from .resource.v1 import resource_slice_patch as resource_slice_patch
from .scheduling.v1 import priority_class as priority_class
from .scheduling.v1 import priority_class_list as priority_class_list
from .scheduling.v1 import priority_class_patch as priority_class_patch
from .storage.v1 import csi_driver as csi_driver
from .storage.v1 import csi_driver_list as csi_driver_list
from .storage.v1 import csi_driver_patch as csi_driver_patch
from .storage.v1 import csi_node as csi_node
from .storage.v1 import csi_node_list as csi_node_list
from .storage.v1 import csi_node_patch as csi_node_patch
from .storage.v1 import csi_storage_capacity as csi_storage_capacity
from .storage.v1 import csi_storage_capacity_list as csi_storage_capacity_list
from .storage.v1 import csi_storage_capacity_patch as csi_storage_capacity_patch
from .storage.v1 import storage_class as storage_class
from .storage.v1 import storage_class_list as storage_class_list
from .storage.v1 import storage_class_patch as storage_class_patch
from .storage.v1 import volume_attachment as volume_attachment
from .storage.v1 import volume_attachment_list as volume_attachment_list
from .storage.v1 import volume_attachment_patch as volume_attachment_patch
from .storage.v1 import volume_attributes_class as volume_attributes_class
from .storage.v1 import volume_attributes_class_list as volume_attributes_class_list
from .storage.v1 import volume_attributes_class_patch as volume_attributes_class_patch
from .storagemigration.v1 import storage_version_migration as storage_version_migration
from .storagemigration.v1 import storage_version_migration_list as storage_version_migration_list
from .storagemigration.v1 import storage_version_migration_patch as storage_version_migration_patch
from .yaml.v2 import config_file as config_file
from .yaml.v2 import config_group as config_group

__all__ = [
    "api_service",
    "api_service_list",
    "api_service_patch",
    "binding",
    "binding_patch",
    "certificate_signing_request",
    "certificate_signing_request_list",
    "certificate_signing_request_patch",
    "cluster_role",
    "cluster_role_binding",
    "cluster_role_binding_list",
    "cluster_role_binding_patch",
    "cluster_role_list",
    "cluster_role_patch",
    "cluster_trust_bundle",
    "cluster_trust_bundle_list",
    "cluster_trust_bundle_patch",
    "config_file",
    "config_group",
    "config_map",
    "config_map_list",
    "config_map_patch",
    "controller_revision",
    "controller_revision_list",
    "controller_revision_patch",
    "cron_job",
    "cron_job_list",
    "cron_job_patch",
    "csi_driver",
    "csi_driver_list",
    "csi_driver_patch",
    "csi_node",
    "csi_node_list",
    "csi_node_patch",
    "csi_storage_capacity",
    "csi_storage_capacity_list",
    "csi_storage_capacity_patch",
    "custom_resource",
    "custom_resource_definition",
    "custom_resource_definition_list",
    "custom_resource_definition_patch",
    "custom_resource_patch",
    "daemon_set",
    "daemon_set_list",
    "daemon_set_patch",
    "deployment",
    "deployment_list",
    "deployment_patch",
    "device_class",
    "device_class_list",
    "device_class_patch",
    "device_taint_rule",
    "device_taint_rule_list",
    "device_taint_rule_patch",
    "endpoint_slice",
    "endpoint_slice_list",
    "endpoint_slice_patch",
    "endpoints",
    "endpoints_list",
    "endpoints_patch",
    "event",
    "event_list",
    "event_patch",
    "flow_schema",
    "flow_schema_list",
    "flow_schema_patch",
    "helm_chart",
    "helm_release",
    "horizontal_pod_autoscaler",
    "horizontal_pod_autoscaler_list",
    "horizontal_pod_autoscaler_patch",
    "ingress",
    "ingress_class",
    "ingress_class_list",
    "ingress_class_patch",
    "ingress_list",
    "ingress_patch",
    "ip_address",
    "ip_address_list",
    "ip_address_patch",
    "job",
    "job_list",
    "job_patch",
    "kustomize_directory",
    "lease",
    "lease_list",
    "lease_patch",
    "limit_range",
    "limit_range_list",
    "limit_range_patch",
    "mutating_admission_policy",
    "mutating_admission_policy_binding",
    "mutating_admission_policy_binding_list",
    "mutating_admission_policy_binding_patch",
    "mutating_admission_policy_list",
    "mutating_admission_policy_patch",
    "mutating_webhook_configuration",
    "mutating_webhook_configuration_list",
    "mutating_webhook_configuration_patch",
    "namespace",
    "namespace_list",
    "namespace_patch",
    "network_policy",
    "network_policy_list",
    "network_policy_patch",
    "node",
    "node_list",
    "node_patch",
    "persistent_volume",
    "persistent_volume_claim",
    "persistent_volume_claim_list",
    "persistent_volume_claim_patch",
    "persistent_volume_list",
    "persistent_volume_patch",
    "pod",
    "pod_certificate_request",
    "pod_certificate_request_list",
    "pod_certificate_request_patch",
    "pod_disruption_budget",
    "pod_disruption_budget_list",
    "pod_disruption_budget_patch",
    "pod_list",
    "pod_patch",
    "pod_template",
    "pod_template_list",
    "pod_template_patch",
    "priority_class",
    "priority_class_list",
    "priority_class_patch",
    "priority_level_configuration",
    "priority_level_configuration_list",
    "priority_level_configuration_patch",
    "provider",
    "replica_set",
    "replica_set_list",
    "replica_set_patch",
    "replication_controller",
    "replication_controller_list",
    "replication_controller_patch",
    "resource_claim",
    "resource_claim_list",
    "resource_claim_patch",
    "resource_claim_template",
    "resource_claim_template_list",
    "resource_claim_template_patch",
    "resource_quota",
    "resource_quota_list",
    "resource_quota_patch",
    "resource_slice",
    "resource_slice_list",
    "resource_slice_patch",
    "role",
    "role_binding",
    "role_binding_list",
    "role_binding_patch",
    "role_list",
    "role_patch",
    "runtime_class",
    "runtime_class_list",
    "runtime_class_patch",
    "secret",
    "secret_list",
    "secret_patch",
    "service",
    "service_account",
    "service_account_list",
    "service_account_patch",
    "service_cidr",
    "service_cidr_list",
    "service_cidr_patch",
    "service_list",
    "service_patch",
    "stateful_set",
    "stateful_set_list",
    "stateful_set_patch",
    "storage_class",
    "storage_class_list",
    "storage_class_patch",
    "storage_version_migration",
    "storage_version_migration_list",
    "storage_version_migration_patch",
    "validating_admission_policy",
    "validating_admission_policy_binding",
    "validating_admission_policy_binding_list",
    "validating_admission_policy_binding_patch",
    "validating_admission_policy_list",
    "validating_admission_policy_patch",
    "validating_webhook_configuration",
    "validating_webhook_configuration_list",
    "validating_webhook_configuration_patch",
    "volume_attachment",
    "volume_attachment_list",
    "volume_attachment_patch",
    "volume_attributes_class",
    "volume_attributes_class_list",
    "volume_attributes_class_patch",
]
