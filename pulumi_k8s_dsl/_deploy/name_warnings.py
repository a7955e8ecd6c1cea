"""Warnings about a name that the API server takes, and that goes wrong only through Pulumi."""

from collections.abc import Callable
from typing import Any

import pulumi

from .._base import probes
from .._base.findings import WARNING, Finding
from .._base.messages import quoted
from .._objects.declaration import Declaration
from .._objects.defaults import gets_exact_name
from .providers import chosen_provider, setting
from .targets import DeclaredTarget

_GENERATE_NAME = ("metadata", "generateName")


def warn_of_names(written: Declaration, reviewed: Declaration) -> None:
    """These come late, since the provider's settings and the aliases may be Outputs."""
    if written.settings.validate and written.kind.role == "object":
        _warn_of_generate_name(reviewed)
        if gets_exact_name(written):
            _warn_of_rename(reviewed)


def _warn_of_generate_name(declaration: Declaration) -> None:
    tree = declaration.tree
    if tree.at(*_GENERATE_NAME) is None or tree.at("metadata", "name") is not None:
        return

    def check(server_side: str | None) -> None:
        if server_side != "false":
            message = (
                "the provider refuses it under server-side apply, which is its default; leave it "
                "out, and Pulumi generates a name"
            )
            _warn(declaration, Finding(_GENERATE_NAME, message, WARNING, "generate-name"))

    _once_known(setting(chosen_provider(declaration.options), "enableServerSideApply"), check)


def _warn_of_rename(declaration: Declaration) -> None:
    """An alias keeps a resource's state, but under `exact_names` not its name."""
    name, options = declaration.logical_name, declaration.options

    def check(old: object) -> None:
        old = old.rpartition("::")[2] if isinstance(old, str) else getattr(old, "name", None)
        if isinstance(old, str) and old != name:
            message = (
                f"was {quoted(old)}. Under exact_names it follows the logical name, so Pulumi "
                "deletes the old object and creates a new one. To keep the object, add "
                f"metadata(name={quoted(old)})"
            )
            _warn(declaration, Finding(("metadata", "name"), message, WARNING, "rename-deletes"))

    for alias in options.get("aliases", ()):
        _once_known(alias, check)
    parent = options.get("parent")
    parent = parent.registered if isinstance(parent, DeclaredTarget) else parent
    # The engine takes a child whose name starts with its parent's to be renamed with it.
    if parent and (rest := name.removeprefix(parent.pulumi_resource_name)) != name:
        for urn in probes.former_urns(parent) or ():
            _once_known(urn, lambda old: check(old + rest))


def _warn(declaration: Declaration, found: Finding) -> None:
    if declaration.origin.is_checked(found.path) and not declaration.silences(found.rule):
        declaration.origin.warn(declaration.title, found)


def _once_known(value: Any, use: Callable[[Any], None]) -> None:
    if isinstance(value, pulumi.Output):
        value.apply(use)
    else:
        use(value)
