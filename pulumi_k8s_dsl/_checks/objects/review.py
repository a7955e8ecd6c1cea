"""The one door: every object gets its defaults, its edits and its rules here, in that order."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..._model.base.messages import Path
from ..._model.records.findings import ERROR, NOT_REACHED, Finding
from ..._model.records.record import Record
from ..rules.rule import Context
from .defaults import with_defaults
from .gaps import hidden_blocks
from .house_rules import broken_rules
from .scope_edits import with_edits
from .validation import distinct, inspected

Step = Callable[[Record], Record]  # a change that the run makes


def reviewed(
    record: Record,
    steps: Iterable[Step] = (),
    naming: Context | None = None,
    has_server_rules: bool = True,
) -> Record:
    """With its view and its findings. `naming` says how it is named if it has no name."""
    record = with_edits(with_defaults(record))
    for step in steps:
        record = step(record)
    role, settings, tree = record.kind.role, record.settings, record.tree
    context = naming if naming and tree.at("metadata", "name") is None else Context()
    context = context._replace(
        is_patch=role == "patch",
        is_resource=role in ("object", "patch"),
        kubernetes=settings.kubernetes,
    )
    result = inspected(tree, context, settings.validate and has_server_rules)
    earlier = record.findings
    record = replace(
        record,
        origin=record.origin.with_sites(result),
        view=result.view,
        opaque=result.opaque,
        is_sendable=result.is_sendable,
        findings=(),
    )
    if not (earlier or result.findings or settings.rules or settings.policy):
        return record
    found = [*earlier, *distinct(result.findings)]
    found += [f for f in hidden_blocks(record) if not _has_error(found, f.path)]
    if settings.validate:
        found += broken_rules(record)
    # Nothing but `silence` switches off a policy.
    guards = (
        [NOT_REACHED, *(rule.name for rule in settings.policy.rules)] if settings.policy else []
    )
    return replace(
        record,
        findings=[
            f
            for f in found
            if f.rule in guards or (settings.validate and record.origin.is_checked(f.path))
            if not record.silences(f.rule)
        ],
    )


def _has_error(findings: Iterable[Finding], path: Path) -> bool:
    return any(finding.path == path and finding.severity is ERROR for finding in findings)
