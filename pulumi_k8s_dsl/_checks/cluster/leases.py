"""Leases, and the candidates for them."""

from collections.abc import Iterable

from ..._model.records.findings import Finding
from ..formats.enums import choice
from ..formats.names import qualified_name, semantic_version
from ..formats.ranges import not_negative, positive
from ..rules.combinators import UNSET, fields, refused_if
from ..rules.rule import Rules

_built_in_strategy = choice("OldestEmulationVersion")


def _strategy(name: str) -> Iterable[Finding]:
    """A strategy of one's own has a prefix: "example.com/newest"."""
    return qualified_name(name) if "/" in name else _built_in_strategy(name)


RULES: Rules = {
    "coordination.LeaseSpec": [
        *fields(leaseDurationSeconds=positive, leaseTransitions=not_negative, strategy=_strategy),
        refused_if("strategy", [UNSET], "preferredHolder"),
    ],
    "coordination.LeaseCandidateSpec": fields(
        binaryVersion=semantic_version, emulationVersion=semantic_version, strategy=_strategy
    ),
}
