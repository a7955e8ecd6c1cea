"""Makes the old side import the repository's own libraries from the copy of its revision."""

import importlib.util
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from ..._model.base.call_sites import OWN_FOLDER


def import_from_copy(top: Path, copy: Path) -> None:
    """What git does not have, such as generated code or an environment, stays where it is."""
    finder = _InCopy(top, copy)
    for entry in [*sys.path]:
        if moved := finder.moved(entry):
            sys.path.insert(sys.path.index(entry), str(moved))
    sys.meta_path.insert(0, finder)


class _InCopy:
    """For the hook of an editable install, and for a path that the program adds."""

    def __init__(self, top: Path, copy: Path) -> None:
        self._top, self._copy = top, copy

    def moved(self, path: str) -> Path | None:
        real = Path(path).resolve()
        if not real.is_relative_to(self._top) or real.is_relative_to(self._copy):
            return None
        moved = self._copy / real.relative_to(self._top)
        return moved if moved.exists() and not real.is_relative_to(OWN_FOLDER) else None

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        others = (f for f in sys.meta_path if f is not self and hasattr(f, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if not (spec and spec.has_location and spec.origin and (file := self.moved(spec.origin))):
            return spec
        return importlib.util.spec_from_file_location(name, file)
