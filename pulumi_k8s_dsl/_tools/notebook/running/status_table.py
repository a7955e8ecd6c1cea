"""What `status()` shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...._model.base.messages import counted
from ...._model.values.identity import namespace_of
from ...output.table import escaped, printable
from .deployed_objects import DeployedObjects
from .readiness import why_not_ready

_HEADINGS = ("Object", "Name in the cluster", "Ready", "Why not")


class ObjectStatus(NamedTuple):
    title: str
    name: str
    why_not: Sequence[str]

    @property
    def cells(self) -> tuple[str, str, str]:
        return self.title, self.name, "no" if self.why_not else "yes"


class StatusTable:
    """A notebook shows it as HTML, and a terminal as text."""

    def __init__(self, objects: DeployedObjects, not_deployed: Iterable[str]) -> None:
        self._rows = [
            ObjectStatus(title, "", ["it is not deployed; call up()"]) for title in not_deployed
        ]
        for found in objects:
            body = found.read()
            reasons = (
                why_not_ready(body, found.connection) if body else ["it is gone from the cluster"]
            )
            reasons = [" ".join(objects.traces.masked_in(reason).split()) for reason in reasons]
            name = "/".join(
                filter(None, [namespace_of(body) if body else found.namespace, found.name])
            )
            self._rows.append(ObjectStatus(found.title, name, reasons))
        ready = sum(not row.why_not for row in self._rows)
        self._summary = f"{ready} of {counted(len(self._rows), 'object')} ready"

    def __repr__(self) -> str:
        table = [_HEADINGS[:3], *(row.cells for row in self._rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = []
        for cells, reasons in zip(table, [(), *(row.why_not for row in self._rows)], strict=True):
            lines.append("  ".join(map(str.ljust, cells, widths)).rstrip())
            lines += (f"    {reason}" for reason in reasons)
        return "\n".join(map(printable, [*lines, self._summary]))

    def _repr_html_(self) -> str:
        def row(tag: str, cells: Iterable[str]) -> str:
            inside = (f'<{tag} style="text-align: left">{cell}</{tag}>' for cell in cells)
            return f"<tr>{''.join(inside)}</tr>"

        rows = (
            row("td", [*map(escaped, r.cells), "<br>".join(map(escaped, r.why_not))])
            for r in self._rows
        )
        return f"<table>{row('th', _HEADINGS)}{''.join(rows)}</table><p>{self._summary}</p>"
