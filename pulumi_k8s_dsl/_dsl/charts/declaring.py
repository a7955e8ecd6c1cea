"""Hands a chart to the run, with what its edits and its drops need."""

from collections.abc import Sequence
from dataclasses import replace

import pulumi

from ..._checks.objects.defaults import with_defaults
from ..._helm.sources.drops import post_renderer
from ..._helm.sources.wanted import Wanted
from ..._model.base import probes, sdk
from ..._model.base.errors import UsageError
from ..._model.records.record import Record
from ..._model.schema.option_paths import OBJECT_PATHS
from ..._model.tree.reader import Reader
from ..._model.values.nodes import Node
from ..losses.dropped import unknown_fields
from ..losses.refusals import Refusals
from ..runs.run import Draft, Run, RunTarget
from ..sending.resolving import outputs_in
from ..sending.resource_options import over
from .chart_losses import refuse_chart_losses
from .edit_transform import Edit, Edits
from .encrypting_transform import Encrypting
from .hooks import refuse_lost_hooks
from .passed_options import ChildOptions

Written = Sequence[tuple[Wanted, Record]]  # edits, as their builders have them


def declare_chart(run: Run, written: Record, edits: Written, drops: Sequence[Wanted]) -> RunTarget:
    if isinstance(run, Draft):
        return run.declare_chart(written, refuse_chart_losses, edits, drops)
    if not written.kind.shape.makes_objects or written.kind.name == "Release":
        return run.declare(written, refuse_chart_losses)
    # A transform meets the objects one by one. With no preview, a chart would be deployed before
    # an edit is known to match nothing. So there the post-renderer looks for their objects too.
    is_blind = not pulumi.runtime.is_dry_run()
    if written.kind.name == "Chart" and (edits or drops):
        calls = [*drops, *(wanted for wanted, _ in edits)] if is_blind else drops
        written = replace(written, tree=_with_post_renderer(written, calls))
    if probes.is_mocked():
        return run.declare(written, refuse_chart_losses)
    options = written.options
    for _, edit in edits:
        refusals = Refusals(edit)
        refusals.add(unknown_fields(edit.kind, edit.tree, run.severity))
        run.report(replace(edit, findings=refusals.findings))
    collected = Edits([Edit(wanted, run.with_versions(record)) for wanted, record in edits], run)
    if edits:
        options = over(collected.options(), options)
    passed_on = ChildOptions(written, run)
    if run.has_state or passed_on.given:
        options = over({"transforms": [passed_on]}, options)
    encrypting = Encrypting(run) if run.has_state and _may_have_secrets(written) else None
    if encrypting and options["transforms"][-1] is collected:
        collected.then = encrypting
    elif encrypting:
        options = over(options, {"transforms": [encrypting]})

    def guarding(refusals: Refusals) -> None:
        refuse_chart_losses(refusals)
        if run.has_state and written.kind.name == "Chart":
            refuse_lost_hooks(refusals)

    chart = run.declare(replace(written, options=options), guarding)
    if encrypting:
        encrypting.learn(chart.record)
        sdk.hold_the_run(encrypting.finish(chart))
    if edits:
        sdk.hold_the_run(collected.finish(chart))
    if written.options.keys() & OBJECT_PATHS:
        sdk.hold_the_run(passed_on.warn_of_typos(chart))
    return chart


def _may_have_secrets(chart: Record) -> bool:
    """A default or an edit may still add one."""
    return bool(outputs_in(chart.tree) or chart.settings.defaults or chart.settings.edits)


def _with_post_renderer(chart: Record, calls: Sequence[Wanted]) -> Node:
    tree, field = chart.tree, chart.tree.shape.by_wire["postRenderer"]
    command, arguments = (tree.at(field.wire, key) for key in ("command", "args"))
    if field.wire in tree.values and (command is None or type(arguments or []) is not list):
        message = "with edit() or drop(), it needs its command, and its args as a plain list"
        raise Reader(tree.site_of((field.wire,)), chart.title).error(
            UsageError, (field.wire,), message
        )
    own = [] if command is None else [command, *(arguments or ())]
    values = post_renderer(calls, with_defaults(chart).tree.at("namespace"), own)
    node = Node(field.type.shape, tree.site).with_values(values)
    return tree.with_values({**tree.values, field.wire: node}) if calls else tree
