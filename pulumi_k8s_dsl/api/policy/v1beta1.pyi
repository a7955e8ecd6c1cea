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
class AllowedCSIDriverArgs(_t.Args):
    name: _t.Held[str] = None

class _AllowedCSIDriver_Keywords(TypedDict, total=False):
    name: _t.One[str]

class AllowedCSIDriverArgsBuilder(_t.Builder[AllowedCSIDriverArgs]):
    def __init__(self, base: _AllowedCSIDriver_Value = ..., /, **fields: Unpack[_AllowedCSIDriver_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AllowedFlexVolumeArgs(_t.Args):
    driver: _t.Held[str] = None

class _AllowedFlexVolume_Keywords(TypedDict, total=False):
    driver: _t.One[str]

class AllowedFlexVolumeArgsBuilder(_t.Builder[AllowedFlexVolumeArgs]):
    def __init__(self, base: _AllowedFlexVolume_Value = ..., /, **fields: Unpack[_AllowedFlexVolume_Keywords]) -> None: ...
    def driver(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AllowedHostPathArgs(_t.Args):
    path_prefix: _t.Held[str] = None
    read_only: _t.Held[bool] = None

class _AllowedHostPath_Keywords(TypedDict, total=False):
    path_prefix: _t.One[str]
    read_only: _t.One[bool]

class AllowedHostPathArgsBuilder(_t.Builder[AllowedHostPathArgs]):
    def __init__(self, base: _AllowedHostPath_Value = ..., /, **fields: Unpack[_AllowedHostPath_Keywords]) -> None: ...
    def path_prefix(self, value: _t.One[str], /) -> Self: ...
    def read_only(self, value: _t.One[bool], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class FSGroupStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _FSGroupStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class FSGroupStrategyOptionsArgsBuilder(_t.Builder[FSGroupStrategyOptionsArgs]):
    def __init__(self, base: _FSGroupStrategyOptions_Value = ..., /, **fields: Unpack[_FSGroupStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class HostPortRangeArgs(_t.Args):
    max: _t.Held[int] = None
    min: _t.Held[int] = None

class _HostPortRange_Keywords(TypedDict, total=False):
    max: _t.One[int]
    min: _t.One[int]

class HostPortRangeArgsBuilder(_t.Builder[HostPortRangeArgs]):
    def __init__(self, base: _HostPortRange_Value = ..., /, **fields: Unpack[_HostPortRange_Keywords]) -> None: ...
    def max(self, value: _t.One[int], /) -> Self: ...
    def min(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class IDRangeArgs(_t.Args):
    max: _t.Held[int] = None
    min: _t.Held[int] = None

class _IDRange_Keywords(TypedDict, total=False):
    max: _t.One[int]
    min: _t.One[int]

class IDRangeArgsBuilder(_t.Builder[IDRangeArgs]):
    def __init__(self, base: _IDRange_Value = ..., /, **fields: Unpack[_IDRange_Keywords]) -> None: ...
    def max(self, value: _t.One[int], /) -> Self: ...
    def min(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1beta1"]] = None
    kind: _t.Held[Literal["PodDisruptionBudget"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodDisruptionBudgetSpecArgs] = None
    status: _t.Held[PodDisruptionBudgetStatusArgs] = None

class _PodDisruptionBudget_Own(TypedDict, total=False):
    api_version: _t.One[Literal["policy/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["PodDisruptionBudget"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodDisruptionBudgetSpec_Value]

class _PodDisruptionBudget_Keywords(_PodDisruptionBudget_Own, total=False):
    status: _t.One[_PodDisruptionBudgetStatus_Value]

class _PodDisruptionBudget_Fields:
    def api_version(self, value: _t.One[Literal["policy/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _PodDisruptionBudget_Factory(_t.Factory[_sdk.policy.v1beta1.PodDisruptionBudget]):
    def __call__(self, name: str, args: _PodDisruptionBudget_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodDisruptionBudget_Own]) -> PodDisruptionBudgetResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetPatchArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1beta1"]] = None
    kind: _t.Held[Literal["PodDisruptionBudget"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodDisruptionBudgetSpecArgs] = None

class PodDisruptionBudgetPatchArgsBuilder(_PodDisruptionBudget_Fields, _t.Builder[PodDisruptionBudgetPatchArgs]):
    def __init__(self, base: _PodDisruptionBudget_Value | PodDisruptionBudgetPatchArgs | PodDisruptionBudgetPatchArgsBuilder = ..., /, **fields: Unpack[_PodDisruptionBudget_Own]) -> None: ...

class _PodDisruptionBudgetPatch_Factory(_t.Factory[_sdk.policy.v1beta1.PodDisruptionBudgetPatch]):
    def __call__(self, name: str, args: _PodDisruptionBudget_Value | PodDisruptionBudgetPatchArgs | PodDisruptionBudgetPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodDisruptionBudget_Own]) -> PodDisruptionBudgetPatchResourceBuilder: ...

class PodDisruptionBudgetResourceBuilder(_PodDisruptionBudget_Fields, _t.ResourceBuilder[PodDisruptionBudgetArgs, _sdk.policy.v1beta1.PodDisruptionBudget]): ...
class PodDisruptionBudgetPatchResourceBuilder(_PodDisruptionBudget_Fields, _t.ResourceBuilder[PodDisruptionBudgetPatchArgs, _sdk.policy.v1beta1.PodDisruptionBudgetPatch]): ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetListArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1beta1"]] = None
    items: _t.HeldList[PodDisruptionBudgetArgs] = None
    kind: _t.Held[Literal["PodDisruptionBudgetList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodDisruptionBudgetList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["policy/v1beta1"] | _t.LateText]
    items: _t.Many[_PodDisruptionBudget_Value]
    kind: _t.One[Literal["PodDisruptionBudgetList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodDisruptionBudgetList_Fields:
    def api_version(self, value: _t.One[Literal["policy/v1beta1"] | _t.LateText], /) -> Self: ...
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

class _PodDisruptionBudgetList_Factory(_t.Factory[_sdk.policy.v1beta1.PodDisruptionBudgetList]):
    def __call__(self, name: str, args: _PodDisruptionBudgetList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodDisruptionBudgetList_Keywords]) -> PodDisruptionBudgetListResourceBuilder: ...

class PodDisruptionBudgetListResourceBuilder(_PodDisruptionBudgetList_Fields, _t.ResourceBuilder[PodDisruptionBudgetListArgs, _sdk.policy.v1beta1.PodDisruptionBudgetList]): ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetSpecArgs(_t.Args):
    max_unavailable: _t.Held[int | str] = None
    min_available: _t.Held[int | str] = None
    selector: _t.Held[_meta_v1.LabelSelectorArgs] = None

class _PodDisruptionBudgetSpec_Keywords(TypedDict, total=False):
    max_unavailable: _t.One[int | str]
    min_available: _t.One[int | str]
    selector: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload

class PodDisruptionBudgetSpecArgsBuilder(_t.Builder[PodDisruptionBudgetSpecArgs]):
    def __init__(self, base: _PodDisruptionBudgetSpec_Value = ..., /, **fields: Unpack[_PodDisruptionBudgetSpec_Keywords]) -> None: ...
    def max_unavailable(self, value: _t.One[int | str], /) -> Self: ...
    def min_available(self, value: _t.One[int | str], /) -> Self: ...
    @_overload
    def selector(self, /, **fields: Unpack[_meta_v1._LabelSelector_Keywords]) -> _meta_v1.LabelSelectorArgsBuilder: ...
    @_overload
    def selector(self, value: _t.One[_meta_v1._LabelSelector_Value] | _t.Workload, /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodDisruptionBudgetStatusArgs(_t.Args):
    current_healthy: _t.Held[int] = None
    desired_healthy: _t.Held[int] = None
    disrupted_pods: _t.HeldMap[str] = None
    disruptions_allowed: _t.Held[int] = None
    expected_pods: _t.Held[int] = None
    observed_generation: _t.Held[int] = None

class _PodDisruptionBudgetStatus_Keywords(TypedDict, total=False):
    current_healthy: _t.One[int]
    desired_healthy: _t.One[int]
    disrupted_pods: _t.Entries[_t.Time]
    disruptions_allowed: _t.One[int]
    expected_pods: _t.One[int]
    observed_generation: _t.One[int]

class PodDisruptionBudgetStatusArgsBuilder(_t.Builder[PodDisruptionBudgetStatusArgs]):
    def __init__(self, base: _PodDisruptionBudgetStatus_Value = ..., /, **fields: Unpack[_PodDisruptionBudgetStatus_Keywords]) -> None: ...
    def current_healthy(self, value: _t.One[int], /) -> Self: ...
    def desired_healthy(self, value: _t.One[int], /) -> Self: ...
    def disrupted_pods(self, value: _t.Entries[_t.Time] = ..., /, **entries: _t.One[_t.Time]) -> Self: ...
    def disruptions_allowed(self, value: _t.One[int], /) -> Self: ...
    def expected_pods(self, value: _t.One[int], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicyArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1beta1"]] = None
    kind: _t.Held[Literal["PodSecurityPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSecurityPolicySpecArgs] = None

class _PodSecurityPolicy_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["policy/v1beta1"] | _t.LateText]
    kind: _t.One[Literal["PodSecurityPolicy"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodSecurityPolicySpec_Value]

class _PodSecurityPolicy_Fields:
    def api_version(self, value: _t.One[Literal["policy/v1beta1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSecurityPolicy"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodSecurityPolicySpec_Keywords]) -> PodSecurityPolicySpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodSecurityPolicySpec_Value], /) -> Self: ...

class PodSecurityPolicyArgsBuilder(_PodSecurityPolicy_Fields, _t.Builder[PodSecurityPolicyArgs]):
    def __init__(self, base: _PodSecurityPolicy_Value = ..., /, **fields: Unpack[_PodSecurityPolicy_Keywords]) -> None: ...

class _PodSecurityPolicy_Factory(_t.Factory[_sdk.policy.v1beta1.PodSecurityPolicy]):
    def __call__(self, name: str, args: _PodSecurityPolicy_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSecurityPolicy_Keywords]) -> PodSecurityPolicyResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicyPatchArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1beta1"]] = None
    kind: _t.Held[Literal["PodSecurityPolicy"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSecurityPolicySpecArgs] = None

class PodSecurityPolicyPatchArgsBuilder(_PodSecurityPolicy_Fields, _t.Builder[PodSecurityPolicyPatchArgs]):
    def __init__(self, base: _PodSecurityPolicy_Value | PodSecurityPolicyPatchArgs | PodSecurityPolicyPatchArgsBuilder = ..., /, **fields: Unpack[_PodSecurityPolicy_Keywords]) -> None: ...

class _PodSecurityPolicyPatch_Factory(_t.Factory[_sdk.policy.v1beta1.PodSecurityPolicyPatch]):
    def __call__(self, name: str, args: _PodSecurityPolicy_Value | PodSecurityPolicyPatchArgs | PodSecurityPolicyPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSecurityPolicy_Keywords]) -> PodSecurityPolicyPatchResourceBuilder: ...

class PodSecurityPolicyResourceBuilder(_PodSecurityPolicy_Fields, _t.ResourceBuilder[PodSecurityPolicyArgs, _sdk.policy.v1beta1.PodSecurityPolicy]): ...
class PodSecurityPolicyPatchResourceBuilder(_PodSecurityPolicy_Fields, _t.ResourceBuilder[PodSecurityPolicyPatchArgs, _sdk.policy.v1beta1.PodSecurityPolicyPatch]): ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicyListArgs(_t.Args):
    api_version: _t.Held[Literal["policy/v1beta1"]] = None
    items: _t.HeldList[PodSecurityPolicyArgs] = None
    kind: _t.Held[Literal["PodSecurityPolicyList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodSecurityPolicyList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["policy/v1beta1"] | _t.LateText]
    items: _t.Many[_PodSecurityPolicy_Value]
    kind: _t.One[Literal["PodSecurityPolicyList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodSecurityPolicyList_Fields:
    def api_version(self, value: _t.One[Literal["policy/v1beta1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodSecurityPolicy_Keywords]) -> PodSecurityPolicyArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodSecurityPolicy_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSecurityPolicyList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodSecurityPolicyListArgsBuilder(_PodSecurityPolicyList_Fields, _t.Builder[PodSecurityPolicyListArgs]):
    def __init__(self, base: _PodSecurityPolicyList_Value = ..., /, **fields: Unpack[_PodSecurityPolicyList_Keywords]) -> None: ...

class _PodSecurityPolicyList_Factory(_t.Factory[_sdk.policy.v1beta1.PodSecurityPolicyList]):
    def __call__(self, name: str, args: _PodSecurityPolicyList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSecurityPolicyList_Keywords]) -> PodSecurityPolicyListResourceBuilder: ...

class PodSecurityPolicyListResourceBuilder(_PodSecurityPolicyList_Fields, _t.ResourceBuilder[PodSecurityPolicyListArgs, _sdk.policy.v1beta1.PodSecurityPolicyList]): ...

@_attrs.frozen(kw_only=True)
class PodSecurityPolicySpecArgs(_t.Args):
    allow_privilege_escalation: _t.Held[bool] = None
    allowed_capabilities: _t.HeldList[str] = None
    allowed_csi_drivers: _t.HeldList[AllowedCSIDriverArgs] = None
    allowed_flex_volumes: _t.HeldList[AllowedFlexVolumeArgs] = None
    allowed_host_paths: _t.HeldList[AllowedHostPathArgs] = None
    allowed_proc_mount_types: _t.HeldList[str] = None
    allowed_unsafe_sysctls: _t.HeldList[str] = None
    default_add_capabilities: _t.HeldList[str] = None
    default_allow_privilege_escalation: _t.Held[bool] = None
    forbidden_sysctls: _t.HeldList[str] = None
    fs_group: _t.Held[FSGroupStrategyOptionsArgs] = None
    host_ipc: _t.Held[bool] = None
    host_network: _t.Held[bool] = None
    host_pid: _t.Held[bool] = None
    host_ports: _t.HeldList[HostPortRangeArgs] = None
    privileged: _t.Held[bool] = None
    read_only_root_filesystem: _t.Held[bool] = None
    required_drop_capabilities: _t.HeldList[str] = None
    run_as_group: _t.Held[RunAsGroupStrategyOptionsArgs] = None
    run_as_user: _t.Held[RunAsUserStrategyOptionsArgs] = None
    runtime_class: _t.Held[RuntimeClassStrategyOptionsArgs] = None
    se_linux: _t.Held[SELinuxStrategyOptionsArgs] = None
    supplemental_groups: _t.Held[SupplementalGroupsStrategyOptionsArgs] = None
    volumes: _t.HeldList[str] = None

class _PodSecurityPolicySpec_Keywords(TypedDict, total=False):
    allow_privilege_escalation: _t.One[bool]
    allowed_capabilities: _t.Many[str]
    allowed_csi_drivers: _t.Many[_AllowedCSIDriver_Value]
    allowed_flex_volumes: _t.Many[_AllowedFlexVolume_Value]
    allowed_host_paths: _t.Many[_AllowedHostPath_Value]
    allowed_proc_mount_types: _t.Many[str]
    allowed_unsafe_sysctls: _t.Many[str]
    default_add_capabilities: _t.Many[str]
    default_allow_privilege_escalation: _t.One[bool]
    forbidden_sysctls: _t.Many[str]
    fs_group: _t.One[_FSGroupStrategyOptions_Value]
    host_ipc: _t.One[bool]
    host_network: _t.One[bool]
    host_pid: _t.One[bool]
    host_ports: _t.Many[_HostPortRange_Value]
    privileged: _t.One[bool]
    read_only_root_filesystem: _t.One[bool]
    required_drop_capabilities: _t.Many[str]
    run_as_group: _t.One[_RunAsGroupStrategyOptions_Value]
    run_as_user: _t.One[_RunAsUserStrategyOptions_Value]
    runtime_class: _t.One[_RuntimeClassStrategyOptions_Value]
    se_linux: _t.One[_SELinuxStrategyOptions_Value]
    supplemental_groups: _t.One[_SupplementalGroupsStrategyOptions_Value]
    volumes: _t.Many[str]

class PodSecurityPolicySpecArgsBuilder(_t.Builder[PodSecurityPolicySpecArgs]):
    def __init__(self, base: _PodSecurityPolicySpec_Value = ..., /, **fields: Unpack[_PodSecurityPolicySpec_Keywords]) -> None: ...
    def allow_privilege_escalation(self, value: _t.One[bool], /) -> Self: ...
    def allowed_capabilities(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def allowed_csi_drivers(self, key: str | int = ..., /, **fields: Unpack[_AllowedCSIDriver_Keywords]) -> AllowedCSIDriverArgsBuilder: ...
    @_overload
    def allowed_csi_drivers(self, value: _t.Many[_AllowedCSIDriver_Value], /) -> Self: ...
    @_overload
    def allowed_flex_volumes(self, /, **fields: Unpack[_AllowedFlexVolume_Keywords]) -> AllowedFlexVolumeArgsBuilder: ...
    @_overload
    def allowed_flex_volumes(self, value: _t.Many[_AllowedFlexVolume_Value], /) -> Self: ...
    @_overload
    def allowed_host_paths(self, /, **fields: Unpack[_AllowedHostPath_Keywords]) -> AllowedHostPathArgsBuilder: ...
    @_overload
    def allowed_host_paths(self, value: _t.Many[_AllowedHostPath_Value], /) -> Self: ...
    def allowed_proc_mount_types(self, *items: _t.Many[str]) -> Self: ...
    def allowed_unsafe_sysctls(self, *items: _t.Many[str]) -> Self: ...
    def default_add_capabilities(self, *items: _t.Many[str]) -> Self: ...
    def default_allow_privilege_escalation(self, value: _t.One[bool], /) -> Self: ...
    def forbidden_sysctls(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def fs_group(self, /, **fields: Unpack[_FSGroupStrategyOptions_Keywords]) -> FSGroupStrategyOptionsArgsBuilder: ...
    @_overload
    def fs_group(self, value: _t.One[_FSGroupStrategyOptions_Value], /) -> Self: ...
    def host_ipc(self, value: _t.One[bool], /) -> Self: ...
    def host_network(self, value: _t.One[bool], /) -> Self: ...
    def host_pid(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def host_ports(self, /, **fields: Unpack[_HostPortRange_Keywords]) -> HostPortRangeArgsBuilder: ...
    @_overload
    def host_ports(self, value: _t.Many[_HostPortRange_Value], /) -> Self: ...
    def privileged(self, value: _t.One[bool], /) -> Self: ...
    def read_only_root_filesystem(self, value: _t.One[bool], /) -> Self: ...
    def required_drop_capabilities(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def run_as_group(self, /, **fields: Unpack[_RunAsGroupStrategyOptions_Keywords]) -> RunAsGroupStrategyOptionsArgsBuilder: ...
    @_overload
    def run_as_group(self, value: _t.One[_RunAsGroupStrategyOptions_Value], /) -> Self: ...
    @_overload
    def run_as_user(self, /, **fields: Unpack[_RunAsUserStrategyOptions_Keywords]) -> RunAsUserStrategyOptionsArgsBuilder: ...
    @_overload
    def run_as_user(self, value: _t.One[_RunAsUserStrategyOptions_Value], /) -> Self: ...
    @_overload
    def runtime_class(self, /, **fields: Unpack[_RuntimeClassStrategyOptions_Keywords]) -> RuntimeClassStrategyOptionsArgsBuilder: ...
    @_overload
    def runtime_class(self, value: _t.One[_RuntimeClassStrategyOptions_Value], /) -> Self: ...
    @_overload
    def se_linux(self, /, **fields: Unpack[_SELinuxStrategyOptions_Keywords]) -> SELinuxStrategyOptionsArgsBuilder: ...
    @_overload
    def se_linux(self, value: _t.One[_SELinuxStrategyOptions_Value], /) -> Self: ...
    @_overload
    def supplemental_groups(self, /, **fields: Unpack[_SupplementalGroupsStrategyOptions_Keywords]) -> SupplementalGroupsStrategyOptionsArgsBuilder: ...
    @_overload
    def supplemental_groups(self, value: _t.One[_SupplementalGroupsStrategyOptions_Value], /) -> Self: ...
    def volumes(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class RunAsGroupStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _RunAsGroupStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class RunAsGroupStrategyOptionsArgsBuilder(_t.Builder[RunAsGroupStrategyOptionsArgs]):
    def __init__(self, base: _RunAsGroupStrategyOptions_Value = ..., /, **fields: Unpack[_RunAsGroupStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RunAsUserStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _RunAsUserStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class RunAsUserStrategyOptionsArgsBuilder(_t.Builder[RunAsUserStrategyOptionsArgs]):
    def __init__(self, base: _RunAsUserStrategyOptions_Value = ..., /, **fields: Unpack[_RunAsUserStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class RuntimeClassStrategyOptionsArgs(_t.Args):
    allowed_runtime_class_names: _t.HeldList[str] = None
    default_runtime_class_name: _t.Held[str] = None

class _RuntimeClassStrategyOptions_Keywords(TypedDict, total=False):
    allowed_runtime_class_names: _t.Many[str]
    default_runtime_class_name: _t.One[str]

class RuntimeClassStrategyOptionsArgsBuilder(_t.Builder[RuntimeClassStrategyOptionsArgs]):
    def __init__(self, base: _RuntimeClassStrategyOptions_Value = ..., /, **fields: Unpack[_RuntimeClassStrategyOptions_Keywords]) -> None: ...
    def allowed_runtime_class_names(self, *items: _t.Many[str]) -> Self: ...
    def default_runtime_class_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SELinuxStrategyOptionsArgs(_t.Args):
    rule: _t.Held[str] = None
    se_linux_options: _t.Held[_core_v1.SELinuxOptionsArgs] = None

class _SELinuxStrategyOptions_Keywords(TypedDict, total=False):
    rule: _t.One[str]
    se_linux_options: _t.One[_core_v1._SELinuxOptions_Value]

class SELinuxStrategyOptionsArgsBuilder(_t.Builder[SELinuxStrategyOptionsArgs]):
    def __init__(self, base: _SELinuxStrategyOptions_Value = ..., /, **fields: Unpack[_SELinuxStrategyOptions_Keywords]) -> None: ...
    def rule(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def se_linux_options(self, /, **fields: Unpack[_core_v1._SELinuxOptions_Keywords]) -> _core_v1.SELinuxOptionsArgsBuilder: ...
    @_overload
    def se_linux_options(self, value: _t.One[_core_v1._SELinuxOptions_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SupplementalGroupsStrategyOptionsArgs(_t.Args):
    ranges: _t.HeldList[IDRangeArgs] = None
    rule: _t.Held[str] = None

class _SupplementalGroupsStrategyOptions_Keywords(TypedDict, total=False):
    ranges: _t.Many[_IDRange_Value]
    rule: _t.One[str]

class SupplementalGroupsStrategyOptionsArgsBuilder(_t.Builder[SupplementalGroupsStrategyOptionsArgs]):
    def __init__(self, base: _SupplementalGroupsStrategyOptions_Value = ..., /, **fields: Unpack[_SupplementalGroupsStrategyOptions_Keywords]) -> None: ...
    @_overload
    def ranges(self, /, **fields: Unpack[_IDRange_Keywords]) -> IDRangeArgsBuilder: ...
    @_overload
    def ranges(self, value: _t.Many[_IDRange_Value], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

_AllowedCSIDriver_Value: TypeAlias = AllowedCSIDriverArgs | AllowedCSIDriverArgsBuilder | _t.Data | _sdk.policy.v1beta1.AllowedCSIDriverArgs | _sdk.policy.v1beta1.AllowedCSIDriverPatchArgs
_AllowedFlexVolume_Value: TypeAlias = AllowedFlexVolumeArgs | AllowedFlexVolumeArgsBuilder | _t.Data | _sdk.policy.v1beta1.AllowedFlexVolumeArgs | _sdk.policy.v1beta1.AllowedFlexVolumePatchArgs
_AllowedHostPath_Value: TypeAlias = AllowedHostPathArgs | AllowedHostPathArgsBuilder | _t.Data | _sdk.policy.v1beta1.AllowedHostPathArgs | _sdk.policy.v1beta1.AllowedHostPathPatchArgs
_FSGroupStrategyOptions_Value: TypeAlias = FSGroupStrategyOptionsArgs | FSGroupStrategyOptionsArgsBuilder | _t.Data | _sdk.policy.v1beta1.FSGroupStrategyOptionsArgs | _sdk.policy.v1beta1.FSGroupStrategyOptionsPatchArgs
_HostPortRange_Value: TypeAlias = HostPortRangeArgs | HostPortRangeArgsBuilder | _t.Data | _sdk.policy.v1beta1.HostPortRangeArgs | _sdk.policy.v1beta1.HostPortRangePatchArgs
_IDRange_Value: TypeAlias = IDRangeArgs | IDRangeArgsBuilder | _t.Data | _sdk.policy.v1beta1.IDRangeArgs | _sdk.policy.v1beta1.IDRangePatchArgs
_PodDisruptionBudget_Value: TypeAlias = PodDisruptionBudgetArgs | PodDisruptionBudgetArgsBuilder | _t.Data | _sdk.policy.v1beta1.PodDisruptionBudgetArgs | _sdk.policy.v1beta1.PodDisruptionBudgetPatchArgs | _sdk.policy.v1beta1.PodDisruptionBudgetInitArgs
_PodDisruptionBudgetList_Value: TypeAlias = PodDisruptionBudgetListArgs | PodDisruptionBudgetListArgsBuilder | _t.Data | _sdk.policy.v1beta1.PodDisruptionBudgetListArgs
_PodDisruptionBudgetSpec_Value: TypeAlias = PodDisruptionBudgetSpecArgs | PodDisruptionBudgetSpecArgsBuilder | _t.Data | _sdk.policy.v1beta1.PodDisruptionBudgetSpecArgs | _sdk.policy.v1beta1.PodDisruptionBudgetSpecPatchArgs
_PodDisruptionBudgetStatus_Value: TypeAlias = PodDisruptionBudgetStatusArgs | PodDisruptionBudgetStatusArgsBuilder | _t.Data | _sdk.policy.v1beta1.PodDisruptionBudgetStatusArgs
_PodSecurityPolicy_Value: TypeAlias = PodSecurityPolicyArgs | PodSecurityPolicyArgsBuilder | _t.Data | _sdk.policy.v1beta1.PodSecurityPolicyArgs | _sdk.policy.v1beta1.PodSecurityPolicyPatchArgs | _sdk.policy.v1beta1.PodSecurityPolicyInitArgs
_PodSecurityPolicyList_Value: TypeAlias = PodSecurityPolicyListArgs | PodSecurityPolicyListArgsBuilder | _t.Data | _sdk.policy.v1beta1.PodSecurityPolicyListArgs
_PodSecurityPolicySpec_Value: TypeAlias = PodSecurityPolicySpecArgs | PodSecurityPolicySpecArgsBuilder | _t.Data | _sdk.policy.v1beta1.PodSecurityPolicySpecArgs | _sdk.policy.v1beta1.PodSecurityPolicySpecPatchArgs
_RunAsGroupStrategyOptions_Value: TypeAlias = RunAsGroupStrategyOptionsArgs | RunAsGroupStrategyOptionsArgsBuilder | _t.Data | _sdk.policy.v1beta1.RunAsGroupStrategyOptionsArgs | _sdk.policy.v1beta1.RunAsGroupStrategyOptionsPatchArgs
_RunAsUserStrategyOptions_Value: TypeAlias = RunAsUserStrategyOptionsArgs | RunAsUserStrategyOptionsArgsBuilder | _t.Data | _sdk.policy.v1beta1.RunAsUserStrategyOptionsArgs | _sdk.policy.v1beta1.RunAsUserStrategyOptionsPatchArgs
_RuntimeClassStrategyOptions_Value: TypeAlias = RuntimeClassStrategyOptionsArgs | RuntimeClassStrategyOptionsArgsBuilder | _t.Data | _sdk.policy.v1beta1.RuntimeClassStrategyOptionsArgs | _sdk.policy.v1beta1.RuntimeClassStrategyOptionsPatchArgs
_SELinuxStrategyOptions_Value: TypeAlias = SELinuxStrategyOptionsArgs | SELinuxStrategyOptionsArgsBuilder | _t.Data | _sdk.policy.v1beta1.SELinuxStrategyOptionsArgs | _sdk.policy.v1beta1.SELinuxStrategyOptionsPatchArgs
_SupplementalGroupsStrategyOptions_Value: TypeAlias = SupplementalGroupsStrategyOptionsArgs | SupplementalGroupsStrategyOptionsArgsBuilder | _t.Data | _sdk.policy.v1beta1.SupplementalGroupsStrategyOptionsArgs | _sdk.policy.v1beta1.SupplementalGroupsStrategyOptionsPatchArgs

pod_disruption_budget: _PodDisruptionBudget_Factory
pod_disruption_budget_list: _PodDisruptionBudgetList_Factory
pod_disruption_budget_patch: _PodDisruptionBudgetPatch_Factory
pod_security_policy: _PodSecurityPolicy_Factory
pod_security_policy_list: _PodSecurityPolicyList_Factory
pod_security_policy_patch: _PodSecurityPolicyPatch_Factory
