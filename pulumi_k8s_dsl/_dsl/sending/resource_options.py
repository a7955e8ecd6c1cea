"""Resource options on their way from a builder or a scope to the SDK."""

import inspect
from collections.abc import Collection, Mapping
from itertools import chain
from typing import Any

from pulumi import Output, ResourceOptions

from ..._model.tree.reader import is_sequence
from ..._model.tree.references import Target
from ..._model.values.walking import mapped
from .providers import chosen_provider

# Resources and builders that are kept as they were given: creating the SDK's can wait.
OptionValues = dict[str, Any]
SDK_OPTIONS = tuple(inspect.signature(ResourceOptions).parameters)


def over(defaults: Mapping[str, Any], own: Mapping[str, Any]) -> OptionValues:
    """`own` options win, but lists add up. A parent's provider counts as its child's own."""
    options = {**defaults, **own}
    for name in ("aliases", "depends_on", "ignore_changes", "transformations", "transforms"):
        if name in defaults and name in own:
            options[name] = [*defaults[name], *own[name]]
    if "provider" in defaults and "provider" not in own and chosen_provider(own) is not None:
        del options["provider"]
    return options


def after(
    targets: Collection[Target | Output[Any]], options: Mapping[str, Any]
) -> Mapping[str, Any]:
    return over(options, {"depends_on": list(targets)}) if targets else options


def to_sdk(options: Mapping[str, Any]) -> ResourceOptions:
    values = mapped(dict(options), lambda v: v.resource if isinstance(v, Target) else v)
    if any(isinstance(item, Output) for item in values.get("depends_on", ())):
        values["depends_on"] = Output.all(*values["depends_on"]).apply(_flattened)
    return ResourceOptions(**values)


def _flattened(items: list[Any]) -> list[Any]:
    lists = (item if is_sequence(item) else [item] for item in items)
    return [*chain.from_iterable(lists)]


def from_resource_options(options: ResourceOptions) -> OptionValues:
    """Those that are set."""
    return {
        name: value for name in SDK_OPTIONS if (value := getattr(options, name, None)) is not None
    }
