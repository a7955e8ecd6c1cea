"""What a program sets, and what would never reach the cluster."""

import functools
import json
import pathlib

from ..._model.base import sdk
from ..._model.base.messages import Path, quoted
from ..._model.records.findings import Finding, Findings, Severity
from ..._model.schema.built_in import SDK_VERSION
from ..._model.schema.sdk_classes import sdk_lacks
from ..._model.schema.shapes import Field, Kind, Shape
from ..._model.values.nodes import Node
from ..._model.values.walking import nodes_in
from .refusals import Refusals

# The provider passes every other built-in kind through its Go type.
_SENT_WHOLE = ("APIService", "CustomResourceDefinition", "Secret")


def refuse_dropped_values(refusals: Refusals, severity: Severity) -> None:
    record = refusals.record
    if record.kind.role == "patch" and _is_rewritten(record.kind):
        for path, node in nodes_in(record.tree):
            for wire in node.values:
                if _loses_its_zero(node.shape, node.shape.by_wire.get(wire)):
                    refusals.check_field((*path, wire), functools.partial(_zero, (*path, wire)))
    # An object that can be sent as it is has no field that our own release lacks.
    if not (record.is_sendable and _is_our_sdk()):
        refusals.add(unknown_fields(record.kind, record.tree, severity))


def unknown_fields(kind: Kind, tree: Node, severity: Severity) -> Findings:
    """The provider knows the fields that the SDK of its own release has."""
    if not _is_rewritten(kind):
        return
    for path, node in nodes_in(tree):
        for wire in _unknown_in(node):
            message = (
                f"{sdk.installed('pulumi-kubernetes')} does not know this field, and its provider "
                "would drop it; install a release that has it"
            )
            yield Finding((*path, wire), message, severity, "not-sent")


def _unknown_in(node: Node) -> list[str]:
    shape = node.shape
    if shape.is_open or shape.catalog.sdk is None:
        return []
    if _is_our_sdk():
        return [wire for wire in node.values if wire not in shape.by_wire]
    return [wire for wire in node.values if sdk_lacks(shape.base, wire)]


def _is_our_sdk() -> bool:
    return sdk.installed("pulumi-kubernetes") == f"pulumi-kubernetes {SDK_VERSION}"


def _is_rewritten(kind: Kind) -> bool:
    is_built_in = kind.role in ("object", "patch") and not kind.is_custom
    return is_built_in and kind.name.removesuffix("Patch") not in _SENT_WHOLE


def _loses_its_zero(shape: Shape, field: Field | None) -> bool:
    if field is None or field.required:
        return False
    if field.type.form == "list":  # where items are merged by key, an empty list asks for nothing
        return "keys" not in field.type.facts
    return has_zero_value(shape, field)


def has_zero_value(shape: Shape, field: Field) -> bool:
    """Whether 0, "" or false is the same as no value."""
    module = ".".join(shape.catalog.module.split(".")[-2:])
    return field.wire in _zero_values().get(f"{module}.{shape.base.name}", "").split()


@functools.cache
def _zero_values() -> dict[str, str]:
    """From `maintenance/zero_values.go`."""
    file = pathlib.Path(__file__).with_name("zero_values.json")
    fields: dict[str, str] = json.loads(file.read_text("utf-8"))
    return fields


def _zero(path: Path, value: object) -> Findings:
    """In a whole object, no value means the same. In a patch, it means no change."""
    if value is not None and value in (False, "", []):
        message = (
            f"the provider drops {quoted(value)} from a patch, so the cluster would keep its "
            "value; change it in the object itself or with a chart's edit(), or leave it out"
        )
        yield Finding(path, message, rule="not-sent")
