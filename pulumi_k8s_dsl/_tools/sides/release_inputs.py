"""Pulumi knows only the inputs of a release. The facts are from its `helm_release.go`."""

from contextlib import suppress
from functools import reduce
from typing import Any

from ..._helm.sources.helm import values_in
from ..._model.base.errors import RenderError
from ..._model.records.makers import RELEASE
from ..._model.records.record import Record
from ..._model.values.special import Asset, Body, Secret, Unknown, revealed
from ..._model.values.walking import found_in, overlaid
from ..diff.changes import Gap
from ..diff.labels import label
from ..diff.preview import Preview
from .side import Side, maker_of

_NOT_INPUTS = ("checksum", "compat", "resourceNames")
_DEFAULT_TIMEOUT = 300
_KEEPS_VALUES = "with no values at all, Helm keeps the old ones; pass reset_values=True"


def as_checked(inputs: Body, provider: Body) -> Body:
    """As the provider keeps them: with the files among the values, and with its defaults."""
    body = {key: value for key, value in inputs.items() if key not in _NOT_INPUTS}
    if files := body.get("valueYamlFiles"):
        with suppress(RenderError, TypeError):
            parts = [_values_in(file) for file in revealed(files)]
            parts = [*map(Secret, parts)] if type(files) is Secret else parts
            body["values"] = reduce(overlaid, [*parts, body.get("values") or {}])
            del body["valueYamlFiles"]
    body["namespace"] = body.get("namespace") or provider.get("namespace") or "default"
    if body.get("timeout") == _DEFAULT_TIMEOUT:
        del body["timeout"]
    if type(options := revealed(body.get("repositoryOpts"))) is dict:
        body["repositoryOpts"] = _without_zeros(options)
    return _without_zeros(body)


def _values_in(file: Any) -> Any:
    if type(file) is Secret:
        return Secret(_values_in(file.value))
    if type(file) is not Asset or type(file.fields.get("text")) is not str:
        raise TypeError
    return values_in(file)


def _without_zeros(values: Body) -> Body:
    return {key: value for key, value in values.items() if revealed(value)}


class Upgrades:
    """Which objects of releases can be compared."""

    def __init__(self, old: Side, new: Side) -> None:
        self.gaps: list[Gap] = []
        self.asides: list[str] = []
        self._remarks: dict[str, str] = {}  # by the new URN
        self._left_out: set[str] = set()  # the releases whose objects are, by URN
        self._old, self._new = old, new
        releases = ([r for r in side.objects if r.token == RELEASE] for side in (old, new))
        preview = Preview(next(releases), next(releases), options=())
        for after, before in preview.pairs.items():
            if not self._follows_its_chart(
                before, after, after in preview.changed or after in preview.gaps
            ):
                self._left_out |= {before.urn, after.urn}

    def _follows_its_chart(self, old: Record, new: Record, has_changed: bool) -> bool:
        was, now = self._old.expanded.get(maker_of(old)), self._new.expanded.get(maker_of(new))
        if not (was and now):
            return False
        is_same_chart = was.digest == now.digest
        if any(old.body.get(key) != new.body.get(key) for key in ("name", "namespace")):
            return True
        if not has_changed:
            if not is_same_chart:
                self.asides.append(
                    f"The files of the chart of {label(new)} differ, but Pulumi deploys them only "
                    "with another version of the chart, or with other inputs."
                )
            # A value from a replaced object changes its inputs after all.
            return is_same_chart and any(found_in(new.body, Unknown))
        loses_values = old.body.get("values") and not new.body.get("values")
        if new.body.get("resetValues") or not (loses_values or new.body.get("reuseValues")):
            return True
        if loses_values:
            self._remarks[new.urn] = _KEEPS_VALUES
        if not (loses_values and is_same_chart):
            self.gaps.append(Gap(f"what {label(new)} installs", "Helm will reuse its old values"))
        return False

    def objects_of(self, side: Side) -> list[Record]:
        if "export" in (self._old.form, self._new.form):  # which has none of them
            return [record for record in side.objects if not record.is_in_release]
        return [r for r in side.objects if not (r.is_in_release and r.urn in self._left_out)]

    def correct(self, preview: Preview) -> None:
        """The objects of a release stay as they are, unless the release itself changes."""
        releases = {record.urn: record for record in preview.pairs if record.token == RELEASE}
        for record in preview.pairs:
            release = releases.get(record.urn)
            if record.is_in_release and release and release not in preview.changed:
                preview.changed.pop(record, None)
                preview.gaps.pop(record, None)
            elif record is release and record in preview.changed and record.urn in self._remarks:
                remark = self._remarks[record.urn]
                preview.changed[record] = preview.changed[record]._replace(remark=remark)
