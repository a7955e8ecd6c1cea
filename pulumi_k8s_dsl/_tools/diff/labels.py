"""An object on one side of a comparison."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..._model.base.messages import quoted
from ..._model.base.urns import Urn
from ..._model.schema.kinds import type_of
from ..._model.values.secrets import is_secret, revealed, secret, secret_keys
from ..render.result import name_of

CREDENTIALS = ("kubeconfig", "repositoryOpts")  # inputs that may not be marked as secrets


@dataclass(frozen=True, eq=False, repr=False)
class Object:
    """Or another resource, whose inputs are then its manifest. One from a file has no URN."""

    manifest: dict[str, Any]  # with its secrets marked
    urn: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)  # as `Options` has them
    former_urns: Sequence[str] = ()
    file: str = ""  # in a folder, if the same object is there twice
    release: str = ""  # the title of the Helm release that installs it
    is_mutable: bool = False  # as the provider's settings may make a ConfigMap or a Secret
    property_dependencies: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        """That of a patch ends in "Patch"."""
        if self.release or not self.urn:
            return str(self.manifest["kind"])
        token = Urn.of(self.urn).token
        return "Provider" if token.startswith("pulumi:providers:") else token.rpartition(":")[2]

    @property
    def type(self) -> str:
        return type_of(self.manifest) if self.is_manifest else self.kind

    @property
    def is_manifest(self) -> bool:
        return self.manifest.keys() >= {"apiVersion", "kind"}

    @property
    def is_patch(self) -> bool:
        return self.kind == f"{self.manifest.get('kind')}Patch"

    @property
    def logical_name(self) -> str:
        return Urn.of(self.urn).name if self.urn else ""

    @cached_property
    def name(self) -> str:
        return name_of({"metadata": self.metadata}) or self.logical_name

    @cached_property
    def namespace(self) -> str:
        return str(self.metadata.get("namespace") or "")

    @property
    def metadata(self) -> dict[str, Any]:
        """Without what is secret."""
        metadata = self.manifest.get("metadata")
        values = metadata if type(metadata) is dict and not is_secret(metadata) else {}
        return {key: value for key, value in values.items() if not is_secret(value)}

    @property
    def title(self) -> str:
        name = quoted("/".join(filter(None, [self.namespace, self.name])))
        return f"{self.kind} {name} in {quoted(self.file)}" if self.file else f"{self.kind} {name}"

    @property
    def place(self) -> Hashable:
        """What the cluster knows it by."""
        return self.type, self.is_patch, self.namespace or "default", self.name


def with_secret_data(value: Any, is_secret_item: bool = False) -> Any:
    """Marks each value of each Secret in `value` on its own, since its keys are no secret."""
    if type(value) is list:
        return [with_secret_data(item, is_secret_item) for item in value]
    if type(value) is not dict or is_secret(value):
        return value
    has_secrets = value.get("kind") == "SecretList"
    result = {key: with_secret_data(v, has_secrets and key == "items") for key, v in value.items()}
    hidden = {*secret_keys(value, is_secret_item)}
    if hidden and "metadata" in value:  # and no reference to one. A misspelt field is secret too
        hidden = value.keys() - {"apiVersion", "immutable", "kind", "metadata", "type"}
    for key in result.keys() & hidden:
        data = revealed(result[key])
        is_map = type(data) is dict
        result[key] = {k: secret(v) for k, v in data.items()} if is_map else data and secret(data)
    return result
