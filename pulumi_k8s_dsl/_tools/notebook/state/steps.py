"""Follows the engine's events: it prints progress, and collects the changes and the errors."""

from __future__ import annotations

import re
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pulumi import automation

from ...._model.base import sdk
from ...._model.base.errors import DslError
from ...._model.base.messages import first_lines
from ...._model.schema.facts import CHART_ROLES
from ...._model.values.traces import Traces
from ...diff.changes import CREATED_UNREADY, UPDATED_UNREADY, Change
from ..blocks.keys import is_default, key_of_urn
from ..blocks.snapshot import Snapshot
from .step_changes import changes_in

_WORDS = {
    "create": "creating",
    "create-replacement": "replacing",
    "update": "updating",
    "delete": "deleting",
    "import": "importing",
    "refresh": "refreshing",
}
_PATIENCE_SECONDS = 5
_SAYS_NOTHING = re.compile(r"(update|preview|refresh|destroy) (failed|canceled)")
_PREFIXES = re.compile(r"(?m)^(python inline source runtime error|an unhandled error occurred): ")
_AROUND_A_DROP = re.compile(
    r"(?s).*post render.*error output:\n(.* (?:drop|edit): .*): exit status 1"
)


class Steps:
    def __init__(
        self, snapshot: Snapshot | None = None, is_preview: bool = False, is_quiet: bool = False
    ) -> None:
        self.snapshot = snapshot
        self._blocks = snapshot.blocks if snapshot else {}
        self._traces = Traces(snapshot.secrets if snapshot else ())
        self._is_preview, self._is_quiet = is_preview, is_quiet
        self._taken: list[automation.StepEventMetadata] = []  # or planned, in a preview
        self._counts = Counter[str]()  # by operation, with the steps of components
        self._errors: dict[str, None] = {}
        self._said: set[str] = set()
        self._waiting: dict[str, tuple[float, str]] = {}  # by URN: since when, and for what
        self._failed: list[automation.StepEventMetadata] = []

    def __call__(self, event: automation.EngineEvent | None) -> None:
        """With None, some time has passed."""
        if event:
            self._note(event)
        for urn, (start, what) in self._waiting.items():
            if time.monotonic() - start > _PATIENCE_SECONDS:
                self._say(": ".join(filter(None, [f"waiting for {_title(urn)}", what])))

    def _note(self, event: automation.EngineEvent) -> None:
        if (begun := event.resource_pre_event) and not is_default(begun.metadata.urn):
            self._counts[begun.metadata.op.value] += 1
        if begun and _is_shown(step := begun.metadata):
            if self._is_preview:
                self._taken.append(step)
            elif step.op.value in _WORDS:
                self._say(f"{_WORDS[step.op.value]} {_title(step.urn)}")
                self._waiting[step.urn] = time.monotonic(), ""
        elif (ended := event.res_outputs_event) and _is_shown(step := ended.metadata):
            self._waiting.pop(step.urn, None)
            if not self._is_preview:
                self._taken.append(step)
                self._say_name(step)
        elif (failed := event.res_op_failed_event) and _is_shown(step := failed.metadata):
            self._waiting.pop(step.urn, None)
            self._failed.append(step)
        elif (said := event.diagnostic_event) and said.severity != "debug":
            text = self._traces.masked_in(_without_tracebacks(said.message))
            if not text:
                return
            if said.ephemeral:  # every healthy rollout has some, so only a slow one shows them
                if said.urn in self._waiting:
                    self._waiting[said.urn] = self._waiting[said.urn][0], " ".join(text.split())
            elif said.severity != "error":
                label = "warning: " if said.severity == "warning" else ""
                self._say(label + self._place(said.urn) + text)
            elif not _SAYS_NOTHING.fullmatch(text) and not any(e in text for e in self._errors):
                self._errors[self._place(said.urn) + text] = None

    def _say_name(self, step: automation.StepEventMetadata) -> None:
        """If Pulumi has chosen it."""
        if step.op.value in ("create", "create-replacement") and step.new:
            name, key = step.new.id.rpartition("/")[2], key_of_urn(step.urn)
            if name.startswith(f"{key.name}-"):
                self._say(f"{key.title} is called {name}")

    def _say(self, text: str) -> None:
        if not (self._is_quiet or text in self._said):
            self._said.add(text)
            print(f"  {text}", flush=True)

    def _place(self, urn: str | None) -> str:
        if not urn or "::pulumi:pulumi:Stack::" in urn:
            return ""
        key = key_of_urn(urn)
        prefix = key.name.partition(":")[0]  # of the objects of a chart
        charts = (k for k, b in self._blocks.items() if b.record.kind.role in CHART_ROLES)
        owner = key if key in self._blocks else next((k for k in charts if k.name == prefix), None)
        site = f"{self._blocks[owner].record.tree.site}  " if owner else ""
        return f"{site}{key.title}: "

    def error(self) -> DslError | None:
        # After a failure the engine hangs up, and the program reports that too.
        errors = [e for e in self._errors if "connection is closing" not in e] or [*self._errors]
        return DslError("\n".join(first_lines(errors))) if errors else None

    def changes(self) -> list[Change]:
        return changes_in(self._taken)

    def not_ready(self, state: Sequence[Mapping[str, Any]]) -> list[Change]:
        """The steps that reached the cluster, and failed while they waited."""
        there = {resource["urn"] for resource in state if resource.get("initErrors")}
        steps = (step for step in self._failed if step.urn in there)
        return [
            Change(
                UPDATED_UNREADY if step.op.value == "update" else CREATED_UNREADY, _title(step.urn)
            )
            for step in steps
        ]

    def all_of(self, summary: Mapping[Any, int]) -> list[automation.StepEventMetadata]:
        """The steps of a preview. The SDK only warns of an event that it cannot read."""
        for op in ("create", "update", "replace", "delete", "same"):
            if (seen := self._counts[op]) < (planned := summary.get(op, 0)):
                raise DslError(
                    f"up() changes nothing, since it cannot see what it would delete: of {planned} "
                    f'steps "{op}", {sdk.installed("pulumi")} has passed on {seen}. Install '
                    "releases of the SDK and of the CLI that are closer to each other"
                )
        return self._taken


def _is_shown(step: automation.StepEventMetadata) -> bool:
    state = step.new or step.old
    return bool(state and state.custom) and not is_default(step.urn)


def _title(urn: str) -> str:
    return key_of_urn(urn).title


def _without_tracebacks(text: str) -> str:
    """The SDK adds one to an error that passes through a callback, and Helm its own words."""
    text = re.sub(r"(?m)^ *Traceback \(most recent call last\):\n(  .*\n)*", "", text)
    text = _PREFIXES.sub("", _AROUND_A_DROP.sub(r"\1", text))
    return "\n".join(dict.fromkeys(text.strip().splitlines()))
