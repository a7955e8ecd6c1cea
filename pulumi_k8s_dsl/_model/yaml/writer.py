"""Writes YAML that kubectl and PyYAML both read back as the same values."""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

_FIRST_KEYS = {"apiVersion": 0, "kind": 1, "metadata": 2, "name": 3}

# Wider than any one parser's idea of a number, date, boolean or null: quotes are always safe.
_NOT_READ_AS_TEXT = re.compile(
    r"[-+.0-9][-+.0-9a-fopxtz_:\s]*|[-+]?\.(inf|nan)|y|n|yes|no|on|off|true|false|null|~|=|<<|",
    re.IGNORECASE,
)
# Parsers disagree about these in a block scalar, so they are written as escapes.
_NEEDS_ESCAPES = re.compile("[\r\t\x85\u2028\u2029\ufeff]")

_MAPPING = yaml.MappingStartEvent(None, None, True), yaml.MappingEndEvent()
_SEQUENCE = yaml.SequenceStartEvent(None, None, True), yaml.SequenceEndEvent()


def key_order(key: str) -> tuple[int, str]:
    """One order for every object, since Pulumi's wire format does not keep the written one."""
    return _FIRST_KEYS.get(key, len(_FIRST_KEYS)), key


def to_yaml(documents: Iterable[object]) -> str:
    # Events rather than yaml.dump: the style of each scalar is ours, and it is five times faster.
    text: str = yaml.emit(_stream(documents), Dumper=yaml.CSafeDumper, width=-1, allow_unicode=True)
    return text


def _stream(documents: Iterable[object]) -> Iterator[yaml.Event]:
    yield yaml.StreamStartEvent()
    for document in documents:
        events: list[yaml.Event] = [yaml.DocumentStartEvent()]
        _add(document, events)
        yield from events
        yield yaml.DocumentEndEvent()
    yield yaml.StreamEndEvent()


def _add(value: Any, events: list[yaml.Event]) -> None:
    if isinstance(value, str):
        events.append(_text(value))
    elif isinstance(value, dict):
        events.append(_MAPPING[0])
        for key, event in _in_order(*value):
            events.append(event)
            _add(value[key], events)
        events.append(_MAPPING[1])
    elif isinstance(value, list):
        events.append(_SEQUENCE[0])
        for item in value:
            _add(item, events)
        events.append(_SEQUENCE[1])
    else:
        events.append(yaml.ScalarEvent(None, None, (True, False), _literal(value)))


@functools.lru_cache(maxsize=4096)  # keys and values repeat: this halves the time to write
def _in_order(*keys: str) -> list[tuple[str, yaml.ScalarEvent]]:
    return [(key, _text(key)) for key in sorted(keys, key=key_order)]


@functools.lru_cache(maxsize=4096)
def _text(text: str) -> yaml.ScalarEvent:
    if _NOT_READ_AS_TEXT.fullmatch(text) or _NEEDS_ESCAPES.search(text):
        style = '"'
    else:
        style = "|" if "\n" in text else ""
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)


def _literal(value: float | None) -> str:
    if value is None:
        return "null"
    text = repr(value).lower()
    # PyYAML takes an exponent for a float only after a decimal point.
    return text.replace("e", ".0e") if isinstance(value, float) and "." not in text else text
