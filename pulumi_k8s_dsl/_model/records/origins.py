"""Where each value of an object was written."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..base import sdk
from ..base.call_sites import Site, call_site
from ..base.errors import InvalidResource, Problem
from ..base.messages import Path, format_path, spelling
from ..tree.reader import is_sequence
from .findings import ERROR, RISKS, Finding
from .inspected import Inspected
from .makers import Maker

if TYPE_CHECKING:  # a deployment never needs PyYAML
    from ..yaml.documents import Document


class Origin:
    """This base is that of a resource whose constructor we did not see. It gets no findings."""

    def site_of(self, path: Path) -> Site:
        return call_site()

    def location(self, path: Path = ()) -> str:
        return "made with the plain SDK"

    def problem(self, finding: Finding) -> Problem:
        return Problem(
            self.location(finding.path), format_path(finding.path), finding.message, finding.rule
        )

    def is_literal(self, path: Path) -> bool:
        """Whether the value was typed as text, and did not come from a resource."""
        return False

    def is_checked(self, path: Path) -> bool:
        return False

    def with_sites(self, inspected: Inspected) -> Origin:
        return self

    def over(self, base: Origin) -> Origin:
        """With another origin for the values that no edit changed."""
        return base

    def warn(self, title: str, finding: Finding) -> None:
        problem = replace(self.problem(finding), resource=title)
        text = f"{title} {problem.path}".rstrip() + f": {finding.message} [{finding.rule}]"
        self.site_of(finding.path).warn(text, problem)

    def refusal(
        self, title: str, findings: Sequence[Finding], own_rules: Collection[str] = ()
    ) -> InvalidResource:
        """A problem that a user may want to accept names its resource, and so shows its id."""
        problems = []
        for finding in sorted(findings, key=lambda finding: self.site_of(finding.path).line):
            is_risk = finding.severity is not ERROR or finding.rule in (*own_rules, *RISKS)
            problems.append(replace(self.problem(finding), resource=title if is_risk else ""))
        return InvalidResource(title, problems)


class InFile(Origin):
    def __init__(self, document: Document) -> None:
        self._document = document

    def location(self, path: Path = ()) -> str:
        return f"{self._document.source}:{self._document.line_of(path)}"

    def problem(self, finding: Finding) -> Problem:
        from .wording import for_yaml

        finding = finding._replace(message=for_yaml(finding.message))
        if not finding.line:
            return super().problem(finding)
        return Problem(f"{self._document.source}:{finding.line}", "", finding.message, finding.rule)

    def is_literal(self, path: Path) -> bool:
        return True

    is_checked = is_literal


class InCall(Origin):
    """One call made the whole object, from `given`."""

    def __init__(self, site: Site, given: object = None) -> None:
        self.site, self.given = site, given

    def site_of(self, path: Path) -> Site:
        return self.site

    def location(self, path: Path = ()) -> str:
        return str(self.site_of(path))

    def problem(self, finding: Finding) -> Problem:
        return self.site_of(finding.path).problem(
            finding.rule, format_path(finding.path), finding.message
        )

    def is_checked(self, path: Path) -> bool:
        return self.site_of(path).checked

    def is_literal(self, path: Path) -> bool:
        return isinstance(self._given_at(path), str)

    def _given_at(self, path: Path) -> object:
        value: Any = self.given
        for step in path:
            inside = sdk.input_type_values(value) or value
            if isinstance(inside, Mapping):
                wanted = spelling(str(step))
                value = next((v for k, v in inside.items() if spelling(str(k)) == wanted), None)
            elif is_sequence(inside) and isinstance(step, int):
                value = inside[step] if step < len(inside) else None
        return value


class InChart(InCall):
    """`computed` are the texts in the chart's values that came from other resources."""

    def __init__(
        self,
        site: Site,
        manifest: object,
        computed: Collection[str],
        chart: Maker,
        source_of: Callable[[object, Path], tuple[str, Path] | None] = lambda *_: None,
    ) -> None:
        self.site, self.given, self._computed, self._chart = site, manifest, computed, chart
        self._source_of = source_of  # the location and the path of a value of the chart

    def problem(self, finding: Finding) -> Problem:
        from .wording import for_chart, for_yaml

        if source := self._source_of(self.given, finding.path):
            message = f"{for_yaml(finding.message)} (from the value {format_path(source[1])})"
            return Problem(source[0], format_path(finding.path), message, finding.rule)
        return super().problem(finding._replace(message=for_chart(finding.message, self._chart)))

    def is_literal(self, path: Path) -> bool:
        text = self._given_at(path)
        return isinstance(text, str) and not any(text in other for other in self._computed)


class InBuilder(InCall):
    """Each value has a call of its own."""

    def __init__(
        self, site: Site, sites: Mapping[Path, Site] = {}, opaque: Collection[Path] = ()
    ) -> None:
        self.site, self._sites, self._opaque = site, sites, opaque

    def with_sites(self, inspected: Inspected) -> InBuilder:
        return InBuilder(self.site, inspected.sites, inspected.opaque)

    def site_of(self, path: Path) -> Site:
        around = (self._sites.get(path[:depth]) for depth in range(len(path), 0, -1))
        return next(filter(None, around), self.site)

    def is_literal(self, path: Path) -> bool:
        return not any(path[:depth] in self._opaque for depth in range(len(path) + 1))
