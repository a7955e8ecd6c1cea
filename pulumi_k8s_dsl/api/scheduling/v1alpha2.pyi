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
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["PodGroup"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodGroupSpecArgs] = None
    status: _t.Held[PodGroupStatusArgs] = None

class _PodGroup_Own(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText]
    kind: _t.One[Literal["PodGroup"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodGroupSpec_Value]

class _PodGroup_Keywords(_PodGroup_Own, total=False):
    status: _t.One[_PodGroupStatus_Value]

class _PodGroup_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _PodGroup_Factory(_t.Factory[_sdk.scheduling.v1alpha2.PodGroup]):
    def __call__(self, name: str, args: _PodGroup_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodGroup_Own]) -> PodGroupResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodGroupPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["PodGroup"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodGroupSpecArgs] = None

class PodGroupPatchArgsBuilder(_PodGroup_Fields, _t.Builder[PodGroupPatchArgs]):
    def __init__(self, base: _PodGroup_Value | PodGroupPatchArgs | PodGroupPatchArgsBuilder = ..., /, **fields: Unpack[_PodGroup_Own]) -> None: ...

class _PodGroupPatch_Factory(_t.Factory[_sdk.scheduling.v1alpha2.PodGroupPatch]):
    def __call__(self, name: str, args: _PodGroup_Value | PodGroupPatchArgs | PodGroupPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodGroup_Own]) -> PodGroupPatchResourceBuilder: ...

class PodGroupResourceBuilder(_PodGroup_Fields, _t.ResourceBuilder[PodGroupArgs, _sdk.scheduling.v1alpha2.PodGroup]): ...
class PodGroupPatchResourceBuilder(_PodGroup_Fields, _t.ResourceBuilder[PodGroupPatchArgs, _sdk.scheduling.v1alpha2.PodGroupPatch]): ...

@_attrs.frozen(kw_only=True)
class PodGroupListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[PodGroupArgs] = None
    kind: _t.Held[Literal["PodGroupList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodGroupList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_PodGroup_Value]
    kind: _t.One[Literal["PodGroupList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodGroupList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _PodGroupList_Factory(_t.Factory[_sdk.scheduling.v1alpha2.PodGroupList]):
    def __call__(self, name: str, args: _PodGroupList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodGroupList_Keywords]) -> PodGroupListResourceBuilder: ...

class PodGroupListResourceBuilder(_PodGroupList_Fields, _t.ResourceBuilder[PodGroupListArgs, _sdk.scheduling.v1alpha2.PodGroupList]): ...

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
    disruption_mode: _t.Held[str] = None
    pod_group_template_ref: _t.Held[PodGroupTemplateReferenceArgs] = None
    priority: _t.Held[int] = None
    priority_class_name: _t.Held[str] = None
    resource_claims: _t.HeldList[PodGroupResourceClaimArgs] = None
    scheduling_constraints: _t.Held[PodGroupSchedulingConstraintsArgs] = None
    scheduling_policy: _t.Held[PodGroupSchedulingPolicyArgs] = None

class _PodGroupSpec_Keywords(TypedDict, total=False):
    disruption_mode: _t.One[str]
    pod_group_template_ref: _t.One[_PodGroupTemplateReference_Value]
    priority: _t.One[int]
    priority_class_name: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]]
    resource_claims: _t.Many[_PodGroupResourceClaim_Value]
    scheduling_constraints: _t.One[_PodGroupSchedulingConstraints_Value]
    scheduling_policy: _t.One[_PodGroupSchedulingPolicy_Value]

class PodGroupSpecArgsBuilder(_t.Builder[PodGroupSpecArgs]):
    def __init__(self, base: _PodGroupSpec_Value = ..., /, **fields: Unpack[_PodGroupSpec_Keywords]) -> None: ...
    def disruption_mode(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def pod_group_template_ref(self, /, **fields: Unpack[_PodGroupTemplateReference_Keywords]) -> PodGroupTemplateReferenceArgsBuilder: ...
    @_overload
    def pod_group_template_ref(self, value: _t.One[_PodGroupTemplateReference_Value], /) -> Self: ...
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
    disruption_mode: _t.Held[str] = None
    name: _t.Held[str] = None
    priority: _t.Held[int] = None
    priority_class_name: _t.Held[str] = None
    resource_claims: _t.HeldList[PodGroupResourceClaimArgs] = None
    scheduling_constraints: _t.Held[PodGroupSchedulingConstraintsArgs] = None
    scheduling_policy: _t.Held[PodGroupSchedulingPolicyArgs] = None

class _PodGroupTemplate_Keywords(TypedDict, total=False):
    disruption_mode: _t.One[str]
    name: _t.One[str]
    priority: _t.One[int]
    priority_class_name: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]]
    resource_claims: _t.Many[_PodGroupResourceClaim_Value]
    scheduling_constraints: _t.One[_PodGroupSchedulingConstraints_Value]
    scheduling_policy: _t.One[_PodGroupSchedulingPolicy_Value]

class PodGroupTemplateArgsBuilder(_t.Builder[PodGroupTemplateArgs]):
    def __init__(self, base: _PodGroupTemplate_Value = ..., /, **fields: Unpack[_PodGroupTemplate_Keywords]) -> None: ...
    def disruption_mode(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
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
class PodGroupTemplateReferenceArgs(_t.Args):
    workload: _t.Held[WorkloadPodGroupTemplateReferenceArgs] = None

class _PodGroupTemplateReference_Keywords(TypedDict, total=False):
    workload: _t.One[_WorkloadPodGroupTemplateReference_Value]

class PodGroupTemplateReferenceArgsBuilder(_t.Builder[PodGroupTemplateReferenceArgs]):
    def __init__(self, base: _PodGroupTemplateReference_Value = ..., /, **fields: Unpack[_PodGroupTemplateReference_Keywords]) -> None: ...
    @_overload
    def workload(self, /, **fields: Unpack[_WorkloadPodGroupTemplateReference_Keywords]) -> WorkloadPodGroupTemplateReferenceArgsBuilder: ...
    @_overload
    def workload(self, value: _t.One[_WorkloadPodGroupTemplateReference_Value], /) -> Self: ...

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
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["Workload"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[WorkloadSpecArgs] = None

class _Workload_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText]
    kind: _t.One[Literal["Workload"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_WorkloadSpec_Value]

class _Workload_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _Workload_Factory(_t.Factory[_sdk.scheduling.v1alpha2.Workload]):
    def __call__(self, name: str, args: _Workload_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Workload_Keywords]) -> WorkloadResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class WorkloadPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["Workload"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[WorkloadSpecArgs] = None

class WorkloadPatchArgsBuilder(_Workload_Fields, _t.Builder[WorkloadPatchArgs]):
    def __init__(self, base: _Workload_Value | WorkloadPatchArgs | WorkloadPatchArgsBuilder = ..., /, **fields: Unpack[_Workload_Keywords]) -> None: ...

class _WorkloadPatch_Factory(_t.Factory[_sdk.scheduling.v1alpha2.WorkloadPatch]):
    def __call__(self, name: str, args: _Workload_Value | WorkloadPatchArgs | WorkloadPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Workload_Keywords]) -> WorkloadPatchResourceBuilder: ...

class WorkloadResourceBuilder(_Workload_Fields, _t.ResourceBuilder[WorkloadArgs, _sdk.scheduling.v1alpha2.Workload]): ...
class WorkloadPatchResourceBuilder(_Workload_Fields, _t.ResourceBuilder[WorkloadPatchArgs, _sdk.scheduling.v1alpha2.WorkloadPatch]): ...

@_attrs.frozen(kw_only=True)
class WorkloadListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[WorkloadArgs] = None
    kind: _t.Held[Literal["WorkloadList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _WorkloadList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_Workload_Value]
    kind: _t.One[Literal["WorkloadList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _WorkloadList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _WorkloadList_Factory(_t.Factory[_sdk.scheduling.v1alpha2.WorkloadList]):
    def __call__(self, name: str, args: _WorkloadList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_WorkloadList_Keywords]) -> WorkloadListResourceBuilder: ...

class WorkloadListResourceBuilder(_WorkloadList_Fields, _t.ResourceBuilder[WorkloadListArgs, _sdk.scheduling.v1alpha2.WorkloadList]): ...

@_attrs.frozen(kw_only=True)
class WorkloadPodGroupTemplateReferenceArgs(_t.Args):
    pod_group_template_name: _t.Held[str] = None
    workload_name: _t.Held[str] = None

class _WorkloadPodGroupTemplateReference_Keywords(TypedDict, total=False):
    pod_group_template_name: _t.One[str]
    workload_name: _t.One[str]

class WorkloadPodGroupTemplateReferenceArgsBuilder(_t.Builder[WorkloadPodGroupTemplateReferenceArgs]):
    def __init__(self, base: _WorkloadPodGroupTemplateReference_Value = ..., /, **fields: Unpack[_WorkloadPodGroupTemplateReference_Keywords]) -> None: ...
    def pod_group_template_name(self, value: _t.One[str], /) -> Self: ...
    def workload_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadSpecArgs(_t.Args):
    controller_ref: _t.Held[TypedLocalObjectReferenceArgs] = None
    pod_group_templates: _t.HeldList[PodGroupTemplateArgs] = None

class _WorkloadSpec_Keywords(TypedDict, total=False):
    controller_ref: _t.One[_TypedLocalObjectReference_Value]
    pod_group_templates: _t.Many[_PodGroupTemplate_Value]

class WorkloadSpecArgsBuilder(_t.Builder[WorkloadSpecArgs]):
    def __init__(self, base: _WorkloadSpec_Value = ..., /, **fields: Unpack[_WorkloadSpec_Keywords]) -> None: ...
    @_overload
    def controller_ref(self, /, **fields: Unpack[_TypedLocalObjectReference_Keywords]) -> TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def controller_ref(self, value: _t.One[_TypedLocalObjectReference_Value], /) -> Self: ...
    @_overload
    def pod_group_templates(self, key: str | int = ..., /, **fields: Unpack[_PodGroupTemplate_Keywords]) -> PodGroupTemplateArgsBuilder: ...
    @_overload
    def pod_group_templates(self, value: _t.Many[_PodGroupTemplate_Value], /) -> Self: ...

_BasicSchedulingPolicy_Value: TypeAlias = BasicSchedulingPolicyArgs | BasicSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.BasicSchedulingPolicyArgs | _sdk.scheduling.v1alpha2.BasicSchedulingPolicyPatchArgs
_GangSchedulingPolicy_Value: TypeAlias = GangSchedulingPolicyArgs | GangSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.GangSchedulingPolicyArgs | _sdk.scheduling.v1alpha2.GangSchedulingPolicyPatchArgs
_PodGroup_Value: TypeAlias = PodGroupArgs | PodGroupArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupArgs | _sdk.scheduling.v1alpha2.PodGroupPatchArgs | _sdk.scheduling.v1alpha2.PodGroupInitArgs
_PodGroupList_Value: TypeAlias = PodGroupListArgs | PodGroupListArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupListArgs
_PodGroupResourceClaim_Value: TypeAlias = PodGroupResourceClaimArgs | PodGroupResourceClaimArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupResourceClaimArgs | _sdk.scheduling.v1alpha2.PodGroupResourceClaimPatchArgs
_PodGroupResourceClaimStatus_Value: TypeAlias = PodGroupResourceClaimStatusArgs | PodGroupResourceClaimStatusArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupResourceClaimStatusArgs
_PodGroupSchedulingConstraints_Value: TypeAlias = PodGroupSchedulingConstraintsArgs | PodGroupSchedulingConstraintsArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupSchedulingConstraintsArgs | _sdk.scheduling.v1alpha2.PodGroupSchedulingConstraintsPatchArgs
_PodGroupSchedulingPolicy_Value: TypeAlias = PodGroupSchedulingPolicyArgs | PodGroupSchedulingPolicyArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupSchedulingPolicyArgs | _sdk.scheduling.v1alpha2.PodGroupSchedulingPolicyPatchArgs
_PodGroupSpec_Value: TypeAlias = PodGroupSpecArgs | PodGroupSpecArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupSpecArgs | _sdk.scheduling.v1alpha2.PodGroupSpecPatchArgs
_PodGroupStatus_Value: TypeAlias = PodGroupStatusArgs | PodGroupStatusArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupStatusArgs
_PodGroupTemplate_Value: TypeAlias = PodGroupTemplateArgs | PodGroupTemplateArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupTemplateArgs | _sdk.scheduling.v1alpha2.PodGroupTemplatePatchArgs
_PodGroupTemplateReference_Value: TypeAlias = PodGroupTemplateReferenceArgs | PodGroupTemplateReferenceArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.PodGroupTemplateReferenceArgs | _sdk.scheduling.v1alpha2.PodGroupTemplateReferencePatchArgs
_TopologyConstraint_Value: TypeAlias = TopologyConstraintArgs | TopologyConstraintArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.TopologyConstraintArgs | _sdk.scheduling.v1alpha2.TopologyConstraintPatchArgs
_TypedLocalObjectReference_Value: TypeAlias = TypedLocalObjectReferenceArgs | TypedLocalObjectReferenceArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.TypedLocalObjectReferenceArgs | _sdk.scheduling.v1alpha2.TypedLocalObjectReferencePatchArgs
_Workload_Value: TypeAlias = WorkloadArgs | WorkloadArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.WorkloadArgs | _sdk.scheduling.v1alpha2.WorkloadPatchArgs | _sdk.scheduling.v1alpha2.WorkloadInitArgs
_WorkloadList_Value: TypeAlias = WorkloadListArgs | WorkloadListArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.WorkloadListArgs
_WorkloadPodGroupTemplateReference_Value: TypeAlias = WorkloadPodGroupTemplateReferenceArgs | WorkloadPodGroupTemplateReferenceArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.WorkloadPodGroupTemplateReferenceArgs | _sdk.scheduling.v1alpha2.WorkloadPodGroupTemplateReferencePatchArgs
_WorkloadSpec_Value: TypeAlias = WorkloadSpecArgs | WorkloadSpecArgsBuilder | _t.Data | _sdk.scheduling.v1alpha2.WorkloadSpecArgs | _sdk.scheduling.v1alpha2.WorkloadSpecPatchArgs

pod_group: _PodGroup_Factory
pod_group_list: _PodGroupList_Factory
pod_group_patch: _PodGroupPatch_Factory
workload: _Workload_Factory
workload_list: _WorkloadList_Factory
workload_patch: _WorkloadPatch_Factory
