"""Runs a scope's `rules`."""

from collections.abc import Iterable, Sequence
from typing import Any

from pulumi import Output

from .._base.errors import WrongType
from .._base.findings import Finding, under
from .._rules.lookup import OPAQUE, Opaque, Undecided
from .._tree.nodes import Layers, Node, Unchecked
from .._tree.reader import Reader
from .._tree.references import Reference
from .._tree.secrets import MASK
from .blocks import as_shape, blocks_in, with_metadata
from .declaration import Declaration
from .settings import TypedFunction


class Verdict(str):
    """The answer of a rule of ours, which also knows the fields at fault."""

    findings: Sequence[Finding]


def broken_rules(one: Declaration) -> list[Finding]:
    """A patch is spared, since a rule could object to what it merely leaves out."""
    found: dict[Finding, None] = {}
    rules = () if one.kind.role == "patch" else one.settings.rules
    for path, node in blocks_in(with_metadata(one.tree)) if rules else ():
        for rule in rules:
            if cls := rule.class_for(node.shape):
                answer = _ask(rule, _hidden(as_shape(node, cls._shape)))
                found |= dict.fromkeys(f._replace(rule=rule.name) for f in under(path, answer))
    return list(found)


def _ask(rule: TypedFunction, node: Node) -> Iterable[Finding]:
    try:
        answer = rule.call(node)
    except Undecided:
        return ()
    except TypeError as error:
        # It went to a function that takes only real values. Python 3.10's `re` names no type.
        is_from_re = str(error) == "expected string or bytes-like object"
        if Opaque.__name__ in str(error) or (is_from_re and _holds_opaque(node)):
            return ()
        raise
    if not isinstance(answer, str | None):
        message = f"returned {type(answer).__name__}; a rule returns what is wrong as text, or None"
        raise Reader(node.site, f"the rule {rule.name}").error(WrongType, (), message)
    if isinstance(answer, Verdict):
        return answer.findings
    for field in node.shape.fields.values():
        values = node.values.get(field.wire) if field.secret else None
        for text in values.values() if type(values) is dict else [values]:
            if answer and type(text) is str and text:
                answer = answer.replace(text, MASK)
    return [Finding((), answer)] if answer else ()


def _holds_opaque(value: Any) -> bool:
    value = value.values if type(value) is Node else value
    inside = value.values() if type(value) is dict else value if type(value) is list else ()
    return value is OPAQUE or any(map(_holds_opaque, inside))


def _hidden(value: Any) -> Any:
    """With OPAQUE for each value that a rule may not judge."""
    if type(value) is Node:
        return value.with_values(_hidden(value.values))
    if type(value) is dict:
        return {key: _hidden(item) for key, item in value.items()}
    if type(value) is list:
        return [_hidden(item) for item in value]
    return OPAQUE if isinstance(value, Output | Reference | Layers | Unchecked) else value
