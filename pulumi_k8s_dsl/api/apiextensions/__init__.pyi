# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Any, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class CustomResourceArgs(_t.Args):
    api_version: _t.Held[str] = None
    kind: _t.Held[str] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: Any = None

class _CustomResource_Keywords(TypedDict, total=False):
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: object

class _CustomResource_Fields:
    def api_version(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def spec(self, value: object = ..., /, **entries: object) -> Self: ...

class CustomResourceArgsBuilder(_CustomResource_Fields, _t.Builder[CustomResourceArgs]):
    def __init__(self, base: _CustomResource_Value = ..., /, **fields: Unpack[_CustomResource_Keywords]) -> None: ...

class _CustomResource_Factory(_t.CustomFactory[_sdk.apiextensions.CustomResource]):
    def __call__(self, name: str, /, api_version: str, kind: str, args: _CustomResource_Value = ..., *, namespaced: bool = True, opts: _t.Options = ..., **fields: Unpack[_CustomResource_Keywords]) -> CustomResourceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CustomResourcePatchArgs(_t.Args):
    api_version: _t.Held[str] = None
    kind: _t.Held[str] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: Any = None

class CustomResourcePatchArgsBuilder(_CustomResource_Fields, _t.Builder[CustomResourcePatchArgs]):
    def __init__(self, base: _CustomResource_Value | CustomResourcePatchArgs | CustomResourcePatchArgsBuilder = ..., /, **fields: Unpack[_CustomResource_Keywords]) -> None: ...

class _CustomResourcePatch_Factory(_t.CustomFactory[_sdk.apiextensions.CustomResourcePatch]):
    def __call__(self, name: str, /, api_version: str, kind: str, args: _CustomResource_Value | CustomResourcePatchArgs | CustomResourcePatchArgsBuilder = ..., *, namespaced: bool = True, opts: _t.Options = ..., **fields: Unpack[_CustomResource_Keywords]) -> CustomResourcePatchResourceBuilder: ...

class CustomResourceResourceBuilder(_CustomResource_Fields, _t.ResourceBuilder[CustomResourceArgs, _sdk.apiextensions.CustomResource]): ...
class CustomResourcePatchResourceBuilder(_CustomResource_Fields, _t.ResourceBuilder[CustomResourcePatchArgs, _sdk.apiextensions.CustomResourcePatch]): ...

_CustomResource_Value: TypeAlias = CustomResourceArgs | CustomResourceArgsBuilder | _t.Data

custom_resource: _CustomResource_Factory
custom_resource_patch: _CustomResourcePatch_Factory
