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
class EndpointArgs(_t.Args):
    addresses: _t.HeldList[str] = None
    conditions: _t.Held[EndpointConditionsArgs] = None
    deprecated_topology: _t.HeldMap[str] = None
    hints: _t.Held[EndpointHintsArgs] = None
    hostname: _t.Held[str] = None
    node_name: _t.Held[str] = None
    target_ref: _t.Held[_core_v1.ObjectReferenceArgs] = None
    zone: _t.Held[str] = None

class _Endpoint_Keywords(TypedDict, total=False):
    addresses: _t.Many[str]
    conditions: _t.One[_EndpointConditions_Value]
    deprecated_topology: _t.Entries[str]
    hints: _t.One[_EndpointHints_Value]
    hostname: _t.One[str]
    node_name: _t.One[str]
    target_ref: _t.One[_core_v1._ObjectReference_Value]
    zone: _t.One[str]

class EndpointArgsBuilder(_t.Builder[EndpointArgs]):
    def __init__(self, base: _Endpoint_Value = ..., /, **fields: Unpack[_Endpoint_Keywords]) -> None: ...
    def addresses(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def conditions(self, /, **fields: Unpack[_EndpointConditions_Keywords]) -> EndpointConditionsArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.One[_EndpointConditions_Value], /) -> Self: ...
    def deprecated_topology(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def hints(self, /, **fields: Unpack[_EndpointHints_Keywords]) -> EndpointHintsArgsBuilder: ...
    @_overload
    def hints(self, value: _t.One[_EndpointHints_Value], /) -> Self: ...
    def hostname(self, value: _t.One[str], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def target_ref(self, /, **fields: Unpack[_core_v1._ObjectReference_Keywords]) -> _core_v1.ObjectReferenceArgsBuilder: ...
    @_overload
    def target_ref(self, value: _t.One[_core_v1._ObjectReference_Value], /) -> Self: ...
    def zone(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EndpointConditionsArgs(_t.Args):
    ready: _t.Held[bool] = None
    serving: _t.Held[bool] = None
    terminating: _t.Held[bool] = None

class _EndpointConditions_Keywords(TypedDict, total=False):
    ready: _t.One[bool]
    serving: _t.One[bool]
    terminating: _t.One[bool]

class EndpointConditionsArgsBuilder(_t.Builder[EndpointConditionsArgs]):
    def __init__(self, base: _EndpointConditions_Value = ..., /, **fields: Unpack[_EndpointConditions_Keywords]) -> None: ...
    def ready(self, value: _t.One[bool], /) -> Self: ...
    def serving(self, value: _t.One[bool], /) -> Self: ...
    def terminating(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EndpointHintsArgs(_t.Args):
    for_nodes: _t.HeldList[ForNodeArgs] = None
    for_zones: _t.HeldList[ForZoneArgs] = None

class _EndpointHints_Keywords(TypedDict, total=False):
    for_nodes: _t.Many[_ForNode_Value]
    for_zones: _t.Many[_ForZone_Value]

class EndpointHintsArgsBuilder(_t.Builder[EndpointHintsArgs]):
    def __init__(self, base: _EndpointHints_Value = ..., /, **fields: Unpack[_EndpointHints_Keywords]) -> None: ...
    @_overload
    def for_nodes(self, key: str | int = ..., /, **fields: Unpack[_ForNode_Keywords]) -> ForNodeArgsBuilder: ...
    @_overload
    def for_nodes(self, value: _t.Many[_ForNode_Value], /) -> Self: ...
    @_overload
    def for_zones(self, key: str | int = ..., /, **fields: Unpack[_ForZone_Keywords]) -> ForZoneArgsBuilder: ...
    @_overload
    def for_zones(self, value: _t.Many[_ForZone_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EndpointPortArgs(_t.Args):
    app_protocol: _t.Held[str] = None
    name: _t.Held[str] = None
    port: _t.Held[int] = None
    protocol: _t.Held[Literal["SCTP", "TCP", "UDP"]] = None

class _EndpointPort_Keywords(TypedDict, total=False):
    app_protocol: _t.One[str]
    name: _t.One[str]
    port: _t.One[int]
    protocol: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText]

class EndpointPortArgsBuilder(_t.Builder[EndpointPortArgs]):
    def __init__(self, base: _EndpointPort_Value = ..., /, **fields: Unpack[_EndpointPort_Keywords]) -> None: ...
    def app_protocol(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...
    def protocol(self, value: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EndpointSliceArgs(_t.Args):
    address_type: _t.Held[Literal["FQDN", "IPv4", "IPv6"]] = None
    api_version: _t.Held[Literal["discovery.k8s.io/v1"]] = None
    endpoints: _t.HeldList[EndpointArgs] = None
    kind: _t.Held[Literal["EndpointSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    ports: _t.HeldList[EndpointPortArgs] = None

class _EndpointSlice_Keywords(TypedDict, total=False):
    address_type: _t.One[Literal["FQDN", "IPv4", "IPv6"] | _t.LateText]
    api_version: _t.One[Literal["discovery.k8s.io/v1"] | _t.LateText]
    endpoints: _t.Many[_Endpoint_Value]
    kind: _t.One[Literal["EndpointSlice"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    ports: _t.Many[_EndpointPort_Value]

class _EndpointSlice_Fields:
    def address_type(self, value: _t.One[Literal["FQDN", "IPv4", "IPv6"] | _t.LateText], /) -> Self: ...
    def api_version(self, value: _t.One[Literal["discovery.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def endpoints(self, /, **fields: Unpack[_Endpoint_Keywords]) -> EndpointArgsBuilder: ...
    @_overload
    def endpoints(self, value: _t.Many[_Endpoint_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["EndpointSlice"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def ports(self, key: str | int = ..., /, **fields: Unpack[_EndpointPort_Keywords]) -> EndpointPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_EndpointPort_Value], /) -> Self: ...

class EndpointSliceArgsBuilder(_EndpointSlice_Fields, _t.Builder[EndpointSliceArgs]):
    def __init__(self, base: _EndpointSlice_Value = ..., /, **fields: Unpack[_EndpointSlice_Keywords]) -> None: ...

class _EndpointSlice_Factory(_t.Factory[_sdk.discovery.v1.EndpointSlice]):
    def __call__(self, name: str, args: _EndpointSlice_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EndpointSlice_Keywords]) -> EndpointSliceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class EndpointSlicePatchArgs(_t.Args):
    address_type: _t.Held[Literal["FQDN", "IPv4", "IPv6"]] = None
    api_version: _t.Held[Literal["discovery.k8s.io/v1"]] = None
    endpoints: _t.HeldList[EndpointArgs] = None
    kind: _t.Held[Literal["EndpointSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    ports: _t.HeldList[EndpointPortArgs] = None

class EndpointSlicePatchArgsBuilder(_EndpointSlice_Fields, _t.Builder[EndpointSlicePatchArgs]):
    def __init__(self, base: _EndpointSlice_Value | EndpointSlicePatchArgs | EndpointSlicePatchArgsBuilder = ..., /, **fields: Unpack[_EndpointSlice_Keywords]) -> None: ...

class _EndpointSlicePatch_Factory(_t.Factory[_sdk.discovery.v1.EndpointSlicePatch]):
    def __call__(self, name: str, args: _EndpointSlice_Value | EndpointSlicePatchArgs | EndpointSlicePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EndpointSlice_Keywords]) -> EndpointSlicePatchResourceBuilder: ...

class EndpointSliceResourceBuilder(_EndpointSlice_Fields, _t.ResourceBuilder[EndpointSliceArgs, _sdk.discovery.v1.EndpointSlice]): ...
class EndpointSlicePatchResourceBuilder(_EndpointSlice_Fields, _t.ResourceBuilder[EndpointSlicePatchArgs, _sdk.discovery.v1.EndpointSlicePatch]): ...

@_attrs.frozen(kw_only=True)
class EndpointSliceListArgs(_t.Args):
    api_version: _t.Held[Literal["discovery.k8s.io/v1"]] = None
    items: _t.HeldList[EndpointSliceArgs] = None
    kind: _t.Held[Literal["EndpointSliceList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _EndpointSliceList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["discovery.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_EndpointSlice_Value]
    kind: _t.One[Literal["EndpointSliceList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _EndpointSliceList_Fields:
    def api_version(self, value: _t.One[Literal["discovery.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_EndpointSlice_Keywords]) -> EndpointSliceArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_EndpointSlice_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["EndpointSliceList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class EndpointSliceListArgsBuilder(_EndpointSliceList_Fields, _t.Builder[EndpointSliceListArgs]):
    def __init__(self, base: _EndpointSliceList_Value = ..., /, **fields: Unpack[_EndpointSliceList_Keywords]) -> None: ...

class _EndpointSliceList_Factory(_t.Factory[_sdk.discovery.v1.EndpointSliceList]):
    def __call__(self, name: str, args: _EndpointSliceList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EndpointSliceList_Keywords]) -> EndpointSliceListResourceBuilder: ...

class EndpointSliceListResourceBuilder(_EndpointSliceList_Fields, _t.ResourceBuilder[EndpointSliceListArgs, _sdk.discovery.v1.EndpointSliceList]): ...

@_attrs.frozen(kw_only=True)
class ForNodeArgs(_t.Args):
    name: _t.Held[str] = None

class _ForNode_Keywords(TypedDict, total=False):
    name: _t.One[str]

class ForNodeArgsBuilder(_t.Builder[ForNodeArgs]):
    def __init__(self, base: _ForNode_Value = ..., /, **fields: Unpack[_ForNode_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ForZoneArgs(_t.Args):
    name: _t.Held[str] = None

class _ForZone_Keywords(TypedDict, total=False):
    name: _t.One[str]

class ForZoneArgsBuilder(_t.Builder[ForZoneArgs]):
    def __init__(self, base: _ForZone_Value = ..., /, **fields: Unpack[_ForZone_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

_Endpoint_Value: TypeAlias = EndpointArgs | EndpointArgsBuilder | _t.Data | _sdk.discovery.v1.EndpointArgs | _sdk.discovery.v1.EndpointPatchArgs
_EndpointConditions_Value: TypeAlias = EndpointConditionsArgs | EndpointConditionsArgsBuilder | _t.Data | _sdk.discovery.v1.EndpointConditionsArgs | _sdk.discovery.v1.EndpointConditionsPatchArgs
_EndpointHints_Value: TypeAlias = EndpointHintsArgs | EndpointHintsArgsBuilder | _t.Data | _sdk.discovery.v1.EndpointHintsArgs | _sdk.discovery.v1.EndpointHintsPatchArgs
_EndpointPort_Value: TypeAlias = EndpointPortArgs | EndpointPortArgsBuilder | _t.Data | _sdk.discovery.v1.EndpointPortArgs | _sdk.discovery.v1.EndpointPortPatchArgs
_EndpointSlice_Value: TypeAlias = EndpointSliceArgs | EndpointSliceArgsBuilder | _t.Data | _sdk.discovery.v1.EndpointSliceArgs | _sdk.discovery.v1.EndpointSlicePatchArgs | _sdk.discovery.v1.EndpointSliceInitArgs
_EndpointSliceList_Value: TypeAlias = EndpointSliceListArgs | EndpointSliceListArgsBuilder | _t.Data | _sdk.discovery.v1.EndpointSliceListArgs
_ForNode_Value: TypeAlias = ForNodeArgs | ForNodeArgsBuilder | _t.Data | _sdk.discovery.v1.ForNodeArgs | _sdk.discovery.v1.ForNodePatchArgs
_ForZone_Value: TypeAlias = ForZoneArgs | ForZoneArgsBuilder | _t.Data | _sdk.discovery.v1.ForZoneArgs | _sdk.discovery.v1.ForZonePatchArgs

endpoint_slice: _EndpointSlice_Factory
endpoint_slice_list: _EndpointSliceList_Factory
endpoint_slice_patch: _EndpointSlicePatch_Factory
