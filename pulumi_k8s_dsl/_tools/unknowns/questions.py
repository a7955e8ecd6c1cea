"""All that one run has asked for and has not been told, each with the stand-in that would tell."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from ..._model.base.call_sites import EVENT_LOOP, is_users_file, location
from ..._model.base.errors import RenderError
from ..._model.base.messages import Path, format_path
from ..._model.values import wire
from ..._model.values.special import Cause, Source, Unknown
from .placeholder import Placeholder
from .skeleton import Question, advice


class NeedsValue(RenderError):
    pass


class _Asked(NamedTuple):
    question: Question
    is_the_value: bool = True  # and not something that was made of it


class Questions:
    def __init__(self, guesses: bool) -> None:
        """With `guesses`, the program goes on where it needs a value, to ask for the rest."""
        self._guesses = guesses
        self._asked: dict[Source, _Asked] = {}
        self._is_trying = False
        self.used: dict[Question, str] = {}  # with the line that cannot do without it, if any
        self.unanswered: NeedsValue | None = None  # the program may have caught it

    def __bool__(self) -> bool:
        return bool(self._asked)

    def ask(self, source: Source, question: Question, is_the_value: bool = True) -> Unknown:
        self._asked.setdefault(source, _Asked(question, is_the_value))
        return Unknown((source,))

    def placeholder(self, unknown: Unknown) -> Placeholder:
        return Placeholder(unknown.text(wire.placeholder), self)

    def sources_in(self, value: str | Unknown) -> list[Source]:
        unknown = wire.from_text(str(value)) if isinstance(value, str) else value
        parts = unknown.parts if type(unknown) is Unknown else ()
        return [part for part in parts if isinstance(part, Source) and part in self._asked]

    def behind(self, value: str | Unknown) -> list[Question]:
        return [*dict.fromkeys(self._asked[s].question for s in self.sources_in(value))]

    def use(self, value: str | Unknown, needed_at: str = "") -> None:
        for question in self.behind(value):
            self.used[question] = self.used.get(question) or needed_at

    def part(self, text: str, step: str | int, is_key: bool = True) -> str:
        """A map that is filled in must have each key. An attribute may only be a probe."""
        source = self.sources_in(text)[0]
        question, is_the_value = self._asked[source]
        if not (is_the_value and text == wire.placeholder(source)):
            return self.derived(text, step)
        path: Path = (*question.path, step)
        if is_key:
            self.used.setdefault(question._replace(path=path), "")
        inner = source._replace(detail=format_path(path))
        return self.ask(inner, question._replace(path=path)).text(wire.placeholder)

    def derived(self, text: str, *how: object, cause: Cause | None = None) -> str:
        """Two such values are the same if they were made in the same way of the same."""
        sources = self.sources_in(text)
        source = max(sources, key=lambda source: source.cause is Cause.CONFIG)
        if any(source.cause is Cause.OUTSIDE for source in sources):
            cause = Cause.OUTSIDE
        made_of = source.digest if text == wire.placeholder(source) else text
        result = source._replace(cause=cause or source.cause, digest=wire.digest_of(made_of, how))
        return self.ask(result, self._asked[source].question, False).text(wire.placeholder)

    def need(self, text: str, place: str = "") -> None:
        place = place or _users_line()
        self.use(text, "" if self._is_trying else place)
        if self._guesses:
            return
        error = NeedsValue(f"{place}  this needs a real value, and {advice(self.behind(text))}")
        if not self._is_trying:
            self.unanswered = self.unanswered or error
        raise error

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Around an `apply`, whose result can be unknown as a whole."""
        before, self._is_trying = self._is_trying, True
        try:
            yield
        finally:
            self._is_trying = before


def _users_line() -> str:
    frames = traceback.walk_stack(sys._getframe())
    stack = takewhile(lambda at: not at[0].f_code.co_filename.startswith(EVENT_LOOP), frames)
    places = ((frame.f_code.co_filename, line) for frame, line in stack)
    return next((location(*place) for place in places if is_users_file(place[0])), "the program")
