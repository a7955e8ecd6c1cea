"""Finds the line of a value. Only a mistake needs that, so the text is parsed again for it."""

from contextlib import suppress
from functools import cached_property

import yaml

from ..base.messages import Path


class Lines:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _documents(self) -> dict[int, yaml.Node]:
        found = {}
        with suppress(yaml.YAMLError):  # a stream of JSON values is no YAML
            for node in yaml.compose_all(self._text, yaml.CBaseLoader):
                found[node.start_mark.line + 1] = node
        return found

    def find(self, start: int, prefix: Path, path: Path) -> int:
        """In the document that starts at line `start`: that of the value, or of one around it."""
        node, line = self._documents.get(start), start
        for step in prefix + path:
            if isinstance(node, yaml.MappingNode):
                found = [pair for pair in node.value if pair[0].value == step]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                found = [(item, item) for item in node.value[step : step + 1]]
            else:
                break
            if not found:
                break
            key, node = found[-1]
            line = key.start_mark.line + 1
        return line
