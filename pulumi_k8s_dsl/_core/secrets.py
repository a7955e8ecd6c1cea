"""What is secret, besides a secret Output and a field that the schema marks."""

from __future__ import annotations

from collections.abc import Mapping

MASK = "[secret]"


def secret_keys(values: Mapping[str, object], is_secret: bool = False) -> tuple[str, ...]:
    """The keys to hide if `values` is a Secret, however it was written."""
    is_secret = is_secret or (values.get("kind"), values.get("apiVersion")) == ("Secret", "v1")
    return ("data", "stringData") if is_secret else ()
