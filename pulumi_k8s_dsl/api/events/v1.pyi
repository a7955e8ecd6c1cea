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
class EventArgs(_t.Args):
    action: _t.Held[str] = None
    api_version: _t.Held[Literal["events.k8s.io/v1"]] = None
    deprecated_count: _t.Held[int] = None
    deprecated_first_timestamp: _t.Held[str] = None
    deprecated_last_timestamp: _t.Held[str] = None
    deprecated_source: _t.Held[_core_v1.EventSourceArgs] = None
    event_time: _t.Held[str] = None
    kind: _t.Held[Literal["Event"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    note: _t.Held[str] = None
    reason: _t.Held[str] = None
    regarding: _t.Held[_core_v1.ObjectReferenceArgs] = None
    related: _t.Held[_core_v1.ObjectReferenceArgs] = None
    reporting_controller: _t.Held[str] = None
    reporting_instance: _t.Held[str] = None
    series: _t.Held[EventSeriesArgs] = None
    type: _t.Held[str] = None

class _Event_Keywords(TypedDict, total=False):
    action: _t.One[str]
    api_version: _t.One[Literal["events.k8s.io/v1"] | _t.LateText]
    deprecated_count: _t.One[int]
    deprecated_first_timestamp: _t.One[_t.Time]
    deprecated_last_timestamp: _t.One[_t.Time]
    deprecated_source: _t.One[_core_v1._EventSource_Value]
    event_time: _t.One[_t.Time]
    kind: _t.One[Literal["Event"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    note: _t.One[str]
    reason: _t.One[str]
    regarding: _t.One[_core_v1._ObjectReference_Value | _t.AnyObject]
    related: _t.One[_core_v1._ObjectReference_Value | _t.AnyObject]
    reporting_controller: _t.One[str]
    reporting_instance: _t.One[str]
    series: _t.One[_EventSeries_Value]
    type: _t.One[str]

class _Event_Fields:
    def action(self, value: _t.One[str], /) -> Self: ...
    def api_version(self, value: _t.One[Literal["events.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def deprecated_count(self, value: _t.One[int], /) -> Self: ...
    def deprecated_first_timestamp(self, value: _t.One[_t.Time], /) -> Self: ...
    def deprecated_last_timestamp(self, value: _t.One[_t.Time], /) -> Self: ...
    @_overload
    def deprecated_source(self, /, **fields: Unpack[_core_v1._EventSource_Keywords]) -> _core_v1.EventSourceArgsBuilder: ...
    @_overload
    def deprecated_source(self, value: _t.One[_core_v1._EventSource_Value], /) -> Self: ...
    def event_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Event"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def note(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def regarding(self, /, **fields: Unpack[_core_v1._ObjectReference_Keywords]) -> _core_v1.ObjectReferenceArgsBuilder: ...
    @_overload
    def regarding(self, value: _t.One[_core_v1._ObjectReference_Value | _t.AnyObject], /) -> Self: ...
    @_overload
    def related(self, /, **fields: Unpack[_core_v1._ObjectReference_Keywords]) -> _core_v1.ObjectReferenceArgsBuilder: ...
    @_overload
    def related(self, value: _t.One[_core_v1._ObjectReference_Value | _t.AnyObject], /) -> Self: ...
    def reporting_controller(self, value: _t.One[str], /) -> Self: ...
    def reporting_instance(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def series(self, /, **fields: Unpack[_EventSeries_Keywords]) -> EventSeriesArgsBuilder: ...
    @_overload
    def series(self, value: _t.One[_EventSeries_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

class EventArgsBuilder(_Event_Fields, _t.Builder[EventArgs]):
    def __init__(self, base: _Event_Value = ..., /, **fields: Unpack[_Event_Keywords]) -> None: ...

class _Event_Factory(_t.Factory[_sdk.events.v1.Event]):
    def __call__(self, name: str, args: _Event_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Event_Keywords]) -> EventResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class EventPatchArgs(_t.Args):
    action: _t.Held[str] = None
    api_version: _t.Held[Literal["events.k8s.io/v1"]] = None
    deprecated_count: _t.Held[int] = None
    deprecated_first_timestamp: _t.Held[str] = None
    deprecated_last_timestamp: _t.Held[str] = None
    deprecated_source: _t.Held[_core_v1.EventSourceArgs] = None
    event_time: _t.Held[str] = None
    kind: _t.Held[Literal["Event"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    note: _t.Held[str] = None
    reason: _t.Held[str] = None
    regarding: _t.Held[_core_v1.ObjectReferenceArgs] = None
    related: _t.Held[_core_v1.ObjectReferenceArgs] = None
    reporting_controller: _t.Held[str] = None
    reporting_instance: _t.Held[str] = None
    series: _t.Held[EventSeriesArgs] = None
    type: _t.Held[str] = None

class EventPatchArgsBuilder(_Event_Fields, _t.Builder[EventPatchArgs]):
    def __init__(self, base: _Event_Value | EventPatchArgs | EventPatchArgsBuilder = ..., /, **fields: Unpack[_Event_Keywords]) -> None: ...

class _EventPatch_Factory(_t.Factory[_sdk.events.v1.EventPatch]):
    def __call__(self, name: str, args: _Event_Value | EventPatchArgs | EventPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Event_Keywords]) -> EventPatchResourceBuilder: ...

class EventResourceBuilder(_Event_Fields, _t.ResourceBuilder[EventArgs, _sdk.events.v1.Event]): ...
class EventPatchResourceBuilder(_Event_Fields, _t.ResourceBuilder[EventPatchArgs, _sdk.events.v1.EventPatch]): ...

@_attrs.frozen(kw_only=True)
class EventListArgs(_t.Args):
    api_version: _t.Held[Literal["events.k8s.io/v1"]] = None
    items: _t.HeldList[EventArgs] = None
    kind: _t.Held[Literal["EventList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _EventList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["events.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_Event_Value]
    kind: _t.One[Literal["EventList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _EventList_Fields:
    def api_version(self, value: _t.One[Literal["events.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Event_Keywords]) -> EventArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Event_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["EventList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class EventListArgsBuilder(_EventList_Fields, _t.Builder[EventListArgs]):
    def __init__(self, base: _EventList_Value = ..., /, **fields: Unpack[_EventList_Keywords]) -> None: ...

class _EventList_Factory(_t.Factory[_sdk.events.v1.EventList]):
    def __call__(self, name: str, args: _EventList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EventList_Keywords]) -> EventListResourceBuilder: ...

class EventListResourceBuilder(_EventList_Fields, _t.ResourceBuilder[EventListArgs, _sdk.events.v1.EventList]): ...

@_attrs.frozen(kw_only=True)
class EventSeriesArgs(_t.Args):
    count: _t.Held[int] = None
    last_observed_time: _t.Held[str] = None

class _EventSeries_Keywords(TypedDict, total=False):
    count: _t.One[int]
    last_observed_time: _t.One[_t.Time]

class EventSeriesArgsBuilder(_t.Builder[EventSeriesArgs]):
    def __init__(self, base: _EventSeries_Value = ..., /, **fields: Unpack[_EventSeries_Keywords]) -> None: ...
    def count(self, value: _t.One[int], /) -> Self: ...
    def last_observed_time(self, value: _t.One[_t.Time], /) -> Self: ...

_Event_Value: TypeAlias = EventArgs | EventArgsBuilder | _t.Data | _sdk.events.v1.EventArgs | _sdk.events.v1.EventPatchArgs | _sdk.events.v1.EventInitArgs
_EventList_Value: TypeAlias = EventListArgs | EventListArgsBuilder | _t.Data | _sdk.events.v1.EventListArgs
_EventSeries_Value: TypeAlias = EventSeriesArgs | EventSeriesArgsBuilder | _t.Data | _sdk.events.v1.EventSeriesArgs | _sdk.events.v1.EventSeriesPatchArgs

event: _Event_Factory
event_list: _EventList_Factory
event_patch: _EventPatch_Factory
