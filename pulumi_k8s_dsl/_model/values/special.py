"""The values that a body holds besides plain ones. No text of the user's can be taken for one."""

from __future__ import annotations

import enum
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

Body = dict[str, Any]


@dataclass(frozen=True)
class Secret:
    """It compares by its value, which may be an `Unknown`, and it never shows that value."""

    value: Any

    def __repr__(self) -> str:
        return "[secret]"


def revealed(value: Any) -> Any:
    return revealed(value.value) if type(value) is Secret else value


class Cause(enum.Enum):
    OUTPUT = "the SDK has no value for an Output"
    ASSIGNED = "the cluster assigns it to an object of the program"
    SUFFIX = "Pulumi adds it to the logical name of an object"
    COMPUTED = "a provider computes it for another resource of the program"
    READ = "it is read from elsewhere, or follows from something that is"
    CONFIG = "only the stack's secrets provider can read this setting"
    MASKED = "a secret was kept from Helm, or from a rendered file"
    RANDOM = "a chart makes another one each time"
    OUTSIDE = "the program does not decide it"


# Two such values cannot be told to be the same.
NO_ORIGIN = frozenset({Cause.OUTPUT, Cause.MASKED, Cause.OUTSIDE})


class Source(NamedTuple):
    """Where an unknown value comes from."""

    cause: Cause = Cause.OUTPUT
    name: str = ""  # of a resource, by its URN without stack and project, a function or a setting
    detail: str = ""  # which output it is
    digest: str = ""  # of what else it depends on, such as arguments or ciphertext. Never shown

    def __str__(self) -> str:
        if self.cause is Cause.SUFFIX:
            return "-[suffix]"
        return str(Secret(None)) if self.cause is Cause.MASKED else "[unknown]"


@dataclass(frozen=True)
class Unknown:
    """A value that only a deployment knows. If it is text, its known parts are kept."""

    parts: tuple[str | Source, ...] = (Source(),)

    @staticmethod
    def of(cause: Cause, name: str = "", detail: str = "") -> Unknown:
        return Unknown((Source(cause, name, detail),))

    @property
    def causes(self) -> set[Cause]:
        return {part.cause for part in self.parts if isinstance(part, Source)}

    def is_only(self, cause: Cause) -> bool:
        """With no known text around it."""
        return len(self.parts) == 1 and self.causes == {cause}

    def text(self, show: Callable[[Source], str] = str) -> str:
        return "".join(show(part) if isinstance(part, Source) else part for part in self.parts)

    __str__ = text


class Asset:
    """An asset, an archive or a resource among the inputs of a chart or of another provider."""

    def __init__(self, fields: dict[str, Any], signature: str, is_file: bool) -> None:
        self.fields = fields  # those of a file are its `path`, its `text` and its `uri`
        self.signature, self.is_file = signature, is_file

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and vars(self) == vars(other)
