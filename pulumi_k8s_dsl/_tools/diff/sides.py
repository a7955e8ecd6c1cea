"""Renders a program into the objects that a comparison needs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..._dsl.sending.providers import VARIABLES, setting_from
from ..._helm.sources.drops import as_written
from ..._model.base.errors import RenderError
from ..._model.base.urns import Urn, is_urn
from ..._model.records.makers import PROVIDER, RELEASE
from ..._model.records.record import COMPONENT, Record
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Cause, Secret, Unknown, revealed
from ..._model.values.walking import found_in, mapped
from ..render.job import Job, Recording
from ..render.result import key_of
from ..render.running import Program, recorded
from .labels import names_of, to_compare, type_label


class Side(NamedTuple):
    objects: list[Record]
    notes: list[str]  # about what is not compared

    @property
    def has_placeholders(self) -> bool:
        """Whether a chart was given text in place of a secret."""
        return any(
            _is_hidden(v) for record in self.objects for _, v in found_in(record.body, Unknown)
        )

    def with_secrets_of(self, other: Side) -> Side:
        """`other` is the same program, whose charts got the real secrets."""

        def key(record: Record) -> object:
            return record.urn, type_label(record), names_of(record)[1]

        real = {key(record): record.body for record in other.objects}
        objects = [
            replace(record, body=_filled(record.body, real.get(key(record))))
            for record in self.objects
        ]
        return self._replace(objects=objects)


def side_of(program: Program, **options: Any) -> Side:
    """`options` are those of a `Job`. Findings are left to `check`."""
    notes = list[str]()
    job = Job(notes.append, expand="if possible", suffixes=True, **options)
    recording = recorded(program, job).or_raise()
    if recording.failures:
        raise RenderError("\n".join(recording.failures))
    notes += (f"{what} is not checked: {why}" for what, why in recording.unchecked)
    return Side([*_objects(recording)], notes)


def _objects(recording: Recording) -> Iterator[Record]:
    former: dict[str, list[str]] = {}  # by "Kind/logical-name", as options name a parent
    providers = {
        record.logical_name: record.body for record in recording.records if record.token == PROVIDER
    }
    providers[""] = {key.removeprefix("kubernetes:"): v for key, v in recording.config.items()}
    for record in recording.records:
        urn, parent = record.urn, record.options["parent"]
        if not record.is_in_release:
            inherited = (_moved_with(urn, parent, old) for old in former.get(parent, ()))
            former[key_of(urn)] = [*filter(is_urn, record.options["aliases"]), *inherited]
        # A release is a resource of its own, beside the objects that it installs.
        is_expanded = urn in recording.expanded and not (
            record.token == RELEASE or record.is_object
        )
        if "id" in record.options or record.kind is COMPONENT or is_expanded:
            continue
        body = mapped(to_compare(record.body), _with_secret_config, SCALARS)
        if type(after := body.get("postRenderer")) is dict and type(after.get("args")) is list:
            after["args"] = as_written(after["args"])
        key = f"enable{body.get('kind')}Mutable"
        mutable = revealed(providers.get(record.options["provider"] or "", {}).get(key))
        is_mutable = key in VARIABLES and setting_from(mutable, key) == "true"
        options = {**record.options, "aliases": former[key_of(urn)], "is_mutable": is_mutable}
        yield replace(record, body=body, options=options)


def _with_secret_config(value: Any) -> Any:
    return Secret(value) if type(value) is Unknown and Cause.CONFIG in value.causes else value


def _moved_with(urn: str, parent: str, former_parent: str) -> str:
    """The engine takes a child to have moved with its parent, and to be renamed with it."""
    own, old = Urn.of(urn), Urn.of(former_parent)
    prefix = parent.partition("/")[2]
    name = old.name + own.name.removeprefix(prefix) if own.name.startswith(prefix) else own.name
    return str(old._replace(types=f"{old.types}${own.token}", name=name))


def _is_hidden(value: object) -> bool:
    return type(value) is Unknown and Cause.MASKED in value.causes


def _filled(shown: Any, real: Any) -> Any:
    if type(shown) is Secret:
        return Secret(_filled(revealed(shown), revealed(real)))
    if type(shown) is dict:
        real = real if type(real) is dict else {}
        return {key: _filled(item, real.get(key)) for key, item in shown.items()}
    if type(shown) is list:
        real = real if type(real) is list and len(real) == len(shown) else [None] * len(shown)
        return [_filled(*both) for both in zip(shown, real, strict=True)]
    if not _is_hidden(shown):
        return shown
    return Secret(Unknown.of(Cause.OUTSIDE) if real is None else real)
