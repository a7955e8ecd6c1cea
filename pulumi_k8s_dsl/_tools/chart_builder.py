"""Gives the builders of charts the one method that needs `render`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._dsl.charts.methods import ChartCalls

if TYPE_CHECKING:
    from .render.result import Manifests


class ChartMethods(ChartCalls):
    __slots__ = ()

    def objects(self) -> Manifests:
        """What the chart makes, after its edits and drops. Like `render --expand`, it runs helm."""
        from .render.chart_alone import objects_of_draft  # a deployment does not pay for it

        return objects_of_draft(self._record(), *self._changes())
