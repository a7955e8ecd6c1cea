# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class AggregationRuleArgs(_t.Args):
    cluster_role_selectors: _t.HeldList[_meta_v1.LabelSelectorArgs] = None

class _AggregationRule_Keywords(TypedDict, total=False):
    cluster_role_selectors: _t.Many[_meta_v1._LabelSelector_Value]

class AggregationRuleArgsBuilder(_t.Builder[AggregationRuleArgs]):
    def __init__(self, base: _AggregationRule_Value = ..., /, **fields: Unpack[_AggregationRule_Keywords]) -> None: ...
    @_overload
    def cluster_role_selectors(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def cluster_role_selectors(self, value: _t.Many[_meta_v1._LabelSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ClusterRoleArgs(_t.Args):
    aggregation_rule: _t.Held[AggregationRuleArgs] = None
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ClusterRole"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    rules: _t.HeldList[PolicyRuleArgs] = None

class _ClusterRole_Keywords(TypedDict, total=False):
    aggregation_rule: _t.One[_AggregationRule_Value]
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ClusterRole"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    rules: _t.Many[_PolicyRule_Value]

class _ClusterRole_Fields:
    @_overload
    def aggregation_rule(self, /, **fields: Unpack[_AggregationRule_Keywords]) -> AggregationRuleArgsBuilder: ...
    @_overload
    def aggregation_rule(self, value: _t.One[_AggregationRule_Value], /) -> Self: ...
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterRole"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def rules(self, /, **fields: Unpack[_PolicyRule_Keywords]) -> PolicyRuleArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_PolicyRule_Value], /) -> Self: ...

class ClusterRoleArgsBuilder(_ClusterRole_Fields, _t.Builder[ClusterRoleArgs]):
    def __init__(self, base: _ClusterRole_Value = ..., /, **fields: Unpack[_ClusterRole_Keywords]) -> None: ...

class _ClusterRole_Factory(_t.Factory[_sdk.rbac.v1beta1.ClusterRole]):
    def __call__(self, name: str, args: _ClusterRole_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterRole_Keywords]) -> ClusterRoleResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ClusterRolePatchArgs(_t.Args):
    aggregation_rule: _t.Held[AggregationRuleArgs] = None
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ClusterRole"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    rules: _t.HeldList[PolicyRuleArgs] = None

class ClusterRolePatchArgsBuilder(_ClusterRole_Fields, _t.Builder[ClusterRolePatchArgs]):
    def __init__(self, base: _ClusterRole_Value | ClusterRolePatchArgs | ClusterRolePatchArgsBuilder = ..., /, **fields: Unpack[_ClusterRole_Keywords]) -> None: ...

class _ClusterRolePatch_Factory(_t.Factory[_sdk.rbac.v1beta1.ClusterRolePatch]):
    def __call__(self, name: str, args: _ClusterRole_Value | ClusterRolePatchArgs | ClusterRolePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterRole_Keywords]) -> ClusterRolePatchResourceBuilder: ...

class ClusterRoleResourceBuilder(_ClusterRole_Fields, _t.ResourceBuilder[ClusterRoleArgs, _sdk.rbac.v1beta1.ClusterRole]): ...
class ClusterRolePatchResourceBuilder(_ClusterRole_Fields, _t.ResourceBuilder[ClusterRolePatchArgs, _sdk.rbac.v1beta1.ClusterRolePatch]): ...

@_attrs.frozen(kw_only=True)
class ClusterRoleBindingArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ClusterRoleBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    role_ref: _t.Held[RoleRefArgs] = None
    subjects: _t.HeldList[SubjectArgs] = None

class _ClusterRoleBinding_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ClusterRoleBinding"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    role_ref: _t.One[_RoleRef_Value | _t.Ref[_sdk.rbac.v1.Role | _sdk.rbac.v1alpha1.Role | _sdk.rbac.v1beta1.Role | _sdk.rbac.v1.ClusterRole | _sdk.rbac.v1alpha1.ClusterRole | _sdk.rbac.v1beta1.ClusterRole]]
    subjects: _t.Many[_Subject_Value | _t.Ref[_sdk.core.v1.ServiceAccount]]

class _ClusterRoleBinding_Fields:
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterRoleBinding"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def role_ref(self, /, **fields: Unpack[_RoleRef_Keywords]) -> RoleRefArgsBuilder: ...
    @_overload
    def role_ref(self, value: _t.One[_RoleRef_Value | _t.Ref[_sdk.rbac.v1.Role | _sdk.rbac.v1alpha1.Role | _sdk.rbac.v1beta1.Role | _sdk.rbac.v1.ClusterRole | _sdk.rbac.v1alpha1.ClusterRole | _sdk.rbac.v1beta1.ClusterRole]], /) -> Self: ...
    @_overload
    def subjects(self, key: str | int = ..., /, **fields: Unpack[_Subject_Keywords]) -> SubjectArgsBuilder: ...
    @_overload
    def subjects(self, value: _t.Many[_Subject_Value | _t.Ref[_sdk.core.v1.ServiceAccount]], /) -> Self: ...

class ClusterRoleBindingArgsBuilder(_ClusterRoleBinding_Fields, _t.Builder[ClusterRoleBindingArgs]):
    def __init__(self, base: _ClusterRoleBinding_Value = ..., /, **fields: Unpack[_ClusterRoleBinding_Keywords]) -> None: ...

class _ClusterRoleBinding_Factory(_t.Factory[_sdk.rbac.v1beta1.ClusterRoleBinding]):
    def __call__(self, name: str, args: _ClusterRoleBinding_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterRoleBinding_Keywords]) -> ClusterRoleBindingResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ClusterRoleBindingPatchArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ClusterRoleBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    role_ref: _t.Held[RoleRefArgs] = None
    subjects: _t.HeldList[SubjectArgs] = None

class ClusterRoleBindingPatchArgsBuilder(_ClusterRoleBinding_Fields, _t.Builder[ClusterRoleBindingPatchArgs]):
    def __init__(self, base: _ClusterRoleBinding_Value | ClusterRoleBindingPatchArgs | ClusterRoleBindingPatchArgsBuilder = ..., /, **fields: Unpack[_ClusterRoleBinding_Keywords]) -> None: ...

class _ClusterRoleBindingPatch_Factory(_t.Factory[_sdk.rbac.v1beta1.ClusterRoleBindingPatch]):
    def __call__(self, name: str, args: _ClusterRoleBinding_Value | ClusterRoleBindingPatchArgs | ClusterRoleBindingPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterRoleBinding_Keywords]) -> ClusterRoleBindingPatchResourceBuilder: ...

class ClusterRoleBindingResourceBuilder(_ClusterRoleBinding_Fields, _t.ResourceBuilder[ClusterRoleBindingArgs, _sdk.rbac.v1beta1.ClusterRoleBinding]): ...
class ClusterRoleBindingPatchResourceBuilder(_ClusterRoleBinding_Fields, _t.ResourceBuilder[ClusterRoleBindingPatchArgs, _sdk.rbac.v1beta1.ClusterRoleBindingPatch]): ...

@_attrs.frozen(kw_only=True)
class ClusterRoleBindingListArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    items: _t.HeldList[ClusterRoleBindingArgs] = None
    kind: _t.Held[Literal["ClusterRoleBindingList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ClusterRoleBindingList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_ClusterRoleBinding_Value]
    kind: _t.One[Literal["ClusterRoleBindingList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ClusterRoleBindingList_Fields:
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ClusterRoleBinding_Keywords]) -> ClusterRoleBindingArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ClusterRoleBinding_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterRoleBindingList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ClusterRoleBindingListArgsBuilder(_ClusterRoleBindingList_Fields, _t.Builder[ClusterRoleBindingListArgs]):
    def __init__(self, base: _ClusterRoleBindingList_Value = ..., /, **fields: Unpack[_ClusterRoleBindingList_Keywords]) -> None: ...

class _ClusterRoleBindingList_Factory(_t.Factory[_sdk.rbac.v1beta1.ClusterRoleBindingList]):
    def __call__(self, name: str, args: _ClusterRoleBindingList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterRoleBindingList_Keywords]) -> ClusterRoleBindingListResourceBuilder: ...

class ClusterRoleBindingListResourceBuilder(_ClusterRoleBindingList_Fields, _t.ResourceBuilder[ClusterRoleBindingListArgs, _sdk.rbac.v1beta1.ClusterRoleBindingList]): ...

@_attrs.frozen(kw_only=True)
class ClusterRoleListArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    items: _t.HeldList[ClusterRoleArgs] = None
    kind: _t.Held[Literal["ClusterRoleList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ClusterRoleList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_ClusterRole_Value]
    kind: _t.One[Literal["ClusterRoleList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ClusterRoleList_Fields:
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ClusterRole_Keywords]) -> ClusterRoleArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ClusterRole_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ClusterRoleList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ClusterRoleListArgsBuilder(_ClusterRoleList_Fields, _t.Builder[ClusterRoleListArgs]):
    def __init__(self, base: _ClusterRoleList_Value = ..., /, **fields: Unpack[_ClusterRoleList_Keywords]) -> None: ...

class _ClusterRoleList_Factory(_t.Factory[_sdk.rbac.v1beta1.ClusterRoleList]):
    def __call__(self, name: str, args: _ClusterRoleList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ClusterRoleList_Keywords]) -> ClusterRoleListResourceBuilder: ...

class ClusterRoleListResourceBuilder(_ClusterRoleList_Fields, _t.ResourceBuilder[ClusterRoleListArgs, _sdk.rbac.v1beta1.ClusterRoleList]): ...

@_attrs.frozen(kw_only=True)
class PolicyRuleArgs(_t.Args):
    api_groups: _t.HeldList[str] = None
    non_resource_urls: _t.HeldList[str] = None
    resource_names: _t.HeldList[str] = None
    resources: _t.HeldList[str] = None
    verbs: _t.HeldList[str] = None

class _PolicyRule_Keywords(TypedDict, total=False):
    api_groups: _t.Many[str]
    non_resource_urls: _t.Many[str]
    resource_names: _t.Many[str | _t.AnyObject]
    resources: _t.Many[str]
    verbs: _t.Many[str]

class PolicyRuleArgsBuilder(_t.Builder[PolicyRuleArgs]):
    def __init__(self, base: _PolicyRule_Value = ..., /, **fields: Unpack[_PolicyRule_Keywords]) -> None: ...
    def api_groups(self, *items: _t.Many[str]) -> Self: ...
    def non_resource_urls(self, *items: _t.Many[str]) -> Self: ...
    def resource_names(self, *items: _t.Many[str | _t.AnyObject]) -> Self: ...
    def resources(self, *items: _t.Many[str]) -> Self: ...
    def verbs(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class RoleArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["Role"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    rules: _t.HeldList[PolicyRuleArgs] = None

class _Role_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["Role"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    rules: _t.Many[_PolicyRule_Value]

class _Role_Fields:
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["Role"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def rules(self, /, **fields: Unpack[_PolicyRule_Keywords]) -> PolicyRuleArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_PolicyRule_Value], /) -> Self: ...

class RoleArgsBuilder(_Role_Fields, _t.Builder[RoleArgs]):
    def __init__(self, base: _Role_Value = ..., /, **fields: Unpack[_Role_Keywords]) -> None: ...

class _Role_Factory(_t.Factory[_sdk.rbac.v1beta1.Role]):
    def __call__(self, name: str, args: _Role_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Role_Keywords]) -> RoleResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class RolePatchArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["Role"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    rules: _t.HeldList[PolicyRuleArgs] = None

class RolePatchArgsBuilder(_Role_Fields, _t.Builder[RolePatchArgs]):
    def __init__(self, base: _Role_Value | RolePatchArgs | RolePatchArgsBuilder = ..., /, **fields: Unpack[_Role_Keywords]) -> None: ...

class _RolePatch_Factory(_t.Factory[_sdk.rbac.v1beta1.RolePatch]):
    def __call__(self, name: str, args: _Role_Value | RolePatchArgs | RolePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_Role_Keywords]) -> RolePatchResourceBuilder: ...

class RoleResourceBuilder(_Role_Fields, _t.ResourceBuilder[RoleArgs, _sdk.rbac.v1beta1.Role]): ...
class RolePatchResourceBuilder(_Role_Fields, _t.ResourceBuilder[RolePatchArgs, _sdk.rbac.v1beta1.RolePatch]): ...

@_attrs.frozen(kw_only=True)
class RoleBindingArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["RoleBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    role_ref: _t.Held[RoleRefArgs] = None
    subjects: _t.HeldList[SubjectArgs] = None

class _RoleBinding_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["RoleBinding"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    role_ref: _t.One[_RoleRef_Value | _t.Ref[_sdk.rbac.v1.Role | _sdk.rbac.v1alpha1.Role | _sdk.rbac.v1beta1.Role | _sdk.rbac.v1.ClusterRole | _sdk.rbac.v1alpha1.ClusterRole | _sdk.rbac.v1beta1.ClusterRole]]
    subjects: _t.Many[_Subject_Value | _t.Ref[_sdk.core.v1.ServiceAccount]]

class _RoleBinding_Fields:
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["RoleBinding"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def role_ref(self, /, **fields: Unpack[_RoleRef_Keywords]) -> RoleRefArgsBuilder: ...
    @_overload
    def role_ref(self, value: _t.One[_RoleRef_Value | _t.Ref[_sdk.rbac.v1.Role | _sdk.rbac.v1alpha1.Role | _sdk.rbac.v1beta1.Role | _sdk.rbac.v1.ClusterRole | _sdk.rbac.v1alpha1.ClusterRole | _sdk.rbac.v1beta1.ClusterRole]], /) -> Self: ...
    @_overload
    def subjects(self, key: str | int = ..., /, **fields: Unpack[_Subject_Keywords]) -> SubjectArgsBuilder: ...
    @_overload
    def subjects(self, value: _t.Many[_Subject_Value | _t.Ref[_sdk.core.v1.ServiceAccount]], /) -> Self: ...

class RoleBindingArgsBuilder(_RoleBinding_Fields, _t.Builder[RoleBindingArgs]):
    def __init__(self, base: _RoleBinding_Value = ..., /, **fields: Unpack[_RoleBinding_Keywords]) -> None: ...

class _RoleBinding_Factory(_t.Factory[_sdk.rbac.v1beta1.RoleBinding]):
    def __call__(self, name: str, args: _RoleBinding_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_RoleBinding_Keywords]) -> RoleBindingResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class RoleBindingPatchArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["RoleBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    role_ref: _t.Held[RoleRefArgs] = None
    subjects: _t.HeldList[SubjectArgs] = None

class RoleBindingPatchArgsBuilder(_RoleBinding_Fields, _t.Builder[RoleBindingPatchArgs]):
    def __init__(self, base: _RoleBinding_Value | RoleBindingPatchArgs | RoleBindingPatchArgsBuilder = ..., /, **fields: Unpack[_RoleBinding_Keywords]) -> None: ...

class _RoleBindingPatch_Factory(_t.Factory[_sdk.rbac.v1beta1.RoleBindingPatch]):
    def __call__(self, name: str, args: _RoleBinding_Value | RoleBindingPatchArgs | RoleBindingPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_RoleBinding_Keywords]) -> RoleBindingPatchResourceBuilder: ...

class RoleBindingResourceBuilder(_RoleBinding_Fields, _t.ResourceBuilder[RoleBindingArgs, _sdk.rbac.v1beta1.RoleBinding]): ...
class RoleBindingPatchResourceBuilder(_RoleBinding_Fields, _t.ResourceBuilder[RoleBindingPatchArgs, _sdk.rbac.v1beta1.RoleBindingPatch]): ...

@_attrs.frozen(kw_only=True)
class RoleBindingListArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    items: _t.HeldList[RoleBindingArgs] = None
    kind: _t.Held[Literal["RoleBindingList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _RoleBindingList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_RoleBinding_Value]
    kind: _t.One[Literal["RoleBindingList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _RoleBindingList_Fields:
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_RoleBinding_Keywords]) -> RoleBindingArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_RoleBinding_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["RoleBindingList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class RoleBindingListArgsBuilder(_RoleBindingList_Fields, _t.Builder[RoleBindingListArgs]):
    def __init__(self, base: _RoleBindingList_Value = ..., /, **fields: Unpack[_RoleBindingList_Keywords]) -> None: ...

class _RoleBindingList_Factory(_t.Factory[_sdk.rbac.v1beta1.RoleBindingList]):
    def __call__(self, name: str, args: _RoleBindingList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_RoleBindingList_Keywords]) -> RoleBindingListResourceBuilder: ...

class RoleBindingListResourceBuilder(_RoleBindingList_Fields, _t.ResourceBuilder[RoleBindingListArgs, _sdk.rbac.v1beta1.RoleBindingList]): ...

@_attrs.frozen(kw_only=True)
class RoleListArgs(_t.Args):
    api_version: _t.Held[Literal["rbac.authorization.k8s.io/v1beta1"]] = None
    items: _t.HeldList[RoleArgs] = None
    kind: _t.Held[Literal["RoleList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _RoleList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_Role_Value]
    kind: _t.One[Literal["RoleList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _RoleList_Fields:
    def api_version(self, value: _t.One[Literal["rbac.authorization.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_Role_Keywords]) -> RoleArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_Role_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["RoleList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class RoleListArgsBuilder(_RoleList_Fields, _t.Builder[RoleListArgs]):
    def __init__(self, base: _RoleList_Value = ..., /, **fields: Unpack[_RoleList_Keywords]) -> None: ...

class _RoleList_Factory(_t.Factory[_sdk.rbac.v1beta1.RoleList]):
    def __call__(self, name: str, args: _RoleList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_RoleList_Keywords]) -> RoleListResourceBuilder: ...

class RoleListResourceBuilder(_RoleList_Fields, _t.ResourceBuilder[RoleListArgs, _sdk.rbac.v1beta1.RoleList]): ...

@_attrs.frozen(kw_only=True)
class RoleRefArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None

class _RoleRef_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str | _t.Ref[_sdk.rbac.v1.Role | _sdk.rbac.v1alpha1.Role | _sdk.rbac.v1beta1.Role | _sdk.rbac.v1.ClusterRole | _sdk.rbac.v1alpha1.ClusterRole | _sdk.rbac.v1beta1.ClusterRole]]

class RoleRefArgsBuilder(_t.Builder[RoleRefArgs]):
    def __init__(self, base: _RoleRef_Value = ..., /, **fields: Unpack[_RoleRef_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.rbac.v1.Role | _sdk.rbac.v1alpha1.Role | _sdk.rbac.v1beta1.Role | _sdk.rbac.v1.ClusterRole | _sdk.rbac.v1alpha1.ClusterRole | _sdk.rbac.v1beta1.ClusterRole]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SubjectArgs(_t.Args):
    api_group: _t.Held[str] = None
    kind: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None

class _Subject_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    kind: _t.One[str]
    name: _t.One[str | _t.Ref[_sdk.core.v1.ServiceAccount]]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]

class SubjectArgsBuilder(_t.Builder[SubjectArgs]):
    def __init__(self, base: _Subject_Value = ..., /, **fields: Unpack[_Subject_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.ServiceAccount]], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...

_AggregationRule_Value: TypeAlias = AggregationRuleArgs | AggregationRuleArgsBuilder | _t.Data | _sdk.rbac.v1beta1.AggregationRuleArgs | _sdk.rbac.v1beta1.AggregationRulePatchArgs
_ClusterRole_Value: TypeAlias = ClusterRoleArgs | ClusterRoleArgsBuilder | _t.Data | _sdk.rbac.v1beta1.ClusterRoleArgs | _sdk.rbac.v1beta1.ClusterRolePatchArgs | _sdk.rbac.v1beta1.ClusterRoleInitArgs
_ClusterRoleBinding_Value: TypeAlias = ClusterRoleBindingArgs | ClusterRoleBindingArgsBuilder | _t.Data | _sdk.rbac.v1beta1.ClusterRoleBindingArgs | _sdk.rbac.v1beta1.ClusterRoleBindingPatchArgs | _sdk.rbac.v1beta1.ClusterRoleBindingInitArgs
_ClusterRoleBindingList_Value: TypeAlias = ClusterRoleBindingListArgs | ClusterRoleBindingListArgsBuilder | _t.Data | _sdk.rbac.v1beta1.ClusterRoleBindingListArgs
_ClusterRoleList_Value: TypeAlias = ClusterRoleListArgs | ClusterRoleListArgsBuilder | _t.Data | _sdk.rbac.v1beta1.ClusterRoleListArgs
_PolicyRule_Value: TypeAlias = PolicyRuleArgs | PolicyRuleArgsBuilder | _t.Data | _sdk.rbac.v1beta1.PolicyRuleArgs | _sdk.rbac.v1beta1.PolicyRulePatchArgs
_Role_Value: TypeAlias = RoleArgs | RoleArgsBuilder | _t.Data | _sdk.rbac.v1beta1.RoleArgs | _sdk.rbac.v1beta1.RolePatchArgs | _sdk.rbac.v1beta1.RoleInitArgs
_RoleBinding_Value: TypeAlias = RoleBindingArgs | RoleBindingArgsBuilder | _t.Data | _sdk.rbac.v1beta1.RoleBindingArgs | _sdk.rbac.v1beta1.RoleBindingPatchArgs | _sdk.rbac.v1beta1.RoleBindingInitArgs
_RoleBindingList_Value: TypeAlias = RoleBindingListArgs | RoleBindingListArgsBuilder | _t.Data | _sdk.rbac.v1beta1.RoleBindingListArgs
_RoleList_Value: TypeAlias = RoleListArgs | RoleListArgsBuilder | _t.Data | _sdk.rbac.v1beta1.RoleListArgs
_RoleRef_Value: TypeAlias = RoleRefArgs | RoleRefArgsBuilder | _t.Data | _sdk.rbac.v1beta1.RoleRefArgs | _sdk.rbac.v1beta1.RoleRefPatchArgs
_Subject_Value: TypeAlias = SubjectArgs | SubjectArgsBuilder | _t.Data | _sdk.rbac.v1beta1.SubjectArgs | _sdk.rbac.v1beta1.SubjectPatchArgs

cluster_role: _ClusterRole_Factory
cluster_role_binding: _ClusterRoleBinding_Factory
cluster_role_binding_list: _ClusterRoleBindingList_Factory
cluster_role_binding_patch: _ClusterRoleBindingPatch_Factory
cluster_role_list: _ClusterRoleList_Factory
cluster_role_patch: _ClusterRolePatch_Factory
role: _Role_Factory
role_binding: _RoleBinding_Factory
role_binding_list: _RoleBindingList_Factory
role_binding_patch: _RoleBindingPatch_Factory
role_list: _RoleList_Factory
role_patch: _RolePatch_Factory
