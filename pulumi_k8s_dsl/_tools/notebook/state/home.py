"""Keeps a stack with the notebook and the clusters of its first `up()`.

They are noted in the message of each update, since every backend keeps those in its history.
"""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pulumi import automation

from ...._model.base.call_sites import ipython
from ...._model.base.errors import UsageError
from ...._model.base.messages import quoted
from ...._model.values.views import value_at
from .clusters import (
    Cluster,
    Providers,
    cluster_of,
    default_provider,
    provider_name,
    providers_of_state,
)
from .pending import pending_creates
from .workspace import Workspace

_PREFIX = "pulumi-k8s-dsl notebook "
_UPDATES_READ = 100


class Home(NamedTuple):
    folder: str = ""  # of the notebook. It is relative to a local state, so both can be moved
    file: str = ""  # empty if the editor does not tell
    context: str = ""  # the kubeconfig's current one
    clusters: Mapping[str, Cluster] = {}  # by provider

    @property
    def message(self) -> str:
        return _PREFIX + json.dumps(self._asdict())


def settle(workspace: Workspace, is_shared: bool, blocks: Providers | None) -> tuple[Home, str]:
    """Points the workspace at the stack's own clusters, or refuses. It also names those.

    `blocks` are the providers of the program, if the command runs one.
    """
    noted, deployment = noted_home(workspace), workspace.deployment()
    resources = [*(deployment.get("resources") or ()), *pending_creates(deployment)]
    deployed = providers_of_state(resources)
    owner = require_owner(workspace, noted, is_shared) if deployed else _this_notebook(workspace)
    context = noted.context if cluster_of({}, noted.context).server else ""
    if deployed and noted.context and not context:
        print(f"warning: its context {quoted(noted.context)} is gone; trying the current one")
    workspace.use_context(context)
    was = {name: cluster_of(settings, context) for name, settings in deployed.items()}
    used = blocks or deployed or default_provider(workspace.config)
    now = was | {name: cluster_of(settings, context) for name, settings in used.items()}
    known = noted.clusters
    doubted = [name for name in was if name not in known or not known[name].is_same(now[name])]
    # A cluster may get another address, and a stack may be older than these notes.
    found = _with_own_objects(workspace, resources) if doubted else set()
    for name in doubted:
        if name not in found or not was[name].is_same(now[name]):
            raise _elsewhere(workspace, known.get(name), now[name])
    home = owner._replace(context=context or cluster_of({}).context, clusters=now)
    return home, " and ".join(dict.fromkeys(str(now[name]) for name in used))


def noted_home(workspace: Workspace) -> Home:
    with workspace.explained():
        updates = workspace.stack.history(_UPDATES_READ, show_secrets=False)
    for update in updates:  # the newest first
        if update.message.startswith(_PREFIX):
            home = Home(**json.loads(update.message.removeprefix(_PREFIX)))
            return home._replace(clusters={k: Cluster(*v) for k, v in home.clusters.items()})
    return Home()


def require_owner(workspace: Workspace, noted: Home, is_shared: bool) -> Home:
    """The notebook that has the stack after this command."""
    own = _this_notebook(workspace)
    if not noted.folder:
        return own
    is_renamed = os.path.exists(workspace.folder / own.file) and not os.path.exists(
        workspace.folder / noted.file
    )
    is_same_file = not (own.file and noted.file) or own.file == noted.file or is_renamed
    if own.folder == noted.folder and is_same_file:
        return own._replace(file=own.file or noted.file)
    if is_shared:
        return noted
    place = os.path.normpath(Path(workspace.state_folder or "", noted.folder, noted.file))
    raise UsageError(
        f"stack {workspace.name} belongs to another notebook, in {place}. Give this one a stack "
        "or a project of its own. To work on the same objects, write "
        f"k.notebook({json.dumps(workspace.name)}, shared=True)"
    )


def _this_notebook(workspace: Workspace) -> Home:
    variables = getattr(ipython(), "user_ns", {})
    # From VS Code, or from Jupyter's server, which may give a passing name of its own.
    names = variables.get("__vsc_ipynb_file__"), os.environ.get("JPY_SESSION_NAME")
    file = next((name for name in names if str(name).endswith(".ipynb")), "")
    state = workspace.state_folder
    folder = os.path.relpath(workspace.folder, state) if state else str(workspace.folder)
    return Home(folder, os.path.basename(str(file)))


def _with_own_objects(workspace: Workspace, resources: Sequence[Mapping[str, Any]]) -> set[str]:
    """The providers that find an object of the state itself, and not only one of its name."""
    marks = {item["urn"]: _mark(item.get("outputs")) for item in resources}
    found = set[str]()

    def watch(event: automation.EngineEvent | None) -> None:
        step = event and event.res_outputs_event and event.res_outputs_event.metadata
        mark = step and step.new and _mark(step.new.outputs)
        if step and mark and mark == marks.get(step.urn):
            found.add(provider_name(step.provider.rpartition("::")[0]))

    print("  making sure of the cluster", flush=True)
    workspace.run(workspace.stack.preview_refresh, watch)
    return found


def _mark(outputs: object) -> object:
    """A release has no UID, but its status has its name and its revision."""
    return value_at(outputs, "metadata", "uid") or value_at(outputs, "status")


def _elsewhere(workspace: Workspace, home: Cluster | None, found: Cluster) -> UsageError:
    return UsageError(
        f"stack {workspace.name} is deployed in {home or 'another cluster'}, but its provider now "
        f"leads to {found}, so nothing is changed. Point it at the stack's own cluster, or give "
        "this cluster another stack. If that cluster is gone, call destroy(forget=True)"
    )
