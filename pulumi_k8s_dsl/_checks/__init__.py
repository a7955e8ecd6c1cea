"""Rules that the API server enforces, over plain trees."""

from __future__ import annotations

from .._core.schema import Rule, Shape


def rules_for(shape: Shape) -> list[Rule]:
    return []
