"""What the API server would take as written, but goes wrong on its way through Pulumi."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import pulumi

from . import engine, sdk
from .options import Options
from .providers import chosen_provider, setting
from .references import Target
from .schema import Finding
from .scope import is_named, named
from .sites import quoted
from .tree import Node
from .validation import name_faults

_SUFFIX = "-1a2b3c4d"
_NAME = ("metadata", "name")


def suffix_faults(name: str, root: Node, options: Options) -> Iterator[Finding]:
    """Pulumi names an object that has no name by adding a suffix to its logical name."""
    if is_named(root) or pulumi.Config("pulumi").get("autonaming"):
        return
    if faults := name_faults(named(root, name + _SUFFIX)):
        message = (
            f"Pulumi adds a suffix of {len(_SUFFIX)} characters to the logical name, and the "
            f"result is not valid ({faults[0]}); set metadata(name=...), or use "
            "scope(exact_names=True)"
        )
        # A manifest has no suffix, and a renamed resource keeps the name that it had.
        yield Finding(_NAME, message, warning=not engine.is_deploying() or "aliases" in options)


def warn_of_generate_name(title: str, root: Node, options: Options) -> None:
    if root.at("metadata", "generateName") is None or root.at(*_NAME) is not None:
        return

    def warn(server_side: str | None) -> None:
        if server_side != "false":
            root.site_of(("metadata", "generateName")).warn(
                f"{title} metadata.generateName: the provider refuses it under server-side apply, "
                "which is its default; leave it out, and Pulumi generates a name"
            )

    _once_known(setting(chosen_provider(options), "enableServerSideApply"), warn)


def warn_of_rename(title: str, name: str, root: Node, options: Options) -> None:
    """For an object whose name is its logical name: an alias keeps its state, but not its name."""

    def warn(old: object) -> None:
        old = old.rpartition("::")[2] if isinstance(old, str) else getattr(old, "name", None)
        if isinstance(old, str) and old != name:
            root.site.warn(
                f"{title} was called {quoted(old)}. Under exact_names its name in the cluster "
                "changes too, so Pulumi deletes the old object and creates an empty one. To keep "
                f"the object, add metadata(name={quoted(old)})"
            )

    for alias in options.get("aliases", ()):
        _once_known(alias, warn)
    parent = options.get("parent")
    if parent is not None and engine.current() is not None:
        parent = parent.resource if isinstance(parent, Target) else parent
        # The engine takes a child whose name starts with its parent's to be renamed with it.
        if (rest := name.removeprefix(parent.pulumi_resource_name)) != name:
            for urn in sdk.former_urns(parent):
                _once_known(urn, lambda old: warn(old + rest))


def _once_known(value: Any, use: Callable[[Any], None]) -> None:
    if isinstance(value, pulumi.Output):
        value.apply(use)
    else:
        use(value)
