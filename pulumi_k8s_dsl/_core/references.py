"""One object standing in for its name in another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import pulumi

from .schema import API_PACKAGE, catalog_of


class Target:
    """A Kubernetes object that exists in this program."""

    def __init__(self, api_version: str, kind: str, namespaced: bool = True) -> None:
        self.namespaced = namespaced
        self.api_version = api_version
        self.kind = kind
        self.group = api_version.rpartition("/")[0]

    @property
    def resource(self) -> pulumi.Resource:
        raise NotImplementedError

    def in_manifest(self, key: str) -> object:
        """The value of `metadata[key]` in a manifest, or None if only a deployment knows it."""
        raise NotImplementedError

    def output(self, key: str) -> pulumi.Output[Any]:
        def pick(metadata: object) -> object:
            return metadata.get(key) if isinstance(metadata, Mapping) else metadata

        # Runs with unknowns, like `metadata.name`: the name may be known when the rest is not.
        metadata: pulumi.Output[Any] = vars(self.resource)["metadata"]
        return metadata.apply(pick, run_with_unknowns=True)


class SdkTarget(Target):
    def __init__(self, resource: pulumi.Resource) -> None:
        _, api_version, kind = resource.pulumi_resource_type.split(":")
        if type(resource).__name__.endswith("Patch"):
            kind = kind.removesuffix("Patch")
        super().__init__(api_version.removeprefix("core/"), kind, _may_be_namespaced(resource))
        self._resource = resource

    @property
    def resource(self) -> pulumi.Resource:
        return self._resource

    def in_manifest(self, key: str) -> object:
        return self.output(key)

    @staticmethod
    def accepts(resource: pulumi.Resource) -> bool:
        return "metadata" in vars(resource) and resource.pulumi_resource_type.startswith(
            "kubernetes:"
        )


def _may_be_namespaced(resource: pulumi.Resource) -> bool:
    parts = type(resource).__module__.split(".")
    if parts[0] != "pulumi_kubernetes" or len(parts) != 4:  # a custom resource, or a subclass
        return True
    _, *module, name = parts
    try:
        kinds = catalog_of(".".join([API_PACKAGE, *module])).facts["kinds"].values()
    except ModuleNotFoundError:  # the SDK is newer than the bindings
        return True
    return all(kind.get("namespaced") for kind in kinds if kind["name"] == name)


class Referable:
    """A resource builder, as the code below it sees one."""

    __slots__ = ()

    def _created(self) -> Target | None:
        raise NotImplementedError

    def _describe(self) -> str:
        raise NotImplementedError


class Reference(NamedTuple):
    """A key of the target's metadata."""

    target: Target
    key: str = "name"

    def __repr__(self) -> str:
        return f"<{self.key} of a {self.target.kind}>"


def fill(target: Target, fields: list[str]) -> dict[str, object]:
    """The given fields of an object that refers to `target`."""
    values = {
        "apiVersion": target.api_version,
        "apiGroup": target.group,
        "kind": target.kind,
        "name": Reference(target),
        "uid": Reference(target, "uid"),
        "namespace": Reference(target, "namespace") if target.namespaced else None,
    }
    return {field: values[field] for field in fields}
