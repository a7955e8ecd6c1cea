"""All that a comparison needs of a program, of files, or of a stack's export."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..._model.base.errors import Problem
from ..._model.records.makers import Maker
from ..._model.records.record import Record
from ..diff.changes import Gap
from ..render.job import Expanded


class Side(NamedTuple):
    form: Literal["program", "files", "export"]
    objects: Sequence[Record] = ()  # with releases, providers, and charts that are not expanded
    gaps: Sequence[Gap] = ()
    charts: Sequence[Record] = ()  # those that are, but for releases
    others: Sequence[Record] = ()  # the resources of other providers
    exports: Mapping[str, Any] = {}
    # The rest is as a `Recording` has it.
    expanded: Mapping[Maker, Expanded] = {}
    hidden: Mapping[str, str] = {}
    secret_settings: Mapping[str, str] = {}
    used_stand_ins: frozenset[str] = frozenset()
    folder: Path = Path()
    # These are only there if the program goes on after an invalid object.
    places: Mapping[str, tuple[str, int]] = {}  # the file and the line of each call, by URN
    findings: Sequence[Problem] = ()
    errors: Sequence[Problem] = ()  # those of them that stop the program

    @property
    def records(self) -> list[Record]:
        return [*self.objects, *self.charts, *self.others]


def maker_of(record: Record) -> Maker:
    """The name by which the objects of a chart or a release know it."""
    return Maker(record.token, record.logical_name)
