"""Writes the run-time half of a module: its facts, with no logic."""

from collections.abc import Iterator

from ..._model.schema.facts import FORMAT, ModuleFacts
from ..code.literals import literal

_SHORT = 260


def module_text(facts: ModuleFacts, header: str) -> str:
    return "\n".join([header, *_lines(facts), ""])


def _lines(facts: ModuleFacts) -> Iterator[str]:
    yield "from pulumi_k8s_dsl._bindings import load as _load\n"
    yield from _entry("_FACTS = ", facts, 0, "")
    yield f"\n_catalog = _load(globals(), {FORMAT}, _FACTS)"


def _is_short(value: dict[str, object]) -> bool:
    return len(value) < 10 and len(repr(value)) < _SHORT


def _entry(start: str, value: object, depth: int, end: str = ",") -> Iterator[str]:
    indent = "    " * depth
    if depth == 3 or not isinstance(value, dict) or (depth and _is_short(value)):
        yield f"{indent}{start}{literal(value)}{end}"
        return
    yield f"{indent}{start}{{"
    for key, item in value.items():
        yield from _entry(f"{literal(key)}: ", item, depth + 1)
    yield f"{indent}}}{end}"
