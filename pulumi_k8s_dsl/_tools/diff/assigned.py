"""What a deployment assigns to an object: the suffix of its name, its UID and the like.

When the object is replaced, these change, and so does each object that holds one of them. To find
those, `diff` renders a program with a tag of the object in each assigned value.
"""

import hashlib
import re
from collections.abc import Callable
from typing import Any

from ..._model.base.sdk import STAND_IN
from ..._model.base.urns import Urn
from ..._model.values.identity import has_name
from ..._model.values.nodes import mapped
from ..._model.values.secrets import is_secret

_TAG = r"-q[0-9a-f]{6}z"  # as long as Pulumi's own suffix, so that a name is cut in the same place
_VERSION = "-version"
TAGGED = re.compile(rf"({re.escape(STAND_IN)})?({_TAG})({_VERSION})?")


def tag_of(urn: str) -> str:
    """The same in every stack and project."""
    return f"-q{hashlib.sha256(Urn.of(urn).in_any_stack.encode()).hexdigest()[:6]}z"


def tagged(urn: str, inputs: dict[str, Any], outputs: dict[str, Any]) -> dict[str, Any]:
    tag, own = tag_of(urn), inputs.get("metadata", {})
    result: dict[str, Any] = mapped(outputs, lambda v: v + tag if v == STAND_IN else v)
    if type(own) is dict and not is_secret(own):
        metadata = result["metadata"]
        metadata["resourceVersion"] = STAND_IN + tag + _VERSION
        if not has_name(own):
            metadata["name"] += tag
        if metadata.get("namespace") == STAND_IN + tag:  # the kubeconfig's, which stays
            metadata["namespace"] = STAND_IN
    return result


def in_texts(value: Any, change: Callable[[str], str]) -> Any:
    return mapped(value, lambda leaf: change(leaf) if type(leaf) is str else leaf)
