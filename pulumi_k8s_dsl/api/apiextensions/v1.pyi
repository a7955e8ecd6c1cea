# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from typing import Any, Literal, TypeAlias, TypedDict
from typing import overload as _overload

import attrs as _attrs
import pulumi_kubernetes as _sdk
from typing_extensions import Self, Unpack

from pulumi_k8s_dsl import _bindings as _t
from pulumi_k8s_dsl.api.meta import v1 as _meta_v1

@_attrs.frozen(kw_only=True)
class CustomResourceColumnDefinitionArgs(_t.Args):
    description: _t.Held[str] = None
    format: _t.Held[str] = None
    json_path: _t.Held[str] = None
    name: _t.Held[str] = None
    priority: _t.Held[int] = None
    type: _t.Held[str] = None

class _CustomResourceColumnDefinition_Keywords(TypedDict, total=False):
    description: _t.One[str]
    format: _t.One[str]
    json_path: _t.One[str]
    name: _t.One[str]
    priority: _t.One[int]
    type: _t.One[str]

class CustomResourceColumnDefinitionArgsBuilder(_t.Builder[CustomResourceColumnDefinitionArgs]):
    def __init__(self, base: _CustomResourceColumnDefinition_Value = ..., /, **fields: Unpack[_CustomResourceColumnDefinition_Keywords]) -> None: ...
    def description(self, value: _t.One[str], /) -> Self: ...
    def format(self, value: _t.One[str], /) -> Self: ...
    def json_path(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    def priority(self, value: _t.One[int], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceConversionArgs(_t.Args):
    strategy: _t.Held[str] = None
    webhook: _t.Held[WebhookConversionArgs] = None

class _CustomResourceConversion_Keywords(TypedDict, total=False):
    strategy: _t.One[str]
    webhook: _t.One[_WebhookConversion_Value]

class CustomResourceConversionArgsBuilder(_t.Builder[CustomResourceConversionArgs]):
    def __init__(self, base: _CustomResourceConversion_Value = ..., /, **fields: Unpack[_CustomResourceConversion_Keywords]) -> None: ...
    def strategy(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def webhook(self, /, **fields: Unpack[_WebhookConversion_Keywords]) -> WebhookConversionArgsBuilder: ...
    @_overload
    def webhook(self, value: _t.One[_WebhookConversion_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionArgs(_t.Args):
    api_version: _t.Held[Literal["apiextensions.k8s.io/v1"]] = None
    kind: _t.Held[Literal["CustomResourceDefinition"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CustomResourceDefinitionSpecArgs] = None
    status: _t.Held[CustomResourceDefinitionStatusArgs] = None

class _CustomResourceDefinition_Own(TypedDict, total=False):
    api_version: _t.One[Literal["apiextensions.k8s.io/v1"] | _t.LateText]
    kind: _t.One[Literal["CustomResourceDefinition"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_CustomResourceDefinitionSpec_Value]

class _CustomResourceDefinition_Keywords(_CustomResourceDefinition_Own, total=False):
    status: _t.One[_CustomResourceDefinitionStatus_Value]

class _CustomResourceDefinition_Fields:
    def api_version(self, value: _t.One[Literal["apiextensions.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CustomResourceDefinition"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_CustomResourceDefinitionSpec_Keywords]) -> CustomResourceDefinitionSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_CustomResourceDefinitionSpec_Value], /) -> Self: ...

class CustomResourceDefinitionArgsBuilder(_CustomResourceDefinition_Fields, _t.Builder[CustomResourceDefinitionArgs]):
    def __init__(self, base: _CustomResourceDefinition_Value = ..., /, **fields: Unpack[_CustomResourceDefinition_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_CustomResourceDefinitionStatus_Keywords]) -> CustomResourceDefinitionStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_CustomResourceDefinitionStatus_Value], /) -> Self: ...

class _CustomResourceDefinition_Factory(_t.Factory[_sdk.apiextensions.v1.CustomResourceDefinition]):
    def __call__(self, name: str, args: _CustomResourceDefinition_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CustomResourceDefinition_Own]) -> CustomResourceDefinitionResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionPatchArgs(_t.Args):
    api_version: _t.Held[Literal["apiextensions.k8s.io/v1"]] = None
    kind: _t.Held[Literal["CustomResourceDefinition"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[CustomResourceDefinitionSpecArgs] = None

class CustomResourceDefinitionPatchArgsBuilder(_CustomResourceDefinition_Fields, _t.Builder[CustomResourceDefinitionPatchArgs]):
    def __init__(self, base: _CustomResourceDefinition_Value | CustomResourceDefinitionPatchArgs | CustomResourceDefinitionPatchArgsBuilder = ..., /, **fields: Unpack[_CustomResourceDefinition_Own]) -> None: ...

class _CustomResourceDefinitionPatch_Factory(_t.Factory[_sdk.apiextensions.v1.CustomResourceDefinitionPatch]):
    def __call__(self, name: str, args: _CustomResourceDefinition_Value | CustomResourceDefinitionPatchArgs | CustomResourceDefinitionPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CustomResourceDefinition_Own]) -> CustomResourceDefinitionPatchResourceBuilder: ...

class CustomResourceDefinitionResourceBuilder(_CustomResourceDefinition_Fields, _t.ResourceBuilder[CustomResourceDefinitionArgs, _sdk.apiextensions.v1.CustomResourceDefinition]): ...
class CustomResourceDefinitionPatchResourceBuilder(_CustomResourceDefinition_Fields, _t.ResourceBuilder[CustomResourceDefinitionPatchArgs, _sdk.apiextensions.v1.CustomResourceDefinitionPatch]): ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionConditionArgs(_t.Args):
    last_transition_time: _t.Held[str] = None
    message: _t.Held[str] = None
    observed_generation: _t.Held[int] = None
    reason: _t.Held[str] = None
    status: _t.Held[str] = None
    type: _t.Held[str] = None

class _CustomResourceDefinitionCondition_Keywords(TypedDict, total=False):
    last_transition_time: _t.One[_t.Time]
    message: _t.One[str]
    observed_generation: _t.One[int]
    reason: _t.One[str]
    status: _t.One[str]
    type: _t.One[str]

class CustomResourceDefinitionConditionArgsBuilder(_t.Builder[CustomResourceDefinitionConditionArgs]):
    def __init__(self, base: _CustomResourceDefinitionCondition_Value = ..., /, **fields: Unpack[_CustomResourceDefinitionCondition_Keywords]) -> None: ...
    def last_transition_time(self, value: _t.One[_t.Time], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def reason(self, value: _t.One[str], /) -> Self: ...
    def status(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionListArgs(_t.Args):
    api_version: _t.Held[Literal["apiextensions.k8s.io/v1"]] = None
    items: _t.HeldList[CustomResourceDefinitionArgs] = None
    kind: _t.Held[Literal["CustomResourceDefinitionList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _CustomResourceDefinitionList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["apiextensions.k8s.io/v1"] | _t.LateText]
    items: _t.Many[_CustomResourceDefinition_Value]
    kind: _t.One[Literal["CustomResourceDefinitionList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _CustomResourceDefinitionList_Fields:
    def api_version(self, value: _t.One[Literal["apiextensions.k8s.io/v1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_CustomResourceDefinition_Keywords]) -> CustomResourceDefinitionArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_CustomResourceDefinition_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["CustomResourceDefinitionList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class CustomResourceDefinitionListArgsBuilder(_CustomResourceDefinitionList_Fields, _t.Builder[CustomResourceDefinitionListArgs]):
    def __init__(self, base: _CustomResourceDefinitionList_Value = ..., /, **fields: Unpack[_CustomResourceDefinitionList_Keywords]) -> None: ...

class _CustomResourceDefinitionList_Factory(_t.Factory[_sdk.apiextensions.v1.CustomResourceDefinitionList]):
    def __call__(self, name: str, args: _CustomResourceDefinitionList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_CustomResourceDefinitionList_Keywords]) -> CustomResourceDefinitionListResourceBuilder: ...

class CustomResourceDefinitionListResourceBuilder(_CustomResourceDefinitionList_Fields, _t.ResourceBuilder[CustomResourceDefinitionListArgs, _sdk.apiextensions.v1.CustomResourceDefinitionList]): ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionNamesArgs(_t.Args):
    categories: _t.HeldList[str] = None
    kind: _t.Held[str] = None
    list_kind: _t.Held[str] = None
    plural: _t.Held[str] = None
    short_names: _t.HeldList[str] = None
    singular: _t.Held[str] = None

class _CustomResourceDefinitionNames_Keywords(TypedDict, total=False):
    categories: _t.Many[str]
    kind: _t.One[str]
    list_kind: _t.One[str]
    plural: _t.One[str]
    short_names: _t.Many[str]
    singular: _t.One[str]

class CustomResourceDefinitionNamesArgsBuilder(_t.Builder[CustomResourceDefinitionNamesArgs]):
    def __init__(self, base: _CustomResourceDefinitionNames_Value = ..., /, **fields: Unpack[_CustomResourceDefinitionNames_Keywords]) -> None: ...
    def categories(self, *items: _t.Many[str]) -> Self: ...
    def kind(self, value: _t.One[str], /) -> Self: ...
    def list_kind(self, value: _t.One[str], /) -> Self: ...
    def plural(self, value: _t.One[str], /) -> Self: ...
    def short_names(self, *items: _t.Many[str]) -> Self: ...
    def singular(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionSpecArgs(_t.Args):
    conversion: _t.Held[CustomResourceConversionArgs] = None
    group: _t.Held[str] = None
    names: _t.Held[CustomResourceDefinitionNamesArgs] = None
    preserve_unknown_fields: _t.Held[bool] = None
    scope: _t.Held[str] = None
    versions: _t.HeldList[CustomResourceDefinitionVersionArgs] = None

class _CustomResourceDefinitionSpec_Keywords(TypedDict, total=False):
    conversion: _t.One[_CustomResourceConversion_Value]
    group: _t.One[str]
    names: _t.One[_CustomResourceDefinitionNames_Value]
    preserve_unknown_fields: _t.One[bool]
    scope: _t.One[str]
    versions: _t.Many[_CustomResourceDefinitionVersion_Value]

class CustomResourceDefinitionSpecArgsBuilder(_t.Builder[CustomResourceDefinitionSpecArgs]):
    def __init__(self, base: _CustomResourceDefinitionSpec_Value = ..., /, **fields: Unpack[_CustomResourceDefinitionSpec_Keywords]) -> None: ...
    @_overload
    def conversion(self, /, **fields: Unpack[_CustomResourceConversion_Keywords]) -> CustomResourceConversionArgsBuilder: ...
    @_overload
    def conversion(self, value: _t.One[_CustomResourceConversion_Value], /) -> Self: ...
    def group(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def names(self, /, **fields: Unpack[_CustomResourceDefinitionNames_Keywords]) -> CustomResourceDefinitionNamesArgsBuilder: ...
    @_overload
    def names(self, value: _t.One[_CustomResourceDefinitionNames_Value], /) -> Self: ...
    def preserve_unknown_fields(self, value: _t.One[bool], /) -> Self: ...
    def scope(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def versions(self, key: str | int = ..., /, **fields: Unpack[_CustomResourceDefinitionVersion_Keywords]) -> CustomResourceDefinitionVersionArgsBuilder: ...
    @_overload
    def versions(self, value: _t.Many[_CustomResourceDefinitionVersion_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionStatusArgs(_t.Args):
    accepted_names: _t.Held[CustomResourceDefinitionNamesArgs] = None
    conditions: _t.HeldList[CustomResourceDefinitionConditionArgs] = None
    observed_generation: _t.Held[int] = None
    stored_versions: _t.HeldList[str] = None

class _CustomResourceDefinitionStatus_Keywords(TypedDict, total=False):
    accepted_names: _t.One[_CustomResourceDefinitionNames_Value]
    conditions: _t.Many[_CustomResourceDefinitionCondition_Value]
    observed_generation: _t.One[int]
    stored_versions: _t.Many[str]

class CustomResourceDefinitionStatusArgsBuilder(_t.Builder[CustomResourceDefinitionStatusArgs]):
    def __init__(self, base: _CustomResourceDefinitionStatus_Value = ..., /, **fields: Unpack[_CustomResourceDefinitionStatus_Keywords]) -> None: ...
    @_overload
    def accepted_names(self, /, **fields: Unpack[_CustomResourceDefinitionNames_Keywords]) -> CustomResourceDefinitionNamesArgsBuilder: ...
    @_overload
    def accepted_names(self, value: _t.One[_CustomResourceDefinitionNames_Value], /) -> Self: ...
    @_overload
    def conditions(self, key: str | int = ..., /, **fields: Unpack[_CustomResourceDefinitionCondition_Keywords]) -> CustomResourceDefinitionConditionArgsBuilder: ...
    @_overload
    def conditions(self, value: _t.Many[_CustomResourceDefinitionCondition_Value], /) -> Self: ...
    def observed_generation(self, value: _t.One[int], /) -> Self: ...
    def stored_versions(self, *items: _t.Many[str]) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceDefinitionVersionArgs(_t.Args):
    additional_printer_columns: _t.HeldList[CustomResourceColumnDefinitionArgs] = None
    deprecated: _t.Held[bool] = None
    deprecation_warning: _t.Held[str] = None
    name: _t.Held[str] = None
    schema: _t.Held[CustomResourceValidationArgs] = None
    selectable_fields: _t.HeldList[SelectableFieldArgs] = None
    served: _t.Held[bool] = None
    storage: _t.Held[bool] = None
    subresources: _t.Held[CustomResourceSubresourcesArgs] = None

class _CustomResourceDefinitionVersion_Keywords(TypedDict, total=False):
    additional_printer_columns: _t.Many[_CustomResourceColumnDefinition_Value]
    deprecated: _t.One[bool]
    deprecation_warning: _t.One[str]
    name: _t.One[str]
    schema: _t.One[_CustomResourceValidation_Value]
    selectable_fields: _t.Many[_SelectableField_Value]
    served: _t.One[bool]
    storage: _t.One[bool]
    subresources: _t.One[_CustomResourceSubresources_Value]

class CustomResourceDefinitionVersionArgsBuilder(_t.Builder[CustomResourceDefinitionVersionArgs]):
    def __init__(self, base: _CustomResourceDefinitionVersion_Value = ..., /, **fields: Unpack[_CustomResourceDefinitionVersion_Keywords]) -> None: ...
    @_overload
    def additional_printer_columns(self, key: str | int = ..., /, **fields: Unpack[_CustomResourceColumnDefinition_Keywords]) -> CustomResourceColumnDefinitionArgsBuilder: ...
    @_overload
    def additional_printer_columns(self, value: _t.Many[_CustomResourceColumnDefinition_Value], /) -> Self: ...
    def deprecated(self, value: _t.One[bool], /) -> Self: ...
    def deprecation_warning(self, value: _t.One[str], /) -> Self: ...
    def name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def schema(self, /, **fields: Unpack[_CustomResourceValidation_Keywords]) -> CustomResourceValidationArgsBuilder: ...
    @_overload
    def schema(self, value: _t.One[_CustomResourceValidation_Value], /) -> Self: ...
    @_overload
    def selectable_fields(self, /, **fields: Unpack[_SelectableField_Keywords]) -> SelectableFieldArgsBuilder: ...
    @_overload
    def selectable_fields(self, value: _t.Many[_SelectableField_Value], /) -> Self: ...
    def served(self, value: _t.One[bool], /) -> Self: ...
    def storage(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def subresources(self, /, **fields: Unpack[_CustomResourceSubresources_Keywords]) -> CustomResourceSubresourcesArgsBuilder: ...
    @_overload
    def subresources(self, value: _t.One[_CustomResourceSubresources_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceSubresourceScaleArgs(_t.Args):
    label_selector_path: _t.Held[str] = None
    spec_replicas_path: _t.Held[str] = None
    status_replicas_path: _t.Held[str] = None

class _CustomResourceSubresourceScale_Keywords(TypedDict, total=False):
    label_selector_path: _t.One[str]
    spec_replicas_path: _t.One[str]
    status_replicas_path: _t.One[str]

class CustomResourceSubresourceScaleArgsBuilder(_t.Builder[CustomResourceSubresourceScaleArgs]):
    def __init__(self, base: _CustomResourceSubresourceScale_Value = ..., /, **fields: Unpack[_CustomResourceSubresourceScale_Keywords]) -> None: ...
    def label_selector_path(self, value: _t.One[str], /) -> Self: ...
    def spec_replicas_path(self, value: _t.One[str], /) -> Self: ...
    def status_replicas_path(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceSubresourcesArgs(_t.Args):
    scale: _t.Held[CustomResourceSubresourceScaleArgs] = None
    status: Any = None

class _CustomResourceSubresources_Keywords(TypedDict, total=False):
    scale: _t.One[_CustomResourceSubresourceScale_Value]
    status: object

class CustomResourceSubresourcesArgsBuilder(_t.Builder[CustomResourceSubresourcesArgs]):
    def __init__(self, base: _CustomResourceSubresources_Value = ..., /, **fields: Unpack[_CustomResourceSubresources_Keywords]) -> None: ...
    @_overload
    def scale(self, /, **fields: Unpack[_CustomResourceSubresourceScale_Keywords]) -> CustomResourceSubresourceScaleArgsBuilder: ...
    @_overload
    def scale(self, value: _t.One[_CustomResourceSubresourceScale_Value], /) -> Self: ...
    def status(self, value: object = ..., /, **entries: object) -> Self: ...

@_attrs.frozen(kw_only=True)
class CustomResourceValidationArgs(_t.Args):
    open_apiv3_schema: _t.Held[JSONSchemaPropsArgs] = None

class _CustomResourceValidation_Keywords(TypedDict, total=False):
    open_apiv3_schema: _t.One[_JSONSchemaProps_Value]

class CustomResourceValidationArgsBuilder(_t.Builder[CustomResourceValidationArgs]):
    def __init__(self, base: _CustomResourceValidation_Value = ..., /, **fields: Unpack[_CustomResourceValidation_Keywords]) -> None: ...
    @_overload
    def open_apiv3_schema(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def open_apiv3_schema(self, value: _t.One[_JSONSchemaProps_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class ExternalDocumentationArgs(_t.Args):
    description: _t.Held[str] = None
    url: _t.Held[str] = None

class _ExternalDocumentation_Keywords(TypedDict, total=False):
    description: _t.One[str]
    url: _t.One[str]

class ExternalDocumentationArgsBuilder(_t.Builder[ExternalDocumentationArgs]):
    def __init__(self, base: _ExternalDocumentation_Value = ..., /, **fields: Unpack[_ExternalDocumentation_Keywords]) -> None: ...
    def description(self, value: _t.One[str], /) -> Self: ...
    def url(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class JSONSchemaPropsArgs(_t.Args):
    additional_items: _t.Held[JSONSchemaPropsArgs | Any] = None
    additional_properties: _t.Held[JSONSchemaPropsArgs | Any] = None
    all_of: _t.HeldList[JSONSchemaPropsArgs] = None
    any_of: _t.HeldList[JSONSchemaPropsArgs] = None
    default: Any = None
    definitions: _t.HeldMap[JSONSchemaPropsArgs] = None
    dependencies: _t.HeldMap[JSONSchemaPropsArgs | Any] = None
    description: _t.Held[str] = None
    enum: _t.HeldList[Any] = None
    example: Any = None
    exclusive_maximum: _t.Held[bool] = None
    exclusive_minimum: _t.Held[bool] = None
    external_docs: _t.Held[ExternalDocumentationArgs] = None
    format: _t.Held[str] = None
    id: _t.Held[str] = None
    items: _t.Held[JSONSchemaPropsArgs | Any] = None
    max_items: _t.Held[int] = None
    max_length: _t.Held[int] = None
    max_properties: _t.Held[int] = None
    maximum: _t.Held[float] = None
    min_items: _t.Held[int] = None
    min_length: _t.Held[int] = None
    min_properties: _t.Held[int] = None
    minimum: _t.Held[float] = None
    multiple_of: _t.Held[float] = None
    not_: _t.Held[JSONSchemaPropsArgs] = None
    nullable: _t.Held[bool] = None
    one_of: _t.HeldList[JSONSchemaPropsArgs] = None
    pattern: _t.Held[str] = None
    pattern_properties: _t.HeldMap[JSONSchemaPropsArgs] = None
    properties: _t.HeldMap[JSONSchemaPropsArgs] = None
    ref: _t.Held[str] = None
    required: _t.HeldList[str] = None
    schema: _t.Held[str] = None
    title: _t.Held[str] = None
    type: _t.Held[str] = None
    unique_items: _t.Held[bool] = None
    x_kubernetes_embedded_resource: _t.Held[bool] = None
    x_kubernetes_int_or_string: _t.Held[bool] = None
    x_kubernetes_list_map_keys: _t.HeldList[str] = None
    x_kubernetes_list_type: _t.Held[str] = None
    x_kubernetes_map_type: _t.Held[str] = None
    x_kubernetes_preserve_unknown_fields: _t.Held[bool] = None
    x_kubernetes_validations: _t.HeldList[ValidationRuleArgs] = None

class _JSONSchemaProps_Keywords(TypedDict, total=False):
    additional_items: _t.One[_JSONSchemaProps_Value | bool]
    additional_properties: _t.One[_JSONSchemaProps_Value | bool]
    all_of: _t.Many[_JSONSchemaProps_Value]
    any_of: _t.Many[_JSONSchemaProps_Value]
    default: object
    definitions: _t.Entries[_JSONSchemaProps_Value]
    dependencies: _t.Entries[_JSONSchemaProps_Value | _t.Items[str]]
    description: _t.One[str]
    enum: _t.Many[object]
    example: object
    exclusive_maximum: _t.One[bool]
    exclusive_minimum: _t.One[bool]
    external_docs: _t.One[_ExternalDocumentation_Value]
    format: _t.One[str]
    id: _t.One[str]
    items: _t.One[_JSONSchemaProps_Value | _t.Items[object]]
    max_items: _t.One[int]
    max_length: _t.One[int]
    max_properties: _t.One[int]
    maximum: _t.One[float]
    min_items: _t.One[int]
    min_length: _t.One[int]
    min_properties: _t.One[int]
    minimum: _t.One[float]
    multiple_of: _t.One[float]
    not_: _t.One[_JSONSchemaProps_Value]
    nullable: _t.One[bool]
    one_of: _t.Many[_JSONSchemaProps_Value]
    pattern: _t.One[str]
    pattern_properties: _t.Entries[_JSONSchemaProps_Value]
    properties: _t.Entries[_JSONSchemaProps_Value]
    ref: _t.One[str]
    required: _t.Many[str]
    schema: _t.One[str]
    title: _t.One[str]
    type: _t.One[str]
    unique_items: _t.One[bool]
    x_kubernetes_embedded_resource: _t.One[bool]
    x_kubernetes_int_or_string: _t.One[bool]
    x_kubernetes_list_map_keys: _t.Many[str]
    x_kubernetes_list_type: _t.One[str]
    x_kubernetes_map_type: _t.One[str]
    x_kubernetes_preserve_unknown_fields: _t.One[bool]
    x_kubernetes_validations: _t.Many[_ValidationRule_Value]

class JSONSchemaPropsArgsBuilder(_t.Builder[JSONSchemaPropsArgs]):
    def __init__(self, base: _JSONSchemaProps_Value = ..., /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> None: ...
    @_overload
    def additional_items(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def additional_items(self, value: _t.One[_JSONSchemaProps_Value | bool], /) -> Self: ...
    @_overload
    def additional_properties(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def additional_properties(self, value: _t.One[_JSONSchemaProps_Value | bool], /) -> Self: ...
    @_overload
    def all_of(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def all_of(self, value: _t.Many[_JSONSchemaProps_Value], /) -> Self: ...
    @_overload
    def any_of(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def any_of(self, value: _t.Many[_JSONSchemaProps_Value], /) -> Self: ...
    def default(self, value: object = ..., /, **entries: object) -> Self: ...
    @_overload
    def definitions(self, key: str, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def definitions(self, value: _t.Entries[_JSONSchemaProps_Value] = ..., /, **entries: _t.One[_JSONSchemaProps_Value]) -> Self: ...
    @_overload
    def dependencies(self, key: str, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def dependencies(self, value: _t.Entries[_JSONSchemaProps_Value | _t.Items[str]] = ..., /, **entries: _t.One[_JSONSchemaProps_Value | _t.Items[str]]) -> Self: ...
    def description(self, value: _t.One[str], /) -> Self: ...
    def enum(self, *items: _t.Many[object]) -> Self: ...
    def example(self, value: object = ..., /, **entries: object) -> Self: ...
    def exclusive_maximum(self, value: _t.One[bool], /) -> Self: ...
    def exclusive_minimum(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def external_docs(self, /, **fields: Unpack[_ExternalDocumentation_Keywords]) -> ExternalDocumentationArgsBuilder: ...
    @_overload
    def external_docs(self, value: _t.One[_ExternalDocumentation_Value], /) -> Self: ...
    def format(self, value: _t.One[str], /) -> Self: ...
    def id(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def items(self, value: _t.One[_JSONSchemaProps_Value | _t.Items[object]], /) -> Self: ...
    def max_items(self, value: _t.One[int], /) -> Self: ...
    def max_length(self, value: _t.One[int], /) -> Self: ...
    def max_properties(self, value: _t.One[int], /) -> Self: ...
    def maximum(self, value: _t.One[float], /) -> Self: ...
    def min_items(self, value: _t.One[int], /) -> Self: ...
    def min_length(self, value: _t.One[int], /) -> Self: ...
    def min_properties(self, value: _t.One[int], /) -> Self: ...
    def minimum(self, value: _t.One[float], /) -> Self: ...
    def multiple_of(self, value: _t.One[float], /) -> Self: ...
    @_overload
    def not_(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def not_(self, value: _t.One[_JSONSchemaProps_Value], /) -> Self: ...
    def nullable(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def one_of(self, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def one_of(self, value: _t.Many[_JSONSchemaProps_Value], /) -> Self: ...
    def pattern(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def pattern_properties(self, key: str, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def pattern_properties(self, value: _t.Entries[_JSONSchemaProps_Value] = ..., /, **entries: _t.One[_JSONSchemaProps_Value]) -> Self: ...
    @_overload
    def properties(self, key: str, /, **fields: Unpack[_JSONSchemaProps_Keywords]) -> JSONSchemaPropsArgsBuilder: ...
    @_overload
    def properties(self, value: _t.Entries[_JSONSchemaProps_Value] = ..., /, **entries: _t.One[_JSONSchemaProps_Value]) -> Self: ...
    def ref(self, value: _t.One[str], /) -> Self: ...
    def required(self, *items: _t.Many[str]) -> Self: ...
    def schema(self, value: _t.One[str], /) -> Self: ...
    def title(self, value: _t.One[str], /) -> Self: ...
    def type(self, value: _t.One[str], /) -> Self: ...
    def unique_items(self, value: _t.One[bool], /) -> Self: ...
    def x_kubernetes_embedded_resource(self, value: _t.One[bool], /) -> Self: ...
    def x_kubernetes_int_or_string(self, value: _t.One[bool], /) -> Self: ...
    def x_kubernetes_list_map_keys(self, *items: _t.Many[str]) -> Self: ...
    def x_kubernetes_list_type(self, value: _t.One[str], /) -> Self: ...
    def x_kubernetes_map_type(self, value: _t.One[str], /) -> Self: ...
    def x_kubernetes_preserve_unknown_fields(self, value: _t.One[bool], /) -> Self: ...
    @_overload
    def x_kubernetes_validations(self, key: str | int = ..., /, **fields: Unpack[_ValidationRule_Keywords]) -> ValidationRuleArgsBuilder: ...
    @_overload
    def x_kubernetes_validations(self, value: _t.Many[_ValidationRule_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class SelectableFieldArgs(_t.Args):
    json_path: _t.Held[str] = None

class _SelectableField_Keywords(TypedDict, total=False):
    json_path: _t.One[str]

class SelectableFieldArgsBuilder(_t.Builder[SelectableFieldArgs]):
    def __init__(self, base: _SelectableField_Value = ..., /, **fields: Unpack[_SelectableField_Keywords]) -> None: ...
    def json_path(self, value: _t.One[str], /) -> Self: ...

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
class ValidationRuleArgs(_t.Args):
    field_path: _t.Held[str] = None
    message: _t.Held[str] = None
    message_expression: _t.Held[str] = None
    optional_old_self: _t.Held[bool] = None
    reason: _t.Held[Literal["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"]] = None
    rule: _t.Held[str] = None

class _ValidationRule_Keywords(TypedDict, total=False):
    field_path: _t.One[str]
    message: _t.One[str]
    message_expression: _t.One[str]
    optional_old_self: _t.One[bool]
    reason: _t.One[Literal["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"] | _t.LateText]
    rule: _t.One[str]

class ValidationRuleArgsBuilder(_t.Builder[ValidationRuleArgs]):
    def __init__(self, base: _ValidationRule_Value = ..., /, **fields: Unpack[_ValidationRule_Keywords]) -> None: ...
    def field_path(self, value: _t.One[str], /) -> Self: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def message_expression(self, value: _t.One[str], /) -> Self: ...
    def optional_old_self(self, value: _t.One[bool], /) -> Self: ...
    def reason(self, value: _t.One[Literal["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"] | _t.LateText], /) -> Self: ...
    def rule(self, value: _t.One[str], /) -> Self: ...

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

@_attrs.frozen(kw_only=True)
class WebhookConversionArgs(_t.Args):
    client_config: _t.Held[WebhookClientConfigArgs] = None
    conversion_review_versions: _t.HeldList[str] = None

class _WebhookConversion_Keywords(TypedDict, total=False):
    client_config: _t.One[_WebhookClientConfig_Value]
    conversion_review_versions: _t.Many[str]

class WebhookConversionArgsBuilder(_t.Builder[WebhookConversionArgs]):
    def __init__(self, base: _WebhookConversion_Value = ..., /, **fields: Unpack[_WebhookConversion_Keywords]) -> None: ...
    @_overload
    def client_config(self, /, **fields: Unpack[_WebhookClientConfig_Keywords]) -> WebhookClientConfigArgsBuilder: ...
    @_overload
    def client_config(self, value: _t.One[_WebhookClientConfig_Value], /) -> Self: ...
    def conversion_review_versions(self, *items: _t.Many[str]) -> Self: ...

_CustomResourceColumnDefinition_Value: TypeAlias = CustomResourceColumnDefinitionArgs | CustomResourceColumnDefinitionArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceColumnDefinitionArgs | _sdk.apiextensions.v1.CustomResourceColumnDefinitionPatchArgs
_CustomResourceConversion_Value: TypeAlias = CustomResourceConversionArgs | CustomResourceConversionArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceConversionArgs | _sdk.apiextensions.v1.CustomResourceConversionPatchArgs
_CustomResourceDefinition_Value: TypeAlias = CustomResourceDefinitionArgs | CustomResourceDefinitionArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceDefinitionArgs | _sdk.apiextensions.v1.CustomResourceDefinitionPatchArgs | _sdk.apiextensions.v1.CustomResourceDefinitionInitArgs
_CustomResourceDefinitionCondition_Value: TypeAlias = CustomResourceDefinitionConditionArgs | CustomResourceDefinitionConditionArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceDefinitionConditionArgs
_CustomResourceDefinitionList_Value: TypeAlias = CustomResourceDefinitionListArgs | CustomResourceDefinitionListArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceDefinitionListArgs
_CustomResourceDefinitionNames_Value: TypeAlias = CustomResourceDefinitionNamesArgs | CustomResourceDefinitionNamesArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceDefinitionNamesArgs | _sdk.apiextensions.v1.CustomResourceDefinitionNamesPatchArgs
_CustomResourceDefinitionSpec_Value: TypeAlias = CustomResourceDefinitionSpecArgs | CustomResourceDefinitionSpecArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceDefinitionSpecArgs | _sdk.apiextensions.v1.CustomResourceDefinitionSpecPatchArgs
_CustomResourceDefinitionStatus_Value: TypeAlias = CustomResourceDefinitionStatusArgs | CustomResourceDefinitionStatusArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceDefinitionStatusArgs
_CustomResourceDefinitionVersion_Value: TypeAlias = CustomResourceDefinitionVersionArgs | CustomResourceDefinitionVersionArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceDefinitionVersionArgs | _sdk.apiextensions.v1.CustomResourceDefinitionVersionPatchArgs
_CustomResourceSubresourceScale_Value: TypeAlias = CustomResourceSubresourceScaleArgs | CustomResourceSubresourceScaleArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceSubresourceScaleArgs | _sdk.apiextensions.v1.CustomResourceSubresourceScalePatchArgs
_CustomResourceSubresources_Value: TypeAlias = CustomResourceSubresourcesArgs | CustomResourceSubresourcesArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceSubresourcesArgs | _sdk.apiextensions.v1.CustomResourceSubresourcesPatchArgs
_CustomResourceValidation_Value: TypeAlias = CustomResourceValidationArgs | CustomResourceValidationArgsBuilder | _t.Data | _sdk.apiextensions.v1.CustomResourceValidationArgs | _sdk.apiextensions.v1.CustomResourceValidationPatchArgs
_ExternalDocumentation_Value: TypeAlias = ExternalDocumentationArgs | ExternalDocumentationArgsBuilder | _t.Data | _sdk.apiextensions.v1.ExternalDocumentationArgs | _sdk.apiextensions.v1.ExternalDocumentationPatchArgs
_JSONSchemaProps_Value: TypeAlias = JSONSchemaPropsArgs | JSONSchemaPropsArgsBuilder | _t.Data | _sdk.apiextensions.v1.JSONSchemaPropsArgs | _sdk.apiextensions.v1.JSONSchemaPropsPatchArgs
_SelectableField_Value: TypeAlias = SelectableFieldArgs | SelectableFieldArgsBuilder | _t.Data | _sdk.apiextensions.v1.SelectableFieldArgs | _sdk.apiextensions.v1.SelectableFieldPatchArgs
_ServiceReference_Value: TypeAlias = ServiceReferenceArgs | ServiceReferenceArgsBuilder | _t.Data | _sdk.apiextensions.v1.ServiceReferenceArgs | _sdk.apiextensions.v1.ServiceReferencePatchArgs
_ValidationRule_Value: TypeAlias = ValidationRuleArgs | ValidationRuleArgsBuilder | _t.Data | _sdk.apiextensions.v1.ValidationRuleArgs | _sdk.apiextensions.v1.ValidationRulePatchArgs
_WebhookClientConfig_Value: TypeAlias = WebhookClientConfigArgs | WebhookClientConfigArgsBuilder | _t.Data | _sdk.apiextensions.v1.WebhookClientConfigArgs | _sdk.apiextensions.v1.WebhookClientConfigPatchArgs
_WebhookConversion_Value: TypeAlias = WebhookConversionArgs | WebhookConversionArgsBuilder | _t.Data | _sdk.apiextensions.v1.WebhookConversionArgs | _sdk.apiextensions.v1.WebhookConversionPatchArgs

custom_resource_definition: _CustomResourceDefinition_Factory
custom_resource_definition_list: _CustomResourceDefinitionList_Factory
custom_resource_definition_patch: _CustomResourceDefinitionPatch_Factory
