"""A secret that the state cannot encrypt."""

from ..._model.base.messages import Path
from ..._model.records.findings import WARNING, Finding, Severity
from ..losses.refusals import Refusals
from ..sending.resolving import outputs_in

IN_THE_OPEN = (
    "holds a secret, but the provider encrypts only the data of a Secret, so the state would have "
    "this as plain text; move it into the data"
)
_IN_THE_ID = "is a secret, but the state has each name as plain text, in the id of its object"


def refuse_secrets_in_the_open(refusals: Refusals, severity: Severity) -> None:
    record = refusals.record
    if not record.opaque:
        return
    # A name may be marked only because of what it was read from, so that is a guess.
    faults: dict[Path, tuple[str, Severity]] = {("metadata", "name"): (_IN_THE_ID, WARNING)}
    if record.kind.name in ("Secret", "SecretPatch"):
        faults |= {("metadata", key): (IN_THE_OPEN, severity) for key in ("annotations", "labels")}
    outputs = [
        (path, output)
        for path, (_, value) in record.opaque.items()
        if path[:2] in faults
        for output in outputs_in(value)
    ]

    async def check() -> list[Finding]:
        paths = [path for path, output in outputs if await output.is_secret()]
        return [Finding(path, *faults[path[:2]], "secret-in-state") for path in paths]

    if outputs:
        refusals.before_sending(check)
