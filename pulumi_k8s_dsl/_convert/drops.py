"""What a cluster adds to an object, and a program must not send back."""

from typing import Any

from .._base.messages import Path

_SERVER_METADATA = (
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "generation",
    "managedFields",
    "resourceVersion",
    "selfLink",
    "uid",
)
_BOOKKEEPING = (
    "deployment.kubernetes.io/revision",
    "kubectl.kubernetes.io/last-applied-configuration",
)


def drop_server_fields(manifest: dict[str, Any]) -> list[Path]:
    """Remove them from `manifest`, and return their paths."""
    dropped: list[Path] = []

    def drop(owner: object, keys: tuple[str, ...], *path: str) -> bool:
        if not isinstance(owner, dict):
            return False
        found = [key for key in keys if key in owner]
        for key in found:
            del owner[key]
            dropped.append((*path, key))
        return bool(found)

    if isinstance(manifest.get("status"), dict | None):  # anything else is somebody's own field
        drop(manifest, ("status",))
    metadata = manifest.get("metadata")
    drop(metadata, _SERVER_METADATA, "metadata")
    if isinstance(metadata, dict):
        annotations = metadata.get("annotations")
        if drop(annotations, _BOOKKEEPING, "metadata", "annotations") and not annotations:
            del metadata["annotations"]
    return dropped
