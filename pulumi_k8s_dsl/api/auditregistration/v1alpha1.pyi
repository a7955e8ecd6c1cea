# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class AuditSinkArgs(_t.Args):
    api_version: _t.Held[Literal["auditregistration.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["AuditSink"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[AuditSinkSpecArgs] = None

class _AuditSink_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["auditregistration.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["AuditSink"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_AuditSinkSpec_Value]

class _AuditSink_Fields:
    def api_version(self, value: _t.One[Literal["auditregistration.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["AuditSink"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_AuditSinkSpec_Keywords]) -> AuditSinkSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_AuditSinkSpec_Value], /) -> Self: ...

class AuditSinkArgsBuilder(_AuditSink_Fields, _t.Builder[AuditSinkArgs]):
    def __init__(self, base: _AuditSink_Value = ..., /, **fields: Unpack[_AuditSink_Keywords]) -> None: ...

class _AuditSink_Factory(_t.Factory[_sdk.auditregistration.v1alpha1.AuditSink]):
    def __call__(self, name: str, args: _AuditSink_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_AuditSink_Keywords]) -> AuditSinkResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class AuditSinkPatchArgs(_t.Args):
    api_version: _t.Held[Literal["auditregistration.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["AuditSink"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[AuditSinkSpecArgs] = None

class AuditSinkPatchArgsBuilder(_AuditSink_Fields, _t.Builder[AuditSinkPatchArgs]):
    def __init__(self, base: _AuditSink_Value | AuditSinkPatchArgs | AuditSinkPatchArgsBuilder = ..., /, **fields: Unpack[_AuditSink_Keywords]) -> None: ...

class _AuditSinkPatch_Factory(_t.Factory[_sdk.auditregistration.v1alpha1.AuditSinkPatch]):
    def __call__(self, name: str, args: _AuditSink_Value | AuditSinkPatchArgs | AuditSinkPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_AuditSink_Keywords]) -> AuditSinkPatchResourceBuilder: ...

class AuditSinkResourceBuilder(_AuditSink_Fields, _t.ResourceBuilder[AuditSinkArgs, _sdk.auditregistration.v1alpha1.AuditSink]): ...
class AuditSinkPatchResourceBuilder(_AuditSink_Fields, _t.ResourceBuilder[AuditSinkPatchArgs, _sdk.auditregistration.v1alpha1.AuditSinkPatch]): ...

@_attrs.frozen(kw_only=True)
class AuditSinkListArgs(_t.Args):
    api_version: _t.Held[Literal["auditregistration.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[AuditSinkArgs] = None
    kind: _t.Held[Literal["AuditSinkList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _AuditSinkList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["auditregistration.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_AuditSink_Value]
    kind: _t.One[Literal["AuditSinkList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _AuditSinkList_Fields:
    def api_version(self, value: _t.One[Literal["auditregistration.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_AuditSink_Keywords]) -> AuditSinkArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_AuditSink_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["AuditSinkList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class AuditSinkListArgsBuilder(_AuditSinkList_Fields, _t.Builder[AuditSinkListArgs]):
    def __init__(self, base: _AuditSinkList_Value = ..., /, **fields: Unpack[_AuditSinkList_Keywords]) -> None: ...

class _AuditSinkList_Factory(_t.Factory[_sdk.auditregistration.v1alpha1.AuditSinkList]):
    def __call__(self, name: str, args: _AuditSinkList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_AuditSinkList_Keywords]) -> AuditSinkListResourceBuilder: ...

class AuditSinkListResourceBuilder(_AuditSinkList_Fields, _t.ResourceBuilder[AuditSinkListArgs, _sdk.auditregistration.v1alpha1.AuditSinkList]): ...

@_attrs.frozen(kw_only=True)
class AuditSinkSpecArgs(_t.Args):
    policy: _t.Held[PolicyArgs] = None
    webhook: _t.Held[WebhookArgs] = None

class _AuditSinkSpec_Keywords(TypedDict, total=False):
    policy: _t.One[_Policy_Value]
    webhook: _t.One[_Webhook_Value]

class AuditSinkSpecArgsBuilder(_t.Builder[AuditSinkSpecArgs]):
    def __init__(self, base: _AuditSinkSpec_Value = ..., /, **fields: Unpack[_AuditSinkSpec_Keywords]) -> None: ...
    @_overload
    def policy(self, /, **fields: Unpack[_Policy_Keywords]) -> PolicyArgsBuilder: ...
    @_overload
    def policy(self, value: _t.One[_Policy_Value], /) -> Self: ...
    @_overload
    def webhook(self, /, **fields: Unpack[_Webhook_Keywords]) -> WebhookArgsBuilder: ...
    @_overload
    def webhook(self, value: _t.One[_Webhook_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PolicyArgs(_t.Args):
    level: _t.Held[str] = None
    stages: _t.HeldList[str] = None

class _Policy_Keywords(TypedDict, total=False):
    level: _t.One[str]
    stages: _t.Many[str]

class PolicyArgsBuilder(_t.Builder[PolicyArgs]):
    def __init__(self, base: _Policy_Value = ..., /, **fields: Unpack[_Policy_Keywords]) -> None: ...
    def level(self, value: _t.One[str], /) -> Self: ...
    def stages(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceReferenceArgs(_t.Args):
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    path: _t.Held[str] = None
    port: _t.Held[int] = None

class _ServiceReference_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.Service]]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    path: _t.One[str]
    port: _t.One[int]

class ServiceReferenceArgsBuilder(_t.Builder[ServiceReferenceArgs]):
    def __init__(self, base: _ServiceReference_Value = ..., /, **fields: Unpack[_ServiceReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Service]], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WebhookArgs(_t.Args):
    client_config: _t.Held[WebhookClientConfigArgs] = None
    throttle: _t.Held[WebhookThrottleConfigArgs] = None

class _Webhook_Keywords(TypedDict, total=False):
    client_config: _t.One[_WebhookClientConfig_Value]
    throttle: _t.One[_WebhookThrottleConfig_Value]

class WebhookArgsBuilder(_t.Builder[WebhookArgs]):
    def __init__(self, base: _Webhook_Value = ..., /, **fields: Unpack[_Webhook_Keywords]) -> None: ...
    @_overload
    def client_config(self, /, **fields: Unpack[_WebhookClientConfig_Keywords]) -> WebhookClientConfigArgsBuilder: ...
    @_overload
    def client_config(self, value: _t.One[_WebhookClientConfig_Value], /) -> Self: ...
    @_overload
    def throttle(self, /, **fields: Unpack[_WebhookThrottleConfig_Keywords]) -> WebhookThrottleConfigArgsBuilder: ...
    @_overload
    def throttle(self, value: _t.One[_WebhookThrottleConfig_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WebhookClientConfigArgs(_t.Args):
    ca_bundle: _t.Held[str] = None
    service: _t.Held[ServiceReferenceArgs] = None
    url: _t.Held[str] = None

class _WebhookClientConfig_Keywords(TypedDict, total=False):
    ca_bundle: _t.One[str]
    service: _t.One[_ServiceReference_Value]
    url: _t.One[str]

class WebhookClientConfigArgsBuilder(_t.Builder[WebhookClientConfigArgs]):
    def __init__(self, base: _WebhookClientConfig_Value = ..., /, **fields: Unpack[_WebhookClientConfig_Keywords]) -> None: ...
    def ca_bundle(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def service(self, /, **fields: Unpack[_ServiceReference_Keywords]) -> ServiceReferenceArgsBuilder: ...
    @_overload
    def service(self, value: _t.One[_ServiceReference_Value], /) -> Self: ...
    def url(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WebhookThrottleConfigArgs(_t.Args):
    burst: _t.Held[int] = None
    qps: _t.Held[int] = None

class _WebhookThrottleConfig_Keywords(TypedDict, total=False):
    burst: _t.One[int]
    qps: _t.One[int]

class WebhookThrottleConfigArgsBuilder(_t.Builder[WebhookThrottleConfigArgs]):
    def __init__(self, base: _WebhookThrottleConfig_Value = ..., /, **fields: Unpack[_WebhookThrottleConfig_Keywords]) -> None: ...
    def burst(self, value: _t.One[int], /) -> Self: ...
    def qps(self, value: _t.One[int], /) -> Self: ...

_AuditSink_Value: TypeAlias = AuditSinkArgs | AuditSinkArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.AuditSinkArgs | _sdk.auditregistration.v1alpha1.AuditSinkPatchArgs | _sdk.auditregistration.v1alpha1.AuditSinkInitArgs
_AuditSinkList_Value: TypeAlias = AuditSinkListArgs | AuditSinkListArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.AuditSinkListArgs
_AuditSinkSpec_Value: TypeAlias = AuditSinkSpecArgs | AuditSinkSpecArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.AuditSinkSpecArgs | _sdk.auditregistration.v1alpha1.AuditSinkSpecPatchArgs
_Policy_Value: TypeAlias = PolicyArgs | PolicyArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.PolicyArgs | _sdk.auditregistration.v1alpha1.PolicyPatchArgs
_ServiceReference_Value: TypeAlias = ServiceReferenceArgs | ServiceReferenceArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.ServiceReferenceArgs | _sdk.auditregistration.v1alpha1.ServiceReferencePatchArgs
_Webhook_Value: TypeAlias = WebhookArgs | WebhookArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.WebhookArgs | _sdk.auditregistration.v1alpha1.WebhookPatchArgs
_WebhookClientConfig_Value: TypeAlias = WebhookClientConfigArgs | WebhookClientConfigArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.WebhookClientConfigArgs | _sdk.auditregistration.v1alpha1.WebhookClientConfigPatchArgs
_WebhookThrottleConfig_Value: TypeAlias = WebhookThrottleConfigArgs | WebhookThrottleConfigArgsBuilder | _t.Data | _sdk.auditregistration.v1alpha1.WebhookThrottleConfigArgs | _sdk.auditregistration.v1alpha1.WebhookThrottleConfigPatchArgs

audit_sink: _AuditSink_Factory
audit_sink_list: _AuditSinkList_Factory
audit_sink_patch: _AuditSinkPatch_Factory
