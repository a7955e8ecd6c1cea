"""The patterns by which the provider finds the files of a group."""

import os
import re

from ..._model.base.errors import InvalidValue


def is_pattern(text: str) -> bool:
    return "://" not in text and bool(re.search(r"(?<!\\)[*?\[]", text))


def matching(pattern: str) -> list[str]:
    """As Go's `filepath.Glob`: `*` takes hidden files too, and `[^a]` is any letter but `a`."""

    def as_regex(found: re.Match[str]) -> str:
        token = found[0]
        if token[0] == "[" and token[1:]:
            return token
        return {"*": ".*", "?": "."}.get(token) or re.escape(token[-1])

    paths = ["/" if pattern.startswith("/") else ""]
    for part in filter(None, pattern.split("/")):
        if re.search(r"[*?\[\\]", part):
            try:
                regex = re.compile(re.sub(r"\\.|\[(?:\\.|[^\]])+\]|.", as_regex, part))
            except re.error:
                raise InvalidValue(f"{pattern} is not a valid pattern") from None
            folders = [path for path in paths if os.path.isdir(path or ".")]
            pairs = [(f, n) for f in folders for n in os.listdir(f or ".") if regex.fullmatch(n)]
        else:
            pairs = [(path, part) for path in paths]
        paths = [os.path.join(*pair) for pair in pairs]
    return sorted(filter(os.path.lexists, paths))
