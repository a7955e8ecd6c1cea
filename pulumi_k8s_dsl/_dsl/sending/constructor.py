"""Prepares the call of the SDK's constructor, which sends what it would for the same Args."""

import functools
from collections.abc import Callable
from typing import Any

import pulumi

from ..._model.base.errors import WrongType
from ..._model.records.record import Record
from ..._model.schema.sdk_classes import require_arguments, sdk_class, sdk_module
from ..._model.tree.reader import Reader
from ..._model.values.nodes import Node
from .custom_outputs import resource_class
from .inputs import SdkInputs

_CUSTOM_ARGUMENTS = ("apiVersion", "kind", "metadata", "spec")


def sdk_constructor(
    record: Record,
    export: SdkInputs,
    inputs: dict[str, Any],
    options: pulumi.ResourceOptions,
    is_transformed: bool,
) -> Callable[[], pulumi.Resource]:
    kind, name, root = record.kind, record.logical_name, record.tree
    require_in_sdk(record)
    arguments: dict[str, Any] = {}
    extra: dict[str, Any] = {}
    for key, value in inputs.items():
        field = kind.shape.by_key.get(key)
        if field is None or key != field.wire or (kind.is_custom and key not in _CUSTOM_ARGUMENTS):
            extra[key] = value
        elif type(root.values.get(field.wire)) is Node and kind.role == "provider":
            arguments[field.name] = _provider_settings(root.values[field.wire], value)
        elif (
            field.type.innermost.form == "object"
            and field.type.form != "map"
            and not (is_transformed or field.type.innermost.shape.is_values)
        ):
            arguments[field.name] = _carried(value)
        else:
            arguments[field.name] = value
    for path in export.misplaced_lists:  # the SDK would fail on one, and print the whole input
        field = kind.shape.by_wire[str(path[0])]
        if field.name in arguments and (
            len(path) == 1 or arguments[field.name] is inputs[field.wire]
        ):
            reader = Reader(root.site_of(path), export.title)
            raise reader.error(WrongType, path, "the SDK cannot send a list here, even unchecked")
    for demanded in kind.facts.get("demands", ()):
        if arguments.get(demanded) is None:  # the server does without it; this is not sent
            arguments[demanded] = pulumi.Output.from_input(None)
    if extra:
        options.transformations = [_adding(extra), *(options.transformations or ())]
    return functools.partial(resource_class(kind), name, opts=options, **arguments)


def require_in_sdk(record: Record) -> None:
    """The installed SDK may be older than the one that the builders were generated from."""
    kind, root = record.kind, record.tree
    names = [field.name for wire, field in kind.shape.by_wire.items() if wire in root.values]
    require_arguments(sdk_class(kind), () if kind.is_custom else names, root.site, record.title)


def _adding(extra: dict[str, Any]) -> pulumi.ResourceTransformation:
    """The only way to send a top-level field that the SDK's class does not take."""
    waiting = [extra]

    def add(args: pulumi.ResourceTransformationArgs) -> pulumi.ResourceTransformationResult | None:
        if not waiting:  # children inherit the callback
            return None
        return pulumi.ResourceTransformationResult({**args.props, **waiting.pop()}, args.opts)

    return add


def _provider_settings(node: Node, values: dict[str, Any]) -> object:
    """These are sent as JSON text, and only the SDK's own Args add its defaults in its order."""
    if not values.keys() <= node.shape.by_wire.keys():
        return values
    args = getattr(sdk_module(""), f"{node.shape.name}Args")
    arguments = {node.shape.by_wire[wire].name: value for wire, value in values.items()}
    require_arguments(args, arguments, node.site, node.shape.name)
    return args(**arguments)


def _carried(value: Any) -> Any:
    """Wrap a dict in an input type with no annotations, where no callback can see that.

    The SDK then stops looking up the type of every value below, which pays for our checks.
    """
    if type(value) is list:
        return [_carried(item) for item in value]
    if type(value) is not dict or any(item is None for item in value.values()):
        return value
    return _carrier(tuple(value))(value)


@functools.lru_cache(maxsize=1024)
def _carrier(keys: tuple[str, ...]) -> Any:
    def getter(key: str) -> property:
        return property(pulumi.getter(name=key)(lambda self: self.values[key]))

    def __init__(self: Any, values: dict[str, Any]) -> None:
        self.values = values

    body = {f"field_{index}": getter(key) for index, key in enumerate(keys)}
    return pulumi.input_type(type("Carrier", (), {"__init__": __init__, **body}))
