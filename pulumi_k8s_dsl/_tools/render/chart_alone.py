"""`objects()`: one chart on its own, rendered apart from the program or the notebook around it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import pulumi

from ..._checks.objects.defaults import with_defaults
from ..._dsl.builders.showing import ManifestExport
from ..._dsl.charts.declaring import Written, declare_chart
from ..._dsl.runs.run import current_run
from ..._helm.expanding.wanted import Wanted
from ..._model.base import sdk
from ..._model.records.record import Declaration
from ..._model.tree.references import Reference
from ..._model.values.nodes import everywhere
from ..._model.values.secrets import is_secret, revealed
from .result import Manifests
from .running import render


def objects_of_draft(written: Declaration, edits: Written, drops: Sequence[Wanted]) -> Manifests:
    chart = _standing_alone(with_defaults(written))
    changes = [(wanted, _standing_alone(edit)) for wanted, edit in edits]

    def program() -> None:
        declare_chart(current_run(), chart(), [(w, edit()) for w, edit in changes], drops)

    return render(program, config={}, stack=None, stand_ins={}, reveal=False, expand="strictly")


def _standing_alone(one: Declaration) -> Callable[[], Declaration]:
    """An Output belongs to its event loop, so it is read here and made again in the other."""
    export = ManifestExport(one.tree, one.title, looks_into_outputs=True)

    def read(leaf: Any) -> Any:
        if type(leaf) is Reference:
            value = export.reference(leaf, ())
        elif isinstance(leaf, pulumi.Output):
            value = export.late([leaf], lambda values: values[0], ())
        else:
            return leaf
        known = sdk.STAND_IN if revealed(value) == sdk.UNKNOWN else revealed(value)
        return lambda: (pulumi.Output.secret if is_secret(value) else pulumi.Output.from_input)(
            known
        )

    tree, options = everywhere(one.tree, read), one.options
    alone = replace(
        one,
        settings=one.settings.only_checks()._replace(policy=one.settings.policy),
        options={name: options[name] for name in ("transforms",) if name in options},
    )
    return lambda: replace(alone, tree=everywhere(tree, lambda v: v() if callable(v) else v))
