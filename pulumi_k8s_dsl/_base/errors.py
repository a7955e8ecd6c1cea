"""What the library raises and warns about."""

from collections.abc import Sequence
from typing import NamedTuple

import pulumi

from .messages import first_lines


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


class _Fault(NamedTuple):
    location: str
    path: str
    message: str


class Problem(_Fault):
    """One fault in an object."""

    # Beside the tuple, which programs may unpack.
    rule = ""
    """The id of the rule that found it, such as "quantity"."""
    called_from = ""

    def __str__(self) -> str:
        place = f"{self.location}  {self.path}{': ' if self.path else ''}"
        return f"{place}{self.message}{self.called_from}"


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
                *first_lines(self.problems),
                "(To skip a check, wrap the value in unchecked(...) or use scope(validate=False).)",
            ]
        )


class DslWarning(UserWarning):
    """Something that is sent as written, but is probably not what was meant."""

    problem: Problem | None = None
    """Where the warning comes from a rule: its place and its id."""
