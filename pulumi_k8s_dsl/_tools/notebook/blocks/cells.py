"""Notices a cell that fails before it gets to a block which it made in an earlier run."""

from typing import Any, NamedTuple

from ...._model.base.call_sites import ipython


class CellRun(NamedTuple):
    id: str | None  # the same for each run of a cell, if the editor sends one
    number: int


class Cells:
    def __init__(self) -> None:
        self._failed: dict[str, int] = {}  # the number of each cell's last run, if that failed
        self._running: CellRun | None = None
        if shell := ipython():
            self._running = CellRun(None, 0)  # the cell of `notebook()`
            shell.events.register("pre_run_cell", self._before)
            shell.events.register("post_run_cell", self._after)

    def running(self) -> CellRun | None:
        return self._running

    def has_failed_since(self, run: CellRun | None) -> bool:
        return bool(run and run.id and self._failed.get(run.id, 0) > run.number)

    def _before(self, info: Any) -> None:
        number = self._running.number + 1 if self._running else 1
        self._running = CellRun(getattr(info, "cell_id", None), number)

    def _after(self, result: Any) -> None:
        if self._running and self._running.id:
            self._failed[self._running.id] = 0 if result.success else self._running.number
