"""The objects in files of manifests, each checked on its own."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .._base import sdk
from .._base.errors import problem_at
from .._base.messages import Path, did_you_mean, quoted
from .._formats.findings import Finding
from .._rules.lookup import Tree
from .._rules.rule import Context
from .._schema.kinds import cluster_scoped_kinds, index, kind_of, kinds_in
from .._schema.shapes import Kind, ValueType
from .._tree.secrets import MASK, UNKNOWN_TEXT
from .._yaml.documents import Document
from .manifests import ManifestReader
from .objects import Checking, StackObject
from .origins import InFile


class _FileReader(ManifestReader):
    """A file may be from `render`, which writes placeholders for what it hides or cannot know."""

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        is_placeholder = type(value) is str and (MASK in value or UNKNOWN_TEXT in value)
        return super().value(type_, sdk.UNKNOWN if is_placeholder else value, path)


def objects_in(
    documents: Sequence[Document],
    checking: Checking,
    custom: Callable[[str, str], Kind | None],
    served: Sequence[tuple[str, str]] = (),
) -> Iterator[StackObject]:
    """`served` has the apiVersion and the name of each kind that `custom` finds."""
    definitions = (d.value for d in documents if d.value["kind"] == "CustomResourceDefinition")
    cluster_scoped = {
        *index().CLUSTER_SCOPED,
        *(k for d in definitions for k in cluster_scoped_kinds(d)),
    }
    context = Context(is_resource=True, kubernetes=checking.kubernetes)
    for document in documents:
        api_version, name = document.value["apiVersion"], document.value["kind"]
        known = custom(api_version, name)
        kind, origin = known or kind_of(api_version, name), InFile(document)
        reader = _FileReader(kind, document.value)
        namespaced = f"{api_version.rpartition('/')[0]}/{name}" not in cluster_scoped
        namespaced = namespaced and kind.facts.get("namespaced", True)
        view = {**reader.view, "apiVersion": api_version, "kind": name}
        one = StackObject(kind, view, name, origin, namespaced, checking=checking)
        one.title = f"{name} {quoted(one.name)}" if one.name else name
        if kind.is_custom and not known:
            reader.findings += _unknown_kind(api_version, name) or _other_version(view, served)
        if one.name == "" and reader.tree.at("metadata", "generateName") is None:
            reader.findings.append(Finding(("metadata", "name"), "is required", rule="required"))
        doubts = [
            problem_at(f"{document.source}:{line}", "doubtful-yaml", "", doubt, one.title)
            for line, doubt in document.doubts
        ]
        one.problems = reader.problems(context, one.title, origin) + doubts
        yield one


def _unknown_kind(api_version: str, name: str) -> list[Finding]:
    """The group of a custom resource has a dot, and one of ours has only the kinds that we know."""
    kinds = [n for n, kind in kinds_in(api_version).items() if kind.role == "object"]
    if "." in api_version.rpartition("/")[0] and not (kinds and did_you_mean(name, kinds, 0.9)):
        return []
    homes = [version for version in index().MODULES if name in kinds_in(version)]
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
