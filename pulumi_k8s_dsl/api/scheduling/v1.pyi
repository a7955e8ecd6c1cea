# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class PriorityClassArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1"]] = None
    description: _t.Held[str] = None
    global_default: _t.Held[bool] = None
    kind: _t.Held[Literal["PriorityClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    preemption_policy: _t.Held[Literal["Never", "PreemptLowerPriority"]] = None
    value: _t.Held[int] = None

class _PriorityClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1"] | _t.LateText]
    description: _t.One[str]
    global_default: _t.One[bool]
    kind: _t.One[Literal["PriorityClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    preemption_policy: _t.One[Literal["Never", "PreemptLowerPriority"] | _t.LateText]
    value: _t.One[int]

class _PriorityClass_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def description(self, value: _t.One[str], /) -> Self: ...
    def global_default(self, value: _t.One[bool], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PriorityClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def preemption_policy(self, value: _t.One[Literal["Never", "PreemptLowerPriority"] | _t.LateText], /) -> Self: ...
    def value(self, value: _t.One[int], /) -> Self: ...

class PriorityClassArgsBuilder(_PriorityClass_Fields, _t.Builder[PriorityClassArgs]):
    def __init__(self, base: _PriorityClass_Value = ..., /, **fields: Unpack[_PriorityClass_Keywords]) -> None: ...

class _PriorityClass_Factory(_t.Factory[_sdk.scheduling.v1.PriorityClass]):
    def __call__(self, name: str, args: _PriorityClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityClass_Keywords]) -> PriorityClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PriorityClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1"]] = None
    description: _t.Held[str] = None
    global_default: _t.Held[bool] = None
    kind: _t.Held[Literal["PriorityClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    preemption_policy: _t.Held[Literal["Never", "PreemptLowerPriority"]] = None
    value: _t.Held[int] = None

class PriorityClassPatchArgsBuilder(_PriorityClass_Fields, _t.Builder[PriorityClassPatchArgs]):
    def __init__(self, base: _PriorityClass_Value | PriorityClassPatchArgs | PriorityClassPatchArgsBuilder = ..., /, **fields: Unpack[_PriorityClass_Keywords]) -> None: ...

class _PriorityClassPatch_Factory(_t.Factory[_sdk.scheduling.v1.PriorityClassPatch]):
    def __call__(self, name: str, args: _PriorityClass_Value | PriorityClassPatchArgs | PriorityClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityClass_Keywords]) -> PriorityClassPatchResourceBuilder: ...

class PriorityClassResourceBuilder(_PriorityClass_Fields, _t.ResourceBuilder[PriorityClassArgs, _sdk.scheduling.v1.PriorityClass]): ...
class PriorityClassPatchResourceBuilder(_PriorityClass_Fields, _t.ResourceBuilder[PriorityClassPatchArgs, _sdk.scheduling.v1.PriorityClassPatch]): ...

@_attrs.frozen(kw_only=True)
class PriorityClassListArgs(_t.Args):
    api_version: _t.Held[Literal["scheduling.k8s.io/v1"]] = None
    items: _t.HeldList[PriorityClassArgs] = None
    kind: _t.Held[Literal["PriorityClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PriorityClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["scheduling.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_PriorityClass_Value]
    kind: _t.One[Literal["PriorityClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PriorityClassList_Fields:
    def api_version(self, value: _t.One[Literal["scheduling.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PriorityClass_Keywords]) -> PriorityClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PriorityClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PriorityClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PriorityClassListArgsBuilder(_PriorityClassList_Fields, _t.Builder[PriorityClassListArgs]):
    def __init__(self, base: _PriorityClassList_Value = ..., /, **fields: Unpack[_PriorityClassList_Keywords]) -> None: ...

class _PriorityClassList_Factory(_t.Factory[_sdk.scheduling.v1.PriorityClassList]):
    def __call__(self, name: str, args: _PriorityClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityClassList_Keywords]) -> PriorityClassListResourceBuilder: ...

class PriorityClassListResourceBuilder(_PriorityClassList_Fields, _t.ResourceBuilder[PriorityClassListArgs, _sdk.scheduling.v1.PriorityClassList]): ...

_PriorityClass_Value: TypeAlias = PriorityClassArgs | PriorityClassArgsBuilder | _t.Data | _sdk.scheduling.v1.PriorityClassArgs | _sdk.scheduling.v1.PriorityClassPatchArgs | _sdk.scheduling.v1.PriorityClassInitArgs
_PriorityClassList_Value: TypeAlias = PriorityClassListArgs | PriorityClassListArgsBuilder | _t.Data | _sdk.scheduling.v1.PriorityClassListArgs

priority_class: _PriorityClass_Factory
priority_class_list: _PriorityClassList_Factory
priority_class_patch: _PriorityClassPatch_Factory
