"""Which of the three places the program runs in: under Pulumi, in a recording, or neither."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import grpc
import pulumi

from . import sdk
from .errors import UsageError, first_lines
from .sites import Site

_POLL_SECONDS = 0.02


class Onlooker:
    """A transformation that is told of each resource, and changes none."""

    def __init__(
        self, notice: Callable[[pulumi.ResourceTransformationArgs], None], skip: int = 0
    ) -> None:
        self._notice = notice
        self._skip = skip

    def __call__(self, args: pulumi.ResourceTransformationArgs) -> None:
        if self._skip:
            self._skip -= 1
        elif args.opts.urn is None:
            self._notice(args)


def is_transformed(own: Sequence[object] | None, parent: object) -> bool:
    """Whether a `transformations` callback will see the inputs of a resource."""
    inherited = sdk.inherited_transformations(
        parent if isinstance(parent, pulumi.Resource) else None
    )
    return not all(isinstance(callback, Onlooker) for callback in [*(own or ()), *inherited])


class Recording:
    """A monitor that wants only manifests, so that registration can be skipped."""

    cluster_scoped: set[str]  # as "group/Kind"

    def can_skip(self) -> bool:
        """Whether nothing is set up to change the resources of the stack."""
        raise NotImplementedError

    def add(
        self, token: str, name: str, manifest: dict[str, Any], options: dict[str, Any], site: Site
    ) -> str:
        """Record a resource, and return its URN."""
        raise NotImplementedError

    def watching_children(self) -> Onlooker:
        """For a skipped resource that is registered after all, and may become a parent."""
        raise NotImplementedError


def current() -> Any:
    """The monitor of the running program, or None."""
    monitor = sdk.current_monitor()
    if monitor is None or pulumi.runtime.get_root_resource() is not None:
        return monitor
    # A worker thread has no root; nor has a notebook that an ended inline program leaked into.
    try:
        monitor.SupportsFeature(sdk.resource_pb2.SupportsFeatureRequest(id="secrets"))
    except grpc.RpcError as error:
        return None if error.code() == grpc.StatusCode.UNAVAILABLE else monitor
    return monitor


def is_deploying() -> bool:
    monitor = sdk.current_monitor()
    return not isinstance(monitor, Recording) and current() is not None


# For each running program, its ConfigMaps and Secrets that have a fixed name.
_CONFIGS: dict[asyncio.AbstractEventLoop, tuple[object, dict[object, Any]]] = {}


def configs() -> dict[object, Any]:
    monitor = current()
    if monitor is None:
        return {}
    for ended in [loop for loop in list(_CONFIGS) if loop.is_closed()]:
        _CONFIGS.pop(ended, None)
    loop = asyncio.get_event_loop()
    if loop not in _CONFIGS or _CONFIGS[loop][0] is not monitor:
        _CONFIGS[loop] = monitor, {}
    return _CONFIGS[loop][1]


class _Watch:
    """The resource builders of one event loop that are neither created nor built yet."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.pending: dict[object, tuple[str, Site, Callable[[], bool]]] = {}
        self.monitor = sdk.current_monitor()
        known = loop.create_future()
        known.set_result(True)
        # The SDK waits for every Output before it ends the run, and fails the run if one raises.
        pulumi.Output(set(), self._until_the_end(loop), known)

    async def _until_the_end(self, loop: asyncio.AbstractEventLoop) -> None:
        try:
            while self.pending and (phase := sdk.program_phase()) == "running":
                await asyncio.sleep(_POLL_SECONDS)
        finally:
            if _WATCHES.get(loop) is self:
                del _WATCHES[loop]
        # After a failure, raising here would hide the program's own error.
        forgotten = [
            f"{site}  {title} was never created{site.called_from}"
            for title, site, given_up in self.pending.values()
            if not given_up()
        ]
        if forgotten and phase == "finished":
            raise UsageError(
                "\n".join(first_lines(forgotten))
                + "\nTo Pulumi, a resource that is not created is one to delete. Put the factory "
                "call itself in `with`, or call .create(); for a value only, call .build()."
            )


_WATCHES: dict[asyncio.AbstractEventLoop, _Watch] = {}


def expect_creation(title: str, site: Site, given_up: Callable[[], bool]) -> Callable[[], None]:
    """Fail the run at its end, unless the returned function was called or `given_up()` holds."""
    if current() is None:
        return lambda: None
    try:
        loop = asyncio.get_event_loop()
    except RuntimeError:  # a worker thread, where the SDK cannot create a resource either
        return lambda: None
    watch = _WATCHES.get(loop)
    if watch is None or watch.monitor is not sdk.current_monitor():
        watch = _WATCHES[loop] = _Watch(loop)
    pending, key = watch.pending, object()
    pending[key] = title, site, given_up

    def settle() -> None:
        pending.pop(key, None)

    return settle
