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
class VolumeAttachmentArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["VolumeAttachment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[VolumeAttachmentSpecArgs] = None
    status: _t.Held[VolumeAttachmentStatusArgs] = None

class _VolumeAttachment_Own(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText]
    kind: _t.One[Literal["VolumeAttachment"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    spec: _t.One[_VolumeAttachmentSpec_Value]

class _VolumeAttachment_Keywords(_VolumeAttachment_Own, total=False):
    status: _t.One[_VolumeAttachmentStatus_Value]

class _VolumeAttachment_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttachment"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    @_overload
    def spec(self, /, **fields: Unpack[_VolumeAttachmentSpec_Keywords]) -> VolumeAttachmentSpecArgsBuilder: ...
    @_overload
    def spec(self, value: _t.One[_VolumeAttachmentSpec_Value], /) -> Self: ...

class VolumeAttachmentArgsBuilder(_VolumeAttachment_Fields, _t.Builder[VolumeAttachmentArgs]):
    def __init__(self, base: _VolumeAttachment_Value = ..., /, **fields: Unpack[_VolumeAttachment_Keywords]) -> None: ...
    @_overload
    def status(self, /, **fields: Unpack[_VolumeAttachmentStatus_Keywords]) -> VolumeAttachmentStatusArgsBuilder: ...
    @_overload
    def status(self, value: _t.One[_VolumeAttachmentStatus_Value], /) -> Self: ...

class _VolumeAttachment_Factory(_t.Factory[_sdk.storage.v1alpha1.VolumeAttachment]):
    def __call__(self, name: str, args: _VolumeAttachment_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttachment_Own]) -> VolumeAttachmentResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentPatchArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1alpha1"]] = None
    kind: _t.Held[Literal["VolumeAttachment"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    spec: _t.Held[VolumeAttachmentSpecArgs] = None

class VolumeAttachmentPatchArgsBuilder(_VolumeAttachment_Fields, _t.Builder[VolumeAttachmentPatchArgs]):
    def __init__(self, base: _VolumeAttachment_Value | VolumeAttachmentPatchArgs | VolumeAttachmentPatchArgsBuilder = ..., /, **fields: Unpack[_VolumeAttachment_Own]) -> None: ...

class _VolumeAttachmentPatch_Factory(_t.Factory[_sdk.storage.v1alpha1.VolumeAttachmentPatch]):
    def __call__(self, name: str, args: _VolumeAttachment_Value | VolumeAttachmentPatchArgs | VolumeAttachmentPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttachment_Own]) -> VolumeAttachmentPatchResourceBuilder: ...

class VolumeAttachmentResourceBuilder(_VolumeAttachment_Fields, _t.ResourceBuilder[VolumeAttachmentArgs, _sdk.storage.v1alpha1.VolumeAttachment]): ...
class VolumeAttachmentPatchResourceBuilder(_VolumeAttachment_Fields, _t.ResourceBuilder[VolumeAttachmentPatchArgs, _sdk.storage.v1alpha1.VolumeAttachmentPatch]): ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[VolumeAttachmentArgs] = None
    kind: _t.Held[Literal["VolumeAttachmentList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _VolumeAttachmentList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_VolumeAttachment_Value]
    kind: _t.One[Literal["VolumeAttachmentList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _VolumeAttachmentList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_VolumeAttachment_Keywords]) -> VolumeAttachmentArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_VolumeAttachment_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttachmentList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class VolumeAttachmentListArgsBuilder(_VolumeAttachmentList_Fields, _t.Builder[VolumeAttachmentListArgs]):
    def __init__(self, base: _VolumeAttachmentList_Value = ..., /, **fields: Unpack[_VolumeAttachmentList_Keywords]) -> None: ...

class _VolumeAttachmentList_Factory(_t.Factory[_sdk.storage.v1alpha1.VolumeAttachmentList]):
    def __call__(self, name: str, args: _VolumeAttachmentList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttachmentList_Keywords]) -> VolumeAttachmentListResourceBuilder: ...

class VolumeAttachmentListResourceBuilder(_VolumeAttachmentList_Fields, _t.ResourceBuilder[VolumeAttachmentListArgs, _sdk.storage.v1alpha1.VolumeAttachmentList]): ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentSourceArgs(_t.Args):
    inline_volume_spec: _t.Held[_core_v1.PersistentVolumeSpecArgs] = None
    persistent_volume_name: _t.Held[str] = None

class _VolumeAttachmentSource_Keywords(TypedDict, total=False):
    inline_volume_spec: _t.One[_core_v1._PersistentVolumeSpec_Value]
    persistent_volume_name: _t.One[str]

class VolumeAttachmentSourceArgsBuilder(_t.Builder[VolumeAttachmentSourceArgs]):
    def __init__(self, base: _VolumeAttachmentSource_Value = ..., /, **fields: Unpack[_VolumeAttachmentSource_Keywords]) -> None: ...
    @_overload
    def inline_volume_spec(self, /, **fields: Unpack[_core_v1._PersistentVolumeSpec_Keywords]) -> _core_v1.PersistentVolumeSpecArgsBuilder: ...
    @_overload
    def inline_volume_spec(self, value: _t.One[_core_v1._PersistentVolumeSpec_Value], /) -> Self: ...
    def persistent_volume_name(self, value: _t.One[str], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentSpecArgs(_t.Args):
    attacher: _t.Held[str] = None
    node_name: _t.Held[str] = None
    source: _t.Held[VolumeAttachmentSourceArgs] = None

class _VolumeAttachmentSpec_Keywords(TypedDict, total=False):
    attacher: _t.One[str]
    node_name: _t.One[str]
    source: _t.One[_VolumeAttachmentSource_Value]

class VolumeAttachmentSpecArgsBuilder(_t.Builder[VolumeAttachmentSpecArgs]):
    def __init__(self, base: _VolumeAttachmentSpec_Value = ..., /, **fields: Unpack[_VolumeAttachmentSpec_Keywords]) -> None: ...
    def attacher(self, value: _t.One[str], /) -> Self: ...
    def node_name(self, value: _t.One[str], /) -> Self: ...
    @_overload
    def source(self, /, **fields: Unpack[_VolumeAttachmentSource_Keywords]) -> VolumeAttachmentSourceArgsBuilder: ...
    @_overload
    def source(self, value: _t.One[_VolumeAttachmentSource_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeAttachmentStatusArgs(_t.Args):
    attach_error: _t.Held[VolumeErrorArgs] = None
    attached: _t.Held[bool] = None
    attachment_metadata: _t.HeldMap[str] = None
    detach_error: _t.Held[VolumeErrorArgs] = None

class _VolumeAttachmentStatus_Keywords(TypedDict, total=False):
    attach_error: _t.One[_VolumeError_Value]
    attached: _t.One[bool]
    attachment_metadata: _t.Entries[str]
    detach_error: _t.One[_VolumeError_Value]

class VolumeAttachmentStatusArgsBuilder(_t.Builder[VolumeAttachmentStatusArgs]):
    def __init__(self, base: _VolumeAttachmentStatus_Value = ..., /, **fields: Unpack[_VolumeAttachmentStatus_Keywords]) -> None: ...
    @_overload
    def attach_error(self, /, **fields: Unpack[_VolumeError_Keywords]) -> VolumeErrorArgsBuilder: ...
    @_overload
    def attach_error(self, value: _t.One[_VolumeError_Value], /) -> Self: ...
    def attached(self, value: _t.One[bool], /) -> Self: ...
    def attachment_metadata(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...
    @_overload
    def detach_error(self, /, **fields: Unpack[_VolumeError_Keywords]) -> VolumeErrorArgsBuilder: ...
    @_overload
    def detach_error(self, value: _t.One[_VolumeError_Value], /) -> Self: ...

@_attrs.frozen(kw_only=True)
class VolumeAttributesClassArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1alpha1"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["VolumeAttributesClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters: _t.HeldMap[str] = None

class _VolumeAttributesClass_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText]
    driver_name: _t.One[str]
    kind: _t.One[Literal["VolumeAttributesClass"] | _t.LateText]
    metadata: _t.One[_meta_v1._ObjectMeta_Value]
    parameters: _t.Entries[str]

class _VolumeAttributesClass_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    def driver_name(self, value: _t.One[str], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttributesClass"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ObjectMeta_Keywords]) -> _meta_v1.ObjectMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ObjectMeta_Value], /) -> Self: ...
    def parameters(self, value: _t.Entries[str] = ..., /, **entries: _t.One[str]) -> Self: ...

class VolumeAttributesClassArgsBuilder(_VolumeAttributesClass_Fields, _t.Builder[VolumeAttributesClassArgs]):
    def __init__(self, base: _VolumeAttributesClass_Value = ..., /, **fields: Unpack[_VolumeAttributesClass_Keywords]) -> None: ...

class _VolumeAttributesClass_Factory(_t.Factory[_sdk.storage.v1alpha1.VolumeAttributesClass]):
    def __call__(self, name: str, args: _VolumeAttributesClass_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttributesClass_Keywords]) -> VolumeAttributesClassResourceBuilder: ...

@_attrs.frozen(kw_only=True)
class VolumeAttributesClassPatchArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1alpha1"]] = None
    driver_name: _t.Held[str] = None
    kind: _t.Held[Literal["VolumeAttributesClass"]] = None
    metadata: _t.Held[_meta_v1.ObjectMetaArgs] = None
    parameters: _t.HeldMap[str] = None

class VolumeAttributesClassPatchArgsBuilder(_VolumeAttributesClass_Fields, _t.Builder[VolumeAttributesClassPatchArgs]):
    def __init__(self, base: _VolumeAttributesClass_Value | VolumeAttributesClassPatchArgs | VolumeAttributesClassPatchArgsBuilder = ..., /, **fields: Unpack[_VolumeAttributesClass_Keywords]) -> None: ...

class _VolumeAttributesClassPatch_Factory(_t.Factory[_sdk.storage.v1alpha1.VolumeAttributesClassPatch]):
    def __call__(self, name: str, args: _VolumeAttributesClass_Value | VolumeAttributesClassPatchArgs | VolumeAttributesClassPatchArgsBuilder = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttributesClass_Keywords]) -> VolumeAttributesClassPatchResourceBuilder: ...

class VolumeAttributesClassResourceBuilder(_VolumeAttributesClass_Fields, _t.ResourceBuilder[VolumeAttributesClassArgs, _sdk.storage.v1alpha1.VolumeAttributesClass]): ...
class VolumeAttributesClassPatchResourceBuilder(_VolumeAttributesClass_Fields, _t.ResourceBuilder[VolumeAttributesClassPatchArgs, _sdk.storage.v1alpha1.VolumeAttributesClassPatch]): ...

@_attrs.frozen(kw_only=True)
class VolumeAttributesClassListArgs(_t.Args):
    api_version: _t.Held[Literal["storage.k8s.io/v1alpha1"]] = None
    items: _t.HeldList[VolumeAttributesClassArgs] = None
    kind: _t.Held[Literal["VolumeAttributesClassList"]] = None
    metadata: _t.Held[_meta_v1.ListMetaArgs] = None

class _VolumeAttributesClassList_Keywords(TypedDict, total=False):
    api_version: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText]
    items: _t.Many[_VolumeAttributesClass_Value]
    kind: _t.One[Literal["VolumeAttributesClassList"] | _t.LateText]
    metadata: _t.One[_meta_v1._ListMeta_Value]

class _VolumeAttributesClassList_Fields:
    def api_version(self, value: _t.One[Literal["storage.k8s.io/v1alpha1"] | _t.LateText], /) -> Self: ...
    @_overload
    def items(self, /, **fields: Unpack[_VolumeAttributesClass_Keywords]) -> VolumeAttributesClassArgsBuilder: ...
    @_overload
    def items(self, value: _t.Many[_VolumeAttributesClass_Value], /) -> Self: ...
    def kind(self, value: _t.One[Literal["VolumeAttributesClassList"] | _t.LateText], /) -> Self: ...
    @_overload
    def metadata(self, /, **fields: Unpack[_meta_v1._ListMeta_Keywords]) -> _meta_v1.ListMetaArgsBuilder: ...
    @_overload
    def metadata(self, value: _t.One[_meta_v1._ListMeta_Value], /) -> Self: ...

class VolumeAttributesClassListArgsBuilder(_VolumeAttributesClassList_Fields, _t.Builder[VolumeAttributesClassListArgs]):
    def __init__(self, base: _VolumeAttributesClassList_Value = ..., /, **fields: Unpack[_VolumeAttributesClassList_Keywords]) -> None: ...

class _VolumeAttributesClassList_Factory(_t.Factory[_sdk.storage.v1alpha1.VolumeAttributesClassList]):
    def __call__(self, name: str, args: _VolumeAttributesClassList_Value = ..., /, *, opts: _t.Options = ..., **fields: Unpack[_VolumeAttributesClassList_Keywords]) -> VolumeAttributesClassListResourceBuilder: ...

class VolumeAttributesClassListResourceBuilder(_VolumeAttributesClassList_Fields, _t.ResourceBuilder[VolumeAttributesClassListArgs, _sdk.storage.v1alpha1.VolumeAttributesClassList]): ...

@_attrs.frozen(kw_only=True)
class VolumeErrorArgs(_t.Args):
    message: _t.Held[str] = None
    time: _t.Held[str] = None

class _VolumeError_Keywords(TypedDict, total=False):
    message: _t.One[str]
    time: _t.One[_t.Time]

class VolumeErrorArgsBuilder(_t.Builder[VolumeErrorArgs]):
    def __init__(self, base: _VolumeError_Value = ..., /, **fields: Unpack[_VolumeError_Keywords]) -> None: ...
    def message(self, value: _t.One[str], /) -> Self: ...
    def time(self, value: _t.One[_t.Time], /) -> Self: ...

_VolumeAttachment_Value: TypeAlias = VolumeAttachmentArgs | VolumeAttachmentArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeAttachmentArgs | _sdk.storage.v1alpha1.VolumeAttachmentPatchArgs | _sdk.storage.v1alpha1.VolumeAttachmentInitArgs
_VolumeAttachmentList_Value: TypeAlias = VolumeAttachmentListArgs | VolumeAttachmentListArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeAttachmentListArgs
_VolumeAttachmentSource_Value: TypeAlias = VolumeAttachmentSourceArgs | VolumeAttachmentSourceArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeAttachmentSourceArgs | _sdk.storage.v1alpha1.VolumeAttachmentSourcePatchArgs
_VolumeAttachmentSpec_Value: TypeAlias = VolumeAttachmentSpecArgs | VolumeAttachmentSpecArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeAttachmentSpecArgs | _sdk.storage.v1alpha1.VolumeAttachmentSpecPatchArgs
_VolumeAttachmentStatus_Value: TypeAlias = VolumeAttachmentStatusArgs | VolumeAttachmentStatusArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeAttachmentStatusArgs
_VolumeAttributesClass_Value: TypeAlias = VolumeAttributesClassArgs | VolumeAttributesClassArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeAttributesClassArgs | _sdk.storage.v1alpha1.VolumeAttributesClassPatchArgs | _sdk.storage.v1alpha1.VolumeAttributesClassInitArgs
_VolumeAttributesClassList_Value: TypeAlias = VolumeAttributesClassListArgs | VolumeAttributesClassListArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeAttributesClassListArgs
_VolumeError_Value: TypeAlias = VolumeErrorArgs | VolumeErrorArgsBuilder | _t.Data | _sdk.storage.v1alpha1.VolumeErrorArgs

volume_attachment: _VolumeAttachment_Factory
volume_attachment_list: _VolumeAttachmentList_Factory
volume_attachment_patch: _VolumeAttachmentPatch_Factory
volume_attributes_class: _VolumeAttributesClass_Factory
volume_attributes_class_list: _VolumeAttributesClassList_Factory
volume_attributes_class_patch: _VolumeAttributesClassPatch_Factory
