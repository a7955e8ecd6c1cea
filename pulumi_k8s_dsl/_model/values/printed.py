"""Keeps a manifest that is not the whole truth from overwriting what a cluster has.

It gets an annotation whose key has spaces, which every API server refuses for every kind.
"""

from typing import Any

PLACEHOLDERS = "has placeholders - do not apply"
PATCH = "is a patch - do not apply"  # kubectl would remove all data that the patch lacks


def unappliable(manifest: dict[str, Any], why: str) -> dict[str, Any]:
    if manifest["kind"].endswith("List") and type(manifest.get("items")) is list:
        items = [_marked(item, why) if type(item) is dict else item for item in manifest["items"]]
        return {**manifest, "items": items}  # kubectl sends them one by one
    return _marked(manifest, why)


def _marked(manifest: dict[str, Any], why: str) -> dict[str, Any]:
    metadata = manifest.get("metadata") or {}
    annotations = (metadata.get("annotations") or {}) if type(metadata) is dict else None
    if type(annotations) is not dict:  # a placeholder in place of a map is refused already
        return manifest
    return {**manifest, "metadata": {**metadata, "annotations": {**annotations, why: ""}}}


def remove_mark(manifest: dict[str, Any]) -> None:
    """For our own commands, which send nothing."""
    metadata = manifest.get("metadata")
    annotations = metadata.get("annotations") if type(metadata) is dict else None
    for why in (PLACEHOLDERS, PATCH):
        if type(annotations) is dict and why in annotations:
            del annotations[why]
            if not annotations:
                del manifest["metadata"]["annotations"]
