# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

import builtins as _builtins
from typing import Any, Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.core import v1 as _core_v1
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class AllocatedDeviceStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    data: Any = None
    device: _t.Held[str] = None
    driver: _t.Held[str] = None
    network_data: _t.Held[NetworkDeviceDataArgs] = None
    pool: _t.Held[str] = None
    share_id: _t.Held[str] = None

class _AllocatedDeviceStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    data: object
    device: _t.One[str]
    driver: _t.One[str]
    network_data: _t.One[_NetworkDeviceData_Value]
    pool: _t.One[str]
    share_id: _t.One[str]

class AllocatedDeviceStatusArgsBuilder(_t.Builder[AllocatedDeviceStatusArgs]):
    def __init__(self, base: _AllocatedDeviceStatus_Value = ..., /, **fields: Unpack[_AllocatedDeviceStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def data(self, value: object = ..., /, **entries: object) -> Self: ...
    def device(self, value: _t.One[str], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def network_data(self, /, **fields: Unpack[_NetworkDeviceData_Keywords]) -> NetworkDeviceDataArgsBuilder: ...
    @_overload
    def network_data(self, value: _t.One[_NetworkDeviceData_Value], /) -> Self: ...
    def pool(self, value: _t.One[str], /) -> Self: ...
    def share_id(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class AllocationResultArgs(_t.Args):
    allocation_timestamp: _t.Held[str] = None
    devices: _t.Held[DeviceAllocationResultArgs] = None
    node_selector: _t.Held[_core_v1.NodeSelectorArgs] = None

class _AllocationResult_Keywords(TypedDict, total=False):
    allocation_timestamp: _t.One[_t.Time]
    devices: _t.One[_DeviceAllocationResult_Value]
    node_selector: _t.One[_core_v1._NodeSelector_Value]

class AllocationResultArgsBuilder(_t.Builder[AllocationResultArgs]):
    def __init__(self, base: _AllocationResult_Value = ..., /, **fields: Unpack[_AllocationResult_Keywords]) -> None: ...
    def allocation_timestamp(self, value: _t.One[_t.Time], /) -> Self: ...
    @_overload
    def devices(self, /, **fields: Unpack[_DeviceAllocationResult_Keywords]) -> DeviceAllocationResultArgsBuilder: ...
    @_overload
    def devices(self, value: _t.One[_DeviceAllocationResult_Value], /) -> Self: ...
    @_overload
    def node_selector(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def node_selector(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CELDeviceSelectorArgs(_t.Args):
    expression: _t.Held[str] = None

class _CELDeviceSelector_Keywords(TypedDict, total=False):
    expression: _t.One[str]

class CELDeviceSelectorArgsBuilder(_t.Builder[CELDeviceSelectorArgs]):
    def __init__(self, base: _CELDeviceSelector_Value = ..., /, **fields: Unpack[_CELDeviceSelector_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CapacityRequestPolicyArgs(_t.Args):
    default: _t.Held[_t.Quantity] = None
    valid_range: _t.Held[CapacityRequestPolicyRangeArgs] = None
    valid_values: _t.HeldList[_t.Quantity] = None

class _CapacityRequestPolicy_Keywords(TypedDict, total=False):
    default: _t.One[_t.Quantity]
    valid_range: _t.One[_CapacityRequestPolicyRange_Value]
    valid_values: _t.Many[_t.Quantity]

class CapacityRequestPolicyArgsBuilder(_t.Builder[CapacityRequestPolicyArgs]):
    def __init__(self, base: _CapacityRequestPolicy_Value = ..., /, **fields: Unpack[_CapacityRequestPolicy_Keywords]) -> None: ...
    def default(self, value: _t.One[_t.Quantity], /) -> Self: ...
    @_overload
    def valid_range(self, /, **fields: Unpack[_CapacityRequestPolicyRange_Keywords]) -> CapacityRequestPolicyRangeArgsBuilder: ...
    @_overload
    def valid_range(self, value: _t.One[_CapacityRequestPolicyRange_Value], /) -> Self: ...
    def valid_values(self, *items: _t.Many[_t.Quantity]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CapacityRequestPolicyRangeArgs(_t.Args):
    max: _t.Held[_t.Quantity] = None
    min: _t.Held[_t.Quantity] = None
    step: _t.Held[_t.Quantity] = None

class _CapacityRequestPolicyRange_Keywords(TypedDict, total=False):
    max: _t.One[_t.Quantity]
    min: _t.One[_t.Quantity]
    step: _t.One[_t.Quantity]

class CapacityRequestPolicyRangeArgsBuilder(_t.Builder[CapacityRequestPolicyRangeArgs]):
    def __init__(self, base: _CapacityRequestPolicyRange_Value = ..., /, **fields: Unpack[_CapacityRequestPolicyRange_Keywords]) -> None: ...
    def max(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def min(self, value: _t.One[_t.Quantity], /) -> Self: ...
    def step(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CapacityRequirementsArgs(_t.Args):
    requests: _t.HeldMap[_t.Quantity] = None

class _CapacityRequirements_Keywords(TypedDict, total=False):
    requests: _t.Entries[_t.Quantity]

class CapacityRequirementsArgsBuilder(_t.Builder[CapacityRequirementsArgs]):
    def __init__(self, base: _CapacityRequirements_Value = ..., /, **fields: Unpack[_CapacityRequirements_Keywords]) -> None: ...
    def requests(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CounterArgs(_t.Args):
    value: _t.Held[_t.Quantity] = None

class _Counter_Keywords(TypedDict, total=False):
    value: _t.One[_t.Quantity]

class CounterArgsBuilder(_t.Builder[CounterArgs]):
    def __init__(self, base: _Counter_Value = ..., /, **fields: Unpack[_Counter_Keywords]) -> None: ...
    def value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CounterSetArgs(_t.Args):
    counters: _t.HeldMap[CounterArgs] = None
    name: _t.Held[str] = None

class _CounterSet_Keywords(TypedDict, total=False):
    counters: _t.Entries[_Counter_Value]
    name: _t.One[str]

class CounterSetArgsBuilder(_t.Builder[CounterSetArgs]):
    def __init__(self, base: _CounterSet_Value = ..., /, **fields: Unpack[_CounterSet_Keywords]) -> None: ...
    @_overload
    def counters(self, key: str, /, **fields: Unpack[_Counter_Keywords]) -> CounterArgsBuilder: ...
    @_overload
    def counters(self, value: _t.Entries[_Counter_Value] = ..., /, **entries: _t.One[_Counter_Value]) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceArgs(_t.Args):
    all_nodes: _t.Held[bool] = None
    allow_multiple_allocations: _t.Held[bool] = None
    attributes: _t.HeldMap[DeviceAttributeArgs] = None
    binding_conditions: _t.HeldList[str] = None
    binding_failure_conditions: _t.HeldList[str] = None
    binds_to_node: _t.Held[bool] = None
    capacity: _t.HeldMap[DeviceCapacityArgs] = None
    consumes_counters: _t.HeldList[DeviceCounterConsumptionArgs] = None
    name: _t.Held[str] = None
    node_allocatable_resource_mappings: _t.HeldMap[NodeAllocatableResourceMappingArgs] = None
    node_allocatable_resources: _t.HeldMap[NodeAllocatableResourceArgs] = None
    node_name: _t.Held[str] = None
    node_selector: _t.Held[_core_v1.NodeSelectorArgs] = None
    taints: _t.HeldList[DeviceTaintArgs] = None

class _Device_Keywords(TypedDict, total=False):
    all_nodes: _t.One[bool]
    allow_multiple_allocations: _t.One[bool]
    attributes: _t.Entries[_DeviceAttribute_Value]
    binding_conditions: _t.Many[str]
    binding_failure_conditions: _t.Many[str]
    binds_to_node: _t.One[bool]
    capacity: _t.Entries[_DeviceCapacity_Value]
    consumes_counters: _t.Many[_DeviceCounterConsumption_Value]
    name: _t.One[str]
    node_allocatable_resource_mappings: _t.Entries[_NodeAllocatableResourceMapping_Value]
    node_allocatable_resources: _t.Entries[_NodeAllocatableResource_Value]
    node_name: _t.One[str]
    node_selector: _t.One[_core_v1._NodeSelector_Value]
    taints: _t.Many[_DeviceTaint_Value]

class DeviceArgsBuilder(_t.Builder[DeviceArgs]):
    def __init__(self, base: _Device_Value = ..., /, **fields: Unpack[_Device_Keywords]) -> None: ...
    def all_nodes(self, value: _t.One[bool], /) -> Self: ...
    def allow_multiple_allocations(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def attributes(self, key: str, /, **fields: Unpack[_DeviceAttribute_Keywords]) -> DeviceAttributeArgsBuilder: ...
    @_overload
    def attributes(self, value: _t.Entries[_DeviceAttribute_Value] = ..., /, **entries: _t.One[_DeviceAttribute_Value]) -> Self: ...
    def binding_conditions(self, *items: _t.Many[str]) -> Self: ...
    def binding_failure_conditions(self, *items: _t.Many[str]) -> Self: ...
    def binds_to_node(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def capacity(self, key: str, /, **fields: Unpack[_DeviceCapacity_Keywords]) -> DeviceCapacityArgsBuilder: ...
    @_overload
    def capacity(self, value: _t.Entries[_DeviceCapacity_Value] = ..., /, **entries: _t.One[_DeviceCapacity_Value]) -> Self: ...
    @_overload
    def consumes_counters(self, /, **fields: Unpack[_DeviceCounterConsumption_Keywords]) -> DeviceCounterConsumptionArgsBuilder: ...
    @_overload
    def consumes_counters(self, value: _t.Many[_DeviceCounterConsumption_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def node_allocatable_resource_mappings(self, key: str, /, **fields: Unpack[_NodeAllocatableResourceMapping_Keywords]) -> NodeAllocatableResourceMappingArgsBuilder: ...
    @_overload
    def node_allocatable_resource_mappings(self, value: _t.Entries[_NodeAllocatableResourceMapping_Value] = ..., /, **entries: _t.One[_NodeAllocatableResourceMapping_Value]) -> Self: ...
    @_overload
    def node_allocatable_resources(self, key: str, /, **fields: Unpack[_NodeAllocatableResource_Keywords]) -> NodeAllocatableResourceArgsBuilder: ...
    @_overload
    def node_allocatable_resources(self, value: _t.Entries[_NodeAllocatableResource_Value] = ..., /, **entries: _t.One[_NodeAllocatableResource_Value]) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def node_selector(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def node_selector(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...
    @_overload
    def taints(self, /, **fields: Unpack[_DeviceTaint_Keywords]) -> DeviceTaintArgsBuilder: ...
    @_overload
    def taints(self, value: _t.Many[_DeviceTaint_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceAllocationConfigurationArgs(_t.Args):
    opaque: _t.Held[OpaqueDeviceConfigurationArgs] = None
    requests: _t.HeldList[str] = None
    source: _t.Held[str] = None

class _DeviceAllocationConfiguration_Keywords(TypedDict, total=False):
    opaque: _t.One[_OpaqueDeviceConfiguration_Value]
    requests: _t.Many[str]
    source: _t.One[str]

class DeviceAllocationConfigurationArgsBuilder(_t.Builder[DeviceAllocationConfigurationArgs]):
    def __init__(self, base: _DeviceAllocationConfiguration_Value = ..., /, **fields: Unpack[_DeviceAllocationConfiguration_Keywords]) -> None: ...
    @_overload
    def opaque(self, /, **fields: Unpack[_OpaqueDeviceConfiguration_Keywords]) -> OpaqueDeviceConfigurationArgsBuilder: ...
    @_overload
    def opaque(self, value: _t.One[_OpaqueDeviceConfiguration_Value], /) -> Self: ...
    def requests(self, *items: _t.Many[str]) -> Self: ...
    def source(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceAllocationResultArgs(_t.Args):
    config: _t.HeldList[DeviceAllocationConfigurationArgs] = None
    results: _t.HeldList[DeviceRequestAllocationResultArgs] = None

class _DeviceAllocationResult_Keywords(TypedDict, total=False):
    config: _t.Many[_DeviceAllocationConfiguration_Value]
    results: _t.Many[_DeviceRequestAllocationResult_Value]

class DeviceAllocationResultArgsBuilder(_t.Builder[DeviceAllocationResultArgs]):
    def __init__(self, base: _DeviceAllocationResult_Value = ..., /, **fields: Unpack[_DeviceAllocationResult_Keywords]) -> None: ...
    @_overload
    def config(self, /, **fields: Unpack[_DeviceAllocationConfiguration_Keywords]) -> DeviceAllocationConfigurationArgsBuilder: ...
    @_overload
    def config(self, value: _t.Many[_DeviceAllocationConfiguration_Value], /) -> Self: ...
    @_overload
    def results(self, /, **fields: Unpack[_DeviceRequestAllocationResult_Keywords]) -> DeviceRequestAllocationResultArgsBuilder: ...
    @_overload
    def results(self, value: _t.Many[_DeviceRequestAllocationResult_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceAttributeArgs(_t.Args):
    bool: _t.Held[_builtins.bool] = None
    bools: _t.HeldList[_builtins.bool] = None
    int: _t.Held[_builtins.int] = None
    ints: _t.HeldList[_builtins.int] = None
    string: _t.Held[str] = None
    strings: _t.HeldList[str] = None
    version: _t.Held[str] = None
    versions: _t.HeldList[str] = None

class _DeviceAttribute_Keywords(TypedDict, total=False):
    bool: _t.One[_builtins.bool]
    bools: _t.Many[_builtins.bool]
    int: _t.One[_builtins.int]
    ints: _t.Many[_builtins.int]
    string: _t.One[str]
    strings: _t.Many[str]
    version: _t.One[str]
    versions: _t.Many[str]

class DeviceAttributeArgsBuilder(_t.Builder[DeviceAttributeArgs]):
    def __init__(self, base: _DeviceAttribute_Value = ..., /, **fields: Unpack[_DeviceAttribute_Keywords]) -> None: ...
    def bool(self, value: _t.One[_builtins.bool], /) -> Self: ...
    def bools(self, *items: _t.Many[_builtins.bool]) -> Self: ...
    def int(self, value: _t.One[_builtins.int], /) -> Self: ...
    def ints(self, *items: _t.Many[_builtins.int]) -> Self: ...
    def string(self, value: _t.One[str], /) -> Self: ...
    def strings(self, *items: _t.Many[str]) -> Self: ...
    def version(self, value: _t.One[str], /) -> Self: ...
    def versions(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceCapacityArgs(_t.Args):
    request_policy: _t.Held[CapacityRequestPolicyArgs] = None
    value: _t.Held[_t.Quantity] = None

class _DeviceCapacity_Keywords(TypedDict, total=False):
    request_policy: _t.One[_CapacityRequestPolicy_Value]
    value: _t.One[_t.Quantity]

class DeviceCapacityArgsBuilder(_t.Builder[DeviceCapacityArgs]):
    def __init__(self, base: _DeviceCapacity_Value = ..., /, **fields: Unpack[_DeviceCapacity_Keywords]) -> None: ...
    @_overload
    def request_policy(self, /, **fields: Unpack[_CapacityRequestPolicy_Keywords]) -> CapacityRequestPolicyArgsBuilder: ...
    @_overload
    def request_policy(self, value: _t.One[_CapacityRequestPolicy_Value], /) -> Self: ...
    def value(self, value: _t.One[_t.Quantity], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceClaimArgs(_t.Args):
    config: _t.HeldList[DeviceClaimConfigurationArgs] = None
    constraints: _t.HeldList[DeviceConstraintArgs] = None
    requests: _t.HeldList[DeviceRequestArgs] = None

class _DeviceClaim_Keywords(TypedDict, total=False):
    config: _t.Many[_DeviceClaimConfiguration_Value]
    constraints: _t.Many[_DeviceConstraint_Value]
    requests: _t.Many[_DeviceRequest_Value]

class DeviceClaimArgsBuilder(_t.Builder[DeviceClaimArgs]):
    def __init__(self, base: _DeviceClaim_Value = ..., /, **fields: Unpack[_DeviceClaim_Keywords]) -> None: ...
    @_overload
    def config(self, /, **fields: Unpack[_DeviceClaimConfiguration_Keywords]) -> DeviceClaimConfigurationArgsBuilder: ...
    @_overload
    def config(self, value: _t.Many[_DeviceClaimConfiguration_Value], /) -> Self: ...
    @_overload
    def constraints(self, /, **fields: Unpack[_DeviceConstraint_Keywords]) -> DeviceConstraintArgsBuilder: ...
    @_overload
    def constraints(self, value: _t.Many[_DeviceConstraint_Value], /) -> Self: ...
    @_overload
    def requests(self, key: str | int = ..., /, **fields: Unpack[_DeviceRequest_Keywords]) -> DeviceRequestArgsBuilder: ...
    @_overload
    def requests(self, value: _t.Many[_DeviceRequest_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceClaimConfigurationArgs(_t.Args):
    opaque: _t.Held[OpaqueDeviceConfigurationArgs] = None
    requests: _t.HeldList[str] = None

class _DeviceClaimConfiguration_Keywords(TypedDict, total=False):
    opaque: _t.One[_OpaqueDeviceConfiguration_Value]
    requests: _t.Many[str]

class DeviceClaimConfigurationArgsBuilder(_t.Builder[DeviceClaimConfigurationArgs]):
    def __init__(self, base: _DeviceClaimConfiguration_Value = ..., /, **fields: Unpack[_DeviceClaimConfiguration_Keywords]) -> None: ...
    @_overload
    def opaque(self, /, **fields: Unpack[_OpaqueDeviceConfiguration_Keywords]) -> OpaqueDeviceConfigurationArgsBuilder: ...
    @_overload
    def opaque(self, value: _t.One[_OpaqueDeviceConfiguration_Value], /) -> Self: ...
    def requests(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceClassArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["DeviceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceClassSpecArgs] = None

class _DeviceClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["DeviceClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DeviceClassSpec_Value]

class _DeviceClass_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["DeviceClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_DeviceClassSpec_Keywords]) -> DeviceClassSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_DeviceClassSpec_Value], /) -> Self: ...

class DeviceClassArgsBuilder(_DeviceClass_Fields, _t.Builder[DeviceClassArgs]):
    def __init__(self, base: _DeviceClass_Value = ..., /, **fields: Unpack[_DeviceClass_Keywords]) -> None: ...

class _DeviceClass_Factory(_t.Factory[_sdk.resource.v1.DeviceClass]):
    def __call__(self, name: str, args: _DeviceClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceClass_Keywords]) -> DeviceClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DeviceClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["DeviceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceClassSpecArgs] = None

class DeviceClassPatchArgsBuilder(_DeviceClass_Fields, _t.Builder[DeviceClassPatchArgs]):
    def __init__(self, base: _DeviceClass_Value | DeviceClassPatchArgs | DeviceClassPatchArgsBuilder = ..., /, **fields: Unpack[_DeviceClass_Keywords]) -> None: ...

class _DeviceClassPatch_Factory(_t.Factory[_sdk.resource.v1.DeviceClassPatch]):
    def __call__(self, name: str, args: _DeviceClass_Value | DeviceClassPatchArgs | DeviceClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceClass_Keywords]) -> DeviceClassPatchResourceBuilder: ...

class DeviceClassResourceBuilder(_DeviceClass_Fields, _t.ResourceBuilder[DeviceClassArgs, _sdk.resource.v1.DeviceClass]): ...
class DeviceClassPatchResourceBuilder(_DeviceClass_Fields, _t.ResourceBuilder[DeviceClassPatchArgs, _sdk.resource.v1.DeviceClassPatch]): ...

@_attrs.frozen(kw_only=True)
class DeviceClassConfigurationArgs(_t.Args):
    opaque: _t.Held[OpaqueDeviceConfigurationArgs] = None

class _DeviceClassConfiguration_Keywords(TypedDict, total=False):
    opaque: _t.One[_OpaqueDeviceConfiguration_Value]

class DeviceClassConfigurationArgsBuilder(_t.Builder[DeviceClassConfigurationArgs]):
    def __init__(self, base: _DeviceClassConfiguration_Value = ..., /, **fields: Unpack[_DeviceClassConfiguration_Keywords]) -> None: ...
    @_overload
    def opaque(self, /, **fields: Unpack[_OpaqueDeviceConfiguration_Keywords]) -> OpaqueDeviceConfigurationArgsBuilder: ...
    @_overload
    def opaque(self, value: _t.One[_OpaqueDeviceConfiguration_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceClassListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    items: _t.HeldList[DeviceClassArgs] = None
    kind: _t.Held[Literal["DeviceClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DeviceClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_DeviceClass_Value]
    kind: _t.One[Literal["DeviceClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DeviceClassList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_DeviceClass_Keywords]) -> DeviceClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_DeviceClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["DeviceClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class DeviceClassListArgsBuilder(_DeviceClassList_Fields, _t.Builder[DeviceClassListArgs]):
    def __init__(self, base: _DeviceClassList_Value = ..., /, **fields: Unpack[_DeviceClassList_Keywords]) -> None: ...

class _DeviceClassList_Factory(_t.Factory[_sdk.resource.v1.DeviceClassList]):
    def __call__(self, name: str, args: _DeviceClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceClassList_Keywords]) -> DeviceClassListResourceBuilder: ...

class DeviceClassListResourceBuilder(_DeviceClassList_Fields, _t.ResourceBuilder[DeviceClassListArgs, _sdk.resource.v1.DeviceClassList]): ...

@_attrs.frozen(kw_only=True)
class DeviceClassSpecArgs(_t.Args):
    config: _t.HeldList[DeviceClassConfigurationArgs] = None
    extended_resource_name: _t.Held[str] = None
    selectors: _t.HeldList[DeviceSelectorArgs] = None

class _DeviceClassSpec_Keywords(TypedDict, total=False):
    config: _t.Many[_DeviceClassConfiguration_Value]
    extended_resource_name: _t.One[str]
    selectors: _t.Many[_DeviceSelector_Value]

class DeviceClassSpecArgsBuilder(_t.Builder[DeviceClassSpecArgs]):
    def __init__(self, base: _DeviceClassSpec_Value = ..., /, **fields: Unpack[_DeviceClassSpec_Keywords]) -> None: ...
    @_overload
    def config(self, /, **fields: Unpack[_DeviceClassConfiguration_Keywords]) -> DeviceClassConfigurationArgsBuilder: ...
    @_overload
    def config(self, value: _t.Many[_DeviceClassConfiguration_Value], /) -> Self: ...
    def extended_resource_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selectors(self, /, **fields: Unpack[_DeviceSelector_Keywords]) -> DeviceSelectorArgsBuilder: ...
    @_overload
    def selectors(self, value: _t.Many[_DeviceSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceConstraintArgs(_t.Args):
    distinct_attribute: _t.Held[str] = None
    match_attribute: _t.Held[str] = None
    requests: _t.HeldList[str] = None

class _DeviceConstraint_Keywords(TypedDict, total=False):
    distinct_attribute: _t.One[str]
    match_attribute: _t.One[str]
    requests: _t.Many[str]

class DeviceConstraintArgsBuilder(_t.Builder[DeviceConstraintArgs]):
    def __init__(self, base: _DeviceConstraint_Value = ..., /, **fields: Unpack[_DeviceConstraint_Keywords]) -> None: ...
    def distinct_attribute(self, value: _t.One[str], /) -> Self: ...
    def match_attribute(self, value: _t.One[str], /) -> Self: ...
    def requests(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceCounterConsumptionArgs(_t.Args):
    compatibility_groups: _t.HeldList[str] = None
    counter_set: _t.Held[str] = None
    counters: _t.HeldMap[CounterArgs] = None

class _DeviceCounterConsumption_Keywords(TypedDict, total=False):
    compatibility_groups: _t.Many[str]
    counter_set: _t.One[str]
    counters: _t.Entries[_Counter_Value]

class DeviceCounterConsumptionArgsBuilder(_t.Builder[DeviceCounterConsumptionArgs]):
    def __init__(self, base: _DeviceCounterConsumption_Value = ..., /, **fields: Unpack[_DeviceCounterConsumption_Keywords]) -> None: ...
    def compatibility_groups(self, *items: _t.Many[str]) -> Self: ...
    def counter_set(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def counters(self, key: str, /, **fields: Unpack[_Counter_Keywords]) -> CounterArgsBuilder: ...
    @_overload
    def counters(self, value: _t.Entries[_Counter_Value] = ..., /, **entries: _t.One[_Counter_Value]) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceDerivedAttributeArgs(_t.Args):
    expression: _t.Held[str] = None
    name: _t.Held[str] = None

class _DeviceDerivedAttribute_Keywords(TypedDict, total=False):
    expression: _t.One[str]
    name: _t.One[str]

class DeviceDerivedAttributeArgsBuilder(_t.Builder[DeviceDerivedAttributeArgs]):
    def __init__(self, base: _DeviceDerivedAttribute_Value = ..., /, **fields: Unpack[_DeviceDerivedAttribute_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceRequestArgs(_t.Args):
    exactly: _t.Held[ExactDeviceRequestArgs] = None
    first_available: _t.HeldList[DeviceSubRequestArgs] = None
    name: _t.Held[str] = None

class _DeviceRequest_Keywords(TypedDict, total=False):
    exactly: _t.One[_ExactDeviceRequest_Value]
    first_available: _t.Many[_DeviceSubRequest_Value]
    name: _t.One[str]

class DeviceRequestArgsBuilder(_t.Builder[DeviceRequestArgs]):
    def __init__(self, base: _DeviceRequest_Value = ..., /, **fields: Unpack[_DeviceRequest_Keywords]) -> None: ...
    @_overload
    def exactly(self, /, **fields: Unpack[_ExactDeviceRequest_Keywords]) -> ExactDeviceRequestArgsBuilder: ...
    @_overload
    def exactly(self, value: _t.One[_ExactDeviceRequest_Value], /) -> Self: ...
    @_overload
    def first_available(self, key: str | int = ..., /, **fields: Unpack[_DeviceSubRequest_Keywords]) -> DeviceSubRequestArgsBuilder: ...
    @_overload
    def first_available(self, value: _t.Many[_DeviceSubRequest_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceRequestAllocationResultArgs(_t.Args):
    admin_access: _t.Held[bool] = None
    binding_conditions: _t.HeldList[str] = None
    binding_failure_conditions: _t.HeldList[str] = None
    consumed_capacity: _t.HeldMap[_t.Quantity] = None
    device: _t.Held[str] = None
    driver: _t.Held[str] = None
    pool: _t.Held[str] = None
    request: _t.Held[str] = None
    share_id: _t.Held[str] = None
    skip_node_operations: _t.HeldList[str] = None
    tolerations: _t.HeldList[DeviceTolerationArgs] = None

class _DeviceRequestAllocationResult_Keywords(TypedDict, total=False):
    admin_access: _t.One[bool]
    binding_conditions: _t.Many[str]
    binding_failure_conditions: _t.Many[str]
    consumed_capacity: _t.Entries[_t.Quantity]
    device: _t.One[str]
    driver: _t.One[str]
    pool: _t.One[str]
    request: _t.One[str]
    share_id: _t.One[str]
    skip_node_operations: _t.Many[str]
    tolerations: _t.Many[_DeviceToleration_Value]

class DeviceRequestAllocationResultArgsBuilder(_t.Builder[DeviceRequestAllocationResultArgs]):
    def __init__(self, base: _DeviceRequestAllocationResult_Value = ..., /, **fields: Unpack[_DeviceRequestAllocationResult_Keywords]) -> None: ...
    def admin_access(self, value: _t.One[bool], /) -> Self: ...
    def binding_conditions(self, *items: _t.Many[str]) -> Self: ...
    def binding_failure_conditions(self, *items: _t.Many[str]) -> Self: ...
    def consumed_capacity(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...
    def device(self, value: _t.One[str], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def pool(self, value: _t.One[str], /) -> Self: ...
    def request(self, value: _t.One[str], /) -> Self: ...
    def share_id(self, value: _t.One[str], /) -> Self: ...
    def skip_node_operations(self, *items: _t.Many[str]) -> Self: ...
    @_overload
    def tolerations(self, /, **fields: Unpack[_DeviceToleration_Keywords]) -> DeviceTolerationArgsBuilder: ...
    @_overload
    def tolerations(self, value: _t.Many[_DeviceToleration_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceSelectorArgs(_t.Args):
    cel: _t.Held[CELDeviceSelectorArgs] = None

class _DeviceSelector_Keywords(TypedDict, total=False):
    cel: _t.One[_CELDeviceSelector_Value]

class DeviceSelectorArgsBuilder(_t.Builder[DeviceSelectorArgs]):
    def __init__(self, base: _DeviceSelector_Value = ..., /, **fields: Unpack[_DeviceSelector_Keywords]) -> None: ...
    @_overload
    def cel(self, /, **fields: Unpack[_CELDeviceSelector_Keywords]) -> CELDeviceSelectorArgsBuilder: ...
    @_overload
    def cel(self, value: _t.One[_CELDeviceSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceSubRequestArgs(_t.Args):
    allocation_mode: _t.Held[str] = None
    capacity: _t.Held[CapacityRequirementsArgs] = None
    count: _t.Held[int] = None
    derived_attributes: _t.HeldList[DeviceDerivedAttributeArgs] = None
    device_class_name: _t.Held[str] = None
    name: _t.Held[str] = None
    selectors: _t.HeldList[DeviceSelectorArgs] = None
    tolerations: _t.HeldList[DeviceTolerationArgs] = None

class _DeviceSubRequest_Keywords(TypedDict, total=False):
    allocation_mode: _t.One[str]
    capacity: _t.One[_CapacityRequirements_Value]
    count: _t.One[int]
    derived_attributes: _t.Many[_DeviceDerivedAttribute_Value]
    device_class_name: _t.One[str | _t.Ref[_sdk.resource.v1.DeviceClass | _sdk.resource.v1alpha3.DeviceClass | _sdk.resource.v1beta1.DeviceClass | _sdk.resource.v1beta2.DeviceClass]]
    name: _t.One[str]
    selectors: _t.Many[_DeviceSelector_Value]
    tolerations: _t.Many[_DeviceToleration_Value]

class DeviceSubRequestArgsBuilder(_t.Builder[DeviceSubRequestArgs]):
    def __init__(self, base: _DeviceSubRequest_Value = ..., /, **fields: Unpack[_DeviceSubRequest_Keywords]) -> None: ...
    def allocation_mode(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def capacity(self, /, **fields: Unpack[_CapacityRequirements_Keywords]) -> CapacityRequirementsArgsBuilder: ...
    @_overload
    def capacity(self, value: _t.One[_CapacityRequirements_Value], /) -> Self: ...
    def count(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def derived_attributes(self, key: str | int = ..., /, **fields: Unpack[_DeviceDerivedAttribute_Keywords]) -> DeviceDerivedAttributeArgsBuilder: ...
    @_overload
    def derived_attributes(self, value: _t.Many[_DeviceDerivedAttribute_Value], /) -> Self: ...
    def device_class_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.DeviceClass | _sdk.resource.v1alpha3.DeviceClass | _sdk.resource.v1beta1.DeviceClass | _sdk.resource.v1beta2.DeviceClass]], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selectors(self, /, **fields: Unpack[_DeviceSelector_Keywords]) -> DeviceSelectorArgsBuilder: ...
    @_overload
    def selectors(self, value: _t.Many[_DeviceSelector_Value], /) -> Self: ...
    @_overload
    def tolerations(self, /, **fields: Unpack[_DeviceToleration_Keywords]) -> DeviceTolerationArgsBuilder: ...
    @_overload
    def tolerations(self, value: _t.Many[_DeviceToleration_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceTaintArgs(_t.Args):
    effect: _t.Held[Literal["NoExecute", "NoSchedule"]] = None
    key: _t.Held[str] = None
    time_added: _t.Held[str] = None
    value: _t.Held[str] = None

class _DeviceTaint_Keywords(TypedDict, total=False):
    effect: _t.One[Literal["NoExecute", "NoSchedule"] | _t.LateText]
    key: _t.One[str]
    time_added: _t.One[_t.Time]
    value: _t.One[str]

class DeviceTaintArgsBuilder(_t.Builder[DeviceTaintArgs]):
    def __init__(self, base: _DeviceTaint_Value = ..., /, **fields: Unpack[_DeviceTaint_Keywords]) -> None: ...
    def effect(self, value: _t.One[Literal["NoExecute", "NoSchedule"] | _t.LateText], /) -> Self: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def time_added(self, value: _t.One[_t.Time], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceTaintRuleArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["DeviceTaintRule"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceTaintRuleSpecArgs] = None
    status: _t.Held[DeviceTaintRuleStatusArgs] = None

class _DeviceTaintRule_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["DeviceTaintRule"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DeviceTaintRuleSpec_Value]

class _DeviceTaintRule_Keywords(_DeviceTaintRule_Own, total=False):
    status: _t.One[_DeviceTaintRuleStatus_Value]

class _DeviceTaintRule_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["DeviceTaintRule"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_DeviceTaintRuleSpec_Keywords]) -> DeviceTaintRuleSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_DeviceTaintRuleSpec_Value], /) -> Self: ...

class DeviceTaintRuleArgsBuilder(_DeviceTaintRule_Fields, _t.Builder[DeviceTaintRuleArgs]):
    def __init__(self, base: _DeviceTaintRule_Value = ..., /, **fields: Unpack[_DeviceTaintRule_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_DeviceTaintRuleStatus_Keywords]) -> DeviceTaintRuleStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_DeviceTaintRuleStatus_Value], /) -> Self: ...

class _DeviceTaintRule_Factory(_t.Factory[_sdk.resource.v1.DeviceTaintRule]):
    def __call__(self, name: str, args: _DeviceTaintRule_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceTaintRule_Own]) -> DeviceTaintRuleResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DeviceTaintRulePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["DeviceTaintRule"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceTaintRuleSpecArgs] = None

class DeviceTaintRulePatchArgsBuilder(_DeviceTaintRule_Fields, _t.Builder[DeviceTaintRulePatchArgs]):
    def __init__(self, base: _DeviceTaintRule_Value | DeviceTaintRulePatchArgs | DeviceTaintRulePatchArgsBuilder = ..., /, **fields: Unpack[_DeviceTaintRule_Own]) -> None: ...

class _DeviceTaintRulePatch_Factory(_t.Factory[_sdk.resource.v1.DeviceTaintRulePatch]):
    def __call__(self, name: str, args: _DeviceTaintRule_Value | DeviceTaintRulePatchArgs | DeviceTaintRulePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceTaintRule_Own]) -> DeviceTaintRulePatchResourceBuilder: ...

class DeviceTaintRuleResourceBuilder(_DeviceTaintRule_Fields, _t.ResourceBuilder[DeviceTaintRuleArgs, _sdk.resource.v1.DeviceTaintRule]): ...
class DeviceTaintRulePatchResourceBuilder(_DeviceTaintRule_Fields, _t.ResourceBuilder[DeviceTaintRulePatchArgs, _sdk.resource.v1.DeviceTaintRulePatch]): ...

@_attrs.frozen(kw_only=True)
class DeviceTaintRuleListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    items: _t.HeldList[DeviceTaintRuleArgs] = None
    kind: _t.Held[Literal["DeviceTaintRuleList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DeviceTaintRuleList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_DeviceTaintRule_Value]
    kind: _t.One[Literal["DeviceTaintRuleList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DeviceTaintRuleList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_DeviceTaintRule_Keywords]) -> DeviceTaintRuleArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_DeviceTaintRule_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["DeviceTaintRuleList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class DeviceTaintRuleListArgsBuilder(_DeviceTaintRuleList_Fields, _t.Builder[DeviceTaintRuleListArgs]):
    def __init__(self, base: _DeviceTaintRuleList_Value = ..., /, **fields: Unpack[_DeviceTaintRuleList_Keywords]) -> None: ...

class _DeviceTaintRuleList_Factory(_t.Factory[_sdk.resource.v1.DeviceTaintRuleList]):
    def __call__(self, name: str, args: _DeviceTaintRuleList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceTaintRuleList_Keywords]) -> DeviceTaintRuleListResourceBuilder: ...

class DeviceTaintRuleListResourceBuilder(_DeviceTaintRuleList_Fields, _t.ResourceBuilder[DeviceTaintRuleListArgs, _sdk.resource.v1.DeviceTaintRuleList]): ...

@_attrs.frozen(kw_only=True)
class DeviceTaintRuleSpecArgs(_t.Args):
    device_selector: _t.Held[DeviceTaintSelectorArgs] = None
    taint: _t.Held[DeviceTaintArgs] = None

class _DeviceTaintRuleSpec_Keywords(TypedDict, total=False):
    device_selector: _t.One[_DeviceTaintSelector_Value]
    taint: _t.One[_DeviceTaint_Value]

class DeviceTaintRuleSpecArgsBuilder(_t.Builder[DeviceTaintRuleSpecArgs]):
    def __init__(self, base: _DeviceTaintRuleSpec_Value = ..., /, **fields: Unpack[_DeviceTaintRuleSpec_Keywords]) -> None: ...
    @_overload
    def device_selector(self, /, **fields: Unpack[_DeviceTaintSelector_Keywords]) -> DeviceTaintSelectorArgsBuilder: ...
    @_overload
    def device_selector(self, value: _t.One[_DeviceTaintSelector_Value], /) -> Self: ...
    @_overload
    def taint(self, /, **fields: Unpack[_DeviceTaint_Keywords]) -> DeviceTaintArgsBuilder: ...
    @_overload
    def taint(self, value: _t.One[_DeviceTaint_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceTaintRuleStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None

class _DeviceTaintRuleStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]

class DeviceTaintRuleStatusArgsBuilder(_t.Builder[DeviceTaintRuleStatusArgs]):
    def __init__(self, base: _DeviceTaintRuleStatus_Value = ..., /, **fields: Unpack[_DeviceTaintRuleStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceTaintSelectorArgs(_t.Args):
    device: _t.Held[str] = None
    driver: _t.Held[str] = None
    pool: _t.Held[str] = None

class _DeviceTaintSelector_Keywords(TypedDict, total=False):
    device: _t.One[str]
    driver: _t.One[str]
    pool: _t.One[str]

class DeviceTaintSelectorArgsBuilder(_t.Builder[DeviceTaintSelectorArgs]):
    def __init__(self, base: _DeviceTaintSelector_Value = ..., /, **fields: Unpack[_DeviceTaintSelector_Keywords]) -> None: ...
    def device(self, value: _t.One[str], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def pool(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceTolerationArgs(_t.Args):
    effect: _t.Held[Literal["NoExecute", "NoSchedule"]] = None
    key: _t.Held[str] = None
    operator: _t.Held[Literal["Equal", "Exists"]] = None
    toleration_seconds: _t.Held[int] = None
    value: _t.Held[str] = None

class _DeviceToleration_Keywords(TypedDict, total=False):
    effect: _t.One[Literal["NoExecute", "NoSchedule"] | _t.LateText]
    key: _t.One[str]
    operator: _t.One[Literal["Equal", "Exists"] | _t.LateText]
    toleration_seconds: _t.One[int]
    value: _t.One[str]

class DeviceTolerationArgsBuilder(_t.Builder[DeviceTolerationArgs]):
    def __init__(self, base: _DeviceToleration_Value = ..., /, **fields: Unpack[_DeviceToleration_Keywords]) -> None: ...
    def effect(self, value: _t.One[Literal["NoExecute", "NoSchedule"] | _t.LateText], /) -> Self: ...
    def key(self, value: _t.One[str], /) -> Self: ...
    def operator(self, value: _t.One[Literal["Equal", "Exists"] | _t.LateText], /) -> Self: ...
    def toleration_seconds(self, value: _t.One[int], /) -> Self: ...
    def value(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ExactDeviceRequestArgs(_t.Args):
    admin_access: _t.Held[bool] = None
    allocation_mode: _t.Held[str] = None
    capacity: _t.Held[CapacityRequirementsArgs] = None
    count: _t.Held[int] = None
    derived_attributes: _t.HeldList[DeviceDerivedAttributeArgs] = None
    device_class_name: _t.Held[str] = None
    selectors: _t.HeldList[DeviceSelectorArgs] = None
    tolerations: _t.HeldList[DeviceTolerationArgs] = None

class _ExactDeviceRequest_Keywords(TypedDict, total=False):
    admin_access: _t.One[bool]
    allocation_mode: _t.One[str]
    capacity: _t.One[_CapacityRequirements_Value]
    count: _t.One[int]
    derived_attributes: _t.Many[_DeviceDerivedAttribute_Value]
    device_class_name: _t.One[str | _t.Ref[_sdk.resource.v1.DeviceClass | _sdk.resource.v1alpha3.DeviceClass | _sdk.resource.v1beta1.DeviceClass | _sdk.resource.v1beta2.DeviceClass]]
    selectors: _t.Many[_DeviceSelector_Value]
    tolerations: _t.Many[_DeviceToleration_Value]

class ExactDeviceRequestArgsBuilder(_t.Builder[ExactDeviceRequestArgs]):
    def __init__(self, base: _ExactDeviceRequest_Value = ..., /, **fields: Unpack[_ExactDeviceRequest_Keywords]) -> None: ...
    def admin_access(self, value: _t.One[bool], /) -> Self: ...
    def allocation_mode(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def capacity(self, /, **fields: Unpack[_CapacityRequirements_Keywords]) -> CapacityRequirementsArgsBuilder: ...
    @_overload
    def capacity(self, value: _t.One[_CapacityRequirements_Value], /) -> Self: ...
    def count(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def derived_attributes(self, key: str | int = ..., /, **fields: Unpack[_DeviceDerivedAttribute_Keywords]) -> DeviceDerivedAttributeArgsBuilder: ...
    @_overload
    def derived_attributes(self, value: _t.Many[_DeviceDerivedAttribute_Value], /) -> Self: ...
    def device_class_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.DeviceClass | _sdk.resource.v1alpha3.DeviceClass | _sdk.resource.v1beta1.DeviceClass | _sdk.resource.v1beta2.DeviceClass]], /) -> Self: ...
    @_overload
    def selectors(self, /, **fields: Unpack[_DeviceSelector_Keywords]) -> DeviceSelectorArgsBuilder: ...
    @_overload
    def selectors(self, value: _t.Many[_DeviceSelector_Value], /) -> Self: ...
    @_overload
    def tolerations(self, /, **fields: Unpack[_DeviceToleration_Keywords]) -> DeviceTolerationArgsBuilder: ...
    @_overload
    def tolerations(self, value: _t.Many[_DeviceToleration_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NetworkDeviceDataArgs(_t.Args):
    hardware_address: _t.Held[str] = None
    interface_name: _t.Held[str] = None
    ips: _t.HeldList[str] = None

class _NetworkDeviceData_Keywords(TypedDict, total=False):
    hardware_address: _t.One[str]
    interface_name: _t.One[str]
    ips: _t.Many[str]

class NetworkDeviceDataArgsBuilder(_t.Builder[NetworkDeviceDataArgs]):
    def __init__(self, base: _NetworkDeviceData_Value = ..., /, **fields: Unpack[_NetworkDeviceData_Keywords]) -> None: ...
    def hardware_address(self, value: _t.One[str], /) -> Self: ...
    def interface_name(self, value: _t.One[str], /) -> Self: ...
    def ips(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAllocatableMappingArgs(_t.Args):
    capacity_key: _t.Held[str] = None
    capacity_multiplier: _t.Held[str] = None
    device_multiplier: _t.Held[str] = None

class _NodeAllocatableMapping_Keywords(TypedDict, total=False):
    capacity_key: _t.One[str]
    capacity_multiplier: _t.One[str]
    device_multiplier: _t.One[str]

class NodeAllocatableMappingArgsBuilder(_t.Builder[NodeAllocatableMappingArgs]):
    def __init__(self, base: _NodeAllocatableMapping_Value = ..., /, **fields: Unpack[_NodeAllocatableMapping_Keywords]) -> None: ...
    def capacity_key(self, value: _t.One[str], /) -> Self: ...
    def capacity_multiplier(self, value: _t.One[str], /) -> Self: ...
    def device_multiplier(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAllocatableOverheadArgs(_t.Args):
    per_container: _t.Held[str] = None
    per_pod: _t.Held[str] = None

class _NodeAllocatableOverhead_Keywords(TypedDict, total=False):
    per_container: _t.One[str]
    per_pod: _t.One[str]

class NodeAllocatableOverheadArgsBuilder(_t.Builder[NodeAllocatableOverheadArgs]):
    def __init__(self, base: _NodeAllocatableOverhead_Value = ..., /, **fields: Unpack[_NodeAllocatableOverhead_Keywords]) -> None: ...
    def per_container(self, value: _t.One[str], /) -> Self: ...
    def per_pod(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAllocatableResourceArgs(_t.Args):
    mapping: _t.Held[NodeAllocatableMappingArgs] = None
    overhead: _t.Held[NodeAllocatableOverheadArgs] = None

class _NodeAllocatableResource_Keywords(TypedDict, total=False):
    mapping: _t.One[_NodeAllocatableMapping_Value]
    overhead: _t.One[_NodeAllocatableOverhead_Value]

class NodeAllocatableResourceArgsBuilder(_t.Builder[NodeAllocatableResourceArgs]):
    def __init__(self, base: _NodeAllocatableResource_Value = ..., /, **fields: Unpack[_NodeAllocatableResource_Keywords]) -> None: ...
    @_overload
    def mapping(self, /, **fields: Unpack[_NodeAllocatableMapping_Keywords]) -> NodeAllocatableMappingArgsBuilder: ...
    @_overload
    def mapping(self, value: _t.One[_NodeAllocatableMapping_Value], /) -> Self: ...
    @_overload
    def overhead(self, /, **fields: Unpack[_NodeAllocatableOverhead_Keywords]) -> NodeAllocatableOverheadArgsBuilder: ...
    @_overload
    def overhead(self, value: _t.One[_NodeAllocatableOverhead_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class NodeAllocatableResourceMappingArgs(_t.Args):
    allocation_multiplier: _t.Held[str] = None
    capacity_key: _t.Held[str] = None

class _NodeAllocatableResourceMapping_Keywords(TypedDict, total=False):
    allocation_multiplier: _t.One[str]
    capacity_key: _t.One[str]

class NodeAllocatableResourceMappingArgsBuilder(_t.Builder[NodeAllocatableResourceMappingArgs]):
    def __init__(self, base: _NodeAllocatableResourceMapping_Value = ..., /, **fields: Unpack[_NodeAllocatableResourceMapping_Keywords]) -> None: ...
    def allocation_multiplier(self, value: _t.One[str], /) -> Self: ...
    def capacity_key(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class OpaqueDeviceConfigurationArgs(_t.Args):
    driver: _t.Held[str] = None
    parameters: Any = None

class _OpaqueDeviceConfiguration_Keywords(TypedDict, total=False):
    driver: _t.One[str]
    parameters: object

class OpaqueDeviceConfigurationArgsBuilder(_t.Builder[OpaqueDeviceConfigurationArgs]):
    def __init__(self, base: _OpaqueDeviceConfiguration_Value = ..., /, **fields: Unpack[_OpaqueDeviceConfiguration_Keywords]) -> None: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def parameters(self, value: object = ..., /, **entries: object) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None
    status: _t.Held[ResourceClaimStatusArgs] = None

class _ResourceClaim_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaim"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimSpec_Value]

class _ResourceClaim_Keywords(_ResourceClaim_Own, total=False):
    status: _t.One[_ResourceClaimStatus_Value]

class _ResourceClaim_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaim"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceClaimSpec_Keywords]) -> ResourceClaimSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceClaimSpec_Value], /) -> Self: ...

class ResourceClaimArgsBuilder(_ResourceClaim_Fields, _t.Builder[ResourceClaimArgs]):
    def __init__(self, base: _ResourceClaim_Value = ..., /, **fields: Unpack[_ResourceClaim_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ResourceClaimStatus_Keywords]) -> ResourceClaimStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ResourceClaimStatus_Value], /) -> Self: ...

class _ResourceClaim_Factory(_t.Factory[_sdk.resource.v1.ResourceClaim]):
    def __call__(self, name: str, args: _ResourceClaim_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None

class ResourceClaimPatchArgsBuilder(_ResourceClaim_Fields, _t.Builder[ResourceClaimPatchArgs]):
    def __init__(self, base: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaim_Own]) -> None: ...

class _ResourceClaimPatch_Factory(_t.Factory[_sdk.resource.v1.ResourceClaimPatch]):
    def __call__(self, name: str, args: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimPatchResourceBuilder: ...

class ResourceClaimResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimArgs, _sdk.resource.v1.ResourceClaim]): ...
class ResourceClaimPatchResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimPatchArgs, _sdk.resource.v1.ResourceClaimPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimConsumerReferenceArgs(_t.Args):
    api_group: _t.Held[str] = None
    name: _t.Held[str] = None
    resource: _t.Held[str] = None
    uid: _t.Held[str] = None

class _ResourceClaimConsumerReference_Keywords(TypedDict, total=False):
    api_group: _t.One[str]
    name: _t.One[str]
    resource: _t.One[str]
    uid: _t.One[str]

class ResourceClaimConsumerReferenceArgsBuilder(_t.Builder[ResourceClaimConsumerReferenceArgs]):
    def __init__(self, base: _ResourceClaimConsumerReference_Value = ..., /, **fields: Unpack[_ResourceClaimConsumerReference_Keywords]) -> None: ...
    def api_group(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource(self, value: _t.One[str], /) -> Self: ...
    def uid(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    items: _t.HeldList[ResourceClaimArgs] = None
    kind: _t.Held[Literal["ResourceClaimList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_ResourceClaim_Value]
    kind: _t.One[Literal["ResourceClaimList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceClaim_Keywords]) -> ResourceClaimArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceClaim_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceClaimListArgsBuilder(_ResourceClaimList_Fields, _t.Builder[ResourceClaimListArgs]):
    def __init__(self, base: _ResourceClaimList_Value = ..., /, **fields: Unpack[_ResourceClaimList_Keywords]) -> None: ...

class _ResourceClaimList_Factory(_t.Factory[_sdk.resource.v1.ResourceClaimList]):
    def __call__(self, name: str, args: _ResourceClaimList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimList_Keywords]) -> ResourceClaimListResourceBuilder: ...

class ResourceClaimListResourceBuilder(_ResourceClaimList_Fields, _t.ResourceBuilder[ResourceClaimListArgs, _sdk.resource.v1.ResourceClaimList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimSpecArgs(_t.Args):
    devices: _t.Held[DeviceClaimArgs] = None

class _ResourceClaimSpec_Keywords(TypedDict, total=False):
    devices: _t.One[_DeviceClaim_Value]

class ResourceClaimSpecArgsBuilder(_t.Builder[ResourceClaimSpecArgs]):
    def __init__(self, base: _ResourceClaimSpec_Value = ..., /, **fields: Unpack[_ResourceClaimSpec_Keywords]) -> None: ...
    @_overload
    def devices(self, /, **fields: Unpack[_DeviceClaim_Keywords]) -> DeviceClaimArgsBuilder: ...
    @_overload
    def devices(self, value: _t.One[_DeviceClaim_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimStatusArgs(_t.Args):
    allocation: _t.Held[AllocationResultArgs] = None
    devices: _t.HeldList[AllocatedDeviceStatusArgs] = None
    reserved_for: _t.HeldList[ResourceClaimConsumerReferenceArgs] = None

class _ResourceClaimStatus_Keywords(TypedDict, total=False):
    allocation: _t.One[_AllocationResult_Value]
    devices: _t.Many[_AllocatedDeviceStatus_Value]
    reserved_for: _t.Many[_ResourceClaimConsumerReference_Value]

class ResourceClaimStatusArgsBuilder(_t.Builder[ResourceClaimStatusArgs]):
    def __init__(self, base: _ResourceClaimStatus_Value = ..., /, **fields: Unpack[_ResourceClaimStatus_Keywords]) -> None: ...
    @_overload
    def allocation(self, /, **fields: Unpack[_AllocationResult_Keywords]) -> AllocationResultArgsBuilder: ...
    @_overload
    def allocation(self, value: _t.One[_AllocationResult_Value], /) -> Self: ...
    @_overload
    def devices(self, key: str | int = ..., /, **fields: Unpack[_AllocatedDeviceStatus_Keywords]) -> AllocatedDeviceStatusArgsBuilder: ...
    @_overload
    def devices(self, value: _t.Many[_AllocatedDeviceStatus_Value], /) -> Self: ...
    @_overload
    def reserved_for(self, key: str | int = ..., /, **fields: Unpack[_ResourceClaimConsumerReference_Keywords]) -> ResourceClaimConsumerReferenceArgsBuilder: ...
    @_overload
    def reserved_for(self, value: _t.Many[_ResourceClaimConsumerReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class _ResourceClaimTemplate_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaimTemplate"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimTemplateSpec_Value]

class _ResourceClaimTemplate_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimTemplate"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceClaimTemplateSpec_Keywords]) -> ResourceClaimTemplateSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceClaimTemplateSpec_Value], /) -> Self: ...

class ResourceClaimTemplateArgsBuilder(_ResourceClaimTemplate_Fields, _t.Builder[ResourceClaimTemplateArgs]):
    def __init__(self, base: _ResourceClaimTemplate_Value = ..., /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> None: ...

class _ResourceClaimTemplate_Factory(_t.Factory[_sdk.resource.v1.ResourceClaimTemplate]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplateResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplatePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class ResourceClaimTemplatePatchArgsBuilder(_ResourceClaimTemplate_Fields, _t.Builder[ResourceClaimTemplatePatchArgs]):
    def __init__(self, base: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> None: ...

class _ResourceClaimTemplatePatch_Factory(_t.Factory[_sdk.resource.v1.ResourceClaimTemplatePatch]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplatePatchResourceBuilder: ...

class ResourceClaimTemplateResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplateArgs, _sdk.resource.v1.ResourceClaimTemplate]): ...
class ResourceClaimTemplatePatchResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplatePatchArgs, _sdk.resource.v1.ResourceClaimTemplatePatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    items: _t.HeldList[ResourceClaimTemplateArgs] = None
    kind: _t.Held[Literal["ResourceClaimTemplateList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimTemplateList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_ResourceClaimTemplate_Value]
    kind: _t.One[Literal["ResourceClaimTemplateList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimTemplateList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplateArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceClaimTemplate_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceClaimTemplateList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceClaimTemplateListArgsBuilder(_ResourceClaimTemplateList_Fields, _t.Builder[ResourceClaimTemplateListArgs]):
    def __init__(self, base: _ResourceClaimTemplateList_Value = ..., /, **fields: Unpack[_ResourceClaimTemplateList_Keywords]) -> None: ...

class _ResourceClaimTemplateList_Factory(_t.Factory[_sdk.resource.v1.ResourceClaimTemplateList]):
    def __call__(self, name: str, args: _ResourceClaimTemplateList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplateList_Keywords]) -> ResourceClaimTemplateListResourceBuilder: ...

class ResourceClaimTemplateListResourceBuilder(_ResourceClaimTemplateList_Fields, _t.ResourceBuilder[ResourceClaimTemplateListArgs, _sdk.resource.v1.ResourceClaimTemplateList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateSpecArgs(_t.Args):
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None

class _ResourceClaimTemplateSpec_Keywords(TypedDict, total=False):
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimSpec_Value]

class ResourceClaimTemplateSpecArgsBuilder(_t.Builder[ResourceClaimTemplateSpecArgs]):
    def __init__(self, base: _ResourceClaimTemplateSpec_Value = ..., /, **fields: Unpack[_ResourceClaimTemplateSpec_Keywords]) -> None: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceClaimSpec_Keywords]) -> ResourceClaimSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceClaimSpec_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourcePoolArgs(_t.Args):
    generation: _t.Held[int] = None
    name: _t.Held[str] = None
    resource_slice_count: _t.Held[int] = None

class _ResourcePool_Keywords(TypedDict, total=False):
    generation: _t.One[int]
    name: _t.One[str]
    resource_slice_count: _t.One[int]

class ResourcePoolArgsBuilder(_t.Builder[ResourcePoolArgs]):
    def __init__(self, base: _ResourcePool_Value = ..., /, **fields: Unpack[_ResourcePool_Keywords]) -> None: ...
    def generation(self, value: _t.One[int], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def resource_slice_count(self, value: _t.One[int], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceSliceArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ResourceSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceSliceSpecArgs] = None

class _ResourceSlice_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["ResourceSlice"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceSliceSpec_Value]

class _ResourceSlice_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceSlice"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourceSliceSpec_Keywords]) -> ResourceSliceSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourceSliceSpec_Value], /) -> Self: ...

class ResourceSliceArgsBuilder(_ResourceSlice_Fields, _t.Builder[ResourceSliceArgs]):
    def __init__(self, base: _ResourceSlice_Value = ..., /, **fields: Unpack[_ResourceSlice_Keywords]) -> None: ...

class _ResourceSlice_Factory(_t.Factory[_sdk.resource.v1.ResourceSlice]):
    def __call__(self, name: str, args: _ResourceSlice_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSliceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceSlicePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    kind: _t.Held[Literal["ResourceSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceSliceSpecArgs] = None

class ResourceSlicePatchArgsBuilder(_ResourceSlice_Fields, _t.Builder[ResourceSlicePatchArgs]):
    def __init__(self, base: _ResourceSlice_Value | ResourceSlicePatchArgs | ResourceSlicePatchArgsBuilder = ..., /, **fields: Unpack[_ResourceSlice_Keywords]) -> None: ...

class _ResourceSlicePatch_Factory(_t.Factory[_sdk.resource.v1.ResourceSlicePatch]):
    def __call__(self, name: str, args: _ResourceSlice_Value | ResourceSlicePatchArgs | ResourceSlicePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSlicePatchResourceBuilder: ...

class ResourceSliceResourceBuilder(_ResourceSlice_Fields, _t.ResourceBuilder[ResourceSliceArgs, _sdk.resource.v1.ResourceSlice]): ...
class ResourceSlicePatchResourceBuilder(_ResourceSlice_Fields, _t.ResourceBuilder[ResourceSlicePatchArgs, _sdk.resource.v1.ResourceSlicePatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceSliceListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1"]] = None
    items: _t.HeldList[ResourceSliceArgs] = None
    kind: _t.Held[Literal["ResourceSliceList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceSliceList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_ResourceSlice_Value]
    kind: _t.One[Literal["ResourceSliceList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceSliceList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSliceArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourceSlice_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourceSliceList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourceSliceListArgsBuilder(_ResourceSliceList_Fields, _t.Builder[ResourceSliceListArgs]):
    def __init__(self, base: _ResourceSliceList_Value = ..., /, **fields: Unpack[_ResourceSliceList_Keywords]) -> None: ...

class _ResourceSliceList_Factory(_t.Factory[_sdk.resource.v1.ResourceSliceList]):
    def __call__(self, name: str, args: _ResourceSliceList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSliceList_Keywords]) -> ResourceSliceListResourceBuilder: ...

class ResourceSliceListResourceBuilder(_ResourceSliceList_Fields, _t.ResourceBuilder[ResourceSliceListArgs, _sdk.resource.v1.ResourceSliceList]): ...

@_attrs.frozen(kw_only=True)
class ResourceSliceSpecArgs(_t.Args):
    all_nodes: _t.Held[bool] = None
    devices: _t.HeldList[DeviceArgs] = None
    driver: _t.Held[str] = None
    node_name: _t.Held[str] = None
    node_selector: _t.Held[_core_v1.NodeSelectorArgs] = None
    partition_type_attribute: _t.Held[str] = None
    per_device_node_selection: _t.Held[bool] = None
    pool: _t.Held[ResourcePoolArgs] = None
    shared_counters: _t.HeldList[CounterSetArgs] = None
    skip_node_operations: _t.HeldList[str] = None

class _ResourceSliceSpec_Keywords(TypedDict, total=False):
    all_nodes: _t.One[bool]
    devices: _t.Many[_Device_Value]
    driver: _t.One[str]
    node_name: _t.One[str]
    node_selector: _t.One[_core_v1._NodeSelector_Value]
    partition_type_attribute: _t.One[str]
    per_device_node_selection: _t.One[bool]
    pool: _t.One[_ResourcePool_Value]
    shared_counters: _t.Many[_CounterSet_Value]
    skip_node_operations: _t.Many[str]

class ResourceSliceSpecArgsBuilder(_t.Builder[ResourceSliceSpecArgs]):
    def __init__(self, base: _ResourceSliceSpec_Value = ..., /, **fields: Unpack[_ResourceSliceSpec_Keywords]) -> None: ...
    def all_nodes(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def devices(self, key: str | int = ..., /, **fields: Unpack[_Device_Keywords]) -> DeviceArgsBuilder: ...
    @_overload
    def devices(self, value: _t.Many[_Device_Value], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def node_selector(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def node_selector(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...
    def partition_type_attribute(self, value: _t.One[str], /) -> Self: ...
    def per_device_node_selection(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def pool(self, /, **fields: Unpack[_ResourcePool_Keywords]) -> ResourcePoolArgsBuilder: ...
    @_overload
    def pool(self, value: _t.One[_ResourcePool_Value], /) -> Self: ...
    @_overload
    def shared_counters(self, key: str | int = ..., /, **fields: Unpack[_CounterSet_Keywords]) -> CounterSetArgsBuilder: ...
    @_overload
    def shared_counters(self, value: _t.Many[_CounterSet_Value], /) -> Self: ...
    def skip_node_operations(self, *items: _t.Many[str]) -> Self: ...

_AllocatedDeviceStatus_Value: TypeAlias = AllocatedDeviceStatusArgs | AllocatedDeviceStatusArgsBuilder | _t.Data | _sdk.resource.v1.AllocatedDeviceStatusArgs
_AllocationResult_Value: TypeAlias = AllocationResultArgs | AllocationResultArgsBuilder | _t.Data | _sdk.resource.v1.AllocationResultArgs
_CELDeviceSelector_Value: TypeAlias = CELDeviceSelectorArgs | CELDeviceSelectorArgsBuilder | _t.Data | _sdk.resource.v1.CELDeviceSelectorArgs | _sdk.resource.v1.CELDeviceSelectorPatchArgs
_CapacityRequestPolicy_Value: TypeAlias = CapacityRequestPolicyArgs | CapacityRequestPolicyArgsBuilder | _t.Data | _sdk.resource.v1.CapacityRequestPolicyArgs
_CapacityRequestPolicyRange_Value: TypeAlias = CapacityRequestPolicyRangeArgs | CapacityRequestPolicyRangeArgsBuilder | _t.Data | _sdk.resource.v1.CapacityRequestPolicyRangeArgs
_CapacityRequirements_Value: TypeAlias = CapacityRequirementsArgs | CapacityRequirementsArgsBuilder | _t.Data | _sdk.resource.v1.CapacityRequirementsArgs | _sdk.resource.v1.CapacityRequirementsPatchArgs
_Counter_Value: TypeAlias = CounterArgs | CounterArgsBuilder | _t.Data | _sdk.resource.v1.CounterArgs
_CounterSet_Value: TypeAlias = CounterSetArgs | CounterSetArgsBuilder | _t.Data | _sdk.resource.v1.CounterSetArgs | _sdk.resource.v1.CounterSetPatchArgs
_Device_Value: TypeAlias = DeviceArgs | DeviceArgsBuilder | _t.Data | _sdk.resource.v1.DeviceArgs | _sdk.resource.v1.DevicePatchArgs
_DeviceAllocationConfiguration_Value: TypeAlias = DeviceAllocationConfigurationArgs | DeviceAllocationConfigurationArgsBuilder | _t.Data | _sdk.resource.v1.DeviceAllocationConfigurationArgs
_DeviceAllocationResult_Value: TypeAlias = DeviceAllocationResultArgs | DeviceAllocationResultArgsBuilder | _t.Data | _sdk.resource.v1.DeviceAllocationResultArgs
_DeviceAttribute_Value: TypeAlias = DeviceAttributeArgs | DeviceAttributeArgsBuilder | _t.Data | _sdk.resource.v1.DeviceAttributeArgs
_DeviceCapacity_Value: TypeAlias = DeviceCapacityArgs | DeviceCapacityArgsBuilder | _t.Data | _sdk.resource.v1.DeviceCapacityArgs
_DeviceClaim_Value: TypeAlias = DeviceClaimArgs | DeviceClaimArgsBuilder | _t.Data | _sdk.resource.v1.DeviceClaimArgs | _sdk.resource.v1.DeviceClaimPatchArgs
_DeviceClaimConfiguration_Value: TypeAlias = DeviceClaimConfigurationArgs | DeviceClaimConfigurationArgsBuilder | _t.Data | _sdk.resource.v1.DeviceClaimConfigurationArgs | _sdk.resource.v1.DeviceClaimConfigurationPatchArgs
_DeviceClass_Value: TypeAlias = DeviceClassArgs | DeviceClassArgsBuilder | _t.Data | _sdk.resource.v1.DeviceClassArgs | _sdk.resource.v1.DeviceClassPatchArgs | _sdk.resource.v1.DeviceClassInitArgs
_DeviceClassConfiguration_Value: TypeAlias = DeviceClassConfigurationArgs | DeviceClassConfigurationArgsBuilder | _t.Data | _sdk.resource.v1.DeviceClassConfigurationArgs | _sdk.resource.v1.DeviceClassConfigurationPatchArgs
_DeviceClassList_Value: TypeAlias = DeviceClassListArgs | DeviceClassListArgsBuilder | _t.Data | _sdk.resource.v1.DeviceClassListArgs
_DeviceClassSpec_Value: TypeAlias = DeviceClassSpecArgs | DeviceClassSpecArgsBuilder | _t.Data | _sdk.resource.v1.DeviceClassSpecArgs | _sdk.resource.v1.DeviceClassSpecPatchArgs
_DeviceConstraint_Value: TypeAlias = DeviceConstraintArgs | DeviceConstraintArgsBuilder | _t.Data | _sdk.resource.v1.DeviceConstraintArgs | _sdk.resource.v1.DeviceConstraintPatchArgs
_DeviceCounterConsumption_Value: TypeAlias = DeviceCounterConsumptionArgs | DeviceCounterConsumptionArgsBuilder | _t.Data | _sdk.resource.v1.DeviceCounterConsumptionArgs | _sdk.resource.v1.DeviceCounterConsumptionPatchArgs
_DeviceDerivedAttribute_Value: TypeAlias = DeviceDerivedAttributeArgs | DeviceDerivedAttributeArgsBuilder | _t.Data | _sdk.resource.v1.DeviceDerivedAttributeArgs | _sdk.resource.v1.DeviceDerivedAttributePatchArgs
_DeviceRequest_Value: TypeAlias = DeviceRequestArgs | DeviceRequestArgsBuilder | _t.Data | _sdk.resource.v1.DeviceRequestArgs | _sdk.resource.v1.DeviceRequestPatchArgs
_DeviceRequestAllocationResult_Value: TypeAlias = DeviceRequestAllocationResultArgs | DeviceRequestAllocationResultArgsBuilder | _t.Data | _sdk.resource.v1.DeviceRequestAllocationResultArgs
_DeviceSelector_Value: TypeAlias = DeviceSelectorArgs | DeviceSelectorArgsBuilder | _t.Data | _sdk.resource.v1.DeviceSelectorArgs | _sdk.resource.v1.DeviceSelectorPatchArgs
_DeviceSubRequest_Value: TypeAlias = DeviceSubRequestArgs | DeviceSubRequestArgsBuilder | _t.Data | _sdk.resource.v1.DeviceSubRequestArgs | _sdk.resource.v1.DeviceSubRequestPatchArgs
_DeviceTaint_Value: TypeAlias = DeviceTaintArgs | DeviceTaintArgsBuilder | _t.Data | _sdk.resource.v1.DeviceTaintArgs | _sdk.resource.v1.DeviceTaintPatchArgs
_DeviceTaintRule_Value: TypeAlias = DeviceTaintRuleArgs | DeviceTaintRuleArgsBuilder | _t.Data | _sdk.resource.v1.DeviceTaintRuleArgs | _sdk.resource.v1.DeviceTaintRulePatchArgs | _sdk.resource.v1.DeviceTaintRuleInitArgs
_DeviceTaintRuleList_Value: TypeAlias = DeviceTaintRuleListArgs | DeviceTaintRuleListArgsBuilder | _t.Data | _sdk.resource.v1.DeviceTaintRuleListArgs
_DeviceTaintRuleSpec_Value: TypeAlias = DeviceTaintRuleSpecArgs | DeviceTaintRuleSpecArgsBuilder | _t.Data | _sdk.resource.v1.DeviceTaintRuleSpecArgs | _sdk.resource.v1.DeviceTaintRuleSpecPatchArgs
_DeviceTaintRuleStatus_Value: TypeAlias = DeviceTaintRuleStatusArgs | DeviceTaintRuleStatusArgsBuilder | _t.Data | _sdk.resource.v1.DeviceTaintRuleStatusArgs
_DeviceTaintSelector_Value: TypeAlias = DeviceTaintSelectorArgs | DeviceTaintSelectorArgsBuilder | _t.Data | _sdk.resource.v1.DeviceTaintSelectorArgs | _sdk.resource.v1.DeviceTaintSelectorPatchArgs
_DeviceToleration_Value: TypeAlias = DeviceTolerationArgs | DeviceTolerationArgsBuilder | _t.Data | _sdk.resource.v1.DeviceTolerationArgs | _sdk.resource.v1.DeviceTolerationPatchArgs
_ExactDeviceRequest_Value: TypeAlias = ExactDeviceRequestArgs | ExactDeviceRequestArgsBuilder | _t.Data | _sdk.resource.v1.ExactDeviceRequestArgs | _sdk.resource.v1.ExactDeviceRequestPatchArgs
_NetworkDeviceData_Value: TypeAlias = NetworkDeviceDataArgs | NetworkDeviceDataArgsBuilder | _t.Data | _sdk.resource.v1.NetworkDeviceDataArgs
_NodeAllocatableMapping_Value: TypeAlias = NodeAllocatableMappingArgs | NodeAllocatableMappingArgsBuilder | _t.Data | _sdk.resource.v1.NodeAllocatableMappingArgs
_NodeAllocatableOverhead_Value: TypeAlias = NodeAllocatableOverheadArgs | NodeAllocatableOverheadArgsBuilder | _t.Data | _sdk.resource.v1.NodeAllocatableOverheadArgs
_NodeAllocatableResource_Value: TypeAlias = NodeAllocatableResourceArgs | NodeAllocatableResourceArgsBuilder | _t.Data | _sdk.resource.v1.NodeAllocatableResourceArgs
_NodeAllocatableResourceMapping_Value: TypeAlias = NodeAllocatableResourceMappingArgs | NodeAllocatableResourceMappingArgsBuilder | _t.Data | _sdk.resource.v1.NodeAllocatableResourceMappingArgs
_OpaqueDeviceConfiguration_Value: TypeAlias = OpaqueDeviceConfigurationArgs | OpaqueDeviceConfigurationArgsBuilder | _t.Data | _sdk.resource.v1.OpaqueDeviceConfigurationArgs | _sdk.resource.v1.OpaqueDeviceConfigurationPatchArgs
_ResourceClaim_Value: TypeAlias = ResourceClaimArgs | ResourceClaimArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimArgs | _sdk.resource.v1.ResourceClaimPatchArgs | _sdk.resource.v1.ResourceClaimInitArgs
_ResourceClaimConsumerReference_Value: TypeAlias = ResourceClaimConsumerReferenceArgs | ResourceClaimConsumerReferenceArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimConsumerReferenceArgs
_ResourceClaimList_Value: TypeAlias = ResourceClaimListArgs | ResourceClaimListArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimListArgs
_ResourceClaimSpec_Value: TypeAlias = ResourceClaimSpecArgs | ResourceClaimSpecArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimSpecArgs | _sdk.resource.v1.ResourceClaimSpecPatchArgs
_ResourceClaimStatus_Value: TypeAlias = ResourceClaimStatusArgs | ResourceClaimStatusArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimStatusArgs
_ResourceClaimTemplate_Value: TypeAlias = ResourceClaimTemplateArgs | ResourceClaimTemplateArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimTemplateArgs | _sdk.resource.v1.ResourceClaimTemplatePatchArgs | _sdk.resource.v1.ResourceClaimTemplateInitArgs
_ResourceClaimTemplateList_Value: TypeAlias = ResourceClaimTemplateListArgs | ResourceClaimTemplateListArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimTemplateListArgs
_ResourceClaimTemplateSpec_Value: TypeAlias = ResourceClaimTemplateSpecArgs | ResourceClaimTemplateSpecArgsBuilder | _t.Data | _sdk.resource.v1.ResourceClaimTemplateSpecArgs | _sdk.resource.v1.ResourceClaimTemplateSpecPatchArgs
_ResourcePool_Value: TypeAlias = ResourcePoolArgs | ResourcePoolArgsBuilder | _t.Data | _sdk.resource.v1.ResourcePoolArgs | _sdk.resource.v1.ResourcePoolPatchArgs
_ResourceSlice_Value: TypeAlias = ResourceSliceArgs | ResourceSliceArgsBuilder | _t.Data | _sdk.resource.v1.ResourceSliceArgs | _sdk.resource.v1.ResourceSlicePatchArgs | _sdk.resource.v1.ResourceSliceInitArgs
_ResourceSliceList_Value: TypeAlias = ResourceSliceListArgs | ResourceSliceListArgsBuilder | _t.Data | _sdk.resource.v1.ResourceSliceListArgs
_ResourceSliceSpec_Value: TypeAlias = ResourceSliceSpecArgs | ResourceSliceSpecArgsBuilder | _t.Data | _sdk.resource.v1.ResourceSliceSpecArgs | _sdk.resource.v1.ResourceSliceSpecPatchArgs

device_class: _DeviceClass_Factory
device_class_list: _DeviceClassList_Factory
device_class_patch: _DeviceClassPatch_Factory
device_taint_rule: _DeviceTaintRule_Factory
device_taint_rule_list: _DeviceTaintRuleList_Factory
device_taint_rule_patch: _DeviceTaintRulePatch_Factory
resource_claim: _ResourceClaim_Factory
resource_claim_list: _ResourceClaimList_Factory
resource_claim_patch: _ResourceClaimPatch_Factory
resource_claim_template: _ResourceClaimTemplate_Factory
resource_claim_template_list: _ResourceClaimTemplateList_Factory
resource_claim_template_patch: _ResourceClaimTemplatePatch_Factory
resource_slice: _ResourceSlice_Factory
resource_slice_list: _ResourceSliceList_Factory
resource_slice_patch: _ResourceSlicePatch_Factory
