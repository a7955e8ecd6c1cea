"""Single-field mistakes. They know a value's JSON type, and nothing about the rules."""

from tests.rules.cases import changed


def _typo(text, chance):
    i = chance.randrange(len(text))
    swapped = text[:i] + text[i + 1 : i + 2] + text[i] + text[i + 2 :]
    return chance.choice([text[:i] + text[i + 1 :], text[: i + 1] + text[i:], swapped])


def _is_text(place):
    return isinstance(place.value, str) and place.value != ""


def _is_number(place):
    return type(place.value) is int


def _replacing(make):
    return lambda manifest, place, chance: changed(manifest, place.path, make(place.value, chance))


def _moving(where):
    def move(manifest, place, chance):
        return changed(changed(manifest, place.path, None), where(place.path, chance), place.value)

    return move


def _one_level_up(path, _):
    above = path[:-3] if isinstance(path[-2], int) else path[:-2]
    return (*above, path[-1])


def _other_type(value, chance):
    if isinstance(value, str):
        return chance.choice([1, True, [value]])
    return str(value) if isinstance(value, int | float) else "a"


def _with_stray_character(text, chance):
    i = chance.randint(0, len(text))
    return text[:i] + chance.choice(" _-./:") + text[i:]


# By name: where a mistake can be made, and how.
OF_STRUCTURE = {
    "misspelt field": (
        lambda place: place.field,
        _moving(lambda path, chance: (*path[:-1], _typo(path[-1], chance))),
    ),
    "wrong level": (lambda place: place.field and len(place.path) > 1, _moving(_one_level_up)),
    "wrong type": (lambda place: True, _replacing(_other_type)),
}
OF_VALUE = {
    "left out": (lambda place: True, _replacing(lambda value, _: None)),
    "left empty": (
        lambda place: isinstance(place.value, str | list | dict),
        _replacing(lambda value, _: type(value)()),
    ),
    "typo": (_is_text, _replacing(_typo)),
    "wrong case": (
        _is_text,
        _replacing(lambda text, c: c.choice([text.lower(), text.upper(), text.capitalize()])),
    ),
    "stray character": (_is_text, _replacing(_with_stray_character)),
    "other word": (_is_text, _replacing(lambda _, c: c.choice(["other", "Default", "true", "10"]))),
    "too long": (_is_text, _replacing(lambda text, c: text.ljust(c.choice([64, 254]), "x"))),
    "wrong number": (_is_number, _replacing(lambda n, c: c.choice([0, -1, n + 1, n * 1000]))),
    "flipped": (lambda place: type(place.value) is bool, _replacing(lambda value, _: not value)),
    "repeated item": (
        lambda place: isinstance(place.value, list) and place.value,
        _replacing(lambda items, chance: [*items, chance.choice(items)]),
    ),
}
