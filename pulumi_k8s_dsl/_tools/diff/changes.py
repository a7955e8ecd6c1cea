"""What Pulumi would do to get from one side to the other."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ..._model.base.urns import Urn
from ..._model.records.record import Record
from ..._model.schema.option_paths import covers
from ..._model.values.identity import has_name, with_name
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Cause, Secret, Source, Unknown, revealed
from ..._model.values.traces import Traces
from ..._model.values.walking import found_in, mapped, walk
from .fields import Difference, differences, is_masked
from .labels import is_manifest, label, name_in_urn, names_of, open_metadata, place_of, type_label
from .pairs import by_urn, likeness, paired
from .replacing import PLACE, replacing_fields

Action = Literal["create", "update", "replace", "rename", "delete", "import"]
_PROTECTED = "protected, so Pulumi will refuse"
DELETED_FIRST = "deleted first"
_OF_A_CHART = (("objs",), ("valueYamlFiles",), ("values",), ("yaml",))


class Change(NamedTuple):
    action: Action
    title: str
    fields: Sequence[Difference] = ()
    remark: str = ""
    urns: tuple[str, str] = ("", "")  # before and after


def changes(old: Sequence[Record], new: Sequence[Record]) -> list[Change]:
    """Between programs an object is known by its URN, and otherwise by its place in a cluster."""
    if all(record.urn for record in [*old, *new]):
        pairs = paired(old, new, by_urn)
    else:
        old, new = (
            [_as_in_a_file(record) for record in side if is_manifest(record)] for side in (old, new)
        )
        pairs = paired(old, new, lambda record: [(place_of(record), record.file), place_of(record)])
    plan = _Plan(pairs)
    kept = set(pairs.values())
    removed = [_before(record) for record in old if record not in kept]
    added = [plan.after(record) for record in new if record not in pairs]
    return without_secrets(with_renames(added, plan.changes.values(), removed), [*old, *new])


def without_secrets(found: Sequence[Change], objects: Sequence[Record]) -> list[Change]:
    """What lands in a Secret is one, also where it is given as a plain value."""
    if not any(change.fields for change in found):
        return [*found]
    secrets = [secret for record in objects for _, secret in found_in(record.body, Secret)]
    texts = {revealed(secret) for secret in secrets if type(revealed(secret)) is str} - {""}
    traces = Traces(secrets)

    def hidden(field: Difference) -> Difference:
        has_trace = traces.are_in if field.path[:1] in _OF_A_CHART else traces.are_plainly_in
        values = (value for _, value in found_in([field.old, field.new], str, int, float))
        if not any(value in texts or has_trace(value) for value in values):
            return field
        old, new = (None if v is None else str(Secret(v)) for v in (field.old, field.new))
        return field._replace(old=old, new=new, is_secret=True)

    return [change._replace(fields=[*map(hidden, change.fields)]) for change in found]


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
    """With a mark on each field that makes the provider replace the object.

    `more` are differences that the manifests do not show.
    """
    ignored, own = (new.options.get(n, ()) for n in ("ignore_changes", "replace_on_changes"))
    replacing = [*replacing_fields(new), *own]
    if type_label(new) == "/Secret" and not more and _stored(old.body) == _stored(new.body) != {}:
        ignored = [*ignored, "data", "stringData"]
    found = [
        difference._replace(
            replaces=any(covers(text, difference.path, or_inside=True) for text in replacing)
        )
        for difference in [*differences(old.body, new.body), *more]
        if not any(covers(text, difference.path) for text in ignored)
        if difference.path != ("metadata", "namespace")
        or (difference.old or "default") != (difference.new or "default")
    ]
    was, now = (record.options.get("provider") for record in (old, new))
    is_moved = old.urn and new.urn and was != now
    return [*found, Difference((), ("(provider)",), was, now)] if is_moved else found


def _stored(manifest: dict[str, Any]) -> dict[str, Any]:
    """A Secret's data, however it was written."""
    data, text = (manifest.get(key) or {} for key in ("data", "stringData"))
    if not all(type(part) is dict for part in (data, text)):
        return {}
    encoded = {k: b64encode(str(revealed(v)).encode()).decode() for k, v in text.items()}
    return {key: revealed(value) for key, value in data.items()} | encoded


def _as_in_a_file(record: Record) -> Record:
    record = _readable(
        record, lambda value: value.text(lambda s: "" if s.cause is Cause.SUFFIX else _text(s))
    )
    return replace(record, body=with_name(record.body, names_of(record)[1]))


class _Plan:
    """Follows each replacement to the objects that it changes in turn."""

    def __init__(self, pairs: dict[Record, Record]) -> None:
        self._old = {record: _before(old) for record, old in pairs.items()}
        deployed = (record for record in pairs if record.urn and not record.is_in_release)
        self._by_urn = {Urn.of(record.urn).in_any_stack: record for record in deployed}
        self.changes: dict[Record, Change] = {}
        before = None
        while before != (now := {r: (c.action, c.remark) for r, c in self.changes.items()}):
            before = now
            self._deleted_first = {
                pairs[record].urn: change.title
                for record, change in self.changes.items()
                if change.remark.startswith(DELETED_FIRST)
            }
            found = {record: self._change(record) for record in pairs}
            self.changes = {record: change for record, change in found.items() if change}

    def _change(self, record: Record) -> Change | None:
        old, new = self._old[record], self.after(record)
        fields, urns = compared(old, new), (old.urn, new.urn)
        if cause := self._condemned_by(old):
            return Change("replace", label(new), fields, f"{DELETED_FIRST}, with {cause}", urns)
        if not any(field.replaces for field in fields):
            return Change("update", label(new), fields, "", urns) if fields else None
        stays = not any(covers(text, field.path) for text in PLACE for field in fields)
        is_first = (stays and has_name(open_metadata(new))) or new.options.get(
            "delete_before_replace"
        )
        remark = _PROTECTED if old.options.get("protect") else DELETED_FIRST if is_first else ""
        return Change("replace", label(new), fields, remark, urns)

    def _condemned_by(self, old: Record) -> str | None:
        """The engine deletes what an unknown value from a deleted object could replace."""
        for key, urns in old.options.get("property_dependencies", {}).items():
            for urn in filter(self._deleted_first.__contains__, urns):
                inside = [path for path, _ in walk(old.body.get(key), (key,))]
                if any(covers(text, path) for text in replacing_fields(old) for path in inside):
                    return self._deleted_first[urn]
        return None

    def after(self, record: Record) -> Record:
        return _readable(record, self._assigned)

    def _assigned(self, value: Unknown) -> str:
        """What the cluster has assigned to an object changes when that object is replaced."""
        text = ""
        for part in value.parts:
            if isinstance(part, str) or part.cause not in (Cause.ASSIGNED, Cause.SUFFIX):
                text += _text(part)
                continue
            target = self._by_urn.get(part.name)
            change = target and self.changes.get(target)
            is_version = part.detail == "metadata.resourceVersion"
            if not target or (change and (is_version or change.action == "replace")):
                text += "-[new suffix]" if part.cause is Cause.SUFFIX else f"{part} (new)"
            elif part.cause is Cause.SUFFIX and text.endswith(name := name_in_urn(target)):
                # Under an alias, it keeps the name that it had.
                text = f"{text.removesuffix(name)}{name_in_urn(self._old[target])}{part}"
            else:
                text += str(part)
        return text


def _text(part: str | Source) -> str:
    """A setting is compared by its ciphertext. It is inside of a secret, and so is never shown."""
    return part.detail if isinstance(part, Source) and part.cause is Cause.CONFIG else str(part)


def _before(record: Record) -> Record:
    return _readable(record, lambda value: value.text(_text))


def _readable(record: Record, text_for: Callable[[Unknown], str]) -> Record:
    """A secret that is masked as a whole stays unknown, since it must not be compared."""

    def change(value: Any) -> Any:
        return text_for(value) if type(value) is Unknown and not is_masked(value) else value

    return replace(record, body=mapped(record.body, change, SCALARS))


def _creation(record: Record) -> Change:
    action: Action = "import" if record.options.get("import_") else "create"
    return Change(action, label(record), urns=("", record.urn))


def _deletion(record: Record) -> Change:
    remark = (
        "retained, so it stays in the cluster" if record.options.get("retain_on_delete") else ""
    )
    remark = _PROTECTED if record.options.get("protect") else remark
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
