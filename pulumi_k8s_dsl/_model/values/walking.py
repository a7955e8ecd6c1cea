"""The one way through a body or a tree: `walk` reads it, and `mapped` makes a changed copy."""

import marshal
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import Any

from ..base.messages import Path
from .nodes import SCALARS, Layers, Node, Unchecked
from .special import Body, Secret, revealed


def entries_of(values: Any) -> Iterable[tuple[Any, Any]]:
    """Those of a dict by key, or those of a list by index."""
    return values.items() if isinstance(values, dict) else enumerate(values)


def walk(
    value: Any, path: Path = (), skipped: Container[object] = ()
) -> Iterator[tuple[Path, Any]]:
    """`value`, and then all inside it, but not inside what is unchecked.

    So the caller may add to a node that it is given. Values of the `skipped` types are left out.
    """
    yield path, value
    if type(value) is Node:
        value = value.values
    if isinstance(value, dict) or type(value) in (list, tuple):
        for key, item in entries_of(value):
            if type(item) not in skipped:
                yield from walk(item, (*path, key), skipped)
    elif type(value) is Layers:
        for part in value.parts:
            yield from walk(part, path, skipped)
    elif type(value) is Secret:
        yield from walk(value.value, path, skipped)


def mapped(value: Any, change: Callable[[Any], Any], skipped: Container[object] = ()) -> Any:
    """A copy, in which `change` has had each value after all that is inside that value."""
    if type(value) is dict:
        value = _mapped_entries(value, change, skipped)
    elif type(value) is list:
        value = [item if type(item) in skipped else mapped(item, change, skipped) for item in value]
    elif type(value) is Node:
        value = value.with_values(_mapped_entries(value.values, change, skipped))
    elif type(value) is Layers:
        value = Layers(tuple(mapped(part, change, skipped) for part in value.parts))
    elif type(value) in (Secret, Unchecked):
        value = type(value)(mapped(value.value, change, skipped))
    return change(value)


def _mapped_entries(
    entries: Body, change: Callable[[Any], Any], skipped: Container[object]
) -> Body:
    return {
        key: item if type(item) in skipped else mapped(item, change, skipped)
        for key, item in entries.items()
    }


def copied(value: Any) -> Any:
    return mapped(value, lambda same: same, SCALARS)


def packed(value: Any) -> bytes | None:
    """None unless it is plain data. This is much quicker than a walk, and tells True from 1."""
    try:
        return marshal.dumps(value, 2)  # later formats give other bytes for equal values
    except ValueError:
        return None


def found_in(value: Any, *types: type) -> Iterator[tuple[Path, Any]]:
    """The values of just these types, with their paths."""
    skipped = SCALARS.difference(types)
    return (found for found in walk(value, (), skipped) if type(found[1]) in types)


def nodes_in(value: Any) -> Iterator[tuple[Path, Node]]:
    return found_in(value, Node)


def filled(body: Any, values: Mapping[Path, object]) -> Body:
    """With other values at these paths. All that is not on the way to one is shared."""
    result: Body = body.copy()
    copies: dict[Path, Any] = {(): result}
    for path, value in values.items():
        for depth, step in enumerate(path[:-1], start=1):
            if path[:depth] not in copies:
                outer = copies[path[: depth - 1]]
                outer[step] = copies[path[:depth]] = outer[step].copy()
        copies[path[:-1]][path[-1]] = value
    return result


def without_nulls(value: Any) -> Any:
    def change(entries: Any) -> Any:
        if type(entries) is not dict:
            return entries
        return {key: item for key, item in entries.items() if item is not None}

    return mapped(value, change, SCALARS)


def overlaid(below: Any, above: Any) -> Any:
    """Maps are merged by key, and all else is replaced, as with Helm's files of values."""
    if Secret in (type(above), type(below)):
        return Secret(overlaid(revealed(below), revealed(above)))
    if type(below) is dict and type(above) is dict:
        return below | {key: overlaid(below.get(key), value) for key, value in above.items()}
    return above
