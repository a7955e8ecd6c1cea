"""The likely fix for a name that is not a field."""

import re
from collections.abc import Iterable, Iterator

from ..base.messages import Path, did_you_mean, format_path, quoted, spelling
from .shapes import Shape, walk_types

_NEIGHBOUR_DEPTH = 4
_MOST_FIELDS_LISTED = 8


def no_such_field(name: str, shape: Shape, root: Shape, path: Path, methods: Iterable[str]) -> str:
    """Explain that `name` is no field of `shape`, which sits at `path` below `root`."""
    message = f"{shape.name} has no field {quoted(name)}"
    known = [*shape.fields, *methods]
    if spelling(name) in map(spelling, known):
        return message + did_you_mean(name, known)
    if shape.name == "EnvVar" and name.isupper():
        return f"{message}; for a variable of that name, write env_vars({name}=...)"
    if name in shape.base.by_key:
        return f"{message}: the cluster sets it"
    home = next((n for n in _neighbours(shape, root, path) if name in n[1].by_key), None)
    if home and home[1].is_values:
        message += f"; there is one in {home[0]}"
    elif home:
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", home[1].name).lower()
        article = "an" if words[0] in "aeiou" else "a"
        message += f"; it belongs on {article} {words} ({home[0] or 'the top level'})"
    hint = did_you_mean(name, known)
    if home or hint:
        return message + hint
    if 0 < len(shape.fields) <= _MOST_FIELDS_LISTED:
        return f"{message}; it has {', '.join(shape.fields)}"
    return f"{message}; extra_fields() sends a field that these bindings lack"


def _neighbours(shape: Shape, root: Shape, path: Path) -> Iterator[tuple[str, Shape]]:
    """The objects around `shape`, nearest first, and children before parents."""
    steps = [(at, type_.shape) for at, type_, _ in walk_types(root, path) if type_.form == "object"]
    ancestors = [("", root), *((format_path(at), found) for at, found in steps)][:-1]
    level = [(format_path(path), shape)]
    seen = {shape}
    for _ in range(_NEIGHBOUR_DEPTH):
        level = [child for parent in level for child in _children(*parent) if child[1] not in seen]
        if ancestors:
            level.append(ancestors.pop())
        seen.update(found for _, found in level)
        yield from level
    yield from reversed(ancestors)


def _children(where: str, shape: Shape) -> Iterator[tuple[str, Shape]]:
    for field in shape.fields.values():
        if field.type.innermost.form == "object":
            step = field.wire + ("" if field.type.form == "object" else "[*]")
            yield f"{where}.{step}".removeprefix("."), field.type.innermost.shape
