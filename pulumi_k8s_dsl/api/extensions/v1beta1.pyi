# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.core import v1 as _core_v1
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class AllowedCSIDriverArgs(_t.Args):
    name: _t.Held[str] = None

class _AllowedCSIDriver_Keywords(TypedDict, total=False):
    name: _t.One[str]

class AllowedCSIDriverArgsBuilder(_t.Builder[AllowedCSIDriverArgs]):
    def __init__(self, base: _AllowedCSIDriver_Value = ..., /, **fields: Unpack[_AllowedCSIDriver_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AllowedFlexVolumeArgs(_t.Args):
    driver: _t.Held[str] = None

class _AllowedFlexVolume_Keywords(TypedDict, total=False):
    driver: _t.One[str]

class AllowedFlexVolumeArgsBuilder(_t.Builder[AllowedFlexVolumeArgs]):
    def __init__(self, base: _AllowedFlexVolume_Value = ..., /, **fields: Unpack[_AllowedFlexVolume_Keywords]) -> None: ...
    def driver(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AllowedHostPathArgs(_t.Args):
    path_prefix: _t.Held[str] = None
    read_only: _t.Held[bool] = None

class _AllowedHostPath_Keywords(TypedDict, total=False):
    path_prefix: _t.One[str]
    read_only: _t.One[bool]

class AllowedHostPathArgsBuilder(_t.Builder[AllowedHostPathArgs]):
    def __init__(self, base: _AllowedHostPath_Value = ..., /, **fields: Unpack[_AllowedHostPath_Keywords]) -> None: ...
    def path_prefix(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DaemonSetArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["DaemonSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DaemonSetSpecArgs] = None
    status: _t.Held[DaemonSetStatusArgs] = None

class _DaemonSet_Own(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["DaemonSet"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DaemonSetSpec_Value]

class _DaemonSet_Keywords(_DaemonSet_Own, total=False):
    status: _t.One[_DaemonSetStatus_Value]

class _DaemonSet_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["DaemonSet"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_DaemonSetSpec_Keywords]) -> DaemonSetSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_DaemonSetSpec_Value], /) -> Self: ...

class DaemonSetArgsBuilder(_DaemonSet_Fields, _t.Builder[DaemonSetArgs]):
    def __init__(self, base: _DaemonSet_Value = ..., /, **fields: Unpack[_DaemonSet_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_DaemonSetStatus_Keywords]) -> DaemonSetStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_DaemonSetStatus_Value], /) -> Self: ...

class _DaemonSet_Factory(_t.Factory[_sdk.extensions.v1beta1.DaemonSet]):
    def __call__(self, name: str, args: _DaemonSet_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DaemonSet_Own]) -> DaemonSetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DaemonSetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["DaemonSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DaemonSetSpecArgs] = None

class DaemonSetPatchArgsBuilder(_DaemonSet_Fields, _t.Builder[DaemonSetPatchArgs]):
    def __init__(self, base: _DaemonSet_Value | DaemonSetPatchArgs | DaemonSetPatchArgsBuilder = ..., /, **fields: Unpack[_DaemonSet_Own]) -> None: ...

class _DaemonSetPatch_Factory(_t.Factory[_sdk.extensions.v1beta1.DaemonSetPatch]):
    def __call__(self, name: str, args: _DaemonSet_Value | DaemonSetPatchArgs | DaemonSetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DaemonSet_Own]) -> DaemonSetPatchResourceBuilder: ...

class DaemonSetResourceBuilder(_DaemonSet_Fields, _t.ResourceBuilder[DaemonSetArgs, _sdk.extensions.v1beta1.DaemonSet]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class DaemonSetPatchResourceBuilder(_DaemonSet_Fields, _t.ResourceBuilder[DaemonSetPatchArgs, _sdk.extensions.v1beta1.DaemonSetPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class DaemonSetConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _DaemonSetCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class DaemonSetConditionArgsBuilder(_t.Builder[DaemonSetConditionArgs]):
    def __init__(self, base: _DaemonSetCondition_Value = ..., /, **fields: Unpack[_DaemonSetCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DaemonSetListArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    items: _t.HeldList[DaemonSetArgs] = None
    kind: _t.Held[Literal["DaemonSetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DaemonSetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    items: _t.Many[_DaemonSet_Value]
    kind: _t.One[Literal["DaemonSetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DaemonSetList_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_DaemonSet_Keywords]) -> DaemonSetArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_DaemonSet_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["DaemonSetList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class DaemonSetListArgsBuilder(_DaemonSetList_Fields, _t.Builder[DaemonSetListArgs]):
    def __init__(self, base: _DaemonSetList_Value = ..., /, **fields: Unpack[_DaemonSetList_Keywords]) -> None: ...

class _DaemonSetList_Factory(_t.Factory[_sdk.extensions.v1beta1.DaemonSetList]):
    def __call__(self, name: str, args: _DaemonSetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DaemonSetList_Keywords]) -> DaemonSetListResourceBuilder: ...

class DaemonSetListResourceBuilder(_DaemonSetList_Fields, _t.ResourceBuilder[DaemonSetListArgs, _sdk.extensions.v1beta1.DaemonSetList]): ...

@_attrs.frozen(kw_only=True)
class DaemonSetSpecArgs(_t.Args):
    min_ready_seconds: _t.Held[int] = None
    revision_history_limit: _t.Held[int] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    template: _t.Held[_core_v1.PodTemplateSpecArgs] = None
    template_generation: _t.Held[int] = None
    update_strategy: _t.Held[DaemonSetUpdateStrategyArgs] = None

class _DaemonSetSpec_Keywords(TypedDict, total=False):
    min_ready_seconds: _t.One[int]
    revision_history_limit: _t.One[int]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    template: _t.One[_core_v1._PodTemplateSpec_Value]
    template_generation: _t.One[int]
    update_strategy: _t.One[_DaemonSetUpdateStrategy_Value]

class DaemonSetSpecArgsBuilder(_t.Builder[DaemonSetSpecArgs]):
    def __init__(self, base: _DaemonSetSpec_Value = ..., /, **fields: Unpack[_DaemonSetSpec_Keywords]) -> None: ...
    def min_ready_seconds(self, value: _t.One[int], /) -> Self: ...
    def revision_history_limit(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def template(self, /, **fields: Unpack[_core_v1._PodTemplateSpec_Keywords]) -> _core_v1.PodTemplateSpecArgsBuilder: ...
    @_overload
    def template(self, value: _t.One[_core_v1._PodTemplateSpec_Value], /) -> Self: ...
    def template_generation(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def update_strategy(self, /, **fields: Unpack[_DaemonSetUpdateStrategy_Keywords]) -> DaemonSetUpdateStrategyArgsBuilder: ...
    @_overload
    def update_strategy(self, value: _t.One[_DaemonSetUpdateStrategy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DaemonSetStatusArgs(_t.Args):
    collision_count: _t.Held[int] = None
    conditions: _t.HeldList[DaemonSetConditionArgs] = None
    current_number_scheduled: _t.Held[int] = None
    desired_number_scheduled: _t.Held[int] = None
    number_available: _t.Held[int] = None
    number_misscheduled: _t.Held[int] = None
    number_ready: _t.Held[int] = None
    number_unavailable: _t.Held[int] = None
    observed_generation: _t.Held[int] = None
    updated_number_scheduled: _t.Held[int] = None

class _DaemonSetStatus_Keywords(TypedDict, total=False):
    collision_count: _t.One[int]
    conditions: _t.Many[_DaemonSetCondition_Value]
    current_number_scheduled: _t.One[int]
    desired_number_scheduled: _t.One[int]
    number_available: _t.One[int]
    number_misscheduled: _t.One[int]
    number_ready: _t.One[int]
    number_unavailable: _t.One[int]
    observed_generation: _t.One[int]
    updated_number_scheduled: _t.One[int]

class DaemonSetStatusArgsBuilder(_t.Builder[DaemonSetStatusArgs]):
    def __init__(self, base: _DaemonSetStatus_Value = ..., /, **fields: Unpack[_DaemonSetStatus_Keywords]) -> None: ...
    def collision_count(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_DaemonSetCondition_Keywords]) -> DaemonSetConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_DaemonSetCondition_Value], /) -> Self: ...
    def current_number_scheduled(self, value: _t.One[int], /) -> Self: ...
    def desired_number_scheduled(self, value: _t.One[int], /) -> Self: ...
    def number_available(self, value: _t.One[int], /) -> Self: ...
    def number_misscheduled(self, value: _t.One[int], /) -> Self: ...
    def number_ready(self, value: _t.One[int], /) -> Self: ...
    def number_unavailable(self, value: _t.One[int], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def updated_number_scheduled(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DaemonSetUpdateStrategyArgs(_t.Args):
    rolling_update: _t.Held[RollingUpdateDaemonSetArgs] = None
    type: _t.Held[str] = None

class _DaemonSetUpdateStrategy_Keywords(TypedDict, total=False):
    rolling_update: _t.One[_RollingUpdateDaemonSet_Value]
    type: _t.One[str]

class DaemonSetUpdateStrategyArgsBuilder(_t.Builder[DaemonSetUpdateStrategyArgs]):
    def __init__(self, base: _DaemonSetUpdateStrategy_Value = ..., /, **fields: Unpack[_DaemonSetUpdateStrategy_Keywords]) -> None: ...
    @_overload
    def rolling_update(self, /, **fields: Unpack[_RollingUpdateDaemonSet_Keywords]) -> RollingUpdateDaemonSetArgsBuilder: ...
    @_overload
    def rolling_update(self, value: _t.One[_RollingUpdateDaemonSet_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeploymentArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["Deployment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeploymentSpecArgs] = None
    status: _t.Held[DeploymentStatusArgs] = None

class _Deployment_Own(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["Deployment"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DeploymentSpec_Value]

class _Deployment_Keywords(_Deployment_Own, total=False):
    status: _t.One[_DeploymentStatus_Value]

class _Deployment_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Deployment"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_DeploymentSpec_Keywords]) -> DeploymentSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_DeploymentSpec_Value], /) -> Self: ...

class DeploymentArgsBuilder(_Deployment_Fields, _t.Builder[DeploymentArgs]):
    def __init__(self, base: _Deployment_Value = ..., /, **fields: Unpack[_Deployment_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_DeploymentStatus_Keywords]) -> DeploymentStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_DeploymentStatus_Value], /) -> Self: ...

class _Deployment_Factory(_t.Factory[_sdk.extensions.v1beta1.Deployment]):
    def __call__(self, name: str, args: _Deployment_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Deployment_Own]) -> DeploymentResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DeploymentPatchArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["Deployment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeploymentSpecArgs] = None

class DeploymentPatchArgsBuilder(_Deployment_Fields, _t.Builder[DeploymentPatchArgs]):
    def __init__(self, base: _Deployment_Value | DeploymentPatchArgs | DeploymentPatchArgsBuilder = ..., /, **fields: Unpack[_Deployment_Own]) -> None: ...

class _DeploymentPatch_Factory(_t.Factory[_sdk.extensions.v1beta1.DeploymentPatch]):
    def __call__(self, name: str, args: _Deployment_Value | DeploymentPatchArgs | DeploymentPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Deployment_Own]) -> DeploymentPatchResourceBuilder: ...

class DeploymentResourceBuilder(_Deployment_Fields, _t.ResourceBuilder[DeploymentArgs, _sdk.extensions.v1beta1.Deployment]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class DeploymentPatchResourceBuilder(_Deployment_Fields, _t.ResourceBuilder[DeploymentPatchArgs, _sdk.extensions.v1beta1.DeploymentPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class DeploymentConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    last_update_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _DeploymentCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    last_update_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class DeploymentConditionArgsBuilder(_t.Builder[DeploymentConditionArgs]):
    def __init__(self, base: _DeploymentCondition_Value = ..., /, **fields: Unpack[_DeploymentCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def last_update_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeploymentListArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    items: _t.HeldList[DeploymentArgs] = None
    kind: _t.Held[Literal["DeploymentList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DeploymentList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    items: _t.Many[_Deployment_Value]
    kind: _t.One[Literal["DeploymentList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DeploymentList_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Deployment_Keywords]) -> DeploymentArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Deployment_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["DeploymentList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class DeploymentListArgsBuilder(_DeploymentList_Fields, _t.Builder[DeploymentListArgs]):
    def __init__(self, base: _DeploymentList_Value = ..., /, **fields: Unpack[_DeploymentList_Keywords]) -> None: ...

class _DeploymentList_Factory(_t.Factory[_sdk.extensions.v1beta1.DeploymentList]):
    def __call__(self, name: str, args: _DeploymentList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeploymentList_Keywords]) -> DeploymentListResourceBuilder: ...

class DeploymentListResourceBuilder(_DeploymentList_Fields, _t.ResourceBuilder[DeploymentListArgs, _sdk.extensions.v1beta1.DeploymentList]): ...

@_attrs.frozen(kw_only=True)
class DeploymentSpecArgs(_t.Args):
    min_ready_seconds: _t.Held[int] = None
    paused: _t.Held[bool] = None
    progress_deadline_seconds: _t.Held[int] = None
    replicas: _t.Held[int] = None
    revision_history_limit: _t.Held[int] = None
    rollback_to: _t.Held[RollbackConfigArgs] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    strategy: _t.Held[DeploymentStrategyArgs] = None
    template: _t.Held[_core_v1.PodTemplateSpecArgs] = None

class _DeploymentSpec_Keywords(TypedDict, total=False):
    min_ready_seconds: _t.One[int]
    paused: _t.One[bool]
    progress_deadline_seconds: _t.One[int]
    replicas: _t.One[int]
    revision_history_limit: _t.One[int]
    rollback_to: _t.One[_RollbackConfig_Value]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    strategy: _t.One[_DeploymentStrategy_Value]
    template: _t.One[_core_v1._PodTemplateSpec_Value]

class DeploymentSpecArgsBuilder(_t.Builder[DeploymentSpecArgs]):
    def __init__(self, base: _DeploymentSpec_Value = ..., /, **fields: Unpack[_DeploymentSpec_Keywords]) -> None: ...
    def min_ready_seconds(self, value: _t.One[int], /) -> Self: ...
    def paused(self, value: _t.One[bool], /) -> Self: ...
    def progress_deadline_seconds(self, value: _t.One[int], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...
    def revision_history_limit(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def rollback_to(self, /, **fields: Unpack[_RollbackConfig_Keywords]) -> RollbackConfigArgsBuilder: ...
    @_overload
    def rollback_to(self, value: _t.One[_RollbackConfig_Value], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def strategy(self, /, **fields: Unpack[_DeploymentStrategy_Keywords]) -> DeploymentStrategyArgsBuilder: ...
    @_overload
    def strategy(self, value: _t.One[_DeploymentStrategy_Value], /) -> Self: ...
    @_overload
    def template(self, /, **fields: Unpack[_core_v1._PodTemplateSpec_Keywords]) -> _core_v1.PodTemplateSpecArgsBuilder: ...
    @_overload
    def template(self, value: _t.One[_core_v1._PodTemplateSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeploymentStatusArgs(_t.Args):
    available_replicas: _t.Held[int] = None
    collision_count: _t.Held[int] = None
    conditions: _t.HeldList[DeploymentConditionArgs] = None
    observed_generation: _t.Held[int] = None
    ready_replicas: _t.Held[int] = None
    replicas: _t.Held[int] = None
    unavailable_replicas: _t.Held[int] = None
    updated_replicas: _t.Held[int] = None

class _DeploymentStatus_Keywords(TypedDict, total=False):
    available_replicas: _t.One[int]
    collision_count: _t.One[int]
    conditions: _t.Many[_DeploymentCondition_Value]
    observed_generation: _t.One[int]
    ready_replicas: _t.One[int]
    replicas: _t.One[int]
    unavailable_replicas: _t.One[int]
    updated_replicas: _t.One[int]

class DeploymentStatusArgsBuilder(_t.Builder[DeploymentStatusArgs]):
    def __init__(self, base: _DeploymentStatus_Value = ..., /, **fields: Unpack[_DeploymentStatus_Keywords]) -> None: ...
    def available_replicas(self, value: _t.One[int], /) -> Self: ...
    def collision_count(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_DeploymentCondition_Keywords]) -> DeploymentConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_DeploymentCondition_Value], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def ready_replicas(self, value: _t.One[int], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...
    def unavailable_replicas(self, value: _t.One[int], /) -> Self: ...
    def updated_replicas(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeploymentStrategyArgs(_t.Args):
    rolling_update: _t.Held[RollingUpdateDeploymentArgs] = None
    type: _t.Held[str] = None

class _DeploymentStrategy_Keywords(TypedDict, total=False):
    rolling_update: _t.One[_RollingUpdateDeployment_Value]
    type: _t.One[str]

class DeploymentStrategyArgsBuilder(_t.Builder[DeploymentStrategyArgs]):
    def __init__(self, base: _DeploymentStrategy_Value = ..., /, **fields: Unpack[_DeploymentStrategy_Keywords]) -> None: ...
    @_overload
    def rolling_update(self, /, **fields: Unpack[_RollingUpdateDeployment_Keywords]) -> RollingUpdateDeploymentArgsBuilder: ...
    @_overload
    def rolling_update(self, value: _t.One[_RollingUpdateDeployment_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FSGroupStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _FSGroupStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class FSGroupStrategyOptionsArgsBuilder(_t.Builder[FSGroupStrategyOptionsArgs]):
    def __init__(self, base: _FSGroupStrategyOptions_Value = ..., /, **fields: Unpack[_FSGroupStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HTTPIngressPathArgs(_t.Args):
    backend: _t.Held[IngressBackendArgs] = None
    path: _t.Held[str] = None
    path_type: _t.Held[str] = None

class _HTTPIngressPath_Keywords(TypedDict, total=False):
    backend: _t.One[_IngressBackend_Value]
    path: _t.One[str]
    path_type: _t.One[str]

class HTTPIngressPathArgsBuilder(_t.Builder[HTTPIngressPathArgs]):
    def __init__(self, base: _HTTPIngressPath_Value = ..., /, **fields: Unpack[_HTTPIngressPath_Keywords]) -> None: ...
    @_overload
    def backend(self, /, **fields: Unpack[_IngressBackend_Keywords]) -> IngressBackendArgsBuilder: ...
    @_overload
    def backend(self, value: _t.One[_IngressBackend_Value], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def path_type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HTTPIngressRuleValueArgs(_t.Args):
    paths: _t.HeldList[HTTPIngressPathArgs] = None

class _HTTPIngressRuleValue_Keywords(TypedDict, total=False):
    paths: _t.Many[_HTTPIngressPath_Value]

class HTTPIngressRuleValueArgsBuilder(_t.Builder[HTTPIngressRuleValueArgs]):
    def __init__(self, base: _HTTPIngressRuleValue_Value = ..., /, **fields: Unpack[_HTTPIngressRuleValue_Keywords]) -> None: ...
    @_overload
    def paths(self, /, **fields: Unpack[_HTTPIngressPath_Keywords]) -> HTTPIngressPathArgsBuilder: ...
    @_overload
    def paths(self, value: _t.Many[_HTTPIngressPath_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HostPortRangeArgs(_t.Args):
    max: _t.Held[int] = None
    min: _t.Held[int] = None

class _HostPortRange_Keywords(TypedDict, total=False):
    max: _t.One[int]
    min: _t.One[int]

class HostPortRangeArgsBuilder(_t.Builder[HostPortRangeArgs]):
    def __init__(self, base: _HostPortRange_Value = ..., /, **fields: Unpack[_HostPortRange_Keywords]) -> None: ...
    def max(self, value: _t.One[int], /) -> Self: ...
    def min(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IDRangeArgs(_t.Args):
    max: _t.Held[int] = None
    min: _t.Held[int] = None

class _IDRange_Keywords(TypedDict, total=False):
    max: _t.One[int]
    min: _t.One[int]

class IDRangeArgsBuilder(_t.Builder[IDRangeArgs]):
    def __init__(self, base: _IDRange_Value = ..., /, **fields: Unpack[_IDRange_Keywords]) -> None: ...
    def max(self, value: _t.One[int], /) -> Self: ...
    def min(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IPBlockArgs(_t.Args):
    cidr: _t.Held[str] = None
    except_: _t.HeldList[str] = None

class _IPBlock_Keywords(TypedDict, total=False):
    cidr: _t.One[str]
    except_: _t.Many[str]

class IPBlockArgsBuilder(_t.Builder[IPBlockArgs]):
    def __init__(self, base: _IPBlock_Value = ..., /, **fields: Unpack[_IPBlock_Keywords]) -> None: ...
    def cidr(self, value: _t.One[str], /) -> Self: ...
    def except_(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["Ingress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressSpecArgs] = None
    status: _t.Held[IngressStatusArgs] = None

class _Ingress_Own(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["Ingress"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IngressSpec_Value]

class _Ingress_Keywords(_Ingress_Own, total=False):
    status: _t.One[_IngressStatus_Value]

class _Ingress_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Ingress"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_IngressSpec_Keywords]) -> IngressSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_IngressSpec_Value], /) -> Self: ...

class IngressArgsBuilder(_Ingress_Fields, _t.Builder[IngressArgs]):
    def __init__(self, base: _Ingress_Value = ..., /, **fields: Unpack[_Ingress_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_IngressStatus_Keywords]) -> IngressStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_IngressStatus_Value], /) -> Self: ...

class _Ingress_Factory(_t.Factory[_sdk.extensions.v1beta1.Ingress]):
    def __call__(self, name: str, args: _Ingress_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Ingress_Own]) -> IngressResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IngressPatchArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["Ingress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressSpecArgs] = None

class IngressPatchArgsBuilder(_Ingress_Fields, _t.Builder[IngressPatchArgs]):
    def __init__(self, base: _Ingress_Value | IngressPatchArgs | IngressPatchArgsBuilder = ..., /, **fields: Unpack[_Ingress_Own]) -> None: ...

class _IngressPatch_Factory(_t.Factory[_sdk.extensions.v1beta1.IngressPatch]):
    def __call__(self, name: str, args: _Ingress_Value | IngressPatchArgs | IngressPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Ingress_Own]) -> IngressPatchResourceBuilder: ...

class IngressResourceBuilder(_Ingress_Fields, _t.ResourceBuilder[IngressArgs, _sdk.extensions.v1beta1.Ingress]): ...
class IngressPatchResourceBuilder(_Ingress_Fields, _t.ResourceBuilder[IngressPatchArgs, _sdk.extensions.v1beta1.IngressPatch]): ...

@_attrs.frozen(kw_only=True)
class IngressBackendArgs(_t.Args):
    resource: _t.Held[_core_v1.TypedLocalObjectReferenceArgs] = None
    service_name: _t.Held[str] = None
    service_port: _t.Held[int | str] = None

class _IngressBackend_Keywords(TypedDict, total=False):
    resource: _t.One[_core_v1._TypedLocalObjectReference_Value]
    service_name: _t.One[str | _t.Ref[_sdk.core.v1.Service]]
    service_port: _t.One[int | str]

class IngressBackendArgsBuilder(_t.Builder[IngressBackendArgs]):
    def __init__(self, base: _IngressBackend_Value = ..., /, **fields: Unpack[_IngressBackend_Keywords]) -> None: ...
    @_overload
    def resource(self, /, **fields: Unpack[_core_v1._TypedLocalObjectReference_Keywords]) -> _core_v1.TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def resource(self, value: _t.One[_core_v1._TypedLocalObjectReference_Value], /) -> Self: ...
    def service_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Service]], /) -> Self: ...
    def service_port(self, value: _t.One[int | str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressListArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    items: _t.HeldList[IngressArgs] = None
    kind: _t.Held[Literal["IngressList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IngressList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    items: _t.Many[_Ingress_Value]
    kind: _t.One[Literal["IngressList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IngressList_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Ingress_Keywords]) -> IngressArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Ingress_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["IngressList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class IngressListArgsBuilder(_IngressList_Fields, _t.Builder[IngressListArgs]):
    def __init__(self, base: _IngressList_Value = ..., /, **fields: Unpack[_IngressList_Keywords]) -> None: ...

class _IngressList_Factory(_t.Factory[_sdk.extensions.v1beta1.IngressList]):
    def __call__(self, name: str, args: _IngressList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressList_Keywords]) -> IngressListResourceBuilder: ...

class IngressListResourceBuilder(_IngressList_Fields, _t.ResourceBuilder[IngressListArgs, _sdk.extensions.v1beta1.IngressList]): ...

@_attrs.frozen(kw_only=True)
class IngressRuleArgs(_t.Args):
    host: _t.Held[str] = None
    http: _t.Held[HTTPIngressRuleValueArgs] = None

class _IngressRule_Keywords(TypedDict, total=False):
    host: _t.One[str]
    http: _t.One[_HTTPIngressRuleValue_Value]

class IngressRuleArgsBuilder(_t.Builder[IngressRuleArgs]):
    def __init__(self, base: _IngressRule_Value = ..., /, **fields: Unpack[_IngressRule_Keywords]) -> None: ...
    def host(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def http(self, /, **fields: Unpack[_HTTPIngressRuleValue_Keywords]) -> HTTPIngressRuleValueArgsBuilder: ...
    @_overload
    def http(self, value: _t.One[_HTTPIngressRuleValue_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressSpecArgs(_t.Args):
    backend: _t.Held[IngressBackendArgs] = None
    ingress_class_name: _t.Held[str] = None
    rules: _t.HeldList[IngressRuleArgs] = None
    tls: _t.HeldList[IngressTLSArgs] = None

class _IngressSpec_Keywords(TypedDict, total=False):
    backend: _t.One[_IngressBackend_Value]
    ingress_class_name: _t.One[str | _t.Ref[_sdk.networking.v1.IngressClass | _sdk.networking.v1beta1.IngressClass]]
    rules: _t.Many[_IngressRule_Value]
    tls: _t.Many[_IngressTLS_Value]

class IngressSpecArgsBuilder(_t.Builder[IngressSpecArgs]):
    def __init__(self, base: _IngressSpec_Value = ..., /, **fields: Unpack[_IngressSpec_Keywords]) -> None: ...
    @_overload
    def backend(self, /, **fields: Unpack[_IngressBackend_Keywords]) -> IngressBackendArgsBuilder: ...
    @_overload
    def backend(self, value: _t.One[_IngressBackend_Value], /) -> Self: ...
    def ingress_class_name(self, value: _t.One[str | _t.Ref[_sdk.networking.v1.IngressClass | _sdk.networking.v1beta1.IngressClass]], /) -> Self: ...
    @_overload
    def rules(self, key: str | int = ..., /, **fields: Unpack[_IngressRule_Keywords]) -> IngressRuleArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_IngressRule_Value], /) -> Self: ...
    @_overload
    def tls(self, /, **fields: Unpack[_IngressTLS_Keywords]) -> IngressTLSArgsBuilder: ...
    @_overload
    def tls(self, value: _t.Many[_IngressTLS_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressStatusArgs(_t.Args):
    load_balancer: _t.Held[_core_v1.LoadBalancerStatusArgs] = None

class _IngressStatus_Keywords(TypedDict, total=False):
    load_balancer: _t.One[_core_v1._LoadBalancerStatus_Value]

class IngressStatusArgsBuilder(_t.Builder[IngressStatusArgs]):
    def __init__(self, base: _IngressStatus_Value = ..., /, **fields: Unpack[_IngressStatus_Keywords]) -> None: ...
    @_overload
    def load_balancer(self, /, **fields: Unpack[_core_v1._LoadBalancerStatus_Keywords]) -> _core_v1.LoadBalancerStatusArgsBuilder: ...
    @_overload
    def load_balancer(self, value: _t.One[_core_v1._LoadBalancerStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressTLSArgs(_t.Args):
    hosts: _t.HeldList[str] = None
    secret_name: _t.Held[str] = None

class _IngressTLS_Keywords(TypedDict, total=False):
    hosts: _t.Many[str]
    secret_name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]

class IngressTLSArgsBuilder(_t.Builder[IngressTLSArgs]):
    def __init__(self, base: _IngressTLS_Value = ..., /, **fields: Unpack[_IngressTLS_Keywords]) -> None: ...
    def hosts(self, *items: _t.Many[str]) -> Self: ...
    def secret_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["NetworkPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NetworkPolicySpecArgs] = None

class _NetworkPolicy_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["NetworkPolicy"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_NetworkPolicySpec_Value]

class _NetworkPolicy_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["NetworkPolicy"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_NetworkPolicySpec_Keywords]) -> NetworkPolicySpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_NetworkPolicySpec_Value], /) -> Self: ...

class NetworkPolicyArgsBuilder(_NetworkPolicy_Fields, _t.Builder[NetworkPolicyArgs]):
    def __init__(self, base: _NetworkPolicy_Value = ..., /, **fields: Unpack[_NetworkPolicy_Keywords]) -> None: ...

class _NetworkPolicy_Factory(_t.Factory[_sdk.extensions.v1beta1.NetworkPolicy]):
    def __call__(self, name: str, args: _NetworkPolicy_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NetworkPolicy_Keywords]) -> NetworkPolicyResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyPatchArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["NetworkPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NetworkPolicySpecArgs] = None

class NetworkPolicyPatchArgsBuilder(_NetworkPolicy_Fields, _t.Builder[NetworkPolicyPatchArgs]):
    def __init__(self, base: _NetworkPolicy_Value | NetworkPolicyPatchArgs | NetworkPolicyPatchArgsBuilder = ..., /, **fields: Unpack[_NetworkPolicy_Keywords]) -> None: ...

class _NetworkPolicyPatch_Factory(_t.Factory[_sdk.extensions.v1beta1.NetworkPolicyPatch]):
    def __call__(self, name: str, args: _NetworkPolicy_Value | NetworkPolicyPatchArgs | NetworkPolicyPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NetworkPolicy_Keywords]) -> NetworkPolicyPatchResourceBuilder: ...

class NetworkPolicyResourceBuilder(_NetworkPolicy_Fields, _t.ResourceBuilder[NetworkPolicyArgs, _sdk.extensions.v1beta1.NetworkPolicy]): ...
class NetworkPolicyPatchResourceBuilder(_NetworkPolicy_Fields, _t.ResourceBuilder[NetworkPolicyPatchArgs, _sdk.extensions.v1beta1.NetworkPolicyPatch]): ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyEgressRuleArgs(_t.Args):
    ports: _t.HeldList[NetworkPolicyPortArgs] = None
    to: _t.HeldList[NetworkPolicyPeerArgs] = None

class _NetworkPolicyEgressRule_Keywords(TypedDict, total=False):
    ports: _t.Many[_NetworkPolicyPort_Value]
    to: _t.Many[_NetworkPolicyPeer_Value]

class NetworkPolicyEgressRuleArgsBuilder(_t.Builder[NetworkPolicyEgressRuleArgs]):
    def __init__(self, base: _NetworkPolicyEgressRule_Value = ..., /, **fields: Unpack[_NetworkPolicyEgressRule_Keywords]) -> None: ...
    @_overload
    def ports(self, /, **fields: Unpack[_NetworkPolicyPort_Keywords]) -> NetworkPolicyPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_NetworkPolicyPort_Value], /) -> Self: ...
    @_overload
    def to(self, /, **fields: Unpack[_NetworkPolicyPeer_Keywords]) -> NetworkPolicyPeerArgsBuilder: ...
    @_overload
    def to(self, value: _t.Many[_NetworkPolicyPeer_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyIngressRuleArgs(_t.Args):
    from_: _t.HeldList[NetworkPolicyPeerArgs] = None
    ports: _t.HeldList[NetworkPolicyPortArgs] = None

class _NetworkPolicyIngressRule_Keywords(TypedDict, total=False):
    from_: _t.Many[_NetworkPolicyPeer_Value]
    ports: _t.Many[_NetworkPolicyPort_Value]

class NetworkPolicyIngressRuleArgsBuilder(_t.Builder[NetworkPolicyIngressRuleArgs]):
    def __init__(self, base: _NetworkPolicyIngressRule_Value = ..., /, **fields: Unpack[_NetworkPolicyIngressRule_Keywords]) -> None: ...
    @_overload
    def from_(self, /, **fields: Unpack[_NetworkPolicyPeer_Keywords]) -> NetworkPolicyPeerArgsBuilder: ...
    @_overload
    def from_(self, value: _t.Many[_NetworkPolicyPeer_Value], /) -> Self: ...
    @_overload
    def ports(self, /, **fields: Unpack[_NetworkPolicyPort_Keywords]) -> NetworkPolicyPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_NetworkPolicyPort_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyListArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    items: _t.HeldList[NetworkPolicyArgs] = None
    kind: _t.Held[Literal["NetworkPolicyList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _NetworkPolicyList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    items: _t.Many[_NetworkPolicy_Value]
    kind: _t.One[Literal["NetworkPolicyList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _NetworkPolicyList_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_NetworkPolicy_Keywords]) -> NetworkPolicyArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_NetworkPolicy_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["NetworkPolicyList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class NetworkPolicyListArgsBuilder(_NetworkPolicyList_Fields, _t.Builder[NetworkPolicyListArgs]):
    def __init__(self, base: _NetworkPolicyList_Value = ..., /, **fields: Unpack[_NetworkPolicyList_Keywords]) -> None: ...

class _NetworkPolicyList_Factory(_t.Factory[_sdk.extensions.v1beta1.NetworkPolicyList]):
    def __call__(self, name: str, args: _NetworkPolicyList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NetworkPolicyList_Keywords]) -> NetworkPolicyListResourceBuilder: ...

class NetworkPolicyListResourceBuilder(_NetworkPolicyList_Fields, _t.ResourceBuilder[NetworkPolicyListArgs, _sdk.extensions.v1beta1.NetworkPolicyList]): ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyPeerArgs(_t.Args):
    ip_block: _t.Held[IPBlockArgs] = None
    namespace_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    pod_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None

class _NetworkPolicyPeer_Keywords(TypedDict, total=False):
    ip_block: _t.One[_IPBlock_Value]
    namespace_selector: _t.One[_meta_v1._LabelSelector_Value]
    pod_selector: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload

class NetworkPolicyPeerArgsBuilder(_t.Builder[NetworkPolicyPeerArgs]):
    def __init__(self, base: _NetworkPolicyPeer_Value = ..., /, **fields: Unpack[_NetworkPolicyPeer_Keywords]) -> None: ...
    @_overload
    def ip_block(self, /, **fields: Unpack[_IPBlock_Keywords]) -> IPBlockArgsBuilder: ...
    @_overload
    def ip_block(self, value: _t.One[_IPBlock_Value], /) -> Self: ...
    @_overload
    def namespace_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def namespace_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def pod_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def pod_selector(self, value: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload, /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyPortArgs(_t.Args):
    port: _t.Held[int | str] = None
    protocol: _t.Held[str] = None

class _NetworkPolicyPort_Keywords(TypedDict, total=False):
    port: _t.One[int | str]
    protocol: _t.One[str]

class NetworkPolicyPortArgsBuilder(_t.Builder[NetworkPolicyPortArgs]):
    def __init__(self, base: _NetworkPolicyPort_Value = ..., /, **fields: Unpack[_NetworkPolicyPort_Keywords]) -> None: ...
    def port(self, value: _t.One[int | str], /) -> Self: ...
    def protocol(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicySpecArgs(_t.Args):
    egress: _t.HeldList[NetworkPolicyEgressRuleArgs] = None
    ingress: _t.HeldList[NetworkPolicyIngressRuleArgs] = None
    pod_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    policy_types: _t.HeldList[str] = None

class _NetworkPolicySpec_Keywords(TypedDict, total=False):
    egress: _t.Many[_NetworkPolicyEgressRule_Value]
    ingress: _t.Many[_NetworkPolicyIngressRule_Value]
    pod_selector: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload
    policy_types: _t.Many[str]

class NetworkPolicySpecArgsBuilder(_t.Builder[NetworkPolicySpecArgs]):
    def __init__(self, base: _NetworkPolicySpec_Value = ..., /, **fields: Unpack[_NetworkPolicySpec_Keywords]) -> None: ...
    @_overload
    def egress(self, /, **fields: Unpack[_NetworkPolicyEgressRule_Keywords]) -> NetworkPolicyEgressRuleArgsBuilder: ...
    @_overload
    def egress(self, value: _t.Many[_NetworkPolicyEgressRule_Value], /) -> Self: ...
    @_overload
    def ingress(self, /, **fields: Unpack[_NetworkPolicyIngressRule_Keywords]) -> NetworkPolicyIngressRuleArgsBuilder: ...
    @_overload
    def ingress(self, value: _t.Many[_NetworkPolicyIngressRule_Value], /) -> Self: ...
    @_overload
    def pod_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def pod_selector(self, value: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload, /) -> Self: ...
    def policy_types(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicyArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["PodSecurityPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSecurityPolicySpecArgs] = None

class _PodSecurityPolicy_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["PodSecurityPolicy"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodSecurityPolicySpec_Value]

class _PodSecurityPolicy_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSecurityPolicy"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodSecurityPolicySpec_Keywords]) -> PodSecurityPolicySpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodSecurityPolicySpec_Value], /) -> Self: ...

class PodSecurityPolicyArgsBuilder(_PodSecurityPolicy_Fields, _t.Builder[PodSecurityPolicyArgs]):
    def __init__(self, base: _PodSecurityPolicy_Value = ..., /, **fields: Unpack[_PodSecurityPolicy_Keywords]) -> None: ...

class _PodSecurityPolicy_Factory(_t.Factory[_sdk.extensions.v1beta1.PodSecurityPolicy]):
    def __call__(self, name: str, args: _PodSecurityPolicy_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSecurityPolicy_Keywords]) -> PodSecurityPolicyResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicyPatchArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["PodSecurityPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSecurityPolicySpecArgs] = None

class PodSecurityPolicyPatchArgsBuilder(_PodSecurityPolicy_Fields, _t.Builder[PodSecurityPolicyPatchArgs]):
    def __init__(self, base: _PodSecurityPolicy_Value | PodSecurityPolicyPatchArgs | PodSecurityPolicyPatchArgsBuilder = ..., /, **fields: Unpack[_PodSecurityPolicy_Keywords]) -> None: ...

class _PodSecurityPolicyPatch_Factory(_t.Factory[_sdk.extensions.v1beta1.PodSecurityPolicyPatch]):
    def __call__(self, name: str, args: _PodSecurityPolicy_Value | PodSecurityPolicyPatchArgs | PodSecurityPolicyPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSecurityPolicy_Keywords]) -> PodSecurityPolicyPatchResourceBuilder: ...

class PodSecurityPolicyResourceBuilder(_PodSecurityPolicy_Fields, _t.ResourceBuilder[PodSecurityPolicyArgs, _sdk.extensions.v1beta1.PodSecurityPolicy]): ...
class PodSecurityPolicyPatchResourceBuilder(_PodSecurityPolicy_Fields, _t.ResourceBuilder[PodSecurityPolicyPatchArgs, _sdk.extensions.v1beta1.PodSecurityPolicyPatch]): ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicyListArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    items: _t.HeldList[PodSecurityPolicyArgs] = None
    kind: _t.Held[Literal["PodSecurityPolicyList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodSecurityPolicyList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    items: _t.Many[_PodSecurityPolicy_Value]
    kind: _t.One[Literal["PodSecurityPolicyList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodSecurityPolicyList_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodSecurityPolicy_Keywords]) -> PodSecurityPolicyArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodSecurityPolicy_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSecurityPolicyList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodSecurityPolicyListArgsBuilder(_PodSecurityPolicyList_Fields, _t.Builder[PodSecurityPolicyListArgs]):
    def __init__(self, base: _PodSecurityPolicyList_Value = ..., /, **fields: Unpack[_PodSecurityPolicyList_Keywords]) -> None: ...

class _PodSecurityPolicyList_Factory(_t.Factory[_sdk.extensions.v1beta1.PodSecurityPolicyList]):
    def __call__(self, name: str, args: _PodSecurityPolicyList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSecurityPolicyList_Keywords]) -> PodSecurityPolicyListResourceBuilder: ...

class PodSecurityPolicyListResourceBuilder(_PodSecurityPolicyList_Fields, _t.ResourceBuilder[PodSecurityPolicyListArgs, _sdk.extensions.v1beta1.PodSecurityPolicyList]): ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicySpecArgs(_t.Args):
    allow_privilege_escalation: _t.Held[bool] = None
    allowed_capabilities: _t.HeldList[str] = None
    allowed_csi_drivers: _t.HeldList[AllowedCSIDriverArgs] = None
    allowed_flex_volumes: _t.HeldList[AllowedFlexVolumeArgs] = None
    allowed_host_paths: _t.HeldList[AllowedHostPathArgs] = None
    allowed_proc_mount_types: _t.HeldList[str] = None
    allowed_unsafe_sysctls: _t.HeldList[str] = None
    default_add_capabilities: _t.HeldList[str] = None
    default_allow_privilege_escalation: _t.Held[bool] = None
    forbidden_sysctls: _t.HeldList[str] = None
    fs_group: _t.Held[FSGroupStrategyOptionsArgs] = None
    host_ipc: _t.Held[bool] = None
    host_network: _t.Held[bool] = None
    host_pid: _t.Held[bool] = None
    host_ports: _t.HeldList[HostPortRangeArgs] = None
    privileged: _t.Held[bool] = None
    read_only_root_filesystem: _t.Held[bool] = None
    required_drop_capabilities: _t.HeldList[str] = None
    run_as_group: _t.Held[RunAsGroupStrategyOptionsArgs] = None
    run_as_user: _t.Held[RunAsUserStrategyOptionsArgs] = None
    runtime_class: _t.Held[RuntimeClassStrategyOptionsArgs] = None
    se_linux: _t.Held[SELinuxStrategyOptionsArgs] = None
    supplemental_groups: _t.Held[SupplementalGroupsStrategyOptionsArgs] = None
    volumes: _t.HeldList[str] = None

class _PodSecurityPolicySpec_Keywords(TypedDict, total=False):
    allow_privilege_escalation: _t.One[bool]
    allowed_capabilities: _t.Many[str]
    allowed_csi_drivers: _t.Many[_AllowedCSIDriver_Value]
    allowed_flex_volumes: _t.Many[_AllowedFlexVolume_Value]
    allowed_host_paths: _t.Many[_AllowedHostPath_Value]
    allowed_proc_mount_types: _t.Many[str]
    allowed_unsafe_sysctls: _t.Many[str]
    default_add_capabilities: _t.Many[str]
    default_allow_privilege_escalation: _t.One[bool]
    forbidden_sysctls: _t.Many[str]
    fs_group: _t.One[_FSGroupStrategyOptions_Value]
    host_ipc: _t.One[bool]
    host_network: _t.One[bool]
    host_pid: _t.One[bool]
    host_ports: _t.Many[_HostPortRange_Value]
    privileged: _t.One[bool]
    read_only_root_filesystem: _t.One[bool]
    required_drop_capabilities: _t.Many[str]
    run_as_group: _t.One[_RunAsGroupStrategyOptions_Value]
    run_as_user: _t.One[_RunAsUserStrategyOptions_Value]
    runtime_class: _t.One[_RuntimeClassStrategyOptions_Value]
    se_linux: _t.One[_SELinuxStrategyOptions_Value]
    supplemental_groups: _t.One[_SupplementalGroupsStrategyOptions_Value]
    volumes: _t.Many[str]

class PodSecurityPolicySpecArgsBuilder(_t.Builder[PodSecurityPolicySpecArgs]):
    def __init__(self, base: _PodSecurityPolicySpec_Value = ..., /, **fields: Unpack[_PodSecurityPolicySpec_Keywords]) -> None: ...
    def allow_privilege_escalation(self, value: _t.One[bool], /) -> Self: ...
    def allowed_capabilities(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def allowed_csi_drivers(self, key: str | int = ..., /, **fields: Unpack[_AllowedCSIDriver_Keywords]) -> AllowedCSIDriverArgsBuilder: ...
    @_overload
    def allowed_csi_drivers(self, value: _t.Many[_AllowedCSIDriver_Value], /) -> Self: ...
    @_overload
    def allowed_flex_volumes(self, /, **fields: Unpack[_AllowedFlexVolume_Keywords]) -> AllowedFlexVolumeArgsBuilder: ...
    @_overload
    def allowed_flex_volumes(self, value: _t.Many[_AllowedFlexVolume_Value], /) -> Self: ...
    @_overload
    def allowed_host_paths(self, /, **fields: Unpack[_AllowedHostPath_Keywords]) -> AllowedHostPathArgsBuilder: ...
    @_overload
    def allowed_host_paths(self, value: _t.Many[_AllowedHostPath_Value], /) -> Self: ...
    def allowed_proc_mount_types(self, *items: _t.Many[str]) -> Self: ...
    def allowed_unsafe_sysctls(self, *items: _t.Many[str]) -> Self: ...
    def default_add_capabilities(self, *items: _t.Many[str]) -> Self: ...
    def default_allow_privilege_escalation(self, value: _t.One[bool], /) -> Self: ...
    def forbidden_sysctls(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def fs_group(self, /, **fields: Unpack[_FSGroupStrategyOptions_Keywords]) -> FSGroupStrategyOptionsArgsBuilder: ...
    @_overload
    def fs_group(self, value: _t.One[_FSGroupStrategyOptions_Value], /) -> Self: ...
    def host_ipc(self, value: _t.One[bool], /) -> Self: ...
    def host_network(self, value: _t.One[bool], /) -> Self: ...
    def host_pid(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def host_ports(self, /, **fields: Unpack[_HostPortRange_Keywords]) -> HostPortRangeArgsBuilder: ...
    @_overload
    def host_ports(self, value: _t.Many[_HostPortRange_Value], /) -> Self: ...
    def privileged(self, value: _t.One[bool], /) -> Self: ...
    def read_only_root_filesystem(self, value: _t.One[bool], /) -> Self: ...
    def required_drop_capabilities(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def run_as_group(self, /, **fields: Unpack[_RunAsGroupStrategyOptions_Keywords]) -> RunAsGroupStrategyOptionsArgsBuilder: ...
    @_overload
    def run_as_group(self, value: _t.One[_RunAsGroupStrategyOptions_Value], /) -> Self: ...
    @_overload
    def run_as_user(self, /, **fields: Unpack[_RunAsUserStrategyOptions_Keywords]) -> RunAsUserStrategyOptionsArgsBuilder: ...
    @_overload
    def run_as_user(self, value: _t.One[_RunAsUserStrategyOptions_Value], /) -> Self: ...
    @_overload
    def runtime_class(self, /, **fields: Unpack[_RuntimeClassStrategyOptions_Keywords]) -> RuntimeClassStrategyOptionsArgsBuilder: ...
    @_overload
    def runtime_class(self, value: _t.One[_RuntimeClassStrategyOptions_Value], /) -> Self: ...
    @_overload
    def se_linux(self, /, **fields: Unpack[_SELinuxStrategyOptions_Keywords]) -> SELinuxStrategyOptionsArgsBuilder: ...
    @_overload
    def se_linux(self, value: _t.One[_SELinuxStrategyOptions_Value], /) -> Self: ...
    @_overload
    def supplemental_groups(self, /, **fields: Unpack[_SupplementalGroupsStrategyOptions_Keywords]) -> SupplementalGroupsStrategyOptionsArgsBuilder: ...
    @_overload
    def supplemental_groups(self, value: _t.One[_SupplementalGroupsStrategyOptions_Value], /) -> Self: ...
    def volumes(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ReplicaSetArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["ReplicaSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ReplicaSetSpecArgs] = None
    status: _t.Held[ReplicaSetStatusArgs] = None

class _ReplicaSet_Own(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ReplicaSet"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ReplicaSetSpec_Value]

class _ReplicaSet_Keywords(_ReplicaSet_Own, total=False):
    status: _t.One[_ReplicaSetStatus_Value]

class _ReplicaSet_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ReplicaSet"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ReplicaSetSpec_Keywords]) -> ReplicaSetSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ReplicaSetSpec_Value], /) -> Self: ...

class ReplicaSetArgsBuilder(_ReplicaSet_Fields, _t.Builder[ReplicaSetArgs]):
    def __init__(self, base: _ReplicaSet_Value = ..., /, **fields: Unpack[_ReplicaSet_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ReplicaSetStatus_Keywords]) -> ReplicaSetStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ReplicaSetStatus_Value], /) -> Self: ...

class _ReplicaSet_Factory(_t.Factory[_sdk.extensions.v1beta1.ReplicaSet]):
    def __call__(self, name: str, args: _ReplicaSet_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicaSet_Own]) -> ReplicaSetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ReplicaSetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    kind: _t.Held[Literal["ReplicaSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ReplicaSetSpecArgs] = None

class ReplicaSetPatchArgsBuilder(_ReplicaSet_Fields, _t.Builder[ReplicaSetPatchArgs]):
    def __init__(self, base: _ReplicaSet_Value | ReplicaSetPatchArgs | ReplicaSetPatchArgsBuilder = ..., /, **fields: Unpack[_ReplicaSet_Own]) -> None: ...

class _ReplicaSetPatch_Factory(_t.Factory[_sdk.extensions.v1beta1.ReplicaSetPatch]):
    def __call__(self, name: str, args: _ReplicaSet_Value | ReplicaSetPatchArgs | ReplicaSetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicaSet_Own]) -> ReplicaSetPatchResourceBuilder: ...

class ReplicaSetResourceBuilder(_ReplicaSet_Fields, _t.ResourceBuilder[ReplicaSetArgs, _sdk.extensions.v1beta1.ReplicaSet]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class ReplicaSetPatchResourceBuilder(_ReplicaSet_Fields, _t.ResourceBuilder[ReplicaSetPatchArgs, _sdk.extensions.v1beta1.ReplicaSetPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class ReplicaSetConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _ReplicaSetCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class ReplicaSetConditionArgsBuilder(_t.Builder[ReplicaSetConditionArgs]):
    def __init__(self, base: _ReplicaSetCondition_Value = ..., /, **fields: Unpack[_ReplicaSetCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ReplicaSetListArgs(_t.Args):
    api_version: _t.Held[Literal["extensions/v1beta1"]] = None
    items: _t.HeldList[ReplicaSetArgs] = None
    kind: _t.Held[Literal["ReplicaSetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ReplicaSetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["extensions/v1beta1"] | _t.LateText]
    items: _t.Many[_ReplicaSet_Value]
    kind: _t.One[Literal["ReplicaSetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ReplicaSetList_Fields:
    def api_version(self, value: _t.One[Literal["extensions/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ReplicaSet_Keywords]) -> ReplicaSetArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ReplicaSet_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ReplicaSetList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ReplicaSetListArgsBuilder(_ReplicaSetList_Fields, _t.Builder[ReplicaSetListArgs]):
    def __init__(self, base: _ReplicaSetList_Value = ..., /, **fields: Unpack[_ReplicaSetList_Keywords]) -> None: ...

class _ReplicaSetList_Factory(_t.Factory[_sdk.extensions.v1beta1.ReplicaSetList]):
    def __call__(self, name: str, args: _ReplicaSetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicaSetList_Keywords]) -> ReplicaSetListResourceBuilder: ...

class ReplicaSetListResourceBuilder(_ReplicaSetList_Fields, _t.ResourceBuilder[ReplicaSetListArgs, _sdk.extensions.v1beta1.ReplicaSetList]): ...

@_attrs.frozen(kw_only=True)
class ReplicaSetSpecArgs(_t.Args):
    min_ready_seconds: _t.Held[int] = None
    replicas: _t.Held[int] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    template: _t.Held[_core_v1.PodTemplateSpecArgs] = None

class _ReplicaSetSpec_Keywords(TypedDict, total=False):
    min_ready_seconds: _t.One[int]
    replicas: _t.One[int]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    template: _t.One[_core_v1._PodTemplateSpec_Value]

class ReplicaSetSpecArgsBuilder(_t.Builder[ReplicaSetSpecArgs]):
    def __init__(self, base: _ReplicaSetSpec_Value = ..., /, **fields: Unpack[_ReplicaSetSpec_Keywords]) -> None: ...
    def min_ready_seconds(self, value: _t.One[int], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def template(self, /, **fields: Unpack[_core_v1._PodTemplateSpec_Keywords]) -> _core_v1.PodTemplateSpecArgsBuilder: ...
    @_overload
    def template(self, value: _t.One[_core_v1._PodTemplateSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ReplicaSetStatusArgs(_t.Args):
    available_replicas: _t.Held[int] = None
    conditions: _t.HeldList[ReplicaSetConditionArgs] = None
    fully_labeled_replicas: _t.Held[int] = None
    observed_generation: _t.Held[int] = None
    ready_replicas: _t.Held[int] = None
    replicas: _t.Held[int] = None

class _ReplicaSetStatus_Keywords(TypedDict, total=False):
    available_replicas: _t.One[int]
    conditions: _t.Many[_ReplicaSetCondition_Value]
    fully_labeled_replicas: _t.One[int]
    observed_generation: _t.One[int]
    ready_replicas: _t.One[int]
    replicas: _t.One[int]

class ReplicaSetStatusArgsBuilder(_t.Builder[ReplicaSetStatusArgs]):
    def __init__(self, base: _ReplicaSetStatus_Value = ..., /, **fields: Unpack[_ReplicaSetStatus_Keywords]) -> None: ...
    def available_replicas(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_ReplicaSetCondition_Keywords]) -> ReplicaSetConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_ReplicaSetCondition_Value], /) -> Self: ...
    def fully_labeled_replicas(self, value: _t.One[int], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def ready_replicas(self, value: _t.One[int], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RollbackConfigArgs(_t.Args):
    revision: _t.Held[int] = None

class _RollbackConfig_Keywords(TypedDict, total=False):
    revision: _t.One[int]

class RollbackConfigArgsBuilder(_t.Builder[RollbackConfigArgs]):
    def __init__(self, base: _RollbackConfig_Value = ..., /, **fields: Unpack[_RollbackConfig_Keywords]) -> None: ...
    def revision(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RollingUpdateDaemonSetArgs(_t.Args):
    max_unavailable: _t.Held[int | str] = None

class _RollingUpdateDaemonSet_Keywords(TypedDict, total=False):
    max_unavailable: _t.One[int | str]

class RollingUpdateDaemonSetArgsBuilder(_t.Builder[RollingUpdateDaemonSetArgs]):
    def __init__(self, base: _RollingUpdateDaemonSet_Value = ..., /, **fields: Unpack[_RollingUpdateDaemonSet_Keywords]) -> None: ...
    def max_unavailable(self, value: _t.One[int | str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RollingUpdateDeploymentArgs(_t.Args):
    max_surge: _t.Held[int | str] = None
    max_unavailable: _t.Held[int | str] = None

class _RollingUpdateDeployment_Keywords(TypedDict, total=False):
    max_surge: _t.One[int | str]
    max_unavailable: _t.One[int | str]

class RollingUpdateDeploymentArgsBuilder(_t.Builder[RollingUpdateDeploymentArgs]):
    def __init__(self, base: _RollingUpdateDeployment_Value = ..., /, **fields: Unpack[_RollingUpdateDeployment_Keywords]) -> None: ...
    def max_surge(self, value: _t.One[int | str], /) -> Self: ...
    def max_unavailable(self, value: _t.One[int | str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RunAsGroupStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _RunAsGroupStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class RunAsGroupStrategyOptionsArgsBuilder(_t.Builder[RunAsGroupStrategyOptionsArgs]):
    def __init__(self, base: _RunAsGroupStrategyOptions_Value = ..., /, **fields: Unpack[_RunAsGroupStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RunAsUserStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _RunAsUserStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class RunAsUserStrategyOptionsArgsBuilder(_t.Builder[RunAsUserStrategyOptionsArgs]):
    def __init__(self, base: _RunAsUserStrategyOptions_Value = ..., /, **fields: Unpack[_RunAsUserStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RuntimeClassStrategyOptionsArgs(_t.Args):
    allowed_runtime_class_names: _t.HeldList[str] = None
    default_runtime_class_name: _t.Held[str] = None

class _RuntimeClassStrategyOptions_Keywords(TypedDict, total=False):
    allowed_runtime_class_names: _t.Many[str]
    default_runtime_class_name: _t.One[str]

class RuntimeClassStrategyOptionsArgsBuilder(_t.Builder[RuntimeClassStrategyOptionsArgs]):
    def __init__(self, base: _RuntimeClassStrategyOptions_Value = ..., /, **fields: Unpack[_RuntimeClassStrategyOptions_Keywords]) -> None: ...
    def allowed_runtime_class_names(self, *items: _t.Many[str]) -> Self: ...
    def default_runtime_class_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SELinuxStrategyOptionsArgs(_t.Args):
    rule: _t.Held[str] = None
    se_linux_options: _t.Held[_core_v1.SELinuxOptionsArgs] = None

class _SELinuxStrategyOptions_Keywords(TypedDict, total=False):
    rule: _t.One[str]
    se_linux_options: _t.One[_core_v1._SELinuxOptions_Value]

class SELinuxStrategyOptionsArgsBuilder(_t.Builder[SELinuxStrategyOptionsArgs]):
    def __init__(self, base: _SELinuxStrategyOptions_Value = ..., /, **fields: Unpack[_SELinuxStrategyOptions_Keywords]) -> None: ...
    def rule(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def se_linux_options(self, /, **fields: Unpack[_core_v1._SELinuxOptions_Keywords]) -> _core_v1.SELinuxOptionsArgsBuilder: ...
    @_overload
    def se_linux_options(self, value: _t.One[_core_v1._SELinuxOptions_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SupplementalGroupsStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _SupplementalGroupsStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class SupplementalGroupsStrategyOptionsArgsBuilder(_t.Builder[SupplementalGroupsStrategyOptionsArgs]):
    def __init__(self, base: _SupplementalGroupsStrategyOptions_Value = ..., /, **fields: Unpack[_SupplementalGroupsStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

_AllowedCSIDriver_Value: TypeAlias = AllowedCSIDriverArgs | AllowedCSIDriverArgsBuilder | _t.Data | _sdk.extensions.v1beta1.AllowedCSIDriverArgs | _sdk.extensions.v1beta1.AllowedCSIDriverPatchArgs
_AllowedFlexVolume_Value: TypeAlias = AllowedFlexVolumeArgs | AllowedFlexVolumeArgsBuilder | _t.Data | _sdk.extensions.v1beta1.AllowedFlexVolumeArgs | _sdk.extensions.v1beta1.AllowedFlexVolumePatchArgs
_AllowedHostPath_Value: TypeAlias = AllowedHostPathArgs | AllowedHostPathArgsBuilder | _t.Data | _sdk.extensions.v1beta1.AllowedHostPathArgs | _sdk.extensions.v1beta1.AllowedHostPathPatchArgs
_DaemonSet_Value: TypeAlias = DaemonSetArgs | DaemonSetArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DaemonSetArgs | _sdk.extensions.v1beta1.DaemonSetPatchArgs | _sdk.extensions.v1beta1.DaemonSetInitArgs
_DaemonSetCondition_Value: TypeAlias = DaemonSetConditionArgs | DaemonSetConditionArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DaemonSetConditionArgs
_DaemonSetList_Value: TypeAlias = DaemonSetListArgs | DaemonSetListArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DaemonSetListArgs
_DaemonSetSpec_Value: TypeAlias = DaemonSetSpecArgs | DaemonSetSpecArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DaemonSetSpecArgs | _sdk.extensions.v1beta1.DaemonSetSpecPatchArgs
_DaemonSetStatus_Value: TypeAlias = DaemonSetStatusArgs | DaemonSetStatusArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DaemonSetStatusArgs
_DaemonSetUpdateStrategy_Value: TypeAlias = DaemonSetUpdateStrategyArgs | DaemonSetUpdateStrategyArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DaemonSetUpdateStrategyArgs | _sdk.extensions.v1beta1.DaemonSetUpdateStrategyPatchArgs
_Deployment_Value: TypeAlias = DeploymentArgs | DeploymentArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DeploymentArgs | _sdk.extensions.v1beta1.DeploymentPatchArgs | _sdk.extensions.v1beta1.DeploymentInitArgs
_DeploymentCondition_Value: TypeAlias = DeploymentConditionArgs | DeploymentConditionArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DeploymentConditionArgs
_DeploymentList_Value: TypeAlias = DeploymentListArgs | DeploymentListArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DeploymentListArgs
_DeploymentSpec_Value: TypeAlias = DeploymentSpecArgs | DeploymentSpecArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DeploymentSpecArgs | _sdk.extensions.v1beta1.DeploymentSpecPatchArgs
_DeploymentStatus_Value: TypeAlias = DeploymentStatusArgs | DeploymentStatusArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DeploymentStatusArgs
_DeploymentStrategy_Value: TypeAlias = DeploymentStrategyArgs | DeploymentStrategyArgsBuilder | _t.Data | _sdk.extensions.v1beta1.DeploymentStrategyArgs | _sdk.extensions.v1beta1.DeploymentStrategyPatchArgs
_FSGroupStrategyOptions_Value: TypeAlias = FSGroupStrategyOptionsArgs | FSGroupStrategyOptionsArgsBuilder | _t.Data | _sdk.extensions.v1beta1.FSGroupStrategyOptionsArgs | _sdk.extensions.v1beta1.FSGroupStrategyOptionsPatchArgs
_HTTPIngressPath_Value: TypeAlias = HTTPIngressPathArgs | HTTPIngressPathArgsBuilder | _t.Data | _sdk.extensions.v1beta1.HTTPIngressPathArgs | _sdk.extensions.v1beta1.HTTPIngressPathPatchArgs
_HTTPIngressRuleValue_Value: TypeAlias = HTTPIngressRuleValueArgs | HTTPIngressRuleValueArgsBuilder | _t.Data | _sdk.extensions.v1beta1.HTTPIngressRuleValueArgs | _sdk.extensions.v1beta1.HTTPIngressRuleValuePatchArgs
_HostPortRange_Value: TypeAlias = HostPortRangeArgs | HostPortRangeArgsBuilder | _t.Data | _sdk.extensions.v1beta1.HostPortRangeArgs | _sdk.extensions.v1beta1.HostPortRangePatchArgs
_IDRange_Value: TypeAlias = IDRangeArgs | IDRangeArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IDRangeArgs | _sdk.extensions.v1beta1.IDRangePatchArgs
_IPBlock_Value: TypeAlias = IPBlockArgs | IPBlockArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IPBlockArgs | _sdk.extensions.v1beta1.IPBlockPatchArgs
_Ingress_Value: TypeAlias = IngressArgs | IngressArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IngressArgs | _sdk.extensions.v1beta1.IngressPatchArgs | _sdk.extensions.v1beta1.IngressInitArgs
_IngressBackend_Value: TypeAlias = IngressBackendArgs | IngressBackendArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IngressBackendArgs | _sdk.extensions.v1beta1.IngressBackendPatchArgs
_IngressList_Value: TypeAlias = IngressListArgs | IngressListArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IngressListArgs
_IngressRule_Value: TypeAlias = IngressRuleArgs | IngressRuleArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IngressRuleArgs | _sdk.extensions.v1beta1.IngressRulePatchArgs
_IngressSpec_Value: TypeAlias = IngressSpecArgs | IngressSpecArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IngressSpecArgs | _sdk.extensions.v1beta1.IngressSpecPatchArgs
_IngressStatus_Value: TypeAlias = IngressStatusArgs | IngressStatusArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IngressStatusArgs
_IngressTLS_Value: TypeAlias = IngressTLSArgs | IngressTLSArgsBuilder | _t.Data | _sdk.extensions.v1beta1.IngressTLSArgs | _sdk.extensions.v1beta1.IngressTLSPatchArgs
_NetworkPolicy_Value: TypeAlias = NetworkPolicyArgs | NetworkPolicyArgsBuilder | _t.Data | _sdk.extensions.v1beta1.NetworkPolicyArgs | _sdk.extensions.v1beta1.NetworkPolicyPatchArgs | _sdk.extensions.v1beta1.NetworkPolicyInitArgs
_NetworkPolicyEgressRule_Value: TypeAlias = NetworkPolicyEgressRuleArgs | NetworkPolicyEgressRuleArgsBuilder | _t.Data | _sdk.extensions.v1beta1.NetworkPolicyEgressRuleArgs | _sdk.extensions.v1beta1.NetworkPolicyEgressRulePatchArgs
_NetworkPolicyIngressRule_Value: TypeAlias = NetworkPolicyIngressRuleArgs | NetworkPolicyIngressRuleArgsBuilder | _t.Data | _sdk.extensions.v1beta1.NetworkPolicyIngressRuleArgs | _sdk.extensions.v1beta1.NetworkPolicyIngressRulePatchArgs
_NetworkPolicyList_Value: TypeAlias = NetworkPolicyListArgs | NetworkPolicyListArgsBuilder | _t.Data | _sdk.extensions.v1beta1.NetworkPolicyListArgs
_NetworkPolicyPeer_Value: TypeAlias = NetworkPolicyPeerArgs | NetworkPolicyPeerArgsBuilder | _t.Data | _sdk.extensions.v1beta1.NetworkPolicyPeerArgs | _sdk.extensions.v1beta1.NetworkPolicyPeerPatchArgs
_NetworkPolicyPort_Value: TypeAlias = NetworkPolicyPortArgs | NetworkPolicyPortArgsBuilder | _t.Data | _sdk.extensions.v1beta1.NetworkPolicyPortArgs | _sdk.extensions.v1beta1.NetworkPolicyPortPatchArgs
_NetworkPolicySpec_Value: TypeAlias = NetworkPolicySpecArgs | NetworkPolicySpecArgsBuilder | _t.Data | _sdk.extensions.v1beta1.NetworkPolicySpecArgs | _sdk.extensions.v1beta1.NetworkPolicySpecPatchArgs
_PodSecurityPolicy_Value: TypeAlias = PodSecurityPolicyArgs | PodSecurityPolicyArgsBuilder | _t.Data | _sdk.extensions.v1beta1.PodSecurityPolicyArgs | _sdk.extensions.v1beta1.PodSecurityPolicyPatchArgs | _sdk.extensions.v1beta1.PodSecurityPolicyInitArgs
_PodSecurityPolicyList_Value: TypeAlias = PodSecurityPolicyListArgs | PodSecurityPolicyListArgsBuilder | _t.Data | _sdk.extensions.v1beta1.PodSecurityPolicyListArgs
_PodSecurityPolicySpec_Value: TypeAlias = PodSecurityPolicySpecArgs | PodSecurityPolicySpecArgsBuilder | _t.Data | _sdk.extensions.v1beta1.PodSecurityPolicySpecArgs | _sdk.extensions.v1beta1.PodSecurityPolicySpecPatchArgs
_ReplicaSet_Value: TypeAlias = ReplicaSetArgs | ReplicaSetArgsBuilder | _t.Data | _sdk.extensions.v1beta1.ReplicaSetArgs | _sdk.extensions.v1beta1.ReplicaSetPatchArgs | _sdk.extensions.v1beta1.ReplicaSetInitArgs
_ReplicaSetCondition_Value: TypeAlias = ReplicaSetConditionArgs | ReplicaSetConditionArgsBuilder | _t.Data | _sdk.extensions.v1beta1.ReplicaSetConditionArgs
_ReplicaSetList_Value: TypeAlias = ReplicaSetListArgs | ReplicaSetListArgsBuilder | _t.Data | _sdk.extensions.v1beta1.ReplicaSetListArgs
_ReplicaSetSpec_Value: TypeAlias = ReplicaSetSpecArgs | ReplicaSetSpecArgsBuilder | _t.Data | _sdk.extensions.v1beta1.ReplicaSetSpecArgs | _sdk.extensions.v1beta1.ReplicaSetSpecPatchArgs
_ReplicaSetStatus_Value: TypeAlias = ReplicaSetStatusArgs | ReplicaSetStatusArgsBuilder | _t.Data | _sdk.extensions.v1beta1.ReplicaSetStatusArgs
_RollbackConfig_Value: TypeAlias = RollbackConfigArgs | RollbackConfigArgsBuilder | _t.Data | _sdk.extensions.v1beta1.RollbackConfigArgs | _sdk.extensions.v1beta1.RollbackConfigPatchArgs
_RollingUpdateDaemonSet_Value: TypeAlias = RollingUpdateDaemonSetArgs | RollingUpdateDaemonSetArgsBuilder | _t.Data | _sdk.extensions.v1beta1.RollingUpdateDaemonSetArgs | _sdk.extensions.v1beta1.RollingUpdateDaemonSetPatchArgs
_RollingUpdateDeployment_Value: TypeAlias = RollingUpdateDeploymentArgs | RollingUpdateDeploymentArgsBuilder | _t.Data | _sdk.extensions.v1beta1.RollingUpdateDeploymentArgs | _sdk.extensions.v1beta1.RollingUpdateDeploymentPatchArgs
_RunAsGroupStrategyOptions_Value: TypeAlias = RunAsGroupStrategyOptionsArgs | RunAsGroupStrategyOptionsArgsBuilder | _t.Data | _sdk.extensions.v1beta1.RunAsGroupStrategyOptionsArgs | _sdk.extensions.v1beta1.RunAsGroupStrategyOptionsPatchArgs
_RunAsUserStrategyOptions_Value: TypeAlias = RunAsUserStrategyOptionsArgs | RunAsUserStrategyOptionsArgsBuilder | _t.Data | _sdk.extensions.v1beta1.RunAsUserStrategyOptionsArgs | _sdk.extensions.v1beta1.RunAsUserStrategyOptionsPatchArgs
_RuntimeClassStrategyOptions_Value: TypeAlias = RuntimeClassStrategyOptionsArgs | RuntimeClassStrategyOptionsArgsBuilder | _t.Data | _sdk.extensions.v1beta1.RuntimeClassStrategyOptionsArgs | _sdk.extensions.v1beta1.RuntimeClassStrategyOptionsPatchArgs
_SELinuxStrategyOptions_Value: TypeAlias = SELinuxStrategyOptionsArgs | SELinuxStrategyOptionsArgsBuilder | _t.Data | _sdk.extensions.v1beta1.SELinuxStrategyOptionsArgs | _sdk.extensions.v1beta1.SELinuxStrategyOptionsPatchArgs
_SupplementalGroupsStrategyOptions_Value: TypeAlias = SupplementalGroupsStrategyOptionsArgs | SupplementalGroupsStrategyOptionsArgsBuilder | _t.Data | _sdk.extensions.v1beta1.SupplementalGroupsStrategyOptionsArgs | _sdk.extensions.v1beta1.SupplementalGroupsStrategyOptionsPatchArgs

daemon_set: _DaemonSet_Factory
daemon_set_list: _DaemonSetList_Factory
daemon_set_patch: _DaemonSetPatch_Factory
deployment: _Deployment_Factory
deployment_list: _DeploymentList_Factory
deployment_patch: _DeploymentPatch_Factory
ingress: _Ingress_Factory
ingress_list: _IngressList_Factory
ingress_patch: _IngressPatch_Factory
network_policy: _NetworkPolicy_Factory
network_policy_list: _NetworkPolicyList_Factory
network_policy_patch: _NetworkPolicyPatch_Factory
pod_security_policy: _PodSecurityPolicy_Factory
pod_security_policy_list: _PodSecurityPolicyList_Factory
pod_security_policy_patch: _PodSecurityPolicyPatch_Factory
replica_set: _ReplicaSet_Factory
replica_set_list: _ReplicaSetList_Factory
replica_set_patch: _ReplicaSetPatch_Factory
