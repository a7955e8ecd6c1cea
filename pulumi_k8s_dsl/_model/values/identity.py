"""In a manifest, an object with no name of its own takes its logical name."""

from collections.abc import Mapping
from typing import Any

from .secrets import is_secret


def has_name(metadata: Mapping[str, object]) -> bool:
    return metadata.get("name") is not None or metadata.get("generateName") is not None


def with_name(manifest: dict[str, Any], name: str) -> dict[str, Any]:
    metadata = manifest.get("metadata")
    metadata = {} if metadata is None else metadata
    if type(metadata) is not dict or is_secret(metadata) or has_name(metadata):
        return manifest
    return {**manifest, "metadata": {**metadata, "name": name}}
