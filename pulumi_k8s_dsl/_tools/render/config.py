"""Pulumi's project and stack files, and the config that the CLI makes of them."""

import json
import re
import zlib
from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from ..._model.base.errors import RenderError
from ..._model.values import wire
from ..._model.values.special import Cause, Source
from ..._model.values.walking import mapped
from ..._model.yaml import plain_scalars as scalars
from ..._model.yaml.parser import Dialect, Malformed, parse

_TIMESTAMP = re.compile(
    r"(\d{4})-(\d\d?)-(\d\d?)(?:([Tt ])(\d\d?):(\d\d?):(\d\d?)(\.\d+)?(Z|[-+]\d\d:\d\d)?)?",
    re.ASCII,
)
_ESCAPED_BY_GO = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


def read_settings(file: Path, is_project: bool) -> dict[str, Any]:
    dialect = Dialect(partial(_scalar, is_project=is_project), merge_replaces=False)
    try:
        text = yaml.reader.Reader(file.read_bytes()).buffer.removesuffix("\0")
        documents = [found.value for found in parse(text, dialect) if found.value is not None]
    except yaml.reader.ReaderError as error:
        raise RenderError(f"{file}: not valid YAML: {error.reason}") from None
    except Malformed as error:
        raise RenderError(f"{file}:{error.line}: {error.cause}") from None
    if len(documents) > 1 or not all(isinstance(document, dict) for document in documents):
        raise RenderError(f"{file}: expected one YAML document with settings by name")
    return documents[0] if documents else {}


def project_config(settings: Mapping[str, Any], project: str) -> dict[str, str]:
    """The defaults that the project declares."""
    values = {
        key: given.get("default", given.get("value")) if isinstance(given, dict) else given
        for key, given in _entries(settings).items()
    }
    return _as_texts({key: v for key, v in values.items() if v is not None}, project)


def stack_config(settings: Mapping[str, Any], project: str) -> dict[str, str]:
    return _as_texts(_entries(settings), project)


def _as_texts(values: Mapping[str, object], project: str) -> dict[str, str]:
    by_key = {_full_key(key, project): value for key, value in values.items()}
    return {key: _text(key, value) for key, value in by_key.items()}


def _full_key(key: str, project: str) -> str:
    return key.replace(":config:", ":") if ":" in key else f"{project}:{key}"


def qualified(config: Mapping[str, object], project: str) -> dict[str, str]:
    """Config as the SDK wants it: keys with their namespace, and values as text."""
    return {
        _full_key(key, project): value if isinstance(value, str) else json.dumps(value)
        for key, value in config.items()
    }


def _entries(settings: Mapping[str, Any]) -> dict[str, Any]:
    config = settings.get("config")
    return config if isinstance(config, dict) else {}


def _scalar(text: str, is_project: bool) -> scalars.Scalar:
    """The CLI's YAML is newer than kubectl's: `no` is text, and a date is a time."""
    value = scalars.plain(text)
    if type(value) is bool:
        return value if text.lower() in ("true", "false") else text
    if not (found := _TIMESTAMP.fullmatch(text)):
        return value
    year, month, day, separator, hour, minute, second, fraction, zone = found.groups("")
    try:
        time = datetime(*(int(n or 0) for n in (year, month, day, hour, minute, second)))  # type: ignore[arg-type]
    except ValueError:
        return text
    if (separator in ("T", "t")) != bool(zone):
        return text
    fraction, zone = fraction[:10].rstrip("0").rstrip("."), zone.strip("Z")
    zone = "" if zone[1:] == "00:00" else zone
    if is_project:
        return f"{time.isoformat()}{fraction}{zone or 'Z'}"
    offset = zone.replace(":", "")
    return f"{time}{fraction} {offset or '+0000'} {offset or 'UTC'}"


def _text(key: str, value: object) -> str:
    def placeholder(part: Any) -> Any:
        if not _is_ciphertext(part):
            return part
        digest = f"{zlib.crc32(part['secure'].encode()):08x}"
        return wire.placeholder(Source(Cause.CONFIG, key, digest=digest))

    value = mapped(value, placeholder)
    return value if isinstance(value, str) else "" if value is None else _json(value)


def _json(value: object) -> str:
    """As Go writes it."""
    if isinstance(value, dict):
        return f"{{{','.join(f'{_json(key)}:{_json(value[key])}' for key in sorted(value))}}}"
    if isinstance(value, list):
        return f"[{','.join(map(_json, value))}]"
    if isinstance(value, float):
        is_short = 1e-6 <= abs(value) < 1e21
        return f"{Decimal(repr(value)):f}" if is_short else repr(value).replace("e-0", "e-")
    return json.dumps(value, ensure_ascii=False).translate(_ESCAPED_BY_GO)


def _is_ciphertext(value: object) -> bool:
    """Only the stack's secrets provider can read a `secure:` value."""
    return isinstance(value, dict) and value.keys() == {"secure"} and type(value["secure"]) is str
