"""The objects of a stack, by type, name and namespace."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ..._model.records.record import Place, Record
from ..._model.values.walking import walk
from ..formats.spelling import Choices, Spellings

if TYPE_CHECKING:
    from .links import Link

ByNamespace = Mapping[str | None, Sequence[Record]]


class Stack:
    """A type is "group/Kind". The namespace of a cluster's own objects is "". None is unknown."""

    def __init__(self, objects: Sequence[Record]) -> None:
        self.objects = objects
        self.types: dict[str, dict[str | None, list[Record]]] = {}  # then by namespace
        self.edges: list[tuple[Record, Sequence[Record]]] = []  # the links that hold
        self.wide_edges: list[tuple[Record, int | None]] = []  # see `Picture.wide_links`
        self.unlinked: list[Link] = []  # those with no target here
        self.unselected: list[tuple[Place, Mapping[str, str]]] = []  # selectors that match no pod
        self.keys: dict[tuple[Record, ...], Choices] = {}  # of ConfigMaps and Secrets
        self._named: dict[tuple[str, str | None], dict[str | None, list[Record]]] = {}
        self._spellings: dict[tuple[str, str], Spellings] = {}
        for record in objects:
            self.types.setdefault(record.type, {}).setdefault(record.namespace, []).append(record)
            by_namespace = self._named.setdefault((record.type, record.name), {})
            by_namespace.setdefault(record.namespace, []).append(record)

    def named(self, type_: str, name: str | None) -> ByNamespace:
        return self._named.get((type_, name), {})

    def find(self, type_: str, namespace: str | None, name: str | None) -> Sequence[Record]:
        """With its patches."""
        found = self.named(type_, name)
        return found.get("") or found.get(namespace, ())

    def is_patched(self, record: Record) -> bool:
        return any(
            other.is_partial for other in self.find(record.type, record.namespace, record.name)
        )

    def within(self, namespace: str | None, type_: str) -> Sequence[Record]:
        return self.types.get(type_, {}).get(namespace, ())

    def may_have(self, type_: str, namespace: str, name: str) -> bool:
        """Whether an object whose name or namespace is unknown could be this one."""
        unnamed = self.named(type_, None)
        return None in self.named(type_, name) or any(n in unnamed for n in (None, "", namespace))

    def near(self, type_: str, namespace: str, name: str) -> Iterator[Record]:
        for place in {"", namespace}:
            if (type_, place) not in self._spellings:
                names = (record.name for record in self.within(place, type_) if record.name)
                self._spellings[type_, place] = Spellings(names)
            for other in self._spellings[type_, place].near(name):
                yield from self.find(type_, place, other)

    @cached_property
    def by_logical_name(self) -> dict[tuple[str, str | None, str | None], Record]:
        return {
            (record.type, record.namespace, record.logical_name): record for record in self.objects
        }

    @cached_property
    def left_to_operators(self) -> set[tuple[str | None, str]]:
        """Each text in a custom resource, with its namespace: it may name an object to be made."""
        custom = (record for record in self.objects if record.kind.is_custom)
        return {(o.namespace, v) for o in custom for _, v in walk(o.view) if type(v) is str}
