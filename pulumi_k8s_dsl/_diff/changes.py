"""What Pulumi would do to get from one side to the other."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from .._base.sdk import STAND_IN
from .._base.sdk import UNKNOWN as SDK_UNKNOWN
from .._schema.kinds import kind_of
from .._schema.option_paths import covers
from .._tree.default_name import has_name, with_name
from .._tree.nodes import walk
from .._tree.secrets import HIDDEN, MASK, UNKNOWN_TEXT
from .assigned import TAGGED, in_texts, tag_of
from .fields import Difference, differences
from .objects import Object
from .replacing import PLACE, replacing_fields

Action = Literal["create", "update", "replace", "rename", "delete", "import"]
_SUFFIX = "-[suffix]"
_FIRST = "deleted first"


class Change(NamedTuple):
    action: Action
    title: str
    fields: Sequence[Difference] = ()
    remark: str = ""
    urns: tuple[str, str] = ("", "")  # before and after


def changes(old: Sequence[Object], new: Sequence[Object]) -> list[Change]:
    """Between programs an object is known by its URN, and otherwise by its place in a cluster."""
    if all(one.urn for one in [*old, *new]):
        pairs = _paired(old, new, _by_urn)
    else:
        old, new = ([_as_in_a_file(one) for one in side] for side in (old, new))
        pairs = _paired(old, new, lambda one: [_place(one)])
    plan = _Plan(pairs)
    kept = set(pairs.values())
    removed = [plan.before(one) for one in old if one not in kept]
    added = [plan.after(one) for one in new if one not in pairs]
    return with_renames(added, plan.changes.values(), removed)


def with_renames(
    added: Sequence[Object], changed: Iterable[Change], removed: Sequence[Object]
) -> list[Change]:
    renamed = _paired(removed, added, _likeness)
    gone = set(renamed.values())
    return [
        *(_creation(one) for one in added if one not in renamed),
        *changed,
        *(_rename(before, after) for after, before in renamed.items()),
        *(_deletion(one) for one in removed if one not in gone),
    ]


def compared(old: Object, new: Object, more: Iterable[Difference] = ()) -> list[Difference]:
    """With a mark on each field that makes the provider replace the object."""
    ignored, own = (new.options.get(n, ()) for n in ("ignore_changes", "replace_on_changes"))
    replacing = [*replacing_fields(new), *own]
    found = [
        one._replace(replaces=any(covers(text, one.path, or_inside=True) for text in replacing))
        for one in [*differences(old.manifest, new.manifest), *more]
        if not any(covers(text, one.path) for text in ignored)
        if not (one.path == ("metadata", "namespace") and {one.old, one.new} == {None, "default"})
    ]
    was, now = (one.options.get("provider") for one in (old, new))
    is_moved = old.urn and new.urn and was != now
    return [*found, Difference((), ("(provider)",), was, now)] if is_moved else found


def _paired(
    old: Sequence[Object], new: Sequence[Object], keys: Callable[[Object], Iterable[Hashable]]
) -> dict[Object, Object]:
    """The old object of each new one that has one. An earlier key wins over a later one."""
    waiting: dict[Hashable, list[Object]] = {}
    for one in old:
        for key in keys(replace(one, former_urns=())):
            waiting.setdefault(key, []).append(one)
    wishes = sorted(
        ((rank, key, one) for one in new for rank, key in enumerate(keys(one))), key=lambda w: w[0]
    )
    pairs, taken = dict[Object, Object](), set[Object]()
    for _, key, one in wishes:
        free = (other for other in waiting.get(key, ()) if other not in taken)
        if one not in pairs and (other := next(free, None)):
            pairs[one] = other
            taken.add(other)
    return {one: pairs[one] for one in new if one in pairs}


def _by_urn(one: Object) -> list[Hashable]:
    """The SDK gives a built-in kind an alias for each of its other versions."""
    urns = [urn.split("::", 2)[2] for urn in [one.urn, *one.former_urns]]
    if one.release:
        return [(urn, _place(one)) for urn in urns]
    if one.is_manifest and not kind_of(one.manifest["apiVersion"], one.manifest["kind"]).is_custom:
        urns = [re.sub(r"kubernetes:[^:$]+:(\w+)(?=::)", r"\1", urn, count=1) for urn in urns]
    return [*urns]


def _place(one: Object) -> Hashable:
    return one.type, one.is_patch, one.namespace or "default", one.name


def _likeness(one: Object) -> list[Hashable]:
    """What stays when an object is renamed: its place, or all of it but its name."""
    metadata = {k: v for k, v in one.metadata.items() if k != "name"}
    rest = json.dumps({**one.manifest, "metadata": metadata}, sort_keys=True)
    return [_place(one), (one.kind, rest)]


def _as_in_a_file(one: Object) -> Object:
    manifest = in_texts(one.manifest, lambda text: TAGGED.sub(r"\1", text))
    return replace(one, manifest=with_name(manifest, one.name) if one.is_manifest else manifest)


class _Plan:
    """Follows each replacement to the objects that it changes in turn."""

    def __init__(self, pairs: dict[Object, Object]) -> None:
        self._pairs = pairs
        self._by_tag = {tag_of(one.urn): one for one in pairs if not one.release}
        self.changes: dict[Object, Change] = {}
        before = None
        while before != (now := {one: (c.action, c.remark) for one, c in self.changes.items()}):
            before = now
            self._deleted_first = {
                pairs[one].urn: change.title
                for one, change in self.changes.items()
                if change.remark.startswith(_FIRST)
            }
            found = {one: self._change(one) for one in pairs}
            self.changes = {one: change for one, change in found.items() if change}

    def _change(self, one: Object) -> Change | None:
        old, new = self.before(self._pairs[one]), self.after(one)
        fields, urns = compared(old, new), (old.urn, new.urn)
        if cause := self._condemned_by(old):
            return Change("replace", new.title, fields, f"{_FIRST}, with {cause}", urns)
        if not any(field.replaces for field in fields):
            return Change("update", new.title, fields, "", urns) if fields else None
        stays = not any(covers(text, field.path) for text in PLACE for field in fields)
        is_first = (stays and has_name(new.metadata)) or new.options.get("delete_before_replace")
        return Change("replace", new.title, fields, _FIRST if is_first else "", urns)

    def _condemned_by(self, old: Object) -> str | None:
        """The engine deletes what an unknown value from a deleted object could replace."""
        for key, urns in old.property_dependencies.items():
            for urn in filter(self._deleted_first.__contains__, urns):
                inside = [path for path, _ in walk(old.manifest.get(key), (key,))]
                if any(covers(text, path) for text in replacing_fields(old) for path in inside):
                    return self._deleted_first[urn]
        return None

    def before(self, one: Object) -> Object:
        return _readable(one, lambda text: TAGGED.sub(lambda found: found[1] or _SUFFIX, text))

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
                former = self._pairs[target].logical_name
                text = text.replace(target.logical_name + tag, former + tag).replace(tag, _SUFFIX)
            else:
                text = text.replace(tag, "-[new suffix]")
        return text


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
    remark = "protected, so Pulumi will refuse" if one.options.get("protect") else remark
    return Change("delete", one.title, (), remark, (one.urn, ""))


def _rename(old: Object, new: Object) -> Change:
    fields = [field._replace(replaces=False) for field in compared(old, new)]
    remark = f"deletes {old.title}, and creates this"
    if old.urn and new.urn and not new.release:
        names = old.logical_name, new.logical_name
        fields[:0] = [Difference((), ("(logical name)",), *names)] if len({*names}) > 1 else []
        remark += "" if any(f.path == ("metadata", "name") for f in fields) else "; add an alias"
    return Change("rename", new.title, fields, remark, (old.urn, new.urn))
