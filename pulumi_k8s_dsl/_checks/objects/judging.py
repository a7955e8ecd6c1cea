"""House rules judge an object again once its Outputs are known, with its secrets too."""

from collections.abc import Iterator
from dataclasses import replace

from ..._model.base.errors import InvalidValue
from ..._model.records.findings import NOT_JUDGED, Finding
from ..._model.records.record import Record
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Body, Secret, revealed
from ..._model.values.walking import found_in, mapped
from .house_rules import WITHHELD
from .reading import ManifestReader
from .review import reviewed


def judged(record: Record, python_names: bool = False) -> list[Finding]:
    """The findings of its house rules on its body, with at most one for what is not known."""
    findings = _findings(record, record.body, python_names)
    if any(found_in(record.body, Secret)):
        real = _findings(record, mapped(record.body, revealed, SCALARS), python_names)
        findings = [*dict.fromkeys(_without_secrets(record.body, real, findings))]
    unknown = [finding for finding in findings if finding.rule == NOT_JUDGED]
    return [finding for finding in findings if finding not in unknown[1:]]


def _findings(record: Record, body: Body, python_names: bool) -> list[Finding]:
    tree = ManifestReader(record.kind, body, python_names).tree
    settings = record.settings.without_changes()
    again = replace(record, tree=tree, settings=settings, findings=())
    ids = [NOT_JUDGED, *(rule.name for rule in settings.rules)]
    return [f for f in reviewed(again, has_server_rules=False).findings if f.rule in ids]


def _without_secrets(body: Body, real: list[Finding], safe: list[Finding]) -> Iterator[Finding]:
    """A message may quote any part of a secret. `safe` are the findings without the secrets."""
    same = {(finding.rule, finding.path): finding for finding in safe}
    maps = [path for path, secret in found_in(body, Secret) if type(secret.value) is dict]
    for finding in real:
        if (finding.rule, finding.path) in same:
            yield same[finding.rule, finding.path]
            continue
        path = next((at for at in maps if finding.path[: len(at)] == at), finding.path)
        if finding.rule == NOT_JUDGED:
            yield finding._replace(path=path)
        elif finding.raised:
            message = f"the rule {finding.rule} raised an error, which may quote a secret"
            yield finding._replace(path=path, message=message, raised=InvalidValue(message))
        else:
            yield finding._replace(path=path, message=WITHHELD)
