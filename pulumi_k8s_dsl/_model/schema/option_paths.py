"""The paths in options such as `ignore_changes`, which the engine reads by their wire names."""

import functools
import re

from ..base.messages import Path, quoted
from .shapes import Shape, ValueType
from .suggestions import no_such_field

OBJECT_PATHS = ("ignore_changes", "replace_on_changes")  # on a chart, they are for its objects
PATH_OPTIONS = ("additional_secret_outputs", "hide_diffs", *OBJECT_PATHS)

_STEP = re.compile(r'\["(?P<key>(?:\\"|[^"])*)"\]|\[(?P<index>[^\]]*)\]|(?P<name>[^.\[]+)')


@functools.lru_cache(maxsize=1024)
def steps_of(text: str) -> Path:
    return tuple("".join(step.groups("")).replace('\\"', '"') for step in _STEP.finditer(text))


def covers(text: str, path: Path, or_inside: bool = False) -> bool:
    """Whether `text` names the value at `path` or one around it. `*` is any key or index."""
    steps = steps_of(text)
    is_same = all(step in ("*", str(own)) for step, own in zip(steps, path, strict=False))
    return is_same and (or_inside or len(steps) <= len(path))


def translated(text: str, root: Shape) -> tuple[str, str | None]:
    """The path with each field's name as it is sent, and why it names no field, if it does not."""
    type_: ValueType | None = None
    path: Path = ()
    done, end = "", 0
    for step in _STEP.finditer(text):
        name = step["name"] or step["key"]
        if name == "*" or (type_ and (type_.form == "any" or type_.otherwise)):
            break
        if type_ is None or type_.form == "object":
            shape = type_.shape if type_ else root.base
            field = shape.by_key.get(name)
            if field is None:
                if shape.is_open or step["index"] == "*":
                    break
                return text, no_such_field(name or step[0], shape, root, path, ())
            if name != field.wire:
                done += text[end : step.start()] + step[0].replace(name, field.sent)
                end = step.end()
            type_, path = field.type, (*path, field.wire)
        elif type_.form == "list" and step["index"] is None:
            return text, f"{path[-1]} is a list; write {path[-1]}[0], or {path[-1]}[*] for all"
        elif type_.form in ("list", "map"):
            type_, path = type_.of, (*path, name or 0)
        else:
            advice = 'a key with dots goes in brackets, as in labels["example.com/team"]'
            return text, f"{quoted(path[-1])} has no fields; {advice}"
    return done + text[end:], None
