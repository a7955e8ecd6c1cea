"""Leases, and the candidates for them."""

from __future__ import annotations

from collections.abc import Iterable

from .._core.schema import Finding
from .combinators import UNSET, Table, fields, refused_if
from .enums import choice
from .names import qualified_name, semantic_version
from .ranges import not_negative, positive

_built_in_strategy = choice("OldestEmulationVersion")


def _strategy(name: str) -> Iterable[Finding]:
    """A strategy of one's own has a prefix: "example.com/newest"."""
    return qualified_name(name) if "/" in name else _built_in_strategy(name)


RULES: Table = {
    "coordination.LeaseSpec": [
        *fields(leaseDurationSeconds=positive, leaseTransitions=not_negative, strategy=_strategy),
        refused_if("strategy", [UNSET], "preferredHolder"),
    ],
    "coordination.LeaseCandidateSpec": fields(
        binaryVersion=semantic_version,
        emulationVersion=semantic_version,
        strategy=_strategy,
    ),
}
