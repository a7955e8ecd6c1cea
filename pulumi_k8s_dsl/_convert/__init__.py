"""Manifests to a program.

`objects` fits each document to its schema, `program` arranges them, `resources` and `blocks` choose
the calls, `values` writes the literals, and `syntax` lays it all out.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .._base.errors import InvalidValue
from .._base.messages import format_path
from .._yaml.documents import Document
from .factories import Factories
from .objects import Inventory
from .program import write_program


class Conversion(NamedTuple):
    code: str
    warnings: list[str]
    dropped: list[str]  # the paths of the fields that a cluster had added


def convert(documents: Iterable[Document], crds: Path | None = None) -> Conversion:
    """`crds` is the folder of a generated package. The documents are changed on the way."""
    inventory = Inventory(Factories(crds))
    for document in documents:
        inventory.add(document)
    objects = inventory.linked()
    if not objects:
        raise InvalidValue("the input holds no objects")
    dropped = sorted({format_path(path) for path in inventory.dropped})
    return Conversion(write_program(objects), list(dict.fromkeys(inventory.warnings)), dropped)
