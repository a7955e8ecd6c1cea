"""Finds the SDK's classes, loading no more of it than is needed."""

import contextlib
import functools
import importlib
import inspect
import sys
import threading
from collections.abc import Iterable
from types import ModuleType
from typing import Any

from ..base import sdk
from ..base.call_sites import Site, call_site
from ..base.errors import UsageError
from ..base.messages import spelling
from .built_in import SDK_VERSION
from .shapes import Kind, Shape, reachable

# The SDK's lazy modules look loaded to a second thread while the first is still running them.
_LOADING = threading.RLock()


def sdk_module(name: str, needed: str = "") -> ModuleType:
    """`needed` is a class that it must have."""
    with _LOADING:
        try:
            module = importlib.import_module(f"pulumi_kubernetes.{name}".rstrip("."))
        except ModuleNotFoundError as error:
            if not str(error.name).startswith("pulumi_kubernetes."):
                raise
            module = None
        has_it = hasattr(module, needed or "anything")  # this makes a lazy module run now
        if module is None or (needed and not has_it):
            raise _lacking(call_site(), f"{name}.{needed}".strip("."))
        return module


@functools.cache  # in a thread, the walk below takes milliseconds
def sdk_class(kind: Kind) -> Any:
    module, _, name = kind.facts["sdk"].rpartition(".")
    cls = getattr(sdk_module(module, name), name)
    if threading.current_thread() is not threading.main_thread():
        # Inline programs run in threads, and the SDK would load these later, with no lock.
        for used in {shape.catalog.sdk for shape in reachable(kind.shape, set())}:
            with contextlib.suppress(UsageError):  # an older SDK lacks the types of newer fields
                sdk_module(used or "")
    return cls


def require_arguments(cls: type, names: Iterable[str], site: Site, title: str) -> None:
    """`cls` is one of the SDK's resources or `...Args`."""
    for name in names:
        if _parameters(cls).isdisjoint((name, "kwargs")):  # with `kwargs`, the SDK has to judge
            raise _lacking(site, f"argument {name} for {title}")


@functools.cache
def sdk_lacks(shape: Shape, wire: str) -> bool:
    """Whether the installed SDK has this built-in type, but not this field of it."""
    cls = getattr(sdk_module(shape.catalog.sdk or ""), f"{shape.name}Args", None)
    names = inspect.signature(cls).parameters if cls else [wire]
    return spelling(wire) not in map(spelling, names)


@functools.cache
def _parameters(cls: Any) -> set[str]:
    """A resource's own signature hides them, but its module has an `...Args` with the same."""
    names = f"{cls.__name__}InitArgs", f"{cls.__name__}Args"
    found = (getattr(sys.modules[cls.__module__], name, None) for name in names)
    return {
        name.lstrip("_") for name in inspect.signature(next(filter(None, found), cls)).parameters
    }


def _lacking(site: Site, what: str) -> UsageError:
    return UsageError(
        f"{site}  {sdk.installed('pulumi-kubernetes')} has no {what}; "
        f"install pulumi-kubernetes {SDK_VERSION}"
    )
