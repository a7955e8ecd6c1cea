"""What a render returns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsIndex, overload

from .._core.sites import quoted
from .._core.yaml_writer import to_yaml

Manifest = dict[str, Any]


def name_of(manifest: Manifest) -> str:
    metadata = manifest.get("metadata")
    names = metadata if isinstance(metadata, dict) else {}
    return str(names.get("name") or names.get("generateName") or "")


def namespace_of(manifest: Manifest) -> str | None:
    metadata = manifest.get("metadata")
    return metadata.get("namespace") if isinstance(metadata, dict) else None


class Manifests(list[Manifest]):
    """A program's manifests, in the order declared. `manifests["Lease", "x"]` finds one."""

    def __init__(self, manifests: Iterable[Manifest] = ()) -> None:
        super().__init__(manifests)
        self.secrets: list[str] = []
        """The values that were masked, as `Kind "name" path`."""
        self.unknowns: list[str] = []
        """The values that only a deployment knows, likewise."""
        self.skipped: list[str] = []
        """The resources that have no manifest, and the provider functions that were not run."""
        self.messages: list[str] = []
        """What the program logged through `pulumi.log`."""

    @overload
    def __getitem__(self, key: SupportsIndex | tuple[str, str], /) -> Manifest: ...
    @overload
    def __getitem__(self, key: slice, /) -> list[Manifest]: ...
    def __getitem__(self, key: SupportsIndex | tuple[str, str] | slice, /) -> object:
        return self.get(*key) if isinstance(key, tuple) else super().__getitem__(key)

    def all(self, kind: str) -> list[Manifest]:
        """Every manifest of one kind."""
        return [manifest for manifest in self if manifest["kind"] == kind]

    def get(self, kind: str, name: str | None = None, namespace: str | None = None) -> Manifest:
        """The one manifest that matches. Raises KeyError if there is none, or more than one."""
        found = [
            manifest
            for manifest in self.all(kind)
            if name in (None, name_of(manifest)) and namespace in (None, namespace_of(manifest))
        ]
        if len(found) != 1:
            wanted = kind if name is None else f"{kind} {quoted(name)}"
            there = ", ".join(f"{m['kind']}/{name_of(m)}" for m in found or self) or "nothing"
            raise KeyError(f"{len(found) or 'no'} manifests match {wanted} among: {there}")
        return found[0]

    def to_yaml(self) -> str:
        return to_yaml(self)
