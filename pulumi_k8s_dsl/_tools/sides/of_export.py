"""A deployed stack as a side, from `pulumi stack export`."""

import re
from typing import Any

from ..._model.base.urns import Urn, is_urn
from ..._model.records.makers import CHART_TOKENS, PROVIDER, RELEASE, Maker
from ..._model.records.record import Record
from ..._model.tree.references import AUTONAMED
from ..._model.values.identity import metadata_of
from ..._model.values.walking import mapped
from ..diff.changes import Gap
from ..diff.labels import DEFAULT_PROVIDER, label, to_compare
from ..unknowns.exports import InState, StackExport
from .of_program import is_of_kubernetes
from .release_inputs import as_checked
from .side import Side

STORED_OPTIONS = {"protect": "protect", "retain_on_delete": "retainOnDelete"}
_UNFINISHED = ("initErrors", "pendingReplacement", "taint")


def side_of_export(export: StackExport) -> Side:
    objects, others, gaps = list[Record](), list[Record](), list[Gap]()
    if export.has_pending_operations:
        gaps.append(
            Gap("an operation that was interrupted", "run `pulumi refresh`, and export again")
        )
    managed = (
        r for r in export.resources if r.details.get("custom") and not r.details.get("external")
    )
    # One that waits for its deletion has the same URN as the one that took its place.
    for resource in sorted(managed, key=lambda resource: bool(resource.details.get("delete"))):
        record = _record(resource)
        (objects if is_of_kubernetes(record.token) else others).append(record)
        if is_of_kubernetes(record.token) and any(map(resource.details.get, _UNFINISHED)):
            gaps.append(Gap(label(record), "its last change did not finish, so Pulumi tries again"))
    return Side("export", objects, gaps, others=others, exports=to_compare(export.outputs))


def _record(resource: InState) -> Record:
    urn, details = resource.urn, resource.details
    body = mapped(resource.inputs, _without_defaults)
    if urn.token == RELEASE:
        body = as_checked({**body, "valueYamlFiles": None}, {})  # they are among the values
        if re.fullmatch(rf"{re.escape(urn.name)}-[0-9a-f]{{8}}", str(body.get("name"))):
            del body["name"]
    elif urn.token == PROVIDER:
        body.pop("version", None)
    elif type(marks := metadata_of(body).get("annotations")) is dict and AUTONAMED in marks:
        del marks[AUTONAMED], body["metadata"]["name"]
    options = {name: details.get(key) for name, key in STORED_OPTIONS.items()}
    provider = Urn.of(details["provider"].rpartition("::")[0]) if details.get("provider") else None
    options["provider"] = None if not provider or _is_default(provider) else provider.name
    options["property_dependencies"] = {
        key: urns or () for key, urns in (details.get("propertyDependencies") or {}).items()
    }
    parent = Urn.of(details["parent"]) if is_urn(details.get("parent", "")) else None
    is_default = urn.token == PROVIDER and _is_default(urn)
    return Record(
        made_by=Maker(parent.token, parent.name)
        if parent and parent.token in CHART_TOKENS
        else None,
        logical_name="default" if is_default else urn.name,
        token=urn.token,
        urn=f"{urn.stack}::{urn.project}{DEFAULT_PROVIDER}" if is_default else str(urn),
        options=options,
        body=to_compare(body),
    )


def _is_default(provider: Urn) -> bool:
    return provider.name == "default" or provider.name.startswith("default_")


def _without_defaults(value: Any) -> Any:
    """A provider notes which inputs it has filled in itself."""
    if type(value) is not dict:
        return value
    own = ("__defaults", "__internal", *(value.get("__defaults") or ()))
    return {key: item for key, item in value.items() if key not in own}
