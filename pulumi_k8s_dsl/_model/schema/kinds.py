"""Finds the kind that a manifest is of."""

from typing import Any

from .built_in import MODULES
from .shapes import Kind, Shape, catalog_of

_COMMON_FIELDS = {"key", "kind", "name", "namespace", "type", "value"}


def kinds_in(api_version: str) -> dict[str, Kind]:
    """The built-in ones by name, with their patches: "Lease" and "LeasePatch"."""
    if not (module := MODULES.get(api_version)):
        return {}
    catalog = catalog_of(module)
    return {kind["name"]: catalog.kind(factory) for factory, kind in catalog.facts["kinds"].items()}


def kind_of(api_version: str, name: str, is_patch: bool = False) -> Kind:
    """That of `custom_resource`, if it is not built in."""
    if module := MODULES.get(api_version):
        catalog, wanted = catalog_of(module), f"{name}Patch" if is_patch else name
        for factory, facts in catalog.facts["kinds"].items():
            if facts["name"] == wanted and facts["role"] == ("patch" if is_patch else "object"):
                return catalog.kind(factory)
    return catalog_of("apiextensions").kind(
        "custom_resource_patch" if is_patch else "custom_resource"
    )


def is_copy_of(shape: Shape, original: Shape) -> bool:
    """Whether `shape` is a CRD's own copy of a built-in one, from some release of Kubernetes."""
    if shape.catalog.sdk is not None or original.catalog.sdk is None or shape.fixed:
        return False
    shared = shape.by_wire.keys() & original.by_wire.keys()
    size = len(original.by_wire)
    if len(shared) < max(2, 0.8 * len(shape.by_wire), size - 1 if size < 6 else 0.6 * size):
        return False
    if "spec" in shared:  # a template
        own, theirs = shape.by_wire["spec"].type, original.by_wire["spec"].type
        return own.form == theirs.form == "object" and is_copy_of(own.shape, theirs.shape)
    return not shared <= _COMMON_FIELDS


def type_of(manifest: dict[str, Any]) -> str:
    """As "group/Kind"."""
    return f"{str(manifest['apiVersion']).rpartition('/')[0]}/{manifest['kind']}"


def cluster_scoped_kinds(manifest: dict[str, Any]) -> list[str]:
    """The one that `manifest` defines, if it is a CRD."""
    spec = manifest.get("spec") if manifest.get("kind") == "CustomResourceDefinition" else None
    if type(spec) is dict and spec.get("scope") == "Cluster" and type(spec.get("names")) is dict:
        return [f"{spec.get('group')}/{spec['names'].get('kind')}"]
    return []


def defined_kinds(manifest: dict[str, Any]) -> list[tuple[str, str]]:
    """Each apiVersion and kind that `manifest` serves, if it is a CRD."""
    spec = manifest.get("spec") if manifest.get("kind") == "CustomResourceDefinition" else None
    if type(spec) is not dict or (type(spec.get("names")), type(spec.get("versions"))) != (
        dict,
        list,
    ):
        return []
    served = (v for v in spec["versions"] if type(v) is dict and v.get("served") is True)
    found = [
        (spec.get("group"), version.get("name"), spec["names"].get("kind")) for version in served
    ]
    return [(f"{g}/{v}", kind) for g, v, kind in found if {*map(type, (g, v, kind))} == {str}]
