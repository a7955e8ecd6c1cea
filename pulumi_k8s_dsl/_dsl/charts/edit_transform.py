"""`edit`: a transform that merges each edit into the object that it names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pulumi

from ..._checks.objects.merging import Merged, changed
from ..._checks.objects.reading import with_tree
from ..._checks.objects.review import reviewed
from ..._checks.objects.validation import inspected
from ..._checks.rules.rule import Context
from ..._helm.sources.wanted import Wanted, named
from ..._model.base.messages import Path, quoted
from ..._model.records.origins import InCall, Origin
from ..._model.records.record import Record
from ..._model.schema.shapes import ValueType
from ..._model.tree.export import Export
from ..._model.tree.merge import Merge
from ..._model.tree.references import Reference
from ..._model.values import wire
from ..._model.values.identity import name_of, namespace_of
from ..._model.values.special import Body, Secret, Unknown
from ..._model.values.walking import walk
from ..runs.run import Run, RunTarget
from ..sending.inputs import SdkInputs
from ..sending.resource_options import OptionValues, to_sdk
from .children import ChildTransform, Result, less_outputs, waits_for
from .listing import objects_of, warn_unless_listed


class _EditInputs(SdkInputs):
    """The engine registers nothing during a transform, so a reference is followed before it."""

    node, secret_field = Export.node, Export.secret_field

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._outputs: dict[Reference, object] = {}

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if type(value) in (Secret, Unknown):  # of the object, and on its way into an Output
            return wire.encoded(value)
        return super().value(type_, value, path)

    def reference(self, reference: Reference, path: Path) -> object:
        if reference not in self._outputs:
            self._outputs[reference] = super().reference(reference, path)
        return self._outputs[reference]


class Edit:
    def __init__(self, wanted: Wanted, written: Record) -> None:
        found = inspected(written.tree, Context(), has_rules=False)
        self.wanted = wanted
        self.change = replace(written, origin=written.origin.with_sites(found), opaque=found.opaque)
        self.inputs = _EditInputs(written)
        values = (value for _, value in walk(self.inputs.run(is_shared=False)))
        self.outputs = [value for value in values if isinstance(value, pulumi.Output)]


class Edits(ChildTransform):
    """Those of one chart."""

    def __init__(self, edits: Sequence[Edit], run: Run) -> None:
        super().__init__(run)
        self._edits = edits
        self._seen: list[Record] = []

    def options(self) -> OptionValues:
        """For the chart."""
        waits: list[object] = []
        for edit in self._edits:
            waits += [*edit.inputs.dependencies, *edit.change.options.get("depends_on", ())]
            waits += waits_for(edit.outputs)
        return {"transforms": [self], **({"depends_on": waits} if waits else {})}

    async def finish(self, chart: RunTarget) -> None:
        """Once the chart has made its objects, each edit must have met exactly one."""
        is_listed = await objects_of(chart) is not None or self._seen
        for edit in self._edits:
            if is_listed:
                edit.wanted.one_of(self._seen)
            else:
                warn_unless_listed(edit.wanted, chart)
        if self.failures:
            raise self.failures[0]

    async def changed(self, args: pulumi.ResourceTransformArgs, body: Body) -> Result:
        record = named(body["apiVersion"], body["kind"], name_of(body), namespace_of(body) or None)
        self._seen.append(record)
        edits = [edit for edit in self._edits if edit.wanted.matches(record)]
        for edit in edits:
            edit.wanted.one_of(self._seen)
        return self._edited(args, body, record, edits) if edits else None

    def _edited(
        self,
        args: pulumi.ResourceTransformArgs,
        body: Body,
        record: Record,
        edits: Sequence[Edit],
    ) -> Result:
        first, title = edits[0].change, f"{record.kind_name} {quoted(name_of(body))}"
        origin: Origin = InCall(first.tree.site)
        before = replace(first, title=title, origin=origin, options={}, body=body)
        result, options = body, OptionValues()
        for edit in edits:
            edit.inputs.title = title
            merge = Merge(edit.inputs, result)
            result, origin = merge.result, Merged(origin, edit.change.without_tree(), merge.paths)
            options |= {name: v for name, v in edit.change.options.items() if name != "depends_on"}
        if result != body:
            assert isinstance(origin, Merged)
            known = reviewed(with_tree(before)).findings
            after = changed(before, less_outputs(result), origin, known)
            self.run.note_edit(args.name, after)
        elif not options:
            return None
        merged = pulumi.ResourceOptions.merge(args.opts, to_sdk(options)) if options else None
        return pulumi.ResourceTransformResult(result, merged)  # type: ignore[arg-type]
