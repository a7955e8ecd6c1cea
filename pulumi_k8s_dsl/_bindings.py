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

from ._dsl.builders.args import Args, args_class
from ._dsl.builders.builder import Builder, builder_class
from ._dsl.builders.factory import BaseFactory, CustomFactory, Factory, factory
from ._dsl.builders.options import Creates
from ._dsl.builders.resource import ResourceBuilder, resource_builder_class
from ._dsl.builders.service_address import ServiceShortcuts
from ._dsl.builders.shortcuts import ContainerShortcuts, DataShortcuts, IngressShortcuts
from ._dsl.sending.custom_outputs import Fields, resource_class
from ._model.base.errors import UsageError
from ._model.base.messages import did_you_mean
from ._model.schema.built_in import API_PACKAGE
from ._model.schema.facts import CHART_ROLES, FORMAT
from ._model.schema.shapes import Catalog, Kind, Shape, catalog_of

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
    "ServiceShortcuts",
    "Starter",
    "Time",
    "Workload",
    "load",
    "load_built_in",
]

if TYPE_CHECKING:  # only stubs use these
    from pulumi_kubernetes.apps import v1 as apps
    from pulumi_kubernetes.batch import v1 as batch
    from pulumi_kubernetes.core import v1 as core

    from ._dsl.builders.annotations import Data, Entries, Items, Many, One, Ref
    from ._tools.chart_builder import ChartMethods

    T = TypeVar("T")

    # What an attribute of a built value holds.
    Held: TypeAlias = T | Output[T] | None
    HeldList: TypeAlias = Held[Sequence[T | Output[T]]]
    HeldMap: TypeAlias = Held[Mapping[str, T | Output[T]]]

    Quantity: TypeAlias = str | int | float | Decimal
    Time: TypeAlias = str | datetime
    Asset: TypeAlias = pulumi.Asset | pulumi.Archive
    Options: TypeAlias = pulumi.ResourceOptions | None
    # Beside an enum's literals: what only the run can compare with them.
    LateText: TypeAlias = str | enum.Enum | Output[str] | Awaitable[str]
    LateTexts: TypeAlias = Output[Sequence[str]]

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


def load(namespace: dict[str, Any], format: int, facts: Any) -> Catalog:
    """The one reader of the modules that `generate` wrote, in any format."""
    module = namespace["__name__"]
    if not 1 <= format <= FORMAT:
        raise UsageError(
            f"{module} was generated in format {format}, and this release reads up to format "
            f"{FORMAT}; upgrade pulumi-k8s-dsl, or run `pulumi-k8s-dsl generate` again"
        )
    catalog = Catalog(module, facts)
    _offer(namespace, catalog, has_outputs=format > 1 and "chart" not in facts)
    return catalog


def load_built_in(namespace: dict[str, Any]) -> None:
    module = namespace["__name__"].removeprefix(f"{API_PACKAGE}.")
    _offer(namespace, catalog_of(module), has_outputs=False)


def _builder_of(kind: Kind) -> type[ResourceBuilder[Any, Any]]:
    if kind.role not in CHART_ROLES:
        return resource_builder_class(kind)
    from ._tools.chart_builder import ChartMethods  # only a program with a chart pays for it

    return resource_builder_class(kind, ChartMethods)


def _class_of(shape: Shape, name: str) -> type:
    return builder_class(shape) if name.endswith("Builder") else args_class(shape)


def _named_by_path(catalog: Catalog, name: str) -> Shape | None:
    """A block with a short name, which may change as its CRD grows, also answers to its path."""
    from ._checks.crds.python_names import pascal_case

    wanted = name.removesuffix("Builder")
    waiting = [
        (top, catalog.shape(top)) for top in {k["shape"] for k in catalog.facts["kinds"].values()}
    ]
    while waiting:
        path, shape = waiting.pop()
        if wanted == f"{path}Args":
            return shape
        for field in shape.fields.values():
            inner, step = field.type.innermost, pascal_case(field.wire)
            if (
                wanted.startswith(path + step)
                and inner.form == "object"
                and inner.shape.catalog is catalog
            ):
                waiting.append((path + step, inner.shape))
    return None


def _offer(namespace: dict[str, Any], catalog: Catalog, has_outputs: bool) -> None:
    """Give a module its factories and classes, each made on first use."""
    module, facts = catalog.module, catalog.facts
    kinds = {kind["name"]: name for name, kind in facts["kinds"].items()}
    patches = [kind["name"] for kind in facts["kinds"].values() if kind["role"] == "patch"]
    aliases = facts.get("aliases", {})
    blocks = [*facts["shapes"], *patches, *aliases]
    names = [
        *facts["kinds"],
        *(f"{kind}ResourceBuilder" for kind in kinds),
        *(f"{shape}Args{end}" for shape in blocks for end in ("", "Builder")),
    ]
    if has_outputs:
        names += [f"{kind}Resource" for kind in kinds]
        names += [f"{shape}Output" for shape in facts["shapes"] if shape not in kinds]

    def make(name: str) -> object:
        if name in facts["kinds"]:
            kind = catalog.kind(name)
            return factory(kind, _builder_of(kind))
        if name.endswith("Output"):
            return Fields
        if name.endswith(("Resource", "ResourceBuilder")):
            kind = catalog.kind(kinds[name.removesuffix("Builder").removesuffix("Resource")])
            return _builder_of(kind) if name.endswith("Builder") else resource_class(kind)
        base = name.removesuffix("Builder").removesuffix("Args")
        base = aliases.get(base, base)
        shape = catalog.kind(kinds[base]).shape if base in patches else catalog.shape(base)
        return _class_of(shape, name)

    def __getattr__(name: str) -> Any:
        if name in names:
            return namespace.setdefault(name, make(name))
        if has_outputs and (shape := _named_by_path(catalog, name)):
            return _class_of(shape, name)
        hint = "" if name.startswith("_") else did_you_mean(name, names)
        raise AttributeError(f"module {module!r} has no attribute {name!r}{hint}")

    namespace.update(__all__=names, __getattr__=__getattr__, __dir__=lambda: names)
