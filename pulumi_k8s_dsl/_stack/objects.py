"""An object, as the checks of a whole stack see it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .._base.errors import Problem
from .._base.messages import Path
from .._rules.lookup import OPAQUE, Tree
from .._schema.shapes import Kind
from .origins import InFile, Origin

SILENCE = "pulumi-k8s-dsl/silence"  # an annotation


class Checking(NamedTuple):
    """How a scope wants its resources checked."""

    is_on: bool = True
    silenced: frozenset[str] = frozenset()
    strict: bool = False
    kubernetes: int | None = None  # the minor version of the target cluster

    def with_annotation(self, text: object) -> Checking:
        ids = text.replace(",", " ").split() if type(text) is str else ()
        return self._replace(silenced=self.silenced.union(ids)) if ids else self


def seen(tree: Any, *path: Any) -> Any:
    """The value at `path`: None if it is not set, and OPAQUE if it is not known."""
    for step in path:
        if tree is None or tree is OPAQUE:
            break
        tree = tree[step] if type(tree) is list else tree.get(step)
    return tree


@dataclass(eq=False)
class StackObject:
    kind: Kind
    view: Tree  # its manifest, in which each value has its field's type or is OPAQUE
    title: str
    origin: Origin
    namespaced: bool
    logical_name: str | None = None
    is_named: bool = True  # if not, the view has the logical name in place of one
    gets_suffix: bool = False
    provider: object = None
    is_partial: bool = False  # a patch, or an object that was only read
    ignore_changes: Sequence[str] = ()
    checking: Checking = Checking()  # noqa: RUF009 (immutable)
    problems: Sequence[Problem] = ()  # those that it has on its own

    def __post_init__(self) -> None:
        self.kind_name: str = self.view["kind"]
        self.type = f"{self.view['apiVersion'].rpartition('/')[0]}/{self.kind_name}"
        name, namespace = (seen(self.view, "metadata", key) for key in ("name", "namespace"))
        # None is a value that only a deployment knows.
        self.name: str | None = None if name is OPAQUE else name or ""
        self.namespace: str | None = None if namespace is OPAQUE else namespace or "default"
        self.has_namespace = namespace is not None
        if not self.namespaced:
            self.namespace = ""
        # Files in different folders are often alternatives, such as one for each environment.
        self.folder = (
            os.path.dirname(self.origin.document.source)
            if isinstance(self.origin, InFile)
            else None
        )
        self.number = 0  # its place in the stack

    def ignores(self, dotted: str) -> bool:
        """Whether Pulumi leaves that field to others, once the object exists."""
        return any(
            path == "*" or f"{dotted}.".startswith(f"{path}.") for path in self.ignore_changes
        )

    def mentions(self, path: Path, *words: str) -> bool:
        """Whether the metadata below `path` has a key with one of these words."""
        maps = (seen(self.view, *path, "metadata", field) for field in ("labels", "annotations"))
        return any(word in key for m in maps if type(m) is dict for key in m for word in words)

    def silences(self, rule: str) -> bool:
        annotation = seen(self.view, "metadata", "annotations", SILENCE)
        return rule in self.checking.with_annotation(annotation).silenced


class Place(NamedTuple):
    owner: StackObject
    path: Path = ()

    @property
    def location(self) -> str:
        return self.owner.origin.problem("", self.path, "").location

    def __str__(self) -> str:
        return f"{self.owner.title} ({self.location})"


class Fault(NamedTuple):
    """What a check of the stack reports. `other` is the evidence."""

    rule: str
    place: Place
    other: Place
    message: str
