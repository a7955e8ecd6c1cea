"""Joins two runs of a program: one whose charts got the real secrets, and one with placeholders.

The first has what would be deployed. What the second does not have in the same way is secret.
"""

from dataclasses import replace
from typing import Any

from ..._model.records.makers import CHART_TOKENS
from ..._model.records.record import Record
from ..._model.values.identity import metadata_of
from ..._model.values.special import Secret
from ..._model.values.traces import Traces
from ..._model.values.walking import found_in
from ..diff.changes import Gap
from ..diff.labels import names_of, type_label
from .side import Side


def gives_secrets_to_charts(side: Side) -> bool:
    charts = (record for record in side.records if record.token in CHART_TOKENS)
    inputs = ({**chart.body, "repositoryOpts": None} for chart in charts)
    return any(any(found_in(body, Secret)) for body in inputs)


def with_real_secrets(shown: Side, real: Side) -> Side:
    bodies = {_key(record): record.body for record in shown.objects}
    traces = Traces(secret for r in real.records for _, secret in found_in(r.body, Secret))
    # The messages of the real run may quote a secret.
    objects, gaps = [], [*shown.gaps] if real.gaps else []
    if real.gaps and not shown.gaps:
        gaps.append(Gap("a chart", "it cannot be expanded with the real values of its secrets"))
    for record in real.objects:
        if _key(record) in bodies:
            objects.append(replace(record, body=_joined(bodies[_key(record)], record.body, traces)))
        elif traces.are_plainly_in("/".join(names_of(record))):
            gaps.append(Gap(f"a {record.kind_name} of {record.made_by}", "its name has a secret"))
        else:  # a secret has decided that it is there
            metadata = {key: metadata_of(record.body).get(key) for key in ("name", "namespace")}
            names = {
                "apiVersion": record.api_version,
                "kind": record.kind_name,
                "metadata": metadata,
            }
            objects.append(replace(record, body=_joined(names, record.body, traces)))
    return real._replace(objects=objects, gaps=gaps)


def _key(record: Record) -> object:
    return record.urn, type_label(record), names_of(record)[1]


def _joined(shown: Any, real: Any, traces: Traces) -> Any:
    if real is None or type(real) is Secret or (type(shown), shown) == (type(real), real):
        return real
    if type(real) is dict and (type(shown) is dict or shown is None):
        shown = shown or {}
        if not any(traces.are_plainly_in(key) for key in real.keys() - shown.keys()):
            return {key: _joined(shown.get(key), item, traces) for key, item in real.items()}
    if type(shown) is type(real) is list and len(shown) == len(real):
        return [_joined(*both, traces) for both in zip(shown, real, strict=True)]
    return Secret(real)
