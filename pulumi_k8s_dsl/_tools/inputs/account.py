"""What `check` looked at, and what it did not."""

from collections.abc import Iterable

from ..._model.base.messages import counted
from ..._model.records.record import Record
from .programs import note


class Account:
    """A chart or a file whose objects are not known counts as one."""

    def __init__(self) -> None:
        self.checked = self.unchecked = 0
        self.has_failed = False

    def skip(self, what: str, why: str) -> None:
        self.unchecked += 1
        note(f"warning: {what} is not checked: {why}")

    def fail(self, message: object) -> None:
        self.unchecked += 1
        self.has_failed = True
        note(f"error: {message}")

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
            else:
                self.checked += 1

    def __str__(self) -> str:
        return f"{counted(self.checked, 'object')} checked, {self.unchecked} not checked"
