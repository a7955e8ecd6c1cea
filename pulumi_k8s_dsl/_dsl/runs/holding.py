"""Holds an object back until its house rules have judged the values of its Outputs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import pulumi

from ..._checks.objects.gaps import gap
from ..._model.records.findings import NOT_JUDGED, NOT_REACHED, Finding
from ..._model.records.record import Record
from ..._model.tree.references import Reference
from ..._model.values.nodes import Unchecked
from ..losses.refusals import Refusals
from ..sending.resolving import as_body

_CANNOT_BE_READ = (
    "has a value that the policy cannot read, so it is not judged; give the value its field's "
    "type, and put a coroutine in pulumi.Output.from_input(...)"
)


def without_unjudged(record: Record) -> Record:
    return replace(record, findings=[f for f in record.findings if f.rule != NOT_JUDGED])


async def late_findings(record: Record, inputs: Mapping[str, Any]) -> list[Finding]:
    """Those that it does not have yet. In an update, nothing may be left unjudged."""
    from ..._checks.objects.judging import judged  # only a program with a rule pays for it

    known = {(finding.rule, finding.path) for finding in record.findings}
    findings = []
    for finding in judged(replace(record, body=await as_body(inputs)), python_names=True):
        if finding.rule != NOT_JUDGED:
            findings.append(finding)
        elif pulumi.runtime.is_dry_run():
            message = f"{finding.message}; the update judges it before it is sent"
            findings.append(finding._replace(message=message))
        elif record.settings.policy and not record.silences(NOT_REACHED):
            findings.append(gap(finding.path, _CANNOT_BE_READ))
    return [finding for finding in findings if (finding.rule, finding.path) not in known]


def once_judged(
    record: Record, inputs: Mapping[str, Any], report: Callable[[Record], None]
) -> pulumi.Output[Any]:
    """For `depends_on`. It names no resource, but the SDK sends nothing until it resolves."""
    record = record.without_tree()

    async def wait() -> list[pulumi.Resource]:
        report(replace(record, findings=await late_findings(record, inputs)))
        return []

    return pulumi.Output.from_input(wait())


def held_back(refusals: Refusals, deploys: bool, report: Callable[[Record], None]) -> Record:
    """For a builder's object that has rules, and values which they could not see."""
    record = refusals.record
    kinds = {type(value) for _, value in record.opaque.values()}
    has_met_one = any(finding.rule == NOT_JUDGED for finding in record.findings)
    # With no policy, `unchecked` holds. And `render` is slower for an object that waits.
    is_needless = (kinds == {Unchecked} and not record.settings.policy) or (
        kinds == {Reference} and not (has_met_one or deploys)
    )
    record = without_unjudged(record)
    if refusals.sends and record.kind.is_manifest and not is_needless:
        refusals.waits.append(once_judged(record, refusals.inputs, report))
    return record
