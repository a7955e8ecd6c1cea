"""What Pulumi would do to get from one side to the other."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ..._model.base.sdk import STAND_IN
from ..._model.base.sdk import UNKNOWN as SDK_UNKNOWN
from ..._model.schema.option_paths import covers
from ..._model.values.identity import has_name, with_name
from ..._model.values.nodes import walk
from ..._model.values.secrets import HIDDEN, MASK, UNKNOWN_TEXT, is_secret, revealed
from .assigned import TAGGED, in_texts, tag_of
from .fields import Difference, differences
from .labels import Object
from .pairs import by_urn, likeness, paired
from .replacing import PLACE, replacing_fields

Action = Literal["create", "update", "replace", "rename", "delete", "import"]
_PROTECTED = "protected, so Pulumi will refuse"
_SUFFIX = "-[suffix]"
DELETED_FIRST = "deleted first"


class Change(NamedTuple):
    action: Action
    title: str
    fields: Sequence[Difference] = ()
    remark: str = ""
    urns: tuple[str, str] = ("", "")  # before and after


def changes(old: Sequence[Object], new: Sequence[Object]) -> list[Change]:
    """Between programs an object is known by its URN, and otherwise by its place in a cluster."""
    if all(one.urn for one in [*old, *new]):
        pairs = paired(old, new, by_urn)
    else:
        old, new = ([_as_in_a_file(one) for one in side if one.is_manifest] for side in (old, new))
        pairs = paired(old, new, lambda one: [(one.place, one.file), one.place])
    plan = _Plan(pairs)
    kept = set(pairs.values())
    removed = [_before(one) for one in old if one not in kept]
    added = [plan.after(one) for one in new if one not in pairs]
    return _without_secrets(with_renames(added, plan.changes.values(), removed), [*old, *new])


def _without_secrets(found: Sequence[Change], objects: Sequence[Object]) -> list[Change]:
    """A plain value may have moved into a Secret, or out of one."""
    marked = (revealed(v) for one in objects for _, v in walk(one.manifest) if is_secret(v))
    secrets = {value for value in marked if type(value) is str and value}

    def hidden(value: object) -> object:
        return in_texts(value, lambda text: MASK if text in secrets else text)

    return [
        one._replace(fields=[f._replace(old=hidden(f.old), new=hidden(f.new)) for f in one.fields])
        for one in found
    ]


def with_renames(
    added: Sequence[Object], changed: Iterable[Change], removed: Sequence[Object]
) -> list[Change]:
    renamed = paired(removed, added, likeness)
    gone = set(renamed.values())
    return [
        *(_creation(one) for one in added if one not in renamed),
        *changed,
        *(_rename(before, after) for after, before in renamed.items()),
        *(_deletion(one) for one in removed if one not in gone),
    ]


def compared(old: Object, new: Object, more: Iterable[Difference] = ()) -> list[Difference]:
    """With a mark on each field that makes the provider replace the object.

    `more` are differences that the manifests do not show.
    """
    ignored, own = (new.options.get(n, ()) for n in ("ignore_changes", "replace_on_changes"))
    replacing = [*replacing_fields(new), *own]
    if new.type == "/Secret" and not more and _stored(old.manifest) == _stored(new.manifest) != {}:
        ignored = [*ignored, "data", "stringData"]
    found = [
        one._replace(replaces=any(covers(text, one.path, or_inside=True) for text in replacing))
        for one in [*differences(old.manifest, new.manifest), *more]
        if not any(covers(text, one.path) for text in ignored)
        if one.path != ("metadata", "namespace") or (one.old or "default") != (one.new or "default")
    ]
    was, now = (one.options.get("provider") for one in (old, new))
    is_moved = old.urn and new.urn and was != now
    return [*found, Difference((), ("(provider)",), was, now)] if is_moved else found


def _stored(manifest: dict[str, Any]) -> dict[str, Any]:
    """A Secret's data, however it was written."""
    data, text = (manifest.get(key) or {} for key in ("data", "stringData"))
    if not all(type(part) is dict and not is_secret(part) for part in (data, text)):
        return {}
    encoded = {k: b64encode(str(revealed(v)).encode()).decode() for k, v in text.items()}
    return {key: revealed(value) for key, value in data.items()} | encoded


def _as_in_a_file(one: Object) -> Object:
    manifest = in_texts(one.manifest, lambda text: TAGGED.sub(r"\1", text))
    return replace(one, manifest=with_name(manifest, one.name))


class _Plan:
    """Follows each replacement to the objects that it changes in turn."""

    def __init__(self, pairs: dict[Object, Object]) -> None:
        self._old = {one: _before(old) for one, old in pairs.items()}
        self._by_tag = {tag_of(one.urn): one for one in pairs if one.urn and not one.release}
        self.changes: dict[Object, Change] = {}
        before = None
        while before != (now := {one: (c.action, c.remark) for one, c in self.changes.items()}):
            before = now
            self._deleted_first = {
                pairs[one].urn: change.title
                for one, change in self.changes.items()
                if change.remark.startswith(DELETED_FIRST)
            }
            found = {one: self._change(one) for one in pairs}
            self.changes = {one: change for one, change in found.items() if change}

    def _change(self, one: Object) -> Change | None:
        old, new = self._old[one], self.after(one)
        fields, urns = compared(old, new), (old.urn, new.urn)
        if cause := self._condemned_by(old):
            return Change("replace", new.title, fields, f"{DELETED_FIRST}, with {cause}", urns)
        if not any(field.replaces for field in fields):
            return Change("update", new.title, fields, "", urns) if fields else None
        stays = not any(covers(text, field.path) for text in PLACE for field in fields)
        is_first = (stays and has_name(new.metadata)) or new.options.get("delete_before_replace")
        remark = _PROTECTED if old.options.get("protect") else DELETED_FIRST if is_first else ""
        return Change("replace", new.title, fields, remark, urns)

    def _condemned_by(self, old: Object) -> str | None:
        """The engine deletes what an unknown value from a deleted object could replace."""
        for key, urns in old.property_dependencies.items():
            for urn in filter(self._deleted_first.__contains__, urns):
                inside = [path for path, _ in walk(old.manifest.get(key), (key,))]
                if any(covers(text, path) for text in replacing_fields(old) for path in inside):
                    return self._deleted_first[urn]
        return None

    def after(self, one: Object) -> Object:
        return _readable(one, self._assigned)

    def _assigned(self, text: str) -> str:
        for is_unknown, tag, is_version in TAGGED.findall(text):
            target = self._by_tag.get(tag)
            change = target and self.changes.get(target)
            is_new = not target or (change and (is_version or change.action == "replace"))
            if is_unknown:
                text = text.replace(tag + is_version, " (new)" if is_new else "", 1)
            elif target and not is_new:  # under an alias, it keeps the name that it had
                former = self._old[target].logical_name
                text = text.replace(target.logical_name + tag, former + tag).replace(tag, _SUFFIX)
            else:
                text = text.replace(tag, "-[new suffix]")
        return text


def _before(one: Object) -> Object:
    return _readable(one, lambda text: TAGGED.sub(lambda found: found[1] or _SUFFIX, text))


def _readable(one: Object, untagged: Callable[[str], str]) -> Object:
    def change(text: str) -> str:
        text = untagged(text).replace(HIDDEN, MASK)
        return text.replace(STAND_IN, UNKNOWN_TEXT).replace(SDK_UNKNOWN, UNKNOWN_TEXT)

    return replace(one, manifest=in_texts(one.manifest, change))


def _creation(one: Object) -> Change:
    action: Action = "import" if one.options.get("import_") else "create"
    return Change(action, one.title, urns=("", one.urn))


def _deletion(one: Object) -> Change:
    remark = "retained, so it stays in the cluster" if one.options.get("retain_on_delete") else ""
    remark = _PROTECTED if one.options.get("protect") else remark
    return Change("delete", one.title, (), remark, (one.urn, ""))


def _rename(old: Object, new: Object) -> Change:
    fields = [field._replace(replaces=False) for field in compared(old, new)]
    remark = f"deletes {old.title}, and creates this"
    if old.urn and new.urn and not new.release:
        was, now = (TAGGED.sub(_SUFFIX, one.logical_name) for one in (old, new))
        fields[:0] = [Difference((), ("(logical name)",), was, now)] if was != now else []
        remark += "" if any(f.path == ("metadata", "name") for f in fields) else "; add an alias"
    return Change("rename", new.title, fields, remark, (old.urn, new.urn))
