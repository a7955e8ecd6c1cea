"""Follows a chart's values through the variables of its templates, without running them.

A template uses a part of a variable, and that variable was made from parts of others. Each use is
passed back along those links until it reaches `.Values`.
"""

from __future__ import annotations

import enum
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..._model.base.errors import InvalidValue

_DEEPEST = 12  # a helper that calls itself would go on for ever
_MOST_USES = 500_000


class Wild(enum.Enum):
    EACH = "every item or entry, as in `range`"
    COMPUTED = "a key that the template works out, as in `index .Values $name`"


class Use(enum.Enum):
    LOOKED_AT = "tested, or passed through on the way to a key inside it"
    PRINTED = "written as text, or given to a function that we do not follow"
    DUMPED = "written whole, as by `toYaml`"


EACH, COMPUTED = Wild
LOOKED_AT, PRINTED, DUMPED = Use
Route = tuple[str | int | Wild, ...]


class Variable:
    def __init__(self) -> None:
        self.uses: set[tuple[Route, Use]] = set()
        self.links: set[tuple[Route, Selection]] = (
            set()
        )  # what is at those steps may come from there


class Selection(NamedTuple):
    variable: Variable
    steps: Route = ()

    def at(self, *steps: str | int | Wild) -> Selection:
        return Selection(self.variable, self.steps + steps)


class Read:
    """What the templates do with one value, and with those inside it."""

    def __init__(self) -> None:
        self.uses: set[Use] = set()
        self.inside: dict[str | Wild, Read] = {}

    @property
    def is_whole(self) -> bool:
        """Then any key inside it has an effect."""
        return bool(self.uses - {LOOKED_AT})


class Flow:
    def __init__(self) -> None:
        self._waiting: list[tuple[Selection, Use]] = []

    def use(self, part: object, use: Use) -> None:
        if isinstance(part, Selection):
            self._waiting.append((part, use))

    def link(self, part: object, source: object) -> None:
        if isinstance(part, Selection) and isinstance(source, Selection) and part != source:
            part.variable.links.add((part.steps, source))

    def either(self, sources: Iterable[object]) -> Selection:
        part = Selection(Variable())
        for source in sources:
            self.link(part, source)
        return part

    def reads_of(self, values: Variable) -> Read:
        """Call it once, when all uses and links are known."""
        count = 0
        while self._waiting:
            (variable, steps), use = self._waiting.pop()
            if len(steps) > _DEEPEST:
                steps, use = steps[:_DEEPEST], PRINTED
            if (steps, use) in variable.uses or steps[-3:] == (COMPUTED,) * 3:
                continue
            if (count := count + 1) > _MOST_USES:
                raise InvalidValue("its templates are too tangled to follow")
            variable.uses.add((steps, use))
            self._waiting += _passed_back(variable, steps, use)
        root = Read()
        for steps, use in values.uses:
            read = root
            for step in steps:
                read = read.inside.setdefault(EACH if isinstance(step, int) else step, Read())
            read.uses.add(use)
        return root


def _passed_back(variable: Variable, steps: Route, use: Use) -> Iterator[tuple[Selection, Use]]:
    for start, source in variable.links:
        pairs = zip(start, steps, strict=False)
        fits = all(a == b or isinstance(a, Wild) or isinstance(b, Wild) for a, b in pairs)
        if fits and (len(steps) >= len(start) or use is not LOOKED_AT):
            yield source.at(*steps[len(start) :]), use
