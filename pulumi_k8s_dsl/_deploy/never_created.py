"""Fails a program that started a resource, and never created it."""

import asyncio
from typing import Protocol

from .._base import sdk
from .._base.call_sites import Site
from .._base.errors import UsageError
from .._base.messages import first_lines

POLL_SECONDS = 0.02


class Started(Protocol):
    title: str
    site: Site
    last_edit_raised: bool  # so the program gave it up, if it went on


class Guard:
    def __init__(self, is_on: bool) -> None:
        self._is_on = is_on
        self._is_watching = False
        self._unfinished: dict[Started, None] = {}

    def started(self, resource: Started) -> None:
        if not self._is_on:
            return
        if not self._is_watching:
            try:
                asyncio.get_event_loop()
            except RuntimeError:  # a worker thread
                return
            self._is_watching = True
            sdk.before_the_end(self._until_the_end())
        self._unfinished[resource] = None

    def finished(self, resource: Started) -> None:
        """It was entered, built or created."""
        self._unfinished.pop(resource, None)

    async def _until_the_end(self) -> None:
        try:
            while self._unfinished and (phase := sdk.program_phase()) in ("running", "waiting"):
                await asyncio.sleep(POLL_SECONDS)
        finally:
            unfinished, self._unfinished, self._is_watching = self._unfinished, {}, False
        forgotten = [
            f"{resource.site}  {resource.title} was never created{resource.site.called_from}"
            for resource in unfinished
            if not resource.last_edit_raised
        ]
        # After a failure, raising here would hide the program's own error.
        if forgotten and phase == "finished":
            raise UsageError(
                "\n".join(first_lines(forgotten))
                + "\nTo Pulumi, a resource that is not created is one to delete. Put the factory "
                "call itself in `with`, or call .create(); for a value only, call .build()."
            )
