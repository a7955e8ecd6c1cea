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
class AllocationResultArgs(_t.Args):
    available_on_nodes: _t.Held[_core_v1.NodeSelectorArgs] = None
    resource_handle: _t.Held[str] = None
    shareable: _t.Held[bool] = None

class _AllocationResult_Keywords(TypedDict, total=False):
    available_on_nodes: _t.One[_core_v1._NodeSelector_Value]
    resource_handle: _t.One[str]
    shareable: _t.One[bool]

class AllocationResultArgsBuilder(_t.Builder[AllocationResultArgs]):
    def __init__(self, base: _AllocationResult_Value = ..., /, **fields: Unpack[_AllocationResult_Keywords]) -> None: ...
    @_overload
    def available_on_nodes(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def available_on_nodes(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...
    def resource_handle(self, value: _t.One[str], /) -> Self: ...
    def shareable(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["PodScheduling"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSchedulingSpecArgs] = None
    status: _t.Held[PodSchedulingStatusArgs] = None

class _PodScheduling_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["PodScheduling"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodSchedulingSpec_Value]

class _PodScheduling_Keywords(_PodScheduling_Own, total=False):
    status: _t.One[_PodSchedulingStatus_Value]

class _PodScheduling_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodScheduling"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodSchedulingSpec_Keywords]) -> PodSchedulingSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodSchedulingSpec_Value], /) -> Self: ...

class PodSchedulingArgsBuilder(_PodScheduling_Fields, _t.Builder[PodSchedulingArgs]):
    def __init__(self, base: _PodScheduling_Value = ..., /, **fields: Unpack[_PodScheduling_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PodSchedulingStatus_Keywords]) -> PodSchedulingStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PodSchedulingStatus_Value], /) -> Self: ...

class _PodScheduling_Factory(_t.Factory[_sdk.resource.v1alpha1.PodScheduling]):
    def __call__(self, name: str, args: _PodScheduling_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodScheduling_Own]) -> PodSchedulingResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["PodScheduling"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSchedulingSpecArgs] = None

class PodSchedulingPatchArgsBuilder(_PodScheduling_Fields, _t.Builder[PodSchedulingPatchArgs]):
    def __init__(self, base: _PodScheduling_Value | PodSchedulingPatchArgs | PodSchedulingPatchArgsBuilder = ..., /, **fields: Unpack[_PodScheduling_Own]) -> None: ...

class _PodSchedulingPatch_Factory(_t.Factory[_sdk.resource.v1alpha1.PodSchedulingPatch]):
    def __call__(self, name: str, args: _PodScheduling_Value | PodSchedulingPatchArgs | PodSchedulingPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodScheduling_Own]) -> PodSchedulingPatchResourceBuilder: ...

class PodSchedulingResourceBuilder(_PodScheduling_Fields, _t.ResourceBuilder[PodSchedulingArgs, _sdk.resource.v1alpha1.PodScheduling]): ...
class PodSchedulingPatchResourceBuilder(_PodScheduling_Fields, _t.ResourceBuilder[PodSchedulingPatchArgs, _sdk.resource.v1alpha1.PodSchedulingPatch]): ...

@_attrs.frozen(kw_only=True)
class PodSchedulingListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[PodSchedulingArgs] = None
    kind: _t.Held[Literal["PodSchedulingList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodSchedulingList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_PodScheduling_Value]
    kind: _t.One[Literal["PodSchedulingList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodSchedulingList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodScheduling_Keywords]) -> PodSchedulingArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodScheduling_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSchedulingList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodSchedulingListArgsBuilder(_PodSchedulingList_Fields, _t.Builder[PodSchedulingListArgs]):
    def __init__(self, base: _PodSchedulingList_Value = ..., /, **fields: Unpack[_PodSchedulingList_Keywords]) -> None: ...

class _PodSchedulingList_Factory(_t.Factory[_sdk.resource.v1alpha1.PodSchedulingList]):
    def __call__(self, name: str, args: _PodSchedulingList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSchedulingList_Keywords]) -> PodSchedulingListResourceBuilder: ...

class PodSchedulingListResourceBuilder(_PodSchedulingList_Fields, _t.ResourceBuilder[PodSchedulingListArgs, _sdk.resource.v1alpha1.PodSchedulingList]): ...

@_attrs.frozen(kw_only=True)
class PodSchedulingSpecArgs(_t.Args):
    potential_nodes: _t.HeldList[str] = None
    selected_node: _t.Held[str] = None

class _PodSchedulingSpec_Keywords(TypedDict, total=False):
    potential_nodes: _t.Many[str]
    selected_node: _t.One[str]

class PodSchedulingSpecArgsBuilder(_t.Builder[PodSchedulingSpecArgs]):
    def __init__(self, base: _PodSchedulingSpec_Value = ..., /, **fields: Unpack[_PodSchedulingSpec_Keywords]) -> None: ...
    def potential_nodes(self, *items: _t.Many[str]) -> Self: ...
    def selected_node(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingStatusArgs(_t.Args):
    resource_claims: _t.HeldList[ResourceClaimSchedulingStatusArgs] = None

class _PodSchedulingStatus_Keywords(TypedDict, total=False):
    resource_claims: _t.Many[_ResourceClaimSchedulingStatus_Value]

class PodSchedulingStatusArgsBuilder(_t.Builder[PodSchedulingStatusArgs]):
    def __init__(self, base: _PodSchedulingStatus_Value = ..., /, **fields: Unpack[_PodSchedulingStatus_Keywords]) -> None: ...
    @_overload
    def resource_claims(self, key: str | int = ..., /, **fields: Unpack[_ResourceClaimSchedulingStatus_Keywords]) -> ResourceClaimSchedulingStatusArgsBuilder: ...
    @_overload
    def resource_claims(self, value: _t.Many[_ResourceClaimSchedulingStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None
    status: _t.Held[ResourceClaimStatusArgs] = None

class _ResourceClaim_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaim"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimSpec_Value]

class _ResourceClaim_Keywords(_ResourceClaim_Own, total=False):
    status: _t.One[_ResourceClaimStatus_Value]

class _ResourceClaim_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaim"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceClaimSpec_Keywords]) -> ResourceClaimSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceClaimSpec_Value], /) -> Self: ...

class ResourceClaimArgsBuilder(_ResourceClaim_Fields, _t.Builder[ResourceClaimArgs]):
    def __init__(self, base: _ResourceClaim_Value = ..., /, **fields: Unpack[_ResourceClaim_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ResourceClaimStatus_Keywords]) -> ResourceClaimStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ResourceClaimStatus_Value], /) -> Self: ...

class _ResourceClaim_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClaim]):
    def __call__(self, name: str, args: _ResourceClaim_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None

class ResourceClaimPatchArgsBuilder(_ResourceClaim_Fields, _t.Builder[ResourceClaimPatchArgs]):
    def __init__(self, base: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaim_Own]) -> None: ...

class _ResourceClaimPatch_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClaimPatch]):
    def __call__(self, name: str, args: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimPatchResourceBuilder: ...

class ResourceClaimResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimArgs, _sdk.resource.v1alpha1.ResourceClaim]): ...
class ResourceClaimPatchResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimPatchArgs, _sdk.resource.v1alpha1.ResourceClaimPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimConsumerReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    name: _t.Held[str] = None
    resource: _t.Held[str] = None
    uid: _t.Held[str] = None

class _ResourceClaimConsumerReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    name: _t.One[str]
    resource: _t.One[str]
    uid: _t.One[str]

class ResourceClaimConsumerReferenceArgsBuilder(_t.Builder[ResourceClaimConsumerReferenceArgs]):
    def __init__(self, base: _ResourceClaimConsumerReference_Value = ..., /, **fields: Unpack[_ResourceClaimConsumerReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[ResourceClaimArgs] = None
    kind: _t.Held[Literal["ResourceClaimList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_ResourceClaim_Value]
    kind: _t.One[Literal["ResourceClaimList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceClaim_Keywords]) -> ResourceClaimArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceClaim_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceClaimListArgsBuilder(_ResourceClaimList_Fields, _t.Builder[ResourceClaimListArgs]):
    def __init__(self, base: _ResourceClaimList_Value = ..., /, **fields: Unpack[_ResourceClaimList_Keywords]) -> None: ...

class _ResourceClaimList_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClaimList]):
    def __call__(self, name: str, args: _ResourceClaimList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimList_Keywords]) -> ResourceClaimListResourceBuilder: ...

class ResourceClaimListResourceBuilder(_ResourceClaimList_Fields, _t.ResourceBuilder[ResourceClaimListArgs, _sdk.resource.v1alpha1.ResourceClaimList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimParametersReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None

class _ResourceClaimParametersReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str]

class ResourceClaimParametersReferenceArgsBuilder(_t.Builder[ResourceClaimParametersReferenceArgs]):
    def __init__(self, base: _ResourceClaimParametersReference_Value = ..., /, **fields: Unpack[_ResourceClaimParametersReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimSchedulingStatusArgs(_t.Args):
    name: _t.Held[str] = None
    unsuitable_nodes: _t.HeldList[str] = None

class _ResourceClaimSchedulingStatus_Keywords(TypedDict, total=False):
    name: _t.One[str]
    unsuitable_nodes: _t.Many[str]

class ResourceClaimSchedulingStatusArgsBuilder(_t.Builder[ResourceClaimSchedulingStatusArgs]):
    def __init__(self, base: _ResourceClaimSchedulingStatus_Value = ..., /, **fields: Unpack[_ResourceClaimSchedulingStatus_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def unsuitable_nodes(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimSpecArgs(_t.Args):
    allocation_mode: _t.Held[str] = None
    parameters_ref: _t.Held[ResourceClaimParametersReferenceArgs] = None
    resource_class_name: _t.Held[str] = None

class _ResourceClaimSpec_Keywords(TypedDict, total=False):
    allocation_mode: _t.One[str]
    parameters_ref: _t.One[_ResourceClaimParametersReference_Value]
    resource_class_name: _t.One[str | _t.Ref[_sdk.resource.v1alpha1.ResourceClass | _sdk.resource.v1alpha2.ResourceClass]]

class ResourceClaimSpecArgsBuilder(_t.Builder[ResourceClaimSpecArgs]):
    def __init__(self, base: _ResourceClaimSpec_Value = ..., /, **fields: Unpack[_ResourceClaimSpec_Keywords]) -> None: ...
    def allocation_mode(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def parameters_ref(self, /, **fields: Unpack[_ResourceClaimParametersReference_Keywords]) -> ResourceClaimParametersReferenceArgsBuilder: ...
    @_overload
    def parameters_ref(self, value: _t.One[_ResourceClaimParametersReference_Value], /) -> Self: ...
    def resource_class_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1alpha1.ResourceClass | _sdk.resource.v1alpha2.ResourceClass]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimStatusArgs(_t.Args):
    allocation: _t.Held[AllocationResultArgs] = None
    deallocation_requested: _t.Held[bool] = None
    driver_name: _t.Held[str] = None
    reserved_for: _t.HeldList[ResourceClaimConsumerReferenceArgs] = None

class _ResourceClaimStatus_Keywords(TypedDict, total=False):
    allocation: _t.One[_AllocationResult_Value]
    deallocation_requested: _t.One[bool]
    driver_name: _t.One[str]
    reserved_for: _t.Many[_ResourceClaimConsumerReference_Value]

class ResourceClaimStatusArgsBuilder(_t.Builder[ResourceClaimStatusArgs]):
    def __init__(self, base: _ResourceClaimStatus_Value = ..., /, **fields: Unpack[_ResourceClaimStatus_Keywords]) -> None: ...
    @_overload
    def allocation(self, /, **fields: Unpack[_AllocationResult_Keywords]) -> AllocationResultArgsBuilder: ...
    @_overload
    def allocation(self, value: _t.One[_AllocationResult_Value], /) -> Self: ...
    def deallocation_requested(self, value: _t.One[bool], /) -> Self: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def reserved_for(self, key: str | int = ..., /, **fields: Unpack[_ResourceClaimConsumerReference_Keywords]) -> ResourceClaimConsumerReferenceArgsBuilder: ...
    @_overload
    def reserved_for(self, value: _t.Many[_ResourceClaimConsumerReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class _ResourceClaimTemplate_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaimTemplate"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimTemplateSpec_Value]

class _ResourceClaimTemplate_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimTemplate"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceClaimTemplateSpec_Keywords]) -> ResourceClaimTemplateSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceClaimTemplateSpec_Value], /) -> Self: ...

class ResourceClaimTemplateArgsBuilder(_ResourceClaimTemplate_Fields, _t.Builder[ResourceClaimTemplateArgs]):
    def __init__(self, base: _ResourceClaimTemplate_Value = ..., /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> None: ...

class _ResourceClaimTemplate_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClaimTemplate]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplateResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplatePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class ResourceClaimTemplatePatchArgsBuilder(_ResourceClaimTemplate_Fields, _t.Builder[ResourceClaimTemplatePatchArgs]):
    def __init__(self, base: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> None: ...

class _ResourceClaimTemplatePatch_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClaimTemplatePatch]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplatePatchResourceBuilder: ...

class ResourceClaimTemplateResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplateArgs, _sdk.resource.v1alpha1.ResourceClaimTemplate]): ...
class ResourceClaimTemplatePatchResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplatePatchArgs, _sdk.resource.v1alpha1.ResourceClaimTemplatePatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[ResourceClaimTemplateArgs] = None
    kind: _t.Held[Literal["ResourceClaimTemplateList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimTemplateList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_ResourceClaimTemplate_Value]
    kind: _t.One[Literal["ResourceClaimTemplateList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimTemplateList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplateArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceClaimTemplate_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimTemplateList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceClaimTemplateListArgsBuilder(_ResourceClaimTemplateList_Fields, _t.Builder[ResourceClaimTemplateListArgs]):
    def __init__(self, base: _ResourceClaimTemplateList_Value = ..., /, **fields: Unpack[_ResourceClaimTemplateList_Keywords]) -> None: ...

class _ResourceClaimTemplateList_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClaimTemplateList]):
    def __call__(self, name: str, args: _ResourceClaimTemplateList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplateList_Keywords]) -> ResourceClaimTemplateListResourceBuilder: ...

class ResourceClaimTemplateListResourceBuilder(_ResourceClaimTemplateList_Fields, _t.ResourceBuilder[ResourceClaimTemplateListArgs, _sdk.resource.v1alpha1.ResourceClaimTemplateList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateSpecArgs(_t.Args):
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None

class _ResourceClaimTemplateSpec_Keywords(TypedDict, total=False):
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimSpec_Value]

class ResourceClaimTemplateSpecArgsBuilder(_t.Builder[ResourceClaimTemplateSpecArgs]):
    def __init__(self, base: _ResourceClaimTemplateSpec_Value = ..., /, **fields: Unpack[_ResourceClaimTemplateSpec_Keywords]) -> None: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceClaimSpec_Keywords]) -> ResourceClaimSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceClaimSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClassArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["ResourceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters_ref: _t.Held[ResourceClassParametersReferenceArgs] = None
    suitable_nodes: _t.Held[_core_v1.NodeSelectorArgs] = None

class _ResourceClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    driver_name: _t.One[str]
    kind: _t.One[Literal["ResourceClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    parameters_ref: _t.One[_ResourceClassParametersReference_Value]
    suitable_nodes: _t.One[_core_v1._NodeSelector_Value]

class _ResourceClass_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def parameters_ref(self, /, **fields: Unpack[_ResourceClassParametersReference_Keywords]) -> ResourceClassParametersReferenceArgsBuilder: ...
    @_overload
    def parameters_ref(self, value: _t.One[_ResourceClassParametersReference_Value], /) -> Self: ...
    @_overload
    def suitable_nodes(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def suitable_nodes(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...

class ResourceClassArgsBuilder(_ResourceClass_Fields, _t.Builder[ResourceClassArgs]):
    def __init__(self, base: _ResourceClass_Value = ..., /, **fields: Unpack[_ResourceClass_Keywords]) -> None: ...

class _ResourceClass_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClass]):
    def __call__(self, name: str, args: _ResourceClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClass_Keywords]) -> ResourceClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["ResourceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters_ref: _t.Held[ResourceClassParametersReferenceArgs] = None
    suitable_nodes: _t.Held[_core_v1.NodeSelectorArgs] = None

class ResourceClassPatchArgsBuilder(_ResourceClass_Fields, _t.Builder[ResourceClassPatchArgs]):
    def __init__(self, base: _ResourceClass_Value | ResourceClassPatchArgs | ResourceClassPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClass_Keywords]) -> None: ...

class _ResourceClassPatch_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClassPatch]):
    def __call__(self, name: str, args: _ResourceClass_Value | ResourceClassPatchArgs | ResourceClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClass_Keywords]) -> ResourceClassPatchResourceBuilder: ...

class ResourceClassResourceBuilder(_ResourceClass_Fields, _t.ResourceBuilder[ResourceClassArgs, _sdk.resource.v1alpha1.ResourceClass]): ...
class ResourceClassPatchResourceBuilder(_ResourceClass_Fields, _t.ResourceBuilder[ResourceClassPatchArgs, _sdk.resource.v1alpha1.ResourceClassPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClassListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[ResourceClassArgs] = None
    kind: _t.Held[Literal["ResourceClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_ResourceClass_Value]
    kind: _t.One[Literal["ResourceClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClassList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceClass_Keywords]) -> ResourceClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceClassListArgsBuilder(_ResourceClassList_Fields, _t.Builder[ResourceClassListArgs]):
    def __init__(self, base: _ResourceClassList_Value = ..., /, **fields: Unpack[_ResourceClassList_Keywords]) -> None: ...

class _ResourceClassList_Factory(_t.Factory[_sdk.resource.v1alpha1.ResourceClassList]):
    def __call__(self, name: str, args: _ResourceClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClassList_Keywords]) -> ResourceClassListResourceBuilder: ...

class ResourceClassListResourceBuilder(_ResourceClassList_Fields, _t.ResourceBuilder[ResourceClassListArgs, _sdk.resource.v1alpha1.ResourceClassList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClassParametersReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None

class _ResourceClassParametersReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]

class ResourceClassParametersReferenceArgsBuilder(_t.Builder[ResourceClassParametersReferenceArgs]):
    def __init__(self, base: _ResourceClassParametersReference_Value = ..., /, **fields: Unpack[_ResourceClassParametersReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...

_AllocationResult_Value: TypeAlias = AllocationResultArgs | AllocationResultArgsBuilder | _t.Data | _sdk.resource.v1alpha1.AllocationResultArgs
_PodScheduling_Value: TypeAlias = PodSchedulingArgs | PodSchedulingArgsBuilder | _t.Data | _sdk.resource.v1alpha1.PodSchedulingArgs | _sdk.resource.v1alpha1.PodSchedulingPatchArgs | _sdk.resource.v1alpha1.PodSchedulingInitArgs
_PodSchedulingList_Value: TypeAlias = PodSchedulingListArgs | PodSchedulingListArgsBuilder | _t.Data | _sdk.resource.v1alpha1.PodSchedulingListArgs
_PodSchedulingSpec_Value: TypeAlias = PodSchedulingSpecArgs | PodSchedulingSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha1.PodSchedulingSpecArgs | _sdk.resource.v1alpha1.PodSchedulingSpecPatchArgs
_PodSchedulingStatus_Value: TypeAlias = PodSchedulingStatusArgs | PodSchedulingStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha1.PodSchedulingStatusArgs
_ResourceClaim_Value: TypeAlias = ResourceClaimArgs | ResourceClaimArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimArgs | _sdk.resource.v1alpha1.ResourceClaimPatchArgs | _sdk.resource.v1alpha1.ResourceClaimInitArgs
_ResourceClaimConsumerReference_Value: TypeAlias = ResourceClaimConsumerReferenceArgs | ResourceClaimConsumerReferenceArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimConsumerReferenceArgs
_ResourceClaimList_Value: TypeAlias = ResourceClaimListArgs | ResourceClaimListArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimListArgs
_ResourceClaimParametersReference_Value: TypeAlias = ResourceClaimParametersReferenceArgs | ResourceClaimParametersReferenceArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimParametersReferenceArgs | _sdk.resource.v1alpha1.ResourceClaimParametersReferencePatchArgs
_ResourceClaimSchedulingStatus_Value: TypeAlias = ResourceClaimSchedulingStatusArgs | ResourceClaimSchedulingStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimSchedulingStatusArgs
_ResourceClaimSpec_Value: TypeAlias = ResourceClaimSpecArgs | ResourceClaimSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimSpecArgs | _sdk.resource.v1alpha1.ResourceClaimSpecPatchArgs
_ResourceClaimStatus_Value: TypeAlias = ResourceClaimStatusArgs | ResourceClaimStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimStatusArgs
_ResourceClaimTemplate_Value: TypeAlias = ResourceClaimTemplateArgs | ResourceClaimTemplateArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimTemplateArgs | _sdk.resource.v1alpha1.ResourceClaimTemplatePatchArgs | _sdk.resource.v1alpha1.ResourceClaimTemplateInitArgs
_ResourceClaimTemplateList_Value: TypeAlias = ResourceClaimTemplateListArgs | ResourceClaimTemplateListArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimTemplateListArgs
_ResourceClaimTemplateSpec_Value: TypeAlias = ResourceClaimTemplateSpecArgs | ResourceClaimTemplateSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClaimTemplateSpecArgs | _sdk.resource.v1alpha1.ResourceClaimTemplateSpecPatchArgs
_ResourceClass_Value: TypeAlias = ResourceClassArgs | ResourceClassArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClassArgs | _sdk.resource.v1alpha1.ResourceClassPatchArgs | _sdk.resource.v1alpha1.ResourceClassInitArgs
_ResourceClassList_Value: TypeAlias = ResourceClassListArgs | ResourceClassListArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClassListArgs
_ResourceClassParametersReference_Value: TypeAlias = ResourceClassParametersReferenceArgs | ResourceClassParametersReferenceArgsBuilder | _t.Data | _sdk.resource.v1alpha1.ResourceClassParametersReferenceArgs | _sdk.resource.v1alpha1.ResourceClassParametersReferencePatchArgs

pod_scheduling: _PodScheduling_Factory
pod_scheduling_list: _PodSchedulingList_Factory
pod_scheduling_patch: _PodSchedulingPatch_Factory
resource_claim: _ResourceClaim_Factory
resource_claim_list: _ResourceClaimList_Factory
resource_claim_patch: _ResourceClaimPatch_Factory
resource_claim_template: _ResourceClaimTemplate_Factory
resource_claim_template_list: _ResourceClaimTemplateList_Factory
resource_claim_template_patch: _ResourceClaimTemplatePatch_Factory
resource_class: _ResourceClass_Factory
resource_class_list: _ResourceClassList_Factory
resource_class_patch: _ResourceClassPatch_Factory
