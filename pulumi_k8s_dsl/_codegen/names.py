"""Python names for other people's names."""

from __future__ import annotations

import keyword
import re

# An acronym keeps its plural "s" and its version: clusterIPs, IPv6, s3.
_WORD = re.compile(
    r"[A-Z]{2,}(?:s|v\d+)(?![a-z])\d*|[A-Z]+(?![a-z])\d*(?:[a-z]+\d*)?|[A-Z]?[a-z0-9]+"
)


def words(name: str) -> list[str]:
    return _WORD.findall(name.replace("OAuth", "Oauth"))


def snake_case(name: str) -> str:
    """An ASCII identifier that is no keyword and has no leading underscore."""
    text = "_".join(words(name)).lower() or "field"
    text = f"field_{text}" if text[0].isdigit() else text
    return f"{text}_" if keyword.iskeyword(text) else text


def pascal_case(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in words(name))
