"""The parts of a URN."""

from __future__ import annotations

from typing import NamedTuple


def is_urn(text: str) -> bool:
    return len(text.split("::", 3)) == len(Urn._fields)


class Urn(NamedTuple):
    stack: str  # with "urn:pulumi:" before it
    project: str
    types: str  # those of its ancestors and its own, with "$" between them
    name: str  # the logical one, which may have "::" in it

    @classmethod
    def of(cls, text: str) -> Urn:
        return cls(*text.split("::", 3))

    @property
    def token(self) -> str:
        return self.types.rpartition("$")[2]

    @property
    def ancestry(self) -> str:
        return self.types.rpartition("$")[0]

    @property
    def in_any_stack(self) -> str:
        return f"{self.types}::{self.name}"

    def __str__(self) -> str:
        return "::".join(self)


def key_of(urn: str) -> str:
    """How tests and stand-ins name a resource: "Kind/logical-name"."""
    parts = Urn.of(urn)
    return f"{parts.types.rpartition(':')[2]}/{parts.name}"
