"""Runs a scope's `defaults`, and puts what they set under a resource's own values."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from .._base.errors import UsageError
from .._rules.index import rules_by_field
from .._rules.lookup import Undecided
from .._rules.rule import Context
from .._schema.shapes import ANY, Kind, ValueType
from .._tree.nodes import Node, copied
from .typed_functions import TypedFunction, as_shape, blocks_in, with_metadata

_CONFLICTS = ("conflicting-fields", "not-allowed-if")


def with_defaults(defaults: Sequence[TypedFunction], kind: Kind, root: Node) -> Node:
    """A patch gets none, since it would take those fields from the object's owner."""
    if not defaults or kind.role == "patch":
        return root
    result: Node = copied(with_metadata(root))
    for _, node in blocks_in(result):
        for default in reversed(defaults):  # the nearest scope first
            if cls := default.class_for(node.shape):
                _under(node, as_shape(_made_by(default, cls), node.shape))
    if "metadata" in result.values.keys() - root.values.keys() and not result.at("metadata").values:
        del result.values["metadata"]
    return result


def _made_by(default: TypedFunction, cls: Any) -> Node:
    """It gets an empty builder, so it cannot overwrite or repeat what the resource has."""
    builder = cls(default.name) if hasattr(cls, "_kind") else cls()
    builder._state.finished()
    default.call(builder)
    if getattr(builder._state, "options", None):
        message = f"the default {default.name} sets options; give those to scope(...) itself"
        raise builder._state.reader().error(UsageError, (), message)
    node: Node = copied(builder._as_node())
    return node


def _under(own: Node, default: Node) -> None:
    added = []
    for wire, value in default.values.items():
        field = own.shape.by_wire.get(wire)
        if wire in own.values:
            if type(value) is dict:  # a key that was given None is not set again
                value = {
                    k: v for k, v in value.items() if (wire, k) not in own.sites or type(v) is dict
                }
            _inside(field.type if field else ANY, own.values[wire], value)
        elif wire not in own.sites and (field or wire not in default.shape.by_wire):
            own.values[wire] = value
            added.append(wire)
    own.sites = default.sites | own.sites
    for rule in rules_by_field(own.shape).get(None, ()) if added and own.shape.catalog.sdk else ():
        with suppress(Undecided):
            for found in [*rule.check(own.values, Context())] if rule.id in _CONFLICTS else ():
                if found.path[0] in added:  # such as a second handler in a probe
                    own.values.pop(str(found.path[0]), None)


def _inside(type_: ValueType, own: Any, default: Any) -> None:
    if type(own) is type(default) is Node:
        _under(own, default)
    elif type(own) is type(default) is dict:
        for key, value in default.items():
            if own.setdefault(key, value) is not value:
                _inside(type_.of, own[key], value)
    elif type(own) is type(default) is list and own and (keys := type_.facts.get("keys")):
        for item in (item for item in default if type(item) is Node):
            key = {wire: item.values[wire] for wire in keys if wire in item.values}
            if not any(
                type(o) is Node and any(o.values.get(w) == v for w, v in key.items()) for o in own
            ):
                own.append(item)
