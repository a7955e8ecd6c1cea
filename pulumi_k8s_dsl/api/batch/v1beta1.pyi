# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.batch import v1 as _batch_v1
from pulumi_k8s_dsl.api.core import v1 as _core_v1
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class CronJobArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1beta1"]] = None
    kind: _t.Held[Literal["CronJob"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CronJobSpecArgs] = None
    status: _t.Held[CronJobStatusArgs] = None

class _CronJob_Own(TypedDict, total=False):
    api_version: _t.One[Literal["batch/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["CronJob"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_CronJobSpec_Value]

class _CronJob_Keywords(_CronJob_Own, total=False):
    status: _t.One[_CronJobStatus_Value]

class _CronJob_Fields:
    def api_version(self, value: _t.One[Literal["batch/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _CronJob_Factory(_t.Factory[_sdk.batch.v1beta1.CronJob]):
    def __call__(self, name: str, args: _CronJob_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CronJob_Own]) -> CronJobResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CronJobPatchArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1beta1"]] = None
    kind: _t.Held[Literal["CronJob"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CronJobSpecArgs] = None

class CronJobPatchArgsBuilder(_CronJob_Fields, _t.Builder[CronJobPatchArgs]):
    def __init__(self, base: _CronJob_Value | CronJobPatchArgs | CronJobPatchArgsBuilder = ..., /, **fields: Unpack[_CronJob_Own]) -> None: ...

class _CronJobPatch_Factory(_t.Factory[_sdk.batch.v1beta1.CronJobPatch]):
    def __call__(self, name: str, args: _CronJob_Value | CronJobPatchArgs | CronJobPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CronJob_Own]) -> CronJobPatchResourceBuilder: ...

class CronJobResourceBuilder(_CronJob_Fields, _t.ResourceBuilder[CronJobArgs, _sdk.batch.v1beta1.CronJob]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class CronJobPatchResourceBuilder(_CronJob_Fields, _t.ResourceBuilder[CronJobPatchArgs, _sdk.batch.v1beta1.CronJobPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class CronJobListArgs(_t.Args):
    api_version: _t.Held[Literal["batch/v1beta1"]] = None
    items: _t.HeldList[CronJobArgs] = None
    kind: _t.Held[Literal["CronJobList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CronJobList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["batch/v1beta1"] | _t.LateText]
    items: _t.Many[_CronJob_Value]
    kind: _t.One[Literal["CronJobList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CronJobList_Fields:
    def api_version(self, value: _t.One[Literal["batch/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _CronJobList_Factory(_t.Factory[_sdk.batch.v1beta1.CronJobList]):
    def __call__(self, name: str, args: _CronJobList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CronJobList_Keywords]) -> CronJobListResourceBuilder: ...

class CronJobListResourceBuilder(_CronJobList_Fields, _t.ResourceBuilder[CronJobListArgs, _sdk.batch.v1beta1.CronJobList]): ...

@_attrs.frozen(kw_only=True)
class CronJobSpecArgs(_t.Args):
    concurrency_policy: _t.Held[str] = None
    failed_jobs_history_limit: _t.Held[int] = None
    job_template: _t.Held[JobTemplateSpecArgs] = None
    schedule: _t.Held[str] = None
    starting_deadline_seconds: _t.Held[int] = None
    successful_jobs_history_limit: _t.Held[int] = None
    suspend: _t.Held[bool] = None

class _CronJobSpec_Keywords(TypedDict, total=False):
    concurrency_policy: _t.One[str]
    failed_jobs_history_limit: _t.One[int]
    job_template: _t.One[_JobTemplateSpec_Value]
    schedule: _t.One[str]
    starting_deadline_seconds: _t.One[int]
    successful_jobs_history_limit: _t.One[int]
    suspend: _t.One[bool]

class CronJobSpecArgsBuilder(_t.Builder[CronJobSpecArgs]):
    def __init__(self, base: _CronJobSpec_Value = ..., /, **fields: Unpack[_CronJobSpec_Keywords]) -> None: ...
    def concurrency_policy(self, value: _t.One[str], /) -> Self: ...
    def failed_jobs_history_limit(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def job_template(self, /, **fields: Unpack[_JobTemplateSpec_Keywords]) -> JobTemplateSpecArgsBuilder: ...
    @_overload
    def job_template(self, value: _t.One[_JobTemplateSpec_Value], /) -> Self: ...
    def schedule(self, value: _t.One[str], /) -> Self: ...
    def starting_deadline_seconds(self, value: _t.One[int], /) -> Self: ...
    def successful_jobs_history_limit(self, value: _t.One[int], /) -> Self: ...
    def suspend(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CronJobStatusArgs(_t.Args):
    active: _t.HeldList[_core_v1.ObjectReferenceArgs] = None
    last_schedule_time: _t.Held[str] = None

class _CronJobStatus_Keywords(TypedDict, total=False):
    active: _t.Many[_core_v1._ObjectReference_Value]
    last_schedule_time: _t.One[_t.Time]

class CronJobStatusArgsBuilder(_t.Builder[CronJobStatusArgs]):
    def __init__(self, base: _CronJobStatus_Value = ..., /, **fields: Unpack[_CronJobStatus_Keywords]) -> None: ...
    @_overload
    def active(self, key: str | int = ..., /, **fields: Unpack[_core_v1._ObjectReference_Keywords]) -> _core_v1.ObjectReferenceArgsBuilder: ...
    @_overload
    def active(self, value: _t.Many[_core_v1._ObjectReference_Value], /) -> Self: ...
    def last_schedule_time(self, value: _t.One[_t.Time], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JobTemplateSpecArgs(_t.Args):
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[_batch_v1.JobSpecArgs] = None

class _JobTemplateSpec_Keywords(TypedDict, total=False):
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_batch_v1._JobSpec_Value]

class JobTemplateSpecArgsBuilder(_t.Builder[JobTemplateSpecArgs]):
    def __init__(self, base: _JobTemplateSpec_Value = ..., /, **fields: Unpack[_JobTemplateSpec_Keywords]) -> None: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_batch_v1._JobSpec_Keywords]) -> _batch_v1.JobSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_batch_v1._JobSpec_Value], /) -> Self: ...

_CronJob_Value: TypeAlias = CronJobArgs | CronJobArgsBuilder | _t.Data | _sdk.batch.v1beta1.CronJobArgs | _sdk.batch.v1beta1.CronJobPatchArgs | _sdk.batch.v1beta1.CronJobInitArgs
_CronJobList_Value: TypeAlias = CronJobListArgs | CronJobListArgsBuilder | _t.Data | _sdk.batch.v1beta1.CronJobListArgs
_CronJobSpec_Value: TypeAlias = CronJobSpecArgs | CronJobSpecArgsBuilder | _t.Data | _sdk.batch.v1beta1.CronJobSpecArgs | _sdk.batch.v1beta1.CronJobSpecPatchArgs
_CronJobStatus_Value: TypeAlias = CronJobStatusArgs | CronJobStatusArgsBuilder | _t.Data | _sdk.batch.v1beta1.CronJobStatusArgs
_JobTemplateSpec_Value: TypeAlias = JobTemplateSpecArgs | JobTemplateSpecArgsBuilder | _t.Data | _sdk.batch.v1beta1.JobTemplateSpecArgs | _sdk.batch.v1beta1.JobTemplateSpecPatchArgs

cron_job: _CronJob_Factory
cron_job_list: _CronJobList_Factory
cron_job_patch: _CronJobPatch_Factory
