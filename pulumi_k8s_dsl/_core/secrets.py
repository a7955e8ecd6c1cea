"""What is secret, besides a secret Output and a field that the schema marks."""

from __future__ import annotations

from collections.abc import Mapping

MASK = "[secret]"


def secret_keys(values: Mapping[str, object]) -> tuple[str, ...]:
    """The keys to hide if `values` is a Secret, however it was written."""
    is_secret = values.get("kind") == "Secret" and values.get("apiVersion") == "v1"
    return ("data", "stringData") if is_secret else ()
