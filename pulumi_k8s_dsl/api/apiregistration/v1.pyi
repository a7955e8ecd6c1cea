# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class APIServiceArgs(_t.Args):
    api_version: _t.Held[Literal["apiregistration.k8s.io/v1"]] = None
    kind: _t.Held[Literal["APIService"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[APIServiceSpecArgs] = None
    status: _t.Held[APIServiceStatusArgs] = None

class _APIService_Own(TypedDict, total=False):
    api_version: _t.One[Literal["apiregistration.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["APIService"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_APIServiceSpec_Value]

class _APIService_Keywords(_APIService_Own, total=False):
    status: _t.One[_APIServiceStatus_Value]

class _APIService_Fields:
    def api_version(self, value: _t.One[Literal["apiregistration.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["APIService"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_APIServiceSpec_Keywords]) -> APIServiceSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_APIServiceSpec_Value], /) -> Self: ...

class APIServiceArgsBuilder(_APIService_Fields, _t.Builder[APIServiceArgs]):
    def __init__(self, base: _APIService_Value = ..., /, **fields: Unpack[_APIService_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_APIServiceStatus_Keywords]) -> APIServiceStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_APIServiceStatus_Value], /) -> Self: ...

class _APIService_Factory(_t.Factory[_sdk.apiregistration.v1.APIService]):
    def __call__(self, name: str, args: _APIService_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_APIService_Own]) -> APIServiceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class APIServicePatchArgs(_t.Args):
    api_version: _t.Held[Literal["apiregistration.k8s.io/v1"]] = None
    kind: _t.Held[Literal["APIService"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[APIServiceSpecArgs] = None

class APIServicePatchArgsBuilder(_APIService_Fields, _t.Builder[APIServicePatchArgs]):
    def __init__(self, base: _APIService_Value | APIServicePatchArgs | APIServicePatchArgsBuilder = ..., /, **fields: Unpack[_APIService_Own]) -> None: ...

class _APIServicePatch_Factory(_t.Factory[_sdk.apiregistration.v1.APIServicePatch]):
    def __call__(self, name: str, args: _APIService_Value | APIServicePatchArgs | APIServicePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_APIService_Own]) -> APIServicePatchResourceBuilder: ...

class APIServiceResourceBuilder(_APIService_Fields, _t.ResourceBuilder[APIServiceArgs, _sdk.apiregistration.v1.APIService]): ...
class APIServicePatchResourceBuilder(_APIService_Fields, _t.ResourceBuilder[APIServicePatchArgs, _sdk.apiregistration.v1.APIServicePatch]): ...

@_attrs.frozen(kw_only=True)
class APIServiceConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _APIServiceCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class APIServiceConditionArgsBuilder(_t.Builder[APIServiceConditionArgs]):
    def __init__(self, base: _APIServiceCondition_Value = ..., /, **fields: Unpack[_APIServiceCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class APIServiceListArgs(_t.Args):
    api_version: _t.Held[Literal["apiregistration.k8s.io/v1"]] = None
    items: _t.HeldList[APIServiceArgs] = None
    kind: _t.Held[Literal["APIServiceList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _APIServiceList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apiregistration.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_APIService_Value]
    kind: _t.One[Literal["APIServiceList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _APIServiceList_Fields:
    def api_version(self, value: _t.One[Literal["apiregistration.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_APIService_Keywords]) -> APIServiceArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_APIService_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["APIServiceList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class APIServiceListArgsBuilder(_APIServiceList_Fields, _t.Builder[APIServiceListArgs]):
    def __init__(self, base: _APIServiceList_Value = ..., /, **fields: Unpack[_APIServiceList_Keywords]) -> None: ...

class _APIServiceList_Factory(_t.Factory[_sdk.apiregistration.v1.APIServiceList]):
    def __call__(self, name: str, args: _APIServiceList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_APIServiceList_Keywords]) -> APIServiceListResourceBuilder: ...

class APIServiceListResourceBuilder(_APIServiceList_Fields, _t.ResourceBuilder[APIServiceListArgs, _sdk.apiregistration.v1.APIServiceList]): ...

@_attrs.frozen(kw_only=True)
class APIServiceSpecArgs(_t.Args):
    ca_bundle: _t.Held[str] = None
    group: _t.Held[str] = None
    group_priority_minimum: _t.Held[int] = None
    insecure_skip_tls_verify: _t.Held[bool] = None
    service: _t.Held[ServiceReferenceArgs] = None
    version: _t.Held[str] = None
    version_priority: _t.Held[int] = None

class _APIServiceSpec_Keywords(TypedDict, total=False):
    ca_bundle: _t.One[str]
    group: _t.One[str]
    group_priority_minimum: _t.One[int]
    insecure_skip_tls_verify: _t.One[bool]
    service: _t.One[_ServiceReference_Value]
    version: _t.One[str]
    version_priority: _t.One[int]

class APIServiceSpecArgsBuilder(_t.Builder[APIServiceSpecArgs]):
    def __init__(self, base: _APIServiceSpec_Value = ..., /, **fields: Unpack[_APIServiceSpec_Keywords]) -> None: ...
    def ca_bundle(self, value: _t.One[str], /) -> Self: ...
    def group(self, value: _t.One[str], /) -> Self: ...
    def group_priority_minimum(self, value: _t.One[int], /) -> Self: ...
    def insecure_skip_tls_verify(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def service(self, /, **fields: Unpack[_ServiceReference_Keywords]) -> ServiceReferenceArgsBuilder: ...
    @_overload
    def service(self, value: _t.One[_ServiceReference_Value], /) -> Self: ...
    def version(self, value: _t.One[str], /) -> Self: ...
    def version_priority(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class APIServiceStatusArgs(_t.Args):
    conditions: _t.HeldList[APIServiceConditionArgs] = None

class _APIServiceStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_APIServiceCondition_Value]

class APIServiceStatusArgsBuilder(_t.Builder[APIServiceStatusArgs]):
    def __init__(self, base: _APIServiceStatus_Value = ..., /, **fields: Unpack[_APIServiceStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_APIServiceCondition_Keywords]) -> APIServiceConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_APIServiceCondition_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceReferenceArgs(_t.Args):
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    port: _t.Held[int] = None

class _ServiceReference_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.Service]]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    port: _t.One[int]

class ServiceReferenceArgsBuilder(_t.Builder[ServiceReferenceArgs]):
    def __init__(self, base: _ServiceReference_Value = ..., /, **fields: Unpack[_ServiceReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Service]], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...

_APIService_Value: TypeAlias = APIServiceArgs | APIServiceArgsBuilder | _t.Data | _sdk.apiregistration.v1.APIServiceArgs | _sdk.apiregistration.v1.APIServicePatchArgs | _sdk.apiregistration.v1.APIServiceInitArgs
_APIServiceCondition_Value: TypeAlias = APIServiceConditionArgs | APIServiceConditionArgsBuilder | _t.Data | _sdk.apiregistration.v1.APIServiceConditionArgs
_APIServiceList_Value: TypeAlias = APIServiceListArgs | APIServiceListArgsBuilder | _t.Data | _sdk.apiregistration.v1.APIServiceListArgs
_APIServiceSpec_Value: TypeAlias = APIServiceSpecArgs | APIServiceSpecArgsBuilder | _t.Data | _sdk.apiregistration.v1.APIServiceSpecArgs | _sdk.apiregistration.v1.APIServiceSpecPatchArgs
_APIServiceStatus_Value: TypeAlias = APIServiceStatusArgs | APIServiceStatusArgsBuilder | _t.Data | _sdk.apiregistration.v1.APIServiceStatusArgs
_ServiceReference_Value: TypeAlias = ServiceReferenceArgs | ServiceReferenceArgsBuilder | _t.Data | _sdk.apiregistration.v1.ServiceReferenceArgs | _sdk.apiregistration.v1.ServiceReferencePatchArgs

api_service: _APIService_Factory
api_service_list: _APIServiceList_Factory
api_service_patch: _APIServicePatch_Factory
