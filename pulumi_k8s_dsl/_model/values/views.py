"""How rules read an object. They never get a value that only a deployment knows."""

from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from typing import Any, NoReturn

from ..base.messages import Path

Tree = dict[str, Any]


# While a house rule runs, this gets an item each time that the rule meets an opaque value.
MET: ContextVar[list[None] | None] = ContextVar("met", default=None)


def note_opaque() -> None:
    if (met := MET.get()) is not None:
        met.append(None)


class Undecided(Exception):
    """A rule touched a value that it may not judge, so the rest of that rule is skipped."""

    def __init__(self) -> None:
        note_opaque()


class Opaque:
    """Stands for an Output, a reference or an unchecked value. Any use raises Undecided."""

    def _refuse(self, *_: object) -> NoReturn:
        raise Undecided

    __bool__ = __len__ = __iter__ = __contains__ = __getitem__ = __getattr__ = _refuse
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _refuse
    __str__ = __format__ = __int__ = __add__ = __radd__ = _refuse


OPAQUE: Any = Opaque()


def at(tree: Any, *path: str | int) -> Any:
    """The value at `path`, or None. If it is opaque, the calling rule ends here."""
    for step in path:
        if tree is None or tree is OPAQUE:
            break
        tree = tree[step] if isinstance(step, int) else tree.get(step)
    if tree is OPAQUE:
        raise Undecided
    return tree


def entries(tree: Any, *path: str) -> Iterator[tuple[Path, Any]]:
    """The known values at `path`, with their own paths. "*" is every item of a list or a map."""
    if path and path[0] != "*" and path[0] not in tree:  # the usual case
        return iter(())
    found: list[tuple[Path, Any]] = [((), tree)]
    for step in path:
        below: list[tuple[Path, Any]] = []
        pairs: Iterable[tuple[Any, Any]]
        for where, value in found:
            if step == "*":
                pairs = enumerate(value) if isinstance(value, list) else value.items()
            else:
                pairs = [(step, value[step])] if step in value else []
            for key, item in pairs:
                if item is OPAQUE:
                    note_opaque()
                else:
                    below.append(((*where, key), item))
        found = below
        if not found:
            break
    return iter(found)


def has(tree: Any, *path: str) -> bool:
    """Whether the server would see a value there. An empty object and 0 are values."""
    value = at(tree, *path)
    return value is not None and value is not False and value not in ("", [])


def value_at(value: Any, *path: str | int) -> Any:
    """In a view or in a body. None if it is not there, and OPAQUE if that is not known."""
    for step in path:
        if value is OPAQUE:
            break
        if type(value) is dict or isinstance(value, Mapping):
            value = value.get(step)
        elif type(value) is list and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    if value is OPAQUE:
        note_opaque()
    return value
