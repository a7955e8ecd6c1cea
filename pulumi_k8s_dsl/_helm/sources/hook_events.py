"""A chart's hooks: the objects that Helm runs at some event, and does not install."""

from collections.abc import Sequence
from contextlib import suppress

from ..._model.base.messages import some_of
from ..._model.records.findings import CERTAIN, Finding
from ..._model.values.identity import name_of
from ..._model.values.special import Body

HOOK_LOST = "hook-lost"


def hook_events(manifest: Body) -> list[str]:
    with suppress(AttributeError, KeyError, TypeError):
        text = str(manifest["metadata"]["annotations"].get("helm.sh/hook") or "")
        return text.lower().replace(",", " ").split()
    return []


def is_run(manifest: Body) -> bool:
    """Whether it is a hook of an installation, an upgrade, a rollback or a deletion."""
    return any(event.startswith(("pre-", "post-")) for event in hook_events(manifest))


def lost_hooks(hooks: Sequence[Body]) -> Finding:
    names = some_of([f"{hook['kind']}/{name_of(hook)}" for hook in hooks])
    message = (
        f"Pulumi leaves out the hooks of a helm_chart, and this has {names}; use helm_release, "
        "which runs them, or switch them off with the chart's values"
    )
    return Finding((), message, CERTAIN, HOOK_LOST)
