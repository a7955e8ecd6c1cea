"""What makes two blocks the same object."""

import re
from typing import NamedTuple

from .._deploy.registrations import CHART_TOKENS
from .._deploy.targets import DeclaredTarget

PROVIDER = "pulumi:providers:kubernetes"


class Key(NamedTuple):
    group: str
    kind: str
    name: str  # the logical one

    def __str__(self) -> str:
        return f"{self.kind}/{self.name}"


def key_for(token: str, name: str) -> Key:
    module, _, kind = token.removeprefix("kubernetes:").rpartition(":")
    return Key(module.partition("/")[0], "Provider" if token == PROVIDER else kind, name)


def key_of_urn(urn: str) -> Key:
    *_, types, name = urn.split("::", 3)
    return key_for(types.rpartition("$")[2], name)


def key_of_target(target: DeclaredTarget) -> Key:
    kind, name = target.declaration.kind, target.declaration.logical_name
    if kind.is_manifest:
        return key_for(kind.token(target.api_version, target.kind), name)
    return key_for(next((t for t in CHART_TOKENS if t.endswith(f":{kind.name}")), PROVIDER), name)


def is_of_a_chart(urn: str) -> bool:
    """A block can have a chart as its parent too, but hardly the name that the provider gives."""
    *_, types, name = urn.split("::", 3)
    return types.rpartition("$")[0].endswith(CHART_TOKENS) and bool(re.search("[:/]", name))
