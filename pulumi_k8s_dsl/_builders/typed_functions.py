"""A scope's rules and defaults: functions that choose blocks by the type of their parameter."""

import inspect
import typing
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .._base.errors import WrongType
from .._base.messages import Path
from .._schema.kinds import is_copy_of
from .._schema.shapes import Shape
from .._tree.nodes import Layers, Node
from .._tree.reader import Reader
from .args import Args
from .builder import Builder

_PARAMETERS = {"rules": (Args, "ContainerArgs"), "defaults": (Builder, "ContainerArgsBuilder")}


class TypedFunction(NamedTuple):
    call: Callable[[Any], Any]
    name: str
    classes: tuple[type[Any], ...]  # several, if the parameter is a union

    def class_for(self, shape: Shape) -> type[Any] | None:
        for cls in self.classes:
            wanted, like = cls._shape.base, shape.like
            if shape.base is wanted or (like is wanted if like else is_copy_of(shape, wanted)):
                return cls
        return None


def typed(function: Any, keyword: str, reader: Reader) -> TypedFunction:
    base, example = _PARAMETERS[keyword]
    name = getattr(getattr(function, "func", function), "__name__", type(function).__name__)
    try:
        signature = inspect.signature(function, eval_str=True)
        (first,) = signature.bind(None).arguments
    except NameError as error:
        message = f"the types of {name} must be imported when the program runs: {error}"
        raise reader.error(WrongType, (keyword,), message) from None
    except (TypeError, ValueError):
        message = f"expected a function of one parameter, got {name}"
        raise reader.error(WrongType, (keyword,), message) from None
    annotation = signature.parameters[first].annotation
    classes = typing.get_args(annotation) or (annotation,)
    if not all(
        isinstance(c, type) and issubclass(c, base) and hasattr(c, "_shape") for c in classes
    ):
        message = f"the parameter of {name} needs a type of pulumi_k8s_dsl.api, "
        message += f"as in ({first}: {example})"
        if annotation is not inspect.Parameter.empty:
            message += f"; got {inspect.formatannotation(annotation)}"
        raise reader.error(WrongType, (keyword,), message)
    return TypedFunction(function, name, classes)


def with_metadata(root: Node) -> Node:
    """Every object has that block, whether or not the program opened it."""
    field = root.shape.by_wire.get("metadata")
    if field is None or "metadata" in root.values:
        return root
    return root.with_values({"metadata": Node(field.type.shape, root.site), **root.values})


def blocks_in(value: Any, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """Each before the blocks inside it, so the caller may add to those."""
    if type(value) is Node:
        yield path, value
        value = value.values
    if type(value) is Layers:
        for part in value.parts:
            yield from blocks_in(part, path)
    elif type(value) in (dict, list):
        for key, item in value.items() if type(value) is dict else enumerate(value):
            yield from blocks_in(item, (*path, key))


def as_shape(node: Node, shape: Shape) -> Node:
    """A CRD's copy of a built-in type as that type, or the other way round."""
    if node.shape.base is shape.base:
        return node
    converted = Reader(node.site, loose=True).node(shape, node, ())
    assert converted is not None
    return converted
