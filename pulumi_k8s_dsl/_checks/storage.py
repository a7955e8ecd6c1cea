"""PersistentVolumes, their claims, and storage classes."""

from __future__ import annotations

from .._core.schema import Finding, Rule
from .._core.sites import quoted
from .combinators import (
    Findings,
    Table,
    Tree,
    all_of,
    at,
    each,
    entries,
    exactly_one,
    fields,
    has,
    inside,
    keys,
    unique,
)
from .enums import choice, only
from .names import (
    caseless_qualified_name,
    dns_subdomain,
    driver_name,
    no_parent_steps,
    qualified_name,
)
from .quantities import positive_amount
from .volumes import STORAGE_SOURCES

_SOURCES = (*STORAGE_SOURCES, "local")


def _single_pod_mode_stands_alone(modes: list[str]) -> Findings:
    known = {mode for _, mode in entries(modes, "*")}
    if "ReadWriteOncePod" in known and len(known) > 1:
        yield Finding((), '"ReadWriteOncePod" cannot be combined with another mode')


def _claim_has_a_size(spec: Tree) -> Findings:
    if at(spec, "resources", "requests", "storage") is None:
        message = 'is required; set it with resources().requests(storage="1Gi")'
        yield Finding(("resources", "requests", "storage"), message)


def _core_source_is_a_claim(source: Tree) -> Findings:
    kind = at(source, "kind")
    if kind and kind != "PersistentVolumeClaim" and not has(source, "apiGroup"):
        yield Finding(("apiGroup",), f"is required for a source of kind {quoted(kind)}")


def _volume_has_a_size(spec: Tree) -> Findings:
    """The spec inside a VolumeAttachment has none, so this is a PersistentVolume's rule."""
    if at(spec, "capacity", "storage") is None:
        yield Finding(("capacity", "storage"), 'is required; set it with capacity(storage="1Gi")')


def _local_volume_names_its_node(spec: Tree) -> Findings:
    if has(spec, "local") and not has(spec, "nodeAffinity"):
        yield Finding(("nodeAffinity",), "is required for a local volume")


_ACCESS = [
    Rule(_single_pod_mode_stands_alone, "accessModes"),
    *fields(storageClassName=dns_subdomain, volumeAttributesClassName=dns_subdomain),
]

RULES: Table = {
    "core.PersistentVolumeClaimSpec": [
        *_ACCESS,
        inside("resources.requests.storage", positive_amount),
        Rule(_claim_has_a_size, complete=True),
        Rule(_core_source_is_a_claim, "dataSourceRef", complete=True),
    ],
    "core.PersistentVolume": [Rule(_volume_has_a_size, "spec", complete=True)],
    "core.PersistentVolumeSpec": [
        *_ACCESS,
        *exactly_one(*_SOURCES),
        *fields(capacity=all_of(keys(only("storage")), each(positive_amount))),
        Rule(_local_volume_names_its_node, complete=True),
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
