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
class AWSElasticBlockStoreVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    partition: _t.Held[int] = None
    read_only: _t.Held[bool] = None
    volume_id: _t.Held[str] = None

class _AWSElasticBlockStoreVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    partition: _t.One[int]
    read_only: _t.One[bool]
    volume_id: _t.One[str]

class AWSElasticBlockStoreVolumeSourceArgsBuilder(_t.Builder[AWSElasticBlockStoreVolumeSourceArgs]):
    def __init__(self, base: _AWSElasticBlockStoreVolumeSource_Value = ..., /, **fields: Unpack[_AWSElasticBlockStoreVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def partition(self, value: _t.One[int], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def volume_id(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AffinityArgs(_t.Args):
    node_affinity: _t.Held[NodeAffinityArgs] = None
    pod_affinity: _t.Held[PodAffinityArgs] = None
    pod_anti_affinity: _t.Held[PodAntiAffinityArgs] = None

class _Affinity_Keywords(TypedDict, total=False):
    node_affinity: _t.One[_NodeAffinity_Value]
    pod_affinity: _t.One[_PodAffinity_Value]
    pod_anti_affinity: _t.One[_PodAntiAffinity_Value]

class AffinityArgsBuilder(_t.Builder[AffinityArgs]):
    def __init__(self, base: _Affinity_Value = ..., /, **fields: Unpack[_Affinity_Keywords]) -> None: ...
    @_overload
    def node_affinity(self, /, **fields: Unpack[_NodeAffinity_Keywords]) -> NodeAffinityArgsBuilder: ...
    @_overload
    def node_affinity(self, value: _t.One[_NodeAffinity_Value], /) -> Self: ...
    @_overload
    def pod_affinity(self, /, **fields: Unpack[_PodAffinity_Keywords]) -> PodAffinityArgsBuilder: ...
    @_overload
    def pod_affinity(self, value: _t.One[_PodAffinity_Value], /) -> Self: ...
    @_overload
    def pod_anti_affinity(self, /, **fields: Unpack[_PodAntiAffinity_Keywords]) -> PodAntiAffinityArgsBuilder: ...
    @_overload
    def pod_anti_affinity(self, value: _t.One[_PodAntiAffinity_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AppArmorProfileArgs(_t.Args):
    localhost_profile: _t.Held[str] = None
    type: _t.Held[Literal["Localhost", "RuntimeDefault", "Unconfined"]] = None

class _AppArmorProfile_Keywords(TypedDict, total=False):
    localhost_profile: _t.One[str]
    type: _t.One[Literal["Localhost", "RuntimeDefault", "Unconfined"] | _t.LateText]

class AppArmorProfileArgsBuilder(_t.Builder[AppArmorProfileArgs]):
    def __init__(self, base: _AppArmorProfile_Value = ..., /, **fields: Unpack[_AppArmorProfile_Keywords]) -> None: ...
    def localhost_profile(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[Literal["Localhost", "RuntimeDefault", "Unconfined"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AttachedVolumeArgs(_t.Args):
    device_path: _t.Held[str] = None
    name: _t.Held[str] = None

class _AttachedVolume_Keywords(TypedDict, total=False):
    device_path: _t.One[str]
    name: _t.One[str]

class AttachedVolumeArgsBuilder(_t.Builder[AttachedVolumeArgs]):
    def __init__(self, base: _AttachedVolume_Value = ..., /, **fields: Unpack[_AttachedVolume_Keywords]) -> None: ...
    def device_path(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AzureDiskVolumeSourceArgs(_t.Args):
    caching_mode: _t.Held[Literal["None", "ReadOnly", "ReadWrite"]] = None
    disk_name: _t.Held[str] = None
    disk_uri: _t.Held[str] = None
    fs_type: _t.Held[str] = None
    kind: _t.Held[Literal["Dedicated", "Managed", "Shared"]] = None
    read_only: _t.Held[bool] = None

class _AzureDiskVolumeSource_Keywords(TypedDict, total=False):
    caching_mode: _t.One[Literal["None", "ReadOnly", "ReadWrite"] | _t.LateText]
    disk_name: _t.One[str]
    disk_uri: _t.One[str]
    fs_type: _t.One[str]
    kind: _t.One[Literal["Dedicated", "Managed", "Shared"] | _t.LateText]
    read_only: _t.One[bool]

class AzureDiskVolumeSourceArgsBuilder(_t.Builder[AzureDiskVolumeSourceArgs]):
    def __init__(self, base: _AzureDiskVolumeSource_Value = ..., /, **fields: Unpack[_AzureDiskVolumeSource_Keywords]) -> None: ...
    def caching_mode(self, value: _t.One[Literal["None", "ReadOnly", "ReadWrite"] | _t.LateText], /) -> Self: ...
    def disk_name(self, value: _t.One[str], /) -> Self: ...
    def disk_uri(self, value: _t.One[str], /) -> Self: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Dedicated", "Managed", "Shared"] | _t.LateText], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AzureFilePersistentVolumeSourceArgs(_t.Args):
    read_only: _t.Held[bool] = None
    secret_name: _t.Held[str] = None
    secret_namespace: _t.Held[str] = None
    share_name: _t.Held[str] = None

class _AzureFilePersistentVolumeSource_Keywords(TypedDict, total=False):
    read_only: _t.One[bool]
    secret_name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]
    secret_namespace: _t.One[str]
    share_name: _t.One[str]

class AzureFilePersistentVolumeSourceArgsBuilder(_t.Builder[AzureFilePersistentVolumeSourceArgs]):
    def __init__(self, base: _AzureFilePersistentVolumeSource_Value = ..., /, **fields: Unpack[_AzureFilePersistentVolumeSource_Keywords]) -> None: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def secret_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    def secret_namespace(self, value: _t.One[str], /) -> Self: ...
    def share_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AzureFileVolumeSourceArgs(_t.Args):
    read_only: _t.Held[bool] = None
    secret_name: _t.Held[str] = None
    share_name: _t.Held[str] = None

class _AzureFileVolumeSource_Keywords(TypedDict, total=False):
    read_only: _t.One[bool]
    secret_name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]
    share_name: _t.One[str]

class AzureFileVolumeSourceArgsBuilder(_t.Builder[AzureFileVolumeSourceArgs]):
    def __init__(self, base: _AzureFileVolumeSource_Value = ..., /, **fields: Unpack[_AzureFileVolumeSource_Keywords]) -> None: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def secret_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    def share_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class BindingArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Binding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    target: _t.Held[ObjectReferenceArgs] = None

class _Binding_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["Binding"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    target: _t.One[_ObjectReference_Value]

class _Binding_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Binding"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def target(self, /, **fields: Unpack[_ObjectReference_Keywords]) -> ObjectReferenceArgsBuilder: ...
    @_overload
    def target(self, value: _t.One[_ObjectReference_Value], /) -> Self: ...

class BindingArgsBuilder(_Binding_Fields, _t.Builder[BindingArgs]):
    def __init__(self, base: _Binding_Value = ..., /, **fields: Unpack[_Binding_Keywords]) -> None: ...

class _Binding_Factory(_t.Factory[_sdk.core.v1.Binding]):
    def __call__(self, name: str, args: _Binding_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Binding_Keywords]) -> BindingResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class BindingPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Binding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    target: _t.Held[ObjectReferenceArgs] = None

class BindingPatchArgsBuilder(_Binding_Fields, _t.Builder[BindingPatchArgs]):
    def __init__(self, base: _Binding_Value | BindingPatchArgs | BindingPatchArgsBuilder = ..., /, **fields: Unpack[_Binding_Keywords]) -> None: ...

class _BindingPatch_Factory(_t.Factory[_sdk.core.v1.BindingPatch]):
    def __call__(self, name: str, args: _Binding_Value | BindingPatchArgs | BindingPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Binding_Keywords]) -> BindingPatchResourceBuilder: ...

class BindingResourceBuilder(_Binding_Fields, _t.ResourceBuilder[BindingArgs, _sdk.core.v1.Binding]): ...
class BindingPatchResourceBuilder(_Binding_Fields, _t.ResourceBuilder[BindingPatchArgs, _sdk.core.v1.BindingPatch]): ...

@_attrs.frozen(kw_only=True)
class CSIPersistentVolumeSourceArgs(_t.Args):
    controller_expand_secret_ref: _t.Held[SecretReferenceArgs] = None
    controller_publish_secret_ref: _t.Held[SecretReferenceArgs] = None
    driver: _t.Held[str] = None
    fs_type: _t.Held[str] = None
    node_expand_secret_ref: _t.Held[SecretReferenceArgs] = None
    node_publish_secret_ref: _t.Held[SecretReferenceArgs] = None
    node_stage_secret_ref: _t.Held[SecretReferenceArgs] = None
    read_only: _t.Held[bool] = None
    volume_attributes: _t.HeldMap[str] = None
    volume_handle: _t.Held[str] = None

class _CSIPersistentVolumeSource_Keywords(TypedDict, total=False):
    controller_expand_secret_ref: _t.One[_SecretReference_Value]
    controller_publish_secret_ref: _t.One[_SecretReference_Value]
    driver: _t.One[str]
    fs_type: _t.One[str]
    node_expand_secret_ref: _t.One[_SecretReference_Value]
    node_publish_secret_ref: _t.One[_SecretReference_Value]
    node_stage_secret_ref: _t.One[_SecretReference_Value]
    read_only: _t.One[bool]
    volume_attributes: _t.Entries[str]
    volume_handle: _t.One[str]

class CSIPersistentVolumeSourceArgsBuilder(_t.Builder[CSIPersistentVolumeSourceArgs]):
    def __init__(self, base: _CSIPersistentVolumeSource_Value = ..., /, **fields: Unpack[_CSIPersistentVolumeSource_Keywords]) -> None: ...
    @_overload
    def controller_expand_secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def controller_expand_secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    @_overload
    def controller_publish_secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def controller_publish_secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def node_expand_secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def node_expand_secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    @_overload
    def node_publish_secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def node_publish_secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    @_overload
    def node_stage_secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def node_stage_secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def volume_attributes(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def volume_handle(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CSIVolumeSourceArgs(_t.Args):
    driver: _t.Held[str] = None
    fs_type: _t.Held[str] = None
    node_publish_secret_ref: _t.Held[LocalObjectReferenceArgs] = None
    read_only: _t.Held[bool] = None
    volume_attributes: _t.HeldMap[str] = None

class _CSIVolumeSource_Keywords(TypedDict, total=False):
    driver: _t.One[str]
    fs_type: _t.One[str]
    node_publish_secret_ref: _t.One[_LocalObjectReference_Value]
    read_only: _t.One[bool]
    volume_attributes: _t.Entries[str]

class CSIVolumeSourceArgsBuilder(_t.Builder[CSIVolumeSourceArgs]):
    def __init__(self, base: _CSIVolumeSource_Value = ..., /, **fields: Unpack[_CSIVolumeSource_Keywords]) -> None: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def node_publish_secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def node_publish_secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def volume_attributes(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CapabilitiesArgs(_t.Args):
    add: _t.HeldList[str] = None
    drop: _t.HeldList[str] = None

class _Capabilities_Keywords(TypedDict, total=False):
    add: _t.Many[str]
    drop: _t.Many[str]

class CapabilitiesArgsBuilder(_t.Builder[CapabilitiesArgs]):
    def __init__(self, base: _Capabilities_Value = ..., /, **fields: Unpack[_Capabilities_Keywords]) -> None: ...
    def add(self, *items: _t.Many[str]) -> Self: ...
    def drop(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CephFSPersistentVolumeSourceArgs(_t.Args):
    monitors: _t.HeldList[str] = None
    path: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_file: _t.Held[str] = None
    secret_ref: _t.Held[SecretReferenceArgs] = None
    user: _t.Held[str] = None

class _CephFSPersistentVolumeSource_Keywords(TypedDict, total=False):
    monitors: _t.Many[str]
    path: _t.One[str]
    read_only: _t.One[bool]
    secret_file: _t.One[str]
    secret_ref: _t.One[_SecretReference_Value]
    user: _t.One[str]

class CephFSPersistentVolumeSourceArgsBuilder(_t.Builder[CephFSPersistentVolumeSourceArgs]):
    def __init__(self, base: _CephFSPersistentVolumeSource_Value = ..., /, **fields: Unpack[_CephFSPersistentVolumeSource_Keywords]) -> None: ...
    def monitors(self, *items: _t.Many[str]) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def secret_file(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    def user(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CephFSVolumeSourceArgs(_t.Args):
    monitors: _t.HeldList[str] = None
    path: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_file: _t.Held[str] = None
    secret_ref: _t.Held[LocalObjectReferenceArgs] = None
    user: _t.Held[str] = None

class _CephFSVolumeSource_Keywords(TypedDict, total=False):
    monitors: _t.Many[str]
    path: _t.One[str]
    read_only: _t.One[bool]
    secret_file: _t.One[str]
    secret_ref: _t.One[_LocalObjectReference_Value]
    user: _t.One[str]

class CephFSVolumeSourceArgsBuilder(_t.Builder[CephFSVolumeSourceArgs]):
    def __init__(self, base: _CephFSVolumeSource_Value = ..., /, **fields: Unpack[_CephFSVolumeSource_Keywords]) -> None: ...
    def monitors(self, *items: _t.Many[str]) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def secret_file(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...
    def user(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CinderPersistentVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[SecretReferenceArgs] = None
    volume_id: _t.Held[str] = None

class _CinderPersistentVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_SecretReference_Value]
    volume_id: _t.One[str]

class CinderPersistentVolumeSourceArgsBuilder(_t.Builder[CinderPersistentVolumeSourceArgs]):
    def __init__(self, base: _CinderPersistentVolumeSource_Value = ..., /, **fields: Unpack[_CinderPersistentVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    def volume_id(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CinderVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[LocalObjectReferenceArgs] = None
    volume_id: _t.Held[str] = None

class _CinderVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_LocalObjectReference_Value]
    volume_id: _t.One[str]

class CinderVolumeSourceArgsBuilder(_t.Builder[CinderVolumeSourceArgs]):
    def __init__(self, base: _CinderVolumeSource_Value = ..., /, **fields: Unpack[_CinderVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...
    def volume_id(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ClaimSourceArgs(_t.Args):
    resource_claim_name: _t.Held[str] = None
    resource_claim_template_name: _t.Held[str] = None

class _ClaimSource_Keywords(TypedDict, total=False):
    resource_claim_name: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]]
    resource_claim_template_name: _t.One[
        str | _t.Ref[_sdk.resource.v1.ResourceClaimTemplate | _sdk.resource.v1alpha1.ResourceClaimTemplate | _sdk.resource.v1alpha2.ResourceClaimTemplate | _sdk.resource.v1alpha3.ResourceClaimTemplate | _sdk.resource.v1beta1.ResourceClaimTemplate | _sdk.resource.v1beta2.ResourceClaimTemplate]
    ]

class ClaimSourceArgsBuilder(_t.Builder[ClaimSourceArgs]):
    def __init__(self, base: _ClaimSource_Value = ..., /, **fields: Unpack[_ClaimSource_Keywords]) -> None: ...
    def resource_claim_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]], /) -> Self: ...
    def resource_claim_template_name(
        self, value: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaimTemplate | _sdk.resource.v1alpha1.ResourceClaimTemplate | _sdk.resource.v1alpha2.ResourceClaimTemplate | _sdk.resource.v1alpha3.ResourceClaimTemplate | _sdk.resource.v1beta1.ResourceClaimTemplate | _sdk.resource.v1beta2.ResourceClaimTemplate]], /
    ) -> Self: ...

@_attrs.frozen(kw_only=True)
class ClientIPConfigArgs(_t.Args):
    timeout_seconds: _t.Held[int] = None

class _ClientIPConfig_Keywords(TypedDict, total=False):
    timeout_seconds: _t.One[int]

class ClientIPConfigArgsBuilder(_t.Builder[ClientIPConfigArgs]):
    def __init__(self, base: _ClientIPConfig_Value = ..., /, **fields: Unpack[_ClientIPConfig_Keywords]) -> None: ...
    def timeout_seconds(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ClusterTrustBundleProjectionArgs(_t.Args):
    label_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None
    path: _t.Held[str] = None
    signer_name: _t.Held[str] = None
    user: _t.Held[int] = None

class _ClusterTrustBundleProjection_Keywords(TypedDict, total=False):
    label_selector: _t.One[_meta_v1._LabelSelector_Value]
    name: _t.One[str]
    optional: _t.One[bool]
    path: _t.One[str]
    signer_name: _t.One[str]
    user: _t.One[int]

class ClusterTrustBundleProjectionArgsBuilder(_t.Builder[ClusterTrustBundleProjectionArgs]):
    def __init__(self, base: _ClusterTrustBundleProjection_Value = ..., /, **fields: Unpack[_ClusterTrustBundleProjection_Keywords]) -> None: ...
    @_overload
    def label_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def label_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def signer_name(self, value: _t.One[str], /) -> Self: ...
    def user(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ConfigMapArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    binary_data: _t.HeldMap[str] = None
    data: _t.HeldMap[str] = None
    immutable: _t.Held[bool] = None
    kind: _t.Held[Literal["ConfigMap"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None

class _ConfigMap_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    binary_data: _t.Entries[str]
    data: _t.Entries[str]
    immutable: _t.One[bool]
    kind: _t.One[Literal["ConfigMap"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]

class _ConfigMap_Fields(_t.DataShortcuts):
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def binary_data(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def data(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def immutable(self, value: _t.One[bool], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ConfigMap"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...

class ConfigMapArgsBuilder(_ConfigMap_Fields, _t.Builder[ConfigMapArgs]):
    def __init__(self, base: _ConfigMap_Value = ..., /, **fields: Unpack[_ConfigMap_Keywords]) -> None: ...

class _ConfigMap_Factory(_t.Factory[_sdk.core.v1.ConfigMap]):
    def __call__(self, name: str, args: _ConfigMap_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ConfigMap_Keywords]) -> ConfigMapResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ConfigMapPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    binary_data: _t.HeldMap[str] = None
    data: _t.HeldMap[str] = None
    immutable: _t.Held[bool] = None
    kind: _t.Held[Literal["ConfigMap"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None

class ConfigMapPatchArgsBuilder(_ConfigMap_Fields, _t.Builder[ConfigMapPatchArgs]):
    def __init__(self, base: _ConfigMap_Value | ConfigMapPatchArgs | ConfigMapPatchArgsBuilder = ..., /, **fields: Unpack[_ConfigMap_Keywords]) -> None: ...

class _ConfigMapPatch_Factory(_t.Factory[_sdk.core.v1.ConfigMapPatch]):
    def __call__(self, name: str, args: _ConfigMap_Value | ConfigMapPatchArgs | ConfigMapPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ConfigMap_Keywords]) -> ConfigMapPatchResourceBuilder: ...

class ConfigMapResourceBuilder(_ConfigMap_Fields, _t.ResourceBuilder[ConfigMapArgs, _sdk.core.v1.ConfigMap]): ...
class ConfigMapPatchResourceBuilder(_ConfigMap_Fields, _t.ResourceBuilder[ConfigMapPatchArgs, _sdk.core.v1.ConfigMapPatch]): ...

@_attrs.frozen(kw_only=True)
class ConfigMapEnvSourceArgs(_t.Args):
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None

class _ConfigMapEnvSource_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]]
    optional: _t.One[bool]

class ConfigMapEnvSourceArgsBuilder(_t.Builder[ConfigMapEnvSourceArgs]):
    def __init__(self, base: _ConfigMapEnvSource_Value = ..., /, **fields: Unpack[_ConfigMapEnvSource_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ConfigMapKeySelectorArgs(_t.Args):
    key: _t.Held[str] = None
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None

class _ConfigMapKeySelector_Keywords(TypedDict, total=False):
    key: _t.One[str]
    name: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]]
    optional: _t.One[bool]

class ConfigMapKeySelectorArgsBuilder(_t.Builder[ConfigMapKeySelectorArgs]):
    def __init__(self, base: _ConfigMapKeySelector_Value = ..., /, **fields: Unpack[_ConfigMapKeySelector_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ConfigMapListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[ConfigMapArgs] = None
    kind: _t.Held[Literal["ConfigMapList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ConfigMapList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_ConfigMap_Value]
    kind: _t.One[Literal["ConfigMapList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ConfigMapList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ConfigMap_Keywords]) -> ConfigMapArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ConfigMap_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ConfigMapList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ConfigMapListArgsBuilder(_ConfigMapList_Fields, _t.Builder[ConfigMapListArgs]):
    def __init__(self, base: _ConfigMapList_Value = ..., /, **fields: Unpack[_ConfigMapList_Keywords]) -> None: ...

class _ConfigMapList_Factory(_t.Factory[_sdk.core.v1.ConfigMapList]):
    def __call__(self, name: str, args: _ConfigMapList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ConfigMapList_Keywords]) -> ConfigMapListResourceBuilder: ...

class ConfigMapListResourceBuilder(_ConfigMapList_Fields, _t.ResourceBuilder[ConfigMapListArgs, _sdk.core.v1.ConfigMapList]): ...

@_attrs.frozen(kw_only=True)
class ConfigMapNodeConfigSourceArgs(_t.Args):
    kubelet_config_key: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    resource_version: _t.Held[str] = None
    uid: _t.Held[str] = None

class _ConfigMapNodeConfigSource_Keywords(TypedDict, total=False):
    kubelet_config_key: _t.One[str]
    name: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    resource_version: _t.One[str]
    uid: _t.One[str]

class ConfigMapNodeConfigSourceArgsBuilder(_t.Builder[ConfigMapNodeConfigSourceArgs]):
    def __init__(self, base: _ConfigMapNodeConfigSource_Value = ..., /, **fields: Unpack[_ConfigMapNodeConfigSource_Keywords]) -> None: ...
    def kubelet_config_key(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def resource_version(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ConfigMapProjectionArgs(_t.Args):
    items: _t.HeldList[KeyToPathArgs] = None
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None

class _ConfigMapProjection_Keywords(TypedDict, total=False):
    items: _t.Many[_KeyToPath_Value]
    name: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]]
    optional: _t.One[bool]

class ConfigMapProjectionArgsBuilder(_t.Builder[ConfigMapProjectionArgs]):
    def __init__(self, base: _ConfigMapProjection_Value = ..., /, **fields: Unpack[_ConfigMapProjection_Keywords]) -> None: ...
    @_overload
    def items(self, /, **fields: Unpack[_KeyToPath_Keywords]) -> KeyToPathArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_KeyToPath_Value], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ConfigMapVolumeSourceArgs(_t.Args):
    default_mode: _t.Held[int] = None
    default_user: _t.Held[int] = None
    items: _t.HeldList[KeyToPathArgs] = None
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None

class _ConfigMapVolumeSource_Keywords(TypedDict, total=False):
    default_mode: _t.One[int]
    default_user: _t.One[int]
    items: _t.Many[_KeyToPath_Value]
    name: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]]
    optional: _t.One[bool]

class ConfigMapVolumeSourceArgsBuilder(_t.Builder[ConfigMapVolumeSourceArgs]):
    def __init__(self, base: _ConfigMapVolumeSource_Value = ..., /, **fields: Unpack[_ConfigMapVolumeSource_Keywords]) -> None: ...
    def default_mode(self, value: _t.One[int], /) -> Self: ...
    def default_user(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_KeyToPath_Keywords]) -> KeyToPathArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_KeyToPath_Value], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.ConfigMap]], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerArgs(_t.Args):
    args: _t.HeldList[str] = None
    command: _t.HeldList[str] = None
    env: _t.HeldList[EnvVarArgs] = None
    env_from: _t.HeldList[EnvFromSourceArgs] = None
    image: _t.Held[str] = None
    image_pull_policy: _t.Held[Literal["Always", "IfNotPresent", "Never"]] = None
    lifecycle: _t.Held[LifecycleArgs] = None
    liveness_probe: _t.Held[ProbeArgs] = None
    name: _t.Held[str] = None
    ports: _t.HeldList[ContainerPortArgs] = None
    readiness_probe: _t.Held[ProbeArgs] = None
    resize_policy: _t.HeldList[ContainerResizePolicyArgs] = None
    resources: _t.Held[ResourceRequirementsArgs] = None
    restart_policy: _t.Held[str] = None
    restart_policy_rules: _t.HeldList[ContainerRestartRuleArgs] = None
    security_context: _t.Held[SecurityContextArgs] = None
    startup_probe: _t.Held[ProbeArgs] = None
    stdin: _t.Held[bool] = None
    stdin_once: _t.Held[bool] = None
    termination_message_path: _t.Held[str] = None
    termination_message_policy: _t.Held[Literal["FallbackToLogsOnError", "File"]] = None
    tty: _t.Held[bool] = None
    volume_devices: _t.HeldList[VolumeDeviceArgs] = None
    volume_mounts: _t.HeldList[VolumeMountArgs] = None
    working_dir: _t.Held[str] = None

class _Container_Keywords(TypedDict, total=False):
    args: _t.Many[str]
    command: _t.Many[str]
    env: _t.Many[_EnvVar_Value]
    env_from: _t.Many[_EnvFromSource_Value | _t.Ref[_sdk.core.v1.ConfigMap | _sdk.core.v1.Secret]]
    image: _t.One[str]
    image_pull_policy: _t.One[Literal["Always", "IfNotPresent", "Never"] | _t.LateText]
    lifecycle: _t.One[_Lifecycle_Value]
    liveness_probe: _t.One[_Probe_Value]
    name: _t.One[str]
    ports: _t.Many[_ContainerPort_Value]
    readiness_probe: _t.One[_Probe_Value]
    resize_policy: _t.Many[_ContainerResizePolicy_Value]
    resources: _t.One[_ResourceRequirements_Value]
    restart_policy: _t.One[str]
    restart_policy_rules: _t.Many[_ContainerRestartRule_Value]
    security_context: _t.One[_SecurityContext_Value]
    startup_probe: _t.One[_Probe_Value]
    stdin: _t.One[bool]
    stdin_once: _t.One[bool]
    termination_message_path: _t.One[str]
    termination_message_policy: _t.One[Literal["FallbackToLogsOnError", "File"] | _t.LateText]
    tty: _t.One[bool]
    volume_devices: _t.Many[_VolumeDevice_Value]
    volume_mounts: _t.Many[_VolumeMount_Value]
    working_dir: _t.One[str]

class ContainerArgsBuilder(_t.ContainerShortcuts, _t.Builder[ContainerArgs]):
    def __init__(self, base: _Container_Value = ..., /, **fields: Unpack[_Container_Keywords]) -> None: ...
    def args(self, *items: _t.Many[str]) -> Self: ...
    def command(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def env(self, key: str | int = ..., /, **fields: Unpack[_EnvVar_Keywords]) -> EnvVarArgsBuilder: ...
    @_overload
    def env(self, value: _t.Many[_EnvVar_Value], /) -> Self: ...
    @_overload
    def env_from(self, /, **fields: Unpack[_EnvFromSource_Keywords]) -> EnvFromSourceArgsBuilder: ...
    @_overload
    def env_from(self, value: _t.Many[_EnvFromSource_Value | _t.Ref[_sdk.core.v1.ConfigMap | _sdk.core.v1.Secret]], /) -> Self: ...
    def image(self, value: _t.One[str], /) -> Self: ...
    def image_pull_policy(self, value: _t.One[Literal["Always", "IfNotPresent", "Never"] | _t.LateText], /) -> Self: ...
    @_overload
    def lifecycle(self, /, **fields: Unpack[_Lifecycle_Keywords]) -> LifecycleArgsBuilder: ...
    @_overload
    def lifecycle(self, value: _t.One[_Lifecycle_Value], /) -> Self: ...
    @_overload
    def liveness_probe(self, /, **fields: Unpack[_Probe_Keywords]) -> ProbeArgsBuilder: ...
    @_overload
    def liveness_probe(self, value: _t.One[_Probe_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def ports(self, key: str | int = ..., /, **fields: Unpack[_ContainerPort_Keywords]) -> ContainerPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_ContainerPort_Value], /) -> Self: ...
    @_overload
    def readiness_probe(self, /, **fields: Unpack[_Probe_Keywords]) -> ProbeArgsBuilder: ...
    @_overload
    def readiness_probe(self, value: _t.One[_Probe_Value], /) -> Self: ...
    @_overload
    def resize_policy(self, /, **fields: Unpack[_ContainerResizePolicy_Keywords]) -> ContainerResizePolicyArgsBuilder: ...
    @_overload
    def resize_policy(self, value: _t.Many[_ContainerResizePolicy_Value], /) -> Self: ...
    @_overload
    def resources(self, /, **fields: Unpack[_ResourceRequirements_Keywords]) -> ResourceRequirementsArgsBuilder: ...
    @_overload
    def resources(self, value: _t.One[_ResourceRequirements_Value], /) -> Self: ...
    def restart_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def restart_policy_rules(self, /, **fields: Unpack[_ContainerRestartRule_Keywords]) -> ContainerRestartRuleArgsBuilder: ...
    @_overload
    def restart_policy_rules(self, value: _t.Many[_ContainerRestartRule_Value], /) -> Self: ...
    @_overload
    def security_context(self, /, **fields: Unpack[_SecurityContext_Keywords]) -> SecurityContextArgsBuilder: ...
    @_overload
    def security_context(self, value: _t.One[_SecurityContext_Value], /) -> Self: ...
    @_overload
    def startup_probe(self, /, **fields: Unpack[_Probe_Keywords]) -> ProbeArgsBuilder: ...
    @_overload
    def startup_probe(self, value: _t.One[_Probe_Value], /) -> Self: ...
    def stdin(self, value: _t.One[bool], /) -> Self: ...
    def stdin_once(self, value: _t.One[bool], /) -> Self: ...
    def termination_message_path(self, value: _t.One[str], /) -> Self: ...
    def termination_message_policy(self, value: _t.One[Literal["FallbackToLogsOnError", "File"] | _t.LateText], /) -> Self: ...
    def tty(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def volume_devices(self, key: str | int = ..., /, **fields: Unpack[_VolumeDevice_Keywords]) -> VolumeDeviceArgsBuilder: ...
    @_overload
    def volume_devices(self, value: _t.Many[_VolumeDevice_Value], /) -> Self: ...
    @_overload
    def volume_mounts(self, key: str | int = ..., /, **fields: Unpack[_VolumeMount_Keywords]) -> VolumeMountArgsBuilder: ...
    @_overload
    def volume_mounts(self, value: _t.Many[_VolumeMount_Value], /) -> Self: ...
    def working_dir(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerExtendedResourceRequestArgs(_t.Args):
    container_name: _t.Held[str] = None
    request_name: _t.Held[str] = None
    resource_name: _t.Held[str] = None

class _ContainerExtendedResourceRequest_Keywords(TypedDict, total=False):
    container_name: _t.One[str]
    request_name: _t.One[str]
    resource_name: _t.One[str]

class ContainerExtendedResourceRequestArgsBuilder(_t.Builder[ContainerExtendedResourceRequestArgs]):
    def __init__(self, base: _ContainerExtendedResourceRequest_Value = ..., /, **fields: Unpack[_ContainerExtendedResourceRequest_Keywords]) -> None: ...
    def container_name(self, value: _t.One[str], /) -> Self: ...
    def request_name(self, value: _t.One[str], /) -> Self: ...
    def resource_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerImageArgs(_t.Args):
    names: _t.HeldList[str] = None
    size_bytes: _t.Held[int] = None

class _ContainerImage_Keywords(TypedDict, total=False):
    names: _t.Many[str]
    size_bytes: _t.One[int]

class ContainerImageArgsBuilder(_t.Builder[ContainerImageArgs]):
    def __init__(self, base: _ContainerImage_Value = ..., /, **fields: Unpack[_ContainerImage_Keywords]) -> None: ...
    def names(self, *items: _t.Many[str]) -> Self: ...
    def size_bytes(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerPortArgs(_t.Args):
    container_port: _t.Held[int] = None
    host_ip: _t.Held[str] = None
    host_port: _t.Held[int] = None
    name: _t.Held[str] = None
    protocol: _t.Held[Literal["SCTP", "TCP", "UDP"]] = None

class _ContainerPort_Keywords(TypedDict, total=False):
    container_port: _t.One[int]
    host_ip: _t.One[str]
    host_port: _t.One[int]
    name: _t.One[str]
    protocol: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText]

class ContainerPortArgsBuilder(_t.Builder[ContainerPortArgs]):
    def __init__(self, base: _ContainerPort_Value = ..., /, **fields: Unpack[_ContainerPort_Keywords]) -> None: ...
    def container_port(self, value: _t.One[int], /) -> Self: ...
    def host_ip(self, value: _t.One[str], /) -> Self: ...
    def host_port(self, value: _t.One[int], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def protocol(self, value: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerResizePolicyArgs(_t.Args):
    resource_name: _t.Held[str] = None
    restart_policy: _t.Held[str] = None

class _ContainerResizePolicy_Keywords(TypedDict, total=False):
    resource_name: _t.One[str]
    restart_policy: _t.One[str]

class ContainerResizePolicyArgsBuilder(_t.Builder[ContainerResizePolicyArgs]):
    def __init__(self, base: _ContainerResizePolicy_Value = ..., /, **fields: Unpack[_ContainerResizePolicy_Keywords]) -> None: ...
    def resource_name(self, value: _t.One[str], /) -> Self: ...
    def restart_policy(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerRestartRuleArgs(_t.Args):
    action: _t.Held[str] = None
    exit_codes: _t.Held[ContainerRestartRuleOnExitCodesArgs] = None

class _ContainerRestartRule_Keywords(TypedDict, total=False):
    action: _t.One[str]
    exit_codes: _t.One[_ContainerRestartRuleOnExitCodes_Value]

class ContainerRestartRuleArgsBuilder(_t.Builder[ContainerRestartRuleArgs]):
    def __init__(self, base: _ContainerRestartRule_Value = ..., /, **fields: Unpack[_ContainerRestartRule_Keywords]) -> None: ...
    def action(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def exit_codes(self, /, **fields: Unpack[_ContainerRestartRuleOnExitCodes_Keywords]) -> ContainerRestartRuleOnExitCodesArgsBuilder: ...
    @_overload
    def exit_codes(self, value: _t.One[_ContainerRestartRuleOnExitCodes_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerRestartRuleOnExitCodesArgs(_t.Args):
    operator: _t.Held[str] = None
    values: _t.HeldList[int] = None

class _ContainerRestartRuleOnExitCodes_Keywords(TypedDict, total=False):
    operator: _t.One[str]
    values: _t.Many[int]

class ContainerRestartRuleOnExitCodesArgsBuilder(_t.Builder[ContainerRestartRuleOnExitCodesArgs]):
    def __init__(self, base: _ContainerRestartRuleOnExitCodes_Value = ..., /, **fields: Unpack[_ContainerRestartRuleOnExitCodes_Keywords]) -> None: ...
    def operator(self, value: _t.One[str], /) -> Self: ...
    def values(self, *items: _t.Many[int]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerStateArgs(_t.Args):
    running: _t.Held[ContainerStateRunningArgs] = None
    terminated: _t.Held[ContainerStateTerminatedArgs] = None
    waiting: _t.Held[ContainerStateWaitingArgs] = None

class _ContainerState_Keywords(TypedDict, total=False):
    running: _t.One[_ContainerStateRunning_Value]
    terminated: _t.One[_ContainerStateTerminated_Value]
    waiting: _t.One[_ContainerStateWaiting_Value]

class ContainerStateArgsBuilder(_t.Builder[ContainerStateArgs]):
    def __init__(self, base: _ContainerState_Value = ..., /, **fields: Unpack[_ContainerState_Keywords]) -> None: ...
    @_overload
    def running(self, /, **fields: Unpack[_ContainerStateRunning_Keywords]) -> ContainerStateRunningArgsBuilder: ...
    @_overload
    def running(self, value: _t.One[_ContainerStateRunning_Value], /) -> Self: ...
    @_overload
    def terminated(self, /, **fields: Unpack[_ContainerStateTerminated_Keywords]) -> ContainerStateTerminatedArgsBuilder: ...
    @_overload
    def terminated(self, value: _t.One[_ContainerStateTerminated_Value], /) -> Self: ...
    @_overload
    def waiting(self, /, **fields: Unpack[_ContainerStateWaiting_Keywords]) -> ContainerStateWaitingArgsBuilder: ...
    @_overload
    def waiting(self, value: _t.One[_ContainerStateWaiting_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerStateRunningArgs(_t.Args):
    started_at: _t.Held[str] = None

class _ContainerStateRunning_Keywords(TypedDict, total=False):
    started_at: _t.One[_t.Time]

class ContainerStateRunningArgsBuilder(_t.Builder[ContainerStateRunningArgs]):
    def __init__(self, base: _ContainerStateRunning_Value = ..., /, **fields: Unpack[_ContainerStateRunning_Keywords]) -> None: ...
    def started_at(self, value: _t.One[_t.Time], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerStateTerminatedArgs(_t.Args):
    container_id: _t.Held[str] = None
    exit_code: _t.Held[int] = None
    finished_at: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    signal: _t.Held[int] = None
    started_at: _t.Held[str] = None

class _ContainerStateTerminated_Keywords(TypedDict, total=False):
    container_id: _t.One[str]
    exit_code: _t.One[int]
    finished_at: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    signal: _t.One[int]
    started_at: _t.One[_t.Time]

class ContainerStateTerminatedArgsBuilder(_t.Builder[ContainerStateTerminatedArgs]):
    def __init__(self, base: _ContainerStateTerminated_Value = ..., /, **fields: Unpack[_ContainerStateTerminated_Keywords]) -> None: ...
    def container_id(self, value: _t.One[str], /) -> Self: ...
    def exit_code(self, value: _t.One[int], /) -> Self: ...
    def finished_at(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def signal(self, value: _t.One[int], /) -> Self: ...
    def started_at(self, value: _t.One[_t.Time], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerStateWaitingArgs(_t.Args):
    message: _t.Held[str] = None
    reason: _t.Held[str] = None

class _ContainerStateWaiting_Keywords(TypedDict, total=False):
    message: _t.One[str]
    reason: _t.One[str]

class ContainerStateWaitingArgsBuilder(_t.Builder[ContainerStateWaitingArgs]):
    def __init__(self, base: _ContainerStateWaiting_Value = ..., /, **fields: Unpack[_ContainerStateWaiting_Keywords]) -> None: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerStatusArgs(_t.Args):
    allocated_resources: _t.HeldMap[_t.Quantity] = None
    allocated_resources_status: _t.HeldList[ResourceStatusArgs] = None
    container_id: _t.Held[str] = None
    image: _t.Held[str] = None
    image_id: _t.Held[str] = None
    last_state: _t.Held[ContainerStateArgs] = None
    name: _t.Held[str] = None
    ready: _t.Held[bool] = None
    resources: _t.Held[ResourceRequirementsArgs] = None
    restart_count: _t.Held[int] = None
    started: _t.Held[bool] = None
    state: _t.Held[ContainerStateArgs] = None
    stop_signal: _t.Held[
        Literal[
            "SIGABRT",
            "SIGALRM",
            "SIGBUS",
            "SIGCHLD",
            "SIGCLD",
            "SIGCONT",
            "SIGFPE",
            "SIGHUP",
            "SIGILL",
            "SIGINT",
            "SIGIO",
            "SIGIOT",
            "SIGKILL",
            "SIGPIPE",
            "SIGPOLL",
            "SIGPROF",
            "SIGPWR",
            "SIGQUIT",
            "SIGRTMAX",
            "SIGRTMAX-1",
            "SIGRTMAX-10",
            "SIGRTMAX-11",
            "SIGRTMAX-12",
            "SIGRTMAX-13",
            "SIGRTMAX-14",
            "SIGRTMAX-2",
            "SIGRTMAX-3",
            "SIGRTMAX-4",
            "SIGRTMAX-5",
            "SIGRTMAX-6",
            "SIGRTMAX-7",
            "SIGRTMAX-8",
            "SIGRTMAX-9",
            "SIGRTMIN",
            "SIGRTMIN+1",
            "SIGRTMIN+10",
            "SIGRTMIN+11",
            "SIGRTMIN+12",
            "SIGRTMIN+13",
            "SIGRTMIN+14",
            "SIGRTMIN+15",
            "SIGRTMIN+2",
            "SIGRTMIN+3",
            "SIGRTMIN+4",
            "SIGRTMIN+5",
            "SIGRTMIN+6",
            "SIGRTMIN+7",
            "SIGRTMIN+8",
            "SIGRTMIN+9",
            "SIGSEGV",
            "SIGSTKFLT",
            "SIGSTOP",
            "SIGSYS",
            "SIGTERM",
            "SIGTRAP",
            "SIGTSTP",
            "SIGTTIN",
            "SIGTTOU",
            "SIGURG",
            "SIGUSR1",
            "SIGUSR2",
            "SIGVTALRM",
            "SIGWINCH",
            "SIGXCPU",
            "SIGXFSZ",
        ]
    ] = None
    user: _t.Held[ContainerUserArgs] = None
    volume_mounts: _t.HeldList[VolumeMountStatusArgs] = None

class _ContainerStatus_Keywords(TypedDict, total=False):
    allocated_resources: _t.Entries[_t.Quantity]
    allocated_resources_status: _t.Many[_ResourceStatus_Value]
    container_id: _t.One[str]
    image: _t.One[str]
    image_id: _t.One[str]
    last_state: _t.One[_ContainerState_Value]
    name: _t.One[str]
    ready: _t.One[bool]
    resources: _t.One[_ResourceRequirements_Value]
    restart_count: _t.One[int]
    started: _t.One[bool]
    state: _t.One[_ContainerState_Value]
    stop_signal: _t.One[
        Literal[
            "SIGABRT",
            "SIGALRM",
            "SIGBUS",
            "SIGCHLD",
            "SIGCLD",
            "SIGCONT",
            "SIGFPE",
            "SIGHUP",
            "SIGILL",
            "SIGINT",
            "SIGIO",
            "SIGIOT",
            "SIGKILL",
            "SIGPIPE",
            "SIGPOLL",
            "SIGPROF",
            "SIGPWR",
            "SIGQUIT",
            "SIGRTMAX",
            "SIGRTMAX-1",
            "SIGRTMAX-10",
            "SIGRTMAX-11",
            "SIGRTMAX-12",
            "SIGRTMAX-13",
            "SIGRTMAX-14",
            "SIGRTMAX-2",
            "SIGRTMAX-3",
            "SIGRTMAX-4",
            "SIGRTMAX-5",
            "SIGRTMAX-6",
            "SIGRTMAX-7",
            "SIGRTMAX-8",
            "SIGRTMAX-9",
            "SIGRTMIN",
            "SIGRTMIN+1",
            "SIGRTMIN+10",
            "SIGRTMIN+11",
            "SIGRTMIN+12",
            "SIGRTMIN+13",
            "SIGRTMIN+14",
            "SIGRTMIN+15",
            "SIGRTMIN+2",
            "SIGRTMIN+3",
            "SIGRTMIN+4",
            "SIGRTMIN+5",
            "SIGRTMIN+6",
            "SIGRTMIN+7",
            "SIGRTMIN+8",
            "SIGRTMIN+9",
            "SIGSEGV",
            "SIGSTKFLT",
            "SIGSTOP",
            "SIGSYS",
            "SIGTERM",
            "SIGTRAP",
            "SIGTSTP",
            "SIGTTIN",
            "SIGTTOU",
            "SIGURG",
            "SIGUSR1",
            "SIGUSR2",
            "SIGVTALRM",
            "SIGWINCH",
            "SIGXCPU",
            "SIGXFSZ",
        ]
        | _t.LateText
    ]
    user: _t.One[_ContainerUser_Value]
    volume_mounts: _t.Many[_VolumeMountStatus_Value]

class ContainerStatusArgsBuilder(_t.Builder[ContainerStatusArgs]):
    def __init__(self, base: _ContainerStatus_Value = ..., /, **fields: Unpack[_ContainerStatus_Keywords]) -> None: ...
    def allocated_resources(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    @_overload
    def allocated_resources_status(self, key: str | int = ..., /, **fields: Unpack[_ResourceStatus_Keywords]) -> ResourceStatusArgsBuilder: ...
    @_overload
    def allocated_resources_status(self, value: _t.Many[_ResourceStatus_Value], /) -> Self: ...
    def container_id(self, value: _t.One[str], /) -> Self: ...
    def image(self, value: _t.One[str], /) -> Self: ...
    def image_id(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def last_state(self, /, **fields: Unpack[_ContainerState_Keywords]) -> ContainerStateArgsBuilder: ...
    @_overload
    def last_state(self, value: _t.One[_ContainerState_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def ready(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def resources(self, /, **fields: Unpack[_ResourceRequirements_Keywords]) -> ResourceRequirementsArgsBuilder: ...
    @_overload
    def resources(self, value: _t.One[_ResourceRequirements_Value], /) -> Self: ...
    def restart_count(self, value: _t.One[int], /) -> Self: ...
    def started(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def state(self, /, **fields: Unpack[_ContainerState_Keywords]) -> ContainerStateArgsBuilder: ...
    @_overload
    def state(self, value: _t.One[_ContainerState_Value], /) -> Self: ...
    def stop_signal(
        self,
        value: _t.One[
            Literal[
                "SIGABRT",
                "SIGALRM",
                "SIGBUS",
                "SIGCHLD",
                "SIGCLD",
                "SIGCONT",
                "SIGFPE",
                "SIGHUP",
                "SIGILL",
                "SIGINT",
                "SIGIO",
                "SIGIOT",
                "SIGKILL",
                "SIGPIPE",
                "SIGPOLL",
                "SIGPROF",
                "SIGPWR",
                "SIGQUIT",
                "SIGRTMAX",
                "SIGRTMAX-1",
                "SIGRTMAX-10",
                "SIGRTMAX-11",
                "SIGRTMAX-12",
                "SIGRTMAX-13",
                "SIGRTMAX-14",
                "SIGRTMAX-2",
                "SIGRTMAX-3",
                "SIGRTMAX-4",
                "SIGRTMAX-5",
                "SIGRTMAX-6",
                "SIGRTMAX-7",
                "SIGRTMAX-8",
                "SIGRTMAX-9",
                "SIGRTMIN",
                "SIGRTMIN+1",
                "SIGRTMIN+10",
                "SIGRTMIN+11",
                "SIGRTMIN+12",
                "SIGRTMIN+13",
                "SIGRTMIN+14",
                "SIGRTMIN+15",
                "SIGRTMIN+2",
                "SIGRTMIN+3",
                "SIGRTMIN+4",
                "SIGRTMIN+5",
                "SIGRTMIN+6",
                "SIGRTMIN+7",
                "SIGRTMIN+8",
                "SIGRTMIN+9",
                "SIGSEGV",
                "SIGSTKFLT",
                "SIGSTOP",
                "SIGSYS",
                "SIGTERM",
                "SIGTRAP",
                "SIGTSTP",
                "SIGTTIN",
                "SIGTTOU",
                "SIGURG",
                "SIGUSR1",
                "SIGUSR2",
                "SIGVTALRM",
                "SIGWINCH",
                "SIGXCPU",
                "SIGXFSZ",
            ]
            | _t.LateText
        ],
        /,
    ) -> Self: ...
    @_overload
    def user(self, /, **fields: Unpack[_ContainerUser_Keywords]) -> ContainerUserArgsBuilder: ...
    @_overload
    def user(self, value: _t.One[_ContainerUser_Value], /) -> Self: ...
    @_overload
    def volume_mounts(self, key: str | int = ..., /, **fields: Unpack[_VolumeMountStatus_Keywords]) -> VolumeMountStatusArgsBuilder: ...
    @_overload
    def volume_mounts(self, value: _t.Many[_VolumeMountStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ContainerUserArgs(_t.Args):
    linux: _t.Held[LinuxContainerUserArgs] = None

class _ContainerUser_Keywords(TypedDict, total=False):
    linux: _t.One[_LinuxContainerUser_Value]

class ContainerUserArgsBuilder(_t.Builder[ContainerUserArgs]):
    def __init__(self, base: _ContainerUser_Value = ..., /, **fields: Unpack[_ContainerUser_Keywords]) -> None: ...
    @_overload
    def linux(self, /, **fields: Unpack[_LinuxContainerUser_Keywords]) -> LinuxContainerUserArgsBuilder: ...
    @_overload
    def linux(self, value: _t.One[_LinuxContainerUser_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DaemonEndpointArgs(_t.Args):
    port: _t.Held[int] = None

class _DaemonEndpoint_Keywords(TypedDict, total=False):
    port: _t.One[int]

class DaemonEndpointArgsBuilder(_t.Builder[DaemonEndpointArgs]):
    def __init__(self, base: _DaemonEndpoint_Value = ..., /, **fields: Unpack[_DaemonEndpoint_Keywords]) -> None: ...
    def port(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DownwardAPIProjectionArgs(_t.Args):
    items: _t.HeldList[DownwardAPIVolumeFileArgs] = None

class _DownwardAPIProjection_Keywords(TypedDict, total=False):
    items: _t.Many[_DownwardAPIVolumeFile_Value]

class DownwardAPIProjectionArgsBuilder(_t.Builder[DownwardAPIProjectionArgs]):
    def __init__(self, base: _DownwardAPIProjection_Value = ..., /, **fields: Unpack[_DownwardAPIProjection_Keywords]) -> None: ...
    @_overload
    def items(self, /, **fields: Unpack[_DownwardAPIVolumeFile_Keywords]) -> DownwardAPIVolumeFileArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_DownwardAPIVolumeFile_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DownwardAPIVolumeFileArgs(_t.Args):
    field_ref: _t.Held[ObjectFieldSelectorArgs] = None
    mode: _t.Held[int] = None
    path: _t.Held[str] = None
    resource_field_ref: _t.Held[ResourceFieldSelectorArgs] = None
    user: _t.Held[int] = None

class _DownwardAPIVolumeFile_Keywords(TypedDict, total=False):
    field_ref: _t.One[_ObjectFieldSelector_Value]
    mode: _t.One[int]
    path: _t.One[str]
    resource_field_ref: _t.One[_ResourceFieldSelector_Value]
    user: _t.One[int]

class DownwardAPIVolumeFileArgsBuilder(_t.Builder[DownwardAPIVolumeFileArgs]):
    def __init__(self, base: _DownwardAPIVolumeFile_Value = ..., /, **fields: Unpack[_DownwardAPIVolumeFile_Keywords]) -> None: ...
    @_overload
    def field_ref(self, /, **fields: Unpack[_ObjectFieldSelector_Keywords]) -> ObjectFieldSelectorArgsBuilder: ...
    @_overload
    def field_ref(self, value: _t.One[_ObjectFieldSelector_Value], /) -> Self: ...
    def mode(self, value: _t.One[int], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def resource_field_ref(self, /, **fields: Unpack[_ResourceFieldSelector_Keywords]) -> ResourceFieldSelectorArgsBuilder: ...
    @_overload
    def resource_field_ref(self, value: _t.One[_ResourceFieldSelector_Value], /) -> Self: ...
    def user(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DownwardAPIVolumeSourceArgs(_t.Args):
    default_mode: _t.Held[int] = None
    default_user: _t.Held[int] = None
    items: _t.HeldList[DownwardAPIVolumeFileArgs] = None

class _DownwardAPIVolumeSource_Keywords(TypedDict, total=False):
    default_mode: _t.One[int]
    default_user: _t.One[int]
    items: _t.Many[_DownwardAPIVolumeFile_Value]

class DownwardAPIVolumeSourceArgsBuilder(_t.Builder[DownwardAPIVolumeSourceArgs]):
    def __init__(self, base: _DownwardAPIVolumeSource_Value = ..., /, **fields: Unpack[_DownwardAPIVolumeSource_Keywords]) -> None: ...
    def default_mode(self, value: _t.One[int], /) -> Self: ...
    def default_user(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_DownwardAPIVolumeFile_Keywords]) -> DownwardAPIVolumeFileArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_DownwardAPIVolumeFile_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EmptyDirVolumeSourceArgs(_t.Args):
    medium: _t.Held[str] = None
    mode: _t.Held[int] = None
    size_limit: _t.Held[_t.Quantity] = None

class _EmptyDirVolumeSource_Keywords(TypedDict, total=False):
    medium: _t.One[str]
    mode: _t.One[int]
    size_limit: _t.One[_t.Quantity]

class EmptyDirVolumeSourceArgsBuilder(_t.Builder[EmptyDirVolumeSourceArgs]):
    def __init__(self, base: _EmptyDirVolumeSource_Value = ..., /, **fields: Unpack[_EmptyDirVolumeSource_Keywords]) -> None: ...
    def medium(self, value: _t.One[str], /) -> Self: ...
    def mode(self, value: _t.One[int], /) -> Self: ...
    def size_limit(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EndpointAddressArgs(_t.Args):
    hostname: _t.Held[str] = None
    ip: _t.Held[str] = None
    node_name: _t.Held[str] = None
    target_ref: _t.Held[ObjectReferenceArgs] = None

class _EndpointAddress_Keywords(TypedDict, total=False):
    hostname: _t.One[str]
    ip: _t.One[str]
    node_name: _t.One[str]
    target_ref: _t.One[_ObjectReference_Value]

class EndpointAddressArgsBuilder(_t.Builder[EndpointAddressArgs]):
    def __init__(self, base: _EndpointAddress_Value = ..., /, **fields: Unpack[_EndpointAddress_Keywords]) -> None: ...
    def hostname(self, value: _t.One[str], /) -> Self: ...
    def ip(self, value: _t.One[str], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def target_ref(self, /, **fields: Unpack[_ObjectReference_Keywords]) -> ObjectReferenceArgsBuilder: ...
    @_overload
    def target_ref(self, value: _t.One[_ObjectReference_Value], /) -> Self: ...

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
class EndpointSubsetArgs(_t.Args):
    addresses: _t.HeldList[EndpointAddressArgs] = None
    not_ready_addresses: _t.HeldList[EndpointAddressArgs] = None
    ports: _t.HeldList[EndpointPortArgs] = None

class _EndpointSubset_Keywords(TypedDict, total=False):
    addresses: _t.Many[_EndpointAddress_Value]
    not_ready_addresses: _t.Many[_EndpointAddress_Value]
    ports: _t.Many[_EndpointPort_Value]

class EndpointSubsetArgsBuilder(_t.Builder[EndpointSubsetArgs]):
    def __init__(self, base: _EndpointSubset_Value = ..., /, **fields: Unpack[_EndpointSubset_Keywords]) -> None: ...
    @_overload
    def addresses(self, /, **fields: Unpack[_EndpointAddress_Keywords]) -> EndpointAddressArgsBuilder: ...
    @_overload
    def addresses(self, value: _t.Many[_EndpointAddress_Value], /) -> Self: ...
    @_overload
    def not_ready_addresses(self, /, **fields: Unpack[_EndpointAddress_Keywords]) -> EndpointAddressArgsBuilder: ...
    @_overload
    def not_ready_addresses(self, value: _t.Many[_EndpointAddress_Value], /) -> Self: ...
    @_overload
    def ports(self, key: str | int = ..., /, **fields: Unpack[_EndpointPort_Keywords]) -> EndpointPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_EndpointPort_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EndpointsArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Endpoints"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    subsets: _t.HeldList[EndpointSubsetArgs] = None

class _Endpoints_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["Endpoints"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    subsets: _t.Many[_EndpointSubset_Value]

class _Endpoints_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Endpoints"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def subsets(self, /, **fields: Unpack[_EndpointSubset_Keywords]) -> EndpointSubsetArgsBuilder: ...
    @_overload
    def subsets(self, value: _t.Many[_EndpointSubset_Value], /) -> Self: ...

class EndpointsArgsBuilder(_Endpoints_Fields, _t.Builder[EndpointsArgs]):
    def __init__(self, base: _Endpoints_Value = ..., /, **fields: Unpack[_Endpoints_Keywords]) -> None: ...

class _Endpoints_Factory(_t.Factory[_sdk.core.v1.Endpoints]):
    def __call__(self, name: str, args: _Endpoints_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Endpoints_Keywords]) -> EndpointsResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class EndpointsPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Endpoints"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    subsets: _t.HeldList[EndpointSubsetArgs] = None

class EndpointsPatchArgsBuilder(_Endpoints_Fields, _t.Builder[EndpointsPatchArgs]):
    def __init__(self, base: _Endpoints_Value | EndpointsPatchArgs | EndpointsPatchArgsBuilder = ..., /, **fields: Unpack[_Endpoints_Keywords]) -> None: ...

class _EndpointsPatch_Factory(_t.Factory[_sdk.core.v1.EndpointsPatch]):
    def __call__(self, name: str, args: _Endpoints_Value | EndpointsPatchArgs | EndpointsPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Endpoints_Keywords]) -> EndpointsPatchResourceBuilder: ...

class EndpointsResourceBuilder(_Endpoints_Fields, _t.ResourceBuilder[EndpointsArgs, _sdk.core.v1.Endpoints]): ...
class EndpointsPatchResourceBuilder(_Endpoints_Fields, _t.ResourceBuilder[EndpointsPatchArgs, _sdk.core.v1.EndpointsPatch]): ...

@_attrs.frozen(kw_only=True)
class EndpointsListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[EndpointsArgs] = None
    kind: _t.Held[Literal["EndpointsList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _EndpointsList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_Endpoints_Value]
    kind: _t.One[Literal["EndpointsList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _EndpointsList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Endpoints_Keywords]) -> EndpointsArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Endpoints_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["EndpointsList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class EndpointsListArgsBuilder(_EndpointsList_Fields, _t.Builder[EndpointsListArgs]):
    def __init__(self, base: _EndpointsList_Value = ..., /, **fields: Unpack[_EndpointsList_Keywords]) -> None: ...

class _EndpointsList_Factory(_t.Factory[_sdk.core.v1.EndpointsList]):
    def __call__(self, name: str, args: _EndpointsList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EndpointsList_Keywords]) -> EndpointsListResourceBuilder: ...

class EndpointsListResourceBuilder(_EndpointsList_Fields, _t.ResourceBuilder[EndpointsListArgs, _sdk.core.v1.EndpointsList]): ...

@_attrs.frozen(kw_only=True)
class EnvFromSourceArgs(_t.Args):
    config_map_ref: _t.Held[ConfigMapEnvSourceArgs] = None
    prefix: _t.Held[str] = None
    secret_ref: _t.Held[SecretEnvSourceArgs] = None

class _EnvFromSource_Keywords(TypedDict, total=False):
    config_map_ref: _t.One[_ConfigMapEnvSource_Value]
    prefix: _t.One[str]
    secret_ref: _t.One[_SecretEnvSource_Value]

class EnvFromSourceArgsBuilder(_t.Builder[EnvFromSourceArgs]):
    def __init__(self, base: _EnvFromSource_Value = ..., /, **fields: Unpack[_EnvFromSource_Keywords]) -> None: ...
    @_overload
    def config_map_ref(self, /, **fields: Unpack[_ConfigMapEnvSource_Keywords]) -> ConfigMapEnvSourceArgsBuilder: ...
    @_overload
    def config_map_ref(self, value: _t.One[_ConfigMapEnvSource_Value], /) -> Self: ...
    def prefix(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_SecretEnvSource_Keywords]) -> SecretEnvSourceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_SecretEnvSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EnvVarArgs(_t.Args):
    name: _t.Held[str] = None
    value: _t.Held[str] = None
    value_from: _t.Held[EnvVarSourceArgs] = None

class _EnvVar_Keywords(TypedDict, total=False):
    name: _t.One[str]
    value: _t.One[str]
    value_from: _t.One[_EnvVarSource_Value]

class EnvVarArgsBuilder(_t.Builder[EnvVarArgs]):
    def __init__(self, base: _EnvVar_Value = ..., /, **fields: Unpack[_EnvVar_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def value_from(self, /, **fields: Unpack[_EnvVarSource_Keywords]) -> EnvVarSourceArgsBuilder: ...
    @_overload
    def value_from(self, value: _t.One[_EnvVarSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EnvVarSourceArgs(_t.Args):
    config_map_key_ref: _t.Held[ConfigMapKeySelectorArgs] = None
    field_ref: _t.Held[ObjectFieldSelectorArgs] = None
    file_key_ref: _t.Held[FileKeySelectorArgs] = None
    resource_field_ref: _t.Held[ResourceFieldSelectorArgs] = None
    secret_key_ref: _t.Held[SecretKeySelectorArgs] = None

class _EnvVarSource_Keywords(TypedDict, total=False):
    config_map_key_ref: _t.One[_ConfigMapKeySelector_Value]
    field_ref: _t.One[_ObjectFieldSelector_Value]
    file_key_ref: _t.One[_FileKeySelector_Value]
    resource_field_ref: _t.One[_ResourceFieldSelector_Value]
    secret_key_ref: _t.One[_SecretKeySelector_Value]

class EnvVarSourceArgsBuilder(_t.Builder[EnvVarSourceArgs]):
    def __init__(self, base: _EnvVarSource_Value = ..., /, **fields: Unpack[_EnvVarSource_Keywords]) -> None: ...
    @_overload
    def config_map_key_ref(self, /, **fields: Unpack[_ConfigMapKeySelector_Keywords]) -> ConfigMapKeySelectorArgsBuilder: ...
    @_overload
    def config_map_key_ref(self, value: _t.One[_ConfigMapKeySelector_Value], /) -> Self: ...
    @_overload
    def field_ref(self, /, **fields: Unpack[_ObjectFieldSelector_Keywords]) -> ObjectFieldSelectorArgsBuilder: ...
    @_overload
    def field_ref(self, value: _t.One[_ObjectFieldSelector_Value], /) -> Self: ...
    @_overload
    def file_key_ref(self, /, **fields: Unpack[_FileKeySelector_Keywords]) -> FileKeySelectorArgsBuilder: ...
    @_overload
    def file_key_ref(self, value: _t.One[_FileKeySelector_Value], /) -> Self: ...
    @_overload
    def resource_field_ref(self, /, **fields: Unpack[_ResourceFieldSelector_Keywords]) -> ResourceFieldSelectorArgsBuilder: ...
    @_overload
    def resource_field_ref(self, value: _t.One[_ResourceFieldSelector_Value], /) -> Self: ...
    @_overload
    def secret_key_ref(self, /, **fields: Unpack[_SecretKeySelector_Keywords]) -> SecretKeySelectorArgsBuilder: ...
    @_overload
    def secret_key_ref(self, value: _t.One[_SecretKeySelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EphemeralContainerArgs(_t.Args):
    args: _t.HeldList[str] = None
    command: _t.HeldList[str] = None
    env: _t.HeldList[EnvVarArgs] = None
    env_from: _t.HeldList[EnvFromSourceArgs] = None
    image: _t.Held[str] = None
    image_pull_policy: _t.Held[Literal["Always", "IfNotPresent", "Never"]] = None
    lifecycle: _t.Held[LifecycleArgs] = None
    liveness_probe: _t.Held[ProbeArgs] = None
    name: _t.Held[str] = None
    ports: _t.HeldList[ContainerPortArgs] = None
    readiness_probe: _t.Held[ProbeArgs] = None
    resize_policy: _t.HeldList[ContainerResizePolicyArgs] = None
    resources: _t.Held[ResourceRequirementsArgs] = None
    restart_policy: _t.Held[str] = None
    restart_policy_rules: _t.HeldList[ContainerRestartRuleArgs] = None
    security_context: _t.Held[SecurityContextArgs] = None
    startup_probe: _t.Held[ProbeArgs] = None
    stdin: _t.Held[bool] = None
    stdin_once: _t.Held[bool] = None
    target_container_name: _t.Held[str] = None
    termination_message_path: _t.Held[str] = None
    termination_message_policy: _t.Held[Literal["FallbackToLogsOnError", "File"]] = None
    tty: _t.Held[bool] = None
    volume_devices: _t.HeldList[VolumeDeviceArgs] = None
    volume_mounts: _t.HeldList[VolumeMountArgs] = None
    working_dir: _t.Held[str] = None

class _EphemeralContainer_Keywords(TypedDict, total=False):
    args: _t.Many[str]
    command: _t.Many[str]
    env: _t.Many[_EnvVar_Value]
    env_from: _t.Many[_EnvFromSource_Value | _t.Ref[_sdk.core.v1.ConfigMap | _sdk.core.v1.Secret]]
    image: _t.One[str]
    image_pull_policy: _t.One[Literal["Always", "IfNotPresent", "Never"] | _t.LateText]
    lifecycle: _t.One[_Lifecycle_Value]
    liveness_probe: _t.One[_Probe_Value]
    name: _t.One[str]
    ports: _t.Many[_ContainerPort_Value]
    readiness_probe: _t.One[_Probe_Value]
    resize_policy: _t.Many[_ContainerResizePolicy_Value]
    resources: _t.One[_ResourceRequirements_Value]
    restart_policy: _t.One[str]
    restart_policy_rules: _t.Many[_ContainerRestartRule_Value]
    security_context: _t.One[_SecurityContext_Value]
    startup_probe: _t.One[_Probe_Value]
    stdin: _t.One[bool]
    stdin_once: _t.One[bool]
    target_container_name: _t.One[str]
    termination_message_path: _t.One[str]
    termination_message_policy: _t.One[Literal["FallbackToLogsOnError", "File"] | _t.LateText]
    tty: _t.One[bool]
    volume_devices: _t.Many[_VolumeDevice_Value]
    volume_mounts: _t.Many[_VolumeMount_Value]
    working_dir: _t.One[str]

class EphemeralContainerArgsBuilder(_t.Builder[EphemeralContainerArgs]):
    def __init__(self, base: _EphemeralContainer_Value = ..., /, **fields: Unpack[_EphemeralContainer_Keywords]) -> None: ...
    def args(self, *items: _t.Many[str]) -> Self: ...
    def command(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def env(self, key: str | int = ..., /, **fields: Unpack[_EnvVar_Keywords]) -> EnvVarArgsBuilder: ...
    @_overload
    def env(self, value: _t.Many[_EnvVar_Value], /) -> Self: ...
    @_overload
    def env_from(self, /, **fields: Unpack[_EnvFromSource_Keywords]) -> EnvFromSourceArgsBuilder: ...
    @_overload
    def env_from(self, value: _t.Many[_EnvFromSource_Value | _t.Ref[_sdk.core.v1.ConfigMap | _sdk.core.v1.Secret]], /) -> Self: ...
    def image(self, value: _t.One[str], /) -> Self: ...
    def image_pull_policy(self, value: _t.One[Literal["Always", "IfNotPresent", "Never"] | _t.LateText], /) -> Self: ...
    @_overload
    def lifecycle(self, /, **fields: Unpack[_Lifecycle_Keywords]) -> LifecycleArgsBuilder: ...
    @_overload
    def lifecycle(self, value: _t.One[_Lifecycle_Value], /) -> Self: ...
    @_overload
    def liveness_probe(self, /, **fields: Unpack[_Probe_Keywords]) -> ProbeArgsBuilder: ...
    @_overload
    def liveness_probe(self, value: _t.One[_Probe_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def ports(self, key: str | int = ..., /, **fields: Unpack[_ContainerPort_Keywords]) -> ContainerPortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_ContainerPort_Value], /) -> Self: ...
    @_overload
    def readiness_probe(self, /, **fields: Unpack[_Probe_Keywords]) -> ProbeArgsBuilder: ...
    @_overload
    def readiness_probe(self, value: _t.One[_Probe_Value], /) -> Self: ...
    @_overload
    def resize_policy(self, /, **fields: Unpack[_ContainerResizePolicy_Keywords]) -> ContainerResizePolicyArgsBuilder: ...
    @_overload
    def resize_policy(self, value: _t.Many[_ContainerResizePolicy_Value], /) -> Self: ...
    @_overload
    def resources(self, /, **fields: Unpack[_ResourceRequirements_Keywords]) -> ResourceRequirementsArgsBuilder: ...
    @_overload
    def resources(self, value: _t.One[_ResourceRequirements_Value], /) -> Self: ...
    def restart_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def restart_policy_rules(self, /, **fields: Unpack[_ContainerRestartRule_Keywords]) -> ContainerRestartRuleArgsBuilder: ...
    @_overload
    def restart_policy_rules(self, value: _t.Many[_ContainerRestartRule_Value], /) -> Self: ...
    @_overload
    def security_context(self, /, **fields: Unpack[_SecurityContext_Keywords]) -> SecurityContextArgsBuilder: ...
    @_overload
    def security_context(self, value: _t.One[_SecurityContext_Value], /) -> Self: ...
    @_overload
    def startup_probe(self, /, **fields: Unpack[_Probe_Keywords]) -> ProbeArgsBuilder: ...
    @_overload
    def startup_probe(self, value: _t.One[_Probe_Value], /) -> Self: ...
    def stdin(self, value: _t.One[bool], /) -> Self: ...
    def stdin_once(self, value: _t.One[bool], /) -> Self: ...
    def target_container_name(self, value: _t.One[str], /) -> Self: ...
    def termination_message_path(self, value: _t.One[str], /) -> Self: ...
    def termination_message_policy(self, value: _t.One[Literal["FallbackToLogsOnError", "File"] | _t.LateText], /) -> Self: ...
    def tty(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def volume_devices(self, key: str | int = ..., /, **fields: Unpack[_VolumeDevice_Keywords]) -> VolumeDeviceArgsBuilder: ...
    @_overload
    def volume_devices(self, value: _t.Many[_VolumeDevice_Value], /) -> Self: ...
    @_overload
    def volume_mounts(self, key: str | int = ..., /, **fields: Unpack[_VolumeMount_Keywords]) -> VolumeMountArgsBuilder: ...
    @_overload
    def volume_mounts(self, value: _t.Many[_VolumeMount_Value], /) -> Self: ...
    def working_dir(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EphemeralVolumeSourceArgs(_t.Args):
    read_only: _t.Held[bool] = None
    volume_claim_template: _t.Held[PersistentVolumeClaimTemplateArgs] = None

class _EphemeralVolumeSource_Keywords(TypedDict, total=False):
    read_only: _t.One[bool]
    volume_claim_template: _t.One[_PersistentVolumeClaimTemplate_Value]

class EphemeralVolumeSourceArgsBuilder(_t.Builder[EphemeralVolumeSourceArgs]):
    def __init__(self, base: _EphemeralVolumeSource_Value = ..., /, **fields: Unpack[_EphemeralVolumeSource_Keywords]) -> None: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def volume_claim_template(self, /, **fields: Unpack[_PersistentVolumeClaimTemplate_Keywords]) -> PersistentVolumeClaimTemplateArgsBuilder: ...
    @_overload
    def volume_claim_template(self, value: _t.One[_PersistentVolumeClaimTemplate_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EventArgs(_t.Args):
    action: _t.Held[str] = None
    api_version: _t.Held[Literal["v1"]] = None
    count: _t.Held[int] = None
    event_time: _t.Held[str] = None
    first_timestamp: _t.Held[str] = None
    involved_object: _t.Held[ObjectReferenceArgs] = None
    kind: _t.Held[Literal["Event"]] = None
    last_timestamp: _t.Held[str] = None
    message: _t.Held[str] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    reason: _t.Held[str] = None
    related: _t.Held[ObjectReferenceArgs] = None
    reporting_component: _t.Held[str] = None
    reporting_instance: _t.Held[str] = None
    series: _t.Held[EventSeriesArgs] = None
    source: _t.Held[EventSourceArgs] = None
    type: _t.Held[str] = None

class _Event_Keywords(TypedDict, total=False):
    action: _t.One[str]
    api_version: _t.One[Literal["v1"] | _t.LateText]
    count: _t.One[int]
    event_time: _t.One[_t.Time]
    first_timestamp: _t.One[_t.Time]
    involved_object: _t.One[_ObjectReference_Value | _t.AnyObject]
    kind: _t.One[Literal["Event"] | _t.LateText]
    last_timestamp: _t.One[_t.Time]
    message: _t.One[str]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    reason: _t.One[str]
    related: _t.One[_ObjectReference_Value | _t.AnyObject]
    reporting_component: _t.One[str]
    reporting_instance: _t.One[str]
    series: _t.One[_EventSeries_Value]
    source: _t.One[_EventSource_Value]
    type: _t.One[str]

class _Event_Fields:
    def action(self, value: _t.One[str], /) -> Self: ...
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def count(self, value: _t.One[int], /) -> Self: ...
    def event_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def first_timestamp(self, value: _t.One[_t.Time], /) -> Self: ...
    @_overload
    def involved_object(self, /, **fields: Unpack[_ObjectReference_Keywords]) -> ObjectReferenceArgsBuilder: ...
    @_overload
    def involved_object(self, value: _t.One[_ObjectReference_Value | _t.AnyObject], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Event"] | _t.LateText], /) -> Self: ...
    def last_timestamp(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def related(self, /, **fields: Unpack[_ObjectReference_Keywords]) -> ObjectReferenceArgsBuilder: ...
    @_overload
    def related(self, value: _t.One[_ObjectReference_Value | _t.AnyObject], /) -> Self: ...
    def reporting_component(self, value: _t.One[str], /) -> Self: ...
    def reporting_instance(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def series(self, /, **fields: Unpack[_EventSeries_Keywords]) -> EventSeriesArgsBuilder: ...
    @_overload
    def series(self, value: _t.One[_EventSeries_Value], /) -> Self: ...
    @_overload
    def source(self, /, **fields: Unpack[_EventSource_Keywords]) -> EventSourceArgsBuilder: ...
    @_overload
    def source(self, value: _t.One[_EventSource_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

class EventArgsBuilder(_Event_Fields, _t.Builder[EventArgs]):
    def __init__(self, base: _Event_Value = ..., /, **fields: Unpack[_Event_Keywords]) -> None: ...

class _Event_Factory(_t.Factory[_sdk.core.v1.Event]):
    def __call__(self, name: str, args: _Event_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Event_Keywords]) -> EventResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class EventPatchArgs(_t.Args):
    action: _t.Held[str] = None
    api_version: _t.Held[Literal["v1"]] = None
    count: _t.Held[int] = None
    event_time: _t.Held[str] = None
    first_timestamp: _t.Held[str] = None
    involved_object: _t.Held[ObjectReferenceArgs] = None
    kind: _t.Held[Literal["Event"]] = None
    last_timestamp: _t.Held[str] = None
    message: _t.Held[str] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    reason: _t.Held[str] = None
    related: _t.Held[ObjectReferenceArgs] = None
    reporting_component: _t.Held[str] = None
    reporting_instance: _t.Held[str] = None
    series: _t.Held[EventSeriesArgs] = None
    source: _t.Held[EventSourceArgs] = None
    type: _t.Held[str] = None

class EventPatchArgsBuilder(_Event_Fields, _t.Builder[EventPatchArgs]):
    def __init__(self, base: _Event_Value | EventPatchArgs | EventPatchArgsBuilder = ..., /, **fields: Unpack[_Event_Keywords]) -> None: ...

class _EventPatch_Factory(_t.Factory[_sdk.core.v1.EventPatch]):
    def __call__(self, name: str, args: _Event_Value | EventPatchArgs | EventPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Event_Keywords]) -> EventPatchResourceBuilder: ...

class EventResourceBuilder(_Event_Fields, _t.ResourceBuilder[EventArgs, _sdk.core.v1.Event]): ...
class EventPatchResourceBuilder(_Event_Fields, _t.ResourceBuilder[EventPatchArgs, _sdk.core.v1.EventPatch]): ...

@_attrs.frozen(kw_only=True)
class EventListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[EventArgs] = None
    kind: _t.Held[Literal["EventList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _EventList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_Event_Value]
    kind: _t.One[Literal["EventList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _EventList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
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

class _EventList_Factory(_t.Factory[_sdk.core.v1.EventList]):
    def __call__(self, name: str, args: _EventList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_EventList_Keywords]) -> EventListResourceBuilder: ...

class EventListResourceBuilder(_EventList_Fields, _t.ResourceBuilder[EventListArgs, _sdk.core.v1.EventList]): ...

@_attrs.frozen(kw_only=True)
class EventSeriesArgs(_t.Args):
    count: _t.Held[int] = None
    last_observed_time: _t.Held[str] = None
    state: _t.Held[str] = None

class _EventSeries_Keywords(TypedDict, total=False):
    count: _t.One[int]
    last_observed_time: _t.One[_t.Time]
    state: _t.One[str]

class EventSeriesArgsBuilder(_t.Builder[EventSeriesArgs]):
    def __init__(self, base: _EventSeries_Value = ..., /, **fields: Unpack[_EventSeries_Keywords]) -> None: ...
    def count(self, value: _t.One[int], /) -> Self: ...
    def last_observed_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def state(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EventSourceArgs(_t.Args):
    component: _t.Held[str] = None
    host: _t.Held[str] = None

class _EventSource_Keywords(TypedDict, total=False):
    component: _t.One[str]
    host: _t.One[str]

class EventSourceArgsBuilder(_t.Builder[EventSourceArgs]):
    def __init__(self, base: _EventSource_Value = ..., /, **fields: Unpack[_EventSource_Keywords]) -> None: ...
    def component(self, value: _t.One[str], /) -> Self: ...
    def host(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class EvictionResponderArgs(_t.Args):
    name: _t.Held[str] = None
    priority: _t.Held[int] = None

class _EvictionResponder_Keywords(TypedDict, total=False):
    name: _t.One[str]
    priority: _t.One[int]

class EvictionResponderArgsBuilder(_t.Builder[EvictionResponderArgs]):
    def __init__(self, base: _EvictionResponder_Value = ..., /, **fields: Unpack[_EvictionResponder_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ExecActionArgs(_t.Args):
    command: _t.HeldList[str] = None

class _ExecAction_Keywords(TypedDict, total=False):
    command: _t.Many[str]

class ExecActionArgsBuilder(_t.Builder[ExecActionArgs]):
    def __init__(self, base: _ExecAction_Value = ..., /, **fields: Unpack[_ExecAction_Keywords]) -> None: ...
    def command(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class FCVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    lun: _t.Held[int] = None
    read_only: _t.Held[bool] = None
    target_wwns: _t.HeldList[str] = None
    wwids: _t.HeldList[str] = None

class _FCVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    lun: _t.One[int]
    read_only: _t.One[bool]
    target_wwns: _t.Many[str]
    wwids: _t.Many[str]

class FCVolumeSourceArgsBuilder(_t.Builder[FCVolumeSourceArgs]):
    def __init__(self, base: _FCVolumeSource_Value = ..., /, **fields: Unpack[_FCVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def lun(self, value: _t.One[int], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def target_wwns(self, *items: _t.Many[str]) -> Self: ...
    def wwids(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class FileKeySelectorArgs(_t.Args):
    key: _t.Held[str] = None
    optional: _t.Held[bool] = None
    path: _t.Held[str] = None
    volume_name: _t.Held[str] = None

class _FileKeySelector_Keywords(TypedDict, total=False):
    key: _t.One[str]
    optional: _t.One[bool]
    path: _t.One[str]
    volume_name: _t.One[str]

class FileKeySelectorArgsBuilder(_t.Builder[FileKeySelectorArgs]):
    def __init__(self, base: _FileKeySelector_Value = ..., /, **fields: Unpack[_FileKeySelector_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def volume_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FlexPersistentVolumeSourceArgs(_t.Args):
    driver: _t.Held[str] = None
    fs_type: _t.Held[str] = None
    options: _t.HeldMap[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[SecretReferenceArgs] = None

class _FlexPersistentVolumeSource_Keywords(TypedDict, total=False):
    driver: _t.One[str]
    fs_type: _t.One[str]
    options: _t.Entries[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_SecretReference_Value]

class FlexPersistentVolumeSourceArgsBuilder(_t.Builder[FlexPersistentVolumeSourceArgs]):
    def __init__(self, base: _FlexPersistentVolumeSource_Value = ..., /, **fields: Unpack[_FlexPersistentVolumeSource_Keywords]) -> None: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def options(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FlexVolumeSourceArgs(_t.Args):
    driver: _t.Held[str] = None
    fs_type: _t.Held[str] = None
    options: _t.HeldMap[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[LocalObjectReferenceArgs] = None

class _FlexVolumeSource_Keywords(TypedDict, total=False):
    driver: _t.One[str]
    fs_type: _t.One[str]
    options: _t.Entries[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_LocalObjectReference_Value]

class FlexVolumeSourceArgsBuilder(_t.Builder[FlexVolumeSourceArgs]):
    def __init__(self, base: _FlexVolumeSource_Value = ..., /, **fields: Unpack[_FlexVolumeSource_Keywords]) -> None: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def options(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FlockerVolumeSourceArgs(_t.Args):
    dataset_name: _t.Held[str] = None
    dataset_uuid: _t.Held[str] = None

class _FlockerVolumeSource_Keywords(TypedDict, total=False):
    dataset_name: _t.One[str]
    dataset_uuid: _t.One[str]

class FlockerVolumeSourceArgsBuilder(_t.Builder[FlockerVolumeSourceArgs]):
    def __init__(self, base: _FlockerVolumeSource_Value = ..., /, **fields: Unpack[_FlockerVolumeSource_Keywords]) -> None: ...
    def dataset_name(self, value: _t.One[str], /) -> Self: ...
    def dataset_uuid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class GCEPersistentDiskVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    partition: _t.Held[int] = None
    pd_name: _t.Held[str] = None
    read_only: _t.Held[bool] = None

class _GCEPersistentDiskVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    partition: _t.One[int]
    pd_name: _t.One[str]
    read_only: _t.One[bool]

class GCEPersistentDiskVolumeSourceArgsBuilder(_t.Builder[GCEPersistentDiskVolumeSourceArgs]):
    def __init__(self, base: _GCEPersistentDiskVolumeSource_Value = ..., /, **fields: Unpack[_GCEPersistentDiskVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def partition(self, value: _t.One[int], /) -> Self: ...
    def pd_name(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class GRPCActionArgs(_t.Args):
    mode: _t.Held[str] = None
    port: _t.Held[int] = None
    service: _t.Held[str] = None

class _GRPCAction_Keywords(TypedDict, total=False):
    mode: _t.One[str]
    port: _t.One[int]
    service: _t.One[str]

class GRPCActionArgsBuilder(_t.Builder[GRPCActionArgs]):
    def __init__(self, base: _GRPCAction_Value = ..., /, **fields: Unpack[_GRPCAction_Keywords]) -> None: ...
    def mode(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...
    def service(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class GitRepoVolumeSourceArgs(_t.Args):
    directory: _t.Held[str] = None
    repository: _t.Held[str] = None
    revision: _t.Held[str] = None

class _GitRepoVolumeSource_Keywords(TypedDict, total=False):
    directory: _t.One[str]
    repository: _t.One[str]
    revision: _t.One[str]

class GitRepoVolumeSourceArgsBuilder(_t.Builder[GitRepoVolumeSourceArgs]):
    def __init__(self, base: _GitRepoVolumeSource_Value = ..., /, **fields: Unpack[_GitRepoVolumeSource_Keywords]) -> None: ...
    def directory(self, value: _t.One[str], /) -> Self: ...
    def repository(self, value: _t.One[str], /) -> Self: ...
    def revision(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class GlusterfsPersistentVolumeSourceArgs(_t.Args):
    endpoints: _t.Held[str] = None
    endpoints_namespace: _t.Held[str] = None
    path: _t.Held[str] = None
    read_only: _t.Held[bool] = None

class _GlusterfsPersistentVolumeSource_Keywords(TypedDict, total=False):
    endpoints: _t.One[str]
    endpoints_namespace: _t.One[str]
    path: _t.One[str]
    read_only: _t.One[bool]

class GlusterfsPersistentVolumeSourceArgsBuilder(_t.Builder[GlusterfsPersistentVolumeSourceArgs]):
    def __init__(self, base: _GlusterfsPersistentVolumeSource_Value = ..., /, **fields: Unpack[_GlusterfsPersistentVolumeSource_Keywords]) -> None: ...
    def endpoints(self, value: _t.One[str], /) -> Self: ...
    def endpoints_namespace(self, value: _t.One[str], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class GlusterfsVolumeSourceArgs(_t.Args):
    endpoints: _t.Held[str] = None
    path: _t.Held[str] = None
    read_only: _t.Held[bool] = None

class _GlusterfsVolumeSource_Keywords(TypedDict, total=False):
    endpoints: _t.One[str]
    path: _t.One[str]
    read_only: _t.One[bool]

class GlusterfsVolumeSourceArgsBuilder(_t.Builder[GlusterfsVolumeSourceArgs]):
    def __init__(self, base: _GlusterfsVolumeSource_Value = ..., /, **fields: Unpack[_GlusterfsVolumeSource_Keywords]) -> None: ...
    def endpoints(self, value: _t.One[str], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HTTPGetActionArgs(_t.Args):
    host: _t.Held[str] = None
    http_headers: _t.HeldList[HTTPHeaderArgs] = None
    path: _t.Held[str] = None
    port: _t.Held[int | str] = None
    protocol: _t.Held[str] = None
    scheme: _t.Held[Literal["HTTP", "HTTPS"]] = None

class _HTTPGetAction_Keywords(TypedDict, total=False):
    host: _t.One[str]
    http_headers: _t.Many[_HTTPHeader_Value]
    path: _t.One[str]
    port: _t.One[int | str]
    protocol: _t.One[str]
    scheme: _t.One[Literal["HTTP", "HTTPS"] | _t.LateText]

class HTTPGetActionArgsBuilder(_t.Builder[HTTPGetActionArgs]):
    def __init__(self, base: _HTTPGetAction_Value = ..., /, **fields: Unpack[_HTTPGetAction_Keywords]) -> None: ...
    def host(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def http_headers(self, key: str | int = ..., /, **fields: Unpack[_HTTPHeader_Keywords]) -> HTTPHeaderArgsBuilder: ...
    @_overload
    def http_headers(self, value: _t.Many[_HTTPHeader_Value], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int | str], /) -> Self: ...
    def protocol(self, value: _t.One[str], /) -> Self: ...
    def scheme(self, value: _t.One[Literal["HTTP", "HTTPS"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HTTPHeaderArgs(_t.Args):
    name: _t.Held[str] = None
    value: _t.Held[str] = None

class _HTTPHeader_Keywords(TypedDict, total=False):
    name: _t.One[str]
    value: _t.One[str]

class HTTPHeaderArgsBuilder(_t.Builder[HTTPHeaderArgs]):
    def __init__(self, base: _HTTPHeader_Value = ..., /, **fields: Unpack[_HTTPHeader_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HostAliasArgs(_t.Args):
    hostnames: _t.HeldList[str] = None
    ip: _t.Held[str] = None

class _HostAlias_Keywords(TypedDict, total=False):
    hostnames: _t.Many[str]
    ip: _t.One[str]

class HostAliasArgsBuilder(_t.Builder[HostAliasArgs]):
    def __init__(self, base: _HostAlias_Value = ..., /, **fields: Unpack[_HostAlias_Keywords]) -> None: ...
    def hostnames(self, *items: _t.Many[str]) -> Self: ...
    def ip(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HostIPArgs(_t.Args):
    ip: _t.Held[str] = None

class _HostIP_Keywords(TypedDict, total=False):
    ip: _t.One[str]

class HostIPArgsBuilder(_t.Builder[HostIPArgs]):
    def __init__(self, base: _HostIP_Value = ..., /, **fields: Unpack[_HostIP_Keywords]) -> None: ...
    def ip(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HostPathVolumeSourceArgs(_t.Args):
    path: _t.Held[str] = None
    type: _t.Held[Literal["", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"]] = None

class _HostPathVolumeSource_Keywords(TypedDict, total=False):
    path: _t.One[str]
    type: _t.One[Literal["", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"] | _t.LateText]

class HostPathVolumeSourceArgsBuilder(_t.Builder[HostPathVolumeSourceArgs]):
    def __init__(self, base: _HostPathVolumeSource_Value = ..., /, **fields: Unpack[_HostPathVolumeSource_Keywords]) -> None: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[Literal["", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ISCSIPersistentVolumeSourceArgs(_t.Args):
    chap_auth_discovery: _t.Held[bool] = None
    chap_auth_session: _t.Held[bool] = None
    fs_type: _t.Held[str] = None
    initiator_name: _t.Held[str] = None
    iqn: _t.Held[str] = None
    iscsi_interface: _t.Held[str] = None
    lun: _t.Held[int] = None
    portals: _t.HeldList[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[SecretReferenceArgs] = None
    target_portal: _t.Held[str] = None

class _ISCSIPersistentVolumeSource_Keywords(TypedDict, total=False):
    chap_auth_discovery: _t.One[bool]
    chap_auth_session: _t.One[bool]
    fs_type: _t.One[str]
    initiator_name: _t.One[str]
    iqn: _t.One[str]
    iscsi_interface: _t.One[str]
    lun: _t.One[int]
    portals: _t.Many[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_SecretReference_Value]
    target_portal: _t.One[str]

class ISCSIPersistentVolumeSourceArgsBuilder(_t.Builder[ISCSIPersistentVolumeSourceArgs]):
    def __init__(self, base: _ISCSIPersistentVolumeSource_Value = ..., /, **fields: Unpack[_ISCSIPersistentVolumeSource_Keywords]) -> None: ...
    def chap_auth_discovery(self, value: _t.One[bool], /) -> Self: ...
    def chap_auth_session(self, value: _t.One[bool], /) -> Self: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def initiator_name(self, value: _t.One[str], /) -> Self: ...
    def iqn(self, value: _t.One[str], /) -> Self: ...
    def iscsi_interface(self, value: _t.One[str], /) -> Self: ...
    def lun(self, value: _t.One[int], /) -> Self: ...
    def portals(self, *items: _t.Many[str]) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    def target_portal(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ISCSIVolumeSourceArgs(_t.Args):
    chap_auth_discovery: _t.Held[bool] = None
    chap_auth_session: _t.Held[bool] = None
    fs_type: _t.Held[str] = None
    initiator_name: _t.Held[str] = None
    iqn: _t.Held[str] = None
    iscsi_interface: _t.Held[str] = None
    lun: _t.Held[int] = None
    portals: _t.HeldList[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[LocalObjectReferenceArgs] = None
    target_portal: _t.Held[str] = None

class _ISCSIVolumeSource_Keywords(TypedDict, total=False):
    chap_auth_discovery: _t.One[bool]
    chap_auth_session: _t.One[bool]
    fs_type: _t.One[str]
    initiator_name: _t.One[str]
    iqn: _t.One[str]
    iscsi_interface: _t.One[str]
    lun: _t.One[int]
    portals: _t.Many[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_LocalObjectReference_Value]
    target_portal: _t.One[str]

class ISCSIVolumeSourceArgsBuilder(_t.Builder[ISCSIVolumeSourceArgs]):
    def __init__(self, base: _ISCSIVolumeSource_Value = ..., /, **fields: Unpack[_ISCSIVolumeSource_Keywords]) -> None: ...
    def chap_auth_discovery(self, value: _t.One[bool], /) -> Self: ...
    def chap_auth_session(self, value: _t.One[bool], /) -> Self: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def initiator_name(self, value: _t.One[str], /) -> Self: ...
    def iqn(self, value: _t.One[str], /) -> Self: ...
    def iscsi_interface(self, value: _t.One[str], /) -> Self: ...
    def lun(self, value: _t.One[int], /) -> Self: ...
    def portals(self, *items: _t.Many[str]) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...
    def target_portal(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ImageVolumeSourceArgs(_t.Args):
    pull_policy: _t.Held[Literal["Always", "IfNotPresent", "Never"]] = None
    reference: _t.Held[str] = None

class _ImageVolumeSource_Keywords(TypedDict, total=False):
    pull_policy: _t.One[Literal["Always", "IfNotPresent", "Never"] | _t.LateText]
    reference: _t.One[str]

class ImageVolumeSourceArgsBuilder(_t.Builder[ImageVolumeSourceArgs]):
    def __init__(self, base: _ImageVolumeSource_Value = ..., /, **fields: Unpack[_ImageVolumeSource_Keywords]) -> None: ...
    def pull_policy(self, value: _t.One[Literal["Always", "IfNotPresent", "Never"] | _t.LateText], /) -> Self: ...
    def reference(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ImageVolumeStatusArgs(_t.Args):
    image_ref: _t.Held[str] = None

class _ImageVolumeStatus_Keywords(TypedDict, total=False):
    image_ref: _t.One[str]

class ImageVolumeStatusArgsBuilder(_t.Builder[ImageVolumeStatusArgs]):
    def __init__(self, base: _ImageVolumeStatus_Value = ..., /, **fields: Unpack[_ImageVolumeStatus_Keywords]) -> None: ...
    def image_ref(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class KeyToPathArgs(_t.Args):
    key: _t.Held[str] = None
    mode: _t.Held[int] = None
    path: _t.Held[str] = None
    user: _t.Held[int] = None

class _KeyToPath_Keywords(TypedDict, total=False):
    key: _t.One[str]
    mode: _t.One[int]
    path: _t.One[str]
    user: _t.One[int]

class KeyToPathArgsBuilder(_t.Builder[KeyToPathArgs]):
    def __init__(self, base: _KeyToPath_Value = ..., /, **fields: Unpack[_KeyToPath_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def mode(self, value: _t.One[int], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def user(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LifecycleArgs(_t.Args):
    post_start: _t.Held[LifecycleHandlerArgs] = None
    pre_stop: _t.Held[LifecycleHandlerArgs] = None
    stop_signal: _t.Held[
        Literal[
            "SIGABRT",
            "SIGALRM",
            "SIGBUS",
            "SIGCHLD",
            "SIGCLD",
            "SIGCONT",
            "SIGFPE",
            "SIGHUP",
            "SIGILL",
            "SIGINT",
            "SIGIO",
            "SIGIOT",
            "SIGKILL",
            "SIGPIPE",
            "SIGPOLL",
            "SIGPROF",
            "SIGPWR",
            "SIGQUIT",
            "SIGRTMAX",
            "SIGRTMAX-1",
            "SIGRTMAX-10",
            "SIGRTMAX-11",
            "SIGRTMAX-12",
            "SIGRTMAX-13",
            "SIGRTMAX-14",
            "SIGRTMAX-2",
            "SIGRTMAX-3",
            "SIGRTMAX-4",
            "SIGRTMAX-5",
            "SIGRTMAX-6",
            "SIGRTMAX-7",
            "SIGRTMAX-8",
            "SIGRTMAX-9",
            "SIGRTMIN",
            "SIGRTMIN+1",
            "SIGRTMIN+10",
            "SIGRTMIN+11",
            "SIGRTMIN+12",
            "SIGRTMIN+13",
            "SIGRTMIN+14",
            "SIGRTMIN+15",
            "SIGRTMIN+2",
            "SIGRTMIN+3",
            "SIGRTMIN+4",
            "SIGRTMIN+5",
            "SIGRTMIN+6",
            "SIGRTMIN+7",
            "SIGRTMIN+8",
            "SIGRTMIN+9",
            "SIGSEGV",
            "SIGSTKFLT",
            "SIGSTOP",
            "SIGSYS",
            "SIGTERM",
            "SIGTRAP",
            "SIGTSTP",
            "SIGTTIN",
            "SIGTTOU",
            "SIGURG",
            "SIGUSR1",
            "SIGUSR2",
            "SIGVTALRM",
            "SIGWINCH",
            "SIGXCPU",
            "SIGXFSZ",
        ]
    ] = None

class _Lifecycle_Keywords(TypedDict, total=False):
    post_start: _t.One[_LifecycleHandler_Value]
    pre_stop: _t.One[_LifecycleHandler_Value]
    stop_signal: _t.One[
        Literal[
            "SIGABRT",
            "SIGALRM",
            "SIGBUS",
            "SIGCHLD",
            "SIGCLD",
            "SIGCONT",
            "SIGFPE",
            "SIGHUP",
            "SIGILL",
            "SIGINT",
            "SIGIO",
            "SIGIOT",
            "SIGKILL",
            "SIGPIPE",
            "SIGPOLL",
            "SIGPROF",
            "SIGPWR",
            "SIGQUIT",
            "SIGRTMAX",
            "SIGRTMAX-1",
            "SIGRTMAX-10",
            "SIGRTMAX-11",
            "SIGRTMAX-12",
            "SIGRTMAX-13",
            "SIGRTMAX-14",
            "SIGRTMAX-2",
            "SIGRTMAX-3",
            "SIGRTMAX-4",
            "SIGRTMAX-5",
            "SIGRTMAX-6",
            "SIGRTMAX-7",
            "SIGRTMAX-8",
            "SIGRTMAX-9",
            "SIGRTMIN",
            "SIGRTMIN+1",
            "SIGRTMIN+10",
            "SIGRTMIN+11",
            "SIGRTMIN+12",
            "SIGRTMIN+13",
            "SIGRTMIN+14",
            "SIGRTMIN+15",
            "SIGRTMIN+2",
            "SIGRTMIN+3",
            "SIGRTMIN+4",
            "SIGRTMIN+5",
            "SIGRTMIN+6",
            "SIGRTMIN+7",
            "SIGRTMIN+8",
            "SIGRTMIN+9",
            "SIGSEGV",
            "SIGSTKFLT",
            "SIGSTOP",
            "SIGSYS",
            "SIGTERM",
            "SIGTRAP",
            "SIGTSTP",
            "SIGTTIN",
            "SIGTTOU",
            "SIGURG",
            "SIGUSR1",
            "SIGUSR2",
            "SIGVTALRM",
            "SIGWINCH",
            "SIGXCPU",
            "SIGXFSZ",
        ]
        | _t.LateText
    ]

class LifecycleArgsBuilder(_t.Builder[LifecycleArgs]):
    def __init__(self, base: _Lifecycle_Value = ..., /, **fields: Unpack[_Lifecycle_Keywords]) -> None: ...
    @_overload
    def post_start(self, /, **fields: Unpack[_LifecycleHandler_Keywords]) -> LifecycleHandlerArgsBuilder: ...
    @_overload
    def post_start(self, value: _t.One[_LifecycleHandler_Value], /) -> Self: ...
    @_overload
    def pre_stop(self, /, **fields: Unpack[_LifecycleHandler_Keywords]) -> LifecycleHandlerArgsBuilder: ...
    @_overload
    def pre_stop(self, value: _t.One[_LifecycleHandler_Value], /) -> Self: ...
    def stop_signal(
        self,
        value: _t.One[
            Literal[
                "SIGABRT",
                "SIGALRM",
                "SIGBUS",
                "SIGCHLD",
                "SIGCLD",
                "SIGCONT",
                "SIGFPE",
                "SIGHUP",
                "SIGILL",
                "SIGINT",
                "SIGIO",
                "SIGIOT",
                "SIGKILL",
                "SIGPIPE",
                "SIGPOLL",
                "SIGPROF",
                "SIGPWR",
                "SIGQUIT",
                "SIGRTMAX",
                "SIGRTMAX-1",
                "SIGRTMAX-10",
                "SIGRTMAX-11",
                "SIGRTMAX-12",
                "SIGRTMAX-13",
                "SIGRTMAX-14",
                "SIGRTMAX-2",
                "SIGRTMAX-3",
                "SIGRTMAX-4",
                "SIGRTMAX-5",
                "SIGRTMAX-6",
                "SIGRTMAX-7",
                "SIGRTMAX-8",
                "SIGRTMAX-9",
                "SIGRTMIN",
                "SIGRTMIN+1",
                "SIGRTMIN+10",
                "SIGRTMIN+11",
                "SIGRTMIN+12",
                "SIGRTMIN+13",
                "SIGRTMIN+14",
                "SIGRTMIN+15",
                "SIGRTMIN+2",
                "SIGRTMIN+3",
                "SIGRTMIN+4",
                "SIGRTMIN+5",
                "SIGRTMIN+6",
                "SIGRTMIN+7",
                "SIGRTMIN+8",
                "SIGRTMIN+9",
                "SIGSEGV",
                "SIGSTKFLT",
                "SIGSTOP",
                "SIGSYS",
                "SIGTERM",
                "SIGTRAP",
                "SIGTSTP",
                "SIGTTIN",
                "SIGTTOU",
                "SIGURG",
                "SIGUSR1",
                "SIGUSR2",
                "SIGVTALRM",
                "SIGWINCH",
                "SIGXCPU",
                "SIGXFSZ",
            ]
            | _t.LateText
        ],
        /,
    ) -> Self: ...

@_attrs.frozen(kw_only=True)
class LifecycleHandlerArgs(_t.Args):
    exec_: _t.Held[ExecActionArgs] = None
    http_get: _t.Held[HTTPGetActionArgs] = None
    sleep: _t.Held[SleepActionArgs] = None
    tcp_socket: _t.Held[TCPSocketActionArgs] = None

class _LifecycleHandler_Keywords(TypedDict, total=False):
    exec_: _t.One[_ExecAction_Value]
    http_get: _t.One[_HTTPGetAction_Value]
    sleep: _t.One[_SleepAction_Value]
    tcp_socket: _t.One[_TCPSocketAction_Value]

class LifecycleHandlerArgsBuilder(_t.Builder[LifecycleHandlerArgs]):
    def __init__(self, base: _LifecycleHandler_Value = ..., /, **fields: Unpack[_LifecycleHandler_Keywords]) -> None: ...
    @_overload
    def exec_(self, /, **fields: Unpack[_ExecAction_Keywords]) -> ExecActionArgsBuilder: ...
    @_overload
    def exec_(self, value: _t.One[_ExecAction_Value], /) -> Self: ...
    @_overload
    def http_get(self, /, **fields: Unpack[_HTTPGetAction_Keywords]) -> HTTPGetActionArgsBuilder: ...
    @_overload
    def http_get(self, value: _t.One[_HTTPGetAction_Value], /) -> Self: ...
    @_overload
    def sleep(self, /, **fields: Unpack[_SleepAction_Keywords]) -> SleepActionArgsBuilder: ...
    @_overload
    def sleep(self, value: _t.One[_SleepAction_Value], /) -> Self: ...
    @_overload
    def tcp_socket(self, /, **fields: Unpack[_TCPSocketAction_Keywords]) -> TCPSocketActionArgsBuilder: ...
    @_overload
    def tcp_socket(self, value: _t.One[_TCPSocketAction_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LimitRangeArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["LimitRange"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[LimitRangeSpecArgs] = None

class _LimitRange_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["LimitRange"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_LimitRangeSpec_Value]

class _LimitRange_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["LimitRange"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_LimitRangeSpec_Keywords]) -> LimitRangeSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_LimitRangeSpec_Value], /) -> Self: ...

class LimitRangeArgsBuilder(_LimitRange_Fields, _t.Builder[LimitRangeArgs]):
    def __init__(self, base: _LimitRange_Value = ..., /, **fields: Unpack[_LimitRange_Keywords]) -> None: ...

class _LimitRange_Factory(_t.Factory[_sdk.core.v1.LimitRange]):
    def __call__(self, name: str, args: _LimitRange_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_LimitRange_Keywords]) -> LimitRangeResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class LimitRangePatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["LimitRange"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[LimitRangeSpecArgs] = None

class LimitRangePatchArgsBuilder(_LimitRange_Fields, _t.Builder[LimitRangePatchArgs]):
    def __init__(self, base: _LimitRange_Value | LimitRangePatchArgs | LimitRangePatchArgsBuilder = ..., /, **fields: Unpack[_LimitRange_Keywords]) -> None: ...

class _LimitRangePatch_Factory(_t.Factory[_sdk.core.v1.LimitRangePatch]):
    def __call__(self, name: str, args: _LimitRange_Value | LimitRangePatchArgs | LimitRangePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_LimitRange_Keywords]) -> LimitRangePatchResourceBuilder: ...

class LimitRangeResourceBuilder(_LimitRange_Fields, _t.ResourceBuilder[LimitRangeArgs, _sdk.core.v1.LimitRange]): ...
class LimitRangePatchResourceBuilder(_LimitRange_Fields, _t.ResourceBuilder[LimitRangePatchArgs, _sdk.core.v1.LimitRangePatch]): ...

@_attrs.frozen(kw_only=True)
class LimitRangeItemArgs(_t.Args):
    default: _t.HeldMap[_t.Quantity] = None
    default_request: _t.HeldMap[_t.Quantity] = None
    max: _t.HeldMap[_t.Quantity] = None
    max_limit_request_ratio: _t.HeldMap[_t.Quantity] = None
    min: _t.HeldMap[_t.Quantity] = None
    type: _t.Held[str] = None

class _LimitRangeItem_Keywords(TypedDict, total=False):
    default: _t.Entries[_t.Quantity]
    default_request: _t.Entries[_t.Quantity]
    max: _t.Entries[_t.Quantity]
    max_limit_request_ratio: _t.Entries[_t.Quantity]
    min: _t.Entries[_t.Quantity]
    type: _t.One[str]

class LimitRangeItemArgsBuilder(_t.Builder[LimitRangeItemArgs]):
    def __init__(self, base: _LimitRangeItem_Value = ..., /, **fields: Unpack[_LimitRangeItem_Keywords]) -> None: ...
    def default(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def default_request(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def max(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def max_limit_request_ratio(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def min(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LimitRangeListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[LimitRangeArgs] = None
    kind: _t.Held[Literal["LimitRangeList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _LimitRangeList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_LimitRange_Value]
    kind: _t.One[Literal["LimitRangeList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _LimitRangeList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_LimitRange_Keywords]) -> LimitRangeArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_LimitRange_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["LimitRangeList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class LimitRangeListArgsBuilder(_LimitRangeList_Fields, _t.Builder[LimitRangeListArgs]):
    def __init__(self, base: _LimitRangeList_Value = ..., /, **fields: Unpack[_LimitRangeList_Keywords]) -> None: ...

class _LimitRangeList_Factory(_t.Factory[_sdk.core.v1.LimitRangeList]):
    def __call__(self, name: str, args: _LimitRangeList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_LimitRangeList_Keywords]) -> LimitRangeListResourceBuilder: ...

class LimitRangeListResourceBuilder(_LimitRangeList_Fields, _t.ResourceBuilder[LimitRangeListArgs, _sdk.core.v1.LimitRangeList]): ...

@_attrs.frozen(kw_only=True)
class LimitRangeSpecArgs(_t.Args):
    limits: _t.HeldList[LimitRangeItemArgs] = None

class _LimitRangeSpec_Keywords(TypedDict, total=False):
    limits: _t.Many[_LimitRangeItem_Value]

class LimitRangeSpecArgsBuilder(_t.Builder[LimitRangeSpecArgs]):
    def __init__(self, base: _LimitRangeSpec_Value = ..., /, **fields: Unpack[_LimitRangeSpec_Keywords]) -> None: ...
    @_overload
    def limits(self, /, **fields: Unpack[_LimitRangeItem_Keywords]) -> LimitRangeItemArgsBuilder: ...
    @_overload
    def limits(self, value: _t.Many[_LimitRangeItem_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LinuxContainerUserArgs(_t.Args):
    gid: _t.Held[int] = None
    supplemental_groups: _t.HeldList[int] = None
    uid: _t.Held[int] = None

class _LinuxContainerUser_Keywords(TypedDict, total=False):
    gid: _t.One[int]
    supplemental_groups: _t.Many[int]
    uid: _t.One[int]

class LinuxContainerUserArgsBuilder(_t.Builder[LinuxContainerUserArgs]):
    def __init__(self, base: _LinuxContainerUser_Value = ..., /, **fields: Unpack[_LinuxContainerUser_Keywords]) -> None: ...
    def gid(self, value: _t.One[int], /) -> Self: ...
    def supplemental_groups(self, *items: _t.Many[int]) -> Self: ...
    def uid(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LoadBalancerIngressArgs(_t.Args):
    hostname: _t.Held[str] = None
    ip: _t.Held[str] = None
    ip_mode: _t.Held[str] = None
    ports: _t.HeldList[PortStatusArgs] = None

class _LoadBalancerIngress_Keywords(TypedDict, total=False):
    hostname: _t.One[str]
    ip: _t.One[str]
    ip_mode: _t.One[str]
    ports: _t.Many[_PortStatus_Value]

class LoadBalancerIngressArgsBuilder(_t.Builder[LoadBalancerIngressArgs]):
    def __init__(self, base: _LoadBalancerIngress_Value = ..., /, **fields: Unpack[_LoadBalancerIngress_Keywords]) -> None: ...
    def hostname(self, value: _t.One[str], /) -> Self: ...
    def ip(self, value: _t.One[str], /) -> Self: ...
    def ip_mode(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def ports(self, /, **fields: Unpack[_PortStatus_Keywords]) -> PortStatusArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_PortStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LoadBalancerStatusArgs(_t.Args):
    ingress: _t.HeldList[LoadBalancerIngressArgs] = None

class _LoadBalancerStatus_Keywords(TypedDict, total=False):
    ingress: _t.Many[_LoadBalancerIngress_Value]

class LoadBalancerStatusArgsBuilder(_t.Builder[LoadBalancerStatusArgs]):
    def __init__(self, base: _LoadBalancerStatus_Value = ..., /, **fields: Unpack[_LoadBalancerStatus_Keywords]) -> None: ...
    @_overload
    def ingress(self, /, **fields: Unpack[_LoadBalancerIngress_Keywords]) -> LoadBalancerIngressArgsBuilder: ...
    @_overload
    def ingress(self, value: _t.Many[_LoadBalancerIngress_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LocalObjectReferenceArgs(_t.Args):
    name: _t.Held[str] = None

class _LocalObjectReference_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]

class LocalObjectReferenceArgsBuilder(_t.Builder[LocalObjectReferenceArgs]):
    def __init__(self, base: _LocalObjectReference_Value = ..., /, **fields: Unpack[_LocalObjectReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LocalVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    path: _t.Held[str] = None

class _LocalVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    path: _t.One[str]

class LocalVolumeSourceArgsBuilder(_t.Builder[LocalVolumeSourceArgs]):
    def __init__(self, base: _LocalVolumeSource_Value = ..., /, **fields: Unpack[_LocalVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ModifyVolumeStatusArgs(_t.Args):
    status: _t.Held[Literal["InProgress", "Infeasible", "Pending"]] = None
    target_volume_attributes_class_name: _t.Held[str] = None

class _ModifyVolumeStatus_Keywords(TypedDict, total=False):
    status: _t.One[Literal["InProgress", "Infeasible", "Pending"] | _t.LateText]
    target_volume_attributes_class_name: _t.One[str]

class ModifyVolumeStatusArgsBuilder(_t.Builder[ModifyVolumeStatusArgs]):
    def __init__(self, base: _ModifyVolumeStatus_Value = ..., /, **fields: Unpack[_ModifyVolumeStatus_Keywords]) -> None: ...
    def status(self, value: _t.One[Literal["InProgress", "Infeasible", "Pending"] | _t.LateText], /) -> Self: ...
    def target_volume_attributes_class_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NFSVolumeSourceArgs(_t.Args):
    path: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    server: _t.Held[str] = None

class _NFSVolumeSource_Keywords(TypedDict, total=False):
    path: _t.One[str]
    read_only: _t.One[bool]
    server: _t.One[str]

class NFSVolumeSourceArgsBuilder(_t.Builder[NFSVolumeSourceArgs]):
    def __init__(self, base: _NFSVolumeSource_Value = ..., /, **fields: Unpack[_NFSVolumeSource_Keywords]) -> None: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def server(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamespaceArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Namespace"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NamespaceSpecArgs] = None
    status: _t.Held[NamespaceStatusArgs] = None

class _Namespace_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["Namespace"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_NamespaceSpec_Value]

class _Namespace_Keywords(_Namespace_Own, total=False):
    status: _t.One[_NamespaceStatus_Value]

class _Namespace_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Namespace"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_NamespaceSpec_Keywords]) -> NamespaceSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_NamespaceSpec_Value], /) -> Self: ...

class NamespaceArgsBuilder(_Namespace_Fields, _t.Builder[NamespaceArgs]):
    def __init__(self, base: _Namespace_Value = ..., /, **fields: Unpack[_Namespace_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_NamespaceStatus_Keywords]) -> NamespaceStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_NamespaceStatus_Value], /) -> Self: ...

class _Namespace_Factory(_t.Factory[_sdk.core.v1.Namespace]):
    def __call__(self, name: str, args: _Namespace_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Namespace_Own]) -> NamespaceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class NamespacePatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Namespace"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NamespaceSpecArgs] = None

class NamespacePatchArgsBuilder(_Namespace_Fields, _t.Builder[NamespacePatchArgs]):
    def __init__(self, base: _Namespace_Value | NamespacePatchArgs | NamespacePatchArgsBuilder = ..., /, **fields: Unpack[_Namespace_Own]) -> None: ...

class _NamespacePatch_Factory(_t.Factory[_sdk.core.v1.NamespacePatch]):
    def __call__(self, name: str, args: _Namespace_Value | NamespacePatchArgs | NamespacePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Namespace_Own]) -> NamespacePatchResourceBuilder: ...

class NamespaceResourceBuilder(_Namespace_Fields, _t.ResourceBuilder[NamespaceArgs, _sdk.core.v1.Namespace]): ...
class NamespacePatchResourceBuilder(_Namespace_Fields, _t.ResourceBuilder[NamespacePatchArgs, _sdk.core.v1.NamespacePatch]): ...

@_attrs.frozen(kw_only=True)
class NamespaceConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _NamespaceCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class NamespaceConditionArgsBuilder(_t.Builder[NamespaceConditionArgs]):
    def __init__(self, base: _NamespaceCondition_Value = ..., /, **fields: Unpack[_NamespaceCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamespaceListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[NamespaceArgs] = None
    kind: _t.Held[Literal["NamespaceList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _NamespaceList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_Namespace_Value]
    kind: _t.One[Literal["NamespaceList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _NamespaceList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Namespace_Keywords]) -> NamespaceArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Namespace_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["NamespaceList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class NamespaceListArgsBuilder(_NamespaceList_Fields, _t.Builder[NamespaceListArgs]):
    def __init__(self, base: _NamespaceList_Value = ..., /, **fields: Unpack[_NamespaceList_Keywords]) -> None: ...

class _NamespaceList_Factory(_t.Factory[_sdk.core.v1.NamespaceList]):
    def __call__(self, name: str, args: _NamespaceList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NamespaceList_Keywords]) -> NamespaceListResourceBuilder: ...

class NamespaceListResourceBuilder(_NamespaceList_Fields, _t.ResourceBuilder[NamespaceListArgs, _sdk.core.v1.NamespaceList]): ...

@_attrs.frozen(kw_only=True)
class NamespaceSpecArgs(_t.Args):
    finalizers: _t.HeldList[str] = None

class _NamespaceSpec_Keywords(TypedDict, total=False):
    finalizers: _t.Many[str]

class NamespaceSpecArgsBuilder(_t.Builder[NamespaceSpecArgs]):
    def __init__(self, base: _NamespaceSpec_Value = ..., /, **fields: Unpack[_NamespaceSpec_Keywords]) -> None: ...
    def finalizers(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamespaceStatusArgs(_t.Args):
    conditions: _t.HeldList[NamespaceConditionArgs] = None
    phase: _t.Held[Literal["Active", "Terminating"]] = None

class _NamespaceStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_NamespaceCondition_Value]
    phase: _t.One[Literal["Active", "Terminating"] | _t.LateText]

class NamespaceStatusArgsBuilder(_t.Builder[NamespaceStatusArgs]):
    def __init__(self, base: _NamespaceStatus_Value = ..., /, **fields: Unpack[_NamespaceStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_NamespaceCondition_Keywords]) -> NamespaceConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_NamespaceCondition_Value], /) -> Self: ...
    def phase(self, value: _t.One[Literal["Active", "Terminating"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Node"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NodeSpecArgs] = None
    status: _t.Held[NodeStatusArgs] = None

class _Node_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["Node"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_NodeSpec_Value]

class _Node_Keywords(_Node_Own, total=False):
    status: _t.One[_NodeStatus_Value]

class _Node_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Node"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_NodeSpec_Keywords]) -> NodeSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_NodeSpec_Value], /) -> Self: ...

class NodeArgsBuilder(_Node_Fields, _t.Builder[NodeArgs]):
    def __init__(self, base: _Node_Value = ..., /, **fields: Unpack[_Node_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_NodeStatus_Keywords]) -> NodeStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_NodeStatus_Value], /) -> Self: ...

class _Node_Factory(_t.Factory[_sdk.core.v1.Node]):
    def __call__(self, name: str, args: _Node_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Node_Own]) -> NodeResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class NodePatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Node"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[NodeSpecArgs] = None

class NodePatchArgsBuilder(_Node_Fields, _t.Builder[NodePatchArgs]):
    def __init__(self, base: _Node_Value | NodePatchArgs | NodePatchArgsBuilder = ..., /, **fields: Unpack[_Node_Own]) -> None: ...

class _NodePatch_Factory(_t.Factory[_sdk.core.v1.NodePatch]):
    def __call__(self, name: str, args: _Node_Value | NodePatchArgs | NodePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Node_Own]) -> NodePatchResourceBuilder: ...

class NodeResourceBuilder(_Node_Fields, _t.ResourceBuilder[NodeArgs, _sdk.core.v1.Node]): ...
class NodePatchResourceBuilder(_Node_Fields, _t.ResourceBuilder[NodePatchArgs, _sdk.core.v1.NodePatch]): ...

@_attrs.frozen(kw_only=True)
class NodeAddressArgs(_t.Args):
    address: _t.Held[str] = None
    type: _t.Held[str] = None

class _NodeAddress_Keywords(TypedDict, total=False):
    address: _t.One[str]
    type: _t.One[str]

class NodeAddressArgsBuilder(_t.Builder[NodeAddressArgs]):
    def __init__(self, base: _NodeAddress_Value = ..., /, **fields: Unpack[_NodeAddress_Keywords]) -> None: ...
    def address(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAffinityArgs(_t.Args):
    preferred_during_scheduling_ignored_during_execution: _t.HeldList[PreferredSchedulingTermArgs] = None
    required_during_scheduling_ignored_during_execution: _t.Held[NodeSelectorArgs] = None

class _NodeAffinity_Keywords(TypedDict, total=False):
    preferred_during_scheduling_ignored_during_execution: _t.Many[_PreferredSchedulingTerm_Value]
    required_during_scheduling_ignored_during_execution: _t.One[_NodeSelector_Value]

class NodeAffinityArgsBuilder(_t.Builder[NodeAffinityArgs]):
    def __init__(self, base: _NodeAffinity_Value = ..., /, **fields: Unpack[_NodeAffinity_Keywords]) -> None: ...
    @_overload
    def preferred_during_scheduling_ignored_during_execution(self, /, **fields: Unpack[_PreferredSchedulingTerm_Keywords]) -> PreferredSchedulingTermArgsBuilder: ...
    @_overload
    def preferred_during_scheduling_ignored_during_execution(self, value: _t.Many[_PreferredSchedulingTerm_Value], /) -> Self: ...
    @_overload
    def required_during_scheduling_ignored_during_execution(self, /, **fields: Unpack[_NodeSelector_Keywords]) -> NodeSelectorArgsBuilder: ...
    @_overload
    def required_during_scheduling_ignored_during_execution(self, value: _t.One[_NodeSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAllocatableMappedResourcesArgs(_t.Args):
    name: _t.Held[str] = None
    quantity: _t.Held[str] = None

class _NodeAllocatableMappedResources_Keywords(TypedDict, total=False):
    name: _t.One[str]
    quantity: _t.One[str]

class NodeAllocatableMappedResourcesArgsBuilder(_t.Builder[NodeAllocatableMappedResourcesArgs]):
    def __init__(self, base: _NodeAllocatableMappedResources_Value = ..., /, **fields: Unpack[_NodeAllocatableMappedResources_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def quantity(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAllocatableOverheadResourcesArgs(_t.Args):
    name: _t.Held[str] = None
    per_container: _t.Held[str] = None
    per_pod: _t.Held[str] = None

class _NodeAllocatableOverheadResources_Keywords(TypedDict, total=False):
    name: _t.One[str]
    per_container: _t.One[str]
    per_pod: _t.One[str]

class NodeAllocatableOverheadResourcesArgsBuilder(_t.Builder[NodeAllocatableOverheadResourcesArgs]):
    def __init__(self, base: _NodeAllocatableOverheadResources_Value = ..., /, **fields: Unpack[_NodeAllocatableOverheadResources_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def per_container(self, value: _t.One[str], /) -> Self: ...
    def per_pod(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAllocatableResourceClaimStatusArgs(_t.Args):
    containers: _t.HeldList[str] = None
    mapping: _t.HeldList[NodeAllocatableMappedResourcesArgs] = None
    overhead: _t.HeldList[NodeAllocatableOverheadResourcesArgs] = None
    resource_claim_name: _t.Held[str] = None
    resources: _t.HeldMap[str] = None

class _NodeAllocatableResourceClaimStatus_Keywords(TypedDict, total=False):
    containers: _t.Many[str]
    mapping: _t.Many[_NodeAllocatableMappedResources_Value]
    overhead: _t.Many[_NodeAllocatableOverheadResources_Value]
    resource_claim_name: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]]
    resources: _t.Entries[str]

class NodeAllocatableResourceClaimStatusArgsBuilder(_t.Builder[NodeAllocatableResourceClaimStatusArgs]):
    def __init__(self, base: _NodeAllocatableResourceClaimStatus_Value = ..., /, **fields: Unpack[_NodeAllocatableResourceClaimStatus_Keywords]) -> None: ...
    def containers(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def mapping(self, key: str | int = ..., /, **fields: Unpack[_NodeAllocatableMappedResources_Keywords]) -> NodeAllocatableMappedResourcesArgsBuilder: ...
    @_overload
    def mapping(self, value: _t.Many[_NodeAllocatableMappedResources_Value], /) -> Self: ...
    @_overload
    def overhead(self, key: str | int = ..., /, **fields: Unpack[_NodeAllocatableOverheadResources_Keywords]) -> NodeAllocatableOverheadResourcesArgsBuilder: ...
    @_overload
    def overhead(self, value: _t.Many[_NodeAllocatableOverheadResources_Value], /) -> Self: ...
    def resource_claim_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]], /) -> Self: ...
    def resources(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeConditionArgs(_t.Args):
    last_heartbeat_time: _t.Held[str] = None
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _NodeCondition_Keywords(TypedDict, total=False):
    last_heartbeat_time: _t.One[_t.Time]
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class NodeConditionArgsBuilder(_t.Builder[NodeConditionArgs]):
    def __init__(self, base: _NodeCondition_Value = ..., /, **fields: Unpack[_NodeCondition_Keywords]) -> None: ...
    def last_heartbeat_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeConfigSourceArgs(_t.Args):
    config_map: _t.Held[ConfigMapNodeConfigSourceArgs] = None

class _NodeConfigSource_Keywords(TypedDict, total=False):
    config_map: _t.One[_ConfigMapNodeConfigSource_Value]

class NodeConfigSourceArgsBuilder(_t.Builder[NodeConfigSourceArgs]):
    def __init__(self, base: _NodeConfigSource_Value = ..., /, **fields: Unpack[_NodeConfigSource_Keywords]) -> None: ...
    @_overload
    def config_map(self, /, **fields: Unpack[_ConfigMapNodeConfigSource_Keywords]) -> ConfigMapNodeConfigSourceArgsBuilder: ...
    @_overload
    def config_map(self, value: _t.One[_ConfigMapNodeConfigSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeConfigStatusArgs(_t.Args):
    active: _t.Held[NodeConfigSourceArgs] = None
    assigned: _t.Held[NodeConfigSourceArgs] = None
    error: _t.Held[str] = None
    last_known_good: _t.Held[NodeConfigSourceArgs] = None

class _NodeConfigStatus_Keywords(TypedDict, total=False):
    active: _t.One[_NodeConfigSource_Value]
    assigned: _t.One[_NodeConfigSource_Value]
    error: _t.One[str]
    last_known_good: _t.One[_NodeConfigSource_Value]

class NodeConfigStatusArgsBuilder(_t.Builder[NodeConfigStatusArgs]):
    def __init__(self, base: _NodeConfigStatus_Value = ..., /, **fields: Unpack[_NodeConfigStatus_Keywords]) -> None: ...
    @_overload
    def active(self, /, **fields: Unpack[_NodeConfigSource_Keywords]) -> NodeConfigSourceArgsBuilder: ...
    @_overload
    def active(self, value: _t.One[_NodeConfigSource_Value], /) -> Self: ...
    @_overload
    def assigned(self, /, **fields: Unpack[_NodeConfigSource_Keywords]) -> NodeConfigSourceArgsBuilder: ...
    @_overload
    def assigned(self, value: _t.One[_NodeConfigSource_Value], /) -> Self: ...
    def error(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def last_known_good(self, /, **fields: Unpack[_NodeConfigSource_Keywords]) -> NodeConfigSourceArgsBuilder: ...
    @_overload
    def last_known_good(self, value: _t.One[_NodeConfigSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeDaemonEndpointsArgs(_t.Args):
    kubelet_endpoint: _t.Held[DaemonEndpointArgs] = None

class _NodeDaemonEndpoints_Keywords(TypedDict, total=False):
    kubelet_endpoint: _t.One[_DaemonEndpoint_Value]

class NodeDaemonEndpointsArgsBuilder(_t.Builder[NodeDaemonEndpointsArgs]):
    def __init__(self, base: _NodeDaemonEndpoints_Value = ..., /, **fields: Unpack[_NodeDaemonEndpoints_Keywords]) -> None: ...
    @_overload
    def kubelet_endpoint(self, /, **fields: Unpack[_DaemonEndpoint_Keywords]) -> DaemonEndpointArgsBuilder: ...
    @_overload
    def kubelet_endpoint(self, value: _t.One[_DaemonEndpoint_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeFeaturesArgs(_t.Args):
    supplemental_groups_policy: _t.Held[bool] = None

class _NodeFeatures_Keywords(TypedDict, total=False):
    supplemental_groups_policy: _t.One[bool]

class NodeFeaturesArgsBuilder(_t.Builder[NodeFeaturesArgs]):
    def __init__(self, base: _NodeFeatures_Value = ..., /, **fields: Unpack[_NodeFeatures_Keywords]) -> None: ...
    def supplemental_groups_policy(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[NodeArgs] = None
    kind: _t.Held[Literal["NodeList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _NodeList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_Node_Value]
    kind: _t.One[Literal["NodeList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _NodeList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Node_Keywords]) -> NodeArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Node_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["NodeList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class NodeListArgsBuilder(_NodeList_Fields, _t.Builder[NodeListArgs]):
    def __init__(self, base: _NodeList_Value = ..., /, **fields: Unpack[_NodeList_Keywords]) -> None: ...

class _NodeList_Factory(_t.Factory[_sdk.core.v1.NodeList]):
    def __call__(self, name: str, args: _NodeList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_NodeList_Keywords]) -> NodeListResourceBuilder: ...

class NodeListResourceBuilder(_NodeList_Fields, _t.ResourceBuilder[NodeListArgs, _sdk.core.v1.NodeList]): ...

@_attrs.frozen(kw_only=True)
class NodePodPreemptionPolicyArgs(_t.Args):
    disable_resize_preemption: _t.HeldList[str] = None

class _NodePodPreemptionPolicy_Keywords(TypedDict, total=False):
    disable_resize_preemption: _t.Many[str]

class NodePodPreemptionPolicyArgsBuilder(_t.Builder[NodePodPreemptionPolicyArgs]):
    def __init__(self, base: _NodePodPreemptionPolicy_Value = ..., /, **fields: Unpack[_NodePodPreemptionPolicy_Keywords]) -> None: ...
    def disable_resize_preemption(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeRuntimeHandlerArgs(_t.Args):
    features: _t.Held[NodeRuntimeHandlerFeaturesArgs] = None
    name: _t.Held[str] = None

class _NodeRuntimeHandler_Keywords(TypedDict, total=False):
    features: _t.One[_NodeRuntimeHandlerFeatures_Value]
    name: _t.One[str]

class NodeRuntimeHandlerArgsBuilder(_t.Builder[NodeRuntimeHandlerArgs]):
    def __init__(self, base: _NodeRuntimeHandler_Value = ..., /, **fields: Unpack[_NodeRuntimeHandler_Keywords]) -> None: ...
    @_overload
    def features(self, /, **fields: Unpack[_NodeRuntimeHandlerFeatures_Keywords]) -> NodeRuntimeHandlerFeaturesArgsBuilder: ...
    @_overload
    def features(self, value: _t.One[_NodeRuntimeHandlerFeatures_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeRuntimeHandlerFeaturesArgs(_t.Args):
    recursive_read_only_mounts: _t.Held[bool] = None
    user_namespaces: _t.Held[bool] = None

class _NodeRuntimeHandlerFeatures_Keywords(TypedDict, total=False):
    recursive_read_only_mounts: _t.One[bool]
    user_namespaces: _t.One[bool]

class NodeRuntimeHandlerFeaturesArgsBuilder(_t.Builder[NodeRuntimeHandlerFeaturesArgs]):
    def __init__(self, base: _NodeRuntimeHandlerFeatures_Value = ..., /, **fields: Unpack[_NodeRuntimeHandlerFeatures_Keywords]) -> None: ...
    def recursive_read_only_mounts(self, value: _t.One[bool], /) -> Self: ...
    def user_namespaces(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeSelectorArgs(_t.Args):
    node_selector_terms: _t.HeldList[NodeSelectorTermArgs] = None

class _NodeSelector_Keywords(TypedDict, total=False):
    node_selector_terms: _t.Many[_NodeSelectorTerm_Value]

class NodeSelectorArgsBuilder(_t.Builder[NodeSelectorArgs]):
    def __init__(self, base: _NodeSelector_Value = ..., /, **fields: Unpack[_NodeSelector_Keywords]) -> None: ...
    @_overload
    def node_selector_terms(self, /, **fields: Unpack[_NodeSelectorTerm_Keywords]) -> NodeSelectorTermArgsBuilder: ...
    @_overload
    def node_selector_terms(self, value: _t.Many[_NodeSelectorTerm_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeSelectorRequirementArgs(_t.Args):
    key: _t.Held[str] = None
    operator: _t.Held[Literal["DoesNotExist", "Exists", "Gt", "In", "Lt", "NotIn"]] = None
    values: _t.HeldList[str] = None

class _NodeSelectorRequirement_Keywords(TypedDict, total=False):
    key: _t.One[str]
    operator: _t.One[Literal["DoesNotExist", "Exists", "Gt", "In", "Lt", "NotIn"] | _t.LateText]
    values: _t.Many[str]

class NodeSelectorRequirementArgsBuilder(_t.Builder[NodeSelectorRequirementArgs]):
    def __init__(self, base: _NodeSelectorRequirement_Value = ..., /, **fields: Unpack[_NodeSelectorRequirement_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def operator(self, value: _t.One[Literal["DoesNotExist", "Exists", "Gt", "In", "Lt", "NotIn"] | _t.LateText], /) -> Self: ...
    def values(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeSelectorTermArgs(_t.Args):
    match_expressions: _t.HeldList[NodeSelectorRequirementArgs] = None
    match_fields: _t.HeldList[NodeSelectorRequirementArgs] = None

class _NodeSelectorTerm_Keywords(TypedDict, total=False):
    match_expressions: _t.Many[_NodeSelectorRequirement_Value]
    match_fields: _t.Many[_NodeSelectorRequirement_Value]

class NodeSelectorTermArgsBuilder(_t.Builder[NodeSelectorTermArgs]):
    def __init__(self, base: _NodeSelectorTerm_Value = ..., /, **fields: Unpack[_NodeSelectorTerm_Keywords]) -> None: ...
    @_overload
    def match_expressions(self, /, **fields: Unpack[_NodeSelectorRequirement_Keywords]) -> NodeSelectorRequirementArgsBuilder: ...
    @_overload
    def match_expressions(self, value: _t.Many[_NodeSelectorRequirement_Value], /) -> Self: ...
    @_overload
    def match_fields(self, /, **fields: Unpack[_NodeSelectorRequirement_Keywords]) -> NodeSelectorRequirementArgsBuilder: ...
    @_overload
    def match_fields(self, value: _t.Many[_NodeSelectorRequirement_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeSpecArgs(_t.Args):
    config_source: _t.Held[NodeConfigSourceArgs] = None
    external_id: _t.Held[str] = None
    pod_cidr: _t.Held[str] = None
    pod_cidrs: _t.HeldList[str] = None
    pod_preemption_policy: _t.Held[NodePodPreemptionPolicyArgs] = None
    provider_id: _t.Held[str] = None
    taints: _t.HeldList[TaintArgs] = None
    unschedulable: _t.Held[bool] = None

class _NodeSpec_Keywords(TypedDict, total=False):
    config_source: _t.One[_NodeConfigSource_Value]
    external_id: _t.One[str]
    pod_cidr: _t.One[str]
    pod_cidrs: _t.Many[str]
    pod_preemption_policy: _t.One[_NodePodPreemptionPolicy_Value]
    provider_id: _t.One[str]
    taints: _t.Many[_Taint_Value]
    unschedulable: _t.One[bool]

class NodeSpecArgsBuilder(_t.Builder[NodeSpecArgs]):
    def __init__(self, base: _NodeSpec_Value = ..., /, **fields: Unpack[_NodeSpec_Keywords]) -> None: ...
    @_overload
    def config_source(self, /, **fields: Unpack[_NodeConfigSource_Keywords]) -> NodeConfigSourceArgsBuilder: ...
    @_overload
    def config_source(self, value: _t.One[_NodeConfigSource_Value], /) -> Self: ...
    def external_id(self, value: _t.One[str], /) -> Self: ...
    def pod_cidr(self, value: _t.One[str], /) -> Self: ...
    def pod_cidrs(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def pod_preemption_policy(self, /, **fields: Unpack[_NodePodPreemptionPolicy_Keywords]) -> NodePodPreemptionPolicyArgsBuilder: ...
    @_overload
    def pod_preemption_policy(self, value: _t.One[_NodePodPreemptionPolicy_Value], /) -> Self: ...
    def provider_id(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def taints(self, /, **fields: Unpack[_Taint_Keywords]) -> TaintArgsBuilder: ...
    @_overload
    def taints(self, value: _t.Many[_Taint_Value], /) -> Self: ...
    def unschedulable(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeStatusArgs(_t.Args):
    addresses: _t.HeldList[NodeAddressArgs] = None
    allocatable: _t.HeldMap[_t.Quantity] = None
    capacity: _t.HeldMap[_t.Quantity] = None
    conditions: _t.HeldList[NodeConditionArgs] = None
    config: _t.Held[NodeConfigStatusArgs] = None
    daemon_endpoints: _t.Held[NodeDaemonEndpointsArgs] = None
    declared_features: _t.HeldList[str] = None
    features: _t.Held[NodeFeaturesArgs] = None
    images: _t.HeldList[ContainerImageArgs] = None
    node_info: _t.Held[NodeSystemInfoArgs] = None
    phase: _t.Held[Literal["Pending", "Running", "Terminated"]] = None
    runtime_handlers: _t.HeldList[NodeRuntimeHandlerArgs] = None
    volumes_attached: _t.HeldList[AttachedVolumeArgs] = None
    volumes_in_use: _t.HeldList[str] = None

class _NodeStatus_Keywords(TypedDict, total=False):
    addresses: _t.Many[_NodeAddress_Value]
    allocatable: _t.Entries[_t.Quantity]
    capacity: _t.Entries[_t.Quantity]
    conditions: _t.Many[_NodeCondition_Value]
    config: _t.One[_NodeConfigStatus_Value]
    daemon_endpoints: _t.One[_NodeDaemonEndpoints_Value]
    declared_features: _t.Many[str]
    features: _t.One[_NodeFeatures_Value]
    images: _t.Many[_ContainerImage_Value]
    node_info: _t.One[_NodeSystemInfo_Value]
    phase: _t.One[Literal["Pending", "Running", "Terminated"] | _t.LateText]
    runtime_handlers: _t.Many[_NodeRuntimeHandler_Value]
    volumes_attached: _t.Many[_AttachedVolume_Value]
    volumes_in_use: _t.Many[str]

class NodeStatusArgsBuilder(_t.Builder[NodeStatusArgs]):
    def __init__(self, base: _NodeStatus_Value = ..., /, **fields: Unpack[_NodeStatus_Keywords]) -> None: ...
    @_overload
    def addresses(self, key: str | int = ..., /, **fields: Unpack[_NodeAddress_Keywords]) -> NodeAddressArgsBuilder: ...
    @_overload
    def addresses(self, value: _t.Many[_NodeAddress_Value], /) -> Self: ...
    def allocatable(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def capacity(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_NodeCondition_Keywords]) -> NodeConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_NodeCondition_Value], /) -> Self: ...
    @_overload
    def config(self, /, **fields: Unpack[_NodeConfigStatus_Keywords]) -> NodeConfigStatusArgsBuilder: ...
    @_overload
    def config(self, value: _t.One[_NodeConfigStatus_Value], /) -> Self: ...
    @_overload
    def daemon_endpoints(self, /, **fields: Unpack[_NodeDaemonEndpoints_Keywords]) -> NodeDaemonEndpointsArgsBuilder: ...
    @_overload
    def daemon_endpoints(self, value: _t.One[_NodeDaemonEndpoints_Value], /) -> Self: ...
    def declared_features(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def features(self, /, **fields: Unpack[_NodeFeatures_Keywords]) -> NodeFeaturesArgsBuilder: ...
    @_overload
    def features(self, value: _t.One[_NodeFeatures_Value], /) -> Self: ...
    @_overload
    def images(self, /, **fields: Unpack[_ContainerImage_Keywords]) -> ContainerImageArgsBuilder: ...
    @_overload
    def images(self, value: _t.Many[_ContainerImage_Value], /) -> Self: ...
    @_overload
    def node_info(self, /, **fields: Unpack[_NodeSystemInfo_Keywords]) -> NodeSystemInfoArgsBuilder: ...
    @_overload
    def node_info(self, value: _t.One[_NodeSystemInfo_Value], /) -> Self: ...
    def phase(self, value: _t.One[Literal["Pending", "Running", "Terminated"] | _t.LateText], /) -> Self: ...
    @_overload
    def runtime_handlers(self, key: str | int = ..., /, **fields: Unpack[_NodeRuntimeHandler_Keywords]) -> NodeRuntimeHandlerArgsBuilder: ...
    @_overload
    def runtime_handlers(self, value: _t.Many[_NodeRuntimeHandler_Value], /) -> Self: ...
    @_overload
    def volumes_attached(self, key: str | int = ..., /, **fields: Unpack[_AttachedVolume_Keywords]) -> AttachedVolumeArgsBuilder: ...
    @_overload
    def volumes_attached(self, value: _t.Many[_AttachedVolume_Value], /) -> Self: ...
    def volumes_in_use(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeSwapStatusArgs(_t.Args):
    capacity: _t.Held[int] = None

class _NodeSwapStatus_Keywords(TypedDict, total=False):
    capacity: _t.One[int]

class NodeSwapStatusArgsBuilder(_t.Builder[NodeSwapStatusArgs]):
    def __init__(self, base: _NodeSwapStatus_Value = ..., /, **fields: Unpack[_NodeSwapStatus_Keywords]) -> None: ...
    def capacity(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeSystemInfoArgs(_t.Args):
    architecture: _t.Held[str] = None
    boot_id: _t.Held[str] = None
    container_runtime_version: _t.Held[str] = None
    kernel_version: _t.Held[str] = None
    kube_proxy_version: _t.Held[str] = None
    kubelet_version: _t.Held[str] = None
    machine_id: _t.Held[str] = None
    operating_system: _t.Held[str] = None
    os_image: _t.Held[str] = None
    running_in_user_namespace: _t.Held[bool] = None
    swap: _t.Held[NodeSwapStatusArgs] = None
    system_uuid: _t.Held[str] = None

class _NodeSystemInfo_Keywords(TypedDict, total=False):
    architecture: _t.One[str]
    boot_id: _t.One[str]
    container_runtime_version: _t.One[str]
    kernel_version: _t.One[str]
    kube_proxy_version: _t.One[str]
    kubelet_version: _t.One[str]
    machine_id: _t.One[str]
    operating_system: _t.One[str]
    os_image: _t.One[str]
    running_in_user_namespace: _t.One[bool]
    swap: _t.One[_NodeSwapStatus_Value]
    system_uuid: _t.One[str]

class NodeSystemInfoArgsBuilder(_t.Builder[NodeSystemInfoArgs]):
    def __init__(self, base: _NodeSystemInfo_Value = ..., /, **fields: Unpack[_NodeSystemInfo_Keywords]) -> None: ...
    def architecture(self, value: _t.One[str], /) -> Self: ...
    def boot_id(self, value: _t.One[str], /) -> Self: ...
    def container_runtime_version(self, value: _t.One[str], /) -> Self: ...
    def kernel_version(self, value: _t.One[str], /) -> Self: ...
    def kube_proxy_version(self, value: _t.One[str], /) -> Self: ...
    def kubelet_version(self, value: _t.One[str], /) -> Self: ...
    def machine_id(self, value: _t.One[str], /) -> Self: ...
    def operating_system(self, value: _t.One[str], /) -> Self: ...
    def os_image(self, value: _t.One[str], /) -> Self: ...
    def running_in_user_namespace(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def swap(self, /, **fields: Unpack[_NodeSwapStatus_Keywords]) -> NodeSwapStatusArgsBuilder: ...
    @_overload
    def swap(self, value: _t.One[_NodeSwapStatus_Value], /) -> Self: ...
    def system_uuid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ObjectFieldSelectorArgs(_t.Args):
    api_version: _t.Held[str] = None
    field_path: _t.Held[str] = None

class _ObjectFieldSelector_Keywords(TypedDict, total=False):
    api_version: _t.One[str]
    field_path: _t.One[str]

class ObjectFieldSelectorArgsBuilder(_t.Builder[ObjectFieldSelectorArgs]):
    def __init__(self, base: _ObjectFieldSelector_Value = ..., /, **fields: Unpack[_ObjectFieldSelector_Keywords]) -> None: ...
    def api_version(self, value: _t.One[str], /) -> Self: ...
    def field_path(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ObjectReferenceArgs(_t.Args):
    api_version: _t.Held[str] = None
    field_path: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    resource_version: _t.Held[str] = None
    uid: _t.Held[str] = None

class _ObjectReference_Keywords(TypedDict, total=False):
    api_version: _t.One[str]
    field_path: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str | _t.AnyObject]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    resource_version: _t.One[str]
    uid: _t.One[str]

class ObjectReferenceArgsBuilder(_t.Builder[ObjectReferenceArgs]):
    def __init__(self, base: _ObjectReference_Value = ..., /, **fields: Unpack[_ObjectReference_Keywords]) -> None: ...
    def api_version(self, value: _t.One[str], /) -> Self: ...
    def field_path(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.AnyObject], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def resource_version(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["PersistentVolume"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PersistentVolumeSpecArgs] = None
    status: _t.Held[PersistentVolumeStatusArgs] = None

class _PersistentVolume_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["PersistentVolume"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PersistentVolumeSpec_Value]

class _PersistentVolume_Keywords(_PersistentVolume_Own, total=False):
    status: _t.One[_PersistentVolumeStatus_Value]

class _PersistentVolume_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PersistentVolume"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PersistentVolumeSpec_Keywords]) -> PersistentVolumeSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PersistentVolumeSpec_Value], /) -> Self: ...

class PersistentVolumeArgsBuilder(_PersistentVolume_Fields, _t.Builder[PersistentVolumeArgs]):
    def __init__(self, base: _PersistentVolume_Value = ..., /, **fields: Unpack[_PersistentVolume_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PersistentVolumeStatus_Keywords]) -> PersistentVolumeStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PersistentVolumeStatus_Value], /) -> Self: ...

class _PersistentVolume_Factory(_t.Factory[_sdk.core.v1.PersistentVolume]):
    def __call__(self, name: str, args: _PersistentVolume_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PersistentVolume_Own]) -> PersistentVolumeResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumePatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["PersistentVolume"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PersistentVolumeSpecArgs] = None

class PersistentVolumePatchArgsBuilder(_PersistentVolume_Fields, _t.Builder[PersistentVolumePatchArgs]):
    def __init__(self, base: _PersistentVolume_Value | PersistentVolumePatchArgs | PersistentVolumePatchArgsBuilder = ..., /, **fields: Unpack[_PersistentVolume_Own]) -> None: ...

class _PersistentVolumePatch_Factory(_t.Factory[_sdk.core.v1.PersistentVolumePatch]):
    def __call__(self, name: str, args: _PersistentVolume_Value | PersistentVolumePatchArgs | PersistentVolumePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PersistentVolume_Own]) -> PersistentVolumePatchResourceBuilder: ...

class PersistentVolumeResourceBuilder(_PersistentVolume_Fields, _t.ResourceBuilder[PersistentVolumeArgs, _sdk.core.v1.PersistentVolume]): ...
class PersistentVolumePatchResourceBuilder(_PersistentVolume_Fields, _t.ResourceBuilder[PersistentVolumePatchArgs, _sdk.core.v1.PersistentVolumePatch]): ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["PersistentVolumeClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PersistentVolumeClaimSpecArgs] = None
    status: _t.Held[PersistentVolumeClaimStatusArgs] = None

class _PersistentVolumeClaim_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["PersistentVolumeClaim"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PersistentVolumeClaimSpec_Value]

class _PersistentVolumeClaim_Keywords(_PersistentVolumeClaim_Own, total=False):
    status: _t.One[_PersistentVolumeClaimStatus_Value]

class _PersistentVolumeClaim_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PersistentVolumeClaim"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PersistentVolumeClaimSpec_Keywords]) -> PersistentVolumeClaimSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PersistentVolumeClaimSpec_Value], /) -> Self: ...

class PersistentVolumeClaimArgsBuilder(_PersistentVolumeClaim_Fields, _t.Builder[PersistentVolumeClaimArgs]):
    def __init__(self, base: _PersistentVolumeClaim_Value = ..., /, **fields: Unpack[_PersistentVolumeClaim_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PersistentVolumeClaimStatus_Keywords]) -> PersistentVolumeClaimStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PersistentVolumeClaimStatus_Value], /) -> Self: ...

class _PersistentVolumeClaim_Factory(_t.Factory[_sdk.core.v1.PersistentVolumeClaim]):
    def __call__(self, name: str, args: _PersistentVolumeClaim_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PersistentVolumeClaim_Own]) -> PersistentVolumeClaimResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["PersistentVolumeClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PersistentVolumeClaimSpecArgs] = None

class PersistentVolumeClaimPatchArgsBuilder(_PersistentVolumeClaim_Fields, _t.Builder[PersistentVolumeClaimPatchArgs]):
    def __init__(self, base: _PersistentVolumeClaim_Value | PersistentVolumeClaimPatchArgs | PersistentVolumeClaimPatchArgsBuilder = ..., /, **fields: Unpack[_PersistentVolumeClaim_Own]) -> None: ...

class _PersistentVolumeClaimPatch_Factory(_t.Factory[_sdk.core.v1.PersistentVolumeClaimPatch]):
    def __call__(self, name: str, args: _PersistentVolumeClaim_Value | PersistentVolumeClaimPatchArgs | PersistentVolumeClaimPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PersistentVolumeClaim_Own]) -> PersistentVolumeClaimPatchResourceBuilder: ...

class PersistentVolumeClaimResourceBuilder(_PersistentVolumeClaim_Fields, _t.ResourceBuilder[PersistentVolumeClaimArgs, _sdk.core.v1.PersistentVolumeClaim]): ...
class PersistentVolumeClaimPatchResourceBuilder(_PersistentVolumeClaim_Fields, _t.ResourceBuilder[PersistentVolumeClaimPatchArgs, _sdk.core.v1.PersistentVolumeClaimPatch]): ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimConditionArgs(_t.Args):
    last_probe_time: _t.Held[str] = None
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _PersistentVolumeClaimCondition_Keywords(TypedDict, total=False):
    last_probe_time: _t.One[_t.Time]
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class PersistentVolumeClaimConditionArgsBuilder(_t.Builder[PersistentVolumeClaimConditionArgs]):
    def __init__(self, base: _PersistentVolumeClaimCondition_Value = ..., /, **fields: Unpack[_PersistentVolumeClaimCondition_Keywords]) -> None: ...
    def last_probe_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[PersistentVolumeClaimArgs] = None
    kind: _t.Held[Literal["PersistentVolumeClaimList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PersistentVolumeClaimList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_PersistentVolumeClaim_Value]
    kind: _t.One[Literal["PersistentVolumeClaimList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PersistentVolumeClaimList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PersistentVolumeClaim_Keywords]) -> PersistentVolumeClaimArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PersistentVolumeClaim_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PersistentVolumeClaimList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PersistentVolumeClaimListArgsBuilder(_PersistentVolumeClaimList_Fields, _t.Builder[PersistentVolumeClaimListArgs]):
    def __init__(self, base: _PersistentVolumeClaimList_Value = ..., /, **fields: Unpack[_PersistentVolumeClaimList_Keywords]) -> None: ...

class _PersistentVolumeClaimList_Factory(_t.Factory[_sdk.core.v1.PersistentVolumeClaimList]):
    def __call__(self, name: str, args: _PersistentVolumeClaimList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PersistentVolumeClaimList_Keywords]) -> PersistentVolumeClaimListResourceBuilder: ...

class PersistentVolumeClaimListResourceBuilder(_PersistentVolumeClaimList_Fields, _t.ResourceBuilder[PersistentVolumeClaimListArgs, _sdk.core.v1.PersistentVolumeClaimList]): ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimSpecArgs(_t.Args):
    access_modes: _t.HeldList[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"]] = None
    data_source: _t.Held[TypedLocalObjectReferenceArgs] = None
    data_source_ref: _t.Held[TypedObjectReferenceArgs] = None
    resources: _t.Held[VolumeResourceRequirementsArgs] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    storage_class_name: _t.Held[str] = None
    volume_attributes_class_name: _t.Held[str] = None
    volume_mode: _t.Held[Literal["Block", "Filesystem"]] = None
    volume_name: _t.Held[str] = None

class _PersistentVolumeClaimSpec_Keywords(TypedDict, total=False):
    access_modes: _t.Many[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"] | _t.LateText] | _t.LateTexts
    data_source: _t.One[_TypedLocalObjectReference_Value | _t.AnyObject]
    data_source_ref: _t.One[_TypedObjectReference_Value]
    resources: _t.One[_VolumeResourceRequirements_Value]
    selector: _t.One[_meta_v1._LabelSelector_Value]
    storage_class_name: _t.One[str | _t.Ref[_sdk.storage.v1.StorageClass | _sdk.storage.v1beta1.StorageClass]]
    volume_attributes_class_name: _t.One[str | _t.Ref[_sdk.storage.v1.VolumeAttributesClass | _sdk.storage.v1alpha1.VolumeAttributesClass | _sdk.storage.v1beta1.VolumeAttributesClass]]
    volume_mode: _t.One[Literal["Block", "Filesystem"] | _t.LateText]
    volume_name: _t.One[str | _t.Ref[_sdk.core.v1.PersistentVolume]]

class PersistentVolumeClaimSpecArgsBuilder(_t.Builder[PersistentVolumeClaimSpecArgs]):
    def __init__(self, base: _PersistentVolumeClaimSpec_Value = ..., /, **fields: Unpack[_PersistentVolumeClaimSpec_Keywords]) -> None: ...
    def access_modes(self, *items: _t.Many[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"] | _t.LateText] | _t.LateTexts) -> Self: ...
    @_overload
    def data_source(self, /, **fields: Unpack[_TypedLocalObjectReference_Keywords]) -> TypedLocalObjectReferenceArgsBuilder: ...
    @_overload
    def data_source(self, value: _t.One[_TypedLocalObjectReference_Value | _t.AnyObject], /) -> Self: ...
    @_overload
    def data_source_ref(self, /, **fields: Unpack[_TypedObjectReference_Keywords]) -> TypedObjectReferenceArgsBuilder: ...
    @_overload
    def data_source_ref(self, value: _t.One[_TypedObjectReference_Value], /) -> Self: ...
    @_overload
    def resources(self, /, **fields: Unpack[_VolumeResourceRequirements_Keywords]) -> VolumeResourceRequirementsArgsBuilder: ...
    @_overload
    def resources(self, value: _t.One[_VolumeResourceRequirements_Value], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def storage_class_name(self, value: _t.One[str | _t.Ref[_sdk.storage.v1.StorageClass | _sdk.storage.v1beta1.StorageClass]], /) -> Self: ...
    def volume_attributes_class_name(self, value: _t.One[str | _t.Ref[_sdk.storage.v1.VolumeAttributesClass | _sdk.storage.v1alpha1.VolumeAttributesClass | _sdk.storage.v1beta1.VolumeAttributesClass]], /) -> Self: ...
    def volume_mode(self, value: _t.One[Literal["Block", "Filesystem"] | _t.LateText], /) -> Self: ...
    def volume_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.PersistentVolume]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimStatusArgs(_t.Args):
    access_modes: _t.HeldList[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"]] = None
    allocated_resource_statuses: _t.HeldMap[Literal["ControllerResizeInProgress", "ControllerResizeInfeasible", "NodeResizeInProgress", "NodeResizeInfeasible", "NodeResizePending"]] = None
    allocated_resources: _t.HeldMap[_t.Quantity] = None
    capacity: _t.HeldMap[_t.Quantity] = None
    conditions: _t.HeldList[PersistentVolumeClaimConditionArgs] = None
    current_volume_attributes_class_name: _t.Held[str] = None
    health_status: _t.Held[VolumeHealthStatusArgs] = None
    modify_volume_status: _t.Held[ModifyVolumeStatusArgs] = None
    phase: _t.Held[Literal["Bound", "Lost", "Pending"]] = None
    resize_status: _t.Held[str] = None

class _PersistentVolumeClaimStatus_Keywords(TypedDict, total=False):
    access_modes: _t.Many[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"] | _t.LateText] | _t.LateTexts
    allocated_resource_statuses: _t.Entries[Literal["ControllerResizeInProgress", "ControllerResizeInfeasible", "NodeResizeInProgress", "NodeResizeInfeasible", "NodeResizePending"] | _t.LateText]
    allocated_resources: _t.Entries[_t.Quantity]
    capacity: _t.Entries[_t.Quantity]
    conditions: _t.Many[_PersistentVolumeClaimCondition_Value]
    current_volume_attributes_class_name: _t.One[str]
    health_status: _t.One[_VolumeHealthStatus_Value]
    modify_volume_status: _t.One[_ModifyVolumeStatus_Value]
    phase: _t.One[Literal["Bound", "Lost", "Pending"] | _t.LateText]
    resize_status: _t.One[str]

class PersistentVolumeClaimStatusArgsBuilder(_t.Builder[PersistentVolumeClaimStatusArgs]):
    def __init__(self, base: _PersistentVolumeClaimStatus_Value = ..., /, **fields: Unpack[_PersistentVolumeClaimStatus_Keywords]) -> None: ...
    def access_modes(self, *items: _t.Many[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"] | _t.LateText] | _t.LateTexts) -> Self: ...
    def allocated_resource_statuses(
        self,
        value: _t.Entries[Literal["ControllerResizeInProgress", "ControllerResizeInfeasible", "NodeResizeInProgress", "NodeResizeInfeasible", "NodeResizePending"] | _t.LateText] = ...,
        /,
        **entries: _t.One[Literal["ControllerResizeInProgress", "ControllerResizeInfeasible", "NodeResizeInProgress", "NodeResizeInfeasible", "NodeResizePending"] | _t.LateText],
    ) -> Self: ...
    def allocated_resources(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def capacity(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_PersistentVolumeClaimCondition_Keywords]) -> PersistentVolumeClaimConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_PersistentVolumeClaimCondition_Value], /) -> Self: ...
    def current_volume_attributes_class_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def health_status(self, /, **fields: Unpack[_VolumeHealthStatus_Keywords]) -> VolumeHealthStatusArgsBuilder: ...
    @_overload
    def health_status(self, value: _t.One[_VolumeHealthStatus_Value], /) -> Self: ...
    @_overload
    def modify_volume_status(self, /, **fields: Unpack[_ModifyVolumeStatus_Keywords]) -> ModifyVolumeStatusArgsBuilder: ...
    @_overload
    def modify_volume_status(self, value: _t.One[_ModifyVolumeStatus_Value], /) -> Self: ...
    def phase(self, value: _t.One[Literal["Bound", "Lost", "Pending"] | _t.LateText], /) -> Self: ...
    def resize_status(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimTemplateArgs(_t.Args):
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PersistentVolumeClaimSpecArgs] = None

class _PersistentVolumeClaimTemplate_Keywords(TypedDict, total=False):
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PersistentVolumeClaimSpec_Value]

class PersistentVolumeClaimTemplateArgsBuilder(_t.Builder[PersistentVolumeClaimTemplateArgs]):
    def __init__(self, base: _PersistentVolumeClaimTemplate_Value = ..., /, **fields: Unpack[_PersistentVolumeClaimTemplate_Keywords]) -> None: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PersistentVolumeClaimSpec_Keywords]) -> PersistentVolumeClaimSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PersistentVolumeClaimSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeClaimVolumeSourceArgs(_t.Args):
    claim_name: _t.Held[str] = None
    read_only: _t.Held[bool] = None

class _PersistentVolumeClaimVolumeSource_Keywords(TypedDict, total=False):
    claim_name: _t.One[str | _t.Ref[_sdk.core.v1.PersistentVolumeClaim]]
    read_only: _t.One[bool]

class PersistentVolumeClaimVolumeSourceArgsBuilder(_t.Builder[PersistentVolumeClaimVolumeSourceArgs]):
    def __init__(self, base: _PersistentVolumeClaimVolumeSource_Value = ..., /, **fields: Unpack[_PersistentVolumeClaimVolumeSource_Keywords]) -> None: ...
    def claim_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.PersistentVolumeClaim]], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[PersistentVolumeArgs] = None
    kind: _t.Held[Literal["PersistentVolumeList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PersistentVolumeList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_PersistentVolume_Value]
    kind: _t.One[Literal["PersistentVolumeList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PersistentVolumeList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PersistentVolume_Keywords]) -> PersistentVolumeArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PersistentVolume_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PersistentVolumeList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PersistentVolumeListArgsBuilder(_PersistentVolumeList_Fields, _t.Builder[PersistentVolumeListArgs]):
    def __init__(self, base: _PersistentVolumeList_Value = ..., /, **fields: Unpack[_PersistentVolumeList_Keywords]) -> None: ...

class _PersistentVolumeList_Factory(_t.Factory[_sdk.core.v1.PersistentVolumeList]):
    def __call__(self, name: str, args: _PersistentVolumeList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PersistentVolumeList_Keywords]) -> PersistentVolumeListResourceBuilder: ...

class PersistentVolumeListResourceBuilder(_PersistentVolumeList_Fields, _t.ResourceBuilder[PersistentVolumeListArgs, _sdk.core.v1.PersistentVolumeList]): ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeSpecArgs(_t.Args):
    access_modes: _t.HeldList[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"]] = None
    aws_elastic_block_store: _t.Held[AWSElasticBlockStoreVolumeSourceArgs] = None
    azure_disk: _t.Held[AzureDiskVolumeSourceArgs] = None
    azure_file: _t.Held[AzureFilePersistentVolumeSourceArgs] = None
    capacity: _t.HeldMap[_t.Quantity] = None
    cephfs: _t.Held[CephFSPersistentVolumeSourceArgs] = None
    cinder: _t.Held[CinderPersistentVolumeSourceArgs] = None
    claim_ref: _t.Held[ObjectReferenceArgs] = None
    csi: _t.Held[CSIPersistentVolumeSourceArgs] = None
    fc: _t.Held[FCVolumeSourceArgs] = None
    flex_volume: _t.Held[FlexPersistentVolumeSourceArgs] = None
    flocker: _t.Held[FlockerVolumeSourceArgs] = None
    gce_persistent_disk: _t.Held[GCEPersistentDiskVolumeSourceArgs] = None
    glusterfs: _t.Held[GlusterfsPersistentVolumeSourceArgs] = None
    host_path: _t.Held[HostPathVolumeSourceArgs] = None
    iscsi: _t.Held[ISCSIPersistentVolumeSourceArgs] = None
    local: _t.Held[LocalVolumeSourceArgs] = None
    mount_options: _t.HeldList[str] = None
    nfs: _t.Held[NFSVolumeSourceArgs] = None
    node_affinity: _t.Held[VolumeNodeAffinityArgs] = None
    persistent_volume_reclaim_policy: _t.Held[Literal["Delete", "Recycle", "Retain"]] = None
    photon_persistent_disk: _t.Held[PhotonPersistentDiskVolumeSourceArgs] = None
    portworx_volume: _t.Held[PortworxVolumeSourceArgs] = None
    quobyte: _t.Held[QuobyteVolumeSourceArgs] = None
    rbd: _t.Held[RBDPersistentVolumeSourceArgs] = None
    scale_io: _t.Held[ScaleIOPersistentVolumeSourceArgs] = None
    storage_class_name: _t.Held[str] = None
    storageos: _t.Held[StorageOSPersistentVolumeSourceArgs] = None
    volume_attributes_class_name: _t.Held[str] = None
    volume_mode: _t.Held[Literal["Block", "Filesystem"]] = None
    vsphere_volume: _t.Held[VsphereVirtualDiskVolumeSourceArgs] = None

class _PersistentVolumeSpec_Keywords(TypedDict, total=False):
    access_modes: _t.Many[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"] | _t.LateText] | _t.LateTexts
    aws_elastic_block_store: _t.One[_AWSElasticBlockStoreVolumeSource_Value]
    azure_disk: _t.One[_AzureDiskVolumeSource_Value]
    azure_file: _t.One[_AzureFilePersistentVolumeSource_Value]
    capacity: _t.Entries[_t.Quantity]
    cephfs: _t.One[_CephFSPersistentVolumeSource_Value]
    cinder: _t.One[_CinderPersistentVolumeSource_Value]
    claim_ref: _t.One[_ObjectReference_Value | _t.Ref[_sdk.core.v1.PersistentVolumeClaim]]
    csi: _t.One[_CSIPersistentVolumeSource_Value]
    fc: _t.One[_FCVolumeSource_Value]
    flex_volume: _t.One[_FlexPersistentVolumeSource_Value]
    flocker: _t.One[_FlockerVolumeSource_Value]
    gce_persistent_disk: _t.One[_GCEPersistentDiskVolumeSource_Value]
    glusterfs: _t.One[_GlusterfsPersistentVolumeSource_Value]
    host_path: _t.One[_HostPathVolumeSource_Value]
    iscsi: _t.One[_ISCSIPersistentVolumeSource_Value]
    local: _t.One[_LocalVolumeSource_Value]
    mount_options: _t.Many[str]
    nfs: _t.One[_NFSVolumeSource_Value]
    node_affinity: _t.One[_VolumeNodeAffinity_Value]
    persistent_volume_reclaim_policy: _t.One[Literal["Delete", "Recycle", "Retain"] | _t.LateText]
    photon_persistent_disk: _t.One[_PhotonPersistentDiskVolumeSource_Value]
    portworx_volume: _t.One[_PortworxVolumeSource_Value]
    quobyte: _t.One[_QuobyteVolumeSource_Value]
    rbd: _t.One[_RBDPersistentVolumeSource_Value]
    scale_io: _t.One[_ScaleIOPersistentVolumeSource_Value]
    storage_class_name: _t.One[str | _t.Ref[_sdk.storage.v1.StorageClass | _sdk.storage.v1beta1.StorageClass]]
    storageos: _t.One[_StorageOSPersistentVolumeSource_Value]
    volume_attributes_class_name: _t.One[str | _t.Ref[_sdk.storage.v1.VolumeAttributesClass | _sdk.storage.v1alpha1.VolumeAttributesClass | _sdk.storage.v1beta1.VolumeAttributesClass]]
    volume_mode: _t.One[Literal["Block", "Filesystem"] | _t.LateText]
    vsphere_volume: _t.One[_VsphereVirtualDiskVolumeSource_Value]

class PersistentVolumeSpecArgsBuilder(_t.Builder[PersistentVolumeSpecArgs]):
    def __init__(self, base: _PersistentVolumeSpec_Value = ..., /, **fields: Unpack[_PersistentVolumeSpec_Keywords]) -> None: ...
    def access_modes(self, *items: _t.Many[Literal["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"] | _t.LateText] | _t.LateTexts) -> Self: ...
    @_overload
    def aws_elastic_block_store(self, /, **fields: Unpack[_AWSElasticBlockStoreVolumeSource_Keywords]) -> AWSElasticBlockStoreVolumeSourceArgsBuilder: ...
    @_overload
    def aws_elastic_block_store(self, value: _t.One[_AWSElasticBlockStoreVolumeSource_Value], /) -> Self: ...
    @_overload
    def azure_disk(self, /, **fields: Unpack[_AzureDiskVolumeSource_Keywords]) -> AzureDiskVolumeSourceArgsBuilder: ...
    @_overload
    def azure_disk(self, value: _t.One[_AzureDiskVolumeSource_Value], /) -> Self: ...
    @_overload
    def azure_file(self, /, **fields: Unpack[_AzureFilePersistentVolumeSource_Keywords]) -> AzureFilePersistentVolumeSourceArgsBuilder: ...
    @_overload
    def azure_file(self, value: _t.One[_AzureFilePersistentVolumeSource_Value], /) -> Self: ...
    def capacity(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    @_overload
    def cephfs(self, /, **fields: Unpack[_CephFSPersistentVolumeSource_Keywords]) -> CephFSPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def cephfs(self, value: _t.One[_CephFSPersistentVolumeSource_Value], /) -> Self: ...
    @_overload
    def cinder(self, /, **fields: Unpack[_CinderPersistentVolumeSource_Keywords]) -> CinderPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def cinder(self, value: _t.One[_CinderPersistentVolumeSource_Value], /) -> Self: ...
    @_overload
    def claim_ref(self, /, **fields: Unpack[_ObjectReference_Keywords]) -> ObjectReferenceArgsBuilder: ...
    @_overload
    def claim_ref(self, value: _t.One[_ObjectReference_Value | _t.Ref[_sdk.core.v1.PersistentVolumeClaim]], /) -> Self: ...
    @_overload
    def csi(self, /, **fields: Unpack[_CSIPersistentVolumeSource_Keywords]) -> CSIPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def csi(self, value: _t.One[_CSIPersistentVolumeSource_Value], /) -> Self: ...
    @_overload
    def fc(self, /, **fields: Unpack[_FCVolumeSource_Keywords]) -> FCVolumeSourceArgsBuilder: ...
    @_overload
    def fc(self, value: _t.One[_FCVolumeSource_Value], /) -> Self: ...
    @_overload
    def flex_volume(self, /, **fields: Unpack[_FlexPersistentVolumeSource_Keywords]) -> FlexPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def flex_volume(self, value: _t.One[_FlexPersistentVolumeSource_Value], /) -> Self: ...
    @_overload
    def flocker(self, /, **fields: Unpack[_FlockerVolumeSource_Keywords]) -> FlockerVolumeSourceArgsBuilder: ...
    @_overload
    def flocker(self, value: _t.One[_FlockerVolumeSource_Value], /) -> Self: ...
    @_overload
    def gce_persistent_disk(self, /, **fields: Unpack[_GCEPersistentDiskVolumeSource_Keywords]) -> GCEPersistentDiskVolumeSourceArgsBuilder: ...
    @_overload
    def gce_persistent_disk(self, value: _t.One[_GCEPersistentDiskVolumeSource_Value], /) -> Self: ...
    @_overload
    def glusterfs(self, /, **fields: Unpack[_GlusterfsPersistentVolumeSource_Keywords]) -> GlusterfsPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def glusterfs(self, value: _t.One[_GlusterfsPersistentVolumeSource_Value], /) -> Self: ...
    @_overload
    def host_path(self, /, **fields: Unpack[_HostPathVolumeSource_Keywords]) -> HostPathVolumeSourceArgsBuilder: ...
    @_overload
    def host_path(self, value: _t.One[_HostPathVolumeSource_Value], /) -> Self: ...
    @_overload
    def iscsi(self, /, **fields: Unpack[_ISCSIPersistentVolumeSource_Keywords]) -> ISCSIPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def iscsi(self, value: _t.One[_ISCSIPersistentVolumeSource_Value], /) -> Self: ...
    @_overload
    def local(self, /, **fields: Unpack[_LocalVolumeSource_Keywords]) -> LocalVolumeSourceArgsBuilder: ...
    @_overload
    def local(self, value: _t.One[_LocalVolumeSource_Value], /) -> Self: ...
    def mount_options(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def nfs(self, /, **fields: Unpack[_NFSVolumeSource_Keywords]) -> NFSVolumeSourceArgsBuilder: ...
    @_overload
    def nfs(self, value: _t.One[_NFSVolumeSource_Value], /) -> Self: ...
    @_overload
    def node_affinity(self, /, **fields: Unpack[_VolumeNodeAffinity_Keywords]) -> VolumeNodeAffinityArgsBuilder: ...
    @_overload
    def node_affinity(self, value: _t.One[_VolumeNodeAffinity_Value], /) -> Self: ...
    def persistent_volume_reclaim_policy(self, value: _t.One[Literal["Delete", "Recycle", "Retain"] | _t.LateText], /) -> Self: ...
    @_overload
    def photon_persistent_disk(self, /, **fields: Unpack[_PhotonPersistentDiskVolumeSource_Keywords]) -> PhotonPersistentDiskVolumeSourceArgsBuilder: ...
    @_overload
    def photon_persistent_disk(self, value: _t.One[_PhotonPersistentDiskVolumeSource_Value], /) -> Self: ...
    @_overload
    def portworx_volume(self, /, **fields: Unpack[_PortworxVolumeSource_Keywords]) -> PortworxVolumeSourceArgsBuilder: ...
    @_overload
    def portworx_volume(self, value: _t.One[_PortworxVolumeSource_Value], /) -> Self: ...
    @_overload
    def quobyte(self, /, **fields: Unpack[_QuobyteVolumeSource_Keywords]) -> QuobyteVolumeSourceArgsBuilder: ...
    @_overload
    def quobyte(self, value: _t.One[_QuobyteVolumeSource_Value], /) -> Self: ...
    @_overload
    def rbd(self, /, **fields: Unpack[_RBDPersistentVolumeSource_Keywords]) -> RBDPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def rbd(self, value: _t.One[_RBDPersistentVolumeSource_Value], /) -> Self: ...
    @_overload
    def scale_io(self, /, **fields: Unpack[_ScaleIOPersistentVolumeSource_Keywords]) -> ScaleIOPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def scale_io(self, value: _t.One[_ScaleIOPersistentVolumeSource_Value], /) -> Self: ...
    def storage_class_name(self, value: _t.One[str | _t.Ref[_sdk.storage.v1.StorageClass | _sdk.storage.v1beta1.StorageClass]], /) -> Self: ...
    @_overload
    def storageos(self, /, **fields: Unpack[_StorageOSPersistentVolumeSource_Keywords]) -> StorageOSPersistentVolumeSourceArgsBuilder: ...
    @_overload
    def storageos(self, value: _t.One[_StorageOSPersistentVolumeSource_Value], /) -> Self: ...
    def volume_attributes_class_name(self, value: _t.One[str | _t.Ref[_sdk.storage.v1.VolumeAttributesClass | _sdk.storage.v1alpha1.VolumeAttributesClass | _sdk.storage.v1beta1.VolumeAttributesClass]], /) -> Self: ...
    def volume_mode(self, value: _t.One[Literal["Block", "Filesystem"] | _t.LateText], /) -> Self: ...
    @_overload
    def vsphere_volume(self, /, **fields: Unpack[_VsphereVirtualDiskVolumeSource_Keywords]) -> VsphereVirtualDiskVolumeSourceArgsBuilder: ...
    @_overload
    def vsphere_volume(self, value: _t.One[_VsphereVirtualDiskVolumeSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PersistentVolumeStatusArgs(_t.Args):
    last_phase_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    phase: _t.Held[Literal["Available", "Bound", "Failed", "Pending", "Released"]] = None
    reason: _t.Held[str] = None

class _PersistentVolumeStatus_Keywords(TypedDict, total=False):
    last_phase_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    phase: _t.One[Literal["Available", "Bound", "Failed", "Pending", "Released"] | _t.LateText]
    reason: _t.One[str]

class PersistentVolumeStatusArgsBuilder(_t.Builder[PersistentVolumeStatusArgs]):
    def __init__(self, base: _PersistentVolumeStatus_Value = ..., /, **fields: Unpack[_PersistentVolumeStatus_Keywords]) -> None: ...
    def last_phase_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def phase(self, value: _t.One[Literal["Available", "Bound", "Failed", "Pending", "Released"] | _t.LateText], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PhotonPersistentDiskVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    pd_id: _t.Held[str] = None

class _PhotonPersistentDiskVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    pd_id: _t.One[str]

class PhotonPersistentDiskVolumeSourceArgsBuilder(_t.Builder[PhotonPersistentDiskVolumeSourceArgs]):
    def __init__(self, base: _PhotonPersistentDiskVolumeSource_Value = ..., /, **fields: Unpack[_PhotonPersistentDiskVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def pd_id(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Pod"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSpecArgs] = None
    status: _t.Held[PodStatusArgs] = None

class _Pod_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["Pod"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodSpec_Value]

class _Pod_Keywords(_Pod_Own, total=False):
    status: _t.One[_PodStatus_Value]

class _Pod_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Pod"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodSpec_Keywords]) -> PodSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodSpec_Value], /) -> Self: ...

class PodArgsBuilder(_Pod_Fields, _t.Builder[PodArgs]):
    def __init__(self, base: _Pod_Value = ..., /, **fields: Unpack[_Pod_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PodStatus_Keywords]) -> PodStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PodStatus_Value], /) -> Self: ...

class _Pod_Factory(_t.Factory[_sdk.core.v1.Pod]):
    def __call__(self, name: str, args: _Pod_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Pod_Own]) -> PodResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Pod"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSpecArgs] = None

class PodPatchArgsBuilder(_Pod_Fields, _t.Builder[PodPatchArgs]):
    def __init__(self, base: _Pod_Value | PodPatchArgs | PodPatchArgsBuilder = ..., /, **fields: Unpack[_Pod_Own]) -> None: ...

class _PodPatch_Factory(_t.Factory[_sdk.core.v1.PodPatch]):
    def __call__(self, name: str, args: _Pod_Value | PodPatchArgs | PodPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Pod_Own]) -> PodPatchResourceBuilder: ...

class PodResourceBuilder(_Pod_Fields, _t.ResourceBuilder[PodArgs, _sdk.core.v1.Pod]): ...
class PodPatchResourceBuilder(_Pod_Fields, _t.ResourceBuilder[PodPatchArgs, _sdk.core.v1.PodPatch]): ...

@_attrs.frozen(kw_only=True)
class PodAffinityArgs(_t.Args):
    preferred_during_scheduling_ignored_during_execution: _t.HeldList[WeightedPodAffinityTermArgs] = None
    required_during_scheduling_ignored_during_execution: _t.HeldList[PodAffinityTermArgs] = None

class _PodAffinity_Keywords(TypedDict, total=False):
    preferred_during_scheduling_ignored_during_execution: _t.Many[_WeightedPodAffinityTerm_Value]
    required_during_scheduling_ignored_during_execution: _t.Many[_PodAffinityTerm_Value]

class PodAffinityArgsBuilder(_t.Builder[PodAffinityArgs]):
    def __init__(self, base: _PodAffinity_Value = ..., /, **fields: Unpack[_PodAffinity_Keywords]) -> None: ...
    @_overload
    def preferred_during_scheduling_ignored_during_execution(self, /, **fields: Unpack[_WeightedPodAffinityTerm_Keywords]) -> WeightedPodAffinityTermArgsBuilder: ...
    @_overload
    def preferred_during_scheduling_ignored_during_execution(self, value: _t.Many[_WeightedPodAffinityTerm_Value], /) -> Self: ...
    @_overload
    def required_during_scheduling_ignored_during_execution(self, /, **fields: Unpack[_PodAffinityTerm_Keywords]) -> PodAffinityTermArgsBuilder: ...
    @_overload
    def required_during_scheduling_ignored_during_execution(self, value: _t.Many[_PodAffinityTerm_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodAffinityTermArgs(_t.Args):
    label_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    match_label_keys: _t.HeldList[str] = None
    mismatch_label_keys: _t.HeldList[str] = None
    namespace_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    namespaces: _t.HeldList[str] = None
    topology_key: _t.Held[str] = None

class _PodAffinityTerm_Keywords(TypedDict, total=False):
    label_selector: _t.One[_meta_v1._LabelSelector_Value]
    match_label_keys: _t.Many[str]
    mismatch_label_keys: _t.Many[str]
    namespace_selector: _t.One[_meta_v1._LabelSelector_Value]
    namespaces: _t.Many[str | _t.Ref[_sdk.core.v1.Namespace]]
    topology_key: _t.One[str]

class PodAffinityTermArgsBuilder(_t.Builder[PodAffinityTermArgs]):
    def __init__(self, base: _PodAffinityTerm_Value = ..., /, **fields: Unpack[_PodAffinityTerm_Keywords]) -> None: ...
    @_overload
    def label_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def label_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def match_label_keys(self, *items: _t.Many[str]) -> Self: ...
    def mismatch_label_keys(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def namespace_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def namespace_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def namespaces(self, *items: _t.Many[str | _t.Ref[_sdk.core.v1.Namespace]]) -> Self: ...
    def topology_key(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodAntiAffinityArgs(_t.Args):
    preferred_during_scheduling_ignored_during_execution: _t.HeldList[WeightedPodAffinityTermArgs] = None
    required_during_scheduling_ignored_during_execution: _t.HeldList[PodAffinityTermArgs] = None

class _PodAntiAffinity_Keywords(TypedDict, total=False):
    preferred_during_scheduling_ignored_during_execution: _t.Many[_WeightedPodAffinityTerm_Value]
    required_during_scheduling_ignored_during_execution: _t.Many[_PodAffinityTerm_Value]

class PodAntiAffinityArgsBuilder(_t.Builder[PodAntiAffinityArgs]):
    def __init__(self, base: _PodAntiAffinity_Value = ..., /, **fields: Unpack[_PodAntiAffinity_Keywords]) -> None: ...
    @_overload
    def preferred_during_scheduling_ignored_during_execution(self, /, **fields: Unpack[_WeightedPodAffinityTerm_Keywords]) -> WeightedPodAffinityTermArgsBuilder: ...
    @_overload
    def preferred_during_scheduling_ignored_during_execution(self, value: _t.Many[_WeightedPodAffinityTerm_Value], /) -> Self: ...
    @_overload
    def required_during_scheduling_ignored_during_execution(self, /, **fields: Unpack[_PodAffinityTerm_Keywords]) -> PodAffinityTermArgsBuilder: ...
    @_overload
    def required_during_scheduling_ignored_during_execution(self, value: _t.Many[_PodAffinityTerm_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodCertificateProjectionArgs(_t.Args):
    certificate_chain_path: _t.Held[str] = None
    credential_bundle_path: _t.Held[str] = None
    key_path: _t.Held[str] = None
    key_type: _t.Held[str] = None
    max_expiration_seconds: _t.Held[int] = None
    signer_name: _t.Held[str] = None
    user: _t.Held[int] = None
    user_annotations: _t.HeldMap[str] = None

class _PodCertificateProjection_Keywords(TypedDict, total=False):
    certificate_chain_path: _t.One[str]
    credential_bundle_path: _t.One[str]
    key_path: _t.One[str]
    key_type: _t.One[str]
    max_expiration_seconds: _t.One[int]
    signer_name: _t.One[str]
    user: _t.One[int]
    user_annotations: _t.Entries[str]

class PodCertificateProjectionArgsBuilder(_t.Builder[PodCertificateProjectionArgs]):
    def __init__(self, base: _PodCertificateProjection_Value = ..., /, **fields: Unpack[_PodCertificateProjection_Keywords]) -> None: ...
    def certificate_chain_path(self, value: _t.One[str], /) -> Self: ...
    def credential_bundle_path(self, value: _t.One[str], /) -> Self: ...
    def key_path(self, value: _t.One[str], /) -> Self: ...
    def key_type(self, value: _t.One[str], /) -> Self: ...
    def max_expiration_seconds(self, value: _t.One[int], /) -> Self: ...
    def signer_name(self, value: _t.One[str], /) -> Self: ...
    def user(self, value: _t.One[int], /) -> Self: ...
    def user_annotations(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodConditionArgs(_t.Args):
    last_probe_time: _t.Held[str] = None
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    observed_generation: _t.Held[int] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _PodCondition_Keywords(TypedDict, total=False):
    last_probe_time: _t.One[_t.Time]
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    observed_generation: _t.One[int]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class PodConditionArgsBuilder(_t.Builder[PodConditionArgs]):
    def __init__(self, base: _PodCondition_Value = ..., /, **fields: Unpack[_PodCondition_Keywords]) -> None: ...
    def last_probe_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodDNSConfigArgs(_t.Args):
    nameservers: _t.HeldList[str] = None
    options: _t.HeldList[PodDNSConfigOptionArgs] = None
    searches: _t.HeldList[str] = None

class _PodDNSConfig_Keywords(TypedDict, total=False):
    nameservers: _t.Many[str]
    options: _t.Many[_PodDNSConfigOption_Value]
    searches: _t.Many[str]

class PodDNSConfigArgsBuilder(_t.Builder[PodDNSConfigArgs]):
    def __init__(self, base: _PodDNSConfig_Value = ..., /, **fields: Unpack[_PodDNSConfig_Keywords]) -> None: ...
    def nameservers(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def options(self, key: str | int = ..., /, **fields: Unpack[_PodDNSConfigOption_Keywords]) -> PodDNSConfigOptionArgsBuilder: ...
    @_overload
    def options(self, value: _t.Many[_PodDNSConfigOption_Value], /) -> Self: ...
    def searches(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodDNSConfigOptionArgs(_t.Args):
    name: _t.Held[str] = None
    value: _t.Held[str] = None

class _PodDNSConfigOption_Keywords(TypedDict, total=False):
    name: _t.One[str]
    value: _t.One[str]

class PodDNSConfigOptionArgsBuilder(_t.Builder[PodDNSConfigOptionArgs]):
    def __init__(self, base: _PodDNSConfigOption_Value = ..., /, **fields: Unpack[_PodDNSConfigOption_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodExtendedResourceClaimStatusArgs(_t.Args):
    request_mappings: _t.HeldList[ContainerExtendedResourceRequestArgs] = None
    resource_claim_name: _t.Held[str] = None

class _PodExtendedResourceClaimStatus_Keywords(TypedDict, total=False):
    request_mappings: _t.Many[_ContainerExtendedResourceRequest_Value]
    resource_claim_name: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]]

class PodExtendedResourceClaimStatusArgsBuilder(_t.Builder[PodExtendedResourceClaimStatusArgs]):
    def __init__(self, base: _PodExtendedResourceClaimStatus_Value = ..., /, **fields: Unpack[_PodExtendedResourceClaimStatus_Keywords]) -> None: ...
    @_overload
    def request_mappings(self, /, **fields: Unpack[_ContainerExtendedResourceRequest_Keywords]) -> ContainerExtendedResourceRequestArgsBuilder: ...
    @_overload
    def request_mappings(self, value: _t.Many[_ContainerExtendedResourceRequest_Value], /) -> Self: ...
    def resource_claim_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodIPArgs(_t.Args):
    ip: _t.Held[str] = None

class _PodIP_Keywords(TypedDict, total=False):
    ip: _t.One[str]

class PodIPArgsBuilder(_t.Builder[PodIPArgs]):
    def __init__(self, base: _PodIP_Value = ..., /, **fields: Unpack[_PodIP_Keywords]) -> None: ...
    def ip(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[PodArgs] = None
    kind: _t.Held[Literal["PodList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_Pod_Value]
    kind: _t.One[Literal["PodList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Pod_Keywords]) -> PodArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Pod_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodListArgsBuilder(_PodList_Fields, _t.Builder[PodListArgs]):
    def __init__(self, base: _PodList_Value = ..., /, **fields: Unpack[_PodList_Keywords]) -> None: ...

class _PodList_Factory(_t.Factory[_sdk.core.v1.PodList]):
    def __call__(self, name: str, args: _PodList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodList_Keywords]) -> PodListResourceBuilder: ...

class PodListResourceBuilder(_PodList_Fields, _t.ResourceBuilder[PodListArgs, _sdk.core.v1.PodList]): ...

@_attrs.frozen(kw_only=True)
class PodOSArgs(_t.Args):
    name: _t.Held[str] = None

class _PodOS_Keywords(TypedDict, total=False):
    name: _t.One[str]

class PodOSArgsBuilder(_t.Builder[PodOSArgs]):
    def __init__(self, base: _PodOS_Value = ..., /, **fields: Unpack[_PodOS_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodReadinessGateArgs(_t.Args):
    condition_type: _t.Held[str] = None

class _PodReadinessGate_Keywords(TypedDict, total=False):
    condition_type: _t.One[str]

class PodReadinessGateArgsBuilder(_t.Builder[PodReadinessGateArgs]):
    def __init__(self, base: _PodReadinessGate_Value = ..., /, **fields: Unpack[_PodReadinessGate_Keywords]) -> None: ...
    def condition_type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodResourceClaimArgs(_t.Args):
    name: _t.Held[str] = None
    resource_claim_name: _t.Held[str] = None
    resource_claim_template_name: _t.Held[str] = None
    source: _t.Held[ClaimSourceArgs] = None

class _PodResourceClaim_Keywords(TypedDict, total=False):
    name: _t.One[str]
    resource_claim_name: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]]
    resource_claim_template_name: _t.One[
        str | _t.Ref[_sdk.resource.v1.ResourceClaimTemplate | _sdk.resource.v1alpha1.ResourceClaimTemplate | _sdk.resource.v1alpha2.ResourceClaimTemplate | _sdk.resource.v1alpha3.ResourceClaimTemplate | _sdk.resource.v1beta1.ResourceClaimTemplate | _sdk.resource.v1beta2.ResourceClaimTemplate]
    ]
    source: _t.One[_ClaimSource_Value]

class PodResourceClaimArgsBuilder(_t.Builder[PodResourceClaimArgs]):
    def __init__(self, base: _PodResourceClaim_Value = ..., /, **fields: Unpack[_PodResourceClaim_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource_claim_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]], /) -> Self: ...
    def resource_claim_template_name(
        self, value: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaimTemplate | _sdk.resource.v1alpha1.ResourceClaimTemplate | _sdk.resource.v1alpha2.ResourceClaimTemplate | _sdk.resource.v1alpha3.ResourceClaimTemplate | _sdk.resource.v1beta1.ResourceClaimTemplate | _sdk.resource.v1beta2.ResourceClaimTemplate]], /
    ) -> Self: ...
    @_overload
    def source(self, /, **fields: Unpack[_ClaimSource_Keywords]) -> ClaimSourceArgsBuilder: ...
    @_overload
    def source(self, value: _t.One[_ClaimSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodResourceClaimStatusArgs(_t.Args):
    name: _t.Held[str] = None
    resource_claim_name: _t.Held[str] = None

class _PodResourceClaimStatus_Keywords(TypedDict, total=False):
    name: _t.One[str]
    resource_claim_name: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]]

class PodResourceClaimStatusArgsBuilder(_t.Builder[PodResourceClaimStatusArgs]):
    def __init__(self, base: _PodResourceClaimStatus_Value = ..., /, **fields: Unpack[_PodResourceClaimStatus_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource_claim_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.ResourceClaim | _sdk.resource.v1alpha1.ResourceClaim | _sdk.resource.v1alpha2.ResourceClaim | _sdk.resource.v1alpha3.ResourceClaim | _sdk.resource.v1beta1.ResourceClaim | _sdk.resource.v1beta2.ResourceClaim]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingGateArgs(_t.Args):
    name: _t.Held[str] = None

class _PodSchedulingGate_Keywords(TypedDict, total=False):
    name: _t.One[str]

class PodSchedulingGateArgsBuilder(_t.Builder[PodSchedulingGateArgs]):
    def __init__(self, base: _PodSchedulingGate_Value = ..., /, **fields: Unpack[_PodSchedulingGate_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingGroupArgs(_t.Args):
    pod_group_name: _t.Held[str] = None

class _PodSchedulingGroup_Keywords(TypedDict, total=False):
    pod_group_name: _t.One[str]

class PodSchedulingGroupArgsBuilder(_t.Builder[PodSchedulingGroupArgs]):
    def __init__(self, base: _PodSchedulingGroup_Value = ..., /, **fields: Unpack[_PodSchedulingGroup_Keywords]) -> None: ...
    def pod_group_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSecurityContextArgs(_t.Args):
    app_armor_profile: _t.Held[AppArmorProfileArgs] = None
    fs_group: _t.Held[int] = None
    fs_group_change_policy: _t.Held[Literal["Always", "OnRootMismatch"]] = None
    run_as_group: _t.Held[int] = None
    run_as_non_root: _t.Held[bool] = None
    run_as_user: _t.Held[int] = None
    se_linux_change_policy: _t.Held[str] = None
    se_linux_options: _t.Held[SELinuxOptionsArgs] = None
    seccomp_profile: _t.Held[SeccompProfileArgs] = None
    supplemental_groups: _t.HeldList[int] = None
    supplemental_groups_policy: _t.Held[Literal["Merge", "Strict"]] = None
    sysctls: _t.HeldList[SysctlArgs] = None
    windows_options: _t.Held[WindowsSecurityContextOptionsArgs] = None

class _PodSecurityContext_Keywords(TypedDict, total=False):
    app_armor_profile: _t.One[_AppArmorProfile_Value]
    fs_group: _t.One[int]
    fs_group_change_policy: _t.One[Literal["Always", "OnRootMismatch"] | _t.LateText]
    run_as_group: _t.One[int]
    run_as_non_root: _t.One[bool]
    run_as_user: _t.One[int]
    se_linux_change_policy: _t.One[str]
    se_linux_options: _t.One[_SELinuxOptions_Value]
    seccomp_profile: _t.One[_SeccompProfile_Value]
    supplemental_groups: _t.Many[int]
    supplemental_groups_policy: _t.One[Literal["Merge", "Strict"] | _t.LateText]
    sysctls: _t.Many[_Sysctl_Value]
    windows_options: _t.One[_WindowsSecurityContextOptions_Value]

class PodSecurityContextArgsBuilder(_t.Builder[PodSecurityContextArgs]):
    def __init__(self, base: _PodSecurityContext_Value = ..., /, **fields: Unpack[_PodSecurityContext_Keywords]) -> None: ...
    @_overload
    def app_armor_profile(self, /, **fields: Unpack[_AppArmorProfile_Keywords]) -> AppArmorProfileArgsBuilder: ...
    @_overload
    def app_armor_profile(self, value: _t.One[_AppArmorProfile_Value], /) -> Self: ...
    def fs_group(self, value: _t.One[int], /) -> Self: ...
    def fs_group_change_policy(self, value: _t.One[Literal["Always", "OnRootMismatch"] | _t.LateText], /) -> Self: ...
    def run_as_group(self, value: _t.One[int], /) -> Self: ...
    def run_as_non_root(self, value: _t.One[bool], /) -> Self: ...
    def run_as_user(self, value: _t.One[int], /) -> Self: ...
    def se_linux_change_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def se_linux_options(self, /, **fields: Unpack[_SELinuxOptions_Keywords]) -> SELinuxOptionsArgsBuilder: ...
    @_overload
    def se_linux_options(self, value: _t.One[_SELinuxOptions_Value], /) -> Self: ...
    @_overload
    def seccomp_profile(self, /, **fields: Unpack[_SeccompProfile_Keywords]) -> SeccompProfileArgsBuilder: ...
    @_overload
    def seccomp_profile(self, value: _t.One[_SeccompProfile_Value], /) -> Self: ...
    def supplemental_groups(self, *items: _t.Many[int]) -> Self: ...
    def supplemental_groups_policy(self, value: _t.One[Literal["Merge", "Strict"] | _t.LateText], /) -> Self: ...
    @_overload
    def sysctls(self, key: str | int = ..., /, **fields: Unpack[_Sysctl_Keywords]) -> SysctlArgsBuilder: ...
    @_overload
    def sysctls(self, value: _t.Many[_Sysctl_Value], /) -> Self: ...
    @_overload
    def windows_options(self, /, **fields: Unpack[_WindowsSecurityContextOptions_Keywords]) -> WindowsSecurityContextOptionsArgsBuilder: ...
    @_overload
    def windows_options(self, value: _t.One[_WindowsSecurityContextOptions_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSpecArgs(_t.Args):
    active_deadline_seconds: _t.Held[int] = None
    affinity: _t.Held[AffinityArgs] = None
    automount_service_account_token: _t.Held[bool] = None
    containers: _t.HeldList[ContainerArgs] = None
    dns_config: _t.Held[PodDNSConfigArgs] = None
    dns_policy: _t.Held[Literal["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"]] = None
    enable_service_links: _t.Held[bool] = None
    ephemeral_containers: _t.HeldList[EphemeralContainerArgs] = None
    eviction_responders: _t.HeldList[EvictionResponderArgs] = None
    host_aliases: _t.HeldList[HostAliasArgs] = None
    host_ipc: _t.Held[bool] = None
    host_network: _t.Held[bool] = None
    host_pid: _t.Held[bool] = None
    host_users: _t.Held[bool] = None
    hostname: _t.Held[str] = None
    hostname_override: _t.Held[str] = None
    image_pull_secrets: _t.HeldList[LocalObjectReferenceArgs] = None
    init_containers: _t.HeldList[ContainerArgs] = None
    node_name: _t.Held[str] = None
    node_selector: _t.HeldMap[str] = None
    os: _t.Held[PodOSArgs] = None
    overhead: _t.HeldMap[_t.Quantity] = None
    preemption_policy: _t.Held[Literal["Never", "PreemptLowerPriority"]] = None
    priority: _t.Held[int] = None
    priority_class_name: _t.Held[str] = None
    readiness_gates: _t.HeldList[PodReadinessGateArgs] = None
    resource_claims: _t.HeldList[PodResourceClaimArgs] = None
    resources: _t.Held[ResourceRequirementsArgs] = None
    restart_policy: _t.Held[Literal["Always", "Never", "OnFailure"]] = None
    runtime_class_name: _t.Held[str] = None
    scheduler_name: _t.Held[str] = None
    scheduling_gates: _t.HeldList[PodSchedulingGateArgs] = None
    scheduling_group: _t.Held[PodSchedulingGroupArgs] = None
    security_context: _t.Held[PodSecurityContextArgs] = None
    service_account: _t.Held[str] = None
    service_account_name: _t.Held[str] = None
    set_hostname_as_fqdn: _t.Held[bool] = None
    share_process_namespace: _t.Held[bool] = None
    subdomain: _t.Held[str] = None
    termination_grace_period_seconds: _t.Held[int] = None
    tolerations: _t.HeldList[TolerationArgs] = None
    topology_spread_constraints: _t.HeldList[TopologySpreadConstraintArgs] = None
    volumes: _t.HeldList[VolumeArgs] = None
    workload_ref: _t.Held[WorkloadReferenceArgs] = None

class _PodSpec_Keywords(TypedDict, total=False):
    active_deadline_seconds: _t.One[int]
    affinity: _t.One[_Affinity_Value]
    automount_service_account_token: _t.One[bool]
    containers: _t.Many[_Container_Value]
    dns_config: _t.One[_PodDNSConfig_Value]
    dns_policy: _t.One[Literal["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"] | _t.LateText]
    enable_service_links: _t.One[bool]
    ephemeral_containers: _t.Many[_EphemeralContainer_Value]
    eviction_responders: _t.Many[_EvictionResponder_Value]
    host_aliases: _t.Many[_HostAlias_Value]
    host_ipc: _t.One[bool]
    host_network: _t.One[bool]
    host_pid: _t.One[bool]
    host_users: _t.One[bool]
    hostname: _t.One[str]
    hostname_override: _t.One[str]
    image_pull_secrets: _t.Many[_LocalObjectReference_Value | _t.Ref[_sdk.core.v1.Secret]]
    init_containers: _t.Many[_Container_Value]
    node_name: _t.One[str]
    node_selector: _t.Entries[str]
    os: _t.One[_PodOS_Value]
    overhead: _t.Entries[_t.Quantity]
    preemption_policy: _t.One[Literal["Never", "PreemptLowerPriority"] | _t.LateText]
    priority: _t.One[int]
    priority_class_name: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]]
    readiness_gates: _t.Many[_PodReadinessGate_Value]
    resource_claims: _t.Many[_PodResourceClaim_Value]
    resources: _t.One[_ResourceRequirements_Value]
    restart_policy: _t.One[Literal["Always", "Never", "OnFailure"] | _t.LateText]
    runtime_class_name: _t.One[str | _t.Ref[_sdk.node.v1.RuntimeClass | _sdk.node.v1alpha1.RuntimeClass | _sdk.node.v1beta1.RuntimeClass]]
    scheduler_name: _t.One[str]
    scheduling_gates: _t.Many[_PodSchedulingGate_Value]
    scheduling_group: _t.One[_PodSchedulingGroup_Value]
    security_context: _t.One[_PodSecurityContext_Value]
    service_account: _t.One[str]
    service_account_name: _t.One[str | _t.Ref[_sdk.core.v1.ServiceAccount]]
    set_hostname_as_fqdn: _t.One[bool]
    share_process_namespace: _t.One[bool]
    subdomain: _t.One[str]
    termination_grace_period_seconds: _t.One[int]
    tolerations: _t.Many[_Toleration_Value]
    topology_spread_constraints: _t.Many[_TopologySpreadConstraint_Value]
    volumes: _t.Many[_Volume_Value]
    workload_ref: _t.One[_WorkloadReference_Value]

class PodSpecArgsBuilder(_t.Builder[PodSpecArgs]):
    def __init__(self, base: _PodSpec_Value = ..., /, **fields: Unpack[_PodSpec_Keywords]) -> None: ...
    def active_deadline_seconds(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def affinity(self, /, **fields: Unpack[_Affinity_Keywords]) -> AffinityArgsBuilder: ...
    @_overload
    def affinity(self, value: _t.One[_Affinity_Value], /) -> Self: ...
    def automount_service_account_token(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def containers(self, key: str | int = ..., /, **fields: Unpack[_Container_Keywords]) -> ContainerArgsBuilder: ...
    @_overload
    def containers(self, value: _t.Many[_Container_Value], /) -> Self: ...
    @_overload
    def dns_config(self, /, **fields: Unpack[_PodDNSConfig_Keywords]) -> PodDNSConfigArgsBuilder: ...
    @_overload
    def dns_config(self, value: _t.One[_PodDNSConfig_Value], /) -> Self: ...
    def dns_policy(self, value: _t.One[Literal["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"] | _t.LateText], /) -> Self: ...
    def enable_service_links(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def ephemeral_containers(self, key: str | int = ..., /, **fields: Unpack[_EphemeralContainer_Keywords]) -> EphemeralContainerArgsBuilder: ...
    @_overload
    def ephemeral_containers(self, value: _t.Many[_EphemeralContainer_Value], /) -> Self: ...
    @_overload
    def eviction_responders(self, key: str | int = ..., /, **fields: Unpack[_EvictionResponder_Keywords]) -> EvictionResponderArgsBuilder: ...
    @_overload
    def eviction_responders(self, value: _t.Many[_EvictionResponder_Value], /) -> Self: ...
    @_overload
    def host_aliases(self, key: str | int = ..., /, **fields: Unpack[_HostAlias_Keywords]) -> HostAliasArgsBuilder: ...
    @_overload
    def host_aliases(self, value: _t.Many[_HostAlias_Value], /) -> Self: ...
    def host_ipc(self, value: _t.One[bool], /) -> Self: ...
    def host_network(self, value: _t.One[bool], /) -> Self: ...
    def host_pid(self, value: _t.One[bool], /) -> Self: ...
    def host_users(self, value: _t.One[bool], /) -> Self: ...
    def hostname(self, value: _t.One[str], /) -> Self: ...
    def hostname_override(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def image_pull_secrets(self, key: str | int = ..., /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def image_pull_secrets(self, value: _t.Many[_LocalObjectReference_Value | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    @_overload
    def init_containers(self, key: str | int = ..., /, **fields: Unpack[_Container_Keywords]) -> ContainerArgsBuilder: ...
    @_overload
    def init_containers(self, value: _t.Many[_Container_Value], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    def node_selector(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def os(self, /, **fields: Unpack[_PodOS_Keywords]) -> PodOSArgsBuilder: ...
    @_overload
    def os(self, value: _t.One[_PodOS_Value], /) -> Self: ...
    def overhead(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def preemption_policy(self, value: _t.One[Literal["Never", "PreemptLowerPriority"] | _t.LateText], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...
    def priority_class_name(self, value: _t.One[str | _t.Ref[_sdk.scheduling.v1.PriorityClass | _sdk.scheduling.v1alpha1.PriorityClass | _sdk.scheduling.v1beta1.PriorityClass]], /) -> Self: ...
    @_overload
    def readiness_gates(self, /, **fields: Unpack[_PodReadinessGate_Keywords]) -> PodReadinessGateArgsBuilder: ...
    @_overload
    def readiness_gates(self, value: _t.Many[_PodReadinessGate_Value], /) -> Self: ...
    @_overload
    def resource_claims(self, key: str | int = ..., /, **fields: Unpack[_PodResourceClaim_Keywords]) -> PodResourceClaimArgsBuilder: ...
    @_overload
    def resource_claims(self, value: _t.Many[_PodResourceClaim_Value], /) -> Self: ...
    @_overload
    def resources(self, /, **fields: Unpack[_ResourceRequirements_Keywords]) -> ResourceRequirementsArgsBuilder: ...
    @_overload
    def resources(self, value: _t.One[_ResourceRequirements_Value], /) -> Self: ...
    def restart_policy(self, value: _t.One[Literal["Always", "Never", "OnFailure"] | _t.LateText], /) -> Self: ...
    def runtime_class_name(self, value: _t.One[str | _t.Ref[_sdk.node.v1.RuntimeClass | _sdk.node.v1alpha1.RuntimeClass | _sdk.node.v1beta1.RuntimeClass]], /) -> Self: ...
    def scheduler_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def scheduling_gates(self, key: str | int = ..., /, **fields: Unpack[_PodSchedulingGate_Keywords]) -> PodSchedulingGateArgsBuilder: ...
    @_overload
    def scheduling_gates(self, value: _t.Many[_PodSchedulingGate_Value], /) -> Self: ...
    @_overload
    def scheduling_group(self, /, **fields: Unpack[_PodSchedulingGroup_Keywords]) -> PodSchedulingGroupArgsBuilder: ...
    @_overload
    def scheduling_group(self, value: _t.One[_PodSchedulingGroup_Value], /) -> Self: ...
    @_overload
    def security_context(self, /, **fields: Unpack[_PodSecurityContext_Keywords]) -> PodSecurityContextArgsBuilder: ...
    @_overload
    def security_context(self, value: _t.One[_PodSecurityContext_Value], /) -> Self: ...
    def service_account(self, value: _t.One[str], /) -> Self: ...
    def service_account_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.ServiceAccount]], /) -> Self: ...
    def set_hostname_as_fqdn(self, value: _t.One[bool], /) -> Self: ...
    def share_process_namespace(self, value: _t.One[bool], /) -> Self: ...
    def subdomain(self, value: _t.One[str], /) -> Self: ...
    def termination_grace_period_seconds(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def tolerations(self, /, **fields: Unpack[_Toleration_Keywords]) -> TolerationArgsBuilder: ...
    @_overload
    def tolerations(self, value: _t.Many[_Toleration_Value], /) -> Self: ...
    @_overload
    def topology_spread_constraints(self, key: str | int = ..., /, **fields: Unpack[_TopologySpreadConstraint_Keywords]) -> TopologySpreadConstraintArgsBuilder: ...
    @_overload
    def topology_spread_constraints(self, value: _t.Many[_TopologySpreadConstraint_Value], /) -> Self: ...
    @_overload
    def volumes(self, key: str | int = ..., /, **fields: Unpack[_Volume_Keywords]) -> VolumeArgsBuilder: ...
    @_overload
    def volumes(self, value: _t.Many[_Volume_Value], /) -> Self: ...
    @_overload
    def workload_ref(self, /, **fields: Unpack[_WorkloadReference_Keywords]) -> WorkloadReferenceArgsBuilder: ...
    @_overload
    def workload_ref(self, value: _t.One[_WorkloadReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodStatusArgs(_t.Args):
    allocated_resources: _t.HeldMap[str] = None
    conditions: _t.HeldList[PodConditionArgs] = None
    container_statuses: _t.HeldList[ContainerStatusArgs] = None
    ephemeral_container_statuses: _t.HeldList[ContainerStatusArgs] = None
    extended_resource_claim_status: _t.Held[PodExtendedResourceClaimStatusArgs] = None
    host_ip: _t.Held[str] = None
    host_ips: _t.HeldList[HostIPArgs] = None
    init_container_statuses: _t.HeldList[ContainerStatusArgs] = None
    message: _t.Held[str] = None
    node_allocatable_resource_claim_statuses: _t.HeldList[NodeAllocatableResourceClaimStatusArgs] = None
    nominated_node_name: _t.Held[str] = None
    observed_generation: _t.Held[int] = None
    phase: _t.Held[Literal["Failed", "Pending", "Running", "Succeeded", "Unknown"]] = None
    pod_ip: _t.Held[str] = None
    pod_ips: _t.HeldList[PodIPArgs] = None
    qos_class: _t.Held[Literal["BestEffort", "Burstable", "Guaranteed"]] = None
    reason: _t.Held[str] = None
    resize: _t.Held[str] = None
    resource_claim_statuses: _t.HeldList[PodResourceClaimStatusArgs] = None
    resources: _t.Held[ResourceRequirementsArgs] = None
    start_time: _t.Held[str] = None
    volume_health: _t.HeldList[PodVolumeHealthArgs] = None

class _PodStatus_Keywords(TypedDict, total=False):
    allocated_resources: _t.Entries[str]
    conditions: _t.Many[_PodCondition_Value]
    container_statuses: _t.Many[_ContainerStatus_Value]
    ephemeral_container_statuses: _t.Many[_ContainerStatus_Value]
    extended_resource_claim_status: _t.One[_PodExtendedResourceClaimStatus_Value]
    host_ip: _t.One[str]
    host_ips: _t.Many[_HostIP_Value]
    init_container_statuses: _t.Many[_ContainerStatus_Value]
    message: _t.One[str]
    node_allocatable_resource_claim_statuses: _t.Many[_NodeAllocatableResourceClaimStatus_Value]
    nominated_node_name: _t.One[str]
    observed_generation: _t.One[int]
    phase: _t.One[Literal["Failed", "Pending", "Running", "Succeeded", "Unknown"] | _t.LateText]
    pod_ip: _t.One[str]
    pod_ips: _t.Many[_PodIP_Value]
    qos_class: _t.One[Literal["BestEffort", "Burstable", "Guaranteed"] | _t.LateText]
    reason: _t.One[str]
    resize: _t.One[str]
    resource_claim_statuses: _t.Many[_PodResourceClaimStatus_Value]
    resources: _t.One[_ResourceRequirements_Value]
    start_time: _t.One[_t.Time]
    volume_health: _t.Many[_PodVolumeHealth_Value]

class PodStatusArgsBuilder(_t.Builder[PodStatusArgs]):
    def __init__(self, base: _PodStatus_Value = ..., /, **fields: Unpack[_PodStatus_Keywords]) -> None: ...
    def allocated_resources(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_PodCondition_Keywords]) -> PodConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_PodCondition_Value], /) -> Self: ...
    @_overload
    def container_statuses(self, key: str | int = ..., /, **fields: Unpack[_ContainerStatus_Keywords]) -> ContainerStatusArgsBuilder: ...
    @_overload
    def container_statuses(self, value: _t.Many[_ContainerStatus_Value], /) -> Self: ...
    @_overload
    def ephemeral_container_statuses(self, key: str | int = ..., /, **fields: Unpack[_ContainerStatus_Keywords]) -> ContainerStatusArgsBuilder: ...
    @_overload
    def ephemeral_container_statuses(self, value: _t.Many[_ContainerStatus_Value], /) -> Self: ...
    @_overload
    def extended_resource_claim_status(self, /, **fields: Unpack[_PodExtendedResourceClaimStatus_Keywords]) -> PodExtendedResourceClaimStatusArgsBuilder: ...
    @_overload
    def extended_resource_claim_status(self, value: _t.One[_PodExtendedResourceClaimStatus_Value], /) -> Self: ...
    def host_ip(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def host_ips(self, key: str | int = ..., /, **fields: Unpack[_HostIP_Keywords]) -> HostIPArgsBuilder: ...
    @_overload
    def host_ips(self, value: _t.Many[_HostIP_Value], /) -> Self: ...
    @_overload
    def init_container_statuses(self, key: str | int = ..., /, **fields: Unpack[_ContainerStatus_Keywords]) -> ContainerStatusArgsBuilder: ...
    @_overload
    def init_container_statuses(self, value: _t.Many[_ContainerStatus_Value], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def node_allocatable_resource_claim_statuses(self, /, **fields: Unpack[_NodeAllocatableResourceClaimStatus_Keywords]) -> NodeAllocatableResourceClaimStatusArgsBuilder: ...
    @_overload
    def node_allocatable_resource_claim_statuses(self, value: _t.Many[_NodeAllocatableResourceClaimStatus_Value], /) -> Self: ...
    def nominated_node_name(self, value: _t.One[str], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def phase(self, value: _t.One[Literal["Failed", "Pending", "Running", "Succeeded", "Unknown"] | _t.LateText], /) -> Self: ...
    def pod_ip(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def pod_ips(self, key: str | int = ..., /, **fields: Unpack[_PodIP_Keywords]) -> PodIPArgsBuilder: ...
    @_overload
    def pod_ips(self, value: _t.Many[_PodIP_Value], /) -> Self: ...
    def qos_class(self, value: _t.One[Literal["BestEffort", "Burstable", "Guaranteed"] | _t.LateText], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def resize(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def resource_claim_statuses(self, key: str | int = ..., /, **fields: Unpack[_PodResourceClaimStatus_Keywords]) -> PodResourceClaimStatusArgsBuilder: ...
    @_overload
    def resource_claim_statuses(self, value: _t.Many[_PodResourceClaimStatus_Value], /) -> Self: ...
    @_overload
    def resources(self, /, **fields: Unpack[_ResourceRequirements_Keywords]) -> ResourceRequirementsArgsBuilder: ...
    @_overload
    def resources(self, value: _t.One[_ResourceRequirements_Value], /) -> Self: ...
    def start_time(self, value: _t.One[_t.Time], /) -> Self: ...
    @_overload
    def volume_health(self, key: str | int = ..., /, **fields: Unpack[_PodVolumeHealth_Keywords]) -> PodVolumeHealthArgsBuilder: ...
    @_overload
    def volume_health(self, value: _t.Many[_PodVolumeHealth_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodTemplateArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["PodTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    template: _t.Held[PodTemplateSpecArgs] = None

class _PodTemplate_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["PodTemplate"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    template: _t.One[_PodTemplateSpec_Value]

class _PodTemplate_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodTemplate"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def template(self, /, **fields: Unpack[_PodTemplateSpec_Keywords]) -> PodTemplateSpecArgsBuilder: ...
    @_overload
    def template(self, value: _t.One[_PodTemplateSpec_Value], /) -> Self: ...

class PodTemplateArgsBuilder(_PodTemplate_Fields, _t.Builder[PodTemplateArgs]):
    def __init__(self, base: _PodTemplate_Value = ..., /, **fields: Unpack[_PodTemplate_Keywords]) -> None: ...

class _PodTemplate_Factory(_t.Factory[_sdk.core.v1.PodTemplate]):
    def __call__(self, name: str, args: _PodTemplate_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodTemplate_Keywords]) -> PodTemplateResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodTemplatePatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["PodTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    template: _t.Held[PodTemplateSpecArgs] = None

class PodTemplatePatchArgsBuilder(_PodTemplate_Fields, _t.Builder[PodTemplatePatchArgs]):
    def __init__(self, base: _PodTemplate_Value | PodTemplatePatchArgs | PodTemplatePatchArgsBuilder = ..., /, **fields: Unpack[_PodTemplate_Keywords]) -> None: ...

class _PodTemplatePatch_Factory(_t.Factory[_sdk.core.v1.PodTemplatePatch]):
    def __call__(self, name: str, args: _PodTemplate_Value | PodTemplatePatchArgs | PodTemplatePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodTemplate_Keywords]) -> PodTemplatePatchResourceBuilder: ...

class PodTemplateResourceBuilder(_PodTemplate_Fields, _t.ResourceBuilder[PodTemplateArgs, _sdk.core.v1.PodTemplate]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class PodTemplatePatchResourceBuilder(_PodTemplate_Fields, _t.ResourceBuilder[PodTemplatePatchArgs, _sdk.core.v1.PodTemplatePatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class PodTemplateListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[PodTemplateArgs] = None
    kind: _t.Held[Literal["PodTemplateList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodTemplateList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_PodTemplate_Value]
    kind: _t.One[Literal["PodTemplateList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodTemplateList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodTemplate_Keywords]) -> PodTemplateArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodTemplate_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodTemplateList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodTemplateListArgsBuilder(_PodTemplateList_Fields, _t.Builder[PodTemplateListArgs]):
    def __init__(self, base: _PodTemplateList_Value = ..., /, **fields: Unpack[_PodTemplateList_Keywords]) -> None: ...

class _PodTemplateList_Factory(_t.Factory[_sdk.core.v1.PodTemplateList]):
    def __call__(self, name: str, args: _PodTemplateList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodTemplateList_Keywords]) -> PodTemplateListResourceBuilder: ...

class PodTemplateListResourceBuilder(_PodTemplateList_Fields, _t.ResourceBuilder[PodTemplateListArgs, _sdk.core.v1.PodTemplateList]): ...

@_attrs.frozen(kw_only=True)
class PodTemplateSpecArgs(_t.Args):
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSpecArgs] = None

class _PodTemplateSpec_Keywords(TypedDict, total=False):
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodSpec_Value]

class PodTemplateSpecArgsBuilder(_t.Builder[PodTemplateSpecArgs]):
    def __init__(self, base: _PodTemplateSpec_Value = ..., /, **fields: Unpack[_PodTemplateSpec_Keywords]) -> None: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodSpec_Keywords]) -> PodSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodVolumeHealthArgs(_t.Args):
    health_conditions: _t.HeldList[VolumeHealthConditionArgs] = None
    last_transition_time: _t.Held[str] = None
    name: _t.Held[str] = None

class _PodVolumeHealth_Keywords(TypedDict, total=False):
    health_conditions: _t.Many[_VolumeHealthCondition_Value]
    last_transition_time: _t.One[str]
    name: _t.One[str]

class PodVolumeHealthArgsBuilder(_t.Builder[PodVolumeHealthArgs]):
    def __init__(self, base: _PodVolumeHealth_Value = ..., /, **fields: Unpack[_PodVolumeHealth_Keywords]) -> None: ...
    @_overload
    def health_conditions(self, /, **fields: Unpack[_VolumeHealthCondition_Keywords]) -> VolumeHealthConditionArgsBuilder: ...
    @_overload
    def health_conditions(self, value: _t.Many[_VolumeHealthCondition_Value], /) -> Self: ...
    def last_transition_time(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PortStatusArgs(_t.Args):
    error: _t.Held[str] = None
    port: _t.Held[int] = None
    protocol: _t.Held[Literal["SCTP", "TCP", "UDP"]] = None

class _PortStatus_Keywords(TypedDict, total=False):
    error: _t.One[str]
    port: _t.One[int]
    protocol: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText]

class PortStatusArgsBuilder(_t.Builder[PortStatusArgs]):
    def __init__(self, base: _PortStatus_Value = ..., /, **fields: Unpack[_PortStatus_Keywords]) -> None: ...
    def error(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...
    def protocol(self, value: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PortworxVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    volume_id: _t.Held[str] = None

class _PortworxVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    read_only: _t.One[bool]
    volume_id: _t.One[str]

class PortworxVolumeSourceArgsBuilder(_t.Builder[PortworxVolumeSourceArgs]):
    def __init__(self, base: _PortworxVolumeSource_Value = ..., /, **fields: Unpack[_PortworxVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def volume_id(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PreferredSchedulingTermArgs(_t.Args):
    preference: _t.Held[NodeSelectorTermArgs] = None
    weight: _t.Held[int] = None

class _PreferredSchedulingTerm_Keywords(TypedDict, total=False):
    preference: _t.One[_NodeSelectorTerm_Value]
    weight: _t.One[int]

class PreferredSchedulingTermArgsBuilder(_t.Builder[PreferredSchedulingTermArgs]):
    def __init__(self, base: _PreferredSchedulingTerm_Value = ..., /, **fields: Unpack[_PreferredSchedulingTerm_Keywords]) -> None: ...
    @_overload
    def preference(self, /, **fields: Unpack[_NodeSelectorTerm_Keywords]) -> NodeSelectorTermArgsBuilder: ...
    @_overload
    def preference(self, value: _t.One[_NodeSelectorTerm_Value], /) -> Self: ...
    def weight(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ProbeArgs(_t.Args):
    exec_: _t.Held[ExecActionArgs] = None
    failure_threshold: _t.Held[int] = None
    grpc: _t.Held[GRPCActionArgs] = None
    http_get: _t.Held[HTTPGetActionArgs] = None
    initial_delay_seconds: _t.Held[int] = None
    period_seconds: _t.Held[int] = None
    success_threshold: _t.Held[int] = None
    tcp_socket: _t.Held[TCPSocketActionArgs] = None
    termination_grace_period_seconds: _t.Held[int] = None
    timeout_seconds: _t.Held[int] = None

class _Probe_Keywords(TypedDict, total=False):
    exec_: _t.One[_ExecAction_Value]
    failure_threshold: _t.One[int]
    grpc: _t.One[_GRPCAction_Value]
    http_get: _t.One[_HTTPGetAction_Value]
    initial_delay_seconds: _t.One[int]
    period_seconds: _t.One[int]
    success_threshold: _t.One[int]
    tcp_socket: _t.One[_TCPSocketAction_Value]
    termination_grace_period_seconds: _t.One[int]
    timeout_seconds: _t.One[int]

class ProbeArgsBuilder(_t.Builder[ProbeArgs]):
    def __init__(self, base: _Probe_Value = ..., /, **fields: Unpack[_Probe_Keywords]) -> None: ...
    @_overload
    def exec_(self, /, **fields: Unpack[_ExecAction_Keywords]) -> ExecActionArgsBuilder: ...
    @_overload
    def exec_(self, value: _t.One[_ExecAction_Value], /) -> Self: ...
    def failure_threshold(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def grpc(self, /, **fields: Unpack[_GRPCAction_Keywords]) -> GRPCActionArgsBuilder: ...
    @_overload
    def grpc(self, value: _t.One[_GRPCAction_Value], /) -> Self: ...
    @_overload
    def http_get(self, /, **fields: Unpack[_HTTPGetAction_Keywords]) -> HTTPGetActionArgsBuilder: ...
    @_overload
    def http_get(self, value: _t.One[_HTTPGetAction_Value], /) -> Self: ...
    def initial_delay_seconds(self, value: _t.One[int], /) -> Self: ...
    def period_seconds(self, value: _t.One[int], /) -> Self: ...
    def success_threshold(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def tcp_socket(self, /, **fields: Unpack[_TCPSocketAction_Keywords]) -> TCPSocketActionArgsBuilder: ...
    @_overload
    def tcp_socket(self, value: _t.One[_TCPSocketAction_Value], /) -> Self: ...
    def termination_grace_period_seconds(self, value: _t.One[int], /) -> Self: ...
    def timeout_seconds(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ProjectedVolumeSourceArgs(_t.Args):
    default_mode: _t.Held[int] = None
    default_user: _t.Held[int] = None
    sources: _t.HeldList[VolumeProjectionArgs] = None

class _ProjectedVolumeSource_Keywords(TypedDict, total=False):
    default_mode: _t.One[int]
    default_user: _t.One[int]
    sources: _t.Many[_VolumeProjection_Value]

class ProjectedVolumeSourceArgsBuilder(_t.Builder[ProjectedVolumeSourceArgs]):
    def __init__(self, base: _ProjectedVolumeSource_Value = ..., /, **fields: Unpack[_ProjectedVolumeSource_Keywords]) -> None: ...
    def default_mode(self, value: _t.One[int], /) -> Self: ...
    def default_user(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def sources(self, /, **fields: Unpack[_VolumeProjection_Keywords]) -> VolumeProjectionArgsBuilder: ...
    @_overload
    def sources(self, value: _t.Many[_VolumeProjection_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class QuobyteVolumeSourceArgs(_t.Args):
    group: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    registry: _t.Held[str] = None
    tenant: _t.Held[str] = None
    user: _t.Held[str] = None
    volume: _t.Held[str] = None

class _QuobyteVolumeSource_Keywords(TypedDict, total=False):
    group: _t.One[str]
    read_only: _t.One[bool]
    registry: _t.One[str]
    tenant: _t.One[str]
    user: _t.One[str]
    volume: _t.One[str]

class QuobyteVolumeSourceArgsBuilder(_t.Builder[QuobyteVolumeSourceArgs]):
    def __init__(self, base: _QuobyteVolumeSource_Value = ..., /, **fields: Unpack[_QuobyteVolumeSource_Keywords]) -> None: ...
    def group(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def registry(self, value: _t.One[str], /) -> Self: ...
    def tenant(self, value: _t.One[str], /) -> Self: ...
    def user(self, value: _t.One[str], /) -> Self: ...
    def volume(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RBDPersistentVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    image: _t.Held[str] = None
    keyring: _t.Held[str] = None
    monitors: _t.HeldList[str] = None
    pool: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[SecretReferenceArgs] = None
    user: _t.Held[str] = None

class _RBDPersistentVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    image: _t.One[str]
    keyring: _t.One[str]
    monitors: _t.Many[str]
    pool: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_SecretReference_Value]
    user: _t.One[str]

class RBDPersistentVolumeSourceArgsBuilder(_t.Builder[RBDPersistentVolumeSourceArgs]):
    def __init__(self, base: _RBDPersistentVolumeSource_Value = ..., /, **fields: Unpack[_RBDPersistentVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def image(self, value: _t.One[str], /) -> Self: ...
    def keyring(self, value: _t.One[str], /) -> Self: ...
    def monitors(self, *items: _t.Many[str]) -> Self: ...
    def pool(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    def user(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RBDVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    image: _t.Held[str] = None
    keyring: _t.Held[str] = None
    monitors: _t.HeldList[str] = None
    pool: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[LocalObjectReferenceArgs] = None
    user: _t.Held[str] = None

class _RBDVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    image: _t.One[str]
    keyring: _t.One[str]
    monitors: _t.Many[str]
    pool: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_LocalObjectReference_Value]
    user: _t.One[str]

class RBDVolumeSourceArgsBuilder(_t.Builder[RBDVolumeSourceArgs]):
    def __init__(self, base: _RBDVolumeSource_Value = ..., /, **fields: Unpack[_RBDVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def image(self, value: _t.One[str], /) -> Self: ...
    def keyring(self, value: _t.One[str], /) -> Self: ...
    def monitors(self, *items: _t.Many[str]) -> Self: ...
    def pool(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...
    def user(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ReplicationControllerArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["ReplicationController"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ReplicationControllerSpecArgs] = None
    status: _t.Held[ReplicationControllerStatusArgs] = None

class _ReplicationController_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["ReplicationController"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ReplicationControllerSpec_Value]

class _ReplicationController_Keywords(_ReplicationController_Own, total=False):
    status: _t.One[_ReplicationControllerStatus_Value]

class _ReplicationController_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ReplicationController"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ReplicationControllerSpec_Keywords]) -> ReplicationControllerSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ReplicationControllerSpec_Value], /) -> Self: ...

class ReplicationControllerArgsBuilder(_ReplicationController_Fields, _t.Builder[ReplicationControllerArgs]):
    def __init__(self, base: _ReplicationController_Value = ..., /, **fields: Unpack[_ReplicationController_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ReplicationControllerStatus_Keywords]) -> ReplicationControllerStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ReplicationControllerStatus_Value], /) -> Self: ...

class _ReplicationController_Factory(_t.Factory[_sdk.core.v1.ReplicationController]):
    def __call__(self, name: str, args: _ReplicationController_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicationController_Own]) -> ReplicationControllerResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ReplicationControllerPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["ReplicationController"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ReplicationControllerSpecArgs] = None

class ReplicationControllerPatchArgsBuilder(_ReplicationController_Fields, _t.Builder[ReplicationControllerPatchArgs]):
    def __init__(self, base: _ReplicationController_Value | ReplicationControllerPatchArgs | ReplicationControllerPatchArgsBuilder = ..., /, **fields: Unpack[_ReplicationController_Own]) -> None: ...

class _ReplicationControllerPatch_Factory(_t.Factory[_sdk.core.v1.ReplicationControllerPatch]):
    def __call__(self, name: str, args: _ReplicationController_Value | ReplicationControllerPatchArgs | ReplicationControllerPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicationController_Own]) -> ReplicationControllerPatchResourceBuilder: ...

class ReplicationControllerResourceBuilder(_ReplicationController_Fields, _t.ResourceBuilder[ReplicationControllerArgs, _sdk.core.v1.ReplicationController]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

class ReplicationControllerPatchResourceBuilder(_ReplicationController_Fields, _t.ResourceBuilder[ReplicationControllerPatchArgs, _sdk.core.v1.ReplicationControllerPatch]):
    def pod(self, /, *, labels: _t.Entries[str] = ..., template_labels: _t.Entries[str] = ..., annotations: _t.Entries[str] = ..., restart_on_change: bool | None = ..., **fields: Unpack[_core_v1._PodSpec_Keywords]) -> _core_v1.PodSpecArgsBuilder:
        """Open the pod spec.

        `labels` go to the template and to any required selector, which cannot change later.
        `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
        pods when a ConfigMap or a Secret that they refer to changes.
        """

@_attrs.frozen(kw_only=True)
class ReplicationControllerConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _ReplicationControllerCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class ReplicationControllerConditionArgsBuilder(_t.Builder[ReplicationControllerConditionArgs]):
    def __init__(self, base: _ReplicationControllerCondition_Value = ..., /, **fields: Unpack[_ReplicationControllerCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ReplicationControllerListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[ReplicationControllerArgs] = None
    kind: _t.Held[Literal["ReplicationControllerList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ReplicationControllerList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_ReplicationController_Value]
    kind: _t.One[Literal["ReplicationControllerList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ReplicationControllerList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ReplicationController_Keywords]) -> ReplicationControllerArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ReplicationController_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ReplicationControllerList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ReplicationControllerListArgsBuilder(_ReplicationControllerList_Fields, _t.Builder[ReplicationControllerListArgs]):
    def __init__(self, base: _ReplicationControllerList_Value = ..., /, **fields: Unpack[_ReplicationControllerList_Keywords]) -> None: ...

class _ReplicationControllerList_Factory(_t.Factory[_sdk.core.v1.ReplicationControllerList]):
    def __call__(self, name: str, args: _ReplicationControllerList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ReplicationControllerList_Keywords]) -> ReplicationControllerListResourceBuilder: ...

class ReplicationControllerListResourceBuilder(_ReplicationControllerList_Fields, _t.ResourceBuilder[ReplicationControllerListArgs, _sdk.core.v1.ReplicationControllerList]): ...

@_attrs.frozen(kw_only=True)
class ReplicationControllerSpecArgs(_t.Args):
    min_ready_seconds: _t.Held[int] = None
    replicas: _t.Held[int] = None
    selector: _t.HeldMap[str] = None
    template: _t.Held[PodTemplateSpecArgs] = None

class _ReplicationControllerSpec_Keywords(TypedDict, total=False):
    min_ready_seconds: _t.One[int]
    replicas: _t.One[int]
    selector: _t.Entries[str]
    template: _t.One[_PodTemplateSpec_Value]

class ReplicationControllerSpecArgsBuilder(_t.Builder[ReplicationControllerSpecArgs]):
    def __init__(self, base: _ReplicationControllerSpec_Value = ..., /, **fields: Unpack[_ReplicationControllerSpec_Keywords]) -> None: ...
    def min_ready_seconds(self, value: _t.One[int], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...
    def selector(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def template(self, /, **fields: Unpack[_PodTemplateSpec_Keywords]) -> PodTemplateSpecArgsBuilder: ...
    @_overload
    def template(self, value: _t.One[_PodTemplateSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ReplicationControllerStatusArgs(_t.Args):
    available_replicas: _t.Held[int] = None
    conditions: _t.HeldList[ReplicationControllerConditionArgs] = None
    fully_labeled_replicas: _t.Held[int] = None
    observed_generation: _t.Held[int] = None
    ready_replicas: _t.Held[int] = None
    replicas: _t.Held[int] = None

class _ReplicationControllerStatus_Keywords(TypedDict, total=False):
    available_replicas: _t.One[int]
    conditions: _t.Many[_ReplicationControllerCondition_Value]
    fully_labeled_replicas: _t.One[int]
    observed_generation: _t.One[int]
    ready_replicas: _t.One[int]
    replicas: _t.One[int]

class ReplicationControllerStatusArgsBuilder(_t.Builder[ReplicationControllerStatusArgs]):
    def __init__(self, base: _ReplicationControllerStatus_Value = ..., /, **fields: Unpack[_ReplicationControllerStatus_Keywords]) -> None: ...
    def available_replicas(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_ReplicationControllerCondition_Keywords]) -> ReplicationControllerConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_ReplicationControllerCondition_Value], /) -> Self: ...
    def fully_labeled_replicas(self, value: _t.One[int], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def ready_replicas(self, value: _t.One[int], /) -> Self: ...
    def replicas(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimArgs(_t.Args):
    name: _t.Held[str] = None
    request: _t.Held[str] = None

class _ResourceClaim_Keywords(TypedDict, total=False):
    name: _t.One[str]
    request: _t.One[str]

class ResourceClaimArgsBuilder(_t.Builder[ResourceClaimArgs]):
    def __init__(self, base: _ResourceClaim_Value = ..., /, **fields: Unpack[_ResourceClaim_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def request(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceFieldSelectorArgs(_t.Args):
    container_name: _t.Held[str] = None
    divisor: _t.Held[_t.Quantity] = None
    resource: _t.Held[str] = None

class _ResourceFieldSelector_Keywords(TypedDict, total=False):
    container_name: _t.One[str]
    divisor: _t.One[_t.Quantity]
    resource: _t.One[str]

class ResourceFieldSelectorArgsBuilder(_t.Builder[ResourceFieldSelectorArgs]):
    def __init__(self, base: _ResourceFieldSelector_Value = ..., /, **fields: Unpack[_ResourceFieldSelector_Keywords]) -> None: ...
    def container_name(self, value: _t.One[str], /) -> Self: ...
    def divisor(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def resource(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceHealthArgs(_t.Args):
    health: _t.Held[str] = None
    message: _t.Held[str] = None
    resource_id: _t.Held[str] = None

class _ResourceHealth_Keywords(TypedDict, total=False):
    health: _t.One[str]
    message: _t.One[str]
    resource_id: _t.One[str]

class ResourceHealthArgsBuilder(_t.Builder[ResourceHealthArgs]):
    def __init__(self, base: _ResourceHealth_Value = ..., /, **fields: Unpack[_ResourceHealth_Keywords]) -> None: ...
    def health(self, value: _t.One[str], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def resource_id(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceQuotaArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["ResourceQuota"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceQuotaSpecArgs] = None
    status: _t.Held[ResourceQuotaStatusArgs] = None

class _ResourceQuota_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["ResourceQuota"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceQuotaSpec_Value]

class _ResourceQuota_Keywords(_ResourceQuota_Own, total=False):
    status: _t.One[_ResourceQuotaStatus_Value]

class _ResourceQuota_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceQuota"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceQuotaSpec_Keywords]) -> ResourceQuotaSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceQuotaSpec_Value], /) -> Self: ...

class ResourceQuotaArgsBuilder(_ResourceQuota_Fields, _t.Builder[ResourceQuotaArgs]):
    def __init__(self, base: _ResourceQuota_Value = ..., /, **fields: Unpack[_ResourceQuota_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ResourceQuotaStatus_Keywords]) -> ResourceQuotaStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ResourceQuotaStatus_Value], /) -> Self: ...

class _ResourceQuota_Factory(_t.Factory[_sdk.core.v1.ResourceQuota]):
    def __call__(self, name: str, args: _ResourceQuota_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceQuota_Own]) -> ResourceQuotaResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceQuotaPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["ResourceQuota"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceQuotaSpecArgs] = None

class ResourceQuotaPatchArgsBuilder(_ResourceQuota_Fields, _t.Builder[ResourceQuotaPatchArgs]):
    def __init__(self, base: _ResourceQuota_Value | ResourceQuotaPatchArgs | ResourceQuotaPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceQuota_Own]) -> None: ...

class _ResourceQuotaPatch_Factory(_t.Factory[_sdk.core.v1.ResourceQuotaPatch]):
    def __call__(self, name: str, args: _ResourceQuota_Value | ResourceQuotaPatchArgs | ResourceQuotaPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceQuota_Own]) -> ResourceQuotaPatchResourceBuilder: ...

class ResourceQuotaResourceBuilder(_ResourceQuota_Fields, _t.ResourceBuilder[ResourceQuotaArgs, _sdk.core.v1.ResourceQuota]): ...
class ResourceQuotaPatchResourceBuilder(_ResourceQuota_Fields, _t.ResourceBuilder[ResourceQuotaPatchArgs, _sdk.core.v1.ResourceQuotaPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceQuotaListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[ResourceQuotaArgs] = None
    kind: _t.Held[Literal["ResourceQuotaList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceQuotaList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_ResourceQuota_Value]
    kind: _t.One[Literal["ResourceQuotaList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceQuotaList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceQuota_Keywords]) -> ResourceQuotaArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceQuota_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceQuotaList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceQuotaListArgsBuilder(_ResourceQuotaList_Fields, _t.Builder[ResourceQuotaListArgs]):
    def __init__(self, base: _ResourceQuotaList_Value = ..., /, **fields: Unpack[_ResourceQuotaList_Keywords]) -> None: ...

class _ResourceQuotaList_Factory(_t.Factory[_sdk.core.v1.ResourceQuotaList]):
    def __call__(self, name: str, args: _ResourceQuotaList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceQuotaList_Keywords]) -> ResourceQuotaListResourceBuilder: ...

class ResourceQuotaListResourceBuilder(_ResourceQuotaList_Fields, _t.ResourceBuilder[ResourceQuotaListArgs, _sdk.core.v1.ResourceQuotaList]): ...

@_attrs.frozen(kw_only=True)
class ResourceQuotaSpecArgs(_t.Args):
    hard: _t.HeldMap[_t.Quantity] = None
    scope_selector: _t.Held[ScopeSelectorArgs] = None
    scopes: _t.HeldList[Literal["BestEffort", "CrossNamespacePodAffinity", "NotBestEffort", "NotTerminating", "PriorityClass", "Terminating", "VolumeAttributesClass"]] = None

class _ResourceQuotaSpec_Keywords(TypedDict, total=False):
    hard: _t.Entries[_t.Quantity]
    scope_selector: _t.One[_ScopeSelector_Value]
    scopes: _t.Many[Literal["BestEffort", "CrossNamespacePodAffinity", "NotBestEffort", "NotTerminating", "PriorityClass", "Terminating", "VolumeAttributesClass"] | _t.LateText] | _t.LateTexts

class ResourceQuotaSpecArgsBuilder(_t.Builder[ResourceQuotaSpecArgs]):
    def __init__(self, base: _ResourceQuotaSpec_Value = ..., /, **fields: Unpack[_ResourceQuotaSpec_Keywords]) -> None: ...
    def hard(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    @_overload
    def scope_selector(self, /, **fields: Unpack[_ScopeSelector_Keywords]) -> ScopeSelectorArgsBuilder: ...
    @_overload
    def scope_selector(self, value: _t.One[_ScopeSelector_Value], /) -> Self: ...
    def scopes(self, *items: _t.Many[Literal["BestEffort", "CrossNamespacePodAffinity", "NotBestEffort", "NotTerminating", "PriorityClass", "Terminating", "VolumeAttributesClass"] | _t.LateText] | _t.LateTexts) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceQuotaStatusArgs(_t.Args):
    hard: _t.HeldMap[_t.Quantity] = None
    used: _t.HeldMap[_t.Quantity] = None

class _ResourceQuotaStatus_Keywords(TypedDict, total=False):
    hard: _t.Entries[_t.Quantity]
    used: _t.Entries[_t.Quantity]

class ResourceQuotaStatusArgsBuilder(_t.Builder[ResourceQuotaStatusArgs]):
    def __init__(self, base: _ResourceQuotaStatus_Value = ..., /, **fields: Unpack[_ResourceQuotaStatus_Keywords]) -> None: ...
    def hard(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def used(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceRequirementsArgs(_t.Args):
    claims: _t.HeldList[ResourceClaimArgs] = None
    limits: _t.HeldMap[_t.Quantity] = None
    requests: _t.HeldMap[_t.Quantity] = None

class _ResourceRequirements_Keywords(TypedDict, total=False):
    claims: _t.Many[_ResourceClaim_Value]
    limits: _t.Entries[_t.Quantity]
    requests: _t.Entries[_t.Quantity]

class ResourceRequirementsArgsBuilder(_t.Builder[ResourceRequirementsArgs]):
    def __init__(self, base: _ResourceRequirements_Value = ..., /, **fields: Unpack[_ResourceRequirements_Keywords]) -> None: ...
    @_overload
    def claims(self, key: str | int = ..., /, **fields: Unpack[_ResourceClaim_Keywords]) -> ResourceClaimArgsBuilder: ...
    @_overload
    def claims(self, value: _t.Many[_ResourceClaim_Value], /) -> Self: ...
    def limits(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def requests(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceStatusArgs(_t.Args):
    name: _t.Held[str] = None
    resources: _t.HeldList[ResourceHealthArgs] = None

class _ResourceStatus_Keywords(TypedDict, total=False):
    name: _t.One[str]
    resources: _t.Many[_ResourceHealth_Value]

class ResourceStatusArgsBuilder(_t.Builder[ResourceStatusArgs]):
    def __init__(self, base: _ResourceStatus_Value = ..., /, **fields: Unpack[_ResourceStatus_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def resources(self, key: str | int = ..., /, **fields: Unpack[_ResourceHealth_Keywords]) -> ResourceHealthArgsBuilder: ...
    @_overload
    def resources(self, value: _t.Many[_ResourceHealth_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SELinuxOptionsArgs(_t.Args):
    level: _t.Held[str] = None
    role: _t.Held[str] = None
    type: _t.Held[str] = None
    user: _t.Held[str] = None

class _SELinuxOptions_Keywords(TypedDict, total=False):
    level: _t.One[str]
    role: _t.One[str]
    type: _t.One[str]
    user: _t.One[str]

class SELinuxOptionsArgsBuilder(_t.Builder[SELinuxOptionsArgs]):
    def __init__(self, base: _SELinuxOptions_Value = ..., /, **fields: Unpack[_SELinuxOptions_Keywords]) -> None: ...
    def level(self, value: _t.One[str], /) -> Self: ...
    def role(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...
    def user(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ScaleIOPersistentVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    gateway: _t.Held[str] = None
    protection_domain: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[SecretReferenceArgs] = None
    ssl_enabled: _t.Held[bool] = None
    storage_mode: _t.Held[str] = None
    storage_pool: _t.Held[str] = None
    system: _t.Held[str] = None
    volume_name: _t.Held[str] = None

class _ScaleIOPersistentVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    gateway: _t.One[str]
    protection_domain: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_SecretReference_Value]
    ssl_enabled: _t.One[bool]
    storage_mode: _t.One[str]
    storage_pool: _t.One[str]
    system: _t.One[str]
    volume_name: _t.One[str]

class ScaleIOPersistentVolumeSourceArgsBuilder(_t.Builder[ScaleIOPersistentVolumeSourceArgs]):
    def __init__(self, base: _ScaleIOPersistentVolumeSource_Value = ..., /, **fields: Unpack[_ScaleIOPersistentVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def gateway(self, value: _t.One[str], /) -> Self: ...
    def protection_domain(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_SecretReference_Keywords]) -> SecretReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_SecretReference_Value], /) -> Self: ...
    def ssl_enabled(self, value: _t.One[bool], /) -> Self: ...
    def storage_mode(self, value: _t.One[str], /) -> Self: ...
    def storage_pool(self, value: _t.One[str], /) -> Self: ...
    def system(self, value: _t.One[str], /) -> Self: ...
    def volume_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ScaleIOVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    gateway: _t.Held[str] = None
    protection_domain: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[LocalObjectReferenceArgs] = None
    ssl_enabled: _t.Held[bool] = None
    storage_mode: _t.Held[str] = None
    storage_pool: _t.Held[str] = None
    system: _t.Held[str] = None
    volume_name: _t.Held[str] = None

class _ScaleIOVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    gateway: _t.One[str]
    protection_domain: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_LocalObjectReference_Value]
    ssl_enabled: _t.One[bool]
    storage_mode: _t.One[str]
    storage_pool: _t.One[str]
    system: _t.One[str]
    volume_name: _t.One[str]

class ScaleIOVolumeSourceArgsBuilder(_t.Builder[ScaleIOVolumeSourceArgs]):
    def __init__(self, base: _ScaleIOVolumeSource_Value = ..., /, **fields: Unpack[_ScaleIOVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def gateway(self, value: _t.One[str], /) -> Self: ...
    def protection_domain(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...
    def ssl_enabled(self, value: _t.One[bool], /) -> Self: ...
    def storage_mode(self, value: _t.One[str], /) -> Self: ...
    def storage_pool(self, value: _t.One[str], /) -> Self: ...
    def system(self, value: _t.One[str], /) -> Self: ...
    def volume_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ScopeSelectorArgs(_t.Args):
    match_expressions: _t.HeldList[ScopedResourceSelectorRequirementArgs] = None

class _ScopeSelector_Keywords(TypedDict, total=False):
    match_expressions: _t.Many[_ScopedResourceSelectorRequirement_Value]

class ScopeSelectorArgsBuilder(_t.Builder[ScopeSelectorArgs]):
    def __init__(self, base: _ScopeSelector_Value = ..., /, **fields: Unpack[_ScopeSelector_Keywords]) -> None: ...
    @_overload
    def match_expressions(self, /, **fields: Unpack[_ScopedResourceSelectorRequirement_Keywords]) -> ScopedResourceSelectorRequirementArgsBuilder: ...
    @_overload
    def match_expressions(self, value: _t.Many[_ScopedResourceSelectorRequirement_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ScopedResourceSelectorRequirementArgs(_t.Args):
    operator: _t.Held[Literal["DoesNotExist", "Exists", "In", "NotIn"]] = None
    scope_name: _t.Held[Literal["BestEffort", "CrossNamespacePodAffinity", "NotBestEffort", "NotTerminating", "PriorityClass", "Terminating", "VolumeAttributesClass"]] = None
    values: _t.HeldList[str] = None

class _ScopedResourceSelectorRequirement_Keywords(TypedDict, total=False):
    operator: _t.One[Literal["DoesNotExist", "Exists", "In", "NotIn"] | _t.LateText]
    scope_name: _t.One[Literal["BestEffort", "CrossNamespacePodAffinity", "NotBestEffort", "NotTerminating", "PriorityClass", "Terminating", "VolumeAttributesClass"] | _t.LateText]
    values: _t.Many[str]

class ScopedResourceSelectorRequirementArgsBuilder(_t.Builder[ScopedResourceSelectorRequirementArgs]):
    def __init__(self, base: _ScopedResourceSelectorRequirement_Value = ..., /, **fields: Unpack[_ScopedResourceSelectorRequirement_Keywords]) -> None: ...
    def operator(self, value: _t.One[Literal["DoesNotExist", "Exists", "In", "NotIn"] | _t.LateText], /) -> Self: ...
    def scope_name(self, value: _t.One[Literal["BestEffort", "CrossNamespacePodAffinity", "NotBestEffort", "NotTerminating", "PriorityClass", "Terminating", "VolumeAttributesClass"] | _t.LateText], /) -> Self: ...
    def values(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class SeccompProfileArgs(_t.Args):
    localhost_profile: _t.Held[str] = None
    type: _t.Held[Literal["Localhost", "RuntimeDefault", "Unconfined"]] = None

class _SeccompProfile_Keywords(TypedDict, total=False):
    localhost_profile: _t.One[str]
    type: _t.One[Literal["Localhost", "RuntimeDefault", "Unconfined"] | _t.LateText]

class SeccompProfileArgsBuilder(_t.Builder[SeccompProfileArgs]):
    def __init__(self, base: _SeccompProfile_Value = ..., /, **fields: Unpack[_SeccompProfile_Keywords]) -> None: ...
    def localhost_profile(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[Literal["Localhost", "RuntimeDefault", "Unconfined"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SecretArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    data: _t.HeldMap[str] = None
    immutable: _t.Held[bool] = None
    kind: _t.Held[Literal["Secret"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    string_data: _t.HeldMap[str] = None
    type: _t.Held[str] = None

class _Secret_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    data: _t.Entries[str]
    immutable: _t.One[bool]
    kind: _t.One[Literal["Secret"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    string_data: _t.Entries[str]
    type: _t.One[str]

class _Secret_Fields(_t.DataShortcuts):
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def data(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def immutable(self, value: _t.One[bool], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Secret"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def string_data(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

class SecretArgsBuilder(_Secret_Fields, _t.Builder[SecretArgs]):
    def __init__(self, base: _Secret_Value = ..., /, **fields: Unpack[_Secret_Keywords]) -> None: ...

class _Secret_Factory(_t.Factory[_sdk.core.v1.Secret]):
    def __call__(self, name: str, args: _Secret_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Secret_Keywords]) -> SecretResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class SecretPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    data: _t.HeldMap[str] = None
    immutable: _t.Held[bool] = None
    kind: _t.Held[Literal["Secret"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    string_data: _t.HeldMap[str] = None
    type: _t.Held[str] = None

class SecretPatchArgsBuilder(_Secret_Fields, _t.Builder[SecretPatchArgs]):
    def __init__(self, base: _Secret_Value | SecretPatchArgs | SecretPatchArgsBuilder = ..., /, **fields: Unpack[_Secret_Keywords]) -> None: ...

class _SecretPatch_Factory(_t.Factory[_sdk.core.v1.SecretPatch]):
    def __call__(self, name: str, args: _Secret_Value | SecretPatchArgs | SecretPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Secret_Keywords]) -> SecretPatchResourceBuilder: ...

class SecretResourceBuilder(_Secret_Fields, _t.ResourceBuilder[SecretArgs, _sdk.core.v1.Secret]): ...
class SecretPatchResourceBuilder(_Secret_Fields, _t.ResourceBuilder[SecretPatchArgs, _sdk.core.v1.SecretPatch]): ...

@_attrs.frozen(kw_only=True)
class SecretEnvSourceArgs(_t.Args):
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None

class _SecretEnvSource_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]
    optional: _t.One[bool]

class SecretEnvSourceArgsBuilder(_t.Builder[SecretEnvSourceArgs]):
    def __init__(self, base: _SecretEnvSource_Value = ..., /, **fields: Unpack[_SecretEnvSource_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SecretKeySelectorArgs(_t.Args):
    key: _t.Held[str] = None
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None

class _SecretKeySelector_Keywords(TypedDict, total=False):
    key: _t.One[str]
    name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]
    optional: _t.One[bool]

class SecretKeySelectorArgsBuilder(_t.Builder[SecretKeySelectorArgs]):
    def __init__(self, base: _SecretKeySelector_Value = ..., /, **fields: Unpack[_SecretKeySelector_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SecretListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[SecretArgs] = None
    kind: _t.Held[Literal["SecretList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _SecretList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_Secret_Value]
    kind: _t.One[Literal["SecretList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _SecretList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Secret_Keywords]) -> SecretArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Secret_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["SecretList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class SecretListArgsBuilder(_SecretList_Fields, _t.Builder[SecretListArgs]):
    def __init__(self, base: _SecretList_Value = ..., /, **fields: Unpack[_SecretList_Keywords]) -> None: ...

class _SecretList_Factory(_t.Factory[_sdk.core.v1.SecretList]):
    def __call__(self, name: str, args: _SecretList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_SecretList_Keywords]) -> SecretListResourceBuilder: ...

class SecretListResourceBuilder(_SecretList_Fields, _t.ResourceBuilder[SecretListArgs, _sdk.core.v1.SecretList]): ...

@_attrs.frozen(kw_only=True)
class SecretProjectionArgs(_t.Args):
    items: _t.HeldList[KeyToPathArgs] = None
    name: _t.Held[str] = None
    optional: _t.Held[bool] = None

class _SecretProjection_Keywords(TypedDict, total=False):
    items: _t.Many[_KeyToPath_Value]
    name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]
    optional: _t.One[bool]

class SecretProjectionArgsBuilder(_t.Builder[SecretProjectionArgs]):
    def __init__(self, base: _SecretProjection_Value = ..., /, **fields: Unpack[_SecretProjection_Keywords]) -> None: ...
    @_overload
    def items(self, /, **fields: Unpack[_KeyToPath_Keywords]) -> KeyToPathArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_KeyToPath_Value], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SecretReferenceArgs(_t.Args):
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None

class _SecretReference_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]

class SecretReferenceArgsBuilder(_t.Builder[SecretReferenceArgs]):
    def __init__(self, base: _SecretReference_Value = ..., /, **fields: Unpack[_SecretReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SecretVolumeSourceArgs(_t.Args):
    default_mode: _t.Held[int] = None
    default_user: _t.Held[int] = None
    items: _t.HeldList[KeyToPathArgs] = None
    optional: _t.Held[bool] = None
    secret_name: _t.Held[str] = None

class _SecretVolumeSource_Keywords(TypedDict, total=False):
    default_mode: _t.One[int]
    default_user: _t.One[int]
    items: _t.Many[_KeyToPath_Value]
    optional: _t.One[bool]
    secret_name: _t.One[str | _t.Ref[_sdk.core.v1.Secret]]

class SecretVolumeSourceArgsBuilder(_t.Builder[SecretVolumeSourceArgs]):
    def __init__(self, base: _SecretVolumeSource_Value = ..., /, **fields: Unpack[_SecretVolumeSource_Keywords]) -> None: ...
    def default_mode(self, value: _t.One[int], /) -> Self: ...
    def default_user(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_KeyToPath_Keywords]) -> KeyToPathArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_KeyToPath_Value], /) -> Self: ...
    def optional(self, value: _t.One[bool], /) -> Self: ...
    def secret_name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SecurityContextArgs(_t.Args):
    allow_privilege_escalation: _t.Held[bool] = None
    app_armor_profile: _t.Held[AppArmorProfileArgs] = None
    capabilities: _t.Held[CapabilitiesArgs] = None
    privileged: _t.Held[bool] = None
    proc_mount: _t.Held[Literal["Default", "Unmasked"]] = None
    read_only_root_filesystem: _t.Held[bool] = None
    run_as_group: _t.Held[int] = None
    run_as_non_root: _t.Held[bool] = None
    run_as_user: _t.Held[int] = None
    se_linux_options: _t.Held[SELinuxOptionsArgs] = None
    seccomp_profile: _t.Held[SeccompProfileArgs] = None
    windows_options: _t.Held[WindowsSecurityContextOptionsArgs] = None

class _SecurityContext_Keywords(TypedDict, total=False):
    allow_privilege_escalation: _t.One[bool]
    app_armor_profile: _t.One[_AppArmorProfile_Value]
    capabilities: _t.One[_Capabilities_Value]
    privileged: _t.One[bool]
    proc_mount: _t.One[Literal["Default", "Unmasked"] | _t.LateText]
    read_only_root_filesystem: _t.One[bool]
    run_as_group: _t.One[int]
    run_as_non_root: _t.One[bool]
    run_as_user: _t.One[int]
    se_linux_options: _t.One[_SELinuxOptions_Value]
    seccomp_profile: _t.One[_SeccompProfile_Value]
    windows_options: _t.One[_WindowsSecurityContextOptions_Value]

class SecurityContextArgsBuilder(_t.Builder[SecurityContextArgs]):
    def __init__(self, base: _SecurityContext_Value = ..., /, **fields: Unpack[_SecurityContext_Keywords]) -> None: ...
    def allow_privilege_escalation(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def app_armor_profile(self, /, **fields: Unpack[_AppArmorProfile_Keywords]) -> AppArmorProfileArgsBuilder: ...
    @_overload
    def app_armor_profile(self, value: _t.One[_AppArmorProfile_Value], /) -> Self: ...
    @_overload
    def capabilities(self, /, **fields: Unpack[_Capabilities_Keywords]) -> CapabilitiesArgsBuilder: ...
    @_overload
    def capabilities(self, value: _t.One[_Capabilities_Value], /) -> Self: ...
    def privileged(self, value: _t.One[bool], /) -> Self: ...
    def proc_mount(self, value: _t.One[Literal["Default", "Unmasked"] | _t.LateText], /) -> Self: ...
    def read_only_root_filesystem(self, value: _t.One[bool], /) -> Self: ...
    def run_as_group(self, value: _t.One[int], /) -> Self: ...
    def run_as_non_root(self, value: _t.One[bool], /) -> Self: ...
    def run_as_user(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def se_linux_options(self, /, **fields: Unpack[_SELinuxOptions_Keywords]) -> SELinuxOptionsArgsBuilder: ...
    @_overload
    def se_linux_options(self, value: _t.One[_SELinuxOptions_Value], /) -> Self: ...
    @_overload
    def seccomp_profile(self, /, **fields: Unpack[_SeccompProfile_Keywords]) -> SeccompProfileArgsBuilder: ...
    @_overload
    def seccomp_profile(self, value: _t.One[_SeccompProfile_Value], /) -> Self: ...
    @_overload
    def windows_options(self, /, **fields: Unpack[_WindowsSecurityContextOptions_Keywords]) -> WindowsSecurityContextOptionsArgsBuilder: ...
    @_overload
    def windows_options(self, value: _t.One[_WindowsSecurityContextOptions_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Service"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceSpecArgs] = None
    status: _t.Held[ServiceStatusArgs] = None

class _Service_Own(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    kind: _t.One[Literal["Service"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ServiceSpec_Value]

class _Service_Keywords(_Service_Own, total=False):
    status: _t.One[_ServiceStatus_Value]

class _Service_Fields(_t.ServiceShortcuts):
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Service"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ServiceSpec_Keywords]) -> ServiceSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ServiceSpec_Value], /) -> Self: ...

class ServiceArgsBuilder(_Service_Fields, _t.Builder[ServiceArgs]):
    def __init__(self, base: _Service_Value = ..., /, **fields: Unpack[_Service_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ServiceStatus_Keywords]) -> ServiceStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ServiceStatus_Value], /) -> Self: ...

class _Service_Factory(_t.Factory[_sdk.core.v1.Service]):
    def __call__(self, name: str, args: _Service_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Service_Own]) -> ServiceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ServicePatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    kind: _t.Held[Literal["Service"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ServiceSpecArgs] = None

class ServicePatchArgsBuilder(_Service_Fields, _t.Builder[ServicePatchArgs]):
    def __init__(self, base: _Service_Value | ServicePatchArgs | ServicePatchArgsBuilder = ..., /, **fields: Unpack[_Service_Own]) -> None: ...

class _ServicePatch_Factory(_t.Factory[_sdk.core.v1.ServicePatch]):
    def __call__(self, name: str, args: _Service_Value | ServicePatchArgs | ServicePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Service_Own]) -> ServicePatchResourceBuilder: ...

class ServiceResourceBuilder(_Service_Fields, _t.ResourceBuilder[ServiceArgs, _sdk.core.v1.Service]): ...
class ServicePatchResourceBuilder(_Service_Fields, _t.ResourceBuilder[ServicePatchArgs, _sdk.core.v1.ServicePatch]): ...

@_attrs.frozen(kw_only=True)
class ServiceAccountArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    automount_service_account_token: _t.Held[bool] = None
    image_pull_secrets: _t.HeldList[LocalObjectReferenceArgs] = None
    kind: _t.Held[Literal["ServiceAccount"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    secrets: _t.HeldList[ObjectReferenceArgs] = None

class _ServiceAccount_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    automount_service_account_token: _t.One[bool]
    image_pull_secrets: _t.Many[_LocalObjectReference_Value | _t.Ref[_sdk.core.v1.Secret]]
    kind: _t.One[Literal["ServiceAccount"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    secrets: _t.Many[_ObjectReference_Value | _t.Ref[_sdk.core.v1.Secret]]

class _ServiceAccount_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def automount_service_account_token(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def image_pull_secrets(self, key: str | int = ..., /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def image_pull_secrets(self, value: _t.Many[_LocalObjectReference_Value | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ServiceAccount"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def secrets(self, key: str | int = ..., /, **fields: Unpack[_ObjectReference_Keywords]) -> ObjectReferenceArgsBuilder: ...
    @_overload
    def secrets(self, value: _t.Many[_ObjectReference_Value | _t.Ref[_sdk.core.v1.Secret]], /) -> Self: ...

class ServiceAccountArgsBuilder(_ServiceAccount_Fields, _t.Builder[ServiceAccountArgs]):
    def __init__(self, base: _ServiceAccount_Value = ..., /, **fields: Unpack[_ServiceAccount_Keywords]) -> None: ...

class _ServiceAccount_Factory(_t.Factory[_sdk.core.v1.ServiceAccount]):
    def __call__(self, name: str, args: _ServiceAccount_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceAccount_Keywords]) -> ServiceAccountResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ServiceAccountPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    automount_service_account_token: _t.Held[bool] = None
    image_pull_secrets: _t.HeldList[LocalObjectReferenceArgs] = None
    kind: _t.Held[Literal["ServiceAccount"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    secrets: _t.HeldList[ObjectReferenceArgs] = None

class ServiceAccountPatchArgsBuilder(_ServiceAccount_Fields, _t.Builder[ServiceAccountPatchArgs]):
    def __init__(self, base: _ServiceAccount_Value | ServiceAccountPatchArgs | ServiceAccountPatchArgsBuilder = ..., /, **fields: Unpack[_ServiceAccount_Keywords]) -> None: ...

class _ServiceAccountPatch_Factory(_t.Factory[_sdk.core.v1.ServiceAccountPatch]):
    def __call__(self, name: str, args: _ServiceAccount_Value | ServiceAccountPatchArgs | ServiceAccountPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceAccount_Keywords]) -> ServiceAccountPatchResourceBuilder: ...

class ServiceAccountResourceBuilder(_ServiceAccount_Fields, _t.ResourceBuilder[ServiceAccountArgs, _sdk.core.v1.ServiceAccount]): ...
class ServiceAccountPatchResourceBuilder(_ServiceAccount_Fields, _t.ResourceBuilder[ServiceAccountPatchArgs, _sdk.core.v1.ServiceAccountPatch]): ...

@_attrs.frozen(kw_only=True)
class ServiceAccountListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[ServiceAccountArgs] = None
    kind: _t.Held[Literal["ServiceAccountList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ServiceAccountList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_ServiceAccount_Value]
    kind: _t.One[Literal["ServiceAccountList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ServiceAccountList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ServiceAccount_Keywords]) -> ServiceAccountArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ServiceAccount_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ServiceAccountList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ServiceAccountListArgsBuilder(_ServiceAccountList_Fields, _t.Builder[ServiceAccountListArgs]):
    def __init__(self, base: _ServiceAccountList_Value = ..., /, **fields: Unpack[_ServiceAccountList_Keywords]) -> None: ...

class _ServiceAccountList_Factory(_t.Factory[_sdk.core.v1.ServiceAccountList]):
    def __call__(self, name: str, args: _ServiceAccountList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceAccountList_Keywords]) -> ServiceAccountListResourceBuilder: ...

class ServiceAccountListResourceBuilder(_ServiceAccountList_Fields, _t.ResourceBuilder[ServiceAccountListArgs, _sdk.core.v1.ServiceAccountList]): ...

@_attrs.frozen(kw_only=True)
class ServiceAccountTokenProjectionArgs(_t.Args):
    audience: _t.Held[str] = None
    expiration_seconds: _t.Held[int] = None
    path: _t.Held[str] = None
    user: _t.Held[int] = None

class _ServiceAccountTokenProjection_Keywords(TypedDict, total=False):
    audience: _t.One[str]
    expiration_seconds: _t.One[int]
    path: _t.One[str]
    user: _t.One[int]

class ServiceAccountTokenProjectionArgsBuilder(_t.Builder[ServiceAccountTokenProjectionArgs]):
    def __init__(self, base: _ServiceAccountTokenProjection_Value = ..., /, **fields: Unpack[_ServiceAccountTokenProjection_Keywords]) -> None: ...
    def audience(self, value: _t.One[str], /) -> Self: ...
    def expiration_seconds(self, value: _t.One[int], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def user(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceListArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    items: _t.HeldList[ServiceArgs] = None
    kind: _t.Held[Literal["ServiceList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ServiceList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    items: _t.Many[_Service_Value]
    kind: _t.One[Literal["ServiceList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ServiceList_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Service_Keywords]) -> ServiceArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Service_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ServiceList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ServiceListArgsBuilder(_ServiceList_Fields, _t.Builder[ServiceListArgs]):
    def __init__(self, base: _ServiceList_Value = ..., /, **fields: Unpack[_ServiceList_Keywords]) -> None: ...

class _ServiceList_Factory(_t.Factory[_sdk.core.v1.ServiceList]):
    def __call__(self, name: str, args: _ServiceList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ServiceList_Keywords]) -> ServiceListResourceBuilder: ...

class ServiceListResourceBuilder(_ServiceList_Fields, _t.ResourceBuilder[ServiceListArgs, _sdk.core.v1.ServiceList]): ...

@_attrs.frozen(kw_only=True)
class ServicePortArgs(_t.Args):
    app_protocol: _t.Held[str] = None
    name: _t.Held[str] = None
    node_port: _t.Held[int] = None
    port: _t.Held[int] = None
    protocol: _t.Held[Literal["SCTP", "TCP", "UDP"]] = None
    target_port: _t.Held[int | str] = None

class _ServicePort_Keywords(TypedDict, total=False):
    app_protocol: _t.One[str]
    name: _t.One[str]
    node_port: _t.One[int]
    port: _t.One[int]
    protocol: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText]
    target_port: _t.One[int | str]

class ServicePortArgsBuilder(_t.Builder[ServicePortArgs]):
    def __init__(self, base: _ServicePort_Value = ..., /, **fields: Unpack[_ServicePort_Keywords]) -> None: ...
    def app_protocol(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def node_port(self, value: _t.One[int], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...
    def protocol(self, value: _t.One[Literal["SCTP", "TCP", "UDP"] | _t.LateText], /) -> Self: ...
    def target_port(self, value: _t.One[int | str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceSpecArgs(_t.Args):
    allocate_load_balancer_node_ports: _t.Held[bool] = None
    cluster_ip: _t.Held[str] = None
    cluster_ips: _t.HeldList[str] = None
    external_ips: _t.HeldList[str] = None
    external_name: _t.Held[str] = None
    external_traffic_policy: _t.Held[Literal["Cluster", "Local"]] = None
    health_check_node_port: _t.Held[int] = None
    internal_traffic_policy: _t.Held[Literal["Cluster", "Local"]] = None
    ip_families: _t.HeldList[Literal["", "IPv4", "IPv6"]] = None
    ip_family: _t.Held[str] = None
    ip_family_policy: _t.Held[Literal["PreferDualStack", "RequireDualStack", "SingleStack"]] = None
    load_balancer_class: _t.Held[str] = None
    load_balancer_ip: _t.Held[str] = None
    load_balancer_source_ranges: _t.HeldList[str] = None
    ports: _t.HeldList[ServicePortArgs] = None
    publish_not_ready_addresses: _t.Held[bool] = None
    selector: _t.HeldMap[str] = None
    session_affinity: _t.Held[Literal["ClientIP", "None"]] = None
    session_affinity_config: _t.Held[SessionAffinityConfigArgs] = None
    topology_keys: _t.HeldList[str] = None
    traffic_distribution: _t.Held[str] = None
    type: _t.Held[Literal["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]] = None

class _ServiceSpec_Keywords(TypedDict, total=False):
    allocate_load_balancer_node_ports: _t.One[bool]
    cluster_ip: _t.One[str]
    cluster_ips: _t.Many[str]
    external_ips: _t.Many[str]
    external_name: _t.One[str]
    external_traffic_policy: _t.One[Literal["Cluster", "Local"] | _t.LateText]
    health_check_node_port: _t.One[int]
    internal_traffic_policy: _t.One[Literal["Cluster", "Local"] | _t.LateText]
    ip_families: _t.Many[Literal["", "IPv4", "IPv6"] | _t.LateText] | _t.LateTexts
    ip_family: _t.One[str]
    ip_family_policy: _t.One[Literal["PreferDualStack", "RequireDualStack", "SingleStack"] | _t.LateText]
    load_balancer_class: _t.One[str]
    load_balancer_ip: _t.One[str]
    load_balancer_source_ranges: _t.Many[str]
    ports: _t.Many[_ServicePort_Value]
    publish_not_ready_addresses: _t.One[bool]
    selector: _t.Entries[str] | _t.Workload
    session_affinity: _t.One[Literal["ClientIP", "None"] | _t.LateText]
    session_affinity_config: _t.One[_SessionAffinityConfig_Value]
    topology_keys: _t.Many[str]
    traffic_distribution: _t.One[str]
    type: _t.One[Literal["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"] | _t.LateText]

class ServiceSpecArgsBuilder(_t.Builder[ServiceSpecArgs]):
    def __init__(self, base: _ServiceSpec_Value = ..., /, **fields: Unpack[_ServiceSpec_Keywords]) -> None: ...
    def allocate_load_balancer_node_ports(self, value: _t.One[bool], /) -> Self: ...
    def cluster_ip(self, value: _t.One[str], /) -> Self: ...
    def cluster_ips(self, *items: _t.Many[str]) -> Self: ...
    def external_ips(self, *items: _t.Many[str]) -> Self: ...
    def external_name(self, value: _t.One[str], /) -> Self: ...
    def external_traffic_policy(self, value: _t.One[Literal["Cluster", "Local"] | _t.LateText], /) -> Self: ...
    def health_check_node_port(self, value: _t.One[int], /) -> Self: ...
    def internal_traffic_policy(self, value: _t.One[Literal["Cluster", "Local"] | _t.LateText], /) -> Self: ...
    def ip_families(self, *items: _t.Many[Literal["", "IPv4", "IPv6"] | _t.LateText] | _t.LateTexts) -> Self: ...
    def ip_family(self, value: _t.One[str], /) -> Self: ...
    def ip_family_policy(self, value: _t.One[Literal["PreferDualStack", "RequireDualStack", "SingleStack"] | _t.LateText], /) -> Self: ...
    def load_balancer_class(self, value: _t.One[str], /) -> Self: ...
    def load_balancer_ip(self, value: _t.One[str], /) -> Self: ...
    def load_balancer_source_ranges(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def ports(self, key: str | int = ..., /, **fields: Unpack[_ServicePort_Keywords]) -> ServicePortArgsBuilder: ...
    @_overload
    def ports(self, value: _t.Many[_ServicePort_Value], /) -> Self: ...
    def publish_not_ready_addresses(self, value: _t.One[bool], /) -> Self: ...
    def selector(self, value: _t.Entries[str] | _t.Workload = ..., /, **entries: _t.One[str]) -> Self: ...
    def session_affinity(self, value: _t.One[Literal["ClientIP", "None"] | _t.LateText], /) -> Self: ...
    @_overload
    def session_affinity_config(self, /, **fields: Unpack[_SessionAffinityConfig_Keywords]) -> SessionAffinityConfigArgsBuilder: ...
    @_overload
    def session_affinity_config(self, value: _t.One[_SessionAffinityConfig_Value], /) -> Self: ...
    def topology_keys(self, *items: _t.Many[str]) -> Self: ...
    def traffic_distribution(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[Literal["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    load_balancer: _t.Held[LoadBalancerStatusArgs] = None

class _ServiceStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    load_balancer: _t.One[_LoadBalancerStatus_Value]

class ServiceStatusArgsBuilder(_t.Builder[ServiceStatusArgs]):
    def __init__(self, base: _ServiceStatus_Value = ..., /, **fields: Unpack[_ServiceStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    @_overload
    def load_balancer(self, /, **fields: Unpack[_LoadBalancerStatus_Keywords]) -> LoadBalancerStatusArgsBuilder: ...
    @_overload
    def load_balancer(self, value: _t.One[_LoadBalancerStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SessionAffinityConfigArgs(_t.Args):
    client_ip: _t.Held[ClientIPConfigArgs] = None

class _SessionAffinityConfig_Keywords(TypedDict, total=False):
    client_ip: _t.One[_ClientIPConfig_Value]

class SessionAffinityConfigArgsBuilder(_t.Builder[SessionAffinityConfigArgs]):
    def __init__(self, base: _SessionAffinityConfig_Value = ..., /, **fields: Unpack[_SessionAffinityConfig_Keywords]) -> None: ...
    @_overload
    def client_ip(self, /, **fields: Unpack[_ClientIPConfig_Keywords]) -> ClientIPConfigArgsBuilder: ...
    @_overload
    def client_ip(self, value: _t.One[_ClientIPConfig_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SleepActionArgs(_t.Args):
    seconds: _t.Held[int] = None

class _SleepAction_Keywords(TypedDict, total=False):
    seconds: _t.One[int]

class SleepActionArgsBuilder(_t.Builder[SleepActionArgs]):
    def __init__(self, base: _SleepAction_Value = ..., /, **fields: Unpack[_SleepAction_Keywords]) -> None: ...
    def seconds(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StorageOSPersistentVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[ObjectReferenceArgs] = None
    volume_name: _t.Held[str] = None
    volume_namespace: _t.Held[str] = None

class _StorageOSPersistentVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_ObjectReference_Value]
    volume_name: _t.One[str]
    volume_namespace: _t.One[str]

class StorageOSPersistentVolumeSourceArgsBuilder(_t.Builder[StorageOSPersistentVolumeSourceArgs]):
    def __init__(self, base: _StorageOSPersistentVolumeSource_Value = ..., /, **fields: Unpack[_StorageOSPersistentVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_ObjectReference_Keywords]) -> ObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_ObjectReference_Value], /) -> Self: ...
    def volume_name(self, value: _t.One[str], /) -> Self: ...
    def volume_namespace(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StorageOSVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    secret_ref: _t.Held[LocalObjectReferenceArgs] = None
    volume_name: _t.Held[str] = None
    volume_namespace: _t.Held[str] = None

class _StorageOSVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    read_only: _t.One[bool]
    secret_ref: _t.One[_LocalObjectReference_Value]
    volume_name: _t.One[str]
    volume_namespace: _t.One[str]

class StorageOSVolumeSourceArgsBuilder(_t.Builder[StorageOSVolumeSourceArgs]):
    def __init__(self, base: _StorageOSVolumeSource_Value = ..., /, **fields: Unpack[_StorageOSVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def secret_ref(self, /, **fields: Unpack[_LocalObjectReference_Keywords]) -> LocalObjectReferenceArgsBuilder: ...
    @_overload
    def secret_ref(self, value: _t.One[_LocalObjectReference_Value], /) -> Self: ...
    def volume_name(self, value: _t.One[str], /) -> Self: ...
    def volume_namespace(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SysctlArgs(_t.Args):
    name: _t.Held[str] = None
    value: _t.Held[str] = None

class _Sysctl_Keywords(TypedDict, total=False):
    name: _t.One[str]
    value: _t.One[str]

class SysctlArgsBuilder(_t.Builder[SysctlArgs]):
    def __init__(self, base: _Sysctl_Value = ..., /, **fields: Unpack[_Sysctl_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TCPSocketActionArgs(_t.Args):
    host: _t.Held[str] = None
    port: _t.Held[int | str] = None

class _TCPSocketAction_Keywords(TypedDict, total=False):
    host: _t.One[str]
    port: _t.One[int | str]

class TCPSocketActionArgsBuilder(_t.Builder[TCPSocketActionArgs]):
    def __init__(self, base: _TCPSocketAction_Value = ..., /, **fields: Unpack[_TCPSocketAction_Keywords]) -> None: ...
    def host(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int | str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TaintArgs(_t.Args):
    effect: _t.Held[Literal["NoExecute", "NoSchedule", "PreferNoSchedule"]] = None
    key: _t.Held[str] = None
    time_added: _t.Held[str] = None
    value: _t.Held[str] = None

class _Taint_Keywords(TypedDict, total=False):
    effect: _t.One[Literal["NoExecute", "NoSchedule", "PreferNoSchedule"] | _t.LateText]
    key: _t.One[str]
    time_added: _t.One[_t.Time]
    value: _t.One[str]

class TaintArgsBuilder(_t.Builder[TaintArgs]):
    def __init__(self, base: _Taint_Value = ..., /, **fields: Unpack[_Taint_Keywords]) -> None: ...
    def effect(self, value: _t.One[Literal["NoExecute", "NoSchedule", "PreferNoSchedule"] | _t.LateText], /) -> Self: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def time_added(self, value: _t.One[_t.Time], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TolerationArgs(_t.Args):
    effect: _t.Held[Literal["NoExecute", "NoSchedule", "PreferNoSchedule"]] = None
    key: _t.Held[str] = None
    operator: _t.Held[Literal["Equal", "Exists"]] = None
    toleration_seconds: _t.Held[int] = None
    value: _t.Held[str] = None

class _Toleration_Keywords(TypedDict, total=False):
    effect: _t.One[Literal["NoExecute", "NoSchedule", "PreferNoSchedule"] | _t.LateText]
    key: _t.One[str]
    operator: _t.One[Literal["Equal", "Exists"] | _t.LateText]
    toleration_seconds: _t.One[int]
    value: _t.One[str]

class TolerationArgsBuilder(_t.Builder[TolerationArgs]):
    def __init__(self, base: _Toleration_Value = ..., /, **fields: Unpack[_Toleration_Keywords]) -> None: ...
    def effect(self, value: _t.One[Literal["NoExecute", "NoSchedule", "PreferNoSchedule"] | _t.LateText], /) -> Self: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def operator(self, value: _t.One[Literal["Equal", "Exists"] | _t.LateText], /) -> Self: ...
    def toleration_seconds(self, value: _t.One[int], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TopologySelectorLabelRequirementArgs(_t.Args):
    key: _t.Held[str] = None
    values: _t.HeldList[str] = None

class _TopologySelectorLabelRequirement_Keywords(TypedDict, total=False):
    key: _t.One[str]
    values: _t.Many[str]

class TopologySelectorLabelRequirementArgsBuilder(_t.Builder[TopologySelectorLabelRequirementArgs]):
    def __init__(self, base: _TopologySelectorLabelRequirement_Value = ..., /, **fields: Unpack[_TopologySelectorLabelRequirement_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def values(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class TopologySelectorTermArgs(_t.Args):
    match_label_expressions: _t.HeldList[TopologySelectorLabelRequirementArgs] = None

class _TopologySelectorTerm_Keywords(TypedDict, total=False):
    match_label_expressions: _t.Many[_TopologySelectorLabelRequirement_Value]

class TopologySelectorTermArgsBuilder(_t.Builder[TopologySelectorTermArgs]):
    def __init__(self, base: _TopologySelectorTerm_Value = ..., /, **fields: Unpack[_TopologySelectorTerm_Keywords]) -> None: ...
    @_overload
    def match_label_expressions(self, /, **fields: Unpack[_TopologySelectorLabelRequirement_Keywords]) -> TopologySelectorLabelRequirementArgsBuilder: ...
    @_overload
    def match_label_expressions(self, value: _t.Many[_TopologySelectorLabelRequirement_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TopologySpreadConstraintArgs(_t.Args):
    label_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    match_label_keys: _t.HeldList[str] = None
    max_skew: _t.Held[int] = None
    min_domains: _t.Held[int] = None
    node_affinity_policy: _t.Held[Literal["Honor", "Ignore"]] = None
    node_taints_policy: _t.Held[Literal["Honor", "Ignore"]] = None
    topology_key: _t.Held[str] = None
    when_unsatisfiable: _t.Held[Literal["DoNotSchedule", "ScheduleAnyway"]] = None

class _TopologySpreadConstraint_Keywords(TypedDict, total=False):
    label_selector: _t.One[_meta_v1._LabelSelector_Value]
    match_label_keys: _t.Many[str]
    max_skew: _t.One[int]
    min_domains: _t.One[int]
    node_affinity_policy: _t.One[Literal["Honor", "Ignore"] | _t.LateText]
    node_taints_policy: _t.One[Literal["Honor", "Ignore"] | _t.LateText]
    topology_key: _t.One[str]
    when_unsatisfiable: _t.One[Literal["DoNotSchedule", "ScheduleAnyway"] | _t.LateText]

class TopologySpreadConstraintArgsBuilder(_t.Builder[TopologySpreadConstraintArgs]):
    def __init__(self, base: _TopologySpreadConstraint_Value = ..., /, **fields: Unpack[_TopologySpreadConstraint_Keywords]) -> None: ...
    @_overload
    def label_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def label_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def match_label_keys(self, *items: _t.Many[str]) -> Self: ...
    def max_skew(self, value: _t.One[int], /) -> Self: ...
    def min_domains(self, value: _t.One[int], /) -> Self: ...
    def node_affinity_policy(self, value: _t.One[Literal["Honor", "Ignore"] | _t.LateText], /) -> Self: ...
    def node_taints_policy(self, value: _t.One[Literal["Honor", "Ignore"] | _t.LateText], /) -> Self: ...
    def topology_key(self, value: _t.One[str], /) -> Self: ...
    def when_unsatisfiable(self, value: _t.One[Literal["DoNotSchedule", "ScheduleAnyway"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TypedLocalObjectReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None

class _TypedLocalObjectReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str | _t.AnyObject]

class TypedLocalObjectReferenceArgsBuilder(_t.Builder[TypedLocalObjectReferenceArgs]):
    def __init__(self, base: _TypedLocalObjectReference_Value = ..., /, **fields: Unpack[_TypedLocalObjectReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.AnyObject], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TypedObjectReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None

class _TypedObjectReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str | _t.AnyObject]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]

class TypedObjectReferenceArgsBuilder(_t.Builder[TypedObjectReferenceArgs]):
    def __init__(self, base: _TypedObjectReference_Value = ..., /, **fields: Unpack[_TypedObjectReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.AnyObject], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeArgs(_t.Args):
    aws_elastic_block_store: _t.Held[AWSElasticBlockStoreVolumeSourceArgs] = None
    azure_disk: _t.Held[AzureDiskVolumeSourceArgs] = None
    azure_file: _t.Held[AzureFileVolumeSourceArgs] = None
    cephfs: _t.Held[CephFSVolumeSourceArgs] = None
    cinder: _t.Held[CinderVolumeSourceArgs] = None
    config_map: _t.Held[ConfigMapVolumeSourceArgs] = None
    csi: _t.Held[CSIVolumeSourceArgs] = None
    downward_api: _t.Held[DownwardAPIVolumeSourceArgs] = None
    empty_dir: _t.Held[EmptyDirVolumeSourceArgs] = None
    ephemeral: _t.Held[EphemeralVolumeSourceArgs] = None
    fc: _t.Held[FCVolumeSourceArgs] = None
    flex_volume: _t.Held[FlexVolumeSourceArgs] = None
    flocker: _t.Held[FlockerVolumeSourceArgs] = None
    gce_persistent_disk: _t.Held[GCEPersistentDiskVolumeSourceArgs] = None
    git_repo: _t.Held[GitRepoVolumeSourceArgs] = None
    glusterfs: _t.Held[GlusterfsVolumeSourceArgs] = None
    host_path: _t.Held[HostPathVolumeSourceArgs] = None
    image: _t.Held[ImageVolumeSourceArgs] = None
    iscsi: _t.Held[ISCSIVolumeSourceArgs] = None
    name: _t.Held[str] = None
    nfs: _t.Held[NFSVolumeSourceArgs] = None
    persistent_volume_claim: _t.Held[PersistentVolumeClaimVolumeSourceArgs] = None
    photon_persistent_disk: _t.Held[PhotonPersistentDiskVolumeSourceArgs] = None
    portworx_volume: _t.Held[PortworxVolumeSourceArgs] = None
    projected: _t.Held[ProjectedVolumeSourceArgs] = None
    quobyte: _t.Held[QuobyteVolumeSourceArgs] = None
    rbd: _t.Held[RBDVolumeSourceArgs] = None
    scale_io: _t.Held[ScaleIOVolumeSourceArgs] = None
    secret: _t.Held[SecretVolumeSourceArgs] = None
    storageos: _t.Held[StorageOSVolumeSourceArgs] = None
    vsphere_volume: _t.Held[VsphereVirtualDiskVolumeSourceArgs] = None

class _Volume_Keywords(TypedDict, total=False):
    aws_elastic_block_store: _t.One[_AWSElasticBlockStoreVolumeSource_Value]
    azure_disk: _t.One[_AzureDiskVolumeSource_Value]
    azure_file: _t.One[_AzureFileVolumeSource_Value]
    cephfs: _t.One[_CephFSVolumeSource_Value]
    cinder: _t.One[_CinderVolumeSource_Value]
    config_map: _t.One[_ConfigMapVolumeSource_Value]
    csi: _t.One[_CSIVolumeSource_Value]
    downward_api: _t.One[_DownwardAPIVolumeSource_Value]
    empty_dir: _t.One[_EmptyDirVolumeSource_Value]
    ephemeral: _t.One[_EphemeralVolumeSource_Value]
    fc: _t.One[_FCVolumeSource_Value]
    flex_volume: _t.One[_FlexVolumeSource_Value]
    flocker: _t.One[_FlockerVolumeSource_Value]
    gce_persistent_disk: _t.One[_GCEPersistentDiskVolumeSource_Value]
    git_repo: _t.One[_GitRepoVolumeSource_Value]
    glusterfs: _t.One[_GlusterfsVolumeSource_Value]
    host_path: _t.One[_HostPathVolumeSource_Value]
    image: _t.One[_ImageVolumeSource_Value]
    iscsi: _t.One[_ISCSIVolumeSource_Value]
    name: _t.One[str]
    nfs: _t.One[_NFSVolumeSource_Value]
    persistent_volume_claim: _t.One[_PersistentVolumeClaimVolumeSource_Value]
    photon_persistent_disk: _t.One[_PhotonPersistentDiskVolumeSource_Value]
    portworx_volume: _t.One[_PortworxVolumeSource_Value]
    projected: _t.One[_ProjectedVolumeSource_Value]
    quobyte: _t.One[_QuobyteVolumeSource_Value]
    rbd: _t.One[_RBDVolumeSource_Value]
    scale_io: _t.One[_ScaleIOVolumeSource_Value]
    secret: _t.One[_SecretVolumeSource_Value]
    storageos: _t.One[_StorageOSVolumeSource_Value]
    vsphere_volume: _t.One[_VsphereVirtualDiskVolumeSource_Value]

class VolumeArgsBuilder(_t.Builder[VolumeArgs]):
    def __init__(self, base: _Volume_Value = ..., /, **fields: Unpack[_Volume_Keywords]) -> None: ...
    @_overload
    def aws_elastic_block_store(self, /, **fields: Unpack[_AWSElasticBlockStoreVolumeSource_Keywords]) -> AWSElasticBlockStoreVolumeSourceArgsBuilder: ...
    @_overload
    def aws_elastic_block_store(self, value: _t.One[_AWSElasticBlockStoreVolumeSource_Value], /) -> Self: ...
    @_overload
    def azure_disk(self, /, **fields: Unpack[_AzureDiskVolumeSource_Keywords]) -> AzureDiskVolumeSourceArgsBuilder: ...
    @_overload
    def azure_disk(self, value: _t.One[_AzureDiskVolumeSource_Value], /) -> Self: ...
    @_overload
    def azure_file(self, /, **fields: Unpack[_AzureFileVolumeSource_Keywords]) -> AzureFileVolumeSourceArgsBuilder: ...
    @_overload
    def azure_file(self, value: _t.One[_AzureFileVolumeSource_Value], /) -> Self: ...
    @_overload
    def cephfs(self, /, **fields: Unpack[_CephFSVolumeSource_Keywords]) -> CephFSVolumeSourceArgsBuilder: ...
    @_overload
    def cephfs(self, value: _t.One[_CephFSVolumeSource_Value], /) -> Self: ...
    @_overload
    def cinder(self, /, **fields: Unpack[_CinderVolumeSource_Keywords]) -> CinderVolumeSourceArgsBuilder: ...
    @_overload
    def cinder(self, value: _t.One[_CinderVolumeSource_Value], /) -> Self: ...
    @_overload
    def config_map(self, /, **fields: Unpack[_ConfigMapVolumeSource_Keywords]) -> ConfigMapVolumeSourceArgsBuilder: ...
    @_overload
    def config_map(self, value: _t.One[_ConfigMapVolumeSource_Value], /) -> Self: ...
    @_overload
    def csi(self, /, **fields: Unpack[_CSIVolumeSource_Keywords]) -> CSIVolumeSourceArgsBuilder: ...
    @_overload
    def csi(self, value: _t.One[_CSIVolumeSource_Value], /) -> Self: ...
    @_overload
    def downward_api(self, /, **fields: Unpack[_DownwardAPIVolumeSource_Keywords]) -> DownwardAPIVolumeSourceArgsBuilder: ...
    @_overload
    def downward_api(self, value: _t.One[_DownwardAPIVolumeSource_Value], /) -> Self: ...
    @_overload
    def empty_dir(self, /, **fields: Unpack[_EmptyDirVolumeSource_Keywords]) -> EmptyDirVolumeSourceArgsBuilder: ...
    @_overload
    def empty_dir(self, value: _t.One[_EmptyDirVolumeSource_Value], /) -> Self: ...
    @_overload
    def ephemeral(self, /, **fields: Unpack[_EphemeralVolumeSource_Keywords]) -> EphemeralVolumeSourceArgsBuilder: ...
    @_overload
    def ephemeral(self, value: _t.One[_EphemeralVolumeSource_Value], /) -> Self: ...
    @_overload
    def fc(self, /, **fields: Unpack[_FCVolumeSource_Keywords]) -> FCVolumeSourceArgsBuilder: ...
    @_overload
    def fc(self, value: _t.One[_FCVolumeSource_Value], /) -> Self: ...
    @_overload
    def flex_volume(self, /, **fields: Unpack[_FlexVolumeSource_Keywords]) -> FlexVolumeSourceArgsBuilder: ...
    @_overload
    def flex_volume(self, value: _t.One[_FlexVolumeSource_Value], /) -> Self: ...
    @_overload
    def flocker(self, /, **fields: Unpack[_FlockerVolumeSource_Keywords]) -> FlockerVolumeSourceArgsBuilder: ...
    @_overload
    def flocker(self, value: _t.One[_FlockerVolumeSource_Value], /) -> Self: ...
    @_overload
    def gce_persistent_disk(self, /, **fields: Unpack[_GCEPersistentDiskVolumeSource_Keywords]) -> GCEPersistentDiskVolumeSourceArgsBuilder: ...
    @_overload
    def gce_persistent_disk(self, value: _t.One[_GCEPersistentDiskVolumeSource_Value], /) -> Self: ...
    @_overload
    def git_repo(self, /, **fields: Unpack[_GitRepoVolumeSource_Keywords]) -> GitRepoVolumeSourceArgsBuilder: ...
    @_overload
    def git_repo(self, value: _t.One[_GitRepoVolumeSource_Value], /) -> Self: ...
    @_overload
    def glusterfs(self, /, **fields: Unpack[_GlusterfsVolumeSource_Keywords]) -> GlusterfsVolumeSourceArgsBuilder: ...
    @_overload
    def glusterfs(self, value: _t.One[_GlusterfsVolumeSource_Value], /) -> Self: ...
    @_overload
    def host_path(self, /, **fields: Unpack[_HostPathVolumeSource_Keywords]) -> HostPathVolumeSourceArgsBuilder: ...
    @_overload
    def host_path(self, value: _t.One[_HostPathVolumeSource_Value], /) -> Self: ...
    @_overload
    def image(self, /, **fields: Unpack[_ImageVolumeSource_Keywords]) -> ImageVolumeSourceArgsBuilder: ...
    @_overload
    def image(self, value: _t.One[_ImageVolumeSource_Value], /) -> Self: ...
    @_overload
    def iscsi(self, /, **fields: Unpack[_ISCSIVolumeSource_Keywords]) -> ISCSIVolumeSourceArgsBuilder: ...
    @_overload
    def iscsi(self, value: _t.One[_ISCSIVolumeSource_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def nfs(self, /, **fields: Unpack[_NFSVolumeSource_Keywords]) -> NFSVolumeSourceArgsBuilder: ...
    @_overload
    def nfs(self, value: _t.One[_NFSVolumeSource_Value], /) -> Self: ...
    @_overload
    def persistent_volume_claim(self, /, **fields: Unpack[_PersistentVolumeClaimVolumeSource_Keywords]) -> PersistentVolumeClaimVolumeSourceArgsBuilder: ...
    @_overload
    def persistent_volume_claim(self, value: _t.One[_PersistentVolumeClaimVolumeSource_Value], /) -> Self: ...
    @_overload
    def photon_persistent_disk(self, /, **fields: Unpack[_PhotonPersistentDiskVolumeSource_Keywords]) -> PhotonPersistentDiskVolumeSourceArgsBuilder: ...
    @_overload
    def photon_persistent_disk(self, value: _t.One[_PhotonPersistentDiskVolumeSource_Value], /) -> Self: ...
    @_overload
    def portworx_volume(self, /, **fields: Unpack[_PortworxVolumeSource_Keywords]) -> PortworxVolumeSourceArgsBuilder: ...
    @_overload
    def portworx_volume(self, value: _t.One[_PortworxVolumeSource_Value], /) -> Self: ...
    @_overload
    def projected(self, /, **fields: Unpack[_ProjectedVolumeSource_Keywords]) -> ProjectedVolumeSourceArgsBuilder: ...
    @_overload
    def projected(self, value: _t.One[_ProjectedVolumeSource_Value], /) -> Self: ...
    @_overload
    def quobyte(self, /, **fields: Unpack[_QuobyteVolumeSource_Keywords]) -> QuobyteVolumeSourceArgsBuilder: ...
    @_overload
    def quobyte(self, value: _t.One[_QuobyteVolumeSource_Value], /) -> Self: ...
    @_overload
    def rbd(self, /, **fields: Unpack[_RBDVolumeSource_Keywords]) -> RBDVolumeSourceArgsBuilder: ...
    @_overload
    def rbd(self, value: _t.One[_RBDVolumeSource_Value], /) -> Self: ...
    @_overload
    def scale_io(self, /, **fields: Unpack[_ScaleIOVolumeSource_Keywords]) -> ScaleIOVolumeSourceArgsBuilder: ...
    @_overload
    def scale_io(self, value: _t.One[_ScaleIOVolumeSource_Value], /) -> Self: ...
    @_overload
    def secret(self, /, **fields: Unpack[_SecretVolumeSource_Keywords]) -> SecretVolumeSourceArgsBuilder: ...
    @_overload
    def secret(self, value: _t.One[_SecretVolumeSource_Value], /) -> Self: ...
    @_overload
    def storageos(self, /, **fields: Unpack[_StorageOSVolumeSource_Keywords]) -> StorageOSVolumeSourceArgsBuilder: ...
    @_overload
    def storageos(self, value: _t.One[_StorageOSVolumeSource_Value], /) -> Self: ...
    @_overload
    def vsphere_volume(self, /, **fields: Unpack[_VsphereVirtualDiskVolumeSource_Keywords]) -> VsphereVirtualDiskVolumeSourceArgsBuilder: ...
    @_overload
    def vsphere_volume(self, value: _t.One[_VsphereVirtualDiskVolumeSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeDeviceArgs(_t.Args):
    device_path: _t.Held[str] = None
    name: _t.Held[str] = None

class _VolumeDevice_Keywords(TypedDict, total=False):
    device_path: _t.One[str]
    name: _t.One[str]

class VolumeDeviceArgsBuilder(_t.Builder[VolumeDeviceArgs]):
    def __init__(self, base: _VolumeDevice_Value = ..., /, **fields: Unpack[_VolumeDevice_Keywords]) -> None: ...
    def device_path(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeHealthConditionArgs(_t.Args):
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None

class _VolumeHealthCondition_Keywords(TypedDict, total=False):
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]

class VolumeHealthConditionArgsBuilder(_t.Builder[VolumeHealthConditionArgs]):
    def __init__(self, base: _VolumeHealthCondition_Value = ..., /, **fields: Unpack[_VolumeHealthCondition_Keywords]) -> None: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeHealthStatusArgs(_t.Args):
    health_conditions: _t.HeldList[VolumeHealthConditionArgs] = None
    last_transition_time: _t.Held[str] = None

class _VolumeHealthStatus_Keywords(TypedDict, total=False):
    health_conditions: _t.Many[_VolumeHealthCondition_Value]
    last_transition_time: _t.One[str]

class VolumeHealthStatusArgsBuilder(_t.Builder[VolumeHealthStatusArgs]):
    def __init__(self, base: _VolumeHealthStatus_Value = ..., /, **fields: Unpack[_VolumeHealthStatus_Keywords]) -> None: ...
    @_overload
    def health_conditions(self, /, **fields: Unpack[_VolumeHealthCondition_Keywords]) -> VolumeHealthConditionArgsBuilder: ...
    @_overload
    def health_conditions(self, value: _t.Many[_VolumeHealthCondition_Value], /) -> Self: ...
    def last_transition_time(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeMountArgs(_t.Args):
    bind_mount_options: _t.HeldList[str] = None
    mount_path: _t.Held[str] = None
    mount_propagation: _t.Held[Literal["Bidirectional", "HostToContainer", "None"]] = None
    name: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    recursive_read_only: _t.Held[str] = None
    sub_path: _t.Held[str] = None
    sub_path_expr: _t.Held[str] = None

class _VolumeMount_Keywords(TypedDict, total=False):
    bind_mount_options: _t.Many[str]
    mount_path: _t.One[str]
    mount_propagation: _t.One[Literal["Bidirectional", "HostToContainer", "None"] | _t.LateText]
    name: _t.One[str]
    read_only: _t.One[bool]
    recursive_read_only: _t.One[str]
    sub_path: _t.One[str]
    sub_path_expr: _t.One[str]

class VolumeMountArgsBuilder(_t.Builder[VolumeMountArgs]):
    def __init__(self, base: _VolumeMount_Value = ..., /, **fields: Unpack[_VolumeMount_Keywords]) -> None: ...
    def bind_mount_options(self, *items: _t.Many[str]) -> Self: ...
    def mount_path(self, value: _t.One[str], /) -> Self: ...
    def mount_propagation(self, value: _t.One[Literal["Bidirectional", "HostToContainer", "None"] | _t.LateText], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def recursive_read_only(self, value: _t.One[str], /) -> Self: ...
    def sub_path(self, value: _t.One[str], /) -> Self: ...
    def sub_path_expr(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeMountStatusArgs(_t.Args):
    mount_path: _t.Held[str] = None
    name: _t.Held[str] = None
    read_only: _t.Held[bool] = None
    recursive_read_only: _t.Held[str] = None
    volume_status: _t.Held[VolumeStatusArgs] = None

class _VolumeMountStatus_Keywords(TypedDict, total=False):
    mount_path: _t.One[str]
    name: _t.One[str]
    read_only: _t.One[bool]
    recursive_read_only: _t.One[str]
    volume_status: _t.One[_VolumeStatus_Value]

class VolumeMountStatusArgsBuilder(_t.Builder[VolumeMountStatusArgs]):
    def __init__(self, base: _VolumeMountStatus_Value = ..., /, **fields: Unpack[_VolumeMountStatus_Keywords]) -> None: ...
    def mount_path(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...
    def recursive_read_only(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def volume_status(self, /, **fields: Unpack[_VolumeStatus_Keywords]) -> VolumeStatusArgsBuilder: ...
    @_overload
    def volume_status(self, value: _t.One[_VolumeStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeNodeAffinityArgs(_t.Args):
    required: _t.Held[NodeSelectorArgs] = None

class _VolumeNodeAffinity_Keywords(TypedDict, total=False):
    required: _t.One[_NodeSelector_Value]

class VolumeNodeAffinityArgsBuilder(_t.Builder[VolumeNodeAffinityArgs]):
    def __init__(self, base: _VolumeNodeAffinity_Value = ..., /, **fields: Unpack[_VolumeNodeAffinity_Keywords]) -> None: ...
    @_overload
    def required(self, /, **fields: Unpack[_NodeSelector_Keywords]) -> NodeSelectorArgsBuilder: ...
    @_overload
    def required(self, value: _t.One[_NodeSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeProjectionArgs(_t.Args):
    cluster_trust_bundle: _t.Held[ClusterTrustBundleProjectionArgs] = None
    config_map: _t.Held[ConfigMapProjectionArgs] = None
    downward_api: _t.Held[DownwardAPIProjectionArgs] = None
    pod_certificate: _t.Held[PodCertificateProjectionArgs] = None
    secret: _t.Held[SecretProjectionArgs] = None
    service_account_token: _t.Held[ServiceAccountTokenProjectionArgs] = None

class _VolumeProjection_Keywords(TypedDict, total=False):
    cluster_trust_bundle: _t.One[_ClusterTrustBundleProjection_Value]
    config_map: _t.One[_ConfigMapProjection_Value]
    downward_api: _t.One[_DownwardAPIProjection_Value]
    pod_certificate: _t.One[_PodCertificateProjection_Value]
    secret: _t.One[_SecretProjection_Value]
    service_account_token: _t.One[_ServiceAccountTokenProjection_Value]

class VolumeProjectionArgsBuilder(_t.Builder[VolumeProjectionArgs]):
    def __init__(self, base: _VolumeProjection_Value = ..., /, **fields: Unpack[_VolumeProjection_Keywords]) -> None: ...
    @_overload
    def cluster_trust_bundle(self, /, **fields: Unpack[_ClusterTrustBundleProjection_Keywords]) -> ClusterTrustBundleProjectionArgsBuilder: ...
    @_overload
    def cluster_trust_bundle(self, value: _t.One[_ClusterTrustBundleProjection_Value], /) -> Self: ...
    @_overload
    def config_map(self, /, **fields: Unpack[_ConfigMapProjection_Keywords]) -> ConfigMapProjectionArgsBuilder: ...
    @_overload
    def config_map(self, value: _t.One[_ConfigMapProjection_Value], /) -> Self: ...
    @_overload
    def downward_api(self, /, **fields: Unpack[_DownwardAPIProjection_Keywords]) -> DownwardAPIProjectionArgsBuilder: ...
    @_overload
    def downward_api(self, value: _t.One[_DownwardAPIProjection_Value], /) -> Self: ...
    @_overload
    def pod_certificate(self, /, **fields: Unpack[_PodCertificateProjection_Keywords]) -> PodCertificateProjectionArgsBuilder: ...
    @_overload
    def pod_certificate(self, value: _t.One[_PodCertificateProjection_Value], /) -> Self: ...
    @_overload
    def secret(self, /, **fields: Unpack[_SecretProjection_Keywords]) -> SecretProjectionArgsBuilder: ...
    @_overload
    def secret(self, value: _t.One[_SecretProjection_Value], /) -> Self: ...
    @_overload
    def service_account_token(self, /, **fields: Unpack[_ServiceAccountTokenProjection_Keywords]) -> ServiceAccountTokenProjectionArgsBuilder: ...
    @_overload
    def service_account_token(self, value: _t.One[_ServiceAccountTokenProjection_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeResourceRequirementsArgs(_t.Args):
    limits: _t.HeldMap[_t.Quantity] = None
    requests: _t.HeldMap[_t.Quantity] = None

class _VolumeResourceRequirements_Keywords(TypedDict, total=False):
    limits: _t.Entries[_t.Quantity]
    requests: _t.Entries[_t.Quantity]

class VolumeResourceRequirementsArgsBuilder(_t.Builder[VolumeResourceRequirementsArgs]):
    def __init__(self, base: _VolumeResourceRequirements_Value = ..., /, **fields: Unpack[_VolumeResourceRequirements_Keywords]) -> None: ...
    def limits(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def requests(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeStatusArgs(_t.Args):
    image: _t.Held[ImageVolumeStatusArgs] = None

class _VolumeStatus_Keywords(TypedDict, total=False):
    image: _t.One[_ImageVolumeStatus_Value]

class VolumeStatusArgsBuilder(_t.Builder[VolumeStatusArgs]):
    def __init__(self, base: _VolumeStatus_Value = ..., /, **fields: Unpack[_VolumeStatus_Keywords]) -> None: ...
    @_overload
    def image(self, /, **fields: Unpack[_ImageVolumeStatus_Keywords]) -> ImageVolumeStatusArgsBuilder: ...
    @_overload
    def image(self, value: _t.One[_ImageVolumeStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VsphereVirtualDiskVolumeSourceArgs(_t.Args):
    fs_type: _t.Held[str] = None
    storage_policy_id: _t.Held[str] = None
    storage_policy_name: _t.Held[str] = None
    volume_path: _t.Held[str] = None

class _VsphereVirtualDiskVolumeSource_Keywords(TypedDict, total=False):
    fs_type: _t.One[str]
    storage_policy_id: _t.One[str]
    storage_policy_name: _t.One[str]
    volume_path: _t.One[str]

class VsphereVirtualDiskVolumeSourceArgsBuilder(_t.Builder[VsphereVirtualDiskVolumeSourceArgs]):
    def __init__(self, base: _VsphereVirtualDiskVolumeSource_Value = ..., /, **fields: Unpack[_VsphereVirtualDiskVolumeSource_Keywords]) -> None: ...
    def fs_type(self, value: _t.One[str], /) -> Self: ...
    def storage_policy_id(self, value: _t.One[str], /) -> Self: ...
    def storage_policy_name(self, value: _t.One[str], /) -> Self: ...
    def volume_path(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WeightedPodAffinityTermArgs(_t.Args):
    pod_affinity_term: _t.Held[PodAffinityTermArgs] = None
    weight: _t.Held[int] = None

class _WeightedPodAffinityTerm_Keywords(TypedDict, total=False):
    pod_affinity_term: _t.One[_PodAffinityTerm_Value]
    weight: _t.One[int]

class WeightedPodAffinityTermArgsBuilder(_t.Builder[WeightedPodAffinityTermArgs]):
    def __init__(self, base: _WeightedPodAffinityTerm_Value = ..., /, **fields: Unpack[_WeightedPodAffinityTerm_Keywords]) -> None: ...
    @_overload
    def pod_affinity_term(self, /, **fields: Unpack[_PodAffinityTerm_Keywords]) -> PodAffinityTermArgsBuilder: ...
    @_overload
    def pod_affinity_term(self, value: _t.One[_PodAffinityTerm_Value], /) -> Self: ...
    def weight(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WindowsSecurityContextOptionsArgs(_t.Args):
    gmsa_credential_spec: _t.Held[str] = None
    gmsa_credential_spec_name: _t.Held[str] = None
    host_process: _t.Held[bool] = None
    run_as_user_name: _t.Held[str] = None

class _WindowsSecurityContextOptions_Keywords(TypedDict, total=False):
    gmsa_credential_spec: _t.One[str]
    gmsa_credential_spec_name: _t.One[str]
    host_process: _t.One[bool]
    run_as_user_name: _t.One[str]

class WindowsSecurityContextOptionsArgsBuilder(_t.Builder[WindowsSecurityContextOptionsArgs]):
    def __init__(self, base: _WindowsSecurityContextOptions_Value = ..., /, **fields: Unpack[_WindowsSecurityContextOptions_Keywords]) -> None: ...
    def gmsa_credential_spec(self, value: _t.One[str], /) -> Self: ...
    def gmsa_credential_spec_name(self, value: _t.One[str], /) -> Self: ...
    def host_process(self, value: _t.One[bool], /) -> Self: ...
    def run_as_user_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WorkloadReferenceArgs(_t.Args):
    name: _t.Held[str] = None
    pod_group: _t.Held[str] = None
    pod_group_replica_key: _t.Held[str] = None

class _WorkloadReference_Keywords(TypedDict, total=False):
    name: _t.One[str]
    pod_group: _t.One[str]
    pod_group_replica_key: _t.One[str]

class WorkloadReferenceArgsBuilder(_t.Builder[WorkloadReferenceArgs]):
    def __init__(self, base: _WorkloadReference_Value = ..., /, **fields: Unpack[_WorkloadReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def pod_group(self, value: _t.One[str], /) -> Self: ...
    def pod_group_replica_key(self, value: _t.One[str], /) -> Self: ...

_AWSElasticBlockStoreVolumeSource_Value: TypeAlias = AWSElasticBlockStoreVolumeSourceArgs | AWSElasticBlockStoreVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.AWSElasticBlockStoreVolumeSourceArgs | _sdk.core.v1.AWSElasticBlockStoreVolumeSourcePatchArgs
_Affinity_Value: TypeAlias = AffinityArgs | AffinityArgsBuilder | _t.Data | _sdk.core.v1.AffinityArgs | _sdk.core.v1.AffinityPatchArgs
_AppArmorProfile_Value: TypeAlias = AppArmorProfileArgs | AppArmorProfileArgsBuilder | _t.Data | _sdk.core.v1.AppArmorProfileArgs | _sdk.core.v1.AppArmorProfilePatchArgs
_AttachedVolume_Value: TypeAlias = AttachedVolumeArgs | AttachedVolumeArgsBuilder | _t.Data | _sdk.core.v1.AttachedVolumeArgs
_AzureDiskVolumeSource_Value: TypeAlias = AzureDiskVolumeSourceArgs | AzureDiskVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.AzureDiskVolumeSourceArgs | _sdk.core.v1.AzureDiskVolumeSourcePatchArgs
_AzureFilePersistentVolumeSource_Value: TypeAlias = AzureFilePersistentVolumeSourceArgs | AzureFilePersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.AzureFilePersistentVolumeSourceArgs | _sdk.core.v1.AzureFilePersistentVolumeSourcePatchArgs
_AzureFileVolumeSource_Value: TypeAlias = AzureFileVolumeSourceArgs | AzureFileVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.AzureFileVolumeSourceArgs | _sdk.core.v1.AzureFileVolumeSourcePatchArgs
_Binding_Value: TypeAlias = BindingArgs | BindingArgsBuilder | _t.Data | _sdk.core.v1.BindingArgs | _sdk.core.v1.BindingPatchArgs
_CSIPersistentVolumeSource_Value: TypeAlias = CSIPersistentVolumeSourceArgs | CSIPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.CSIPersistentVolumeSourceArgs | _sdk.core.v1.CSIPersistentVolumeSourcePatchArgs
_CSIVolumeSource_Value: TypeAlias = CSIVolumeSourceArgs | CSIVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.CSIVolumeSourceArgs | _sdk.core.v1.CSIVolumeSourcePatchArgs
_Capabilities_Value: TypeAlias = CapabilitiesArgs | CapabilitiesArgsBuilder | _t.Data | _sdk.core.v1.CapabilitiesArgs | _sdk.core.v1.CapabilitiesPatchArgs
_CephFSPersistentVolumeSource_Value: TypeAlias = CephFSPersistentVolumeSourceArgs | CephFSPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.CephFSPersistentVolumeSourceArgs | _sdk.core.v1.CephFSPersistentVolumeSourcePatchArgs
_CephFSVolumeSource_Value: TypeAlias = CephFSVolumeSourceArgs | CephFSVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.CephFSVolumeSourceArgs | _sdk.core.v1.CephFSVolumeSourcePatchArgs
_CinderPersistentVolumeSource_Value: TypeAlias = CinderPersistentVolumeSourceArgs | CinderPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.CinderPersistentVolumeSourceArgs | _sdk.core.v1.CinderPersistentVolumeSourcePatchArgs
_CinderVolumeSource_Value: TypeAlias = CinderVolumeSourceArgs | CinderVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.CinderVolumeSourceArgs | _sdk.core.v1.CinderVolumeSourcePatchArgs
_ClaimSource_Value: TypeAlias = ClaimSourceArgs | ClaimSourceArgsBuilder | _t.Data | _sdk.core.v1.ClaimSourceArgs | _sdk.core.v1.ClaimSourcePatchArgs
_ClientIPConfig_Value: TypeAlias = ClientIPConfigArgs | ClientIPConfigArgsBuilder | _t.Data | _sdk.core.v1.ClientIPConfigArgs | _sdk.core.v1.ClientIPConfigPatchArgs
_ClusterTrustBundleProjection_Value: TypeAlias = ClusterTrustBundleProjectionArgs | ClusterTrustBundleProjectionArgsBuilder | _t.Data | _sdk.core.v1.ClusterTrustBundleProjectionArgs | _sdk.core.v1.ClusterTrustBundleProjectionPatchArgs
_ConfigMap_Value: TypeAlias = ConfigMapArgs | ConfigMapArgsBuilder | _t.Data | _sdk.core.v1.ConfigMapArgs | _sdk.core.v1.ConfigMapPatchArgs | _sdk.core.v1.ConfigMapInitArgs
_ConfigMapEnvSource_Value: TypeAlias = ConfigMapEnvSourceArgs | ConfigMapEnvSourceArgsBuilder | _t.Data | _sdk.core.v1.ConfigMapEnvSourceArgs | _sdk.core.v1.ConfigMapEnvSourcePatchArgs
_ConfigMapKeySelector_Value: TypeAlias = ConfigMapKeySelectorArgs | ConfigMapKeySelectorArgsBuilder | _t.Data | _sdk.core.v1.ConfigMapKeySelectorArgs | _sdk.core.v1.ConfigMapKeySelectorPatchArgs
_ConfigMapList_Value: TypeAlias = ConfigMapListArgs | ConfigMapListArgsBuilder | _t.Data | _sdk.core.v1.ConfigMapListArgs
_ConfigMapNodeConfigSource_Value: TypeAlias = ConfigMapNodeConfigSourceArgs | ConfigMapNodeConfigSourceArgsBuilder | _t.Data | _sdk.core.v1.ConfigMapNodeConfigSourceArgs | _sdk.core.v1.ConfigMapNodeConfigSourcePatchArgs
_ConfigMapProjection_Value: TypeAlias = ConfigMapProjectionArgs | ConfigMapProjectionArgsBuilder | _t.Data | _sdk.core.v1.ConfigMapProjectionArgs | _sdk.core.v1.ConfigMapProjectionPatchArgs
_ConfigMapVolumeSource_Value: TypeAlias = ConfigMapVolumeSourceArgs | ConfigMapVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.ConfigMapVolumeSourceArgs | _sdk.core.v1.ConfigMapVolumeSourcePatchArgs
_Container_Value: TypeAlias = ContainerArgs | ContainerArgsBuilder | _t.Data | _sdk.core.v1.ContainerArgs | _sdk.core.v1.ContainerPatchArgs
_ContainerExtendedResourceRequest_Value: TypeAlias = ContainerExtendedResourceRequestArgs | ContainerExtendedResourceRequestArgsBuilder | _t.Data | _sdk.core.v1.ContainerExtendedResourceRequestArgs
_ContainerImage_Value: TypeAlias = ContainerImageArgs | ContainerImageArgsBuilder | _t.Data | _sdk.core.v1.ContainerImageArgs
_ContainerPort_Value: TypeAlias = ContainerPortArgs | ContainerPortArgsBuilder | _t.Data | _sdk.core.v1.ContainerPortArgs | _sdk.core.v1.ContainerPortPatchArgs
_ContainerResizePolicy_Value: TypeAlias = ContainerResizePolicyArgs | ContainerResizePolicyArgsBuilder | _t.Data | _sdk.core.v1.ContainerResizePolicyArgs | _sdk.core.v1.ContainerResizePolicyPatchArgs
_ContainerRestartRule_Value: TypeAlias = ContainerRestartRuleArgs | ContainerRestartRuleArgsBuilder | _t.Data | _sdk.core.v1.ContainerRestartRuleArgs | _sdk.core.v1.ContainerRestartRulePatchArgs
_ContainerRestartRuleOnExitCodes_Value: TypeAlias = ContainerRestartRuleOnExitCodesArgs | ContainerRestartRuleOnExitCodesArgsBuilder | _t.Data | _sdk.core.v1.ContainerRestartRuleOnExitCodesArgs | _sdk.core.v1.ContainerRestartRuleOnExitCodesPatchArgs
_ContainerState_Value: TypeAlias = ContainerStateArgs | ContainerStateArgsBuilder | _t.Data | _sdk.core.v1.ContainerStateArgs
_ContainerStateRunning_Value: TypeAlias = ContainerStateRunningArgs | ContainerStateRunningArgsBuilder | _t.Data | _sdk.core.v1.ContainerStateRunningArgs
_ContainerStateTerminated_Value: TypeAlias = ContainerStateTerminatedArgs | ContainerStateTerminatedArgsBuilder | _t.Data | _sdk.core.v1.ContainerStateTerminatedArgs
_ContainerStateWaiting_Value: TypeAlias = ContainerStateWaitingArgs | ContainerStateWaitingArgsBuilder | _t.Data | _sdk.core.v1.ContainerStateWaitingArgs
_ContainerStatus_Value: TypeAlias = ContainerStatusArgs | ContainerStatusArgsBuilder | _t.Data | _sdk.core.v1.ContainerStatusArgs
_ContainerUser_Value: TypeAlias = ContainerUserArgs | ContainerUserArgsBuilder | _t.Data | _sdk.core.v1.ContainerUserArgs
_DaemonEndpoint_Value: TypeAlias = DaemonEndpointArgs | DaemonEndpointArgsBuilder | _t.Data | _sdk.core.v1.DaemonEndpointArgs
_DownwardAPIProjection_Value: TypeAlias = DownwardAPIProjectionArgs | DownwardAPIProjectionArgsBuilder | _t.Data | _sdk.core.v1.DownwardAPIProjectionArgs | _sdk.core.v1.DownwardAPIProjectionPatchArgs
_DownwardAPIVolumeFile_Value: TypeAlias = DownwardAPIVolumeFileArgs | DownwardAPIVolumeFileArgsBuilder | _t.Data | _sdk.core.v1.DownwardAPIVolumeFileArgs | _sdk.core.v1.DownwardAPIVolumeFilePatchArgs
_DownwardAPIVolumeSource_Value: TypeAlias = DownwardAPIVolumeSourceArgs | DownwardAPIVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.DownwardAPIVolumeSourceArgs | _sdk.core.v1.DownwardAPIVolumeSourcePatchArgs
_EmptyDirVolumeSource_Value: TypeAlias = EmptyDirVolumeSourceArgs | EmptyDirVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.EmptyDirVolumeSourceArgs | _sdk.core.v1.EmptyDirVolumeSourcePatchArgs
_EndpointAddress_Value: TypeAlias = EndpointAddressArgs | EndpointAddressArgsBuilder | _t.Data | _sdk.core.v1.EndpointAddressArgs | _sdk.core.v1.EndpointAddressPatchArgs
_EndpointPort_Value: TypeAlias = EndpointPortArgs | EndpointPortArgsBuilder | _t.Data | _sdk.core.v1.EndpointPortArgs | _sdk.core.v1.EndpointPortPatchArgs
_EndpointSubset_Value: TypeAlias = EndpointSubsetArgs | EndpointSubsetArgsBuilder | _t.Data | _sdk.core.v1.EndpointSubsetArgs | _sdk.core.v1.EndpointSubsetPatchArgs
_Endpoints_Value: TypeAlias = EndpointsArgs | EndpointsArgsBuilder | _t.Data | _sdk.core.v1.EndpointsArgs | _sdk.core.v1.EndpointsPatchArgs | _sdk.core.v1.EndpointsInitArgs
_EndpointsList_Value: TypeAlias = EndpointsListArgs | EndpointsListArgsBuilder | _t.Data | _sdk.core.v1.EndpointsListArgs
_EnvFromSource_Value: TypeAlias = EnvFromSourceArgs | EnvFromSourceArgsBuilder | _t.Data | _sdk.core.v1.EnvFromSourceArgs | _sdk.core.v1.EnvFromSourcePatchArgs
_EnvVar_Value: TypeAlias = EnvVarArgs | EnvVarArgsBuilder | _t.Data | _sdk.core.v1.EnvVarArgs | _sdk.core.v1.EnvVarPatchArgs
_EnvVarSource_Value: TypeAlias = EnvVarSourceArgs | EnvVarSourceArgsBuilder | _t.Data | _sdk.core.v1.EnvVarSourceArgs | _sdk.core.v1.EnvVarSourcePatchArgs
_EphemeralContainer_Value: TypeAlias = EphemeralContainerArgs | EphemeralContainerArgsBuilder | _t.Data | _sdk.core.v1.EphemeralContainerArgs | _sdk.core.v1.EphemeralContainerPatchArgs
_EphemeralVolumeSource_Value: TypeAlias = EphemeralVolumeSourceArgs | EphemeralVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.EphemeralVolumeSourceArgs | _sdk.core.v1.EphemeralVolumeSourcePatchArgs
_Event_Value: TypeAlias = EventArgs | EventArgsBuilder | _t.Data | _sdk.core.v1.EventArgs | _sdk.core.v1.EventPatchArgs | _sdk.core.v1.EventInitArgs
_EventList_Value: TypeAlias = EventListArgs | EventListArgsBuilder | _t.Data | _sdk.core.v1.EventListArgs
_EventSeries_Value: TypeAlias = EventSeriesArgs | EventSeriesArgsBuilder | _t.Data | _sdk.core.v1.EventSeriesArgs | _sdk.core.v1.EventSeriesPatchArgs
_EventSource_Value: TypeAlias = EventSourceArgs | EventSourceArgsBuilder | _t.Data | _sdk.core.v1.EventSourceArgs | _sdk.core.v1.EventSourcePatchArgs
_EvictionResponder_Value: TypeAlias = EvictionResponderArgs | EvictionResponderArgsBuilder | _t.Data | _sdk.core.v1.EvictionResponderArgs | _sdk.core.v1.EvictionResponderPatchArgs
_ExecAction_Value: TypeAlias = ExecActionArgs | ExecActionArgsBuilder | _t.Data | _sdk.core.v1.ExecActionArgs | _sdk.core.v1.ExecActionPatchArgs
_FCVolumeSource_Value: TypeAlias = FCVolumeSourceArgs | FCVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.FCVolumeSourceArgs | _sdk.core.v1.FCVolumeSourcePatchArgs
_FileKeySelector_Value: TypeAlias = FileKeySelectorArgs | FileKeySelectorArgsBuilder | _t.Data | _sdk.core.v1.FileKeySelectorArgs | _sdk.core.v1.FileKeySelectorPatchArgs
_FlexPersistentVolumeSource_Value: TypeAlias = FlexPersistentVolumeSourceArgs | FlexPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.FlexPersistentVolumeSourceArgs | _sdk.core.v1.FlexPersistentVolumeSourcePatchArgs
_FlexVolumeSource_Value: TypeAlias = FlexVolumeSourceArgs | FlexVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.FlexVolumeSourceArgs | _sdk.core.v1.FlexVolumeSourcePatchArgs
_FlockerVolumeSource_Value: TypeAlias = FlockerVolumeSourceArgs | FlockerVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.FlockerVolumeSourceArgs | _sdk.core.v1.FlockerVolumeSourcePatchArgs
_GCEPersistentDiskVolumeSource_Value: TypeAlias = GCEPersistentDiskVolumeSourceArgs | GCEPersistentDiskVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.GCEPersistentDiskVolumeSourceArgs | _sdk.core.v1.GCEPersistentDiskVolumeSourcePatchArgs
_GRPCAction_Value: TypeAlias = GRPCActionArgs | GRPCActionArgsBuilder | _t.Data | _sdk.core.v1.GRPCActionArgs | _sdk.core.v1.GRPCActionPatchArgs
_GitRepoVolumeSource_Value: TypeAlias = GitRepoVolumeSourceArgs | GitRepoVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.GitRepoVolumeSourceArgs | _sdk.core.v1.GitRepoVolumeSourcePatchArgs
_GlusterfsPersistentVolumeSource_Value: TypeAlias = GlusterfsPersistentVolumeSourceArgs | GlusterfsPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.GlusterfsPersistentVolumeSourceArgs | _sdk.core.v1.GlusterfsPersistentVolumeSourcePatchArgs
_GlusterfsVolumeSource_Value: TypeAlias = GlusterfsVolumeSourceArgs | GlusterfsVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.GlusterfsVolumeSourceArgs | _sdk.core.v1.GlusterfsVolumeSourcePatchArgs
_HTTPGetAction_Value: TypeAlias = HTTPGetActionArgs | HTTPGetActionArgsBuilder | _t.Data | _sdk.core.v1.HTTPGetActionArgs | _sdk.core.v1.HTTPGetActionPatchArgs
_HTTPHeader_Value: TypeAlias = HTTPHeaderArgs | HTTPHeaderArgsBuilder | _t.Data | _sdk.core.v1.HTTPHeaderArgs | _sdk.core.v1.HTTPHeaderPatchArgs
_HostAlias_Value: TypeAlias = HostAliasArgs | HostAliasArgsBuilder | _t.Data | _sdk.core.v1.HostAliasArgs | _sdk.core.v1.HostAliasPatchArgs
_HostIP_Value: TypeAlias = HostIPArgs | HostIPArgsBuilder | _t.Data | _sdk.core.v1.HostIPArgs
_HostPathVolumeSource_Value: TypeAlias = HostPathVolumeSourceArgs | HostPathVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.HostPathVolumeSourceArgs | _sdk.core.v1.HostPathVolumeSourcePatchArgs
_ISCSIPersistentVolumeSource_Value: TypeAlias = ISCSIPersistentVolumeSourceArgs | ISCSIPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.ISCSIPersistentVolumeSourceArgs | _sdk.core.v1.ISCSIPersistentVolumeSourcePatchArgs
_ISCSIVolumeSource_Value: TypeAlias = ISCSIVolumeSourceArgs | ISCSIVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.ISCSIVolumeSourceArgs | _sdk.core.v1.ISCSIVolumeSourcePatchArgs
_ImageVolumeSource_Value: TypeAlias = ImageVolumeSourceArgs | ImageVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.ImageVolumeSourceArgs | _sdk.core.v1.ImageVolumeSourcePatchArgs
_ImageVolumeStatus_Value: TypeAlias = ImageVolumeStatusArgs | ImageVolumeStatusArgsBuilder | _t.Data | _sdk.core.v1.ImageVolumeStatusArgs
_KeyToPath_Value: TypeAlias = KeyToPathArgs | KeyToPathArgsBuilder | _t.Data | _sdk.core.v1.KeyToPathArgs | _sdk.core.v1.KeyToPathPatchArgs
_Lifecycle_Value: TypeAlias = LifecycleArgs | LifecycleArgsBuilder | _t.Data | _sdk.core.v1.LifecycleArgs | _sdk.core.v1.LifecyclePatchArgs
_LifecycleHandler_Value: TypeAlias = LifecycleHandlerArgs | LifecycleHandlerArgsBuilder | _t.Data | _sdk.core.v1.LifecycleHandlerArgs | _sdk.core.v1.LifecycleHandlerPatchArgs
_LimitRange_Value: TypeAlias = LimitRangeArgs | LimitRangeArgsBuilder | _t.Data | _sdk.core.v1.LimitRangeArgs | _sdk.core.v1.LimitRangePatchArgs | _sdk.core.v1.LimitRangeInitArgs
_LimitRangeItem_Value: TypeAlias = LimitRangeItemArgs | LimitRangeItemArgsBuilder | _t.Data | _sdk.core.v1.LimitRangeItemArgs | _sdk.core.v1.LimitRangeItemPatchArgs
_LimitRangeList_Value: TypeAlias = LimitRangeListArgs | LimitRangeListArgsBuilder | _t.Data | _sdk.core.v1.LimitRangeListArgs
_LimitRangeSpec_Value: TypeAlias = LimitRangeSpecArgs | LimitRangeSpecArgsBuilder | _t.Data | _sdk.core.v1.LimitRangeSpecArgs | _sdk.core.v1.LimitRangeSpecPatchArgs
_LinuxContainerUser_Value: TypeAlias = LinuxContainerUserArgs | LinuxContainerUserArgsBuilder | _t.Data | _sdk.core.v1.LinuxContainerUserArgs
_LoadBalancerIngress_Value: TypeAlias = LoadBalancerIngressArgs | LoadBalancerIngressArgsBuilder | _t.Data | _sdk.core.v1.LoadBalancerIngressArgs
_LoadBalancerStatus_Value: TypeAlias = LoadBalancerStatusArgs | LoadBalancerStatusArgsBuilder | _t.Data | _sdk.core.v1.LoadBalancerStatusArgs
_LocalObjectReference_Value: TypeAlias = LocalObjectReferenceArgs | LocalObjectReferenceArgsBuilder | _t.Data | _sdk.core.v1.LocalObjectReferenceArgs | _sdk.core.v1.LocalObjectReferencePatchArgs
_LocalVolumeSource_Value: TypeAlias = LocalVolumeSourceArgs | LocalVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.LocalVolumeSourceArgs | _sdk.core.v1.LocalVolumeSourcePatchArgs
_ModifyVolumeStatus_Value: TypeAlias = ModifyVolumeStatusArgs | ModifyVolumeStatusArgsBuilder | _t.Data | _sdk.core.v1.ModifyVolumeStatusArgs | _sdk.core.v1.ModifyVolumeStatusPatchArgs
_NFSVolumeSource_Value: TypeAlias = NFSVolumeSourceArgs | NFSVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.NFSVolumeSourceArgs | _sdk.core.v1.NFSVolumeSourcePatchArgs
_Namespace_Value: TypeAlias = NamespaceArgs | NamespaceArgsBuilder | _t.Data | _sdk.core.v1.NamespaceArgs | _sdk.core.v1.NamespacePatchArgs | _sdk.core.v1.NamespaceInitArgs
_NamespaceCondition_Value: TypeAlias = NamespaceConditionArgs | NamespaceConditionArgsBuilder | _t.Data | _sdk.core.v1.NamespaceConditionArgs
_NamespaceList_Value: TypeAlias = NamespaceListArgs | NamespaceListArgsBuilder | _t.Data | _sdk.core.v1.NamespaceListArgs
_NamespaceSpec_Value: TypeAlias = NamespaceSpecArgs | NamespaceSpecArgsBuilder | _t.Data | _sdk.core.v1.NamespaceSpecArgs | _sdk.core.v1.NamespaceSpecPatchArgs
_NamespaceStatus_Value: TypeAlias = NamespaceStatusArgs | NamespaceStatusArgsBuilder | _t.Data | _sdk.core.v1.NamespaceStatusArgs
_Node_Value: TypeAlias = NodeArgs | NodeArgsBuilder | _t.Data | _sdk.core.v1.NodeArgs | _sdk.core.v1.NodePatchArgs | _sdk.core.v1.NodeInitArgs
_NodeAddress_Value: TypeAlias = NodeAddressArgs | NodeAddressArgsBuilder | _t.Data | _sdk.core.v1.NodeAddressArgs
_NodeAffinity_Value: TypeAlias = NodeAffinityArgs | NodeAffinityArgsBuilder | _t.Data | _sdk.core.v1.NodeAffinityArgs | _sdk.core.v1.NodeAffinityPatchArgs
_NodeAllocatableMappedResources_Value: TypeAlias = NodeAllocatableMappedResourcesArgs | NodeAllocatableMappedResourcesArgsBuilder | _t.Data | _sdk.core.v1.NodeAllocatableMappedResourcesArgs
_NodeAllocatableOverheadResources_Value: TypeAlias = NodeAllocatableOverheadResourcesArgs | NodeAllocatableOverheadResourcesArgsBuilder | _t.Data | _sdk.core.v1.NodeAllocatableOverheadResourcesArgs
_NodeAllocatableResourceClaimStatus_Value: TypeAlias = NodeAllocatableResourceClaimStatusArgs | NodeAllocatableResourceClaimStatusArgsBuilder | _t.Data | _sdk.core.v1.NodeAllocatableResourceClaimStatusArgs
_NodeCondition_Value: TypeAlias = NodeConditionArgs | NodeConditionArgsBuilder | _t.Data | _sdk.core.v1.NodeConditionArgs
_NodeConfigSource_Value: TypeAlias = NodeConfigSourceArgs | NodeConfigSourceArgsBuilder | _t.Data | _sdk.core.v1.NodeConfigSourceArgs | _sdk.core.v1.NodeConfigSourcePatchArgs
_NodeConfigStatus_Value: TypeAlias = NodeConfigStatusArgs | NodeConfigStatusArgsBuilder | _t.Data | _sdk.core.v1.NodeConfigStatusArgs
_NodeDaemonEndpoints_Value: TypeAlias = NodeDaemonEndpointsArgs | NodeDaemonEndpointsArgsBuilder | _t.Data | _sdk.core.v1.NodeDaemonEndpointsArgs
_NodeFeatures_Value: TypeAlias = NodeFeaturesArgs | NodeFeaturesArgsBuilder | _t.Data | _sdk.core.v1.NodeFeaturesArgs
_NodeList_Value: TypeAlias = NodeListArgs | NodeListArgsBuilder | _t.Data | _sdk.core.v1.NodeListArgs
_NodePodPreemptionPolicy_Value: TypeAlias = NodePodPreemptionPolicyArgs | NodePodPreemptionPolicyArgsBuilder | _t.Data | _sdk.core.v1.NodePodPreemptionPolicyArgs | _sdk.core.v1.NodePodPreemptionPolicyPatchArgs
_NodeRuntimeHandler_Value: TypeAlias = NodeRuntimeHandlerArgs | NodeRuntimeHandlerArgsBuilder | _t.Data | _sdk.core.v1.NodeRuntimeHandlerArgs
_NodeRuntimeHandlerFeatures_Value: TypeAlias = NodeRuntimeHandlerFeaturesArgs | NodeRuntimeHandlerFeaturesArgsBuilder | _t.Data | _sdk.core.v1.NodeRuntimeHandlerFeaturesArgs
_NodeSelector_Value: TypeAlias = NodeSelectorArgs | NodeSelectorArgsBuilder | _t.Data | _sdk.core.v1.NodeSelectorArgs | _sdk.core.v1.NodeSelectorPatchArgs
_NodeSelectorRequirement_Value: TypeAlias = NodeSelectorRequirementArgs | NodeSelectorRequirementArgsBuilder | _t.Data | _sdk.core.v1.NodeSelectorRequirementArgs | _sdk.core.v1.NodeSelectorRequirementPatchArgs
_NodeSelectorTerm_Value: TypeAlias = NodeSelectorTermArgs | NodeSelectorTermArgsBuilder | _t.Data | _sdk.core.v1.NodeSelectorTermArgs | _sdk.core.v1.NodeSelectorTermPatchArgs
_NodeSpec_Value: TypeAlias = NodeSpecArgs | NodeSpecArgsBuilder | _t.Data | _sdk.core.v1.NodeSpecArgs | _sdk.core.v1.NodeSpecPatchArgs
_NodeStatus_Value: TypeAlias = NodeStatusArgs | NodeStatusArgsBuilder | _t.Data | _sdk.core.v1.NodeStatusArgs
_NodeSwapStatus_Value: TypeAlias = NodeSwapStatusArgs | NodeSwapStatusArgsBuilder | _t.Data | _sdk.core.v1.NodeSwapStatusArgs
_NodeSystemInfo_Value: TypeAlias = NodeSystemInfoArgs | NodeSystemInfoArgsBuilder | _t.Data | _sdk.core.v1.NodeSystemInfoArgs
_ObjectFieldSelector_Value: TypeAlias = ObjectFieldSelectorArgs | ObjectFieldSelectorArgsBuilder | _t.Data | _sdk.core.v1.ObjectFieldSelectorArgs | _sdk.core.v1.ObjectFieldSelectorPatchArgs
_ObjectReference_Value: TypeAlias = ObjectReferenceArgs | ObjectReferenceArgsBuilder | _t.Data | _sdk.core.v1.ObjectReferenceArgs | _sdk.core.v1.ObjectReferencePatchArgs
_PersistentVolume_Value: TypeAlias = PersistentVolumeArgs | PersistentVolumeArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeArgs | _sdk.core.v1.PersistentVolumePatchArgs | _sdk.core.v1.PersistentVolumeInitArgs
_PersistentVolumeClaim_Value: TypeAlias = PersistentVolumeClaimArgs | PersistentVolumeClaimArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeClaimArgs | _sdk.core.v1.PersistentVolumeClaimPatchArgs | _sdk.core.v1.PersistentVolumeClaimInitArgs
_PersistentVolumeClaimCondition_Value: TypeAlias = PersistentVolumeClaimConditionArgs | PersistentVolumeClaimConditionArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeClaimConditionArgs | _sdk.core.v1.PersistentVolumeClaimConditionPatchArgs
_PersistentVolumeClaimList_Value: TypeAlias = PersistentVolumeClaimListArgs | PersistentVolumeClaimListArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeClaimListArgs
_PersistentVolumeClaimSpec_Value: TypeAlias = PersistentVolumeClaimSpecArgs | PersistentVolumeClaimSpecArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeClaimSpecArgs | _sdk.core.v1.PersistentVolumeClaimSpecPatchArgs
_PersistentVolumeClaimStatus_Value: TypeAlias = PersistentVolumeClaimStatusArgs | PersistentVolumeClaimStatusArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeClaimStatusArgs | _sdk.core.v1.PersistentVolumeClaimStatusPatchArgs
_PersistentVolumeClaimTemplate_Value: TypeAlias = PersistentVolumeClaimTemplateArgs | PersistentVolumeClaimTemplateArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeClaimTemplateArgs | _sdk.core.v1.PersistentVolumeClaimTemplatePatchArgs
_PersistentVolumeClaimVolumeSource_Value: TypeAlias = PersistentVolumeClaimVolumeSourceArgs | PersistentVolumeClaimVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeClaimVolumeSourceArgs | _sdk.core.v1.PersistentVolumeClaimVolumeSourcePatchArgs
_PersistentVolumeList_Value: TypeAlias = PersistentVolumeListArgs | PersistentVolumeListArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeListArgs
_PersistentVolumeSpec_Value: TypeAlias = PersistentVolumeSpecArgs | PersistentVolumeSpecArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeSpecArgs | _sdk.core.v1.PersistentVolumeSpecPatchArgs
_PersistentVolumeStatus_Value: TypeAlias = PersistentVolumeStatusArgs | PersistentVolumeStatusArgsBuilder | _t.Data | _sdk.core.v1.PersistentVolumeStatusArgs
_PhotonPersistentDiskVolumeSource_Value: TypeAlias = PhotonPersistentDiskVolumeSourceArgs | PhotonPersistentDiskVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.PhotonPersistentDiskVolumeSourceArgs | _sdk.core.v1.PhotonPersistentDiskVolumeSourcePatchArgs
_Pod_Value: TypeAlias = PodArgs | PodArgsBuilder | _t.Data | _sdk.core.v1.PodArgs | _sdk.core.v1.PodPatchArgs | _sdk.core.v1.PodInitArgs
_PodAffinity_Value: TypeAlias = PodAffinityArgs | PodAffinityArgsBuilder | _t.Data | _sdk.core.v1.PodAffinityArgs | _sdk.core.v1.PodAffinityPatchArgs
_PodAffinityTerm_Value: TypeAlias = PodAffinityTermArgs | PodAffinityTermArgsBuilder | _t.Data | _sdk.core.v1.PodAffinityTermArgs | _sdk.core.v1.PodAffinityTermPatchArgs
_PodAntiAffinity_Value: TypeAlias = PodAntiAffinityArgs | PodAntiAffinityArgsBuilder | _t.Data | _sdk.core.v1.PodAntiAffinityArgs | _sdk.core.v1.PodAntiAffinityPatchArgs
_PodCertificateProjection_Value: TypeAlias = PodCertificateProjectionArgs | PodCertificateProjectionArgsBuilder | _t.Data | _sdk.core.v1.PodCertificateProjectionArgs | _sdk.core.v1.PodCertificateProjectionPatchArgs
_PodCondition_Value: TypeAlias = PodConditionArgs | PodConditionArgsBuilder | _t.Data | _sdk.core.v1.PodConditionArgs
_PodDNSConfig_Value: TypeAlias = PodDNSConfigArgs | PodDNSConfigArgsBuilder | _t.Data | _sdk.core.v1.PodDNSConfigArgs | _sdk.core.v1.PodDNSConfigPatchArgs
_PodDNSConfigOption_Value: TypeAlias = PodDNSConfigOptionArgs | PodDNSConfigOptionArgsBuilder | _t.Data | _sdk.core.v1.PodDNSConfigOptionArgs | _sdk.core.v1.PodDNSConfigOptionPatchArgs
_PodExtendedResourceClaimStatus_Value: TypeAlias = PodExtendedResourceClaimStatusArgs | PodExtendedResourceClaimStatusArgsBuilder | _t.Data | _sdk.core.v1.PodExtendedResourceClaimStatusArgs
_PodIP_Value: TypeAlias = PodIPArgs | PodIPArgsBuilder | _t.Data | _sdk.core.v1.PodIPArgs
_PodList_Value: TypeAlias = PodListArgs | PodListArgsBuilder | _t.Data | _sdk.core.v1.PodListArgs
_PodOS_Value: TypeAlias = PodOSArgs | PodOSArgsBuilder | _t.Data | _sdk.core.v1.PodOSArgs | _sdk.core.v1.PodOSPatchArgs
_PodReadinessGate_Value: TypeAlias = PodReadinessGateArgs | PodReadinessGateArgsBuilder | _t.Data | _sdk.core.v1.PodReadinessGateArgs | _sdk.core.v1.PodReadinessGatePatchArgs
_PodResourceClaim_Value: TypeAlias = PodResourceClaimArgs | PodResourceClaimArgsBuilder | _t.Data | _sdk.core.v1.PodResourceClaimArgs | _sdk.core.v1.PodResourceClaimPatchArgs
_PodResourceClaimStatus_Value: TypeAlias = PodResourceClaimStatusArgs | PodResourceClaimStatusArgsBuilder | _t.Data | _sdk.core.v1.PodResourceClaimStatusArgs
_PodSchedulingGate_Value: TypeAlias = PodSchedulingGateArgs | PodSchedulingGateArgsBuilder | _t.Data | _sdk.core.v1.PodSchedulingGateArgs | _sdk.core.v1.PodSchedulingGatePatchArgs
_PodSchedulingGroup_Value: TypeAlias = PodSchedulingGroupArgs | PodSchedulingGroupArgsBuilder | _t.Data | _sdk.core.v1.PodSchedulingGroupArgs | _sdk.core.v1.PodSchedulingGroupPatchArgs
_PodSecurityContext_Value: TypeAlias = PodSecurityContextArgs | PodSecurityContextArgsBuilder | _t.Data | _sdk.core.v1.PodSecurityContextArgs | _sdk.core.v1.PodSecurityContextPatchArgs
_PodSpec_Value: TypeAlias = PodSpecArgs | PodSpecArgsBuilder | _t.Data | _sdk.core.v1.PodSpecArgs | _sdk.core.v1.PodSpecPatchArgs
_PodStatus_Value: TypeAlias = PodStatusArgs | PodStatusArgsBuilder | _t.Data | _sdk.core.v1.PodStatusArgs
_PodTemplate_Value: TypeAlias = PodTemplateArgs | PodTemplateArgsBuilder | _t.Data | _sdk.core.v1.PodTemplateArgs | _sdk.core.v1.PodTemplatePatchArgs | _sdk.core.v1.PodTemplateInitArgs
_PodTemplateList_Value: TypeAlias = PodTemplateListArgs | PodTemplateListArgsBuilder | _t.Data | _sdk.core.v1.PodTemplateListArgs
_PodTemplateSpec_Value: TypeAlias = PodTemplateSpecArgs | PodTemplateSpecArgsBuilder | _t.Data | _sdk.core.v1.PodTemplateSpecArgs | _sdk.core.v1.PodTemplateSpecPatchArgs
_PodVolumeHealth_Value: TypeAlias = PodVolumeHealthArgs | PodVolumeHealthArgsBuilder | _t.Data | _sdk.core.v1.PodVolumeHealthArgs
_PortStatus_Value: TypeAlias = PortStatusArgs | PortStatusArgsBuilder | _t.Data | _sdk.core.v1.PortStatusArgs
_PortworxVolumeSource_Value: TypeAlias = PortworxVolumeSourceArgs | PortworxVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.PortworxVolumeSourceArgs | _sdk.core.v1.PortworxVolumeSourcePatchArgs
_PreferredSchedulingTerm_Value: TypeAlias = PreferredSchedulingTermArgs | PreferredSchedulingTermArgsBuilder | _t.Data | _sdk.core.v1.PreferredSchedulingTermArgs | _sdk.core.v1.PreferredSchedulingTermPatchArgs
_Probe_Value: TypeAlias = ProbeArgs | ProbeArgsBuilder | _t.Data | _sdk.core.v1.ProbeArgs | _sdk.core.v1.ProbePatchArgs
_ProjectedVolumeSource_Value: TypeAlias = ProjectedVolumeSourceArgs | ProjectedVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.ProjectedVolumeSourceArgs | _sdk.core.v1.ProjectedVolumeSourcePatchArgs
_QuobyteVolumeSource_Value: TypeAlias = QuobyteVolumeSourceArgs | QuobyteVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.QuobyteVolumeSourceArgs | _sdk.core.v1.QuobyteVolumeSourcePatchArgs
_RBDPersistentVolumeSource_Value: TypeAlias = RBDPersistentVolumeSourceArgs | RBDPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.RBDPersistentVolumeSourceArgs | _sdk.core.v1.RBDPersistentVolumeSourcePatchArgs
_RBDVolumeSource_Value: TypeAlias = RBDVolumeSourceArgs | RBDVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.RBDVolumeSourceArgs | _sdk.core.v1.RBDVolumeSourcePatchArgs
_ReplicationController_Value: TypeAlias = ReplicationControllerArgs | ReplicationControllerArgsBuilder | _t.Data | _sdk.core.v1.ReplicationControllerArgs | _sdk.core.v1.ReplicationControllerPatchArgs | _sdk.core.v1.ReplicationControllerInitArgs
_ReplicationControllerCondition_Value: TypeAlias = ReplicationControllerConditionArgs | ReplicationControllerConditionArgsBuilder | _t.Data | _sdk.core.v1.ReplicationControllerConditionArgs
_ReplicationControllerList_Value: TypeAlias = ReplicationControllerListArgs | ReplicationControllerListArgsBuilder | _t.Data | _sdk.core.v1.ReplicationControllerListArgs
_ReplicationControllerSpec_Value: TypeAlias = ReplicationControllerSpecArgs | ReplicationControllerSpecArgsBuilder | _t.Data | _sdk.core.v1.ReplicationControllerSpecArgs | _sdk.core.v1.ReplicationControllerSpecPatchArgs
_ReplicationControllerStatus_Value: TypeAlias = ReplicationControllerStatusArgs | ReplicationControllerStatusArgsBuilder | _t.Data | _sdk.core.v1.ReplicationControllerStatusArgs
_ResourceClaim_Value: TypeAlias = ResourceClaimArgs | ResourceClaimArgsBuilder | _t.Data | _sdk.core.v1.ResourceClaimArgs | _sdk.core.v1.ResourceClaimPatchArgs
_ResourceFieldSelector_Value: TypeAlias = ResourceFieldSelectorArgs | ResourceFieldSelectorArgsBuilder | _t.Data | _sdk.core.v1.ResourceFieldSelectorArgs | _sdk.core.v1.ResourceFieldSelectorPatchArgs
_ResourceHealth_Value: TypeAlias = ResourceHealthArgs | ResourceHealthArgsBuilder | _t.Data | _sdk.core.v1.ResourceHealthArgs
_ResourceQuota_Value: TypeAlias = ResourceQuotaArgs | ResourceQuotaArgsBuilder | _t.Data | _sdk.core.v1.ResourceQuotaArgs | _sdk.core.v1.ResourceQuotaPatchArgs | _sdk.core.v1.ResourceQuotaInitArgs
_ResourceQuotaList_Value: TypeAlias = ResourceQuotaListArgs | ResourceQuotaListArgsBuilder | _t.Data | _sdk.core.v1.ResourceQuotaListArgs
_ResourceQuotaSpec_Value: TypeAlias = ResourceQuotaSpecArgs | ResourceQuotaSpecArgsBuilder | _t.Data | _sdk.core.v1.ResourceQuotaSpecArgs | _sdk.core.v1.ResourceQuotaSpecPatchArgs
_ResourceQuotaStatus_Value: TypeAlias = ResourceQuotaStatusArgs | ResourceQuotaStatusArgsBuilder | _t.Data | _sdk.core.v1.ResourceQuotaStatusArgs
_ResourceRequirements_Value: TypeAlias = ResourceRequirementsArgs | ResourceRequirementsArgsBuilder | _t.Data | _sdk.core.v1.ResourceRequirementsArgs | _sdk.core.v1.ResourceRequirementsPatchArgs
_ResourceStatus_Value: TypeAlias = ResourceStatusArgs | ResourceStatusArgsBuilder | _t.Data | _sdk.core.v1.ResourceStatusArgs
_SELinuxOptions_Value: TypeAlias = SELinuxOptionsArgs | SELinuxOptionsArgsBuilder | _t.Data | _sdk.core.v1.SELinuxOptionsArgs | _sdk.core.v1.SELinuxOptionsPatchArgs
_ScaleIOPersistentVolumeSource_Value: TypeAlias = ScaleIOPersistentVolumeSourceArgs | ScaleIOPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.ScaleIOPersistentVolumeSourceArgs | _sdk.core.v1.ScaleIOPersistentVolumeSourcePatchArgs
_ScaleIOVolumeSource_Value: TypeAlias = ScaleIOVolumeSourceArgs | ScaleIOVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.ScaleIOVolumeSourceArgs | _sdk.core.v1.ScaleIOVolumeSourcePatchArgs
_ScopeSelector_Value: TypeAlias = ScopeSelectorArgs | ScopeSelectorArgsBuilder | _t.Data | _sdk.core.v1.ScopeSelectorArgs | _sdk.core.v1.ScopeSelectorPatchArgs
_ScopedResourceSelectorRequirement_Value: TypeAlias = ScopedResourceSelectorRequirementArgs | ScopedResourceSelectorRequirementArgsBuilder | _t.Data | _sdk.core.v1.ScopedResourceSelectorRequirementArgs | _sdk.core.v1.ScopedResourceSelectorRequirementPatchArgs
_SeccompProfile_Value: TypeAlias = SeccompProfileArgs | SeccompProfileArgsBuilder | _t.Data | _sdk.core.v1.SeccompProfileArgs | _sdk.core.v1.SeccompProfilePatchArgs
_Secret_Value: TypeAlias = SecretArgs | SecretArgsBuilder | _t.Data | _sdk.core.v1.SecretArgs | _sdk.core.v1.SecretPatchArgs | _sdk.core.v1.SecretInitArgs
_SecretEnvSource_Value: TypeAlias = SecretEnvSourceArgs | SecretEnvSourceArgsBuilder | _t.Data | _sdk.core.v1.SecretEnvSourceArgs | _sdk.core.v1.SecretEnvSourcePatchArgs
_SecretKeySelector_Value: TypeAlias = SecretKeySelectorArgs | SecretKeySelectorArgsBuilder | _t.Data | _sdk.core.v1.SecretKeySelectorArgs | _sdk.core.v1.SecretKeySelectorPatchArgs
_SecretList_Value: TypeAlias = SecretListArgs | SecretListArgsBuilder | _t.Data | _sdk.core.v1.SecretListArgs
_SecretProjection_Value: TypeAlias = SecretProjectionArgs | SecretProjectionArgsBuilder | _t.Data | _sdk.core.v1.SecretProjectionArgs | _sdk.core.v1.SecretProjectionPatchArgs
_SecretReference_Value: TypeAlias = SecretReferenceArgs | SecretReferenceArgsBuilder | _t.Data | _sdk.core.v1.SecretReferenceArgs | _sdk.core.v1.SecretReferencePatchArgs
_SecretVolumeSource_Value: TypeAlias = SecretVolumeSourceArgs | SecretVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.SecretVolumeSourceArgs | _sdk.core.v1.SecretVolumeSourcePatchArgs
_SecurityContext_Value: TypeAlias = SecurityContextArgs | SecurityContextArgsBuilder | _t.Data | _sdk.core.v1.SecurityContextArgs | _sdk.core.v1.SecurityContextPatchArgs
_Service_Value: TypeAlias = ServiceArgs | ServiceArgsBuilder | _t.Data | _sdk.core.v1.ServiceArgs | _sdk.core.v1.ServicePatchArgs | _sdk.core.v1.ServiceInitArgs
_ServiceAccount_Value: TypeAlias = ServiceAccountArgs | ServiceAccountArgsBuilder | _t.Data | _sdk.core.v1.ServiceAccountArgs | _sdk.core.v1.ServiceAccountPatchArgs | _sdk.core.v1.ServiceAccountInitArgs
_ServiceAccountList_Value: TypeAlias = ServiceAccountListArgs | ServiceAccountListArgsBuilder | _t.Data | _sdk.core.v1.ServiceAccountListArgs
_ServiceAccountTokenProjection_Value: TypeAlias = ServiceAccountTokenProjectionArgs | ServiceAccountTokenProjectionArgsBuilder | _t.Data | _sdk.core.v1.ServiceAccountTokenProjectionArgs | _sdk.core.v1.ServiceAccountTokenProjectionPatchArgs
_ServiceList_Value: TypeAlias = ServiceListArgs | ServiceListArgsBuilder | _t.Data | _sdk.core.v1.ServiceListArgs
_ServicePort_Value: TypeAlias = ServicePortArgs | ServicePortArgsBuilder | _t.Data | _sdk.core.v1.ServicePortArgs | _sdk.core.v1.ServicePortPatchArgs
_ServiceSpec_Value: TypeAlias = ServiceSpecArgs | ServiceSpecArgsBuilder | _t.Data | _sdk.core.v1.ServiceSpecArgs | _sdk.core.v1.ServiceSpecPatchArgs
_ServiceStatus_Value: TypeAlias = ServiceStatusArgs | ServiceStatusArgsBuilder | _t.Data | _sdk.core.v1.ServiceStatusArgs
_SessionAffinityConfig_Value: TypeAlias = SessionAffinityConfigArgs | SessionAffinityConfigArgsBuilder | _t.Data | _sdk.core.v1.SessionAffinityConfigArgs | _sdk.core.v1.SessionAffinityConfigPatchArgs
_SleepAction_Value: TypeAlias = SleepActionArgs | SleepActionArgsBuilder | _t.Data | _sdk.core.v1.SleepActionArgs | _sdk.core.v1.SleepActionPatchArgs
_StorageOSPersistentVolumeSource_Value: TypeAlias = StorageOSPersistentVolumeSourceArgs | StorageOSPersistentVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.StorageOSPersistentVolumeSourceArgs | _sdk.core.v1.StorageOSPersistentVolumeSourcePatchArgs
_StorageOSVolumeSource_Value: TypeAlias = StorageOSVolumeSourceArgs | StorageOSVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.StorageOSVolumeSourceArgs | _sdk.core.v1.StorageOSVolumeSourcePatchArgs
_Sysctl_Value: TypeAlias = SysctlArgs | SysctlArgsBuilder | _t.Data | _sdk.core.v1.SysctlArgs | _sdk.core.v1.SysctlPatchArgs
_TCPSocketAction_Value: TypeAlias = TCPSocketActionArgs | TCPSocketActionArgsBuilder | _t.Data | _sdk.core.v1.TCPSocketActionArgs | _sdk.core.v1.TCPSocketActionPatchArgs
_Taint_Value: TypeAlias = TaintArgs | TaintArgsBuilder | _t.Data | _sdk.core.v1.TaintArgs | _sdk.core.v1.TaintPatchArgs
_Toleration_Value: TypeAlias = TolerationArgs | TolerationArgsBuilder | _t.Data | _sdk.core.v1.TolerationArgs | _sdk.core.v1.TolerationPatchArgs
_TopologySelectorLabelRequirement_Value: TypeAlias = TopologySelectorLabelRequirementArgs | TopologySelectorLabelRequirementArgsBuilder | _t.Data | _sdk.core.v1.TopologySelectorLabelRequirementArgs | _sdk.core.v1.TopologySelectorLabelRequirementPatchArgs
_TopologySelectorTerm_Value: TypeAlias = TopologySelectorTermArgs | TopologySelectorTermArgsBuilder | _t.Data | _sdk.core.v1.TopologySelectorTermArgs | _sdk.core.v1.TopologySelectorTermPatchArgs
_TopologySpreadConstraint_Value: TypeAlias = TopologySpreadConstraintArgs | TopologySpreadConstraintArgsBuilder | _t.Data | _sdk.core.v1.TopologySpreadConstraintArgs | _sdk.core.v1.TopologySpreadConstraintPatchArgs
_TypedLocalObjectReference_Value: TypeAlias = TypedLocalObjectReferenceArgs | TypedLocalObjectReferenceArgsBuilder | _t.Data | _sdk.core.v1.TypedLocalObjectReferenceArgs | _sdk.core.v1.TypedLocalObjectReferencePatchArgs
_TypedObjectReference_Value: TypeAlias = TypedObjectReferenceArgs | TypedObjectReferenceArgsBuilder | _t.Data | _sdk.core.v1.TypedObjectReferenceArgs | _sdk.core.v1.TypedObjectReferencePatchArgs
_Volume_Value: TypeAlias = VolumeArgs | VolumeArgsBuilder | _t.Data | _sdk.core.v1.VolumeArgs | _sdk.core.v1.VolumePatchArgs
_VolumeDevice_Value: TypeAlias = VolumeDeviceArgs | VolumeDeviceArgsBuilder | _t.Data | _sdk.core.v1.VolumeDeviceArgs | _sdk.core.v1.VolumeDevicePatchArgs
_VolumeHealthCondition_Value: TypeAlias = VolumeHealthConditionArgs | VolumeHealthConditionArgsBuilder | _t.Data | _sdk.core.v1.VolumeHealthConditionArgs | _sdk.core.v1.VolumeHealthConditionPatchArgs
_VolumeHealthStatus_Value: TypeAlias = VolumeHealthStatusArgs | VolumeHealthStatusArgsBuilder | _t.Data | _sdk.core.v1.VolumeHealthStatusArgs | _sdk.core.v1.VolumeHealthStatusPatchArgs
_VolumeMount_Value: TypeAlias = VolumeMountArgs | VolumeMountArgsBuilder | _t.Data | _sdk.core.v1.VolumeMountArgs | _sdk.core.v1.VolumeMountPatchArgs
_VolumeMountStatus_Value: TypeAlias = VolumeMountStatusArgs | VolumeMountStatusArgsBuilder | _t.Data | _sdk.core.v1.VolumeMountStatusArgs
_VolumeNodeAffinity_Value: TypeAlias = VolumeNodeAffinityArgs | VolumeNodeAffinityArgsBuilder | _t.Data | _sdk.core.v1.VolumeNodeAffinityArgs | _sdk.core.v1.VolumeNodeAffinityPatchArgs
_VolumeProjection_Value: TypeAlias = VolumeProjectionArgs | VolumeProjectionArgsBuilder | _t.Data | _sdk.core.v1.VolumeProjectionArgs | _sdk.core.v1.VolumeProjectionPatchArgs
_VolumeResourceRequirements_Value: TypeAlias = VolumeResourceRequirementsArgs | VolumeResourceRequirementsArgsBuilder | _t.Data | _sdk.core.v1.VolumeResourceRequirementsArgs | _sdk.core.v1.VolumeResourceRequirementsPatchArgs
_VolumeStatus_Value: TypeAlias = VolumeStatusArgs | VolumeStatusArgsBuilder | _t.Data | _sdk.core.v1.VolumeStatusArgs
_VsphereVirtualDiskVolumeSource_Value: TypeAlias = VsphereVirtualDiskVolumeSourceArgs | VsphereVirtualDiskVolumeSourceArgsBuilder | _t.Data | _sdk.core.v1.VsphereVirtualDiskVolumeSourceArgs | _sdk.core.v1.VsphereVirtualDiskVolumeSourcePatchArgs
_WeightedPodAffinityTerm_Value: TypeAlias = WeightedPodAffinityTermArgs | WeightedPodAffinityTermArgsBuilder | _t.Data | _sdk.core.v1.WeightedPodAffinityTermArgs | _sdk.core.v1.WeightedPodAffinityTermPatchArgs
_WindowsSecurityContextOptions_Value: TypeAlias = WindowsSecurityContextOptionsArgs | WindowsSecurityContextOptionsArgsBuilder | _t.Data | _sdk.core.v1.WindowsSecurityContextOptionsArgs | _sdk.core.v1.WindowsSecurityContextOptionsPatchArgs
_WorkloadReference_Value: TypeAlias = WorkloadReferenceArgs | WorkloadReferenceArgsBuilder | _t.Data | _sdk.core.v1.WorkloadReferenceArgs | _sdk.core.v1.WorkloadReferencePatchArgs

binding: _Binding_Factory
binding_patch: _BindingPatch_Factory
config_map: _ConfigMap_Factory
config_map_list: _ConfigMapList_Factory
config_map_patch: _ConfigMapPatch_Factory
endpoints: _Endpoints_Factory
endpoints_list: _EndpointsList_Factory
endpoints_patch: _EndpointsPatch_Factory
event: _Event_Factory
event_list: _EventList_Factory
event_patch: _EventPatch_Factory
limit_range: _LimitRange_Factory
limit_range_list: _LimitRangeList_Factory
limit_range_patch: _LimitRangePatch_Factory
namespace: _Namespace_Factory
namespace_list: _NamespaceList_Factory
namespace_patch: _NamespacePatch_Factory
node: _Node_Factory
node_list: _NodeList_Factory
node_patch: _NodePatch_Factory
persistent_volume: _PersistentVolume_Factory
persistent_volume_claim: _PersistentVolumeClaim_Factory
persistent_volume_claim_list: _PersistentVolumeClaimList_Factory
persistent_volume_claim_patch: _PersistentVolumeClaimPatch_Factory
persistent_volume_list: _PersistentVolumeList_Factory
persistent_volume_patch: _PersistentVolumePatch_Factory
pod: _Pod_Factory
pod_list: _PodList_Factory
pod_patch: _PodPatch_Factory
pod_template: _PodTemplate_Factory
pod_template_list: _PodTemplateList_Factory
pod_template_patch: _PodTemplatePatch_Factory
replication_controller: _ReplicationController_Factory
replication_controller_list: _ReplicationControllerList_Factory
replication_controller_patch: _ReplicationControllerPatch_Factory
resource_quota: _ResourceQuota_Factory
resource_quota_list: _ResourceQuotaList_Factory
resource_quota_patch: _ResourceQuotaPatch_Factory
secret: _Secret_Factory
secret_list: _SecretList_Factory
secret_patch: _SecretPatch_Factory
service: _Service_Factory
service_account: _ServiceAccount_Factory
service_account_list: _ServiceAccountList_Factory
service_account_patch: _ServiceAccountPatch_Factory
service_list: _ServiceList_Factory
service_patch: _ServicePatch_Factory
