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
    path_type: _t.Held[str] = None

class _HTTPIngressPath_Keywords(TypedDict, total=False):
    backend: _t.One[_IngressBackend_Value]
    path: _t.One[str]
    path_type: _t.One[str]

class HTTPIngressPathArgsBuilder(_t.Builder[HTTPIngressPathArgs]):
    def __init__(self, base: _HTTPIngressPath_Value = ..., /, **fields: Unpack[_HTTPIngressPath_Keywords]) -> None: ...
    @_overload
    def backend(self, /, **fields: Unpack[_IngressBackend_Keywords]) -> IngressBackendArgsBuilder: ...
    @_overload
    def backend(self, value: _t.One[_IngressBackend_Value], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def path_type(self, value: _t.One[str], /) -> Self: ...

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
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["IPAddress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IPAddressSpecArgs] = None

class _IPAddress_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["IPAddress"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IPAddressSpec_Value]

class _IPAddress_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _IPAddress_Factory(_t.Factory[_sdk.networking.v1beta1.IPAddress]):
    def __call__(self, name: str, args: _IPAddress_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddress_Keywords]) -> IPAddressResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IPAddressPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["IPAddress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IPAddressSpecArgs] = None

class IPAddressPatchArgsBuilder(_IPAddress_Fields, _t.Builder[IPAddressPatchArgs]):
    def __init__(self, base: _IPAddress_Value | IPAddressPatchArgs | IPAddressPatchArgsBuilder = ..., /, **fields: Unpack[_IPAddress_Keywords]) -> None: ...

class _IPAddressPatch_Factory(_t.Factory[_sdk.networking.v1beta1.IPAddressPatch]):
    def __call__(self, name: str, args: _IPAddress_Value | IPAddressPatchArgs | IPAddressPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddress_Keywords]) -> IPAddressPatchResourceBuilder: ...

class IPAddressResourceBuilder(_IPAddress_Fields, _t.ResourceBuilder[IPAddressArgs, _sdk.networking.v1beta1.IPAddress]): ...
class IPAddressPatchResourceBuilder(_IPAddress_Fields, _t.ResourceBuilder[IPAddressPatchArgs, _sdk.networking.v1beta1.IPAddressPatch]): ...

@_attrs.frozen(kw_only=True)
class IPAddressListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    items: _t.HeldList[IPAddressArgs] = None
    kind: _t.Held[Literal["IPAddressList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IPAddressList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_IPAddress_Value]
    kind: _t.One[Literal["IPAddressList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IPAddressList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _IPAddressList_Factory(_t.Factory[_sdk.networking.v1beta1.IPAddressList]):
    def __call__(self, name: str, args: _IPAddressList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IPAddressList_Keywords]) -> IPAddressListResourceBuilder: ...

class IPAddressListResourceBuilder(_IPAddressList_Fields, _t.ResourceBuilder[IPAddressListArgs, _sdk.networking.v1beta1.IPAddressList]): ...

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
class IngressArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["Ingress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressSpecArgs] = None
    status: _t.Held[IngressStatusArgs] = None

class _Ingress_Own(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["Ingress"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IngressSpec_Value]

class _Ingress_Keywords(_Ingress_Own, total=False):
    status: _t.One[_IngressStatus_Value]

class _Ingress_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _Ingress_Factory(_t.Factory[_sdk.networking.v1beta1.Ingress]):
    def __call__(self, name: str, args: _Ingress_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Ingress_Own]) -> IngressResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IngressPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["Ingress"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressSpecArgs] = None

class IngressPatchArgsBuilder(_Ingress_Fields, _t.Builder[IngressPatchArgs]):
    def __init__(self, base: _Ingress_Value | IngressPatchArgs | IngressPatchArgsBuilder = ..., /, **fields: Unpack[_Ingress_Own]) -> None: ...

class _IngressPatch_Factory(_t.Factory[_sdk.networking.v1beta1.IngressPatch]):
    def __call__(self, name: str, args: _Ingress_Value | IngressPatchArgs | IngressPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Ingress_Own]) -> IngressPatchResourceBuilder: ...

class IngressResourceBuilder(_Ingress_Fields, _t.ResourceBuilder[IngressArgs, _sdk.networking.v1beta1.Ingress]): ...
class IngressPatchResourceBuilder(_Ingress_Fields, _t.ResourceBuilder[IngressPatchArgs, _sdk.networking.v1beta1.IngressPatch]): ...

@_attrs.frozen(kw_only=True)
class IngressBackendArgs(_t.Args):
    resource: _t.Held[_core_v1.TypedLocalObjectReferenceArgs] = None
    service_name: _t.Held[str] = None
    service_port: _t.Held[int | str] = None

class _IngressBackend_Keywords(TypedDict, total=False):
    resource: _t.One[_core_v1._TypedLocalObjectReference_Value]
    service_name: _t.One[str | _t.Ref[_sdk.core.v1.Service]]
    service_port: _t.One[int | str]

class IngressBackendArgsBuilder(_t.Builder[IngressBackendArgs]):
    def __init__(self, base: _IngressBackend_Value = ..., /, **fields: Unpack[_IngressBackend_Keywords]) -> None: ...
    @_overload
    def resource(self, /, **fields: Unpack[_core_v1._TypedLocalObjectReference_Keywords]) -> _core_v1.TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def resource(self, value: _t.One[_core_v1._TypedLocalObjectReference_Value], /) -> Self: ...
    def service_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Service]], /) -> Self: ...
    def service_port(self, value: _t.One[int | str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressClassArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["IngressClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressClassSpecArgs] = None

class _IngressClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["IngressClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_IngressClassSpec_Value]

class _IngressClass_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _IngressClass_Factory(_t.Factory[_sdk.networking.v1beta1.IngressClass]):
    def __call__(self, name: str, args: _IngressClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressClass_Keywords]) -> IngressClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class IngressClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["IngressClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[IngressClassSpecArgs] = None

class IngressClassPatchArgsBuilder(_IngressClass_Fields, _t.Builder[IngressClassPatchArgs]):
    def __init__(self, base: _IngressClass_Value | IngressClassPatchArgs | IngressClassPatchArgsBuilder = ..., /, **fields: Unpack[_IngressClass_Keywords]) -> None: ...

class _IngressClassPatch_Factory(_t.Factory[_sdk.networking.v1beta1.IngressClassPatch]):
    def __call__(self, name: str, args: _IngressClass_Value | IngressClassPatchArgs | IngressClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressClass_Keywords]) -> IngressClassPatchResourceBuilder: ...

class IngressClassResourceBuilder(_IngressClass_Fields, _t.ResourceBuilder[IngressClassArgs, _sdk.networking.v1beta1.IngressClass]): ...
class IngressClassPatchResourceBuilder(_IngressClass_Fields, _t.ResourceBuilder[IngressClassPatchArgs, _sdk.networking.v1beta1.IngressClassPatch]): ...

@_attrs.frozen(kw_only=True)
class IngressClassListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    items: _t.HeldList[IngressClassArgs] = None
    kind: _t.Held[Literal["IngressClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IngressClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_IngressClass_Value]
    kind: _t.One[Literal["IngressClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IngressClassList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _IngressClassList_Factory(_t.Factory[_sdk.networking.v1beta1.IngressClassList]):
    def __call__(self, name: str, args: _IngressClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressClassList_Keywords]) -> IngressClassListResourceBuilder: ...

class IngressClassListResourceBuilder(_IngressClassList_Fields, _t.ResourceBuilder[IngressClassListArgs, _sdk.networking.v1beta1.IngressClassList]): ...

@_attrs.frozen(kw_only=True)
class IngressClassSpecArgs(_t.Args):
    controller: _t.Held[str] = None
    parameters: _t.Held[_core_v1.TypedLocalObjectReferenceArgs] = None

class _IngressClassSpec_Keywords(TypedDict, total=False):
    controller: _t.One[str]
    parameters: _t.One[_core_v1._TypedLocalObjectReference_Value]

class IngressClassSpecArgsBuilder(_t.Builder[IngressClassSpecArgs]):
    def __init__(self, base: _IngressClassSpec_Value = ..., /, **fields: Unpack[_IngressClassSpec_Keywords]) -> None: ...
    def controller(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def parameters(self, /, **fields: Unpack[_core_v1._TypedLocalObjectReference_Keywords]) -> _core_v1.TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def parameters(self, value: _t.One[_core_v1._TypedLocalObjectReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IngressListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    items: _t.HeldList[IngressArgs] = None
    kind: _t.Held[Literal["IngressList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _IngressList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_Ingress_Value]
    kind: _t.One[Literal["IngressList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _IngressList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _IngressList_Factory(_t.Factory[_sdk.networking.v1beta1.IngressList]):
    def __call__(self, name: str, args: _IngressList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_IngressList_Keywords]) -> IngressListResourceBuilder: ...

class IngressListResourceBuilder(_IngressList_Fields, _t.ResourceBuilder[IngressListArgs, _sdk.networking.v1beta1.IngressList]): ...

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
class IngressSpecArgs(_t.Args):
    backend: _t.Held[IngressBackendArgs] = None
    ingress_class_name: _t.Held[str] = None
    rules: _t.HeldList[IngressRuleArgs] = None
    tls: _t.HeldList[IngressTLSArgs] = None

class _IngressSpec_Keywords(TypedDict, total=False):
    backend: _t.One[_IngressBackend_Value]
    ingress_class_name: _t.One[str | _t.Ref[_sdk.networking.v1.IngressClass | _sdk.networking.v1beta1.IngressClass]]
    rules: _t.Many[_IngressRule_Value]
    tls: _t.Many[_IngressTLS_Value]

class IngressSpecArgsBuilder(_t.Builder[IngressSpecArgs]):
    def __init__(self, base: _IngressSpec_Value = ..., /, **fields: Unpack[_IngressSpec_Keywords]) -> None: ...
    @_overload
    def backend(self, /, **fields: Unpack[_IngressBackend_Keywords]) -> IngressBackendArgsBuilder: ...
    @_overload
    def backend(self, value: _t.One[_IngressBackend_Value], /) -> Self: ...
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
    load_balancer: _t.Held[_core_v1.LoadBalancerStatusArgs] = None

class _IngressStatus_Keywords(TypedDict, total=False):
    load_balancer: _t.One[_core_v1._LoadBalancerStatus_Value]

class IngressStatusArgsBuilder(_t.Builder[IngressStatusArgs]):
    def __init__(self, base: _IngressStatus_Value = ..., /, **fields: Unpack[_IngressStatus_Keywords]) -> None: ...
    @_overload
    def load_balancer(self, /, **fields: Unpack[_core_v1._LoadBalancerStatus_Keywords]) -> _core_v1.LoadBalancerStatusArgsBuilder: ...
    @_overload
    def load_balancer(self, value: _t.One[_core_v1._LoadBalancerStatus_Value], /) -> Self: ...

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
class ServiceCIDRArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ServiceCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceCIDRSpecArgs] = None
    status: _t.Held[ServiceCIDRStatusArgs] = None

class _ServiceCIDR_Own(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ServiceCIDR"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ServiceCIDRSpec_Value]

class _ServiceCIDR_Keywords(_ServiceCIDR_Own, total=False):
    status: _t.One[_ServiceCIDRStatus_Value]

class _ServiceCIDR_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _ServiceCIDR_Factory(_t.Factory[_sdk.networking.v1beta1.ServiceCIDR]):
    def __call__(self, name: str, args: _ServiceCIDR_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDR_Own]) -> ServiceCIDRResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRPatchArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ServiceCIDR"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceCIDRSpecArgs] = None

class ServiceCIDRPatchArgsBuilder(_ServiceCIDR_Fields, _t.Builder[ServiceCIDRPatchArgs]):
    def __init__(self, base: _ServiceCIDR_Value | ServiceCIDRPatchArgs | ServiceCIDRPatchArgsBuilder = ..., /, **fields: Unpack[_ServiceCIDR_Own]) -> None: ...

class _ServiceCIDRPatch_Factory(_t.Factory[_sdk.networking.v1beta1.ServiceCIDRPatch]):
    def __call__(self, name: str, args: _ServiceCIDR_Value | ServiceCIDRPatchArgs | ServiceCIDRPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDR_Own]) -> ServiceCIDRPatchResourceBuilder: ...

class ServiceCIDRResourceBuilder(_ServiceCIDR_Fields, _t.ResourceBuilder[ServiceCIDRArgs, _sdk.networking.v1beta1.ServiceCIDR]): ...
class ServiceCIDRPatchResourceBuilder(_ServiceCIDR_Fields, _t.ResourceBuilder[ServiceCIDRPatchArgs, _sdk.networking.v1beta1.ServiceCIDRPatch]): ...

@_attrs.frozen(kw_only=True)
class ServiceCIDRListArgs(_t.Args):
    api_version: _t.Held[Literal["networking.k8s.io/v1beta1"]] = None
    items: _t.HeldList[ServiceCIDRArgs] = None
    kind: _t.Held[Literal["ServiceCIDRList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ServiceCIDRList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_ServiceCIDR_Value]
    kind: _t.One[Literal["ServiceCIDRList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ServiceCIDRList_Fields:
    def api_version(self, value: _t.One[Literal["networking.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _ServiceCIDRList_Factory(_t.Factory[_sdk.networking.v1beta1.ServiceCIDRList]):
    def __call__(self, name: str, args: _ServiceCIDRList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceCIDRList_Keywords]) -> ServiceCIDRListResourceBuilder: ...

class ServiceCIDRListResourceBuilder(_ServiceCIDRList_Fields, _t.ResourceBuilder[ServiceCIDRListArgs, _sdk.networking.v1beta1.ServiceCIDRList]): ...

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

_HTTPIngressPath_Value: TypeAlias = HTTPIngressPathArgs | HTTPIngressPathArgsBuilder | _t.Data | _sdk.networking.v1beta1.HTTPIngressPathArgs | _sdk.networking.v1beta1.HTTPIngressPathPatchArgs
_HTTPIngressRuleValue_Value: TypeAlias = HTTPIngressRuleValueArgs | HTTPIngressRuleValueArgsBuilder | _t.Data | _sdk.networking.v1beta1.HTTPIngressRuleValueArgs | _sdk.networking.v1beta1.HTTPIngressRuleValuePatchArgs
_IPAddress_Value: TypeAlias = IPAddressArgs | IPAddressArgsBuilder | _t.Data | _sdk.networking.v1beta1.IPAddressArgs | _sdk.networking.v1beta1.IPAddressPatchArgs | _sdk.networking.v1beta1.IPAddressInitArgs
_IPAddressList_Value: TypeAlias = IPAddressListArgs | IPAddressListArgsBuilder | _t.Data | _sdk.networking.v1beta1.IPAddressListArgs
_IPAddressSpec_Value: TypeAlias = IPAddressSpecArgs | IPAddressSpecArgsBuilder | _t.Data | _sdk.networking.v1beta1.IPAddressSpecArgs | _sdk.networking.v1beta1.IPAddressSpecPatchArgs
_Ingress_Value: TypeAlias = IngressArgs | IngressArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressArgs | _sdk.networking.v1beta1.IngressPatchArgs | _sdk.networking.v1beta1.IngressInitArgs
_IngressBackend_Value: TypeAlias = IngressBackendArgs | IngressBackendArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressBackendArgs | _sdk.networking.v1beta1.IngressBackendPatchArgs
_IngressClass_Value: TypeAlias = IngressClassArgs | IngressClassArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressClassArgs | _sdk.networking.v1beta1.IngressClassPatchArgs | _sdk.networking.v1beta1.IngressClassInitArgs
_IngressClassList_Value: TypeAlias = IngressClassListArgs | IngressClassListArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressClassListArgs
_IngressClassSpec_Value: TypeAlias = IngressClassSpecArgs | IngressClassSpecArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressClassSpecArgs | _sdk.networking.v1beta1.IngressClassSpecPatchArgs
_IngressList_Value: TypeAlias = IngressListArgs | IngressListArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressListArgs
_IngressRule_Value: TypeAlias = IngressRuleArgs | IngressRuleArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressRuleArgs | _sdk.networking.v1beta1.IngressRulePatchArgs
_IngressSpec_Value: TypeAlias = IngressSpecArgs | IngressSpecArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressSpecArgs | _sdk.networking.v1beta1.IngressSpecPatchArgs
_IngressStatus_Value: TypeAlias = IngressStatusArgs | IngressStatusArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressStatusArgs
_IngressTLS_Value: TypeAlias = IngressTLSArgs | IngressTLSArgsBuilder | _t.Data | _sdk.networking.v1beta1.IngressTLSArgs | _sdk.networking.v1beta1.IngressTLSPatchArgs
_ParentReference_Value: TypeAlias = ParentReferenceArgs | ParentReferenceArgsBuilder | _t.Data | _sdk.networking.v1beta1.ParentReferenceArgs | _sdk.networking.v1beta1.ParentReferencePatchArgs
_ServiceCIDR_Value: TypeAlias = ServiceCIDRArgs | ServiceCIDRArgsBuilder | _t.Data | _sdk.networking.v1beta1.ServiceCIDRArgs | _sdk.networking.v1beta1.ServiceCIDRPatchArgs | _sdk.networking.v1beta1.ServiceCIDRInitArgs
_ServiceCIDRList_Value: TypeAlias = ServiceCIDRListArgs | ServiceCIDRListArgsBuilder | _t.Data | _sdk.networking.v1beta1.ServiceCIDRListArgs
_ServiceCIDRSpec_Value: TypeAlias = ServiceCIDRSpecArgs | ServiceCIDRSpecArgsBuilder | _t.Data | _sdk.networking.v1beta1.ServiceCIDRSpecArgs | _sdk.networking.v1beta1.ServiceCIDRSpecPatchArgs
_ServiceCIDRStatus_Value: TypeAlias = ServiceCIDRStatusArgs | ServiceCIDRStatusArgsBuilder | _t.Data | _sdk.networking.v1beta1.ServiceCIDRStatusArgs

ip_address: _IPAddress_Factory
ip_address_list: _IPAddressList_Factory
ip_address_patch: _IPAddressPatch_Factory
ingress: _Ingress_Factory
ingress_class: _IngressClass_Factory
ingress_class_list: _IngressClassList_Factory
ingress_class_patch: _IngressClassPatch_Factory
ingress_list: _IngressList_Factory
ingress_patch: _IngressPatch_Factory
service_cidr: _ServiceCIDR_Factory
service_cidr_list: _ServiceCIDRList_Factory
service_cidr_patch: _ServiceCIDRPatch_Factory
