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
    target_average_utilization: _t.Held[int] = None
    target_average_value: _t.Held[_t.Quantity] = None

class _ContainerResourceMetricSource_Keywords(TypedDict, total=False):
    container: _t.One[str]
    name: _t.One[str]
    target_average_utilization: _t.One[int]
    target_average_value: _t.One[_t.Quantity]

class ContainerResourceMetricSourceArgsBuilder(_t.Builder[ContainerResourceMetricSourceArgs]):
    def __init__(self, base: _ContainerResourceMetricSource_Value = ..., /, **fields: Unpack[_ContainerResourceMetricSource_Keywords]) -> None: ...
    def container(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def target_average_utilization(self, value: _t.One[int], /) -> Self: ...
    def target_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerResourceMetricStatusArgs(_t.Args):
    container: _t.Held[str] = None
    current_average_utilization: _t.Held[int] = None
    current_average_value: _t.Held[_t.Quantity] = None
    name: _t.Held[str] = None

class _ContainerResourceMetricStatus_Keywords(TypedDict, total=False):
    container: _t.One[str]
    current_average_utilization: _t.One[int]
    current_average_value: _t.One[_t.Quantity]
    name: _t.One[str]

class ContainerResourceMetricStatusArgsBuilder(_t.Builder[ContainerResourceMetricStatusArgs]):
    def __init__(self, base: _ContainerResourceMetricStatus_Value = ..., /, **fields: Unpack[_ContainerResourceMetricStatus_Keywords]) -> None: ...
    def container(self, value: _t.One[str], /) -> Self: ...
    def current_average_utilization(self, value: _t.One[int], /) -> Self: ...
    def current_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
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
    metric_name: _t.Held[str] = None
    metric_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    target_average_value: _t.Held[_t.Quantity] = None
    target_value: _t.Held[_t.Quantity] = None

class _ExternalMetricSource_Keywords(TypedDict, total=False):
    metric_name: _t.One[str]
    metric_selector: _t.One[_meta_v1._LabelSelector_Value]
    target_average_value: _t.One[_t.Quantity]
    target_value: _t.One[_t.Quantity]

class ExternalMetricSourceArgsBuilder(_t.Builder[ExternalMetricSourceArgs]):
    def __init__(self, base: _ExternalMetricSource_Value = ..., /, **fields: Unpack[_ExternalMetricSource_Keywords]) -> None: ...
    def metric_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def metric_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def metric_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def target_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def target_value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ExternalMetricStatusArgs(_t.Args):
    current_average_value: _t.Held[_t.Quantity] = None
    current_value: _t.Held[_t.Quantity] = None
    metric_name: _t.Held[str] = None
    metric_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None

class _ExternalMetricStatus_Keywords(TypedDict, total=False):
    current_average_value: _t.One[_t.Quantity]
    current_value: _t.One[_t.Quantity]
    metric_name: _t.One[str]
    metric_selector: _t.One[_meta_v1._LabelSelector_Value]

class ExternalMetricStatusArgsBuilder(_t.Builder[ExternalMetricStatusArgs]):
    def __init__(self, base: _ExternalMetricStatus_Value = ..., /, **fields: Unpack[_ExternalMetricStatus_Keywords]) -> None: ...
    def current_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def current_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def metric_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def metric_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def metric_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v2beta1"]] = None
    kind: _t.Held[Literal["HorizontalPodAutoscaler"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[HorizontalPodAutoscalerSpecArgs] = None
    status: _t.Held[HorizontalPodAutoscalerStatusArgs] = None

class _HorizontalPodAutoscaler_Own(TypedDict, total=False):
    api_version: _t.One[Literal["autoscaling/v2beta1"] | _t.LateText]
    kind: _t.One[Literal["HorizontalPodAutoscaler"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_HorizontalPodAutoscalerSpec_Value]

class _HorizontalPodAutoscaler_Keywords(_HorizontalPodAutoscaler_Own, total=False):
    status: _t.One[_HorizontalPodAutoscalerStatus_Value]

class _HorizontalPodAutoscaler_Fields:
    def api_version(self, value: _t.One[Literal["autoscaling/v2beta1"] | _t.LateText], /) -> Self: ...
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

class _HorizontalPodAutoscaler_Factory(_t.Factory[_sdk.autoscaling.v2beta1.HorizontalPodAutoscaler]):
    def __call__(self, name: str, args: _HorizontalPodAutoscaler_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> HorizontalPodAutoscalerResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerPatchArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v2beta1"]] = None
    kind: _t.Held[Literal["HorizontalPodAutoscaler"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[HorizontalPodAutoscalerSpecArgs] = None

class HorizontalPodAutoscalerPatchArgsBuilder(_HorizontalPodAutoscaler_Fields, _t.Builder[HorizontalPodAutoscalerPatchArgs]):
    def __init__(self, base: _HorizontalPodAutoscaler_Value | HorizontalPodAutoscalerPatchArgs | HorizontalPodAutoscalerPatchArgsBuilder = ..., /, **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> None: ...

class _HorizontalPodAutoscalerPatch_Factory(_t.Factory[_sdk.autoscaling.v2beta1.HorizontalPodAutoscalerPatch]):
    def __call__(self, name: str, args: _HorizontalPodAutoscaler_Value | HorizontalPodAutoscalerPatchArgs | HorizontalPodAutoscalerPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> HorizontalPodAutoscalerPatchResourceBuilder: ...

class HorizontalPodAutoscalerResourceBuilder(_HorizontalPodAutoscaler_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerArgs, _sdk.autoscaling.v2beta1.HorizontalPodAutoscaler]): ...
class HorizontalPodAutoscalerPatchResourceBuilder(_HorizontalPodAutoscaler_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerPatchArgs, _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerPatch]): ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _HorizontalPodAutoscalerCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class HorizontalPodAutoscalerConditionArgsBuilder(_t.Builder[HorizontalPodAutoscalerConditionArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerCondition_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerListArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v2beta1"]] = None
    items: _t.HeldList[HorizontalPodAutoscalerArgs] = None
    kind: _t.Held[Literal["HorizontalPodAutoscalerList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _HorizontalPodAutoscalerList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["autoscaling/v2beta1"] | _t.LateText]
    items: _t.Many[_HorizontalPodAutoscaler_Value]
    kind: _t.One[Literal["HorizontalPodAutoscalerList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _HorizontalPodAutoscalerList_Fields:
    def api_version(self, value: _t.One[Literal["autoscaling/v2beta1"] | _t.LateText], /) -> Self: ...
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

class _HorizontalPodAutoscalerList_Factory(_t.Factory[_sdk.autoscaling.v2beta1.HorizontalPodAutoscalerList]):
    def __call__(self, name: str, args: _HorizontalPodAutoscalerList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscalerList_Keywords]) -> HorizontalPodAutoscalerListResourceBuilder: ...

class HorizontalPodAutoscalerListResourceBuilder(_HorizontalPodAutoscalerList_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerListArgs, _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerList]): ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerSpecArgs(_t.Args):
    max_replicas: _t.Held[int] = None
    metrics: _t.HeldList[MetricSpecArgs] = None
    min_replicas: _t.Held[int] = None
    scale_target_ref: _t.Held[CrossVersionObjectReferenceArgs] = None

class _HorizontalPodAutoscalerSpec_Keywords(TypedDict, total=False):
    max_replicas: _t.One[int]
    metrics: _t.Many[_MetricSpec_Value]
    min_replicas: _t.One[int]
    scale_target_ref: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject]

class HorizontalPodAutoscalerSpecArgsBuilder(_t.Builder[HorizontalPodAutoscalerSpecArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerSpec_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerSpec_Keywords]) -> None: ...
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
class ObjectMetricSourceArgs(_t.Args):
    average_value: _t.Held[_t.Quantity] = None
    metric_name: _t.Held[str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    target: _t.Held[CrossVersionObjectReferenceArgs] = None
    target_value: _t.Held[_t.Quantity] = None

class _ObjectMetricSource_Keywords(TypedDict, total=False):
    average_value: _t.One[_t.Quantity]
    metric_name: _t.One[str]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    target: _t.One[_CrossVersionObjectReference_Value]
    target_value: _t.One[_t.Quantity]

class ObjectMetricSourceArgsBuilder(_t.Builder[ObjectMetricSourceArgs]):
    def __init__(self, base: _ObjectMetricSource_Value = ..., /, **fields: Unpack[_ObjectMetricSource_Keywords]) -> None: ...
    def average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def metric_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_CrossVersionObjectReference_Keywords]) -> CrossVersionObjectReferenceArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_CrossVersionObjectReference_Value], /) -> Self: ...
    def target_value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ObjectMetricStatusArgs(_t.Args):
    average_value: _t.Held[_t.Quantity] = None
    current_value: _t.Held[_t.Quantity] = None
    metric_name: _t.Held[str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    target: _t.Held[CrossVersionObjectReferenceArgs] = None

class _ObjectMetricStatus_Keywords(TypedDict, total=False):
    average_value: _t.One[_t.Quantity]
    current_value: _t.One[_t.Quantity]
    metric_name: _t.One[str]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    target: _t.One[_CrossVersionObjectReference_Value]

class ObjectMetricStatusArgsBuilder(_t.Builder[ObjectMetricStatusArgs]):
    def __init__(self, base: _ObjectMetricStatus_Value = ..., /, **fields: Unpack[_ObjectMetricStatus_Keywords]) -> None: ...
    def average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def current_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def metric_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_CrossVersionObjectReference_Keywords]) -> CrossVersionObjectReferenceArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_CrossVersionObjectReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodsMetricSourceArgs(_t.Args):
    metric_name: _t.Held[str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    target_average_value: _t.Held[_t.Quantity] = None

class _PodsMetricSource_Keywords(TypedDict, total=False):
    metric_name: _t.One[str]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    target_average_value: _t.One[_t.Quantity]

class PodsMetricSourceArgsBuilder(_t.Builder[PodsMetricSourceArgs]):
    def __init__(self, base: _PodsMetricSource_Value = ..., /, **fields: Unpack[_PodsMetricSource_Keywords]) -> None: ...
    def metric_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def target_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodsMetricStatusArgs(_t.Args):
    current_average_value: _t.Held[_t.Quantity] = None
    metric_name: _t.Held[str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None

class _PodsMetricStatus_Keywords(TypedDict, total=False):
    current_average_value: _t.One[_t.Quantity]
    metric_name: _t.One[str]
    selector: _t.One[_meta_v1._LabelSelector_Value]

class PodsMetricStatusArgsBuilder(_t.Builder[PodsMetricStatusArgs]):
    def __init__(self, base: _PodsMetricStatus_Value = ..., /, **fields: Unpack[_PodsMetricStatus_Keywords]) -> None: ...
    def current_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def metric_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceMetricSourceArgs(_t.Args):
    name: _t.Held[str] = None
    target_average_utilization: _t.Held[int] = None
    target_average_value: _t.Held[_t.Quantity] = None

class _ResourceMetricSource_Keywords(TypedDict, total=False):
    name: _t.One[str]
    target_average_utilization: _t.One[int]
    target_average_value: _t.One[_t.Quantity]

class ResourceMetricSourceArgsBuilder(_t.Builder[ResourceMetricSourceArgs]):
    def __init__(self, base: _ResourceMetricSource_Value = ..., /, **fields: Unpack[_ResourceMetricSource_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def target_average_utilization(self, value: _t.One[int], /) -> Self: ...
    def target_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceMetricStatusArgs(_t.Args):
    current_average_utilization: _t.Held[int] = None
    current_average_value: _t.Held[_t.Quantity] = None
    name: _t.Held[str] = None

class _ResourceMetricStatus_Keywords(TypedDict, total=False):
    current_average_utilization: _t.One[int]
    current_average_value: _t.One[_t.Quantity]
    name: _t.One[str]

class ResourceMetricStatusArgsBuilder(_t.Builder[ResourceMetricStatusArgs]):
    def __init__(self, base: _ResourceMetricStatus_Value = ..., /, **fields: Unpack[_ResourceMetricStatus_Keywords]) -> None: ...
    def current_average_utilization(self, value: _t.One[int], /) -> Self: ...
    def current_average_value(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

_ContainerResourceMetricSource_Value: TypeAlias = ContainerResourceMetricSourceArgs | ContainerResourceMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ContainerResourceMetricSourceArgs | _sdk.autoscaling.v2beta1.ContainerResourceMetricSourcePatchArgs
_ContainerResourceMetricStatus_Value: TypeAlias = ContainerResourceMetricStatusArgs | ContainerResourceMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ContainerResourceMetricStatusArgs
_CrossVersionObjectReference_Value: TypeAlias = CrossVersionObjectReferenceArgs | CrossVersionObjectReferenceArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.CrossVersionObjectReferenceArgs | _sdk.autoscaling.v2beta1.CrossVersionObjectReferencePatchArgs
_ExternalMetricSource_Value: TypeAlias = ExternalMetricSourceArgs | ExternalMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ExternalMetricSourceArgs | _sdk.autoscaling.v2beta1.ExternalMetricSourcePatchArgs
_ExternalMetricStatus_Value: TypeAlias = ExternalMetricStatusArgs | ExternalMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ExternalMetricStatusArgs
_HorizontalPodAutoscaler_Value: TypeAlias = HorizontalPodAutoscalerArgs | HorizontalPodAutoscalerArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerArgs | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerPatchArgs | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerInitArgs
_HorizontalPodAutoscalerCondition_Value: TypeAlias = HorizontalPodAutoscalerConditionArgs | HorizontalPodAutoscalerConditionArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerConditionArgs
_HorizontalPodAutoscalerList_Value: TypeAlias = HorizontalPodAutoscalerListArgs | HorizontalPodAutoscalerListArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerListArgs
_HorizontalPodAutoscalerSpec_Value: TypeAlias = HorizontalPodAutoscalerSpecArgs | HorizontalPodAutoscalerSpecArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerSpecArgs | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerSpecPatchArgs
_HorizontalPodAutoscalerStatus_Value: TypeAlias = HorizontalPodAutoscalerStatusArgs | HorizontalPodAutoscalerStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.HorizontalPodAutoscalerStatusArgs
_MetricSpec_Value: TypeAlias = MetricSpecArgs | MetricSpecArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.MetricSpecArgs | _sdk.autoscaling.v2beta1.MetricSpecPatchArgs
_MetricStatus_Value: TypeAlias = MetricStatusArgs | MetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.MetricStatusArgs
_ObjectMetricSource_Value: TypeAlias = ObjectMetricSourceArgs | ObjectMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ObjectMetricSourceArgs | _sdk.autoscaling.v2beta1.ObjectMetricSourcePatchArgs
_ObjectMetricStatus_Value: TypeAlias = ObjectMetricStatusArgs | ObjectMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ObjectMetricStatusArgs
_PodsMetricSource_Value: TypeAlias = PodsMetricSourceArgs | PodsMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.PodsMetricSourceArgs | _sdk.autoscaling.v2beta1.PodsMetricSourcePatchArgs
_PodsMetricStatus_Value: TypeAlias = PodsMetricStatusArgs | PodsMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.PodsMetricStatusArgs
_ResourceMetricSource_Value: TypeAlias = ResourceMetricSourceArgs | ResourceMetricSourceArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ResourceMetricSourceArgs | _sdk.autoscaling.v2beta1.ResourceMetricSourcePatchArgs
_ResourceMetricStatus_Value: TypeAlias = ResourceMetricStatusArgs | ResourceMetricStatusArgsBuilder | _t.Data | _sdk.autoscaling.v2beta1.ResourceMetricStatusArgs

horizontal_pod_autoscaler: _HorizontalPodAutoscaler_Factory
horizontal_pod_autoscaler_list: _HorizontalPodAutoscalerList_Factory
horizontal_pod_autoscaler_patch: _HorizontalPodAutoscalerPatch_Factory
