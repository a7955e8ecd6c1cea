"""Values of Secrets that the program reads from the stack's config."""

import json
import re
import shlex
from typing import Any

from ..._model.base.messages import Path, quoted
from ..._model.values.nodes import Node, Unchecked, bare
from ..._model.values.secrets import secret_keys, with_secret_data
from ..._model.values.special import Secret
from ..._model.values.views import value_at
from ..._model.values.walking import found_in
from ..code.syntax import Chain, String
from .inventory import Converted, text_at

CONFIG = "config"  # the program's variable


class SecretConfig:
    def __init__(self) -> None:
        self.commands: list[str] = []  # that set each value
        self.values: dict[str, str] = {}  # by key. No command prints them
        self._keys: set[str] = set()

    def take(self, item: Converted, is_live: bool) -> None:
        """Every value of each Secret in the object, and what a Secret repeats of them."""
        manifest = item.document.value
        for path, secret in found_in(with_secret_data(manifest), Secret):
            owner = _holder(item.root, path[:-1])
            if owner is None or path[-1] not in owner or secret.value in ("", None):
                continue
            setting = self.free_key(f"{item.name or item.kind}-{path[-1]}")
            is_text = type(secret.value) is str
            method = "require_secret" if is_text else "require_secret_object"
            read = Chain(CONFIG).call(method, [("", String(setting))])
            owner[path[-1]] = read if is_text and path[1:] else Unchecked(read)
            self.values[setting] = secret.value if is_text else json.dumps(secret.value)
            command = f"pulumi config set --secret {setting}"
            if is_live and path[0] in secret_keys(manifest) and is_text:
                self.commands.append(f"{_from_the_cluster(item, path)} | {command}")
                continue
            form = ", in base64" if path[-2:-1] == ("data",) else "" if is_text else ", as JSON"
            place = quoted(f"{item.document.source}:{item.document.line_of(path)}")
            self.commands.append(f"{command}  # the value in {place}{form}")

    def free_key(self, wish: str) -> str:
        key = wish = re.sub(r"[^A-Za-z0-9_]+", "-", wish).strip("-")
        while key in self._keys:
            key = f"{wish}-{len(self._keys)}" if key == wish else f"{key}-2"
        self._keys.add(key)
        return key


def _holder(value: Any, path: Path) -> dict[Any, Any] | None:
    """The entries at `path` in a tree."""
    value = bare(value)
    value = value.values if type(value) is Node else value
    if not path:
        return value if type(value) is dict else None
    return _holder(value_at(value, path[0]), path[1:])


def _from_the_cluster(item: Converted, path: Path) -> str:
    namespace = text_at(item.document.value, "metadata", "namespace")
    where = ["-n", namespace] if namespace else []
    query = "jsonpath={.data." + str(path[-1]).replace(".", r"\.") + "}"
    read = shlex.join(["kubectl", "get", "secret", item.name, *where, "-o", query])
    return f"{read} | base64 -d" if path[0] == "stringData" else read
