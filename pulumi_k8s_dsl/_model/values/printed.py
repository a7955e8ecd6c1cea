"""A manifest that `render` printed, and that is not the whole truth.

It gets an annotation whose key has spaces, which every API server refuses for every kind. So it
cannot overwrite what a cluster has. Our own commands read its placeholders back.
"""

import re
from typing import Any

from ..base.messages import Path
from .identity import metadata_of
from .special import Body, Cause, Source, Unknown
from .walking import found_in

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


def remove_mark(manifest: Body) -> bool:
    """For our own commands, which send nothing. True if it has placeholders."""
    annotations = metadata_of(manifest).get("annotations")
    if type(annotations) is not dict:
        return False
    marks = annotations.keys() & {PLACEHOLDERS, PATCH}
    for mark in marks:
        del annotations[mark]
    if marks and not annotations:
        del manifest["metadata"]["annotations"]
    return PLACEHOLDERS in marks


_SOURCES = {str(source): source for source in (Source(Cause.MASKED), Source(Cause.OUTSIDE))}
_PLACEHOLDER = re.compile(f"({'|'.join(map(re.escape, _SOURCES))})")


def may_have_placeholders(text: str) -> bool:
    return any(placeholder in text for placeholder in _SOURCES)


def placeholders_in(manifest: Body, is_ours: bool) -> dict[Path, Unknown]:
    """Unless the file is known to be ours, the mask of a secret counts only as a whole value."""
    found = {}
    for path, text in found_in(manifest, str):
        lines = text.splitlines()
        # A line with nothing else on it is a section of an INI file.
        inline = [line for line in lines if line.strip() not in _SOURCES]
        sources = {_SOURCES[word] for line in inline for word in _PLACEHOLDER.findall(line)}
        if text in _SOURCES or (sources if is_ours else Source(Cause.OUTSIDE) in sources):
            parts = (_SOURCES.get(part, part) for part in _PLACEHOLDER.split(text) if part)
            found[path] = Unknown(tuple(parts))
    return found
