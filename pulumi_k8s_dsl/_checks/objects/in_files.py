"""The objects in files of manifests, each checked on its own."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence

from ..._model.base.messages import did_you_mean, quoted
from ..._model.records.findings import WARNING, Finding
from ..._model.records.origins import InFile
from ..._model.records.record import Record
from ..._model.records.settings import Settings
from ..._model.schema.built_in import CLUSTER_SCOPED, MODULES
from ..._model.schema.kinds import cluster_scoped_kinds, kind_of, kinds_in, type_of
from ..._model.values.nodes import Node
from ..._model.values.views import Tree
from ..._model.yaml.documents import Document
from .completing import CustomKinds
from .reading import ManifestReader
from .review import reviewed


def objects_in(
    documents: Sequence[Document],
    settings: Settings,
    custom_near: Callable[[str], CustomKinds],
) -> Iterator[Record]:
    """`custom_near` gives the custom kinds that hold for a file."""
    custom_near = functools.cache(custom_near)
    defined = (kind for document in documents for kind in cluster_scoped_kinds(document.value))
    cluster_scoped = {*CLUSTER_SCOPED, *defined}
    for document in documents:
        api_version, name = document.value["apiVersion"], document.value["kind"]
        custom = custom_near(document.source)
        known = custom.find(api_version, name)
        kind = known or kind_of(api_version, name)
        body = document.body
        reader = ManifestReader(kind, body)
        tree, found = reader.tree, reader.findings
        is_cluster_wide = not known and type_of(document.value) in cluster_scoped
        namespaced = kind.facts.get("namespaced", True) and not is_cluster_wide
        if kind.is_custom and not known:
            found += _unknown_kind(api_version, name) or _other_version(
                document.value, custom.names()
            )
        if _lacks_a_name(tree):
            found.append(Finding(("metadata", "name"), "is required", rule="required"))
        for line, doubt in document.doubts:
            found.append(Finding((), doubt, WARNING, "doubtful-yaml", line=line))
        own_name = tree.at("metadata", "name")
        title = f"{name} {quoted(own_name)}" if own_name else name
        yield reviewed(
            Record(
                kind,
                title,
                InFile(document),
                settings,
                file=document.source,
                namespaced=namespaced,
                body=body,
                tree=tree,
                findings=found,
            )
        )


def _lacks_a_name(tree: Node) -> bool:
    metadata = tree.values.get("metadata")
    names = metadata.values if type(metadata) is Node else {}
    is_known = metadata is None or type(metadata) is Node
    return is_known and not names.get("name") and "generateName" not in names


def _unknown_kind(api_version: str, name: str) -> list[Finding]:
    """The group of a custom resource has a dot, and one of ours has only the kinds that we know."""
    kinds = [n for n, kind in kinds_in(api_version).items() if kind.role == "object"]
    if "." in api_version.rpartition("/")[0] and not (kinds and did_you_mean(name, kinds, 0.9)):
        return []
    homes = [version for version in MODULES if name in kinds_in(version)]
    fix = f"; did you mean {quoted(min(homes, key=len))}?" if homes else did_you_mean(name, kinds)
    path = ("apiVersion" if homes else "kind",)
    return [
        Finding(path, f"{quoted(api_version)} has no kind {quoted(name)}{fix}", rule="unknown-kind")
    ]


def _other_version(manifest: Tree, served: Sequence[tuple[str, str]]) -> list[Finding]:
    group, name = manifest["apiVersion"].partition("/")[0], manifest["kind"]
    for version, other in reversed(served):  # the preferred version is the last
        if (version.partition("/")[0], other) == (group, name):
            message = f"its CRD does not serve this version; use {version}"
            return [Finding(("apiVersion",), message, rule="unknown-kind")]
    return []
