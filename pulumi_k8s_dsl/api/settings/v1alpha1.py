# Generated from pulumi-kubernetes 4.34.2 by `make generate`. Do not edit.

from pulumi_k8s_dsl._bindings import load as _load

_FACTS = {
    "sdk": "settings.v1alpha1",
    "kinds": {
        "pod_preset": {"name": "PodPreset", "role": "object", "shape": "PodPreset", "sdk": "settings.v1alpha1.PodPreset", "namespaced": True},
        "pod_preset_list": {"name": "PodPresetList", "role": "list", "shape": "PodPresetList", "sdk": "settings.v1alpha1.PodPresetList", "demands": ["items"]},
        "pod_preset_patch": {"name": "PodPresetPatch", "role": "patch", "shape": "PodPreset", "sdk": "settings.v1alpha1.PodPresetPatch", "namespaced": True},
    },
    "shapes": {
        "PodPreset": {
            "api_version": {"wire": "apiVersion", "fixed": "settings.k8s.io/v1alpha1", "form": "string"},
            "kind": {"fixed": "PodPreset", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
            "spec": {"form": "object", "shape": "PodPresetSpec"},
        },
        "PodPresetList": {
            "api_version": {"wire": "apiVersion", "fixed": "settings.k8s.io/v1alpha1", "form": "string"},
            "items": {"form": "list", "of": {"form": "object", "shape": "PodPreset"}, "required": True},
            "kind": {"fixed": "PodPresetList", "form": "string"},
            "metadata": {"form": "object", "shape": "meta.v1.ListMeta"},
        },
        "PodPresetSpec": {
            "env": {"form": "list", "of": {"form": "object", "shape": "core.v1.EnvVar"}, "keys": ["name"]},
            "env_from": {"wire": "envFrom", "form": "list", "of": {"form": "object", "shape": "core.v1.EnvFromSource"}},
            "selector": {"form": "object", "shape": "meta.v1.LabelSelector"},
            "volume_mounts": {"wire": "volumeMounts", "form": "list", "of": {"form": "object", "shape": "core.v1.VolumeMount"}, "keys": ["name"]},
            "volumes": {"form": "list", "of": {"form": "object", "shape": "core.v1.Volume"}, "keys": ["name"]},
        },
    },
}

_catalog = _load(globals(), 2, _FACTS)
