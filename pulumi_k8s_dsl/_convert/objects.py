"""From documents to the objects of a program: each with its factory, tree and logical name."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .._core.errors import InvalidValue
from .._core.sdk import OUTPUT_AS_TEXT
from .._core.sites import Path, format_path, quoted
from .._core.tree import Node
from .._manifests.yaml_reader import Document
from .drops import drop_server_fields
from .factories import Factories, Factory
from .fitting import Fitting

_NAMESPACE = ("", "Namespace")
_CRD = ("apiextensions.k8s.io", "CustomResourceDefinition")


@dataclass(eq=False)
class Object:
    document: Document
    factory: Factory
    logical_name: str
    root: Node
    checked: bool  # whether it passes the checks
    needs: dict[str, Object] = field(default_factory=dict)  # its "namespace" and its "crd"

    @property
    def kind(self) -> str:
        return _text(self.document.value, "kind")

    @property
    def name(self) -> str:
        return _text(self.document.value, "metadata", "name")

    @property
    def defined_kind(self) -> str:
        """The kind that a CRD adds."""
        return _text(self.document.value, "spec", "names", "kind")

    @property
    def is_crd(self) -> bool:
        return _type(self.document.value) == _CRD

    def plain_metadata(self, key: str) -> str | None:
        """A value of the metadata that the checks accept, so that a scope could give it."""
        value = self._metadata(key)
        return value if type(value) is str and value else None

    def plain_labels(self) -> dict[str, str]:
        labels = self._metadata("labels")
        return {k: v for k, v in labels.items() if type(v) is str} if type(labels) is dict else {}

    def _metadata(self, key: str) -> object:
        metadata = self.root.values.get("metadata")
        return metadata.values.get(key) if type(metadata) is Node else None


class Inventory:
    """Collects the objects, and what the user should know about them."""

    def __init__(self, factories: Factories) -> None:
        self.warnings: list[str] = []
        self.dropped: list[Path] = []
        self._factories = factories
        self._objects: dict[tuple[str, str, str], Object] = {}
        self._repeats: dict[tuple[str, str, str], int] = {}

    def add(self, document: Document) -> None:
        manifest = document.value
        title = f"{document.source}:{document.line}  {_title(manifest)}"

        def warn(path: Path, message: str) -> None:
            self.warnings.append(f"{title} {format_path(path)}".rstrip() + f": {message}")

        for line in document.repeated_keys:
            self.warnings.append(f"{document.source}:{line}  a key is repeated; the last one wins")
        factory = self._factories.find(manifest["apiVersion"], manifest["kind"])
        if not factory.is_typed:
            version, kind = manifest["apiVersion"], manifest["kind"].strip().lower()
            meant = [k for k in self._factories.kinds_in(version) if k.lower() == kind]
            hint = f"; did you mean {meant[0]}?" if meant else ""
            warn((), f"no types for it in {quoted(version)}; written with custom_resource{hint}")
        if _type(manifest) == ("", "Secret") and (
            manifest.get("data") or manifest.get("stringData")
        ):
            warn((), "its values are now in the code; move them to pulumi.Config().require_secret")
        if not any(_text(manifest, "metadata", key) for key in ("name", "generateName")):
            warn((), "has no name, so Pulumi will give it one")

        self.dropped += drop_server_fields(manifest)
        fitting = Fitting(warn)
        try:
            root = fitting.root(factory.kind.shape, manifest)
        except InvalidValue as error:
            raise InvalidValue(f"{title}: {error}") from None
        self.dropped += fitting.dropped

        first = key = (*_type(manifest), _logical_name(manifest))
        while key in self._objects:
            self._repeats[first] = self._repeats.get(first, 1) + 1
            key = (*first[:2], f"{first[2]}#{self._repeats[first]}")
        if key != first:
            other = self._objects[first].document
            warn((), f"is also at {other.source}:{other.line}; this one is called {quoted(key[2])}")
        self._objects[key] = Object(document, factory, key[2], root, fitting.satisfy_checks(root))

    def linked(self) -> list[Object]:
        """The objects, each knowing the Namespace and the CRD that it needs among them."""
        namespaces: dict[str, Object] = {}
        crds: dict[tuple[str, str], Object] = {}
        others = []
        for item in self._objects.values():
            manifest = item.document.value
            if item.is_crd:
                crds.setdefault((_text(manifest, "spec", "group"), item.defined_kind), item)
            elif _type(manifest) == _NAMESPACE and item.name:
                namespaces.setdefault(item.name, item)
            else:
                others.append(item)
        for item in others:
            manifest = item.document.value
            if namespace := namespaces.get(_text(manifest, "metadata", "namespace")):
                item.needs["namespace"] = namespace
            if crd := crds.get(_type(manifest)):
                item.needs["crd"] = crd
        return list(self._objects.values())


def _text(value: Any, *path: str) -> str:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, str) else ""


def _type(manifest: dict[str, Any]) -> tuple[str, str]:
    return manifest["apiVersion"].rpartition("/")[0], manifest["kind"]


def _own_name(manifest: dict[str, Any]) -> str:
    return _text(manifest, "metadata", "name") or _text(manifest, "metadata", "generateName")


def _title(manifest: dict[str, Any]) -> str:
    kind, name = manifest["kind"], _own_name(manifest)
    return (
        f"{kind if kind.isidentifier() else quoted(kind)} {quoted(name) if name else ''}".rstrip()
    )


def _logical_name(manifest: dict[str, Any]) -> str:
    """From the object alone: if a new neighbour changed it, Pulumi would delete the object."""
    name, namespace = _own_name(manifest), _text(manifest, "metadata", "namespace")
    if not name:
        return "unnamed"
    return (f"{namespace}/{name}" if namespace else name).replace(OUTPUT_AS_TEXT, "output")
