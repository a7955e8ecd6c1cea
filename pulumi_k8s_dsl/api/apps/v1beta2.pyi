# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Any, Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.core import v1 as _core_v1
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class ControllerRevisionArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    data: Any = None
    kind: _t.Held[Literal["ControllerRevision"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    revision: _t.Held[int] = None

class _ControllerRevision_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    data: object
    kind: _t.One[Literal["ControllerRevision"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    revision: _t.One[int]

class _ControllerRevision_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
    def data(self, value: object = ..., /, **entries: object) -> Self: ...
    def kind(self, value: _t.One[Literal["ControllerRevision"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def revision(self, value: _t.One[int], /) -> Self: ...

class ControllerRevisionArgsBuilder(_ControllerRevision_Fields, _t.Builder[ControllerRevisionArgs]):
    def __init__(self, base: _ControllerRevision_Value = ..., /, **fields: Unpack[_ControllerRevision_Keywords]) -> None: ...

class _ControllerRevision_Factory(_t.Factory[_sdk.apps.v1beta2.ControllerRevision]):
    def __call__(self, name: str, args: _ControllerRevision_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ControllerRevision_Keywords]) -> ControllerRevisionResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ControllerRevisionPatchArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    data: Any = None
    kind: _t.Held[Literal["ControllerRevision"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    revision: _t.Held[int] = None

class ControllerRevisionPatchArgsBuilder(_ControllerRevision_Fields, _t.Builder[ControllerRevisionPatchArgs]):
    def __init__(self, base: _ControllerRevision_Value | ControllerRevisionPatchArgs | ControllerRevisionPatchArgsBuilder = ..., /, **fields: Unpack[_ControllerRevision_Keywords]) -> None: ...

class _ControllerRevisionPatch_Factory(_t.Factory[_sdk.apps.v1beta2.ControllerRevisionPatch]):
    def __call__(self, name: str, args: _ControllerRevision_Value | ControllerRevisionPatchArgs | ControllerRevisionPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ControllerRevision_Keywords]) -> ControllerRevisionPatchResourceBuilder: ...

class ControllerRevisionResourceBuilder(_ControllerRevision_Fields, _t.ResourceBuilder[ControllerRevisionArgs, _sdk.apps.v1beta2.ControllerRevision]): ...
class ControllerRevisionPatchResourceBuilder(_ControllerRevision_Fields, _t.ResourceBuilder[ControllerRevisionPatchArgs, _sdk.apps.v1beta2.ControllerRevisionPatch]): ...

@_attrs.frozen(kw_only=True)
class ControllerRevisionListArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    items: _t.HeldList[ControllerRevisionArgs] = None
    kind: _t.Held[Literal["ControllerRevisionList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ControllerRevisionList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    items: _t.Many[_ControllerRevision_Value]
    kind: _t.One[Literal["ControllerRevisionList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ControllerRevisionList_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ControllerRevision_Keywords]) -> ControllerRevisionArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ControllerRevision_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ControllerRevisionList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ControllerRevisionListArgsBuilder(_ControllerRevisionList_Fields, _t.Builder[ControllerRevisionListArgs]):
    def __init__(self, base: _ControllerRevisionList_Value = ..., /, **fields: Unpack[_ControllerRevisionList_Keywords]) -> None: ...

class _ControllerRevisionList_Factory(_t.Factory[_sdk.apps.v1beta2.ControllerRevisionList]):
    def __call__(self, name: str, args: _ControllerRevisionList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ControllerRevisionList_Keywords]) -> ControllerRevisionListResourceBuilder: ...

class ControllerRevisionListResourceBuilder(_ControllerRevisionList_Fields, _t.ResourceBuilder[ControllerRevisionListArgs, _sdk.apps.v1beta2.ControllerRevisionList]): ...

@_attrs.frozen(kw_only=True)
class DaemonSetArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["DaemonSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DaemonSetSpecArgs] = None
    status: _t.Held[DaemonSetStatusArgs] = None

class _DaemonSet_Own(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    kind: _t.One[Literal["DaemonSet"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DaemonSetSpec_Value]

class _DaemonSet_Keywords(_DaemonSet_Own, total=False):
    status: _t.One[_DaemonSetStatus_Value]

class _DaemonSet_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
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

class _DaemonSet_Factory(_t.Factory[_sdk.apps.v1beta2.DaemonSet]):
    def __call__(self, name: str, args: _DaemonSet_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DaemonSet_Own]) -> DaemonSetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DaemonSetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["DaemonSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DaemonSetSpecArgs] = None

class DaemonSetPatchArgsBuilder(_DaemonSet_Fields, _t.Builder[DaemonSetPatchArgs]):
    def __init__(self, base: _DaemonSet_Value | DaemonSetPatchArgs | DaemonSetPatchArgsBuilder = ..., /, **fields: Unpack[_DaemonSet_Own]) -> None: ...

class _DaemonSetPatch_Factory(_t.Factory[_sdk.apps.v1beta2.DaemonSetPatch]):
    def __call__(self, name: str, args: _DaemonSet_Value | DaemonSetPatchArgs | DaemonSetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DaemonSet_Own]) -> DaemonSetPatchResourceBuilder: ...

class DaemonSetResourceBuilder(_DaemonSet_Fields, _t.ResourceBuilder[DaemonSetArgs, _sdk.apps.v1beta2.DaemonSet]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class DaemonSetPatchResourceBuilder(_DaemonSet_Fields, _t.ResourceBuilder[DaemonSetPatchArgs, _sdk.apps.v1beta2.DaemonSetPatch]):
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
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    items: _t.HeldList[DaemonSetArgs] = None
    kind: _t.Held[Literal["DaemonSetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DaemonSetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    items: _t.Many[_DaemonSet_Value]
    kind: _t.One[Literal["DaemonSetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DaemonSetList_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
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

class _DaemonSetList_Factory(_t.Factory[_sdk.apps.v1beta2.DaemonSetList]):
    def __call__(self, name: str, args: _DaemonSetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DaemonSetList_Keywords]) -> DaemonSetListResourceBuilder: ...

class DaemonSetListResourceBuilder(_DaemonSetList_Fields, _t.ResourceBuilder[DaemonSetListArgs, _sdk.apps.v1beta2.DaemonSetList]): ...

@_attrs.frozen(kw_only=True)
class DaemonSetSpecArgs(_t.Args):
    min_ready_seconds: _t.Held[int] = None
    revision_history_limit: _t.Held[int] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    template: _t.Held[_core_v1.PodTemplateSpecArgs] = None
    update_strategy: _t.Held[DaemonSetUpdateStrategyArgs] = None

class _DaemonSetSpec_Keywords(TypedDict, total=False):
    min_ready_seconds: _t.One[int]
    revision_history_limit: _t.One[int]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    template: _t.One[_core_v1._PodTemplateSpec_Value]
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
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["Deployment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeploymentSpecArgs] = None
    status: _t.Held[DeploymentStatusArgs] = None

class _Deployment_Own(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    kind: _t.One[Literal["Deployment"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DeploymentSpec_Value]

class _Deployment_Keywords(_Deployment_Own, total=False):
    status: _t.One[_DeploymentStatus_Value]

class _Deployment_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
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

class _Deployment_Factory(_t.Factory[_sdk.apps.v1beta2.Deployment]):
    def __call__(self, name: str, args: _Deployment_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Deployment_Own]) -> DeploymentResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DeploymentPatchArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["Deployment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeploymentSpecArgs] = None

class DeploymentPatchArgsBuilder(_Deployment_Fields, _t.Builder[DeploymentPatchArgs]):
    def __init__(self, base: _Deployment_Value | DeploymentPatchArgs | DeploymentPatchArgsBuilder = ..., /, **fields: Unpack[_Deployment_Own]) -> None: ...

class _DeploymentPatch_Factory(_t.Factory[_sdk.apps.v1beta2.DeploymentPatch]):
    def __call__(self, name: str, args: _Deployment_Value | DeploymentPatchArgs | DeploymentPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Deployment_Own]) -> DeploymentPatchResourceBuilder: ...

class DeploymentResourceBuilder(_Deployment_Fields, _t.ResourceBuilder[DeploymentArgs, _sdk.apps.v1beta2.Deployment]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class DeploymentPatchResourceBuilder(_Deployment_Fields, _t.ResourceBuilder[DeploymentPatchArgs, _sdk.apps.v1beta2.DeploymentPatch]):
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
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    items: _t.HeldList[DeploymentArgs] = None
    kind: _t.Held[Literal["DeploymentList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DeploymentList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    items: _t.Many[_Deployment_Value]
    kind: _t.One[Literal["DeploymentList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DeploymentList_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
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

class _DeploymentList_Factory(_t.Factory[_sdk.apps.v1beta2.DeploymentList]):
    def __call__(self, name: str, args: _DeploymentList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeploymentList_Keywords]) -> DeploymentListResourceBuilder: ...

class DeploymentListResourceBuilder(_DeploymentList_Fields, _t.ResourceBuilder[DeploymentListArgs, _sdk.apps.v1beta2.DeploymentList]): ...

@_attrs.frozen(kw_only=True)
class DeploymentSpecArgs(_t.Args):
    min_ready_seconds: _t.Held[int] = None
    paused: _t.Held[bool] = None
    progress_deadline_seconds: _t.Held[int] = None
    replicas: _t.Held[int] = None
    revision_history_limit: _t.Held[int] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    strategy: _t.Held[DeploymentStrategyArgs] = None
    template: _t.Held[_core_v1.PodTemplateSpecArgs] = None

class _DeploymentSpec_Keywords(TypedDict, total=False):
    min_ready_seconds: _t.One[int]
    paused: _t.One[bool]
    progress_deadline_seconds: _t.One[int]
    replicas: _t.One[int]
    revision_history_limit: _t.One[int]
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
class ReplicaSetArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["ReplicaSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ReplicaSetSpecArgs] = None
    status: _t.Held[ReplicaSetStatusArgs] = None

class _ReplicaSet_Own(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    kind: _t.One[Literal["ReplicaSet"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ReplicaSetSpec_Value]

class _ReplicaSet_Keywords(_ReplicaSet_Own, total=False):
    status: _t.One[_ReplicaSetStatus_Value]

class _ReplicaSet_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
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

class _ReplicaSet_Factory(_t.Factory[_sdk.apps.v1beta2.ReplicaSet]):
    def __call__(self, name: str, args: _ReplicaSet_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicaSet_Own]) -> ReplicaSetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ReplicaSetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["ReplicaSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ReplicaSetSpecArgs] = None

class ReplicaSetPatchArgsBuilder(_ReplicaSet_Fields, _t.Builder[ReplicaSetPatchArgs]):
    def __init__(self, base: _ReplicaSet_Value | ReplicaSetPatchArgs | ReplicaSetPatchArgsBuilder = ..., /, **fields: Unpack[_ReplicaSet_Own]) -> None: ...

class _ReplicaSetPatch_Factory(_t.Factory[_sdk.apps.v1beta2.ReplicaSetPatch]):
    def __call__(self, name: str, args: _ReplicaSet_Value | ReplicaSetPatchArgs | ReplicaSetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicaSet_Own]) -> ReplicaSetPatchResourceBuilder: ...

class ReplicaSetResourceBuilder(_ReplicaSet_Fields, _t.ResourceBuilder[ReplicaSetArgs, _sdk.apps.v1beta2.ReplicaSet]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class ReplicaSetPatchResourceBuilder(_ReplicaSet_Fields, _t.ResourceBuilder[ReplicaSetPatchArgs, _sdk.apps.v1beta2.ReplicaSetPatch]):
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
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    items: _t.HeldList[ReplicaSetArgs] = None
    kind: _t.Held[Literal["ReplicaSetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ReplicaSetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    items: _t.Many[_ReplicaSet_Value]
    kind: _t.One[Literal["ReplicaSetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ReplicaSetList_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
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

class _ReplicaSetList_Factory(_t.Factory[_sdk.apps.v1beta2.ReplicaSetList]):
    def __call__(self, name: str, args: _ReplicaSetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicaSetList_Keywords]) -> ReplicaSetListResourceBuilder: ...

class ReplicaSetListResourceBuilder(_ReplicaSetList_Fields, _t.ResourceBuilder[ReplicaSetListArgs, _sdk.apps.v1beta2.ReplicaSetList]): ...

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
class RollingUpdateStatefulSetStrategyArgs(_t.Args):
    partition: _t.Held[int] = None

class _RollingUpdateStatefulSetStrategy_Keywords(TypedDict, total=False):
    partition: _t.One[int]

class RollingUpdateStatefulSetStrategyArgsBuilder(_t.Builder[RollingUpdateStatefulSetStrategyArgs]):
    def __init__(self, base: _RollingUpdateStatefulSetStrategy_Value = ..., /, **fields: Unpack[_RollingUpdateStatefulSetStrategy_Keywords]) -> None: ...
    def partition(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StatefulSetArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["StatefulSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[StatefulSetSpecArgs] = None
    status: _t.Held[StatefulSetStatusArgs] = None

class _StatefulSet_Own(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    kind: _t.One[Literal["StatefulSet"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_StatefulSetSpec_Value]

class _StatefulSet_Keywords(_StatefulSet_Own, total=False):
    status: _t.One[_StatefulSetStatus_Value]

class _StatefulSet_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["StatefulSet"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_StatefulSetSpec_Keywords]) -> StatefulSetSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_StatefulSetSpec_Value], /) -> Self: ...

class StatefulSetArgsBuilder(_StatefulSet_Fields, _t.Builder[StatefulSetArgs]):
    def __init__(self, base: _StatefulSet_Value = ..., /, **fields: Unpack[_StatefulSet_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_StatefulSetStatus_Keywords]) -> StatefulSetStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_StatefulSetStatus_Value], /) -> Self: ...

class _StatefulSet_Factory(_t.Factory[_sdk.apps.v1beta2.StatefulSet]):
    def __call__(self, name: str, args: _StatefulSet_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StatefulSet_Own]) -> StatefulSetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class StatefulSetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    kind: _t.Held[Literal["StatefulSet"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[StatefulSetSpecArgs] = None

class StatefulSetPatchArgsBuilder(_StatefulSet_Fields, _t.Builder[StatefulSetPatchArgs]):
    def __init__(self, base: _StatefulSet_Value | StatefulSetPatchArgs | StatefulSetPatchArgsBuilder = ..., /, **fields: Unpack[_StatefulSet_Own]) -> None: ...

class _StatefulSetPatch_Factory(_t.Factory[_sdk.apps.v1beta2.StatefulSetPatch]):
    def __call__(self, name: str, args: _StatefulSet_Value | StatefulSetPatchArgs | StatefulSetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StatefulSet_Own]) -> StatefulSetPatchResourceBuilder: ...

class StatefulSetResourceBuilder(_StatefulSet_Fields, _t.ResourceBuilder[StatefulSetArgs, _sdk.apps.v1beta2.StatefulSet]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class StatefulSetPatchResourceBuilder(_StatefulSet_Fields, _t.ResourceBuilder[StatefulSetPatchArgs, _sdk.apps.v1beta2.StatefulSetPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class StatefulSetConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _StatefulSetCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class StatefulSetConditionArgsBuilder(_t.Builder[StatefulSetConditionArgs]):
    def __init__(self, base: _StatefulSetCondition_Value = ..., /, **fields: Unpack[_StatefulSetCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StatefulSetListArgs(_t.Args):
    api_version: _t.Held[Literal["apps/v1beta2"]] = None
    items: _t.HeldList[StatefulSetArgs] = None
    kind: _t.Held[Literal["StatefulSetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _StatefulSetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apps/v1beta2"] | _t.LateText]
    items: _t.Many[_StatefulSet_Value]
    kind: _t.One[Literal["StatefulSetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _StatefulSetList_Fields:
    def api_version(self, value: _t.One[Literal["apps/v1beta2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_StatefulSet_Keywords]) -> StatefulSetArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_StatefulSet_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["StatefulSetList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class StatefulSetListArgsBuilder(_StatefulSetList_Fields, _t.Builder[StatefulSetListArgs]):
    def __init__(self, base: _StatefulSetList_Value = ..., /, **fields: Unpack[_StatefulSetList_Keywords]) -> None: ...

class _StatefulSetList_Factory(_t.Factory[_sdk.apps.v1beta2.StatefulSetList]):
    def __call__(self, name: str, args: _StatefulSetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StatefulSetList_Keywords]) -> StatefulSetListResourceBuilder: ...

class StatefulSetListResourceBuilder(_StatefulSetList_Fields, _t.ResourceBuilder[StatefulSetListArgs, _sdk.apps.v1beta2.StatefulSetList]): ...

@_attrs.frozen(kw_only=True)
class StatefulSetSpecArgs(_t.Args):
    pod_management_policy: _t.Held[str] = None
    replicas: _t.Held[int] = None
    revision_history_limit: _t.Held[int] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    service_name: _t.Held[str] = None
    template: _t.Held[_core_v1.PodTemplateSpecArgs] = None
    update_strategy: _t.Held[StatefulSetUpdateStrategyArgs] = None
    volume_claim_templates: _t.HeldList[_core_v1.PersistentVolumeClaimArgs] = None

class _StatefulSetSpec_Keywords(TypedDict, total=False):
    pod_management_policy: _t.One[str]
    replicas: _t.One[int]
    revision_history_limit: _t.One[int]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    service_name: _t.One[str | _t.Ref[_sdk.core.v1.Service]]
    template: _t.One[_core_v1._PodTemplateSpec_Value]
    update_strategy: _t.One[_StatefulSetUpdateStrategy_Value]
    volume_claim_templates: _t.Many[_core_v1._PersistentVolumeClaim_Value]

class StatefulSetSpecArgsBuilder(_t.Builder[StatefulSetSpecArgs]):
    def __init__(self, base: _StatefulSetSpec_Value = ..., /, **fields: Unpack[_StatefulSetSpec_Keywords]) -> None: ...
    def pod_management_policy(self, value: _t.One[str], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...
    def revision_history_limit(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def service_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Service]], /) -> Self: ...
    @_overload
    def template(self, /, **fields: Unpack[_core_v1._PodTemplateSpec_Keywords]) -> _core_v1.PodTemplateSpecArgsBuilder: ...
    @_overload
    def template(self, value: _t.One[_core_v1._PodTemplateSpec_Value], /) -> Self: ...
    @_overload
    def update_strategy(self, /, **fields: Unpack[_StatefulSetUpdateStrategy_Keywords]) -> StatefulSetUpdateStrategyArgsBuilder: ...
    @_overload
    def update_strategy(self, value: _t.One[_StatefulSetUpdateStrategy_Value], /) -> Self: ...
    @_overload
    def volume_claim_templates(self, /, **fields: Unpack[_core_v1._PersistentVolumeClaim_Keywords]) -> _core_v1.PersistentVolumeClaimArgsBuilder: ...
    @_overload
    def volume_claim_templates(self, value: _t.Many[_core_v1._PersistentVolumeClaim_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StatefulSetStatusArgs(_t.Args):
    collision_count: _t.Held[int] = None
    conditions: _t.HeldList[StatefulSetConditionArgs] = None
    current_replicas: _t.Held[int] = None
    current_revision: _t.Held[str] = None
    observed_generation: _t.Held[int] = None
    ready_replicas: _t.Held[int] = None
    replicas: _t.Held[int] = None
    update_revision: _t.Held[str] = None
    updated_replicas: _t.Held[int] = None

class _StatefulSetStatus_Keywords(TypedDict, total=False):
    collision_count: _t.One[int]
    conditions: _t.Many[_StatefulSetCondition_Value]
    current_replicas: _t.One[int]
    current_revision: _t.One[str]
    observed_generation: _t.One[int]
    ready_replicas: _t.One[int]
    replicas: _t.One[int]
    update_revision: _t.One[str]
    updated_replicas: _t.One[int]

class StatefulSetStatusArgsBuilder(_t.Builder[StatefulSetStatusArgs]):
    def __init__(self, base: _StatefulSetStatus_Value = ..., /, **fields: Unpack[_StatefulSetStatus_Keywords]) -> None: ...
    def collision_count(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_StatefulSetCondition_Keywords]) -> StatefulSetConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_StatefulSetCondition_Value], /) -> Self: ...
    def current_replicas(self, value: _t.One[int], /) -> Self: ...
    def current_revision(self, value: _t.One[str], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def ready_replicas(self, value: _t.One[int], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...
    def update_revision(self, value: _t.One[str], /) -> Self: ...
    def updated_replicas(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StatefulSetUpdateStrategyArgs(_t.Args):
    rolling_update: _t.Held[RollingUpdateStatefulSetStrategyArgs] = None
    type: _t.Held[str] = None

class _StatefulSetUpdateStrategy_Keywords(TypedDict, total=False):
    rolling_update: _t.One[_RollingUpdateStatefulSetStrategy_Value]
    type: _t.One[str]

class StatefulSetUpdateStrategyArgsBuilder(_t.Builder[StatefulSetUpdateStrategyArgs]):
    def __init__(self, base: _StatefulSetUpdateStrategy_Value = ..., /, **fields: Unpack[_StatefulSetUpdateStrategy_Keywords]) -> None: ...
    @_overload
    def rolling_update(self, /, **fields: Unpack[_RollingUpdateStatefulSetStrategy_Keywords]) -> RollingUpdateStatefulSetStrategyArgsBuilder: ...
    @_overload
    def rolling_update(self, value: _t.One[_RollingUpdateStatefulSetStrategy_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

_ControllerRevision_Value: TypeAlias = ControllerRevisionArgs | ControllerRevisionArgsBuilder | _t.Data | _sdk.apps.v1beta2.ControllerRevisionArgs | _sdk.apps.v1beta2.ControllerRevisionPatchArgs | _sdk.apps.v1beta2.ControllerRevisionInitArgs
_ControllerRevisionList_Value: TypeAlias = ControllerRevisionListArgs | ControllerRevisionListArgsBuilder | _t.Data | _sdk.apps.v1beta2.ControllerRevisionListArgs
_DaemonSet_Value: TypeAlias = DaemonSetArgs | DaemonSetArgsBuilder | _t.Data | _sdk.apps.v1beta2.DaemonSetArgs | _sdk.apps.v1beta2.DaemonSetPatchArgs | _sdk.apps.v1beta2.DaemonSetInitArgs
_DaemonSetCondition_Value: TypeAlias = DaemonSetConditionArgs | DaemonSetConditionArgsBuilder | _t.Data | _sdk.apps.v1beta2.DaemonSetConditionArgs
_DaemonSetList_Value: TypeAlias = DaemonSetListArgs | DaemonSetListArgsBuilder | _t.Data | _sdk.apps.v1beta2.DaemonSetListArgs
_DaemonSetSpec_Value: TypeAlias = DaemonSetSpecArgs | DaemonSetSpecArgsBuilder | _t.Data | _sdk.apps.v1beta2.DaemonSetSpecArgs | _sdk.apps.v1beta2.DaemonSetSpecPatchArgs
_DaemonSetStatus_Value: TypeAlias = DaemonSetStatusArgs | DaemonSetStatusArgsBuilder | _t.Data | _sdk.apps.v1beta2.DaemonSetStatusArgs
_DaemonSetUpdateStrategy_Value: TypeAlias = DaemonSetUpdateStrategyArgs | DaemonSetUpdateStrategyArgsBuilder | _t.Data | _sdk.apps.v1beta2.DaemonSetUpdateStrategyArgs | _sdk.apps.v1beta2.DaemonSetUpdateStrategyPatchArgs
_Deployment_Value: TypeAlias = DeploymentArgs | DeploymentArgsBuilder | _t.Data | _sdk.apps.v1beta2.DeploymentArgs | _sdk.apps.v1beta2.DeploymentPatchArgs | _sdk.apps.v1beta2.DeploymentInitArgs
_DeploymentCondition_Value: TypeAlias = DeploymentConditionArgs | DeploymentConditionArgsBuilder | _t.Data | _sdk.apps.v1beta2.DeploymentConditionArgs
_DeploymentList_Value: TypeAlias = DeploymentListArgs | DeploymentListArgsBuilder | _t.Data | _sdk.apps.v1beta2.DeploymentListArgs
_DeploymentSpec_Value: TypeAlias = DeploymentSpecArgs | DeploymentSpecArgsBuilder | _t.Data | _sdk.apps.v1beta2.DeploymentSpecArgs | _sdk.apps.v1beta2.DeploymentSpecPatchArgs
_DeploymentStatus_Value: TypeAlias = DeploymentStatusArgs | DeploymentStatusArgsBuilder | _t.Data | _sdk.apps.v1beta2.DeploymentStatusArgs
_DeploymentStrategy_Value: TypeAlias = DeploymentStrategyArgs | DeploymentStrategyArgsBuilder | _t.Data | _sdk.apps.v1beta2.DeploymentStrategyArgs | _sdk.apps.v1beta2.DeploymentStrategyPatchArgs
_ReplicaSet_Value: TypeAlias = ReplicaSetArgs | ReplicaSetArgsBuilder | _t.Data | _sdk.apps.v1beta2.ReplicaSetArgs | _sdk.apps.v1beta2.ReplicaSetPatchArgs | _sdk.apps.v1beta2.ReplicaSetInitArgs
_ReplicaSetCondition_Value: TypeAlias = ReplicaSetConditionArgs | ReplicaSetConditionArgsBuilder | _t.Data | _sdk.apps.v1beta2.ReplicaSetConditionArgs
_ReplicaSetList_Value: TypeAlias = ReplicaSetListArgs | ReplicaSetListArgsBuilder | _t.Data | _sdk.apps.v1beta2.ReplicaSetListArgs
_ReplicaSetSpec_Value: TypeAlias = ReplicaSetSpecArgs | ReplicaSetSpecArgsBuilder | _t.Data | _sdk.apps.v1beta2.ReplicaSetSpecArgs | _sdk.apps.v1beta2.ReplicaSetSpecPatchArgs
_ReplicaSetStatus_Value: TypeAlias = ReplicaSetStatusArgs | ReplicaSetStatusArgsBuilder | _t.Data | _sdk.apps.v1beta2.ReplicaSetStatusArgs
_RollingUpdateDaemonSet_Value: TypeAlias = RollingUpdateDaemonSetArgs | RollingUpdateDaemonSetArgsBuilder | _t.Data | _sdk.apps.v1beta2.RollingUpdateDaemonSetArgs | _sdk.apps.v1beta2.RollingUpdateDaemonSetPatchArgs
_RollingUpdateDeployment_Value: TypeAlias = RollingUpdateDeploymentArgs | RollingUpdateDeploymentArgsBuilder | _t.Data | _sdk.apps.v1beta2.RollingUpdateDeploymentArgs | _sdk.apps.v1beta2.RollingUpdateDeploymentPatchArgs
_RollingUpdateStatefulSetStrategy_Value: TypeAlias = RollingUpdateStatefulSetStrategyArgs | RollingUpdateStatefulSetStrategyArgsBuilder | _t.Data | _sdk.apps.v1beta2.RollingUpdateStatefulSetStrategyArgs | _sdk.apps.v1beta2.RollingUpdateStatefulSetStrategyPatchArgs
_StatefulSet_Value: TypeAlias = StatefulSetArgs | StatefulSetArgsBuilder | _t.Data | _sdk.apps.v1beta2.StatefulSetArgs | _sdk.apps.v1beta2.StatefulSetPatchArgs | _sdk.apps.v1beta2.StatefulSetInitArgs
_StatefulSetCondition_Value: TypeAlias = StatefulSetConditionArgs | StatefulSetConditionArgsBuilder | _t.Data | _sdk.apps.v1beta2.StatefulSetConditionArgs
_StatefulSetList_Value: TypeAlias = StatefulSetListArgs | StatefulSetListArgsBuilder | _t.Data | _sdk.apps.v1beta2.StatefulSetListArgs
_StatefulSetSpec_Value: TypeAlias = StatefulSetSpecArgs | StatefulSetSpecArgsBuilder | _t.Data | _sdk.apps.v1beta2.StatefulSetSpecArgs | _sdk.apps.v1beta2.StatefulSetSpecPatchArgs
_StatefulSetStatus_Value: TypeAlias = StatefulSetStatusArgs | StatefulSetStatusArgsBuilder | _t.Data | _sdk.apps.v1beta2.StatefulSetStatusArgs
_StatefulSetUpdateStrategy_Value: TypeAlias = StatefulSetUpdateStrategyArgs | StatefulSetUpdateStrategyArgsBuilder | _t.Data | _sdk.apps.v1beta2.StatefulSetUpdateStrategyArgs | _sdk.apps.v1beta2.StatefulSetUpdateStrategyPatchArgs

controller_revision: _ControllerRevision_Factory
controller_revision_list: _ControllerRevisionList_Factory
controller_revision_patch: _ControllerRevisionPatch_Factory
daemon_set: _DaemonSet_Factory
daemon_set_list: _DaemonSetList_Factory
daemon_set_patch: _DaemonSetPatch_Factory
deployment: _Deployment_Factory
deployment_list: _DeploymentList_Factory
deployment_patch: _DeploymentPatch_Factory
replica_set: _ReplicaSet_Factory
replica_set_list: _ReplicaSetList_Factory
replica_set_patch: _ReplicaSetPatch_Factory
stateful_set: _StatefulSet_Factory
stateful_set_list: _StatefulSetList_Factory
stateful_set_patch: _StatefulSetPatch_Factory
