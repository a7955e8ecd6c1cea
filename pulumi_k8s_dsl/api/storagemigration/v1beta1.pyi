# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class StorageVersionMigrationArgs(_t.Args):
    api_version: _t.Held[Literal["storagemigration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["StorageVersionMigration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[StorageVersionMigrationSpecArgs] = None
    status: _t.Held[StorageVersionMigrationStatusArgs] = None

class _StorageVersionMigration_Own(TypedDict, total=False):
    api_version: _t.One[Literal["storagemigration.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["StorageVersionMigration"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_StorageVersionMigrationSpec_Value]

class _StorageVersionMigration_Keywords(_StorageVersionMigration_Own, total=False):
    status: _t.One[_StorageVersionMigrationStatus_Value]

class _StorageVersionMigration_Fields:
    def api_version(self, value: _t.One[Literal["storagemigration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["StorageVersionMigration"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_StorageVersionMigrationSpec_Keywords]) -> StorageVersionMigrationSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_StorageVersionMigrationSpec_Value], /) -> Self: ...

class StorageVersionMigrationArgsBuilder(_StorageVersionMigration_Fields, _t.Builder[StorageVersionMigrationArgs]):
    def __init__(self, base: _StorageVersionMigration_Value = ..., /, **fields: Unpack[_StorageVersionMigration_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_StorageVersionMigrationStatus_Keywords]) -> StorageVersionMigrationStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_StorageVersionMigrationStatus_Value], /) -> Self: ...

class _StorageVersionMigration_Factory(_t.Factory[_sdk.storagemigration.v1beta1.StorageVersionMigration]):
    def __call__(self, name: str, args: _StorageVersionMigration_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StorageVersionMigration_Own]) -> StorageVersionMigrationResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class StorageVersionMigrationPatchArgs(_t.Args):
    api_version: _t.Held[Literal["storagemigration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["StorageVersionMigration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[StorageVersionMigrationSpecArgs] = None

class StorageVersionMigrationPatchArgsBuilder(_StorageVersionMigration_Fields, _t.Builder[StorageVersionMigrationPatchArgs]):
    def __init__(self, base: _StorageVersionMigration_Value | StorageVersionMigrationPatchArgs | StorageVersionMigrationPatchArgsBuilder = ..., /, **fields: Unpack[_StorageVersionMigration_Own]) -> None: ...

class _StorageVersionMigrationPatch_Factory(_t.Factory[_sdk.storagemigration.v1beta1.StorageVersionMigrationPatch]):
    def __call__(self, name: str, args: _StorageVersionMigration_Value | StorageVersionMigrationPatchArgs | StorageVersionMigrationPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StorageVersionMigration_Own]) -> StorageVersionMigrationPatchResourceBuilder: ...

class StorageVersionMigrationResourceBuilder(_StorageVersionMigration_Fields, _t.ResourceBuilder[StorageVersionMigrationArgs, _sdk.storagemigration.v1beta1.StorageVersionMigration]): ...
class StorageVersionMigrationPatchResourceBuilder(_StorageVersionMigration_Fields, _t.ResourceBuilder[StorageVersionMigrationPatchArgs, _sdk.storagemigration.v1beta1.StorageVersionMigrationPatch]): ...

@_attrs.frozen(kw_only=True)
class StorageVersionMigrationListArgs(_t.Args):
    api_version: _t.Held[Literal["storagemigration.k8s.io/v1beta1"]] = None
    items: _t.HeldList[StorageVersionMigrationArgs] = None
    kind: _t.Held[Literal["StorageVersionMigrationList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _StorageVersionMigrationList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storagemigration.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_StorageVersionMigration_Value]
    kind: _t.One[Literal["StorageVersionMigrationList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _StorageVersionMigrationList_Fields:
    def api_version(self, value: _t.One[Literal["storagemigration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, key: str | int = ..., /, **fields: Unpack[_StorageVersionMigration_Keywords]) -> StorageVersionMigrationArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_StorageVersionMigration_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["StorageVersionMigrationList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class StorageVersionMigrationListArgsBuilder(_StorageVersionMigrationList_Fields, _t.Builder[StorageVersionMigrationListArgs]):
    def __init__(self, base: _StorageVersionMigrationList_Value = ..., /, **fields: Unpack[_StorageVersionMigrationList_Keywords]) -> None: ...

class _StorageVersionMigrationList_Factory(_t.Factory[_sdk.storagemigration.v1beta1.StorageVersionMigrationList]):
    def __call__(self, name: str, args: _StorageVersionMigrationList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_StorageVersionMigrationList_Keywords]) -> StorageVersionMigrationListResourceBuilder: ...

class StorageVersionMigrationListResourceBuilder(_StorageVersionMigrationList_Fields, _t.ResourceBuilder[StorageVersionMigrationListArgs, _sdk.storagemigration.v1beta1.StorageVersionMigrationList]): ...

@_attrs.frozen(kw_only=True)
class StorageVersionMigrationSpecArgs(_t.Args):
    resource: _t.Held[_meta_v1.GroupResourceArgs] = None

class _StorageVersionMigrationSpec_Keywords(TypedDict, total=False):
    resource: _t.One[_meta_v1._GroupResource_Value]

class StorageVersionMigrationSpecArgsBuilder(_t.Builder[StorageVersionMigrationSpecArgs]):
    def __init__(self, base: _StorageVersionMigrationSpec_Value = ..., /, **fields: Unpack[_StorageVersionMigrationSpec_Keywords]) -> None: ...
    @_overload
    def resource(self, /, **fields: Unpack[_meta_v1._GroupResource_Keywords]) -> _meta_v1.GroupResourceArgsBuilder: ...
    @_overload
    def resource(self, value: _t.One[_meta_v1._GroupResource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StorageVersionMigrationStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    resource_version: _t.Held[str] = None

class _StorageVersionMigrationStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    resource_version: _t.One[str]

class StorageVersionMigrationStatusArgsBuilder(_t.Builder[StorageVersionMigrationStatusArgs]):
    def __init__(self, base: _StorageVersionMigrationStatus_Value = ..., /, **fields: Unpack[_StorageVersionMigrationStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def resource_version(self, value: _t.One[str], /) -> Self: ...

_StorageVersionMigration_Value: TypeAlias = StorageVersionMigrationArgs | StorageVersionMigrationArgsBuilder | _t.Data | _sdk.storagemigration.v1beta1.StorageVersionMigrationArgs | _sdk.storagemigration.v1beta1.StorageVersionMigrationPatchArgs | _sdk.storagemigration.v1beta1.StorageVersionMigrationInitArgs
_StorageVersionMigrationList_Value: TypeAlias = StorageVersionMigrationListArgs | StorageVersionMigrationListArgsBuilder | _t.Data | _sdk.storagemigration.v1beta1.StorageVersionMigrationListArgs
_StorageVersionMigrationSpec_Value: TypeAlias = StorageVersionMigrationSpecArgs | StorageVersionMigrationSpecArgsBuilder | _t.Data | _sdk.storagemigration.v1beta1.StorageVersionMigrationSpecArgs | _sdk.storagemigration.v1beta1.StorageVersionMigrationSpecPatchArgs
_StorageVersionMigrationStatus_Value: TypeAlias = StorageVersionMigrationStatusArgs | StorageVersionMigrationStatusArgsBuilder | _t.Data | _sdk.storagemigration.v1beta1.StorageVersionMigrationStatusArgs

storage_version_migration: _StorageVersionMigration_Factory
storage_version_migration_list: _StorageVersionMigrationList_Factory
storage_version_migration_patch: _StorageVersionMigrationPatch_Factory
