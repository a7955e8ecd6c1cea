"""Names the cluster that a provider's settings lead to."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from .._base.files import text_of
from .._base.messages import quoted
from .._deploy.providers import chosen_provider
from .._tree.nodes import mapped
from .._tree.secrets import revealed
from .keys import PROVIDER
from .snapshot import Secret, Snapshot


def clusters_of_blocks(snapshot: Snapshot, config: Mapping[str, str]) -> str:
    blocks = [block.declaration for block in snapshot.blocks.values()]
    trees = (one.tree for one in blocks if one.kind.role == "provider")
    own = [mapped(t.values, lambda v: v.value if type(v) is Secret else v) for t in trees]
    has_default = not own or any(
        one.kind.role != "provider" and chosen_provider(one.options) is None for one in blocks
    )
    return _clusters([*own, _default(config)] if has_default else own)


def clusters_of_state(resources: Sequence[Mapping[str, Any]], config: Mapping[str, str]) -> str:
    inputs = (one.get("inputs", {}) for one in resources if one["type"] == PROVIDER)
    return _clusters(
        [{k: revealed(v) for k, v in one.items()} for one in inputs] or [_default(config)]
    )


def _default(config: Mapping[str, str]) -> dict[str, str]:
    return {key.removeprefix("kubernetes:"): value for key, value in config.items()}


def _clusters(providers: Sequence[Mapping[str, Any]]) -> str:
    return " and ".join(dict.fromkeys(map(_cluster, providers)))


def _cluster(settings: Mapping[str, Any]) -> str:
    """As for kubectl, the first file that has an entry wins. No credential is shown."""
    if folder := settings.get("renderYamlToDirectory"):
        return f"no cluster, but files in {folder}"
    given = str(settings.get("kubeconfig") or os.environ.get("KUBECONFIG") or "~/.kube/config")
    is_text = "\n" in given or given.startswith("{")
    current, entries = settings.get("context"), dict[tuple[str, str], Any]()
    for source in [given] if is_text else given.split(os.pathsep):
        with suppress(OSError, yaml.YAMLError, AttributeError, LookupError, TypeError):
            config = yaml.safe_load(source if is_text else text_of(Path(source).expanduser()))
            current = current or config.get("current-context")
            for part in ("context", "cluster"):
                for entry in config.get(f"{part}s") or ():
                    entries.setdefault((part, entry["name"]), entry[part] or {})
    if not current:
        return "an unknown cluster, since no kubeconfig names a context"
    cluster = settings.get("cluster") or entries.get(("context", current), {}).get("cluster", "")
    server = entries.get(("cluster", cluster), {}).get("server") or "which the kubeconfig lacks"
    return f"context {quoted(current)} ({server})"
