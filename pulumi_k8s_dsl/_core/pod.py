"""`pod()`: the way from a workload straight to its pod spec."""

from __future__ import annotations

from typing import Any

from .builder import Builder
from .edits import Editor
from .tree import Node

_SET_BY_POD = "pod()"


def pod(self: Any, /, *, labels: object = None, **fields: object) -> Builder[Any]:
    """Open the pod spec. `labels` sets the template's labels and any required selector."""
    owner: Editor = self._editor()
    *route, last = self._kind.facts["pod"]
    for name in route:
        owner = _open(owner, name)
    template = _open(owner, last)
    if labels is not None:
        metadata = _open(template, "metadata")
        selector = owner.node.shape.fields.get("selector")
        must_select = selector and selector.required and not self._kind.shape.fragment
        selects = must_select and _follows(owner.node.values.get("selector"), metadata.node)
        metadata.set({"labels": labels})
        if selects:
            block = _open(owner, "selector")
            block.set({"match_labels": labels})
            block.node.sites[_SET_BY_POD] = block.reader.site
    opened: Builder[Any] = self._opened(template.open(template.node.shape.fields["spec"], fields))
    return opened


def _open(editor: Editor, name: str) -> Editor:
    return editor.open(editor.node.shape.fields[name], {})


def _follows(selector: object, metadata: Node) -> bool:
    """Whether the selector is unset, or still just what an earlier `pod()` made it."""
    if type(selector) is Node and _SET_BY_POD in selector.sites:
        return selector.values == {"matchLabels": metadata.values.get("labels")}
    return selector is None or (type(selector) is Node and not selector.values)
