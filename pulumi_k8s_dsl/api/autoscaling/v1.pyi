# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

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
class HorizontalPodAutoscalerArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v1"]] = None
    kind: _t.Held[Literal["HorizontalPodAutoscaler"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[HorizontalPodAutoscalerSpecArgs] = None
    status: _t.Held[HorizontalPodAutoscalerStatusArgs] = None

class _HorizontalPodAutoscaler_Own(TypedDict, total=False):
    api_version: _t.One[Literal["autoscaling/v1"] | _t.LateText]
    kind: _t.One[Literal["HorizontalPodAutoscaler"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_HorizontalPodAutoscalerSpec_Value]

class _HorizontalPodAutoscaler_Keywords(_HorizontalPodAutoscaler_Own, total=False):
    status: _t.One[_HorizontalPodAutoscalerStatus_Value]

class _HorizontalPodAutoscaler_Fields:
    def api_version(self, value: _t.One[Literal["autoscaling/v1"] | _t.LateText], /) -> Self: ...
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

class _HorizontalPodAutoscaler_Factory(_t.Factory[_sdk.autoscaling.v1.HorizontalPodAutoscaler]):
    def __call__(self, name: str, args: _HorizontalPodAutoscaler_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> HorizontalPodAutoscalerResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerPatchArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v1"]] = None
    kind: _t.Held[Literal["HorizontalPodAutoscaler"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[HorizontalPodAutoscalerSpecArgs] = None

class HorizontalPodAutoscalerPatchArgsBuilder(_HorizontalPodAutoscaler_Fields, _t.Builder[HorizontalPodAutoscalerPatchArgs]):
    def __init__(self, base: _HorizontalPodAutoscaler_Value | HorizontalPodAutoscalerPatchArgs | HorizontalPodAutoscalerPatchArgsBuilder = ..., /, **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> None: ...

class _HorizontalPodAutoscalerPatch_Factory(_t.Factory[_sdk.autoscaling.v1.HorizontalPodAutoscalerPatch]):
    def __call__(self, name: str, args: _HorizontalPodAutoscaler_Value | HorizontalPodAutoscalerPatchArgs | HorizontalPodAutoscalerPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscaler_Own]) -> HorizontalPodAutoscalerPatchResourceBuilder: ...

class HorizontalPodAutoscalerResourceBuilder(_HorizontalPodAutoscaler_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerArgs, _sdk.autoscaling.v1.HorizontalPodAutoscaler]): ...
class HorizontalPodAutoscalerPatchResourceBuilder(_HorizontalPodAutoscaler_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerPatchArgs, _sdk.autoscaling.v1.HorizontalPodAutoscalerPatch]): ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerListArgs(_t.Args):
    api_version: _t.Held[Literal["autoscaling/v1"]] = None
    items: _t.HeldList[HorizontalPodAutoscalerArgs] = None
    kind: _t.Held[Literal["HorizontalPodAutoscalerList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _HorizontalPodAutoscalerList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["autoscaling/v1"] | _t.LateText]
    items: _t.Many[_HorizontalPodAutoscaler_Value]
    kind: _t.One[Literal["HorizontalPodAutoscalerList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _HorizontalPodAutoscalerList_Fields:
    def api_version(self, value: _t.One[Literal["autoscaling/v1"] | _t.LateText], /) -> Self: ...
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

class _HorizontalPodAutoscalerList_Factory(_t.Factory[_sdk.autoscaling.v1.HorizontalPodAutoscalerList]):
    def __call__(self, name: str, args: _HorizontalPodAutoscalerList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_HorizontalPodAutoscalerList_Keywords]) -> HorizontalPodAutoscalerListResourceBuilder: ...

class HorizontalPodAutoscalerListResourceBuilder(_HorizontalPodAutoscalerList_Fields, _t.ResourceBuilder[HorizontalPodAutoscalerListArgs, _sdk.autoscaling.v1.HorizontalPodAutoscalerList]): ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerSpecArgs(_t.Args):
    max_replicas: _t.Held[int] = None
    min_replicas: _t.Held[int] = None
    scale_target_ref: _t.Held[CrossVersionObjectReferenceArgs] = None
    target_cpu_utilization_percentage: _t.Held[int] = None

class _HorizontalPodAutoscalerSpec_Keywords(TypedDict, total=False):
    max_replicas: _t.One[int]
    min_replicas: _t.One[int]
    scale_target_ref: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject]
    target_cpu_utilization_percentage: _t.One[int]

class HorizontalPodAutoscalerSpecArgsBuilder(_t.Builder[HorizontalPodAutoscalerSpecArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerSpec_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerSpec_Keywords]) -> None: ...
    def max_replicas(self, value: _t.One[int], /) -> Self: ...
    def min_replicas(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def scale_target_ref(self, /, **fields: Unpack[_CrossVersionObjectReference_Keywords]) -> CrossVersionObjectReferenceArgsBuilder: ...
    @_overload
    def scale_target_ref(self, value: _t.One[_CrossVersionObjectReference_Value | _t.AnyObject], /) -> Self: ...
    def target_cpu_utilization_percentage(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HorizontalPodAutoscalerStatusArgs(_t.Args):
    current_cpu_utilization_percentage: _t.Held[int] = None
    current_replicas: _t.Held[int] = None
    desired_replicas: _t.Held[int] = None
    last_scale_time: _t.Held[str] = None
    observed_generation: _t.Held[int] = None

class _HorizontalPodAutoscalerStatus_Keywords(TypedDict, total=False):
    current_cpu_utilization_percentage: _t.One[int]
    current_replicas: _t.One[int]
    desired_replicas: _t.One[int]
    last_scale_time: _t.One[_t.Time]
    observed_generation: _t.One[int]

class HorizontalPodAutoscalerStatusArgsBuilder(_t.Builder[HorizontalPodAutoscalerStatusArgs]):
    def __init__(self, base: _HorizontalPodAutoscalerStatus_Value = ..., /, **fields: Unpack[_HorizontalPodAutoscalerStatus_Keywords]) -> None: ...
    def current_cpu_utilization_percentage(self, value: _t.One[int], /) -> Self: ...
    def current_replicas(self, value: _t.One[int], /) -> Self: ...
    def desired_replicas(self, value: _t.One[int], /) -> Self: ...
    def last_scale_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...

_CrossVersionObjectReference_Value: TypeAlias = CrossVersionObjectReferenceArgs | CrossVersionObjectReferenceArgsBuilder | _t.Data | _sdk.autoscaling.v1.CrossVersionObjectReferenceArgs | _sdk.autoscaling.v1.CrossVersionObjectReferencePatchArgs
_HorizontalPodAutoscaler_Value: TypeAlias = HorizontalPodAutoscalerArgs | HorizontalPodAutoscalerArgsBuilder | _t.Data | _sdk.autoscaling.v1.HorizontalPodAutoscalerArgs | _sdk.autoscaling.v1.HorizontalPodAutoscalerPatchArgs | _sdk.autoscaling.v1.HorizontalPodAutoscalerInitArgs
_HorizontalPodAutoscalerList_Value: TypeAlias = HorizontalPodAutoscalerListArgs | HorizontalPodAutoscalerListArgsBuilder | _t.Data | _sdk.autoscaling.v1.HorizontalPodAutoscalerListArgs
_HorizontalPodAutoscalerSpec_Value: TypeAlias = HorizontalPodAutoscalerSpecArgs | HorizontalPodAutoscalerSpecArgsBuilder | _t.Data | _sdk.autoscaling.v1.HorizontalPodAutoscalerSpecArgs | _sdk.autoscaling.v1.HorizontalPodAutoscalerSpecPatchArgs
_HorizontalPodAutoscalerStatus_Value: TypeAlias = HorizontalPodAutoscalerStatusArgs | HorizontalPodAutoscalerStatusArgsBuilder | _t.Data | _sdk.autoscaling.v1.HorizontalPodAutoscalerStatusArgs

horizontal_pod_autoscaler: _HorizontalPodAutoscaler_Factory
horizontal_pod_autoscaler_list: _HorizontalPodAutoscalerList_Factory
horizontal_pod_autoscaler_patch: _HorizontalPodAutoscalerPatch_Factory
