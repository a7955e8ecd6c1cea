"""Under an engine, notices the end of the program, and runs the checks that belong there."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import Any

import pulumi

from ..._model.base import probes, sdk
from ..._model.base.errors import DslError
from ..sending.calls import Calls
from .guard import Guard

_POLL_SECONDS = 0.01
LONGEST_WAIT_SECONDS = 60  # for what the SDK may not be waiting for itself


def is_failure(error: BaseException | None) -> bool:
    """`sys.exit(0)` is a normal end."""
    return error.code not in (0, None) if isinstance(error, SystemExit) else error is not None


class Ending:
    def __init__(self, guard: Guard, calls: Calls, check: Callable[[], Awaitable[None]]) -> None:
        self._guard, self._calls, self._check_stack = guard, calls, check
        self._task: asyncio.Task[Any] | None = None  # in which the SDK runs the program
        self._is_told = False  # of the end of the program's own code, and need not look for it
        self._is_watching = self._has_news = False
        self._monitor: object = None

    def watch(self) -> None:
        """Call this for each new resource, since an `apply` may declare one after the checks."""
        self._has_news = True
        if self._is_watching:
            return
        try:
            loop = asyncio.get_event_loop()
        except RuntimeError:  # a worker thread
            return
        self._is_watching = True
        if self._task is None:
            if probes.call_after_body(self._after_body) is not False:
                self._is_told = True
                return
            self._task = next(filter(probes.runs_a_program, asyncio.all_tasks(loop)), None)
            self._monitor = probes.monitor()
        sdk.hold_the_run(self._finish_or_raise())

    def is_over(self) -> bool:
        """Under mocks, one stack follows another: that of the module, and that of each test."""
        if self._is_told or self._task:
            return bool(self._task and self._task.done())
        with contextlib.suppress(RuntimeError):  # no loop is running
            if (task := asyncio.current_task()) and probes.runs_a_program(task):
                return True
        return self._monitor not in (None, probes.monitor())  # `set_mocks` was called again

    def _after_body(self, error: BaseException | None) -> None:
        self._task = asyncio.current_task()
        if is_failure(error):  # the stack is not whole, and an error of ours would hide this one
            return
        # After `sys.exit(0)`, older SDKs wait for nothing, not even for the program's resources.
        if error and (refusal := probes.run_now(lambda: self._finish(to_the_last=True))):
            raise refusal from None
        if self._is_watching:
            sdk.hold_the_run(self._finish_or_raise())

    async def _finish_or_raise(self) -> None:
        if refusal := await self._finish():
            raise refusal

    async def _finish(self, to_the_last: bool = False) -> DslError | None:
        try:
            if self._task and not self._is_told and not await self._body_succeeds(self._task):
                return None
            is_idle = False
            while self._has_news:
                # A preview soon has its outputs. An update may wait for minutes on the very fault.
                if pulumi.runtime.is_dry_run() and not await self._are_registered():
                    return None
                self._has_news = False
                await self._check_stack()
                if self._task and (to_the_last or self._guard.is_waiting()):
                    is_idle = await self._are_registered() and await self._becomes_idle(to_the_last)
            self._is_watching = False
            if self._task:
                self._guard.check(is_idle and not pulumi.runtime.is_dry_run(), pulumi.warn)
        except DslError as refusal:
            return refusal
        except Exception as error:  # its text is left out, as it may hold a secret
            probes.switch_off(probes.END_CHECKS, f"they raised {type(error).__name__}")
        return None

    async def _body_succeeds(self, task: asyncio.Task[Any]) -> bool:
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        while (errors := probes.errors_after_body(task)) is False:
            if task.done() or time.monotonic() > deadline:
                probes.switch_off(probes.END_CHECKS, probes.END_NOT_NOTICED)
                return False
            await asyncio.sleep(_POLL_SECONDS)
        return isinstance(errors, list) and not any(map(is_failure, errors))

    async def _are_registered(self) -> bool:
        """This wait needs no bound, since the SDK waits for the same."""
        count = 0
        while count < len(self._calls):
            waiting, count = list(self._calls.values())[count:], len(self._calls)
            urns = (call.urn.future() for call in waiting if call.urn)
            answers = await asyncio.gather(*urns, return_exceptions=True)
            if any(isinstance(answer, BaseException) for answer in answers):
                return False
            await asyncio.sleep(_POLL_SECONDS)  # for any `apply` that declares more
        return True

    async def _becomes_idle(self, to_the_last: bool) -> bool:
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        while to_the_last or self._guard.is_waiting():
            is_idle = probes.is_idle({asyncio.current_task(), self._task})
            if is_idle is not False or self._has_news or time.monotonic() > deadline:
                return bool(is_idle)
            await asyncio.sleep(_POLL_SECONDS)
        return True
