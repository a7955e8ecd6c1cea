# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Any, Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t

@_attrs.frozen(kw_only=True)
class ConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    observed_generation: _t.Held[int] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _Condition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    observed_generation: _t.One[int]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class ConditionArgsBuilder(_t.Builder[ConditionArgs]):
    def __init__(self, base: _Condition_Value = ..., /, **fields: Unpack[_Condition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class GroupResourceArgs(_t.Args):
    group: _t.Held[str] = None
    resource: _t.Held[str] = None

class _GroupResource_Keywords(TypedDict, total=False):
    group: _t.One[str]
    resource: _t.One[str]

class GroupResourceArgsBuilder(_t.Builder[GroupResourceArgs]):
    def __init__(self, base: _GroupResource_Value = ..., /, **fields: Unpack[_GroupResource_Keywords]) -> None: ...
    def group(self, value: _t.One[str], /) -> Self: ...
    def resource(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LabelSelectorArgs(_t.Args):
    match_expressions: _t.HeldList[LabelSelectorRequirementArgs] = None
    match_labels: _t.HeldMap[str] = None

class _LabelSelector_Keywords(TypedDict, total=False):
    match_expressions: _t.Many[_LabelSelectorRequirement_Value]
    match_labels: _t.Entries[str]

class LabelSelectorArgsBuilder(_t.Builder[LabelSelectorArgs]):
    def __init__(self, base: _LabelSelector_Value = ..., /, **fields: Unpack[_LabelSelector_Keywords]) -> None: ...
    @_overload
    def match_expressions(self, /, **fields: Unpack[_LabelSelectorRequirement_Keywords]) -> LabelSelectorRequirementArgsBuilder: ...
    @_overload
    def match_expressions(self, value: _t.Many[_LabelSelectorRequirement_Value], /) -> Self: ...
    def match_labels(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class LabelSelectorRequirementArgs(_t.Args):
    key: _t.Held[str] = None
    operator: _t.Held[str] = None
    values: _t.HeldList[str] = None

class _LabelSelectorRequirement_Keywords(TypedDict, total=False):
    key: _t.One[str]
    operator: _t.One[str]
    values: _t.Many[str]

class LabelSelectorRequirementArgsBuilder(_t.Builder[LabelSelectorRequirementArgs]):
    def __init__(self, base: _LabelSelectorRequirement_Value = ..., /, **fields: Unpack[_LabelSelectorRequirement_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def operator(self, value: _t.One[str], /) -> Self: ...
    def values(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ListMetaArgs(_t.Args):
    continue_: _t.Held[str] = None
    remaining_item_count: _t.Held[int] = None
    resource_version: _t.Held[str] = None
    self_link: _t.Held[str] = None
    shard_info: _t.Held[ShardInfoArgs] = None

class _ListMeta_Keywords(TypedDict, total=False):
    continue_: _t.One[str]
    remaining_item_count: _t.One[int]
    resource_version: _t.One[str]
    self_link: _t.One[str]
    shard_info: _t.One[_ShardInfo_Value]

class ListMetaArgsBuilder(_t.Builder[ListMetaArgs]):
    def __init__(self, base: _ListMeta_Value = ..., /, **fields: Unpack[_ListMeta_Keywords]) -> None: ...
    def continue_(self, value: _t.One[str], /) -> Self: ...
    def remaining_item_count(self, value: _t.One[int], /) -> Self: ...
    def resource_version(self, value: _t.One[str], /) -> Self: ...
    def self_link(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def shard_info(self, /, **fields: Unpack[_ShardInfo_Keywords]) -> ShardInfoArgsBuilder: ...
    @_overload
    def shard_info(self, value: _t.One[_ShardInfo_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ManagedFieldsEntryArgs(_t.Args):
    api_version: _t.Held[str] = None
    fields_type: _t.Held[str] = None
    fields_v1: Any = None
    manager: _t.Held[str] = None
    operation: _t.Held[str] = None
    subresource: _t.Held[str] = None
    time: _t.Held[str] = None

class _ManagedFieldsEntry_Keywords(TypedDict, total=False):
    api_version: _t.One[str]
    fields_type: _t.One[str]
    fields_v1: object
    manager: _t.One[str]
    operation: _t.One[str]
    subresource: _t.One[str]
    time: _t.One[_t.Time]

class ManagedFieldsEntryArgsBuilder(_t.Builder[ManagedFieldsEntryArgs]):
    def __init__(self, base: _ManagedFieldsEntry_Value = ..., /, **fields: Unpack[_ManagedFieldsEntry_Keywords]) -> None: ...
    def api_version(self, value: _t.One[str], /) -> Self: ...
    def fields_type(self, value: _t.One[str], /) -> Self: ...
    def fields_v1(self, value: object = ..., /, **entries: object) -> Self: ...
    def manager(self, value: _t.One[str], /) -> Self: ...
    def operation(self, value: _t.One[str], /) -> Self: ...
    def subresource(self, value: _t.One[str], /) -> Self: ...
    def time(self, value: _t.One[_t.Time], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ObjectMetaArgs(_t.Args):
    annotations: _t.HeldMap[str] = None
    cluster_name: _t.Held[str] = None
    creation_timestamp: _t.Held[str] = None
    deletion_grace_period_seconds: _t.Held[int] = None
    deletion_timestamp: _t.Held[str] = None
    finalizers: _t.HeldList[str] = None
    generate_name: _t.Held[str] = None
    generation: _t.Held[int] = None
    labels: _t.HeldMap[str] = None
    managed_fields: _t.HeldList[ManagedFieldsEntryArgs] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    owner_references: _t.HeldList[OwnerReferenceArgs] = None
    resource_version: _t.Held[str] = None
    self_link: _t.Held[str] = None
    uid: _t.Held[str] = None

class _ObjectMeta_Keywords(TypedDict, total=False):
    annotations: _t.Entries[str]
    cluster_name: _t.One[str]
    creation_timestamp: _t.One[_t.Time]
    deletion_grace_period_seconds: _t.One[int]
    deletion_timestamp: _t.One[_t.Time]
    finalizers: _t.Many[str]
    generate_name: _t.One[str]
    generation: _t.One[int]
    labels: _t.Entries[str]
    managed_fields: _t.Many[_ManagedFieldsEntry_Value]
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    owner_references: _t.Many[_OwnerReference_Value | _t.AnyObject]
    resource_version: _t.One[str]
    self_link: _t.One[str]
    uid: _t.One[str]

class ObjectMetaArgsBuilder(_t.Builder[ObjectMetaArgs]):
    def __init__(self, base: _ObjectMeta_Value = ..., /, **fields: Unpack[_ObjectMeta_Keywords]) -> None: ...
    def annotations(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    def cluster_name(self, value: _t.One[str], /) -> Self: ...
    def creation_timestamp(self, value: _t.One[_t.Time], /) -> Self: ...
    def deletion_grace_period_seconds(self, value: _t.One[int], /) -> Self: ...
    def deletion_timestamp(self, value: _t.One[_t.Time], /) -> Self: ...
    def finalizers(self, *items: _t.Many[str]) -> Self: ...
    def generate_name(self, value: _t.One[str], /) -> Self: ...
    def generation(self, value: _t.One[int], /) -> Self: ...
    def labels(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def managed_fields(self, /, **fields: Unpack[_ManagedFieldsEntry_Keywords]) -> ManagedFieldsEntryArgsBuilder: ...
    @_overload
    def managed_fields(self, value: _t.Many[_ManagedFieldsEntry_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    @_overload
    def owner_references(self, key: str | int = ..., /, **fields: Unpack[_OwnerReference_Keywords]) -> OwnerReferenceArgsBuilder: ...
    @_overload
    def owner_references(self, value: _t.Many[_OwnerReference_Value | _t.AnyObject], /) -> Self: ...
    def resource_version(self, value: _t.One[str], /) -> Self: ...
    def self_link(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class OwnerReferenceArgs(_t.Args):
    api_version: _t.Held[str] = None
    block_owner_deletion: _t.Held[bool] = None
    controller: _t.Held[bool] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None
    uid: _t.Held[str] = None

class _OwnerReference_Keywords(TypedDict, total=False):
    api_version: _t.One[str]
    block_owner_deletion: _t.One[bool]
    controller: _t.One[bool]
    kind: _t.One[str]
    name: _t.One[str | _t.AnyObject]
    uid: _t.One[str]

class OwnerReferenceArgsBuilder(_t.Builder[OwnerReferenceArgs]):
    def __init__(self, base: _OwnerReference_Value = ..., /, **fields: Unpack[_OwnerReference_Keywords]) -> None: ...
    def api_version(self, value: _t.One[str], /) -> Self: ...
    def block_owner_deletion(self, value: _t.One[bool], /) -> Self: ...
    def controller(self, value: _t.One[bool], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.AnyObject], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ShardInfoArgs(_t.Args):
    selector: _t.Held[str] = None

class _ShardInfo_Keywords(TypedDict, total=False):
    selector: _t.One[str]

class ShardInfoArgsBuilder(_t.Builder[ShardInfoArgs]):
    def __init__(self, base: _ShardInfo_Value = ..., /, **fields: Unpack[_ShardInfo_Keywords]) -> None: ...
    def selector(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StatusArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    code: _t.Held[int] = None
    details: _t.Held[StatusDetailsArgs] = None
    kind: _t.Held[Literal["Status"]] = None
    message: _t.Held[str] = None
    metadata: _t.Held[ListMetaArgs] = None
    reason: _t.Held[str] = None

class _Status_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["v1"] | _t.LateText]
    code: _t.One[int]
    details: _t.One[_StatusDetails_Value]
    kind: _t.One[Literal["Status"] | _t.LateText]
    message: _t.One[str]
    metadata: _t.One[_ListMeta_Value]
    reason: _t.One[str]

class _Status_Fields:
    def api_version(self, value: _t.One[Literal["v1"] | _t.LateText], /) -> Self: ...
    def code(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def details(self, /, **fields: Unpack[_StatusDetails_Keywords]) -> StatusDetailsArgsBuilder: ...
    @_overload
    def details(self, value: _t.One[_StatusDetails_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Status"] | _t.LateText], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_ListMeta_Keywords]) -> ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_ListMeta_Value], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...

class StatusArgsBuilder(_Status_Fields, _t.Builder[StatusArgs]):
    def __init__(self, base: _Status_Value = ..., /, **fields: Unpack[_Status_Keywords]) -> None: ...

class _Status_Factory(_t.Factory[_sdk.meta.v1.Status]):
    def __call__(self, name: str, args: _Status_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Status_Keywords]) -> StatusResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class StatusPatchArgs(_t.Args):
    api_version: _t.Held[Literal["v1"]] = None
    code: _t.Held[int] = None
    details: _t.Held[StatusDetailsArgs] = None
    kind: _t.Held[Literal["Status"]] = None
    message: _t.Held[str] = None
    metadata: _t.Held[ListMetaArgs] = None
    reason: _t.Held[str] = None

class StatusPatchArgsBuilder(_Status_Fields, _t.Builder[StatusPatchArgs]):
    def __init__(self, base: _Status_Value | StatusPatchArgs | StatusPatchArgsBuilder = ..., /, **fields: Unpack[_Status_Keywords]) -> None: ...

class _StatusPatch_Factory(_t.Factory[_sdk.meta.v1.StatusPatch]):
    def __call__(self, name: str, args: _Status_Value | StatusPatchArgs | StatusPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Status_Keywords]) -> StatusPatchResourceBuilder: ...

class StatusResourceBuilder(_Status_Fields, _t.ResourceBuilder[StatusArgs, _sdk.meta.v1.Status]): ...
class StatusPatchResourceBuilder(_Status_Fields, _t.ResourceBuilder[StatusPatchArgs, _sdk.meta.v1.StatusPatch]): ...

@_attrs.frozen(kw_only=True)
class StatusCauseArgs(_t.Args):
    field: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None

class _StatusCause_Keywords(TypedDict, total=False):
    field: _t.One[str]
    message: _t.One[str]
    reason: _t.One[str]

class StatusCauseArgsBuilder(_t.Builder[StatusCauseArgs]):
    def __init__(self, base: _StatusCause_Value = ..., /, **fields: Unpack[_StatusCause_Keywords]) -> None: ...
    def field(self, value: _t.One[str], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class StatusDetailsArgs(_t.Args):
    causes: _t.HeldList[StatusCauseArgs] = None
    group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None
    retry_after_seconds: _t.Held[int] = None
    uid: _t.Held[str] = None

class _StatusDetails_Keywords(TypedDict, total=False):
    causes: _t.Many[_StatusCause_Value]
    group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str]
    retry_after_seconds: _t.One[int]
    uid: _t.One[str]

class StatusDetailsArgsBuilder(_t.Builder[StatusDetailsArgs]):
    def __init__(self, base: _StatusDetails_Value = ..., /, **fields: Unpack[_StatusDetails_Keywords]) -> None: ...
    @_overload
    def causes(self, /, **fields: Unpack[_StatusCause_Keywords]) -> StatusCauseArgsBuilder: ...
    @_overload
    def causes(self, value: _t.Many[_StatusCause_Value], /) -> Self: ...
    def group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def retry_after_seconds(self, value: _t.One[int], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

_Condition_Value: TypeAlias = ConditionArgs | ConditionArgsBuilder | _t.Data | _sdk.meta.v1.ConditionArgs
_GroupResource_Value: TypeAlias = GroupResourceArgs | GroupResourceArgsBuilder | _t.Data | _sdk.meta.v1.GroupResourceArgs | _sdk.meta.v1.GroupResourcePatchArgs
_LabelSelector_Value: TypeAlias = LabelSelectorArgs | LabelSelectorArgsBuilder | _t.Data | _sdk.meta.v1.LabelSelectorArgs | _sdk.meta.v1.LabelSelectorPatchArgs
_LabelSelectorRequirement_Value: TypeAlias = LabelSelectorRequirementArgs | LabelSelectorRequirementArgsBuilder | _t.Data | _sdk.meta.v1.LabelSelectorRequirementArgs | _sdk.meta.v1.LabelSelectorRequirementPatchArgs
_ListMeta_Value: TypeAlias = ListMetaArgs | ListMetaArgsBuilder | _t.Data | _sdk.meta.v1.ListMetaArgs | _sdk.meta.v1.ListMetaPatchArgs
_ManagedFieldsEntry_Value: TypeAlias = ManagedFieldsEntryArgs | ManagedFieldsEntryArgsBuilder | _t.Data | _sdk.meta.v1.ManagedFieldsEntryArgs | _sdk.meta.v1.ManagedFieldsEntryPatchArgs
_ObjectMeta_Value: TypeAlias = ObjectMetaArgs | ObjectMetaArgsBuilder | _t.Data | _sdk.meta.v1.ObjectMetaArgs | _sdk.meta.v1.ObjectMetaPatchArgs
_OwnerReference_Value: TypeAlias = OwnerReferenceArgs | OwnerReferenceArgsBuilder | _t.Data | _sdk.meta.v1.OwnerReferenceArgs | _sdk.meta.v1.OwnerReferencePatchArgs
_ShardInfo_Value: TypeAlias = ShardInfoArgs | ShardInfoArgsBuilder | _t.Data | _sdk.meta.v1.ShardInfoArgs | _sdk.meta.v1.ShardInfoPatchArgs
_Status_Value: TypeAlias = StatusArgs | StatusArgsBuilder | _t.Data | _sdk.meta.v1.StatusArgs | _sdk.meta.v1.StatusPatchArgs
_StatusCause_Value: TypeAlias = StatusCauseArgs | StatusCauseArgsBuilder | _t.Data | _sdk.meta.v1.StatusCauseArgs | _sdk.meta.v1.StatusCausePatchArgs
_StatusDetails_Value: TypeAlias = StatusDetailsArgs | StatusDetailsArgsBuilder | _t.Data | _sdk.meta.v1.StatusDetailsArgs | _sdk.meta.v1.StatusDetailsPatchArgs

status: _Status_Factory
status_patch: _StatusPatch_Factory
