"""A group of files that finds none has no objects, so Pulumi would delete all that it had."""

import os
import re
from typing import Any

from ..._model.base.errors import InvalidValue
from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings
from ..losses.refusals import Refusals

_DELETES = "so Pulumi would delete the objects that it had"


def refuse_missing_files(refusals: Refusals) -> None:
    one = refusals.declaration
    if one.kind.role != "files" or one.kind.name != "ConfigGroup":
        return
    has_others = one.tree.at("objs") not in (None, []) or one.tree.at("yaml") not in (None, "")

    def check(files: Any) -> Findings:
        if not (files or has_others):
            yield Finding(("files",), f"there is no file and no YAML, {_DELETES}", rule="no-files")
        for index, pattern in enumerate(files if type(files) is list else ()):
            if type(pattern) is str and is_pattern(pattern) and not matching(pattern):
                is_shown = one.origin.is_literal(("files", index))  # an Output may be a secret
                what = f"{quoted(pattern) if is_shown else 'it'} in {os.getcwd()}"
                message = f"no file matches {what}, {_DELETES}"
                yield Finding(("files", index), message, rule="no-files")

    refusals.check_field(("files",), check)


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
