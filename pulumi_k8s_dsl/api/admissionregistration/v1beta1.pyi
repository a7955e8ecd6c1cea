# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class ApplyConfigurationArgs(_t.Args):
    expression: _t.Held[str] = None

class _ApplyConfiguration_Keywords(TypedDict, total=False):
    expression: _t.One[str]

class ApplyConfigurationArgsBuilder(_t.Builder[ApplyConfigurationArgs]):
    def __init__(self, base: _ApplyConfiguration_Value = ..., /, **fields: Unpack[_ApplyConfiguration_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AuditAnnotationArgs(_t.Args):
    key: _t.Held[str] = None
    value_expression: _t.Held[str] = None

class _AuditAnnotation_Keywords(TypedDict, total=False):
    key: _t.One[str]
    value_expression: _t.One[str]

class AuditAnnotationArgsBuilder(_t.Builder[AuditAnnotationArgs]):
    def __init__(self, base: _AuditAnnotation_Value = ..., /, **fields: Unpack[_AuditAnnotation_Keywords]) -> None: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def value_expression(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ExpressionWarningArgs(_t.Args):
    field_ref: _t.Held[str] = None
    warning: _t.Held[str] = None

class _ExpressionWarning_Keywords(TypedDict, total=False):
    field_ref: _t.One[str]
    warning: _t.One[str]

class ExpressionWarningArgsBuilder(_t.Builder[ExpressionWarningArgs]):
    def __init__(self, base: _ExpressionWarning_Value = ..., /, **fields: Unpack[_ExpressionWarning_Keywords]) -> None: ...
    def field_ref(self, value: _t.One[str], /) -> Self: ...
    def warning(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JSONPatchArgs(_t.Args):
    expression: _t.Held[str] = None

class _JSONPatch_Keywords(TypedDict, total=False):
    expression: _t.One[str]

class JSONPatchArgsBuilder(_t.Builder[JSONPatchArgs]):
    def __init__(self, base: _JSONPatch_Value = ..., /, **fields: Unpack[_JSONPatch_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MatchConditionArgs(_t.Args):
    expression: _t.Held[str] = None
    name: _t.Held[str] = None

class _MatchCondition_Keywords(TypedDict, total=False):
    expression: _t.One[str]
    name: _t.One[str]

class MatchConditionArgsBuilder(_t.Builder[MatchConditionArgs]):
    def __init__(self, base: _MatchCondition_Value = ..., /, **fields: Unpack[_MatchCondition_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MatchResourcesArgs(_t.Args):
    exclude_resource_rules: _t.HeldList[NamedRuleWithOperationsArgs] = None
    match_policy: _t.Held[str] = None
    namespace_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    object_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    resource_rules: _t.HeldList[NamedRuleWithOperationsArgs] = None

class _MatchResources_Keywords(TypedDict, total=False):
    exclude_resource_rules: _t.Many[_NamedRuleWithOperations_Value]
    match_policy: _t.One[str]
    namespace_selector: _t.One[_meta_v1._LabelSelector_Value]
    object_selector: _t.One[_meta_v1._LabelSelector_Value]
    resource_rules: _t.Many[_NamedRuleWithOperations_Value]

class MatchResourcesArgsBuilder(_t.Builder[MatchResourcesArgs]):
    def __init__(self, base: _MatchResources_Value = ..., /, **fields: Unpack[_MatchResources_Keywords]) -> None: ...
    @_overload
    def exclude_resource_rules(self, /, **fields: Unpack[_NamedRuleWithOperations_Keywords]) -> NamedRuleWithOperationsArgsBuilder: ...
    @_overload
    def exclude_resource_rules(self, value: _t.Many[_NamedRuleWithOperations_Value], /) -> Self: ...
    def match_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def namespace_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def namespace_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def object_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def object_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def resource_rules(self, /, **fields: Unpack[_NamedRuleWithOperations_Keywords]) -> NamedRuleWithOperationsArgsBuilder: ...
    @_overload
    def resource_rules(self, value: _t.Many[_NamedRuleWithOperations_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicyArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["MutatingAdmissionPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[MutatingAdmissionPolicySpecArgs] = None

class _MutatingAdmissionPolicy_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["MutatingAdmissionPolicy"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_MutatingAdmissionPolicySpec_Value]

class _MutatingAdmissionPolicy_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["MutatingAdmissionPolicy"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_MutatingAdmissionPolicySpec_Keywords]) -> MutatingAdmissionPolicySpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_MutatingAdmissionPolicySpec_Value], /) -> Self: ...

class MutatingAdmissionPolicyArgsBuilder(_MutatingAdmissionPolicy_Fields, _t.Builder[MutatingAdmissionPolicyArgs]):
    def __init__(self, base: _MutatingAdmissionPolicy_Value = ..., /, **fields: Unpack[_MutatingAdmissionPolicy_Keywords]) -> None: ...

class _MutatingAdmissionPolicy_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingAdmissionPolicy]):
    def __call__(self, name: str, args: _MutatingAdmissionPolicy_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingAdmissionPolicy_Keywords]) -> MutatingAdmissionPolicyResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicyPatchArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["MutatingAdmissionPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[MutatingAdmissionPolicySpecArgs] = None

class MutatingAdmissionPolicyPatchArgsBuilder(_MutatingAdmissionPolicy_Fields, _t.Builder[MutatingAdmissionPolicyPatchArgs]):
    def __init__(self, base: _MutatingAdmissionPolicy_Value | MutatingAdmissionPolicyPatchArgs | MutatingAdmissionPolicyPatchArgsBuilder = ..., /, **fields: Unpack[_MutatingAdmissionPolicy_Keywords]) -> None: ...

class _MutatingAdmissionPolicyPatch_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyPatch]):
    def __call__(self, name: str, args: _MutatingAdmissionPolicy_Value | MutatingAdmissionPolicyPatchArgs | MutatingAdmissionPolicyPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingAdmissionPolicy_Keywords]) -> MutatingAdmissionPolicyPatchResourceBuilder: ...

class MutatingAdmissionPolicyResourceBuilder(_MutatingAdmissionPolicy_Fields, _t.ResourceBuilder[MutatingAdmissionPolicyArgs, _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicy]): ...
class MutatingAdmissionPolicyPatchResourceBuilder(_MutatingAdmissionPolicy_Fields, _t.ResourceBuilder[MutatingAdmissionPolicyPatchArgs, _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyPatch]): ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicyBindingArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["MutatingAdmissionPolicyBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[MutatingAdmissionPolicyBindingSpecArgs] = None

class _MutatingAdmissionPolicyBinding_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["MutatingAdmissionPolicyBinding"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_MutatingAdmissionPolicyBindingSpec_Value]

class _MutatingAdmissionPolicyBinding_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["MutatingAdmissionPolicyBinding"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_MutatingAdmissionPolicyBindingSpec_Keywords]) -> MutatingAdmissionPolicyBindingSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_MutatingAdmissionPolicyBindingSpec_Value], /) -> Self: ...

class MutatingAdmissionPolicyBindingArgsBuilder(_MutatingAdmissionPolicyBinding_Fields, _t.Builder[MutatingAdmissionPolicyBindingArgs]):
    def __init__(self, base: _MutatingAdmissionPolicyBinding_Value = ..., /, **fields: Unpack[_MutatingAdmissionPolicyBinding_Keywords]) -> None: ...

class _MutatingAdmissionPolicyBinding_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBinding]):
    def __call__(self, name: str, args: _MutatingAdmissionPolicyBinding_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingAdmissionPolicyBinding_Keywords]) -> MutatingAdmissionPolicyBindingResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicyBindingPatchArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["MutatingAdmissionPolicyBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[MutatingAdmissionPolicyBindingSpecArgs] = None

class MutatingAdmissionPolicyBindingPatchArgsBuilder(_MutatingAdmissionPolicyBinding_Fields, _t.Builder[MutatingAdmissionPolicyBindingPatchArgs]):
    def __init__(self, base: _MutatingAdmissionPolicyBinding_Value | MutatingAdmissionPolicyBindingPatchArgs | MutatingAdmissionPolicyBindingPatchArgsBuilder = ..., /, **fields: Unpack[_MutatingAdmissionPolicyBinding_Keywords]) -> None: ...

class _MutatingAdmissionPolicyBindingPatch_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingPatch]):
    def __call__(
        self, name: str, args: _MutatingAdmissionPolicyBinding_Value | MutatingAdmissionPolicyBindingPatchArgs | MutatingAdmissionPolicyBindingPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingAdmissionPolicyBinding_Keywords]
    ) -> MutatingAdmissionPolicyBindingPatchResourceBuilder: ...

class MutatingAdmissionPolicyBindingResourceBuilder(_MutatingAdmissionPolicyBinding_Fields, _t.ResourceBuilder[MutatingAdmissionPolicyBindingArgs, _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBinding]): ...
class MutatingAdmissionPolicyBindingPatchResourceBuilder(_MutatingAdmissionPolicyBinding_Fields, _t.ResourceBuilder[MutatingAdmissionPolicyBindingPatchArgs, _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingPatch]): ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicyBindingListArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    items: _t.HeldList[MutatingAdmissionPolicyBindingArgs] = None
    kind: _t.Held[Literal["MutatingAdmissionPolicyBindingList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _MutatingAdmissionPolicyBindingList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_MutatingAdmissionPolicyBinding_Value]
    kind: _t.One[Literal["MutatingAdmissionPolicyBindingList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _MutatingAdmissionPolicyBindingList_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_MutatingAdmissionPolicyBinding_Keywords]) -> MutatingAdmissionPolicyBindingArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_MutatingAdmissionPolicyBinding_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["MutatingAdmissionPolicyBindingList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class MutatingAdmissionPolicyBindingListArgsBuilder(_MutatingAdmissionPolicyBindingList_Fields, _t.Builder[MutatingAdmissionPolicyBindingListArgs]):
    def __init__(self, base: _MutatingAdmissionPolicyBindingList_Value = ..., /, **fields: Unpack[_MutatingAdmissionPolicyBindingList_Keywords]) -> None: ...

class _MutatingAdmissionPolicyBindingList_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingList]):
    def __call__(self, name: str, args: _MutatingAdmissionPolicyBindingList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingAdmissionPolicyBindingList_Keywords]) -> MutatingAdmissionPolicyBindingListResourceBuilder: ...

class MutatingAdmissionPolicyBindingListResourceBuilder(_MutatingAdmissionPolicyBindingList_Fields, _t.ResourceBuilder[MutatingAdmissionPolicyBindingListArgs, _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingList]): ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicyBindingSpecArgs(_t.Args):
    match_resources: _t.Held[MatchResourcesArgs] = None
    param_ref: _t.Held[ParamRefArgs] = None
    policy_name: _t.Held[str] = None

class _MutatingAdmissionPolicyBindingSpec_Keywords(TypedDict, total=False):
    match_resources: _t.One[_MatchResources_Value]
    param_ref: _t.One[_ParamRef_Value]
    policy_name: _t.One[str]

class MutatingAdmissionPolicyBindingSpecArgsBuilder(_t.Builder[MutatingAdmissionPolicyBindingSpecArgs]):
    def __init__(self, base: _MutatingAdmissionPolicyBindingSpec_Value = ..., /, **fields: Unpack[_MutatingAdmissionPolicyBindingSpec_Keywords]) -> None: ...
    @_overload
    def match_resources(self, /, **fields: Unpack[_MatchResources_Keywords]) -> MatchResourcesArgsBuilder: ...
    @_overload
    def match_resources(self, value: _t.One[_MatchResources_Value], /) -> Self: ...
    @_overload
    def param_ref(self, /, **fields: Unpack[_ParamRef_Keywords]) -> ParamRefArgsBuilder: ...
    @_overload
    def param_ref(self, value: _t.One[_ParamRef_Value], /) -> Self: ...
    def policy_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicyListArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    items: _t.HeldList[MutatingAdmissionPolicyArgs] = None
    kind: _t.Held[Literal["MutatingAdmissionPolicyList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _MutatingAdmissionPolicyList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_MutatingAdmissionPolicy_Value]
    kind: _t.One[Literal["MutatingAdmissionPolicyList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _MutatingAdmissionPolicyList_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_MutatingAdmissionPolicy_Keywords]) -> MutatingAdmissionPolicyArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_MutatingAdmissionPolicy_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["MutatingAdmissionPolicyList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class MutatingAdmissionPolicyListArgsBuilder(_MutatingAdmissionPolicyList_Fields, _t.Builder[MutatingAdmissionPolicyListArgs]):
    def __init__(self, base: _MutatingAdmissionPolicyList_Value = ..., /, **fields: Unpack[_MutatingAdmissionPolicyList_Keywords]) -> None: ...

class _MutatingAdmissionPolicyList_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyList]):
    def __call__(self, name: str, args: _MutatingAdmissionPolicyList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingAdmissionPolicyList_Keywords]) -> MutatingAdmissionPolicyListResourceBuilder: ...

class MutatingAdmissionPolicyListResourceBuilder(_MutatingAdmissionPolicyList_Fields, _t.ResourceBuilder[MutatingAdmissionPolicyListArgs, _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyList]): ...

@_attrs.frozen(kw_only=True)
class MutatingAdmissionPolicySpecArgs(_t.Args):
    failure_policy: _t.Held[str] = None
    match_conditions: _t.HeldList[MatchConditionArgs] = None
    match_constraints: _t.Held[MatchResourcesArgs] = None
    mutations: _t.HeldList[MutationArgs] = None
    param_kind: _t.Held[ParamKindArgs] = None
    reinvocation_policy: _t.Held[str] = None
    variables: _t.HeldList[VariableArgs] = None

class _MutatingAdmissionPolicySpec_Keywords(TypedDict, total=False):
    failure_policy: _t.One[str]
    match_conditions: _t.Many[_MatchCondition_Value]
    match_constraints: _t.One[_MatchResources_Value]
    mutations: _t.Many[_Mutation_Value]
    param_kind: _t.One[_ParamKind_Value]
    reinvocation_policy: _t.One[str]
    variables: _t.Many[_Variable_Value]

class MutatingAdmissionPolicySpecArgsBuilder(_t.Builder[MutatingAdmissionPolicySpecArgs]):
    def __init__(self, base: _MutatingAdmissionPolicySpec_Value = ..., /, **fields: Unpack[_MutatingAdmissionPolicySpec_Keywords]) -> None: ...
    def failure_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def match_conditions(self, key: str | int = ..., /, **fields: Unpack[_MatchCondition_Keywords]) -> MatchConditionArgsBuilder: ...
    @_overload
    def match_conditions(self, value: _t.Many[_MatchCondition_Value], /) -> Self: ...
    @_overload
    def match_constraints(self, /, **fields: Unpack[_MatchResources_Keywords]) -> MatchResourcesArgsBuilder: ...
    @_overload
    def match_constraints(self, value: _t.One[_MatchResources_Value], /) -> Self: ...
    @_overload
    def mutations(self, /, **fields: Unpack[_Mutation_Keywords]) -> MutationArgsBuilder: ...
    @_overload
    def mutations(self, value: _t.Many[_Mutation_Value], /) -> Self: ...
    @_overload
    def param_kind(self, /, **fields: Unpack[_ParamKind_Keywords]) -> ParamKindArgsBuilder: ...
    @_overload
    def param_kind(self, value: _t.One[_ParamKind_Value], /) -> Self: ...
    def reinvocation_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def variables(self, key: str | int = ..., /, **fields: Unpack[_Variable_Keywords]) -> VariableArgsBuilder: ...
    @_overload
    def variables(self, value: _t.Many[_Variable_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MutatingWebhookArgs(_t.Args):
    admission_review_versions: _t.HeldList[str] = None
    client_config: _t.Held[WebhookClientConfigArgs] = None
    failure_policy: _t.Held[str] = None
    match_policy: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    object_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    reinvocation_policy: _t.Held[str] = None
    rules: _t.HeldList[RuleWithOperationsArgs] = None
    side_effects: _t.Held[str] = None
    timeout_seconds: _t.Held[int] = None

class _MutatingWebhook_Keywords(TypedDict, total=False):
    admission_review_versions: _t.Many[str]
    client_config: _t.One[_WebhookClientConfig_Value]
    failure_policy: _t.One[str]
    match_policy: _t.One[str]
    name: _t.One[str]
    namespace_selector: _t.One[_meta_v1._LabelSelector_Value]
    object_selector: _t.One[_meta_v1._LabelSelector_Value]
    reinvocation_policy: _t.One[str]
    rules: _t.Many[_RuleWithOperations_Value]
    side_effects: _t.One[str]
    timeout_seconds: _t.One[int]

class MutatingWebhookArgsBuilder(_t.Builder[MutatingWebhookArgs]):
    def __init__(self, base: _MutatingWebhook_Value = ..., /, **fields: Unpack[_MutatingWebhook_Keywords]) -> None: ...
    def admission_review_versions(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def client_config(self, /, **fields: Unpack[_WebhookClientConfig_Keywords]) -> WebhookClientConfigArgsBuilder: ...
    @_overload
    def client_config(self, value: _t.One[_WebhookClientConfig_Value], /) -> Self: ...
    def failure_policy(self, value: _t.One[str], /) -> Self: ...
    def match_policy(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def namespace_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def namespace_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def object_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def object_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    def reinvocation_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def rules(self, /, **fields: Unpack[_RuleWithOperations_Keywords]) -> RuleWithOperationsArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_RuleWithOperations_Value], /) -> Self: ...
    def side_effects(self, value: _t.One[str], /) -> Self: ...
    def timeout_seconds(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class MutatingWebhookConfigurationArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["MutatingWebhookConfiguration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    webhooks: _t.HeldList[MutatingWebhookArgs] = None

class _MutatingWebhookConfiguration_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["MutatingWebhookConfiguration"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    webhooks: _t.Many[_MutatingWebhook_Value]

class _MutatingWebhookConfiguration_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["MutatingWebhookConfiguration"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def webhooks(self, key: str | int = ..., /, **fields: Unpack[_MutatingWebhook_Keywords]) -> MutatingWebhookArgsBuilder: ...
    @_overload
    def webhooks(self, value: _t.Many[_MutatingWebhook_Value], /) -> Self: ...

class MutatingWebhookConfigurationArgsBuilder(_MutatingWebhookConfiguration_Fields, _t.Builder[MutatingWebhookConfigurationArgs]):
    def __init__(self, base: _MutatingWebhookConfiguration_Value = ..., /, **fields: Unpack[_MutatingWebhookConfiguration_Keywords]) -> None: ...

class _MutatingWebhookConfiguration_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingWebhookConfiguration]):
    def __call__(self, name: str, args: _MutatingWebhookConfiguration_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingWebhookConfiguration_Keywords]) -> MutatingWebhookConfigurationResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class MutatingWebhookConfigurationPatchArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["MutatingWebhookConfiguration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    webhooks: _t.HeldList[MutatingWebhookArgs] = None

class MutatingWebhookConfigurationPatchArgsBuilder(_MutatingWebhookConfiguration_Fields, _t.Builder[MutatingWebhookConfigurationPatchArgs]):
    def __init__(self, base: _MutatingWebhookConfiguration_Value | MutatingWebhookConfigurationPatchArgs | MutatingWebhookConfigurationPatchArgsBuilder = ..., /, **fields: Unpack[_MutatingWebhookConfiguration_Keywords]) -> None: ...

class _MutatingWebhookConfigurationPatch_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationPatch]):
    def __call__(self, name: str, args: _MutatingWebhookConfiguration_Value | MutatingWebhookConfigurationPatchArgs | MutatingWebhookConfigurationPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingWebhookConfiguration_Keywords]) -> MutatingWebhookConfigurationPatchResourceBuilder: ...

class MutatingWebhookConfigurationResourceBuilder(_MutatingWebhookConfiguration_Fields, _t.ResourceBuilder[MutatingWebhookConfigurationArgs, _sdk.admissionregistration.v1beta1.MutatingWebhookConfiguration]): ...
class MutatingWebhookConfigurationPatchResourceBuilder(_MutatingWebhookConfiguration_Fields, _t.ResourceBuilder[MutatingWebhookConfigurationPatchArgs, _sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationPatch]): ...

@_attrs.frozen(kw_only=True)
class MutatingWebhookConfigurationListArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    items: _t.HeldList[MutatingWebhookConfigurationArgs] = None
    kind: _t.Held[Literal["MutatingWebhookConfigurationList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _MutatingWebhookConfigurationList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_MutatingWebhookConfiguration_Value]
    kind: _t.One[Literal["MutatingWebhookConfigurationList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _MutatingWebhookConfigurationList_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_MutatingWebhookConfiguration_Keywords]) -> MutatingWebhookConfigurationArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_MutatingWebhookConfiguration_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["MutatingWebhookConfigurationList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class MutatingWebhookConfigurationListArgsBuilder(_MutatingWebhookConfigurationList_Fields, _t.Builder[MutatingWebhookConfigurationListArgs]):
    def __init__(self, base: _MutatingWebhookConfigurationList_Value = ..., /, **fields: Unpack[_MutatingWebhookConfigurationList_Keywords]) -> None: ...

class _MutatingWebhookConfigurationList_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationList]):
    def __call__(self, name: str, args: _MutatingWebhookConfigurationList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_MutatingWebhookConfigurationList_Keywords]) -> MutatingWebhookConfigurationListResourceBuilder: ...

class MutatingWebhookConfigurationListResourceBuilder(_MutatingWebhookConfigurationList_Fields, _t.ResourceBuilder[MutatingWebhookConfigurationListArgs, _sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationList]): ...

@_attrs.frozen(kw_only=True)
class MutationArgs(_t.Args):
    apply_configuration: _t.Held[ApplyConfigurationArgs] = None
    json_patch: _t.Held[JSONPatchArgs] = None
    patch_type: _t.Held[Literal["ApplyConfiguration", "JSONPatch"]] = None

class _Mutation_Keywords(TypedDict, total=False):
    apply_configuration: _t.One[_ApplyConfiguration_Value]
    json_patch: _t.One[_JSONPatch_Value]
    patch_type: _t.One[Literal["ApplyConfiguration", "JSONPatch"] | _t.LateText]

class MutationArgsBuilder(_t.Builder[MutationArgs]):
    def __init__(self, base: _Mutation_Value = ..., /, **fields: Unpack[_Mutation_Keywords]) -> None: ...
    @_overload
    def apply_configuration(self, /, **fields: Unpack[_ApplyConfiguration_Keywords]) -> ApplyConfigurationArgsBuilder: ...
    @_overload
    def apply_configuration(self, value: _t.One[_ApplyConfiguration_Value], /) -> Self: ...
    @_overload
    def json_patch(self, /, **fields: Unpack[_JSONPatch_Keywords]) -> JSONPatchArgsBuilder: ...
    @_overload
    def json_patch(self, value: _t.One[_JSONPatch_Value], /) -> Self: ...
    def patch_type(self, value: _t.One[Literal["ApplyConfiguration", "JSONPatch"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NamedRuleWithOperationsArgs(_t.Args):
    api_groups: _t.HeldList[str] = None
    api_versions: _t.HeldList[str] = None
    operations: _t.HeldList[Literal["*", "CONNECT", "CREATE", "DELETE", "UPDATE"]] = None
    resource_names: _t.HeldList[str] = None
    resources: _t.HeldList[str] = None
    scope: _t.Held[str] = None

class _NamedRuleWithOperations_Keywords(TypedDict, total=False):
    api_groups: _t.Many[str]
    api_versions: _t.Many[str]
    operations: _t.Many[Literal["*", "CONNECT", "CREATE", "DELETE", "UPDATE"] | _t.LateText] | _t.LateTexts
    resource_names: _t.Many[str]
    resources: _t.Many[str]
    scope: _t.One[str]

class NamedRuleWithOperationsArgsBuilder(_t.Builder[NamedRuleWithOperationsArgs]):
    def __init__(self, base: _NamedRuleWithOperations_Value = ..., /, **fields: Unpack[_NamedRuleWithOperations_Keywords]) -> None: ...
    def api_groups(self, *items: _t.Many[str]) -> Self: ...
    def api_versions(self, *items: _t.Many[str]) -> Self: ...
    def operations(self, *items: _t.Many[Literal["*", "CONNECT", "CREATE", "DELETE", "UPDATE"] | _t.LateText] | _t.LateTexts) -> Self: ...
    def resource_names(self, *items: _t.Many[str]) -> Self: ...
    def resources(self, *items: _t.Many[str]) -> Self: ...
    def scope(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ParamKindArgs(_t.Args):
    api_version: _t.Held[str] = None
    kind: _t.Held[str] = None

class _ParamKind_Keywords(TypedDict, total=False):
    api_version: _t.One[str]
    kind: _t.One[str]

class ParamKindArgsBuilder(_t.Builder[ParamKindArgs]):
    def __init__(self, base: _ParamKind_Value = ..., /, **fields: Unpack[_ParamKind_Keywords]) -> None: ...
    def api_version(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ParamRefArgs(_t.Args):
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    parameter_not_found_action: _t.Held[str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None

class _ParamRef_Keywords(TypedDict, total=False):
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    parameter_not_found_action: _t.One[str]
    selector: _t.One[_meta_v1._LabelSelector_Value]

class ParamRefArgsBuilder(_t.Builder[ParamRefArgs]):
    def __init__(self, base: _ParamRef_Value = ..., /, **fields: Unpack[_ParamRef_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def parameter_not_found_action(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RuleWithOperationsArgs(_t.Args):
    api_groups: _t.HeldList[str] = None
    api_versions: _t.HeldList[str] = None
    operations: _t.HeldList[str] = None
    resources: _t.HeldList[str] = None
    scope: _t.Held[str] = None

class _RuleWithOperations_Keywords(TypedDict, total=False):
    api_groups: _t.Many[str]
    api_versions: _t.Many[str]
    operations: _t.Many[str]
    resources: _t.Many[str]
    scope: _t.One[str]

class RuleWithOperationsArgsBuilder(_t.Builder[RuleWithOperationsArgs]):
    def __init__(self, base: _RuleWithOperations_Value = ..., /, **fields: Unpack[_RuleWithOperations_Keywords]) -> None: ...
    def api_groups(self, *items: _t.Many[str]) -> Self: ...
    def api_versions(self, *items: _t.Many[str]) -> Self: ...
    def operations(self, *items: _t.Many[str]) -> Self: ...
    def resources(self, *items: _t.Many[str]) -> Self: ...
    def scope(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceReferenceArgs(_t.Args):
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None
    path: _t.Held[str] = None
    port: _t.Held[int] = None

class _ServiceReference_Keywords(TypedDict, total=False):
    name: _t.One[str | _t.Ref[_sdk.core.v1.Service]]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]
    path: _t.One[str]
    port: _t.One[int]

class ServiceReferenceArgsBuilder(_t.Builder[ServiceReferenceArgs]):
    def __init__(self, base: _ServiceReference_Value = ..., /, **fields: Unpack[_ServiceReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Service]], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...
    def path(self, value: _t.One[str], /) -> Self: ...
    def port(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class TypeCheckingArgs(_t.Args):
    expression_warnings: _t.HeldList[ExpressionWarningArgs] = None

class _TypeChecking_Keywords(TypedDict, total=False):
    expression_warnings: _t.Many[_ExpressionWarning_Value]

class TypeCheckingArgsBuilder(_t.Builder[TypeCheckingArgs]):
    def __init__(self, base: _TypeChecking_Value = ..., /, **fields: Unpack[_TypeChecking_Keywords]) -> None: ...
    @_overload
    def expression_warnings(self, /, **fields: Unpack[_ExpressionWarning_Keywords]) -> ExpressionWarningArgsBuilder: ...
    @_overload
    def expression_warnings(self, value: _t.Many[_ExpressionWarning_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ValidatingAdmissionPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ValidatingAdmissionPolicySpecArgs] = None
    status: _t.Held[ValidatingAdmissionPolicyStatusArgs] = None

class _ValidatingAdmissionPolicy_Own(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ValidatingAdmissionPolicy"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ValidatingAdmissionPolicySpec_Value]

class _ValidatingAdmissionPolicy_Keywords(_ValidatingAdmissionPolicy_Own, total=False):
    status: _t.One[_ValidatingAdmissionPolicyStatus_Value]

class _ValidatingAdmissionPolicy_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ValidatingAdmissionPolicy"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ValidatingAdmissionPolicySpec_Keywords]) -> ValidatingAdmissionPolicySpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ValidatingAdmissionPolicySpec_Value], /) -> Self: ...

class ValidatingAdmissionPolicyArgsBuilder(_ValidatingAdmissionPolicy_Fields, _t.Builder[ValidatingAdmissionPolicyArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicy_Value = ..., /, **fields: Unpack[_ValidatingAdmissionPolicy_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ValidatingAdmissionPolicyStatus_Keywords]) -> ValidatingAdmissionPolicyStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ValidatingAdmissionPolicyStatus_Value], /) -> Self: ...

class _ValidatingAdmissionPolicy_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicy]):
    def __call__(self, name: str, args: _ValidatingAdmissionPolicy_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingAdmissionPolicy_Own]) -> ValidatingAdmissionPolicyResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyPatchArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ValidatingAdmissionPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ValidatingAdmissionPolicySpecArgs] = None

class ValidatingAdmissionPolicyPatchArgsBuilder(_ValidatingAdmissionPolicy_Fields, _t.Builder[ValidatingAdmissionPolicyPatchArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicy_Value | ValidatingAdmissionPolicyPatchArgs | ValidatingAdmissionPolicyPatchArgsBuilder = ..., /, **fields: Unpack[_ValidatingAdmissionPolicy_Own]) -> None: ...

class _ValidatingAdmissionPolicyPatch_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyPatch]):
    def __call__(self, name: str, args: _ValidatingAdmissionPolicy_Value | ValidatingAdmissionPolicyPatchArgs | ValidatingAdmissionPolicyPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingAdmissionPolicy_Own]) -> ValidatingAdmissionPolicyPatchResourceBuilder: ...

class ValidatingAdmissionPolicyResourceBuilder(_ValidatingAdmissionPolicy_Fields, _t.ResourceBuilder[ValidatingAdmissionPolicyArgs, _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicy]): ...
class ValidatingAdmissionPolicyPatchResourceBuilder(_ValidatingAdmissionPolicy_Fields, _t.ResourceBuilder[ValidatingAdmissionPolicyPatchArgs, _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyPatch]): ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyBindingArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ValidatingAdmissionPolicyBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ValidatingAdmissionPolicyBindingSpecArgs] = None

class _ValidatingAdmissionPolicyBinding_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ValidatingAdmissionPolicyBinding"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ValidatingAdmissionPolicyBindingSpec_Value]

class _ValidatingAdmissionPolicyBinding_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ValidatingAdmissionPolicyBinding"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ValidatingAdmissionPolicyBindingSpec_Keywords]) -> ValidatingAdmissionPolicyBindingSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ValidatingAdmissionPolicyBindingSpec_Value], /) -> Self: ...

class ValidatingAdmissionPolicyBindingArgsBuilder(_ValidatingAdmissionPolicyBinding_Fields, _t.Builder[ValidatingAdmissionPolicyBindingArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicyBinding_Value = ..., /, **fields: Unpack[_ValidatingAdmissionPolicyBinding_Keywords]) -> None: ...

class _ValidatingAdmissionPolicyBinding_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBinding]):
    def __call__(self, name: str, args: _ValidatingAdmissionPolicyBinding_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingAdmissionPolicyBinding_Keywords]) -> ValidatingAdmissionPolicyBindingResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyBindingPatchArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ValidatingAdmissionPolicyBinding"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ValidatingAdmissionPolicyBindingSpecArgs] = None

class ValidatingAdmissionPolicyBindingPatchArgsBuilder(_ValidatingAdmissionPolicyBinding_Fields, _t.Builder[ValidatingAdmissionPolicyBindingPatchArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicyBinding_Value | ValidatingAdmissionPolicyBindingPatchArgs | ValidatingAdmissionPolicyBindingPatchArgsBuilder = ..., /, **fields: Unpack[_ValidatingAdmissionPolicyBinding_Keywords]) -> None: ...

class _ValidatingAdmissionPolicyBindingPatch_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingPatch]):
    def __call__(
        self, name: str, args: _ValidatingAdmissionPolicyBinding_Value | ValidatingAdmissionPolicyBindingPatchArgs | ValidatingAdmissionPolicyBindingPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingAdmissionPolicyBinding_Keywords]
    ) -> ValidatingAdmissionPolicyBindingPatchResourceBuilder: ...

class ValidatingAdmissionPolicyBindingResourceBuilder(_ValidatingAdmissionPolicyBinding_Fields, _t.ResourceBuilder[ValidatingAdmissionPolicyBindingArgs, _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBinding]): ...
class ValidatingAdmissionPolicyBindingPatchResourceBuilder(_ValidatingAdmissionPolicyBinding_Fields, _t.ResourceBuilder[ValidatingAdmissionPolicyBindingPatchArgs, _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingPatch]): ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyBindingListArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    items: _t.HeldList[ValidatingAdmissionPolicyBindingArgs] = None
    kind: _t.Held[Literal["ValidatingAdmissionPolicyBindingList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ValidatingAdmissionPolicyBindingList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_ValidatingAdmissionPolicyBinding_Value]
    kind: _t.One[Literal["ValidatingAdmissionPolicyBindingList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ValidatingAdmissionPolicyBindingList_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ValidatingAdmissionPolicyBinding_Keywords]) -> ValidatingAdmissionPolicyBindingArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ValidatingAdmissionPolicyBinding_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ValidatingAdmissionPolicyBindingList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ValidatingAdmissionPolicyBindingListArgsBuilder(_ValidatingAdmissionPolicyBindingList_Fields, _t.Builder[ValidatingAdmissionPolicyBindingListArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicyBindingList_Value = ..., /, **fields: Unpack[_ValidatingAdmissionPolicyBindingList_Keywords]) -> None: ...

class _ValidatingAdmissionPolicyBindingList_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingList]):
    def __call__(self, name: str, args: _ValidatingAdmissionPolicyBindingList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingAdmissionPolicyBindingList_Keywords]) -> ValidatingAdmissionPolicyBindingListResourceBuilder: ...

class ValidatingAdmissionPolicyBindingListResourceBuilder(_ValidatingAdmissionPolicyBindingList_Fields, _t.ResourceBuilder[ValidatingAdmissionPolicyBindingListArgs, _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingList]): ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyBindingSpecArgs(_t.Args):
    match_resources: _t.Held[MatchResourcesArgs] = None
    param_ref: _t.Held[ParamRefArgs] = None
    policy_name: _t.Held[str] = None
    validation_actions: _t.HeldList[Literal["Audit", "Deny", "Warn"]] = None

class _ValidatingAdmissionPolicyBindingSpec_Keywords(TypedDict, total=False):
    match_resources: _t.One[_MatchResources_Value]
    param_ref: _t.One[_ParamRef_Value]
    policy_name: _t.One[str | _t.Ref[_sdk.admissionregistration.v1.ValidatingAdmissionPolicy | _sdk.admissionregistration.v1alpha1.ValidatingAdmissionPolicy | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicy]]
    validation_actions: _t.Many[Literal["Audit", "Deny", "Warn"] | _t.LateText] | _t.LateTexts

class ValidatingAdmissionPolicyBindingSpecArgsBuilder(_t.Builder[ValidatingAdmissionPolicyBindingSpecArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicyBindingSpec_Value = ..., /, **fields: Unpack[_ValidatingAdmissionPolicyBindingSpec_Keywords]) -> None: ...
    @_overload
    def match_resources(self, /, **fields: Unpack[_MatchResources_Keywords]) -> MatchResourcesArgsBuilder: ...
    @_overload
    def match_resources(self, value: _t.One[_MatchResources_Value], /) -> Self: ...
    @_overload
    def param_ref(self, /, **fields: Unpack[_ParamRef_Keywords]) -> ParamRefArgsBuilder: ...
    @_overload
    def param_ref(self, value: _t.One[_ParamRef_Value], /) -> Self: ...
    def policy_name(self, value: _t.One[str | _t.Ref[_sdk.admissionregistration.v1.ValidatingAdmissionPolicy | _sdk.admissionregistration.v1alpha1.ValidatingAdmissionPolicy | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicy]], /) -> Self: ...
    def validation_actions(self, *items: _t.Many[Literal["Audit", "Deny", "Warn"] | _t.LateText] | _t.LateTexts) -> Self: ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyListArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    items: _t.HeldList[ValidatingAdmissionPolicyArgs] = None
    kind: _t.Held[Literal["ValidatingAdmissionPolicyList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ValidatingAdmissionPolicyList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_ValidatingAdmissionPolicy_Value]
    kind: _t.One[Literal["ValidatingAdmissionPolicyList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ValidatingAdmissionPolicyList_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ValidatingAdmissionPolicy_Keywords]) -> ValidatingAdmissionPolicyArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ValidatingAdmissionPolicy_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ValidatingAdmissionPolicyList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ValidatingAdmissionPolicyListArgsBuilder(_ValidatingAdmissionPolicyList_Fields, _t.Builder[ValidatingAdmissionPolicyListArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicyList_Value = ..., /, **fields: Unpack[_ValidatingAdmissionPolicyList_Keywords]) -> None: ...

class _ValidatingAdmissionPolicyList_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyList]):
    def __call__(self, name: str, args: _ValidatingAdmissionPolicyList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingAdmissionPolicyList_Keywords]) -> ValidatingAdmissionPolicyListResourceBuilder: ...

class ValidatingAdmissionPolicyListResourceBuilder(_ValidatingAdmissionPolicyList_Fields, _t.ResourceBuilder[ValidatingAdmissionPolicyListArgs, _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyList]): ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicySpecArgs(_t.Args):
    audit_annotations: _t.HeldList[AuditAnnotationArgs] = None
    failure_policy: _t.Held[str] = None
    match_conditions: _t.HeldList[MatchConditionArgs] = None
    match_constraints: _t.Held[MatchResourcesArgs] = None
    param_kind: _t.Held[ParamKindArgs] = None
    validations: _t.HeldList[ValidationArgs] = None
    variables: _t.HeldList[VariableArgs] = None

class _ValidatingAdmissionPolicySpec_Keywords(TypedDict, total=False):
    audit_annotations: _t.Many[_AuditAnnotation_Value]
    failure_policy: _t.One[str]
    match_conditions: _t.Many[_MatchCondition_Value]
    match_constraints: _t.One[_MatchResources_Value]
    param_kind: _t.One[_ParamKind_Value]
    validations: _t.Many[_Validation_Value]
    variables: _t.Many[_Variable_Value]

class ValidatingAdmissionPolicySpecArgsBuilder(_t.Builder[ValidatingAdmissionPolicySpecArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicySpec_Value = ..., /, **fields: Unpack[_ValidatingAdmissionPolicySpec_Keywords]) -> None: ...
    @_overload
    def audit_annotations(self, /, **fields: Unpack[_AuditAnnotation_Keywords]) -> AuditAnnotationArgsBuilder: ...
    @_overload
    def audit_annotations(self, value: _t.Many[_AuditAnnotation_Value], /) -> Self: ...
    def failure_policy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def match_conditions(self, key: str | int = ..., /, **fields: Unpack[_MatchCondition_Keywords]) -> MatchConditionArgsBuilder: ...
    @_overload
    def match_conditions(self, value: _t.Many[_MatchCondition_Value], /) -> Self: ...
    @_overload
    def match_constraints(self, /, **fields: Unpack[_MatchResources_Keywords]) -> MatchResourcesArgsBuilder: ...
    @_overload
    def match_constraints(self, value: _t.One[_MatchResources_Value], /) -> Self: ...
    @_overload
    def param_kind(self, /, **fields: Unpack[_ParamKind_Keywords]) -> ParamKindArgsBuilder: ...
    @_overload
    def param_kind(self, value: _t.One[_ParamKind_Value], /) -> Self: ...
    @_overload
    def validations(self, /, **fields: Unpack[_Validation_Keywords]) -> ValidationArgsBuilder: ...
    @_overload
    def validations(self, value: _t.Many[_Validation_Value], /) -> Self: ...
    @_overload
    def variables(self, key: str | int = ..., /, **fields: Unpack[_Variable_Keywords]) -> VariableArgsBuilder: ...
    @_overload
    def variables(self, value: _t.Many[_Variable_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ValidatingAdmissionPolicyStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    observed_generation: _t.Held[int] = None
    type_checking: _t.Held[TypeCheckingArgs] = None

class _ValidatingAdmissionPolicyStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    observed_generation: _t.One[int]
    type_checking: _t.One[_TypeChecking_Value]

class ValidatingAdmissionPolicyStatusArgsBuilder(_t.Builder[ValidatingAdmissionPolicyStatusArgs]):
    def __init__(self, base: _ValidatingAdmissionPolicyStatus_Value = ..., /, **fields: Unpack[_ValidatingAdmissionPolicyStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def type_checking(self, /, **fields: Unpack[_TypeChecking_Keywords]) -> TypeCheckingArgsBuilder: ...
    @_overload
    def type_checking(self, value: _t.One[_TypeChecking_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ValidatingWebhookArgs(_t.Args):
    admission_review_versions: _t.HeldList[str] = None
    client_config: _t.Held[WebhookClientConfigArgs] = None
    failure_policy: _t.Held[str] = None
    match_policy: _t.Held[str] = None
    name: _t.Held[str] = None
    namespace_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    object_selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    rules: _t.HeldList[RuleWithOperationsArgs] = None
    side_effects: _t.Held[str] = None
    timeout_seconds: _t.Held[int] = None

class _ValidatingWebhook_Keywords(TypedDict, total=False):
    admission_review_versions: _t.Many[str]
    client_config: _t.One[_WebhookClientConfig_Value]
    failure_policy: _t.One[str]
    match_policy: _t.One[str]
    name: _t.One[str]
    namespace_selector: _t.One[_meta_v1._LabelSelector_Value]
    object_selector: _t.One[_meta_v1._LabelSelector_Value]
    rules: _t.Many[_RuleWithOperations_Value]
    side_effects: _t.One[str]
    timeout_seconds: _t.One[int]

class ValidatingWebhookArgsBuilder(_t.Builder[ValidatingWebhookArgs]):
    def __init__(self, base: _ValidatingWebhook_Value = ..., /, **fields: Unpack[_ValidatingWebhook_Keywords]) -> None: ...
    def admission_review_versions(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def client_config(self, /, **fields: Unpack[_WebhookClientConfig_Keywords]) -> WebhookClientConfigArgsBuilder: ...
    @_overload
    def client_config(self, value: _t.One[_WebhookClientConfig_Value], /) -> Self: ...
    def failure_policy(self, value: _t.One[str], /) -> Self: ...
    def match_policy(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def namespace_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def namespace_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def object_selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def object_selector(self, value: _t.One[_meta_v1._LabelSelector_Value], /) -> Self: ...
    @_overload
    def rules(self, /, **fields: Unpack[_RuleWithOperations_Keywords]) -> RuleWithOperationsArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_RuleWithOperations_Value], /) -> Self: ...
    def side_effects(self, value: _t.One[str], /) -> Self: ...
    def timeout_seconds(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ValidatingWebhookConfigurationArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ValidatingWebhookConfiguration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    webhooks: _t.HeldList[ValidatingWebhookArgs] = None

class _ValidatingWebhookConfiguration_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["ValidatingWebhookConfiguration"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    webhooks: _t.Many[_ValidatingWebhook_Value]

class _ValidatingWebhookConfiguration_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ValidatingWebhookConfiguration"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def webhooks(self, key: str | int = ..., /, **fields: Unpack[_ValidatingWebhook_Keywords]) -> ValidatingWebhookArgsBuilder: ...
    @_overload
    def webhooks(self, value: _t.Many[_ValidatingWebhook_Value], /) -> Self: ...

class ValidatingWebhookConfigurationArgsBuilder(_ValidatingWebhookConfiguration_Fields, _t.Builder[ValidatingWebhookConfigurationArgs]):
    def __init__(self, base: _ValidatingWebhookConfiguration_Value = ..., /, **fields: Unpack[_ValidatingWebhookConfiguration_Keywords]) -> None: ...

class _ValidatingWebhookConfiguration_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingWebhookConfiguration]):
    def __call__(self, name: str, args: _ValidatingWebhookConfiguration_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingWebhookConfiguration_Keywords]) -> ValidatingWebhookConfigurationResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ValidatingWebhookConfigurationPatchArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    kind: _t.Held[Literal["ValidatingWebhookConfiguration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    webhooks: _t.HeldList[ValidatingWebhookArgs] = None

class ValidatingWebhookConfigurationPatchArgsBuilder(_ValidatingWebhookConfiguration_Fields, _t.Builder[ValidatingWebhookConfigurationPatchArgs]):
    def __init__(self, base: _ValidatingWebhookConfiguration_Value | ValidatingWebhookConfigurationPatchArgs | ValidatingWebhookConfigurationPatchArgsBuilder = ..., /, **fields: Unpack[_ValidatingWebhookConfiguration_Keywords]) -> None: ...

class _ValidatingWebhookConfigurationPatch_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationPatch]):
    def __call__(
        self, name: str, args: _ValidatingWebhookConfiguration_Value | ValidatingWebhookConfigurationPatchArgs | ValidatingWebhookConfigurationPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingWebhookConfiguration_Keywords]
    ) -> ValidatingWebhookConfigurationPatchResourceBuilder: ...

class ValidatingWebhookConfigurationResourceBuilder(_ValidatingWebhookConfiguration_Fields, _t.ResourceBuilder[ValidatingWebhookConfigurationArgs, _sdk.admissionregistration.v1beta1.ValidatingWebhookConfiguration]): ...
class ValidatingWebhookConfigurationPatchResourceBuilder(_ValidatingWebhookConfiguration_Fields, _t.ResourceBuilder[ValidatingWebhookConfigurationPatchArgs, _sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationPatch]): ...

@_attrs.frozen(kw_only=True)
class ValidatingWebhookConfigurationListArgs(_t.Args):
    api_version: _t.Held[Literal["admissionregistration.k8s.io/v1beta1"]] = None
    items: _t.HeldList[ValidatingWebhookConfigurationArgs] = None
    kind: _t.Held[Literal["ValidatingWebhookConfigurationList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ValidatingWebhookConfigurationList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText]
    items: _t.Many[_ValidatingWebhookConfiguration_Value]
    kind: _t.One[Literal["ValidatingWebhookConfigurationList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ValidatingWebhookConfigurationList_Fields:
    def api_version(self, value: _t.One[Literal["admissionregistration.k8s.io/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ValidatingWebhookConfiguration_Keywords]) -> ValidatingWebhookConfigurationArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ValidatingWebhookConfiguration_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ValidatingWebhookConfigurationList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ValidatingWebhookConfigurationListArgsBuilder(_ValidatingWebhookConfigurationList_Fields, _t.Builder[ValidatingWebhookConfigurationListArgs]):
    def __init__(self, base: _ValidatingWebhookConfigurationList_Value = ..., /, **fields: Unpack[_ValidatingWebhookConfigurationList_Keywords]) -> None: ...

class _ValidatingWebhookConfigurationList_Factory(_t.Factory[_sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationList]):
    def __call__(self, name: str, args: _ValidatingWebhookConfigurationList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ValidatingWebhookConfigurationList_Keywords]) -> ValidatingWebhookConfigurationListResourceBuilder: ...

class ValidatingWebhookConfigurationListResourceBuilder(_ValidatingWebhookConfigurationList_Fields, _t.ResourceBuilder[ValidatingWebhookConfigurationListArgs, _sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationList]): ...

@_attrs.frozen(kw_only=True)
class ValidationArgs(_t.Args):
    expression: _t.Held[str] = None
    message: _t.Held[str] = None
    message_expression: _t.Held[str] = None
    reason: _t.Held[str] = None

class _Validation_Keywords(TypedDict, total=False):
    expression: _t.One[str]
    message: _t.One[str]
    message_expression: _t.One[str]
    reason: _t.One[str]

class ValidationArgsBuilder(_t.Builder[ValidationArgs]):
    def __init__(self, base: _Validation_Value = ..., /, **fields: Unpack[_Validation_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def message_expression(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VariableArgs(_t.Args):
    expression: _t.Held[str] = None
    name: _t.Held[str] = None

class _Variable_Keywords(TypedDict, total=False):
    expression: _t.One[str]
    name: _t.One[str]

class VariableArgsBuilder(_t.Builder[VariableArgs]):
    def __init__(self, base: _Variable_Value = ..., /, **fields: Unpack[_Variable_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class WebhookClientConfigArgs(_t.Args):
    ca_bundle: _t.Held[str] = None
    service: _t.Held[ServiceReferenceArgs] = None
    url: _t.Held[str] = None

class _WebhookClientConfig_Keywords(TypedDict, total=False):
    ca_bundle: _t.One[str]
    service: _t.One[_ServiceReference_Value]
    url: _t.One[str]

class WebhookClientConfigArgsBuilder(_t.Builder[WebhookClientConfigArgs]):
    def __init__(self, base: _WebhookClientConfig_Value = ..., /, **fields: Unpack[_WebhookClientConfig_Keywords]) -> None: ...
    def ca_bundle(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def service(self, /, **fields: Unpack[_ServiceReference_Keywords]) -> ServiceReferenceArgsBuilder: ...
    @_overload
    def service(self, value: _t.One[_ServiceReference_Value], /) -> Self: ...
    def url(self, value: _t.One[str], /) -> Self: ...

_ApplyConfiguration_Value: TypeAlias = ApplyConfigurationArgs | ApplyConfigurationArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ApplyConfigurationArgs | _sdk.admissionregistration.v1beta1.ApplyConfigurationPatchArgs
_AuditAnnotation_Value: TypeAlias = AuditAnnotationArgs | AuditAnnotationArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.AuditAnnotationArgs | _sdk.admissionregistration.v1beta1.AuditAnnotationPatchArgs
_ExpressionWarning_Value: TypeAlias = ExpressionWarningArgs | ExpressionWarningArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ExpressionWarningArgs
_JSONPatch_Value: TypeAlias = JSONPatchArgs | JSONPatchArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.JSONPatchArgs | _sdk.admissionregistration.v1beta1.JSONPatchPatchArgs
_MatchCondition_Value: TypeAlias = MatchConditionArgs | MatchConditionArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MatchConditionArgs | _sdk.admissionregistration.v1beta1.MatchConditionPatchArgs
_MatchResources_Value: TypeAlias = MatchResourcesArgs | MatchResourcesArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MatchResourcesArgs | _sdk.admissionregistration.v1beta1.MatchResourcesPatchArgs
_MutatingAdmissionPolicy_Value: TypeAlias = (
    MutatingAdmissionPolicyArgs | MutatingAdmissionPolicyArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyArgs | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyPatchArgs | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyInitArgs
)
_MutatingAdmissionPolicyBinding_Value: TypeAlias = (
    MutatingAdmissionPolicyBindingArgs | MutatingAdmissionPolicyBindingArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingArgs | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingPatchArgs | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingInitArgs
)
_MutatingAdmissionPolicyBindingList_Value: TypeAlias = MutatingAdmissionPolicyBindingListArgs | MutatingAdmissionPolicyBindingListArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingListArgs
_MutatingAdmissionPolicyBindingSpec_Value: TypeAlias = MutatingAdmissionPolicyBindingSpecArgs | MutatingAdmissionPolicyBindingSpecArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpecArgs | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpecPatchArgs
_MutatingAdmissionPolicyList_Value: TypeAlias = MutatingAdmissionPolicyListArgs | MutatingAdmissionPolicyListArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicyListArgs
_MutatingAdmissionPolicySpec_Value: TypeAlias = MutatingAdmissionPolicySpecArgs | MutatingAdmissionPolicySpecArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicySpecArgs | _sdk.admissionregistration.v1beta1.MutatingAdmissionPolicySpecPatchArgs
_MutatingWebhook_Value: TypeAlias = MutatingWebhookArgs | MutatingWebhookArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingWebhookArgs | _sdk.admissionregistration.v1beta1.MutatingWebhookPatchArgs
_MutatingWebhookConfiguration_Value: TypeAlias = (
    MutatingWebhookConfigurationArgs | MutatingWebhookConfigurationArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationArgs | _sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationPatchArgs | _sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationInitArgs
)
_MutatingWebhookConfigurationList_Value: TypeAlias = MutatingWebhookConfigurationListArgs | MutatingWebhookConfigurationListArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutatingWebhookConfigurationListArgs
_Mutation_Value: TypeAlias = MutationArgs | MutationArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.MutationArgs | _sdk.admissionregistration.v1beta1.MutationPatchArgs
_NamedRuleWithOperations_Value: TypeAlias = NamedRuleWithOperationsArgs | NamedRuleWithOperationsArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.NamedRuleWithOperationsArgs | _sdk.admissionregistration.v1beta1.NamedRuleWithOperationsPatchArgs
_ParamKind_Value: TypeAlias = ParamKindArgs | ParamKindArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ParamKindArgs | _sdk.admissionregistration.v1beta1.ParamKindPatchArgs
_ParamRef_Value: TypeAlias = ParamRefArgs | ParamRefArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ParamRefArgs | _sdk.admissionregistration.v1beta1.ParamRefPatchArgs
_RuleWithOperations_Value: TypeAlias = RuleWithOperationsArgs | RuleWithOperationsArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.RuleWithOperationsArgs | _sdk.admissionregistration.v1beta1.RuleWithOperationsPatchArgs
_ServiceReference_Value: TypeAlias = ServiceReferenceArgs | ServiceReferenceArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ServiceReferenceArgs | _sdk.admissionregistration.v1beta1.ServiceReferencePatchArgs
_TypeChecking_Value: TypeAlias = TypeCheckingArgs | TypeCheckingArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.TypeCheckingArgs
_ValidatingAdmissionPolicy_Value: TypeAlias = (
    ValidatingAdmissionPolicyArgs | ValidatingAdmissionPolicyArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyArgs | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyPatchArgs | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyInitArgs
)
_ValidatingAdmissionPolicyBinding_Value: TypeAlias = (
    ValidatingAdmissionPolicyBindingArgs
    | ValidatingAdmissionPolicyBindingArgsBuilder
    | _t.Data
    | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingArgs
    | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingPatchArgs
    | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingInitArgs
)
_ValidatingAdmissionPolicyBindingList_Value: TypeAlias = ValidatingAdmissionPolicyBindingListArgs | ValidatingAdmissionPolicyBindingListArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingListArgs
_ValidatingAdmissionPolicyBindingSpec_Value: TypeAlias = ValidatingAdmissionPolicyBindingSpecArgs | ValidatingAdmissionPolicyBindingSpecArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingSpecArgs | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyBindingSpecPatchArgs
_ValidatingAdmissionPolicyList_Value: TypeAlias = ValidatingAdmissionPolicyListArgs | ValidatingAdmissionPolicyListArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyListArgs
_ValidatingAdmissionPolicySpec_Value: TypeAlias = ValidatingAdmissionPolicySpecArgs | ValidatingAdmissionPolicySpecArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicySpecArgs | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicySpecPatchArgs
_ValidatingAdmissionPolicyStatus_Value: TypeAlias = ValidatingAdmissionPolicyStatusArgs | ValidatingAdmissionPolicyStatusArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingAdmissionPolicyStatusArgs
_ValidatingWebhook_Value: TypeAlias = ValidatingWebhookArgs | ValidatingWebhookArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingWebhookArgs | _sdk.admissionregistration.v1beta1.ValidatingWebhookPatchArgs
_ValidatingWebhookConfiguration_Value: TypeAlias = (
    ValidatingWebhookConfigurationArgs | ValidatingWebhookConfigurationArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationArgs | _sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationPatchArgs | _sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationInitArgs
)
_ValidatingWebhookConfigurationList_Value: TypeAlias = ValidatingWebhookConfigurationListArgs | ValidatingWebhookConfigurationListArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidatingWebhookConfigurationListArgs
_Validation_Value: TypeAlias = ValidationArgs | ValidationArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.ValidationArgs | _sdk.admissionregistration.v1beta1.ValidationPatchArgs
_Variable_Value: TypeAlias = VariableArgs | VariableArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.VariableArgs | _sdk.admissionregistration.v1beta1.VariablePatchArgs
_WebhookClientConfig_Value: TypeAlias = WebhookClientConfigArgs | WebhookClientConfigArgsBuilder | _t.Data | _sdk.admissionregistration.v1beta1.WebhookClientConfigArgs | _sdk.admissionregistration.v1beta1.WebhookClientConfigPatchArgs

mutating_admission_policy: _MutatingAdmissionPolicy_Factory
mutating_admission_policy_binding: _MutatingAdmissionPolicyBinding_Factory
mutating_admission_policy_binding_list: _MutatingAdmissionPolicyBindingList_Factory
mutating_admission_policy_binding_patch: _MutatingAdmissionPolicyBindingPatch_Factory
mutating_admission_policy_list: _MutatingAdmissionPolicyList_Factory
mutating_admission_policy_patch: _MutatingAdmissionPolicyPatch_Factory
mutating_webhook_configuration: _MutatingWebhookConfiguration_Factory
mutating_webhook_configuration_list: _MutatingWebhookConfigurationList_Factory
mutating_webhook_configuration_patch: _MutatingWebhookConfigurationPatch_Factory
validating_admission_policy: _ValidatingAdmissionPolicy_Factory
validating_admission_policy_binding: _ValidatingAdmissionPolicyBinding_Factory
validating_admission_policy_binding_list: _ValidatingAdmissionPolicyBindingList_Factory
validating_admission_policy_binding_patch: _ValidatingAdmissionPolicyBindingPatch_Factory
validating_admission_policy_list: _ValidatingAdmissionPolicyList_Factory
validating_admission_policy_patch: _ValidatingAdmissionPolicyPatch_Factory
validating_webhook_configuration: _ValidatingWebhookConfiguration_Factory
validating_webhook_configuration_list: _ValidatingWebhookConfigurationList_Factory
validating_webhook_configuration_patch: _ValidatingWebhookConfigurationPatch_Factory
