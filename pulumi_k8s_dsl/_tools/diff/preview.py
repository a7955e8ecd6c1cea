"""What Pulumi would do to get from one list of objects to another."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..._model.base.messages import first_few
from ..._model.base.urns import Urn, key_of
from ..._model.records.makers import PROVIDER
from ..._model.records.record import Record
from ..._model.schema.option_paths import covers
from ..._model.values.identity import has_name
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Body, Cause, Source, Unknown
from ..._model.values.walking import found_in, mapped, walk
from .changes import DELETED_FIRST, PROTECTED, Change, Gap, counting, with_renames, without_secrets
from .fields import Difference, differences
from .labels import DEFAULT_PROVIDER, label, name_in_urn, open_metadata, place_of
from .pairs import by_urn, paired
from .provider_changes import is_elsewhere, replacing_settings
from .replacing import PLACE, replacing_fields
from .unknown_values import NEW, Sameness

OPTIONS = (
    *("additional_secret_outputs", "custom_timeouts", "delete_before_replace", "deleted_with"),
    *("depends_on", "ignore_changes", "protect", "replace_on_changes", "retain_on_delete"),
)
_OF_AN_OBJECT = (Cause.ASSIGNED, Cause.SUFFIX)
_ELSEWHERE = "its objects stay where they are, but new ones may go to another cluster"


def changes(old: Sequence[Record], new: Sequence[Record]) -> list[Change]:
    return Preview(old, new).changes


class Preview:
    """Follows each replacement to the objects that it changes in turn.

    Between programs an object is known by its URN, and otherwise by its place in a cluster.
    """

    def __init__(
        self,
        old: Sequence[Record],
        new: Sequence[Record],
        ignored: Sequence[str] = (),
        options: Sequence[str] = OPTIONS,
        folder: Path = Path(),
    ) -> None:
        """`options` are those to compare. A kubeconfig's path starts at `folder`."""
        self._ignored, self._options, self._folder = ignored, options, folder
        has_urns = all(record.urn for record in [*old, *new])
        self.pairs = paired(old, new, by_urn if has_urns else _by_place)
        deployed = [record for record in self.pairs if has_urns and not record.is_in_release]
        self._by_urn = {Urn.of(record.urn).in_any_stack: record for record in deployed}
        self._new_urns = {Urn.of(record.urn).in_any_stack for record in new if has_urns}
        self._new_keys = {key_of(self.pairs[r].urn): key_of(r.urn) for r in deployed}
        self._providers = {name_in_urn(r): r for r in deployed if r.token == PROVIDER}
        self._deleted_first: dict[str, str] = {}  # the titles, by the old URNs
        self.changed: dict[Record, Change] = {}
        self.gaps: dict[Record, Gap] = {}
        self.used_ignores: set[str] = set()
        self._follow()
        kept = set(self.pairs.values())
        self.removed = [record for record in old if record not in kept]
        self.added = [record for record in new if record not in self.pairs]

    @property
    def changes(self) -> list[Change]:
        added = [self._after(r) for r in self.added if not r.urn.endswith(DEFAULT_PROVIDER)]
        removed = [record for record in self.removed if not record.urn.endswith(DEFAULT_PROVIDER)]
        changed = (self.changed[record] for record in self.pairs if record in self.changed)
        objects = [*self.pairs, *self.pairs.values(), *added, *removed]
        return without_secrets(with_renames(added, changed, removed), objects)

    def _follow(self) -> None:
        users: dict[Record, dict[Record, None]] = {}
        for record in self.pairs:
            for used in self._used_by(record):
                users.setdefault(used, {})[record] = None
        waiting = deque(self.pairs)
        while waiting:
            record = waiting.popleft()
            before, change = self.changed.get(record), self._change(record)
            if change is None:
                continue
            self.changed[record] = change
            if change.remark.startswith(DELETED_FIRST):
                self._deleted_first[change.urns[0]] = change.title
            if not before or (before.action, before.remark) != (change.action, change.remark):
                waiting += users.get(record, ())

    def _used_by(self, record: Record) -> Iterator[Record]:
        if not self._by_urn:
            return
        parts = (part for _, value in found_in(record.body, Unknown) for part in value.parts)
        names = [part.name for part in parts if isinstance(part, Source)]
        for urns in record.options.get("property_dependencies", {}).values():
            names += (Urn.of(urn).in_any_stack for urn in urns)
        yield from filter(None, [*map(self._by_urn.get, names), self._provider_of(record)])

    def _provider_of(self, record: Record) -> Record | None:
        if record.token == PROVIDER or record.is_in_release:
            return None
        return self._providers.get(record.options.get("provider") or "default")

    def _change(self, record: Record) -> Change | None:
        old, new = self.pairs[record], self._after(record)
        fields, remark = self._fields(record, new), ""
        if record.token == PROVIDER and fields:
            fields, remark = self._of_a_provider(record, fields)
        fields += self._kept([*self._in_options(old, new, has_fields=bool(fields))])
        title, urns = label(new), (old.urn, new.urn)
        if cause := self._condemned_by(old):
            return Change("replace", title, fields, f"{DELETED_FIRST}, with {cause}", urns)
        if not any(field.replaces for field in fields):
            return Change("update", title, fields, remark, urns) if fields else None
        # With no path, it is the provider that has changed.
        moves = (
            f
            for f in fields
            if f.replaces and (not f.path or any(covers(t, f.path) for t in PLACE))
        )
        is_first = has_name(open_metadata(new)) and not any(moves)
        if is_first or new.options.get("delete_before_replace"):
            remark = DELETED_FIRST
        return Change(
            "replace", title, fields, PROTECTED if old.options.get("protect") else remark, urns
        )

    def _fields(self, record: Record, new: Record) -> list[Difference]:
        old = self.pairs[record]
        found = [*differences(old.body, new.body)]
        found = self._kept(
            counting(found, new if new.options else replace(new, options=old.options))
        )
        self.gaps.pop(record, None)
        if places := [field.place for field in found if field.sameness is Sameness.NOT_KNOWN]:
            self.gaps[record] = Gap(label(new), f"the value of {first_few(places)} is not known")
        return [field for field in found if field.sameness is not Sameness.NOT_KNOWN]

    def _kept(self, fields: list[Difference]) -> list[Difference]:
        kept = []
        for field in fields:
            ignoring = [text for text in self._ignored if field.is_below(text)]
            self.used_ignores.update(ignoring)
            kept += [] if ignoring else [field]
        return kept

    def _of_a_provider(
        self, record: Record, fields: list[Difference]
    ) -> tuple[list[Difference], str]:
        old, new = self.pairs[record].body, record.body
        replacing = replacing_settings(old, new, self._folder)
        if replacing is None:
            why = "if its kubeconfig now leads to another cluster, all its objects are replaced"
            self.gaps[record] = Gap(f"the cluster of {label(record)}", why)
        fields = [field._replace(replaces=field.path[0] in (replacing or ())) for field in fields]
        is_unchecked = not ((old.get("kubeconfig") and new.get("kubeconfig")) or replacing)
        return fields, _ELSEWHERE if is_unchecked and is_elsewhere(old, new) else ""

    def _in_options(self, old: Record, new: Record, has_fields: bool) -> Iterator[Difference]:
        if not (old.urn and new.urn) or new.is_in_release:
            return
        provider = self._provider_of(new)
        was, now = (record.options.get("provider") or "default" for record in (old, new))
        if new.token != PROVIDER and was != (
            name_in_urn(self.pairs[provider]) if provider else now
        ):
            yield Difference((), ("(provider)",), was, now, replaces=True)
        elif provider in self.changed and self.changed[provider].action == "replace":
            yield Difference((), ("(provider)",), was, f"{now}, for another cluster", replaces=True)
        for name in self._options:
            was, now = (record.options.get(name) or None for record in (old, new))
            if name == "deleted_with":
                was, now = (urn and key_of(urn) for urn in (was, now))
                was = was and self._new_keys.get(was, was)
            elif name == "depends_on":  # a reference makes one, and has a line of its own
                was = now if has_fields else sorted(self._new_keys.get(k, k) for k in was or ())
            if type(was) is list or type(now) is list:
                was, now = (sorted({*(items or ())}) or None for items in (was, now))
            if was != now:
                yield Difference((), (f"({name})",), was, now)

    def _condemned_by(self, old: Record) -> str | None:
        """The engine deletes what an unknown value from a deleted object could replace."""
        for key, urns in old.options.get("property_dependencies", {}).items():
            for urn in filter(self._deleted_first.__contains__, urns):
                inside = [path for path, _ in walk(old.body.get(key), (key,))]
                if any(covers(text, path) for text in replacing_fields(old) for path in inside):
                    return self._deleted_first[urn]
        return None

    def _after(self, record: Record) -> Record:
        return replace(record, body=self.after(record.body))

    def after(self, body: Body) -> Any:
        """What the cluster has assigned to an object changes when that object is replaced."""
        if not (self._new_urns and any(found_in(body, Unknown))):
            return body
        return mapped(body, lambda v: self._assigned(v) if type(v) is Unknown else v, SCALARS)

    def _assigned(self, value: Unknown) -> Unknown:
        parts: list[str | Source] = []
        for part in value.parts:
            if isinstance(part, str) or part.name not in self._new_urns:
                parts.append(part)
                continue
            target = self._by_urn.get(part.name)
            change = target and self.changed.get(target)
            is_version = part.detail == "metadata.resourceVersion"
            if not target or (change and (is_version or change.action == "replace")):
                parts.append(part._replace(digest=NEW) if part.cause in _OF_AN_OBJECT else part)
                continue
            # Under an alias, it keeps the name that it had.
            was, now = name_in_urn(self.pairs[target]), name_in_urn(target)
            if part.cause is Cause.SUFFIX and parts and isinstance(text := parts[-1], str):
                parts[-1] = text.removesuffix(now) + was if text.endswith(now) else text
            parts.append(part._replace(name=Urn.of(self.pairs[target].urn).in_any_stack))
        return Unknown(tuple(parts))


def _by_place(record: Record) -> list[Hashable]:
    return [(place_of(record), record.file), place_of(record)]
