"""Refuses what the API server would take, but what would lose something under Pulumi."""

from ..._model.records.findings import Severity
from ..._model.records.record import Declaration
from ..charts.chart_losses import refuse_missing_files
from .dropped import refuse_dropped_values, refuse_options_that_stay_outside
from .emptied import refuse_emptied_selectors
from .refusals import Refusals
from .renames import refuse_new_name, refuse_upsert


def refuse_losses(written: Declaration, refusals: Refusals, severity: Severity) -> None:
    """`written` is as the builder has it. `severity` is for what a manifest would still show."""
    refuse_new_name(written, refusals)
    refuse_upsert(refusals)
    refuse_missing_files(refusals)
    refuse_emptied_selectors(refusals)
    refuse_dropped_values(refusals, severity)
    refuse_options_that_stay_outside(refusals)
