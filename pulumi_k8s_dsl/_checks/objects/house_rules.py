"""Runs a scope's `rules`."""

import contextlib
import re
import traceback
from collections.abc import Iterable, Sequence
from typing import Any

from pulumi import Output

from ..._model.base.call_sites import is_users_file, location
from ..._model.base.errors import InvalidValue, WrongType
from ..._model.base.messages import format_path
from ..._model.records.findings import Check, Finding, under
from ..._model.records.record import Record
from ..._model.records.settings import TypedFunction
from ..._model.tree.reader import Reader
from ..._model.tree.references import Reference
from ..._model.values.nodes import SCALARS, Layers, Node, Unchecked
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Secret
from ..._model.values.traces import Traces
from ..._model.values.views import MET, OPAQUE, Opaque, Undecided
from ..._model.values.walking import found_in, mapped, nodes_in, walk
from ..rules.rule import Context
from .defaults import as_shape, with_metadata
from .gaps import not_judged
from .validation import inspected

WITHHELD = "breaks this rule, whose message is left out, since the rule has read a secret"
_MASK = str(Secret(None))


class Verdict(str):
    """The answer of a rule of ours, which also knows the fields at fault."""

    findings: Sequence[Finding]


def verdict(block: Node, check: Check) -> Verdict | None:
    findings = list[Finding]()
    with contextlib.suppress(Undecided):
        findings.extend(check(inspected(block, Context(), has_rules=False).view))
    text = Verdict("; ".join(f"{format_path(f.path)}: {f.message}" for f in findings))
    text.findings = findings
    return text or None


def broken_rules(record: Record) -> list[Finding]:
    """Only a policy judges a patch. To its rules, what the patch leaves out is not known."""
    found: dict[Finding, None] = {}
    rules, policy = record.settings.rules, record.settings.policy
    is_patch = record.kind.role == "patch"
    if is_patch:
        rules = policy.rules if policy else ()
    if not rules:
        return []
    for path, node in nodes_in(with_metadata(record.tree)):
        for rule in rules:
            if cls := rule.class_for(node.shape):
                block = mapped(as_shape(node, cls._shape), _hidden, SCALARS)
                has_opaque = bool(record.opaque) and any(found_in(block, Opaque))
                token = MET.set(met := list[None]())
                try:
                    answer = _ask(rule, _as_partial(block) if is_patch else block)
                finally:
                    MET.reset(token)
                found |= dict.fromkeys(f._replace(rule=rule.name) for f in under(path, answer))
                if met and has_opaque and not record.silences(rule.name):
                    found[not_judged(path, [rule.name])] = None
    return list(found)


class _PartialMap(dict[str, Any]):
    def __missing__(self, key: str) -> Any:
        return OPAQUE

    def get(self, key: str, default: Any = None) -> Any:
        return self[key]

    def __contains__(self, key: object) -> bool:
        if not super().__contains__(key):
            raise Undecided
        return True


def _as_partial(block: Node) -> Node:
    for _, node in [*nodes_in(block)]:
        maps = {wire: _PartialMap(v) for wire, v in node.values.items() if type(v) is dict}
        node.values = dict.fromkeys(node.shape.by_wire, OPAQUE) | node.values | maps
    return block


def _ask(rule: TypedFunction, node: Node) -> Iterable[Finding]:
    try:
        answer = rule.call(node)
    except Undecided:
        return ()
    except Exception as error:
        return (
            ()
            if is_from_opaque(error, node)
            else [finding_of_error(f"the rule {rule.name}", node, error)]
        )
    if not isinstance(answer, str | None):
        message = f"returned {type(answer).__name__}; a rule returns what is wrong as text, or None"
        raise Reader(node.site, f"the rule {rule.name}").error(WrongType, (), message)
    if isinstance(answer, Verdict):
        return answer.findings
    if not answer:
        return ()
    traces = Traces(secrets_in(node))
    message = traces.masked_in(answer)
    return [
        Finding((), WITHHELD if traces.have_a_part_in(message.replace(_MASK, " ")) else message)
    ]


def is_from_opaque(error: Exception, node: Node) -> bool:
    """One went to a function that takes only real values. Python 3.10's `re` names no type."""
    if not isinstance(error, TypeError):
        return False
    if str(error) == "expected string or bytes-like object":
        return any(v is OPAQUE or isinstance(v, Output) for _, v in walk(node))
    return re.search(r"\b(Opaque|_Late)\b", str(error)) is not None


def finding_of_error(function: str, node: Node, error: Exception) -> Finding:
    """An error may quote any part of a secret, in any form, so beside one all of it is masked."""
    if secrets_in(node):
        message = _raised(function, error, Secret(error))
        return Finding((), message, raised=error_of_a_secret(function, node, error))
    return Finding((), _raised(function, error, error), raised=error)


def error_of_a_secret(function: str, node: Node, error: Exception) -> InvalidValue:
    return InvalidValue(f"{node.site}  {_raised(function, error, Secret(error))}")


def _raised(function: str, error: Exception, text: object) -> str:
    frames = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    own = [location(*frame) for frame in frames if is_users_file(frame[0])]
    return f"{function}{f' ({own[-1]})' if own else ''} raised {type(error).__name__}: {text}"


def secrets_in(root: Node) -> set[str]:
    """Those that are plain text to a function of the user's."""
    found = set()
    for _, value in walk(root):
        values = value.values if type(value) is Node else value if type(value) is dict else {}
        fields = value.shape.fields.values() if type(value) is Node else ()
        is_known = all(type(values.get(key)) is str for key in ("apiVersion", "kind"))
        wires = [*(f.wire for f in fields if f.secret), *(secret_keys(values) if is_known else ())]
        found |= {v for wire in wires for _, v in walk(values.get(wire)) if type(v) is str}
    return found - {""}


def _hidden(value: Any) -> Any:
    """OPAQUE for a value that a rule may not judge."""
    return OPAQUE if isinstance(value, Output | Reference | Layers | Unchecked) else value
