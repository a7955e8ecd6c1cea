"""Merges each patch of a chart's object into it, so that the checks see what will run."""

from collections.abc import Sequence
from dataclasses import replace

from ..._model.base import sdk
from ..._model.base.messages import format_path, quoted
from ..._model.records.findings import ADVICE, Finding
from ..._model.records.record import Declaration, Place
from ..._model.tree.export import Export
from ..._model.tree.merge import Merge
from ..._model.values.views import OPAQUE, seen
from ..objects.merging import Merged, as_manifest, changed
from ..objects.reading import ManifestReader

_NAME = ("metadata", "name")
_FORCE = "pulumi.com/patchForce"


def with_patches(objects: Sequence[Declaration]) -> dict[Declaration, Declaration]:
    """What takes the place of each such object, and of each such patch."""
    made = {_identity(one): one for one in objects if one.made_by and one.name}
    result: dict[Declaration, Declaration] = {}
    for patch in (one for one in objects if made and one.kind.role == "patch"):
        if (
            target := made.get(_identity(patch))
        ) and target.kind.shape.base is patch.kind.shape.base:
            result[target], result[patch] = _patched(result.get(target, target), patch)
    return result


def _identity(one: Declaration) -> object:
    return one.provider, one.type, one.namespace, one.name


class _AsRead(Export):
    def unchecked(self, *_: object) -> str:
        return sdk.UNKNOWN


def _patched(target: Declaration, patch: Declaration) -> tuple[Declaration, Declaration]:
    tree = ManifestReader(patch.kind, as_manifest(patch)).tree
    merge = Merge(_AsRead(tree, patch.title), as_manifest(target), is_patch=True)
    paths = {at: own for at, own in merge.paths.items() if at[:2] not in _IDENTITY}
    origin = Merged(target.origin, patch, paths)
    after = changed(target, merge.result, origin, [*target.findings, *patch.findings])
    found = list[Finding]()
    if target.has_random_name and patch.origin.is_literal(_NAME):
        message = f"{random_name(target)}; pass find(...).name, or give the release a name"
        found.append(Place(patch, _NAME).finding("name-will-differ", Place(target), message))
    other_way = "use a value of the chart" if target.made_by.startswith("Release") else "use edit()"
    force = seen(patch.view, "metadata", "annotations", _FORCE)
    for at, own in merge.overwritten if force is not OPAQUE and force != "true" else ():
        message = (
            f"{target.made_by} sets {format_path(at[-1:])} too, so the cluster refuses the patch; "
            f'{other_way}, or add the annotation {_FORCE}: "true"'
        )
        found.append(Finding(own, message, ADVICE, "patch-conflict", evidence=Place(target, at)))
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


def random_name(one: Declaration) -> str:
    return (
        f"{one.made_by} has no name, so Pulumi gives it a random one, and its {one.kind_name} "
        f"will not be called {quoted(one.name)}"
    )
