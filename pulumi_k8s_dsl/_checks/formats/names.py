"""The grammars of names, keys and label values."""

import re
from collections.abc import Callable, Iterable

from ..._model.base.messages import quoted
from ..._model.records.findings import Check, Finding, all_of, judge

# Patterns stay text: `re` compiles each on first use, and a program uses few of them.
_LABEL = r"[a-z0-9](?:[-a-z0-9]*[a-z0-9])?"
_SUBDOMAIN = rf"{_LABEL}(?:\.{_LABEL})*"
_WORD = r"[A-Za-z0-9](?:[-A-Za-z0-9_.]*[A-Za-z0-9])?"

_ENDS = "with a letter or digit at each end"


def _as_label(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


def _as_subdomain(text: str) -> str:
    return ".".join(filter(None, map(_as_label, text.split("."))))


def _as_word(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9_.-]+", "-", text).strip("-_.")


def _as_qualified(text: str) -> str:
    prefix, slash, name = text.rpartition("/")
    return _as_subdomain(prefix) + slash + _as_word(name)


def grammar(
    id: str, what: str, pattern: str, limit: int, advice: str, repair: Callable[[str], str] = str
) -> Check:
    """Text that matches `pattern`. What `repair` makes of other text is offered, if it matches."""

    @judge(id)
    def check(text: str) -> str | None:
        if len(text) > limit:
            return f"{quoted(text)} has {len(text)} characters; {what} has at most {limit}"
        if re.fullmatch(pattern, text):
            return None
        meant = repair(text)
        fix = f"; did you mean {quoted(meant)}?" if meant and re.fullmatch(pattern, meant) else ""
        return f"{quoted(text)} is not valid as {what}, which takes {advice}{fix}"

    return check


def label_name(limit: int = 63) -> Check:
    return grammar("dns-label", "a name", _LABEL, limit, f'a-z, 0-9 and "-", {_ENDS}', _as_label)


def dotted_name(limit: int = 253) -> Check:
    advice = f'a-z, 0-9, "-" and ".", {_ENDS}'
    return grammar("dns-subdomain", "a name", _SUBDOMAIN, limit, advice, _as_subdomain)


def as_prefix(check: Check) -> Check:
    """For text that the server will add a suffix to, so that it may end in a dash."""

    def check_prefix(text: str) -> Iterable[Finding]:
        whole = text[:-2] + "a" if len(text) > 1 and text[-1] == "-" else text
        return check(text) if any(check(whole)) else ()

    return check_prefix


dns_label = label_name()
dns_subdomain = dotted_name()
letter_first_label = grammar(
    "dns-label",
    "a name",
    rf"(?=[a-z]){_LABEL}",
    63,
    'a-z, 0-9 and "-", with a letter first',
    _as_label,
)
host_name = grammar(
    "host",
    "a host",
    rf"(?:\*\.)?{_SUBDOMAIN}",
    253,
    'a lowercase DNS name, perhaps after "*.", with no scheme, port or path',
    lambda text: _as_subdomain(re.sub(r"^\w+://|[:/].*", "", text)),
)
driver_name = grammar(
    "driver-name",
    "a driver's name",
    f"(?ai){_SUBDOMAIN}",
    63,
    f'letters, digits, "-" and ".", {_ENDS}',
)
label_value = grammar(
    "label-value",
    "a label value",
    f"(?:{_WORD})?",
    63,
    f'letters, digits, "-", "_" and ".", {_ENDS}',
    _as_word,
)
data_key = grammar(
    "data-key",
    "a key",
    r"(?!\.\.|\.$)[-._A-Za-z0-9]+",
    253,
    'letters, digits, "-", "_" and ".", and does not start with ".."',
    _as_word,
)
port_name = grammar(
    "port-name",
    "a port's name",
    r"(?=.*[a-z])[a-z0-9]+(?:-[a-z0-9]+)*",
    15,
    "a-z, 0-9 and single dashes between them, with at least one letter",
    _as_label,
)
qualified_name = grammar(
    "qualified-name",
    "a qualified name",
    rf"(?:(?=[^/]{{1,253}}/){_SUBDOMAIN}/)?(?=.{{1,63}}$){_WORD}",
    317,
    f'an optional "dns.prefix/", then up to 63 letters, digits, "-", "_" and ".", {_ENDS}',
    _as_qualified,
)
semantic_version = grammar(
    "version",
    "a version",
    r"(?:0|[1-9][0-9]*)(?:\.(?:0|[1-9][0-9]*)){2}(?:-[-.0-9A-Za-z]+)?(?:\+[-.0-9A-Za-z]+)?",
    256,
    'three numbers, as in "1.2.3"',
    lambda text: ".".join([*text.lstrip("v").split("."), "0", "0"][:3]),
)


def caseless_qualified_name(text: str) -> Iterable[Finding]:
    return qualified_name(text) if any(qualified_name(text.lower())) else ()


@judge("path-segment")
def path_segment(text: str) -> str | None:
    if text in (".", "..") or "/" in text or "%" in text:
        return (
            f'{quoted(text)} is not valid as a name: it cannot be "." or "..", or hold "/" or "%"'
        )
    return None


@judge("absolute-path")
def absolute_path(text: str) -> str | None:
    if text.startswith("/"):
        return None
    return f'{quoted(text)} must start with "/"; did you mean {quoted("/" + text)}?'


@judge("parent-path")
def no_parent_steps(text: str) -> str | None:
    return f'{quoted(text)} cannot contain ".."' if ".." in text.split("/") else None


@judge("relative-path")
def _not_absolute(text: str) -> str | None:
    if text.startswith("/"):
        return f"{quoted(text)} must be a relative path; did you mean {quoted(text.lstrip('/'))}?"
    return None


relative_path = all_of(_not_absolute, no_parent_steps)
