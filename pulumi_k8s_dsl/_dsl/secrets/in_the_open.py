"""A secret that the state cannot encrypt."""

from ..._model.records.findings import Finding, Severity
from ..losses.refusals import Refusals
from ..sending.resolving import outputs_in

IN_THE_OPEN = (
    "holds a secret, but the provider encrypts only the data of a Secret, so the state would have "
    "this as plain text; move it into the data"
)


def refuse_secrets_in_the_open(refusals: Refusals, severity: Severity) -> None:
    record = refusals.record
    if record.kind.name not in ("Secret", "SecretPatch"):
        return
    outputs = [
        (path, part)
        for path, (_, value) in record.opaque.items()
        if path[:2] in (("metadata", "annotations"), ("metadata", "labels"))
        for part in outputs_in(value)
    ]

    async def check() -> list[Finding]:
        paths = [path for path, output in outputs if await output.is_secret()]
        return [Finding(path, IN_THE_OPEN, severity, "secret-in-state") for path in paths]

    if outputs:
        refusals.before_sending(check)
