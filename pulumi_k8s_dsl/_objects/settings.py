"""What the scopes around an object ask for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from .._base.call_sites import Site
from .._schema.kinds import is_copy_of
from .._schema.shapes import Shape
from .._tree.edits import Change


class TypedFunction(NamedTuple):
    """A house rule or a default. It is for the blocks that have the type of its parameter."""

    call: Callable[[Any], Any]  # a rule takes a node; a default takes a class, and gives a node
    name: str
    classes: tuple[type[Any], ...]  # several, if the parameter is a union

    def class_for(self, shape: Shape) -> type[Any] | None:
        for cls in self.classes:
            wanted, like = cls._shape.base, shape.like
            if shape.base is wanted or (like is wanted if like else is_copy_of(shape, wanted)):
                return cls
        return None


class Settings(NamedTuple):
    metadata: tuple[tuple[Change, Site], ...] = ()  # outermost first
    defaults: tuple[TypedFunction, ...] = ()
    rules: tuple[TypedFunction, ...] = ()
    options: Mapping[str, Any] = {}
    exact_names: bool = False
    restart_on_change: bool = False
    validate: bool = True
    strict: bool = False
    kubernetes: int | None = None  # the minor version of the target cluster
    silenced: frozenset[str] = frozenset()
    outer: Settings | None = None

    def only_checks(self) -> Settings:
        """For the objects that a scope does not change, such as those of a chart."""
        return Settings(
            validate=self.validate,
            strict=self.strict,
            kubernetes=self.kubernetes,
            silenced=self.silenced,
        )
