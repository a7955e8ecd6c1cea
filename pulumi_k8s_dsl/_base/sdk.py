"""Every use of a name that the Pulumi SDK does not export. tests/base/test_sdk.py watches each."""

from __future__ import annotations

import asyncio
import contextvars
import gc
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping
from types import FrameType
from typing import Any, Literal, NamedTuple, TypeVar

import pulumi
from pulumi import _types
from pulumi.output import _OutputData
from pulumi.runtime import rpc, settings, stack, sync_await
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
OUTPUT_SIGNATURE = rpc._special_output_value_sig
ASSET_SIGNATURES = (rpc._special_asset_sig, rpc._special_archive_sig)
OUTPUT_AS_TEXT = "Calling __str__ on an Output[T] is not supported"
# In a recording, text that only a deployment knows. Unlike the SDK's own unknown, it leaves the
# known fields beside it readable through `apply`.
STAND_IN = f"[unknown {UNKNOWN[:8]}]"

_SDK_FOLDER = os.path.dirname(pulumi.__file__) + os.sep
_SETTLING_TURNS = 200
# By code rather than by name: if the SDK renames one, this fails at once and nothing waits forever.
_RUN, _DRAIN = stack.run_pulumi_func.__code__, stack.wait_for_rpcs.__code__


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


def recast(output: pulumi.Output[Any], cls: type[T]) -> T:
    """The same Output, as an instance of a subclass."""
    same = object.__new__(cls)
    vars(same)["_data"] = output._data
    return same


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
    return settled(output) if data.done() and data.result().is_known else None


def settled(output: pulumi.Output[Any]) -> Resolved | None:
    """What is known of an Output's value at this moment."""
    data = output._data
    if not data.done() or data.cancelled() or data.exception():
        return None
    found = data.result()
    is_partly_known = isinstance(found.value, dict | list)
    return Resolved(found.value, found.is_secret) if found.is_known or is_partly_known else None


def all_resources() -> list[pulumi.CustomResource]:
    """Those of the program on this loop, made by builders or not. The SDK keeps no list of them."""
    classes, loop = [pulumi.CustomResource], asyncio.get_running_loop()
    for cls in classes:
        classes += cls.__subclasses__()
    wanted = set(classes)
    found = [one for one in gc.get_objects() if type(one) in wanted and "urn" in vars(one)]
    return [one for one in found if one.urn._data.get_loop() is loop and "_type" in vars(one)]


def has_callbacks() -> bool:
    """Whether the program gave the engine a function to call, such as one of `transforms`."""
    return settings.SETTINGS.callbacks is not None


def is_mocked() -> bool:
    return isinstance(current_monitor(), pulumi.runtime.mocks.MockMonitor)


def before_the_end(work: Coroutine[Any, Any, None]) -> None:
    """The SDK waits for every Output before it ends the run, and fails it if one raises."""
    known = asyncio.get_event_loop().create_future()
    known.set_result(True)
    pulumi.Output(set(), work, known)


def program_phase() -> Literal["running", "waiting", "failed", "finished"]:
    """How far the program on this loop is. It is "waiting" for resources once its body has ended.

    The SDK has no hook for the end of a program, so this reads where its tasks are waiting.
    """
    stacks = [
        {frame.f_code: frame for frame in _awaiting(task)}
        for task in asyncio.all_tasks() - {asyncio.current_task()}
    ]
    draining = [frames for frames in stacks if _DRAIN in frames]
    runners = [frames[_RUN] for frames in draining if _RUN in frames]
    if any(runner.f_locals["ex"] is not None for runner in runners):
        return "failed"
    busy = any(frames and _DRAIN not in frames for frames in stacks)
    return "running" if not draining else "waiting" if busy else "finished"


def _awaiting(task: asyncio.Task[Any]) -> Iterator[FrameType]:
    """The SDK's frames in a task's chain of awaits."""
    coroutine: Any = task.get_coro()
    while frame := getattr(coroutine, "cr_frame", None):
        if frame.f_code.co_filename.startswith(_SDK_FOLDER):
            yield frame
        coroutine = coroutine.cr_await
