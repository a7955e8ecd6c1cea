"""The values that a chart makes anew each time, such as passwords and certificates."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..._model.base.messages import Path
from ..._model.records.findings import ADVICE, Finding
from ..._model.values.special import Body, Cause, Unknown
from ..._model.values.views import value_at
from ..._model.values.walking import entries_of, filled
from ..sources.chart_files import ChartFiles
from ..sources.running_tools import Unavailable

_FUNCTIONS = (r"rand[A-Z]\w+", r"gen[A-Z]\w+", "bcrypt", "encryptAES", "htpasswd", "now", "uuidv4")
_EACH_TIME = (
    "is random, so each `pulumi up` would change it; give the chart a value for it, or put the "
    "field in ignore_changes"
)


class RandomValues(NamedTuple):
    """Those of one object."""

    paths: Sequence[Path] = ()
    may_be_kept: bool = False  # the chart may find the old one in the cluster, which we cannot ask

    def findings(self) -> list[Finding]:
        paths = () if self.may_be_kept else self.paths
        return [Finding(path, _EACH_TIME, ADVICE, "random-value") for path in paths]

    def as_unknowns(self, body: Body) -> Body:
        cause = Cause.OUTSIDE if self.may_be_kept else Cause.RANDOM
        unknown = Unknown.of(cause, "random")
        paths = (path for path in self.paths if type(value_at(body, *path[:-1])) in (dict, list))
        return filled(body, dict.fromkeys(paths, unknown))


def random_values(
    files: ChartFiles, objects: Sequence[Body], again: Callable[[], Sequence[Body]]
) -> list[RandomValues]:
    """For each of the objects. `again` runs the chart with the same values."""
    if not files.calls(*_FUNCTIONS):
        return [RandomValues()] * len(objects)
    if files.calls("now"):
        time.sleep(1)  # a template seldom shows a finer time
    others, may_be_kept = again(), files.calls("lookup")
    if [body["kind"] for body in objects] != [body["kind"] for body in others]:
        raise Unavailable("it makes other objects each time")
    pairs = zip(objects, others, strict=True)
    return [RandomValues([*_differing(*both, ())], may_be_kept) for both in pairs]


def _differing(first: Any, second: Any, path: Path) -> Iterator[Path]:
    if first == second:
        return
    is_alike = type(first) is type(second) in (dict, list)
    if is_alike and (dict(entries_of(first)).keys() == dict(entries_of(second)).keys()):
        for key, item in entries_of(first):
            yield from _differing(item, second[key], (*path, key))
    elif path:
        yield path
    else:
        raise Unavailable("it makes other objects each time")
