"""What the API server takes from kubectl, and refuses under the provider's server-side apply."""

from dataclasses import replace

from ..._model.records.findings import Finding, Findings, Severity
from ..._model.records.record import Record
from ..sending.providers import chosen_provider, setting
from .refusals import Refusals

_GENERATE_NAME = Finding(
    ("metadata", "generateName"),
    "the provider refuses it under server-side apply, which is its default; leave it out, and "
    "Pulumi generates a name",
    rule="generate-name",
)


def refuse_under_server_side_apply(
    record: Record, refusals: Refusals, severity: Severity
) -> Record:
    """The result has only the other findings, since these depend on the provider's setting."""
    findings = [finding for finding in record.findings if finding.rule == "repeated-item"]
    others = [finding for finding in record.findings if finding not in findings]
    is_generated = record.tree.at("metadata", "generateName") is not None
    if record.kind.role == "object" and is_generated and record.tree.at("metadata", "name") is None:
        findings.append(_GENERATE_NAME)
    if not findings:
        return record

    def check(server_side: str | None) -> Findings:
        if server_side != "false":
            yield from (finding._replace(severity=severity) for finding in findings)

    refusals.once_known(setting(chosen_provider(record.options), "enableServerSideApply"), check)
    return replace(record, findings=others)
