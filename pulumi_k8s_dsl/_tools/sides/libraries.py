"""Makes one side run other code than the checkout has: that of a revision, or rewritten code."""

import importlib.util
import io
import os
import sys
import tokenize
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import IO

from ..._model.base.call_sites import OWN_FOLDER


def import_from_copy(top: Path, copy: Path) -> None:
    """What git does not have, such as generated code or an environment, stays where it is."""
    finder = _InCopy(top, copy)
    for entry in [*sys.path]:
        if moved := finder.moved(entry):
            sys.path.insert(sys.path.index(entry), str(moved))
    sys.meta_path.insert(0, finder)


def import_from_texts(texts: Mapping[str, str]) -> None:
    """The files stay as they are, and so does their cached bytecode."""
    get_code, open_code = SourceFileLoader.get_code, io.open_code

    def code_of(loader: SourceFileLoader, name: str) -> CodeType | None:
        text = texts.get(os.path.realpath(loader.path))
        return (
            get_code(loader, name)
            if text is None
            else compile(text, loader.path, "exec", dont_inherit=True)
        )

    def opened(path: str) -> IO[bytes]:
        """`runpy` reads the program itself through this."""
        if (text := texts.get(os.path.realpath(path))) is None:
            return open_code(path)
        with open_code(path) as file:
            return io.BytesIO(text.encode(tokenize.detect_encoding(file.readline)[0]))

    setattr(SourceFileLoader, "get_code", code_of)  # noqa: B010
    setattr(io, "open_code", opened)  # noqa: B010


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
