"""A CRD's regular expressions, and what to say in place of one."""

import functools
import re
from typing import Any

from ..._model.base.messages import closest, listed, quoted
from .quantities import quantity

# Common sorts of value. Those that a pattern takes are the example of what it wants.
_SAMPLES = [
    *(
        "30s",
        "1h30m",
        "2Gi",
        "512MB",
        "50%",
        "10",
        "0.5",
        "v1.2.3",
        "1.2.3",
        "10.0.0.0/16",
        "10.0.0.1",
    ),
    *(
        "https://example.com",
        "/some/path",
        "my-name",
        "my_name",
        "example.com",
        "example.com/my-name",
    ),
    *("MyName", "name", "NAME", "name@example.com", "0 3 * * *"),
]


@functools.cache
def compiled(pattern: str) -> Any:
    """None if it does not compile."""
    # Go's dialect, which `re` differs from; it also takes only linear time.
    import re2  # type: ignore[import-untyped]

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except (re2.error, UnicodeError):
        return None


def matches(pattern: str, text: str) -> bool | None:
    """As Go would, or None if the pattern does not compile."""
    found = compiled(pattern)
    return None if found is None else found.search(text) is not None


def is_quantity_pattern(pattern: str) -> bool:
    return "[KMGTPE]i" in pattern and all(matches(pattern, text) for text in ("0.5", "100m"))


def pattern_fault(pattern: str, text: str) -> str:
    """What to write in place of `text`."""
    if is_quantity_pattern(pattern) and (finding := next(iter(quantity(text)), None)):
        return finding.message
    fault = f"{quoted(text)} is not valid here"
    if words := re.fullmatch(r"(?:\(\?i\))?\^?\(?(?:\?:)?([\w-]+(?:\|[\w-]+)+)\)?\$?", pattern):
        meant = closest(text, words[1].split("|"))
        return (
            f"{fault}; did you mean {quoted(meant)}?"
            if meant
            else f"{fault}; use {listed(words[1].split('|'))}"
        )
    plain = text.strip().lower()
    repairs = [text.strip(), plain, re.sub(r"[\s_]+", "-", plain), text.upper(), text.capitalize()]
    repairs += [
        "".join(text.split()),
        re.sub(r"(?<=[0-9]) ?(?:(s)ec|(m)in|(h)(?:ou)?r)[a-z]*", r"\1\2\3", plain),
    ]
    if meant := next((repair for repair in repairs if repair and matches(pattern, repair)), None):
        return f"{fault}; did you mean {quoted(meant)}?"
    fitting = [sample for sample in _SAMPLES if matches(pattern, sample)]
    if "my-name" in fitting:  # it takes most others too
        fitting = [sample for sample in fitting if not any(map(str.isdigit, sample))]
    if fitting:
        return f"{fault}; write something like {listed(fitting[:3])}"
    return f"{fault}; it has to match {pattern}"
