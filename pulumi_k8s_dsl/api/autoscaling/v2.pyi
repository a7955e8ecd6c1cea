# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class ContainerResourceMetricSourceArgs(_t.Args):
    container: _t.Held[str] = None
    name: _t.Held[str] = None
    target: _t.Held[MetricTargetArgs] = None

class _ContainerResourceMetricSource_Keywords(TypedDict, total=False):
    container: _t.One[str]
    name: _t.One[str]
    target: _t.One[_MetricTarget_Value]

class ContainerResourceMetricSourceArgsBuilder(_t.Builder[ContainerResourceMetricSourceArgs]):
    def __init__(self, base: _ContainerResourceMetricSource_Value = ..., /, **fields: Unpack[_ContainerResourceMetricSource_Keywords]) -> None: ...
    def container(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_MetricTarget_Keywords]) -> MetricTargetArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_MetricTarget_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerResourceMetricStatusArgs(_t.Args):
    container: _t.Held[str] = None
    current: _t.Held[MetricValueStatusArgs] = None
    name: _t.Held[str] = None

class _ContainerResourceMetricStatus_Keywords(TypedDict, total=False):
    container: _t.One[str]
    current: _t.One[_MetricValueStatus_Value]
    name: _t.One[str]

class ContainerResourceMetricStatusArgsBuilder(_t.Builder[ContainerResourceMetricStatusArgs]):
    def __init__(self, base: _ContainerResourceMetricStatus_Value = ..., /, **fields: Unpack[_ContainerResourceMetricStatus_Keywords]) -> None: ...
    def container(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def current(self, /, **fields: Unpack[_MetricValueStatus_Keywords]) -> MetricValueStatusArgsBuilder: ...
    @_overload
    def current(self, value: _t.One[_MetricValueStatus_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CrossVersionObjectReferenceArgs(_t.Args):
    api_version: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None

class _CrossVersionObjectReference_Keywords(TypedDict, total=False):
    api_version: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str | _t.AnyObject]

class CrossVersionObjectReferenceArgsBuilder(_t.Builder[CrossVersionObjectReferenceArgs]):
    def __init__(self, base: _CrossVersionObjectReference_Value = ..., /, **fields: Unpack[_CrossVersionObjectReference_Keywords]) -> None: ...
    def api_version(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.AnyObject], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ExternalMetricSourceArgs(_t.Args):
    metric: _t.Held[MetricIdentifierArgs] = None
    target: _t.Held[MetricTargetArgs] = None

class _ExternalMetricSource_Keywords(TypedDict, total=False):
    metric: _t.One[_MetricIdentifier_Value]
    target: _t.One[_MetricTarget_Value]

class ExternalMetricSourceArgsBuilder(_t.Builder[ExternalMetricSourceArgs]):
    def __init__(self, base: _ExternalMetricSource_Value = ..., /, **fields: Unpack[_ExternalMetricSource_Keywords]) -> None: ...
    @_overload
    def metric(self, /, **fields: Unpack[_MetricIdentifier_Keywords]) -> MetricIdentifierArgsBuilder: ...
    @_overload
    def metric(self, value: _t.One[_MetricIdentifier_Value], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_MetricTarget_Keywords]) -> MetricTargetArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_MetricTarget_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ExternalMetricStatusArgs(_t.Args):
    current: _t.Held[MetricValueStatusArgs] = None
    metric: _t.Held[MetricIdentifierArgs] = None

class _ExternalMetricStatus_Keywords(TypedDict, total=False):
    current: _t.One[_MetricValueStatus_Value]
    metric: _t.One[_MetricIdentifier_Value]

class ExternalMetricStatusArgsBuilder(_t.Builder[ExternalMetricStatusArgs]):
    def __init__(self, base: _ExternalMetricStatus_Value = ..., /, **fields: Unpack[_ExternalMetricStatus_Keywords]) -> None: ...
    @_overload
    def current(self, /, **fields: Unpack[_MetricValueStatus_Keywords]) -> MetricValueStatusArgsBuilder: ...
    @_overload
    def current(self, value: _t.One[_MetricValueStatus_Value], /) -> Self: ...
    @_overload
    def metric(self, /, **fields: Unpack[_MetricIdentifier_Keywords]) -> MetricIdentifierArgsBuilder: ...
    @_overload
    def metric(self, value: _t.One[_MetricIdentifier_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HPAScalingPolicyArgs(_t.Args):
    period_seconds: _t.Held[int] = None
    type: _t.Held[str] = None
    value: _t.Held[int] = None

class _HPAScalingPolicy_Keywords(TypedDict, total=False):
    period_seconds: _t.One[int]
    type: _t.One[str]
    value: _t.One[int]

class HPAScalingPolicyArgsBuilder(_t.Builder[HPAScalingPolicyArgs]):
    def __init__(self, base: _HPAScalingPolicy_Value = ..., /, **fields: Unpack[_HPAScalingPolicy_Keywords]) -> None: ...
    def period_seconds(self, value: _t.One[int], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...
    def value(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HPAScalingRulesArgs(_t.Args):
    policies: _t.HeldList[HPAScalingPolicyArgs] = None
    select_policy: _t.Held[str] = None
    stabilization_window_seconds: _t.Held[int] = None
    tolerance: _t.Held[_t.Quantity] = None

class _HPAScalingRules_Keywords(TypedDict, total=False):
    policies: _t.Many[_HPAScalingPolicy_Value]
    select_policy: _t.One[str]
    stabilization_window_seconds: _t.One[int]
    tolerance: _t.One[_t.Quantity]

class HPAScalingRulesArgsBuilder(_t.Builder[HPAScalingRulesArgs]):
    def __init__(self, base: _HPAScalingRules_Value = ..., /, **fields: Unpack[_HPAScalingRules_Keywords]) -> None: ...
    @_overload
    def policies(self, /, **fields: Unpack[_HPAScalingPolicy_Keywords]) -> HPAScalingPolicyArgsBuilder: ...
    @_overload
    def policies(self, value: _t.Many[_HPAScalingPolicy_Value], /) -> Self: ...
    def select_policy(self, value: _t.One[str], /) -> Self: ...
    def stabilization_window_seconds(self, value: _t.One[int], /) -> Self: ...
    def tolerance(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v2"]] = None
    kind: _t.Held[Literal["HorizontalPodAutoscaler"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[HorizontalPodAutoscalerSpecArgs] = None
    status: _t.Held[HorizontalPodAutoscalerStatusArgs] = None

class _HorizontalPodAutoscaler_Own(TypedDict, total=False):
    api_version: _t.One[Literal["autoscaling/v2"] | _t.LateText]
    kind: _t.One[Literal["HorizontalPodAutoscaler"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_HorizontalPodAutoscalerSpec_Value]

class _HorizontalPodAutoscaler_Keywords(_HorizontalPodAutoscaler_Own, total=False):
    status: _t.One[_HorizontalPodAutoscalerStatus_Value]

class _HorizontalPodAutoscaler_Fields:
    def api_version(self, value: _t.One[Literal["autoscaling/v2"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["HorizontalPodAutoscaler"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_HorizontalPodAutoscalerSpec_Keywords]) -> HorizontalPodAutoscalerSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_HorizontalPodAutoscalerSpec_Value], /) -> Self: ...

class HorizontalPodAutoscalerArgsBuilder(_HorizontalPodAutoscaler_Fields, _t.Builder[HorizontalPodAutoscalerArgs]):
    def __init__(self, base: _HorizontalPodAutoscaler_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscaler_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_HorizontalPodAutoscalerStatus_Keywords]) -> HorizontalPodAutoscalerStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_HorizontalPodAutoscalerStatus_Value], /) -> Self: ...

class _HorizontalPodAutoscaler_Factory(_t.Factory[_sdk.autoscaling.v2.HorizontalPodAutoscaler]):
    def __call__(self, name: str, args: _HorizontalPodAutoscaler_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> HorizontalPodAutoscalerResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerPatchArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v2"]] = None
    kind: _t.Held[Literal["HorizontalPodAutoscaler"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[HorizontalPodAutoscalerSpecArgs] = None

class HorizontalPodAutoscalerPatchArgsBuilder(_HorizontalPodAutoscaler_Fields, _t.Builder[HorizontalPodAutoscalerPatchArgs]):
    def __init__(self, base: _HorizontalPodAutoscaler_Value | HorizontalPodAutoscalerPatchArgs | HorizontalPodAutoscalerPatchArgsBuilder = ..., /, **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> None: ...

class _HorizontalPodAutoscalerPatch_Factory(_t.Factory[_sdk.autoscaling.v2.HorizontalPodAutoscalerPatch]):
    def __call__(self, name: str, args: _HorizontalPodAutoscaler_Value | HorizontalPodAutoscalerPatchArgs | HorizontalPodAutoscalerPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> HorizontalPodAutoscalerPatchResourceBuilder: ...

class HorizontalPodAutoscalerResourceBuilder(_HorizontalPodAutoscaler_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerArgs, _sdk.autoscaling.v2.HorizontalPodAutoscaler]): ...
class HorizontalPodAutoscalerPatchResourceBuilder(_HorizontalPodAutoscaler_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerPatchArgs, _sdk.autoscaling.v2.HorizontalPodAutoscalerPatch]): ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerBehaviorArgs(_t.Args):
    scale_down: _t.Held[HPAScalingRulesArgs] = None
    scale_up: _t.Held[HPAScalingRulesArgs] = None

class _HorizontalPodAutoscalerBehavior_Keywords(TypedDict, total=False):
    scale_down: _t.One[_HPAScalingRules_Value]
    scale_up: _t.One[_HPAScalingRules_Value]

class HorizontalPodAutoscalerBehaviorArgsBuilder(_t.Builder[HorizontalPodAutoscalerBehaviorArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerBehavior_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerBehavior_Keywords]) -> None: ...
    @_overload
    def scale_down(self, /, **fields: Unpack[_HPAScalingRules_Keywords]) -> HPAScalingRulesArgsBuilder: ...
    @_overload
    def scale_down(self, value: _t.One[_HPAScalingRules_Value], /) -> Self: ...
    @_overload
    def scale_up(self, /, **fields: Unpack[_HPAScalingRules_Keywords]) -> HPAScalingRulesArgsBuilder: ...
    @_overload
    def scale_up(self, value: _t.One[_HPAScalingRules_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    observed_generation: _t.Held[int] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _HorizontalPodAutoscalerCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    observed_generation: _t.One[int]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class HorizontalPodAutoscalerConditionArgsBuilder(_t.Builder[HorizontalPodAutoscalerConditionArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerCondition_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerListArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v2"]] = None
    items: _t.HeldList[HorizontalPodAutoscalerArgs] = None
    kind: _t.Held[Literal["HorizontalPodAutoscalerList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _HorizontalPodAutoscalerList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["autoscaling/v2"] | _t.LateText]
    items: _t.Many[_HorizontalPodAutoscaler_Value]
    kind: _t.One[Literal["HorizontalPodAutoscalerList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _HorizontalPodAutoscalerList_Fields:
    def api_version(self, value: _t.One[Literal["autoscaling/v2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_HorizontalPodAutoscaler_Keywords]) -> HorizontalPodAutoscalerArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_HorizontalPodAutoscaler_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["HorizontalPodAutoscalerList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class HorizontalPodAutoscalerListArgsBuilder(_HorizontalPodAutoscalerList_Fields, _t.Builder[HorizontalPodAutoscalerListArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerList_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerList_Keywords]) -> None: ...

class _HorizontalPodAutoscalerList_Factory(_t.Factory[_sdk.autoscaling.v2.HorizontalPodAutoscalerList]):
    def __call__(self, name: str, args: _HorizontalPodAutoscalerList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscalerList_Keywords]) -> HorizontalPodAutoscalerListResourceBuilder: ...

class HorizontalPodAutoscalerListResourceBuilder(_HorizontalPodAutoscalerList_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerListArgs, _sdk.autoscaling.v2.HorizontalPodAutoscalerList]): ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerSpecArgs(_t.Args):
    behavior: _t.Held[HorizontalPodAutoscalerBehaviorArgs] = None
    max_replicas: _t.Held[int] = None
    metrics: _t.HeldList[MetricSpecArgs] = None
    min_replicas: _t.Held[int] = None
    scale_target_ref: _t.Held[CrossVersionObjectReferenceArgs] = None

class _HorizontalPodAutoscalerSpec_Keywords(TypedDict, total=False):
    behavior: _t.One[_HorizontalPodAutoscalerBehavior_Value]
    max_replicas: _t.One[int]
    metrics: _t.Many[_MetricSpec_Value]
    min_replicas: _t.One[int]
    scale_target_ref: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject]

class HorizontalPodAutoscalerSpecArgsBuilder(_t.Builder[HorizontalPodAutoscalerSpecArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerSpec_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerSpec_Keywords]) -> None: ...
    @_overload
    def behavior(self, /, **fields: Unpack[_HorizontalPodAutoscalerBehavior_Keywords]) -> HorizontalPodAutoscalerBehaviorArgsBuilder: ...
    @_overload
    def behavior(self, value: _t.One[_HorizontalPodAutoscalerBehavior_Value], /) -> Self: ...
    def max_replicas(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def metrics(self, /, **fields: Unpack[_MetricSpec_Keywords]) -> MetricSpecArgsBuilder: ...
    @_overload
    def metrics(self, value: _t.Many[_MetricSpec_Value], /) -> Self: ...
    def min_replicas(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def scale_target_ref(self, /, **fields: Unpack[_CrossVersionObjectReference_Keywords]) -> CrossVersionObjectReferenceArgsBuilder: ...
    @_overload
    def scale_target_ref(self, value: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerStatusArgs(_t.Args):
    conditions: _t.HeldList[HorizontalPodAutoscalerConditionArgs] = None
    current_metrics: _t.HeldList[MetricStatusArgs] = None
    current_replicas: _t.Held[int] = None
    desired_replicas: _t.Held[int] = None
    last_scale_time: _t.Held[str] = None
    observed_generation: _t.Held[int] = None

class _HorizontalPodAutoscalerStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_HorizontalPodAutoscalerCondition_Value]
    current_metrics: _t.Many[_MetricStatus_Value]
    current_replicas: _t.One[int]
    desired_replicas: _t.One[int]
    last_scale_time: _t.One[_t.Time]
    observed_generation: _t.One[int]

class HorizontalPodAutoscalerStatusArgsBuilder(_t.Builder[HorizontalPodAutoscalerStatusArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerStatus_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_HorizontalPodAutoscalerCondition_Keywords]) -> HorizontalPodAutoscalerConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_HorizontalPodAutoscalerCondition_Value], /) -> Self: ...
    @_overload
    def current_metrics(self, /, **fields: Unpack[_MetricStatus_Keywords]) -> MetricStatusArgsBuilder: ...
    @_overload
    def current_metrics(self, value: _t.Many[_MetricStatus_Value], /) -> Self: ...
    def current_replicas(self, value: _t.One[int], /) -> Self: ...
    def desired_replicas(self, value: _t.One[int], /) -> Self: ...
    def last_scale_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MetricIdentifierArgs(_t.Args):
    name: _t.Held[str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None

class _MetricIdentifier_Keywords(TypedDict, total=False):
    name: _t.One[str]
    selector: _t.One[_meta_v1._LabelSelector_Value]

class MetricIdentifierArgsBuilder(_t.Builder[MetricIdentifierArgs]):
    def __init__(self, base: _MetricIdentifier_Value = ..., /, **fields: Unpack[_MetricIdentifier_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MetricSpecArgs(_t.Args):
    container_resource: _t.Held[ContainerResourceMetricSourceArgs] = None
    external: _t.Held[ExternalMetricSourceArgs] = None
    object: _t.Held[ObjectMetricSourceArgs] = None
    pods: _t.Held[PodsMetricSourceArgs] = None
    resource: _t.Held[ResourceMetricSourceArgs] = None
    type: _t.Held[str] = None

class _MetricSpec_Keywords(TypedDict, total=False):
    container_resource: _t.One[_ContainerResourceMetricSource_Value]
    external: _t.One[_ExternalMetricSource_Value]
    object: _t.One[_ObjectMetricSource_Value]
    pods: _t.One[_PodsMetricSource_Value]
    resource: _t.One[_ResourceMetricSource_Value]
    type: _t.One[str]

class MetricSpecArgsBuilder(_t.Builder[MetricSpecArgs]):
    def __init__(self, base: _MetricSpec_Value = ..., /, **fields: Unpack[_MetricSpec_Keywords]) -> None: ...
    @_overload
    def container_resource(self, /, **fields: Unpack[_ContainerResourceMetricSource_Keywords]) -> ContainerResourceMetricSourceArgsBuilder: ...
    @_overload
    def container_resource(self, value: _t.One[_ContainerResourceMetricSource_Value], /) -> Self: ...
    @_overload
    def external(self, /, **fields: Unpack[_ExternalMetricSource_Keywords]) -> ExternalMetricSourceArgsBuilder: ...
    @_overload
    def external(self, value: _t.One[_ExternalMetricSource_Value], /) -> Self: ...
    @_overload
    def object(self, /, **fields: Unpack[_ObjectMetricSource_Keywords]) -> ObjectMetricSourceArgsBuilder: ...
    @_overload
    def object(self, value: _t.One[_ObjectMetricSource_Value], /) -> Self: ...
    @_overload
    def pods(self, /, **fields: Unpack[_PodsMetricSource_Keywords]) -> PodsMetricSourceArgsBuilder: ...
    @_overload
    def pods(self, value: _t.One[_PodsMetricSource_Value], /) -> Self: ...
    @_overload
    def resource(self, /, **fields: Unpack[_ResourceMetricSource_Keywords]) -> ResourceMetricSourceArgsBuilder: ...
    @_overload
    def resource(self, value: _t.One[_ResourceMetricSource_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MetricStatusArgs(_t.Args):
    container_resource: _t.Held[ContainerResourceMetricStatusArgs] = None
    external: _t.Held[ExternalMetricStatusArgs] = None
    object: _t.Held[ObjectMetricStatusArgs] = None
    pods: _t.Held[PodsMetricStatusArgs] = None
    resource: _t.Held[ResourceMetricStatusArgs] = None
    type: _t.Held[str] = None

class _MetricStatus_Keywords(TypedDict, total=False):
    container_resource: _t.One[_ContainerResourceMetricStatus_Value]
    external: _t.One[_ExternalMetricStatus_Value]
    object: _t.One[_ObjectMetricStatus_Value]
    pods: _t.One[_PodsMetricStatus_Value]
    resource: _t.One[_ResourceMetricStatus_Value]
    type: _t.One[str]

class MetricStatusArgsBuilder(_t.Builder[MetricStatusArgs]):
    def __init__(self, base: _MetricStatus_Value = ..., /, **fields: Unpack[_MetricStatus_Keywords]) -> None: ...
    @_overload
    def container_resource(self, /, **fields: Unpack[_ContainerResourceMetricStatus_Keywords]) -> ContainerResourceMetricStatusArgsBuilder: ...
    @_overload
    def container_resource(self, value: _t.One[_ContainerResourceMetricStatus_Value], /) -> Self: ...
    @_overload
    def external(self, /, **fields: Unpack[_ExternalMetricStatus_Keywords]) -> ExternalMetricStatusArgsBuilder: ...
    @_overload
    def external(self, value: _t.One[_ExternalMetricStatus_Value], /) -> Self: ...
    @_overload
    def object(self, /, **fields: Unpack[_ObjectMetricStatus_Keywords]) -> ObjectMetricStatusArgsBuilder: ...
    @_overload
    def object(self, value: _t.One[_ObjectMetricStatus_Value], /) -> Self: ...
    @_overload
    def pods(self, /, **fields: Unpack[_PodsMetricStatus_Keywords]) -> PodsMetricStatusArgsBuilder: ...
    @_overload
    def pods(self, value: _t.One[_PodsMetricStatus_Value], /) -> Self: ...
    @_overload
    def resource(self, /, **fields: Unpack[_ResourceMetricStatus_Keywords]) -> ResourceMetricStatusArgsBuilder: ...
    @_overload
    def resource(self, value: _t.One[_ResourceMetricStatus_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MetricTargetArgs(_t.Args):
    average_utilization: _t.Held[int] = None
    average_value: _t.Held[_t.Quantity] = None
    type: _t.Held[str] = None
    value: _t.Held[_t.Quantity] = None

class _MetricTarget_Keywords(TypedDict, total=False):
    average_utilization: _t.One[int]
    average_value: _t.One[_t.Quantity]
    type: _t.One[str]
    value: _t.One[_t.Quantity]

class MetricTargetArgsBuilder(_t.Builder[MetricTargetArgs]):
    def __init__(self, base: _MetricTarget_Value = ..., /, **fields: Unpack[_MetricTarget_Keywords]) -> None: ...
    def average_utilization(self, value: _t.One[int], /) -> Self: ...
    def average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...
    def value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MetricValueStatusArgs(_t.Args):
    average_utilization: _t.Held[int] = None
    average_value: _t.Held[_t.Quantity] = None
    value: _t.Held[_t.Quantity] = None

class _MetricValueStatus_Keywords(TypedDict, total=False):
    average_utilization: _t.One[int]
    average_value: _t.One[_t.Quantity]
    value: _t.One[_t.Quantity]

class MetricValueStatusArgsBuilder(_t.Builder[MetricValueStatusArgs]):
    def __init__(self, base: _MetricValueStatus_Value = ..., /, **fields: Unpack[_MetricValueStatus_Keywords]) -> None: ...
    def average_utilization(self, value: _t.One[int], /) -> Self: ...
    def average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ObjectMetricSourceArgs(_t.Args):
    described_object: _t.Held[CrossVersionObjectReferenceArgs] = None
    metric: _t.Held[MetricIdentifierArgs] = None
    target: _t.Held[MetricTargetArgs] = None

class _ObjectMetricSource_Keywords(TypedDict, total=False):
    described_object: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject]
    metric: _t.One[_MetricIdentifier_Value]
    target: _t.One[_MetricTarget_Value]

class ObjectMetricSourceArgsBuilder(_t.Builder[ObjectMetricSourceArgs]):
    def __init__(self, base: _ObjectMetricSource_Value = ..., /, **fields: Unpack[_ObjectMetricSource_Keywords]) -> None: ...
    @_overload
    def described_object(self, /, **fields: Unpack[_CrossVersionObjectReference_Keywords]) -> CrossVersionObjectReferenceArgsBuilder: ...
    @_overload
    def described_object(self, value: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject], /) -> Self: ...
    @_overload
    def metric(self, /, **fields: Unpack[_MetricIdentifier_Keywords]) -> MetricIdentifierArgsBuilder: ...
    @_overload
    def metric(self, value: _t.One[_MetricIdentifier_Value], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_MetricTarget_Keywords]) -> MetricTargetArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_MetricTarget_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ObjectMetricStatusArgs(_t.Args):
    current: _t.Held[MetricValueStatusArgs] = None
    described_object: _t.Held[CrossVersionObjectReferenceArgs] = None
    metric: _t.Held[MetricIdentifierArgs] = None

class _ObjectMetricStatus_Keywords(TypedDict, total=False):
    current: _t.One[_MetricValueStatus_Value]
    described_object: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject]
    metric: _t.One[_MetricIdentifier_Value]

class ObjectMetricStatusArgsBuilder(_t.Builder[ObjectMetricStatusArgs]):
    def __init__(self, base: _ObjectMetricStatus_Value = ..., /, **fields: Unpack[_ObjectMetricStatus_Keywords]) -> None: ...
    @_overload
    def current(self, /, **fields: Unpack[_MetricValueStatus_Keywords]) -> MetricValueStatusArgsBuilder: ...
    @_overload
    def current(self, value: _t.One[_MetricValueStatus_Value], /) -> Self: ...
    @_overload
    def described_object(self, /, **fields: Unpack[_CrossVersionObjectReference_Keywords]) -> CrossVersionObjectReferenceArgsBuilder: ...
    @_overload
    def described_object(self, value: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject], /) -> Self: ...
    @_overload
    def metric(self, /, **fields: Unpack[_MetricIdentifier_Keywords]) -> MetricIdentifierArgsBuilder: ...
    @_overload
    def metric(self, value: _t.One[_MetricIdentifier_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodsMetricSourceArgs(_t.Args):
    metric: _t.Held[MetricIdentifierArgs] = None
    target: _t.Held[MetricTargetArgs] = None

class _PodsMetricSource_Keywords(TypedDict, total=False):
    metric: _t.One[_MetricIdentifier_Value]
    target: _t.One[_MetricTarget_Value]

class PodsMetricSourceArgsBuilder(_t.Builder[PodsMetricSourceArgs]):
    def __init__(self, base: _PodsMetricSource_Value = ..., /, **fields: Unpack[_PodsMetricSource_Keywords]) -> None: ...
    @_overload
    def metric(self, /, **fields: Unpack[_MetricIdentifier_Keywords]) -> MetricIdentifierArgsBuilder: ...
    @_overload
    def metric(self, value: _t.One[_MetricIdentifier_Value], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_MetricTarget_Keywords]) -> MetricTargetArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_MetricTarget_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodsMetricStatusArgs(_t.Args):
    current: _t.Held[MetricValueStatusArgs] = None
    metric: _t.Held[MetricIdentifierArgs] = None

class _PodsMetricStatus_Keywords(TypedDict, total=False):
    current: _t.One[_MetricValueStatus_Value]
    metric: _t.One[_MetricIdentifier_Value]

class PodsMetricStatusArgsBuilder(_t.Builder[PodsMetricStatusArgs]):
    def __init__(self, base: _PodsMetricStatus_Value = ..., /, **fields: Unpack[_PodsMetricStatus_Keywords]) -> None: ...
    @_overload
    def current(self, /, **fields: Unpack[_MetricValueStatus_Keywords]) -> MetricValueStatusArgsBuilder: ...
    @_overload
    def current(self, value: _t.One[_MetricValueStatus_Value], /) -> Self: ...
    @_overload
    def metric(self, /, **fields: Unpack[_MetricIdentifier_Keywords]) -> MetricIdentifierArgsBuilder: ...
    @_overload
    def metric(self, value: _t.One[_MetricIdentifier_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceMetricSourceArgs(_t.Args):
    name: _t.Held[str] = None
    target: _t.Held[MetricTargetArgs] = None

class _ResourceMetricSource_Keywords(TypedDict, total=False):
    name: _t.One[str]
    target: _t.One[_MetricTarget_Value]

class ResourceMetricSourceArgsBuilder(_t.Builder[ResourceMetricSourceArgs]):
    def __init__(self, base: _ResourceMetricSource_Value = ..., /, **fields: Unpack[_ResourceMetricSource_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_MetricTarget_Keywords]) -> MetricTargetArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_MetricTarget_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceMetricStatusArgs(_t.Args):
    current: _t.Held[MetricValueStatusArgs] = None
    name: _t.Held[str] = None

class _ResourceMetricStatus_Keywords(TypedDict, total=False):
    current: _t.One[_MetricValueStatus_Value]
    name: _t.One[str]

class ResourceMetricStatusArgsBuilder(_t.Builder[ResourceMetricStatusArgs]):
    def __init__(self, base: _ResourceMetricStatus_Value = ..., /, **fields: Unpack[_ResourceMetricStatus_Keywords]) -> None: ...
    @_overload
    def current(self, /, **fields: Unpack[_MetricValueStatus_Keywords]) -> MetricValueStatusArgsBuilder: ...
    @_overload
    def current(self, value: _t.One[_MetricValueStatus_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

_ContainerResourceMetricSource_Value: TypeAlias = ContainerResourceMetricSourceArgs | ContainerResourceMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2.ContainerResourceMetricSourceArgs | _sdk.autoscaling.v2.ContainerResourceMetricSourcePatchArgs
_ContainerResourceMetricStatus_Value: TypeAlias = ContainerResourceMetricStatusArgs | ContainerResourceMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.ContainerResourceMetricStatusArgs
_CrossVersionObjectReference_Value: TypeAlias = CrossVersionObjectReferenceArgs | CrossVersionObjectReferenceArgsBuilder | _t.Data | _sdk.autoscaling.v2.CrossVersionObjectReferenceArgs | _sdk.autoscaling.v2.CrossVersionObjectReferencePatchArgs
_ExternalMetricSource_Value: TypeAlias = ExternalMetricSourceArgs | ExternalMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2.ExternalMetricSourceArgs | _sdk.autoscaling.v2.ExternalMetricSourcePatchArgs
_ExternalMetricStatus_Value: TypeAlias = ExternalMetricStatusArgs | ExternalMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.ExternalMetricStatusArgs
_HPAScalingPolicy_Value: TypeAlias = HPAScalingPolicyArgs | HPAScalingPolicyArgsBuilder | _t.Data | _sdk.autoscaling.v2.HPAScalingPolicyArgs | _sdk.autoscaling.v2.HPAScalingPolicyPatchArgs
_HPAScalingRules_Value: TypeAlias = HPAScalingRulesArgs | HPAScalingRulesArgsBuilder | _t.Data | _sdk.autoscaling.v2.HPAScalingRulesArgs | _sdk.autoscaling.v2.HPAScalingRulesPatchArgs
_HorizontalPodAutoscaler_Value: TypeAlias = HorizontalPodAutoscalerArgs | HorizontalPodAutoscalerArgsBuilder | _t.Data | _sdk.autoscaling.v2.HorizontalPodAutoscalerArgs | _sdk.autoscaling.v2.HorizontalPodAutoscalerPatchArgs | _sdk.autoscaling.v2.HorizontalPodAutoscalerInitArgs
_HorizontalPodAutoscalerBehavior_Value: TypeAlias = HorizontalPodAutoscalerBehaviorArgs | HorizontalPodAutoscalerBehaviorArgsBuilder | _t.Data | _sdk.autoscaling.v2.HorizontalPodAutoscalerBehaviorArgs | _sdk.autoscaling.v2.HorizontalPodAutoscalerBehaviorPatchArgs
_HorizontalPodAutoscalerCondition_Value: TypeAlias = HorizontalPodAutoscalerConditionArgs | HorizontalPodAutoscalerConditionArgsBuilder | _t.Data | _sdk.autoscaling.v2.HorizontalPodAutoscalerConditionArgs
_HorizontalPodAutoscalerList_Value: TypeAlias = HorizontalPodAutoscalerListArgs | HorizontalPodAutoscalerListArgsBuilder | _t.Data | _sdk.autoscaling.v2.HorizontalPodAutoscalerListArgs
_HorizontalPodAutoscalerSpec_Value: TypeAlias = HorizontalPodAutoscalerSpecArgs | HorizontalPodAutoscalerSpecArgsBuilder | _t.Data | _sdk.autoscaling.v2.HorizontalPodAutoscalerSpecArgs | _sdk.autoscaling.v2.HorizontalPodAutoscalerSpecPatchArgs
_HorizontalPodAutoscalerStatus_Value: TypeAlias = HorizontalPodAutoscalerStatusArgs | HorizontalPodAutoscalerStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.HorizontalPodAutoscalerStatusArgs
_MetricIdentifier_Value: TypeAlias = MetricIdentifierArgs | MetricIdentifierArgsBuilder | _t.Data | _sdk.autoscaling.v2.MetricIdentifierArgs | _sdk.autoscaling.v2.MetricIdentifierPatchArgs
_MetricSpec_Value: TypeAlias = MetricSpecArgs | MetricSpecArgsBuilder | _t.Data | _sdk.autoscaling.v2.MetricSpecArgs | _sdk.autoscaling.v2.MetricSpecPatchArgs
_MetricStatus_Value: TypeAlias = MetricStatusArgs | MetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.MetricStatusArgs
_MetricTarget_Value: TypeAlias = MetricTargetArgs | MetricTargetArgsBuilder | _t.Data | _sdk.autoscaling.v2.MetricTargetArgs | _sdk.autoscaling.v2.MetricTargetPatchArgs
_MetricValueStatus_Value: TypeAlias = MetricValueStatusArgs | MetricValueStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.MetricValueStatusArgs
_ObjectMetricSource_Value: TypeAlias = ObjectMetricSourceArgs | ObjectMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2.ObjectMetricSourceArgs | _sdk.autoscaling.v2.ObjectMetricSourcePatchArgs
_ObjectMetricStatus_Value: TypeAlias = ObjectMetricStatusArgs | ObjectMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.ObjectMetricStatusArgs
_PodsMetricSource_Value: TypeAlias = PodsMetricSourceArgs | PodsMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2.PodsMetricSourceArgs | _sdk.autoscaling.v2.PodsMetricSourcePatchArgs
_PodsMetricStatus_Value: TypeAlias = PodsMetricStatusArgs | PodsMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.PodsMetricStatusArgs
_ResourceMetricSource_Value: TypeAlias = ResourceMetricSourceArgs | ResourceMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2.ResourceMetricSourceArgs | _sdk.autoscaling.v2.ResourceMetricSourcePatchArgs
_ResourceMetricStatus_Value: TypeAlias = ResourceMetricStatusArgs | ResourceMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2.ResourceMetricStatusArgs

horizontal_pod_autoscaler: _HorizontalPodAutoscaler_Factory
horizontal_pod_autoscaler_list: _HorizontalPodAutoscalerList_Factory
horizontal_pod_autoscaler_patch: _HorizontalPodAutoscalerPatch_Factory
