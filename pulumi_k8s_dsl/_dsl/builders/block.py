"""What all the blocks of one object share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from typing_extensions import Self

from ..._model.base.call_sites import VALIDATING, Site, call_site
from ..._model.base.errors import DslError, UnknownField, UsageError
from ..._model.base.messages import Path
from ..._model.schema.shapes import Shape
from ..._model.tree.editor import Editor
from ..._model.tree.reader import Reader
from ..._model.values.nodes import Node


class BuilderState:
    """One object under construction."""

    editor = Editor
    is_checked_by_build = True

    def __init__(self, title: str, shape: Shape) -> None:
        self.title = title
        self.shape = shape
        self.checked = VALIDATING.get()
        self.closed: str | None = None  # why
        self.broken: Site | None = None  # the block that raised
        self.last_edit_raised = False

    def finished(self) -> None:
        """Nobody forgot this object: it was entered, built or created, or a block of it raised."""

    def advice(self, path: Path) -> str:
        """How to write it, for one who took the block at `path` for the whole object."""
        return ""

    def readable(self, node: Node) -> Node:
        """As `build()` gives it."""
        return node

    def reader(self) -> Reader:
        return Reader(call_site(self.checked, 1), self.title, self.shape)

    def editing(self, skip: int = 0) -> Reader:
        """The reader of a call that changes the object."""
        self.last_edit_raised = False
        return Reader(call_site(self.checked, 1 + skip), self.title, self.shape, self._edit_raised)

    def _edit_raised(self) -> None:
        self.last_edit_raised = True

    def error(self, path: Path, message: str) -> DslError:
        return self.reader().error(UsageError, path, message)

    def require_whole(self) -> None:
        if self.broken:
            raise self.error((), f"is incomplete, since its block at {self.broken} raised")


class Block:
    """Anything that works in `with`, in a chain and as a bare call."""

    __slots__ = ("_entered", "_path", "_state")
    _entered: Site | None
    _path: Path
    _state: BuilderState

    def _bind(self, state: BuilderState, path: Path) -> None:
        _set(self, "_state", state)
        _set(self, "_path", path)
        _set(self, "_entered", None)

    def _require_open(self) -> None:
        if self._state.closed:
            raise self._state.error(self._path, f"can no longer change: {self._state.closed}")

    def apply(self, fn: Callable[[Self], object], /) -> Self:
        """Call `fn` with this builder, and return the builder."""
        self._require_open()
        try:
            fn(self)
        except BaseException:
            self._break(call_site())
            raise
        return self

    def _break(self, site: Site) -> None:
        self._state.broken = self._state.broken or site
        self._state.finished()

    def __enter__(self) -> Self:
        self._require_open()
        if self._entered:
            raise self._state.error(
                self._path,
                f"this block is already open, since {self._entered}. A call with a value returns "
                "the builder that it was called on; only keywords, or nothing, open a new block",
            )
        _set(self, "_entered", call_site())
        return self

    def __exit__(self, error_class: type[BaseException] | None, *_: object) -> None:
        if error_class and self._entered:
            self._break(self._entered)
        _set(self, "_entered", None)

    def __dir__(self) -> list[str]:
        return [name for name in dir(type(self)) if not name.startswith("_")]

    def _unknown(self, name: str) -> DslError:
        raise NotImplementedError

    def _only_on_the_resource(self, name: str) -> DslError:
        message = f"only the resource's own builder has .{name}, and this is one of its blocks"
        return self._state.reader().error(
            UnknownField, self._path, message + self._state.advice(self._path)
        )

    # Hidden from type checkers, which would take these to mean that any name is fine.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            if self._path and name in ("create", "opts", "resource", "pod"):
                raise self._only_on_the_resource(name)
            raise self._unknown(name)

        def __setattr__(self, name, value):
            if not hasattr(type(self), name):
                raise self._unknown(name)
            message = f"fields are called, not assigned: write .{name}(...)"
            raise self._state.error(self._path, message)


_set = object.__setattr__
