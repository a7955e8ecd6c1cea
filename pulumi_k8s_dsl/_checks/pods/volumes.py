"""A pod's volumes."""

from itertools import chain

from ..._model.records.findings import Finding, Findings, judge
from ..._model.values.views import Tree, entries, has
from ..formats.names import absolute_path, dns_label, driver_name, no_parent_steps, relative_path
from ..formats.quantities import not_negative_amount
from ..formats.ranges import between
from ..rules.combinators import at_most_one, exactly_one, fields, inside, repeats
from ..rules.rule import Rules, rule, whole_rule
from .containers import pod_field_for_file

# What both a pod's volume and a PersistentVolume can be backed by.
STORAGE_SOURCES = (
    *("csi", "hostPath", "nfs", "awsElasticBlockStore", "azureDisk", "azureFile", "cephfs"),
    *("cinder", "fc", "flexVolume", "flocker", "gcePersistentDisk", "glusterfs", "iscsi"),
    *("photonPersistentDisk", "portworxVolume", "quobyte", "rbd", "scaleIO", "storageos"),
    "vsphereVolume",
)
_POD_SOURCES = (
    *("configMap", "downwardAPI", "emptyDir", "ephemeral", "gitRepo", "image"),
    *("persistentVolumeClaim", "projected", "secret"),
)
_FILE_SOURCES = ("configMap", "secret", "downwardAPI")


@judge("file-mode")
def _file_mode(mode: int) -> str | None:
    if 0 <= mode <= 0o777:
        return None
    is_octal_digits = len(str(mode)) == 3 and set(str(mode)) <= set("01234567")
    fix = f"; did you mean 0o{mode}?" if is_octal_digits else ""
    return f"must be from 0 to 0o777 (511), got {mode}{fix}"


@rule("duplicate", "sources")
def _projected_paths_differ(sources: list[Tree]) -> Findings:
    paths = (entries(sources, "*", source, "items", "*", "path") for source in _FILE_SOURCES)
    return repeats(chain(*paths))


@whole_rule("required", "resourceFieldRef")
def _names_its_container(selector: Tree) -> Findings:
    if not has(selector, "containerName"):
        yield Finding(("containerName",), "is required in a volume, which containers share")


_DEFAULT_MODE = fields(defaultMode=_file_mode)
_FILE = fields(path=relative_path, mode=_file_mode)

RULES: Rules = {
    # A volume with no source is an emptyDir.
    "core.Volume": [*fields(name=dns_label), at_most_one(*_POD_SOURCES, *STORAGE_SOURCES)],
    "core.ConfigMapVolumeSource": _DEFAULT_MODE,
    "core.SecretVolumeSource": _DEFAULT_MODE,
    "core.DownwardAPIVolumeSource": _DEFAULT_MODE,
    "core.ProjectedVolumeSource": [*_DEFAULT_MODE, _projected_paths_differ],
    "core.VolumeProjection": [
        at_most_one(*_FILE_SOURCES, "serviceAccountToken", "clusterTrustBundle", "podCertificate")
    ],
    "core.ServiceAccountTokenProjection": fields(
        expirationSeconds=between(600, 2**32), path=relative_path
    ),
    "core.KeyToPath": _FILE,
    "core.DownwardAPIVolumeFile": [
        *_FILE,
        *exactly_one("fieldRef", "resourceFieldRef"),
        inside("fieldRef.fieldPath", pod_field_for_file),
        _names_its_container,
    ],
    "core.EmptyDirVolumeSource": fields(sizeLimit=not_negative_amount),
    "core.HostPathVolumeSource": fields(path=no_parent_steps),
    "core.ISCSIVolumeSource": fields(lun=between(0, 255)),
    "core.NFSVolumeSource": fields(path=absolute_path),
    "core.CSIVolumeSource": fields(driver=driver_name),
}
