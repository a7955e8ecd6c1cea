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

class _CustomResource_Factory(_t.CustomFactory[_CustomResource_Resource]):
    def __call__(self, name: str, /, api_version: str, kind: str, args: _CustomResource_Value = ..., *, namespaced: bool = True, opts: _t.Options = ..., **fields: Unpack[_CustomResource_Keywords]) -> CustomResourceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CustomResourcePatchArgs(_t.Args):
    api_version: _t.Held[str] = None
    kind: _t.Held[str] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: Any = None

class CustomResourcePatchArgsBuilder(_CustomResource_Fields, _t.Builder[CustomResourcePatchArgs]):
    def __init__(self, base: _CustomResource_Value | CustomResourcePatchArgs | CustomResourcePatchArgsBuilder = ..., /, **fields: Unpack[_CustomResource_Keywords]) -> None: ...

class _CustomResourcePatch_Factory(_t.CustomFactory[_CustomResourcePatch_Resource]):
    def __call__(self, name: str, /, api_version: str, kind: str, args: _CustomResource_Value | CustomResourcePatchArgs | CustomResourcePatchArgsBuilder = ..., *, namespaced: bool = True, opts: _t.Options = ..., **fields: Unpack[_CustomResource_Keywords]) -> CustomResourcePatchResourceBuilder: ...

class CustomResourceResourceBuilder(_CustomResource_Fields, _t.ResourceBuilder[CustomResourceArgs, _CustomResource_Resource]): ...
class CustomResourcePatchResourceBuilder(_CustomResource_Fields, _t.ResourceBuilder[CustomResourcePatchArgs, _CustomResourcePatch_Resource]): ...

class _CustomResource_Resource(_sdk.apiextensions.CustomResource):
    status: _t.Out[Any]
    metadata: _ObjectMeta_Lifted
    spec: _t.Out[Any]

class _CustomResourcePatch_Resource(_sdk.apiextensions.CustomResourcePatch):
    status: _t.Out[Any]
    metadata: _ObjectMeta_Lifted
    spec: _t.Out[Any]

class _ObjectMeta_Output(_t.Fields):
    annotations: _t.OutMap[str]
    cluster_name: str | None
    creation_timestamp: str | None
    deletion_grace_period_seconds: int | None
    deletion_timestamp: str | None
    finalizers: _t.OutList[str]
    generate_name: str | None
    generation: int | None
    labels: _t.OutMap[str]
    managed_fields: _t.OutList[_ManagedFieldsEntry_Output]
    name: str | None
    namespace: str | None
    owner_references: _t.OutList[_OwnerReference_Output]
    resource_version: str | None
    self_link: str | None
    uid: str | None

class _ObjectMeta_Lifted(_t.Lifted[_ObjectMeta_Output]):
    annotations: _t.Out[_t.OutMap[str]]
    cluster_name: _t.Out[str | None]
    creation_timestamp: _t.Out[str | None]
    deletion_grace_period_seconds: _t.Out[int | None]
    deletion_timestamp: _t.Out[str | None]
    finalizers: _t.Out[_t.OutList[str]]
    generate_name: _t.Out[str | None]
    generation: _t.Out[int | None]
    labels: _t.Out[_t.OutMap[str]]
    managed_fields: _t.LiftedItems[_t.OutList[_ManagedFieldsEntry_Output], _ManagedFieldsEntry_Lifted]
    name: _t.Out[str | None]
    namespace: _t.Out[str | None]
    owner_references: _t.LiftedItems[_t.OutList[_OwnerReference_Output], _OwnerReference_Lifted]
    resource_version: _t.Out[str | None]
    self_link: _t.Out[str | None]
    uid: _t.Out[str | None]

class _ManagedFieldsEntry_Output(_t.Fields):
    api_version: str | None
    fields_type: str | None
    fields_v1: Any
    manager: str | None
    operation: str | None
    subresource: str | None
    time: str | None

class _ManagedFieldsEntry_Lifted(_t.Lifted[_ManagedFieldsEntry_Output]):
    api_version: _t.Out[str | None]
    fields_type: _t.Out[str | None]
    fields_v1: _t.Out[Any]
    manager: _t.Out[str | None]
    operation: _t.Out[str | None]
    subresource: _t.Out[str | None]
    time: _t.Out[str | None]

class _OwnerReference_Output(_t.Fields):
    api_version: str
    block_owner_deletion: bool | None
    controller: bool | None
    kind: str
    name: str
    uid: str

class _OwnerReference_Lifted(_t.Lifted[_OwnerReference_Output]):
    api_version: _t.Out[str]
    block_owner_deletion: _t.Out[bool | None]
    controller: _t.Out[bool | None]
    kind: _t.Out[str]
    name: _t.Out[str]
    uid: _t.Out[str]

_CustomResource_Value: TypeAlias = CustomResourceArgs | CustomResourceArgsBuilder | _t.Data

custom_resource: _CustomResource_Factory
custom_resource_patch: _CustomResourcePatch_Factory
