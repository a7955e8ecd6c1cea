"""Fits a manifest to its schema: the tree that the converted code has to build.

Whatever the builders or the checks would refuse is wrapped in Unchecked here, so that the code
which writes the tree out needs no judgement of its own.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .._core import scalars
from .._core.errors import InvalidValue
from .._core.schema import ANY, Shape, Type
from .._core.sites import Path, call_site
from .._core.tree import Node, Unchecked, nodes_in, walk_types
from .._core.validation import inspect

# Wrapping more objects than this would turn readable calls into one large dict.
_MOST_OBJECTS_TO_WRAP = 3


class Fitting:
    """`warn` takes a path and a message. Values are left out of messages: any may be a secret."""

    def __init__(self, warn: Callable[[Path, str], None]) -> None:
        self.warn = warn
        self.site = call_site()
        self.dropped: list[Path] = []

    def root(self, shape: Shape, manifest: dict[str, Any]) -> Node:
        fields = {key: v for key, v in manifest.items() if key not in ("apiVersion", "kind")}
        for key in [key for key, value in fields.items() if value is None]:
            self.warn((key,), "is null, which Pulumi does not send at the top level; left out")
            del fields[key]
        return self._node(shape, fields, ())

    def satisfy_checks(self, root: Node) -> bool:
        """Wrap what the checks refuse. False if only turning them off for the object will do."""
        # Again and again, since one fault may hide another, or outlast the wrapping of its value.
        while refusals := [found for found in inspect(root, fragment=False) if not found.warning]:
            places = [_place_to_wrap(root, refusal.path) for refusal in refusals]
            can_wrap = all(places)
            remedy = "unchecked" if can_wrap else "scope(validate=False)"
            for path, message in {found.path: found.message for found in refusals}.items():
                if any(secret for _, _, secret in walk_types(root.shape, path)):
                    message = "is refused by a check"
                self.warn(path, f"{message}; kept with {remedy}")
            if not can_wrap:
                return False
            for container, step in filter(None, places):
                container[step] = _wrapped(container[step])
        return True

    def _node(self, shape: Shape, entries: dict[str, Any], path: Path) -> Node:
        node = Node(shape, self.site)
        for key, value in entries.items():
            field, where = shape.by_wire.get(key), (*path, key)
            if field is None:
                if not shape.is_open:
                    self.warn(where, f"is not a field of {shape.name}; kept with extra_fields")
                node.values[_key(key)] = self._held(ANY, value, where)
            elif value is None and key == "creationTimestamp" and shape.name == "ObjectMeta":
                self.dropped.append(where)  # exports have one in each template
            elif field.fixed and value != field.fixed:
                node.values[key] = self._unchecked(value, where, f"should be {field.fixed}")
            else:
                node.values[key] = self._held(field.type, value, where)
        return node

    def _held(self, kind: Type, value: object, path: Path) -> object:
        """The value of a field or of a map's key, where a bare None would mean "not set"."""
        if value is None:
            return self._unchecked(None, path, "is null")
        return self._value(kind, value, path)

    def _value(self, kind: Type, value: Any, path: Path) -> object:
        form = kind.form
        if type(value) is dict:
            if form == "object":
                return self._node(kind.shape, value, path)
            if form in ("map", "any"):
                fit = self._held if form == "map" else self._value
                return {_key(key): fit(kind.of, item, (*path, key)) for key, item in value.items()}
        elif type(value) is list and form in ("list", "any"):
            return [self._value(kind.of, item, (*path, i)) for i, item in enumerate(value)]
        elif value is None and form == "any":
            return None
        if kind.otherwise:
            return self._value(kind.otherwise, value, path)
        return self._scalar(kind, value, path)

    def _scalar(self, kind: Type, value: object, path: Path) -> object:
        form = kind.form
        convert = scalars.CONVERTERS.get(form)
        sent = convert(value) if convert else scalars.NO_MATCH
        fault: str | None
        if sent is scalars.NO_MATCH:
            fault = scalars.mismatch(value, form, scalars.EXPECTED[form], secret=True)
        elif "enum" in kind.facts and value not in kind.facts["enum"]:
            fault = "is none of the known values"  # which a type checker would refuse
        else:
            fault = scalars.would_be_mangled(sent, form)
        return self._unchecked(value, path, fault) if fault else sent

    def _unchecked(self, value: object, path: Path, fault: str) -> Unchecked:
        self.warn(path, f"{fault}; kept with unchecked")
        return Unchecked(value)


def _key(key: str) -> str:
    if scalars.would_be_mangled(key, "string"):
        raise InvalidValue("a key holds the text that Pulumi prints in place of an Output")
    return key


def _wrapped(value: object) -> Unchecked:
    if type(value) is dict:  # one wrapper covers all of a map
        value = {k: item.value if type(item) is Unchecked else item for k, item in value.items()}
    return value if type(value) is Unchecked else Unchecked(value)


def _place_to_wrap(root: Node, path: Path) -> tuple[Any, str | int] | None:
    """The container and key of the value at `path`, or of its parent if it is missing."""
    place = None
    value: Any = root
    for step in path:
        container: Any = value.values if type(value) is Node else value
        keys = range(len(container)) if type(container) is list else container
        if type(container) not in (dict, list) or step not in keys:
            break
        if type(container[step]) is Unchecked:  # so the fault is in its key, or in its being there
            break
        place, value = (container, step), container[step]
    # Scopes and references look into the metadata, so it has to stay a plain object.
    is_metadata = type(value) is Node and value is root.values.get("metadata")
    too_large = sum(1 for _ in nodes_in(value)) > _MOST_OBJECTS_TO_WRAP
    return None if is_metadata or too_large else place
