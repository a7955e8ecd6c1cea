"""Finds the objects of a notebook's stack in their clusters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ...._model.records.makers import PROVIDER, RELEASE
from ...._model.values.special import Body, Secret, revealed
from ...._model.values.traces import Traces
from ...._model.values.walking import found_in
from ..blocks.keys import Key, key_of_urn, owner_of
from ..state.clusters import provider_name, providers_of_state
from ..state.pending import pending_creates
from ..state.workspace import Workspace
from .connection import Connection


class InCluster(NamedTuple):
    owner: Key  # the block that it is, or that made it
    title: str
    api_version: str
    kind: str
    namespace: str
    name: str
    connection: Connection

    def read(self) -> Body | None:
        return self.connection.get(self.api_version, self.kind, self.namespace, self.name)


class DeployedObjects:
    def __init__(self, workspace: Workspace, context: str, secrets: Iterable[object]) -> None:
        """`secrets` are those of the blocks. The state has the others."""
        deployment = workspace.deployment()
        resources = [r for r in deployment.get("resources") or () if r["custom"]]
        self._resources = [
            *(r for r in resources if not r.get("delete")),
            *pending_creates(deployment),
        ]
        self._settings = providers_of_state(self._resources)
        self._context, self._scratch, self._connections = (
            context,
            workspace.scratch,
            dict[str, Connection](),
        )
        self.traces = Traces([*secrets, *_secrets_in(self._resources)])

    def connection(self, provider: str, settings: Mapping[str, Any] | None = None) -> Connection:
        if provider not in self._connections:
            own = self._settings.get(provider, settings or {})
            self._connections[provider] = Connection(own, self._context, self._scratch)
        return self._connections[provider]

    def __iter__(self) -> Iterator[InCluster]:
        for resource in self._resources:
            if not resource["type"].startswith("kubernetes:"):
                continue
            urn, values = resource["urn"], resource.get("outputs") or resource.get("inputs") or {}
            owner = owner_of(urn, resource.get("parent", ""))
            connection = self.connection(provider_name(resource["provider"].rpartition("::")[0]))
            if resource["type"] == RELEASE:
                yield from _of_a_release(owner, values, connection)
                continue
            metadata = revealed(values.get("metadata")) or {}
            names = (str(revealed(metadata.get(key) or "")) for key in ("namespace", "name"))
            kind = str(values.get("apiVersion")), str(values.get("kind"))
            yield InCluster(
                owner, key_of_urn(urn).title, *kind, next(names), next(names), connection
            )


def _of_a_release(owner: Key, outputs: Body, connection: Connection) -> Iterator[InCluster]:
    """The provider lists them as {"Deployment.apps/apps/v1": ["namespace/name"]}."""
    for type_, ids in sorted((revealed(outputs.get("resourceNames")) or {}).items()):
        kind, _, api_version = type_.partition("/")
        kind = kind.partition(".")[0]
        for namespace, _, name in (id.rpartition("/") for id in ids):
            namespace = namespace or str(revealed(outputs.get("namespace")))
            yield InCluster(
                owner, f"{kind} of {owner.title}", api_version, kind, namespace, name, connection
            )


def _secrets_in(resources: list[dict[str, Any]]) -> Iterator[str]:
    """Only their texts, or every key and number would be masked too."""
    for resource in resources:
        outputs = {k: v for k, v in (resource.get("outputs") or {}).items() if k == "data"}
        for _, secret in found_in([resource.get("inputs"), outputs], Secret):
            if resource["type"] != PROVIDER:
                yield from (text for _, text in found_in(secret, str))
