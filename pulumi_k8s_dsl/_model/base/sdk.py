"""Helpers that need only the SDK's public names. See also `probes.py`."""

from __future__ import annotations

import asyncio
import functools
import json
from collections.abc import Awaitable, Sequence
from typing import Any, NamedTuple, TypeVar

import pulumi

T = TypeVar("T")

OUTPUT_AS_TEXT = "Calling __str__ on an Output[T] is not supported"
SETTLING_TURNS = 200  # of the event loop, for a chain of Outputs that wait for no resource


class Verbatim(str):
    """A key that the SDK sends as it is, since it matches no Python name of a field."""

    __slots__ = ()

    def __hash__(self) -> int:
        return ~str.__hash__(self)


@functools.cache
def installed(package: str) -> str:
    """Its name and its version, for a message."""
    import importlib.metadata

    return f"{package} {importlib.metadata.version(package)}"


def input_type_values(value: object) -> dict[str, Any] | None:
    """The set fields of one of the SDK's `...Args`, by the names that it sends."""
    given = {name: v for name, v in getattr(value, "__dict__", {}).items() if v is not None}
    names = sent_names(type(value), tuple(given))  # type: ignore[arg-type]
    return None if names is None else {sent: given[name] for name, sent in names.items()}


@functools.lru_cache(maxsize=4096)
def sent_names(cls: type[object], names: tuple[str, ...]) -> dict[str, str] | None:
    """The SDK shows them only in JSON, so this writes an `...Args` whose values are its names."""
    try:
        sample = object.__new__(cls)
        vars(sample).update(zip(names, names, strict=True))
        written = json.loads(pulumi.runtime.to_json(sample))
        return {names[names.index(name)]: sent for sent, name in written.items()}
    except (AttributeError, TypeError, ValueError):  # it is no input type
        return None


class Resolved(NamedTuple):
    value: Any  # with what is known of a value that is partly unknown
    is_secret: bool
    is_known: bool


async def resolved(output: pulumi.Output[Any]) -> Resolved:
    value = await output.future(with_unknowns=True)
    return Resolved(value, await output.is_secret(), await output.is_known())


async def settled(outputs: Sequence[pulumi.Output[Any]], turns: int = 10) -> list[Resolved | None]:
    """Each Output, if it resolves within so many turns of the event loop. Nothing is waited for."""
    # They are never cancelled, since that would cancel the Outputs.
    tasks = [asyncio.ensure_future(resolved(output)) for output in outputs]
    for _ in range(turns):
        if not all(task.done() for task in tasks):
            await asyncio.sleep(0)
    return [
        t.result() if t.done() and not (t.cancelled() or t.exception()) else None for t in tasks
    ]


def with_dependencies(
    output: pulumi.Output[T],
    resources: set[pulumi.Resource] | Awaitable[set[pulumi.Resource]],
    cls: type[pulumi.Output[Any]] = pulumi.Output,
) -> pulumi.Output[Any]:
    """The same value, for which the engine is told of just these resources."""
    parts = output.future(with_unknowns=True), output.is_known(), output.is_secret()
    value, is_known, is_secret = (asyncio.ensure_future(part) for part in parts)
    return cls(resources, value, is_known, is_secret)  # type: ignore[arg-type]


def hold_the_run(work: Awaitable[object]) -> None:
    """The SDK waits for every Output before it ends the run, and fails the run if one raises."""
    is_known = asyncio.get_event_loop().create_future()
    is_known.set_result(False)
    pulumi.Output(set(), work, is_known)
