"""`pod()`: the way from a workload straight to its pod spec."""

from __future__ import annotations

from typing import Any

from ..._model.base.errors import WrongType
from ..._model.tree.editor import Assignment, Editor
from ..._model.values.nodes import NOT_SELECTED, Node
from ..._model.values.walking import copied
from ..sending.restart import RESTART, can_roll
from .builder import Builder

_SET_BY_POD = "set by pod()"


def pod(
    self: Any,
    /,
    *,
    labels: object = None,
    template_labels: object = None,
    annotations: object = None,
    restart_on_change: object = None,
    **fields: object,
) -> Builder[Any]:
    """Open the pod spec.

    `labels` go to the template and to any required selector, which cannot change later.
    `template_labels` and `annotations` go to the template alone. `restart_on_change` rolls the
    pods when a ConfigMap or a Secret that they refer to changes.
    """
    call = _Call()
    owner: Editor = self._editor()
    if not isinstance(restart_on_change, bool | None):
        raise owner.reader.error(WrongType, ("restart_on_change",), "expected True or False")
    *route, last = self._kind.facts["pod"]
    for name in route:
        owner = call.open(owner, name)
    template = call.open(owner, last)
    if any(given is not None for given in (labels, template_labels, annotations)):
        metadata = call.open(template, "metadata")
        selected = call.set(metadata, "labels", labels)
        selector = owner.node.shape.fields.get("selector")
        # The object of a patch or of an edit has its selector already.
        is_new = type(owner) is Editor and not self._kind.shape.is_patch
        must_select = selector and selector.required and is_new
        if selected and must_select and _follows(owner.node.values.get("selector"), metadata.node):
            block = call.open(owner, "selector")
            field = block.node.shape.fields["match_labels"]
            call.changes.append((block, [Assignment(field, copied(selected.value), adds=True)]))
            call.marks.append((block.node, _SET_BY_POD, True))
        if (others := call.set(metadata, "labels", template_labels)) and type(others.value) is dict:
            keys = {*metadata.node.marks.get(NOT_SELECTED, ()), *others.value}
            call.marks.append((metadata.node, NOT_SELECTED, keys))
        call.set(metadata, "annotations", annotations)
    spec = call.open(template, "spec")
    call.changes.append((spec, spec.changes(fields)))
    if restart_on_change is not None:
        call.marks.append((spec.node, RESTART, restart_on_change))
    if restart_on_change and not can_roll(self._kind):
        spec.reader.site.warn(
            f"{spec.reader.title}: restart_on_change has no effect; only a Deployment, a "
            "StatefulSet or a DaemonSet can roll its pods"
        )
    call.finish()
    opened: Builder[Any] = self._opened(spec)
    return opened


class _Call:
    """Changes to several nodes, held back until all of them are read."""

    def __init__(self) -> None:
        self.changes: list[tuple[Editor, list[Assignment]]] = []
        self.marks: list[tuple[Node, str, object]] = []

    def open(self, parent: Editor, name: str) -> Editor:
        field = parent.node.shape.fields[name]
        block = parent.child(field, {})
        if parent.node.values.get(field.wire) is None:
            self.changes.append((parent, [Assignment(field, block.node, adds=True)]))
        return block

    def set(self, block: Editor, name: str, value: object) -> Assignment | None:
        if value is None:
            return None
        self.changes.append((block, changes := block.changes({name: value})))
        return changes[0]

    def finish(self) -> None:
        for block, changes in self.changes:
            block.apply(changes)
        for node, mark, value in self.marks:
            node.marks = {**node.marks, mark: value}


def _follows(selector: object, metadata: Node) -> bool:
    """Whether the selector is unset, or still just what an earlier `pod()` made it."""
    if type(selector) is Node and _SET_BY_POD in selector.marks:
        labels = metadata.values.get("labels")
        if type(labels) is dict:
            others = metadata.marks.get(NOT_SELECTED, ())
            labels = {key: value for key, value in labels.items() if key not in others}
        return selector.values == {"matchLabels": labels}
    return selector is None or (type(selector) is Node and not selector.values)
