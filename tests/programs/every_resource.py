"""Every resource class with every field filled, written the way that $SIDE names.

With a $STEP above 1, only a sample of them.

The values come from the SDK's own annotations, so nothing here depends on our schema.
"""

import functools
import importlib
import inspect
import itertools
import os
import re
import sys
import typing
import warnings
from collections import abc
from pathlib import Path

import pulumi
import pulumi_kubernetes
from pulumi import Output

import pulumi_k8s_dsl as k

SIDE = os.environ["SIDE"]
counter = itertools.count(1)
anchor = pulumi_kubernetes.core.v1.ConfigMap("anchor", metadata={"name": "anchor"})


def resource_classes():
    yield "provider", pulumi_kubernetes.Provider
    for folder in sorted(Path(pulumi_kubernetes.__file__).parent.glob("*/v[0-9]*")):
        name = ".".join(folder.parts[-2:])
        module = importlib.import_module(f"pulumi_kubernetes.{name}")
        hasattr(module, "anything")  # a lazy module lists its members only once it is used
        for _, cls in inspect.getmembers(module, inspect.isclass):
            if issubclass(cls, pulumi.Resource) and pulumi.get_type_token(cls):
                yield name, cls


@functools.cache
def hints(args_class):
    return typing.get_type_hints(args_class.__init__, localns=vars(pulumi.output))


def leaf(value):
    """Now and then a secret, a dependency, or something that a preview does not know."""
    turn = next(counter)
    if turn % 61 == 0:
        return Output.secret(value)
    if turn % 67 == 0:
        return anchor.metadata.apply(lambda _: value)
    return anchor.id.apply(lambda _: value) if turn % 71 == 0 else value


def filled(hint, above):
    while typing.get_origin(hint) is typing.Union:
        members = (m for m in typing.get_args(hint) if m is not type(None))
        hint = next(m for m in members if typing.get_origin(m) not in (abc.Awaitable, Output))
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return arguments[0]
    if origin in (abc.Sequence, abc.Mapping):
        item = filled(arguments[-1], above)
        return item and ([item] if origin is abc.Sequence else {"some_key": item})
    if hint is typing.Any:
        return {"free_form": [leaf(1), {"camelCase": leaf("text")}]}
    if hint is pulumi.Asset:
        return pulumi.StringAsset("text")
    if hint in (str, int, float, bool):
        return leaf({str: f"v{next(counter)}", int: next(counter), float: 1.5, bool: True}[hint])
    if above.count(hint) > 1:  # a schema inside a schema inside a schema
        return None
    return hint(**{name: filled(inner, [*above, hint]) for name, inner in hints(hint).items()})


def is_args(value):
    return type(value).__name__.endswith("Args")


def call_each_field(builder, args):
    for name, value in vars(args).items():
        method = getattr(builder, name.lstrip("_"))
        if is_args(value):
            with method() as block:
                call_each_field(block, value)
        elif isinstance(value, list) and is_args(value[0]):
            call_each_field(method(), value[0])
        elif isinstance(value, dict) and is_args(value.get("some_key")):
            call_each_field(method("some_key"), value["some_key"])
        else:
            method(value)


def factory_of(module, cls):
    api = importlib.import_module(f"pulumi_k8s_dsl.api.{module}")
    (name,) = (n for n in dir(api) if n.islower() and re.sub("_", "", n) == cls.__name__.lower())
    return getattr(api, name)


warnings.simplefilter("ignore", k.DslWarning)  # that Lists cannot be deployed
for module, cls in list(resource_classes())[:: int(os.environ["STEP"])]:
    home = vars(sys.modules[cls.__module__])
    args = filled(home.get(f"{cls.__name__}InitArgs") or home[f"{cls.__name__}Args"], [])
    if SIDE == "sdk":
        for item in args.items if cls.__name__ == "SecretList" else ():
            item.data, item.string_data = Output.secret(item.data), Output.secret(item.string_data)
        cls("x", args)
        continue
    if SIDE == "calls":
        builder = factory_of(module, cls)("x").apply(functools.partial(call_each_field, args=args))
    else:
        builder = factory_of(module, cls)("x", **vars(args))
    with k.scope(validate=False):  # the types were checked above, but the values are nonsense
        assert type(builder.create().resource) is cls
