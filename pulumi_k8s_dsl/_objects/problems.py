"""Tells the user of a builder's findings at once, at the lines that set the values."""

from collections.abc import Sequence

from .._base.errors import InvalidResource
from .._base.findings import ADVICE, ERROR, Finding
from .origins import InCall, Origin


def warn(title: str, origin: Origin, found: Finding) -> None:
    assert isinstance(origin, InCall)
    problem = origin.problem(found)._with(resource=title)
    rule = f" [{found.rule}]" if found.severity is ADVICE else ""
    origin.site_of(found.path).warn(f"{title} {problem.path}: {found.message}{rule}", problem)


def invalid_resource(
    title: str, origin: Origin, findings: Sequence[Finding], house_rules: Sequence[str] = ()
) -> InvalidResource:
    """A problem that can be silenced names its resource, and so is shown with its id."""
    assert isinstance(origin, InCall)
    problems = []
    for found in sorted(findings, key=lambda found: origin.site_of(found.path).line):
        can_be_silenced = found.severity is not ERROR or found.rule in house_rules
        problems.append(origin.problem(found)._with(resource=title if can_be_silenced else ""))
    return InvalidResource(title, problems)
