"""`restart_on_change`: annotations that roll a workload's pods when their config changes."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..._model.records.record import Record
from ..._model.schema.shapes import Kind, ValueType
from ..._model.tree.references import VERSION, Reference, Target
from ..._model.values.nodes import Layers, Node, bare, merged
from ..._model.values.walking import copied, walk
from .providers import chosen_provider

RESTART = "restart_on_change"

_CONFIG = ("/ConfigMap", "/Secret")
_ROLLING = ("Deployment", "StatefulSet", "DaemonSet")


def can_roll(kind: Kind) -> bool:
    """A new template would replace a Job, and leave the pods of other kinds as they are."""
    return kind.name.removesuffix("Patch") in _ROLLING and "pod" in kind.facts


def config_key(kind: str, name: object, beside: Record) -> object:
    """What tells a ConfigMap or a Secret from others, given an object in the same namespace."""
    namespace = beside.tree.at("metadata", "namespace")
    if type(namespace) is Reference:
        namespace = namespace.target.given("metadata", "name") or namespace
    return kind, name, namespace, chosen_provider(beside.options)


def restarts(record: Record) -> bool:
    spec = record.tree.at("spec", "template", "spec") if can_roll(record.kind) else None
    return type(spec) is Node and spec.marks.get(RESTART, record.settings.restart_on_change)


def with_versions(
    record: Record, configs: Mapping[object, Sequence[Target]], warns: bool
) -> Record:
    """With the version of each config that the pod refers to, on the pod's template."""
    if not restarts(record):
        return record
    kind, name, root = record.kind, record.logical_name, record.tree
    spec = root.at("spec", "template", "spec")

    def find(kind: str, name: object) -> Sequence[Target]:
        return configs.get(config_key(kind, name, record), ()) if type(name) is str else ()

    # Patches come last, so that the annotations of the objects keep their numbers.
    named = [target for target in _configs(None, spec, find) if target.has_outputs]
    patches = [
        p
        for target in named
        for p in find(target.kind, target.given("metadata", "name"))
        if p.is_patch
    ]
    is_given = {value.target for _, value in walk(spec) if type(value) is Reference}
    targets = [target for target in named if target in is_given or not target.is_patch] + patches

    # A patch and the object's owner cannot both set one annotation.
    owner = f"patch-{zlib.crc32(name.encode()):08x}-" if kind.role == "patch" else ""
    counts: Counter[str] = Counter()
    annotations = {}
    for target in dict.fromkeys(targets):
        counts[target.kind] += 1
        key = f"pulumi-k8s-dsl/{owner}{target.kind.lower()}-{counts[target.kind]}"
        annotations[key] = Reference(target, VERSION)
    if not annotations:
        if warns and spec.marks.get(RESTART):  # a scope also reaches pods that have no config
            spec.site.warn(
                f"{record.title}: restart_on_change finds no ConfigMap or Secret in this pod; "
                "pass the object itself, and not its name"
            )
        return record
    result: Node = copied(root)
    template = result.at("spec", "template")
    metadata = Node(template.shape.fields["metadata"].type.shape, template.site)
    own = bare(template.values.setdefault("metadata", metadata))
    if type(own) is Node:
        own.values["annotations"] = merged(own.values.get("annotations"), annotations, deep=False)
    else:  # an Output
        metadata.values["annotations"] = annotations
        template.values["metadata"] = Layers((own, metadata))
    return replace(record, tree=result)


def _configs(
    type_: ValueType | None, value: Any, find: Callable[[str, str], Sequence[Target]]
) -> Iterator[Target]:
    """In an order that does not depend on the order of the calls."""
    value = bare(value)
    if type(value) is Node:
        for wire, inner in sorted(value.values.items()):
            field = value.shape.by_wire.get(wire)
            yield from _configs(field.type if field else None, inner, find)
    elif type(value) is Reference:
        if value.key == "name" and f"{value.target.group}/{value.target.kind}" in _CONFIG:
            yield value.target
    elif type(value) in (list, Layers):
        items = value.parts if type(value) is Layers else value
        for item in items:
            yield from _configs(None, item, find)
    elif type(value) is str and type_ and type_.refers and type_.refers[0] in _CONFIG:
        yield from find(type_.refers[0][1:], value)
