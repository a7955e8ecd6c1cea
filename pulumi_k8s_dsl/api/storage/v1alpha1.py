# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "storage.v1alpha1",
    "kinds": {
        "volume_attachment": {"name": "VolumeAttachment", "role": "object", "shape": "VolumeAttachment", "sdk": "storage.v1alpha1.VolumeAttachment", "without": ["status"], "demands": ["spec"]},
        "volume_attachment_list": {"name": "VolumeAttachmentList", "role": "list", "shape": "VolumeAttachmentList", "sdk": "storage.v1alpha1.VolumeAttachmentList", "demands": ["items"]},
        "volume_attachment_patch": {"name": "VolumeAttachmentPatch", "role": "patch", "shape": "VolumeAttachment", "sdk": "storage.v1alpha1.VolumeAttachmentPatch", "without": ["status"]},
        "volume_attributes_class": {"name": "VolumeAttributesClass", "role": "object", "shape": "VolumeAttributesClass", "sdk": "storage.v1alpha1.VolumeAttributesClass", "demands": ["driver_name"]},
        "volume_attributes_class_list": {"name": "VolumeAttributesClassList", "role": "list", "shape": "VolumeAttributesClassList", "sdk": "storage.v1alpha1.VolumeAttributesClassList", "demands": ["items"]},
        "volume_attributes_class_patch": {"name": "VolumeAttributesClassPatch", "role": "patch", "shape": "VolumeAttributesClass", "sdk": "storage.v1alpha1.VolumeAttributesClassPatch"},
    },
    "shapes": {
        "VolumeAttachment": {
            "api_version": {"wire": "apiVersion", "fixed": "storage.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "VolumeAttachment", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "VolumeAttachmentSpec", "required": True},
            "status": {"form": "object", "shape": "VolumeAttachmentStatus"},
        },
        "VolumeAttachmentList": {
            "api_version": {"wire": "apiVersion", "fixed": "storage.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "VolumeAttachment"}, "required": True},
            "kind": {"fixed": "VolumeAttachmentList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "VolumeAttachmentSource": {"inline_volume_spec": {"wire": "inlineVolumeSpec", "form": "object", "shape": "core.v1.PersistentVolumeSpec"}, "persistent_volume_name": {"wire": "persistentVolumeName", "form": "string"}},
        "VolumeAttachmentSpec": {"attacher": {"form": "string", "required": True}, "node_name": {"wire": "nodeName", "form": "string", "required": True}, "source": {"form": "object", "shape": "VolumeAttachmentSource", "required": True}},
        "VolumeAttachmentStatus": {
            "attach_error": {"wire": "attachError", "form": "object", "shape": "VolumeError"},
            "attached": {"form": "boolean", "required": True},
            "attachment_metadata": {"wire": "attachmentMetadata", "form": "map", "of": {"form": "string"}},
            "detach_error": {"wire": "detachError", "form": "object", "shape": "VolumeError"},
        },
        "VolumeAttributesClass": {
            "api_version": {"wire": "apiVersion", "fixed": "storage.k8s.io/v1alpha1", "form": "string"},
            "driver_name": {"wire": "driverName", "form": "string", "required": True},
            "kind": {"fixed": "VolumeAttributesClass", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "parameters": {"form": "map", "of": {"form": "string"}},
        },
        "VolumeAttributesClassList": {
            "api_version": {"wire": "apiVersion", "fixed": "storage.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "VolumeAttributesClass"}, "required": True},
            "kind": {"fixed": "VolumeAttributesClassList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "VolumeError": {"message": {"form": "string"}, "time": {"form": "time"}},
    },
}

_catalog = _load(globals(), 2, _FACTS)
