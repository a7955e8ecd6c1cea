"""ConfigMaps and Secrets. No message here holds a value."""

import base64
import json

from ..._model.base.messages import listed, quoted
from ..._model.records.findings import Finding, Findings, under, with_id
from ..._model.values.views import Tree, at, entries, has
from ..formats.names import data_key
from ..rules.combinators import fields, keys
from ..rules.rule import Rule, Rules, rule, whole_rule

_MOST_BYTES = 1024 * 1024
_ACCOUNT_ANNOTATION = "kubernetes.io/service-account.name"

# For each type of Secret: groups of keys, from each of which it needs one.
_KEYS: dict[str, list[tuple[str, ...]]] = {
    "kubernetes.io/basic-auth": [("username", "password")],
    "kubernetes.io/dockercfg": [(".dockercfg",)],
    "kubernetes.io/dockerconfigjson": [(".dockerconfigjson",)],
    "kubernetes.io/ssh-auth": [("ssh-privatekey",)],
    "kubernetes.io/tls": [("tls.crt",), ("tls.key",)],
}


def _fits(encoded: str, plain: str) -> Rule:
    @rule("too-large")
    def check(tree: Tree) -> Findings:
        sizes = {path[1]: _decoded_size(text) for path, text in entries(tree, encoded, "*")}
        sizes |= {path[1]: len(text.encode()) for path, text in entries(tree, plain, "*")}
        if (size := sum(sizes.values())) > _MOST_BYTES:
            message = f"the object holds {size} bytes of data; the most is {_MOST_BYTES}"
            yield Finding((plain if plain in tree else encoded,), message)

    return check


def _decoded_size(text: str) -> int:
    return (len(text) - sum(map(text.count, "=\r\n"))) * 3 // 4


@rule("key-in-both-maps")
def _keys_are_text_or_binary(config_map: Tree) -> Findings:
    for path, _ in entries(config_map, "binaryData", "*"):
        if at(config_map, "data", path[1]) is not None:
            yield Finding(path, "is a key of data too; keep one of them")


@whole_rule("secret-type-keys")
def _has_the_keys_of_its_type(secret: Tree) -> Findings:
    type_ = at(secret, "type")
    for group in _KEYS.get(type_, ()):
        if not any(key in (at(secret, f) or ()) for f in ("data", "stringData") for key in group):
            message = f"{quoted(type_)} needs the key {listed(group)} in data or stringData"
            yield Finding(("type",), message)


@whole_rule("token-account")
def _token_names_its_account(secret: Tree) -> Findings:
    is_token = at(secret, "type") == "kubernetes.io/service-account-token"
    if is_token and not has(secret, "metadata", "annotations", _ACCOUNT_ANNOTATION):
        message = f"a service account's token needs the annotation {quoted(_ACCOUNT_ANNOTATION)}"
        yield Finding(("type",), message)


@rule("registry-login")
def _registry_login_is_json(secret: Tree) -> Findings:
    type_ = at(secret, "type")
    if type_ not in ("kubernetes.io/dockercfg", "kubernetes.io/dockerconfigjson"):
        return
    [(key,)] = _KEYS[type_]
    field = "data" if at(secret, "stringData", key) is None else "stringData"
    if (text := at(secret, field, key)) is not None and not _is_json_object(text, field == "data"):
        yield Finding((field, key), 'must hold a JSON object, such as json.dumps({"auths": ...})')


def _is_json_object(text: str, encoded: bool) -> bool:
    try:
        source = base64.b64decode(text).decode(errors="replace") if encoded else text
        return isinstance(json.loads(source), dict | None)
    except (ValueError, RecursionError):
        return False


@with_id("data-key")
def _secret_keys(data: Tree) -> Findings:
    for number, key in enumerate(data, start=1):
        if ":" in key or "=" in key:  # as in "password=hunter2"
            yield Finding((), f'key {number} has ":" or "=", so it may hold its own value')
        else:
            yield from under((key,), data_key(key))


RULES: Rules = {
    "core.ConfigMap": [
        *fields(data=keys(data_key), binaryData=keys(data_key)),
        _fits(encoded="binaryData", plain="data"),
        _keys_are_text_or_binary,
    ],
    "core.Secret": [
        *fields(data=_secret_keys, stringData=_secret_keys),
        _fits(encoded="data", plain="stringData"),
        _has_the_keys_of_its_type,
        _token_names_its_account,
        _registry_login_is_json,
    ],
}
