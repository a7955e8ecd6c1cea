"""The builder that a chart's `edit` opens: the kind's own, which creates nothing."""

from __future__ import annotations

import functools
from typing import Any, NoReturn

from typing_extensions import Self

from ..._helm.sources.wanted import Wanted
from ..._model.base.errors import UsageError
from ..._model.base.messages import Path, quoted
from ..._model.records.origins import InBuilder
from ..._model.records.record import Record
from ..._model.schema.shapes import Kind
from ..._model.tree.merge import MergingEditor
from ..._model.tree.reader import Reader
from ..._model.values.nodes import Node
from .display import Displayable
from .resource import ResourceState, resource_builder_class

# The others would move the object, which only the provider can do.
_OPTIONS = {
    *("additional_secret_outputs", "aliases", "custom_timeouts", "delete_before_replace"),
    *("depends_on", "ignore_changes", "protect", "replace_on_changes", "retain_on_delete"),
}


class _EditState(ResourceState):
    editor = MergingEditor

    def __init__(self, wanted: Wanted, kind: Kind) -> None:
        title = f"{wanted.kind} {quoted(wanted.name)}" if wanted.name else wanted.kind
        namespaced = kind.facts.get("namespaced", True)
        super().__init__(f"{title} of {wanted.chart}", kind, wanted.name, namespaced)
        self.wanted = wanted

    def advice(self, path: Path) -> str:
        return "; an edit needs no .create()"


class Editing:
    __slots__ = ()
    _state: _EditState
    _kind: Kind
    _node: Node
    _manifest = Displayable._manifest

    def create(self) -> Self:
        self._state.closed = self._state.closed or "its block has ended"
        return self

    def _created(self) -> NoReturn:
        raise self._state.error((), "is an edit; to refer to the object, use the chart's find()")

    resource = property(_created)

    def _written(self) -> tuple[Wanted, Record]:
        """Only a policy's defaults and rules reach a chart's objects, and they come later."""
        state, scope = self._state, self._state.settings
        state.require_whole()
        if option := min(state.options.keys() - _OPTIONS, default=None):
            message = "cannot be set for one object of a chart; set it on the chart"
            raise Reader(state.site, state.title).error(UsageError, ("opts", option), message)
        settings = scope.only_checks()._replace(restart_on_change=scope.restart_on_change)
        return state.wanted, Record(
            self._kind,
            state.title,
            InBuilder(state.site),
            settings,
            namespaced=state.namespaced,
            options=dict(state.options),
            tree=self._node,
        )


@functools.cache
def editing_class(kind: Kind) -> Any:
    cls = resource_builder_class(kind)
    return type(cls.__name__, (Editing, cls), {"__slots__": (), "__module__": cls.__module__})


def editing(wanted: Wanted, kind: Kind) -> Any:
    builder, state = object.__new__(editing_class(kind)), _EditState(wanted, kind)
    fields = {"api_version": wanted.api_version, "kind": wanted.kind} if kind.is_untyped else {}
    builder._start(state, None, fields)
    state.site = builder._node.site
    return builder
