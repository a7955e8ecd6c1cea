"""Values of Secrets that the program reads from the stack's config."""

import re
import shlex

from ..._model.values.nodes import bare
from ..._model.values.secrets import secret_keys
from ..code.syntax import Chain, String
from .inventory import Converted, text_at

CONFIG = "config"  # the program's variable


class SecretConfig:
    def __init__(self) -> None:
        self.commands: list[str] = []  # that set each value
        self._keys: set[str] = set()

    def take(self, item: Converted, is_live: bool) -> None:
        """Every value of a Secret that is in a cluster, and otherwise those that `render` hid."""
        manifest, secret = item.document.value, item.root
        name, namespace = (text_at(manifest, "metadata", key) for key in ("name", "namespace"))
        for field in secret_keys(manifest):
            values = bare(secret.values.get(field))
            if type(values) is not dict:
                if is_live:
                    secret.values.pop(field, None)
                continue
            if is_live:
                keys = [key for key, value in values.items() if value != ""]
            else:
                keys = [key for key in values if (field, key) in item.document.placeholders]
            for key in keys:
                secret.values[field] = values
                setting = self.free_key(f"{name}-{key}")
                values[key] = Chain(CONFIG).call("require_secret", [("", String(setting))])
                command = f"pulumi config set --secret {setting}"
                if is_live:
                    path = "jsonpath={.data." + key.replace(".", r"\.") + "}"
                    where = ["-n", namespace] if namespace else []
                    read = shlex.join(["kubectl", "get", "secret", name, *where, "-o", path])
                    command = f"{read}{' | base64 -d' if field == 'stringData' else ''} | {command}"
                elif field == "data":
                    command += "  # in base64"
                self.commands.append(command)

    def free_key(self, wish: str) -> str:
        key = wish = re.sub(r"[^A-Za-z0-9_]+", "-", wish).strip("-")
        while key in self._keys:
            key = f"{wish}-{len(self._keys)}" if key == wish else f"{key}-2"
        self._keys.add(key)
        return key
