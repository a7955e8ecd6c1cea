"""All that generated modules and their stubs import.

Packages that users generated import this too, so every name here must keep working for each
format version that `load` accepts.
"""

from __future__ import annotations

import enum
from collections.abc import Awaitable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

import pulumi
from pulumi import Output

from ._base.errors import UsageError
from ._base.messages import did_you_mean
from ._builders.args import Args, args_class
from ._builders.builder import Builder, builder_class
from ._builders.factory import BaseFactory, CustomFactory, Factory, factory
from ._builders.options import Creates
from ._builders.resource import ResourceBuilder, resource_builder_class
from ._builders.shortcuts import ContainerShortcuts, DataShortcuts, IngressShortcuts
from ._deploy.custom_outputs import Fields, resource_class
from ._schema.facts import FORMAT, ModuleFacts
from ._schema.shapes import Catalog

__all__ = [
    "AnyObject",
    "Args",
    "Asset",
    "BaseFactory",
    "Builder",
    "ChartMethods",
    "ContainerShortcuts",
    "CustomFactory",
    "Data",
    "DataShortcuts",
    "Entries",
    "Factory",
    "Fields",
    "Held",
    "HeldList",
    "HeldMap",
    "IngressShortcuts",
    "Items",
    "LateText",
    "LateTexts",
    "Lifted",
    "LiftedItems",
    "Many",
    "One",
    "Options",
    "Out",
    "OutList",
    "OutMap",
    "Quantity",
    "Ref",
    "ResourceBuilder",
    "Starter",
    "Time",
    "Workload",
    "load",
]

if TYPE_CHECKING:  # only stubs use these
    from pulumi_kubernetes.apps import v1 as apps
    from pulumi_kubernetes.batch import v1 as batch
    from pulumi_kubernetes.core import v1 as core

    from ._builders.charts import ChartMethods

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
    Workload: TypeAlias = Creates[
        apps.Deployment
        | apps.StatefulSet
        | apps.DaemonSet
        | apps.ReplicaSet
        | batch.Job
        | batch.CronJob
        | core.Pod
        | core.ReplicationController
    ]

    # The outputs of a custom resource.
    Out: TypeAlias = Output[T]
    OutList: TypeAlias = Sequence[T]
    OutMap: TypeAlias = Mapping[str, T]
    T_co = TypeVar("T_co", covariant=True)

    class Lifted(Output[T_co]):
        # An Output has every attribute, and this has only those of its subclass.
        __getattr__: ClassVar[None]  # type: ignore[assignment, misc]

    class LiftedItems(Lifted[T_co], Generic[T_co, T]):
        def __getitem__(self, key: int | str) -> T: ...  # type: ignore[override]


Starter = BaseFactory  # its name in format 1


def load(namespace: dict[str, Any], format: int, data: Any) -> Catalog:
    """Give a generated module its factories and classes, each made on first use."""
    module = namespace["__name__"]
    if not 1 <= format <= FORMAT:
        raise UsageError(
            f"{module} was generated in format {format}, and this release reads up to format "
            f"{FORMAT}; upgrade pulumi-k8s-dsl, or run `pulumi-k8s-dsl generate` again"
        )
    facts: ModuleFacts = data
    catalog = Catalog(module, facts)
    kinds = {kind["name"]: name for name, kind in facts["kinds"].items()}
    patches = [kind["name"] for kind in facts["kinds"].values() if kind["role"] == "patch"]
    aliases = facts.get("aliases", {})
    blocks = [*facts["shapes"], *patches, *aliases]
    names = [
        *facts["kinds"],
        *(f"{kind}ResourceBuilder" for kind in kinds),
        *(f"{shape}Args{end}" for shape in blocks for end in ("", "Builder")),
    ]
    if "aliases" in facts:  # a user's package, in format 2 or later
        names += [f"{kind}Resource" for kind in kinds]
        names += [f"{shape}Output" for shape in facts["shapes"] if shape not in kinds]

    def make(name: str) -> object:
        if name in facts["kinds"]:
            return factory(catalog.kind(name))
        if name.endswith("Output"):
            return Fields
        if name.endswith(("Resource", "ResourceBuilder")):
            kind = catalog.kind(kinds[name.removesuffix("Builder").removesuffix("Resource")])
            return (
                resource_builder_class(kind) if name.endswith("Builder") else resource_class(kind)
            )
        base = name.removesuffix("Builder").removesuffix("Args")
        base = aliases.get(base, base)
        shape = catalog.kind(kinds[base]).shape if base in patches else catalog.shape(base)
        return builder_class(shape) if name.endswith("Builder") else args_class(shape)

    def __getattr__(name: str) -> Any:
        if name not in names:
            hint = "" if name.startswith("_") else did_you_mean(name, names)
            raise AttributeError(f"module {module!r} has no attribute {name!r}{hint}")
        return namespace.setdefault(name, make(name))

    namespace.update(__all__=names, __getattr__=__getattr__, __dir__=lambda: names)
    return catalog
