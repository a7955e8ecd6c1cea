# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class EvictionArgs(_t.Args):
    api_version: _t.Held[Literal["lifecycle.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["Eviction"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[EvictionSpecArgs] = None
    status: _t.Held[EvictionStatusArgs] = None

class _Eviction_Own(TypedDict, total=False):
    api_version: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["Eviction"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_EvictionSpec_Value]

class _Eviction_Keywords(_Eviction_Own, total=False):
    status: _t.One[_EvictionStatus_Value]

class _Eviction_Fields:
    def api_version(self, value: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Eviction"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_EvictionSpec_Keywords]) -> EvictionSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_EvictionSpec_Value], /) -> Self: ...

class EvictionArgsBuilder(_Eviction_Fields, _t.Builder[EvictionArgs]):
    def __init__(self, base: _Eviction_Value = ..., /, **fields: Unpack[_Eviction_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_EvictionStatus_Keywords]) -> EvictionStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_EvictionStatus_Value], /) -> Self: ...

class _Eviction_Factory(_t.Factory[_sdk.lifecycle.v1alpha1.Eviction]):
    def __call__(self, name: str, args: _Eviction_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Eviction_Own]) -> EvictionResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class EvictionPatchArgs(_t.Args):
    api_version: _t.Held[Literal["lifecycle.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["Eviction"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[EvictionSpecArgs] = None

class EvictionPatchArgsBuilder(_Eviction_Fields, _t.Builder[EvictionPatchArgs]):
    def __init__(self, base: _Eviction_Value | EvictionPatchArgs | EvictionPatchArgsBuilder = ..., /, **fields: Unpack[_Eviction_Own]) -> None: ...

class _EvictionPatch_Factory(_t.Factory[_sdk.lifecycle.v1alpha1.EvictionPatch]):
    def __call__(self, name: str, args: _Eviction_Value | EvictionPatchArgs | EvictionPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Eviction_Own]) -> EvictionPatchResourceBuilder: ...

class EvictionResourceBuilder(_Eviction_Fields, _t.ResourceBuilder[EvictionArgs, _sdk.lifecycle.v1alpha1.Eviction]): ...
class EvictionPatchResourceBuilder(_Eviction_Fields, _t.ResourceBuilder[EvictionPatchArgs, _sdk.lifecycle.v1alpha1.EvictionPatch]): ...

@_attrs.frozen(kw_only=True)
class EvictionListArgs(_t.Args):
    api_version: _t.Held[Literal["lifecycle.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[EvictionArgs] = None
    kind: _t.Held[Literal["EvictionList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _EvictionList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_Eviction_Value]
    kind: _t.One[Literal["EvictionList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _EvictionList_Fields:
    def api_version(self, value: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Eviction_Keywords]) -> EvictionArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Eviction_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["EvictionList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class EvictionListArgsBuilder(_EvictionList_Fields, _t.Builder[EvictionListArgs]):
    def __init__(self, base: _EvictionList_Value = ..., /, **fields: Unpack[_EvictionList_Keywords]) -> None: ...

class _EvictionList_Factory(_t.Factory[_sdk.lifecycle.v1alpha1.EvictionList]):
    def __call__(self, name: str, args: _EvictionList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EvictionList_Keywords]) -> EvictionListResourceBuilder: ...

class EvictionListResourceBuilder(_EvictionList_Fields, _t.ResourceBuilder[EvictionListArgs, _sdk.lifecycle.v1alpha1.EvictionList]): ...

@_attrs.frozen(kw_only=True)
class EvictionPodReferenceArgs(_t.Args):
    name: _t.Held[str] = None
    uid: _t.Held[str] = None

class _EvictionPodReference_Keywords(TypedDict, total=False):
    name: _t.One[str]
    uid: _t.One[str]

class EvictionPodReferenceArgsBuilder(_t.Builder[EvictionPodReferenceArgs]):
    def __init__(self, base: _EvictionPodReference_Value = ..., /, **fields: Unpack[_EvictionPodReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionRequestArgs(_t.Args):
    api_version: _t.Held[Literal["lifecycle.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["EvictionRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[EvictionRequestSpecArgs] = None
    status: _t.Held[EvictionRequestStatusArgs] = None

class _EvictionRequest_Own(TypedDict, total=False):
    api_version: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["EvictionRequest"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_EvictionRequestSpec_Value]

class _EvictionRequest_Keywords(_EvictionRequest_Own, total=False):
    status: _t.One[_EvictionRequestStatus_Value]

class _EvictionRequest_Fields:
    def api_version(self, value: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["EvictionRequest"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_EvictionRequestSpec_Keywords]) -> EvictionRequestSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_EvictionRequestSpec_Value], /) -> Self: ...

class EvictionRequestArgsBuilder(_EvictionRequest_Fields, _t.Builder[EvictionRequestArgs]):
    def __init__(self, base: _EvictionRequest_Value = ..., /, **fields: Unpack[_EvictionRequest_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_EvictionRequestStatus_Keywords]) -> EvictionRequestStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_EvictionRequestStatus_Value], /) -> Self: ...

class _EvictionRequest_Factory(_t.Factory[_sdk.lifecycle.v1alpha1.EvictionRequest]):
    def __call__(self, name: str, args: _EvictionRequest_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EvictionRequest_Own]) -> EvictionRequestResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class EvictionRequestPatchArgs(_t.Args):
    api_version: _t.Held[Literal["lifecycle.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["EvictionRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[EvictionRequestSpecArgs] = None

class EvictionRequestPatchArgsBuilder(_EvictionRequest_Fields, _t.Builder[EvictionRequestPatchArgs]):
    def __init__(self, base: _EvictionRequest_Value | EvictionRequestPatchArgs | EvictionRequestPatchArgsBuilder = ..., /, **fields: Unpack[_EvictionRequest_Own]) -> None: ...

class _EvictionRequestPatch_Factory(_t.Factory[_sdk.lifecycle.v1alpha1.EvictionRequestPatch]):
    def __call__(self, name: str, args: _EvictionRequest_Value | EvictionRequestPatchArgs | EvictionRequestPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EvictionRequest_Own]) -> EvictionRequestPatchResourceBuilder: ...

class EvictionRequestResourceBuilder(_EvictionRequest_Fields, _t.ResourceBuilder[EvictionRequestArgs, _sdk.lifecycle.v1alpha1.EvictionRequest]): ...
class EvictionRequestPatchResourceBuilder(_EvictionRequest_Fields, _t.ResourceBuilder[EvictionRequestPatchArgs, _sdk.lifecycle.v1alpha1.EvictionRequestPatch]): ...

@_attrs.frozen(kw_only=True)
class EvictionRequestListArgs(_t.Args):
    api_version: _t.Held[Literal["lifecycle.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[EvictionRequestArgs] = None
    kind: _t.Held[Literal["EvictionRequestList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _EvictionRequestList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_EvictionRequest_Value]
    kind: _t.One[Literal["EvictionRequestList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _EvictionRequestList_Fields:
    def api_version(self, value: _t.One[Literal["lifecycle.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_EvictionRequest_Keywords]) -> EvictionRequestArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_EvictionRequest_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["EvictionRequestList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class EvictionRequestListArgsBuilder(_EvictionRequestList_Fields, _t.Builder[EvictionRequestListArgs]):
    def __init__(self, base: _EvictionRequestList_Value = ..., /, **fields: Unpack[_EvictionRequestList_Keywords]) -> None: ...

class _EvictionRequestList_Factory(_t.Factory[_sdk.lifecycle.v1alpha1.EvictionRequestList]):
    def __call__(self, name: str, args: _EvictionRequestList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EvictionRequestList_Keywords]) -> EvictionRequestListResourceBuilder: ...

class EvictionRequestListResourceBuilder(_EvictionRequestList_Fields, _t.ResourceBuilder[EvictionRequestListArgs, _sdk.lifecycle.v1alpha1.EvictionRequestList]): ...

@_attrs.frozen(kw_only=True)
class EvictionRequestPodReferenceArgs(_t.Args):
    name: _t.Held[str] = None
    uid: _t.Held[str] = None

class _EvictionRequestPodReference_Keywords(TypedDict, total=False):
    name: _t.One[str]
    uid: _t.One[str]

class EvictionRequestPodReferenceArgsBuilder(_t.Builder[EvictionRequestPodReferenceArgs]):
    def __init__(self, base: _EvictionRequestPodReference_Value = ..., /, **fields: Unpack[_EvictionRequestPodReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionRequestSpecArgs(_t.Args):
    intent: _t.Held[str] = None
    requester: _t.Held[str] = None
    target: _t.Held[EvictionRequestTargetArgs] = None

class _EvictionRequestSpec_Keywords(TypedDict, total=False):
    intent: _t.One[str]
    requester: _t.One[str]
    target: _t.One[_EvictionRequestTarget_Value]

class EvictionRequestSpecArgsBuilder(_t.Builder[EvictionRequestSpecArgs]):
    def __init__(self, base: _EvictionRequestSpec_Value = ..., /, **fields: Unpack[_EvictionRequestSpec_Keywords]) -> None: ...
    def intent(self, value: _t.One[str], /) -> Self: ...
    def requester(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_EvictionRequestTarget_Keywords]) -> EvictionRequestTargetArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_EvictionRequestTarget_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionRequestStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    observed_generation: _t.Held[int] = None

class _EvictionRequestStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    observed_generation: _t.One[int]

class EvictionRequestStatusArgsBuilder(_t.Builder[EvictionRequestStatusArgs]):
    def __init__(self, base: _EvictionRequestStatus_Value = ..., /, **fields: Unpack[_EvictionRequestStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionRequestTargetArgs(_t.Args):
    pod: _t.Held[EvictionRequestPodReferenceArgs] = None

class _EvictionRequestTarget_Keywords(TypedDict, total=False):
    pod: _t.One[_EvictionRequestPodReference_Value]

class EvictionRequestTargetArgsBuilder(_t.Builder[EvictionRequestTargetArgs]):
    def __init__(self, base: _EvictionRequestTarget_Value = ..., /, **fields: Unpack[_EvictionRequestTarget_Keywords]) -> None: ...
    @_overload
    def pod(self, /, **fields: Unpack[_EvictionRequestPodReference_Keywords]) -> EvictionRequestPodReferenceArgsBuilder: ...
    @_overload
    def pod(self, value: _t.One[_EvictionRequestPodReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionSpecArgs(_t.Args):
    target: _t.Held[EvictionTargetArgs] = None

class _EvictionSpec_Keywords(TypedDict, total=False):
    target: _t.One[_EvictionTarget_Value]

class EvictionSpecArgsBuilder(_t.Builder[EvictionSpecArgs]):
    def __init__(self, base: _EvictionSpec_Value = ..., /, **fields: Unpack[_EvictionSpec_Keywords]) -> None: ...
    @_overload
    def target(self, /, **fields: Unpack[_EvictionTarget_Keywords]) -> EvictionTargetArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_EvictionTarget_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    observed_generation: _t.Held[int] = None
    requesters: _t.HeldList[RequesterArgs] = None
    responders: _t.HeldList[ResponderStatusArgs] = None
    target_responders: _t.HeldList[TargetResponderArgs] = None

class _EvictionStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    observed_generation: _t.One[int]
    requesters: _t.Many[_Requester_Value]
    responders: _t.Many[_ResponderStatus_Value]
    target_responders: _t.Many[_TargetResponder_Value]

class EvictionStatusArgsBuilder(_t.Builder[EvictionStatusArgs]):
    def __init__(self, base: _EvictionStatus_Value = ..., /, **fields: Unpack[_EvictionStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def requesters(self, key: str | int = ..., /, **fields: Unpack[_Requester_Keywords]) -> RequesterArgsBuilder: ...
    @_overload
    def requesters(self, value: _t.Many[_Requester_Value], /) -> Self: ...
    @_overload
    def responders(self, key: str | int = ..., /, **fields: Unpack[_ResponderStatus_Keywords]) -> ResponderStatusArgsBuilder: ...
    @_overload
    def responders(self, value: _t.Many[_ResponderStatus_Value], /) -> Self: ...
    @_overload
    def target_responders(self, key: str | int = ..., /, **fields: Unpack[_TargetResponder_Keywords]) -> TargetResponderArgsBuilder: ...
    @_overload
    def target_responders(self, value: _t.Many[_TargetResponder_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionTargetArgs(_t.Args):
    pod: _t.Held[EvictionPodReferenceArgs] = None

class _EvictionTarget_Keywords(TypedDict, total=False):
    pod: _t.One[_EvictionPodReference_Value]

class EvictionTargetArgsBuilder(_t.Builder[EvictionTargetArgs]):
    def __init__(self, base: _EvictionTarget_Value = ..., /, **fields: Unpack[_EvictionTarget_Keywords]) -> None: ...
    @_overload
    def pod(self, /, **fields: Unpack[_EvictionPodReference_Keywords]) -> EvictionPodReferenceArgsBuilder: ...
    @_overload
    def pod(self, value: _t.One[_EvictionPodReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RequesterArgs(_t.Args):
    intent: _t.Held[str] = None
    name: _t.Held[str] = None

class _Requester_Keywords(TypedDict, total=False):
    intent: _t.One[str]
    name: _t.One[str]

class RequesterArgsBuilder(_t.Builder[RequesterArgs]):
    def __init__(self, base: _Requester_Value = ..., /, **fields: Unpack[_Requester_Keywords]) -> None: ...
    def intent(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResponderStatusArgs(_t.Args):
    completion_time: _t.Held[str] = None
    expected_completion_time: _t.Held[str] = None
    heartbeat_time: _t.Held[str] = None
    message: _t.Held[str] = None
    name: _t.Held[str] = None
    start_time: _t.Held[str] = None

class _ResponderStatus_Keywords(TypedDict, total=False):
    completion_time: _t.One[str]
    expected_completion_time: _t.One[str]
    heartbeat_time: _t.One[str]
    message: _t.One[str]
    name: _t.One[str]
    start_time: _t.One[str]

class ResponderStatusArgsBuilder(_t.Builder[ResponderStatusArgs]):
    def __init__(self, base: _ResponderStatus_Value = ..., /, **fields: Unpack[_ResponderStatus_Keywords]) -> None: ...
    def completion_time(self, value: _t.One[str], /) -> Self: ...
    def expected_completion_time(self, value: _t.One[str], /) -> Self: ...
    def heartbeat_time(self, value: _t.One[str], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def start_time(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TargetResponderArgs(_t.Args):
    name: _t.Held[str] = None
    priority: _t.Held[int] = None
    state: _t.Held[str] = None

class _TargetResponder_Keywords(TypedDict, total=False):
    name: _t.One[str]
    priority: _t.One[int]
    state: _t.One[str]

class TargetResponderArgsBuilder(_t.Builder[TargetResponderArgs]):
    def __init__(self, base: _TargetResponder_Value = ..., /, **fields: Unpack[_TargetResponder_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...
    def state(self, value: _t.One[str], /) -> Self: ...

_Eviction_Value: TypeAlias = EvictionArgs | EvictionArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionArgs | _sdk.lifecycle.v1alpha1.EvictionPatchArgs | _sdk.lifecycle.v1alpha1.EvictionInitArgs
_EvictionList_Value: TypeAlias = EvictionListArgs | EvictionListArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionListArgs
_EvictionPodReference_Value: TypeAlias = EvictionPodReferenceArgs | EvictionPodReferenceArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionPodReferenceArgs | _sdk.lifecycle.v1alpha1.EvictionPodReferencePatchArgs
_EvictionRequest_Value: TypeAlias = EvictionRequestArgs | EvictionRequestArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionRequestArgs | _sdk.lifecycle.v1alpha1.EvictionRequestPatchArgs | _sdk.lifecycle.v1alpha1.EvictionRequestInitArgs
_EvictionRequestList_Value: TypeAlias = EvictionRequestListArgs | EvictionRequestListArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionRequestListArgs
_EvictionRequestPodReference_Value: TypeAlias = EvictionRequestPodReferenceArgs | EvictionRequestPodReferenceArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionRequestPodReferenceArgs | _sdk.lifecycle.v1alpha1.EvictionRequestPodReferencePatchArgs
_EvictionRequestSpec_Value: TypeAlias = EvictionRequestSpecArgs | EvictionRequestSpecArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionRequestSpecArgs | _sdk.lifecycle.v1alpha1.EvictionRequestSpecPatchArgs
_EvictionRequestStatus_Value: TypeAlias = EvictionRequestStatusArgs | EvictionRequestStatusArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionRequestStatusArgs
_EvictionRequestTarget_Value: TypeAlias = EvictionRequestTargetArgs | EvictionRequestTargetArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionRequestTargetArgs | _sdk.lifecycle.v1alpha1.EvictionRequestTargetPatchArgs
_EvictionSpec_Value: TypeAlias = EvictionSpecArgs | EvictionSpecArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionSpecArgs | _sdk.lifecycle.v1alpha1.EvictionSpecPatchArgs
_EvictionStatus_Value: TypeAlias = EvictionStatusArgs | EvictionStatusArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionStatusArgs
_EvictionTarget_Value: TypeAlias = EvictionTargetArgs | EvictionTargetArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.EvictionTargetArgs | _sdk.lifecycle.v1alpha1.EvictionTargetPatchArgs
_Requester_Value: TypeAlias = RequesterArgs | RequesterArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.RequesterArgs
_ResponderStatus_Value: TypeAlias = ResponderStatusArgs | ResponderStatusArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.ResponderStatusArgs
_TargetResponder_Value: TypeAlias = TargetResponderArgs | TargetResponderArgsBuilder | _t.Data | _sdk.lifecycle.v1alpha1.TargetResponderArgs

eviction: _Eviction_Factory
eviction_list: _EvictionList_Factory
eviction_patch: _EvictionPatch_Factory
eviction_request: _EvictionRequest_Factory
eviction_request_list: _EvictionRequestList_Factory
eviction_request_patch: _EvictionRequestPatch_Factory
