"""What is secret in a body, and how a manifest hides that and what is not known yet."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..base.messages import Path
from .identity import metadata_of
from .nodes import SCALARS
from .special import Asset, Body, Cause, Secret, Unknown, revealed
from .traces import Traces
from .walking import filled, found_in, mapped, packed

_DATA = ("data", "stringData")
_HAS_DATA = re.compile(r"""\b(data|stringData)["']?\s*:""")
_IS_SECRET = re.compile(r"""\bkind["']?\s*:\s*["']?Secret(List)?\b""")
_OPEN_FIELDS = ("apiVersion", "immutable", "kind", "metadata", "type")


def secret_keys(values: Mapping[str, object]) -> tuple[str, ...]:
    """The fields with data, if `values` is a Secret."""
    return _DATA if values.get("kind") == "Secret" and values.get("apiVersion") == "v1" else ()


def has_a_secret(yaml: object) -> bool:
    """Whether this text has the manifest of one."""
    return type(yaml) is str and bool(_IS_SECRET.search(yaml) and _HAS_DATA.search(yaml))


def with_secret_data(body: Body) -> Body:
    """With a `Secret` around each value of each Secret in it. Their keys are no secret."""
    if (plain := packed(body)) and b"Secret" not in plain:
        return body
    secrets: dict[Path, Body] = {}
    for path, values in found_in(body, dict):
        if values.get("kind") == "SecretList" and type(items := values.get("items")) is list:
            secrets |= {(*path, "items", i): v for i, v in enumerate(items) if type(v) is dict}
        elif secret_keys(values):
            secrets[path] = values
    hidden: dict[Path, object] = {}
    for path, secret in secrets.items():
        # A misspelt field is secret too. With no metadata, it may only refer to a Secret.
        fields = secret.keys() - _OPEN_FIELDS if "metadata" in secret else secret.keys() & _DATA
        if _is_in_the_open(body, path, hidden):
            hidden |= {(*path, field): _each_secret(secret[field]) for field in fields}
            hidden |= {(*path, *at): Secret(text) for at, text in _copies_of_data(secret)}
    return filled(body, hidden) if hidden else body


def _copies_of_data(secret: Body) -> Iterator[tuple[Path, str]]:
    """Tools such as kubectl and kapp keep a whole Secret in one of its annotations."""
    annotations = metadata_of(secret).get("annotations")
    if type(annotations) is not dict:
        return
    data = [revealed(secret.get(field)) for field in _DATA]
    traces = Traces(value for values in data if type(values) is dict for value in values.values())
    for key, text in annotations.items():
        if type(text) is str and (_HAS_DATA.search(text) or traces.are_plainly_in(text)):
            yield ("metadata", "annotations", key), text


def _is_in_the_open(value: Any, path: Path, hidden: Mapping[Path, object]) -> bool:
    for depth, step in enumerate(path, start=1):
        value = value[step]
        if type(value) is Secret or path[:depth] in hidden:
            return False
    return True


def _each_secret(data: Any) -> object:
    if type(data) is Secret and type(data.value) is Secret:  # by the user too, so with its keys
        return data
    data = revealed(data)
    if type(data) is dict:
        return {key: Secret(revealed(value)) for key, value in data.items()}
    return None if data is None else Secret(data)


class Masked(NamedTuple):
    manifest: Any  # plain data
    secrets: list[Path]
    unknowns: list[Path]


def masked(body: Any, reveal: bool = False) -> Masked:
    """With text in place of each secret and each unknown value, and with the paths of those."""
    if packed(body):
        return Masked(body, [], [])

    def shown(value: Any) -> Any:
        if type(value) is Asset:
            return value.fields
        if type(value) not in (Secret, Unknown):
            return value
        return value.value if reveal and type(value) is Secret else str(value)

    secrets: list[Path] = []
    unknowns: list[Path] = []
    for path, value in found_in(body, Secret, Unknown):
        if secrets and path[: len(secrets[-1])] == secrets[-1]:  # it is inside of that secret
            continue
        if type(value) is Unknown:
            if Cause.MASKED in value.causes:
                secrets.append(path)
            if value.causes != {Cause.MASKED}:
                unknowns.append(path)
        elif not reveal:
            secrets.append(path)
    manifest = mapped(body, shown, SCALARS)
    return Masked(manifest, sorted(secrets, key=str), sorted(unknowns, key=str))
