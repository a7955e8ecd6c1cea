"""An Output that turns out to be None must not leave a selector empty either."""

from functools import partial
from typing import Any

from ..._checks.rules.general import EMPTIED_SELECTOR
from ..._model.base.messages import Path
from ..._model.records.findings import Findings
from ..._model.tree.references import Reference
from ..._model.values.views import OPAQUE, value_at
from .refusals import Refusals


def refuse_emptied_selectors(refusals: Refusals) -> None:
    record = refusals.record
    late = [path for path, (_, value) in record.opaque.items() if type(value) is not Reference]
    for path in dict.fromkeys(filter(None, map(_labels_around, late))):
        labels = value_at(record.view, *path)
        is_all_late = labels is OPAQUE or all(value is OPAQUE for value in labels.values())
        if is_all_late and value_at(record.view, *path[:-1], "matchExpressions") is None:
            refusals.check_field(path, partial(_emptied, path))


def _labels_around(path: Path) -> Path | None:
    for labels in (path, path[:-1]):
        if labels[-1:] == ("matchLabels",):
            return labels
    return path[:-1] if path[:-1] == ("spec", "selector") else None  # that of a Service


def _emptied(path: Path, labels: Any) -> Findings:
    """The SDK leaves out a key whose value is None."""
    if labels is None or (labels and all(value is None for value in labels.values())):
        yield EMPTIED_SELECTOR._replace(path=path)
