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
class CSIDriverArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["CSIDriver"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CSIDriverSpecArgs] = None

class _CSIDriver_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["CSIDriver"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_CSIDriverSpec_Value]

class _CSIDriver_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CSIDriver"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_CSIDriverSpec_Keywords]) -> CSIDriverSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_CSIDriverSpec_Value], /) -> Self: ...

class CSIDriverArgsBuilder(_CSIDriver_Fields, _t.Builder[CSIDriverArgs]):
    def __init__(self, base: _CSIDriver_Value = ..., /, **fields: Unpack[_CSIDriver_Keywords]) -> None: ...

class _CSIDriver_Factory(_t.Factory[_sdk.storage.v1.CSIDriver]):
    def __call__(self, name: str, args: _CSIDriver_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSIDriver_Keywords]) -> CSIDriverResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CSIDriverPatchArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["CSIDriver"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CSIDriverSpecArgs] = None

class CSIDriverPatchArgsBuilder(_CSIDriver_Fields, _t.Builder[CSIDriverPatchArgs]):
    def __init__(self, base: _CSIDriver_Value | CSIDriverPatchArgs | CSIDriverPatchArgsBuilder = ..., /, **fields: Unpack[_CSIDriver_Keywords]) -> None: ...

class _CSIDriverPatch_Factory(_t.Factory[_sdk.storage.v1.CSIDriverPatch]):
    def __call__(self, name: str, args: _CSIDriver_Value | CSIDriverPatchArgs | CSIDriverPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSIDriver_Keywords]) -> CSIDriverPatchResourceBuilder: ...

class CSIDriverResourceBuilder(_CSIDriver_Fields, _t.ResourceBuilder[CSIDriverArgs, _sdk.storage.v1.CSIDriver]): ...
class CSIDriverPatchResourceBuilder(_CSIDriver_Fields, _t.ResourceBuilder[CSIDriverPatchArgs, _sdk.storage.v1.CSIDriverPatch]): ...

@_attrs.frozen(kw_only=True)
class CSIDriverListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    items: _t.HeldList[CSIDriverArgs] = None
    kind: _t.Held[Literal["CSIDriverList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CSIDriverList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_CSIDriver_Value]
    kind: _t.One[Literal["CSIDriverList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CSIDriverList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_CSIDriver_Keywords]) -> CSIDriverArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_CSIDriver_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CSIDriverList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class CSIDriverListArgsBuilder(_CSIDriverList_Fields, _t.Builder[CSIDriverListArgs]):
    def __init__(self, base: _CSIDriverList_Value = ..., /, **fields: Unpack[_CSIDriverList_Keywords]) -> None: ...

class _CSIDriverList_Factory(_t.Factory[_sdk.storage.v1.CSIDriverList]):
    def __call__(self, name: str, args: _CSIDriverList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSIDriverList_Keywords]) -> CSIDriverListResourceBuilder: ...

class CSIDriverListResourceBuilder(_CSIDriverList_Fields, _t.ResourceBuilder[CSIDriverListArgs, _sdk.storage.v1.CSIDriverList]): ...

@_attrs.frozen(kw_only=True)
class CSIDriverSpecArgs(_t.Args):
    attach_required: _t.Held[bool] = None
    fs_group_policy: _t.Held[str] = None
    node_allocatable_update_period_seconds: _t.Held[int] = None
    pod_info_on_mount: _t.Held[bool] = None
    prevent_pod_scheduling_if_missing: _t.Held[bool] = None
    requires_republish: _t.Held[bool] = None
    se_linux_mount: _t.Held[bool] = None
    service_account_token_in_secrets: _t.Held[bool] = None
    storage_capacity: _t.Held[bool] = None
    token_requests: _t.HeldList[TokenRequestArgs] = None
    volume_lifecycle_modes: _t.HeldList[str] = None

class _CSIDriverSpec_Keywords(TypedDict, total=False):
    attach_required: _t.One[bool]
    fs_group_policy: _t.One[str]
    node_allocatable_update_period_seconds: _t.One[int]
    pod_info_on_mount: _t.One[bool]
    prevent_pod_scheduling_if_missing: _t.One[bool]
    requires_republish: _t.One[bool]
    se_linux_mount: _t.One[bool]
    service_account_token_in_secrets: _t.One[bool]
    storage_capacity: _t.One[bool]
    token_requests: _t.Many[_TokenRequest_Value]
    volume_lifecycle_modes: _t.Many[str]

class CSIDriverSpecArgsBuilder(_t.Builder[CSIDriverSpecArgs]):
    def __init__(self, base: _CSIDriverSpec_Value = ..., /, **fields: Unpack[_CSIDriverSpec_Keywords]) -> None: ...
    def attach_required(self, value: _t.One[bool], /) -> Self: ...
    def fs_group_policy(self, value: _t.One[str], /) -> Self: ...
    def node_allocatable_update_period_seconds(self, value: _t.One[int], /) -> Self: ...
    def pod_info_on_mount(self, value: _t.One[bool], /) -> Self: ...
    def prevent_pod_scheduling_if_missing(self, value: _t.One[bool], /) -> Self: ...
    def requires_republish(self, value: _t.One[bool], /) -> Self: ...
    def se_linux_mount(self, value: _t.One[bool], /) -> Self: ...
    def service_account_token_in_secrets(self, value: _t.One[bool], /) -> Self: ...
    def storage_capacity(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def token_requests(self, /, **fields: Unpack[_TokenRequest_Keywords]) -> TokenRequestArgsBuilder: ...
    @_overload
    def token_requests(self, value: _t.Many[_TokenRequest_Value], /) -> Self: ...
    def volume_lifecycle_modes(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CSINodeArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["CSINode"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CSINodeSpecArgs] = None
    status: _t.Held[CSINodeStatusArgs] = None

class _CSINode_Own(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["CSINode"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_CSINodeSpec_Value]

class _CSINode_Keywords(_CSINode_Own, total=False):
    status: _t.One[_CSINodeStatus_Value]

class _CSINode_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CSINode"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_CSINodeSpec_Keywords]) -> CSINodeSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_CSINodeSpec_Value], /) -> Self: ...

class CSINodeArgsBuilder(_CSINode_Fields, _t.Builder[CSINodeArgs]):
    def __init__(self, base: _CSINode_Value = ..., /, **fields: Unpack[_CSINode_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_CSINodeStatus_Keywords]) -> CSINodeStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_CSINodeStatus_Value], /) -> Self: ...

class _CSINode_Factory(_t.Factory[_sdk.storage.v1.CSINode]):
    def __call__(self, name: str, args: _CSINode_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSINode_Own]) -> CSINodeResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CSINodePatchArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["CSINode"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CSINodeSpecArgs] = None

class CSINodePatchArgsBuilder(_CSINode_Fields, _t.Builder[CSINodePatchArgs]):
    def __init__(self, base: _CSINode_Value | CSINodePatchArgs | CSINodePatchArgsBuilder = ..., /, **fields: Unpack[_CSINode_Own]) -> None: ...

class _CSINodePatch_Factory(_t.Factory[_sdk.storage.v1.CSINodePatch]):
    def __call__(self, name: str, args: _CSINode_Value | CSINodePatchArgs | CSINodePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSINode_Own]) -> CSINodePatchResourceBuilder: ...

class CSINodeResourceBuilder(_CSINode_Fields, _t.ResourceBuilder[CSINodeArgs, _sdk.storage.v1.CSINode]): ...
class CSINodePatchResourceBuilder(_CSINode_Fields, _t.ResourceBuilder[CSINodePatchArgs, _sdk.storage.v1.CSINodePatch]): ...

@_attrs.frozen(kw_only=True)
class CSINodeDriverArgs(_t.Args):
    allocatable: _t.Held[VolumeNodeResourcesArgs] = None
    name: _t.Held[str] = None
    node_id: _t.Held[str] = None
    topology_keys: _t.HeldList[str] = None

class _CSINodeDriver_Keywords(TypedDict, total=False):
    allocatable: _t.One[_VolumeNodeResources_Value]
    name: _t.One[str]
    node_id: _t.One[str]
    topology_keys: _t.Many[str]

class CSINodeDriverArgsBuilder(_t.Builder[CSINodeDriverArgs]):
    def __init__(self, base: _CSINodeDriver_Value = ..., /, **fields: Unpack[_CSINodeDriver_Keywords]) -> None: ...
    @_overload
    def allocatable(self, /, **fields: Unpack[_VolumeNodeResources_Keywords]) -> VolumeNodeResourcesArgsBuilder: ...
    @_overload
    def allocatable(self, value: _t.One[_VolumeNodeResources_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def node_id(self, value: _t.One[str], /) -> Self: ...
    def topology_keys(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CSINodeListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    items: _t.HeldList[CSINodeArgs] = None
    kind: _t.Held[Literal["CSINodeList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CSINodeList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_CSINode_Value]
    kind: _t.One[Literal["CSINodeList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CSINodeList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_CSINode_Keywords]) -> CSINodeArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_CSINode_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CSINodeList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class CSINodeListArgsBuilder(_CSINodeList_Fields, _t.Builder[CSINodeListArgs]):
    def __init__(self, base: _CSINodeList_Value = ..., /, **fields: Unpack[_CSINodeList_Keywords]) -> None: ...

class _CSINodeList_Factory(_t.Factory[_sdk.storage.v1.CSINodeList]):
    def __call__(self, name: str, args: _CSINodeList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSINodeList_Keywords]) -> CSINodeListResourceBuilder: ...

class CSINodeListResourceBuilder(_CSINodeList_Fields, _t.ResourceBuilder[CSINodeListArgs, _sdk.storage.v1.CSINodeList]): ...

@_attrs.frozen(kw_only=True)
class CSINodeSpecArgs(_t.Args):
    drivers: _t.HeldList[CSINodeDriverArgs] = None

class _CSINodeSpec_Keywords(TypedDict, total=False):
    drivers: _t.Many[_CSINodeDriver_Value]

class CSINodeSpecArgsBuilder(_t.Builder[CSINodeSpecArgs]):
    def __init__(self, base: _CSINodeSpec_Value = ..., /, **fields: Unpack[_CSINodeSpec_Keywords]) -> None: ...
    @_overload
    def drivers(self, key: str | int = ..., /, **fields: Unpack[_CSINodeDriver_Keywords]) -> CSINodeDriverArgsBuilder: ...
    @_overload
    def drivers(self, value: _t.Many[_CSINodeDriver_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CSINodeStatusArgs(_t.Args):
    storage_health: _t.HeldList[StorageHealthArgs] = None

class _CSINodeStatus_Keywords(TypedDict, total=False):
    storage_health: _t.Many[_StorageHealth_Value]

class CSINodeStatusArgsBuilder(_t.Builder[CSINodeStatusArgs]):
    def __init__(self, base: _CSINodeStatus_Value = ..., /, **fields: Unpack[_CSINodeStatus_Keywords]) -> None: ...
    @_overload
    def storage_health(self, key: str | int = ..., /, **fields: Unpack[_StorageHealth_Keywords]) -> StorageHealthArgsBuilder: ...
    @_overload
    def storage_health(self, value: _t.Many[_StorageHealth_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CSIStorageCapacityArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    capacity: _t.Held[_t.Quantity] = None
    kind: _t.Held[Literal["CSIStorageCapacity"]] = None
    maximum_volume_size: _t.Held[_t.Quantity] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    node_topology: _t.Held[_meta_v1.LabelSelectorArgs] = None
    storage_class_name: _t.Held[str] = None

class _CSIStorageCapacity_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    capacity: _t.One[_t.Quantity]
    kind: _t.One[Literal["CSIStorageCapacity"] | _t.LateText]
    maximum_volume_size: _t.One[_t.Quantity]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    node_topology: _t.One[_meta_v1._LabelSelector_Value]
    storage_class_name: _t.One[str | _t.Ref[_sdk.storage.v1.StorageClass | _sdk.storage.v1beta1.StorageClass]]

class _CSIStorageCapacity_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def capacity(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CSIStorageCapacity"] | _t.LateText], /) -> Self: ...
    def maximum_volume_size(self, value: _t.One[_t.Quantity], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def node_topology(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def node_topology(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def storage_class_name(self, value: _t.One[str | _t.Ref[_sdk.storage.v1.StorageClass | _sdk.storage.v1beta1.StorageClass]], /) -> Self: ...

class CSIStorageCapacityArgsBuilder(_CSIStorageCapacity_Fields, _t.Builder[CSIStorageCapacityArgs]):
    def __init__(self, base: _CSIStorageCapacity_Value = ..., /, **fields: Unpack[_CSIStorageCapacity_Keywords]) -> None: ...

class _CSIStorageCapacity_Factory(_t.Factory[_sdk.storage.v1.CSIStorageCapacity]):
    def __call__(self, name: str, args: _CSIStorageCapacity_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSIStorageCapacity_Keywords]) -> CSIStorageCapacityResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CSIStorageCapacityPatchArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    capacity: _t.Held[_t.Quantity] = None
    kind: _t.Held[Literal["CSIStorageCapacity"]] = None
    maximum_volume_size: _t.Held[_t.Quantity] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    node_topology: _t.Held[_meta_v1.LabelSelectorArgs] = None
    storage_class_name: _t.Held[str] = None

class CSIStorageCapacityPatchArgsBuilder(_CSIStorageCapacity_Fields, _t.Builder[CSIStorageCapacityPatchArgs]):
    def __init__(self, base: _CSIStorageCapacity_Value | CSIStorageCapacityPatchArgs | CSIStorageCapacityPatchArgsBuilder = ..., /, **fields: Unpack[_CSIStorageCapacity_Keywords]) -> None: ...

class _CSIStorageCapacityPatch_Factory(_t.Factory[_sdk.storage.v1.CSIStorageCapacityPatch]):
    def __call__(self, name: str, args: _CSIStorageCapacity_Value | CSIStorageCapacityPatchArgs | CSIStorageCapacityPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSIStorageCapacity_Keywords]) -> CSIStorageCapacityPatchResourceBuilder: ...

class CSIStorageCapacityResourceBuilder(_CSIStorageCapacity_Fields, _t.ResourceBuilder[CSIStorageCapacityArgs, _sdk.storage.v1.CSIStorageCapacity]): ...
class CSIStorageCapacityPatchResourceBuilder(_CSIStorageCapacity_Fields, _t.ResourceBuilder[CSIStorageCapacityPatchArgs, _sdk.storage.v1.CSIStorageCapacityPatch]): ...

@_attrs.frozen(kw_only=True)
class CSIStorageCapacityListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    items: _t.HeldList[CSIStorageCapacityArgs] = None
    kind: _t.Held[Literal["CSIStorageCapacityList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CSIStorageCapacityList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_CSIStorageCapacity_Value]
    kind: _t.One[Literal["CSIStorageCapacityList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CSIStorageCapacityList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, key: str | int = ..., /, **fields: Unpack[_CSIStorageCapacity_Keywords]) -> CSIStorageCapacityArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_CSIStorageCapacity_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CSIStorageCapacityList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class CSIStorageCapacityListArgsBuilder(_CSIStorageCapacityList_Fields, _t.Builder[CSIStorageCapacityListArgs]):
    def __init__(self, base: _CSIStorageCapacityList_Value = ..., /, **fields: Unpack[_CSIStorageCapacityList_Keywords]) -> None: ...

class _CSIStorageCapacityList_Factory(_t.Factory[_sdk.storage.v1.CSIStorageCapacityList]):
    def __call__(self, name: str, args: _CSIStorageCapacityList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CSIStorageCapacityList_Keywords]) -> CSIStorageCapacityListResourceBuilder: ...

class CSIStorageCapacityListResourceBuilder(_CSIStorageCapacityList_Fields, _t.ResourceBuilder[CSIStorageCapacityListArgs, _sdk.storage.v1.CSIStorageCapacityList]): ...

@_attrs.frozen(kw_only=True)
class StorageClassArgs(_t.Args):
    allow_volume_expansion: _t.Held[bool] = None
    allowed_topologies: _t.HeldList[_core_v1.TopologySelectorTermArgs] = None
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["StorageClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    mount_options: _t.HeldList[str] = None
    parameters: _t.HeldMap[str] = None
    provisioner: _t.Held[str] = None
    reclaim_policy: _t.Held[Literal["Delete", "Recycle", "Retain"]] = None
    volume_binding_mode: _t.Held[Literal["Immediate", "WaitForFirstConsumer"]] = None

class _StorageClass_Keywords(TypedDict, total=False):
    allow_volume_expansion: _t.One[bool]
    allowed_topologies: _t.Many[_core_v1._TopologySelectorTerm_Value]
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["StorageClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    mount_options: _t.Many[str]
    parameters: _t.Entries[str]
    provisioner: _t.One[str]
    reclaim_policy: _t.One[Literal["Delete", "Recycle", "Retain"] | _t.LateText]
    volume_binding_mode: _t.One[Literal["Immediate", "WaitForFirstConsumer"] | _t.LateText]

class _StorageClass_Fields:
    def allow_volume_expansion(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def allowed_topologies(self, /, **fields: Unpack[_core_v1._TopologySelectorTerm_Keywords]) -> _core_v1.TopologySelectorTermArgsBuilder: ...
    @_overload
    def allowed_topologies(self, value: _t.Many[_core_v1._TopologySelectorTerm_Value], /) -> Self: ...
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["StorageClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def mount_options(self, *items: _t.Many[str]) -> Self: ...
    def parameters(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def provisioner(self, value: _t.One[str], /) -> Self: ...
    def reclaim_policy(self, value: _t.One[Literal["Delete", "Recycle", "Retain"] | _t.LateText], /) -> Self: ...
    def volume_binding_mode(self, value: _t.One[Literal["Immediate", "WaitForFirstConsumer"] | _t.LateText], /) -> Self: ...

class StorageClassArgsBuilder(_StorageClass_Fields, _t.Builder[StorageClassArgs]):
    def __init__(self, base: _StorageClass_Value = ..., /, **fields: Unpack[_StorageClass_Keywords]) -> None: ...

class _StorageClass_Factory(_t.Factory[_sdk.storage.v1.StorageClass]):
    def __call__(self, name: str, args: _StorageClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StorageClass_Keywords]) -> StorageClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class StorageClassPatchArgs(_t.Args):
    allow_volume_expansion: _t.Held[bool] = None
    allowed_topologies: _t.HeldList[_core_v1.TopologySelectorTermArgs] = None
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["StorageClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    mount_options: _t.HeldList[str] = None
    parameters: _t.HeldMap[str] = None
    provisioner: _t.Held[str] = None
    reclaim_policy: _t.Held[Literal["Delete", "Recycle", "Retain"]] = None
    volume_binding_mode: _t.Held[Literal["Immediate", "WaitForFirstConsumer"]] = None

class StorageClassPatchArgsBuilder(_StorageClass_Fields, _t.Builder[StorageClassPatchArgs]):
    def __init__(self, base: _StorageClass_Value | StorageClassPatchArgs | StorageClassPatchArgsBuilder = ..., /, **fields: Unpack[_StorageClass_Keywords]) -> None: ...

class _StorageClassPatch_Factory(_t.Factory[_sdk.storage.v1.StorageClassPatch]):
    def __call__(self, name: str, args: _StorageClass_Value | StorageClassPatchArgs | StorageClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StorageClass_Keywords]) -> StorageClassPatchResourceBuilder: ...

class StorageClassResourceBuilder(_StorageClass_Fields, _t.ResourceBuilder[StorageClassArgs, _sdk.storage.v1.StorageClass]): ...
class StorageClassPatchResourceBuilder(_StorageClass_Fields, _t.ResourceBuilder[StorageClassPatchArgs, _sdk.storage.v1.StorageClassPatch]): ...

@_attrs.frozen(kw_only=True)
class StorageClassListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    items: _t.HeldList[StorageClassArgs] = None
    kind: _t.Held[Literal["StorageClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _StorageClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_StorageClass_Value]
    kind: _t.One[Literal["StorageClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _StorageClassList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_StorageClass_Keywords]) -> StorageClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_StorageClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["StorageClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class StorageClassListArgsBuilder(_StorageClassList_Fields, _t.Builder[StorageClassListArgs]):
    def __init__(self, base: _StorageClassList_Value = ..., /, **fields: Unpack[_StorageClassList_Keywords]) -> None: ...

class _StorageClassList_Factory(_t.Factory[_sdk.storage.v1.StorageClassList]):
    def __call__(self, name: str, args: _StorageClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StorageClassList_Keywords]) -> StorageClassListResourceBuilder: ...

class StorageClassListResourceBuilder(_StorageClassList_Fields, _t.ResourceBuilder[StorageClassListArgs, _sdk.storage.v1.StorageClassList]): ...

@_attrs.frozen(kw_only=True)
class StorageHealthArgs(_t.Args):
    health_conditions: _t.HeldList[StorageHealthConditionArgs] = None
    name: _t.Held[str] = None

class _StorageHealth_Keywords(TypedDict, total=False):
    health_conditions: _t.Many[_StorageHealthCondition_Value]
    name: _t.One[str]

class StorageHealthArgsBuilder(_t.Builder[StorageHealthArgs]):
    def __init__(self, base: _StorageHealth_Value = ..., /, **fields: Unpack[_StorageHealth_Keywords]) -> None: ...
    @_overload
    def health_conditions(self, /, **fields: Unpack[_StorageHealthCondition_Keywords]) -> StorageHealthConditionArgsBuilder: ...
    @_overload
    def health_conditions(self, value: _t.Many[_StorageHealthCondition_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StorageHealthConditionArgs(_t.Args):
    access_mode: _t.Held[str] = None
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    volume_mode: _t.Held[str] = None

class _StorageHealthCondition_Keywords(TypedDict, total=False):
    access_mode: _t.One[str]
    last_transition_time: _t.One[str]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    volume_mode: _t.One[str]

class StorageHealthConditionArgsBuilder(_t.Builder[StorageHealthConditionArgs]):
    def __init__(self, base: _StorageHealthCondition_Value = ..., /, **fields: Unpack[_StorageHealthCondition_Keywords]) -> None: ...
    def access_mode(self, value: _t.One[str], /) -> Self: ...
    def last_transition_time(self, value: _t.One[str], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def volume_mode(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TokenRequestArgs(_t.Args):
    audience: _t.Held[str] = None
    expiration_seconds: _t.Held[int] = None

class _TokenRequest_Keywords(TypedDict, total=False):
    audience: _t.One[str]
    expiration_seconds: _t.One[int]

class TokenRequestArgsBuilder(_t.Builder[TokenRequestArgs]):
    def __init__(self, base: _TokenRequest_Value = ..., /, **fields: Unpack[_TokenRequest_Keywords]) -> None: ...
    def audience(self, value: _t.One[str], /) -> Self: ...
    def expiration_seconds(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["VolumeAttachment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[VolumeAttachmentSpecArgs] = None
    status: _t.Held[VolumeAttachmentStatusArgs] = None

class _VolumeAttachment_Own(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["VolumeAttachment"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_VolumeAttachmentSpec_Value]

class _VolumeAttachment_Keywords(_VolumeAttachment_Own, total=False):
    status: _t.One[_VolumeAttachmentStatus_Value]

class _VolumeAttachment_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttachment"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_VolumeAttachmentSpec_Keywords]) -> VolumeAttachmentSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_VolumeAttachmentSpec_Value], /) -> Self: ...

class VolumeAttachmentArgsBuilder(_VolumeAttachment_Fields, _t.Builder[VolumeAttachmentArgs]):
    def __init__(self, base: _VolumeAttachment_Value = ..., /, **fields: Unpack[_VolumeAttachment_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_VolumeAttachmentStatus_Keywords]) -> VolumeAttachmentStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_VolumeAttachmentStatus_Value], /) -> Self: ...

class _VolumeAttachment_Factory(_t.Factory[_sdk.storage.v1.VolumeAttachment]):
    def __call__(self, name: str, args: _VolumeAttachment_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttachment_Own]) -> VolumeAttachmentResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentPatchArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    kind: _t.Held[Literal["VolumeAttachment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[VolumeAttachmentSpecArgs] = None

class VolumeAttachmentPatchArgsBuilder(_VolumeAttachment_Fields, _t.Builder[VolumeAttachmentPatchArgs]):
    def __init__(self, base: _VolumeAttachment_Value | VolumeAttachmentPatchArgs | VolumeAttachmentPatchArgsBuilder = ..., /, **fields: Unpack[_VolumeAttachment_Own]) -> None: ...

class _VolumeAttachmentPatch_Factory(_t.Factory[_sdk.storage.v1.VolumeAttachmentPatch]):
    def __call__(self, name: str, args: _VolumeAttachment_Value | VolumeAttachmentPatchArgs | VolumeAttachmentPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttachment_Own]) -> VolumeAttachmentPatchResourceBuilder: ...

class VolumeAttachmentResourceBuilder(_VolumeAttachment_Fields, _t.ResourceBuilder[VolumeAttachmentArgs, _sdk.storage.v1.VolumeAttachment]): ...
class VolumeAttachmentPatchResourceBuilder(_VolumeAttachment_Fields, _t.ResourceBuilder[VolumeAttachmentPatchArgs, _sdk.storage.v1.VolumeAttachmentPatch]): ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    items: _t.HeldList[VolumeAttachmentArgs] = None
    kind: _t.Held[Literal["VolumeAttachmentList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _VolumeAttachmentList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_VolumeAttachment_Value]
    kind: _t.One[Literal["VolumeAttachmentList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _VolumeAttachmentList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_VolumeAttachment_Keywords]) -> VolumeAttachmentArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_VolumeAttachment_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttachmentList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class VolumeAttachmentListArgsBuilder(_VolumeAttachmentList_Fields, _t.Builder[VolumeAttachmentListArgs]):
    def __init__(self, base: _VolumeAttachmentList_Value = ..., /, **fields: Unpack[_VolumeAttachmentList_Keywords]) -> None: ...

class _VolumeAttachmentList_Factory(_t.Factory[_sdk.storage.v1.VolumeAttachmentList]):
    def __call__(self, name: str, args: _VolumeAttachmentList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttachmentList_Keywords]) -> VolumeAttachmentListResourceBuilder: ...

class VolumeAttachmentListResourceBuilder(_VolumeAttachmentList_Fields, _t.ResourceBuilder[VolumeAttachmentListArgs, _sdk.storage.v1.VolumeAttachmentList]): ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentSourceArgs(_t.Args):
    inline_volume_spec: _t.Held[_core_v1.PersistentVolumeSpecArgs] = None
    persistent_volume_name: _t.Held[str] = None

class _VolumeAttachmentSource_Keywords(TypedDict, total=False):
    inline_volume_spec: _t.One[_core_v1._PersistentVolumeSpec_Value]
    persistent_volume_name: _t.One[str]

class VolumeAttachmentSourceArgsBuilder(_t.Builder[VolumeAttachmentSourceArgs]):
    def __init__(self, base: _VolumeAttachmentSource_Value = ..., /, **fields: Unpack[_VolumeAttachmentSource_Keywords]) -> None: ...
    @_overload
    def inline_volume_spec(self, /, **fields: Unpack[_core_v1._PersistentVolumeSpec_Keywords]) -> _core_v1.PersistentVolumeSpecArgsBuilder: ...
    @_overload
    def inline_volume_spec(self, value: _t.One[_core_v1._PersistentVolumeSpec_Value], /) -> Self: ...
    def persistent_volume_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentSpecArgs(_t.Args):
    attacher: _t.Held[str] = None
    node_name: _t.Held[str] = None
    source: _t.Held[VolumeAttachmentSourceArgs] = None

class _VolumeAttachmentSpec_Keywords(TypedDict, total=False):
    attacher: _t.One[str]
    node_name: _t.One[str]
    source: _t.One[_VolumeAttachmentSource_Value]

class VolumeAttachmentSpecArgsBuilder(_t.Builder[VolumeAttachmentSpecArgs]):
    def __init__(self, base: _VolumeAttachmentSpec_Value = ..., /, **fields: Unpack[_VolumeAttachmentSpec_Keywords]) -> None: ...
    def attacher(self, value: _t.One[str], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def source(self, /, **fields: Unpack[_VolumeAttachmentSource_Keywords]) -> VolumeAttachmentSourceArgsBuilder: ...
    @_overload
    def source(self, value: _t.One[_VolumeAttachmentSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentStatusArgs(_t.Args):
    attach_error: _t.Held[VolumeErrorArgs] = None
    attached: _t.Held[bool] = None
    attachment_metadata: _t.HeldMap[str] = None
    detach_error: _t.Held[VolumeErrorArgs] = None

class _VolumeAttachmentStatus_Keywords(TypedDict, total=False):
    attach_error: _t.One[_VolumeError_Value]
    attached: _t.One[bool]
    attachment_metadata: _t.Entries[str]
    detach_error: _t.One[_VolumeError_Value]

class VolumeAttachmentStatusArgsBuilder(_t.Builder[VolumeAttachmentStatusArgs]):
    def __init__(self, base: _VolumeAttachmentStatus_Value = ..., /, **fields: Unpack[_VolumeAttachmentStatus_Keywords]) -> None: ...
    @_overload
    def attach_error(self, /, **fields: Unpack[_VolumeError_Keywords]) -> VolumeErrorArgsBuilder: ...
    @_overload
    def attach_error(self, value: _t.One[_VolumeError_Value], /) -> Self: ...
    def attached(self, value: _t.One[bool], /) -> Self: ...
    def attachment_metadata(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def detach_error(self, /, **fields: Unpack[_VolumeError_Keywords]) -> VolumeErrorArgsBuilder: ...
    @_overload
    def detach_error(self, value: _t.One[_VolumeError_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeAttributesClassArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["VolumeAttributesClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters: _t.HeldMap[str] = None

class _VolumeAttributesClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    driver_name: _t.One[str]
    kind: _t.One[Literal["VolumeAttributesClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    parameters: _t.Entries[str]

class _VolumeAttributesClass_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttributesClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def parameters(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...

class VolumeAttributesClassArgsBuilder(_VolumeAttributesClass_Fields, _t.Builder[VolumeAttributesClassArgs]):
    def __init__(self, base: _VolumeAttributesClass_Value = ..., /, **fields: Unpack[_VolumeAttributesClass_Keywords]) -> None: ...

class _VolumeAttributesClass_Factory(_t.Factory[_sdk.storage.v1.VolumeAttributesClass]):
    def __call__(self, name: str, args: _VolumeAttributesClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttributesClass_Keywords]) -> VolumeAttributesClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class VolumeAttributesClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["VolumeAttributesClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters: _t.HeldMap[str] = None

class VolumeAttributesClassPatchArgsBuilder(_VolumeAttributesClass_Fields, _t.Builder[VolumeAttributesClassPatchArgs]):
    def __init__(self, base: _VolumeAttributesClass_Value | VolumeAttributesClassPatchArgs | VolumeAttributesClassPatchArgsBuilder = ..., /, **fields: Unpack[_VolumeAttributesClass_Keywords]) -> None: ...

class _VolumeAttributesClassPatch_Factory(_t.Factory[_sdk.storage.v1.VolumeAttributesClassPatch]):
    def __call__(self, name: str, args: _VolumeAttributesClass_Value | VolumeAttributesClassPatchArgs | VolumeAttributesClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttributesClass_Keywords]) -> VolumeAttributesClassPatchResourceBuilder: ...

class VolumeAttributesClassResourceBuilder(_VolumeAttributesClass_Fields, _t.ResourceBuilder[VolumeAttributesClassArgs, _sdk.storage.v1.VolumeAttributesClass]): ...
class VolumeAttributesClassPatchResourceBuilder(_VolumeAttributesClass_Fields, _t.ResourceBuilder[VolumeAttributesClassPatchArgs, _sdk.storage.v1.VolumeAttributesClassPatch]): ...

@_attrs.frozen(kw_only=True)
class VolumeAttributesClassListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1"]] = None
    items: _t.HeldList[VolumeAttributesClassArgs] = None
    kind: _t.Held[Literal["VolumeAttributesClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _VolumeAttributesClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_VolumeAttributesClass_Value]
    kind: _t.One[Literal["VolumeAttributesClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _VolumeAttributesClassList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_VolumeAttributesClass_Keywords]) -> VolumeAttributesClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_VolumeAttributesClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttributesClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class VolumeAttributesClassListArgsBuilder(_VolumeAttributesClassList_Fields, _t.Builder[VolumeAttributesClassListArgs]):
    def __init__(self, base: _VolumeAttributesClassList_Value = ..., /, **fields: Unpack[_VolumeAttributesClassList_Keywords]) -> None: ...

class _VolumeAttributesClassList_Factory(_t.Factory[_sdk.storage.v1.VolumeAttributesClassList]):
    def __call__(self, name: str, args: _VolumeAttributesClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttributesClassList_Keywords]) -> VolumeAttributesClassListResourceBuilder: ...

class VolumeAttributesClassListResourceBuilder(_VolumeAttributesClassList_Fields, _t.ResourceBuilder[VolumeAttributesClassListArgs, _sdk.storage.v1.VolumeAttributesClassList]): ...

@_attrs.frozen(kw_only=True)
class VolumeErrorArgs(_t.Args):
    error_code: _t.Held[int] = None
    message: _t.Held[str] = None
    time: _t.Held[str] = None

class _VolumeError_Keywords(TypedDict, total=False):
    error_code: _t.One[int]
    message: _t.One[str]
    time: _t.One[_t.Time]

class VolumeErrorArgsBuilder(_t.Builder[VolumeErrorArgs]):
    def __init__(self, base: _VolumeError_Value = ..., /, **fields: Unpack[_VolumeError_Keywords]) -> None: ...
    def error_code(self, value: _t.One[int], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def time(self, value: _t.One[_t.Time], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeNodeResourcesArgs(_t.Args):
    count: _t.Held[int] = None

class _VolumeNodeResources_Keywords(TypedDict, total=False):
    count: _t.One[int]

class VolumeNodeResourcesArgsBuilder(_t.Builder[VolumeNodeResourcesArgs]):
    def __init__(self, base: _VolumeNodeResources_Value = ..., /, **fields: Unpack[_VolumeNodeResources_Keywords]) -> None: ...
    def count(self, value: _t.One[int], /) -> Self: ...

_CSIDriver_Value: TypeAlias = CSIDriverArgs | CSIDriverArgsBuilder | _t.Data | _sdk.storage.v1.CSIDriverArgs | _sdk.storage.v1.CSIDriverPatchArgs | _sdk.storage.v1.CSIDriverInitArgs
_CSIDriverList_Value: TypeAlias = CSIDriverListArgs | CSIDriverListArgsBuilder | _t.Data | _sdk.storage.v1.CSIDriverListArgs
_CSIDriverSpec_Value: TypeAlias = CSIDriverSpecArgs | CSIDriverSpecArgsBuilder | _t.Data | _sdk.storage.v1.CSIDriverSpecArgs | _sdk.storage.v1.CSIDriverSpecPatchArgs
_CSINode_Value: TypeAlias = CSINodeArgs | CSINodeArgsBuilder | _t.Data | _sdk.storage.v1.CSINodeArgs | _sdk.storage.v1.CSINodePatchArgs | _sdk.storage.v1.CSINodeInitArgs
_CSINodeDriver_Value: TypeAlias = CSINodeDriverArgs | CSINodeDriverArgsBuilder | _t.Data | _sdk.storage.v1.CSINodeDriverArgs | _sdk.storage.v1.CSINodeDriverPatchArgs
_CSINodeList_Value: TypeAlias = CSINodeListArgs | CSINodeListArgsBuilder | _t.Data | _sdk.storage.v1.CSINodeListArgs
_CSINodeSpec_Value: TypeAlias = CSINodeSpecArgs | CSINodeSpecArgsBuilder | _t.Data | _sdk.storage.v1.CSINodeSpecArgs | _sdk.storage.v1.CSINodeSpecPatchArgs
_CSINodeStatus_Value: TypeAlias = CSINodeStatusArgs | CSINodeStatusArgsBuilder | _t.Data | _sdk.storage.v1.CSINodeStatusArgs
_CSIStorageCapacity_Value: TypeAlias = CSIStorageCapacityArgs | CSIStorageCapacityArgsBuilder | _t.Data | _sdk.storage.v1.CSIStorageCapacityArgs | _sdk.storage.v1.CSIStorageCapacityPatchArgs | _sdk.storage.v1.CSIStorageCapacityInitArgs
_CSIStorageCapacityList_Value: TypeAlias = CSIStorageCapacityListArgs | CSIStorageCapacityListArgsBuilder | _t.Data | _sdk.storage.v1.CSIStorageCapacityListArgs
_StorageClass_Value: TypeAlias = StorageClassArgs | StorageClassArgsBuilder | _t.Data | _sdk.storage.v1.StorageClassArgs | _sdk.storage.v1.StorageClassPatchArgs | _sdk.storage.v1.StorageClassInitArgs
_StorageClassList_Value: TypeAlias = StorageClassListArgs | StorageClassListArgsBuilder | _t.Data | _sdk.storage.v1.StorageClassListArgs
_StorageHealth_Value: TypeAlias = StorageHealthArgs | StorageHealthArgsBuilder | _t.Data | _sdk.storage.v1.StorageHealthArgs
_StorageHealthCondition_Value: TypeAlias = StorageHealthConditionArgs | StorageHealthConditionArgsBuilder | _t.Data | _sdk.storage.v1.StorageHealthConditionArgs
_TokenRequest_Value: TypeAlias = TokenRequestArgs | TokenRequestArgsBuilder | _t.Data | _sdk.storage.v1.TokenRequestArgs | _sdk.storage.v1.TokenRequestPatchArgs
_VolumeAttachment_Value: TypeAlias = VolumeAttachmentArgs | VolumeAttachmentArgsBuilder | _t.Data | _sdk.storage.v1.VolumeAttachmentArgs | _sdk.storage.v1.VolumeAttachmentPatchArgs | _sdk.storage.v1.VolumeAttachmentInitArgs
_VolumeAttachmentList_Value: TypeAlias = VolumeAttachmentListArgs | VolumeAttachmentListArgsBuilder | _t.Data | _sdk.storage.v1.VolumeAttachmentListArgs
_VolumeAttachmentSource_Value: TypeAlias = VolumeAttachmentSourceArgs | VolumeAttachmentSourceArgsBuilder | _t.Data | _sdk.storage.v1.VolumeAttachmentSourceArgs | _sdk.storage.v1.VolumeAttachmentSourcePatchArgs
_VolumeAttachmentSpec_Value: TypeAlias = VolumeAttachmentSpecArgs | VolumeAttachmentSpecArgsBuilder | _t.Data | _sdk.storage.v1.VolumeAttachmentSpecArgs | _sdk.storage.v1.VolumeAttachmentSpecPatchArgs
_VolumeAttachmentStatus_Value: TypeAlias = VolumeAttachmentStatusArgs | VolumeAttachmentStatusArgsBuilder | _t.Data | _sdk.storage.v1.VolumeAttachmentStatusArgs
_VolumeAttributesClass_Value: TypeAlias = VolumeAttributesClassArgs | VolumeAttributesClassArgsBuilder | _t.Data | _sdk.storage.v1.VolumeAttributesClassArgs | _sdk.storage.v1.VolumeAttributesClassPatchArgs | _sdk.storage.v1.VolumeAttributesClassInitArgs
_VolumeAttributesClassList_Value: TypeAlias = VolumeAttributesClassListArgs | VolumeAttributesClassListArgsBuilder | _t.Data | _sdk.storage.v1.VolumeAttributesClassListArgs
_VolumeError_Value: TypeAlias = VolumeErrorArgs | VolumeErrorArgsBuilder | _t.Data | _sdk.storage.v1.VolumeErrorArgs
_VolumeNodeResources_Value: TypeAlias = VolumeNodeResourcesArgs | VolumeNodeResourcesArgsBuilder | _t.Data | _sdk.storage.v1.VolumeNodeResourcesArgs | _sdk.storage.v1.VolumeNodeResourcesPatchArgs

csi_driver: _CSIDriver_Factory
csi_driver_list: _CSIDriverList_Factory
csi_driver_patch: _CSIDriverPatch_Factory
csi_node: _CSINode_Factory
csi_node_list: _CSINodeList_Factory
csi_node_patch: _CSINodePatch_Factory
csi_storage_capacity: _CSIStorageCapacity_Factory
csi_storage_capacity_list: _CSIStorageCapacityList_Factory
csi_storage_capacity_patch: _CSIStorageCapacityPatch_Factory
storage_class: _StorageClass_Factory
storage_class_list: _StorageClassList_Factory
storage_class_patch: _StorageClassPatch_Factory
volume_attachment: _VolumeAttachment_Factory
volume_attachment_list: _VolumeAttachmentList_Factory
volume_attachment_patch: _VolumeAttachmentPatch_Factory
volume_attributes_class: _VolumeAttributesClass_Factory
volume_attributes_class_list: _VolumeAttributesClassList_Factory
volume_attributes_class_patch: _VolumeAttributesClassPatch_Factory
