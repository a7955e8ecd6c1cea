"""`python -m maintenance.hover FOLDER`: write the stubs of `api` there, with descriptions."""

import copy
import importlib.metadata
import inspect
import sys
from pathlib import Path

from pulumi_k8s_dsl import api
from pulumi_k8s_dsl._model.schema.descriptions import field_description, kind_description
from pulumi_k8s_dsl._model.schema.facts import ModuleFacts
from pulumi_k8s_dsl._model.schema.shapes import Catalog, catalog_of

from .built_in import stubs

_NOTICE = """\
The descriptions in the .pyi files of this folder are taken from pulumi-kubernetes {version}
(Copyright Pulumi Corporation), which has most of them from the Kubernetes API (Copyright The
Kubernetes Authors). They were moved into type stubs, and are otherwise unchanged.

Both works are licensed under the Apache License, Version 2.0, and come with no warranty.
Its text follows.

{licence}
"""


def _described(catalog: Catalog) -> ModuleFacts:
    facts = copy.deepcopy(catalog.facts)
    if catalog.sdk is None:
        return facts
    for name, fields in facts["shapes"].items():
        shape = catalog.shape(name)
        for key, field in fields.items():
            field["doc"] = field_description(shape, shape.fields[key])
    kinds = (catalog.kind(factory) for factory in facts["kinds"])
    facts["docs"] = {k.facts["shape"]: kind_description(k) for k in kinds if k.role != "patch"}
    return facts


def main(folder: Path) -> None:
    source = Path(inspect.getfile(api)).parent
    files = (file for file in source.rglob("*.pyi") if file.name != "_top_level.pyi")
    names = [
        ".".join(f.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
        for f in files
    ]
    modules = {name: _described(catalog_of(name)) for name in sorted(names)}
    version = importlib.metadata.version("pulumi-kubernetes")
    header = (
        f"# Generated from pulumi-kubernetes {version}. For the descriptions, see api/NOTICE.\n"
    )
    # The SDK's wheel names its licence, and that of Pulumi has the text.
    licence = next(f for f in importlib.metadata.files("pulumi") or () if f.name == "LICENSE")
    notice = _NOTICE.format(version=version, licence=licence.read_text("utf-8"))
    for name, text in {**stubs(modules, header), "NOTICE": notice}.items():
        (folder / name).write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
