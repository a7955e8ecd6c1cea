"""`objects()`: one chart on its own, rendered apart from the program or the notebook around it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pulumi

from ..._checks.objects.defaults import with_defaults
from ..._dsl.builders.showing import ManifestExport
from ..._dsl.charts.declaring import Written, declare_chart
from ..._dsl.runs.run import current_run
from ..._helm.sources.wanted import Wanted
from ..._model.base.call_sites import call_site
from ..._model.records.record import Record
from ..._model.tree.references import Reference
from ..._model.values import wire
from ..._model.values.special import Cause, Secret, Source, Unknown, revealed
from ..._model.values.walking import mapped
from .job import Job
from .result import Manifests
from .running import rendered


def objects_of_draft(written: Record, edits: Written, drops: Sequence[Wanted]) -> Manifests:
    chart = _standing_alone(with_defaults(written))
    changes = [(wanted, _standing_alone(edit)) for wanted, edit in edits]

    def program() -> None:
        declare_chart(current_run(), chart(), [(w, edit()) for w, edit in changes], drops)

    return rendered(program, Job(call_site().warn, expand="strictly"))


def _standing_alone(record: Record) -> Callable[[], Record]:
    """An Output belongs to its event loop, so it is read here and made again in the other."""
    export = ManifestExport(record.tree, record.title, looks_into_outputs=True)

    def read(leaf: Any) -> Any:
        if type(leaf) is Reference:
            value = export.reference(leaf, ())
        elif isinstance(leaf, pulumi.Output):
            value = export.late([leaf], lambda values: values[0], ())
        else:
            return leaf
        known = revealed(value)
        if type(known) is Unknown:
            known = wire.placeholder(Source(Cause.OUTSIDE, record.title))
        return partial(
            pulumi.Output.secret if type(value) is Secret else pulumi.Output.from_input, known
        )

    tree, options = mapped(record.tree, read), record.options
    alone = replace(
        record,
        settings=record.settings.only_checks()._replace(policy=record.settings.policy),
        options={name: options[name] for name in ("transforms",) if name in options},
    )
    return lambda: replace(alone, tree=mapped(tree, lambda v: v() if callable(v) else v))
