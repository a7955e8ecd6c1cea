"""Whether a change of a provider leads to another cluster. The facts are from its `DiffConfig`."""

import os
from pathlib import Path
from typing import Any

from ..._model.values.special import Body, Unknown, revealed
from ..._model.values.views import value_at
from ..._model.yaml.parser import Malformed, parse

_CHOICE = ("kubeconfig", "context", "cluster")
_ID = "clusterIdentifier"


def replacing_settings(old: Body, new: Body, folder: Path) -> list[str] | None:
    """Those whose change replaces the provider, and so its objects. None if that is not known."""
    was, now = ({key: revealed(value) for key, value in body.items()} for body in (old, new))
    changed = {key for key in was | now if was.get(key) != now.get(key)}
    if _ID in was and _ID in now:
        return [_ID] if _ID in changed else []
    found = [*changed & {"renderYamlToDirectory"}]
    if changed.isdisjoint(_CHOICE) or not (was.get("kubeconfig") and now.get("kubeconfig")):
        return found
    if any(type(settings.get(key)) is Unknown for settings in (was, now) for key in _CHOICE):
        return found or None
    clusters = [_cluster(settings, folder) for settings in (was, now)]
    if None in clusters:
        return found or None
    return [*found, *_CHOICE] if clusters[0] != clusters[1] else found


def is_elsewhere(old: Body, new: Body) -> bool:
    return any(revealed(old.get(key)) != revealed(new.get(key)) for key in _CHOICE[1:])


def _cluster(settings: Body, folder: Path) -> Any:
    """Its address and its certificates. A kubeconfig is a path, or the text itself."""
    text = str(settings["kubeconfig"])
    try:
        if os.path.isfile(file := folder / os.path.expanduser(text)):
            text = file.read_text("utf-8-sig")
        config = next((parsed.value for parsed in parse(text)), None)
    except (Malformed, OSError, ValueError):
        return None
    context = _named(
        config, "context", settings.get("context") or value_at(config, "current-context")
    )
    return _named(config, "cluster", settings.get("cluster") or value_at(context, "cluster"))


def _named(config: Any, what: str, name: object) -> Any:
    entries = value_at(config, f"{what}s")
    found = (e for e in (entries if type(entries) is list else ()) if value_at(e, "name") == name)
    return value_at(next(found, None), what)
