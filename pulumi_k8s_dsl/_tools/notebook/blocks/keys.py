"""What makes two blocks the same object."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...._dsl.sending.targets import DeclaredTarget
from ...._model.base.call_sites import call_site
from ...._model.base.errors import InvalidValue, WrongType
from ...._model.base.messages import first_few, quoted
from ...._model.base.urns import Urn
from ...._model.records.makers import CHART_TOKENS, PROVIDER, TOKEN_OF_KIND
from ...._model.tree.references import Referable


class Key(NamedTuple):
    group: str
    kind: str
    name: str  # the logical one

    def __str__(self) -> str:
        return f"{self.kind}/{self.name}"

    @property
    def title(self) -> str:
        return f"{self.kind} {quoted(self.name)}"


def key_for(token: str, name: str) -> Key:
    module, _, kind = token.removeprefix("kubernetes:").rpartition(":")
    return Key(module.partition("/")[0], "Provider" if token == PROVIDER else kind, name)


def key_of_urn(urn: str) -> Key:
    parts = Urn.of(urn)
    return key_for(parts.token, parts.name)


def key_of_target(target: DeclaredTarget) -> Key:
    kind, name = target.record.kind, target.record.logical_name
    if kind.is_manifest:
        return key_for(kind.token(target.api_version, target.kind), name)
    return key_for(TOKEN_OF_KIND.get(kind.name, PROVIDER), name)


def key_named(named: object, known: Sequence[Key]) -> Key:
    """That of a builder, or of text such as "Service/web"."""
    target = named._created() if isinstance(named, Referable) else None
    if isinstance(target, DeclaredTarget):
        return key_of_target(target)
    if not isinstance(named, str):
        message = 'expected a created builder, or text such as "Service/web"'
        hint = "; to leave out an object of a chart, use its drop()" if target else ""
        raise WrongType(f"{call_site()}  {message}{hint}")
    if len(found := {key for key in known if str(key) == named}) > 1:
        raise InvalidValue(f"{call_site()}  {named} is of several groups; pass its builder")
    if not found:
        names = first_few(sorted({*map(str, known)})) or "nothing"
        raise InvalidValue(f"{call_site()}  the stack has no {quoted(named)}; it has {names}")
    return found.pop()


def owner_of(urn: str, parent: str) -> Key:
    """A resource's own key, or that of the chart that made it.

    A block can have a chart as its parent too, but hardly a name such as the provider gives.
    """
    parts = Urn.of(urn)
    is_made = parts.ancestry.endswith(CHART_TOKENS) and re.search("[:/]", parts.name)
    return key_of_urn(parent if is_made else urn)


def is_default(urn: str) -> bool:
    """Whether it is a provider that Pulumi made by itself."""
    return bool(re.search(r"::pulumi:providers:\w+::default(_|$)", urn))
