"""Holds a state while a function's body runs, however often that body is suspended."""

from __future__ import annotations

import functools
import inspect
from collections.abc import AsyncGenerator, Callable, Generator
from contextlib import AbstractContextManager
from typing import Any

Held = AbstractContextManager[None]


def holding(function: Callable[..., Any], start: Callable[[], Held]) -> Callable[..., Any]:
    """`start()` gives each call a context manager, entered again each time that the body runs.

    Between the items of a generator its caller runs, and must not see that state.
    """

    def call(*args: Any, **keywords: Any) -> Any:
        with start():
            return function(*args, **keywords)

    async def coroutine(*args: Any, **keywords: Any) -> Any:
        with start():
            return await function(*args, **keywords)

    def generator(*args: Any, **keywords: Any) -> Generator[Any, Any, Any]:
        body, held = function(*args, **keywords), start()
        resume, value = body.send, None
        while True:
            try:
                with held:
                    item = resume(value)
            except StopIteration as end:
                return end.value
            try:
                resume, value = body.send, (yield item)
            except BaseException as error:
                resume, value = body.throw, error

    async def async_generator(*args: Any, **keywords: Any) -> AsyncGenerator[Any, Any]:
        body, held = function(*args, **keywords), start()
        resume, value = body.asend, None
        while True:
            try:
                with held:
                    item = await resume(value)
            except StopAsyncIteration:
                return
            try:
                resume, value = body.asend, (yield item)
            except BaseException as error:
                resume, value = body.athrow, error

    wrapper: Callable[..., Any] = call
    if inspect.iscoroutinefunction(function):
        wrapper = coroutine
    elif inspect.isgeneratorfunction(function):
        wrapper = generator
    elif inspect.isasyncgenfunction(function):
        wrapper = async_generator
    return functools.wraps(function)(wrapper)
