"""Makes one shape of those that a kind repeats, and gives long names a short form."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ..._model.schema.facts import ModuleFacts

_LONGEST_PATH_NAME = 32


def with_repeats_merged(facts: ModuleFacts, routes: Mapping[str, list[str]]) -> ModuleFacts:
    """`routes` has each shape's kind, and then the fields that lead to it."""
    shapes, like, docs = facts["shapes"], facts.get("like", {}), facts["docs"]
    open_shapes = set(facts["open"])
    groups: dict[str, list[str]] = {}  # by all that tells shapes apart
    first: dict[str, str] = {}
    for name in reversed(shapes):  # each after those inside it
        fields = {key: _renamed(field, first) for key, field in shapes[name].items()}
        content = json.dumps([routes[name][0], fields, name in open_shapes, like.get(name)])
        groups.setdefault(content, []).append(name)
        first[name] = groups[content][0]

    def depth(name: str) -> tuple[int, str]:
        return len(routes[name]), name

    names: dict[str, str] = {}
    taken = {*shapes, *(kind["name"] for kind in facts["kinds"].values())}
    merged = sorted(
        (sorted(group, key=depth) for group in groups.values()), key=lambda g: depth(g[0])
    )
    for nearest, *others in merged:
        is_fine = not others and len(nearest) <= _LONGEST_PATH_NAME
        choices = () if is_fine else _short_names(routes[nearest], like.get(nearest))
        chosen = next((name for name in choices if name not in taken), nearest)
        taken.add(chosen)
        names |= dict.fromkeys([nearest, *others], chosen)
        if any(docs.get(other) != docs.get(nearest) for other in others):
            docs.pop(nearest, None)
    kept = {group[0] for group in merged}
    result: ModuleFacts = {
        "kinds": facts["kinds"],
        "shapes": {
            names[name]: {key: _renamed(field, names) for key, field in shape.items()}
            for name, shape in shapes.items()
            if name in kept
        },
        "open": [names[name] for name in facts["open"] if name in kept],
        "docs": {names[name]: text for name, text in docs.items() if name in kept},
        "like": {names[name]: original for name, original in like.items() if name in kept},
    }
    return result


def _short_names(route: list[str], like: str | None) -> Iterator[str]:
    kind, *steps = route
    if like:
        yield kind + like.rpartition(".")[2]
    for count in range(1, min(len(steps), 3) + 1):
        yield kind + "".join(steps[-count:])
    if len(steps) > 3:
        yield from (f"{kind}{steps[-1]}{number}" for number in range(2, 1000))


def _renamed(type_: Any, names: Mapping[str, str]) -> Any:
    if "of" in type_:
        return {**type_, "of": _renamed(type_["of"], names)}
    return {**type_, "shape": names[type_["shape"]]} if type_.get("shape") in names else type_
