"""Collects the refusals of one object, also those that need the value of an Output."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from functools import cached_property
from typing import Any

import pulumi

from ..._model.base import sdk
from ..._model.base.errors import DslError
from ..._model.base.messages import Path
from ..._model.records.findings import WARNING, Check, Finding
from ..._model.records.record import Record
from ..._model.values.views import value_at
from ..sending.inputs import SdkInputs

# The kinds whose deletion can take data with it that no program can bring back.
HOLD_DATA = ("CustomResourceDefinition", "Namespace", "PersistentVolume", "PersistentVolumeClaim")
REPLACE_A_CLAIM = ("accessModes", "selector", "storageClassName", "volumeName")  # in its spec


class Refusals:
    """What a preview does not know is checked in the update, before the object is sent."""

    def __init__(self, record: Record, sends: bool = False) -> None:
        """Only a run that `sends` learns the values of Outputs."""
        self.record, self.sends = record, sends
        self.findings: list[Finding] = []
        # For `depends_on`. They name no resource, but the SDK sends nothing until they resolve.
        self.waits: list[pulumi.Output[Any]] = []

    def add(self, findings: Iterable[Finding]) -> None:
        self.findings += self._wanted(findings)

    def refuse(self, findings: Iterable[Finding]) -> None:
        """The SDK would bury an `InvalidResource`, like any ValueError, in tracebacks."""
        record = self.record
        wanted = self._wanted(findings)
        for finding in wanted:
            if finding.severity is WARNING:
                record.origin.warn(record.title, finding)
        if errors := [finding for finding in wanted if finding.severity is not WARNING]:
            raise DslError(str(record.origin.refusal(record.title, errors)))

    def before_sending(self, check: Callable[[], Awaitable[Iterable[Finding]]]) -> None:
        async def wait() -> list[pulumi.Resource]:
            self.refuse(await check())
            return []

        if self.sends:
            self.waits.append(pulumi.Output.from_input(wait()))

    def once_known(self, value: Any, check: Check) -> None:
        async def later() -> Iterable[Finding]:
            known = await _known(value)
            return () if known is pulumi.UNKNOWN else check(known)

        if isinstance(value, pulumi.Output):
            self.before_sending(later)
        else:
            self.add(check(value))

    def check_field(self, path: Path, check: Check) -> None:
        record = self.record
        if not any(at[: len(path)] == path[: len(at)] for at in record.opaque):
            self.add(check(value_at(record.view, *path)))
        elif self.sends:
            self.once_known(self._sent(path), check)

    async def value(self, path: Path) -> Any:
        """As it will be sent, or `pulumi.UNKNOWN`."""
        return await _known(self._sent(path))

    def _sent(self, path: Path) -> pulumi.Output[Any]:
        """It waits for no Output in another field."""
        value: Any = self.inputs
        while path and not isinstance(value, pulumi.Output):
            value, path = value_at(value, path[0]), path[1:]
        output: pulumi.Output[Any] = pulumi.Output.from_input(value)
        return output.apply(lambda known: value_at(known, *path))

    @cached_property
    def inputs(self) -> dict[str, Any]:
        return SdkInputs(self.record).run()

    def _wanted(self, findings: Iterable[Finding]) -> list[Finding]:
        return [finding for finding in findings if self.record.wants(finding.rule, finding.path)]


async def _known(output: pulumi.Output[Any]) -> Any:
    found = await sdk.resolved(output)
    return found.value if found.is_known else pulumi.UNKNOWN
