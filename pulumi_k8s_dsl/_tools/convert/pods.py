"""Finds the part of a workload that `pod(labels=...)` can write."""

from typing import NamedTuple

from ..._model.schema.shapes import Kind
from ..._model.values.nodes import Node


class Pod(NamedTuple):
    spec: Node
    labels: dict[str, str] | None


def take_pod(kind: Kind, root: Node) -> Pod | None:
    """Remove from `root` exactly what `pod()` puts back, and return that."""
    if "pod" not in kind.facts:
        return None
    route = [root]
    for name in [*kind.facts["pod"], "spec"]:
        inner = route[-1].values.get(route[-1].shape.fields[name].wire)
        if type(inner) is not Node:
            return None
        route.append(inner)
    pod = Pod(route[-1], _take_labels(owner=route[-3], template=route[-2]))
    for parent, name in reversed(list(zip(route, [*kind.facts["pod"], "spec"], strict=False))):
        del parent.values[parent.shape.fields[name].wire]
        if parent.values:
            break
    return pod


def _take_labels(owner: Node, template: Node) -> dict[str, str] | None:
    metadata = template.values.get("metadata")
    if type(metadata) is not Node:
        return None
    labels = metadata.values.get("labels")
    if type(labels) is not dict or {type(value) for value in labels.values()} != {str}:
        return None
    field = owner.shape.fields.get("selector")
    if field and field.required:
        selector = owner.values.get("selector")
        if type(selector) is not Node or selector.values != {"matchLabels": labels}:
            return None
        del owner.values["selector"]
    del metadata.values["labels"]
    if not metadata.values:
        del template.values["metadata"]
    return labels
