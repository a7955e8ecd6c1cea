# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import TypeAlias, TypedDict

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t

@_attrs.frozen(kw_only=True)
class DirectoryArgs(_t.Args):
    directory: _t.Held[str] = None
    namespace: _t.Held[str] = None
    resource_prefix: _t.Held[str] = None
    skip_await: _t.Held[bool] = None

class _Directory_Keywords(TypedDict, total=False):
    directory: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    resource_prefix: _t.One[str]
    skip_await: _t.One[bool]

class _Directory_Fields:
    def directory(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def resource_prefix(self, value: _t.One[str], /) -> Self: ...
    def skip_await(self, value: _t.One[bool], /) -> Self: ...

class DirectoryArgsBuilder(_Directory_Fields, _t.Builder[DirectoryArgs]):
    def __init__(self, base: _Directory_Value = ..., /, **fields: Unpack[_Directory_Keywords]) -> None: ...

class _Directory_Factory(_t.BaseFactory):
    def __call__(self, name: str, args: _Directory_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Directory_Keywords]) -> DirectoryResourceBuilder: ...

class DirectoryResourceBuilder(_t.ChartMethods, _Directory_Fields, _t.ResourceBuilder[DirectoryArgs, _sdk.kustomize.v2.Directory]): ...

_Directory_Value: TypeAlias = DirectoryArgs | DirectoryArgsBuilder | _t.Data | _sdk.kustomize.v2.DirectoryArgs

directory: _Directory_Factory
