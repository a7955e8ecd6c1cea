"""All that generated modules and their stubs import.

Packages that users generated import this too, so every name here must keep working for each
format version that `load` accepts.
"""

from __future__ import annotations

import enum
from collections.abc import Awaitable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import pulumi
from pulumi import Output

from ._base.errors import UsageError
from ._base.messages import did_you_mean
from ._builders.args import Args, args_class
from ._builders.builder import Builder, builder_class
from ._builders.factory import BaseFactory, CustomFactory, Factory, factory
from ._builders.options import Creates
from ._builders.resource import ResourceBuilder, resource_builder_class
from ._schema.facts import FORMAT, ModuleFacts
from ._schema.shapes import Catalog

__all__ = [
    "AnyObject",
    "Args",
    "Asset",
    "BaseFactory",
    "Builder",
    "CustomFactory",
    "Data",
    "Entries",
    "Factory",
    "Held",
    "HeldList",
    "HeldMap",
    "Items",
    "LateText",
    "LateTexts",
    "Many",
    "One",
    "Options",
    "Quantity",
    "Ref",
    "ResourceBuilder",
    "Starter",
    "Time",
    "load",
]

if TYPE_CHECKING:  # only stubs use these
    T = TypeVar("T")

    # What a method or a keyword takes.
    One: TypeAlias = T | Output[T | None] | Awaitable[T | None] | None
    Items: TypeAlias = Sequence[T | Output[T] | Awaitable[T]]
    Many: TypeAlias = One[T | Items[T]]
    Entries: TypeAlias = One[Mapping[str, One[T]]]

    # What an attribute of a built value holds.
    Held: TypeAlias = T | Output[T] | None
    HeldList: TypeAlias = Held[Sequence[T | Output[T]]]
    HeldMap: TypeAlias = Held[Mapping[str, T | Output[T]]]

    Data: TypeAlias = Mapping[str, object]
    Quantity: TypeAlias = str | int | float | Decimal
    Time: TypeAlias = str | datetime
    Asset: TypeAlias = pulumi.Asset | pulumi.Archive
    Options: TypeAlias = pulumi.ResourceOptions | None
    # Beside an enum's literals: what only the run can compare with them.
    LateText: TypeAlias = enum.Enum | Output[str] | Awaitable[str]
    LateTexts: TypeAlias = Output[Sequence[str]]

    Ref: TypeAlias = T | Creates[T]
    AnyObject: TypeAlias = Ref[pulumi.CustomResource]


Starter = BaseFactory  # its name in format 1


def load(namespace: dict[str, Any], format: int, data: Any) -> Catalog:
    """Give a generated module its factories and classes, each made on first use."""
    module = namespace["__name__"]
    if format != FORMAT:
        raise UsageError(
            f"{module} was generated in format {format}, and this release reads format {FORMAT}; "
            "upgrade pulumi-k8s-dsl, or run `pulumi-k8s-dsl generate` again"
        )
    facts: ModuleFacts = data
    catalog = Catalog(module, facts)
    kinds = {kind["name"]: name for name, kind in facts["kinds"].items()}
    patches = [kind["name"] for kind in facts["kinds"].values() if kind["role"] == "patch"]
    names = [
        *facts["kinds"],
        *(f"{kind}ResourceBuilder" for kind in kinds),
        *(f"{shape}Args{end}" for shape in [*facts["shapes"], *patches] for end in ("", "Builder")),
    ]

    def make(name: str) -> object:
        if name in facts["kinds"]:
            return factory(catalog.kind(name))
        if name.endswith("ResourceBuilder"):
            return resource_builder_class(catalog.kind(kinds[name.removesuffix("ResourceBuilder")]))
        base = name.removesuffix("Builder").removesuffix("Args")
        shape = catalog.kind(kinds[base]).shape if base in patches else catalog.shape(base)
        return builder_class(shape) if name.endswith("Builder") else args_class(shape)

    def __getattr__(name: str) -> Any:
        if name not in names:
            hint = "" if name.startswith("_") else did_you_mean(name, names)
            raise AttributeError(f"module {module!r} has no attribute {name!r}{hint}")
        return namespace.setdefault(name, make(name))

    namespace.update(__all__=names, __getattr__=__getattr__, __dir__=lambda: names)
    return catalog
