"""Keeps a manifest with `[secret]` or `[unknown]` from overwriting the real values in a cluster.

It gets an annotation whose key has spaces, which every API server refuses for every kind.
"""

from typing import Any

_KEY = "has placeholders - do not apply"


def unappliable(manifest: dict[str, Any]) -> dict[str, Any]:
    if manifest["kind"].endswith("List") and type(manifest.get("items")) is list:
        items = [_marked(item) if type(item) is dict else item for item in manifest["items"]]
        return {**manifest, "items": items}  # kubectl sends them one by one
    return _marked(manifest)


def _marked(manifest: dict[str, Any]) -> dict[str, Any]:
    metadata = manifest.get("metadata") or {}
    annotations = (metadata.get("annotations") or {}) if type(metadata) is dict else None
    if type(annotations) is not dict:  # a placeholder in place of a map is refused already
        return manifest
    return {**manifest, "metadata": {**metadata, "annotations": {**annotations, _KEY: ""}}}


def remove_mark(manifest: dict[str, Any]) -> None:
    """For our own commands, which know a placeholder when they read one."""
    metadata = manifest.get("metadata")
    annotations = metadata.get("annotations") if type(metadata) is dict else None
    if type(annotations) is dict and _KEY in annotations:
        del annotations[_KEY]
        if not annotations:
            del manifest["metadata"]["annotations"]
