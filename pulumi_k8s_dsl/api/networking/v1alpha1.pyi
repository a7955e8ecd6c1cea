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
class ClusterCIDRArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ClusterCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ClusterCIDRSpecArgs] = None

class _ClusterCIDR_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["ClusterCIDR"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ClusterCIDRSpec_Value]

class _ClusterCIDR_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterCIDR"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ClusterCIDRSpec_Keywords]) -> ClusterCIDRSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ClusterCIDRSpec_Value], /) -> Self: ...

class ClusterCIDRArgsBuilder(_ClusterCIDR_Fields, _t.Builder[ClusterCIDRArgs]):
    def __init__(self, base: _ClusterCIDR_Value = ..., /, **fields: Unpack[_ClusterCIDR_Keywords]) -> None: ...

class _ClusterCIDR_Factory(_t.Factory[_sdk.networking.v1alpha1.ClusterCIDR]):
    def __call__(self, name: str, args: _ClusterCIDR_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterCIDR_Keywords]) -> ClusterCIDRResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ClusterCIDRPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ClusterCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ClusterCIDRSpecArgs] = None

class ClusterCIDRPatchArgsBuilder(_ClusterCIDR_Fields, _t.Builder[ClusterCIDRPatchArgs]):
    def __init__(self, base: _ClusterCIDR_Value | ClusterCIDRPatchArgs | ClusterCIDRPatchArgsBuilder = ..., /, **fields: Unpack[_ClusterCIDR_Keywords]) -> None: ...

class _ClusterCIDRPatch_Factory(_t.Factory[_sdk.networking.v1alpha1.ClusterCIDRPatch]):
    def __call__(self, name: str, args: _ClusterCIDR_Value | ClusterCIDRPatchArgs | ClusterCIDRPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterCIDR_Keywords]) -> ClusterCIDRPatchResourceBuilder: ...

class ClusterCIDRResourceBuilder(_ClusterCIDR_Fields, _t.ResourceBuilder[ClusterCIDRArgs, _sdk.networking.v1alpha1.ClusterCIDR]): ...
class ClusterCIDRPatchResourceBuilder(_ClusterCIDR_Fields, _t.ResourceBuilder[ClusterCIDRPatchArgs, _sdk.networking.v1alpha1.ClusterCIDRPatch]): ...

@_attrs.frozen(kw_only=True)
class ClusterCIDRListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[ClusterCIDRArgs] = None
    kind: _t.Held[Literal["ClusterCIDRList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ClusterCIDRList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_ClusterCIDR_Value]
    kind: _t.One[Literal["ClusterCIDRList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ClusterCIDRList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ClusterCIDR_Keywords]) -> ClusterCIDRArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ClusterCIDR_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterCIDRList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ClusterCIDRListArgsBuilder(_ClusterCIDRList_Fields, _t.Builder[ClusterCIDRListArgs]):
    def __init__(self, base: _ClusterCIDRList_Value = ..., /, **fields: Unpack[_ClusterCIDRList_Keywords]) -> None: ...

class _ClusterCIDRList_Factory(_t.Factory[_sdk.networking.v1alpha1.ClusterCIDRList]):
    def __call__(self, name: str, args: _ClusterCIDRList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterCIDRList_Keywords]) -> ClusterCIDRListResourceBuilder: ...

class ClusterCIDRListResourceBuilder(_ClusterCIDRList_Fields, _t.ResourceBuilder[ClusterCIDRListArgs, _sdk.networking.v1alpha1.ClusterCIDRList]): ...

@_attrs.frozen(kw_only=True)
class ClusterCIDRSpecArgs(_t.Args):
    ipv4: _t.Held[str] = None
    ipv6: _t.Held[str] = None
    node_selector: _t.Held[_core_v1.NodeSelectorArgs] = None
    per_node_host_bits: _t.Held[int] = None

class _ClusterCIDRSpec_Keywords(TypedDict, total=False):
    ipv4: _t.One[str]
    ipv6: _t.One[str]
    node_selector: _t.One[_core_v1._NodeSelector_Value]
    per_node_host_bits: _t.One[int]

class ClusterCIDRSpecArgsBuilder(_t.Builder[ClusterCIDRSpecArgs]):
    def __init__(self, base: _ClusterCIDRSpec_Value = ..., /, **fields: Unpack[_ClusterCIDRSpec_Keywords]) -> None: ...
    def ipv4(self, value: _t.One[str], /) -> Self: ...
    def ipv6(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def node_selector(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def node_selector(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...
    def per_node_host_bits(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IPAddressArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["IPAddress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IPAddressSpecArgs] = None

class _IPAddress_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["IPAddress"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IPAddressSpec_Value]

class _IPAddress_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["IPAddress"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_IPAddressSpec_Keywords]) -> IPAddressSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_IPAddressSpec_Value], /) -> Self: ...

class IPAddressArgsBuilder(_IPAddress_Fields, _t.Builder[IPAddressArgs]):
    def __init__(self, base: _IPAddress_Value = ..., /, **fields: Unpack[_IPAddress_Keywords]) -> None: ...

class _IPAddress_Factory(_t.Factory[_sdk.networking.v1alpha1.IPAddress]):
    def __call__(self, name: str, args: _IPAddress_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddress_Keywords]) -> IPAddressResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IPAddressPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["IPAddress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IPAddressSpecArgs] = None

class IPAddressPatchArgsBuilder(_IPAddress_Fields, _t.Builder[IPAddressPatchArgs]):
    def __init__(self, base: _IPAddress_Value | IPAddressPatchArgs | IPAddressPatchArgsBuilder = ..., /, **fields: Unpack[_IPAddress_Keywords]) -> None: ...

class _IPAddressPatch_Factory(_t.Factory[_sdk.networking.v1alpha1.IPAddressPatch]):
    def __call__(self, name: str, args: _IPAddress_Value | IPAddressPatchArgs | IPAddressPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddress_Keywords]) -> IPAddressPatchResourceBuilder: ...

class IPAddressResourceBuilder(_IPAddress_Fields, _t.ResourceBuilder[IPAddressArgs, _sdk.networking.v1alpha1.IPAddress]): ...
class IPAddressPatchResourceBuilder(_IPAddress_Fields, _t.ResourceBuilder[IPAddressPatchArgs, _sdk.networking.v1alpha1.IPAddressPatch]): ...

@_attrs.frozen(kw_only=True)
class IPAddressListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[IPAddressArgs] = None
    kind: _t.Held[Literal["IPAddressList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IPAddressList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_IPAddress_Value]
    kind: _t.One[Literal["IPAddressList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IPAddressList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_IPAddress_Keywords]) -> IPAddressArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_IPAddress_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["IPAddressList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class IPAddressListArgsBuilder(_IPAddressList_Fields, _t.Builder[IPAddressListArgs]):
    def __init__(self, base: _IPAddressList_Value = ..., /, **fields: Unpack[_IPAddressList_Keywords]) -> None: ...

class _IPAddressList_Factory(_t.Factory[_sdk.networking.v1alpha1.IPAddressList]):
    def __call__(self, name: str, args: _IPAddressList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddressList_Keywords]) -> IPAddressListResourceBuilder: ...

class IPAddressListResourceBuilder(_IPAddressList_Fields, _t.ResourceBuilder[IPAddressListArgs, _sdk.networking.v1alpha1.IPAddressList]): ...

@_attrs.frozen(kw_only=True)
class IPAddressSpecArgs(_t.Args):
    parent_ref: _t.Held[ParentReferenceArgs] = None

class _IPAddressSpec_Keywords(TypedDict, total=False):
    parent_ref: _t.One[_ParentReference_Value]

class IPAddressSpecArgsBuilder(_t.Builder[IPAddressSpecArgs]):
    def __init__(self, base: _IPAddressSpec_Value = ..., /, **fields: Unpack[_IPAddressSpec_Keywords]) -> None: ...
    @_overload
    def parent_ref(self, /, **fields: Unpack[_ParentReference_Keywords]) -> ParentReferenceArgsBuilder: ...
    @_overload
    def parent_ref(self, value: _t.One[_ParentReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ParentReferenceArgs(_t.Args):
    group: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    resource: _t.Held[str] = None
    uid: _t.Held[str] = None

class _ParentReference_Keywords(TypedDict, total=False):
    group: _t.One[str]
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    resource: _t.One[str]
    uid: _t.One[str]

class ParentReferenceArgsBuilder(_t.Builder[ParentReferenceArgs]):
    def __init__(self, base: _ParentReference_Value = ..., /, **fields: Unpack[_ParentReference_Keywords]) -> None: ...
    def group(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def resource(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ServiceCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceCIDRSpecArgs] = None
    status: _t.Held[ServiceCIDRStatusArgs] = None

class _ServiceCIDR_Own(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["ServiceCIDR"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ServiceCIDRSpec_Value]

class _ServiceCIDR_Keywords(_ServiceCIDR_Own, total=False):
    status: _t.One[_ServiceCIDRStatus_Value]

class _ServiceCIDR_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ServiceCIDR"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ServiceCIDRSpec_Keywords]) -> ServiceCIDRSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ServiceCIDRSpec_Value], /) -> Self: ...

class ServiceCIDRArgsBuilder(_ServiceCIDR_Fields, _t.Builder[ServiceCIDRArgs]):
    def __init__(self, base: _ServiceCIDR_Value = ..., /, **fields: Unpack[_ServiceCIDR_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ServiceCIDRStatus_Keywords]) -> ServiceCIDRStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ServiceCIDRStatus_Value], /) -> Self: ...

class _ServiceCIDR_Factory(_t.Factory[_sdk.networking.v1alpha1.ServiceCIDR]):
    def __call__(self, name: str, args: _ServiceCIDR_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDR_Own]) -> ServiceCIDRResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ServiceCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceCIDRSpecArgs] = None

class ServiceCIDRPatchArgsBuilder(_ServiceCIDR_Fields, _t.Builder[ServiceCIDRPatchArgs]):
    def __init__(self, base: _ServiceCIDR_Value | ServiceCIDRPatchArgs | ServiceCIDRPatchArgsBuilder = ..., /, **fields: Unpack[_ServiceCIDR_Own]) -> None: ...

class _ServiceCIDRPatch_Factory(_t.Factory[_sdk.networking.v1alpha1.ServiceCIDRPatch]):
    def __call__(self, name: str, args: _ServiceCIDR_Value | ServiceCIDRPatchArgs | ServiceCIDRPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDR_Own]) -> ServiceCIDRPatchResourceBuilder: ...

class ServiceCIDRResourceBuilder(_ServiceCIDR_Fields, _t.ResourceBuilder[ServiceCIDRArgs, _sdk.networking.v1alpha1.ServiceCIDR]): ...
class ServiceCIDRPatchResourceBuilder(_ServiceCIDR_Fields, _t.ResourceBuilder[ServiceCIDRPatchArgs, _sdk.networking.v1alpha1.ServiceCIDRPatch]): ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[ServiceCIDRArgs] = None
    kind: _t.Held[Literal["ServiceCIDRList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ServiceCIDRList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_ServiceCIDR_Value]
    kind: _t.One[Literal["ServiceCIDRList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ServiceCIDRList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ServiceCIDR_Keywords]) -> ServiceCIDRArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ServiceCIDR_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ServiceCIDRList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ServiceCIDRListArgsBuilder(_ServiceCIDRList_Fields, _t.Builder[ServiceCIDRListArgs]):
    def __init__(self, base: _ServiceCIDRList_Value = ..., /, **fields: Unpack[_ServiceCIDRList_Keywords]) -> None: ...

class _ServiceCIDRList_Factory(_t.Factory[_sdk.networking.v1alpha1.ServiceCIDRList]):
    def __call__(self, name: str, args: _ServiceCIDRList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDRList_Keywords]) -> ServiceCIDRListResourceBuilder: ...

class ServiceCIDRListResourceBuilder(_ServiceCIDRList_Fields, _t.ResourceBuilder[ServiceCIDRListArgs, _sdk.networking.v1alpha1.ServiceCIDRList]): ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRSpecArgs(_t.Args):
    cidrs: _t.HeldList[str] = None

class _ServiceCIDRSpec_Keywords(TypedDict, total=False):
    cidrs: _t.Many[str]

class ServiceCIDRSpecArgsBuilder(_t.Builder[ServiceCIDRSpecArgs]):
    def __init__(self, base: _ServiceCIDRSpec_Value = ..., /, **fields: Unpack[_ServiceCIDRSpec_Keywords]) -> None: ...
    def cidrs(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None

class _ServiceCIDRStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]

class ServiceCIDRStatusArgsBuilder(_t.Builder[ServiceCIDRStatusArgs]):
    def __init__(self, base: _ServiceCIDRStatus_Value = ..., /, **fields: Unpack[_ServiceCIDRStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...

_ClusterCIDR_Value: TypeAlias = ClusterCIDRArgs | ClusterCIDRArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ClusterCIDRArgs | _sdk.networking.v1alpha1.ClusterCIDRPatchArgs | _sdk.networking.v1alpha1.ClusterCIDRInitArgs
_ClusterCIDRList_Value: TypeAlias = ClusterCIDRListArgs | ClusterCIDRListArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ClusterCIDRListArgs
_ClusterCIDRSpec_Value: TypeAlias = ClusterCIDRSpecArgs | ClusterCIDRSpecArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ClusterCIDRSpecArgs | _sdk.networking.v1alpha1.ClusterCIDRSpecPatchArgs
_IPAddress_Value: TypeAlias = IPAddressArgs | IPAddressArgsBuilder | _t.Data | _sdk.networking.v1alpha1.IPAddressArgs | _sdk.networking.v1alpha1.IPAddressPatchArgs | _sdk.networking.v1alpha1.IPAddressInitArgs
_IPAddressList_Value: TypeAlias = IPAddressListArgs | IPAddressListArgsBuilder | _t.Data | _sdk.networking.v1alpha1.IPAddressListArgs
_IPAddressSpec_Value: TypeAlias = IPAddressSpecArgs | IPAddressSpecArgsBuilder | _t.Data | _sdk.networking.v1alpha1.IPAddressSpecArgs | _sdk.networking.v1alpha1.IPAddressSpecPatchArgs
_ParentReference_Value: TypeAlias = ParentReferenceArgs | ParentReferenceArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ParentReferenceArgs | _sdk.networking.v1alpha1.ParentReferencePatchArgs
_ServiceCIDR_Value: TypeAlias = ServiceCIDRArgs | ServiceCIDRArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ServiceCIDRArgs | _sdk.networking.v1alpha1.ServiceCIDRPatchArgs | _sdk.networking.v1alpha1.ServiceCIDRInitArgs
_ServiceCIDRList_Value: TypeAlias = ServiceCIDRListArgs | ServiceCIDRListArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ServiceCIDRListArgs
_ServiceCIDRSpec_Value: TypeAlias = ServiceCIDRSpecArgs | ServiceCIDRSpecArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ServiceCIDRSpecArgs | _sdk.networking.v1alpha1.ServiceCIDRSpecPatchArgs
_ServiceCIDRStatus_Value: TypeAlias = ServiceCIDRStatusArgs | ServiceCIDRStatusArgsBuilder | _t.Data | _sdk.networking.v1alpha1.ServiceCIDRStatusArgs

cluster_cidr: _ClusterCIDR_Factory
cluster_cidr_list: _ClusterCIDRList_Factory
cluster_cidr_patch: _ClusterCIDRPatch_Factory
ip_address: _IPAddress_Factory
ip_address_list: _IPAddressList_Factory
ip_address_patch: _IPAddressPatch_Factory
service_cidr: _ServiceCIDR_Factory
service_cidr_list: _ServiceCIDRList_Factory
service_cidr_patch: _ServiceCIDRPatch_Factory
