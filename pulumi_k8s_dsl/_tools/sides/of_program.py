"""Renders a program into the objects that a comparison needs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..._dsl.sending.providers import VARIABLES, setting_from
from ..._helm.sources.drops import as_written
from ..._model.base.errors import RenderError
from ..._model.base.urns import Urn, is_urn, key_of
from ..._model.records.makers import CHART_TOKENS, PROVIDER, RELEASE
from ..._model.records.origins import InCall
from ..._model.records.record import COMPONENT, Record
from ..._model.values import wire
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Asset, Cause, Secret, Unknown, revealed
from ..._model.values.walking import mapped
from ..diff.changes import Gap
from ..diff.labels import to_compare
from ..render.job import Expanded, Job, Recording
from ..render.running import Program, recorded
from .release_inputs import as_checked
from .side import Side, maker_of


def side_of(program: Program, **options: Any) -> Side:
    """`options` are those of a `Job`. Findings are left to `check`."""
    warnings = list[str]()
    job = Job(warnings.append, expand="if possible", compares=True, **options)
    recording = recorded(program, job).or_raise()
    if recording.failures:
        raise RenderError("\n".join(recording.failures))
    objects, charts, others = list[Record](), list[Record](), list[Record]()
    for record in _records(recording):
        is_chart = record.token in CHART_TOKENS and record.token != RELEASE
        if is_chart and record.urn in recording.expanded:
            charts.append(record)
        else:
            (objects if is_of_kubernetes(record.token) else others).append(record)
    gaps = [*map(Gap, warnings), *(Gap(*gap) for gap in [*recording.unchecked, *recording.not_run])]
    gaps += (Gap(f"{token}()", "only the provider can answer it") for token in recording.calls)
    makers = (record for record in [*objects, *charts] if record.token in CHART_TOKENS)
    return Side(
        "program",
        objects,
        gaps,
        charts,
        others,
        to_compare(mapped(recording.exports, _with_secret_config, SCALARS)),
        {maker_of(r): recording.expanded[r.urn] for r in makers if r.urn in recording.expanded},
        recording.hidden,
        recording.secret_settings,
        frozenset(recording.used_stand_ins),
        recording.folder,
        dict(_places(recording)) if job.goes_on else {},
        recording.report.findings if job.goes_on else (),
        recording.report.errors if job.goes_on else (),
    )


def _places(recording: Recording) -> Iterator[tuple[str, tuple[str, int]]]:
    for record in recording.records:
        if isinstance(record.origin, InCall) and not record.made_by:
            site = record.origin.site
            yield record.urn, (str(recording.folder / site.code.co_filename), site.line)


def is_of_kubernetes(token: str) -> bool:
    return token.startswith("kubernetes:") or token == PROVIDER


def _records(recording: Recording) -> Iterator[Record]:
    former: dict[str, list[str]] = {}  # by "Kind/logical-name", as options name a parent
    records = [*_default_provider(recording), *recording.records]
    providers = {record.logical_name: record.body for record in records if record.token == PROVIDER}
    for record in records:
        urn, parent = record.urn, record.options["parent"]
        if not record.is_in_release:
            inherited = (_moved_with(urn, parent, old) for old in former.get(parent, ()))
            former[key_of(urn)] = [*filter(is_urn, record.options["aliases"]), *inherited]
        if "id" in record.options or record.kind is COMPONENT:
            continue
        settings = providers.get(record.options["provider"] or "default", {})
        body = mapped(record.body, lambda value: _with_content(value, recording), SCALARS)
        if record.token == RELEASE:
            version = recording.expanded.get(urn, Expanded()).version
            body = as_checked(body | ({"version": version} if version else {}), settings)
        body = mapped(to_compare(body), _with_secret_config, SCALARS)
        if type(after := body.get("postRenderer")) is dict and type(after.get("args")) is list:
            after["args"] = as_written(after["args"])
        key = f"enable{body.get('kind')}Mutable"
        is_mutable = key in VARIABLES and setting_from(revealed(settings.get(key)), key) == "true"
        options = {**record.options, "aliases": former[key_of(urn)], "is_mutable": is_mutable}
        yield replace(record, body=body, options=options)


def _default_provider(recording: Recording) -> Iterator[Record]:
    """The stack's config sets it up. It counts only if something goes to it."""
    sent = (record for record in recording.records if record.token.startswith("kubernetes:"))
    if not any(record.kind is not COMPONENT and not record.provider for record in sent):
        return
    config = recording.config.items()
    own = {k.removeprefix("kubernetes:"): v for k, v in config if k.startswith("kubernetes:")}
    yield Record(
        logical_name="default",
        token=PROVIDER,
        urn=str(Urn.of(recording.records[0].urn)._replace(types=PROVIDER, name="default")),
        options={"parent": None, "provider": None, "aliases": []},
        body=wire.decoded(own),
    )


def _with_content(value: Any, recording: Recording) -> Any:
    """The engine compares a file by what is in it."""
    if type(value) is Asset and value.is_file and type(path := value.fields.get("path")) is str:
        with suppress(OSError):
            text = (recording.folder / path).read_bytes().decode(errors="backslashreplace")
            return Asset({"text": text}, value.signature, is_file=True)
    return value


def _with_secret_config(value: Any) -> Any:
    return Secret(value) if type(value) is Unknown and Cause.CONFIG in value.causes else value


def _moved_with(urn: str, parent: str, former_parent: str) -> str:
    """The engine takes a child to have moved with its parent, and to be renamed with it."""
    own, old = Urn.of(urn), Urn.of(former_parent)
    prefix = parent.partition("/")[2]
    name = old.name + own.name.removeprefix(prefix) if own.name.startswith(prefix) else own.name
    return str(old._replace(types=f"{old.types}${own.token}", name=name))
