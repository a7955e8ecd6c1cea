# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class ExemptPriorityLevelConfigurationArgs(_t.Args):
    lendable_percent: _t.Held[int] = None
    nominal_concurrency_shares: _t.Held[int] = None

class _ExemptPriorityLevelConfiguration_Keywords(TypedDict, total=False):
    lendable_percent: _t.One[int]
    nominal_concurrency_shares: _t.One[int]

class ExemptPriorityLevelConfigurationArgsBuilder(_t.Builder[ExemptPriorityLevelConfigurationArgs]):
    def __init__(self, base: _ExemptPriorityLevelConfiguration_Value = ..., /, **fields: Unpack[_ExemptPriorityLevelConfiguration_Keywords]) -> None: ...
    def lendable_percent(self, value: _t.One[int], /) -> Self: ...
    def nominal_concurrency_shares(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FlowDistinguisherMethodArgs(_t.Args):
    type: _t.Held[str] = None

class _FlowDistinguisherMethod_Keywords(TypedDict, total=False):
    type: _t.One[str]

class FlowDistinguisherMethodArgsBuilder(_t.Builder[FlowDistinguisherMethodArgs]):
    def __init__(self, base: _FlowDistinguisherMethod_Value = ..., /, **fields: Unpack[_FlowDistinguisherMethod_Keywords]) -> None: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FlowSchemaArgs(_t.Args):
    api_version: _t.Held[Literal["flowcontrol.apiserver.k8s.io/v1beta3"]] = None
    kind: _t.Held[Literal["FlowSchema"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[FlowSchemaSpecArgs] = None
    status: _t.Held[FlowSchemaStatusArgs] = None

class _FlowSchema_Own(TypedDict, total=False):
    api_version: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText]
    kind: _t.One[Literal["FlowSchema"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_FlowSchemaSpec_Value]

class _FlowSchema_Keywords(_FlowSchema_Own, total=False):
    status: _t.One[_FlowSchemaStatus_Value]

class _FlowSchema_Fields:
    def api_version(self, value: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["FlowSchema"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_FlowSchemaSpec_Keywords]) -> FlowSchemaSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_FlowSchemaSpec_Value], /) -> Self: ...

class FlowSchemaArgsBuilder(_FlowSchema_Fields, _t.Builder[FlowSchemaArgs]):
    def __init__(self, base: _FlowSchema_Value = ..., /, **fields: Unpack[_FlowSchema_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_FlowSchemaStatus_Keywords]) -> FlowSchemaStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_FlowSchemaStatus_Value], /) -> Self: ...

class _FlowSchema_Factory(_t.Factory[_sdk.flowcontrol.v1beta3.FlowSchema]):
    def __call__(self, name: str, args: _FlowSchema_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_FlowSchema_Own]) -> FlowSchemaResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class FlowSchemaPatchArgs(_t.Args):
    api_version: _t.Held[Literal["flowcontrol.apiserver.k8s.io/v1beta3"]] = None
    kind: _t.Held[Literal["FlowSchema"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[FlowSchemaSpecArgs] = None

class FlowSchemaPatchArgsBuilder(_FlowSchema_Fields, _t.Builder[FlowSchemaPatchArgs]):
    def __init__(self, base: _FlowSchema_Value | FlowSchemaPatchArgs | FlowSchemaPatchArgsBuilder = ..., /, **fields: Unpack[_FlowSchema_Own]) -> None: ...

class _FlowSchemaPatch_Factory(_t.Factory[_sdk.flowcontrol.v1beta3.FlowSchemaPatch]):
    def __call__(self, name: str, args: _FlowSchema_Value | FlowSchemaPatchArgs | FlowSchemaPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_FlowSchema_Own]) -> FlowSchemaPatchResourceBuilder: ...

class FlowSchemaResourceBuilder(_FlowSchema_Fields, _t.ResourceBuilder[FlowSchemaArgs, _sdk.flowcontrol.v1beta3.FlowSchema]): ...
class FlowSchemaPatchResourceBuilder(_FlowSchema_Fields, _t.ResourceBuilder[FlowSchemaPatchArgs, _sdk.flowcontrol.v1beta3.FlowSchemaPatch]): ...

@_attrs.frozen(kw_only=True)
class FlowSchemaConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _FlowSchemaCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class FlowSchemaConditionArgsBuilder(_t.Builder[FlowSchemaConditionArgs]):
    def __init__(self, base: _FlowSchemaCondition_Value = ..., /, **fields: Unpack[_FlowSchemaCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FlowSchemaListArgs(_t.Args):
    api_version: _t.Held[Literal["flowcontrol.apiserver.k8s.io/v1beta3"]] = None
    items: _t.HeldList[FlowSchemaArgs] = None
    kind: _t.Held[Literal["FlowSchemaList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _FlowSchemaList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText]
    items: _t.Many[_FlowSchema_Value]
    kind: _t.One[Literal["FlowSchemaList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _FlowSchemaList_Fields:
    def api_version(self, value: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_FlowSchema_Keywords]) -> FlowSchemaArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_FlowSchema_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["FlowSchemaList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class FlowSchemaListArgsBuilder(_FlowSchemaList_Fields, _t.Builder[FlowSchemaListArgs]):
    def __init__(self, base: _FlowSchemaList_Value = ..., /, **fields: Unpack[_FlowSchemaList_Keywords]) -> None: ...

class _FlowSchemaList_Factory(_t.Factory[_sdk.flowcontrol.v1beta3.FlowSchemaList]):
    def __call__(self, name: str, args: _FlowSchemaList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_FlowSchemaList_Keywords]) -> FlowSchemaListResourceBuilder: ...

class FlowSchemaListResourceBuilder(_FlowSchemaList_Fields, _t.ResourceBuilder[FlowSchemaListArgs, _sdk.flowcontrol.v1beta3.FlowSchemaList]): ...

@_attrs.frozen(kw_only=True)
class FlowSchemaSpecArgs(_t.Args):
    distinguisher_method: _t.Held[FlowDistinguisherMethodArgs] = None
    matching_precedence: _t.Held[int] = None
    priority_level_configuration: _t.Held[PriorityLevelConfigurationReferenceArgs] = None
    rules: _t.HeldList[PolicyRulesWithSubjectsArgs] = None

class _FlowSchemaSpec_Keywords(TypedDict, total=False):
    distinguisher_method: _t.One[_FlowDistinguisherMethod_Value]
    matching_precedence: _t.One[int]
    priority_level_configuration: _t.One[_PriorityLevelConfigurationReference_Value]
    rules: _t.Many[_PolicyRulesWithSubjects_Value]

class FlowSchemaSpecArgsBuilder(_t.Builder[FlowSchemaSpecArgs]):
    def __init__(self, base: _FlowSchemaSpec_Value = ..., /, **fields: Unpack[_FlowSchemaSpec_Keywords]) -> None: ...
    @_overload
    def distinguisher_method(self, /, **fields: Unpack[_FlowDistinguisherMethod_Keywords]) -> FlowDistinguisherMethodArgsBuilder: ...
    @_overload
    def distinguisher_method(self, value: _t.One[_FlowDistinguisherMethod_Value], /) -> Self: ...
    def matching_precedence(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def priority_level_configuration(self, /, **fields: Unpack[_PriorityLevelConfigurationReference_Keywords]) -> PriorityLevelConfigurationReferenceArgsBuilder: ...
    @_overload
    def priority_level_configuration(self, value: _t.One[_PriorityLevelConfigurationReference_Value], /) -> Self: ...
    @_overload
    def rules(self, /, **fields: Unpack[_PolicyRulesWithSubjects_Keywords]) -> PolicyRulesWithSubjectsArgsBuilder: ...
    @_overload
    def rules(self, value: _t.Many[_PolicyRulesWithSubjects_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FlowSchemaStatusArgs(_t.Args):
    conditions: _t.HeldList[FlowSchemaConditionArgs] = None

class _FlowSchemaStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_FlowSchemaCondition_Value]

class FlowSchemaStatusArgsBuilder(_t.Builder[FlowSchemaStatusArgs]):
    def __init__(self, base: _FlowSchemaStatus_Value = ..., /, **fields: Unpack[_FlowSchemaStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_FlowSchemaCondition_Keywords]) -> FlowSchemaConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_FlowSchemaCondition_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class GroupSubjectArgs(_t.Args):
    name: _t.Held[str] = None

class _GroupSubject_Keywords(TypedDict, total=False):
    name: _t.One[str]

class GroupSubjectArgsBuilder(_t.Builder[GroupSubjectArgs]):
    def __init__(self, base: _GroupSubject_Value = ..., /, **fields: Unpack[_GroupSubject_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LimitResponseArgs(_t.Args):
    queuing: _t.Held[QueuingConfigurationArgs] = None
    type: _t.Held[str] = None

class _LimitResponse_Keywords(TypedDict, total=False):
    queuing: _t.One[_QueuingConfiguration_Value]
    type: _t.One[str]

class LimitResponseArgsBuilder(_t.Builder[LimitResponseArgs]):
    def __init__(self, base: _LimitResponse_Value = ..., /, **fields: Unpack[_LimitResponse_Keywords]) -> None: ...
    @_overload
    def queuing(self, /, **fields: Unpack[_QueuingConfiguration_Keywords]) -> QueuingConfigurationArgsBuilder: ...
    @_overload
    def queuing(self, value: _t.One[_QueuingConfiguration_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class LimitedPriorityLevelConfigurationArgs(_t.Args):
    borrowing_limit_percent: _t.Held[int] = None
    lendable_percent: _t.Held[int] = None
    limit_response: _t.Held[LimitResponseArgs] = None
    nominal_concurrency_shares: _t.Held[int] = None

class _LimitedPriorityLevelConfiguration_Keywords(TypedDict, total=False):
    borrowing_limit_percent: _t.One[int]
    lendable_percent: _t.One[int]
    limit_response: _t.One[_LimitResponse_Value]
    nominal_concurrency_shares: _t.One[int]

class LimitedPriorityLevelConfigurationArgsBuilder(_t.Builder[LimitedPriorityLevelConfigurationArgs]):
    def __init__(self, base: _LimitedPriorityLevelConfiguration_Value = ..., /, **fields: Unpack[_LimitedPriorityLevelConfiguration_Keywords]) -> None: ...
    def borrowing_limit_percent(self, value: _t.One[int], /) -> Self: ...
    def lendable_percent(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def limit_response(self, /, **fields: Unpack[_LimitResponse_Keywords]) -> LimitResponseArgsBuilder: ...
    @_overload
    def limit_response(self, value: _t.One[_LimitResponse_Value], /) -> Self: ...
    def nominal_concurrency_shares(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NonResourcePolicyRuleArgs(_t.Args):
    non_resource_urls: _t.HeldList[str] = None
    verbs: _t.HeldList[str] = None

class _NonResourcePolicyRule_Keywords(TypedDict, total=False):
    non_resource_urls: _t.Many[str]
    verbs: _t.Many[str]

class NonResourcePolicyRuleArgsBuilder(_t.Builder[NonResourcePolicyRuleArgs]):
    def __init__(self, base: _NonResourcePolicyRule_Value = ..., /, **fields: Unpack[_NonResourcePolicyRule_Keywords]) -> None: ...
    def non_resource_urls(self, *items: _t.Many[str]) -> Self: ...
    def verbs(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class PolicyRulesWithSubjectsArgs(_t.Args):
    non_resource_rules: _t.HeldList[NonResourcePolicyRuleArgs] = None
    resource_rules: _t.HeldList[ResourcePolicyRuleArgs] = None
    subjects: _t.HeldList[SubjectArgs] = None

class _PolicyRulesWithSubjects_Keywords(TypedDict, total=False):
    non_resource_rules: _t.Many[_NonResourcePolicyRule_Value]
    resource_rules: _t.Many[_ResourcePolicyRule_Value]
    subjects: _t.Many[_Subject_Value]

class PolicyRulesWithSubjectsArgsBuilder(_t.Builder[PolicyRulesWithSubjectsArgs]):
    def __init__(self, base: _PolicyRulesWithSubjects_Value = ..., /, **fields: Unpack[_PolicyRulesWithSubjects_Keywords]) -> None: ...
    @_overload
    def non_resource_rules(self, /, **fields: Unpack[_NonResourcePolicyRule_Keywords]) -> NonResourcePolicyRuleArgsBuilder: ...
    @_overload
    def non_resource_rules(self, value: _t.Many[_NonResourcePolicyRule_Value], /) -> Self: ...
    @_overload
    def resource_rules(self, /, **fields: Unpack[_ResourcePolicyRule_Keywords]) -> ResourcePolicyRuleArgsBuilder: ...
    @_overload
    def resource_rules(self, value: _t.Many[_ResourcePolicyRule_Value], /) -> Self: ...
    @_overload
    def subjects(self, /, **fields: Unpack[_Subject_Keywords]) -> SubjectArgsBuilder: ...
    @_overload
    def subjects(self, value: _t.Many[_Subject_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PriorityLevelConfigurationArgs(_t.Args):
    api_version: _t.Held[Literal["flowcontrol.apiserver.k8s.io/v1beta3"]] = None
    kind: _t.Held[Literal["PriorityLevelConfiguration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PriorityLevelConfigurationSpecArgs] = None
    status: _t.Held[PriorityLevelConfigurationStatusArgs] = None

class _PriorityLevelConfiguration_Own(TypedDict, total=False):
    api_version: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText]
    kind: _t.One[Literal["PriorityLevelConfiguration"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PriorityLevelConfigurationSpec_Value]

class _PriorityLevelConfiguration_Keywords(_PriorityLevelConfiguration_Own, total=False):
    status: _t.One[_PriorityLevelConfigurationStatus_Value]

class _PriorityLevelConfiguration_Fields:
    def api_version(self, value: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PriorityLevelConfiguration"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PriorityLevelConfigurationSpec_Keywords]) -> PriorityLevelConfigurationSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PriorityLevelConfigurationSpec_Value], /) -> Self: ...

class PriorityLevelConfigurationArgsBuilder(_PriorityLevelConfiguration_Fields, _t.Builder[PriorityLevelConfigurationArgs]):
    def __init__(self, base: _PriorityLevelConfiguration_Value = ..., /, **fields: Unpack[_PriorityLevelConfiguration_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PriorityLevelConfigurationStatus_Keywords]) -> PriorityLevelConfigurationStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PriorityLevelConfigurationStatus_Value], /) -> Self: ...

class _PriorityLevelConfiguration_Factory(_t.Factory[_sdk.flowcontrol.v1beta3.PriorityLevelConfiguration]):
    def __call__(self, name: str, args: _PriorityLevelConfiguration_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityLevelConfiguration_Own]) -> PriorityLevelConfigurationResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PriorityLevelConfigurationPatchArgs(_t.Args):
    api_version: _t.Held[Literal["flowcontrol.apiserver.k8s.io/v1beta3"]] = None
    kind: _t.Held[Literal["PriorityLevelConfiguration"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PriorityLevelConfigurationSpecArgs] = None

class PriorityLevelConfigurationPatchArgsBuilder(_PriorityLevelConfiguration_Fields, _t.Builder[PriorityLevelConfigurationPatchArgs]):
    def __init__(self, base: _PriorityLevelConfiguration_Value | PriorityLevelConfigurationPatchArgs | PriorityLevelConfigurationPatchArgsBuilder = ..., /, **fields: Unpack[_PriorityLevelConfiguration_Own]) -> None: ...

class _PriorityLevelConfigurationPatch_Factory(_t.Factory[_sdk.flowcontrol.v1beta3.PriorityLevelConfigurationPatch]):
    def __call__(self, name: str, args: _PriorityLevelConfiguration_Value | PriorityLevelConfigurationPatchArgs | PriorityLevelConfigurationPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityLevelConfiguration_Own]) -> PriorityLevelConfigurationPatchResourceBuilder: ...

class PriorityLevelConfigurationResourceBuilder(_PriorityLevelConfiguration_Fields, _t.ResourceBuilder[PriorityLevelConfigurationArgs, _sdk.flowcontrol.v1beta3.PriorityLevelConfiguration]): ...
class PriorityLevelConfigurationPatchResourceBuilder(_PriorityLevelConfiguration_Fields, _t.ResourceBuilder[PriorityLevelConfigurationPatchArgs, _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationPatch]): ...

@_attrs.frozen(kw_only=True)
class PriorityLevelConfigurationConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _PriorityLevelConfigurationCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class PriorityLevelConfigurationConditionArgsBuilder(_t.Builder[PriorityLevelConfigurationConditionArgs]):
    def __init__(self, base: _PriorityLevelConfigurationCondition_Value = ..., /, **fields: Unpack[_PriorityLevelConfigurationCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PriorityLevelConfigurationListArgs(_t.Args):
    api_version: _t.Held[Literal["flowcontrol.apiserver.k8s.io/v1beta3"]] = None
    items: _t.HeldList[PriorityLevelConfigurationArgs] = None
    kind: _t.Held[Literal["PriorityLevelConfigurationList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PriorityLevelConfigurationList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText]
    items: _t.Many[_PriorityLevelConfiguration_Value]
    kind: _t.One[Literal["PriorityLevelConfigurationList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PriorityLevelConfigurationList_Fields:
    def api_version(self, value: _t.One[Literal["flowcontrol.apiserver.k8s.io/v1beta3"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PriorityLevelConfiguration_Keywords]) -> PriorityLevelConfigurationArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PriorityLevelConfiguration_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PriorityLevelConfigurationList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PriorityLevelConfigurationListArgsBuilder(_PriorityLevelConfigurationList_Fields, _t.Builder[PriorityLevelConfigurationListArgs]):
    def __init__(self, base: _PriorityLevelConfigurationList_Value = ..., /, **fields: Unpack[_PriorityLevelConfigurationList_Keywords]) -> None: ...

class _PriorityLevelConfigurationList_Factory(_t.Factory[_sdk.flowcontrol.v1beta3.PriorityLevelConfigurationList]):
    def __call__(self, name: str, args: _PriorityLevelConfigurationList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PriorityLevelConfigurationList_Keywords]) -> PriorityLevelConfigurationListResourceBuilder: ...

class PriorityLevelConfigurationListResourceBuilder(_PriorityLevelConfigurationList_Fields, _t.ResourceBuilder[PriorityLevelConfigurationListArgs, _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationList]): ...

@_attrs.frozen(kw_only=True)
class PriorityLevelConfigurationReferenceArgs(_t.Args):
    name: _t.Held[str] = None

class _PriorityLevelConfigurationReference_Keywords(TypedDict, total=False):
    name: _t.One[str]

class PriorityLevelConfigurationReferenceArgsBuilder(_t.Builder[PriorityLevelConfigurationReferenceArgs]):
    def __init__(self, base: _PriorityLevelConfigurationReference_Value = ..., /, **fields: Unpack[_PriorityLevelConfigurationReference_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PriorityLevelConfigurationSpecArgs(_t.Args):
    exempt: _t.Held[ExemptPriorityLevelConfigurationArgs] = None
    limited: _t.Held[LimitedPriorityLevelConfigurationArgs] = None
    type: _t.Held[str] = None

class _PriorityLevelConfigurationSpec_Keywords(TypedDict, total=False):
    exempt: _t.One[_ExemptPriorityLevelConfiguration_Value]
    limited: _t.One[_LimitedPriorityLevelConfiguration_Value]
    type: _t.One[str]

class PriorityLevelConfigurationSpecArgsBuilder(_t.Builder[PriorityLevelConfigurationSpecArgs]):
    def __init__(self, base: _PriorityLevelConfigurationSpec_Value = ..., /, **fields: Unpack[_PriorityLevelConfigurationSpec_Keywords]) -> None: ...
    @_overload
    def exempt(self, /, **fields: Unpack[_ExemptPriorityLevelConfiguration_Keywords]) -> ExemptPriorityLevelConfigurationArgsBuilder: ...
    @_overload
    def exempt(self, value: _t.One[_ExemptPriorityLevelConfiguration_Value], /) -> Self: ...
    @_overload
    def limited(self, /, **fields: Unpack[_LimitedPriorityLevelConfiguration_Keywords]) -> LimitedPriorityLevelConfigurationArgsBuilder: ...
    @_overload
    def limited(self, value: _t.One[_LimitedPriorityLevelConfiguration_Value], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PriorityLevelConfigurationStatusArgs(_t.Args):
    conditions: _t.HeldList[PriorityLevelConfigurationConditionArgs] = None

class _PriorityLevelConfigurationStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_PriorityLevelConfigurationCondition_Value]

class PriorityLevelConfigurationStatusArgsBuilder(_t.Builder[PriorityLevelConfigurationStatusArgs]):
    def __init__(self, base: _PriorityLevelConfigurationStatus_Value = ..., /, **fields: Unpack[_PriorityLevelConfigurationStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_PriorityLevelConfigurationCondition_Keywords]) -> PriorityLevelConfigurationConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_PriorityLevelConfigurationCondition_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class QueuingConfigurationArgs(_t.Args):
    hand_size: _t.Held[int] = None
    queue_length_limit: _t.Held[int] = None
    queues: _t.Held[int] = None

class _QueuingConfiguration_Keywords(TypedDict, total=False):
    hand_size: _t.One[int]
    queue_length_limit: _t.One[int]
    queues: _t.One[int]

class QueuingConfigurationArgsBuilder(_t.Builder[QueuingConfigurationArgs]):
    def __init__(self, base: _QueuingConfiguration_Value = ..., /, **fields: Unpack[_QueuingConfiguration_Keywords]) -> None: ...
    def hand_size(self, value: _t.One[int], /) -> Self: ...
    def queue_length_limit(self, value: _t.One[int], /) -> Self: ...
    def queues(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourcePolicyRuleArgs(_t.Args):
    api_groups: _t.HeldList[str] = None
    cluster_scope: _t.Held[bool] = None
    namespaces: _t.HeldList[str] = None
    resources: _t.HeldList[str] = None
    verbs: _t.HeldList[str] = None

class _ResourcePolicyRule_Keywords(TypedDict, total=False):
    api_groups: _t.Many[str]
    cluster_scope: _t.One[bool]
    namespaces: _t.Many[str]
    resources: _t.Many[str]
    verbs: _t.Many[str]

class ResourcePolicyRuleArgsBuilder(_t.Builder[ResourcePolicyRuleArgs]):
    def __init__(self, base: _ResourcePolicyRule_Value = ..., /, **fields: Unpack[_ResourcePolicyRule_Keywords]) -> None: ...
    def api_groups(self, *items: _t.Many[str]) -> Self: ...
    def cluster_scope(self, value: _t.One[bool], /) -> Self: ...
    def namespaces(self, *items: _t.Many[str]) -> Self: ...
    def resources(self, *items: _t.Many[str]) -> Self: ...
    def verbs(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ServiceAccountSubjectArgs(_t.Args):
    name: _t.Held[str] = None
    namespace: _t.Held[str] = None

class _ServiceAccountSubject_Keywords(TypedDict, total=False):
    name: _t.One[str]
    namespace: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]]

class ServiceAccountSubjectArgsBuilder(_t.Builder[ServiceAccountSubjectArgs]):
    def __init__(self, base: _ServiceAccountSubject_Value = ..., /, **fields: Unpack[_ServiceAccountSubject_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def namespace(self, value: _t.One[str | _t.Ref[_sdk.core.v1.Namespace]], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SubjectArgs(_t.Args):
    group: _t.Held[GroupSubjectArgs] = None
    kind: _t.Held[str] = None
    service_account: _t.Held[ServiceAccountSubjectArgs] = None
    user: _t.Held[UserSubjectArgs] = None

class _Subject_Keywords(TypedDict, total=False):
    group: _t.One[_GroupSubject_Value]
    kind: _t.One[str]
    service_account: _t.One[_ServiceAccountSubject_Value]
    user: _t.One[_UserSubject_Value]

class SubjectArgsBuilder(_t.Builder[SubjectArgs]):
    def __init__(self, base: _Subject_Value = ..., /, **fields: Unpack[_Subject_Keywords]) -> None: ...
    @_overload
    def group(self, /, **fields: Unpack[_GroupSubject_Keywords]) -> GroupSubjectArgsBuilder: ...
    @_overload
    def group(self, value: _t.One[_GroupSubject_Value], /) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def service_account(self, /, **fields: Unpack[_ServiceAccountSubject_Keywords]) -> ServiceAccountSubjectArgsBuilder: ...
    @_overload
    def service_account(self, value: _t.One[_ServiceAccountSubject_Value], /) -> Self: ...
    @_overload
    def user(self, /, **fields: Unpack[_UserSubject_Keywords]) -> UserSubjectArgsBuilder: ...
    @_overload
    def user(self, value: _t.One[_UserSubject_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class UserSubjectArgs(_t.Args):
    name: _t.Held[str] = None

class _UserSubject_Keywords(TypedDict, total=False):
    name: _t.One[str]

class UserSubjectArgsBuilder(_t.Builder[UserSubjectArgs]):
    def __init__(self, base: _UserSubject_Value = ..., /, **fields: Unpack[_UserSubject_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

_ExemptPriorityLevelConfiguration_Value: TypeAlias = ExemptPriorityLevelConfigurationArgs | ExemptPriorityLevelConfigurationArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.ExemptPriorityLevelConfigurationArgs | _sdk.flowcontrol.v1beta3.ExemptPriorityLevelConfigurationPatchArgs
_FlowDistinguisherMethod_Value: TypeAlias = FlowDistinguisherMethodArgs | FlowDistinguisherMethodArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.FlowDistinguisherMethodArgs | _sdk.flowcontrol.v1beta3.FlowDistinguisherMethodPatchArgs
_FlowSchema_Value: TypeAlias = FlowSchemaArgs | FlowSchemaArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.FlowSchemaArgs | _sdk.flowcontrol.v1beta3.FlowSchemaPatchArgs | _sdk.flowcontrol.v1beta3.FlowSchemaInitArgs
_FlowSchemaCondition_Value: TypeAlias = FlowSchemaConditionArgs | FlowSchemaConditionArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.FlowSchemaConditionArgs
_FlowSchemaList_Value: TypeAlias = FlowSchemaListArgs | FlowSchemaListArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.FlowSchemaListArgs
_FlowSchemaSpec_Value: TypeAlias = FlowSchemaSpecArgs | FlowSchemaSpecArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.FlowSchemaSpecArgs | _sdk.flowcontrol.v1beta3.FlowSchemaSpecPatchArgs
_FlowSchemaStatus_Value: TypeAlias = FlowSchemaStatusArgs | FlowSchemaStatusArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.FlowSchemaStatusArgs
_GroupSubject_Value: TypeAlias = GroupSubjectArgs | GroupSubjectArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.GroupSubjectArgs | _sdk.flowcontrol.v1beta3.GroupSubjectPatchArgs
_LimitResponse_Value: TypeAlias = LimitResponseArgs | LimitResponseArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.LimitResponseArgs | _sdk.flowcontrol.v1beta3.LimitResponsePatchArgs
_LimitedPriorityLevelConfiguration_Value: TypeAlias = LimitedPriorityLevelConfigurationArgs | LimitedPriorityLevelConfigurationArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.LimitedPriorityLevelConfigurationArgs | _sdk.flowcontrol.v1beta3.LimitedPriorityLevelConfigurationPatchArgs
_NonResourcePolicyRule_Value: TypeAlias = NonResourcePolicyRuleArgs | NonResourcePolicyRuleArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.NonResourcePolicyRuleArgs | _sdk.flowcontrol.v1beta3.NonResourcePolicyRulePatchArgs
_PolicyRulesWithSubjects_Value: TypeAlias = PolicyRulesWithSubjectsArgs | PolicyRulesWithSubjectsArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.PolicyRulesWithSubjectsArgs | _sdk.flowcontrol.v1beta3.PolicyRulesWithSubjectsPatchArgs
_PriorityLevelConfiguration_Value: TypeAlias = PriorityLevelConfigurationArgs | PriorityLevelConfigurationArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationArgs | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationPatchArgs | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationInitArgs
_PriorityLevelConfigurationCondition_Value: TypeAlias = PriorityLevelConfigurationConditionArgs | PriorityLevelConfigurationConditionArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationConditionArgs
_PriorityLevelConfigurationList_Value: TypeAlias = PriorityLevelConfigurationListArgs | PriorityLevelConfigurationListArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationListArgs
_PriorityLevelConfigurationReference_Value: TypeAlias = PriorityLevelConfigurationReferenceArgs | PriorityLevelConfigurationReferenceArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationReferenceArgs | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationReferencePatchArgs
_PriorityLevelConfigurationSpec_Value: TypeAlias = PriorityLevelConfigurationSpecArgs | PriorityLevelConfigurationSpecArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationSpecArgs | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationSpecPatchArgs
_PriorityLevelConfigurationStatus_Value: TypeAlias = PriorityLevelConfigurationStatusArgs | PriorityLevelConfigurationStatusArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.PriorityLevelConfigurationStatusArgs
_QueuingConfiguration_Value: TypeAlias = QueuingConfigurationArgs | QueuingConfigurationArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.QueuingConfigurationArgs | _sdk.flowcontrol.v1beta3.QueuingConfigurationPatchArgs
_ResourcePolicyRule_Value: TypeAlias = ResourcePolicyRuleArgs | ResourcePolicyRuleArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.ResourcePolicyRuleArgs | _sdk.flowcontrol.v1beta3.ResourcePolicyRulePatchArgs
_ServiceAccountSubject_Value: TypeAlias = ServiceAccountSubjectArgs | ServiceAccountSubjectArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.ServiceAccountSubjectArgs | _sdk.flowcontrol.v1beta3.ServiceAccountSubjectPatchArgs
_Subject_Value: TypeAlias = SubjectArgs | SubjectArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.SubjectArgs | _sdk.flowcontrol.v1beta3.SubjectPatchArgs
_UserSubject_Value: TypeAlias = UserSubjectArgs | UserSubjectArgsBuilder | _t.Data | _sdk.flowcontrol.v1beta3.UserSubjectArgs | _sdk.flowcontrol.v1beta3.UserSubjectPatchArgs

flow_schema: _FlowSchema_Factory
flow_schema_list: _FlowSchemaList_Factory
flow_schema_patch: _FlowSchemaPatch_Factory
priority_level_configuration: _PriorityLevelConfiguration_Factory
priority_level_configuration_list: _PriorityLevelConfigurationList_Factory
priority_level_configuration_patch: _PriorityLevelConfigurationPatch_Factory
