"""Tells a generated chart where it is."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from ..._checks.objects.defaults import with_fallback
from ..._model.records.record import Record
from ..._model.tree.reader import Reader


def with_pinned(record: Record) -> Record:
    """A program that names another `chart` names its version and its repository too."""
    tree, catalog = record.tree, record.tree.shape.catalog
    if "chart" in tree.values:
        return record
    pinned = dict(catalog.facts["chart"]["pinned"])
    if pinned["chart"].startswith("."):
        package = Path(str(sys.modules[catalog.module].__file__)).resolve().parents[1]
        # From the program's folder, so that the stack's inputs are the same on every machine.
        path = Path(os.path.relpath(package / pinned["chart"])).as_posix()
        pinned["chart"] = path if path.partition("/")[0] in (".", "..") else f"./{path}"
    fallback = Reader(tree.site).node(tree.shape, pinned, ())
    assert fallback is not None
    return replace(record, tree=with_fallback(tree, fallback))
