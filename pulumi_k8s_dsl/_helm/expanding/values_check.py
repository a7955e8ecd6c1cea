"""Checks the values that a program gives to a chart, where that chart is expanded."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from functools import cache
from typing import Any

from ..._model.base.call_sites import shown_path
from ..._model.base.errors import DslError, RenderError
from ..._model.base.messages import Path, first_few, format_path
from ..._model.records.findings import Finding
from ..._model.records.origins import InCall, InFile, Origin
from ..._model.records.record import Record
from ..._model.values.special import Body, Secret
from ..._model.values.walking import found_in
from ..._model.yaml.documents import read_values
from ..sources.chart_files import remote_references
from ..sources.helm import Chart, split_hooks, with_texts
from ..sources.running_tools import Refused, Unavailable
from ..values.given import Given, Layer, given_at
from ..values.unused import KnownKeys, confirmed
from ..values.wrong import bent_by_helm, booleans_as_text, refused_by_schemas
from .placeholders import FIRST, SECOND, with_unknowns

_DIGEST = re.compile(r"\b[0-9a-f]{64}\b")  # some charts have one of all their values


class ValuesCheck:
    """`inputs` are those of the chart. It runs Helm, and so belongs in a thread."""

    def __init__(
        self, chart: Chart, owner: Record, inputs: dict[str, Any], flags: Collection[str]
    ) -> None:
        self._chart, self._owner, self._flags = chart, owner, flags
        self._inputs, self._others = FIRST.shown(inputs), SECOND.shown(inputs.get("values", {}))
        self._secret_maps = [
            path for path, secret in found_in(inputs.get("values"), Secret) if _has_keys(secret)
        ]
        self.given = Given([])
        self._refused: dict[Path, Finding] = {}  # by the chart's schema
        self.doubts: list[str] = []  # what is not checked
        self.findings: list[tuple[Origin, Finding]] = []  # by line

    def run(self, silenced: Container[str], error: RenderError | None) -> RenderError | None:
        """Gives back Helm's `error`, or a better one if the values explain it."""
        found = list[Finding]()
        try:
            found = self._findings(has_objects=error is None)
        except (DslError, OSError) as other:
            if error is None:
                self.doubts.append(str(other))
        except Exception as other:  # our bug. Its text is left out, as it may hold a secret
            self.doubts.append(f"that check raised {type(other).__name__}")
        found = [self._without_keys(finding) for finding in found]
        placed = {f: p for f in found if f.rule not in silenced and (p := self.given.placed(f))}
        self.findings = sorted(placed.values(), key=_by_line)
        if error and any(finding.path in self._refused for finding in placed):
            return Unavailable("its schema refuses its values")
        return error

    def _without_keys(self, finding: Finding) -> Finding:
        """Those inside a secret are secret too."""
        for path in self._secret_maps:
            if finding.path[: len(path)] == path != finding.path:
                message = "is a secret, and has this fault somewhere inside"
                hidden = finding._replace(path=path, message=message)
                if finding.path in self._refused:
                    self._refused[path] = hidden
                return hidden
        return finding

    def _findings(self, has_objects: bool) -> list[Finding]:
        """If it `has_objects`, then Helm has found that the values fit the schema."""
        files = self._chart.files
        if remote := remote_references(files):
            self.doubts.append(f"its schema refers to {first_few(remote)}, which is not downloaded")
        self.given = given = Given([*_layers(self._owner, self._inputs)])
        if not given.values:
            return []
        known = KnownKeys(files, given)
        if remote or not has_objects:
            refused = refused_by_schemas(files, given, known, self._is_hidden)
            self._refused = {finding.path: finding for finding in refused}
        suspects = [path for path in known.suspects() if path not in self._refused]
        try:
            unused, untried = confirmed(suspects, self._comparison(known))
        except Unavailable:  # so the whole chart is named as not checked
            unused = untried = []
        untried = [self._without_keys(Finding(path, "")).path for path in untried]
        if untried:
            self.doubts.append(f"it may never read {first_few([*map(format_path, untried)])}")
        others = [*map(known.finding, unused), *booleans_as_text(files, given)]
        if has_objects:
            others += bent_by_helm(files, given, cache(lambda: self._outcome(given.values)))
        return [*self._refused.values(), *(f for f in others if f.path not in self._refused)]

    def _is_hidden(self, path: Path) -> bool:
        return bool(given_at(self._inputs.get("values"), path) != given_at(self._others, path))

    def _comparison(self, known: KnownKeys) -> Callable[[Sequence[Path]], bool]:
        @cache
        def own(_: int) -> object:
            return self._outcome(self.given.values)

        def is_same_without(suspects: Sequence[Path]) -> bool:
            other = self._outcome(known.without(suspects))
            # What differs between two runs with the same values is random, such as a password.
            return other == own(1) or with_unknowns(own(1), other) == with_unknowns(own(1), own(2))

        return is_same_without

    def _outcome(self, values: dict[str, Any]) -> list[Body] | set[str]:
        inputs = self._inputs | {"values": values, "valueYamlFiles": [], "skipCrds": True}
        try:
            text = self._chart.template(inputs, self._flags)
        except Refused as error:
            return {*str(error).splitlines()}
        _, objects, hooks = split_hooks(_DIGEST.sub("x", text))
        return objects + hooks


def _has_keys(secret: Secret) -> bool:
    return any(found_in(secret, dict))


def _by_line(placed: tuple[Origin, Finding]) -> tuple[str, int, str]:
    origin, finding = placed
    location = origin.location(finding.path)
    return location.rpartition(":")[0], len(location), location


def _layers(owner: Record, inputs: dict[str, Any]) -> Iterator[Layer]:
    origin = owner.origin
    is_checked = owner.is_checked if owner.is_built else origin.is_checked
    for index, asset in enumerate(inputs.get("valueYamlFiles", ())):
        text, start = with_texts(asset), ("valueYamlFiles", index)
        if text != FIRST.secret:
            path = asset.fields.get("path")
            name = shown_path(os.path.abspath(path)) if path else "<text>"
            found = read_values(text, name)
            if path:
                yield Layer(found.value, InFile(found), (), lambda _: is_checked(()), text)
            else:
                yield Layer(found.value, InCall(origin.site_of(start)), start, is_checked)
    yield Layer(with_texts(inputs.get("values", {})), origin, ("values",), is_checked)
