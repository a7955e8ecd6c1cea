"""The names in a body. An object with no name of its own takes its logical name."""

from collections.abc import Mapping

from .special import Body, Unknown
from .views import OPAQUE


def has_name(metadata: Mapping[str, object]) -> bool:
    return metadata.get("name") is not None or metadata.get("generateName") is not None


def metadata_of(body: Body) -> Body:
    """Empty if it is secret or not known."""
    metadata = body.get("metadata")
    return metadata if type(metadata) is dict else {}


def name_of(body: Body) -> str:
    """As it is printed."""
    metadata = metadata_of(body)
    return str(metadata.get("name") or metadata.get("generateName") or "")


def namespace_of(body: Body) -> str:
    return str(metadata_of(body).get("namespace") or "")


def with_name(body: Body, name: str | Unknown) -> Body:
    metadata = body.get("metadata")
    metadata = {} if metadata is None else metadata
    if type(metadata) is not dict or has_name(metadata):
        return body
    return {**body, "metadata": {**metadata, "name": name}}


def with_namespace(body: Body, namespace: object) -> Body:
    """The provider gives its own namespace to an object that has none."""
    metadata = body.get("metadata", {})
    if type(metadata) is not dict or namespace is None:
        return body
    if (own := metadata.get("namespace")) is OPAQUE or own:
        return body
    return {**body, "metadata": {**metadata, "namespace": namespace}}
