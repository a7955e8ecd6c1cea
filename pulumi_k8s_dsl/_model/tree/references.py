"""One object standing in for its name in another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import pulumi

from ..base import sdk
from ..schema.built_in import CLUSTER_SCOPED

VERSION = "version"  # a key that no metadata has: see `_dsl/sending/versions.py`
POD_LABELS = "labels of the pods"  # likewise, in a notebook

AUTONAMED = "pulumi.com/autonamed"
_STANDS_FOR = "_pulumi_k8s_dsl_reference"
_OUTPUT_KEYS = {
    "generateName": "generate_name",
    "jobTemplate": "job_template",
    "matchLabels": "match_labels",
    "resourceVersion": "resource_version",
}


class Target:
    """A Kubernetes object that exists in this program."""

    is_patch = False
    has_outputs = True  # an object of a Helm release has none

    def __init__(self, api_version: str, kind: str, namespaced: bool = True) -> None:
        self.namespaced = namespaced
        self.api_version = api_version
        self.kind = kind
        self.group = api_version.rpartition("/")[0]

    @property
    def resource(self) -> pulumi.Resource:
        raise NotImplementedError

    @property
    def metadata(self) -> pulumi.Output[Any]:
        metadata: pulumi.Output[Any] = pulumi.get(self.resource, "metadata")
        return metadata

    def given(self, *path: str) -> Any:
        """What the program set at `path`, with its scope's defaults."""
        return None

    def pod_labels(self) -> Any:
        """Those that select its pods, if it has pods and we know them."""
        return None

    def in_manifest(self, key: str) -> object:
        """The value of `metadata[key]` in a manifest, or None if only a deployment knows it."""
        raise NotImplementedError

    def output(self, key: str) -> pulumi.Output[Any]:
        """`metadata[key]` as deployed, so after any transformation."""

        def pick(metadata: object) -> object:
            value = entry(metadata, key)
            if value is not None or not pulumi.runtime.is_dry_run() or entry(metadata, "uid"):
                return value
            given = self.given("metadata", key)  # the server has not seen the object yet
            return given if type(given) is str else pulumi.UNKNOWN

        # Runs with unknowns, like `metadata.name`: the name may be known when the rest is not.
        return self.metadata.apply(pick, run_with_unknowns=True)

    def ordered_output(self, key: str) -> pulumi.Output[Any]:
        """`output(key)` for a resource that has this one in its `depends_on`.

        The provider replaces an object with a fixed name by deleting it first. The engine then
        deletes each resource with a property that came from its outputs, although a name that is
        fixed comes back the same. `depends_on` orders the two without that.
        """

        async def dependencies() -> set[pulumi.Resource]:
            name = self.given("metadata", "name")
            if name is None:
                metadata = (await sdk.resolved(self.metadata)).value
                is_generated = entry(entry(metadata, "annotations"), AUTONAMED)
                if not (is_generated or entry(metadata, "generateName")):
                    name = entry(metadata, "name")
            return set() if type(name) is str else {self.resource}

        return sdk.with_dependencies(self.output(key), dependencies())


def entry(values: object, key: str) -> object:
    """The SDK's typed outputs have Python's names, and those of a custom resource do not."""
    if not isinstance(values, Mapping):
        return None
    return values[key] if key in values else values.get(_OUTPUT_KEYS.get(key, key))


class SdkTarget(Target):
    def __init__(self, resource: pulumi.Resource) -> None:
        _, api_version, kind = resource.pulumi_resource_type.split(":")
        self.is_patch = type(resource).__name__.endswith("Patch")
        kind = kind.removesuffix("Patch") if self.is_patch else kind
        super().__init__(api_version.removeprefix("core/"), kind)
        self.namespaced = f"{self.group}/{kind}" not in CLUSTER_SCOPED
        self._resource = resource

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SdkTarget) and other._resource is self._resource

    def __hash__(self) -> int:
        return id(self._resource)

    @property
    def resource(self) -> pulumi.Resource:
        return self._resource

    def in_manifest(self, key: str) -> object:
        return None if key == VERSION else self.output(key)

    @staticmethod
    def accepts(resource: pulumi.Resource | None) -> bool:
        if resource is None:
            return False
        has_metadata = pulumi.get(resource, "metadata") is not None
        return has_metadata and resource.pulumi_resource_type.startswith("kubernetes:")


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

    def __str__(self) -> str:
        """A field refuses text that has this in it."""
        return f"<pulumi_k8s_dsl {self.key} of a {self.target.kind}>"


def standing_for(reference: Reference, value: object) -> pulumi.Output[Any]:
    """What a draft shows. When a notebook deploys, it follows the reference instead."""
    output: pulumi.Output[Any] = pulumi.Output.from_input(value).apply(lambda known: known)
    vars(output)[_STANDS_FOR] = reference
    return output


def meant_by(output: pulumi.Output[Any]) -> Reference | None:
    return vars(output).get(_STANDS_FOR)


def fill(target: Target, fields: list[str]) -> dict[str, object]:
    """The given fields of an object that refers to `target`."""
    values = {
        "apiVersion": target.api_version,
        "apiGroup": target.group,
        "configMapRef": {"name": Reference(target)} if target.kind == "ConfigMap" else None,
        "secretRef": {"name": Reference(target)} if target.kind == "Secret" else None,
        "group": target.group,
        "kind": target.kind,
        "name": Reference(target),
        "uid": Reference(target, "uid"),
        "namespace": Reference(target, "namespace") if target.namespaced else None,
    }
    return {field: values[field] for field in fields}
