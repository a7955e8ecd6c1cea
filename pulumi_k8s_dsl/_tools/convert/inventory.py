"""From documents to the objects of a program: each with its factory, tree and logical name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..._checks.formats.names import data_key
from ..._checks.objects.defaults import NAME, is_unnamed, with_metadata_defaults
from ..._model.base.errors import InvalidValue
from ..._model.base.messages import Path, format_path, quoted
from ..._model.base.sdk import OUTPUT_AS_TEXT
from ..._model.tree.editor import Assignment
from ..._model.values.nodes import Node, Unchecked
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Cause, Source
from ..._model.values.views import value_at
from ..._model.yaml.documents import Document
from ..code.statements import Nesting
from ..code.syntax import Item, Statement
from .factories import Factories, FactoryName
from .lossless import LosslessReader
from .server_fields import drop_server_fields

_NAMESPACE = ("", "Namespace")
_CRD = ("apiextensions.k8s.io", "CustomResourceDefinition")


@dataclass(eq=False)
class Converted:
    document: Document
    factory: FactoryName
    logical_name: str
    root: Node
    checked: bool  # whether it passes the checks
    needs: dict[str, Converted] = field(default_factory=dict)  # its "namespace" and its "crd"
    options: list[Item] = field(default_factory=list)
    # Only a notebook's blocks have these: more arguments, scopes of its own, and a chart's edits.
    keywords: list[Item] = field(default_factory=list)
    scopes: list[tuple[str, list[Item]]] = field(default_factory=list)
    more: Callable[[str, Nesting], list[Statement]] | None = None

    @property
    def kind(self) -> str:
        return text_at(self.document.value, "kind")

    @property
    def name(self) -> str:
        return text_at(self.document.value, "metadata", "name")

    @property
    def defined_kind(self) -> str:
        """The kind that a CRD adds."""
        return text_at(self.document.value, "spec", "names", "kind")

    @property
    def is_crd(self) -> bool:
        return _type(self.document.value) == _CRD

    def plain_metadata(self, key: str) -> str | None:
        """A value of the metadata that the checks accept, so that a scope could give it."""
        value = self._metadata.get(key)
        return value if type(value) is str and value else None

    def plain_labels(self) -> dict[str, str]:
        labels = self._metadata.get("labels") if self.factory.kind.role == "object" else None
        return {k: v for k, v in labels.items() if type(v) is str} if type(labels) is dict else {}

    @property
    def _metadata(self) -> dict[str, Any]:
        metadata = self.root.values.get("metadata")
        return metadata.values if type(metadata) is Node else {}


class Inventory:
    """Collects the objects, and what the user should know about them."""

    def __init__(self, factories: Factories, adopt: bool) -> None:
        self._adopt = adopt
        self.warnings: list[str] = []
        self.dropped: list[Path] = []
        self._factories = factories
        self._objects: dict[tuple[str, str, str], Converted] = {}
        self._repeats: Counter[tuple[str, str, str]] = Counter()

    def add(self, document: Document) -> None:
        manifest = document.value
        title = f"{document.source}:{document.line}  {title_in_file(manifest)}"

        def warn(path: Path, message: str) -> None:
            if len(path) > 1 and path[0] in secret_keys(manifest):
                path = path[:2] if isinstance(path[1], str) else path[:1]
            self.warnings.append(f"{title} {format_path(path)}".rstrip() + f": {message}")

        self.warnings += [f"{document.source}:{line}  {doubt}" for line, doubt in document.doubts]
        factory = self._factories.find(manifest["apiVersion"], manifest["kind"])
        if not factory.is_typed:
            version, kind = manifest["apiVersion"], manifest["kind"].strip().lower()
            meant = [k for k in self._factories.kinds_in(version) if k.lower() == kind]
            hint = f"; did you mean {meant[0]}?" if meant else ""
            warn((), f"no types for it in {quoted(version)}; written with custom_resource{hint}")
        hidden = _masked_data(document, title)
        _refuse_values_as_keys(document)
        self.dropped += drop_server_fields(manifest, self._adopt)
        reader = LosslessReader(warn, self._adopt)
        try:
            root = reader.read(factory.kind.shape, manifest)
        except InvalidValue as error:
            raise InvalidValue(f"{title}: {error}") from None
        self.dropped += reader.dropped
        for wire, key in hidden:  # these come from config, so no rule may judge them
            if type(values := root.values.get(str(wire))) is dict:
                values[key] = Unchecked(values[key])

        name = self._free_name(manifest, warn)
        if is_unnamed(root):
            warn((), f"has no name, so it is called {quoted(name)}")
            root = with_metadata_defaults(root, [(Assignment(NAME, name), root.site)])
        checked = reader.satisfy_rules(root)
        self._objects[(*_type(manifest), name)] = Converted(document, factory, name, root, checked)

    def _free_name(self, manifest: dict[str, Any], warn: Callable[[Path, str], None]) -> str:
        """The logical name, with a number if the same object came before."""
        name = _logical_name(manifest)
        key = (*_type(manifest), name)
        # No valid name has a "#", so the number cannot take that of another object.
        mark = "#" if _own_name(manifest) else "-"
        while (*_type(manifest), name) in self._objects:
            self._repeats[key] += 1
            name = f"{key[-1]}{mark}{self._repeats[key] + 1}"
        if self._repeats[key] and _own_name(manifest):
            other = self._objects[key].document
            warn((), f"is also at {other.source}:{other.line}; this one is called {quoted(name)}")
        return name

    def linked(self) -> list[Converted]:
        """The objects, each knowing the Namespace and the CRD that it needs among them."""
        namespaces: dict[str, Converted] = {}
        crds: dict[tuple[str, str], Converted] = {}
        others = []
        for item in self._objects.values():
            manifest = item.document.value
            if item.is_crd:
                crds.setdefault((text_at(manifest, "spec", "group"), item.defined_kind), item)
            elif _type(manifest) == _NAMESPACE and item.name:
                namespaces.setdefault(item.name, item)
            else:
                others.append(item)
        for item in others:
            manifest = item.document.value
            if namespace := namespaces.get(text_at(manifest, "metadata", "namespace")):
                item.needs["namespace"] = namespace
            if crd := crds.get(_type(manifest)):
                item.needs["crd"] = crd
        return list(self._objects.values())


def _masked_data(document: Document, title: str) -> list[Path]:
    """The values of a Secret that `render` hid. Any other placeholder is refused."""
    for path, value in document.placeholders.items():
        is_data = len(path) == 2 and path[0] in secret_keys(document.value)
        if not (is_data and value.is_only(Cause.MASKED)):
            source = next(part for part in value.parts if isinstance(part, Source))
            raise InvalidValue(
                f"{title} {format_path(path)}: {quoted(str(source))} is a placeholder that "
                "`render` wrote; put the real value in its place"
            )
    return [*document.placeholders]


def _refuse_values_as_keys(document: Document) -> None:
    """A key would be written into the program, and in `{password:hunter2}` it has the value."""
    for wire in secret_keys(document.value):
        data = document.value.get(wire)
        if type(data) is dict and not all(_is_key(data, key) for key in data):
            raise InvalidValue(
                f"{document.source}:{document.line_of((wire,))}  a key of a Secret's {wire} has "
                "no value or is not valid, and may hold a secret; is a space missing after a colon?"
            )


def _is_key(data: Any, key: str | int) -> bool:
    return isinstance(key, str) and data[key] is not None and not any(data_key(key))


def text_at(value: Any, *path: str) -> str:
    text = value_at(value, *path)
    return text if isinstance(text, str) else ""


def _type(manifest: dict[str, Any]) -> tuple[str, str]:
    return manifest["apiVersion"].rpartition("/")[0], manifest["kind"]


def _own_name(manifest: dict[str, Any]) -> str:
    return text_at(manifest, "metadata", "name") or text_at(manifest, "metadata", "generateName")


def title_in_file(manifest: dict[str, Any]) -> str:
    kind, name = manifest["kind"], _own_name(manifest)
    return (
        f"{kind if kind.isidentifier() else quoted(kind)} {quoted(name) if name else ''}".rstrip()
    )


def _logical_name(manifest: dict[str, Any]) -> str:
    """From the object alone: if a new neighbour changed it, Pulumi would delete the object."""
    name, namespace = _own_name(manifest), text_at(manifest, "metadata", "namespace")
    if not name:
        return "unnamed"
    return (f"{namespace}/{name}" if namespace else name).replace(OUTPUT_AS_TEXT, "output")
