"""Warns of `generateName`, which the API server takes, and the provider does not."""

import pulumi

from ..._model.records.findings import WARNING, Finding
from ..._model.records.record import Record
from ..sending.providers import chosen_provider, setting

_PATH = ("metadata", "generateName")
_FINDING = Finding(
    _PATH,
    "the provider refuses it under server-side apply, which is its default; leave it out, and "
    "Pulumi generates a name",
    WARNING,
    "generate-name",
)


def warn_of_generate_name(record: Record) -> None:
    """It may come late, since the provider's setting may be an Output."""
    if record.tree.at(*_PATH) is None or record.tree.at("metadata", "name") is not None:
        return

    def warn(server_side: str | None) -> None:
        is_wanted = record.origin.is_checked(_PATH) and not record.silences(_FINDING.rule)
        if server_side != "false" and is_wanted:
            record.origin.warn(record.title, _FINDING)

    server_side = setting(chosen_provider(record.options), "enableServerSideApply")
    if isinstance(server_side, pulumi.Output):
        server_side.apply(warn)
    else:
        warn(server_side)
