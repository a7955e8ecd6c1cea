"""The rules that hold for objects of every kind, and need more than a value."""

from collections.abc import Callable, Iterable

from ..._model.records.findings import ERROR, WARNING, Finding, Findings
from ..._model.schema.shapes import Shape
from ..._model.values.identity import with_name
from ..._model.values.nodes import GIVEN_NONE, Node
from ..._model.values.views import OPAQUE, Tree
from .rule import Context

_NAME = ("metadata", "name")
_SUFFIX = "-1a2b3c4d"
EMPTIED_SELECTOR = Finding(
    (),
    "a None left this selector empty, so it now selects everything, or on a Service nothing; "
    "check for unset config, or write the empty selector yourself",
    rule="emptied-selector",
)


def required_fields(shape: Shape, values: Tree) -> Findings:
    for field in shape.required.values():
        if field.wire not in values:
            message = f"is required; set it with {field.name}(...)"
            yield Finding((field.wire,), message, rule="required")


def emptied_selectors(node: Node, values: Tree) -> Findings:
    for wire in sorted(node.marks.get(GIVEN_NONE, ())):
        parts = ("matchLabels", "matchExpressions") if wire.startswith("match") else (wire,)
        if not any(values.get(part) is OPAQUE or values.get(part) for part in parts):
            # A pod that may run on any node has lost nothing, and programs mean that.
            severity = WARNING if wire == "nodeSelector" else ERROR
            yield EMPTIED_SELECTOR._replace(path=(wire,), severity=severity)


def nameless_patch(values: Tree) -> Findings:
    metadata = values.get("metadata", {})
    if metadata is not OPAQUE and "name" not in metadata:
        message = "is required: a patch needs the name of the object to change"
        yield Finding(_NAME, message, rule="required")


def suffixed_name(
    values: Tree, context: Context, check: Callable[[Tree], Iterable[Finding]]
) -> Findings:
    """`check` gives the findings of an object."""
    found = check(with_name(values, f"{context.logical_name}{_SUFFIX}"))
    if fault := next((f for f in found if f.path == _NAME and f.severity is ERROR), None):
        message = (
            f"Pulumi adds a suffix of {len(_SUFFIX)} characters to the logical name, and the "
            f"result is not valid ({fault.message}); set metadata(name=...), or use "
            "scope(exact_names=True)"
        )
        yield Finding(_NAME, message, context.suffix or WARNING, "name-suffix")
