# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class CertificateSigningRequestArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["CertificateSigningRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CertificateSigningRequestSpecArgs] = None
    status: _t.Held[CertificateSigningRequestStatusArgs] = None

class _CertificateSigningRequest_Own(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["CertificateSigningRequest"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_CertificateSigningRequestSpec_Value]

class _CertificateSigningRequest_Keywords(_CertificateSigningRequest_Own, total=False):
    status: _t.One[_CertificateSigningRequestStatus_Value]

class _CertificateSigningRequest_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CertificateSigningRequest"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_CertificateSigningRequestSpec_Keywords]) -> CertificateSigningRequestSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_CertificateSigningRequestSpec_Value], /) -> Self: ...

class CertificateSigningRequestArgsBuilder(_CertificateSigningRequest_Fields, _t.Builder[CertificateSigningRequestArgs]):
    def __init__(self, base: _CertificateSigningRequest_Value = ..., /, **fields: Unpack[_CertificateSigningRequest_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_CertificateSigningRequestStatus_Keywords]) -> CertificateSigningRequestStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_CertificateSigningRequestStatus_Value], /) -> Self: ...

class _CertificateSigningRequest_Factory(_t.Factory[_sdk.certificates.v1beta1.CertificateSigningRequest]):
    def __call__(self, name: str, args: _CertificateSigningRequest_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CertificateSigningRequest_Own]) -> CertificateSigningRequestResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CertificateSigningRequestPatchArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["CertificateSigningRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CertificateSigningRequestSpecArgs] = None

class CertificateSigningRequestPatchArgsBuilder(_CertificateSigningRequest_Fields, _t.Builder[CertificateSigningRequestPatchArgs]):
    def __init__(self, base: _CertificateSigningRequest_Value | CertificateSigningRequestPatchArgs | CertificateSigningRequestPatchArgsBuilder = ..., /, **fields: Unpack[_CertificateSigningRequest_Own]) -> None: ...

class _CertificateSigningRequestPatch_Factory(_t.Factory[_sdk.certificates.v1beta1.CertificateSigningRequestPatch]):
    def __call__(self, name: str, args: _CertificateSigningRequest_Value | CertificateSigningRequestPatchArgs | CertificateSigningRequestPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CertificateSigningRequest_Own]) -> CertificateSigningRequestPatchResourceBuilder: ...

class CertificateSigningRequestResourceBuilder(_CertificateSigningRequest_Fields, _t.ResourceBuilder[CertificateSigningRequestArgs, _sdk.certificates.v1beta1.CertificateSigningRequest]): ...
class CertificateSigningRequestPatchResourceBuilder(_CertificateSigningRequest_Fields, _t.ResourceBuilder[CertificateSigningRequestPatchArgs, _sdk.certificates.v1beta1.CertificateSigningRequestPatch]): ...

@_attrs.frozen(kw_only=True)
class CertificateSigningRequestConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    last_update_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _CertificateSigningRequestCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    last_update_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class CertificateSigningRequestConditionArgsBuilder(_t.Builder[CertificateSigningRequestConditionArgs]):
    def __init__(self, base: _CertificateSigningRequestCondition_Value = ..., /, **fields: Unpack[_CertificateSigningRequestCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def last_update_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CertificateSigningRequestListArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    items: _t.HeldList[CertificateSigningRequestArgs] = None
    kind: _t.Held[Literal["CertificateSigningRequestList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CertificateSigningRequestList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_CertificateSigningRequest_Value]
    kind: _t.One[Literal["CertificateSigningRequestList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CertificateSigningRequestList_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_CertificateSigningRequest_Keywords]) -> CertificateSigningRequestArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_CertificateSigningRequest_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CertificateSigningRequestList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class CertificateSigningRequestListArgsBuilder(_CertificateSigningRequestList_Fields, _t.Builder[CertificateSigningRequestListArgs]):
    def __init__(self, base: _CertificateSigningRequestList_Value = ..., /, **fields: Unpack[_CertificateSigningRequestList_Keywords]) -> None: ...

class _CertificateSigningRequestList_Factory(_t.Factory[_sdk.certificates.v1beta1.CertificateSigningRequestList]):
    def __call__(self, name: str, args: _CertificateSigningRequestList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CertificateSigningRequestList_Keywords]) -> CertificateSigningRequestListResourceBuilder: ...

class CertificateSigningRequestListResourceBuilder(_CertificateSigningRequestList_Fields, _t.ResourceBuilder[CertificateSigningRequestListArgs, _sdk.certificates.v1beta1.CertificateSigningRequestList]): ...

@_attrs.frozen(kw_only=True)
class CertificateSigningRequestSpecArgs(_t.Args):
    extra: _t.HeldMap[_t.HeldList[str]] = None
    groups: _t.HeldList[str] = None
    request: _t.Held[str] = None
    signer_name: _t.Held[str] = None
    uid: _t.Held[str] = None
    usages: _t.HeldList[str] = None
    username: _t.Held[str] = None

class _CertificateSigningRequestSpec_Keywords(TypedDict, total=False):
    extra: _t.Entries[_t.Items[str]]
    groups: _t.Many[str]
    request: _t.One[str]
    signer_name: _t.One[str]
    uid: _t.One[str]
    usages: _t.Many[str]
    username: _t.One[str]

class CertificateSigningRequestSpecArgsBuilder(_t.Builder[CertificateSigningRequestSpecArgs]):
    def __init__(self, base: _CertificateSigningRequestSpec_Value = ..., /, **fields: Unpack[_CertificateSigningRequestSpec_Keywords]) -> None: ...
    def extra(self, value: _t.Entries[_t.Items[str]] = ..., /, **entries: _t.One[_t.Items[str]]) -> Self: ...
    def groups(self, *items: _t.Many[str]) -> Self: ...
    def request(self, value: _t.One[str], /) -> Self: ...
    def signer_name(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...
    def usages(self, *items: _t.Many[str]) -> Self: ...
    def username(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CertificateSigningRequestStatusArgs(_t.Args):
    certificate: _t.Held[str] = None
    conditions: _t.HeldList[CertificateSigningRequestConditionArgs] = None

class _CertificateSigningRequestStatus_Keywords(TypedDict, total=False):
    certificate: _t.One[str]
    conditions: _t.Many[_CertificateSigningRequestCondition_Value]

class CertificateSigningRequestStatusArgsBuilder(_t.Builder[CertificateSigningRequestStatusArgs]):
    def __init__(self, base: _CertificateSigningRequestStatus_Value = ..., /, **fields: Unpack[_CertificateSigningRequestStatus_Keywords]) -> None: ...
    def certificate(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_CertificateSigningRequestCondition_Keywords]) -> CertificateSigningRequestConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_CertificateSigningRequestCondition_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ClusterTrustBundleArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ClusterTrustBundle"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ClusterTrustBundleSpecArgs] = None

class _ClusterTrustBundle_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ClusterTrustBundle"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ClusterTrustBundleSpec_Value]

class _ClusterTrustBundle_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterTrustBundle"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ClusterTrustBundleSpec_Keywords]) -> ClusterTrustBundleSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ClusterTrustBundleSpec_Value], /) -> Self: ...

class ClusterTrustBundleArgsBuilder(_ClusterTrustBundle_Fields, _t.Builder[ClusterTrustBundleArgs]):
    def __init__(self, base: _ClusterTrustBundle_Value = ..., /, **fields: Unpack[_ClusterTrustBundle_Keywords]) -> None: ...

class _ClusterTrustBundle_Factory(_t.Factory[_sdk.certificates.v1beta1.ClusterTrustBundle]):
    def __call__(self, name: str, args: _ClusterTrustBundle_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterTrustBundle_Keywords]) -> ClusterTrustBundleResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ClusterTrustBundlePatchArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ClusterTrustBundle"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ClusterTrustBundleSpecArgs] = None

class ClusterTrustBundlePatchArgsBuilder(_ClusterTrustBundle_Fields, _t.Builder[ClusterTrustBundlePatchArgs]):
    def __init__(self, base: _ClusterTrustBundle_Value | ClusterTrustBundlePatchArgs | ClusterTrustBundlePatchArgsBuilder = ..., /, **fields: Unpack[_ClusterTrustBundle_Keywords]) -> None: ...

class _ClusterTrustBundlePatch_Factory(_t.Factory[_sdk.certificates.v1beta1.ClusterTrustBundlePatch]):
    def __call__(self, name: str, args: _ClusterTrustBundle_Value | ClusterTrustBundlePatchArgs | ClusterTrustBundlePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterTrustBundle_Keywords]) -> ClusterTrustBundlePatchResourceBuilder: ...

class ClusterTrustBundleResourceBuilder(_ClusterTrustBundle_Fields, _t.ResourceBuilder[ClusterTrustBundleArgs, _sdk.certificates.v1beta1.ClusterTrustBundle]): ...
class ClusterTrustBundlePatchResourceBuilder(_ClusterTrustBundle_Fields, _t.ResourceBuilder[ClusterTrustBundlePatchArgs, _sdk.certificates.v1beta1.ClusterTrustBundlePatch]): ...

@_attrs.frozen(kw_only=True)
class ClusterTrustBundleListArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    items: _t.HeldList[ClusterTrustBundleArgs] = None
    kind: _t.Held[Literal["ClusterTrustBundleList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ClusterTrustBundleList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_ClusterTrustBundle_Value]
    kind: _t.One[Literal["ClusterTrustBundleList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ClusterTrustBundleList_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ClusterTrustBundle_Keywords]) -> ClusterTrustBundleArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ClusterTrustBundle_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterTrustBundleList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ClusterTrustBundleListArgsBuilder(_ClusterTrustBundleList_Fields, _t.Builder[ClusterTrustBundleListArgs]):
    def __init__(self, base: _ClusterTrustBundleList_Value = ..., /, **fields: Unpack[_ClusterTrustBundleList_Keywords]) -> None: ...

class _ClusterTrustBundleList_Factory(_t.Factory[_sdk.certificates.v1beta1.ClusterTrustBundleList]):
    def __call__(self, name: str, args: _ClusterTrustBundleList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterTrustBundleList_Keywords]) -> ClusterTrustBundleListResourceBuilder: ...

class ClusterTrustBundleListResourceBuilder(_ClusterTrustBundleList_Fields, _t.ResourceBuilder[ClusterTrustBundleListArgs, _sdk.certificates.v1beta1.ClusterTrustBundleList]): ...

@_attrs.frozen(kw_only=True)
class ClusterTrustBundleSpecArgs(_t.Args):
    signer_name: _t.Held[str] = None
    trust_bundle: _t.Held[str] = None

class _ClusterTrustBundleSpec_Keywords(TypedDict, total=False):
    signer_name: _t.One[str]
    trust_bundle: _t.One[str]

class ClusterTrustBundleSpecArgsBuilder(_t.Builder[ClusterTrustBundleSpecArgs]):
    def __init__(self, base: _ClusterTrustBundleSpec_Value = ..., /, **fields: Unpack[_ClusterTrustBundleSpec_Keywords]) -> None: ...
    def signer_name(self, value: _t.One[str], /) -> Self: ...
    def trust_bundle(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodCertificateRequestArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["PodCertificateRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodCertificateRequestSpecArgs] = None
    status: _t.Held[PodCertificateRequestStatusArgs] = None

class _PodCertificateRequest_Own(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["PodCertificateRequest"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodCertificateRequestSpec_Value]

class _PodCertificateRequest_Keywords(_PodCertificateRequest_Own, total=False):
    status: _t.One[_PodCertificateRequestStatus_Value]

class _PodCertificateRequest_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodCertificateRequest"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodCertificateRequestSpec_Keywords]) -> PodCertificateRequestSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodCertificateRequestSpec_Value], /) -> Self: ...

class PodCertificateRequestArgsBuilder(_PodCertificateRequest_Fields, _t.Builder[PodCertificateRequestArgs]):
    def __init__(self, base: _PodCertificateRequest_Value = ..., /, **fields: Unpack[_PodCertificateRequest_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PodCertificateRequestStatus_Keywords]) -> PodCertificateRequestStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PodCertificateRequestStatus_Value], /) -> Self: ...

class _PodCertificateRequest_Factory(_t.Factory[_sdk.certificates.v1beta1.PodCertificateRequest]):
    def __call__(self, name: str, args: _PodCertificateRequest_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodCertificateRequest_Own]) -> PodCertificateRequestResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodCertificateRequestPatchArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["PodCertificateRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodCertificateRequestSpecArgs] = None

class PodCertificateRequestPatchArgsBuilder(_PodCertificateRequest_Fields, _t.Builder[PodCertificateRequestPatchArgs]):
    def __init__(self, base: _PodCertificateRequest_Value | PodCertificateRequestPatchArgs | PodCertificateRequestPatchArgsBuilder = ..., /, **fields: Unpack[_PodCertificateRequest_Own]) -> None: ...

class _PodCertificateRequestPatch_Factory(_t.Factory[_sdk.certificates.v1beta1.PodCertificateRequestPatch]):
    def __call__(self, name: str, args: _PodCertificateRequest_Value | PodCertificateRequestPatchArgs | PodCertificateRequestPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodCertificateRequest_Own]) -> PodCertificateRequestPatchResourceBuilder: ...

class PodCertificateRequestResourceBuilder(_PodCertificateRequest_Fields, _t.ResourceBuilder[PodCertificateRequestArgs, _sdk.certificates.v1beta1.PodCertificateRequest]): ...
class PodCertificateRequestPatchResourceBuilder(_PodCertificateRequest_Fields, _t.ResourceBuilder[PodCertificateRequestPatchArgs, _sdk.certificates.v1beta1.PodCertificateRequestPatch]): ...

@_attrs.frozen(kw_only=True)
class PodCertificateRequestListArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1beta1"]] = None
    items: _t.HeldList[PodCertificateRequestArgs] = None
    kind: _t.Held[Literal["PodCertificateRequestList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodCertificateRequestList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_PodCertificateRequest_Value]
    kind: _t.One[Literal["PodCertificateRequestList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodCertificateRequestList_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodCertificateRequest_Keywords]) -> PodCertificateRequestArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodCertificateRequest_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodCertificateRequestList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodCertificateRequestListArgsBuilder(_PodCertificateRequestList_Fields, _t.Builder[PodCertificateRequestListArgs]):
    def __init__(self, base: _PodCertificateRequestList_Value = ..., /, **fields: Unpack[_PodCertificateRequestList_Keywords]) -> None: ...

class _PodCertificateRequestList_Factory(_t.Factory[_sdk.certificates.v1beta1.PodCertificateRequestList]):
    def __call__(self, name: str, args: _PodCertificateRequestList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodCertificateRequestList_Keywords]) -> PodCertificateRequestListResourceBuilder: ...

class PodCertificateRequestListResourceBuilder(_PodCertificateRequestList_Fields, _t.ResourceBuilder[PodCertificateRequestListArgs, _sdk.certificates.v1beta1.PodCertificateRequestList]): ...

@_attrs.frozen(kw_only=True)
class PodCertificateRequestSpecArgs(_t.Args):
    max_expiration_seconds: _t.Held[int] = None
    node_name: _t.Held[str] = None
    node_uid: _t.Held[str] = None
    pkix_public_key: _t.Held[str] = None
    pod_name: _t.Held[str] = None
    pod_uid: _t.Held[str] = None
    proof_of_possession: _t.Held[str] = None
    service_account_name: _t.Held[str] = None
    service_account_uid: _t.Held[str] = None
    signer_name: _t.Held[str] = None
    stub_pkcs10_request: _t.Held[str] = None
    unverified_user_annotations: _t.HeldMap[str] = None

class _PodCertificateRequestSpec_Keywords(TypedDict, total=False):
    max_expiration_seconds: _t.One[int]
    node_name: _t.One[str]
    node_uid: _t.One[str]
    pkix_public_key: _t.One[str]
    pod_name: _t.One[str]
    pod_uid: _t.One[str]
    proof_of_possession: _t.One[str]
    service_account_name: _t.One[str]
    service_account_uid: _t.One[str]
    signer_name: _t.One[str]
    stub_pkcs10_request: _t.One[str]
    unverified_user_annotations: _t.Entries[str]

class PodCertificateRequestSpecArgsBuilder(_t.Builder[PodCertificateRequestSpecArgs]):
    def __init__(self, base: _PodCertificateRequestSpec_Value = ..., /, **fields: Unpack[_PodCertificateRequestSpec_Keywords]) -> None: ...
    def max_expiration_seconds(self, value: _t.One[int], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    def node_uid(self, value: _t.One[str], /) -> Self: ...
    def pkix_public_key(self, value: _t.One[str], /) -> Self: ...
    def pod_name(self, value: _t.One[str], /) -> Self: ...
    def pod_uid(self, value: _t.One[str], /) -> Self: ...
    def proof_of_possession(self, value: _t.One[str], /) -> Self: ...
    def service_account_name(self, value: _t.One[str], /) -> Self: ...
    def service_account_uid(self, value: _t.One[str], /) -> Self: ...
    def signer_name(self, value: _t.One[str], /) -> Self: ...
    def stub_pkcs10_request(self, value: _t.One[str], /) -> Self: ...
    def unverified_user_annotations(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodCertificateRequestStatusArgs(_t.Args):
    begin_refresh_at: _t.Held[str] = None
    certificate_chain: _t.Held[str] = None
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    not_after: _t.Held[str] = None
    not_before: _t.Held[str] = None

class _PodCertificateRequestStatus_Keywords(TypedDict, total=False):
    begin_refresh_at: _t.One[_t.Time]
    certificate_chain: _t.One[str]
    conditions: _t.Many[_meta_v1._Condition_Value]
    not_after: _t.One[_t.Time]
    not_before: _t.One[_t.Time]

class PodCertificateRequestStatusArgsBuilder(_t.Builder[PodCertificateRequestStatusArgs]):
    def __init__(self, base: _PodCertificateRequestStatus_Value = ..., /, **fields: Unpack[_PodCertificateRequestStatus_Keywords]) -> None: ...
    def begin_refresh_at(self, value: _t.One[_t.Time], /) -> Self: ...
    def certificate_chain(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def not_after(self, value: _t.One[_t.Time], /) -> Self: ...
    def not_before(self, value: _t.One[_t.Time], /) -> Self: ...

_CertificateSigningRequest_Value: TypeAlias = CertificateSigningRequestArgs | CertificateSigningRequestArgsBuilder | _t.Data | _sdk.certificates.v1beta1.CertificateSigningRequestArgs | _sdk.certificates.v1beta1.CertificateSigningRequestPatchArgs | _sdk.certificates.v1beta1.CertificateSigningRequestInitArgs
_CertificateSigningRequestCondition_Value: TypeAlias = CertificateSigningRequestConditionArgs | CertificateSigningRequestConditionArgsBuilder | _t.Data | _sdk.certificates.v1beta1.CertificateSigningRequestConditionArgs
_CertificateSigningRequestList_Value: TypeAlias = CertificateSigningRequestListArgs | CertificateSigningRequestListArgsBuilder | _t.Data | _sdk.certificates.v1beta1.CertificateSigningRequestListArgs
_CertificateSigningRequestSpec_Value: TypeAlias = CertificateSigningRequestSpecArgs | CertificateSigningRequestSpecArgsBuilder | _t.Data | _sdk.certificates.v1beta1.CertificateSigningRequestSpecArgs | _sdk.certificates.v1beta1.CertificateSigningRequestSpecPatchArgs
_CertificateSigningRequestStatus_Value: TypeAlias = CertificateSigningRequestStatusArgs | CertificateSigningRequestStatusArgsBuilder | _t.Data | _sdk.certificates.v1beta1.CertificateSigningRequestStatusArgs
_ClusterTrustBundle_Value: TypeAlias = ClusterTrustBundleArgs | ClusterTrustBundleArgsBuilder | _t.Data | _sdk.certificates.v1beta1.ClusterTrustBundleArgs | _sdk.certificates.v1beta1.ClusterTrustBundlePatchArgs | _sdk.certificates.v1beta1.ClusterTrustBundleInitArgs
_ClusterTrustBundleList_Value: TypeAlias = ClusterTrustBundleListArgs | ClusterTrustBundleListArgsBuilder | _t.Data | _sdk.certificates.v1beta1.ClusterTrustBundleListArgs
_ClusterTrustBundleSpec_Value: TypeAlias = ClusterTrustBundleSpecArgs | ClusterTrustBundleSpecArgsBuilder | _t.Data | _sdk.certificates.v1beta1.ClusterTrustBundleSpecArgs | _sdk.certificates.v1beta1.ClusterTrustBundleSpecPatchArgs
_PodCertificateRequest_Value: TypeAlias = PodCertificateRequestArgs | PodCertificateRequestArgsBuilder | _t.Data | _sdk.certificates.v1beta1.PodCertificateRequestArgs | _sdk.certificates.v1beta1.PodCertificateRequestPatchArgs | _sdk.certificates.v1beta1.PodCertificateRequestInitArgs
_PodCertificateRequestList_Value: TypeAlias = PodCertificateRequestListArgs | PodCertificateRequestListArgsBuilder | _t.Data | _sdk.certificates.v1beta1.PodCertificateRequestListArgs
_PodCertificateRequestSpec_Value: TypeAlias = PodCertificateRequestSpecArgs | PodCertificateRequestSpecArgsBuilder | _t.Data | _sdk.certificates.v1beta1.PodCertificateRequestSpecArgs | _sdk.certificates.v1beta1.PodCertificateRequestSpecPatchArgs
_PodCertificateRequestStatus_Value: TypeAlias = PodCertificateRequestStatusArgs | PodCertificateRequestStatusArgsBuilder | _t.Data | _sdk.certificates.v1beta1.PodCertificateRequestStatusArgs

certificate_signing_request: _CertificateSigningRequest_Factory
certificate_signing_request_list: _CertificateSigningRequestList_Factory
certificate_signing_request_patch: _CertificateSigningRequestPatch_Factory
cluster_trust_bundle: _ClusterTrustBundle_Factory
cluster_trust_bundle_list: _ClusterTrustBundleList_Factory
cluster_trust_bundle_patch: _ClusterTrustBundlePatch_Factory
pod_certificate_request: _PodCertificateRequest_Factory
pod_certificate_request_list: _PodCertificateRequestList_Factory
pod_certificate_request_patch: _PodCertificateRequestPatch_Factory
