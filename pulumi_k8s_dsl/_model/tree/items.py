"""Tells which items of a list are meant, whether they are nodes or plain data."""

from typing import Any

from ..base.messages import did_you_mean, quoted, some_of
from ..schema.shapes import ValueType
from ..values.nodes import Node, bare

# Where the schema does not say what makes two items one, these tell two of one name apart.
_BESIDE_THE_KEY = {"kind": None, "namespace": None, "protocol": "TCP"}


def _plain(value: Any) -> Any:
    return value.values if type(value := bare(value)) is Node else value


def keys_of(type_: ValueType, item: Any) -> list[Any]:
    """Those by which a call can open it again."""
    values = _plain(item)
    found = map(values.get, type_.facts.get("keys", ())) if type(values) is dict else ()
    return [key for key in found if type(key) in (str, int)]


def is_same_item(type_: ValueType, old: Any, new: Any) -> bool:
    """Whether `new` has the key of `old`. Several rules of an Ingress may have one host."""
    old, new, keys = _plain(old), _plain(new), type_.facts.get("keys", ["host"])
    if keys == ["host"] or type(old) is not dict or type(new) is not dict:
        return False
    fields = type_.facts.get("distinct") or {keys[0]: None, **_BESIDE_THE_KEY}
    given = {key: bare(new.get(key, default)) for key, default in fields.items()}
    return keys[0] in new and all(v in (None, old.get(k, fields[k])) for k, v in given.items())


def _has(value: Any, wanted: Any) -> bool:
    value, wanted = _plain(value), _plain(wanted)
    if type(value) is dict and type(wanted) is dict:
        return all(_has(value.get(key), item) for key, item in wanted.items())
    return bool(value == wanted)


def without(type_: ValueType, value: Any, wanted: Any) -> Any:
    """A map without that key, or a list without the items that match. None if there is none."""
    kept: Any = None
    if type(value) is dict:
        kept = {key: item for key, item in value.items() if key != wanted}
    elif type(value) is list:
        kept = [
            entry for entry in value if not (_has(entry, wanted) or wanted in keys_of(type_, entry))
        ]
    return kept if kept is not None and len(kept) < len(value) else None


def no_such_item(type_: ValueType, value: Any, wanted: Any) -> str:
    """Only keys are named, since any other value may be a secret."""
    items = value if type(value) is list else ()
    known = (
        [*value] if type(value) is dict else [k for entry in items for k in keys_of(type_, entry)]
    )
    if type(wanted) not in (str, int):
        return "has no item with these values"
    if not known:
        return f"has no item {quoted(wanted)}"
    hint = did_you_mean(str(wanted), map(str, known))
    return f"has no item {quoted(wanted)}; it has {some_of(known)}{hint}"
