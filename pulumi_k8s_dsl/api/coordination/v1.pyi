# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class LeaseArgs(_t.Args):
    api_version: _t.Held[Literal["coordination.k8s.io/v1"]] = None
    kind: _t.Held[Literal["Lease"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[LeaseSpecArgs] = None

class _Lease_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["coordination.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["Lease"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_LeaseSpec_Value]

class _Lease_Fields:
    def api_version(self, value: _t.One[Literal["coordination.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Lease"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_LeaseSpec_Keywords]) -> LeaseSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_LeaseSpec_Value], /) -> Self: ...

class LeaseArgsBuilder(_Lease_Fields, _t.Builder[LeaseArgs]):
    def __init__(self, base: _Lease_Value = ..., /, **fields: Unpack[_Lease_Keywords]) -> None: ...

class _Lease_Factory(_t.Factory[_sdk.coordination.v1.Lease]):
    def __call__(self, name: str, args: _Lease_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Lease_Keywords]) -> LeaseResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class LeasePatchArgs(_t.Args):
    api_version: _t.Held[Literal["coordination.k8s.io/v1"]] = None
    kind: _t.Held[Literal["Lease"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[LeaseSpecArgs] = None

class LeasePatchArgsBuilder(_Lease_Fields, _t.Builder[LeasePatchArgs]):
    def __init__(self, base: _Lease_Value | LeasePatchArgs | LeasePatchArgsBuilder = ..., /, **fields: Unpack[_Lease_Keywords]) -> None: ...

class _LeasePatch_Factory(_t.Factory[_sdk.coordination.v1.LeasePatch]):
    def __call__(self, name: str, args: _Lease_Value | LeasePatchArgs | LeasePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Lease_Keywords]) -> LeasePatchResourceBuilder: ...

class LeaseResourceBuilder(_Lease_Fields, _t.ResourceBuilder[LeaseArgs, _sdk.coordination.v1.Lease]): ...
class LeasePatchResourceBuilder(_Lease_Fields, _t.ResourceBuilder[LeasePatchArgs, _sdk.coordination.v1.LeasePatch]): ...

@_attrs.frozen(kw_only=True)
class LeaseListArgs(_t.Args):
    api_version: _t.Held[Literal["coordination.k8s.io/v1"]] = None
    items: _t.HeldList[LeaseArgs] = None
    kind: _t.Held[Literal["LeaseList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _LeaseList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["coordination.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_Lease_Value]
    kind: _t.One[Literal["LeaseList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _LeaseList_Fields:
    def api_version(self, value: _t.One[Literal["coordination.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Lease_Keywords]) -> LeaseArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Lease_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["LeaseList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class LeaseListArgsBuilder(_LeaseList_Fields, _t.Builder[LeaseListArgs]):
    def __init__(self, base: _LeaseList_Value = ..., /, **fields: Unpack[_LeaseList_Keywords]) -> None: ...

class _LeaseList_Factory(_t.Factory[_sdk.coordination.v1.LeaseList]):
    def __call__(self, name: str, args: _LeaseList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_LeaseList_Keywords]) -> LeaseListResourceBuilder: ...

class LeaseListResourceBuilder(_LeaseList_Fields, _t.ResourceBuilder[LeaseListArgs, _sdk.coordination.v1.LeaseList]): ...

@_attrs.frozen(kw_only=True)
class LeaseSpecArgs(_t.Args):
    acquire_time: _t.Held[str] = None
    holder_identity: _t.Held[str] = None
    lease_duration_seconds: _t.Held[int] = None
    lease_transitions: _t.Held[int] = None
    preferred_holder: _t.Held[str] = None
    renew_time: _t.Held[str] = None
    strategy: _t.Held[str] = None

class _LeaseSpec_Keywords(TypedDict, total=False):
    acquire_time: _t.One[_t.Time]
    holder_identity: _t.One[str]
    lease_duration_seconds: _t.One[int]
    lease_transitions: _t.One[int]
    preferred_holder: _t.One[str]
    renew_time: _t.One[_t.Time]
    strategy: _t.One[str]

class LeaseSpecArgsBuilder(_t.Builder[LeaseSpecArgs]):
    def __init__(self, base: _LeaseSpec_Value = ..., /, **fields: Unpack[_LeaseSpec_Keywords]) -> None: ...
    def acquire_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def holder_identity(self, value: _t.One[str], /) -> Self: ...
    def lease_duration_seconds(self, value: _t.One[int], /) -> Self: ...
    def lease_transitions(self, value: _t.One[int], /) -> Self: ...
    def preferred_holder(self, value: _t.One[str], /) -> Self: ...
    def renew_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def strategy(self, value: _t.One[str], /) -> Self: ...

_Lease_Value: TypeAlias = LeaseArgs | LeaseArgsBuilder | _t.Data | _sdk.coordination.v1.LeaseArgs | _sdk.coordination.v1.LeasePatchArgs | _sdk.coordination.v1.LeaseInitArgs
_LeaseList_Value: TypeAlias = LeaseListArgs | LeaseListArgsBuilder | _t.Data | _sdk.coordination.v1.LeaseListArgs
_LeaseSpec_Value: TypeAlias = LeaseSpecArgs | LeaseSpecArgsBuilder | _t.Data | _sdk.coordination.v1.LeaseSpecArgs | _sdk.coordination.v1.LeaseSpecPatchArgs

lease: _Lease_Factory
lease_list: _LeaseList_Factory
lease_patch: _LeasePatch_Factory
