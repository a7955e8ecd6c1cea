# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class ClusterTrustBundleArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ClusterTrustBundle"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ClusterTrustBundleSpecArgs] = None

class _ClusterTrustBundle_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["ClusterTrustBundle"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ClusterTrustBundleSpec_Value]

class _ClusterTrustBundle_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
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

class _ClusterTrustBundle_Factory(_t.Factory[_sdk.certificates.v1alpha1.ClusterTrustBundle]):
    def __call__(self, name: str, args: _ClusterTrustBundle_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterTrustBundle_Keywords]) -> ClusterTrustBundleResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ClusterTrustBundlePatchArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["ClusterTrustBundle"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ClusterTrustBundleSpecArgs] = None

class ClusterTrustBundlePatchArgsBuilder(_ClusterTrustBundle_Fields, _t.Builder[ClusterTrustBundlePatchArgs]):
    def __init__(self, base: _ClusterTrustBundle_Value | ClusterTrustBundlePatchArgs | ClusterTrustBundlePatchArgsBuilder = ..., /, **fields: Unpack[_ClusterTrustBundle_Keywords]) -> None: ...

class _ClusterTrustBundlePatch_Factory(_t.Factory[_sdk.certificates.v1alpha1.ClusterTrustBundlePatch]):
    def __call__(self, name: str, args: _ClusterTrustBundle_Value | ClusterTrustBundlePatchArgs | ClusterTrustBundlePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterTrustBundle_Keywords]) -> ClusterTrustBundlePatchResourceBuilder: ...

class ClusterTrustBundleResourceBuilder(_ClusterTrustBundle_Fields, _t.ResourceBuilder[ClusterTrustBundleArgs, _sdk.certificates.v1alpha1.ClusterTrustBundle]): ...
class ClusterTrustBundlePatchResourceBuilder(_ClusterTrustBundle_Fields, _t.ResourceBuilder[ClusterTrustBundlePatchArgs, _sdk.certificates.v1alpha1.ClusterTrustBundlePatch]): ...

@_attrs.frozen(kw_only=True)
class ClusterTrustBundleListArgs(_t.Args):
    api_version: _t.Held[Literal["certificates.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[ClusterTrustBundleArgs] = None
    kind: _t.Held[Literal["ClusterTrustBundleList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ClusterTrustBundleList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["certificates.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_ClusterTrustBundle_Value]
    kind: _t.One[Literal["ClusterTrustBundleList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ClusterTrustBundleList_Fields:
    def api_version(self, value: _t.One[Literal["certificates.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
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

class _ClusterTrustBundleList_Factory(_t.Factory[_sdk.certificates.v1alpha1.ClusterTrustBundleList]):
    def __call__(self, name: str, args: _ClusterTrustBundleList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterTrustBundleList_Keywords]) -> ClusterTrustBundleListResourceBuilder: ...

class ClusterTrustBundleListResourceBuilder(_ClusterTrustBundleList_Fields, _t.ResourceBuilder[ClusterTrustBundleListArgs, _sdk.certificates.v1alpha1.ClusterTrustBundleList]): ...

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

_ClusterTrustBundle_Value: TypeAlias = ClusterTrustBundleArgs | ClusterTrustBundleArgsBuilder | _t.Data | _sdk.certificates.v1alpha1.ClusterTrustBundleArgs | _sdk.certificates.v1alpha1.ClusterTrustBundlePatchArgs | _sdk.certificates.v1alpha1.ClusterTrustBundleInitArgs
_ClusterTrustBundleList_Value: TypeAlias = ClusterTrustBundleListArgs | ClusterTrustBundleListArgsBuilder | _t.Data | _sdk.certificates.v1alpha1.ClusterTrustBundleListArgs
_ClusterTrustBundleSpec_Value: TypeAlias = ClusterTrustBundleSpecArgs | ClusterTrustBundleSpecArgsBuilder | _t.Data | _sdk.certificates.v1alpha1.ClusterTrustBundleSpecArgs | _sdk.certificates.v1alpha1.ClusterTrustBundleSpecPatchArgs

cluster_trust_bundle: _ClusterTrustBundle_Factory
cluster_trust_bundle_list: _ClusterTrustBundleList_Factory
cluster_trust_bundle_patch: _ClusterTrustBundlePatch_Factory
