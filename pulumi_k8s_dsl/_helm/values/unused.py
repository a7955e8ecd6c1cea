"""Values that a chart never reads.

The templates say which keys are suspects. Helm then has the last word: a suspect is reported only
if the chart gives the same objects without that key.
"""

import copy
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from ..._checks.formats.enums import only_letters
from ..._model.base.messages import Path, closest, format_path, quoted
from ..._model.records.findings import ADVICE, Finding
from ..._model.values.walking import entries_of, walk
from ..sources.chart_files import ChartFiles
from .flow import COMPUTED, EACH, Read
from .given import Given, given_at, is_given
from .templates import reads_of

UNUSED = "unused-value"
_MOST_TRIES = 24  # each runs Helm


class KnownKeys:
    """The keys of a chart, from its default values and its templates."""

    def __init__(self, chart: ChartFiles, given: Given) -> None:
        self._chart, self._given = chart, given
        self._tops = {keys for keys, _ in chart.family()}

    @cached_property
    def _reads(self) -> Read:
        return reads_of(self._chart, self._given.values)

    @cached_property
    def _words(self) -> set[str]:
        texts = [text for _, chart in self._chart.family() for text in chart.templates.values()]
        texts += [str(chart.dependencies) for _, chart in self._chart.family()]
        return {*re.findall(r"[\w-]+", " ".join(texts)), *(k for top in self._tops for k in top)}

    def suspects(self) -> list[Path]:
        if self._are_all_known(self._given.values, self._chart.defaults):
            return []  # so most programs do not pay for reading the templates
        found = self._unread(self._given.values, self._chart.defaults, [self._reads], ())
        own = (
            p for p in found if given_at(self._given.values, p) != given_at(self._chart.defaults, p)
        )
        return [path for path in own if not self._is_for_yaml(path)]

    def _is_known(self, key: object, defaults: object) -> bool:
        """A default value is read somewhere, unless no template has even its name."""
        return type(defaults) is dict and key in defaults and key in self._words

    def _are_all_known(self, given: Any, defaults: Any) -> bool:
        if type(given) is not dict:
            return not (type(given) is list and dict in map(type, given))
        return all(
            self._is_known(key, defaults) and self._are_all_known(value, defaults[key])
            for key, value in given.items()
        )

    def _unread(self, given: Any, defaults: Any, reads: list[Read], path: Path) -> Iterator[Path]:
        is_whole = any(read.is_whole for read in reads)
        if type(given) not in (dict, list) or (is_whole and type(defaults) is not dict):
            return
        for key, value in entries_of(given):
            # At the top, a computed key is one of the chart's own, and not one that users choose.
            is_free = path not in self._tops or key in self._words or is_given(defaults, (key,))
            steps = (key, EACH, COMPUTED) if is_free else (key,)
            inside = [read.inside[step] for read in reads for step in steps if step in read.inside]
            inside += [read for read in reads if read.is_whole]
            is_named = any(key in read.inside for read in reads)
            if not is_named and _is_a_near_miss(key, defaults, given):
                yield (*path, key)  # the chart takes any key here, but it may be switched off
            elif inside or type(key) is int or self._is_known(key, defaults):
                yield from self._unread(value, given_at(defaults, (key,)), inside, (*path, key))
            else:
                yield (*path, key)

    def _is_for_yaml(self, path: Path) -> bool:
        """A file may have a key only to hold an anchor, which its other keys repeat."""
        layer = self._given.layer_of(path)
        lines = layer.text.split("\n") if "&" in layer.text else ()
        places = (layer.origin.location(path + p) for p, _ in walk(given_at(layer.values, path)))
        numbers = (int(place.rpartition(":")[2]) for place in places if lines and not layer.start)
        return any(re.search(r"[:-] +&\S", lines[number - 1]) for number in numbers)

    def without(self, suspects: Collection[Path]) -> dict[str, Any]:
        """A likely typo is only renamed, since a template would notice that its map is empty."""
        values = copy.deepcopy(self._given.values)
        for *outer, key in suspects:
            holder = given_at(values, tuple(outer))
            value = holder.pop(key)
            path = _any_item((*outer, key))
            if path not in self._paths and str(self._meant(path)).startswith('"'):
                holder[f"{key}-unread"] = value
        return values

    @cached_property
    def _paths(self) -> set[Path]:
        """With 0 for each index."""

        def named(read: Read, path: Path) -> Iterator[Path]:
            yield path
            for step, inner in read.inside.items():
                yield from named(inner, (*path, step if isinstance(step, str) else 0))

        defaults = (_any_item(path) for path, _ in walk(self._chart.defaults))
        return {*defaults, *named(self._reads, ())} - {()}

    def finding(self, path: Path, message: str = "the chart never reads this value") -> Finding:
        meant = self._meant(_any_item(path))
        return Finding(
            path, message + (f"; did you mean {meant}?" if meant else ""), ADVICE, UNUSED
        )

    def _meant(self, path: Path) -> str | None:
        outer, key, known = path[:-1], str(path[-1]), sorted(self._paths - {path}, key=str)
        beside = [str(other[-1]) for other in known if other[:-1] == outer and other[-1] != 0]
        if same := [name for name in beside if only_letters(name) == only_letters(key)]:
            return quoted(same[0])
        if swapped := [name for name in beside if sorted(name) == sorted(key)]:
            return quoted(swapped[0])
        if (dotted := (*outer, *key.split("."))) in known:
            return f"{format_path(dotted)}, with a map for each part"
        elsewhere = [
            other
            for other in known
            if only_letters(str(other[-1])) == only_letters(key) and 0 not in other
        ]
        elsewhere.sort(key=lambda other: (len({*other[:-1]} ^ {*outer}), len(other)))
        near = closest(key, beside)
        is_next_door = elsewhere and len({*elsewhere[0][:-1]} ^ {*outer}) < 2
        if near and (closest(key, beside, 0.85) or not is_next_door):
            return quoted(near)
        return format_path(elsewhere[0]) if is_next_door or len(elsewhere) == 1 else None


def confirmed(
    suspects: Sequence[Path], is_same_without: Callable[[Sequence[Path]], bool]
) -> tuple[list[Path], list[Path]]:
    """Those that have no effect, and those that were not tried. All are tried at once at first."""
    unused, groups = list[Path](), [suspects] if suspects else []
    for _ in range(_MOST_TRIES):
        group = groups.pop() if groups else ()
        if group and is_same_without(group):
            unused += group
        elif group[1:]:
            groups += [group[len(group) // 2 :], group[: len(group) // 2]]
    return unused, [path for group in groups for path in group]


def _is_a_near_miss(key: object, defaults: object, given: Any) -> bool:
    others = [name for name in defaults if name not in given] if type(defaults) is dict else []
    is_new = type(defaults) is dict and key not in defaults
    return is_new and bool(closest(str(key), others, 0.85))


def _any_item(path: Path) -> Path:
    return tuple(step if isinstance(step, str) else 0 for step in path)
