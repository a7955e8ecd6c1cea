"""Fails a program that started a resource, and never created it."""

import asyncio
import contextlib
import gc
import weakref
from collections.abc import Callable
from typing import Protocol

from ..._model.base.call_sites import Site
from ..._model.base.errors import UsageError
from ..._model.base.messages import first_lines

_ADVICE = (
    "To Pulumi, a resource that is not created is one to delete. Put the factory call itself in "
    "`with`, or call .create(); for a value only, call .build()."
)


class Started(Protocol):
    title: str
    site: Site
    last_edit_raised: bool  # so the program gave it up, if it went on


class Guard:
    """A builder that the program still holds when the event loop turns may wait for an `apply`."""

    def __init__(self) -> None:
        self._unfinished: dict[Started, weakref.ref[object]] = {}  # with its builder
        self._held: weakref.WeakSet[Started] = weakref.WeakSet()
        self._will_look = False

    def started(self, resource: Started, builder: object) -> None:
        self._unfinished[resource] = weakref.ref(builder)
        if not self._will_look:
            with contextlib.suppress(RuntimeError):  # there is no loop in a worker thread
                asyncio.get_running_loop().call_soon(self._look)
                self._will_look = True

    def finished(self, resource: Started) -> None:
        """It was entered, built or created."""
        self._unfinished.pop(resource, None)

    def __contains__(self, resource: Started) -> bool:
        return resource in self._unfinished

    def _look(self) -> None:
        self._will_look = False
        if self.is_waiting():
            gc.collect()  # a module and its functions hold each other, even when nothing can run
        self._held |= [resource for resource, builder in self._unfinished.items() if builder()]

    def is_waiting(self) -> bool:
        """Whether the program could still create one."""
        return any(builder() for builder in list(self._unfinished.values()))

    def check(self, is_over: bool, warn: Callable[[str], None]) -> None:
        """`is_over` if no `apply` can run any more, and none was skipped for an unknown value."""
        unfinished, self._unfinished = self._unfinished, {}
        forgotten = []
        for resource in unfinished:
            if resource.last_edit_raised:
                continue
            place, callers = f"{resource.site}  {resource.title}", resource.site.called_from
            if is_over or not (resource in self._held or unfinished[resource]()):
                forgotten.append(f"{place} was never created{callers}")
            else:
                warn(f"{place} is not created, unless an `apply` does that{callers}. {_ADVICE}")
        if forgotten:
            raise UsageError("\n".join([*first_lines(forgotten), _ADVICE]))
