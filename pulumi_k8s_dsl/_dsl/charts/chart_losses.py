"""What a chart or a group of files would lose."""

import os
from typing import Any

from ..._helm.sources.globs import is_pattern, matching
from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings
from ..._model.schema.option_paths import OBJECT_PATHS, translated
from ..losses.refusals import Refusals

_DELETES = "so Pulumi would delete the objects that it had"


def refuse_chart_losses(refusals: Refusals) -> None:
    _refuse_missing_files(refusals)
    _refuse_options_that_stay_outside(refusals)


def _refuse_missing_files(refusals: Refusals) -> None:
    """A group that finds no file has no objects."""
    record = refusals.record
    if record.kind.role != "files" or record.kind.name != "ConfigGroup":
        return
    objects, text = record.tree.at("objs"), record.tree.at("yaml")
    has_others = objects not in (None, []) or text not in (None, "")

    def check(files: Any) -> Findings:
        if not (files or has_others):
            yield Finding(("files",), f"there is no file and no YAML, {_DELETES}", rule="no-files")
        if type(files) is not list:
            return
        for index, pattern in enumerate(files):
            if type(pattern) is str and is_pattern(pattern) and not matching(pattern):
                is_shown = record.origin.is_literal(("files", index))  # an Output may be a secret
                what = f"{quoted(pattern) if is_shown else 'it'} in {os.getcwd()}"
                message = f"no file matches {what}, {_DELETES}"
                yield Finding(("files", index), message, rule="no-files")

    refusals.check_field(("files",), check)


def _refuse_options_that_stay_outside(refusals: Refusals) -> None:
    """Pulumi sees a release, but none of its objects. Of a chart, it compares only the objects."""
    record = refusals.record
    if not record.kind.shape.makes_objects:
        return
    for option in OBJECT_PATHS:
        for text in record.options.get(option, ()):
            is_its_own = translated(text, record.kind.shape)[1] is None
            if record.kind.name == "Release" and not is_its_own:
                why = "Helm installs a release's objects itself; use helm_chart"
            elif record.kind.name != "Release" and is_its_own and text != "*":
                why = "Pulumi compares only the objects that this makes; name a field of those"
            else:
                continue
            message = f"{option}({quoted(text)}) would have no effect, since {why}"
            refusals.add([Finding(("opts",), message, rule="not-sent")])
