"""The values that a program gives to a chart, and where each was written."""

from collections.abc import Callable, Sequence
from functools import cached_property, reduce
from typing import Any, NamedTuple

from ..._model.base.messages import Path
from ..._model.records.findings import Finding
from ..._model.records.origins import Origin
from ..._model.values.walking import overlaid, walk

_ABSENT: Any = object()


class Layer(NamedTuple):
    """A file of values, or the `values` of the call."""

    values: dict[str, Any]
    origin: Origin
    start: Path  # where the origin has them
    is_checked: Callable[[Path], bool]
    text: str = ""  # of the file


class Given:
    """A later layer wins."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers: list[Layer] = [*layers]
        self.values: dict[str, Any] = reduce(overlaid, (layer.values for layer in layers), {})

    def has(self, path: Path) -> bool:
        return is_given(self.values, path)

    def layer_of(self, path: Path) -> Layer:
        return [layer for layer in self._layers if is_given(layer.values, path)][-1]

    def placed(self, finding: Finding) -> tuple[Origin, Finding] | None:
        """With the path that its origin knows. None if the user switched its checks off."""
        layer = self.layer_of(finding.path)
        path = layer.start + finding.path
        return (layer.origin, finding._replace(path=path)) if layer.is_checked(path) else None

    def source_of(self, manifest: object, path: Path) -> tuple[str, Path] | None:
        """The one value that a template has plainly copied to `path`, after its location."""
        value, keys = given_at(manifest, path), _keys(path)
        scores = {
            own: _common_end(_keys(own), keys)
            for own, given in self._all
            if own and given == value and type(given) is type(value)
        }
        highest = max(scores.values(), default=0)
        best = [own for own, score in scores.items() if score == highest]
        # Under another name, only a text is unusual enough to be no accident.
        if len(best) != 1 or not (highest or (type(value) is str and len(value) > 3)):
            return None
        layer = self.layer_of(best[0])
        return layer.origin.location(layer.start + best[0]), best[0]

    @cached_property
    def _all(self) -> list[tuple[Path, Any]]:
        return [*walk(self.values)]


def given_at(value: Any, path: Path) -> Any:
    for step in path:
        keys = range(len(value)) if type(value) is list else value if type(value) is dict else ()
        if step not in keys:
            return _ABSENT
        value = value[step]
    return value


def is_given(value: Any, path: Path) -> bool:
    return given_at(value, path) is not _ABSENT


def _keys(path: Path) -> list[str]:
    return [step for step in path if isinstance(step, str)]


def _common_end(first: Sequence[str], second: Sequence[str]) -> int:
    pairs = [*zip(reversed(first), reversed(second), strict=False)]
    return next((count for count, (a, b) in enumerate(pairs) if a != b), len(pairs))
