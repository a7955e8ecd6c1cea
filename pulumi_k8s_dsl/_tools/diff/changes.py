"""The changes to single objects, as the table has them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..._model.records.record import Record
from ..._model.schema.option_paths import covers
from ..._model.values.special import Secret, revealed
from ..._model.values.traces import Traces
from ..._model.values.walking import found_in
from .fields import Difference, differences
from .labels import label, name_in_urn
from .pairs import likeness, paired
from .replacing import replacing_fields
from .unknown_values import Sameness

# Only a notebook has these, besides "create", "update", "replace", "rename", "delete" and "import".
GONE = "gone from the cluster"
CREATED_UNREADY, UPDATED_UNREADY = "created, not ready", "updated, not ready"
PROTECTED = "protected, so Pulumi will refuse"
DELETED_FIRST = "deleted first"
_OF_A_CHART = (("objs",), ("valueYamlFiles",), ("values",), ("yaml",))


class Change(NamedTuple):
    action: str
    title: str
    fields: Sequence[Difference] = ()
    remark: str = ""
    urns: tuple[str, str] = ("", "")  # before and after


class Gap(NamedTuple):
    """Something that is not compared."""

    what: str
    why: str = ""

    def __str__(self) -> str:
        return f"{self.what} is not compared: {self.why}" if self.why else self.what


def without_secrets(
    found: Sequence[Change], objects: Sequence[Record], unseen: Collection[str] = ()
) -> list[Change]:
    """What lands in a Secret is one, also where it is given as a plain value.

    So is each value of the charts whose URNs are in `unseen`.
    """
    if not any(change.fields for change in found):
        return [*found]
    secrets = [secret for record in objects for _, secret in found_in(record.body, Secret)]
    texts = {revealed(secret) for secret in secrets if type(revealed(secret)) is str} - {""}
    traces = Traces(secrets)

    def hidden(field: Difference, is_unseen: bool) -> Difference:
        has_trace = traces.are_in if field.path[:1] in _OF_A_CHART else traces.are_plainly_in
        values = (value for _, value in found_in([field.old, field.new], str, int, float))
        is_in_doubt = is_unseen and field.path[:1] in _OF_A_CHART
        if not is_in_doubt and not any(value in texts or has_trace(value) for value in values):
            return field
        old, new = (None if v is None else str(Secret(v)) for v in (field.old, field.new))
        return field._replace(old=old, new=new, is_secret=True)

    return [
        change._replace(
            fields=[hidden(f, any(u in unseen for u in change.urns)) for f in change.fields]
        )
        for change in found
    ]


def with_renames(
    added: Sequence[Record], changed: Iterable[Change], removed: Sequence[Record]
) -> list[Change]:
    renamed = paired(removed, added, likeness)
    gone = set(renamed.values())
    return [
        *(_creation(record) for record in added if record not in renamed),
        *changed,
        *(_rename(before, after) for after, before in renamed.items()),
        *(_deletion(record) for record in removed if record not in gone),
    ]


def compared(old: Record, new: Record, more: Iterable[Difference] = ()) -> list[Difference]:
    """The fields that are known to differ. `more` are those that the manifests do not show."""
    found = counting([*differences(old.body, new.body), *more], new)
    return [field for field in found if field.sameness is not Sameness.NOT_KNOWN]


def counting(fields: Sequence[Difference], record: Record) -> list[Difference]:
    """Those that Pulumi does not ignore, with a mark on each that replaces the object."""
    if not fields:
        return []
    ignored, own = (record.options.get(n, ()) for n in ("ignore_changes", "replace_on_changes"))
    replacing = [*replacing_fields(record), *own]
    return [
        field._replace(replaces=any(covers(text, field.path, or_inside=True) for text in replacing))
        for field in fields
        if not any(covers(text, field.path) for text in ignored)
        if field.path != ("metadata", "namespace")
        or (field.old or "default") != (field.new or "default")
    ]


def _creation(record: Record) -> Change:
    action = "import" if record.options.get("import_") else "create"
    return Change(action, label(record), urns=("", record.urn))


def _deletion(record: Record) -> Change:
    remark = (
        "retained, so it stays in the cluster" if record.options.get("retain_on_delete") else ""
    )
    remark = PROTECTED if record.options.get("protect") else remark
    return Change("delete", label(record), (), remark, (record.urn, ""))


def _rename(old: Record, new: Record) -> Change:
    fields = [field._replace(replaces=False) for field in compared(old, new)]
    remark = f"deletes {label(old)}, and creates this"
    if old.urn and new.urn and not new.is_in_release:
        was, now = name_in_urn(old), name_in_urn(new)
        if was != now:
            fields.insert(0, Difference((), ("(logical name)",), was, now))
        if not any(field.path == ("metadata", "name") for field in fields):
            remark += "; add an alias"
    return Change("rename", label(new), fields, remark, (old.urn, new.urn))
