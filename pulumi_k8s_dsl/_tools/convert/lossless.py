"""Reads a manifest into the tree that the converted code has to build, and loses nothing.

Whatever the builders or the rules would refuse is wrapped in Unchecked here, so that the code which
writes the tree out needs no judgement of its own.
"""

from collections.abc import Callable
from typing import Any

from ..._checks.objects.validation import inspected
from ..._checks.rules.rule import Context
from ..._model.base.call_sites import call_site
from ..._model.base.errors import DslError, InvalidValue
from ..._model.base.messages import Path
from ..._model.records.findings import ERROR
from ..._model.schema.shapes import ANY, Shape, ValueType, is_secret_path
from ..._model.tree.reader import Reader
from ..._model.tree.scalars import turned_into_text
from ..._model.values.nodes import Node, Unchecked
from ..._model.values.walking import nodes_in

# Wrapping more objects than this would turn readable calls into one large dict.
_MOST_OBJECTS_TO_WRAP = 3


class LosslessReader(Reader):
    """`warn` takes a path and a message. Values are left out of messages: any may be a secret."""

    def __init__(self, warn: Callable[[Path, str], None], adopt: bool) -> None:
        super().__init__(call_site())
        self._adopt = adopt
        self.warn = warn
        self.dropped: list[Path] = []

    def read(self, shape: Shape, manifest: dict[str, Any]) -> Node:
        root = Node(shape, self.site)
        for key, value in manifest.items():
            if value is None:
                self.warn((key,), "is null, which Pulumi does not send at the top level; left out")
            elif key not in ("apiVersion", "kind"):
                self.entry(root, key, value, ())
        return root

    def entry(self, node: Node, key: str, value: object, path: Path) -> None:
        shape, path = node.shape, (*path, self.key(key, path))
        field = shape.by_wire.get(key)
        if field is None and not shape.is_open:
            self.warn(path, f"is not a field of {shape.name}; kept with extra_fields")
        if value is None and key == "creationTimestamp" and shape.name == "ObjectMeta":
            # Exports have one in each template, and an import compares it.
            if self._adopt:
                node.values[key] = Unchecked(None)
            else:
                self.dropped.append(path)
        elif value is None and field and field.type.limits.get("nullable"):
            node.values[key] = Unchecked(None)
        elif value is None:  # to a builder, that would mean "not set"
            node.values[key] = self.refuse(InvalidValue, path, "is null", None)
        else:
            node.values[key] = (
                self.field(field, value, path) if field else self.value(ANY, value, path)
            )

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        if value is None and type_.form != "any":
            return self.refuse(InvalidValue, path, "is null", None)
        read = super().value(type_, value, path)
        if type(read) is not Unchecked and read not in type_.facts.get("enum", [read]):
            return self.refuse(InvalidValue, path, "is none of the known values", value)
        return read

    def key(self, key: Any, path: Path) -> str:
        if turned_into_text(key):
            raise InvalidValue("a key holds the text that Pulumi prints in place of an Output")
        return str(key)

    def may_be_secret(self, path: Path) -> bool:
        return True

    def refuse(self, error: type[DslError], path: Path, message: str, value: object) -> object:
        self.warn(path, f"{message}; kept with unchecked")
        return Unchecked(value)

    def satisfy_rules(self, root: Node) -> bool:
        """Wrap what the rules refuse. False if only turning them off for the object will do."""
        # Again and again, since one fault may hide another, or outlast the wrapping of its value.
        while refusals := [f for f in inspected(root, Context()).findings if f.severity is ERROR]:
            places = [_place_to_wrap(root, refusal.path) for refusal in refusals]
            remedy = "unchecked" if all(places) else "scope(validate=False)"
            for path, message in {finding.path: finding.message for finding in refusals}.items():
                message = "is refused by a check" if is_secret_path(root.shape, path) else message
                self.warn(path, f"{message}; kept with {remedy}")
            if not all(places):
                return False
            for container, step in filter(None, places):
                container[step] = _wrapped(container[step])
        return True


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
