"""PersistentVolumes, their claims, and storage classes."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, all_of
from ..._model.values.views import Tree, at, entries, has
from ..formats.enums import choice, only
from ..formats.names import (
    caseless_qualified_name,
    dns_subdomain,
    driver_name,
    no_parent_steps,
    qualified_name,
)
from ..formats.quantities import positive_amount
from ..pods.volumes import STORAGE_SOURCES
from ..rules.combinators import each, exactly_one, fields, inside, keys, unique
from ..rules.rule import Rules, rule, whole_rule

_SOURCES = (*STORAGE_SOURCES, "local")


@rule("access-modes", "accessModes")
def _single_pod_mode_stands_alone(modes: list[str]) -> Findings:
    known = {mode for _, mode in entries(modes, "*")}
    if "ReadWriteOncePod" in known and len(known) > 1:
        yield Finding((), '"ReadWriteOncePod" cannot be combined with another mode')


@whole_rule("storage-size")
def _claim_has_a_size(spec: Tree) -> Findings:
    if at(spec, "resources", "requests", "storage") is None:
        message = 'is required; set it with resources().requests(storage="1Gi")'
        yield Finding(("resources", "requests", "storage"), message)


@whole_rule("data-source", "dataSourceRef")
def _core_source_is_a_claim(source: Tree) -> Findings:
    kind = at(source, "kind")
    if kind and kind != "PersistentVolumeClaim" and not has(source, "apiGroup"):
        yield Finding(("apiGroup",), f"is required for a source of kind {quoted(kind)}")


@whole_rule("storage-size", "spec")
def _volume_has_a_size(spec: Tree) -> Findings:
    """The spec inside a VolumeAttachment has none, so this is a PersistentVolume's rule."""
    if at(spec, "capacity", "storage") is None:
        yield Finding(("capacity", "storage"), 'is required; set it with capacity(storage="1Gi")')


@whole_rule("local-volume-node")
def _local_volume_names_its_node(spec: Tree) -> Findings:
    if has(spec, "local") and not has(spec, "nodeAffinity"):
        yield Finding(("nodeAffinity",), "is required for a local volume")


_ACCESS = [
    _single_pod_mode_stands_alone,
    *fields(storageClassName=dns_subdomain, volumeAttributesClassName=dns_subdomain),
]

RULES: Rules = {
    "core.PersistentVolumeClaimSpec": [
        *_ACCESS,
        inside("resources.requests.storage", positive_amount),
        _claim_has_a_size,
        _core_source_is_a_claim,
    ],
    "core.PersistentVolume": [_volume_has_a_size],
    "core.PersistentVolumeSpec": [
        *_ACCESS,
        *exactly_one(*_SOURCES),
        *fields(capacity=all_of(keys(only("storage")), each(positive_amount))),
        _local_volume_names_its_node,
    ],
    "core.LocalVolumeSource": fields(path=no_parent_steps),
    "core.CSIPersistentVolumeSource": fields(driver=driver_name),
    "core.TopologySelectorLabelRequirement": [*fields(key=qualified_name), unique("values")],
    "storage.StorageClass": fields(provisioner=caseless_qualified_name),
    "storage.VolumeAttributesClass": fields(driverName=caseless_qualified_name),
    "storage.CSIDriverSpec": fields(
        fsGroupPolicy=choice("File", "None", "ReadWriteOnceWithFSType"),
        volumeLifecycleModes=each(choice("Persistent", "Ephemeral")),
    ),
}
