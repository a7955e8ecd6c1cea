# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t

@_attrs.frozen(kw_only=True)
class HelmReleaseSettingsArgs(_t.Args):
    driver: _t.Held[str] = None
    plugins_path: _t.Held[str] = None
    registry_config_path: _t.Held[str] = None
    repository_cache: _t.Held[str] = None
    repository_config_path: _t.Held[str] = None

class _HelmReleaseSettings_Keywords(TypedDict, total=False):
    driver: _t.One[str]
    plugins_path: _t.One[str]
    registry_config_path: _t.One[str]
    repository_cache: _t.One[str]
    repository_config_path: _t.One[str]

class HelmReleaseSettingsArgsBuilder(_t.Builder[HelmReleaseSettingsArgs]):
    def __init__(self, base: _HelmReleaseSettings_Value = ..., /, **fields: Unpack[_HelmReleaseSettings_Keywords]) -> None: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def plugins_path(self, value: _t.One[str], /) -> Self: ...
    def registry_config_path(self, value: _t.One[str], /) -> Self: ...
    def repository_cache(self, value: _t.One[str], /) -> Self: ...
    def repository_config_path(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class KubeClientSettingsArgs(_t.Args):
    burst: _t.Held[int] = None
    qps: _t.Held[float] = None
    timeout: _t.Held[int] = None

class _KubeClientSettings_Keywords(TypedDict, total=False):
    burst: _t.One[int]
    qps: _t.One[float]
    timeout: _t.One[int]

class KubeClientSettingsArgsBuilder(_t.Builder[KubeClientSettingsArgs]):
    def __init__(self, base: _KubeClientSettings_Value = ..., /, **fields: Unpack[_KubeClientSettings_Keywords]) -> None: ...
    def burst(self, value: _t.One[int], /) -> Self: ...
    def qps(self, value: _t.One[float], /) -> Self: ...
    def timeout(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ProviderArgs(_t.Args):
    always_render: _t.Held[bool] = None
    cluster: _t.Held[str] = None
    cluster_identifier: _t.Held[str] = None
    context: _t.Held[str] = None
    delete_unreachable: _t.Held[bool] = None
    enable_config_map_mutable: _t.Held[bool] = None
    enable_patch_force: _t.Held[bool] = None
    enable_secret_mutable: _t.Held[bool] = None
    enable_server_side_apply: _t.Held[bool] = None
    helm_release_settings: _t.Held[HelmReleaseSettingsArgs] = None
    kube_client_settings: _t.Held[KubeClientSettingsArgs] = None
    kubeconfig: _t.Held[str] = None
    namespace: _t.Held[str] = None
    render_yaml_to_directory: _t.Held[str] = None
    skip_update_unreachable: _t.Held[bool] = None
    suppress_deprecation_warnings: _t.Held[bool] = None
    suppress_helm_hook_warnings: _t.Held[bool] = None
    upsert_existing_objects: _t.Held[bool] = None

class _Provider_Keywords(TypedDict, total=False):
    always_render: _t.One[bool]
    cluster: _t.One[str]
    cluster_identifier: _t.One[str]
    context: _t.One[str]
    delete_unreachable: _t.One[bool]
    enable_config_map_mutable: _t.One[bool]
    enable_patch_force: _t.One[bool]
    enable_secret_mutable: _t.One[bool]
    enable_server_side_apply: _t.One[bool]
    helm_release_settings: _t.One[_HelmReleaseSettings_Value]
    kube_client_settings: _t.One[_KubeClientSettings_Value]
    kubeconfig: _t.One[str]
    namespace: _t.One[str]
    render_yaml_to_directory: _t.One[str]
    skip_update_unreachable: _t.One[bool]
    suppress_deprecation_warnings: _t.One[bool]
    suppress_helm_hook_warnings: _t.One[bool]
    upsert_existing_objects: _t.One[bool]

class _Provider_Fields:
    def always_render(self, value: _t.One[bool], /) -> Self: ...
    def cluster(self, value: _t.One[str], /) -> Self: ...
    def cluster_identifier(self, value: _t.One[str], /) -> Self: ...
    def context(self, value: _t.One[str], /) -> Self: ...
    def delete_unreachable(self, value: _t.One[bool], /) -> Self: ...
    def enable_config_map_mutable(self, value: _t.One[bool], /) -> Self: ...
    def enable_patch_force(self, value: _t.One[bool], /) -> Self: ...
    def enable_secret_mutable(self, value: _t.One[bool], /) -> Self: ...
    def enable_server_side_apply(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def helm_release_settings(self, /, **fields: Unpack[_HelmReleaseSettings_Keywords]) -> HelmReleaseSettingsArgsBuilder: ...
    @_overload
    def helm_release_settings(self, value: _t.One[_HelmReleaseSettings_Value], /) -> Self: ...
    @_overload
    def kube_client_settings(self, /, **fields: Unpack[_KubeClientSettings_Keywords]) -> KubeClientSettingsArgsBuilder: ...
    @_overload
    def kube_client_settings(self, value: _t.One[_KubeClientSettings_Value], /) -> Self: ...
    def kubeconfig(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str], /) -> Self: ...
    def render_yaml_to_directory(self, value: _t.One[str], /) -> Self: ...
    def skip_update_unreachable(self, value: _t.One[bool], /) -> Self: ...
    def suppress_deprecation_warnings(self, value: _t.One[bool], /) -> Self: ...
    def suppress_helm_hook_warnings(self, value: _t.One[bool], /) -> Self: ...
    def upsert_existing_objects(self, value: _t.One[bool], /) -> Self: ...

class ProviderArgsBuilder(_Provider_Fields, _t.Builder[ProviderArgs]):
    def __init__(self, base: _Provider_Value = ..., /, **fields: Unpack[_Provider_Keywords]) -> None: ...

class _Provider_Factory(_t.BaseFactory):
    def __call__(self, name: str, args: _Provider_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Provider_Keywords]) -> ProviderResourceBuilder: ...

class ProviderResourceBuilder(_Provider_Fields, _t.ResourceBuilder[ProviderArgs, _sdk.Provider]): ...

_HelmReleaseSettings_Value: TypeAlias = HelmReleaseSettingsArgs | HelmReleaseSettingsArgsBuilder | _t.Data | _sdk.HelmReleaseSettingsArgs
_KubeClientSettings_Value: TypeAlias = KubeClientSettingsArgs | KubeClientSettingsArgsBuilder | _t.Data | _sdk.KubeClientSettingsArgs
_Provider_Value: TypeAlias = ProviderArgs | ProviderArgsBuilder | _t.Data | _sdk.ProviderArgs

provider: _Provider_Factory
