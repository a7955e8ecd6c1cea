"""What the library raises and warns about."""

import contextlib
import json
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pulumi

from .messages import counted, first_lines


class DslError(pulumi.RunError):
    """The base of every error. Pulumi prints these as a message, with no traceback."""

    _problem: "Problem | None" = None  # if it is about one value
    _rule = "usage"  # the id under which `check` reports it

    def _render_traceback_(self) -> list[str]:
        """So does IPython, with this."""
        return f"{type(self).__name__}: {self}".splitlines()


class UnknownField(DslError, AttributeError):
    """A method, keyword or dict key that the object does not have."""

    _rule = "unknown-field"


class WrongType(DslError, TypeError):
    """A value of a type that the field does not take."""

    _rule = "wrong-type"


class InvalidValue(DslError, ValueError):
    """A value that cannot be sent or shown as it is."""

    _rule = "invalid-value"


class UsageError(DslError, RuntimeError):
    """A builder used at the wrong moment of its life."""


class RenderError(DslError):
    """A program that could not be turned into manifests."""


@dataclass(frozen=True)
class Problem:
    """One fault in an object, or in its links to others. It cannot be changed."""

    location: str
    path: str
    message: str
    rule: str = ""
    """The id of the rule that found it, such as "quantity"."""
    resource: str = ""
    """In a finding, the resource that has the fault: `Service "web"`."""
    related: str | None = None
    """In a finding about two objects, the location of the other one."""
    called_from: str = ""

    def __str__(self) -> str:
        place = " ".join(filter(None, [self.resource, self.path]))
        rule = f" [{self.rule}]" if self.resource else ""
        return (
            f"{self.location}  {place}{': ' if place else ''}{self.message}{self.called_from}{rule}"
        )


class InvalidResource(DslError, ValueError):
    """An object that the API server or a rule refuses, with all of its problems."""

    def __init__(self, title: str, problems: Sequence[Problem]) -> None:
        super().__init__(title, problems)
        self.title = title
        self.problems = tuple(problems)
        self._says_how_to_skip = True  # only the first error of a run does

    def __str__(self) -> str:
        lines = [f"{self.title} has {counted(len(self.problems), 'problem')}"]
        lines += first_lines(self.problems)
        if ids := _ids([problem for problem in self.problems if problem.resource]):
            lines.append(f"(To accept that, declare it inside `with k.scope(silence={ids}):`.)")
        ids = _ids([problem for problem in self.problems if not problem.resource])
        if ids and self._says_how_to_skip:
            ways = f"wrap the value in unchecked(...) or use scope(silence={ids})"
            lines.append(f"(To skip a check, {ways}.)")
        return "\n  ".join(lines)


def _ids(problems: Sequence[Problem]) -> str:
    rules = sorted({problem.rule for problem in problems})
    return json.dumps(rules if rules[1:] else rules[0], ensure_ascii=False) if rules else ""


class DslWarning(UserWarning):
    """Something that is sent as written, but is probably not what was meant."""

    problem: Problem | None = None
    """Where the warning comes from a rule: its place and its id."""


@contextlib.contextmanager
def without_warnings() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DslWarning)
        yield
