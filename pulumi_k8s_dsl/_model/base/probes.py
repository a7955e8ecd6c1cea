"""Every use of the SDK beyond its public names. tests/base/test_probes.py takes each one away.

A probe looks up its names when it is called. If it fails, what needs it is switched off.
"""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import functools
import importlib
import os
import sys
import traceback
import weakref
from collections.abc import Callable, Coroutine, Iterator, Mapping
from types import FrameType
from typing import Any, ParamSpec, TypeVar, get_origin

import pulumi

from . import sdk
from .errors import RenderError

P = ParamSpec("P")
T = TypeVar("T")

END_CHECKS = "the checks of the whole stack, and that for resources that are never created"
END_NOT_NOTICED = "the end of the program was not noticed"
_SDK_FOLDER = os.path.dirname(pulumi.__file__) + os.sep
_SWITCHED_OFF: weakref.WeakKeyDictionary[object, set[str]] = weakref.WeakKeyDictionary()


def switch_off(what: str, why: str) -> None:
    """Warns once in a run. Not through `warnings`, which a program may turn into errors."""
    root = pulumi.runtime.get_root_resource() or pulumi  # a thread does not see its program's
    runs = [done for run, done in _SWITCHED_OFF.items() if pulumi in (root, run) or run is root]
    if not any(what in done for done in runs):
        _SWITCHED_OFF.setdefault(root, set()).add(what)
        with contextlib.suppress(Exception):  # the engine may have gone
            pulumi.warn(f"pulumi-k8s-dsl switched off {what}: {why} ({sdk.installed('pulumi')})")


def _probe(what: str) -> Callable[[Callable[P, T]], Callable[P, T | None]]:
    """Makes a function give None where it would raise. `what` cannot do without it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T | None]:
        def attempt(*args: P.args, **keywords: P.kwargs) -> T | None:
            try:
                return function(*args, **keywords)
            except Exception:
                switch_off(what, "this release of the SDK works in a new way")
                return None

        return attempt

    return decorate


def _runtime(module: str) -> Any:
    return sys.modules.get(name := f"pulumi.runtime.{module}") or importlib.import_module(name)


@_probe("the search for an engine outside the program's own thread")
def monitor() -> Any:
    """The connection to the engine, or False if there is none."""
    return _runtime("settings").get_monitor() or False


@_probe("the search for an engine outside the program's own thread")
def has_ended(monitor: Any) -> bool:
    """The monitor of an inline program stays behind in the notebook that ran it."""
    import grpc

    try:
        monitor.SupportsFeature(messages("resource").SupportsFeatureRequest(id="secrets"))
    except grpc.RpcError as error:
        return error.code() == grpc.StatusCode.UNAVAILABLE
    return False


def is_mocked() -> bool:
    """Mocks call no transform, and those of older SDKs refuse one."""
    return type(monitor()).__name__ == "MockMonitor"


@_probe("the checks of what transformations could change")
def transformations_of(resource: pulumi.Resource) -> list[Any]:
    """Those that it and its children pass through. The SDK calls one that is added meanwhile."""
    callbacks: list[Any] = vars(resource)["_transformations"]
    callbacks += []  # fails unless it is still a list
    return callbacks


@_probe("policies for the objects of a provider's component, unless it is a chart")
def is_remote(resource: pulumi.Resource) -> bool:
    """Whether a provider makes its children. Only a transformation of the resource can ask."""
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    own = next(frame for frame in frames if frame.f_code is pulumi.Resource.__init__.__code__)
    return own.f_locals["self"] is resource and bool(own.f_locals["remote"])


@_probe("the checks of what transforms could change")
def transforms() -> set[object]:
    """Those that the program gave the engine to call, for one resource or for all."""
    servers = _runtime("_callbacks")._CallbackServicer._servicers
    if ours := monitor():  # older SDKs keep the servers of earlier runs
        servers = [server for server in servers if server._monitor is ours]
    return {transform for server in servers for transform in server._transforms}


@_probe("the clean-up after a notebook's earlier commands")
def forget_earlier_runs() -> None:
    """At its end, an older SDK stops the servers of all runs, and may wait for ever for one."""
    servers = _runtime("_callbacks")._CallbackServicer._servicers
    for server in [server for server in servers if server._monitor is not monitor()]:
        servers.remove(server)


@_probe("the check of objects that are renamed with their parent")
def former_urns(resource: pulumi.Resource) -> list[pulumi.Input[str]]:
    return list(resource._aliases)


@_probe("looking into Outputs before the program has ended")
def run_now(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Runs the event loop from synchronous code, even from code that the loop itself is running."""
    return _runtime("sync_await")._sync_await(work())  # type: ignore[no-any-return]


@_probe("components in a notebook, and its warning about resources of the plain SDK")
def set_root() -> bool:
    """With no engine there is no root resource, and so no place for a transformation."""
    root = sys.modules["pulumi.resource"].DependencyResource("")
    root._transformations = []
    _runtime("settings").ROOT.set(root)
    return True


@_probe(END_CHECKS)
def call_after_body(callback: Callable[[BaseException | None], None]) -> bool:
    """Has `callback` called, with any error, when the program's own code has run to its end.

    Gives False if the caller is not part of that code, but in an `apply` or under mocks.
    """
    program = pulumi.runtime.run_in_stack.__code__
    if all(frame.f_code is not program for frame, _ in traceback.walk_stack(sys._getframe())):
        return False
    root: Any = pulumi.runtime.get_root_resource()
    register_outputs, calls = root.register_outputs, list[object]()

    def register_and_call(*args: Any, **keywords: Any) -> None:
        calls.append(register_outputs(*args, **keywords))
        callback(sys.exc_info()[1])  # the SDK calls this in a `finally`

    def warn_unless_called(_: object) -> None:
        if not calls:
            switch_off(END_CHECKS, END_NOT_NOTICED)

    for task in asyncio.all_tasks():
        if getattr(task.get_coro(), "cr_code", None) is program:
            task.add_done_callback(warn_unless_called)
    root.register_outputs = register_and_call
    return True


@_probe(END_CHECKS)
def runs_a_program(task: asyncio.Task[Any]) -> bool:
    """Whether the SDK runs a program in this task, or one test under mocks."""
    codes = pulumi.runtime.run_in_stack.__code__, _runtime("stack").run_pulumi_func.__code__
    return any(frame.f_code in codes for frame in _sdk_frames(task))


@_probe(END_CHECKS)
def errors_after_body(task: asyncio.Task[Any]) -> list[BaseException] | bool:
    """What the program in this task raised, or False if its own code is still running."""
    frames = list(_sdk_frames(task))
    if _runtime("stack").wait_for_rpcs.__code__ not in [frame.f_code for frame in frames]:
        return False
    return [v for frame in frames for v in frame.f_locals.values() if isinstance(v, BaseException)]


@_probe(END_CHECKS)
def is_idle(but: set[asyncio.Task[Any] | None]) -> bool:
    """Whether the SDK has no other task left, in which it could still run an `apply`."""
    return not any(any(_sdk_frames(task)) for task in asyncio.all_tasks() - but)


def _sdk_frames(task: asyncio.Task[Any]) -> Iterator[FrameType]:
    """Those in the task's chain of awaits."""
    coroutine: Any = task.get_coro()
    while frame := getattr(coroutine, "cr_frame", None):
        if frame.f_code.co_filename.startswith(_SDK_FOLDER):
            yield frame
        coroutine = coroutine.cr_await


def is_in_apply_of_a_secret() -> bool:
    """Whether the nearest `apply` above is that of a secret. If the SDK does not tell, it is."""
    file = pulumi.Output.__init__.__code__.co_filename
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    applies = (frame for frame in frames if frame.f_code.co_filename == file)
    return bool(next((frame.f_locals.get("is_secret", True) for frame in applies), True))


# Only `render` needs the rest, and it cannot do without.


@contextlib.contextmanager
def needed_by_render() -> Iterator[None]:
    try:
        yield
    except (AttributeError, ImportError, LookupError, TypeError, ValueError) as error:
        raise RenderError(
            f"render does not work with {sdk.installed('pulumi')} ({type(error).__name__}: "
            f"{error}); install an older pulumi, or a newer pulumi-k8s-dsl"
        ) from None


@functools.cache
def messages(service: str, suffix: str = "_pb2") -> Any:
    """The classes of one of the protocol's services, such as "resource"."""
    return _runtime(f"proto.{service}{suffix}")


@needed_by_render()
def configure_context(values: Mapping[str, Any]) -> None:
    """Like `pulumi.runtime.configure`, which would also leak its values to every other context."""
    settings = vars(pulumi.runtime.Settings)
    for name in [name for name, setting in settings.items() if hasattr(setting, "fset")]:
        settings[name]._data.set(False)  # only a setting that was None is leaked
    pulumi.runtime.Settings(**values)


def outside_the_stack(construct: Callable[[], T]) -> T:
    """Construct a resource out of reach of the stack's transformations."""
    context = contextvars.copy_context()
    with needed_by_render():
        context.run(_runtime("settings").ROOT.set, None)
    return context.run(construct)


@needed_by_render()
def invoking() -> tuple[object, str]:
    """The owner and the name of what every kind of invoke goes through."""
    assert callable(_runtime("invoke")._invoke)
    return _runtime("invoke"), "_invoke"


@needed_by_render()
def output_fields(cls: object) -> dict[str, tuple[str, Any]] | None:
    """The Python name and the type of each output, by the name that is sent.

    None unless `cls` is a resource or an output type.
    """
    types = sys.modules["pulumi._types"]
    if not isinstance(cls, type) or get_origin(cls):
        return None
    if not (types.is_output_type(cls) or issubclass(cls, pulumi.Resource)):
        return None
    resource_types, names, hints = types.resource_types, types.resource_pulumi_to_py_names(cls), {}
    with contextlib.suppress(AttributeError):  # another thread is still loading a lazy module
        hints = resource_types(cls)
    return {sent: (name, hints.get(sent, Any)) for sent, name in names.items()}


def as_output_type(values: Mapping[str, Any], cls: type) -> Any:
    with needed_by_render():
        translate = _runtime("rpc").translate_output_properties
    return translate(values, lambda name: name, cls)
