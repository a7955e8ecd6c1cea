"""What `check` looked at, and what it did not."""

import json
import os
import re
from collections.abc import Iterable
from functools import cache

from ..._checks.cel import library
from ..._model.base.errors import Problem
from ..._model.base.messages import counted
from ..._model.records.record import Record
from ..._model.schema.facts import CEL
from ..._model.schema.shapes import Kind, reachable
from .programs import note

NOT_CHECKED = "not-checked"


class Account:
    """A chart or a file whose objects are not known counts as one."""

    def __init__(self) -> None:
        self.checked = 0
        self.unchecked: list[Problem] = []
        self.has_failed = False

    def skip(self, what: str, why: str) -> None:
        note(f"warning: {what} is not checked: {why}")
        place, _, title = what.partition("  ")
        self._add(place, f"{title or place} is not checked: {why}")

    def fail(self, message: object) -> None:
        self.has_failed = True
        note(f"error: {message}")
        self._add(str(message).partition("  ")[0], str(message))

    def _add(self, place: str, message: str) -> None:
        is_place = os.path.lexists(place) or re.fullmatch(r".+:\d+", place)
        message = message.removeprefix(f"{place}  ") if is_place else message
        self.unchecked.append(Problem(place if is_place else "", "", message, NOT_CHECKED))

    def add_objects(self, objects: Iterable[Record]) -> None:
        for record in objects:
            if "id" in record.options:
                continue
            what = f"{record.origin.location()}  {record.title}"
            if not (record.settings.validate and record.origin.is_checked(())):
                self.skip(what, "its scope has validate=False")
            elif record.kind.is_untyped:
                version = record.api_version
                self.skip(what, f"no input has a CRD for it in {version}; pass one with --crds")
            elif library.was_missed() and _has_cel_rules(record.kind):
                self.skip(what, library.MISSING)
            else:
                self.checked += 1

    def __str__(self) -> str:
        return f"{counted(self.checked, 'object')} checked, {len(self.unchecked)} not checked"


@cache
def _has_cel_rules(kind: Kind) -> bool:
    shapes = kind.shape.catalog.facts["shapes"]
    own = [shapes.get(shape.base.name) for shape in reachable(kind.shape, set())]
    return kind.is_custom and CEL in json.dumps([kind.facts, own])
