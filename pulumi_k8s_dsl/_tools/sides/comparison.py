"""Compares two sides, and finds all that keeps the result from being certain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..._model.base.messages import first_few
from ..._model.base.urns import Urn
from ..._model.records.makers import CHART_TOKENS, RELEASE
from ..._model.records.record import Record
from ..._model.values.special import Cause, Source, Unknown
from ..._model.values.walking import found_in, walk
from ..diff.changes import Change, Gap, without_secrets
from ..diff.fields import differences
from ..diff.labels import label
from ..diff.preview import OPTIONS, Preview
from ..diff.unknown_values import Sameness, without_origins
from .of_export import STORED_OPTIONS
from .of_files import as_in_files
from .release_inputs import Upgrades
from .side import Side, maker_of

_DECIDES = "it has changed, and may decide more than the objects show"


class Comparison(NamedTuple):
    changes: list[Change]
    gaps: list[Gap]
    asides: list[str]  # worth knowing, although no object changes for it
    renewed: frozenset[str] = (
        frozenset()
    )  # the resources whose outputs will be new, by their URNs in any stack


def compare(old: Side, new: Side, ignored: Sequence[str]) -> Comparison:
    gaps = [*old.gaps, *new.gaps]
    if old.form == new.form == "program":
        result, preview = _of_stacks(old, new, ignored)
        gaps += _behind_the_objects(old, new, preview, bool(result.changes))
    else:
        if "files" in (old.form, new.form):
            before, after, more = as_in_files(old, new)
            preview = Preview(before, after, ignored)
            result = Comparison(preview.changes, more, [])
        else:
            result, preview = _of_stacks(old, _for_real_values(new), ignored)
        for chart, about in [*old.expanded.items(), *new.expanded.items()]:
            if about.with_unknowns and not (old.form == "export" and chart.token == RELEASE):
                gaps.append(Gap(f"what {chart} makes of a value", "that value is not known"))
    asides = [f"Differences in {text} are left out." for text in sorted(preview.used_ignores)]
    gaps = [*dict.fromkeys([*gaps, *result.gaps, *preview.gaps.values()])]
    return result._replace(gaps=gaps, asides=[*result.asides, *asides])


def _for_real_values(side: Side) -> Side:
    """What is assigned is unknown only if it is new, since the export has the rest."""
    kept = (Cause.ASSIGNED, Cause.SUFFIX)
    objects, others = (
        [replace(record, body=without_origins(record.body, kept)) for record in records]
        for records in (side.objects, side.others)
    )
    return side._replace(
        objects=objects, others=others, exports=without_origins(side.exports, kept)
    )


def _of_stacks(old: Side, new: Side, ignored: Sequence[str]) -> tuple[Comparison, Preview]:
    old, new = _expanded_alike(old, new), _expanded_alike(new, old)
    upgrades = Upgrades(old, new)
    options = [*STORED_OPTIONS] if old.form == "export" else OPTIONS
    before, after = upgrades.objects_of(old), upgrades.objects_of(new)
    preview = Preview(before, after, ignored, options, new.folder)
    upgrades.correct(preview)
    # The objects of a chart show all but whom it waits for.
    charts = ([replace(chart, body={}) for chart in side.charts] for side in (old, new))
    waiting = Preview(next(charts), next(charts), ignored, ["depends_on"]).changed.values()
    changes = [*preview.changes, *(c for c in waiting if c.action == "update")]
    changes += _of_exports(old, new, preview, ignored)
    changes = without_secrets(changes, [*old.records, *new.records], _not_expanded(old, new))
    others = _changed_others(old, new, preview)
    asides = [*upgrades.asides]
    if others:
        titles = first_few([*map(label, others)])
        asides.append(f"Resources of other providers differ too: {titles}.")
    replaced = (record for record, change in preview.changed.items() if change.action == "replace")
    renewed = {Urn.of(record.urn).in_any_stack for record in [*replaced, *others]}
    gaps = [*upgrades.gaps, *_made_of(others, new)]
    return Comparison(changes, gaps, asides, frozenset(renewed)), preview


def _expanded_alike(side: Side, other: Side) -> Side:
    """If the other side could not expand a chart, its inputs are compared, and not its objects."""
    makers = {maker_of(r) for r in other.objects if r.token in CHART_TOKENS} - other.expanded.keys()
    makers = {maker for maker in makers if maker.token != RELEASE}
    objects = [record for record in side.objects if record.made_by not in makers]
    objects += (chart for chart in side.charts if maker_of(chart) in makers)
    if other.form == "export":  # which has no inputs of a chart
        objects = [r for r in objects if r.token == RELEASE or r.token not in CHART_TOKENS]
    return side._replace(objects=objects)


def _of_exports(old: Side, new: Side, preview: Preview, ignored: Sequence[str]) -> list[Change]:
    before, after = {**old.exports}, {**preview.after({**new.exports})}
    if old.form == "export":  # a whole resource has many more outputs once it is deployed
        for name in before.keys() & after.keys():
            if any(path[-1:] == ("urn",) for path, _ in walk(after[name])):
                del before[name], after[name]
    found = differences({"exports": before or None}, {"exports": after or None})
    fields = [
        field._replace(steps=field.steps[1:] or field.steps)
        for field in found
        if field.sameness is not Sameness.NOT_KNOWN and not any(map(field.is_below, ignored))
    ]
    return [Change("update", "the exports of the stack", fields)] if fields else []


def _not_expanded(*sides: Side) -> set[str]:
    """The URNs of the charts of which it is not known which values land in a Secret."""
    return {
        record.urn
        for side in sides
        for record in side.objects
        if record.token in CHART_TOKENS and side.form == "program"
        if maker_of(record) not in side.expanded
    }


def _changed_others(old: Side, new: Side, objects: Preview) -> list[Record]:
    """The resources of other providers whose outputs may change."""
    after = [replace(record, body=objects.after(record.body)) for record in new.others]
    preview = Preview(old.others, after, options=())
    removed = preview.removed if old.form == "program" else []  # a state has what components made
    added = [r for r in preview.added if old.form == "program" or not r.options.get("is_remote")]
    changed = {record.urn: record for record in [*preview.changed, *added, *removed]}
    for record in after:  # each comes after those that it has values of
        if not changed.keys().isdisjoint(_has_values_of(record)):
            changed.setdefault(record.urn, record)
    return [*changed.values()]


def _has_values_of(record: Record) -> list[str]:
    given = record.options.get("property_dependencies", {})
    return [urn for urns in given.values() for urn in urns]


def _made_of(others: Sequence[Record], new: Side) -> Iterator[Gap]:
    titles = {record.urn: label(record) for record in others}
    for record in [*new.objects, *new.charts] if titles else ():
        if urn := next(filter(titles.__contains__, _has_values_of(record)), None):
            yield Gap(label(record), f"it has a value of {titles[urn]}, which may change")
    for record in others:
        if record.options.get("is_remote"):
            yield Gap(label(record), "it has changed, and only its provider knows what it makes")


def _behind_the_objects(old: Side, new: Side, preview: Preview, has_changes: bool) -> Iterator[Gap]:
    """An unknown value may decide an `if`, so that the same objects come of different programs."""
    changed = {record.made_by for record in [*preview.changed, *preview.added, *preview.removed]}
    for chart, now in new.expanded.items():
        was = old.expanded.get(chart, now)
        has_unknowns = was.with_unknowns or now.with_unknowns
        if has_unknowns and was != now and chart.token != RELEASE and chart not in changed:
            yield Gap(
                str(chart), "it has changed, and what it makes may depend on an unknown value"
            )
    was_set, is_set = old.secret_settings, new.secret_settings
    if keys := [key for key in is_set if was_set.get(key) != is_set[key]]:
        unknowns = found_in([new.exports, *(record.body for record in new.records)], Unknown)
        parts = (part for _, unknown in unknowns for part in unknown.parts)
        shown = {part.name for part in parts if isinstance(part, Source)}
        yield from (Gap(f"the secret setting {key}", _DECIDES) for key in keys if key not in shown)
    gone, added = old.hidden.keys() - new.hidden.keys(), new.hidden.keys() - old.hidden.keys()
    if (gone and added) or not has_changes:  # or else it has come or gone along with an object
        titles = sorted(new.hidden[key] for key in added) or sorted(old.hidden[key] for key in gone)
        yield from (Gap(title, _DECIDES) for title in titles)
