"""The rules for the values of a generated chart: those of its schema, and Kubernetes' own."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from ..._model.base.call_sites import call_site
from ..._model.base.errors import DslError
from ..._model.base.messages import Path
from ..._model.records.findings import Finding, under
from ..._model.schema.shapes import Shape, ValueType
from ..._model.tree.reader import Reader
from ..._model.values.nodes import Node, Unchecked
from ..._model.values.views import OPAQUE
from ..crds import crd_schema
from ..rules.rule import Context, Rule
from . import validation


def rules_for(shape: Shape) -> list[Rule]:
    if shape.like:  # the field that holds it has its rules
        return []
    of_schema = crd_schema.rules_for(shape)
    rules = [Rule("chart-schema", partial(_unless_null, rule), rule.field) for rule in of_schema]
    for field in shape.fields.values():
        inner = field.type.innermost
        if inner.form == "object" and inner.shape.like:
            rules.append(Rule("invalid-value", partial(_as_built_in, inner.shape.like), field.wire))
    return rules


def _unless_null(rule: Rule, value: Any, context: Context) -> Iterable[Finding]:
    return () if value is None else rule.check(value, context)


def _as_built_in(shape: Shape, value: Any, context: Context) -> Iterator[Finding]:
    """Judged as a patch, since Helm fills in the chart's defaults."""
    context = Context(is_patch=True, kubernetes=context.kubernetes)
    items = [((i,), one) for i, one in enumerate(value)] if type(value) is list else [((), value)]
    for path, item in items:
        if type(item) is dict and (node := _Judgeable(call_site()).node(shape, item, ())):
            yield from under(path, validation.inspected(node, context).findings)


class _Judgeable(Reader):
    """Hides what the chart may still turn into something else."""

    def entry(self, node: Node, key: Any, value: object, path: Path) -> None:
        if value is not None and (field := node.shape.by_wire.get(key)):
            node.values[key] = self.value(field.type, value, (*path, key))

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        is_hidden = value is None or value is OPAQUE or (type(value) is str and "{{" in value)
        try:
            return Unchecked(None) if is_hidden else super().value(type_, value, path)
        except DslError:
            return Unchecked(None)
