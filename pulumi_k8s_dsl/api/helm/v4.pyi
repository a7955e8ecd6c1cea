# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Any, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t

@_attrs.frozen(kw_only=True)
class ChartArgs(_t.Args):
    chart: _t.Held[str] = None
    dependency_update: _t.Held[bool] = None
    devel: _t.Held[bool] = None
    include_hooks: _t.Held[bool] = None
    keyring: _t.Held[_t.Asset] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    plain_http: _t.Held[bool] = None
    post_renderer: _t.Held[PostRendererArgs] = None
    repository_opts: _t.Held[RepositoryOptsArgs] = None
    resource_prefix: _t.Held[str] = None
    skip_await: _t.Held[bool] = None
    skip_crds: _t.Held[bool] = None
    value_yaml_files: _t.HeldList[_t.Asset] = None
    values: Any = None
    verify: _t.Held[bool] = None
    version: _t.Held[str] = None

class _Chart_Keywords(TypedDict, total=False):
    chart: _t.One[str]
    dependency_update: _t.One[bool]
    devel: _t.One[bool]
    include_hooks: _t.One[bool]
    keyring: _t.One[_t.Asset]
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    plain_http: _t.One[bool]
    post_renderer: _t.One[_PostRenderer_Value]
    repository_opts: _t.One[_RepositoryOpts_Value]
    resource_prefix: _t.One[str]
    skip_await: _t.One[bool]
    skip_crds: _t.One[bool]
    value_yaml_files: _t.Many[_t.Asset]
    values: object
    verify: _t.One[bool]
    version: _t.One[str]

class _Chart_Fields:
    def chart(self, value: _t.One[str], /) -> Self: ...
    def dependency_update(self, value: _t.One[bool], /) -> Self: ...
    def devel(self, value: _t.One[bool], /) -> Self: ...
    def include_hooks(self, value: _t.One[bool], /) -> Self: ...
    def keyring(self, value: _t.One[_t.Asset], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def plain_http(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def post_renderer(self, /, **fields: Unpack[_PostRenderer_Keywords]) -> PostRendererArgsBuilder: ...
    @_overload
    def post_renderer(self, value: _t.One[_PostRenderer_Value], /) -> Self: ...
    @_overload
    def repository_opts(self, /, **fields: Unpack[_RepositoryOpts_Keywords]) -> RepositoryOptsArgsBuilder: ...
    @_overload
    def repository_opts(self, value: _t.One[_RepositoryOpts_Value], /) -> Self: ...
    def resource_prefix(self, value: _t.One[str], /) -> Self: ...
    def skip_await(self, value: _t.One[bool], /) -> Self: ...
    def skip_crds(self, value: _t.One[bool], /) -> Self: ...
    def value_yaml_files(self, *items: _t.Many[_t.Asset]) -> Self: ...
    def values(self, value: object = ..., /, **entries: object) -> Self: ...
    def verify(self, value: _t.One[bool], /) -> Self: ...
    def version(self, value: _t.One[str], /) -> Self: ...

class ChartArgsBuilder(_Chart_Fields, _t.Builder[ChartArgs]):
    def __init__(self, base: _Chart_Value = ..., /, **fields: Unpack[_Chart_Keywords]) -> None: ...

class _Chart_Factory(_t.BaseFactory):
    def __call__(self, name: str, args: _Chart_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Chart_Keywords]) -> ChartResourceBuilder: ...

class ChartResourceBuilder(_t.ChartMethods, _Chart_Fields, _t.ResourceBuilder[ChartArgs, _sdk.helm.v4.Chart]): ...

@_attrs.frozen(kw_only=True)
class PostRendererArgs(_t.Args):
    args: _t.HeldList[str] = None
    command: _t.Held[str] = None

class _PostRenderer_Keywords(TypedDict, total=False):
    args: _t.Many[str]
    command: _t.One[str]

class PostRendererArgsBuilder(_t.Builder[PostRendererArgs]):
    def __init__(self, base: _PostRenderer_Value = ..., /, **fields: Unpack[_PostRenderer_Keywords]) -> None: ...
    def args(self, *items: _t.Many[str]) -> Self: ...
    def command(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RepositoryOptsArgs(_t.Args):
    ca_file: _t.Held[_t.Asset] = None
    cert_file: _t.Held[_t.Asset] = None
    key_file: _t.Held[_t.Asset] = None
    password: _t.Held[str] = None
    repo: _t.Held[str] = None
    username: _t.Held[str] = None

class _RepositoryOpts_Keywords(TypedDict, total=False):
    ca_file: _t.One[_t.Asset]
    cert_file: _t.One[_t.Asset]
    key_file: _t.One[_t.Asset]
    password: _t.One[str]
    repo: _t.One[str]
    username: _t.One[str]

class RepositoryOptsArgsBuilder(_t.Builder[RepositoryOptsArgs]):
    def __init__(self, base: _RepositoryOpts_Value = ..., /, **fields: Unpack[_RepositoryOpts_Keywords]) -> None: ...
    def ca_file(self, value: _t.One[_t.Asset], /) -> Self: ...
    def cert_file(self, value: _t.One[_t.Asset], /) -> Self: ...
    def key_file(self, value: _t.One[_t.Asset], /) -> Self: ...
    def password(self, value: _t.One[str], /) -> Self: ...
    def repo(self, value: _t.One[str], /) -> Self: ...
    def username(self, value: _t.One[str], /) -> Self: ...

_Chart_Value: TypeAlias = ChartArgs | ChartArgsBuilder | _t.Data | _sdk.helm.v4.ChartArgs
_PostRenderer_Value: TypeAlias = PostRendererArgs | PostRendererArgsBuilder | _t.Data | _sdk.helm.v4.PostRendererArgs
_RepositoryOpts_Value: TypeAlias = RepositoryOptsArgs | RepositoryOptsArgsBuilder | _t.Data | _sdk.helm.v4.RepositoryOptsArgs

chart: _Chart_Factory
