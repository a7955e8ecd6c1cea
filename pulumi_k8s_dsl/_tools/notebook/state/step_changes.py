"""What the engine did or would do, as changes for the table."""

from collections.abc import Mapping, Sequence
from typing import Any

from pulumi import automation

from ...._model.base.messages import format_path
from ...._model.records.record import Record
from ...._model.schema.option_paths import covers, steps_of
from ...._model.tree.references import AUTONAMED
from ...._model.values import wire
from ...._model.values.identity import metadata_of
from ...._model.values.nodes import SCALARS
from ...._model.values.secrets import with_secret_data
from ...._model.values.special import Cause, Secret, Unknown
from ...._model.values.views import value_at
from ...._model.values.walking import found_in, mapped
from ...convert.server_fields import drop_server_fields
from ...diff.changes import DELETED_FIRST, GONE, Change, compared, with_renames
from ...diff.fields import Difference
from ...diff.labels import is_manifest, label, to_compare
from ...diff.preview import changes


def changes_in(steps: Sequence[automation.StepEventMetadata]) -> list[Change]:
    added, changed, removed = [], [], []
    deleted = set[str]()
    for step in steps:
        if step.op.value == "delete-replaced":
            deleted.add(step.urn)
        old, new = (
            _object(step.urn, _blinded(state.inputs or {}), state) if state else None
            for state in (step.old, step.new)
        )
        if step.op.value in ("create", "import") and new:
            added.append(new)
        elif step.op.value == "delete" and old:
            removed.append(old)
        elif step.op.value in ("update", "replace") and old and new:
            remark = DELETED_FIRST if step.urn in deleted else ""
            changed.append(_change(step, old, new)._replace(remark=remark))
    return with_renames(added, changed, removed)


def refreshed(
    before: Sequence[Mapping[str, Any]], after: Sequence[Mapping[str, Any]]
) -> list[Change]:
    """Between two lists of the state's resources. A refresh replaces nothing."""
    old, new = ([_object(r["urn"], r.get("outputs", {})) for r in side] for side in (before, after))
    for record in [*old, *new]:
        drop_server_fields(record.body, adopt=False)
    return [
        Change(
            "update" if fields else {"delete": GONE}.get(action, action),
            title,
            [f._replace(replaces=False) for f in fields],
        )
        for action, title, fields, *_ in changes(old, new)
    ]


def manifest_in(values: Mapping[str, Any]) -> Any:
    """A resource's inputs or outputs, without the provider's own notes."""
    return with_secret_data({key: v for key, v in values.items() if not key.startswith("__")})


def _object(urn: str, values: Mapping[str, Any], state: Any = None) -> Record:
    """Without a name that Pulumi chose."""
    manifest = to_compare(manifest_in(values))
    metadata = metadata_of(manifest)
    if type(marks := metadata.get("annotations")) is dict and AUTONAMED in marks:
        del marks[AUTONAMED], metadata["name"]
        metadata["annotations"] = marks or None
    options = {name: getattr(state, name, None) for name in ("protect", "retain_on_delete")}
    return Record(urn=urn, options=options, body=manifest)


def _change(step: automation.StepEventMetadata, old: Record, new: Record) -> Change:
    """An event hides every secret, so only the provider can tell which of them changed."""
    before, after = ({path for path, _ in found_in(record.body, Secret)} for record in (old, new))
    mask = str(Secret(None))
    # Those of a chart's values, or of a map whose keys are secret, are cut off at the secret.
    metadata = (value_at(state.outputs, "metadata") for state in (step.old, step.new) if state)
    hides_keys = not is_manifest(new) or any(type(wire.decoded(m)) is Secret for m in metadata)
    texts = [
        format_path(path) if hides_keys and covers(format_path(path), steps_of(text)) else text
        for text in sorted(step.detailed_diff or ())
        for path in sorted(before & after, key=str)
        if covers(text, path, or_inside=True)
    ]
    hidden = [
        Difference(steps_of(text), (text,), mask, mask, is_secret=True)
        for text in dict.fromkeys(texts)
    ]
    is_replaced = step.op.value == "replace"
    fields = [f._replace(replaces=f.replaces and is_replaced) for f in compared(old, new, hidden)]
    return Change("replace" if is_replaced else "update", label(new), fields, "", (step.urn,) * 2)


def _blinded(inputs: Mapping[str, Any]) -> Any:
    """The same for every secret, whatever the event has in its place."""
    hidden = Secret(Unknown.of(Cause.MASKED))
    return mapped(wire.decoded(dict(inputs)), lambda v: hidden if type(v) is Secret else v, SCALARS)
