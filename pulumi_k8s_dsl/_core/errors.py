"""What the library raises and warns about."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import pulumi


class DslError(pulumi.RunError):
    """The base of every error. Pulumi prints these as a message, with no traceback."""


class UnknownField(DslError, AttributeError):
    """A method, keyword or dict key that the object does not have."""


class WrongType(DslError, TypeError):
    """A value of a type that the field does not take."""


class InvalidValue(DslError, ValueError):
    """A value that cannot be sent or shown as it is."""


class UsageError(DslError, RuntimeError):
    """A builder used at the wrong moment of its life."""


class RenderError(DslError):
    """A program that could not be turned into manifests."""


class Problem(NamedTuple):
    """One fault in an object."""

    location: str
    path: str
    message: str

    def __str__(self) -> str:
        return f"{self.location}  {self.path}{': ' if self.path else ''}{self.message}"


class InvalidResource(DslError, ValueError):
    """An object that the API server would refuse, with all of its problems."""

    def __init__(self, title: str, problems: Sequence[Problem]) -> None:
        super().__init__(title, problems)
        self.title = title
        self.problems = tuple(problems)

    def __str__(self) -> str:
        count = len(self.problems)
        return "\n  ".join(
            [
                f"{self.title} has {count} problem{'s' if count > 1 else ''}",
                *map(str, self.problems),
                "(To skip a check, wrap the value in unchecked(...) or use scope(validate=False).)",
            ]
        )


class DslWarning(UserWarning):
    """Something that is sent as written, but is probably not what was meant."""
