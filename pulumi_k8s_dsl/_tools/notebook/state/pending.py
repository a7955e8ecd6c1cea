"""Creations that were cut short. The object may be in the cluster, although the state lacks it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...._model.values.views import value_at
from ..blocks.keys import key_of_urn
from .workspace import Workspace


def pending_creates(deployment: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Those of objects and releases. A patch is simply applied again."""
    operations = deployment.get("pending_operations") or ()
    resources = (item["resource"] for item in operations if item["type"] == "creating")
    return [
        item
        for item in resources
        if item["type"].startswith("kubernetes:") and not item["type"].endswith("Patch")
    ]


def titles_of_pending(workspace: Workspace) -> list[str]:
    return [key_of_urn(item["urn"]).title for item in pending_creates(workspace.deployment())]


def take_over_pending(workspace: Workspace) -> None:
    """Puts each into the state, so that `up()` finishes it and `destroy()` deletes it."""
    ids = {item["urn"]: _id(item["inputs"]) for item in pending_creates(workspace.deployment())}
    if not ids:
        return
    for urn in ids:
        print(f"  looking for {key_of_urn(urn).title}, whose creation was cut short", flush=True)
    with workspace.changing_the_state() as deployment:
        resources = deployment["resources"]
        for item in pending_creates(deployment):
            for old in (old for old in resources if old["urn"] == item["urn"]):
                old["delete"] = True  # it was being replaced
            outputs = {**item["inputs"], "__inputs": item["inputs"]}
            resources.append({**item, "id": ids[item["urn"]], "outputs": outputs})
        del deployment["pending_operations"]
    # This drops what never reached the cluster.
    workspace.run(partial(workspace.stack.refresh, target=[*ids]), lambda _: None)
    with workspace.changing_the_state() as deployment:
        for item in [item for item in deployment["resources"] if item["urn"] in ids]:
            if not item.get("delete") and not _take_over_fields(item["outputs"]):
                deployment["resources"].remove(item)


def _id(inputs: Any) -> str:
    metadata = value_at(inputs, "metadata") or inputs  # a release has none
    return "/".join(filter(None, (value_at(metadata, key) for key in ("namespace", "name"))))


def _take_over_fields(outputs: dict[str, Any]) -> bool:
    """False if Pulumi did not make the object, and only found its name taken."""
    entries = value_at(outputs, "metadata", "managedFields")
    if type(entries) is not list:
        return True
    own = [entry for entry in entries if entry["manager"].startswith("pulumi-")]
    for entry in (entry for entry in own if entry["operation"] == "Apply"):
        outputs["__fieldManager"] = entry["manager"]  # or no update could remove a field
    return bool(own)
