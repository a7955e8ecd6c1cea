"""What the scopes around an object ask for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, NamedTuple

from ..base.call_sites import Site
from ..base.errors import UnknownField
from ..schema.kinds import is_copy_of, kind_of
from ..schema.shapes import Kind, Shape
from ..tree.editor import Assignment
from .findings import CERTAIN, ERROR, NOT_JUDGED, Finding


class TypedFunction(NamedTuple):
    """A house rule, a default or an edit. It is for the blocks of its parameter's type."""

    function: object  # the user's
    call: Callable[..., Any]  # see `_dsl/scopes/typed_functions.py`
    name: str
    classes: tuple[type[Any], ...]  # several, if the parameter is a union

    def class_for(self, shape: Shape) -> type[Any] | None:
        for cls in self.classes:
            wanted, like = cls._shape.base, shape.like
            if shape.base is wanted:
                return cls
            # A container among a chart's values is reached later, in the chart's object.
            if not shape.is_values and (like is wanted if like else is_copy_of(shape, wanted)):
                return cls
        return None


class Policy(NamedTuple):
    """What the policies among the scopes ask of the objects that no builder makes."""

    reach: Callable[..., Any]  # see `_dsl/scopes/reach.py`
    metadata: tuple[tuple[Assignment, Site], ...] = ()
    defaults: tuple[TypedFunction, ...] = ()
    edits: tuple[TypedFunction, ...] = ()
    rules: tuple[TypedFunction, ...] = ()

    @property
    def changes_objects(self) -> bool:
        return bool(self.metadata or self.defaults or self.edits)


class Settings(NamedTuple):
    metadata: tuple[tuple[Assignment, Site], ...] = ()  # outermost first
    defaults: tuple[TypedFunction, ...] = ()
    edits: tuple[TypedFunction, ...] = ()  # in the order in which they run
    rules: tuple[TypedFunction, ...] = ()
    policy: Policy | None = None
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

    def without_changes(self) -> Settings:
        """For an object that has had its defaults and its edits."""
        return self._replace(metadata=(), defaults=(), edits=())

    def only_policy(self) -> Settings:
        """For the objects that only a policy reaches."""
        assert self.policy
        parts: dict[str, Any] = dict(zip(Policy._fields[1:], self.policy[1:], strict=True))
        return self.only_checks()._replace(policy=self.policy, **parts)


def is_error(finding: Finding, settings: Settings) -> bool:
    """What is certain to fail is one. So is a guess, under `strict`."""
    if finding.rule == NOT_JUDGED:  # or a new stack could never pass its preview
        return False
    # The provider drops a field that it does not know, and deploys the rest.
    is_certain = finding.severity in (ERROR, CERTAIN) and finding.rule != UnknownField._rule
    return is_certain or settings.strict


def kind_for(api_version: str, name: str, is_patch: bool, settings: Settings) -> Kind:
    """A generated kind is known if one of the policy's functions is for a type of its module."""
    kind = kind_of(api_version, name, is_patch)
    functions = settings.defaults + settings.edits + settings.rules if kind.is_untyped else ()
    for catalog in (cls._shape.catalog for function in functions for cls in function.classes):
        for other in map(catalog.kind, catalog.facts["kinds"] if catalog.sdk is None else ()):
            is_same = other.shape.fixed == {"apiVersion": api_version, "kind": name}
            if is_same and other.role == kind.role:
                kind = other
    return kind


CURRENT: ContextVar[Settings] = ContextVar("scope", default=Settings())  # noqa: B039 (immutable)
