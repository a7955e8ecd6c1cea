"""Puts the defaults of its scopes under an object's own values."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pulumi import Output

from ..._model.base.call_sites import Site
from ..._model.records.record import Record
from ..._model.schema.shapes import ANY, Field, Shape, ValueType
from ..._model.tree.editor import Assignment
from ..._model.tree.reader import Reader
from ..._model.values.identity import has_name
from ..._model.values.nodes import Layers, Node, bare, layered, merged
from ..._model.values.views import Undecided
from ..._model.values.walking import copied, nodes_in
from ..rules.rule import Context
from .rule_index import rules_by_field

NAME = Field("name", {"form": "string"})
NAMESPACE = Field("namespace", {"form": "string", "refers": ["/Namespace"]})
LABELS = Field("labels", {"form": "map", "of": {"form": "string"}})
ANNOTATIONS = Field("annotations", {"form": "map", "of": {"form": "string"}})


def with_defaults(record: Record) -> Record:
    role, settings, tree = record.kind.role, record.settings, record.tree
    takes = {NAMESPACE: record.namespaced, LABELS: role == "object", ANNOTATIONS: role == "object"}
    changes = [(change, site) for change, site in settings.metadata if takes[change.field]]
    if gets_exact_name(record):
        changes.append((Assignment(NAME, record.logical_name), tree.site))
    if changes:
        tree = with_metadata_defaults(tree, changes)
    # A patch gets none of these, since it would take those fields from the object's owner.
    if settings.defaults and role != "patch":
        given, tree = tree, copied(with_metadata(tree))
        for _, node in nodes_in(tree):
            for default in reversed(settings.defaults):  # the nearest scope first
                if cls := default.class_for(node.shape):
                    _under(node, as_shape(default.call(cls), node.shape), always=False)
        drop_empty_metadata(tree, given)
    return record if tree is record.tree else replace(record, tree=tree)


def is_unnamed(root: Node) -> bool:
    metadata = root.at("metadata")
    return type(metadata) is not Node or not has_name(metadata.values)


def gets_exact_name(record: Record) -> bool:
    return record.settings.exact_names and record.kind.role == "object" and is_unnamed(record.tree)


def with_metadata_defaults(root: Node, changes: Iterable[tuple[Assignment, Site]]) -> Node:
    default = metadata = Node(root.shape, root.site)
    if field := root.shape.by_wire.get("metadata"):  # a chart has its namespace at the top
        default.values["metadata"] = metadata = Node(field.type.shape, root.site)
    for change, site in changes:
        change._replace(value=copied(change.value)).apply(metadata, site)
    return with_fallback(root, default)


def with_fallback(root: Node, default: Node) -> Node:
    result = root.with_values(
        {k: copied(v) if k in default.values else v for k, v in root.values.items()}
    )
    _under(result, default, always=True)
    return result


def _under(own: Node, default: Node, always: bool) -> None:
    """Adds to `own`. Unless `always`, a None or an Output there keeps the default out."""
    added = []
    sites = {at: site for at, site in default.sites.items() if not _has(own, at)}
    for wire, value in default.values.items():
        field = own.shape.by_wire.get(wire)
        if wire in own.values:
            if type(value) is dict and not always:
                value = {
                    k: v for k, v in value.items() if (wire, k) not in own.sites or type(v) is dict
                }
            type_ = field.type if field else ANY
            own.values[wire] = _combined(type_, own.values[wire], value, always)
        elif always:
            own.values[wire] = value
        elif wire not in own.sites and (field or wire not in default.shape.by_wire):
            own.values[wire] = value
            added.append(wire)
    own.sites = sites | own.sites
    if added and own.shape.catalog.sdk:
        _remove_conflicts(own, added)


def _remove_conflicts(node: Node, added: list[str]) -> None:
    """Such as a second handler in a probe."""
    for rule in rules_by_field(node.shape).get(None, ()):
        with suppress(Undecided):
            conflicts = [*rule.check(node.values, Context())] if rule.finds_conflicts else []
            for finding in conflicts:
                if finding.path[0] in added:
                    node.values.pop(str(finding.path[0]), None)


def _has(node: Node, at: Any) -> bool:
    """`at` is a key of `Node.sites`."""
    return node.at(*at if type(at) is tuple else [at]) is not None


def _combined(type_: ValueType, own: Any, default: Any, always: bool) -> Any:
    if type(own) is type(default) is Node:
        _under(own, default, always)
    elif always and type_.form == "map":
        return merged(default, own, deep=False)
    elif always and type(default) is Node and isinstance(own, Output | Layers):
        return layered(default, own)
    elif always and type(bare(own)) is Node:
        _under(bare(own), default, always)
    elif type(own) is type(default) is dict:
        for key, value in default.items():
            own[key] = _combined(type_.of, own[key], value, always) if key in own else value
    elif type(own) is type(default) is list and own and (keys := type_.facts.get("keys")):
        for item in (item for item in default if type(item) is Node):
            key = {wire: item.values[wire] for wire in keys if wire in item.values}
            if not any(
                type(o) is Node and any(o.values.get(w) == v for w, v in key.items()) for o in own
            ):
                own.append(item)
    return own


def with_metadata(root: Node) -> Node:
    """Every object has that block, whether or not the program opened it."""
    field = root.shape.by_wire.get("metadata")
    if field is None or "metadata" in root.values:
        return root
    return root.with_values({"metadata": Node(field.type.shape, root.site), **root.values})


def drop_empty_metadata(root: Node, given: Node) -> None:
    """Undoes `with_metadata(given)`."""
    metadata = root.values.get("metadata")
    if "metadata" not in given.values and type(metadata) is Node and not metadata.values:
        del root.values["metadata"]


def as_shape(node: Node, shape: Shape) -> Node:
    """A CRD's copy of a built-in type as that type, or the other way round."""
    if node.shape.base is shape.base:
        return node
    converted = Reader(node.site, loose=True).node(shape, node, ())
    assert converted is not None
    return converted
