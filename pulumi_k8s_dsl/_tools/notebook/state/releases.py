"""The objects that a release will have. A preview does not tell, so the user's helm is asked."""

from collections.abc import Sequence
from functools import cached_property

from ...._model.base.errors import DslError, without_warnings
from ...._model.records.makers import RELEASE, Maker
from ...._model.records.record import Record
from ...sides.of_program import side_of
from ..blocks.keys import Key
from ..blocks.snapshot import Snapshot
from .workspace import Workspace


class Releases:
    def __init__(self, snapshot: Snapshot, workspace: Workspace) -> None:
        self._snapshot, self._workspace = snapshot, workspace

    def objects_of(self, release: Key) -> list[Record]:
        """None at all if that cannot be known."""
        return [record for record in self.objects if record.made_by == Maker(RELEASE, release.name)]

    @cached_property
    def objects(self) -> Sequence[Record]:
        program, workspace = self._snapshot.program, self._workspace
        try:
            with without_warnings():
                return side_of(
                    program, config=workspace.config, stack=workspace.name, reveal=True
                ).objects
        except DslError:  # its text is left out, as Helm has had the secrets
            return []
