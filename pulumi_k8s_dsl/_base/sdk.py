"""Every use of a name that the Pulumi SDK does not export. tests/base/test_sdk.py watches each."""

from __future__ import annotations

import asyncio
import contextvars
import os
import threading
from collections.abc import Awaitable, Callable, Iterator, Mapping
from types import FrameType
from typing import Any, Literal, NamedTuple, TypeVar

import pulumi
from pulumi import _types
from pulumi.output import _OutputData
from pulumi.runtime import rpc, settings, sync_await
from pulumi.runtime.proto import callback_pb2 as callback_pb2
from pulumi.runtime.proto import callback_pb2_grpc as callback_pb2_grpc
from pulumi.runtime.proto import engine_pb2 as engine_pb2
from pulumi.runtime.proto import provider_pb2 as provider_pb2
from pulumi.runtime.proto import resource_pb2 as resource_pb2
from pulumi.runtime.rpc_manager import RPCManager

T = TypeVar("T")

UNKNOWN = rpc.UNKNOWN
SIGNATURE_KEY = rpc._special_sig_key
SECRET_SIGNATURE = rpc._special_secret_sig
ASSET_SIGNATURES = (rpc._special_asset_sig, rpc._special_archive_sig)
OUTPUT_AS_TEXT = "Calling __str__ on an Output[T] is not supported"
# In a recording, text that only a deployment knows. Unlike the SDK's own unknown, it leaves the
# known fields beside it readable through `apply`.
STAND_IN = f"[unknown {UNKNOWN[:8]}]"

_SDK_FOLDER = os.path.dirname(pulumi.__file__) + os.sep
_SETTLING_TURNS = 200


class Verbatim(str):
    """A key that the SDK sends as it is, since it matches no Python name of a field."""

    __slots__ = ()

    def __hash__(self) -> int:
        return ~str.__hash__(self)


def current_monitor() -> Any:
    return settings.get_monitor()


def input_type_values(value: object) -> dict[str, Any] | None:
    """The set fields of one of the SDK's `...Args`, by the names that it sends."""
    return _types.input_type_to_dict(value) if _types.is_input_type(type(value)) else None


def input_type_names(cls: type) -> dict[str, str]:
    """The name that the SDK sends for each Python name of one of its `...Args`."""
    return _types.input_type_py_to_pulumi_names(cls)


def inherited_transformations(parent: pulumi.Resource | None) -> list[Any]:
    """The `transformations` callbacks that a child of `parent` will be passed through."""
    parent = parent or pulumi.runtime.get_root_resource()
    return list(parent._transformations or ()) if parent else []


def former_urns(resource: pulumi.Resource) -> list[pulumi.Input[str]]:
    """What the resource's own aliases say that it was called."""
    return resource._aliases


def outside_the_stack(construct: Callable[[], T]) -> T:
    """Construct a resource out of reach of the stack's transformations."""
    context = contextvars.copy_context()
    context.run(settings.ROOT.set, None)
    return context.run(construct)


def configure_context(values: Mapping[str, object]) -> None:
    """Like `pulumi.runtime.configure`, which would also leak its values to every other context."""
    fresh = {
        "rpc_manager": RPCManager(),  # type: ignore[no-untyped-call]
        "outputs": set(),
        "lock": threading.Lock(),
        "monitor_features": set(),
        "package_refs": {},
        "base_providers_by_ref": {},
        "legacy_apply_enabled": False,
        "callbacks": None,
    }
    for name, value in {**fresh, **values}.items():
        vars(settings.Settings)[name]._data.set(value)


class Resolved(NamedTuple):
    value: Any
    secret: bool


async def resolved(output: pulumi.Output[Any]) -> Resolved:
    """With what is known of a value that is partly unknown."""
    data = await output._data
    return Resolved(data.value, data.is_secret)


def with_dependencies(
    output: pulumi.Output[T], resources: set[pulumi.Resource] | Awaitable[set[pulumi.Resource]]
) -> pulumi.Output[T]:
    """The same value, for which the engine is told of just these resources."""

    async def changed() -> _OutputData[T]:
        given = resources if isinstance(resources, set) else await resources
        data = await output._data
        return _OutputData(given, data.value, data.is_known, data.is_secret)

    return pulumi.Output._from_data(changed())


def peek(output: pulumi.Output[Any]) -> Resolved | None:
    """An Output's value, if getting it takes only turns of the event loop and no waiting."""
    data = output._data
    loop = data.get_loop()
    running = asyncio._get_running_loop()

    async def settle() -> None:
        for _ in range(_SETTLING_TURNS):
            if not data.done():
                await asyncio.sleep(0)

    if not data.done() and running is loop:
        sync_await._sync_await(settle())
    elif not data.done() and running is None and not (loop.is_running() or loop.is_closed()):
        loop.run_until_complete(settle())
    if not data.done() or not data.result().is_known:
        return None
    return Resolved(data.result().value, data.result().is_secret)


def program_phase() -> Literal["running", "failed", "finished"]:
    """How far the program on this loop is, not counting the task that asks.

    The SDK has no hook for the end of a program, so this reads where its tasks are waiting.
    """
    stacks = [
        {frame.f_code.co_name: frame for frame in _awaiting(task)}
        for task in asyncio.all_tasks() - {asyncio.current_task()}
    ]
    draining = [stack for stack in stacks if "wait_for_rpcs" in stack]
    runners = [stack["run_pulumi_func"] for stack in draining if "run_pulumi_func" in stack]
    if any(runner.f_locals["ex"] is not None for runner in runners):
        return "failed"
    busy = any(stack and "wait_for_rpcs" not in stack for stack in stacks)
    return "finished" if draining and not busy else "running"


def _awaiting(task: asyncio.Task[Any]) -> Iterator[FrameType]:
    """The SDK's frames in a task's chain of awaits."""
    coroutine: Any = task.get_coro()
    while frame := getattr(coroutine, "cr_frame", None):
        if frame.f_code.co_filename.startswith(_SDK_FOLDER):
            yield frame
        coroutine = coroutine.cr_await
