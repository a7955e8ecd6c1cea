"""Manifests to a program.

`inventory` fits each document to its schema, `program` arranges them, and `resources` chooses the
calls. The folder `code` writes them.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..._model.base.errors import InvalidValue
from ..._model.base.messages import format_path
from ..._model.yaml.documents import Document
from .adoption import TAKE_OVER_FIELDS, Adoption
from .factories import Factories
from .inventory import Inventory
from .program import write_program
from .secret_config import SecretConfig


class Conversion(NamedTuple):
    code: str
    warnings: list[str]
    dropped: list[str]  # the paths of the fields that a cluster had added
    left_out: list[str]  # the objects that are not the program's to adopt, and why
    commands: list[str]  # that set the config which it reads
    config: dict[str, str]  # the values of those, which are secret


def convert(
    documents: Iterable[Document], crds: Path | None = None, adopt: bool = False
) -> Conversion:
    """`crds` is the folder of a generated package. The documents are changed on the way."""
    inventory, adoption = Inventory(Factories(crds), adopt), Adoption()
    if adopt:
        documents = adoption.own(list(documents))
    for document in documents:
        inventory.add(document)
    objects = inventory.linked()
    if not objects:
        raise InvalidValue(f"the input holds no objects{' to adopt' if adoption.left_out else ''}")
    config = SecretConfig()
    for item in objects:
        if adopt:
            adoption.prepare(item)
        config.take(item, is_live=adopt)
    dropped = sorted({format_path(path) for path in inventory.dropped})
    code = write_program(objects, reads_config=bool(config.commands))
    warnings = list(dict.fromkeys(inventory.warnings + adoption.warnings))
    commands = [*config.commands, *([TAKE_OVER_FIELDS] if adopt else [])]
    return Conversion(code, warnings, dropped, adoption.left_out, commands, config.values)
