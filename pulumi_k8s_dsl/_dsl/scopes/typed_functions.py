"""A scope's rules, defaults and edits: functions that choose blocks by their parameter's type."""

import inspect
import typing
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ..._model.base.call_sites import Site
from ..._model.base.errors import UsageError, WrongType
from ..._model.records.settings import TypedFunction
from ..._model.tree.reader import Reader
from ..._model.values.nodes import Node
from ..._model.values.walking import copied
from ..builders.args import Args, snapshot
from ..builders.builder import Builder

_RULE_NAMES: set[str] = set()  # of all scopes so far, since any of them may be silenced
_LAZY = (inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction)


def typed(function: Any, keyword: str, reader: Reader) -> TypedFunction:
    base, example = (
        (Args, "ContainerArgs") if keyword == "rules" else (Builder, "ContainerArgsBuilder")
    )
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
        message += f"as in ({first}: {example}), {'not' if base is Args else 'which is'} a builder"
        if annotation is not inspect.Parameter.empty:
            message += f"; got {inspect.formatannotation(annotation)}"
        raise reader.error(WrongType, (keyword,), message)
    if keyword == "defaults":
        return TypedFunction(function, partial(_filled_by, function, name), name, classes)
    if keyword == "edits":
        if any(is_lazy(function) for is_lazy in _LAZY):
            message = f"{name} must be a plain function, with no `async` and no `yield`"
            raise reader.error(WrongType, (keyword,), message)
        from .in_place import edit_in_place  # only a program with an edit pays for it

        return TypedFunction(function, partial(edit_in_place, function, name), name, classes)
    _RULE_NAMES.add(name)
    return TypedFunction(function, lambda node: function(snapshot(node)), name, classes)


def warn_of_unknown_ids(ids: Iterable[str], site: Site) -> None:
    from ..._checks.rules.ids import unknown_ids

    for message in unknown_ids(ids, _RULE_NAMES):
        site.warn(f"silence: {message}")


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
