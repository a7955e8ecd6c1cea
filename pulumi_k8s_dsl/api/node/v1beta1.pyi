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
class OverheadArgs(_t.Args):
    pod_fixed: _t.HeldMap[_t.Quantity] = None

class _Overhead_Keywords(TypedDict, total=False):
    pod_fixed: _t.Entries[_t.Quantity]

class OverheadArgsBuilder(_t.Builder[OverheadArgs]):
    def __init__(self, base: _Overhead_Value = ..., /, **fields: Unpack[_Overhead_Keywords]) -> None: ...
    def pod_fixed(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...

@_attrs.frozen(kw_only=True)
class RuntimeClassArgs(_t.Args):
    api_version: _t.Held[Literal["node.k8s.io/v1beta1"]] = None
    handler: _t.Held[str] = None
    kind: _t.Held[Literal["RuntimeClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    overhead: _t.Held[OverheadArgs] = None
    scheduling: _t.Held[SchedulingArgs] = None

class _RuntimeClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["node.k8s.io/v1beta1"] | _t.LateText]
    handler: _t.One[str]
    kind: _t.One[Literal["RuntimeClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    overhead: _t.One[_Overhead_Value]
    scheduling: _t.One[_Scheduling_Value]

class _RuntimeClass_Fields:
    def api_version(self, value: _t.One[Literal["node.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def handler(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[Literal["RuntimeClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def overhead(self, /, **fields: Unpack[_Overhead_Keywords]) -> OverheadArgsBuilder: ...
    @_overload
    def overhead(self, value: _t.One[_Overhead_Value], /) -> Self: ...
    @_overload
    def scheduling(self, /, **fields: Unpack[_Scheduling_Keywords]) -> SchedulingArgsBuilder: ...
    @_overload
    def scheduling(self, value: _t.One[_Scheduling_Value], /) -> Self: ...

class RuntimeClassArgsBuilder(_RuntimeClass_Fields, _t.Builder[RuntimeClassArgs]):
    def __init__(self, base: _RuntimeClass_Value = ..., /, **fields: Unpack[_RuntimeClass_Keywords]) -> None: ...

class _RuntimeClass_Factory(_t.Factory[_sdk.node.v1beta1.RuntimeClass]):
    def __call__(self, name: str, args: _RuntimeClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_RuntimeClass_Keywords]) -> RuntimeClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class RuntimeClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["node.k8s.io/v1beta1"]] = None
    handler: _t.Held[str] = None
    kind: _t.Held[Literal["RuntimeClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    overhead: _t.Held[OverheadArgs] = None
    scheduling: _t.Held[SchedulingArgs] = None

class RuntimeClassPatchArgsBuilder(_RuntimeClass_Fields, _t.Builder[RuntimeClassPatchArgs]):
    def __init__(self, base: _RuntimeClass_Value | RuntimeClassPatchArgs | RuntimeClassPatchArgsBuilder = ..., /, **fields: Unpack[_RuntimeClass_Keywords]) -> None: ...

class _RuntimeClassPatch_Factory(_t.Factory[_sdk.node.v1beta1.RuntimeClassPatch]):
    def __call__(self, name: str, args: _RuntimeClass_Value | RuntimeClassPatchArgs | RuntimeClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_RuntimeClass_Keywords]) -> RuntimeClassPatchResourceBuilder: ...

class RuntimeClassResourceBuilder(_RuntimeClass_Fields, _t.ResourceBuilder[RuntimeClassArgs, _sdk.node.v1beta1.RuntimeClass]): ...
class RuntimeClassPatchResourceBuilder(_RuntimeClass_Fields, _t.ResourceBuilder[RuntimeClassPatchArgs, _sdk.node.v1beta1.RuntimeClassPatch]): ...

@_attrs.frozen(kw_only=True)
class RuntimeClassListArgs(_t.Args):
    api_version: _t.Held[Literal["node.k8s.io/v1beta1"]] = None
    items: _t.HeldList[RuntimeClassArgs] = None
    kind: _t.Held[Literal["RuntimeClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _RuntimeClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["node.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_RuntimeClass_Value]
    kind: _t.One[Literal["RuntimeClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _RuntimeClassList_Fields:
    def api_version(self, value: _t.One[Literal["node.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_RuntimeClass_Keywords]) -> RuntimeClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_RuntimeClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["RuntimeClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class RuntimeClassListArgsBuilder(_RuntimeClassList_Fields, _t.Builder[RuntimeClassListArgs]):
    def __init__(self, base: _RuntimeClassList_Value = ..., /, **fields: Unpack[_RuntimeClassList_Keywords]) -> None: ...

class _RuntimeClassList_Factory(_t.Factory[_sdk.node.v1beta1.RuntimeClassList]):
    def __call__(self, name: str, args: _RuntimeClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_RuntimeClassList_Keywords]) -> RuntimeClassListResourceBuilder: ...

class RuntimeClassListResourceBuilder(_RuntimeClassList_Fields, _t.ResourceBuilder[RuntimeClassListArgs, _sdk.node.v1beta1.RuntimeClassList]): ...

@_attrs.frozen(kw_only=True)
class SchedulingArgs(_t.Args):
    node_selector: _t.HeldMap[str] = None
    tolerations: _t.HeldList[_core_v1.TolerationArgs] = None

class _Scheduling_Keywords(TypedDict, total=False):
    node_selector: _t.Entries[str]
    tolerations: _t.Many[_core_v1._Toleration_Value]

class SchedulingArgsBuilder(_t.Builder[SchedulingArgs]):
    def __init__(self, base: _Scheduling_Value = ..., /, **fields: Unpack[_Scheduling_Keywords]) -> None: ...
    def node_selector(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def tolerations(self, /, **fields: Unpack[_core_v1._Toleration_Keywords]) -> _core_v1.TolerationArgsBuilder: ...
    @_overload
    def tolerations(self, value: _t.Many[_core_v1._Toleration_Value], /) -> Self: ...

_Overhead_Value: TypeAlias = OverheadArgs | OverheadArgsBuilder | _t.Data | _sdk.node.v1beta1.OverheadArgs | _sdk.node.v1beta1.OverheadPatchArgs
_RuntimeClass_Value: TypeAlias = RuntimeClassArgs | RuntimeClassArgsBuilder | _t.Data | _sdk.node.v1beta1.RuntimeClassArgs | _sdk.node.v1beta1.RuntimeClassPatchArgs | _sdk.node.v1beta1.RuntimeClassInitArgs
_RuntimeClassList_Value: TypeAlias = RuntimeClassListArgs | RuntimeClassListArgsBuilder | _t.Data | _sdk.node.v1beta1.RuntimeClassListArgs
_Scheduling_Value: TypeAlias = SchedulingArgs | SchedulingArgsBuilder | _t.Data | _sdk.node.v1beta1.SchedulingArgs | _sdk.node.v1beta1.SchedulingPatchArgs

runtime_class: _RuntimeClass_Factory
runtime_class_list: _RuntimeClassList_Factory
runtime_class_patch: _RuntimeClassPatch_Factory
