"""Finds the part of a workload that `pod(labels=...)` can write."""

from typing import Any, NamedTuple

from ..._model.schema.shapes import Kind
from ..._model.values.nodes import Node
from ..code.syntax import UsersCode


class Pod(NamedTuple):
    spec: Node
    labels: Any  # a dict, the user's own expression, or None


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
    pod = Pod(route[-1], _take_labels(route[-3], route[-2], kind.role == "patch"))
    for parent, name in reversed(list(zip(route, [*kind.facts["pod"], "spec"], strict=False))):
        del parent.values[parent.shape.fields[name].wire]
        if parent.values:
            break
    return pod


def _take_labels(owner: Node, template: Node, is_patch: bool) -> Any:
    metadata = template.values.get("metadata")
    if type(metadata) is not Node:
        return None
    labels = metadata.values.get("labels")
    values = labels.values() if type(labels) is dict else [labels]
    if not (values and all(isinstance(value, str | UsersCode) for value in values)):
        return None
    field = owner.shape.fields.get("selector")
    if field and field.required and not is_patch:
        selector = owner.values.get("selector")
        if type(selector) is not Node or selector.values != {"matchLabels": labels}:
            return None
        del owner.values["selector"]
    del metadata.values["labels"]
    if not metadata.values:
        del template.values["metadata"]
    return labels
