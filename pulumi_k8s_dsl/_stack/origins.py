"""Where each value of an object was written."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from .._base import sdk
from .._base.call_sites import Site
from .._base.errors import Problem, problem_at
from .._base.messages import Path, format_path, spelling
from .._tree.nodes import Node, Unchecked
from .._tree.reader import is_sequence

if TYPE_CHECKING:  # a deployment never needs PyYAML
    from .._yaml.documents import Document


class InProgram(NamedTuple):
    site: Site
    given: object  # a builder's tree, or the arguments of one of the SDK's classes

    def problem(self, rule: str, path: Path, message: str) -> Problem:
        return self._site_of(path).problem(rule, format_path(path), message)

    def is_literal(self, path: Path) -> bool:
        """Whether the value was typed as text, and did not come from a resource."""
        return isinstance(self._written(path), str)

    def is_checked(self, path: Path) -> bool:
        return self._site_of(path).checked and type(self._written(path)) is not Unchecked

    def _site_of(self, path: Path) -> Site:
        return self.given.site_of(path) if type(self.given) is Node and path else self.site

    def _written(self, path: Path) -> object:
        """The value at `path`, or the one on the way that cannot be looked into."""
        value: Any = self.given
        for step in path:
            inside = value.values if type(value) is Node else sdk.input_type_values(value) or value
            if isinstance(inside, Mapping):
                wanted = spelling(str(step))
                value = next((v for k, v in inside.items() if spelling(str(k)) == wanted), None)
            elif is_sequence(inside) and isinstance(step, int):
                value = inside[step] if step < len(inside) else None
        return value


class InFile(NamedTuple):
    document: "Document"

    def problem(self, rule: str, path: Path, message: str) -> Problem:
        place = f"{self.document.source}:{self.document.line_of(path)}"
        return problem_at(place, rule, format_path(path), message)

    def is_literal(self, path: Path) -> bool:
        return True

    def is_checked(self, path: Path) -> bool:
        return True


class Elsewhere:
    """An object of the plain SDK whose constructor we did not see."""

    def problem(self, rule: str, path: Path, message: str) -> Problem:
        return problem_at("made with the plain SDK", rule, format_path(path), message)

    def is_literal(self, path: Path) -> bool:
        return False

    is_checked = is_literal


Origin = InProgram | InFile | Elsewhere
