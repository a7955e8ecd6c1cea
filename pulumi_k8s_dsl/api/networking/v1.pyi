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
class HTTPIngressPathArgs(_t.Args):
    backend: _t.Held[IngressBackendArgs] = None
    path: _t.Held[str] = None
    path_type: _t.Held[Literal["Exact", "ImplementationSpecific", "Prefix"]] = None

class _HTTPIngressPath_Keywords(TypedDict, total=False):
    backend: _t.One[_IngressBackend_Value]
    path: _t.One[str]
    path_type: _t.One[Literal["Exact", "ImplementationSpecific", "Prefix"] | _t.LateText]

class HTTPIngressPathArgsBuilder(_t.Builder[HTTPIngressPathArgs]):
    def __init__(self, base: _HTTPIngressPath_Value = ..., /, **fields: Unpack[_HTTPIngressPath_Keywords]) -> None: ...
    @_overload
    def backend(self, /, **fields: Unpack[_IngressBackend_Keywords]) -> IngressBackendArgsBuilder: ...
    @_overload
    def backend(self, value: _t.One[_IngressBackend_Value], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def path_type(self, value: _t.One[Literal["Exact", "ImplementationSpecific", "Prefix"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HTTPIngressRuleValueArgs(_t.Args):
    paths: _t.HeldList[HTTPIngressPathArgs] = None

class _HTTPIngressRuleValue_Keywords(TypedDict, total=False):
    paths: _t.Many[_HTTPIngressPath_Value]

class HTTPIngressRuleValueArgsBuilder(_t.Builder[HTTPIngressRuleValueArgs]):
    def __init__(self, base: _HTTPIngressRuleValue_Value = ..., /, **fields: Unpack[_HTTPIngressRuleValue_Keywords]) -> None: ...
    @_overload
    def paths(self, /, **fields: Unpack[_HTTPIngressPath_Keywords]) -> HTTPIngressPathArgsBuilder: ...
    @_overload
    def paths(self, value: _t.Many[_HTTPIngressPath_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IPAddressArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["IPAddress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IPAddressSpecArgs] = None

class _IPAddress_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["IPAddress"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IPAddressSpec_Value]

class _IPAddress_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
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

class _IPAddress_Factory(_t.Factory[_sdk.networking.v1.IPAddress]):
    def __call__(self, name: str, args: _IPAddress_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddress_Keywords]) -> IPAddressResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IPAddressPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["IPAddress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IPAddressSpecArgs] = None

class IPAddressPatchArgsBuilder(_IPAddress_Fields, _t.Builder[IPAddressPatchArgs]):
    def __init__(self, base: _IPAddress_Value | IPAddressPatchArgs | IPAddressPatchArgsBuilder = ..., /, **fields: Unpack[_IPAddress_Keywords]) -> None: ...

class _IPAddressPatch_Factory(_t.Factory[_sdk.networking.v1.IPAddressPatch]):
    def __call__(self, name: str, args: _IPAddress_Value | IPAddressPatchArgs | IPAddressPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddress_Keywords]) -> IPAddressPatchResourceBuilder: ...

class IPAddressResourceBuilder(_IPAddress_Fields, _t.ResourceBuilder[IPAddressArgs, _sdk.networking.v1.IPAddress]): ...
class IPAddressPatchResourceBuilder(_IPAddress_Fields, _t.ResourceBuilder[IPAddressPatchArgs, _sdk.networking.v1.IPAddressPatch]): ...

@_attrs.frozen(kw_only=True)
class IPAddressListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    items: _t.HeldList[IPAddressArgs] = None
    kind: _t.Held[Literal["IPAddressList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IPAddressList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_IPAddress_Value]
    kind: _t.One[Literal["IPAddressList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IPAddressList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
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

class _IPAddressList_Factory(_t.Factory[_sdk.networking.v1.IPAddressList]):
    def __call__(self, name: str, args: _IPAddressList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddressList_Keywords]) -> IPAddressListResourceBuilder: ...

class IPAddressListResourceBuilder(_IPAddressList_Fields, _t.ResourceBuilder[IPAddressListArgs, _sdk.networking.v1.IPAddressList]): ...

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
class IPBlockArgs(_t.Args):
    cidr: _t.Held[str] = None
    except_: _t.HeldList[str] = None

class _IPBlock_Keywords(TypedDict, total=False):
    cidr: _t.One[str]
    except_: _t.Many[str]

class IPBlockArgsBuilder(_t.Builder[IPBlockArgs]):
    def __init__(self, base: _IPBlock_Value = ..., /, **fields: Unpack[_IPBlock_Keywords]) -> None: ...
    def cidr(self, value: _t.One[str], /) -> Self: ...
    def except_(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["Ingress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressSpecArgs] = None
    status: _t.Held[IngressStatusArgs] = None

class _Ingress_Own(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["Ingress"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IngressSpec_Value]

class _Ingress_Keywords(_Ingress_Own, total=False):
    status: _t.One[_IngressStatus_Value]

class _Ingress_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Ingress"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_IngressSpec_Keywords]) -> IngressSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_IngressSpec_Value], /) -> Self: ...

class IngressArgsBuilder(_Ingress_Fields, _t.Builder[IngressArgs]):
    def __init__(self, base: _Ingress_Value = ..., /, **fields: Unpack[_Ingress_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_IngressStatus_Keywords]) -> IngressStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_IngressStatus_Value], /) -> Self: ...

class _Ingress_Factory(_t.Factory[_sdk.networking.v1.Ingress]):
    def __call__(self, name: str, args: _Ingress_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Ingress_Own]) -> IngressResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IngressPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["Ingress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressSpecArgs] = None

class IngressPatchArgsBuilder(_Ingress_Fields, _t.Builder[IngressPatchArgs]):
    def __init__(self, base: _Ingress_Value | IngressPatchArgs | IngressPatchArgsBuilder = ..., /, **fields: Unpack[_Ingress_Own]) -> None: ...

class _IngressPatch_Factory(_t.Factory[_sdk.networking.v1.IngressPatch]):
    def __call__(self, name: str, args: _Ingress_Value | IngressPatchArgs | IngressPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Ingress_Own]) -> IngressPatchResourceBuilder: ...

class IngressResourceBuilder(_Ingress_Fields, _t.ResourceBuilder[IngressArgs, _sdk.networking.v1.Ingress]): ...
class IngressPatchResourceBuilder(_Ingress_Fields, _t.ResourceBuilder[IngressPatchArgs, _sdk.networking.v1.IngressPatch]): ...

@_attrs.frozen(kw_only=True)
class IngressBackendArgs(_t.Args):
    resource: _t.Held[_core_v1.TypedLocalObjectReferenceArgs] = None
    service: _t.Held[IngressServiceBackendArgs] = None

class _IngressBackend_Keywords(TypedDict, total=False):
    resource: _t.One[_core_v1._TypedLocalObjectReference_Value]
    service: _t.One[_IngressServiceBackend_Value]

class IngressBackendArgsBuilder(_t.Builder[IngressBackendArgs]):
    def __init__(self, base: _IngressBackend_Value = ..., /, **fields: Unpack[_IngressBackend_Keywords]) -> None: ...
    @_overload
    def resource(self, /, **fields: Unpack[_core_v1._TypedLocalObjectReference_Keywords]) -> _core_v1.TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def resource(self, value: _t.One[_core_v1._TypedLocalObjectReference_Value], /) -> Self: ...
    @_overload
    def service(self, /, **fields: Unpack[_IngressServiceBackend_Keywords]) -> IngressServiceBackendArgsBuilder: ...
    @_overload
    def service(self, value: _t.One[_IngressServiceBackend_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressClassArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["IngressClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressClassSpecArgs] = None

class _IngressClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["IngressClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IngressClassSpec_Value]

class _IngressClass_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["IngressClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_IngressClassSpec_Keywords]) -> IngressClassSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_IngressClassSpec_Value], /) -> Self: ...

class IngressClassArgsBuilder(_IngressClass_Fields, _t.Builder[IngressClassArgs]):
    def __init__(self, base: _IngressClass_Value = ..., /, **fields: Unpack[_IngressClass_Keywords]) -> None: ...

class _IngressClass_Factory(_t.Factory[_sdk.networking.v1.IngressClass]):
    def __call__(self, name: str, args: _IngressClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressClass_Keywords]) -> IngressClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IngressClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["IngressClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressClassSpecArgs] = None

class IngressClassPatchArgsBuilder(_IngressClass_Fields, _t.Builder[IngressClassPatchArgs]):
    def __init__(self, base: _IngressClass_Value | IngressClassPatchArgs | IngressClassPatchArgsBuilder = ..., /, **fields: Unpack[_IngressClass_Keywords]) -> None: ...

class _IngressClassPatch_Factory(_t.Factory[_sdk.networking.v1.IngressClassPatch]):
    def __call__(self, name: str, args: _IngressClass_Value | IngressClassPatchArgs | IngressClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressClass_Keywords]) -> IngressClassPatchResourceBuilder: ...

class IngressClassResourceBuilder(_IngressClass_Fields, _t.ResourceBuilder[IngressClassArgs, _sdk.networking.v1.IngressClass]): ...
class IngressClassPatchResourceBuilder(_IngressClass_Fields, _t.ResourceBuilder[IngressClassPatchArgs, _sdk.networking.v1.IngressClassPatch]): ...

@_attrs.frozen(kw_only=True)
class IngressClassListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    items: _t.HeldList[IngressClassArgs] = None
    kind: _t.Held[Literal["IngressClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IngressClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_IngressClass_Value]
    kind: _t.One[Literal["IngressClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IngressClassList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_IngressClass_Keywords]) -> IngressClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_IngressClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["IngressClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class IngressClassListArgsBuilder(_IngressClassList_Fields, _t.Builder[IngressClassListArgs]):
    def __init__(self, base: _IngressClassList_Value = ..., /, **fields: Unpack[_IngressClassList_Keywords]) -> None: ...

class _IngressClassList_Factory(_t.Factory[_sdk.networking.v1.IngressClassList]):
    def __call__(self, name: str, args: _IngressClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressClassList_Keywords]) -> IngressClassListResourceBuilder: ...

class IngressClassListResourceBuilder(_IngressClassList_Fields, _t.ResourceBuilder[IngressClassListArgs, _sdk.networking.v1.IngressClassList]): ...

@_attrs.frozen(kw_only=True)
class IngressClassParametersReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    scope: _t.Held[str] = None

class _IngressClassParametersReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    scope: _t.One[str]

class IngressClassParametersReferenceArgsBuilder(_t.Builder[IngressClassParametersReferenceArgs]):
    def __init__(self, base: _IngressClassParametersReference_Value = ..., /, **fields: Unpack[_IngressClassParametersReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def scope(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressClassSpecArgs(_t.Args):
    controller: _t.Held[str] = None
    parameters: _t.Held[IngressClassParametersReferenceArgs] = None

class _IngressClassSpec_Keywords(TypedDict, total=False):
    controller: _t.One[str]
    parameters: _t.One[_IngressClassParametersReference_Value]

class IngressClassSpecArgsBuilder(_t.Builder[IngressClassSpecArgs]):
    def __init__(self, base: _IngressClassSpec_Value = ..., /, **fields: Unpack[_IngressClassSpec_Keywords]) -> None: ...
    def controller(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def parameters(self, /, **fields: Unpack[_IngressClassParametersReference_Keywords]) -> IngressClassParametersReferenceArgsBuilder: ...
    @_overload
    def parameters(self, value: _t.One[_IngressClassParametersReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    items: _t.HeldList[IngressArgs] = None
    kind: _t.Held[Literal["IngressList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IngressList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_Ingress_Value]
    kind: _t.One[Literal["IngressList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IngressList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Ingress_Keywords]) -> IngressArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Ingress_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["IngressList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class IngressListArgsBuilder(_IngressList_Fields, _t.Builder[IngressListArgs]):
    def __init__(self, base: _IngressList_Value = ..., /, **fields: Unpack[_IngressList_Keywords]) -> None: ...

class _IngressList_Factory(_t.Factory[_sdk.networking.v1.IngressList]):
    def __call__(self, name: str, args: _IngressList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressList_Keywords]) -> IngressListResourceBuilder: ...

class IngressListResourceBuilder(_IngressList_Fields, _t.ResourceBuilder[IngressListArgs, _sdk.networking.v1.IngressList]): ...

@_attrs.frozen(kw_only=True)
class IngressLoadBalancerIngressArgs(_t.Args):
    hostname: _t.Held[str] = None
    ip: _t.Held[str] = None
    ports: _t.HeldList[IngressPortStatusArgs] = None

class _IngressLoadBalancerIngress_Keywords(TypedDict, total=False):
    hostname: _t.One[str]
    ip: _t.One[str]
    ports: _t.Many[_IngressPortStatus_Value]

class IngressLoadBalancerIngressArgsBuilder(_t.Builder[IngressLoadBalancerIngressArgs]):
    def __init__(self, base: _IngressLoadBalancerIngress_Value = ..., /, **fields: Unpack[_IngressLoadBalancerIngress_Keywords]) -> None: ...
    def hostname(self, value: _t.One[str], /) -> Self: ...
    def ip(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def ports(self, /, **fields: Unpack[_IngressPortStatus_Keywords]) -> IngressPortStatusArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_IngressPortStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressLoadBalancerStatusArgs(_t.Args):
    ingress: _t.HeldList[IngressLoadBalancerIngressArgs] = None

class _IngressLoadBalancerStatus_Keywords(TypedDict, total=False):
    ingress: _t.Many[_IngressLoadBalancerIngress_Value]

class IngressLoadBalancerStatusArgsBuilder(_t.Builder[IngressLoadBalancerStatusArgs]):
    def __init__(self, base: _IngressLoadBalancerStatus_Value = ..., /, **fields: Unpack[_IngressLoadBalancerStatus_Keywords]) -> None: ...
    @_overload
    def ingress(self, /, **fields: Unpack[_IngressLoadBalancerIngress_Keywords]) -> IngressLoadBalancerIngressArgsBuilder: ...
    @_overload
    def ingress(self, value: _t.Many[_IngressLoadBalancerIngress_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressPortStatusArgs(_t.Args):
    error: _t.Held[str] = None
    port: _t.Held[int] = None
    protocol: _t.Held[Literal["SCTP", "TCP", "UDP"]] = None

class _IngressPortStatus_Keywords(TypedDict, total=False):
    error: _t.One[str]
    port: _t.One[int]
    protocol: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText]

class IngressPortStatusArgsBuilder(_t.Builder[IngressPortStatusArgs]):
    def __init__(self, base: _IngressPortStatus_Value = ..., /, **fields: Unpack[_IngressPortStatus_Keywords]) -> None: ...
    def error(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...
    def protocol(self, value: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressRuleArgs(_t.Args):
    host: _t.Held[str] = None
    http: _t.Held[HTTPIngressRuleValueArgs] = None

class _IngressRule_Keywords(TypedDict, total=False):
    host: _t.One[str]
    http: _t.One[_HTTPIngressRuleValue_Value]

class IngressRuleArgsBuilder(_t.Builder[IngressRuleArgs]):
    def __init__(self, base: _IngressRule_Value = ..., /, **fields: Unpack[_IngressRule_Keywords]) -> None: ...
    def host(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def http(self, /, **fields: Unpack[_HTTPIngressRuleValue_Keywords]) -> HTTPIngressRuleValueArgsBuilder: ...
    @_overload
    def http(self, value: _t.One[_HTTPIngressRuleValue_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressServiceBackendArgs(_t.Args):
    name: _t.Held[str] = None
    port: _t.Held[ServiceBackendPortArgs] = None

class _IngressServiceBackend_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.Service]]
    port: _t.One[_ServiceBackendPort_Value]

class IngressServiceBackendArgsBuilder(_t.Builder[IngressServiceBackendArgs]):
    def __init__(self, base: _IngressServiceBackend_Value = ..., /, **fields: Unpack[_IngressServiceBackend_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Service]], /) -> Self: ...
    @_overload
    def port(self, /, **fields: Unpack[_ServiceBackendPort_Keywords]) -> ServiceBackendPortArgsBuilder: ...
    @_overload
    def port(self, value: _t.One[_ServiceBackendPort_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressSpecArgs(_t.Args):
    default_backend: _t.Held[IngressBackendArgs] = None
    ingress_class_name: _t.Held[str] = None
    rules: _t.HeldList[IngressRuleArgs] = None
    tls: _t.HeldList[IngressTLSArgs] = None

class _IngressSpec_Keywords(TypedDict, total=False):
    default_backend: _t.One[_IngressBackend_Value]
    ingress_class_name: _t.One[str | _t.Ref[_sdk.networking.v1.IngressClass | _sdk.networking.v1beta1.IngressClass]]
    rules: _t.Many[_IngressRule_Value]
    tls: _t.Many[_IngressTLS_Value]

class IngressSpecArgsBuilder(_t.IngressShortcuts, _t.Builder[IngressSpecArgs]):
    def __init__(self, base: _IngressSpec_Value = ..., /, **fields: Unpack[_IngressSpec_Keywords]) -> None: ...
    @_overload
    def default_backend(self, /, **fields: Unpack[_IngressBackend_Keywords]) -> IngressBackendArgsBuilder: ...
    @_overload
    def default_backend(self, value: _t.One[_IngressBackend_Value], /) -> Self: ...
    def ingress_class_name(self, value: _t.One[str | _t.Ref[_sdk.networking.v1.IngressClass | _sdk.networking.v1beta1.IngressClass]], /) -> Self: ...
    @_overload
    def rules(self, key: str | int = ..., /, **fields: Unpack[_IngressRule_Keywords]) -> IngressRuleArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_IngressRule_Value], /) -> Self: ...
    @_overload
    def tls(self, /, **fields: Unpack[_IngressTLS_Keywords]) -> IngressTLSArgsBuilder: ...
    @_overload
    def tls(self, value: _t.Many[_IngressTLS_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressStatusArgs(_t.Args):
    load_balancer: _t.Held[IngressLoadBalancerStatusArgs] = None

class _IngressStatus_Keywords(TypedDict, total=False):
    load_balancer: _t.One[_IngressLoadBalancerStatus_Value]

class IngressStatusArgsBuilder(_t.Builder[IngressStatusArgs]):
    def __init__(self, base: _IngressStatus_Value = ..., /, **fields: Unpack[_IngressStatus_Keywords]) -> None: ...
    @_overload
    def load_balancer(self, /, **fields: Unpack[_IngressLoadBalancerStatus_Keywords]) -> IngressLoadBalancerStatusArgsBuilder: ...
    @_overload
    def load_balancer(self, value: _t.One[_IngressLoadBalancerStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressTLSArgs(_t.Args):
    hosts: _t.HeldList[str] = None
    secret_name: _t.Held[str] = None

class _IngressTLS_Keywords(TypedDict, total=False):
    hosts: _t.Many[str]
    secret_name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]

class IngressTLSArgsBuilder(_t.Builder[IngressTLSArgs]):
    def __init__(self, base: _IngressTLS_Value = ..., /, **fields: Unpack[_IngressTLS_Keywords]) -> None: ...
    def hosts(self, *items: _t.Many[str]) -> Self: ...
    def secret_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["NetworkPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NetworkPolicySpecArgs] = None
    status: _t.Held[NetworkPolicyStatusArgs] = None

class _NetworkPolicy_Own(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["NetworkPolicy"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_NetworkPolicySpec_Value]

class _NetworkPolicy_Keywords(_NetworkPolicy_Own, total=False):
    status: _t.One[_NetworkPolicyStatus_Value]

class _NetworkPolicy_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["NetworkPolicy"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_NetworkPolicySpec_Keywords]) -> NetworkPolicySpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_NetworkPolicySpec_Value], /) -> Self: ...

class NetworkPolicyArgsBuilder(_NetworkPolicy_Fields, _t.Builder[NetworkPolicyArgs]):
    def __init__(self, base: _NetworkPolicy_Value = ..., /, **fields: Unpack[_NetworkPolicy_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_NetworkPolicyStatus_Keywords]) -> NetworkPolicyStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_NetworkPolicyStatus_Value], /) -> Self: ...

class _NetworkPolicy_Factory(_t.Factory[_sdk.networking.v1.NetworkPolicy]):
    def __call__(self, name: str, args: _NetworkPolicy_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NetworkPolicy_Own]) -> NetworkPolicyResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["NetworkPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NetworkPolicySpecArgs] = None

class NetworkPolicyPatchArgsBuilder(_NetworkPolicy_Fields, _t.Builder[NetworkPolicyPatchArgs]):
    def __init__(self, base: _NetworkPolicy_Value | NetworkPolicyPatchArgs | NetworkPolicyPatchArgsBuilder = ..., /, **fields: Unpack[_NetworkPolicy_Own]) -> None: ...

class _NetworkPolicyPatch_Factory(_t.Factory[_sdk.networking.v1.NetworkPolicyPatch]):
    def __call__(self, name: str, args: _NetworkPolicy_Value | NetworkPolicyPatchArgs | NetworkPolicyPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NetworkPolicy_Own]) -> NetworkPolicyPatchResourceBuilder: ...

class NetworkPolicyResourceBuilder(_NetworkPolicy_Fields, _t.ResourceBuilder[NetworkPolicyArgs, _sdk.networking.v1.NetworkPolicy]): ...
class NetworkPolicyPatchResourceBuilder(_NetworkPolicy_Fields, _t.ResourceBuilder[NetworkPolicyPatchArgs, _sdk.networking.v1.NetworkPolicyPatch]): ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyEgressRuleArgs(_t.Args):
    ports: _t.HeldList[NetworkPolicyPortArgs] = None
    to: _t.HeldList[NetworkPolicyPeerArgs] = None

class _NetworkPolicyEgressRule_Keywords(TypedDict, total=False):
    ports: _t.Many[_NetworkPolicyPort_Value]
    to: _t.Many[_NetworkPolicyPeer_Value]

class NetworkPolicyEgressRuleArgsBuilder(_t.Builder[NetworkPolicyEgressRuleArgs]):
    def __init__(self, base: _NetworkPolicyEgressRule_Value = ..., /, **fields: Unpack[_NetworkPolicyEgressRule_Keywords]) -> None: ...
    @_overload
    def ports(self, /, **fields: Unpack[_NetworkPolicyPort_Keywords]) -> NetworkPolicyPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_NetworkPolicyPort_Value], /) -> Self: ...
    @_overload
    def to(self, /, **fields: Unpack[_NetworkPolicyPeer_Keywords]) -> NetworkPolicyPeerArgsBuilder: ...
    @_overload
    def to(self, value: _t.Many[_NetworkPolicyPeer_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyIngressRuleArgs(_t.Args):
    from_: _t.HeldList[NetworkPolicyPeerArgs] = None
    ports: _t.HeldList[NetworkPolicyPortArgs] = None

class _NetworkPolicyIngressRule_Keywords(TypedDict, total=False):
    from_: _t.Many[_NetworkPolicyPeer_Value]
    ports: _t.Many[_NetworkPolicyPort_Value]

class NetworkPolicyIngressRuleArgsBuilder(_t.Builder[NetworkPolicyIngressRuleArgs]):
    def __init__(self, base: _NetworkPolicyIngressRule_Value = ..., /, **fields: Unpack[_NetworkPolicyIngressRule_Keywords]) -> None: ...
    @_overload
    def from_(self, /, **fields: Unpack[_NetworkPolicyPeer_Keywords]) -> NetworkPolicyPeerArgsBuilder: ...
    @_overload
    def from_(self, value: _t.Many[_NetworkPolicyPeer_Value], /) -> Self: ...
    @_overload
    def ports(self, /, **fields: Unpack[_NetworkPolicyPort_Keywords]) -> NetworkPolicyPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_NetworkPolicyPort_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    items: _t.HeldList[NetworkPolicyArgs] = None
    kind: _t.Held[Literal["NetworkPolicyList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _NetworkPolicyList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_NetworkPolicy_Value]
    kind: _t.One[Literal["NetworkPolicyList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _NetworkPolicyList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_NetworkPolicy_Keywords]) -> NetworkPolicyArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_NetworkPolicy_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["NetworkPolicyList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class NetworkPolicyListArgsBuilder(_NetworkPolicyList_Fields, _t.Builder[NetworkPolicyListArgs]):
    def __init__(self, base: _NetworkPolicyList_Value = ..., /, **fields: Unpack[_NetworkPolicyList_Keywords]) -> None: ...

class _NetworkPolicyList_Factory(_t.Factory[_sdk.networking.v1.NetworkPolicyList]):
    def __call__(self, name: str, args: _NetworkPolicyList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NetworkPolicyList_Keywords]) -> NetworkPolicyListResourceBuilder: ...

class NetworkPolicyListResourceBuilder(_NetworkPolicyList_Fields, _t.ResourceBuilder[NetworkPolicyListArgs, _sdk.networking.v1.NetworkPolicyList]): ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyPeerArgs(_t.Args):
    ip_block: _t.Held[IPBlockArgs] = None
    namespace_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    pod_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None

class _NetworkPolicyPeer_Keywords(TypedDict, total=False):
    ip_block: _t.One[_IPBlock_Value]
    namespace_selector: _t.One[_meta_v1._LabelSelector_Value]
    pod_selector: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload

class NetworkPolicyPeerArgsBuilder(_t.Builder[NetworkPolicyPeerArgs]):
    def __init__(self, base: _NetworkPolicyPeer_Value = ..., /, **fields: Unpack[_NetworkPolicyPeer_Keywords]) -> None: ...
    @_overload
    def ip_block(self, /, **fields: Unpack[_IPBlock_Keywords]) -> IPBlockArgsBuilder: ...
    @_overload
    def ip_block(self, value: _t.One[_IPBlock_Value], /) -> Self: ...
    @_overload
    def namespace_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def namespace_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def pod_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def pod_selector(self, value: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload, /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyPortArgs(_t.Args):
    end_port: _t.Held[int] = None
    port: _t.Held[int | str] = None
    protocol: _t.Held[Literal["SCTP", "TCP", "UDP"]] = None

class _NetworkPolicyPort_Keywords(TypedDict, total=False):
    end_port: _t.One[int]
    port: _t.One[int | str]
    protocol: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText]

class NetworkPolicyPortArgsBuilder(_t.Builder[NetworkPolicyPortArgs]):
    def __init__(self, base: _NetworkPolicyPort_Value = ..., /, **fields: Unpack[_NetworkPolicyPort_Keywords]) -> None: ...
    def end_port(self, value: _t.One[int], /) -> Self: ...
    def port(self, value: _t.One[int | str], /) -> Self: ...
    def protocol(self, value: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicySpecArgs(_t.Args):
    egress: _t.HeldList[NetworkPolicyEgressRuleArgs] = None
    ingress: _t.HeldList[NetworkPolicyIngressRuleArgs] = None
    pod_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    policy_types: _t.HeldList[Literal["Egress", "Ingress"]] = None

class _NetworkPolicySpec_Keywords(TypedDict, total=False):
    egress: _t.Many[_NetworkPolicyEgressRule_Value]
    ingress: _t.Many[_NetworkPolicyIngressRule_Value]
    pod_selector: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload
    policy_types: _t.Many[Literal["Egress", "Ingress"] | _t.LateText] | _t.LateTexts

class NetworkPolicySpecArgsBuilder(_t.Builder[NetworkPolicySpecArgs]):
    def __init__(self, base: _NetworkPolicySpec_Value = ..., /, **fields: Unpack[_NetworkPolicySpec_Keywords]) -> None: ...
    @_overload
    def egress(self, /, **fields: Unpack[_NetworkPolicyEgressRule_Keywords]) -> NetworkPolicyEgressRuleArgsBuilder: ...
    @_overload
    def egress(self, value: _t.Many[_NetworkPolicyEgressRule_Value], /) -> Self: ...
    @_overload
    def ingress(self, /, **fields: Unpack[_NetworkPolicyIngressRule_Keywords]) -> NetworkPolicyIngressRuleArgsBuilder: ...
    @_overload
    def ingress(self, value: _t.Many[_NetworkPolicyIngressRule_Value], /) -> Self: ...
    @_overload
    def pod_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def pod_selector(self, value: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload, /) -> Self: ...
    def policy_types(self, *items: _t.Many[Literal["Egress", "Ingress"] | _t.LateText] | _t.LateTexts) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkPolicyStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None

class _NetworkPolicyStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]

class NetworkPolicyStatusArgsBuilder(_t.Builder[NetworkPolicyStatusArgs]):
    def __init__(self, base: _NetworkPolicyStatus_Value = ..., /, **fields: Unpack[_NetworkPolicyStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ParentReferenceArgs(_t.Args):
    group: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    resource: _t.Held[str] = None

class _ParentReference_Keywords(TypedDict, total=False):
    group: _t.One[str]
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    resource: _t.One[str]

class ParentReferenceArgsBuilder(_t.Builder[ParentReferenceArgs]):
    def __init__(self, base: _ParentReference_Value = ..., /, **fields: Unpack[_ParentReference_Keywords]) -> None: ...
    def group(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def resource(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceBackendPortArgs(_t.Args):
    name: _t.Held[str] = None
    number: _t.Held[int] = None

class _ServiceBackendPort_Keywords(TypedDict, total=False):
    name: _t.One[str]
    number: _t.One[int]

class ServiceBackendPortArgsBuilder(_t.Builder[ServiceBackendPortArgs]):
    def __init__(self, base: _ServiceBackendPort_Value = ..., /, **fields: Unpack[_ServiceBackendPort_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def number(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ServiceCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceCIDRSpecArgs] = None
    status: _t.Held[ServiceCIDRStatusArgs] = None

class _ServiceCIDR_Own(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["ServiceCIDR"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ServiceCIDRSpec_Value]

class _ServiceCIDR_Keywords(_ServiceCIDR_Own, total=False):
    status: _t.One[_ServiceCIDRStatus_Value]

class _ServiceCIDR_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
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

class _ServiceCIDR_Factory(_t.Factory[_sdk.networking.v1.ServiceCIDR]):
    def __call__(self, name: str, args: _ServiceCIDR_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDR_Own]) -> ServiceCIDRResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ServiceCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceCIDRSpecArgs] = None

class ServiceCIDRPatchArgsBuilder(_ServiceCIDR_Fields, _t.Builder[ServiceCIDRPatchArgs]):
    def __init__(self, base: _ServiceCIDR_Value | ServiceCIDRPatchArgs | ServiceCIDRPatchArgsBuilder = ..., /, **fields: Unpack[_ServiceCIDR_Own]) -> None: ...

class _ServiceCIDRPatch_Factory(_t.Factory[_sdk.networking.v1.ServiceCIDRPatch]):
    def __call__(self, name: str, args: _ServiceCIDR_Value | ServiceCIDRPatchArgs | ServiceCIDRPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDR_Own]) -> ServiceCIDRPatchResourceBuilder: ...

class ServiceCIDRResourceBuilder(_ServiceCIDR_Fields, _t.ResourceBuilder[ServiceCIDRArgs, _sdk.networking.v1.ServiceCIDR]): ...
class ServiceCIDRPatchResourceBuilder(_ServiceCIDR_Fields, _t.ResourceBuilder[ServiceCIDRPatchArgs, _sdk.networking.v1.ServiceCIDRPatch]): ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1"]] = None
    items: _t.HeldList[ServiceCIDRArgs] = None
    kind: _t.Held[Literal["ServiceCIDRList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ServiceCIDRList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_ServiceCIDR_Value]
    kind: _t.One[Literal["ServiceCIDRList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ServiceCIDRList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1"] | _t.LateText], /) -> Self: ...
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

class _ServiceCIDRList_Factory(_t.Factory[_sdk.networking.v1.ServiceCIDRList]):
    def __call__(self, name: str, args: _ServiceCIDRList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDRList_Keywords]) -> ServiceCIDRListResourceBuilder: ...

class ServiceCIDRListResourceBuilder(_ServiceCIDRList_Fields, _t.ResourceBuilder[ServiceCIDRListArgs, _sdk.networking.v1.ServiceCIDRList]): ...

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

_HTTPIngressPath_Value: TypeAlias = HTTPIngressPathArgs | HTTPIngressPathArgsBuilder | _t.Data | _sdk.networking.v1.HTTPIngressPathArgs | _sdk.networking.v1.HTTPIngressPathPatchArgs
_HTTPIngressRuleValue_Value: TypeAlias = HTTPIngressRuleValueArgs | HTTPIngressRuleValueArgsBuilder | _t.Data | _sdk.networking.v1.HTTPIngressRuleValueArgs | _sdk.networking.v1.HTTPIngressRuleValuePatchArgs
_IPAddress_Value: TypeAlias = IPAddressArgs | IPAddressArgsBuilder | _t.Data | _sdk.networking.v1.IPAddressArgs | _sdk.networking.v1.IPAddressPatchArgs | _sdk.networking.v1.IPAddressInitArgs
_IPAddressList_Value: TypeAlias = IPAddressListArgs | IPAddressListArgsBuilder | _t.Data | _sdk.networking.v1.IPAddressListArgs
_IPAddressSpec_Value: TypeAlias = IPAddressSpecArgs | IPAddressSpecArgsBuilder | _t.Data | _sdk.networking.v1.IPAddressSpecArgs | _sdk.networking.v1.IPAddressSpecPatchArgs
_IPBlock_Value: TypeAlias = IPBlockArgs | IPBlockArgsBuilder | _t.Data | _sdk.networking.v1.IPBlockArgs | _sdk.networking.v1.IPBlockPatchArgs
_Ingress_Value: TypeAlias = IngressArgs | IngressArgsBuilder | _t.Data | _sdk.networking.v1.IngressArgs | _sdk.networking.v1.IngressPatchArgs | _sdk.networking.v1.IngressInitArgs
_IngressBackend_Value: TypeAlias = IngressBackendArgs | IngressBackendArgsBuilder | _t.Data | _sdk.networking.v1.IngressBackendArgs | _sdk.networking.v1.IngressBackendPatchArgs
_IngressClass_Value: TypeAlias = IngressClassArgs | IngressClassArgsBuilder | _t.Data | _sdk.networking.v1.IngressClassArgs | _sdk.networking.v1.IngressClassPatchArgs | _sdk.networking.v1.IngressClassInitArgs
_IngressClassList_Value: TypeAlias = IngressClassListArgs | IngressClassListArgsBuilder | _t.Data | _sdk.networking.v1.IngressClassListArgs
_IngressClassParametersReference_Value: TypeAlias = IngressClassParametersReferenceArgs | IngressClassParametersReferenceArgsBuilder | _t.Data | _sdk.networking.v1.IngressClassParametersReferenceArgs | _sdk.networking.v1.IngressClassParametersReferencePatchArgs
_IngressClassSpec_Value: TypeAlias = IngressClassSpecArgs | IngressClassSpecArgsBuilder | _t.Data | _sdk.networking.v1.IngressClassSpecArgs | _sdk.networking.v1.IngressClassSpecPatchArgs
_IngressList_Value: TypeAlias = IngressListArgs | IngressListArgsBuilder | _t.Data | _sdk.networking.v1.IngressListArgs
_IngressLoadBalancerIngress_Value: TypeAlias = IngressLoadBalancerIngressArgs | IngressLoadBalancerIngressArgsBuilder | _t.Data | _sdk.networking.v1.IngressLoadBalancerIngressArgs
_IngressLoadBalancerStatus_Value: TypeAlias = IngressLoadBalancerStatusArgs | IngressLoadBalancerStatusArgsBuilder | _t.Data | _sdk.networking.v1.IngressLoadBalancerStatusArgs
_IngressPortStatus_Value: TypeAlias = IngressPortStatusArgs | IngressPortStatusArgsBuilder | _t.Data | _sdk.networking.v1.IngressPortStatusArgs
_IngressRule_Value: TypeAlias = IngressRuleArgs | IngressRuleArgsBuilder | _t.Data | _sdk.networking.v1.IngressRuleArgs | _sdk.networking.v1.IngressRulePatchArgs
_IngressServiceBackend_Value: TypeAlias = IngressServiceBackendArgs | IngressServiceBackendArgsBuilder | _t.Data | _sdk.networking.v1.IngressServiceBackendArgs | _sdk.networking.v1.IngressServiceBackendPatchArgs
_IngressSpec_Value: TypeAlias = IngressSpecArgs | IngressSpecArgsBuilder | _t.Data | _sdk.networking.v1.IngressSpecArgs | _sdk.networking.v1.IngressSpecPatchArgs
_IngressStatus_Value: TypeAlias = IngressStatusArgs | IngressStatusArgsBuilder | _t.Data | _sdk.networking.v1.IngressStatusArgs
_IngressTLS_Value: TypeAlias = IngressTLSArgs | IngressTLSArgsBuilder | _t.Data | _sdk.networking.v1.IngressTLSArgs | _sdk.networking.v1.IngressTLSPatchArgs
_NetworkPolicy_Value: TypeAlias = NetworkPolicyArgs | NetworkPolicyArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicyArgs | _sdk.networking.v1.NetworkPolicyPatchArgs | _sdk.networking.v1.NetworkPolicyInitArgs
_NetworkPolicyEgressRule_Value: TypeAlias = NetworkPolicyEgressRuleArgs | NetworkPolicyEgressRuleArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicyEgressRuleArgs | _sdk.networking.v1.NetworkPolicyEgressRulePatchArgs
_NetworkPolicyIngressRule_Value: TypeAlias = NetworkPolicyIngressRuleArgs | NetworkPolicyIngressRuleArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicyIngressRuleArgs | _sdk.networking.v1.NetworkPolicyIngressRulePatchArgs
_NetworkPolicyList_Value: TypeAlias = NetworkPolicyListArgs | NetworkPolicyListArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicyListArgs
_NetworkPolicyPeer_Value: TypeAlias = NetworkPolicyPeerArgs | NetworkPolicyPeerArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicyPeerArgs | _sdk.networking.v1.NetworkPolicyPeerPatchArgs
_NetworkPolicyPort_Value: TypeAlias = NetworkPolicyPortArgs | NetworkPolicyPortArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicyPortArgs | _sdk.networking.v1.NetworkPolicyPortPatchArgs
_NetworkPolicySpec_Value: TypeAlias = NetworkPolicySpecArgs | NetworkPolicySpecArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicySpecArgs | _sdk.networking.v1.NetworkPolicySpecPatchArgs
_NetworkPolicyStatus_Value: TypeAlias = NetworkPolicyStatusArgs | NetworkPolicyStatusArgsBuilder | _t.Data | _sdk.networking.v1.NetworkPolicyStatusArgs
_ParentReference_Value: TypeAlias = ParentReferenceArgs | ParentReferenceArgsBuilder | _t.Data | _sdk.networking.v1.ParentReferenceArgs | _sdk.networking.v1.ParentReferencePatchArgs
_ServiceBackendPort_Value: TypeAlias = ServiceBackendPortArgs | ServiceBackendPortArgsBuilder | _t.Data | _sdk.networking.v1.ServiceBackendPortArgs | _sdk.networking.v1.ServiceBackendPortPatchArgs
_ServiceCIDR_Value: TypeAlias = ServiceCIDRArgs | ServiceCIDRArgsBuilder | _t.Data | _sdk.networking.v1.ServiceCIDRArgs | _sdk.networking.v1.ServiceCIDRPatchArgs | _sdk.networking.v1.ServiceCIDRInitArgs
_ServiceCIDRList_Value: TypeAlias = ServiceCIDRListArgs | ServiceCIDRListArgsBuilder | _t.Data | _sdk.networking.v1.ServiceCIDRListArgs
_ServiceCIDRSpec_Value: TypeAlias = ServiceCIDRSpecArgs | ServiceCIDRSpecArgsBuilder | _t.Data | _sdk.networking.v1.ServiceCIDRSpecArgs | _sdk.networking.v1.ServiceCIDRSpecPatchArgs
_ServiceCIDRStatus_Value: TypeAlias = ServiceCIDRStatusArgs | ServiceCIDRStatusArgsBuilder | _t.Data | _sdk.networking.v1.ServiceCIDRStatusArgs

ip_address: _IPAddress_Factory
ip_address_list: _IPAddressList_Factory
ip_address_patch: _IPAddressPatch_Factory
ingress: _Ingress_Factory
ingress_class: _IngressClass_Factory
ingress_class_list: _IngressClassList_Factory
ingress_class_patch: _IngressClassPatch_Factory
ingress_list: _IngressList_Factory
ingress_patch: _IngressPatch_Factory
network_policy: _NetworkPolicy_Factory
network_policy_list: _NetworkPolicyList_Factory
network_policy_patch: _NetworkPolicyPatch_Factory
service_cidr: _ServiceCIDR_Factory
service_cidr_list: _ServiceCIDRList_Factory
service_cidr_patch: _ServiceCIDRPatch_Factory
