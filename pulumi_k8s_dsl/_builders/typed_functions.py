"""A scope's rules and defaults: functions that choose blocks by the type of their parameter."""

import inspect
import typing
from collections.abc import Callable
from functools import partial
from typing import Any

from .._base.errors import UsageError, WrongType
from .._objects.settings import TypedFunction
from .._tree.nodes import Node, copied
from .._tree.reader import Reader
from .args import Args, snapshot
from .builder import Builder

_PARAMETERS = {"rules": (Args, "ContainerArgs"), "defaults": (Builder, "ContainerArgsBuilder")}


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
    if base is Builder:
        return TypedFunction(partial(_filled_by, function, name), name, classes)
    return TypedFunction(lambda node: function(snapshot(node)), name, classes)


def _filled_by(default: Callable[[Any], object], name: str, cls: Any) -> Node:
    """A default gets an empty builder, so it cannot overwrite or repeat what the resource has."""
    builder = cls(name) if hasattr(cls, "_kind") else cls()
    builder._state.finished()
    default(builder)
    if getattr(builder._state, "options", None):
        message = f"the default {name} sets options; give those to scope(...) itself"
        raise builder._state.reader().error(UsageError, (), message)
    node: Node = copied(builder._as_node())
    return node
