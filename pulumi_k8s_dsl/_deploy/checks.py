"""Checks a declaration: the API server's rules, and what goes wrong only through Pulumi."""

from collections.abc import Callable
from typing import Any

import pulumi

from .._base import sdk
from .._base.errors import InvalidResource
from .._base.messages import quoted
from .._formats.findings import Finding
from .._rules.rule import Context
from .._rules.validation import distinct, findings_in, problems_in, report
from .._tree.references import Target
from .declaration import Declaration
from .providers import adds_suffixes, chosen_provider, setting
from .runs import Run

_GENERATE_NAME = ("metadata", "generateName")


def check(
    declaration: Declaration, run: Run, also: list[Finding], house: list[Finding]
) -> Declaration:
    """Returns it with its findings. `house` are those of the user's own rules."""
    kind, name, tree, options, _, title, *_ = declaration
    checking = declaration.checking
    context = Context(
        kind.role == "patch", kind.role in ("object", "patch"), kubernetes=checking.kubernetes
    )
    if kind.role == "object":
        _warn_of_generate_name(declaration)
        if declaration.has_exact_name:
            _warn_of_rename(declaration, run)
        may_get_name = any(option in options for option in ("transforms", "import_", "id"))
        if tree.at("metadata", "name") is None and not (
            may_get_name or run.is_transformed(options)
        ):
            context = context._replace(
                logical_name=name,
                gets_suffix=adds_suffixes(),
                # A manifest has no suffix, and a renamed resource keeps the name that it had.
                is_new_name=run.is_deploying and "aliases" not in options,
            )
    if not (found := distinct(findings_in(tree, context) + also)) and not house:
        return declaration
    found = [f for f in found if not (f.warning and f.rule in checking.silenced)]
    found += [f for f in house if f.rule not in checking.silenced]
    # A draft has no end to wait for, so it warns of its advice at once.
    errors, advice = problems_in(
        tree, title, found, keeps_advice=checking.strict or not run.is_draft
    )
    for problem in errors:
        if run.goes_on or any(problem.rule == broken.rule for broken in house):
            problem.resource = title  # so it shows the id that silences it
    if errors and not run.goes_on:
        raise InvalidResource(title, errors)
    if advice and run.is_draft:
        raise InvalidResource(title, advice)
    return declaration._replace(findings=errors + advice)


def _warn_of_generate_name(declaration: Declaration) -> None:
    tree = declaration.tree
    if tree.at(*_GENERATE_NAME) is None or tree.at("metadata", "name") is not None:
        return

    def warn(server_side: str | None) -> None:
        if server_side != "false":
            message = (
                "the provider refuses it under server-side apply, which is its default; leave it "
                "out, and Pulumi generates a name"
            )
            _warn(declaration, Finding(_GENERATE_NAME, message, True, "generate-name"))

    _once_known(setting(chosen_provider(declaration.options), "enableServerSideApply"), warn)


def _warn_of_rename(declaration: Declaration, run: Run) -> None:
    """An alias keeps a resource's state, but under `exact_names` not its name."""
    name, options = declaration.name, declaration.options

    def warn(old: object) -> None:
        old = old.rpartition("::")[2] if isinstance(old, str) else getattr(old, "name", None)
        if isinstance(old, str) and old != name:
            message = (
                f"was {quoted(old)}. Under exact_names it follows the logical name, so Pulumi "
                "deletes the old object and creates a new one. To keep the object, add "
                f"metadata(name={quoted(old)})"
            )
            _warn(declaration, Finding(("metadata", "name"), message, True, "rename-deletes"))

    for alias in options.get("aliases", ()):
        _once_known(alias, warn)
    parent = options.get("parent")
    if parent is not None and not run.is_draft:
        parent = parent.resource if isinstance(parent, Target) else parent
        # The engine takes a child whose name starts with its parent's to be renamed with it.
        if (rest := name.removeprefix(parent.pulumi_resource_name)) != name:
            for urn in sdk.former_urns(parent):
                _once_known(urn, lambda old: warn(old + rest))


def _warn(declaration: Declaration, found: Finding) -> None:
    if found.rule not in declaration.checking.silenced:
        report(declaration.tree, declaration.title, [found])


def _once_known(value: Any, use: Callable[[Any], None]) -> None:
    if isinstance(value, pulumi.Output):
        value.apply(use)
    else:
        use(value)
