# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1"]] = None
    kind: _t.Held[Literal["PodDisruptionBudget"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodDisruptionBudgetSpecArgs] = None
    status: _t.Held[PodDisruptionBudgetStatusArgs] = None

class _PodDisruptionBudget_Own(TypedDict, total=False):
    api_version: _t.One[Literal["policy/v1"] | _t.LateText]
    kind: _t.One[Literal["PodDisruptionBudget"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodDisruptionBudgetSpec_Value]

class _PodDisruptionBudget_Keywords(_PodDisruptionBudget_Own, total=False):
    status: _t.One[_PodDisruptionBudgetStatus_Value]

class _PodDisruptionBudget_Fields:
    def api_version(self, value: _t.One[Literal["policy/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodDisruptionBudget"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodDisruptionBudgetSpec_Keywords]) -> PodDisruptionBudgetSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodDisruptionBudgetSpec_Value], /) -> Self: ...

class PodDisruptionBudgetArgsBuilder(_PodDisruptionBudget_Fields, _t.Builder[PodDisruptionBudgetArgs]):
    def __init__(self, base: _PodDisruptionBudget_Value = ..., /, **fields: Unpack[_PodDisruptionBudget_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PodDisruptionBudgetStatus_Keywords]) -> PodDisruptionBudgetStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PodDisruptionBudgetStatus_Value], /) -> Self: ...

class _PodDisruptionBudget_Factory(_t.Factory[_sdk.policy.v1.PodDisruptionBudget]):
    def __call__(self, name: str, args: _PodDisruptionBudget_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodDisruptionBudget_Own]) -> PodDisruptionBudgetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1"]] = None
    kind: _t.Held[Literal["PodDisruptionBudget"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodDisruptionBudgetSpecArgs] = None

class PodDisruptionBudgetPatchArgsBuilder(_PodDisruptionBudget_Fields, _t.Builder[PodDisruptionBudgetPatchArgs]):
    def __init__(self, base: _PodDisruptionBudget_Value | PodDisruptionBudgetPatchArgs | PodDisruptionBudgetPatchArgsBuilder = ..., /, **fields: Unpack[_PodDisruptionBudget_Own]) -> None: ...

class _PodDisruptionBudgetPatch_Factory(_t.Factory[_sdk.policy.v1.PodDisruptionBudgetPatch]):
    def __call__(self, name: str, args: _PodDisruptionBudget_Value | PodDisruptionBudgetPatchArgs | PodDisruptionBudgetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodDisruptionBudget_Own]) -> PodDisruptionBudgetPatchResourceBuilder: ...

class PodDisruptionBudgetResourceBuilder(_PodDisruptionBudget_Fields, _t.ResourceBuilder[PodDisruptionBudgetArgs, _sdk.policy.v1.PodDisruptionBudget]): ...
class PodDisruptionBudgetPatchResourceBuilder(_PodDisruptionBudget_Fields, _t.ResourceBuilder[PodDisruptionBudgetPatchArgs, _sdk.policy.v1.PodDisruptionBudgetPatch]): ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetListArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1"]] = None
    items: _t.HeldList[PodDisruptionBudgetArgs] = None
    kind: _t.Held[Literal["PodDisruptionBudgetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodDisruptionBudgetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["policy/v1"] | _t.LateText]
    items: _t.Many[_PodDisruptionBudget_Value]
    kind: _t.One[Literal["PodDisruptionBudgetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodDisruptionBudgetList_Fields:
    def api_version(self, value: _t.One[Literal["policy/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodDisruptionBudget_Keywords]) -> PodDisruptionBudgetArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodDisruptionBudget_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodDisruptionBudgetList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodDisruptionBudgetListArgsBuilder(_PodDisruptionBudgetList_Fields, _t.Builder[PodDisruptionBudgetListArgs]):
    def __init__(self, base: _PodDisruptionBudgetList_Value = ..., /, **fields: Unpack[_PodDisruptionBudgetList_Keywords]) -> None: ...

class _PodDisruptionBudgetList_Factory(_t.Factory[_sdk.policy.v1.PodDisruptionBudgetList]):
    def __call__(self, name: str, args: _PodDisruptionBudgetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodDisruptionBudgetList_Keywords]) -> PodDisruptionBudgetListResourceBuilder: ...

class PodDisruptionBudgetListResourceBuilder(_PodDisruptionBudgetList_Fields, _t.ResourceBuilder[PodDisruptionBudgetListArgs, _sdk.policy.v1.PodDisruptionBudgetList]): ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetSpecArgs(_t.Args):
    max_unavailable: _t.Held[int | str] = None
    min_available: _t.Held[int | str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None
    unhealthy_pod_eviction_policy: _t.Held[Literal["AlwaysAllow", "IfHealthyBudget"]] = None

class _PodDisruptionBudgetSpec_Keywords(TypedDict, total=False):
    max_unavailable: _t.One[int | str]
    min_available: _t.One[int | str]
    selector: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload
    unhealthy_pod_eviction_policy: _t.One[Literal["AlwaysAllow", "IfHealthyBudget"] | _t.LateText]

class PodDisruptionBudgetSpecArgsBuilder(_t.Builder[PodDisruptionBudgetSpecArgs]):
    def __init__(self, base: _PodDisruptionBudgetSpec_Value = ..., /, **fields: Unpack[_PodDisruptionBudgetSpec_Keywords]) -> None: ...
    def max_unavailable(self, value: _t.One[int | str], /) -> Self: ...
    def min_available(self, value: _t.One[int | str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload, /) -> Self: ...
    def unhealthy_pod_eviction_policy(self, value: _t.One[Literal["AlwaysAllow", "IfHealthyBudget"] | _t.LateText], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    current_healthy: _t.Held[int] = None
    desired_healthy: _t.Held[int] = None
    disrupted_pods: _t.HeldMap[str] = None
    disruptions_allowed: _t.Held[int] = None
    expected_pods: _t.Held[int] = None
    observed_generation: _t.Held[int] = None

class _PodDisruptionBudgetStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    current_healthy: _t.One[int]
    desired_healthy: _t.One[int]
    disrupted_pods: _t.Entries[_t.Time]
    disruptions_allowed: _t.One[int]
    expected_pods: _t.One[int]
    observed_generation: _t.One[int]

class PodDisruptionBudgetStatusArgsBuilder(_t.Builder[PodDisruptionBudgetStatusArgs]):
    def __init__(self, base: _PodDisruptionBudgetStatus_Value = ..., /, **fields: Unpack[_PodDisruptionBudgetStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def current_healthy(self, value: _t.One[int], /) -> Self: ...
    def desired_healthy(self, value: _t.One[int], /) -> Self: ...
    def disrupted_pods(self, value: _t.Entries[_t.Time] = ..., /, **entries: _t.One[_t.Time]) -> Self: ...
    def disruptions_allowed(self, value: _t.One[int], /) -> Self: ...
    def expected_pods(self, value: _t.One[int], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...

_PodDisruptionBudget_Value: TypeAlias = PodDisruptionBudgetArgs | PodDisruptionBudgetArgsBuilder | _t.Data | _sdk.policy.v1.PodDisruptionBudgetArgs | _sdk.policy.v1.PodDisruptionBudgetPatchArgs | _sdk.policy.v1.PodDisruptionBudgetInitArgs
_PodDisruptionBudgetList_Value: TypeAlias = PodDisruptionBudgetListArgs | PodDisruptionBudgetListArgsBuilder | _t.Data | _sdk.policy.v1.PodDisruptionBudgetListArgs
_PodDisruptionBudgetSpec_Value: TypeAlias = PodDisruptionBudgetSpecArgs | PodDisruptionBudgetSpecArgsBuilder | _t.Data | _sdk.policy.v1.PodDisruptionBudgetSpecArgs | _sdk.policy.v1.PodDisruptionBudgetSpecPatchArgs
_PodDisruptionBudgetStatus_Value: TypeAlias = PodDisruptionBudgetStatusArgs | PodDisruptionBudgetStatusArgsBuilder | _t.Data | _sdk.policy.v1.PodDisruptionBudgetStatusArgs

pod_disruption_budget: _PodDisruptionBudget_Factory
pod_disruption_budget_list: _PodDisruptionBudgetList_Factory
pod_disruption_budget_patch: _PodDisruptionBudgetPatch_Factory
