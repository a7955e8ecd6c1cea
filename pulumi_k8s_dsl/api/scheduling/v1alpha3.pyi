# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class AllCompositeDisruptionModeArgs(_t.Args): ...

class _AllCompositeDisruptionMode_Keywords(TypedDict, total=False): ...

class AllCompositeDisruptionModeArgsBuilder(_t.Builder[AllCompositeDisruptionModeArgs]):
    def __init__(self, base: _AllCompositeDisruptionMode_Value = ..., /, **fields: Unpack[_AllCompositeDisruptionMode_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class AllDisruptionModeArgs(_t.Args): ...

class _AllDisruptionMode_Keywords(TypedDict, total=False): ...

class AllDisruptionModeArgsBuilder(_t.Builder[AllDisruptionModeArgs]):
    def __init__(self, base: _AllDisruptionMode_Value = ..., /, **fields: Unpack[_AllDisruptionMode_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class BasicSchedulingPolicyArgs(_t.Args): ...

class _BasicSchedulingPolicy_Keywords(TypedDict, total=False): ...

class BasicSchedulingPolicyArgsBuilder(_t.Builder[BasicSchedulingPolicyArgs]):
    def __init__(self, base: _BasicSchedulingPolicy_Value = ..., /, **fields: Unpack[_BasicSchedulingPolicy_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class CompositeBasicSchedulingPolicyArgs(_t.Args): ...

class _CompositeBasicSchedulingPolicy_Keywords(TypedDict, total=False): ...

class CompositeBasicSchedulingPolicyArgsBuilder(_t.Builder[CompositeBasicSchedulingPolicyArgs]):
    def __init__(self, base: _CompositeBasicSchedulingPolicy_Value = ..., /, **fields: Unpack[_CompositeBasicSchedulingPolicy_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class CompositeDisruptionModeArgs(_t.Args):
    all: _t.Held[AllCompositeDisruptionModeArgs] = None
    single: _t.Held[SingleCompositeDisruptionModeArgs] = None

class _CompositeDisruptionMode_Keywords(TypedDict, total=False):
    all: _t.One[_AllCompositeDisruptionMode_Value]
    single: _t.One[_SingleCompositeDisruptionMode_Value]

class CompositeDisruptionModeArgsBuilder(_t.Builder[CompositeDisruptionModeArgs]):
    def __init__(self, base: _CompositeDisruptionMode_Value = ..., /, **fields: Unpack[_CompositeDisruptionMode_Keywords]) -> None: ...
    @_overload
    def all(self, /, **fields: Unpack[_AllCompositeDisruptionMode_Keywords]) -> AllCompositeDisruptionModeArgsBuilder: ...
    @_overload
    def all(self, value: _t.One[_AllCompositeDisruptionMode_Value], /) -> Self: ...
    @_overload
    def single(self, /, **fields: Unpack[_SingleCompositeDisruptionMode_Keywords]) -> SingleCompositeDisruptionModeArgsBuilder: ...
    @_overload
    def single(self, value: _t.One[_SingleCompositeDisruptionMode_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CompositeGangSchedulingPolicyArgs(_t.Args):
    min_group_count: _t.Held[int] = None

class _CompositeGangSchedulingPolicy_Keywords(TypedDict, total=False):
    min_group_count: _t.One[int]

class CompositeGangSchedulingPolicyArgsBuilder(_t.Builder[CompositeGangSchedulingPolicyArgs]):
    def __init__(self, base: _CompositeGangSchedulingPolicy_Value = ..., /, **fields: Unpack[_CompositeGangSchedulingPolicy_Keywords]) -> None: ...
    def min_group_count(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["CompositePodGroup"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CompositePodGroupSpecArgs] = None
    status: _t.Held[CompositePodGroupStatusArgs] = None

class _CompositePodGroup_Own(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["CompositePodGroup"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_CompositePodGroupSpec_Value]

class _CompositePodGroup_Keywords(_CompositePodGroup_Own, total=False):
    status: _t.One[_CompositePodGroupStatus_Value]

class _CompositePodGroup_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CompositePodGroup"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_CompositePodGroupSpec_Keywords]) -> CompositePodGroupSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_CompositePodGroupSpec_Value], /) -> Self: ...

class CompositePodGroupArgsBuilder(_CompositePodGroup_Fields, _t.Builder[CompositePodGroupArgs]):
    def __init__(self, base: _CompositePodGroup_Value = ..., /, **fields: Unpack[_CompositePodGroup_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_CompositePodGroupStatus_Keywords]) -> CompositePodGroupStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_CompositePodGroupStatus_Value], /) -> Self: ...

class _CompositePodGroup_Factory(_t.Factory[_sdk.scheduling.v1alpha3.CompositePodGroup]):
    def __call__(self, name: str, args: _CompositePodGroup_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CompositePodGroup_Own]) -> CompositePodGroupResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["CompositePodGroup"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CompositePodGroupSpecArgs] = None

class CompositePodGroupPatchArgsBuilder(_CompositePodGroup_Fields, _t.Builder[CompositePodGroupPatchArgs]):
    def __init__(self, base: _CompositePodGroup_Value | CompositePodGroupPatchArgs | CompositePodGroupPatchArgsBuilder = ..., /, **fields: Unpack[_CompositePodGroup_Own]) -> None: ...

class _CompositePodGroupPatch_Factory(_t.Factory[_sdk.scheduling.v1alpha3.CompositePodGroupPatch]):
    def __call__(self, name: str, args: _CompositePodGroup_Value | CompositePodGroupPatchArgs | CompositePodGroupPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CompositePodGroup_Own]) -> CompositePodGroupPatchResourceBuilder: ...

class CompositePodGroupResourceBuilder(_CompositePodGroup_Fields, _t.ResourceBuilder[CompositePodGroupArgs, _sdk.scheduling.v1alpha3.CompositePodGroup]): ...
class CompositePodGroupPatchResourceBuilder(_CompositePodGroup_Fields, _t.ResourceBuilder[CompositePodGroupPatchArgs, _sdk.scheduling.v1alpha3.CompositePodGroupPatch]): ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[CompositePodGroupArgs] = None
    kind: _t.Held[Literal["CompositePodGroupList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CompositePodGroupList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_CompositePodGroup_Value]
    kind: _t.One[Literal["CompositePodGroupList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CompositePodGroupList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_CompositePodGroup_Keywords]) -> CompositePodGroupArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_CompositePodGroup_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CompositePodGroupList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class CompositePodGroupListArgsBuilder(_CompositePodGroupList_Fields, _t.Builder[CompositePodGroupListArgs]):
    def __init__(self, base: _CompositePodGroupList_Value = ..., /, **fields: Unpack[_CompositePodGroupList_Keywords]) -> None: ...

class _CompositePodGroupList_Factory(_t.Factory[_sdk.scheduling.v1alpha3.CompositePodGroupList]):
    def __call__(self, name: str, args: _CompositePodGroupList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CompositePodGroupList_Keywords]) -> CompositePodGroupListResourceBuilder: ...

class CompositePodGroupListResourceBuilder(_CompositePodGroupList_Fields, _t.ResourceBuilder[CompositePodGroupListArgs, _sdk.scheduling.v1alpha3.CompositePodGroupList]): ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupSchedulingConstraintsArgs(_t.Args):
    topology: _t.HeldList[TopologyConstraintArgs] = None

class _CompositePodGroupSchedulingConstraints_Keywords(TypedDict, total=False):
    topology: _t.Many[_TopologyConstraint_Value]

class CompositePodGroupSchedulingConstraintsArgsBuilder(_t.Builder[CompositePodGroupSchedulingConstraintsArgs]):
    def __init__(self, base: _CompositePodGroupSchedulingConstraints_Value = ..., /, **fields: Unpack[_CompositePodGroupSchedulingConstraints_Keywords]) -> None: ...
    @_overload
    def topology(self, /, **fields: Unpack[_TopologyConstraint_Keywords]) -> TopologyConstraintArgsBuilder: ...
    @_overload
    def topology(self, value: _t.Many[_TopologyConstraint_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupSchedulingPolicyArgs(_t.Args):
    basic: _t.Held[CompositeBasicSchedulingPolicyArgs] = None
    gang: _t.Held[CompositeGangSchedulingPolicyArgs] = None

class _CompositePodGroupSchedulingPolicy_Keywords(TypedDict, total=False):
    basic: _t.One[_CompositeBasicSchedulingPolicy_Value]
    gang: _t.One[_CompositeGangSchedulingPolicy_Value]

class CompositePodGroupSchedulingPolicyArgsBuilder(_t.Builder[CompositePodGroupSchedulingPolicyArgs]):
    def __init__(self, base: _CompositePodGroupSchedulingPolicy_Value = ..., /, **fields: Unpack[_CompositePodGroupSchedulingPolicy_Keywords]) -> None: ...
    @_overload
    def basic(self, /, **fields: Unpack[_CompositeBasicSchedulingPolicy_Keywords]) -> CompositeBasicSchedulingPolicyArgsBuilder: ...
    @_overload
    def basic(self, value: _t.One[_CompositeBasicSchedulingPolicy_Value], /) -> Self: ...
    @_overload
    def gang(self, /, **fields: Unpack[_CompositeGangSchedulingPolicy_Keywords]) -> CompositeGangSchedulingPolicyArgsBuilder: ...
    @_overload
    def gang(self, value: _t.One[_CompositeGangSchedulingPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupSpecArgs(_t.Args):
    disruption_mode: _t.Held[CompositeDisruptionModeArgs] = None
    parent_composite_pod_group_name: _t.Held[str] = None
    preemption_policy: _t.Held[str] = None
    priority: _t.Held[int] = None
    priority_class_name: _t.Held[str] = None
    scheduling_constraints: _t.Held[CompositePodGroupSchedulingConstraintsArgs] = None
    scheduling_policy: _t.Held[CompositePodGroupSchedulingPolicyArgs] = None
    workload_ref: _t.Held[WorkloadReferenceArgs] = None

class _CompositePodGroupSpec_Keywords(TypedDict, total=False):
    disruption_mode: _t.One[_CompositeDisruptionMode_Value]
    parent_composite_pod_group_name: _t.One[str]
    preemption_policy: _t.One[str]
    priority: _t.One[int]
    priority_class_name: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]]
    scheduling_constraints: _t.One[_CompositePodGroupSchedulingConstraints_Value]
    scheduling_policy: _t.One[_CompositePodGroupSchedulingPolicy_Value]
    workload_ref: _t.One[_WorkloadReference_Value]

class CompositePodGroupSpecArgsBuilder(_t.Builder[CompositePodGroupSpecArgs]):
    def __init__(self, base: _CompositePodGroupSpec_Value = ..., /, **fields: Unpack[_CompositePodGroupSpec_Keywords]) -> None: ...
    @_overload
    def disruption_mode(self, /, **fields: Unpack[_CompositeDisruptionMode_Keywords]) -> CompositeDisruptionModeArgsBuilder: ...
    @_overload
    def disruption_mode(self, value: _t.One[_CompositeDisruptionMode_Value], /) -> Self: ...
    def parent_composite_pod_group_name(self, value: _t.One[str], /) -> Self: ...
    def preemption_policy(self, value: _t.One[str], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...
    def priority_class_name(self, value: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]], /) -> Self: ...
    @_overload
    def scheduling_constraints(self, /, **fields: Unpack[_CompositePodGroupSchedulingConstraints_Keywords]) -> CompositePodGroupSchedulingConstraintsArgsBuilder: ...
    @_overload
    def scheduling_constraints(self, value: _t.One[_CompositePodGroupSchedulingConstraints_Value], /) -> Self: ...
    @_overload
    def scheduling_policy(self, /, **fields: Unpack[_CompositePodGroupSchedulingPolicy_Keywords]) -> CompositePodGroupSchedulingPolicyArgsBuilder: ...
    @_overload
    def scheduling_policy(self, value: _t.One[_CompositePodGroupSchedulingPolicy_Value], /) -> Self: ...
    @_overload
    def workload_ref(self, /, **fields: Unpack[_WorkloadReference_Keywords]) -> WorkloadReferenceArgsBuilder: ...
    @_overload
    def workload_ref(self, value: _t.One[_WorkloadReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None

class _CompositePodGroupStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]

class CompositePodGroupStatusArgsBuilder(_t.Builder[CompositePodGroupStatusArgs]):
    def __init__(self, base: _CompositePodGroupStatus_Value = ..., /, **fields: Unpack[_CompositePodGroupStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CompositePodGroupTemplateArgs(_t.Args):
    composite_pod_group_templates: _t.HeldList[CompositePodGroupTemplateArgs] = None
    disruption_mode: _t.Held[CompositeDisruptionModeArgs] = None
    name: _t.Held[str] = None
    pod_group_templates: _t.HeldList[PodGroupTemplateArgs] = None
    preemption_policy: _t.Held[str] = None
    priority: _t.Held[int] = None
    priority_class_name: _t.Held[str] = None
    scheduling_constraints: _t.Held[CompositePodGroupSchedulingConstraintsArgs] = None
    scheduling_policy: _t.Held[CompositePodGroupSchedulingPolicyArgs] = None

class _CompositePodGroupTemplate_Keywords(TypedDict, total=False):
    composite_pod_group_templates: _t.Many[_CompositePodGroupTemplate_Value]
    disruption_mode: _t.One[_CompositeDisruptionMode_Value]
    name: _t.One[str]
    pod_group_templates: _t.Many[_PodGroupTemplate_Value]
    preemption_policy: _t.One[str]
    priority: _t.One[int]
    priority_class_name: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]]
    scheduling_constraints: _t.One[_CompositePodGroupSchedulingConstraints_Value]
    scheduling_policy: _t.One[_CompositePodGroupSchedulingPolicy_Value]

class CompositePodGroupTemplateArgsBuilder(_t.Builder[CompositePodGroupTemplateArgs]):
    def __init__(self, base: _CompositePodGroupTemplate_Value = ..., /, **fields: Unpack[_CompositePodGroupTemplate_Keywords]) -> None: ...
    @_overload
    def composite_pod_group_templates(self, key: str | int = ..., /, **fields: Unpack[_CompositePodGroupTemplate_Keywords]) -> CompositePodGroupTemplateArgsBuilder: ...
    @_overload
    def composite_pod_group_templates(self, value: _t.Many[_CompositePodGroupTemplate_Value], /) -> Self: ...
    @_overload
    def disruption_mode(self, /, **fields: Unpack[_CompositeDisruptionMode_Keywords]) -> CompositeDisruptionModeArgsBuilder: ...
    @_overload
    def disruption_mode(self, value: _t.One[_CompositeDisruptionMode_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def pod_group_templates(self, key: str | int = ..., /, **fields: Unpack[_PodGroupTemplate_Keywords]) -> PodGroupTemplateArgsBuilder: ...
    @_overload
    def pod_group_templates(self, value: _t.Many[_PodGroupTemplate_Value], /) -> Self: ...
    def preemption_policy(self, value: _t.One[str], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...
    def priority_class_name(self, value: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]], /) -> Self: ...
    @_overload
    def scheduling_constraints(self, /, **fields: Unpack[_CompositePodGroupSchedulingConstraints_Keywords]) -> CompositePodGroupSchedulingConstraintsArgsBuilder: ...
    @_overload
    def scheduling_constraints(self, value: _t.One[_CompositePodGroupSchedulingConstraints_Value], /) -> Self: ...
    @_overload
    def scheduling_policy(self, /, **fields: Unpack[_CompositePodGroupSchedulingPolicy_Keywords]) -> CompositePodGroupSchedulingPolicyArgsBuilder: ...
    @_overload
    def scheduling_policy(self, value: _t.One[_CompositePodGroupSchedulingPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DisruptionModeArgs(_t.Args):
    all: _t.Held[AllDisruptionModeArgs] = None
    single: _t.Held[SingleDisruptionModeArgs] = None

class _DisruptionMode_Keywords(TypedDict, total=False):
    all: _t.One[_AllDisruptionMode_Value]
    single: _t.One[_SingleDisruptionMode_Value]

class DisruptionModeArgsBuilder(_t.Builder[DisruptionModeArgs]):
    def __init__(self, base: _DisruptionMode_Value = ..., /, **fields: Unpack[_DisruptionMode_Keywords]) -> None: ...
    @_overload
    def all(self, /, **fields: Unpack[_AllDisruptionMode_Keywords]) -> AllDisruptionModeArgsBuilder: ...
    @_overload
    def all(self, value: _t.One[_AllDisruptionMode_Value], /) -> Self: ...
    @_overload
    def single(self, /, **fields: Unpack[_SingleDisruptionMode_Keywords]) -> SingleDisruptionModeArgsBuilder: ...
    @_overload
    def single(self, value: _t.One[_SingleDisruptionMode_Value], /) -> Self: ...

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
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["PodGroup"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodGroupSpecArgs] = None
    status: _t.Held[PodGroupStatusArgs] = None

class _PodGroup_Own(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["PodGroup"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodGroupSpec_Value]

class _PodGroup_Keywords(_PodGroup_Own, total=False):
    status: _t.One[_PodGroupStatus_Value]

class _PodGroup_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodGroup"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodGroupSpec_Keywords]) -> PodGroupSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodGroupSpec_Value], /) -> Self: ...

class PodGroupArgsBuilder(_PodGroup_Fields, _t.Builder[PodGroupArgs]):
    def __init__(self, base: _PodGroup_Value = ..., /, **fields: Unpack[_PodGroup_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PodGroupStatus_Keywords]) -> PodGroupStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PodGroupStatus_Value], /) -> Self: ...

class _PodGroup_Factory(_t.Factory[_sdk.scheduling.v1alpha3.PodGroup]):
    def __call__(self, name: str, args: _PodGroup_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodGroup_Own]) -> PodGroupResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodGroupPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["PodGroup"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodGroupSpecArgs] = None

class PodGroupPatchArgsBuilder(_PodGroup_Fields, _t.Builder[PodGroupPatchArgs]):
    def __init__(self, base: _PodGroup_Value | PodGroupPatchArgs | PodGroupPatchArgsBuilder = ..., /, **fields: Unpack[_PodGroup_Own]) -> None: ...

class _PodGroupPatch_Factory(_t.Factory[_sdk.scheduling.v1alpha3.PodGroupPatch]):
    def __call__(self, name: str, args: _PodGroup_Value | PodGroupPatchArgs | PodGroupPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodGroup_Own]) -> PodGroupPatchResourceBuilder: ...

class PodGroupResourceBuilder(_PodGroup_Fields, _t.ResourceBuilder[PodGroupArgs, _sdk.scheduling.v1alpha3.PodGroup]): ...
class PodGroupPatchResourceBuilder(_PodGroup_Fields, _t.ResourceBuilder[PodGroupPatchArgs, _sdk.scheduling.v1alpha3.PodGroupPatch]): ...

@_attrs.frozen(kw_only=True)
class PodGroupListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[PodGroupArgs] = None
    kind: _t.Held[Literal["PodGroupList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodGroupList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_PodGroup_Value]
    kind: _t.One[Literal["PodGroupList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodGroupList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodGroup_Keywords]) -> PodGroupArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodGroup_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodGroupList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodGroupListArgsBuilder(_PodGroupList_Fields, _t.Builder[PodGroupListArgs]):
    def __init__(self, base: _PodGroupList_Value = ..., /, **fields: Unpack[_PodGroupList_Keywords]) -> None: ...

class _PodGroupList_Factory(_t.Factory[_sdk.scheduling.v1alpha3.PodGroupList]):
    def __call__(self, name: str, args: _PodGroupList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodGroupList_Keywords]) -> PodGroupListResourceBuilder: ...

class PodGroupListResourceBuilder(_PodGroupList_Fields, _t.ResourceBuilder[PodGroupListArgs, _sdk.scheduling.v1alpha3.PodGroupList]): ...

@_attrs.frozen(kw_only=True)
class PodGroupResourceClaimArgs(_t.Args):
    name: _t.Held[str] = None
    resource_claim_name: _t.Held[str] = None
    resource_claim_template_name: _t.Held[str] = None

class _PodGroupResourceClaim_Keywords(TypedDict, total=False):
    name: _t.One[str]
    resource_claim_name: _t.One[str]
    resource_claim_template_name: _t.One[str]

class PodGroupResourceClaimArgsBuilder(_t.Builder[PodGroupResourceClaimArgs]):
    def __init__(self, base: _PodGroupResourceClaim_Value = ..., /, **fields: Unpack[_PodGroupResourceClaim_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource_claim_name(self, value: _t.One[str], /) -> Self: ...
    def resource_claim_template_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupResourceClaimStatusArgs(_t.Args):
    name: _t.Held[str] = None
    resource_claim_name: _t.Held[str] = None

class _PodGroupResourceClaimStatus_Keywords(TypedDict, total=False):
    name: _t.One[str]
    resource_claim_name: _t.One[str]

class PodGroupResourceClaimStatusArgsBuilder(_t.Builder[PodGroupResourceClaimStatusArgs]):
    def __init__(self, base: _PodGroupResourceClaimStatus_Value = ..., /, **fields: Unpack[_PodGroupResourceClaimStatus_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource_claim_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupSchedulingConstraintsArgs(_t.Args):
    topology: _t.HeldList[TopologyConstraintArgs] = None

class _PodGroupSchedulingConstraints_Keywords(TypedDict, total=False):
    topology: _t.Many[_TopologyConstraint_Value]

class PodGroupSchedulingConstraintsArgsBuilder(_t.Builder[PodGroupSchedulingConstraintsArgs]):
    def __init__(self, base: _PodGroupSchedulingConstraints_Value = ..., /, **fields: Unpack[_PodGroupSchedulingConstraints_Keywords]) -> None: ...
    @_overload
    def topology(self, /, **fields: Unpack[_TopologyConstraint_Keywords]) -> TopologyConstraintArgsBuilder: ...
    @_overload
    def topology(self, value: _t.Many[_TopologyConstraint_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupSchedulingPolicyArgs(_t.Args):
    basic: _t.Held[BasicSchedulingPolicyArgs] = None
    gang: _t.Held[GangSchedulingPolicyArgs] = None

class _PodGroupSchedulingPolicy_Keywords(TypedDict, total=False):
    basic: _t.One[_BasicSchedulingPolicy_Value]
    gang: _t.One[_GangSchedulingPolicy_Value]

class PodGroupSchedulingPolicyArgsBuilder(_t.Builder[PodGroupSchedulingPolicyArgs]):
    def __init__(self, base: _PodGroupSchedulingPolicy_Value = ..., /, **fields: Unpack[_PodGroupSchedulingPolicy_Keywords]) -> None: ...
    @_overload
    def basic(self, /, **fields: Unpack[_BasicSchedulingPolicy_Keywords]) -> BasicSchedulingPolicyArgsBuilder: ...
    @_overload
    def basic(self, value: _t.One[_BasicSchedulingPolicy_Value], /) -> Self: ...
    @_overload
    def gang(self, /, **fields: Unpack[_GangSchedulingPolicy_Keywords]) -> GangSchedulingPolicyArgsBuilder: ...
    @_overload
    def gang(self, value: _t.One[_GangSchedulingPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupSpecArgs(_t.Args):
    disruption_mode: _t.Held[DisruptionModeArgs] = None
    parent_composite_pod_group_name: _t.Held[str] = None
    preemption_policy: _t.Held[str] = None
    priority: _t.Held[int] = None
    priority_class_name: _t.Held[str] = None
    resource_claims: _t.HeldList[PodGroupResourceClaimArgs] = None
    scheduling_constraints: _t.Held[PodGroupSchedulingConstraintsArgs] = None
    scheduling_policy: _t.Held[PodGroupSchedulingPolicyArgs] = None
    workload_ref: _t.Held[WorkloadReferenceArgs] = None

class _PodGroupSpec_Keywords(TypedDict, total=False):
    disruption_mode: _t.One[_DisruptionMode_Value]
    parent_composite_pod_group_name: _t.One[str]
    preemption_policy: _t.One[str]
    priority: _t.One[int]
    priority_class_name: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]]
    resource_claims: _t.Many[_PodGroupResourceClaim_Value]
    scheduling_constraints: _t.One[_PodGroupSchedulingConstraints_Value]
    scheduling_policy: _t.One[_PodGroupSchedulingPolicy_Value]
    workload_ref: _t.One[_WorkloadReference_Value]

class PodGroupSpecArgsBuilder(_t.Builder[PodGroupSpecArgs]):
    def __init__(self, base: _PodGroupSpec_Value = ..., /, **fields: Unpack[_PodGroupSpec_Keywords]) -> None: ...
    @_overload
    def disruption_mode(self, /, **fields: Unpack[_DisruptionMode_Keywords]) -> DisruptionModeArgsBuilder: ...
    @_overload
    def disruption_mode(self, value: _t.One[_DisruptionMode_Value], /) -> Self: ...
    def parent_composite_pod_group_name(self, value: _t.One[str], /) -> Self: ...
    def preemption_policy(self, value: _t.One[str], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...
    def priority_class_name(self, value: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]], /) -> Self: ...
    @_overload
    def resource_claims(self, key: str | int = ..., /, **fields: Unpack[_PodGroupResourceClaim_Keywords]) -> PodGroupResourceClaimArgsBuilder: ...
    @_overload
    def resource_claims(self, value: _t.Many[_PodGroupResourceClaim_Value], /) -> Self: ...
    @_overload
    def scheduling_constraints(self, /, **fields: Unpack[_PodGroupSchedulingConstraints_Keywords]) -> PodGroupSchedulingConstraintsArgsBuilder: ...
    @_overload
    def scheduling_constraints(self, value: _t.One[_PodGroupSchedulingConstraints_Value], /) -> Self: ...
    @_overload
    def scheduling_policy(self, /, **fields: Unpack[_PodGroupSchedulingPolicy_Keywords]) -> PodGroupSchedulingPolicyArgsBuilder: ...
    @_overload
    def scheduling_policy(self, value: _t.One[_PodGroupSchedulingPolicy_Value], /) -> Self: ...
    @_overload
    def workload_ref(self, /, **fields: Unpack[_WorkloadReference_Keywords]) -> WorkloadReferenceArgsBuilder: ...
    @_overload
    def workload_ref(self, value: _t.One[_WorkloadReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    resource_claim_statuses: _t.HeldList[PodGroupResourceClaimStatusArgs] = None

class _PodGroupStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    resource_claim_statuses: _t.Many[_PodGroupResourceClaimStatus_Value]

class PodGroupStatusArgsBuilder(_t.Builder[PodGroupStatusArgs]):
    def __init__(self, base: _PodGroupStatus_Value = ..., /, **fields: Unpack[_PodGroupStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    @_overload
    def resource_claim_statuses(self, key: str | int = ..., /, **fields: Unpack[_PodGroupResourceClaimStatus_Keywords]) -> PodGroupResourceClaimStatusArgsBuilder: ...
    @_overload
    def resource_claim_statuses(self, value: _t.Many[_PodGroupResourceClaimStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodGroupTemplateArgs(_t.Args):
    disruption_mode: _t.Held[DisruptionModeArgs] = None
    name: _t.Held[str] = None
    preemption_policy: _t.Held[str] = None
    priority: _t.Held[int] = None
    priority_class_name: _t.Held[str] = None
    resource_claims: _t.HeldList[PodGroupResourceClaimArgs] = None
    scheduling_constraints: _t.Held[PodGroupSchedulingConstraintsArgs] = None
    scheduling_policy: _t.Held[PodGroupSchedulingPolicyArgs] = None

class _PodGroupTemplate_Keywords(TypedDict, total=False):
    disruption_mode: _t.One[_DisruptionMode_Value]
    name: _t.One[str]
    preemption_policy: _t.One[str]
    priority: _t.One[int]
    priority_class_name: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]]
    resource_claims: _t.Many[_PodGroupResourceClaim_Value]
    scheduling_constraints: _t.One[_PodGroupSchedulingConstraints_Value]
    scheduling_policy: _t.One[_PodGroupSchedulingPolicy_Value]

class PodGroupTemplateArgsBuilder(_t.Builder[PodGroupTemplateArgs]):
    def __init__(self, base: _PodGroupTemplate_Value = ..., /, **fields: Unpack[_PodGroupTemplate_Keywords]) -> None: ...
    @_overload
    def disruption_mode(self, /, **fields: Unpack[_DisruptionMode_Keywords]) -> DisruptionModeArgsBuilder: ...
    @_overload
    def disruption_mode(self, value: _t.One[_DisruptionMode_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def preemption_policy(self, value: _t.One[str], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...
    def priority_class_name(self, value: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]], /) -> Self: ...
    @_overload
    def resource_claims(self, key: str | int = ..., /, **fields: Unpack[_PodGroupResourceClaim_Keywords]) -> PodGroupResourceClaimArgsBuilder: ...
    @_overload
    def resource_claims(self, value: _t.Many[_PodGroupResourceClaim_Value], /) -> Self: ...
    @_overload
    def scheduling_constraints(self, /, **fields: Unpack[_PodGroupSchedulingConstraints_Keywords]) -> PodGroupSchedulingConstraintsArgsBuilder: ...
    @_overload
    def scheduling_constraints(self, value: _t.One[_PodGroupSchedulingConstraints_Value], /) -> Self: ...
    @_overload
    def scheduling_policy(self, /, **fields: Unpack[_PodGroupSchedulingPolicy_Keywords]) -> PodGroupSchedulingPolicyArgsBuilder: ...
    @_overload
    def scheduling_policy(self, value: _t.One[_PodGroupSchedulingPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SingleCompositeDisruptionModeArgs(_t.Args): ...

class _SingleCompositeDisruptionMode_Keywords(TypedDict, total=False): ...

class SingleCompositeDisruptionModeArgsBuilder(_t.Builder[SingleCompositeDisruptionModeArgs]):
    def __init__(self, base: _SingleCompositeDisruptionMode_Value = ..., /, **fields: Unpack[_SingleCompositeDisruptionMode_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class SingleDisruptionModeArgs(_t.Args): ...

class _SingleDisruptionMode_Keywords(TypedDict, total=False): ...

class SingleDisruptionModeArgsBuilder(_t.Builder[SingleDisruptionModeArgs]):
    def __init__(self, base: _SingleDisruptionMode_Value = ..., /, **fields: Unpack[_SingleDisruptionMode_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class TopologyConstraintArgs(_t.Args):
    key: _t.Held[str] = None

class _TopologyConstraint_Keywords(TypedDict, total=False):
    key: _t.One[str]

class TopologyConstraintArgsBuilder(_t.Builder[TopologyConstraintArgs]):
    def __init__(self, base: _TopologyConstraint_Value = ..., /, **fields: Unpack[_TopologyConstraint_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...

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
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["Workload"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[WorkloadSpecArgs] = None

class _Workload_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["Workload"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_WorkloadSpec_Value]

class _Workload_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _Workload_Factory(_t.Factory[_sdk.scheduling.v1alpha3.Workload]):
    def __call__(self, name: str, args: _Workload_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Workload_Keywords]) -> WorkloadResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class WorkloadPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["Workload"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[WorkloadSpecArgs] = None

class WorkloadPatchArgsBuilder(_Workload_Fields, _t.Builder[WorkloadPatchArgs]):
    def __init__(self, base: _Workload_Value | WorkloadPatchArgs | WorkloadPatchArgsBuilder = ..., /, **fields: Unpack[_Workload_Keywords]) -> None: ...

class _WorkloadPatch_Factory(_t.Factory[_sdk.scheduling.v1alpha3.WorkloadPatch]):
    def __call__(self, name: str, args: _Workload_Value | WorkloadPatchArgs | WorkloadPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Workload_Keywords]) -> WorkloadPatchResourceBuilder: ...

class WorkloadResourceBuilder(_Workload_Fields, _t.ResourceBuilder[WorkloadArgs, _sdk.scheduling.v1alpha3.Workload]): ...
class WorkloadPatchResourceBuilder(_Workload_Fields, _t.ResourceBuilder[WorkloadPatchArgs, _sdk.scheduling.v1alpha3.WorkloadPatch]): ...

@_attrs.frozen(kw_only=True)
class WorkloadListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[WorkloadArgs] = None
    kind: _t.Held[Literal["WorkloadList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _WorkloadList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_Workload_Value]
    kind: _t.One[Literal["WorkloadList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _WorkloadList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _WorkloadList_Factory(_t.Factory[_sdk.scheduling.v1alpha3.WorkloadList]):
    def __call__(self, name: str, args: _WorkloadList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_WorkloadList_Keywords]) -> WorkloadListResourceBuilder: ...

class WorkloadListResourceBuilder(_WorkloadList_Fields, _t.ResourceBuilder[WorkloadListArgs, _sdk.scheduling.v1alpha3.WorkloadList]): ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupAllDisruptionModeArgs(_t.Args): ...

class _WorkloadPodGroupAllDisruptionMode_Keywords(TypedDict, total=False): ...

class WorkloadPodGroupAllDisruptionModeArgsBuilder(_t.Builder[WorkloadPodGroupAllDisruptionModeArgs]):
    def __init__(self, base: _WorkloadPodGroupAllDisruptionMode_Value = ..., /, **fields: Unpack[_WorkloadPodGroupAllDisruptionMode_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupBasicSchedulingPolicyArgs(_t.Args): ...

class _WorkloadPodGroupBasicSchedulingPolicy_Keywords(TypedDict, total=False): ...

class WorkloadPodGroupBasicSchedulingPolicyArgsBuilder(_t.Builder[WorkloadPodGroupBasicSchedulingPolicyArgs]):
    def __init__(self, base: _WorkloadPodGroupBasicSchedulingPolicy_Value = ..., /, **fields: Unpack[_WorkloadPodGroupBasicSchedulingPolicy_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupDisruptionModeArgs(_t.Args):
    all: _t.Held[WorkloadPodGroupAllDisruptionModeArgs] = None
    single: _t.Held[WorkloadPodGroupSingleDisruptionModeArgs] = None

class _WorkloadPodGroupDisruptionMode_Keywords(TypedDict, total=False):
    all: _t.One[_WorkloadPodGroupAllDisruptionMode_Value]
    single: _t.One[_WorkloadPodGroupSingleDisruptionMode_Value]

class WorkloadPodGroupDisruptionModeArgsBuilder(_t.Builder[WorkloadPodGroupDisruptionModeArgs]):
    def __init__(self, base: _WorkloadPodGroupDisruptionMode_Value = ..., /, **fields: Unpack[_WorkloadPodGroupDisruptionMode_Keywords]) -> None: ...
    @_overload
    def all(self, /, **fields: Unpack[_WorkloadPodGroupAllDisruptionMode_Keywords]) -> WorkloadPodGroupAllDisruptionModeArgsBuilder: ...
    @_overload
    def all(self, value: _t.One[_WorkloadPodGroupAllDisruptionMode_Value], /) -> Self: ...
    @_overload
    def single(self, /, **fields: Unpack[_WorkloadPodGroupSingleDisruptionMode_Keywords]) -> WorkloadPodGroupSingleDisruptionModeArgsBuilder: ...
    @_overload
    def single(self, value: _t.One[_WorkloadPodGroupSingleDisruptionMode_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupGangSchedulingPolicyArgs(_t.Args):
    min_count: _t.Held[int] = None

class _WorkloadPodGroupGangSchedulingPolicy_Keywords(TypedDict, total=False):
    min_count: _t.One[int]

class WorkloadPodGroupGangSchedulingPolicyArgsBuilder(_t.Builder[WorkloadPodGroupGangSchedulingPolicyArgs]):
    def __init__(self, base: _WorkloadPodGroupGangSchedulingPolicy_Value = ..., /, **fields: Unpack[_WorkloadPodGroupGangSchedulingPolicy_Keywords]) -> None: ...
    def min_count(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupResourceClaimArgs(_t.Args):
    name: _t.Held[str] = None
    resource_claim_name: _t.Held[str] = None
    resource_claim_template_name: _t.Held[str] = None

class _WorkloadPodGroupResourceClaim_Keywords(TypedDict, total=False):
    name: _t.One[str]
    resource_claim_name: _t.One[str]
    resource_claim_template_name: _t.One[str]

class WorkloadPodGroupResourceClaimArgsBuilder(_t.Builder[WorkloadPodGroupResourceClaimArgs]):
    def __init__(self, base: _WorkloadPodGroupResourceClaim_Value = ..., /, **fields: Unpack[_WorkloadPodGroupResourceClaim_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource_claim_name(self, value: _t.One[str], /) -> Self: ...
    def resource_claim_template_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupSchedulingConstraintsArgs(_t.Args):
    topology: _t.HeldList[TopologyConstraintArgs] = None

class _WorkloadPodGroupSchedulingConstraints_Keywords(TypedDict, total=False):
    topology: _t.Many[_TopologyConstraint_Value]

class WorkloadPodGroupSchedulingConstraintsArgsBuilder(_t.Builder[WorkloadPodGroupSchedulingConstraintsArgs]):
    def __init__(self, base: _WorkloadPodGroupSchedulingConstraints_Value = ..., /, **fields: Unpack[_WorkloadPodGroupSchedulingConstraints_Keywords]) -> None: ...
    @_overload
    def topology(self, /, **fields: Unpack[_TopologyConstraint_Keywords]) -> TopologyConstraintArgsBuilder: ...
    @_overload
    def topology(self, value: _t.Many[_TopologyConstraint_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupSchedulingPolicyArgs(_t.Args):
    basic: _t.Held[WorkloadPodGroupBasicSchedulingPolicyArgs] = None
    gang: _t.Held[WorkloadPodGroupGangSchedulingPolicyArgs] = None

class _WorkloadPodGroupSchedulingPolicy_Keywords(TypedDict, total=False):
    basic: _t.One[_WorkloadPodGroupBasicSchedulingPolicy_Value]
    gang: _t.One[_WorkloadPodGroupGangSchedulingPolicy_Value]

class WorkloadPodGroupSchedulingPolicyArgsBuilder(_t.Builder[WorkloadPodGroupSchedulingPolicyArgs]):
    def __init__(self, base: _WorkloadPodGroupSchedulingPolicy_Value = ..., /, **fields: Unpack[_WorkloadPodGroupSchedulingPolicy_Keywords]) -> None: ...
    @_overload
    def basic(self, /, **fields: Unpack[_WorkloadPodGroupBasicSchedulingPolicy_Keywords]) -> WorkloadPodGroupBasicSchedulingPolicyArgsBuilder: ...
    @_overload
    def basic(self, value: _t.One[_WorkloadPodGroupBasicSchedulingPolicy_Value], /) -> Self: ...
    @_overload
    def gang(self, /, **fields: Unpack[_WorkloadPodGroupGangSchedulingPolicy_Keywords]) -> WorkloadPodGroupGangSchedulingPolicyArgsBuilder: ...
    @_overload
    def gang(self, value: _t.One[_WorkloadPodGroupGangSchedulingPolicy_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupSingleDisruptionModeArgs(_t.Args): ...

class _WorkloadPodGroupSingleDisruptionMode_Keywords(TypedDict, total=False): ...

class WorkloadPodGroupSingleDisruptionModeArgsBuilder(_t.Builder[WorkloadPodGroupSingleDisruptionModeArgs]):
    def __init__(self, base: _WorkloadPodGroupSingleDisruptionMode_Value = ..., /, **fields: Unpack[_WorkloadPodGroupSingleDisruptionMode_Keywords]) -> None: ...

@_attrs.frozen(kw_only=True)
class WorkloadReferenceArgs(_t.Args):
    template_name: _t.Held[str] = None
    workload_name: _t.Held[str] = None

class _WorkloadReference_Keywords(TypedDict, total=False):
    template_name: _t.One[str]
    workload_name: _t.One[str]

class WorkloadReferenceArgsBuilder(_t.Builder[WorkloadReferenceArgs]):
    def __init__(self, base: _WorkloadReference_Value = ..., /, **fields: Unpack[_WorkloadReference_Keywords]) -> None: ...
    def template_name(self, value: _t.One[str], /) -> Self: ...
    def workload_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadSpecArgs(_t.Args):
    composite_pod_group_templates: _t.HeldList[CompositePodGroupTemplateArgs] = None
    controller_ref: _t.Held[TypedLocalObjectReferenceArgs] = None
    pod_group_templates: _t.HeldList[PodGroupTemplateArgs] = None

class _WorkloadSpec_Keywords(TypedDict, total=False):
    composite_pod_group_templates: _t.Many[_CompositePodGroupTemplate_Value]
    controller_ref: _t.One[_TypedLocalObjectReference_Value]
    pod_group_templates: _t.Many[_PodGroupTemplate_Value]

class WorkloadSpecArgsBuilder(_t.Builder[WorkloadSpecArgs]):
    def __init__(self, base: _WorkloadSpec_Value = ..., /, **fields: Unpack[_WorkloadSpec_Keywords]) -> None: ...
    @_overload
    def composite_pod_group_templates(self, key: str | int = ..., /, **fields: Unpack[_CompositePodGroupTemplate_Keywords]) -> CompositePodGroupTemplateArgsBuilder: ...
    @_overload
    def composite_pod_group_templates(self, value: _t.Many[_CompositePodGroupTemplate_Value], /) -> Self: ...
    @_overload
    def controller_ref(self, /, **fields: Unpack[_TypedLocalObjectReference_Keywords]) -> TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def controller_ref(self, value: _t.One[_TypedLocalObjectReference_Value], /) -> Self: ...
    @_overload
    def pod_group_templates(self, key: str | int = ..., /, **fields: Unpack[_PodGroupTemplate_Keywords]) -> PodGroupTemplateArgsBuilder: ...
    @_overload
    def pod_group_templates(self, value: _t.Many[_PodGroupTemplate_Value], /) -> Self: ...

_AllCompositeDisruptionMode_Value: TypeAlias = AllCompositeDisruptionModeArgs | AllCompositeDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.AllCompositeDisruptionModeArgs | _sdk.scheduling.v1alpha3.AllCompositeDisruptionModePatchArgs
_AllDisruptionMode_Value: TypeAlias = AllDisruptionModeArgs | AllDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.AllDisruptionModeArgs | _sdk.scheduling.v1alpha3.AllDisruptionModePatchArgs
_BasicSchedulingPolicy_Value: TypeAlias = BasicSchedulingPolicyArgs | BasicSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.BasicSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.BasicSchedulingPolicyPatchArgs
_CompositeBasicSchedulingPolicy_Value: TypeAlias = CompositeBasicSchedulingPolicyArgs | CompositeBasicSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositeBasicSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.CompositeBasicSchedulingPolicyPatchArgs
_CompositeDisruptionMode_Value: TypeAlias = CompositeDisruptionModeArgs | CompositeDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositeDisruptionModeArgs | _sdk.scheduling.v1alpha3.CompositeDisruptionModePatchArgs
_CompositeGangSchedulingPolicy_Value: TypeAlias = CompositeGangSchedulingPolicyArgs | CompositeGangSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositeGangSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.CompositeGangSchedulingPolicyPatchArgs
_CompositePodGroup_Value: TypeAlias = CompositePodGroupArgs | CompositePodGroupArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositePodGroupArgs | _sdk.scheduling.v1alpha3.CompositePodGroupPatchArgs | _sdk.scheduling.v1alpha3.CompositePodGroupInitArgs
_CompositePodGroupList_Value: TypeAlias = CompositePodGroupListArgs | CompositePodGroupListArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositePodGroupListArgs
_CompositePodGroupSchedulingConstraints_Value: TypeAlias = CompositePodGroupSchedulingConstraintsArgs | CompositePodGroupSchedulingConstraintsArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositePodGroupSchedulingConstraintsArgs | _sdk.scheduling.v1alpha3.CompositePodGroupSchedulingConstraintsPatchArgs
_CompositePodGroupSchedulingPolicy_Value: TypeAlias = CompositePodGroupSchedulingPolicyArgs | CompositePodGroupSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositePodGroupSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.CompositePodGroupSchedulingPolicyPatchArgs
_CompositePodGroupSpec_Value: TypeAlias = CompositePodGroupSpecArgs | CompositePodGroupSpecArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositePodGroupSpecArgs | _sdk.scheduling.v1alpha3.CompositePodGroupSpecPatchArgs
_CompositePodGroupStatus_Value: TypeAlias = CompositePodGroupStatusArgs | CompositePodGroupStatusArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositePodGroupStatusArgs
_CompositePodGroupTemplate_Value: TypeAlias = CompositePodGroupTemplateArgs | CompositePodGroupTemplateArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.CompositePodGroupTemplateArgs | _sdk.scheduling.v1alpha3.CompositePodGroupTemplatePatchArgs
_DisruptionMode_Value: TypeAlias = DisruptionModeArgs | DisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.DisruptionModeArgs | _sdk.scheduling.v1alpha3.DisruptionModePatchArgs
_GangSchedulingPolicy_Value: TypeAlias = GangSchedulingPolicyArgs | GangSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.GangSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.GangSchedulingPolicyPatchArgs
_PodGroup_Value: TypeAlias = PodGroupArgs | PodGroupArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupArgs | _sdk.scheduling.v1alpha3.PodGroupPatchArgs | _sdk.scheduling.v1alpha3.PodGroupInitArgs
_PodGroupList_Value: TypeAlias = PodGroupListArgs | PodGroupListArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupListArgs
_PodGroupResourceClaim_Value: TypeAlias = PodGroupResourceClaimArgs | PodGroupResourceClaimArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupResourceClaimArgs | _sdk.scheduling.v1alpha3.PodGroupResourceClaimPatchArgs
_PodGroupResourceClaimStatus_Value: TypeAlias = PodGroupResourceClaimStatusArgs | PodGroupResourceClaimStatusArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupResourceClaimStatusArgs
_PodGroupSchedulingConstraints_Value: TypeAlias = PodGroupSchedulingConstraintsArgs | PodGroupSchedulingConstraintsArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupSchedulingConstraintsArgs | _sdk.scheduling.v1alpha3.PodGroupSchedulingConstraintsPatchArgs
_PodGroupSchedulingPolicy_Value: TypeAlias = PodGroupSchedulingPolicyArgs | PodGroupSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.PodGroupSchedulingPolicyPatchArgs
_PodGroupSpec_Value: TypeAlias = PodGroupSpecArgs | PodGroupSpecArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupSpecArgs | _sdk.scheduling.v1alpha3.PodGroupSpecPatchArgs
_PodGroupStatus_Value: TypeAlias = PodGroupStatusArgs | PodGroupStatusArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupStatusArgs
_PodGroupTemplate_Value: TypeAlias = PodGroupTemplateArgs | PodGroupTemplateArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.PodGroupTemplateArgs | _sdk.scheduling.v1alpha3.PodGroupTemplatePatchArgs
_SingleCompositeDisruptionMode_Value: TypeAlias = SingleCompositeDisruptionModeArgs | SingleCompositeDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.SingleCompositeDisruptionModeArgs | _sdk.scheduling.v1alpha3.SingleCompositeDisruptionModePatchArgs
_SingleDisruptionMode_Value: TypeAlias = SingleDisruptionModeArgs | SingleDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.SingleDisruptionModeArgs | _sdk.scheduling.v1alpha3.SingleDisruptionModePatchArgs
_TopologyConstraint_Value: TypeAlias = TopologyConstraintArgs | TopologyConstraintArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.TopologyConstraintArgs | _sdk.scheduling.v1alpha3.TopologyConstraintPatchArgs
_TypedLocalObjectReference_Value: TypeAlias = TypedLocalObjectReferenceArgs | TypedLocalObjectReferenceArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.TypedLocalObjectReferenceArgs | _sdk.scheduling.v1alpha3.TypedLocalObjectReferencePatchArgs
_Workload_Value: TypeAlias = WorkloadArgs | WorkloadArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadArgs | _sdk.scheduling.v1alpha3.WorkloadPatchArgs | _sdk.scheduling.v1alpha3.WorkloadInitArgs
_WorkloadList_Value: TypeAlias = WorkloadListArgs | WorkloadListArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadListArgs
_WorkloadPodGroupAllDisruptionMode_Value: TypeAlias = WorkloadPodGroupAllDisruptionModeArgs | WorkloadPodGroupAllDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupAllDisruptionModeArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupAllDisruptionModePatchArgs
_WorkloadPodGroupBasicSchedulingPolicy_Value: TypeAlias = WorkloadPodGroupBasicSchedulingPolicyArgs | WorkloadPodGroupBasicSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupBasicSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupBasicSchedulingPolicyPatchArgs
_WorkloadPodGroupDisruptionMode_Value: TypeAlias = WorkloadPodGroupDisruptionModeArgs | WorkloadPodGroupDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupDisruptionModeArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupDisruptionModePatchArgs
_WorkloadPodGroupGangSchedulingPolicy_Value: TypeAlias = WorkloadPodGroupGangSchedulingPolicyArgs | WorkloadPodGroupGangSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupGangSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupGangSchedulingPolicyPatchArgs
_WorkloadPodGroupResourceClaim_Value: TypeAlias = WorkloadPodGroupResourceClaimArgs | WorkloadPodGroupResourceClaimArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupResourceClaimArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupResourceClaimPatchArgs
_WorkloadPodGroupSchedulingConstraints_Value: TypeAlias = WorkloadPodGroupSchedulingConstraintsArgs | WorkloadPodGroupSchedulingConstraintsArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupSchedulingConstraintsArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupSchedulingConstraintsPatchArgs
_WorkloadPodGroupSchedulingPolicy_Value: TypeAlias = WorkloadPodGroupSchedulingPolicyArgs | WorkloadPodGroupSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupSchedulingPolicyArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupSchedulingPolicyPatchArgs
_WorkloadPodGroupSingleDisruptionMode_Value: TypeAlias = WorkloadPodGroupSingleDisruptionModeArgs | WorkloadPodGroupSingleDisruptionModeArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadPodGroupSingleDisruptionModeArgs | _sdk.scheduling.v1alpha3.WorkloadPodGroupSingleDisruptionModePatchArgs
_WorkloadReference_Value: TypeAlias = WorkloadReferenceArgs | WorkloadReferenceArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadReferenceArgs | _sdk.scheduling.v1alpha3.WorkloadReferencePatchArgs
_WorkloadSpec_Value: TypeAlias = WorkloadSpecArgs | WorkloadSpecArgsBuilder | _t.Data | _sdk.scheduling.v1alpha3.WorkloadSpecArgs | _sdk.scheduling.v1alpha3.WorkloadSpecPatchArgs

composite_pod_group: _CompositePodGroup_Factory
composite_pod_group_list: _CompositePodGroupList_Factory
composite_pod_group_patch: _CompositePodGroupPatch_Factory
pod_group: _PodGroup_Factory
pod_group_list: _PodGroupList_Factory
pod_group_patch: _PodGroupPatch_Factory
workload: _Workload_Factory
workload_list: _WorkloadList_Factory
workload_patch: _WorkloadPatch_Factory
