"""`restart_on_change`: annotations that roll a workload's pods when their config changes."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from .references import Reference, Target
from .schema import Kind, Type
from .tree import Layers, Node, bare, copied, merged
from .versions import Version

RESTART = "restart_on_change"

_CONFIG = ("/ConfigMap", "/Secret")
_ROLLING = ("Deployment", "StatefulSet", "DaemonSet")

# Finds the ConfigMap or Secret of this program that has a given kind and name.
Find = Callable[[str, str], Target | None]


def can_roll(kind: Kind) -> bool:
    """A new template would replace a Job, and leave the pods of other kinds as they are."""
    return kind.name.removesuffix("Patch") in _ROLLING and "pod" in kind.facts


def with_versions(kind: Kind, name: str, root: Node, by_default: bool, find: Find) -> Node:
    """`root`, with the version of each config that its pod refers to on the pod's template."""
    spec = root.at("spec", "template", "spec") if can_roll(kind) else None
    if type(spec) is not Node or not spec.marks.get(RESTART, by_default):
        return root
    # A patch and the object's owner cannot both set one annotation.
    owner = f"patch-{zlib.crc32(name.encode()):08x}-" if kind.role == "patch" else ""
    counts: Counter[str] = Counter()
    annotations = {}
    for target in dict.fromkeys(_configs(None, spec, find)):
        counts[target.kind] += 1
        key = f"pulumi-k8s-dsl/{owner}{target.kind.lower()}-{counts[target.kind]}"
        annotations[key] = Reference(Version(target))
    if not annotations:
        return root
    result: Node = copied(root)
    template = result.at("spec", "template")
    metadata = Node(template.shape.fields["metadata"].type.shape, template.site)
    own = bare(template.values.setdefault("metadata", metadata))
    if type(own) is Node:
        own.values["annotations"] = merged(own.values.get("annotations"), annotations, deep=False)
    else:  # an Output
        metadata.values["annotations"] = annotations
        template.values["metadata"] = Layers((own, metadata))
    return result


def _configs(kind: Type | None, value: Any, find: Find) -> Iterator[Target]:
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
        for item in value.parts if type(value) is Layers else value:
            yield from _configs(None, item, find)
    elif type(value) is str and kind and kind.refers and kind.refers[0] in _CONFIG:
        yield from filter(None, [find(kind.refers[0][1:], value)])
