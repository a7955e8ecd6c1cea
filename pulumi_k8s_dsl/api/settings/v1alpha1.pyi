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
class PodPresetArgs(_t.Args):
    api_version: _t.Held[Literal["settings.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["PodPreset"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodPresetSpecArgs] = None

class _PodPreset_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["settings.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["PodPreset"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodPresetSpec_Value]

class _PodPreset_Fields:
    def api_version(self, value: _t.One[Literal["settings.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodPreset"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodPresetSpec_Keywords]) -> PodPresetSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodPresetSpec_Value], /) -> Self: ...

class PodPresetArgsBuilder(_PodPreset_Fields, _t.Builder[PodPresetArgs]):
    def __init__(self, base: _PodPreset_Value = ..., /, **fields: Unpack[_PodPreset_Keywords]) -> None: ...

class _PodPreset_Factory(_t.Factory[_sdk.settings.v1alpha1.PodPreset]):
    def __call__(self, name: str, args: _PodPreset_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodPreset_Keywords]) -> PodPresetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodPresetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["settings.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["PodPreset"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodPresetSpecArgs] = None

class PodPresetPatchArgsBuilder(_PodPreset_Fields, _t.Builder[PodPresetPatchArgs]):
    def __init__(self, base: _PodPreset_Value | PodPresetPatchArgs | PodPresetPatchArgsBuilder = ..., /, **fields: Unpack[_PodPreset_Keywords]) -> None: ...

class _PodPresetPatch_Factory(_t.Factory[_sdk.settings.v1alpha1.PodPresetPatch]):
    def __call__(self, name: str, args: _PodPreset_Value | PodPresetPatchArgs | PodPresetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodPreset_Keywords]) -> PodPresetPatchResourceBuilder: ...

class PodPresetResourceBuilder(_PodPreset_Fields, _t.ResourceBuilder[PodPresetArgs, _sdk.settings.v1alpha1.PodPreset]): ...
class PodPresetPatchResourceBuilder(_PodPreset_Fields, _t.ResourceBuilder[PodPresetPatchArgs, _sdk.settings.v1alpha1.PodPresetPatch]): ...

@_attrs.frozen(kw_only=True)
class PodPresetListArgs(_t.Args):
    api_version: _t.Held[Literal["settings.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[PodPresetArgs] = None
    kind: _t.Held[Literal["PodPresetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodPresetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["settings.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_PodPreset_Value]
    kind: _t.One[Literal["PodPresetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodPresetList_Fields:
    def api_version(self, value: _t.One[Literal["settings.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodPreset_Keywords]) -> PodPresetArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodPreset_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodPresetList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodPresetListArgsBuilder(_PodPresetList_Fields, _t.Builder[PodPresetListArgs]):
    def __init__(self, base: _PodPresetList_Value = ..., /, **fields: Unpack[_PodPresetList_Keywords]) -> None: ...

class _PodPresetList_Factory(_t.Factory[_sdk.settings.v1alpha1.PodPresetList]):
    def __call__(self, name: str, args: _PodPresetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodPresetList_Keywords]) -> PodPresetListResourceBuilder: ...

class PodPresetListResourceBuilder(_PodPresetList_Fields, _t.ResourceBuilder[PodPresetListArgs, _sdk.settings.v1alpha1.PodPresetList]): ...

@_attrs.frozen(kw_only=True)
class PodPresetSpecArgs(_t.Args):
    env: _t.HeldList[_core_v1.EnvVarArgs] = None
    env_from: _t.HeldList[_core_v1.EnvFromSourceArgs] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    volume_mounts: _t.HeldList[_core_v1.VolumeMountArgs] = None
    volumes: _t.HeldList[_core_v1.VolumeArgs] = None

class _PodPresetSpec_Keywords(TypedDict, total=False):
    env: _t.Many[_core_v1._EnvVar_Value]
    env_from: _t.Many[_core_v1._EnvFromSource_Value]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    volume_mounts: _t.Many[_core_v1._VolumeMount_Value]
    volumes: _t.Many[_core_v1._Volume_Value]

class PodPresetSpecArgsBuilder(_t.Builder[PodPresetSpecArgs]):
    def __init__(self, base: _PodPresetSpec_Value = ..., /, **fields: Unpack[_PodPresetSpec_Keywords]) -> None: ...
    @_overload
    def env(self, key: str | int = ..., /, **fields: Unpack[_core_v1._EnvVar_Keywords]) -> _core_v1.EnvVarArgsBuilder: ...
    @_overload
    def env(self, value: _t.Many[_core_v1._EnvVar_Value], /) -> Self: ...
    @_overload
    def env_from(self, /, **fields: Unpack[_core_v1._EnvFromSource_Keywords]) -> _core_v1.EnvFromSourceArgsBuilder: ...
    @_overload
    def env_from(self, value: _t.Many[_core_v1._EnvFromSource_Value], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def volume_mounts(self, key: str | int = ..., /, **fields: Unpack[_core_v1._VolumeMount_Keywords]) -> _core_v1.VolumeMountArgsBuilder: ...
    @_overload
    def volume_mounts(self, value: _t.Many[_core_v1._VolumeMount_Value], /) -> Self: ...
    @_overload
    def volumes(self, key: str | int = ..., /, **fields: Unpack[_core_v1._Volume_Keywords]) -> _core_v1.VolumeArgsBuilder: ...
    @_overload
    def volumes(self, value: _t.Many[_core_v1._Volume_Value], /) -> Self: ...

_PodPreset_Value: TypeAlias = PodPresetArgs | PodPresetArgsBuilder | _t.Data | _sdk.settings.v1alpha1.PodPresetArgs | _sdk.settings.v1alpha1.PodPresetPatchArgs | _sdk.settings.v1alpha1.PodPresetInitArgs
_PodPresetList_Value: TypeAlias = PodPresetListArgs | PodPresetListArgsBuilder | _t.Data | _sdk.settings.v1alpha1.PodPresetListArgs
_PodPresetSpec_Value: TypeAlias = PodPresetSpecArgs | PodPresetSpecArgsBuilder | _t.Data | _sdk.settings.v1alpha1.PodPresetSpecArgs | _sdk.settings.v1alpha1.PodPresetSpecPatchArgs

pod_preset: _PodPreset_Factory
pod_preset_list: _PodPresetList_Factory
pod_preset_patch: _PodPresetPatch_Factory
