"""Whether a rule that failed may have read something that we gave it wrong.

The library takes no unknown values, so the rule ran with a placeholder for each. Its text tells
which fields it can reach.
"""

import functools
import re
from typing import Any, NamedTuple

from ..._model.values.walking import found_in

_STRING = r"""(?s)'''.*?'''|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_CHAIN = r"(?<![\w.])[A-Za-z_]\w*(?:\.\??\w+|\[[^][]*\])*"
_NOT_VARIABLES = {"true", "false", "null", "in", "int", "string", "double", "bool", "list", "map"}
_ANY = "*"


class Doubts(NamedTuple):
    value: Any  # `self`
    unknown: list[tuple[str, ...]]  # the property names that lead from it to each placeholder
    unordered: list[tuple[str, ...]]  # likewise to each list that the server compares as a set

    def could_change(self, expression: str) -> bool:
        for names in self.unordered:
            name = re.escape(names[-1]) if names else "self"
            if re.search(
                rf"\b{name}\s*([=!]=|\+)|([=!]=|\+)\s*[\w.]*\b{name}\b(?![.\[])", expression
            ):
                return True
        if not self.unknown:
            return False
        mentioned, used_whole = _names_in(expression)
        if any(not names or names[-1].strip("_") in mentioned for names in self.unknown):
            return True
        holders = (str(path[-1]) for path, _ in found_in(self.value, dict, list) if path)
        return not used_whole.isdisjoint({_ANY, *holders})


@functools.cache
def _names_in(expression: str) -> tuple[set[str], set[str]]:
    """All of them, and those whose whole value is used, as in a comparison."""
    mentioned = {name.strip("_") for name in re.findall(r"\w+", expression)}
    text = re.sub(r"\s*\.\s*", ".", re.sub(_STRING, '""', expression))
    text = re.sub(rf"\b(?:has|size)\(\s*{_CHAIN}\s*\)", "0", text)
    text = re.sub(r"\.(?:all|exists|exists_one|filter|map)\(\s*\w+\s*,", ".size(", text)
    whole = set()
    for chain, call in re.findall(rf"({_CHAIN})(\(?)", text):
        steps = re.sub(r"\[.*?\]|\?", "", chain).split(".")
        method = steps.pop() if call else None
        if steps and method != "size" and steps[0] not in _NOT_VARIABLES:
            whole.add(steps[-1] if steps[1:] else _ANY)
    return mentioned, whole
