"""Runs a scope's `rules`."""

from collections.abc import Iterable, Sequence
from typing import Any

from pulumi import Output

from .._base.errors import WrongType
from .._base.findings import Finding, under
from .._rules.lookup import OPAQUE, Opaque, Undecided
from .._tree.nodes import Layers, Node, Unchecked, mapped, nodes_in, walk
from .._tree.reader import Reader
from .._tree.references import Reference
from .._tree.secrets import MASK
from .declaration import Declaration
from .defaults import as_shape, with_metadata
from .settings import TypedFunction


class Verdict(str):
    """The answer of a rule of ours, which also knows the fields at fault."""

    findings: Sequence[Finding]


def broken_rules(one: Declaration) -> list[Finding]:
    """A patch is spared, since a rule could object to what it merely leaves out."""
    found: dict[Finding, None] = {}
    rules = () if one.kind.role == "patch" else one.settings.rules
    for path, node in nodes_in(with_metadata(one.tree)) if rules else ():
        for rule in rules:
            if cls := rule.class_for(node.shape):
                answer = _ask(rule, mapped(as_shape(node, cls._shape), _hidden))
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
        if Opaque.__name__ in str(error) or (
            is_from_re and any(v is OPAQUE for _, v in walk(node))
        ):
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


def _hidden(value: Any) -> Any:
    """OPAQUE for a value that a rule may not judge."""
    return OPAQUE if isinstance(value, Output | Reference | Layers | Unchecked) else value
