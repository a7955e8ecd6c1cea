"""Merges each patch of a chart's object into it, so that the checks see what will run."""

from collections.abc import Sequence
from dataclasses import replace

from ..._model.base.messages import format_path, quoted
from ..._model.records.findings import CERTAIN, Finding
from ..._model.records.record import Place, Record
from ..._model.tree.export import Export
from ..._model.tree.merge import Merge
from ..._model.values.views import OPAQUE, value_at
from ..objects.merging import Merged, changed
from ..objects.reading import ManifestReader, judged_part

_NAME = ("metadata", "name")
_FORCE = "pulumi.com/patchForce"


def with_patches(objects: Sequence[Record]) -> dict[Record, Record]:
    """What takes the place of each such object, and of each such patch."""
    made = {_identity(record): record for record in objects if record.made_by and record.name}
    result: dict[Record, Record] = {}
    for patch in objects:
        target = made.get(_identity(patch)) if patch.kind.role == "patch" else None
        if target and target.kind.shape.base is patch.kind.shape.base:
            result[target], result[patch] = _patched(result.get(target, target), patch)
    return result


def _identity(record: Record) -> object:
    return record.provider, record.type, record.namespace, record.name


def _patched(target: Record, patch: Record) -> tuple[Record, Record]:
    tree = ManifestReader(patch.kind, judged_part(patch)).tree
    merge = Merge(Export(tree, patch.title), judged_part(target), is_patch=True)
    paths = {at: own for at, own in merge.paths.items() if at[:2] not in _IDENTITY}
    origin = Merged(target.origin, patch, paths)
    after = changed(target, merge.result, origin, [*target.findings, *patch.findings])
    found = list[Finding]()
    if target.has_random_name and patch.origin.is_literal(_NAME):
        message = f"{random_name(target)}; pass find(...).name, or give the release a name"
        found.append(Place(patch, _NAME).finding("name-will-differ", Place(target), message))
    other_way = "use a value of the chart" if target.is_in_release else "use edit()"
    force = value_at(patch.view, "metadata", "annotations", _FORCE)
    conflicts = [] if force is OPAQUE or force == "true" else merge.overwritten
    for at, own in conflicts:
        message = (
            f"{target.made_by} sets {format_path(at[-1:])} too, so the cluster refuses the patch; "
            f'{other_way}, or add the annotation {_FORCE}: "true"'
        )
        found.append(Finding(own, message, CERTAIN, "patch-conflict", evidence=Place(target, at)))
    found = [f for f in found if patch.is_checked(f.path) and not target.silences(f.rule)]
    own_settings, other = target.settings, patch.settings
    settings = own_settings._replace(
        silenced=own_settings.silenced | other.silenced, strict=own_settings.strict or other.strict
    )
    return (
        replace(after, findings=[*target.findings, *after.findings], settings=settings),
        replace(patch, findings=[*patch.findings, *found]),
    )


_IDENTITY = (("apiVersion",), ("kind",), _NAME, ("metadata", "namespace"))


def random_name(record: Record) -> str:
    return (
        f"{record.made_by} has no name, so Pulumi gives it a random one, and its "
        f"{record.kind_name} will not be called {quoted(record.name)}"
    )
