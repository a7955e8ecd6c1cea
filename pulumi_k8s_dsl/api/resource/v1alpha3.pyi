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
class AllocationResultArgs(_t.Args):
    controller: _t.Held[str] = None
    devices: _t.Held[DeviceAllocationResultArgs] = None
    node_selector: _t.Held[_core_v1.NodeSelectorArgs] = None

class _AllocationResult_Keywords(TypedDict, total=False):
    controller: _t.One[str]
    devices: _t.One[_DeviceAllocationResult_Value]
    node_selector: _t.One[_core_v1._NodeSelector_Value]

class AllocationResultArgsBuilder(_t.Builder[AllocationResultArgs]):
    def __init__(self, base: _AllocationResult_Value = ..., /, **fields: Unpack[_AllocationResult_Keywords]) -> None: ...
    def controller(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def devices(self, /, **fields: Unpack[_DeviceAllocationResult_Keywords]) -> DeviceAllocationResultArgsBuilder: ...
    @_overload
    def devices(self, value: _t.One[_DeviceAllocationResult_Value], /) -> Self: ...
    @_overload
    def node_selector(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def node_selector(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class BasicDeviceArgs(_t.Args):
    attributes: _t.HeldMap[DeviceAttributeArgs] = None
    capacity: _t.HeldMap[_t.Quantity] = None

class _BasicDevice_Keywords(TypedDict, total=False):
    attributes: _t.Entries[_DeviceAttribute_Value]
    capacity: _t.Entries[_t.Quantity]

class BasicDeviceArgsBuilder(_t.Builder[BasicDeviceArgs]):
    def __init__(self, base: _BasicDevice_Value = ..., /, **fields: Unpack[_BasicDevice_Keywords]) -> None: ...
    @_overload
    def attributes(self, key: str, /, **fields: Unpack[_DeviceAttribute_Keywords]) -> DeviceAttributeArgsBuilder: ...
    @_overload
    def attributes(self, value: _t.Entries[_DeviceAttribute_Value] = ..., /, **entries: _t.One[_DeviceAttribute_Value]) -> Self: ...
    def capacity(self, value: _t.Entries[_t.Quantity] = ..., /, **entries: _t.One[_t.Quantity]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CELDeviceSelectorArgs(_t.Args):
    expression: _t.Held[str] = None

class _CELDeviceSelector_Keywords(TypedDict, total=False):
    expression: _t.One[str]

class CELDeviceSelectorArgsBuilder(_t.Builder[CELDeviceSelectorArgs]):
    def __init__(self, base: _CELDeviceSelector_Value = ..., /, **fields: Unpack[_CELDeviceSelector_Keywords]) -> None: ...
    def expression(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceArgs(_t.Args):
    basic: _t.Held[BasicDeviceArgs] = None
    name: _t.Held[str] = None

class _Device_Keywords(TypedDict, total=False):
    basic: _t.One[_BasicDevice_Value]
    name: _t.One[str]

class DeviceArgsBuilder(_t.Builder[DeviceArgs]):
    def __init__(self, base: _Device_Value = ..., /, **fields: Unpack[_Device_Keywords]) -> None: ...
    @_overload
    def basic(self, /, **fields: Unpack[_BasicDevice_Keywords]) -> BasicDeviceArgsBuilder: ...
    @_overload
    def basic(self, value: _t.One[_BasicDevice_Value], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...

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
    int: _t.Held[_builtins.int] = None
    string: _t.Held[str] = None
    version: _t.Held[str] = None

class _DeviceAttribute_Keywords(TypedDict, total=False):
    bool: _t.One[_builtins.bool]
    int: _t.One[_builtins.int]
    string: _t.One[str]
    version: _t.One[str]

class DeviceAttributeArgsBuilder(_t.Builder[DeviceAttributeArgs]):
    def __init__(self, base: _DeviceAttribute_Value = ..., /, **fields: Unpack[_DeviceAttribute_Keywords]) -> None: ...
    def bool(self, value: _t.One[_builtins.bool], /) -> Self: ...
    def int(self, value: _t.One[_builtins.int], /) -> Self: ...
    def string(self, value: _t.One[str], /) -> Self: ...
    def version(self, value: _t.One[str], /) -> Self: ...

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
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["DeviceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceClassSpecArgs] = None

class _DeviceClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["DeviceClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DeviceClassSpec_Value]

class _DeviceClass_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _DeviceClass_Factory(_t.Factory[_sdk.resource.v1alpha3.DeviceClass]):
    def __call__(self, name: str, args: _DeviceClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceClass_Keywords]) -> DeviceClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DeviceClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["DeviceClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceClassSpecArgs] = None

class DeviceClassPatchArgsBuilder(_DeviceClass_Fields, _t.Builder[DeviceClassPatchArgs]):
    def __init__(self, base: _DeviceClass_Value | DeviceClassPatchArgs | DeviceClassPatchArgsBuilder = ..., /, **fields: Unpack[_DeviceClass_Keywords]) -> None: ...

class _DeviceClassPatch_Factory(_t.Factory[_sdk.resource.v1alpha3.DeviceClassPatch]):
    def __call__(self, name: str, args: _DeviceClass_Value | DeviceClassPatchArgs | DeviceClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceClass_Keywords]) -> DeviceClassPatchResourceBuilder: ...

class DeviceClassResourceBuilder(_DeviceClass_Fields, _t.ResourceBuilder[DeviceClassArgs, _sdk.resource.v1alpha3.DeviceClass]): ...
class DeviceClassPatchResourceBuilder(_DeviceClass_Fields, _t.ResourceBuilder[DeviceClassPatchArgs, _sdk.resource.v1alpha3.DeviceClassPatch]): ...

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
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[DeviceClassArgs] = None
    kind: _t.Held[Literal["DeviceClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DeviceClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_DeviceClass_Value]
    kind: _t.One[Literal["DeviceClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DeviceClassList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _DeviceClassList_Factory(_t.Factory[_sdk.resource.v1alpha3.DeviceClassList]):
    def __call__(self, name: str, args: _DeviceClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceClassList_Keywords]) -> DeviceClassListResourceBuilder: ...

class DeviceClassListResourceBuilder(_DeviceClassList_Fields, _t.ResourceBuilder[DeviceClassListArgs, _sdk.resource.v1alpha3.DeviceClassList]): ...

@_attrs.frozen(kw_only=True)
class DeviceClassSpecArgs(_t.Args):
    config: _t.HeldList[DeviceClassConfigurationArgs] = None
    selectors: _t.HeldList[DeviceSelectorArgs] = None
    suitable_nodes: _t.Held[_core_v1.NodeSelectorArgs] = None

class _DeviceClassSpec_Keywords(TypedDict, total=False):
    config: _t.Many[_DeviceClassConfiguration_Value]
    selectors: _t.Many[_DeviceSelector_Value]
    suitable_nodes: _t.One[_core_v1._NodeSelector_Value]

class DeviceClassSpecArgsBuilder(_t.Builder[DeviceClassSpecArgs]):
    def __init__(self, base: _DeviceClassSpec_Value = ..., /, **fields: Unpack[_DeviceClassSpec_Keywords]) -> None: ...
    @_overload
    def config(self, /, **fields: Unpack[_DeviceClassConfiguration_Keywords]) -> DeviceClassConfigurationArgsBuilder: ...
    @_overload
    def config(self, value: _t.Many[_DeviceClassConfiguration_Value], /) -> Self: ...
    @_overload
    def selectors(self, /, **fields: Unpack[_DeviceSelector_Keywords]) -> DeviceSelectorArgsBuilder: ...
    @_overload
    def selectors(self, value: _t.Many[_DeviceSelector_Value], /) -> Self: ...
    @_overload
    def suitable_nodes(self, /, **fields: Unpack[_core_v1._NodeSelector_Keywords]) -> _core_v1.NodeSelectorArgsBuilder: ...
    @_overload
    def suitable_nodes(self, value: _t.One[_core_v1._NodeSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceConstraintArgs(_t.Args):
    match_attribute: _t.Held[str] = None
    requests: _t.HeldList[str] = None

class _DeviceConstraint_Keywords(TypedDict, total=False):
    match_attribute: _t.One[str]
    requests: _t.Many[str]

class DeviceConstraintArgsBuilder(_t.Builder[DeviceConstraintArgs]):
    def __init__(self, base: _DeviceConstraint_Value = ..., /, **fields: Unpack[_DeviceConstraint_Keywords]) -> None: ...
    def match_attribute(self, value: _t.One[str], /) -> Self: ...
    def requests(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceRequestArgs(_t.Args):
    admin_access: _t.Held[bool] = None
    allocation_mode: _t.Held[str] = None
    count: _t.Held[int] = None
    device_class_name: _t.Held[str] = None
    name: _t.Held[str] = None
    selectors: _t.HeldList[DeviceSelectorArgs] = None

class _DeviceRequest_Keywords(TypedDict, total=False):
    admin_access: _t.One[bool]
    allocation_mode: _t.One[str]
    count: _t.One[int]
    device_class_name: _t.One[str | _t.Ref[_sdk.resource.v1.DeviceClass | _sdk.resource.v1alpha3.DeviceClass | _sdk.resource.v1beta1.DeviceClass | _sdk.resource.v1beta2.DeviceClass]]
    name: _t.One[str]
    selectors: _t.Many[_DeviceSelector_Value]

class DeviceRequestArgsBuilder(_t.Builder[DeviceRequestArgs]):
    def __init__(self, base: _DeviceRequest_Value = ..., /, **fields: Unpack[_DeviceRequest_Keywords]) -> None: ...
    def admin_access(self, value: _t.One[bool], /) -> Self: ...
    def allocation_mode(self, value: _t.One[str], /) -> Self: ...
    def count(self, value: _t.One[int], /) -> Self: ...
    def device_class_name(self, value: _t.One[str | _t.Ref[_sdk.resource.v1.DeviceClass | _sdk.resource.v1alpha3.DeviceClass | _sdk.resource.v1beta1.DeviceClass | _sdk.resource.v1beta2.DeviceClass]], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def selectors(self, /, **fields: Unpack[_DeviceSelector_Keywords]) -> DeviceSelectorArgsBuilder: ...
    @_overload
    def selectors(self, value: _t.Many[_DeviceSelector_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class DeviceRequestAllocationResultArgs(_t.Args):
    device: _t.Held[str] = None
    driver: _t.Held[str] = None
    pool: _t.Held[str] = None
    request: _t.Held[str] = None

class _DeviceRequestAllocationResult_Keywords(TypedDict, total=False):
    device: _t.One[str]
    driver: _t.One[str]
    pool: _t.One[str]
    request: _t.One[str]

class DeviceRequestAllocationResultArgsBuilder(_t.Builder[DeviceRequestAllocationResultArgs]):
    def __init__(self, base: _DeviceRequestAllocationResult_Value = ..., /, **fields: Unpack[_DeviceRequestAllocationResult_Keywords]) -> None: ...
    def device(self, value: _t.One[str], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def pool(self, value: _t.One[str], /) -> Self: ...
    def request(self, value: _t.One[str], /) -> Self: ...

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
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["DeviceTaintRule"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceTaintRuleSpecArgs] = None
    status: _t.Held[DeviceTaintRuleStatusArgs] = None

class _DeviceTaintRule_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["DeviceTaintRule"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_DeviceTaintRuleSpec_Value]

class _DeviceTaintRule_Keywords(_DeviceTaintRule_Own, total=False):
    status: _t.One[_DeviceTaintRuleStatus_Value]

class _DeviceTaintRule_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _DeviceTaintRule_Factory(_t.Factory[_sdk.resource.v1alpha3.DeviceTaintRule]):
    def __call__(self, name: str, args: _DeviceTaintRule_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceTaintRule_Own]) -> DeviceTaintRuleResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class DeviceTaintRulePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["DeviceTaintRule"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[DeviceTaintRuleSpecArgs] = None

class DeviceTaintRulePatchArgsBuilder(_DeviceTaintRule_Fields, _t.Builder[DeviceTaintRulePatchArgs]):
    def __init__(self, base: _DeviceTaintRule_Value | DeviceTaintRulePatchArgs | DeviceTaintRulePatchArgsBuilder = ..., /, **fields: Unpack[_DeviceTaintRule_Own]) -> None: ...

class _DeviceTaintRulePatch_Factory(_t.Factory[_sdk.resource.v1alpha3.DeviceTaintRulePatch]):
    def __call__(self, name: str, args: _DeviceTaintRule_Value | DeviceTaintRulePatchArgs | DeviceTaintRulePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceTaintRule_Own]) -> DeviceTaintRulePatchResourceBuilder: ...

class DeviceTaintRuleResourceBuilder(_DeviceTaintRule_Fields, _t.ResourceBuilder[DeviceTaintRuleArgs, _sdk.resource.v1alpha3.DeviceTaintRule]): ...
class DeviceTaintRulePatchResourceBuilder(_DeviceTaintRule_Fields, _t.ResourceBuilder[DeviceTaintRulePatchArgs, _sdk.resource.v1alpha3.DeviceTaintRulePatch]): ...

@_attrs.frozen(kw_only=True)
class DeviceTaintRuleListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[DeviceTaintRuleArgs] = None
    kind: _t.Held[Literal["DeviceTaintRuleList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _DeviceTaintRuleList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_DeviceTaintRule_Value]
    kind: _t.One[Literal["DeviceTaintRuleList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _DeviceTaintRuleList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _DeviceTaintRuleList_Factory(_t.Factory[_sdk.resource.v1alpha3.DeviceTaintRuleList]):
    def __call__(self, name: str, args: _DeviceTaintRuleList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_DeviceTaintRuleList_Keywords]) -> DeviceTaintRuleListResourceBuilder: ...

class DeviceTaintRuleListResourceBuilder(_DeviceTaintRuleList_Fields, _t.ResourceBuilder[DeviceTaintRuleListArgs, _sdk.resource.v1alpha3.DeviceTaintRuleList]): ...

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
class PartitionTypeStatusArgs(_t.Args):
    allocatable: _t.Held[int] = None
    attribute: _t.Held[str] = None
    total: _t.Held[int] = None
    type: _t.Held[str] = None

class _PartitionTypeStatus_Keywords(TypedDict, total=False):
    allocatable: _t.One[int]
    attribute: _t.One[str]
    total: _t.One[int]
    type: _t.One[str]

class PartitionTypeStatusArgsBuilder(_t.Builder[PartitionTypeStatusArgs]):
    def __init__(self, base: _PartitionTypeStatus_Value = ..., /, **fields: Unpack[_PartitionTypeStatus_Keywords]) -> None: ...
    def allocatable(self, value: _t.One[int], /) -> Self: ...
    def attribute(self, value: _t.One[str], /) -> Self: ...
    def total(self, value: _t.One[int], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["PodSchedulingContext"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSchedulingContextSpecArgs] = None
    status: _t.Held[PodSchedulingContextStatusArgs] = None

class _PodSchedulingContext_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["PodSchedulingContext"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_PodSchedulingContextSpec_Value]

class _PodSchedulingContext_Keywords(_PodSchedulingContext_Own, total=False):
    status: _t.One[_PodSchedulingContextStatus_Value]

class _PodSchedulingContext_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSchedulingContext"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_PodSchedulingContextSpec_Keywords]) -> PodSchedulingContextSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_PodSchedulingContextSpec_Value], /) -> Self: ...

class PodSchedulingContextArgsBuilder(_PodSchedulingContext_Fields, _t.Builder[PodSchedulingContextArgs]):
    def __init__(self, base: _PodSchedulingContext_Value = ..., /, **fields: Unpack[_PodSchedulingContext_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_PodSchedulingContextStatus_Keywords]) -> PodSchedulingContextStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_PodSchedulingContextStatus_Value], /) -> Self: ...

class _PodSchedulingContext_Factory(_t.Factory[_sdk.resource.v1alpha3.PodSchedulingContext]):
    def __call__(self, name: str, args: _PodSchedulingContext_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSchedulingContext_Own]) -> PodSchedulingContextResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["PodSchedulingContext"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[PodSchedulingContextSpecArgs] = None

class PodSchedulingContextPatchArgsBuilder(_PodSchedulingContext_Fields, _t.Builder[PodSchedulingContextPatchArgs]):
    def __init__(self, base: _PodSchedulingContext_Value | PodSchedulingContextPatchArgs | PodSchedulingContextPatchArgsBuilder = ..., /, **fields: Unpack[_PodSchedulingContext_Own]) -> None: ...

class _PodSchedulingContextPatch_Factory(_t.Factory[_sdk.resource.v1alpha3.PodSchedulingContextPatch]):
    def __call__(self, name: str, args: _PodSchedulingContext_Value | PodSchedulingContextPatchArgs | PodSchedulingContextPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSchedulingContext_Own]) -> PodSchedulingContextPatchResourceBuilder: ...

class PodSchedulingContextResourceBuilder(_PodSchedulingContext_Fields, _t.ResourceBuilder[PodSchedulingContextArgs, _sdk.resource.v1alpha3.PodSchedulingContext]): ...
class PodSchedulingContextPatchResourceBuilder(_PodSchedulingContext_Fields, _t.ResourceBuilder[PodSchedulingContextPatchArgs, _sdk.resource.v1alpha3.PodSchedulingContextPatch]): ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[PodSchedulingContextArgs] = None
    kind: _t.Held[Literal["PodSchedulingContextList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _PodSchedulingContextList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_PodSchedulingContext_Value]
    kind: _t.One[Literal["PodSchedulingContextList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _PodSchedulingContextList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_PodSchedulingContext_Keywords]) -> PodSchedulingContextArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_PodSchedulingContext_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["PodSchedulingContextList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class PodSchedulingContextListArgsBuilder(_PodSchedulingContextList_Fields, _t.Builder[PodSchedulingContextListArgs]):
    def __init__(self, base: _PodSchedulingContextList_Value = ..., /, **fields: Unpack[_PodSchedulingContextList_Keywords]) -> None: ...

class _PodSchedulingContextList_Factory(_t.Factory[_sdk.resource.v1alpha3.PodSchedulingContextList]):
    def __call__(self, name: str, args: _PodSchedulingContextList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_PodSchedulingContextList_Keywords]) -> PodSchedulingContextListResourceBuilder: ...

class PodSchedulingContextListResourceBuilder(_PodSchedulingContextList_Fields, _t.ResourceBuilder[PodSchedulingContextListArgs, _sdk.resource.v1alpha3.PodSchedulingContextList]): ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextSpecArgs(_t.Args):
    potential_nodes: _t.HeldList[str] = None
    selected_node: _t.Held[str] = None

class _PodSchedulingContextSpec_Keywords(TypedDict, total=False):
    potential_nodes: _t.Many[str]
    selected_node: _t.One[str]

class PodSchedulingContextSpecArgsBuilder(_t.Builder[PodSchedulingContextSpecArgs]):
    def __init__(self, base: _PodSchedulingContextSpec_Value = ..., /, **fields: Unpack[_PodSchedulingContextSpec_Keywords]) -> None: ...
    def potential_nodes(self, *items: _t.Many[str]) -> Self: ...
    def selected_node(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PodSchedulingContextStatusArgs(_t.Args):
    resource_claims: _t.HeldList[ResourceClaimSchedulingStatusArgs] = None

class _PodSchedulingContextStatus_Keywords(TypedDict, total=False):
    resource_claims: _t.Many[_ResourceClaimSchedulingStatus_Value]

class PodSchedulingContextStatusArgsBuilder(_t.Builder[PodSchedulingContextStatusArgs]):
    def __init__(self, base: _PodSchedulingContextStatus_Value = ..., /, **fields: Unpack[_PodSchedulingContextStatus_Keywords]) -> None: ...
    @_overload
    def resource_claims(self, key: str | int = ..., /, **fields: Unpack[_ResourceClaimSchedulingStatus_Keywords]) -> ResourceClaimSchedulingStatusArgsBuilder: ...
    @_overload
    def resource_claims(self, value: _t.Many[_ResourceClaimSchedulingStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class PoolStatusArgs(_t.Args):
    allocated_devices: _t.Held[int] = None
    available_devices: _t.Held[int] = None
    driver: _t.Held[str] = None
    generation: _t.Held[int] = None
    node_name: _t.Held[str] = None
    partition_summary: _t.HeldList[PartitionTypeStatusArgs] = None
    pool_name: _t.Held[str] = None
    resource_slice_count: _t.Held[int] = None
    shareable_summary: _t.Held[ShareableSummaryStatusArgs] = None
    total_devices: _t.Held[int] = None
    unavailable_devices: _t.Held[int] = None
    validation_error: _t.Held[str] = None

class _PoolStatus_Keywords(TypedDict, total=False):
    allocated_devices: _t.One[int]
    available_devices: _t.One[int]
    driver: _t.One[str]
    generation: _t.One[int]
    node_name: _t.One[str]
    partition_summary: _t.Many[_PartitionTypeStatus_Value]
    pool_name: _t.One[str]
    resource_slice_count: _t.One[int]
    shareable_summary: _t.One[_ShareableSummaryStatus_Value]
    total_devices: _t.One[int]
    unavailable_devices: _t.One[int]
    validation_error: _t.One[str]

class PoolStatusArgsBuilder(_t.Builder[PoolStatusArgs]):
    def __init__(self, base: _PoolStatus_Value = ..., /, **fields: Unpack[_PoolStatus_Keywords]) -> None: ...
    def allocated_devices(self, value: _t.One[int], /) -> Self: ...
    def available_devices(self, value: _t.One[int], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def generation(self, value: _t.One[int], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def partition_summary(self, /, **fields: Unpack[_PartitionTypeStatus_Keywords]) -> PartitionTypeStatusArgsBuilder: ...
    @_overload
    def partition_summary(self, value: _t.Many[_PartitionTypeStatus_Value], /) -> Self: ...
    def pool_name(self, value: _t.One[str], /) -> Self: ...
    def resource_slice_count(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def shareable_summary(self, /, **fields: Unpack[_ShareableSummaryStatus_Keywords]) -> ShareableSummaryStatusArgsBuilder: ...
    @_overload
    def shareable_summary(self, value: _t.One[_ShareableSummaryStatus_Value], /) -> Self: ...
    def total_devices(self, value: _t.One[int], /) -> Self: ...
    def unavailable_devices(self, value: _t.One[int], /) -> Self: ...
    def validation_error(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None
    status: _t.Held[ResourceClaimStatusArgs] = None

class _ResourceClaim_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaim"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimSpec_Value]

class _ResourceClaim_Keywords(_ResourceClaim_Own, total=False):
    status: _t.One[_ResourceClaimStatus_Value]

class _ResourceClaim_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaim_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceClaim]):
    def __call__(self, name: str, args: _ResourceClaim_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourceClaim"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimSpecArgs] = None

class ResourceClaimPatchArgsBuilder(_ResourceClaim_Fields, _t.Builder[ResourceClaimPatchArgs]):
    def __init__(self, base: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaim_Own]) -> None: ...

class _ResourceClaimPatch_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceClaimPatch]):
    def __call__(self, name: str, args: _ResourceClaim_Value | ResourceClaimPatchArgs | ResourceClaimPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaim_Own]) -> ResourceClaimPatchResourceBuilder: ...

class ResourceClaimResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimArgs, _sdk.resource.v1alpha3.ResourceClaim]): ...
class ResourceClaimPatchResourceBuilder(_ResourceClaim_Fields, _t.ResourceBuilder[ResourceClaimPatchArgs, _sdk.resource.v1alpha3.ResourceClaimPatch]): ...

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
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[ResourceClaimArgs] = None
    kind: _t.Held[Literal["ResourceClaimList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_ResourceClaim_Value]
    kind: _t.One[Literal["ResourceClaimList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaimList_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceClaimList]):
    def __call__(self, name: str, args: _ResourceClaimList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimList_Keywords]) -> ResourceClaimListResourceBuilder: ...

class ResourceClaimListResourceBuilder(_ResourceClaimList_Fields, _t.ResourceBuilder[ResourceClaimListArgs, _sdk.resource.v1alpha3.ResourceClaimList]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimSchedulingStatusArgs(_t.Args):
    name: _t.Held[str] = None
    unsuitable_nodes: _t.HeldList[str] = None

class _ResourceClaimSchedulingStatus_Keywords(TypedDict, total=False):
    name: _t.One[str]
    unsuitable_nodes: _t.Many[str]

class ResourceClaimSchedulingStatusArgsBuilder(_t.Builder[ResourceClaimSchedulingStatusArgs]):
    def __init__(self, base: _ResourceClaimSchedulingStatus_Value = ..., /, **fields: Unpack[_ResourceClaimSchedulingStatus_Keywords]) -> None: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def unsuitable_nodes(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimSpecArgs(_t.Args):
    controller: _t.Held[str] = None
    devices: _t.Held[DeviceClaimArgs] = None

class _ResourceClaimSpec_Keywords(TypedDict, total=False):
    controller: _t.One[str]
    devices: _t.One[_DeviceClaim_Value]

class ResourceClaimSpecArgsBuilder(_t.Builder[ResourceClaimSpecArgs]):
    def __init__(self, base: _ResourceClaimSpec_Value = ..., /, **fields: Unpack[_ResourceClaimSpec_Keywords]) -> None: ...
    def controller(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def devices(self, /, **fields: Unpack[_DeviceClaim_Keywords]) -> DeviceClaimArgsBuilder: ...
    @_overload
    def devices(self, value: _t.One[_DeviceClaim_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimStatusArgs(_t.Args):
    allocation: _t.Held[AllocationResultArgs] = None
    deallocation_requested: _t.Held[bool] = None
    reserved_for: _t.HeldList[ResourceClaimConsumerReferenceArgs] = None

class _ResourceClaimStatus_Keywords(TypedDict, total=False):
    allocation: _t.One[_AllocationResult_Value]
    deallocation_requested: _t.One[bool]
    reserved_for: _t.Many[_ResourceClaimConsumerReference_Value]

class ResourceClaimStatusArgsBuilder(_t.Builder[ResourceClaimStatusArgs]):
    def __init__(self, base: _ResourceClaimStatus_Value = ..., /, **fields: Unpack[_ResourceClaimStatus_Keywords]) -> None: ...
    @_overload
    def allocation(self, /, **fields: Unpack[_AllocationResult_Keywords]) -> AllocationResultArgsBuilder: ...
    @_overload
    def allocation(self, value: _t.One[_AllocationResult_Value], /) -> Self: ...
    def deallocation_requested(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def reserved_for(self, key: str | int = ..., /, **fields: Unpack[_ResourceClaimConsumerReference_Keywords]) -> ResourceClaimConsumerReferenceArgsBuilder: ...
    @_overload
    def reserved_for(self, value: _t.Many[_ResourceClaimConsumerReference_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class _ResourceClaimTemplate_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["ResourceClaimTemplate"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceClaimTemplateSpec_Value]

class _ResourceClaimTemplate_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaimTemplate_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceClaimTemplate]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplateResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplatePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourceClaimTemplate"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceClaimTemplateSpecArgs] = None

class ResourceClaimTemplatePatchArgsBuilder(_ResourceClaimTemplate_Fields, _t.Builder[ResourceClaimTemplatePatchArgs]):
    def __init__(self, base: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> None: ...

class _ResourceClaimTemplatePatch_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceClaimTemplatePatch]):
    def __call__(self, name: str, args: _ResourceClaimTemplate_Value | ResourceClaimTemplatePatchArgs | ResourceClaimTemplatePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplate_Keywords]) -> ResourceClaimTemplatePatchResourceBuilder: ...

class ResourceClaimTemplateResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplateArgs, _sdk.resource.v1alpha3.ResourceClaimTemplate]): ...
class ResourceClaimTemplatePatchResourceBuilder(_ResourceClaimTemplate_Fields, _t.ResourceBuilder[ResourceClaimTemplatePatchArgs, _sdk.resource.v1alpha3.ResourceClaimTemplatePatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceClaimTemplateListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[ResourceClaimTemplateArgs] = None
    kind: _t.Held[Literal["ResourceClaimTemplateList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourceClaimTemplateList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_ResourceClaimTemplate_Value]
    kind: _t.One[Literal["ResourceClaimTemplateList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourceClaimTemplateList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _ResourceClaimTemplateList_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceClaimTemplateList]):
    def __call__(self, name: str, args: _ResourceClaimTemplateList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceClaimTemplateList_Keywords]) -> ResourceClaimTemplateListResourceBuilder: ...

class ResourceClaimTemplateListResourceBuilder(_ResourceClaimTemplateList_Fields, _t.ResourceBuilder[ResourceClaimTemplateListArgs, _sdk.resource.v1alpha3.ResourceClaimTemplateList]): ...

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
class ResourcePoolStatusRequestArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourcePoolStatusRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourcePoolStatusRequestSpecArgs] = None
    status: _t.Held[ResourcePoolStatusRequestStatusArgs] = None

class _ResourcePoolStatusRequest_Own(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["ResourcePoolStatusRequest"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourcePoolStatusRequestSpec_Value]

class _ResourcePoolStatusRequest_Keywords(_ResourcePoolStatusRequest_Own, total=False):
    status: _t.One[_ResourcePoolStatusRequestStatus_Value]

class _ResourcePoolStatusRequest_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourcePoolStatusRequest"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_ResourcePoolStatusRequestSpec_Keywords]) -> ResourcePoolStatusRequestSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_ResourcePoolStatusRequestSpec_Value], /) -> Self: ...

class ResourcePoolStatusRequestArgsBuilder(_ResourcePoolStatusRequest_Fields, _t.Builder[ResourcePoolStatusRequestArgs]):
    def __init__(self, base: _ResourcePoolStatusRequest_Value = ..., /, **fields: Unpack[_ResourcePoolStatusRequest_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_ResourcePoolStatusRequestStatus_Keywords]) -> ResourcePoolStatusRequestStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_ResourcePoolStatusRequestStatus_Value], /) -> Self: ...

class _ResourcePoolStatusRequest_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourcePoolStatusRequest]):
    def __call__(self, name: str, args: _ResourcePoolStatusRequest_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourcePoolStatusRequest_Own]) -> ResourcePoolStatusRequestResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourcePoolStatusRequestPatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourcePoolStatusRequest"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourcePoolStatusRequestSpecArgs] = None

class ResourcePoolStatusRequestPatchArgsBuilder(_ResourcePoolStatusRequest_Fields, _t.Builder[ResourcePoolStatusRequestPatchArgs]):
    def __init__(self, base: _ResourcePoolStatusRequest_Value | ResourcePoolStatusRequestPatchArgs | ResourcePoolStatusRequestPatchArgsBuilder = ..., /, **fields: Unpack[_ResourcePoolStatusRequest_Own]) -> None: ...

class _ResourcePoolStatusRequestPatch_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourcePoolStatusRequestPatch]):
    def __call__(self, name: str, args: _ResourcePoolStatusRequest_Value | ResourcePoolStatusRequestPatchArgs | ResourcePoolStatusRequestPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourcePoolStatusRequest_Own]) -> ResourcePoolStatusRequestPatchResourceBuilder: ...

class ResourcePoolStatusRequestResourceBuilder(_ResourcePoolStatusRequest_Fields, _t.ResourceBuilder[ResourcePoolStatusRequestArgs, _sdk.resource.v1alpha3.ResourcePoolStatusRequest]): ...
class ResourcePoolStatusRequestPatchResourceBuilder(_ResourcePoolStatusRequest_Fields, _t.ResourceBuilder[ResourcePoolStatusRequestPatchArgs, _sdk.resource.v1alpha3.ResourcePoolStatusRequestPatch]): ...

@_attrs.frozen(kw_only=True)
class ResourcePoolStatusRequestListArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    items: _t.HeldList[ResourcePoolStatusRequestArgs] = None
    kind: _t.Held[Literal["ResourcePoolStatusRequestList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _ResourcePoolStatusRequestList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    items: _t.Many[_ResourcePoolStatusRequest_Value]
    kind: _t.One[Literal["ResourcePoolStatusRequestList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _ResourcePoolStatusRequestList_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_ResourcePoolStatusRequest_Keywords]) -> ResourcePoolStatusRequestArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_ResourcePoolStatusRequest_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["ResourcePoolStatusRequestList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class ResourcePoolStatusRequestListArgsBuilder(_ResourcePoolStatusRequestList_Fields, _t.Builder[ResourcePoolStatusRequestListArgs]):
    def __init__(self, base: _ResourcePoolStatusRequestList_Value = ..., /, **fields: Unpack[_ResourcePoolStatusRequestList_Keywords]) -> None: ...

class _ResourcePoolStatusRequestList_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourcePoolStatusRequestList]):
    def __call__(self, name: str, args: _ResourcePoolStatusRequestList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourcePoolStatusRequestList_Keywords]) -> ResourcePoolStatusRequestListResourceBuilder: ...

class ResourcePoolStatusRequestListResourceBuilder(_ResourcePoolStatusRequestList_Fields, _t.ResourceBuilder[ResourcePoolStatusRequestListArgs, _sdk.resource.v1alpha3.ResourcePoolStatusRequestList]): ...

@_attrs.frozen(kw_only=True)
class ResourcePoolStatusRequestSpecArgs(_t.Args):
    default_partition_type_attribute: _t.Held[str] = None
    driver: _t.Held[str] = None
    limit: _t.Held[int] = None
    pool_name: _t.Held[str] = None

class _ResourcePoolStatusRequestSpec_Keywords(TypedDict, total=False):
    default_partition_type_attribute: _t.One[str]
    driver: _t.One[str]
    limit: _t.One[int]
    pool_name: _t.One[str]

class ResourcePoolStatusRequestSpecArgsBuilder(_t.Builder[ResourcePoolStatusRequestSpecArgs]):
    def __init__(self, base: _ResourcePoolStatusRequestSpec_Value = ..., /, **fields: Unpack[_ResourcePoolStatusRequestSpec_Keywords]) -> None: ...
    def default_partition_type_attribute(self, value: _t.One[str], /) -> Self: ...
    def driver(self, value: _t.One[str], /) -> Self: ...
    def limit(self, value: _t.One[int], /) -> Self: ...
    def pool_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourcePoolStatusRequestStatusArgs(_t.Args):
    conditions: _t.HeldList[_meta_v1.ConditionArgs] = None
    pool_count: _t.Held[int] = None
    pools: _t.HeldList[PoolStatusArgs] = None

class _ResourcePoolStatusRequestStatus_Keywords(TypedDict, total=False):
    conditions: _t.Many[_meta_v1._Condition_Value]
    pool_count: _t.One[int]
    pools: _t.Many[_PoolStatus_Value]

class ResourcePoolStatusRequestStatusArgsBuilder(_t.Builder[ResourcePoolStatusRequestStatusArgs]):
    def __init__(self, base: _ResourcePoolStatusRequestStatus_Value = ..., /, **fields: Unpack[_ResourcePoolStatusRequestStatus_Keywords]) -> None: ...
    @_overload
    def conditions(self, /, **fields: Unpack[_meta_v1._Condition_Keywords]) -> _meta_v1.ConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_meta_v1._Condition_Value], /) -> Self: ...
    def pool_count(self, value: _t.One[int], /) -> Self: ...
    @_overload
    def pools(self, /, **fields: Unpack[_PoolStatus_Keywords]) -> PoolStatusArgsBuilder: ...
    @_overload
    def pools(self, value: _t.Many[_PoolStatus_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ResourceSliceArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourceSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceSliceSpecArgs] = None

class _ResourceSlice_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText]
    kind: _t.One[Literal["ResourceSlice"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_ResourceSliceSpec_Value]

class _ResourceSlice_Fields:
    def api_version(self, value: _t.One[Literal["resource.k8s.io/v1alpha3"] | _t.LateText], /) -> Self: ...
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

class _ResourceSlice_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceSlice]):
    def __call__(self, name: str, args: _ResourceSlice_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSliceResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class ResourceSlicePatchArgs(_t.Args):
    api_version: _t.Held[Literal["resource.k8s.io/v1alpha3"]] = None
    kind: _t.Held[Literal["ResourceSlice"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[ResourceSliceSpecArgs] = None

class ResourceSlicePatchArgsBuilder(_ResourceSlice_Fields, _t.Builder[ResourceSlicePatchArgs]):
    def __init__(self, base: _ResourceSlice_Value | ResourceSlicePatchArgs | ResourceSlicePatchArgsBuilder = ..., /, **fields: Unpack[_ResourceSlice_Keywords]) -> None: ...

class _ResourceSlicePatch_Factory(_t.Factory[_sdk.resource.v1alpha3.ResourceSlicePatch]):
    def __call__(self, name: str, args: _ResourceSlice_Value | ResourceSlicePatchArgs | ResourceSlicePatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_ResourceSlice_Keywords]) -> ResourceSlicePatchResourceBuilder: ...

class ResourceSliceResourceBuilder(_ResourceSlice_Fields, _t.ResourceBuilder[ResourceSliceArgs, _sdk.resource.v1alpha3.ResourceSlice]): ...
class ResourceSlicePatchResourceBuilder(_ResourceSlice_Fields, _t.ResourceBuilder[ResourceSlicePatchArgs, _sdk.resource.v1alpha3.ResourceSlicePatch]): ...

@_attrs.frozen(kw_only=True)
class ResourceSliceSpecArgs(_t.Args):
    all_nodes: _t.Held[bool] = None
    devices: _t.HeldList[DeviceArgs] = None
    driver: _t.Held[str] = None
    node_name: _t.Held[str] = None
    node_selector: _t.Held[_core_v1.NodeSelectorArgs] = None
    pool: _t.Held[ResourcePoolArgs] = None

class _ResourceSliceSpec_Keywords(TypedDict, total=False):
    all_nodes: _t.One[bool]
    devices: _t.Many[_Device_Value]
    driver: _t.One[str]
    node_name: _t.One[str]
    node_selector: _t.One[_core_v1._NodeSelector_Value]
    pool: _t.One[_ResourcePool_Value]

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
    @_overload
    def pool(self, /, **fields: Unpack[_ResourcePool_Keywords]) -> ResourcePoolArgsBuilder: ...
    @_overload
    def pool(self, value: _t.One[_ResourcePool_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ShareableCapacityStatusArgs(_t.Args):
    available: _t.Held[str] = None
    consumed: _t.Held[str] = None
    name: _t.Held[str] = None
    total: _t.Held[str] = None

class _ShareableCapacityStatus_Keywords(TypedDict, total=False):
    available: _t.One[str]
    consumed: _t.One[str]
    name: _t.One[str]
    total: _t.One[str]

class ShareableCapacityStatusArgsBuilder(_t.Builder[ShareableCapacityStatusArgs]):
    def __init__(self, base: _ShareableCapacityStatus_Value = ..., /, **fields: Unpack[_ShareableCapacityStatus_Keywords]) -> None: ...
    def available(self, value: _t.One[str], /) -> Self: ...
    def consumed(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def total(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ShareableSummaryStatusArgs(_t.Args):
    capacity: _t.HeldList[ShareableCapacityStatusArgs] = None
    fully_available_devices: _t.Held[int] = None
    partially_available_devices: _t.Held[int] = None

class _ShareableSummaryStatus_Keywords(TypedDict, total=False):
    capacity: _t.Many[_ShareableCapacityStatus_Value]
    fully_available_devices: _t.One[int]
    partially_available_devices: _t.One[int]

class ShareableSummaryStatusArgsBuilder(_t.Builder[ShareableSummaryStatusArgs]):
    def __init__(self, base: _ShareableSummaryStatus_Value = ..., /, **fields: Unpack[_ShareableSummaryStatus_Keywords]) -> None: ...
    @_overload
    def capacity(self, key: str | int = ..., /, **fields: Unpack[_ShareableCapacityStatus_Keywords]) -> ShareableCapacityStatusArgsBuilder: ...
    @_overload
    def capacity(self, value: _t.Many[_ShareableCapacityStatus_Value], /) -> Self: ...
    def fully_available_devices(self, value: _t.One[int], /) -> Self: ...
    def partially_available_devices(self, value: _t.One[int], /) -> Self: ...

_AllocationResult_Value: TypeAlias = AllocationResultArgs | AllocationResultArgsBuilder | _t.Data | _sdk.resource.v1alpha3.AllocationResultArgs
_BasicDevice_Value: TypeAlias = BasicDeviceArgs | BasicDeviceArgsBuilder | _t.Data | _sdk.resource.v1alpha3.BasicDeviceArgs | _sdk.resource.v1alpha3.BasicDevicePatchArgs
_CELDeviceSelector_Value: TypeAlias = CELDeviceSelectorArgs | CELDeviceSelectorArgsBuilder | _t.Data | _sdk.resource.v1alpha3.CELDeviceSelectorArgs | _sdk.resource.v1alpha3.CELDeviceSelectorPatchArgs
_Device_Value: TypeAlias = DeviceArgs | DeviceArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceArgs | _sdk.resource.v1alpha3.DevicePatchArgs
_DeviceAllocationConfiguration_Value: TypeAlias = DeviceAllocationConfigurationArgs | DeviceAllocationConfigurationArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceAllocationConfigurationArgs
_DeviceAllocationResult_Value: TypeAlias = DeviceAllocationResultArgs | DeviceAllocationResultArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceAllocationResultArgs
_DeviceAttribute_Value: TypeAlias = DeviceAttributeArgs | DeviceAttributeArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceAttributeArgs
_DeviceClaim_Value: TypeAlias = DeviceClaimArgs | DeviceClaimArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceClaimArgs | _sdk.resource.v1alpha3.DeviceClaimPatchArgs
_DeviceClaimConfiguration_Value: TypeAlias = DeviceClaimConfigurationArgs | DeviceClaimConfigurationArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceClaimConfigurationArgs | _sdk.resource.v1alpha3.DeviceClaimConfigurationPatchArgs
_DeviceClass_Value: TypeAlias = DeviceClassArgs | DeviceClassArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceClassArgs | _sdk.resource.v1alpha3.DeviceClassPatchArgs | _sdk.resource.v1alpha3.DeviceClassInitArgs
_DeviceClassConfiguration_Value: TypeAlias = DeviceClassConfigurationArgs | DeviceClassConfigurationArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceClassConfigurationArgs | _sdk.resource.v1alpha3.DeviceClassConfigurationPatchArgs
_DeviceClassList_Value: TypeAlias = DeviceClassListArgs | DeviceClassListArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceClassListArgs
_DeviceClassSpec_Value: TypeAlias = DeviceClassSpecArgs | DeviceClassSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceClassSpecArgs | _sdk.resource.v1alpha3.DeviceClassSpecPatchArgs
_DeviceConstraint_Value: TypeAlias = DeviceConstraintArgs | DeviceConstraintArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceConstraintArgs | _sdk.resource.v1alpha3.DeviceConstraintPatchArgs
_DeviceRequest_Value: TypeAlias = DeviceRequestArgs | DeviceRequestArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceRequestArgs | _sdk.resource.v1alpha3.DeviceRequestPatchArgs
_DeviceRequestAllocationResult_Value: TypeAlias = DeviceRequestAllocationResultArgs | DeviceRequestAllocationResultArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceRequestAllocationResultArgs
_DeviceSelector_Value: TypeAlias = DeviceSelectorArgs | DeviceSelectorArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceSelectorArgs | _sdk.resource.v1alpha3.DeviceSelectorPatchArgs
_DeviceTaint_Value: TypeAlias = DeviceTaintArgs | DeviceTaintArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceTaintArgs | _sdk.resource.v1alpha3.DeviceTaintPatchArgs
_DeviceTaintRule_Value: TypeAlias = DeviceTaintRuleArgs | DeviceTaintRuleArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceTaintRuleArgs | _sdk.resource.v1alpha3.DeviceTaintRulePatchArgs | _sdk.resource.v1alpha3.DeviceTaintRuleInitArgs
_DeviceTaintRuleList_Value: TypeAlias = DeviceTaintRuleListArgs | DeviceTaintRuleListArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceTaintRuleListArgs
_DeviceTaintRuleSpec_Value: TypeAlias = DeviceTaintRuleSpecArgs | DeviceTaintRuleSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceTaintRuleSpecArgs | _sdk.resource.v1alpha3.DeviceTaintRuleSpecPatchArgs
_DeviceTaintRuleStatus_Value: TypeAlias = DeviceTaintRuleStatusArgs | DeviceTaintRuleStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceTaintRuleStatusArgs
_DeviceTaintSelector_Value: TypeAlias = DeviceTaintSelectorArgs | DeviceTaintSelectorArgsBuilder | _t.Data | _sdk.resource.v1alpha3.DeviceTaintSelectorArgs | _sdk.resource.v1alpha3.DeviceTaintSelectorPatchArgs
_OpaqueDeviceConfiguration_Value: TypeAlias = OpaqueDeviceConfigurationArgs | OpaqueDeviceConfigurationArgsBuilder | _t.Data | _sdk.resource.v1alpha3.OpaqueDeviceConfigurationArgs | _sdk.resource.v1alpha3.OpaqueDeviceConfigurationPatchArgs
_PartitionTypeStatus_Value: TypeAlias = PartitionTypeStatusArgs | PartitionTypeStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.PartitionTypeStatusArgs
_PodSchedulingContext_Value: TypeAlias = PodSchedulingContextArgs | PodSchedulingContextArgsBuilder | _t.Data | _sdk.resource.v1alpha3.PodSchedulingContextArgs | _sdk.resource.v1alpha3.PodSchedulingContextPatchArgs | _sdk.resource.v1alpha3.PodSchedulingContextInitArgs
_PodSchedulingContextList_Value: TypeAlias = PodSchedulingContextListArgs | PodSchedulingContextListArgsBuilder | _t.Data | _sdk.resource.v1alpha3.PodSchedulingContextListArgs
_PodSchedulingContextSpec_Value: TypeAlias = PodSchedulingContextSpecArgs | PodSchedulingContextSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha3.PodSchedulingContextSpecArgs | _sdk.resource.v1alpha3.PodSchedulingContextSpecPatchArgs
_PodSchedulingContextStatus_Value: TypeAlias = PodSchedulingContextStatusArgs | PodSchedulingContextStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.PodSchedulingContextStatusArgs
_PoolStatus_Value: TypeAlias = PoolStatusArgs | PoolStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.PoolStatusArgs
_ResourceClaim_Value: TypeAlias = ResourceClaimArgs | ResourceClaimArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimArgs | _sdk.resource.v1alpha3.ResourceClaimPatchArgs | _sdk.resource.v1alpha3.ResourceClaimInitArgs
_ResourceClaimConsumerReference_Value: TypeAlias = ResourceClaimConsumerReferenceArgs | ResourceClaimConsumerReferenceArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimConsumerReferenceArgs
_ResourceClaimList_Value: TypeAlias = ResourceClaimListArgs | ResourceClaimListArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimListArgs
_ResourceClaimSchedulingStatus_Value: TypeAlias = ResourceClaimSchedulingStatusArgs | ResourceClaimSchedulingStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimSchedulingStatusArgs
_ResourceClaimSpec_Value: TypeAlias = ResourceClaimSpecArgs | ResourceClaimSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimSpecArgs | _sdk.resource.v1alpha3.ResourceClaimSpecPatchArgs
_ResourceClaimStatus_Value: TypeAlias = ResourceClaimStatusArgs | ResourceClaimStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimStatusArgs
_ResourceClaimTemplate_Value: TypeAlias = ResourceClaimTemplateArgs | ResourceClaimTemplateArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimTemplateArgs | _sdk.resource.v1alpha3.ResourceClaimTemplatePatchArgs | _sdk.resource.v1alpha3.ResourceClaimTemplateInitArgs
_ResourceClaimTemplateList_Value: TypeAlias = ResourceClaimTemplateListArgs | ResourceClaimTemplateListArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimTemplateListArgs
_ResourceClaimTemplateSpec_Value: TypeAlias = ResourceClaimTemplateSpecArgs | ResourceClaimTemplateSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceClaimTemplateSpecArgs | _sdk.resource.v1alpha3.ResourceClaimTemplateSpecPatchArgs
_ResourcePool_Value: TypeAlias = ResourcePoolArgs | ResourcePoolArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourcePoolArgs | _sdk.resource.v1alpha3.ResourcePoolPatchArgs
_ResourcePoolStatusRequest_Value: TypeAlias = ResourcePoolStatusRequestArgs | ResourcePoolStatusRequestArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourcePoolStatusRequestArgs | _sdk.resource.v1alpha3.ResourcePoolStatusRequestPatchArgs | _sdk.resource.v1alpha3.ResourcePoolStatusRequestInitArgs
_ResourcePoolStatusRequestList_Value: TypeAlias = ResourcePoolStatusRequestListArgs | ResourcePoolStatusRequestListArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourcePoolStatusRequestListArgs
_ResourcePoolStatusRequestSpec_Value: TypeAlias = ResourcePoolStatusRequestSpecArgs | ResourcePoolStatusRequestSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourcePoolStatusRequestSpecArgs | _sdk.resource.v1alpha3.ResourcePoolStatusRequestSpecPatchArgs
_ResourcePoolStatusRequestStatus_Value: TypeAlias = ResourcePoolStatusRequestStatusArgs | ResourcePoolStatusRequestStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourcePoolStatusRequestStatusArgs
_ResourceSlice_Value: TypeAlias = ResourceSliceArgs | ResourceSliceArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceSliceArgs | _sdk.resource.v1alpha3.ResourceSlicePatchArgs
_ResourceSliceSpec_Value: TypeAlias = ResourceSliceSpecArgs | ResourceSliceSpecArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ResourceSliceSpecArgs | _sdk.resource.v1alpha3.ResourceSliceSpecPatchArgs
_ShareableCapacityStatus_Value: TypeAlias = ShareableCapacityStatusArgs | ShareableCapacityStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ShareableCapacityStatusArgs
_ShareableSummaryStatus_Value: TypeAlias = ShareableSummaryStatusArgs | ShareableSummaryStatusArgsBuilder | _t.Data | _sdk.resource.v1alpha3.ShareableSummaryStatusArgs

device_class: _DeviceClass_Factory
device_class_list: _DeviceClassList_Factory
device_class_patch: _DeviceClassPatch_Factory
device_taint_rule: _DeviceTaintRule_Factory
device_taint_rule_list: _DeviceTaintRuleList_Factory
device_taint_rule_patch: _DeviceTaintRulePatch_Factory
pod_scheduling_context: _PodSchedulingContext_Factory
pod_scheduling_context_list: _PodSchedulingContextList_Factory
pod_scheduling_context_patch: _PodSchedulingContextPatch_Factory
resource_claim: _ResourceClaim_Factory
resource_claim_list: _ResourceClaimList_Factory
resource_claim_patch: _ResourceClaimPatch_Factory
resource_claim_template: _ResourceClaimTemplate_Factory
resource_claim_template_list: _ResourceClaimTemplateList_Factory
resource_claim_template_patch: _ResourceClaimTemplatePatch_Factory
resource_pool_status_request: _ResourcePoolStatusRequest_Factory
resource_pool_status_request_list: _ResourcePoolStatusRequestList_Factory
resource_pool_status_request_patch: _ResourcePoolStatusRequestPatch_Factory
resource_slice: _ResourceSlice_Factory
resource_slice_patch: _ResourceSlicePatch_Factory
