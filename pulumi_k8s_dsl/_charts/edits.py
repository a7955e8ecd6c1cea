"""`edit`: a transform, to which the engine shows each of the chart's objects in turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pulumi

from .._base import sdk
from .._base.errors import DslError
from .._base.messages import Path, quoted
from .._deploy.inputs import SdkInputs
from .._deploy.options import Options, to_sdk
from .._deploy.runs import Run
from .._deploy.targets import DeclaredTarget
from .._objects.declaration import Declaration
from .._objects.merging import Merged, changed, read_as
from .._objects.origins import InCall, Origin
from .._rules.rule import Context
from .._rules.validation import inspected
from .._tree.export import Export
from .._tree.merge import Merge
from .._tree.nodes import mapped, walk
from .._tree.references import Reference
from .._tree.scalars import as_sent
from .._tree.secrets import secret
from .listing import objects_of, warn_unless_listed
from .wanted import Listed, Wanted


class _Inputs(SdkInputs):
    """The engine registers nothing during a transform, so a reference is followed before it."""

    node, secret_field = Export.node, Export.secret_field

    def __init__(self, declaration: Declaration) -> None:
        super().__init__(declaration)
        self._outputs: dict[Reference, object] = {}

    def reference(self, reference: Reference, path: Path) -> object:
        if reference not in self._outputs:
            self._outputs[reference] = super().reference(reference, path)
        return self._outputs[reference]


class Edit:
    def __init__(self, wanted: Wanted, written: Declaration) -> None:
        found = inspected(written.tree, Context(), has_rules=False)
        self.wanted = wanted
        self.change = replace(written, origin=written.origin.with_sites(found), opaque=found.opaque)
        self.inputs = _Inputs(written)
        values = (value for _, value in walk(self.inputs.run(is_shared=False)))
        self.outputs = [value for value in values if isinstance(value, pulumi.Output)]


class Edits:
    """Those of one chart."""

    def __init__(self, edits: Sequence[Edit], run: Run) -> None:
        self._edits, self._run = edits, run
        self._seen: list[Listed] = []
        self._failures: list[DslError] = []

    def options(self) -> Options:
        """For the chart. The engine takes no dependency from a transform of its parent."""
        waits: list[object] = []
        for edit in self._edits:
            waits += [*edit.inputs.dependencies, *edit.change.options.get("depends_on", ())]
            waits += [pulumi.Output[Any].from_input(_sources(output)) for output in edit.outputs]
        return {"transforms": [self._transform], **({"depends_on": waits} if waits else {})}

    async def finish(self, chart: DeclaredTarget) -> None:
        """Once the chart has made its objects, each edit must have met exactly one."""
        is_listed = await objects_of(chart) is not None or self._seen
        for edit in self._edits:
            if is_listed:
                edit.wanted.one_of(self._seen)
            else:
                warn_unless_listed(edit.wanted, chart)
        for error in self._failures:
            raise error

    async def _transform(
        self, args: pulumi.ResourceTransformArgs
    ) -> pulumi.ResourceTransformResult | None:
        if not args.custom or "apiVersion" not in args.props or self._is_the_programs(args):
            return None
        manifest = {key: await _plain(value) for key, value in args.props.items()}
        one = Listed.of(manifest)._replace(values=None)
        self._seen.append(one)
        edits = [edit for edit in self._edits if edit.wanted.matches(one)]
        try:
            for edit in edits:
                edit.wanted.one_of(self._seen)
            return self._edited(args, manifest, one, edits) if edits else None
        except DslError as error:
            if not pulumi.runtime.is_dry_run():  # the object must not be sent
                raise error.with_traceback(None) from None
            # The SDK would bury it in a traceback, and `finish` knows all of the objects.
            self._failures.append(error)
            return None

    def _is_the_programs(self, args: pulumi.ResourceTransformArgs) -> bool:
        """A resource that has the chart as its parent passes through its transforms too."""
        children = (c.resource for c in self._run.constructed.values() if "parent" in c.options)
        return any(
            (child.pulumi_resource_type, child.pulumi_resource_name) == (args.type_, args.name)
            for child in children
            if isinstance(child, pulumi.Resource)
        )

    def _edited(
        self,
        args: pulumi.ResourceTransformArgs,
        manifest: dict[str, Any],
        one: Listed,
        edits: Sequence[Edit],
    ) -> pulumi.ResourceTransformResult | None:
        first, title = edits[0].change, f"{one.kind} {quoted(one.name)}"
        origin: Origin = InCall(first.tree.site)
        before = replace(first, title=title, origin=origin, options={}, logical_name="")
        result, options = manifest, Options()
        for edit in edits:
            edit.inputs.title = title
            merge = Merge(edit.inputs, result)
            result, origin = merge.result, Merged(origin, edit.change.without_tree(), merge.paths)
            options |= {name: v for name, v in edit.change.options.items() if name != "depends_on"}
        if result != manifest:
            assert isinstance(origin, Merged)
            known = mapped(result, lambda v: sdk.UNKNOWN if isinstance(v, pulumi.Output) else v)
            after = changed(before, known, origin, read_as(before, manifest).findings)
            self._run.note_edit(args.name, after)
        elif not options:
            return None
        merged = pulumi.ResourceOptions.merge(args.opts, to_sdk(options)) if options else None
        return pulumi.ResourceTransformResult(result, merged)  # type: ignore[arg-type]


async def _sources(output: pulumi.Output[Any]) -> Any:
    await sdk.resolved(output)
    return list(await output.resources())


async def _plain(value: Any) -> Any:
    """Numbers arrive as floats, and a value with dependencies as an Output."""
    if isinstance(value, pulumi.Output):
        found = await sdk.resolved(value)
        value = secret(found.value) if found.is_secret else found.value
    return mapped(value, lambda leaf: as_sent(leaf) if type(leaf) is float else leaf)
