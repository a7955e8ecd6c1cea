# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class BasicSchedulingPolicyArgs(_t.Args): ...

class _BasicSchedulingPolicy_Keywords(TypedDict, total=False): ...

class BasicSchedulingPolicyArgsBuilder(_t.Builder[BasicSchedulingPolicyArgs]):
    def __init__(self, base: _BasicSchedulingPolicy_Value = ..., /, **fields: Unpack[_BasicSchedulingPolicy_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class GangSchedulingPolicyArgs(_t.Args):
    min_count: _t.Held[int] = None

class _GangSchedulingPolicy_Keywords(TypedDict, total=False):
    min_count: _t.One[int]

class GangSchedulingPolicyArgsBuilder(_t.Builder[GangSchedulingPolicyArgs]):
    def __init__(self, base: _GangSchedulingPolicy_Value = ..., /, **fields: Unpack[_GangSchedulingPolicy_Keywords]) -> None: ...
    def min_count(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupArgs(_t.Args):
    name: _t.Held[str] = None
    policy: _t.Held[PodGroupPolicyArgs] = None

class _PodGroup_Keywords(TypedDict, total=False):
    name: _t.One[str]
    policy: _t.One[_PodGroupPolicy_Value]

class PodGroupArgsBuilder(_t.Builder[PodGroupArgs]):
    def __init__(self, base: _PodGroup_Value = ..., /, **fields: Unpack[_PodGroup_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def policy(self, /, **fields: Unpack[_PodGroupPolicy_Keywords]) -> PodGroupPolicyArgsBuilder: ...
    @_overload
    def policy(self, value: _t.One[_PodGroupPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupPolicyArgs(_t.Args):
    basic: _t.Held[BasicSchedulingPolicyArgs] = None
    gang: _t.Held[GangSchedulingPolicyArgs] = None

class _PodGroupPolicy_Keywords(TypedDict, total=False):
    basic: _t.One[_BasicSchedulingPolicy_Value]
    gang: _t.One[_GangSchedulingPolicy_Value]

class PodGroupPolicyArgsBuilder(_t.Builder[PodGroupPolicyArgs]):
    def __init__(self, base: _PodGroupPolicy_Value = ..., /, **fields: Unpack[_PodGroupPolicy_Keywords]) -> None: ...
    @_overload
    def basic(self, /, **fields: Unpack[_BasicSchedulingPolicy_Keywords]) -> BasicSchedulingPolicyArgsBuilder: ...
    @_overload
    def basic(self, value: _t.One[_BasicSchedulingPolicy_Value], /) -> Self: ...
    @_overload
    def gang(self, /, **fields: Unpack[_GangSchedulingPolicy_Keywords]) -> GangSchedulingPolicyArgsBuilder: ...
    @_overload
    def gang(self, value: _t.One[_GangSchedulingPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PriorityClassArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha1"]] = None
    description: _t.Held[str] = None
    global_default: _t.Held[bool] = None
    kind: _t.Held[Literal["PriorityClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    preemption_policy: _t.Held[str] = None
    value: _t.Held[int] = None

class _PriorityClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText]
    description: _t.One[str]
    global_default: _t.One[bool]
    kind: _t.One[Literal["PriorityClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    preemption_policy: _t.One[str]
    value: _t.One[int]

class _PriorityClass_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def description(self, value: _t.One[str], /) -> Self: ...
    def global_default(self, value: _t.One[bool], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PriorityClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def preemption_policy(self, value: _t.One[str], /) -> Self: ...
    def value(self, value: _t.One[int], /) -> Self: ...

class PriorityClassArgsBuilder(_PriorityClass_Fields, _t.Builder[PriorityClassArgs]):
    def __init__(self, base: _PriorityClass_Value = ..., /, **fields: Unpack[_PriorityClass_Keywords]) -> None: ...

class _PriorityClass_Factory(_t.Factory[_sdk.scheduling.v1alpha1.PriorityClass]):
    def __call__(self, name: str, args: _PriorityClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityClass_Keywords]) -> PriorityClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PriorityClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha1"]] = None
    description: _t.Held[str] = None
    global_default: _t.Held[bool] = None
    kind: _t.Held[Literal["PriorityClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    preemption_policy: _t.Held[str] = None
    value: _t.Held[int] = None

class PriorityClassPatchArgsBuilder(_PriorityClass_Fields, _t.Builder[PriorityClassPatchArgs]):
    def __init__(self, base: _PriorityClass_Value | PriorityClassPatchArgs | PriorityClassPatchArgsBuilder = ..., /, **fields: Unpack[_PriorityClass_Keywords]) -> None: ...

class _PriorityClassPatch_Factory(_t.Factory[_sdk.scheduling.v1alpha1.PriorityClassPatch]):
    def __call__(self, name: str, args: _PriorityClass_Value | PriorityClassPatchArgs | PriorityClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityClass_Keywords]) -> PriorityClassPatchResourceBuilder: ...

class PriorityClassResourceBuilder(_PriorityClass_Fields, _t.ResourceBuilder[PriorityClassArgs, _sdk.scheduling.v1alpha1.PriorityClass]): ...
class PriorityClassPatchResourceBuilder(_PriorityClass_Fields, _t.ResourceBuilder[PriorityClassPatchArgs, _sdk.scheduling.v1alpha1.PriorityClassPatch]): ...

@_attrs.frozen(kw_only=True)
class PriorityClassListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[PriorityClassArgs] = None
    kind: _t.Held[Literal["PriorityClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PriorityClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_PriorityClass_Value]
    kind: _t.One[Literal["PriorityClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PriorityClassList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PriorityClass_Keywords]) -> PriorityClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PriorityClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PriorityClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PriorityClassListArgsBuilder(_PriorityClassList_Fields, _t.Builder[PriorityClassListArgs]):
    def __init__(self, base: _PriorityClassList_Value = ..., /, **fields: Unpack[_PriorityClassList_Keywords]) -> None: ...

class _PriorityClassList_Factory(_t.Factory[_sdk.scheduling.v1alpha1.PriorityClassList]):
    def __call__(self, name: str, args: _PriorityClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityClassList_Keywords]) -> PriorityClassListResourceBuilder: ...

class PriorityClassListResourceBuilder(_PriorityClassList_Fields, _t.ResourceBuilder[PriorityClassListArgs, _sdk.scheduling.v1alpha1.PriorityClassList]): ...

@_attrs.frozen(kw_only=True)
class TypedLocalObjectReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None

class _TypedLocalObjectReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str]

class TypedLocalObjectReferenceArgsBuilder(_t.Builder[TypedLocalObjectReferenceArgs]):
    def __init__(self, base: _TypedLocalObjectReference_Value = ..., /, **fields: Unpack[_TypedLocalObjectReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["Workload"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[WorkloadSpecArgs] = None

class _Workload_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["Workload"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_WorkloadSpec_Value]

class _Workload_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Workload"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_WorkloadSpec_Keywords]) -> WorkloadSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_WorkloadSpec_Value], /) -> Self: ...

class WorkloadArgsBuilder(_Workload_Fields, _t.Builder[WorkloadArgs]):
    def __init__(self, base: _Workload_Value = ..., /, **fields: Unpack[_Workload_Keywords]) -> None: ...

class _Workload_Factory(_t.Factory[_sdk.scheduling.v1alpha1.Workload]):
    def __call__(self, name: str, args: _Workload_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Workload_Keywords]) -> WorkloadResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class WorkloadPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["Workload"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[WorkloadSpecArgs] = None

class WorkloadPatchArgsBuilder(_Workload_Fields, _t.Builder[WorkloadPatchArgs]):
    def __init__(self, base: _Workload_Value | WorkloadPatchArgs | WorkloadPatchArgsBuilder = ..., /, **fields: Unpack[_Workload_Keywords]) -> None: ...

class _WorkloadPatch_Factory(_t.Factory[_sdk.scheduling.v1alpha1.WorkloadPatch]):
    def __call__(self, name: str, args: _Workload_Value | WorkloadPatchArgs | WorkloadPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Workload_Keywords]) -> WorkloadPatchResourceBuilder: ...

class WorkloadResourceBuilder(_Workload_Fields, _t.ResourceBuilder[WorkloadArgs, _sdk.scheduling.v1alpha1.Workload]): ...
class WorkloadPatchResourceBuilder(_Workload_Fields, _t.ResourceBuilder[WorkloadPatchArgs, _sdk.scheduling.v1alpha1.WorkloadPatch]): ...

@_attrs.frozen(kw_only=True)
class WorkloadListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[WorkloadArgs] = None
    kind: _t.Held[Literal["WorkloadList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _WorkloadList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_Workload_Value]
    kind: _t.One[Literal["WorkloadList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _WorkloadList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Workload_Keywords]) -> WorkloadArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Workload_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["WorkloadList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class WorkloadListArgsBuilder(_WorkloadList_Fields, _t.Builder[WorkloadListArgs]):
    def __init__(self, base: _WorkloadList_Value = ..., /, **fields: Unpack[_WorkloadList_Keywords]) -> None: ...

class _WorkloadList_Factory(_t.Factory[_sdk.scheduling.v1alpha1.WorkloadList]):
    def __call__(self, name: str, args: _WorkloadList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_WorkloadList_Keywords]) -> WorkloadListResourceBuilder: ...

class WorkloadListResourceBuilder(_WorkloadList_Fields, _t.ResourceBuilder[WorkloadListArgs, _sdk.scheduling.v1alpha1.WorkloadList]): ...

@_attrs.frozen(kw_only=True)
class WorkloadSpecArgs(_t.Args):
    controller_ref: _t.Held[TypedLocalObjectReferenceArgs] = None
    pod_groups: _t.HeldList[PodGroupArgs] = None

class _WorkloadSpec_Keywords(TypedDict, total=False):
    controller_ref: _t.One[_TypedLocalObjectReference_Value]
    pod_groups: _t.Many[_PodGroup_Value]

class WorkloadSpecArgsBuilder(_t.Builder[WorkloadSpecArgs]):
    def __init__(self, base: _WorkloadSpec_Value = ..., /, **fields: Unpack[_WorkloadSpec_Keywords]) -> None: ...
    @_overload
    def controller_ref(self, /, **fields: Unpack[_TypedLocalObjectReference_Keywords]) -> TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def controller_ref(self, value: _t.One[_TypedLocalObjectReference_Value], /) -> Self: ...
    @_overload
    def pod_groups(self, key: str | int = ..., /, **fields: Unpack[_PodGroup_Keywords]) -> PodGroupArgsBuilder: ...
    @_overload
    def pod_groups(self, value: _t.Many[_PodGroup_Value], /) -> Self: ...

_BasicSchedulingPolicy_Value: TypeAlias = BasicSchedulingPolicyArgs | BasicSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.BasicSchedulingPolicyArgs | _sdk.scheduling.v1alpha1.BasicSchedulingPolicyPatchArgs
_GangSchedulingPolicy_Value: TypeAlias = GangSchedulingPolicyArgs | GangSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.GangSchedulingPolicyArgs | _sdk.scheduling.v1alpha1.GangSchedulingPolicyPatchArgs
_PodGroup_Value: TypeAlias = PodGroupArgs | PodGroupArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.PodGroupArgs | _sdk.scheduling.v1alpha1.PodGroupPatchArgs
_PodGroupPolicy_Value: TypeAlias = PodGroupPolicyArgs | PodGroupPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.PodGroupPolicyArgs | _sdk.scheduling.v1alpha1.PodGroupPolicyPatchArgs
_PriorityClass_Value: TypeAlias = PriorityClassArgs | PriorityClassArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.PriorityClassArgs | _sdk.scheduling.v1alpha1.PriorityClassPatchArgs | _sdk.scheduling.v1alpha1.PriorityClassInitArgs
_PriorityClassList_Value: TypeAlias = PriorityClassListArgs | PriorityClassListArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.PriorityClassListArgs
_TypedLocalObjectReference_Value: TypeAlias = TypedLocalObjectReferenceArgs | TypedLocalObjectReferenceArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.TypedLocalObjectReferenceArgs | _sdk.scheduling.v1alpha1.TypedLocalObjectReferencePatchArgs
_Workload_Value: TypeAlias = WorkloadArgs | WorkloadArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.WorkloadArgs | _sdk.scheduling.v1alpha1.WorkloadPatchArgs | _sdk.scheduling.v1alpha1.WorkloadInitArgs
_WorkloadList_Value: TypeAlias = WorkloadListArgs | WorkloadListArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.WorkloadListArgs
_WorkloadSpec_Value: TypeAlias = WorkloadSpecArgs | WorkloadSpecArgsBuilder | _t.Data | _sdk.scheduling.v1alpha1.WorkloadSpecArgs | _sdk.scheduling.v1alpha1.WorkloadSpecPatchArgs

priority_class: _PriorityClass_Factory
priority_class_list: _PriorityClassList_Factory
priority_class_patch: _PriorityClassPatch_Factory
workload: _Workload_Factory
workload_list: _WorkloadList_Factory
workload_patch: _WorkloadPatch_Factory
