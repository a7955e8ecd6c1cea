# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.core import v1 as _core_v1
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1
from pulumi_k8s_dsl.api.scheduling import v1alpha3 as _scheduling_v1alpha3

@_attrs.frozen(kw_only=True)
class CronJobArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1"]] = None
    kind: _t.Held[Literal["CronJob"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CronJobSpecArgs] = None
    status: _t.Held[CronJobStatusArgs] = None

class _CronJob_Own(TypedDict, total=False):
    api_version: _t.One[Literal["batch/v1"] | _t.LateText]
    kind: _t.One[Literal["CronJob"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_CronJobSpec_Value]

class _CronJob_Keywords(_CronJob_Own, total=False):
    status: _t.One[_CronJobStatus_Value]

class _CronJob_Fields:
    def api_version(self, value: _t.One[Literal["batch/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CronJob"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_CronJobSpec_Keywords]) -> CronJobSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_CronJobSpec_Value], /) -> Self: ...

class CronJobArgsBuilder(_CronJob_Fields, _t.Builder[CronJobArgs]):
    def __init__(self, base: _CronJob_Value = ..., /, **fields: Unpack[_CronJob_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_CronJobStatus_Keywords]) -> CronJobStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_CronJobStatus_Value], /) -> Self: ...

class _CronJob_Factory(_t.Factory[_sdk.batch.v1.CronJob]):
    def __call__(self, name: str, args: _CronJob_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CronJob_Own]) -> CronJobResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CronJobPatchArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1"]] = None
    kind: _t.Held[Literal["CronJob"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CronJobSpecArgs] = None

class CronJobPatchArgsBuilder(_CronJob_Fields, _t.Builder[CronJobPatchArgs]):
    def __init__(self, base: _CronJob_Value | CronJobPatchArgs | CronJobPatchArgsBuilder = ..., /, **fields: Unpack[_CronJob_Own]) -> None: ...

class _CronJobPatch_Factory(_t.Factory[_sdk.batch.v1.CronJobPatch]):
    def __call__(self, name: str, args: _CronJob_Value | CronJobPatchArgs | CronJobPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CronJob_Own]) -> CronJobPatchResourceBuilder: ...

class CronJobResourceBuilder(_CronJob_Fields, _t.ResourceBuilder[CronJobArgs, _sdk.batch.v1.CronJob]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class CronJobPatchResourceBuilder(_CronJob_Fields, _t.ResourceBuilder[CronJobPatchArgs, _sdk.batch.v1.CronJobPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class CronJobListArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1"]] = None
    items: _t.HeldList[CronJobArgs] = None
    kind: _t.Held[Literal["CronJobList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CronJobList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["batch/v1"] | _t.LateText]
    items: _t.Many[_CronJob_Value]
    kind: _t.One[Literal["CronJobList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CronJobList_Fields:
    def api_version(self, value: _t.One[Literal["batch/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_CronJob_Keywords]) -> CronJobArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_CronJob_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CronJobList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class CronJobListArgsBuilder(_CronJobList_Fields, _t.Builder[CronJobListArgs]):
    def __init__(self, base: _CronJobList_Value = ..., /, **fields: Unpack[_CronJobList_Keywords]) -> None: ...

class _CronJobList_Factory(_t.Factory[_sdk.batch.v1.CronJobList]):
    def __call__(self, name: str, args: _CronJobList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CronJobList_Keywords]) -> CronJobListResourceBuilder: ...

class CronJobListResourceBuilder(_CronJobList_Fields, _t.ResourceBuilder[CronJobListArgs, _sdk.batch.v1.CronJobList]): ...

@_attrs.frozen(kw_only=True)
class CronJobSpecArgs(_t.Args):
    concurrency_policy: _t.Held[Literal["Allow", "Forbid", "Replace"]] = None
    failed_jobs_history_limit: _t.Held[int] = None
    job_template: _t.Held[JobTemplateSpecArgs] = None
    schedule: _t.Held[str] = None
    starting_deadline_seconds: _t.Held[int] = None
    successful_jobs_history_limit: _t.Held[int] = None
    suspend: _t.Held[bool] = None
    time_zone: _t.Held[str] = None

class _CronJobSpec_Keywords(TypedDict, total=False):
    concurrency_policy: _t.One[Literal["Allow", "Forbid", "Replace"] | _t.LateText]
    failed_jobs_history_limit: _t.One[int]
    job_template: _t.One[_JobTemplateSpec_Value]
    schedule: _t.One[str]
    starting_deadline_seconds: _t.One[int]
    successful_jobs_history_limit: _t.One[int]
    suspend: _t.One[bool]
    time_zone: _t.One[str]

class CronJobSpecArgsBuilder(_t.Builder[CronJobSpecArgs]):
    def __init__(self, base: _CronJobSpec_Value = ..., /, **fields: Unpack[_CronJobSpec_Keywords]) -> None: ...
    def concurrency_policy(self, value: _t.One[Literal["Allow", "Forbid", "Replace"] | _t.LateText], /) -> Self: ...
    def failed_jobs_history_limit(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def job_template(self, /, **fields: Unpack[_JobTemplateSpec_Keywords]) -> JobTemplateSpecArgsBuilder: ...
    @_overload
    def job_template(self, value: _t.One[_JobTemplateSpec_Value], /) -> Self: ...
    def schedule(self, value: _t.One[str], /) -> Self: ...
    def starting_deadline_seconds(self, value: _t.One[int], /) -> Self: ...
    def successful_jobs_history_limit(self, value: _t.One[int], /) -> Self: ...
    def suspend(self, value: _t.One[bool], /) -> Self: ...
    def time_zone(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CronJobStatusArgs(_t.Args):
    active: _t.HeldList[_core_v1.ObjectReferenceArgs] = None
    last_schedule_time: _t.Held[str] = None
    last_successful_time: _t.Held[str] = None

class _CronJobStatus_Keywords(TypedDict, total=False):
    active: _t.Many[_core_v1._ObjectReference_Value]
    last_schedule_time: _t.One[_t.Time]
    last_successful_time: _t.One[_t.Time]

class CronJobStatusArgsBuilder(_t.Builder[CronJobStatusArgs]):
    def __init__(self, base: _CronJobStatus_Value = ..., /, **fields: Unpack[_CronJobStatus_Keywords]) -> None: ...
    @_overload
    def active(self, key: str | int = ..., /, **fields: Unpack[_core_v1._ObjectReference_Keywords]) -> _core_v1.ObjectReferenceArgsBuilder: ...
    @_overload
    def active(self, value: _t.Many[_core_v1._ObjectReference_Value], /) -> Self: ...
    def last_schedule_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def last_successful_time(self, value: _t.One[_t.Time], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JobArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1"]] = None
    kind: _t.Held[Literal["Job"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[JobSpecArgs] = None
    status: _t.Held[JobStatusArgs] = None

class _Job_Own(TypedDict, total=False):
    api_version: _t.One[Literal["batch/v1"] | _t.LateText]
    kind: _t.One[Literal["Job"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_JobSpec_Value]

class _Job_Keywords(_Job_Own, total=False):
    status: _t.One[_JobStatus_Value]

class _Job_Fields:
    def api_version(self, value: _t.One[Literal["batch/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Job"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_JobSpec_Keywords]) -> JobSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_JobSpec_Value], /) -> Self: ...

class JobArgsBuilder(_Job_Fields, _t.Builder[JobArgs]):
    def __init__(self, base: _Job_Value = ..., /, **fields: Unpack[_Job_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_JobStatus_Keywords]) -> JobStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_JobStatus_Value], /) -> Self: ...

class _Job_Factory(_t.Factory[_sdk.batch.v1.Job]):
    def __call__(self, name: str, args: _Job_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Job_Own]) -> JobResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class JobPatchArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1"]] = None
    kind: _t.Held[Literal["Job"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[JobSpecArgs] = None

class JobPatchArgsBuilder(_Job_Fields, _t.Builder[JobPatchArgs]):
    def __init__(self, base: _Job_Value | JobPatchArgs | JobPatchArgsBuilder = ..., /, **fields: Unpack[_Job_Own]) -> None: ...

class _JobPatch_Factory(_t.Factory[_sdk.batch.v1.JobPatch]):
    def __call__(self, name: str, args: _Job_Value | JobPatchArgs | JobPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Job_Own]) -> JobPatchResourceBuilder: ...

class JobResourceBuilder(_Job_Fields, _t.ResourceBuilder[JobArgs, _sdk.batch.v1.Job]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class JobPatchResourceBuilder(_Job_Fields, _t.ResourceBuilder[JobPatchArgs, _sdk.batch.v1.JobPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class JobConditionArgs(_t.Args):
    last_probe_time: _t.Held[str] = None
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _JobCondition_Keywords(TypedDict, total=False):
    last_probe_time: _t.One[_t.Time]
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class JobConditionArgsBuilder(_t.Builder[JobConditionArgs]):
    def __init__(self, base: _JobCondition_Value = ..., /, **fields: Unpack[_JobCondition_Keywords]) -> None: ...
    def last_probe_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JobListArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1"]] = None
    items: _t.HeldList[JobArgs] = None
    kind: _t.Held[Literal["JobList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _JobList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["batch/v1"] | _t.LateText]
    items: _t.Many[_Job_Value]
    kind: _t.One[Literal["JobList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _JobList_Fields:
    def api_version(self, value: _t.One[Literal["batch/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Job_Keywords]) -> JobArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Job_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["JobList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class JobListArgsBuilder(_JobList_Fields, _t.Builder[JobListArgs]):
    def __init__(self, base: _JobList_Value = ..., /, **fields: Unpack[_JobList_Keywords]) -> None: ...

class _JobList_Factory(_t.Factory[_sdk.batch.v1.JobList]):
    def __call__(self, name: str, args: _JobList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_JobList_Keywords]) -> JobListResourceBuilder: ...

class JobListResourceBuilder(_JobList_Fields, _t.ResourceBuilder[JobListArgs, _sdk.batch.v1.JobList]): ...

@_attrs.frozen(kw_only=True)
class JobSchedulingConfigurationArgs(_t.Args):
    disruption_mode: _t.Held[_scheduling_v1alpha3.WorkloadPodGroupDisruptionModeArgs] = None
    resource_claims: _t.HeldList[_scheduling_v1alpha3.WorkloadPodGroupResourceClaimArgs] = None
    scheduling_constraints: _t.Held[_scheduling_v1alpha3.WorkloadPodGroupSchedulingConstraintsArgs] = None
    scheduling_policy: _t.Held[_scheduling_v1alpha3.WorkloadPodGroupSchedulingPolicyArgs] = None

class _JobSchedulingConfiguration_Keywords(TypedDict, total=False):
    disruption_mode: _t.One[_scheduling_v1alpha3._WorkloadPodGroupDisruptionMode_Value]
    resource_claims: _t.Many[_scheduling_v1alpha3._WorkloadPodGroupResourceClaim_Value]
    scheduling_constraints: _t.One[_scheduling_v1alpha3._WorkloadPodGroupSchedulingConstraints_Value]
    scheduling_policy: _t.One[_scheduling_v1alpha3._WorkloadPodGroupSchedulingPolicy_Value]

class JobSchedulingConfigurationArgsBuilder(_t.Builder[JobSchedulingConfigurationArgs]):
    def __init__(self, base: _JobSchedulingConfiguration_Value = ..., /, **fields: Unpack[_JobSchedulingConfiguration_Keywords]) -> None: ...
    @_overload
    def disruption_mode(self, /, **fields: Unpack[_scheduling_v1alpha3._WorkloadPodGroupDisruptionMode_Keywords]) -> _scheduling_v1alpha3.WorkloadPodGroupDisruptionModeArgsBuilder: ...
    @_overload
    def disruption_mode(self, value: _t.One[_scheduling_v1alpha3._WorkloadPodGroupDisruptionMode_Value], /) -> Self: ...
    @_overload
    def resource_claims(self, key: str | int = ..., /, **fields: Unpack[_scheduling_v1alpha3._WorkloadPodGroupResourceClaim_Keywords]) -> _scheduling_v1alpha3.WorkloadPodGroupResourceClaimArgsBuilder: ...
    @_overload
    def resource_claims(self, value: _t.Many[_scheduling_v1alpha3._WorkloadPodGroupResourceClaim_Value], /) -> Self: ...
    @_overload
    def scheduling_constraints(self, /, **fields: Unpack[_scheduling_v1alpha3._WorkloadPodGroupSchedulingConstraints_Keywords]) -> _scheduling_v1alpha3.WorkloadPodGroupSchedulingConstraintsArgsBuilder: ...
    @_overload
    def scheduling_constraints(self, value: _t.One[_scheduling_v1alpha3._WorkloadPodGroupSchedulingConstraints_Value], /) -> Self: ...
    @_overload
    def scheduling_policy(self, /, **fields: Unpack[_scheduling_v1alpha3._WorkloadPodGroupSchedulingPolicy_Keywords]) -> _scheduling_v1alpha3.WorkloadPodGroupSchedulingPolicyArgsBuilder: ...
    @_overload
    def scheduling_policy(self, value: _t.One[_scheduling_v1alpha3._WorkloadPodGroupSchedulingPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JobSpecArgs(_t.Args):
    active_deadline_seconds: _t.Held[int] = None
    backoff_limit: _t.Held[int] = None
    backoff_limit_per_index: _t.Held[int] = None
    completion_mode: _t.Held[Literal["Indexed", "NonIndexed"]] = None
    completions: _t.Held[int] = None
    managed_by: _t.Held[str] = None
    manual_selector: _t.Held[bool] = None
    max_failed_indexes: _t.Held[int] = None
    parallelism: _t.Held[int] = None
    pod_failure_policy: _t.Held[PodFailurePolicyArgs] = None
    pod_replacement_policy: _t.Held[Literal["Failed", "TerminatingOrFailed"]] = None
    scheduling: _t.Held[JobSchedulingConfigurationArgs] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    success_policy: _t.Held[SuccessPolicyArgs] = None
    suspend: _t.Held[bool] = None
    template: _t.Held[_core_v1.PodTemplateSpecArgs] = None
    ttl_seconds_after_finished: _t.Held[int] = None

class _JobSpec_Keywords(TypedDict, total=False):
    active_deadline_seconds: _t.One[int]
    backoff_limit: _t.One[int]
    backoff_limit_per_index: _t.One[int]
    completion_mode: _t.One[Literal["Indexed", "NonIndexed"] | _t.LateText]
    completions: _t.One[int]
    managed_by: _t.One[str]
    manual_selector: _t.One[bool]
    max_failed_indexes: _t.One[int]
    parallelism: _t.One[int]
    pod_failure_policy: _t.One[_PodFailurePolicy_Value]
    pod_replacement_policy: _t.One[Literal["Failed", "TerminatingOrFailed"] | _t.LateText]
    scheduling: _t.One[_JobSchedulingConfiguration_Value]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    success_policy: _t.One[_SuccessPolicy_Value]
    suspend: _t.One[bool]
    template: _t.One[_core_v1._PodTemplateSpec_Value]
    ttl_seconds_after_finished: _t.One[int]

class JobSpecArgsBuilder(_t.Builder[JobSpecArgs]):
    def __init__(self, base: _JobSpec_Value = ..., /, **fields: Unpack[_JobSpec_Keywords]) -> None: ...
    def active_deadline_seconds(self, value: _t.One[int], /) -> Self: ...
    def backoff_limit(self, value: _t.One[int], /) -> Self: ...
    def backoff_limit_per_index(self, value: _t.One[int], /) -> Self: ...
    def completion_mode(self, value: _t.One[Literal["Indexed", "NonIndexed"] | _t.LateText], /) -> Self: ...
    def completions(self, value: _t.One[int], /) -> Self: ...
    def managed_by(self, value: _t.One[str], /) -> Self: ...
    def manual_selector(self, value: _t.One[bool], /) -> Self: ...
    def max_failed_indexes(self, value: _t.One[int], /) -> Self: ...
    def parallelism(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def pod_failure_policy(self, /, **fields: Unpack[_PodFailurePolicy_Keywords]) -> PodFailurePolicyArgsBuilder: ...
    @_overload
    def pod_failure_policy(self, value: _t.One[_PodFailurePolicy_Value], /) -> Self: ...
    def pod_replacement_policy(self, value: _t.One[Literal["Failed", "TerminatingOrFailed"] | _t.LateText], /) -> Self: ...
    @_overload
    def scheduling(self, /, **fields: Unpack[_JobSchedulingConfiguration_Keywords]) -> JobSchedulingConfigurationArgsBuilder: ...
    @_overload
    def scheduling(self, value: _t.One[_JobSchedulingConfiguration_Value], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def success_policy(self, /, **fields: Unpack[_SuccessPolicy_Keywords]) -> SuccessPolicyArgsBuilder: ...
    @_overload
    def success_policy(self, value: _t.One[_SuccessPolicy_Value], /) -> Self: ...
    def suspend(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def template(self, /, **fields: Unpack[_core_v1._PodTemplateSpec_Keywords]) -> _core_v1.PodTemplateSpecArgsBuilder: ...
    @_overload
    def template(self, value: _t.One[_core_v1._PodTemplateSpec_Value], /) -> Self: ...
    def ttl_seconds_after_finished(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JobStatusArgs(_t.Args):
    active: _t.Held[int] = None
    completed_indexes: _t.Held[str] = None
    completion_time: _t.Held[str] = None
    conditions: _t.HeldList[JobConditionArgs] = None
    failed: _t.Held[int] = None
    failed_indexes: _t.Held[str] = None
    ready: _t.Held[int] = None
    start_time: _t.Held[str] = None
    succeeded: _t.Held[int] = None
    terminating: _t.Held[int] = None
    uncounted_terminated_pods: _t.Held[UncountedTerminatedPodsArgs] = None

class _JobStatus_Keywords(TypedDict, total=False):
    active: _t.One[int]
    completed_indexes: _t.One[str]
    completion_time: _t.One[_t.Time]
    conditions: _t.Many[_JobCondition_Value]
    failed: _t.One[int]
    failed_indexes: _t.One[str]
    ready: _t.One[int]
    start_time: _t.One[_t.Time]
    succeeded: _t.One[int]
    terminating: _t.One[int]
    uncounted_terminated_pods: _t.One[_UncountedTerminatedPods_Value]

class JobStatusArgsBuilder(_t.Builder[JobStatusArgs]):
    def __init__(self, base: _JobStatus_Value = ..., /, **fields: Unpack[_JobStatus_Keywords]) -> None: ...
    def active(self, value: _t.One[int], /) -> Self: ...
    def completed_indexes(self, value: _t.One[str], /) -> Self: ...
    def completion_time(self, value: _t.One[_t.Time], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_JobCondition_Keywords]) -> JobConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_JobCondition_Value], /) -> Self: ...
    def failed(self, value: _t.One[int], /) -> Self: ...
    def failed_indexes(self, value: _t.One[str], /) -> Self: ...
    def ready(self, value: _t.One[int], /) -> Self: ...
    def start_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def succeeded(self, value: _t.One[int], /) -> Self: ...
    def terminating(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def uncounted_terminated_pods(self, /, **fields: Unpack[_UncountedTerminatedPods_Keywords]) -> UncountedTerminatedPodsArgsBuilder: ...
    @_overload
    def uncounted_terminated_pods(self, value: _t.One[_UncountedTerminatedPods_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JobTemplateSpecArgs(_t.Args):
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[JobSpecArgs] = None

class _JobTemplateSpec_Keywords(TypedDict, total=False):
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_JobSpec_Value]

class JobTemplateSpecArgsBuilder(_t.Builder[JobTemplateSpecArgs]):
    def __init__(self, base: _JobTemplateSpec_Value = ..., /, **fields: Unpack[_JobTemplateSpec_Keywords]) -> None: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_JobSpec_Keywords]) -> JobSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_JobSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodFailurePolicyArgs(_t.Args):
    rules: _t.HeldList[PodFailurePolicyRuleArgs] = None

class _PodFailurePolicy_Keywords(TypedDict, total=False):
    rules: _t.Many[_PodFailurePolicyRule_Value]

class PodFailurePolicyArgsBuilder(_t.Builder[PodFailurePolicyArgs]):
    def __init__(self, base: _PodFailurePolicy_Value = ..., /, **fields: Unpack[_PodFailurePolicy_Keywords]) -> None: ...
    @_overload
    def rules(self, /, **fields: Unpack[_PodFailurePolicyRule_Keywords]) -> PodFailurePolicyRuleArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_PodFailurePolicyRule_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodFailurePolicyOnExitCodesRequirementArgs(_t.Args):
    container_name: _t.Held[str] = None
    operator: _t.Held[Literal["In", "NotIn"]] = None
    values: _t.HeldList[int] = None

class _PodFailurePolicyOnExitCodesRequirement_Keywords(TypedDict, total=False):
    container_name: _t.One[str]
    operator: _t.One[Literal["In", "NotIn"] | _t.LateText]
    values: _t.Many[int]

class PodFailurePolicyOnExitCodesRequirementArgsBuilder(_t.Builder[PodFailurePolicyOnExitCodesRequirementArgs]):
    def __init__(self, base: _PodFailurePolicyOnExitCodesRequirement_Value = ..., /, **fields: Unpack[_PodFailurePolicyOnExitCodesRequirement_Keywords]) -> None: ...
    def container_name(self, value: _t.One[str], /) -> Self: ...
    def operator(self, value: _t.One[Literal["In", "NotIn"] | _t.LateText], /) -> Self: ...
    def values(self, *items: _t.Many[int]) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodFailurePolicyOnPodConditionsPatternArgs(_t.Args):
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _PodFailurePolicyOnPodConditionsPattern_Keywords(TypedDict, total=False):
    status: _t.One[str]
    type: _t.One[str]

class PodFailurePolicyOnPodConditionsPatternArgsBuilder(_t.Builder[PodFailurePolicyOnPodConditionsPatternArgs]):
    def __init__(self, base: _PodFailurePolicyOnPodConditionsPattern_Value = ..., /, **fields: Unpack[_PodFailurePolicyOnPodConditionsPattern_Keywords]) -> None: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodFailurePolicyRuleArgs(_t.Args):
    action: _t.Held[Literal["Count", "FailIndex", "FailJob", "Ignore"]] = None
    on_exit_codes: _t.Held[PodFailurePolicyOnExitCodesRequirementArgs] = None
    on_pod_conditions: _t.HeldList[PodFailurePolicyOnPodConditionsPatternArgs] = None

class _PodFailurePolicyRule_Keywords(TypedDict, total=False):
    action: _t.One[Literal["Count", "FailIndex", "FailJob", "Ignore"] | _t.LateText]
    on_exit_codes: _t.One[_PodFailurePolicyOnExitCodesRequirement_Value]
    on_pod_conditions: _t.Many[_PodFailurePolicyOnPodConditionsPattern_Value]

class PodFailurePolicyRuleArgsBuilder(_t.Builder[PodFailurePolicyRuleArgs]):
    def __init__(self, base: _PodFailurePolicyRule_Value = ..., /, **fields: Unpack[_PodFailurePolicyRule_Keywords]) -> None: ...
    def action(self, value: _t.One[Literal["Count", "FailIndex", "FailJob", "Ignore"] | _t.LateText], /) -> Self: ...
    @_overload
    def on_exit_codes(self, /, **fields: Unpack[_PodFailurePolicyOnExitCodesRequirement_Keywords]) -> PodFailurePolicyOnExitCodesRequirementArgsBuilder: ...
    @_overload
    def on_exit_codes(self, value: _t.One[_PodFailurePolicyOnExitCodesRequirement_Value], /) -> Self: ...
    @_overload
    def on_pod_conditions(self, /, **fields: Unpack[_PodFailurePolicyOnPodConditionsPattern_Keywords]) -> PodFailurePolicyOnPodConditionsPatternArgsBuilder: ...
    @_overload
    def on_pod_conditions(self, value: _t.Many[_PodFailurePolicyOnPodConditionsPattern_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SuccessPolicyArgs(_t.Args):
    rules: _t.HeldList[SuccessPolicyRuleArgs] = None

class _SuccessPolicy_Keywords(TypedDict, total=False):
    rules: _t.Many[_SuccessPolicyRule_Value]

class SuccessPolicyArgsBuilder(_t.Builder[SuccessPolicyArgs]):
    def __init__(self, base: _SuccessPolicy_Value = ..., /, **fields: Unpack[_SuccessPolicy_Keywords]) -> None: ...
    @_overload
    def rules(self, /, **fields: Unpack[_SuccessPolicyRule_Keywords]) -> SuccessPolicyRuleArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_SuccessPolicyRule_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SuccessPolicyRuleArgs(_t.Args):
    succeeded_count: _t.Held[int] = None
    succeeded_indexes: _t.Held[str] = None

class _SuccessPolicyRule_Keywords(TypedDict, total=False):
    succeeded_count: _t.One[int]
    succeeded_indexes: _t.One[str]

class SuccessPolicyRuleArgsBuilder(_t.Builder[SuccessPolicyRuleArgs]):
    def __init__(self, base: _SuccessPolicyRule_Value = ..., /, **fields: Unpack[_SuccessPolicyRule_Keywords]) -> None: ...
    def succeeded_count(self, value: _t.One[int], /) -> Self: ...
    def succeeded_indexes(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class UncountedTerminatedPodsArgs(_t.Args):
    failed: _t.HeldList[str] = None
    succeeded: _t.HeldList[str] = None

class _UncountedTerminatedPods_Keywords(TypedDict, total=False):
    failed: _t.Many[str]
    succeeded: _t.Many[str]

class UncountedTerminatedPodsArgsBuilder(_t.Builder[UncountedTerminatedPodsArgs]):
    def __init__(self, base: _UncountedTerminatedPods_Value = ..., /, **fields: Unpack[_UncountedTerminatedPods_Keywords]) -> None: ...
    def failed(self, *items: _t.Many[str]) -> Self: ...
    def succeeded(self, *items: _t.Many[str]) -> Self: ...

_CronJob_Value: TypeAlias = CronJobArgs | CronJobArgsBuilder | _t.Data | _sdk.batch.v1.CronJobArgs | _sdk.batch.v1.CronJobPatchArgs | _sdk.batch.v1.CronJobInitArgs
_CronJobList_Value: TypeAlias = CronJobListArgs | CronJobListArgsBuilder | _t.Data | _sdk.batch.v1.CronJobListArgs
_CronJobSpec_Value: TypeAlias = CronJobSpecArgs | CronJobSpecArgsBuilder | _t.Data | _sdk.batch.v1.CronJobSpecArgs | _sdk.batch.v1.CronJobSpecPatchArgs
_CronJobStatus_Value: TypeAlias = CronJobStatusArgs | CronJobStatusArgsBuilder | _t.Data | _sdk.batch.v1.CronJobStatusArgs
_Job_Value: TypeAlias = JobArgs | JobArgsBuilder | _t.Data | _sdk.batch.v1.JobArgs | _sdk.batch.v1.JobPatchArgs | _sdk.batch.v1.JobInitArgs
_JobCondition_Value: TypeAlias = JobConditionArgs | JobConditionArgsBuilder | _t.Data | _sdk.batch.v1.JobConditionArgs
_JobList_Value: TypeAlias = JobListArgs | JobListArgsBuilder | _t.Data | _sdk.batch.v1.JobListArgs
_JobSchedulingConfiguration_Value: TypeAlias = JobSchedulingConfigurationArgs | JobSchedulingConfigurationArgsBuilder | _t.Data | _sdk.batch.v1.JobSchedulingConfigurationArgs | _sdk.batch.v1.JobSchedulingConfigurationPatchArgs
_JobSpec_Value: TypeAlias = JobSpecArgs | JobSpecArgsBuilder | _t.Data | _sdk.batch.v1.JobSpecArgs | _sdk.batch.v1.JobSpecPatchArgs
_JobStatus_Value: TypeAlias = JobStatusArgs | JobStatusArgsBuilder | _t.Data | _sdk.batch.v1.JobStatusArgs
_JobTemplateSpec_Value: TypeAlias = JobTemplateSpecArgs | JobTemplateSpecArgsBuilder | _t.Data | _sdk.batch.v1.JobTemplateSpecArgs | _sdk.batch.v1.JobTemplateSpecPatchArgs
_PodFailurePolicy_Value: TypeAlias = PodFailurePolicyArgs | PodFailurePolicyArgsBuilder | _t.Data | _sdk.batch.v1.PodFailurePolicyArgs | _sdk.batch.v1.PodFailurePolicyPatchArgs
_PodFailurePolicyOnExitCodesRequirement_Value: TypeAlias = PodFailurePolicyOnExitCodesRequirementArgs | PodFailurePolicyOnExitCodesRequirementArgsBuilder | _t.Data | _sdk.batch.v1.PodFailurePolicyOnExitCodesRequirementArgs | _sdk.batch.v1.PodFailurePolicyOnExitCodesRequirementPatchArgs
_PodFailurePolicyOnPodConditionsPattern_Value: TypeAlias = PodFailurePolicyOnPodConditionsPatternArgs | PodFailurePolicyOnPodConditionsPatternArgsBuilder | _t.Data | _sdk.batch.v1.PodFailurePolicyOnPodConditionsPatternArgs | _sdk.batch.v1.PodFailurePolicyOnPodConditionsPatternPatchArgs
_PodFailurePolicyRule_Value: TypeAlias = PodFailurePolicyRuleArgs | PodFailurePolicyRuleArgsBuilder | _t.Data | _sdk.batch.v1.PodFailurePolicyRuleArgs | _sdk.batch.v1.PodFailurePolicyRulePatchArgs
_SuccessPolicy_Value: TypeAlias = SuccessPolicyArgs | SuccessPolicyArgsBuilder | _t.Data | _sdk.batch.v1.SuccessPolicyArgs | _sdk.batch.v1.SuccessPolicyPatchArgs
_SuccessPolicyRule_Value: TypeAlias = SuccessPolicyRuleArgs | SuccessPolicyRuleArgsBuilder | _t.Data | _sdk.batch.v1.SuccessPolicyRuleArgs | _sdk.batch.v1.SuccessPolicyRulePatchArgs
_UncountedTerminatedPods_Value: TypeAlias = UncountedTerminatedPodsArgs | UncountedTerminatedPodsArgsBuilder | _t.Data | _sdk.batch.v1.UncountedTerminatedPodsArgs

cron_job: _CronJob_Factory
cron_job_list: _CronJobList_Factory
cron_job_patch: _CronJobPatch_Factory
job: _Job_Factory
job_list: _JobList_Factory
job_patch: _JobPatch_Factory
