# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class LeaseCandidateArgs(_t.Args):
    api_version: _t.Held[Literal["coordination.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["LeaseCandidate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[LeaseCandidateSpecArgs] = None

class _LeaseCandidate_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["coordination.k8s.io/v1alpha2"] | _t.LateText]
    kind: _t.One[Literal["LeaseCandidate"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_LeaseCandidateSpec_Value]

class _LeaseCandidate_Fields:
    def api_version(self, value: _t.One[Literal["coordination.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["LeaseCandidate"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_LeaseCandidateSpec_Keywords]) -> LeaseCandidateSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_LeaseCandidateSpec_Value], /) -> Self: ...

class LeaseCandidateArgsBuilder(_LeaseCandidate_Fields, _t.Builder[LeaseCandidateArgs]):
    def __init__(self, base: _LeaseCandidate_Value = ..., /, **fields: Unpack[_LeaseCandidate_Keywords]) -> None: ...

class _LeaseCandidate_Factory(_t.Factory[_sdk.coordination.v1alpha2.LeaseCandidate]):
    def __call__(self, name: str, args: _LeaseCandidate_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_LeaseCandidate_Keywords]) -> LeaseCandidateResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class LeaseCandidatePatchArgs(_t.Args):
    api_version: _t.Held[Literal["coordination.k8s.io/v1alpha2"]] = None
    kind: _t.Held[Literal["LeaseCandidate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[LeaseCandidateSpecArgs] = None

class LeaseCandidatePatchArgsBuilder(_LeaseCandidate_Fields, _t.Builder[LeaseCandidatePatchArgs]):
    def __init__(self, base: _LeaseCandidate_Value | LeaseCandidatePatchArgs | LeaseCandidatePatchArgsBuilder = ..., /, **fields: Unpack[_LeaseCandidate_Keywords]) -> None: ...

class _LeaseCandidatePatch_Factory(_t.Factory[_sdk.coordination.v1alpha2.LeaseCandidatePatch]):
    def __call__(self, name: str, args: _LeaseCandidate_Value | LeaseCandidatePatchArgs | LeaseCandidatePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_LeaseCandidate_Keywords]) -> LeaseCandidatePatchResourceBuilder: ...

class LeaseCandidateResourceBuilder(_LeaseCandidate_Fields, _t.ResourceBuilder[LeaseCandidateArgs, _sdk.coordination.v1alpha2.LeaseCandidate]): ...
class LeaseCandidatePatchResourceBuilder(_LeaseCandidate_Fields, _t.ResourceBuilder[LeaseCandidatePatchArgs, _sdk.coordination.v1alpha2.LeaseCandidatePatch]): ...

@_attrs.frozen(kw_only=True)
class LeaseCandidateListArgs(_t.Args):
    api_version: _t.Held[Literal["coordination.k8s.io/v1alpha2"]] = None
    items: _t.HeldList[LeaseCandidateArgs] = None
    kind: _t.Held[Literal["LeaseCandidateList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _LeaseCandidateList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["coordination.k8s.io/v1alpha2"] | _t.LateText]
    items: _t.Many[_LeaseCandidate_Value]
    kind: _t.One[Literal["LeaseCandidateList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _LeaseCandidateList_Fields:
    def api_version(self, value: _t.One[Literal["coordination.k8s.io/v1alpha2"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_LeaseCandidate_Keywords]) -> LeaseCandidateArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_LeaseCandidate_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["LeaseCandidateList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class LeaseCandidateListArgsBuilder(_LeaseCandidateList_Fields, _t.Builder[LeaseCandidateListArgs]):
    def __init__(self, base: _LeaseCandidateList_Value = ..., /, **fields: Unpack[_LeaseCandidateList_Keywords]) -> None: ...

class _LeaseCandidateList_Factory(_t.Factory[_sdk.coordination.v1alpha2.LeaseCandidateList]):
    def __call__(self, name: str, args: _LeaseCandidateList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_LeaseCandidateList_Keywords]) -> LeaseCandidateListResourceBuilder: ...

class LeaseCandidateListResourceBuilder(_LeaseCandidateList_Fields, _t.ResourceBuilder[LeaseCandidateListArgs, _sdk.coordination.v1alpha2.LeaseCandidateList]): ...

@_attrs.frozen(kw_only=True)
class LeaseCandidateSpecArgs(_t.Args):
    binary_version: _t.Held[str] = None
    emulation_version: _t.Held[str] = None
    lease_name: _t.Held[str] = None
    ping_time: _t.Held[str] = None
    renew_time: _t.Held[str] = None
    strategy: _t.Held[str] = None

class _LeaseCandidateSpec_Keywords(TypedDict, total=False):
    binary_version: _t.One[str]
    emulation_version: _t.One[str]
    lease_name: _t.One[str]
    ping_time: _t.One[_t.Time]
    renew_time: _t.One[_t.Time]
    strategy: _t.One[str]

class LeaseCandidateSpecArgsBuilder(_t.Builder[LeaseCandidateSpecArgs]):
    def __init__(self, base: _LeaseCandidateSpec_Value = ..., /, **fields: Unpack[_LeaseCandidateSpec_Keywords]) -> None: ...
    def binary_version(self, value: _t.One[str], /) -> Self: ...
    def emulation_version(self, value: _t.One[str], /) -> Self: ...
    def lease_name(self, value: _t.One[str], /) -> Self: ...
    def ping_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def renew_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def strategy(self, value: _t.One[str], /) -> Self: ...

_LeaseCandidate_Value: TypeAlias = LeaseCandidateArgs | LeaseCandidateArgsBuilder | _t.Data | _sdk.coordination.v1alpha2.LeaseCandidateArgs | _sdk.coordination.v1alpha2.LeaseCandidatePatchArgs | _sdk.coordination.v1alpha2.LeaseCandidateInitArgs
_LeaseCandidateList_Value: TypeAlias = LeaseCandidateListArgs | LeaseCandidateListArgsBuilder | _t.Data | _sdk.coordination.v1alpha2.LeaseCandidateListArgs
_LeaseCandidateSpec_Value: TypeAlias = LeaseCandidateSpecArgs | LeaseCandidateSpecArgsBuilder | _t.Data | _sdk.coordination.v1alpha2.LeaseCandidateSpecArgs | _sdk.coordination.v1alpha2.LeaseCandidateSpecPatchArgs

lease_candidate: _LeaseCandidate_Factory
lease_candidate_list: _LeaseCandidateList_Factory
lease_candidate_patch: _LeaseCandidatePatch_Factory
