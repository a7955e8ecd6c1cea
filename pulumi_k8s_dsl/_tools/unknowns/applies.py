"""Calls the function of an `apply`, whose value may be or hold a placeholder.

A function that only computes is tried, so that the text around an unknown value stays known. Any
other is not run, as in a preview, since it could do harm with a value that is not real.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import pulumi

from ..._model.base.call_sites import Site
from ..._model.base.errors import DslError
from ..._model.values import wire
from ..._model.values.special import Cause
from .fingerprints import fingerprint
from .placeholder import Placeholder
from .questions import NeedsValue, Questions
from .skeleton import advice

Function = Callable[[Any], Any]


class NotRun(NamedTuple):
    what: str
    why: str


class Applies:
    def __init__(self, questions: Questions) -> None:
        self._questions = questions
        self._waiting: dict[object, tuple[Site, Function]] = {}  # whose value has not come
        self._not_run: dict[str, str] = {}  # why, by place
        self.with_branches: dict[str, str] = {}  # the place of each function, by its digest

    def not_run(self) -> list[NotRun]:
        """The functions that may declare objects."""
        waiting = (site for site, f in self._waiting.values() if not fingerprint(f))
        whys = dict.fromkeys(map(str, waiting), "only a deployment knows its value")
        return [NotRun(f"{place}  an apply", why) for place, why in (whys | self._not_run).items()]

    def of_a_library(self, function: Function, value: Any) -> Any:
        if not (self._questions and isinstance(value, str) and self._questions.sources_in(value)):
            return function(value)
        if getattr(function, "__name__", "") == "loads":  # of `Output.json_loads`
            return self._derived(str(value), "json_loads")
        is_lift = getattr(function, "__name__", "") == "lift"
        return function(self.guarded(value) if is_lift else value)

    def of_the_program(self, function: Function, site: Site) -> Function:
        def call(value: Any) -> Any:
            self._waiting.pop(call, None)
            texts = [*self._placeholders_in(value)] if self._questions else []
            return self._on_unknowns(function, value, texts, site) if texts else function(value)

        self._waiting[call] = site, function
        return call

    def _on_unknowns(self, function: Function, value: Any, texts: list[str], site: Site) -> Any:
        questions, text, code = self._questions, " ".join(texts), fingerprint(function)
        # A preview has the values of secret settings, so a program counts on these to run.
        runs_in_a_preview = all(s.cause is Cause.CONFIG for s in questions.sources_in(text))
        if code or runs_in_a_preview:
            try:
                with questions.trying():
                    result = function(self.guarded(value))
                if not code or self._shows_its_origin(result):
                    if code and code.has_branches:  # the real value may take another
                        self.with_branches[code.digest] = f"{site}  an apply"
                    return result
            except Exception as error:
                if isinstance(error, DslError) and not isinstance(error, NeedsValue):
                    raise
        questions.use(text)
        if code and code.is_whole and isinstance(value, str):
            return self._derived(text, code.digest)
        if code and code.is_whole and (given := fingerprint(_as_data(value))):
            return self._derived(text, code.digest, given.digest)
        if not code:
            self._not_run[str(site)] = (
                f"it is not run without its value, and {advice(questions.behind(text))}"
            )
        return Placeholder(questions.derived(text, cause=Cause.OUTSIDE), questions)

    def _derived(self, text: str, *how: object) -> Placeholder:
        return Placeholder(self._questions.derived(text, *how), self._questions)

    def _shows_its_origin(self, result: object) -> bool:
        """If not, it may be the length or the hash of a placeholder."""
        leaves = [*_leaves_of(result)]
        return any(isinstance(v, pulumi.Output) or wire.has_placeholder(v) for v in leaves)

    def _placeholders_in(self, value: object) -> Iterator[str]:
        if _is_result(value) and not all(map(wire.has_placeholder, vars(value).values())):
            return  # it has a stand-in, which may be all that the function reads
        for leaf in _leaves_of(value, self._placeholders_in):
            if isinstance(leaf, str) and self._questions.sources_in(leaf):
                yield str(leaf)

    def guarded(self, value: Any) -> Any:
        """With a `Placeholder` for each text that has one."""
        if type(value) is str and self._questions.sources_in(value):
            return Placeholder(value, self._questions)
        if type(value) in (list, tuple):
            return type(value)(map(self.guarded, value))
        if type(value) is dict:
            return {key: self.guarded(item) for key, item in value.items()}
        return value


def _is_result(value: object) -> bool:
    """Of a provider's function."""
    has_fields = hasattr(value, "__dict__") and not isinstance(value, dict)
    return has_fields and type(value).__name__.endswith("Result")


def _as_data(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [*map(_as_data, value)]
    if isinstance(value, dict) or _is_result(value):
        entries = value if isinstance(value, dict) else vars(value)
        return {key: _as_data(item) for key, item in dict.items(entries)}
    return str(value) if isinstance(value, str) else value


def _leaves_of(value: Any, inner: Callable[[Any], Iterator[Any]] | None = None) -> Iterator[Any]:
    is_object = _is_result(value) or type(value).__name__.endswith("Args")
    if is_object or isinstance(value, dict | list | tuple):
        entries = vars(value) if is_object else value
        for item in dict.values(entries) if isinstance(entries, dict) else entries:
            yield from (inner or _leaves_of)(item)
    else:
        yield value
