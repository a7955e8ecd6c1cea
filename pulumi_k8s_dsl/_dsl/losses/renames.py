"""A new logical name must not delete the object that had the old one."""

import re
from collections.abc import Iterator
from functools import partial

import pulumi

from ..._checks.objects.defaults import gets_exact_name
from ..._model.base import probes
from ..._model.base.messages import quoted
from ..._model.base.urns import Urn, is_urn
from ..._model.records.findings import Finding, Findings
from ..._model.records.record import Record
from ..._model.schema.facts import CHART_ROLES
from ..sending.providers import chosen_provider, setting
from ..sending.targets import DeclaredTarget
from .refusals import HOLD_DATA, Refusals

_FIRST_THAT_NEVER_OVERWRITES = [4, 29]


def refuse_new_name(written: Record, refusals: Refusals) -> None:
    """An alias keeps a resource's state, but not a name that follows the logical name."""
    record = refusals.record
    is_chart = record.kind.role == "chart" and record.kind.name == "Chart"
    if gets_exact_name(written) or (is_chart and record.tree.at("name") is None):
        for old in former_names(record):
            refusals.once_known(old, partial(_new_name, record))


def former_names(record: Record) -> Iterator[pulumi.Input[str | None]]:
    """The logical name of each alias. None is for a parent whose aliases cannot be read."""
    name = record.logical_name
    for alias in record.options.get("aliases", ()):
        yield _name_in(alias, name)
    parent = record.options.get("parent")
    parent = parent.registered if isinstance(parent, DeclaredTarget) else parent
    if not parent:
        return
    # The engine takes a child whose name starts with its parent's to be renamed with it.
    rest = name.removeprefix(parent.pulumi_resource_name)
    urns = probes.former_urns(parent)
    if urns is None and rest != name:
        yield None
    for urn in urns or ():
        yield name if rest == name else pulumi.Output.concat(_name_in(urn, name), rest)


def _name_in(alias: object, own: str) -> pulumi.Input[str]:
    if isinstance(alias, pulumi.Output):
        return alias.apply(lambda known: _name_in(known, own))
    name = (
        Urn.of(alias).name
        if isinstance(alias, str) and is_urn(alias)
        else getattr(alias, "name", alias)
    )
    return name if isinstance(name, str | pulumi.Output) else own


def _new_name(record: Record, old: str | None) -> Findings:
    is_chart = record.kind.role == "chart"
    path, line = (
        (("name",), "name({})") if is_chart else (("metadata", "name"), "metadata(name={})")
    )
    if old is None and (is_chart or record.kind.name in HOLD_DATA):
        message = "follows the logical name, and this SDK does not tell if the parent was renamed"
        yield Finding(path, f"{message}; add {line.format('...')}", rule="rename-deletes")
    elif old not in (None, record.logical_name):
        lost = "each object that is named after it" if is_chart else "the old object"
        message = (
            f"was {quoted(old)}, and follows the logical name, so Pulumi would delete {lost}. To "
            f"keep it, add {line.format(quoted(old))}. If the stack has the new name already, "
            "remove the alias"
        )
        yield Finding(path, message, rule="rename-deletes")


def refuse_upsert(refusals: Refusals, adds_suffixes: bool) -> None:
    """A provider that overwrites what exists takes over a renamed object, and then deletes it."""
    record = refusals.record
    if record.kind.role == "object":
        is_at_risk = record.kind.name in (*HOLD_DATA, "Secret") and (
            record.is_named or not adds_suffixes
        )
    else:  # Helm refuses a second release of one name
        is_at_risk = record.kind.role in CHART_ROLES and record.kind.name != "Release"
    if not is_at_risk or record.options.get("protect") or record.options.get("retain_on_delete"):
        return
    provider = chosen_provider(record.options)
    pinning = provider.record if isinstance(provider, DeclaredTarget) else record
    version = [*map(int, re.findall("[0-9]+", pinning.options.get("version", "")))]
    if version and version < _FIRST_THAT_NEVER_OVERWRITES:
        refusals.add(_overwrites(record, "a provider older than 4.29"))
    elif refusals.sends or not isinstance(provider, pulumi.ProviderResource):
        upserts = setting(provider, "upsertExistingObjects")
        findings = _overwrites(record, "upsertExistingObjects")
        refusals.once_known(upserts, lambda text: findings if text == "true" else ())


def _overwrites(record: Record, cause: str) -> Findings:
    if record.kind.role != "object":  # a guard on all of its objects would stop most changes
        fix = "give those that hold data edit(...).opts(protect=True), and silence this"
    elif record.kind.name == "Secret":  # and so would one here
        fix = "let Pulumi generate the name"
    else:
        fix = "add opts(retain_on_delete=True) or opts(protect=True)"
    message = (
        f"with {cause}, a new logical name, parent or provider overwrites what has a fixed name, "
        f"and then deletes it; do without that, or {fix}"
    )
    yield Finding((), message, rule="upsert-deletes")
