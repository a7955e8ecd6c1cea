"""Values as Python source. Whatever a string holds, it comes out as a string."""

import re
from collections.abc import Iterable

_DOUBTFUL = re.compile(r"""[^ -~]|["'\\]""")
_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def escaped_for_python(text: str, quote: str = '"', keep: str = "") -> str:
    """`text` for use between `quote`s, with the characters in `keep` left as they are."""
    return _DOUBTFUL.sub(lambda m: m[0] if m[0] in keep else _escape(m[0], quote), text)


def _escape(character: str, quote: str) -> str:
    if character == quote:
        return f"\\{quote}"
    if character in _ESCAPES or character.isprintable():
        return _ESCAPES.get(character, character)
    return character.encode("unicode_escape").decode()


def string(text: str) -> str:
    quote = "'" if text.count('"') > text.count("'") else '"'
    return f"{quote}{escaped_for_python(text, quote)}{quote}"


def docstring(text: str, indent: str) -> str:
    lines = [escaped_for_python(line.rstrip(), keep='"') for line in text.strip().split("\n")]
    lines = [line.replace('"""', r"\"\"\"") for line in lines]
    body = "\n".join(indent + line if line else "" for line in lines).lstrip()
    fits = len(lines) == 1 and not body.endswith('"')
    return f'{indent}"""{body}"""' if fits else f'{indent}"""{body}\n{indent}"""'


def literal(value: object) -> str:
    """JSON data on one line."""
    if isinstance(value, str):
        return string(value)
    if isinstance(value, dict):
        return f"{{{', '.join(f'{string(k)}: {literal(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))})"
    if value is None or isinstance(value, int | float):
        return repr(value)
    raise TypeError(f"{type(value).__name__} is not JSON data")


def class_text(head: str, body: Iterable[str], doc: str | None = None) -> str:
    lines = [*([docstring(doc, "    ")] if doc else []), *(f"    {line}" for line in body)]
    return "\n".join([f"class {head}:", *lines]) if lines else f"class {head}: ..."
