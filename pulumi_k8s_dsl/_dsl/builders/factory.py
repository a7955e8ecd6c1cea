"""The functions that start a resource: `lease("x")` and `lease.get("x", id)`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

import pulumi

from ..._model.base.call_sites import call_site
from ..._model.base.errors import WrongType
from ..._model.records.settings import CURRENT
from ..._model.schema.shapes import Kind
from ..._model.tree.reader import Reader
from ..runs.run import current_run
from ..sending.custom_outputs import resource_class
from ..sending.versions import NEVER_REPLACED
from .options import from_sdk, options_for

ResourceT = TypeVar("ResourceT")


class BaseFactory:
    """Generated stubs give each factory its own signature."""

    def __init__(self, kind: Kind, builder: type) -> None:
        self._kind, self._builder = kind, builder
        self.__name__ = kind.factory
        self.__doc__ = (
            f"Start a {kind.name}. Use it in `with`, or call .create().\n\n"
            "Takes Pulumi's logical name, optionally a built value to start from, and any of: "
            f"{', '.join(kind.shape.fields)}, opts."
        )

    def __repr__(self) -> str:
        return f"<factory {self._kind.shape.catalog.module}.{self.__name__}>"

    if not TYPE_CHECKING:

        def __call__(self, name, args=None, /, **fields):
            return self._builder(name, args, **fields)


class Factory(BaseFactory, Generic[ResourceT]):
    def get(
        self, name: str, id: pulumi.Input[str], opts: pulumi.ResourceOptions | None = None
    ) -> ResourceT:
        """Read an existing object. `id` is "namespace/name", or "name" for a cluster's own."""
        fixed = self._kind.shape.fixed
        identity = (fixed["apiVersion"], fixed["kind"]) if self._kind.is_custom else ()
        return cast(ResourceT, _read(self._kind, name, identity, id, opts))


class CustomFactory(BaseFactory, Generic[ResourceT]):
    """For custom resources with no generated package, whose type is an argument."""

    if not TYPE_CHECKING:

        def __call__(self, name, /, api_version, kind, args=None, **fields):
            if not all(isinstance(text, str) and text for text in (api_version, kind)):
                message = "api_version and kind must be plain strings: they are part of the URN"
                raise Reader(call_site(), self.__name__).error(WrongType, (), message)
            if "/" in kind and "/" not in api_version:
                message = "the arguments are name, api_version, kind, in that order"
                raise Reader(call_site(), self.__name__).error(WrongType, (), message)
            return self._builder(name, args, api_version=api_version, kind=kind, **fields)

    def get(
        self,
        name: str,
        api_version: str,
        kind: str,
        id: pulumi.Input[str],
        opts: pulumi.ResourceOptions | None = None,
    ) -> ResourceT:
        """Read an existing object. `id` is "namespace/name", or "name" for a cluster's own."""
        return cast(ResourceT, _read(self._kind, name, (api_version, kind), id, opts))


def _read(kind: Kind, name: str, identity: tuple[str, ...], id: object, opts: object) -> Any:
    reader = Reader(call_site(), f"{kind.factory}.get")
    options = options_for(CURRENT.get(), kind, from_sdk(opts, reader)) | {"id": id}
    for_sdk = current_run().options_to_read(options, kind)
    if kind.is_custom:  # its `get` would make the SDK's own class
        resource = resource_class(kind)(name, *identity, opts=for_sdk)
    else:
        resource = resource_class(kind).get(name, id, for_sdk)
    NEVER_REPLACED.add(resource)
    return resource


def factory(kind: Kind, builder: type) -> BaseFactory:
    if kind.is_untyped:
        return CustomFactory(kind, builder)
    return BaseFactory(kind, builder) if kind.facts.get("unreadable") else Factory(kind, builder)
