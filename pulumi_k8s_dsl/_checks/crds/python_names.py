"""Python names for other people's names."""

import itertools
import keyword
import re
from collections.abc import Iterable

# Frozen: a name added here would rename a field in users' generated packages.
_RESERVED = {"apply", "build", "extra_fields", "self", "to_dict", "to_yaml"}
_RESERVED_AT_THE_TOP = {"create", "opts", "pod", "resource"}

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


def field_names(wires: Iterable[str], top: bool) -> dict[str, str]:
    """A distinct Python name for each wire name, whatever order they come in.

    Of names that collide, the one in plain camelCase keeps the plain Python name.
    """
    reserved = _RESERVED | _RESERVED_AT_THE_TOP if top else _RESERVED
    natural = {wire: snake_case(wire) for wire in sorted(wires)}
    taken = {*reserved, *natural.values()}
    unclaimed = taken - reserved
    names = {}
    for wire in sorted(natural, key=lambda wire: wire != _camel_case(natural[wire])):
        name = natural[wire]
        if name in unclaimed:
            unclaimed.remove(name)
        else:
            endings = itertools.chain(["_"], (f"_{n}" for n in itertools.count(2)))
            name = next(name + ending for ending in endings if name + ending not in taken)
            taken.add(name)
        names[wire] = name
    return {wire: names[wire] for wire in natural}


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))
