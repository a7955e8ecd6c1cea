# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Any, TypeAlias, TypedDict

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t

@_attrs.frozen(kw_only=True)
class ConfigFileArgs(_t.Args):
    file: _t.Held[str] = None
    resource_prefix: _t.Held[str] = None
    skip_await: _t.Held[bool] = None

class _ConfigFile_Keywords(TypedDict, total=False):
    file: _t.One[str]
    resource_prefix: _t.One[str]
    skip_await: _t.One[bool]

class _ConfigFile_Fields:
    def file(self, value: _t.One[str], /) -> Self: ...
    def resource_prefix(self, value: _t.One[str], /) -> Self: ...
    def skip_await(self, value: _t.One[bool], /) -> Self: ...

class ConfigFileArgsBuilder(_ConfigFile_Fields, _t.Builder[ConfigFileArgs]):
    def __init__(self, base: _ConfigFile_Value = ..., /, **fields: Unpack[_ConfigFile_Keywords]) -> None: ...

class _ConfigFile_Factory(_t.BaseFactory):
    def __call__(self, name: str, args: _ConfigFile_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ConfigFile_Keywords]) -> ConfigFileResourceBuilder: ...

class ConfigFileResourceBuilder(_t.ChartMethods, _ConfigFile_Fields, _t.ResourceBuilder[ConfigFileArgs, _sdk.yaml.v2.ConfigFile]): ...

@_attrs.frozen(kw_only=True)
class ConfigGroupArgs(_t.Args):
    files: _t.HeldList[str] = None
    objs: _t.HeldList[Any] = None
    resource_prefix: _t.Held[str] = None
    skip_await: _t.Held[bool] = None
    yaml: _t.Held[str] = None

class _ConfigGroup_Keywords(TypedDict, total=False):
    files: _t.Many[str]
    objs: _t.Many[object]
    resource_prefix: _t.One[str]
    skip_await: _t.One[bool]
    yaml: _t.One[str]

class _ConfigGroup_Fields:
    def files(self, *items: _t.Many[str]) -> Self: ...
    def objs(self, *items: _t.Many[object]) -> Self: ...
    def resource_prefix(self, value: _t.One[str], /) -> Self: ...
    def skip_await(self, value: _t.One[bool], /) -> Self: ...
    def yaml(self, value: _t.One[str], /) -> Self: ...

class ConfigGroupArgsBuilder(_ConfigGroup_Fields, _t.Builder[ConfigGroupArgs]):
    def __init__(self, base: _ConfigGroup_Value = ..., /, **fields: Unpack[_ConfigGroup_Keywords]) -> None: ...

class _ConfigGroup_Factory(_t.BaseFactory):
    def __call__(self, name: str, args: _ConfigGroup_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ConfigGroup_Keywords]) -> ConfigGroupResourceBuilder: ...

class ConfigGroupResourceBuilder(_t.ChartMethods, _ConfigGroup_Fields, _t.ResourceBuilder[ConfigGroupArgs, _sdk.yaml.v2.ConfigGroup]): ...

_ConfigFile_Value: TypeAlias = ConfigFileArgs | ConfigFileArgsBuilder | _t.Data | _sdk.yaml.v2.ConfigFileArgs
_ConfigGroup_Value: TypeAlias = ConfigGroupArgs | ConfigGroupArgsBuilder | _t.Data | _sdk.yaml.v2.ConfigGroupArgs

config_file: _ConfigFile_Factory
config_group: _ConfigGroup_Factory
