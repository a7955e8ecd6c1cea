"""The cluster that each provider's settings lead to."""

import hashlib
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ...._dsl.sending.providers import chosen_provider
from ...._model.base.messages import quoted
from ...._model.base.urns import Urn
from ...._model.base.writing import text_of
from ...._model.records.makers import PROVIDER
from ...._model.values.special import revealed
from ...._model.values.walking import mapped
from ..blocks.keys import is_default
from ..blocks.snapshot import Snapshot

DEFAULT = ""  # in place of the logical name of a provider
Providers = dict[str, Mapping[str, Any]]  # their settings, by logical name


class Cluster(NamedTuple):
    """It holds no credential."""

    context: str = ""
    server: str = ""
    authority: str = ""  # a hash of its certificate, since tunnels and local clusters reuse ports

    def is_same(self, other: "Cluster") -> bool:
        return (self.server, self.authority) == (other.server, other.authority)

    def __str__(self) -> str:
        if not self.context:
            return self.server or "an unknown cluster, since no kubeconfig names a context"
        return f"context {quoted(self.context)} ({self.server or 'which the kubeconfig lacks'})"


def providers_of_blocks(snapshot: Snapshot, config: Mapping[str, str]) -> Providers:
    blocks = [block.record for block in snapshot.blocks.values()]
    providers: Providers = {
        # The SDK's own class takes the variable for its default.
        record.logical_name: {"kubeconfig": os.environ.get("KUBECONFIG")}
        | mapped(record.tree.values, revealed)
        for record in blocks
        if record.kind.role == "provider"
    }
    has_default = not providers or any(
        record.kind.role != "provider" and chosen_provider(record.options) is None
        for record in blocks
    )
    return {**providers, **default_provider(config)} if has_default else providers


def providers_of_state(resources: Sequence[Mapping[str, Any]]) -> Providers:
    """Those that have an object."""
    used = {resource.get("provider", "").rpartition("::")[0] for resource in resources}
    return {
        provider_name(resource["urn"]): {
            k: revealed(v) for k, v in resource.get("inputs", {}).items()
        }
        for resource in resources
        if resource["type"] == PROVIDER and resource["urn"] in used
    }


def provider_name(urn: str) -> str:
    return DEFAULT if is_default(urn) else Urn.of(urn).name


def default_provider(config: Mapping[str, str]) -> Providers:
    return {DEFAULT: {key.removeprefix("kubernetes:"): value for key, value in config.items()}}


def own_kubeconfig() -> str:
    return os.environ.get("KUBECONFIG") or os.path.expanduser("~/.kube/config")


def cluster_of(settings: Mapping[str, Any], context: str = "") -> Cluster:
    """As for kubectl, the first file that has an entry wins.

    `context` takes the place of the current one, unless the provider has its own kubeconfig.
    """
    if folder := settings.get("renderYamlToDirectory"):
        return Cluster(server=f"no cluster, but files in {folder}")
    current, entries = _kubeconfig(settings, context)
    if not current:
        return Cluster()
    name = settings.get("cluster") or entries.get(("context", current), {}).get("cluster", "")
    cluster = entries.get(("cluster", name), {})
    authority = cluster.get("certificate-authority-data") or cluster.get("certificate-authority")
    digest = hashlib.sha256(str(authority).encode()).hexdigest()[:12] if authority else ""
    return Cluster(str(current), str(cluster.get("server") or ""), digest)


def namespace_in(settings: Mapping[str, Any], context: str) -> str:
    """That of the provider's context."""
    current, entries = _kubeconfig(settings, context)
    return str(entries.get(("context", current), {}).get("namespace") or "default")


def _kubeconfig(
    settings: Mapping[str, Any], context: str
) -> tuple[Any, dict[tuple[str, str], Any]]:
    """The context that counts, and all contexts and clusters by their names."""
    given = str(settings.get("kubeconfig") or own_kubeconfig())
    is_text = "\n" in given or given.startswith("{")
    current = settings.get("context") or (None if settings.get("kubeconfig") else context)
    entries = dict[tuple[str, str], Any]()
    sources = [given] if is_text else given.split(os.pathsep)
    for source in sources:
        with suppress(OSError, yaml.YAMLError, AttributeError, LookupError, TypeError):
            config = yaml.safe_load(source if is_text else text_of(Path(source).expanduser()))
            current = current or config.get("current-context")
            for part in ("context", "cluster"):
                for entry in config.get(f"{part}s") or ():
                    entries.setdefault((part, entry["name"]), entry[part] or {})
    return current, entries
