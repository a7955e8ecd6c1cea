"""An object of a chart after an edit or a patch, with what is newly wrong in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..._model.base.call_sites import Site
from ..._model.base.errors import Problem
from ..._model.base.messages import Path, format_path
from ..._model.records.findings import Finding
from ..._model.records.origins import Origin
from ..._model.records.record import Record
from ..._model.values.special import Body
from .reading import with_tree
from .review import reviewed


class Merged(Origin):
    """A value at one of `paths` is from `change`, and any other is from `base`."""

    def __init__(self, base: Origin, change: Record, paths: Mapping[Path, Path]) -> None:
        self.base, self.change, self.paths = base, change, paths

    def own_path(self, path: Path) -> Path | None:
        depths = (depth for depth in range(len(path), 0, -1) if path[:depth] in self.paths)
        depth = next(depths, 0)
        own = self.paths.get(path[:depth])
        return own and own + path[depth:]

    def _of(self, path: Path) -> tuple[Origin, Path]:
        own = self.own_path(path)
        return (self.base, path) if own is None else (self.change.origin, own)

    def over(self, base: Origin) -> Origin:
        return Merged(self.base.over(base), self.change, self.paths)

    def site_of(self, path: Path) -> Site:
        origin, path = self._of(path)
        return origin.site_of(path)

    def location(self, path: Path = ()) -> str:
        origin, path = self._of(path)
        return origin.location(path)

    def problem(self, finding: Finding) -> Problem:
        origin, path = self._of(finding.path)
        own = origin.problem(finding._replace(path=path))
        return replace(own, path=format_path(finding.path))

    def is_literal(self, path: Path) -> bool:
        origin, path = self._of(path)
        return origin.is_literal(path)

    def is_checked(self, path: Path) -> bool:
        own = self.own_path(path)
        return self.base.is_checked(path) if own is None else self.change.is_checked(own)


def changed(before: Record, body: Body, origin: Merged, known: Iterable[Finding]) -> Record:
    """Its findings are those that are not `known`. The change is the cause of each of them."""

    def key(finding: Finding) -> object:  # an item may have moved
        return finding.rule, finding.message, *(step for step in finding.path if type(step) is str)

    after = reviewed(with_tree(replace(before, origin=origin, body=body)))
    old = {*map(key, known)}
    new = [finding for finding in after.findings if key(finding) not in old]
    elsewhere = {f.path: () for f in new if f.path and origin.own_path(f.path) is None}
    origin = Merged(origin.base, origin.change, {**origin.paths, **elsewhere})
    return replace(after, origin=origin, findings=new)
