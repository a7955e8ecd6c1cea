"""Puts the recorder between a program and the SDK's functions that pass on unknown values.

The hooks are there only while a program is recorded, and leave any other run as it is.
"""

from __future__ import annotations

import functools
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any

import pulumi

from ..._model.base import probes
from ..._model.base.call_sites import call_site, is_library_file, is_users_file, location
from .outside import Outside
from .placeholder import Placeholder

OUTSIDE: ContextVar[Outside | None] = ContextVar("outside", default=None)
IN_APPLY = (
    "_pulumi_k8s_dsl_in_apply"  # an attribute of an error: its traceback, and if it is secret
)
_SECRET_SETTINGS = [
    f"{verb}_secret_{form}"
    for verb in ("get", "require")
    for form in ("bool", "float", "int", "object")
]
_LOCK = threading.Lock()
_RUNS: list[object] = []
_UNDO = ExitStack()


@contextmanager
def hooked() -> Iterator[None]:
    hooks: list[tuple[object, str, Callable[..., Any]]] = [
        (pulumi.Output, "apply", _apply),
        (*probes.invoking(), _invoke),
        (pulumi.StackReference, "get_output", _output),
        (pulumi.StackReference, "require_output", _output),
        (pulumi.StackReference, "get_output_details", _output),
        *((pulumi.Config, name, _secret_setting) for name in _SECRET_SETTINGS),
    ]
    with _LOCK:
        for owner, name, hook in () if _RUNS else hooks:
            original = getattr(owner, name)
            _UNDO.callback(setattr, owner, name, original)
            setattr(owner, name, _under_a_recorder(hook, original))
        _RUNS.append(hooks)
    try:
        yield
    finally:
        with _LOCK:
            _RUNS.pop()
            if not _RUNS:
                _UNDO.close()


def _under_a_recorder(hook: Callable[..., Any], original: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(original)
    def call(*arguments: Any, **keywords: Any) -> Any:
        if (outside := OUTSIDE.get()) is None:
            return original(*arguments, **keywords)
        return hook(outside, original, *arguments, **keywords)

    return call


def _apply(
    outside: Outside, original: Any, output: object, func: Any, run_with_unknowns: bool = False
) -> Any:
    caller = sys._getframe(2)
    # Each module of a provider's SDK has `_utilities`, even if it is not installed beside Pulumi.
    if is_library_file(caller.f_code.co_filename) or "_utilities" in caller.f_globals:
        function: Callable[[Any], Any] = functools.partial(outside.applies.of_a_library, func)
    else:
        function = outside.applies.of_the_program(func, call_site())

    def call(value: Any) -> Any:
        try:
            return function(value)
        except Exception as error:  # a future that is awaited twice loses the traceback
            vars(error).setdefault(
                IN_APPLY, (error.__traceback__, probes.is_in_apply_of_a_secret())
            )
            raise

    return original(output, call, run_with_unknowns)


def _invoke(
    outside: Outside, original: Any, token: str, props: Any, opts: Any, typ: Any, **more: Any
) -> Any:
    if token.startswith(("kubernetes:", "pulumi:")):  # the monitor answers these itself
        return original(token, props, opts, typ, **more)
    invoked = original(token, props, opts, None, **more)

    async def answered() -> Any:
        result = await invoked
        result.value, result.is_known = outside.result(token, result.value, typ), True
        return result

    return answered()


def _output(outside: Outside, original: Any, reference: pulumi.StackReference, name: Any) -> Any:
    """The SDK's own method is asked, about a reference that has that output."""
    twin = object.__new__(type(reference))
    vars(twin).update(vars(reference))
    twin.outputs = pulumi.Output.all(reference.urn, reference.outputs, name).apply(
        lambda given: outside.with_output(*given)
    )
    return original(twin, name)


def _secret_setting(
    _: Outside, original: Any, config: pulumi.Config, key: str, *arguments: Any, **keywords: Any
) -> Any:
    if type(value := config.get(key)) is Placeholder:
        return pulumi.Output.secret(value)
    return original(config, key, *arguments, **keywords)


def place_of_error(error: BaseException) -> str:
    """The last line of the user's own code that it went through, if there is one."""
    trace = vars(error).get(IN_APPLY, [error.__traceback__])[0]
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)]
    return next((location(*place) for place in reversed(places) if is_users_file(place[0])), "")
