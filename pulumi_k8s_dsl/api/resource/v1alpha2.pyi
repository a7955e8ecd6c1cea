# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

import builtins as _builtins
from typing import Any, Literal, TypeAlias, TypedDict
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
    resource_handles: _t.HeldList[ResourceHandleArgs] = None
    shareable: _t.Held[bool] = None

class _AllocationResult_Keywords(TypedDict, total=False):
    available_on_nodes: _t.One[_core_v1._NodeSelector_Value]
    resource_handles: _t.Many[_ResourceHandle_Value]
    shareable: _t.One[bool]

class AllocationResultArgsBuilder(_t.Builder[AllocationResultArgs]):
    def __init__(self, base: _AllocationResult_Value = ..., /, **fields: Unpack[_AllocationResult_Keywords]) -> None: ...
    @_overload
    def available_on_nodes(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def available_on_nodes(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...
    @_overload
    def resource_handles(self, /, **fields: Unpack[_ResourceHandle_Keywords]) -> ResourceHandleArgsBuilder: ...
    @_overload
    def resource_handles(self, value: _t.Many[_ResourceHandle_Value], /) -> Self: ...
    def shareable(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DriverAllocationResultArgs(_t.Args):
    named_resources: _t.Held[NamedResourcesAllocationResultArgs] = None
    vendor_request_parameters: Any = None

class _DriverAllocationResult_Keywords(TypedDict, total=False):
    named_resources: _t.One[_NamedResourcesAllocationResult_Value]
    vendor_request_parameters: object

class DriverAllocationResultArgsBuilder(_t.Builder[DriverAllocationResultArgs]):
    def __init__(self, base: _DriverAllocationResult_Value = ..., /, **fields: Unpack[_DriverAllocationResult_Keywords]) -> None: ...
    @_overload
    def named_resources(self, /, **fields: Unpack[_NamedResourcesAllocationResult_Keywords]) -> NamedResourcesAllocationResultArgsBuilder: ...
    @_overload
    def named_resources(self, value: _t.One[_NamedResourcesAllocationResult_Value], /) -> Self: ...
    def vendor_request_parameters(self, value: object = ..., /, **entries: object) -> Self: ...

@_attrs.frozen(kw_only=True)
class DriverRequestsArgs(_t.Args):
    driver_name: _t.Held[str] = None
    requests: _t.HeldList[ResourceRequestArgs] = None
    vendor_parameters: Any = None

class _DriverRequests_Keywords(TypedDict, total=False):
    driver_name: _t.One[str]
    requests: _t.Many[_ResourceRequest_Value]
    vendor_parameters: object

class DriverRequestsArgsBuilder(_t.Builder[DriverRequestsArgs]):
    def __init__(self, base: _DriverRequests_Value = ..., /, **fields: Unpack[_DriverRequests_Keywords]) -> None: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def requests(self, /, **fields: Unpack[_ResourceRequest_Keywords]) -> ResourceRequestArgsBuilder: ...
    @_overload
    def requests(self, value: _t.Many[_ResourceRequest_Value], /) -> Self: ...
    def vendor_parameters(self, value: object = ..., /, **entries: object) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesAllocationResultArgs(_t.Args):
    name: _t.Held[str] = None

class _NamedResourcesAllocationResult_Keywords(TypedDict, total=False):
    name: _t.One[str]

class NamedResourcesAllocationResultArgsBuilder(_t.Builder[NamedResourcesAllocationResultArgs]):
    def __init__(self, base: _NamedResourcesAllocationResult_Value = ..., /, **fields: Unpack[_NamedResourcesAllocationResult_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesAttributeArgs(_t.Args):
    bool: _t.Held[_builtins.bool] = None
    int: _t.Held[_builtins.int] = None
    int_slice: _t.Held[NamedResourcesIntSliceArgs] = None
    name: _t.Held[str] = None
    quantity: _t.Held[str] = None
    string: _t.Held[str] = None
    string_slice: _t.Held[NamedResourcesStringSliceArgs] = None
    version: _t.Held[str] = None

class _NamedResourcesAttribute_Keywords(TypedDict, total=False):
    bool: _t.One[_builtins.bool]
    int: _t.One[_builtins.int]
    int_slice: _t.One[_NamedResourcesIntSlice_Value]
    name: _t.One[str]
    quantity: _t.One[str]
    string: _t.One[str]
    string_slice: _t.One[_NamedResourcesStringSlice_Value]
    version: _t.One[str]

class NamedResourcesAttributeArgsBuilder(_t.Builder[NamedResourcesAttributeArgs]):
    def __init__(self, base: _NamedResourcesAttribute_Value = ..., /, **fields: Unpack[_NamedResourcesAttribute_Keywords]) -> None: ...
    def bool(self, value: _t.One[_builtins.bool], /) -> Self: ...
    def int(self, value: _t.One[_builtins.int], /) -> Self: ...
    @_overload
    def int_slice(self, /, **fields: Unpack[_NamedResourcesIntSlice_Keywords]) -> NamedResourcesIntSliceArgsBuilder: ...
    @_overload
    def int_slice(self, value: _t.One[_NamedResourcesIntSlice_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def quantity(self, value: _t.One[str], /) -> Self: ...
    def string(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def string_slice(self, /, **fields: Unpack[_NamedResourcesStringSlice_Keywords]) -> NamedResourcesStringSliceArgsBuilder: ...
    @_overload
    def string_slice(self, value: _t.One[_NamedResourcesStringSlice_Value], /) -> Self: ...
    def version(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesFilterArgs(_t.Args):
    selector: _t.Held[str] = None

class _NamedResourcesFilter_Keywords(TypedDict, total=False):
    selector: _t.One[str]

class NamedResourcesFilterArgsBuilder(_t.Builder[NamedResourcesFilterArgs]):
    def __init__(self, base: _NamedResourcesFilter_Value = ..., /, **fields: Unpack[_NamedResourcesFilter_Keywords]) -> None: ...
    def selector(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesInstanceArgs(_t.Args):
    attributes: _t.HeldList[NamedResourcesAttributeArgs] = None
    name: _t.Held[str] = None

class _NamedResourcesInstance_Keywords(TypedDict, total=False):
    attributes: _t.Many[_NamedResourcesAttribute_Value]
    name: _t.One[str]

class NamedResourcesInstanceArgsBuilder(_t.Builder[NamedResourcesInstanceArgs]):
    def __init__(self, base: _NamedResourcesInstance_Value = ..., /, **fields: Unpack[_NamedResourcesInstance_Keywords]) -> None: ...
    @_overload
    def attributes(self, key: str | int = ..., /, **fields: Unpack[_NamedResourcesAttribute_Keywords]) -> NamedResourcesAttributeArgsBuilder: ...
    @_overload
    def attributes(self, value: _t.Many[_NamedResourcesAttribute_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesIntSliceArgs(_t.Args):
    ints: _t.HeldList[int] = None

class _NamedResourcesIntSlice_Keywords(TypedDict, total=False):
    ints: _t.Many[int]

class NamedResourcesIntSliceArgsBuilder(_t.Builder[NamedResourcesIntSliceArgs]):
    def __init__(self, base: _NamedResourcesIntSlice_Value = ..., /, **fields: Unpack[_NamedResourcesIntSlice_Keywords]) -> None: ...
    def ints(self, *items: _t.Many[int]) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesRequestArgs(_t.Args):
    selector: _t.Held[str] = None

class _NamedResourcesRequest_Keywords(TypedDict, total=False):
    selector: _t.One[str]

class NamedResourcesRequestArgsBuilder(_t.Builder[NamedResourcesRequestArgs]):
    def __init__(self, base: _NamedResourcesRequest_Value = ..., /, **fields: Unpack[_NamedResourcesRequest_Keywords]) -> None: ...
    def selector(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesResourcesArgs(_t.Args):
    instances: _t.HeldList[NamedResourcesInstanceArgs] = None

class _NamedResourcesResources_Keywords(TypedDict, total=False):
    instances: _t.Many[_NamedResourcesInstance_Value]

class NamedResourcesResourcesArgsBuilder(_t.Builder[NamedResourcesResourcesArgs]):
    def __init__(self, base: _NamedResourcesResources_Value = ..., /, **fields: Unpack[_NamedResourcesResources_Keywords]) -> None: ...
    @_overload
    def instances(self, key: str | int = ..., /, **fields: Unpack[_NamedResourcesInstance_Keywords]) -> NamedResourcesInstanceArgsBuilder: ...
    @_overload
    def instances(self, value: _t.Many[_NamedResourcesInstance_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedResourcesStringSliceArgs(_t.Args):
    strings: _t.HeldList[str] = None

class _NamedResourcesStringSlice_Keywords(TypedDict, total=False):
    strings: _t.Many[str]

class NamedResourcesStringSliceArgsBuilder(_t.Builder[NamedResourcesStringSliceArgs]):
    def __init__(self, base: _NamedResourcesStringSlice_Value = ..., /, **fields: Unpack[_NamedResourcesStringSlice_Keywords]) -> None: ...
    def strings(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["PodSchedulingContext"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSchedulingContextSpecArgs] = None
    status: _t.Held[PodSchedulingContextStatusArgs] = None

class _PodSchedulingContext_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    kind: _t.One[Literal["PodSchedulingContext"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodSchedulingContextSpec_Value]

class _PodSchedulingContext_Keywords(_PodSchedulingContext_Own, total=False):
    status: _t.One[_PodSchedulingContextStatus_Value]

class _PodSchedulingContext_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSchedulingContext"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodSchedulingContextSpec_Keywords]) -> PodSchedulingContextSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodSchedulingContextSpec_Value], /) -> Self: ...

class PodSchedulingContextArgsBuilder(_PodSchedulingContext_Fields, _t.Builder[PodSchedulingContextArgs]):
    def __init__(self, base: _PodSchedulingContext_Value = ..., /, **fields: Unpack[_PodSchedulingContext_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PodSchedulingContextStatus_Keywords]) -> PodSchedulingContextStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PodSchedulingContextStatus_Value], /) -> Self: ...

class _PodSchedulingContext_Factory(_t.Factory[_sdk.resource.v1alpha2.PodSchedulingContext]):
    def __call__(self, name: str, args: _PodSchedulingContext_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSchedulingContext_Own]) -> PodSchedulingContextResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["PodSchedulingContext"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSchedulingContextSpecArgs] = None

class PodSchedulingContextPatchArgsBuilder(_PodSchedulingContext_Fields, _t.Builder[PodSchedulingContextPatchArgs]):
    def __init__(self, base: _PodSchedulingContext_Value | PodSchedulingContextPatchArgs | PodSchedulingContextPatchArgsBuilder = ..., /, **fields: Unpack[_PodSchedulingContext_Own]) -> None: ...

class _PodSchedulingContextPatch_Factory(_t.Factory[_sdk.resource.v1alpha2.PodSchedulingContextPatch]):
    def __call__(self, name: str, args: _PodSchedulingContext_Value | PodSchedulingContextPatchArgs | PodSchedulingContextPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSchedulingContext_Own]) -> PodSchedulingContextPatchResourceBuilder: ...

class PodSchedulingContextResourceBuilder(_PodSchedulingContext_Fields, _t.ResourceBuilder[PodSchedulingContextArgs, _sdk.resource.v1alpha2.PodSchedulingContext]): ...
class PodSchedulingContextPatchResourceBuilder(_PodSchedulingContext_Fields, _t.ResourceBuilder[PodSchedulingContextPatchArgs, _sdk.resource.v1alpha2.PodSchedulingContextPatch]): ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[PodSchedulingContextArgs] = None
    kind: _t.Held[Literal["PodSchedulingContextList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodSchedulingContextList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_PodSchedulingContext_Value]
    kind: _t.One[Literal["PodSchedulingContextList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodSchedulingContextList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodSchedulingContext_Keywords]) -> PodSchedulingContextArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodSchedulingContext_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSchedulingContextList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodSchedulingContextListArgsBuilder(_PodSchedulingContextList_Fields, _t.Builder[PodSchedulingContextListArgs]):
    def __init__(self, base: _PodSchedulingContextList_Value = ..., /, **fields: Unpack[_PodSchedulingContextList_Keywords]) -> None: ...

class _PodSchedulingContextList_Factory(_t.Factory[_sdk.resource.v1alpha2.PodSchedulingContextList]):
    def __call__(self, name: str, args: _PodSchedulingContextList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSchedulingContextList_Keywords]) -> PodSchedulingContextListResourceBuilder: ...

class PodSchedulingContextListResourceBuilder(_PodSchedulingContextList_Fields, _t.ResourceBuilder[PodSchedulingContextListArgs, _sdk.resource.v1alpha2.PodSchedulingContextList]): ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextSpecArgs(_t.Args):
    potential_nodes: _t.HeldList[str] = None
    selected_node: _t.Held[str] = None

class _PodSchedulingContextSpec_Keywords(TypedDict, total=False):
    potential_nodes: _t.Many[str]
    selected_node: _t.One[str]

class PodSchedulingContextSpecArgsBuilder(_t.Builder[PodSchedulingContextSpecArgs]):
    def __init__(self, base: _PodSchedulingContextSpec_Value = ..., /, **fields: Unpack[_PodSchedulingContextSpec_Keywords]) -> None: ...
    def potential_nodes(self, *items: _t.Many[str]) -> Self: ...
    def selected_node(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextStatusArgs(_t.Args):
    resource_claims: _t.HeldList[ResourceClaimSchedulingStatusArgs] = None

class _PodSchedulingContextStatus_Keywords(TypedDict, total=False):
    resource_claims: _t.Many[_ResourceClaimSchedulingStatus_Value]

class PodSchedulingContextStatusArgsBuilder(_t.Builder[PodSchedulingContextStatusArgs]):
    def __init__(self, base: _PodSchedulingContextStatus_Value = ..., /, **fields: Unpack[_PodSchedulingContextStatus_Keywords]) -> None: ...
    @_overload
    def resource_claims(self, key: str | int = ..., /, **fields: Unpack[_ResourceClaimSchedulingStatus_Keywords]) -> ResourceClaimSchedulingStatusArgsBuilder: ...
    @_overload
    def resource_claims(self, value: _t.Many[_ResourceClaimSchedulingStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None
    status: _t.Held[ResourceClaimStatusArgs] = None

class _ResourceClaim_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaim"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimSpec_Value]

class _ResourceClaim_Keywords(_ResourceClaim_Own, total=False):
    status: _t.One[_ResourceClaimStatus_Value]

class _ResourceClaim_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaim_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaim]):
    def __call__(self, name: str, args: _ResourceClaim_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None

class ResourceClaimPatchArgsBuilder(_ResourceClaim_Fields, _t.Builder[ResourceClaimPatchArgs]):
    def __init__(self, base: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaim_Own]) -> None: ...

class _ResourceClaimPatch_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimPatch]):
    def __call__(self, name: str, args: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimPatchResourceBuilder: ...

class ResourceClaimResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimArgs, _sdk.resource.v1alpha2.ResourceClaim]): ...
class ResourceClaimPatchResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimPatchArgs, _sdk.resource.v1alpha2.ResourceClaimPatch]): ...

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
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[ResourceClaimArgs] = None
    kind: _t.Held[Literal["ResourceClaimList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_ResourceClaim_Value]
    kind: _t.One[Literal["ResourceClaimList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaimList_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimList]):
    def __call__(self, name: str, args: _ResourceClaimList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimList_Keywords]) -> ResourceClaimListResourceBuilder: ...

class ResourceClaimListResourceBuilder(_ResourceClaimList_Fields, _t.ResourceBuilder[ResourceClaimListArgs, _sdk.resource.v1alpha2.ResourceClaimList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimParametersArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    driver_requests: _t.HeldList[DriverRequestsArgs] = None
    generated_from: _t.Held[ResourceClaimParametersReferenceArgs] = None
    kind: _t.Held[Literal["ResourceClaimParameters"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    shareable: _t.Held[bool] = None

class _ResourceClaimParameters_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    driver_requests: _t.Many[_DriverRequests_Value]
    generated_from: _t.One[_ResourceClaimParametersReference_Value]
    kind: _t.One[Literal["ResourceClaimParameters"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    shareable: _t.One[bool]

class _ResourceClaimParameters_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    @_overload
    def driver_requests(self, /, **fields: Unpack[_DriverRequests_Keywords]) -> DriverRequestsArgsBuilder: ...
    @_overload
    def driver_requests(self, value: _t.Many[_DriverRequests_Value], /) -> Self: ...
    @_overload
    def generated_from(self, /, **fields: Unpack[_ResourceClaimParametersReference_Keywords]) -> ResourceClaimParametersReferenceArgsBuilder: ...
    @_overload
    def generated_from(self, value: _t.One[_ResourceClaimParametersReference_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimParameters"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def shareable(self, value: _t.One[bool], /) -> Self: ...

class ResourceClaimParametersArgsBuilder(_ResourceClaimParameters_Fields, _t.Builder[ResourceClaimParametersArgs]):
    def __init__(self, base: _ResourceClaimParameters_Value = ..., /, **fields: Unpack[_ResourceClaimParameters_Keywords]) -> None: ...

class _ResourceClaimParameters_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimParameters]):
    def __call__(self, name: str, args: _ResourceClaimParameters_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimParameters_Keywords]) -> ResourceClaimParametersResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimParametersPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    driver_requests: _t.HeldList[DriverRequestsArgs] = None
    generated_from: _t.Held[ResourceClaimParametersReferenceArgs] = None
    kind: _t.Held[Literal["ResourceClaimParameters"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    shareable: _t.Held[bool] = None

class ResourceClaimParametersPatchArgsBuilder(_ResourceClaimParameters_Fields, _t.Builder[ResourceClaimParametersPatchArgs]):
    def __init__(self, base: _ResourceClaimParameters_Value | ResourceClaimParametersPatchArgs | ResourceClaimParametersPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaimParameters_Keywords]) -> None: ...

class _ResourceClaimParametersPatch_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimParametersPatch]):
    def __call__(self, name: str, args: _ResourceClaimParameters_Value | ResourceClaimParametersPatchArgs | ResourceClaimParametersPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimParameters_Keywords]) -> ResourceClaimParametersPatchResourceBuilder: ...

class ResourceClaimParametersResourceBuilder(_ResourceClaimParameters_Fields, _t.ResourceBuilder[ResourceClaimParametersArgs, _sdk.resource.v1alpha2.ResourceClaimParameters]): ...
class ResourceClaimParametersPatchResourceBuilder(_ResourceClaimParameters_Fields, _t.ResourceBuilder[ResourceClaimParametersPatchArgs, _sdk.resource.v1alpha2.ResourceClaimParametersPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimParametersListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[ResourceClaimParametersArgs] = None
    kind: _t.Held[Literal["ResourceClaimParametersList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimParametersList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_ResourceClaimParameters_Value]
    kind: _t.One[Literal["ResourceClaimParametersList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimParametersList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceClaimParameters_Keywords]) -> ResourceClaimParametersArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceClaimParameters_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimParametersList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceClaimParametersListArgsBuilder(_ResourceClaimParametersList_Fields, _t.Builder[ResourceClaimParametersListArgs]):
    def __init__(self, base: _ResourceClaimParametersList_Value = ..., /, **fields: Unpack[_ResourceClaimParametersList_Keywords]) -> None: ...

class _ResourceClaimParametersList_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimParametersList]):
    def __call__(self, name: str, args: _ResourceClaimParametersList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimParametersList_Keywords]) -> ResourceClaimParametersListResourceBuilder: ...

class ResourceClaimParametersListResourceBuilder(_ResourceClaimParametersList_Fields, _t.ResourceBuilder[ResourceClaimParametersListArgs, _sdk.resource.v1alpha2.ResourceClaimParametersList]): ...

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
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class _ResourceClaimTemplate_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaimTemplate"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimTemplateSpec_Value]

class _ResourceClaimTemplate_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaimTemplate_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimTemplate]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplateResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplatePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class ResourceClaimTemplatePatchArgsBuilder(_ResourceClaimTemplate_Fields, _t.Builder[ResourceClaimTemplatePatchArgs]):
    def __init__(self, base: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> None: ...

class _ResourceClaimTemplatePatch_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimTemplatePatch]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplatePatchResourceBuilder: ...

class ResourceClaimTemplateResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplateArgs, _sdk.resource.v1alpha2.ResourceClaimTemplate]): ...
class ResourceClaimTemplatePatchResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplatePatchArgs, _sdk.resource.v1alpha2.ResourceClaimTemplatePatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[ResourceClaimTemplateArgs] = None
    kind: _t.Held[Literal["ResourceClaimTemplateList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimTemplateList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_ResourceClaimTemplate_Value]
    kind: _t.One[Literal["ResourceClaimTemplateList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimTemplateList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaimTemplateList_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClaimTemplateList]):
    def __call__(self, name: str, args: _ResourceClaimTemplateList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplateList_Keywords]) -> ResourceClaimTemplateListResourceBuilder: ...

class ResourceClaimTemplateListResourceBuilder(_ResourceClaimTemplateList_Fields, _t.ResourceBuilder[ResourceClaimTemplateListArgs, _sdk.resource.v1alpha2.ResourceClaimTemplateList]): ...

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
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["ResourceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters_ref: _t.Held[ResourceClassParametersReferenceArgs] = None
    structured_parameters: _t.Held[bool] = None
    suitable_nodes: _t.Held[_core_v1.NodeSelectorArgs] = None

class _ResourceClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    driver_name: _t.One[str]
    kind: _t.One[Literal["ResourceClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    parameters_ref: _t.One[_ResourceClassParametersReference_Value]
    structured_parameters: _t.One[bool]
    suitable_nodes: _t.One[_core_v1._NodeSelector_Value]

class _ResourceClass_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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
    def structured_parameters(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def suitable_nodes(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def suitable_nodes(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...

class ResourceClassArgsBuilder(_ResourceClass_Fields, _t.Builder[ResourceClassArgs]):
    def __init__(self, base: _ResourceClass_Value = ..., /, **fields: Unpack[_ResourceClass_Keywords]) -> None: ...

class _ResourceClass_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClass]):
    def __call__(self, name: str, args: _ResourceClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClass_Keywords]) -> ResourceClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["ResourceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters_ref: _t.Held[ResourceClassParametersReferenceArgs] = None
    structured_parameters: _t.Held[bool] = None
    suitable_nodes: _t.Held[_core_v1.NodeSelectorArgs] = None

class ResourceClassPatchArgsBuilder(_ResourceClass_Fields, _t.Builder[ResourceClassPatchArgs]):
    def __init__(self, base: _ResourceClass_Value | ResourceClassPatchArgs | ResourceClassPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClass_Keywords]) -> None: ...

class _ResourceClassPatch_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClassPatch]):
    def __call__(self, name: str, args: _ResourceClass_Value | ResourceClassPatchArgs | ResourceClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClass_Keywords]) -> ResourceClassPatchResourceBuilder: ...

class ResourceClassResourceBuilder(_ResourceClass_Fields, _t.ResourceBuilder[ResourceClassArgs, _sdk.resource.v1alpha2.ResourceClass]): ...
class ResourceClassPatchResourceBuilder(_ResourceClass_Fields, _t.ResourceBuilder[ResourceClassPatchArgs, _sdk.resource.v1alpha2.ResourceClassPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClassListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[ResourceClassArgs] = None
    kind: _t.Held[Literal["ResourceClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_ResourceClass_Value]
    kind: _t.One[Literal["ResourceClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClassList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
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

class _ResourceClassList_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClassList]):
    def __call__(self, name: str, args: _ResourceClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClassList_Keywords]) -> ResourceClassListResourceBuilder: ...

class ResourceClassListResourceBuilder(_ResourceClassList_Fields, _t.ResourceBuilder[ResourceClassListArgs, _sdk.resource.v1alpha2.ResourceClassList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClassParametersArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    filters: _t.HeldList[ResourceFilterArgs] = None
    generated_from: _t.Held[ResourceClassParametersReferenceArgs] = None
    kind: _t.Held[Literal["ResourceClassParameters"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    vendor_parameters: _t.HeldList[VendorParametersArgs] = None

class _ResourceClassParameters_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    filters: _t.Many[_ResourceFilter_Value]
    generated_from: _t.One[_ResourceClassParametersReference_Value]
    kind: _t.One[Literal["ResourceClassParameters"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    vendor_parameters: _t.Many[_VendorParameters_Value]

class _ResourceClassParameters_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    @_overload
    def filters(self, /, **fields: Unpack[_ResourceFilter_Keywords]) -> ResourceFilterArgsBuilder: ...
    @_overload
    def filters(self, value: _t.Many[_ResourceFilter_Value], /) -> Self: ...
    @_overload
    def generated_from(self, /, **fields: Unpack[_ResourceClassParametersReference_Keywords]) -> ResourceClassParametersReferenceArgsBuilder: ...
    @_overload
    def generated_from(self, value: _t.One[_ResourceClassParametersReference_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClassParameters"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def vendor_parameters(self, /, **fields: Unpack[_VendorParameters_Keywords]) -> VendorParametersArgsBuilder: ...
    @_overload
    def vendor_parameters(self, value: _t.Many[_VendorParameters_Value], /) -> Self: ...

class ResourceClassParametersArgsBuilder(_ResourceClassParameters_Fields, _t.Builder[ResourceClassParametersArgs]):
    def __init__(self, base: _ResourceClassParameters_Value = ..., /, **fields: Unpack[_ResourceClassParameters_Keywords]) -> None: ...

class _ResourceClassParameters_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClassParameters]):
    def __call__(self, name: str, args: _ResourceClassParameters_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClassParameters_Keywords]) -> ResourceClassParametersResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClassParametersPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    filters: _t.HeldList[ResourceFilterArgs] = None
    generated_from: _t.Held[ResourceClassParametersReferenceArgs] = None
    kind: _t.Held[Literal["ResourceClassParameters"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    vendor_parameters: _t.HeldList[VendorParametersArgs] = None

class ResourceClassParametersPatchArgsBuilder(_ResourceClassParameters_Fields, _t.Builder[ResourceClassParametersPatchArgs]):
    def __init__(self, base: _ResourceClassParameters_Value | ResourceClassParametersPatchArgs | ResourceClassParametersPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClassParameters_Keywords]) -> None: ...

class _ResourceClassParametersPatch_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClassParametersPatch]):
    def __call__(self, name: str, args: _ResourceClassParameters_Value | ResourceClassParametersPatchArgs | ResourceClassParametersPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClassParameters_Keywords]) -> ResourceClassParametersPatchResourceBuilder: ...

class ResourceClassParametersResourceBuilder(_ResourceClassParameters_Fields, _t.ResourceBuilder[ResourceClassParametersArgs, _sdk.resource.v1alpha2.ResourceClassParameters]): ...
class ResourceClassParametersPatchResourceBuilder(_ResourceClassParameters_Fields, _t.ResourceBuilder[ResourceClassParametersPatchArgs, _sdk.resource.v1alpha2.ResourceClassParametersPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClassParametersListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[ResourceClassParametersArgs] = None
    kind: _t.Held[Literal["ResourceClassParametersList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClassParametersList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_ResourceClassParameters_Value]
    kind: _t.One[Literal["ResourceClassParametersList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClassParametersList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceClassParameters_Keywords]) -> ResourceClassParametersArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceClassParameters_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClassParametersList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceClassParametersListArgsBuilder(_ResourceClassParametersList_Fields, _t.Builder[ResourceClassParametersListArgs]):
    def __init__(self, base: _ResourceClassParametersList_Value = ..., /, **fields: Unpack[_ResourceClassParametersList_Keywords]) -> None: ...

class _ResourceClassParametersList_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceClassParametersList]):
    def __call__(self, name: str, args: _ResourceClassParametersList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClassParametersList_Keywords]) -> ResourceClassParametersListResourceBuilder: ...

class ResourceClassParametersListResourceBuilder(_ResourceClassParametersList_Fields, _t.ResourceBuilder[ResourceClassParametersListArgs, _sdk.resource.v1alpha2.ResourceClassParametersList]): ...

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

@_attrs.frozen(kw_only=True)
class ResourceFilterArgs(_t.Args):
    driver_name: _t.Held[str] = None
    named_resources: _t.Held[NamedResourcesFilterArgs] = None

class _ResourceFilter_Keywords(TypedDict, total=False):
    driver_name: _t.One[str]
    named_resources: _t.One[_NamedResourcesFilter_Value]

class ResourceFilterArgsBuilder(_t.Builder[ResourceFilterArgs]):
    def __init__(self, base: _ResourceFilter_Value = ..., /, **fields: Unpack[_ResourceFilter_Keywords]) -> None: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def named_resources(self, /, **fields: Unpack[_NamedResourcesFilter_Keywords]) -> NamedResourcesFilterArgsBuilder: ...
    @_overload
    def named_resources(self, value: _t.One[_NamedResourcesFilter_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceHandleArgs(_t.Args):
    data: _t.Held[str] = None
    driver_name: _t.Held[str] = None
    structured_data: _t.Held[StructuredResourceHandleArgs] = None

class _ResourceHandle_Keywords(TypedDict, total=False):
    data: _t.One[str]
    driver_name: _t.One[str]
    structured_data: _t.One[_StructuredResourceHandle_Value]

class ResourceHandleArgsBuilder(_t.Builder[ResourceHandleArgs]):
    def __init__(self, base: _ResourceHandle_Value = ..., /, **fields: Unpack[_ResourceHandle_Keywords]) -> None: ...
    def data(self, value: _t.One[str], /) -> Self: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def structured_data(self, /, **fields: Unpack[_StructuredResourceHandle_Keywords]) -> StructuredResourceHandleArgsBuilder: ...
    @_overload
    def structured_data(self, value: _t.One[_StructuredResourceHandle_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceRequestArgs(_t.Args):
    named_resources: _t.Held[NamedResourcesRequestArgs] = None
    vendor_parameters: Any = None

class _ResourceRequest_Keywords(TypedDict, total=False):
    named_resources: _t.One[_NamedResourcesRequest_Value]
    vendor_parameters: object

class ResourceRequestArgsBuilder(_t.Builder[ResourceRequestArgs]):
    def __init__(self, base: _ResourceRequest_Value = ..., /, **fields: Unpack[_ResourceRequest_Keywords]) -> None: ...
    @_overload
    def named_resources(self, /, **fields: Unpack[_NamedResourcesRequest_Keywords]) -> NamedResourcesRequestArgsBuilder: ...
    @_overload
    def named_resources(self, value: _t.One[_NamedResourcesRequest_Value], /) -> Self: ...
    def vendor_parameters(self, value: object = ..., /, **entries: object) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceSliceArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["ResourceSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    named_resources: _t.Held[NamedResourcesResourcesArgs] = None
    node_name: _t.Held[str] = None

class _ResourceSlice_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    driver_name: _t.One[str]
    kind: _t.One[Literal["ResourceSlice"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    named_resources: _t.One[_NamedResourcesResources_Value]
    node_name: _t.One[str]

class _ResourceSlice_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceSlice"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def named_resources(self, /, **fields: Unpack[_NamedResourcesResources_Keywords]) -> NamedResourcesResourcesArgsBuilder: ...
    @_overload
    def named_resources(self, value: _t.One[_NamedResourcesResources_Value], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...

class ResourceSliceArgsBuilder(_ResourceSlice_Fields, _t.Builder[ResourceSliceArgs]):
    def __init__(self, base: _ResourceSlice_Value = ..., /, **fields: Unpack[_ResourceSlice_Keywords]) -> None: ...

class _ResourceSlice_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceSlice]):
    def __call__(self, name: str, args: _ResourceSlice_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSliceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceSlicePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["ResourceSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    named_resources: _t.Held[NamedResourcesResourcesArgs] = None
    node_name: _t.Held[str] = None

class ResourceSlicePatchArgsBuilder(_ResourceSlice_Fields, _t.Builder[ResourceSlicePatchArgs]):
    def __init__(self, base: _ResourceSlice_Value | ResourceSlicePatchArgs | ResourceSlicePatchArgsBuilder = ..., /, **fields: Unpack[_ResourceSlice_Keywords]) -> None: ...

class _ResourceSlicePatch_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceSlicePatch]):
    def __call__(self, name: str, args: _ResourceSlice_Value | ResourceSlicePatchArgs | ResourceSlicePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSlicePatchResourceBuilder: ...

class ResourceSliceResourceBuilder(_ResourceSlice_Fields, _t.ResourceBuilder[ResourceSliceArgs, _sdk.resource.v1alpha2.ResourceSlice]): ...
class ResourceSlicePatchResourceBuilder(_ResourceSlice_Fields, _t.ResourceBuilder[ResourceSlicePatchArgs, _sdk.resource.v1alpha2.ResourceSlicePatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceSliceListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[ResourceSliceArgs] = None
    kind: _t.Held[Literal["ResourceSliceList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceSliceList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_ResourceSlice_Value]
    kind: _t.One[Literal["ResourceSliceList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceSliceList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSliceArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceSlice_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceSliceList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceSliceListArgsBuilder(_ResourceSliceList_Fields, _t.Builder[ResourceSliceListArgs]):
    def __init__(self, base: _ResourceSliceList_Value = ..., /, **fields: Unpack[_ResourceSliceList_Keywords]) -> None: ...

class _ResourceSliceList_Factory(_t.Factory[_sdk.resource.v1alpha2.ResourceSliceList]):
    def __call__(self, name: str, args: _ResourceSliceList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSliceList_Keywords]) -> ResourceSliceListResourceBuilder: ...

class ResourceSliceListResourceBuilder(_ResourceSliceList_Fields, _t.ResourceBuilder[ResourceSliceListArgs, _sdk.resource.v1alpha2.ResourceSliceList]): ...

@_attrs.frozen(kw_only=True)
class StructuredResourceHandleArgs(_t.Args):
    node_name: _t.Held[str] = None
    results: _t.HeldList[DriverAllocationResultArgs] = None
    vendor_claim_parameters: Any = None
    vendor_class_parameters: Any = None

class _StructuredResourceHandle_Keywords(TypedDict, total=False):
    node_name: _t.One[str]
    results: _t.Many[_DriverAllocationResult_Value]
    vendor_claim_parameters: object
    vendor_class_parameters: object

class StructuredResourceHandleArgsBuilder(_t.Builder[StructuredResourceHandleArgs]):
    def __init__(self, base: _StructuredResourceHandle_Value = ..., /, **fields: Unpack[_StructuredResourceHandle_Keywords]) -> None: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def results(self, /, **fields: Unpack[_DriverAllocationResult_Keywords]) -> DriverAllocationResultArgsBuilder: ...
    @_overload
    def results(self, value: _t.Many[_DriverAllocationResult_Value], /) -> Self: ...
    def vendor_claim_parameters(self, value: object = ..., /, **entries: object) -> Self: ...
    def vendor_class_parameters(self, value: object = ..., /, **entries: object) -> Self: ...

@_attrs.frozen(kw_only=True)
class VendorParametersArgs(_t.Args):
    driver_name: _t.Held[str] = None
    parameters: Any = None

class _VendorParameters_Keywords(TypedDict, total=False):
    driver_name: _t.One[str]
    parameters: object

class VendorParametersArgsBuilder(_t.Builder[VendorParametersArgs]):
    def __init__(self, base: _VendorParameters_Value = ..., /, **fields: Unpack[_VendorParameters_Keywords]) -> None: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    def parameters(self, value: object = ..., /, **entries: object) -> Self: ...

_AllocationResult_Value: TypeAlias = AllocationResultArgs | AllocationResultArgsBuilder | _t.Data | _sdk.resource.v1alpha2.AllocationResultArgs
_DriverAllocationResult_Value: TypeAlias = DriverAllocationResultArgs | DriverAllocationResultArgsBuilder | _t.Data | _sdk.resource.v1alpha2.DriverAllocationResultArgs
_DriverRequests_Value: TypeAlias = DriverRequestsArgs | DriverRequestsArgsBuilder | _t.Data | _sdk.resource.v1alpha2.DriverRequestsArgs | _sdk.resource.v1alpha2.DriverRequestsPatchArgs
_NamedResourcesAllocationResult_Value: TypeAlias = NamedResourcesAllocationResultArgs | NamedResourcesAllocationResultArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesAllocationResultArgs
_NamedResourcesAttribute_Value: TypeAlias = NamedResourcesAttributeArgs | NamedResourcesAttributeArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesAttributeArgs | _sdk.resource.v1alpha2.NamedResourcesAttributePatchArgs
_NamedResourcesFilter_Value: TypeAlias = NamedResourcesFilterArgs | NamedResourcesFilterArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesFilterArgs | _sdk.resource.v1alpha2.NamedResourcesFilterPatchArgs
_NamedResourcesInstance_Value: TypeAlias = NamedResourcesInstanceArgs | NamedResourcesInstanceArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesInstanceArgs | _sdk.resource.v1alpha2.NamedResourcesInstancePatchArgs
_NamedResourcesIntSlice_Value: TypeAlias = NamedResourcesIntSliceArgs | NamedResourcesIntSliceArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesIntSliceArgs | _sdk.resource.v1alpha2.NamedResourcesIntSlicePatchArgs
_NamedResourcesRequest_Value: TypeAlias = NamedResourcesRequestArgs | NamedResourcesRequestArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesRequestArgs | _sdk.resource.v1alpha2.NamedResourcesRequestPatchArgs
_NamedResourcesResources_Value: TypeAlias = NamedResourcesResourcesArgs | NamedResourcesResourcesArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesResourcesArgs | _sdk.resource.v1alpha2.NamedResourcesResourcesPatchArgs
_NamedResourcesStringSlice_Value: TypeAlias = NamedResourcesStringSliceArgs | NamedResourcesStringSliceArgsBuilder | _t.Data | _sdk.resource.v1alpha2.NamedResourcesStringSliceArgs | _sdk.resource.v1alpha2.NamedResourcesStringSlicePatchArgs
_PodSchedulingContext_Value: TypeAlias = PodSchedulingContextArgs | PodSchedulingContextArgsBuilder | _t.Data | _sdk.resource.v1alpha2.PodSchedulingContextArgs | _sdk.resource.v1alpha2.PodSchedulingContextPatchArgs | _sdk.resource.v1alpha2.PodSchedulingContextInitArgs
_PodSchedulingContextList_Value: TypeAlias = PodSchedulingContextListArgs | PodSchedulingContextListArgsBuilder | _t.Data | _sdk.resource.v1alpha2.PodSchedulingContextListArgs
_PodSchedulingContextSpec_Value: TypeAlias = PodSchedulingContextSpecArgs | PodSchedulingContextSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha2.PodSchedulingContextSpecArgs | _sdk.resource.v1alpha2.PodSchedulingContextSpecPatchArgs
_PodSchedulingContextStatus_Value: TypeAlias = PodSchedulingContextStatusArgs | PodSchedulingContextStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha2.PodSchedulingContextStatusArgs
_ResourceClaim_Value: TypeAlias = ResourceClaimArgs | ResourceClaimArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimArgs | _sdk.resource.v1alpha2.ResourceClaimPatchArgs | _sdk.resource.v1alpha2.ResourceClaimInitArgs
_ResourceClaimConsumerReference_Value: TypeAlias = ResourceClaimConsumerReferenceArgs | ResourceClaimConsumerReferenceArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimConsumerReferenceArgs
_ResourceClaimList_Value: TypeAlias = ResourceClaimListArgs | ResourceClaimListArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimListArgs
_ResourceClaimParameters_Value: TypeAlias = ResourceClaimParametersArgs | ResourceClaimParametersArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimParametersArgs | _sdk.resource.v1alpha2.ResourceClaimParametersPatchArgs | _sdk.resource.v1alpha2.ResourceClaimParametersInitArgs
_ResourceClaimParametersList_Value: TypeAlias = ResourceClaimParametersListArgs | ResourceClaimParametersListArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimParametersListArgs
_ResourceClaimParametersReference_Value: TypeAlias = ResourceClaimParametersReferenceArgs | ResourceClaimParametersReferenceArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimParametersReferenceArgs | _sdk.resource.v1alpha2.ResourceClaimParametersReferencePatchArgs
_ResourceClaimSchedulingStatus_Value: TypeAlias = ResourceClaimSchedulingStatusArgs | ResourceClaimSchedulingStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimSchedulingStatusArgs
_ResourceClaimSpec_Value: TypeAlias = ResourceClaimSpecArgs | ResourceClaimSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimSpecArgs | _sdk.resource.v1alpha2.ResourceClaimSpecPatchArgs
_ResourceClaimStatus_Value: TypeAlias = ResourceClaimStatusArgs | ResourceClaimStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimStatusArgs
_ResourceClaimTemplate_Value: TypeAlias = ResourceClaimTemplateArgs | ResourceClaimTemplateArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimTemplateArgs | _sdk.resource.v1alpha2.ResourceClaimTemplatePatchArgs | _sdk.resource.v1alpha2.ResourceClaimTemplateInitArgs
_ResourceClaimTemplateList_Value: TypeAlias = ResourceClaimTemplateListArgs | ResourceClaimTemplateListArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimTemplateListArgs
_ResourceClaimTemplateSpec_Value: TypeAlias = ResourceClaimTemplateSpecArgs | ResourceClaimTemplateSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClaimTemplateSpecArgs | _sdk.resource.v1alpha2.ResourceClaimTemplateSpecPatchArgs
_ResourceClass_Value: TypeAlias = ResourceClassArgs | ResourceClassArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClassArgs | _sdk.resource.v1alpha2.ResourceClassPatchArgs | _sdk.resource.v1alpha2.ResourceClassInitArgs
_ResourceClassList_Value: TypeAlias = ResourceClassListArgs | ResourceClassListArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClassListArgs
_ResourceClassParameters_Value: TypeAlias = ResourceClassParametersArgs | ResourceClassParametersArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClassParametersArgs | _sdk.resource.v1alpha2.ResourceClassParametersPatchArgs | _sdk.resource.v1alpha2.ResourceClassParametersInitArgs
_ResourceClassParametersList_Value: TypeAlias = ResourceClassParametersListArgs | ResourceClassParametersListArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClassParametersListArgs
_ResourceClassParametersReference_Value: TypeAlias = ResourceClassParametersReferenceArgs | ResourceClassParametersReferenceArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceClassParametersReferenceArgs | _sdk.resource.v1alpha2.ResourceClassParametersReferencePatchArgs
_ResourceFilter_Value: TypeAlias = ResourceFilterArgs | ResourceFilterArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceFilterArgs | _sdk.resource.v1alpha2.ResourceFilterPatchArgs
_ResourceHandle_Value: TypeAlias = ResourceHandleArgs | ResourceHandleArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceHandleArgs
_ResourceRequest_Value: TypeAlias = ResourceRequestArgs | ResourceRequestArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceRequestArgs | _sdk.resource.v1alpha2.ResourceRequestPatchArgs
_ResourceSlice_Value: TypeAlias = ResourceSliceArgs | ResourceSliceArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceSliceArgs | _sdk.resource.v1alpha2.ResourceSlicePatchArgs | _sdk.resource.v1alpha2.ResourceSliceInitArgs
_ResourceSliceList_Value: TypeAlias = ResourceSliceListArgs | ResourceSliceListArgsBuilder | _t.Data | _sdk.resource.v1alpha2.ResourceSliceListArgs
_StructuredResourceHandle_Value: TypeAlias = StructuredResourceHandleArgs | StructuredResourceHandleArgsBuilder | _t.Data | _sdk.resource.v1alpha2.StructuredResourceHandleArgs
_VendorParameters_Value: TypeAlias = VendorParametersArgs | VendorParametersArgsBuilder | _t.Data | _sdk.resource.v1alpha2.VendorParametersArgs | _sdk.resource.v1alpha2.VendorParametersPatchArgs

pod_scheduling_context: _PodSchedulingContext_Factory
pod_scheduling_context_list: _PodSchedulingContextList_Factory
pod_scheduling_context_patch: _PodSchedulingContextPatch_Factory
resource_claim: _ResourceClaim_Factory
resource_claim_list: _ResourceClaimList_Factory
resource_claim_parameters: _ResourceClaimParameters_Factory
resource_claim_parameters_list: _ResourceClaimParametersList_Factory
resource_claim_parameters_patch: _ResourceClaimParametersPatch_Factory
resource_claim_patch: _ResourceClaimPatch_Factory
resource_claim_template: _ResourceClaimTemplate_Factory
resource_claim_template_list: _ResourceClaimTemplateList_Factory
resource_claim_template_patch: _ResourceClaimTemplatePatch_Factory
resource_class: _ResourceClass_Factory
resource_class_list: _ResourceClassList_Factory
resource_class_parameters: _ResourceClassParameters_Factory
resource_class_parameters_list: _ResourceClassParametersList_Factory
resource_class_parameters_patch: _ResourceClassParametersPatch_Factory
resource_class_patch: _ResourceClassPatch_Factory
resource_slice: _ResourceSlice_Factory
resource_slice_list: _ResourceSliceList_Factory
resource_slice_patch: _ResourceSlicePatch_Factory
