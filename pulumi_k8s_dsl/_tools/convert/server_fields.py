"""What a cluster adds to an object, and a program must not send back."""

from typing import Any

from ..._model.base.messages import Path
from ..._model.tree.references import AUTONAMED

_SERVER_METADATA = (
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "generation",
    "managedFields",
    "resourceVersion",
    "uid",
)
_BOOKKEEPING = (
    "deployment.kubernetes.io/revision",
    "kubectl.kubernetes.io/last-applied-configuration",
)


def drop_server_fields(manifest: dict[str, Any], adopt: bool) -> list[Path]:
    """Remove them from `manifest`, and return their paths. An import compares a few of them."""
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
    drop(metadata, (*_SERVER_METADATA, *(() if adopt else ["selfLink"])), "metadata")
    if isinstance(metadata, dict):
        annotations = metadata.get("annotations")
        marks = _BOOKKEEPING if adopt else (*_BOOKKEEPING, AUTONAMED)
        if drop(annotations, marks, "metadata", "annotations") and not annotations:
            del metadata["annotations"]
    return dropped
