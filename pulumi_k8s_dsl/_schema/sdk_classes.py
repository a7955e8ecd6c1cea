"""Finds the SDK's classes, loading no more of it than is needed."""

import functools
import importlib
import threading
from types import ModuleType
from typing import Any

from .shapes import Kind, Shape

# The SDK's lazy modules look loaded to a second thread while the first is still running them.
_LOADING = threading.RLock()


def sdk_module(name: str) -> ModuleType:
    with _LOADING:
        module = importlib.import_module(f"pulumi_kubernetes.{name}".rstrip("."))
        hasattr(module, "anything")  # makes a lazy module run now
        return module


@functools.cache  # in a thread, the walk below takes milliseconds
def sdk_class(kind: Kind) -> Any:
    module, _, name = kind.facts["sdk"].rpartition(".")
    if threading.current_thread() is not threading.main_thread():
        # Inline programs run in threads, and the SDK would load these later, with no lock.
        for used in {shape.catalog.sdk for shape in _reachable(kind.shape, set())}:
            sdk_module(used or "")
    return getattr(sdk_module(module), name)


def _reachable(shape: Shape, seen: set[Shape]) -> set[Shape]:
    seen.add(shape)
    for field in shape.fields.values():
        type_ = field.type.innermost
        if type_.form == "object" and type_.shape not in seen:
            _reachable(type_.shape, seen)
    return seen
